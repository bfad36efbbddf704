//! The names of Services, and which name servers a pod asks.

use itertools::Itertools;

use crate::cluster::{Cluster, Field, Known, Object, PodView, Resolution, Subject, Unknown};
use crate::kube::{Barrier, Blocker, Outcome};

/// A host of this cluster, in one of a pod's variables.
pub struct Address<'a> {
    pub field: &'a Field,
    pub service: Subject,
    pub port: Option<u16>,
}

/// The Service in `web`, `web.shop.svc`, `web.shop.svc.cluster.local` or `db-0.db.shop.svc`.
fn spelled_out(host: &str, home: &str) -> Option<Subject> {
    let is_label = |label: &str| {
        label.starts_with(|c: char| c.is_ascii_lowercase())
            && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    match host.split('.').collect_vec()[..] {
        [name] if is_label(name) && name != "localhost" => Some(Subject::new("Service", home, name)),
        [name, namespace, "svc", ..] | [_, name, namespace, "svc", ..] if is_label(name) => {
            Some(Subject::new("Service", namespace, name))
        }
        _ => None,
    }
}

/// The Service that `host` stands for in the namespace `home`. `web.shop` does only if there is such a namespace.
pub fn service_at(cluster: &Cluster, host: &str, home: &str) -> Option<Subject> {
    let in_namespace = || {
        let (name, namespace) = host.split_once('.')?;
        let is_namespace = cluster.within("Service", namespace).next().is_some()
            || cluster.get(&Subject::cluster_scoped("Namespace", namespace)).is_some();
        is_namespace.then(|| Subject::new("Service", namespace, name))
    };
    spelled_out(host, home).or_else(in_namespace)
}

/// The Services that `pod` is told to call.
pub fn addresses(pod: &Object) -> Vec<Address<'_>> {
    let mut addresses = Vec::new();
    for variable in pod.each("spec.containers[].env[]") {
        let (name, field) = (variable.text("name"), variable.at("value"));
        let is_meant =
            ["ADDR", "ADDRESS", "HOST", "URL", "URI", "ENDPOINT", "SERVER"].iter().any(|word| name.ends_with(word));
        let url = field.as_str().split_once("://").map(|(_, rest)| rest.split(['/', '?']).next().unwrap_or_default());
        let authority = url.unwrap_or(field.as_str()).rsplit('@').next().unwrap_or_default();
        let (host, port) =
            authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port.parse())));
        if let (Some(service), Ok(port)) = (spelled_out(host, pod.namespace()), port.transpose())
            && (is_meant || url.is_some())
        {
            addresses.push(Address { field, service, port });
        }
    }
    addresses
}

/// The Service of the cluster's name servers, and the port on their pods.
pub fn server(cluster: &Cluster) -> (Subject, u16) {
    if cluster.is_openshift() || cluster.within("Pod", "openshift-dns").next().is_some() {
        (Subject::new("Service", "openshift-dns", "dns-default"), 5353)
    } else {
        (Subject::new("Service", "kube-system", "kube-dns"), 53)
    }
}

/// The fields by which `pod` asks other name servers than the cluster's; none if it asks those.
pub fn other_servers<'a>(cluster: &Cluster, pod: PodView<'a>) -> Known<Vec<&'a Field>> {
    let spec = pod.spec()?;
    let (policy, servers) = (spec.at("dnsPolicy"), spec.list("dnsConfig.nameservers"));
    Ok(match policy.as_str() {
        "Default" => vec![policy],
        "" | "ClusterFirst" if pod.is_on_host_network() => vec![policy, spec.at("hostNetwork")],
        "None" => {
            let own = cluster.get(&server(cluster).0).map(|service| service.text("spec.clusterIP"));
            // Every installer gives it the tenth address of the Services' network.
            if own.is_none() && servers.iter().any(|server| server.as_str().ends_with(".0.10")) {
                return Err(Unknown("the address of the cluster's DNS".to_owned()));
            }
            if servers.iter().any(|server| Some(server.as_str()) == own) {
                Vec::new()
            } else {
                [policy].into_iter().chain(servers).collect()
            }
        }
        _ => Vec::new(),
    })
}

/// For a name that a server said it does not know.
pub fn resolve(cluster: &Cluster, pod: PodView, host: &str) -> Known<Outcome> {
    let Some(service) = service_at(cluster, host, pod.0.namespace()) else { return Ok(Outcome::default()) };
    let (workload, found) = (cluster.workload_or_self(pod.0), cluster.resolve(&service));
    let others = other_servers(cluster, pod)?;
    if !others.is_empty() && (host.contains(".svc") || matches!(found, Resolution::Found(_))) {
        let reason = format!("does not use the cluster's DNS, and no other server knows {host}");
        return Ok(Outcome::blocked(Blocker::new(Barrier::Name, &workload, reason, pod.0.proof(others))));
    } else if let Resolution::Found(found) = found {
        return Ok(headless_name(cluster, found, host));
    }
    let shows_services = cluster.was_sought(&service) || cluster.within("Service", &service.namespace).next().is_some();
    let namesake = cluster.all("Service").filter(|other| other.name() == service.name).exactly_one().ok();
    let Some(namesake) = namesake.filter(|_| shows_services || !host.contains('.')) else {
        return Ok(Outcome::default());
    };
    let settings =
        addresses(pod.0).into_iter().filter(|address| address.service == service).map(|address| address.field);
    let proof =
        [pod.0.proof(settings), namesake.proof([namesake.at("metadata.namespace"), namesake.at("metadata.name")])];
    let reason = format!("looks up {host}, but that Service is in namespace {}", namesake.namespace());
    Ok(Outcome::blocked(
        Blocker::new(Barrier::Name, &workload, reason, proof.concat()).lacking(format!("no {service}")),
    ))
}

/// A pod has a name under a Service only if that is headless.
fn headless_name(cluster: &Cluster, service: &Object, host: &str) -> Outcome {
    let address = service.at("spec.clusterIP");
    let is_of_a_pod = host.split('.').nth(3) == Some("svc")
        && cluster.pods_behind(&service.subject).iter().any(|pod| host.starts_with(pod.name()));
    if !is_of_a_pod || matches!(address.as_str(), "" | "None") {
        return Outcome::default();
    }
    Outcome::blocked(Blocker::at(
        Barrier::Name,
        service,
        format!("is not headless, so there is no name {host}"),
        [address],
    ))
}
