//! From a Service to what serves it: its selector, its endpoints and its ports.

use itertools::Itertools;

use crate::cluster::{Cluster, Detail, Field, Known, Object, PodView, Quote, ServiceView, Subject, Unknown, words};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

/// How a port compares with those that a pod declares.
#[derive(Clone, Copy, PartialEq)]
pub enum Disagreement {
    /// A name or a protocol that it does not have, which cannot work.
    Certain,
    /// A number that it does not declare, on which it may listen all the same.
    Likely,
}

/// The entry of its ports that takes calls on `port`, or its only one if that is not known.
pub fn entry_for(service: ServiceView<'_>, port: Option<u16>) -> Option<&Field> {
    let Some(port) = port else { return service.ports().iter().exactly_one().ok() };
    let offering = service.ports().iter().filter(|entry| entry.number("port") == Some(port.into()));
    offering.min_by_key(|entry| ServiceView::protocol(entry) != "TCP")
}

pub fn has_port(service: ServiceView, port: Option<u16>) -> bool {
    port.is_none()
        || service.ports().is_empty()
        || service.is_headless()
        || service.is_external_name()
        || entry_for(service, port).is_some()
}

/// The number of `target` on `pod`.
pub fn port_on(pod: PodView, target: &Field) -> Option<u16> {
    let named = || {
        pod.ports()
            .ok()?
            .into_iter()
            .find(|port| port.text("name") == target.as_str())?
            .text("containerPort")
            .parse()
            .ok()
    };
    target.as_str().parse().ok().or_else(named)
}

/// Of a pod, with a port that something calls on it.
pub fn disagreement(pod: PodView, port: &Field, protocol: &str) -> Option<Disagreement> {
    let declared = pod.ports().ok()?;
    let same = declared
        .iter()
        .filter(|own| [own.text("name"), own.text("containerPort")].contains(&port.as_str()))
        .collect_vec();
    if !same.is_empty() {
        return same.iter().all(|own| ServiceView::protocol(own) != protocol).then_some(Disagreement::Certain);
    } else if port.as_str().parse::<u16>().is_err() {
        // Most clients describe a port without its name.
        let shows_names = pod.spec().is_ok_and(|spec| spec.at("containers").is_set());
        return (shows_names && !port.as_str().is_empty()).then_some(Disagreement::Certain);
    }
    let mut settings = ["command[]", "args[]", "env[].value"]
        .into_iter()
        .flat_map(|path| pod.0.each(&format!("spec.containers[].{path}")));
    let is_set = settings.any(|setting| words(setting.as_str()).any(|(word, _)| word == port.as_str()));
    (!is_set && !declared.is_empty()).then_some(Disagreement::Likely)
}

pub fn quote_declared_ports(pod: PodView) -> Vec<Quote> {
    pod.0.proof(pod.ports().unwrap_or_default().into_iter().take(2).map(|port| port.at("containerPort")))
}

pub fn slices<'a>(cluster: &'a Cluster, service: ServiceView<'a>) -> Vec<&'a Object> {
    let all = cluster.within("EndpointSlice", service.0.namespace());
    all.filter(|slice| slice.is_whole() && slice.label("kubernetes.io/service-name").as_str() == service.0.name())
        .collect()
}

/// The addresses that are ready, by its EndpointSlices or else its Endpoints.
pub fn ready_addresses<'a>(cluster: &'a Cluster, service: ServiceView<'a>) -> Vec<&'a str> {
    let endpoints = slices(cluster, service).into_iter().flat_map(|slice| slice.list("endpoints"));
    let ready = endpoints.filter(|endpoint| endpoint.text("conditions.ready") != "false");
    let older = cluster.get(&Subject::new("Endpoints", service.0.namespace(), service.0.name()));
    let all = ready
        .flat_map(|endpoint| endpoint.list("addresses"))
        .chain(older.into_iter().flat_map(|older| older.each("subsets[].addresses[].ip")));
    all.map(Field::as_str).unique().collect()
}

/// The object that shows `service` to have no endpoints, if one does.
pub fn without_endpoints<'a>(cluster: &'a Cluster, service: ServiceView<'a>) -> Option<&'a Object> {
    let endpoints = cluster.get(&Subject::new("Endpoints", service.0.namespace(), service.0.name()));
    let tells = |shown: &&Object| shown.at("subsets").exists() || shown.subject.kind == "Endpoints" && shown.is_whole();
    let shown = endpoints.into_iter().chain([service.0]).find(tells).or(slices(cluster, service).first().copied())?;
    (ready_addresses(cluster, service).is_empty() && shown.each("subsets[].addresses[]").is_empty()).then_some(shown)
}

/// Whether one `entry` of its ports leads to a port of its pods.
pub fn check_target(cluster: &Cluster, service: ServiceView, entry: &Field) -> Known<Outcome> {
    let target = service.target(entry)?;
    let pods: Vec<PodView> = cluster.pods_behind(&service.0.subject).into_iter().map(PodView).collect();
    let protocol = ServiceView::protocol(entry);
    // A ready pod is left out of the endpoints only for want of a port of that name.
    let is_left_out = |pod: PodView| {
        target.as_str().parse::<u16>().is_err() && pod.0.is_ready() && without_endpoints(cluster, service).is_some()
    };
    let how = |pod: &PodView| {
        disagreement(*pod, target, protocol).or_else(|| is_left_out(*pod).then_some(Disagreement::Certain))
    };
    let (Some(pod), Some(hows)) = (pods.first(), pods.iter().take(8).map(how).collect::<Option<Vec<_>>>()) else {
        return Ok(check_strangers(cluster, service, &pods, entry));
    };
    let mut proof =
        service.0.proof([target].into_iter().chain(Some(entry.at("protocol")).filter(|_| protocol != "TCP")));
    proof.extend(quote_declared_ports(*pod));
    let reason = format!("sends traffic to {protocol} port {}, which its pods do not declare", target.as_str());
    let blocker = Blocker::new(Barrier::Port, &service.0.subject, reason, proof);
    Ok(Outcome::blocked(blocker.only_likely_if(hows.contains(&Disagreement::Likely))))
}

/// Whether it also selects a ready pod of another workload that lacks the port, and so refuses its share of the calls.
fn check_strangers(cluster: &Cluster, service: ServiceView, pods: &[PodView], entry: &Field) -> Outcome {
    // A pod that lacks a named port is left out of the endpoints.
    let Some(target) = service.target(entry).ok().filter(|target| target.as_str().parse::<u16>().is_ok()) else {
        return Outcome::default();
    };
    let lacks_it = |pod: &&PodView| disagreement(**pod, target, ServiceView::protocol(entry)).is_some();
    let (lacking, serving): (Vec<&PodView>, Vec<&PodView>) =
        pods.iter().filter(|pod| pod.0.is_ready()).partition(lacks_it);
    let (Some(stranger), Some(server)) = (lacking.first(), serving.first()) else { return Outcome::default() };
    let workload = cluster.workload_or_self(stranger.0);
    if workload == cluster.workload_or_self(server.0) {
        return Outcome::default();
    }
    let reason = format!("also selects the pods of {workload}, which do not declare port {}", target.as_str());
    let proof = [service.0.proof(service.selector().children()), quote_declared_ports(**stranger)].concat();
    Outcome::blocked(Blocker::new(Barrier::WideSelector, &service.0.subject, reason, proof).only_likely_if(true))
}

/// A headless Service's name gives the pod's address, so nothing turns its `port` into its `targetPort`.
pub fn check_headless(cluster: &Cluster, service: ServiceView, entry: &Field) -> Known<Outcome> {
    let (port, target) = (entry.at("port"), service.target(entry)?);
    let pods = cluster.pods_behind(&service.0.subject);
    let lacks_it = |pod: &&Object| disagreement(PodView(pod), port, ServiceView::protocol(entry)).is_some();
    if port.as_str() == target.as_str() || pods.is_empty() || !pods.iter().all(lacks_it) {
        return Ok(Outcome::default());
    }
    let reason =
        format!("is headless, so a call to port {} is not passed on to port {}", port.as_str(), target.as_str());
    Ok(Outcome::blocked(Blocker::at(Barrier::Port, service.0, reason, [service.0.at("spec.clusterIP"), target, port])))
}

/// What is wrong with its ports, if none of them leads to its pods.
pub fn check_all_targets(cluster: &Cluster, service: ServiceView) -> Outcome {
    let mut outcomes = service.ports().iter().map(|entry| Outcome::from(check_target(cluster, service, entry)));
    let first = outcomes.next().filter(Outcome::is_blocked);
    first.filter(|_| outcomes.all(|other| other.is_blocked())).unwrap_or_default()
}

/// Whether it selects a pod, or at least a workload that is short of pods.
pub fn check_selector(cluster: &Cluster, service: ServiceView) -> Known<Outcome> {
    let (selector, namespace) = (service.selector(), service.0.namespace());
    if selector.children().is_empty() || !cluster.pods_behind(&service.0.subject).is_empty() {
        return Ok(Outcome::default());
    }
    let mut workloads =
        ["Deployment", "DaemonSet", "StatefulSet"].into_iter().flat_map(|kind| cluster.within(kind, namespace));
    if workloads.any(|workload| PodView(workload).labels().is_ok_and(|labels| labels.includes(selector))) {
        return Ok(Outcome::default());
    } else if cluster.within("Pod", namespace).any(|pod| pod.detail == Detail::Row && pod.is_ready()) {
        return Err(Unknown(format!("the labels of the pods of {namespace}")));
    }
    let unmet = |pod: &Object| {
        let wanted = selector.children().iter();
        wanted.filter(|wanted| pod.at("metadata.labels").value_of(&wanted.key) != Some(wanted.as_str())).collect_vec()
    };
    let likeness = |pod: &&Object| {
        let shared_keys = selector.children().iter().filter(|wanted| pod.label(&wanted.key).exists()).count();
        (pod.name().starts_with(service.0.name()), std::cmp::Reverse(unmet(pod).len()), shared_keys)
    };
    let Some(nearest) = cluster.within("Pod", namespace).max_by_key(likeness) else { return Ok(Outcome::default()) };
    let ((is_namesake, _, shared_keys), unmet) = (likeness(&nearest), unmet(nearest));
    let labels = unmet.iter().map(|wanted| format!("{}={}", wanted.key, wanted.as_str())).join(",");
    let proof =
        [service.0.proof(unmet.iter().copied()), nearest.proof(unmet.iter().map(|wanted| nearest.label(&wanted.key)))];
    let blocker = Blocker::new(Barrier::ServiceSelector, &service.0.subject, labels, proof.concat())
        .lacking(format!("no gathered pod of namespace {namespace} has all the labels that it selects"));
    Ok(Outcome::blocked(blocker.only_likely_if(!is_namesake && shared_keys == 0)))
}

/// For a Service without a selector, whose endpoints someone has to write.
pub fn check_written_endpoints(cluster: &Cluster, service: ServiceView, entry: &Field) -> Outcome {
    let (slices, name) = (slices(cluster, service), entry.text("name"));
    let offers = |slice: &&Object| {
        slice
            .list("ports")
            .iter()
            .any(|port| port.text("name") == name && ServiceView::protocol(port) == ServiceView::protocol(entry))
    };
    if let Some(slice) = slices.first().filter(|_| !slices.iter().any(offers)) {
        let reason = format!(
            "has no {} port named \"{name}\", by which {} finds its own",
            ServiceView::protocol(entry),
            service.0.subject
        );
        let blocker = Blocker::at(
            Barrier::Endpoints,
            slice,
            reason,
            slice.list("ports").iter().flat_map(|port| [port.at("name"), port.at("port")]),
        );
        return Outcome::blocked(blocker.against(service.0, [entry.at("name"), entry.at("port")]));
    } else if let Some(shown) = without_endpoints(cluster, service).filter(|shown| shown.is_whole()) {
        let reason = format!("has no ready address for {}, which has no selector", service.0.subject);
        return Outcome::blocked(Blocker::at(
            Barrier::Endpoints,
            shown,
            reason,
            shown.each("endpoints[].conditions.ready"),
        ));
    } else if !slices.is_empty() || !ready_addresses(cluster, service).is_empty() {
        return Outcome::default();
    }
    let is_astray = |slice: &&Object| {
        let owner = Subject::new("Service", slice.namespace(), slice.label("kubernetes.io/service-name").as_str());
        slice.is_whole() && slice.name().starts_with(service.0.name()) && cluster.get(&owner).is_none()
    };
    let Some(slice) = cluster.within("EndpointSlice", service.0.namespace()).find(is_astray) else {
        return Outcome::default();
    };
    let reason =
        format!("lacks the label kubernetes.io/service-name={}, so that Service has no endpoints", service.0.name());
    Outcome::blocked(Blocker::at(Barrier::Endpoints, slice, reason, [slice.label("kubernetes.io/service-name")]))
}

/// With `internalTrafficPolicy: Local`, only a pod on the caller's own node answers.
pub fn check_locality(cluster: &Cluster, service: ServiceView, node: &str) -> Outcome {
    let pods = cluster.pods_behind(&service.0.subject);
    if service.traffic_policy().as_str() != "Local" || node.is_empty() || !pods.iter().any(|pod| pod.is_ready()) {
        return Outcome::default();
    } else if pods.iter().any(|pod| pod.is_ready() && pod.node_name() == node) {
        let cleared = Cleared::new(service.0, format!("it has a ready pod on node {node}"));
        return Outcome::cleared([Cleared { field: "spec.internalTrafficPolicy", ..cleared }]);
    }
    let reason = format!("answers only on the nodes where its pods run, and none is ready on {node}");
    Outcome::blocked(Blocker::at(Barrier::Endpoints, service.0, reason, [service.traffic_policy()]))
}
