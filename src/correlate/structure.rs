//! Edges that follow from how objects own, run on, mount and select each other.

use super::graph::{Graph, Id};
use super::scheduling;
use crate::cluster::{NodeView, Object, Subject};
use crate::detect::{Fault, Standing};

/// How a node or pod says that the node's network plug-in is not working.
const NO_NETWORK: &[&str] =
    &["NetworkPluginNotReady", "NetworkReady=false", "network sandbox", "pod sandbox", "CNI", "cni "];
/// How a container says that it runs as the wrong user.
const WRONG_USER: &[&str] =
    &["ermission denied", "runAsNonRoot", "runAsUser", "ead-only file system", "peration not permitted"];

pub fn causes(graph: &Graph, id: Id) -> Vec<Id> {
    let fault = &graph.faults[id];
    let object = graph.cluster.get(&fault.subject);
    match (fault.subject.kind.as_str(), object) {
        _ if fault.subject.is_workload() => {
            let pods = graph.pods_of(&fault.subject).iter().copied();
            pods.filter(|pod| !fault.is_decisive() || graph.faults[*pod].rule.id == fault.rule.id).collect()
        }
        ("Pod", Some(pod)) => of_pod(graph, fault, pod),
        ("Node", _) => of_node(graph, fault),
        ("MachineConfigPool", _) => of_pool(graph, fault),
        ("APIService", Some(service)) => {
            behind(graph, service.text("spec.service.namespace"), service.text("spec.service.name"))
        }
        ("Service", _) => behind(graph, &fault.subject.namespace, &fault.subject.name),
        ("ValidatingWebhookConfiguration" | "MutatingWebhookConfiguration", Some(configuration)) => {
            let services = configuration.list("webhooks").iter().map(|webhook| webhook.at("clientConfig.service"));
            let backends = services.flat_map(|service| behind(graph, service.text("namespace"), service.text("name")));
            backends
                .filter(|backend| graph.below(*backend).iter().any(|below| graph.faults[*below].is_active()))
                .collect()
        }
        ("Secret", _) => of_secret(graph, &fault.subject),
        ("PodDisruptionBudget", Some(budget)) => {
            let is_covered =
                |pod: &Object| pod.namespace() == budget.namespace() && pod.is_selected_by(budget.at("spec.selector"));
            graph
                .of_kind("Pod")
                .filter(|pod| graph.cluster.get(&graph.faults[*pod].subject).is_some_and(is_covered))
                .collect()
        }
        ("Namespace", Some(namespace))
            if namespace.condition_is("NamespaceDeletionDiscoveryFailure", "True").is_some() =>
        {
            graph.of_kind("APIService").collect()
        }
        ("IngressController", _) if !fault.is_decisive() => {
            let router = Subject::new("Deployment", "openshift-ingress", &format!("router-{}", fault.subject.name));
            graph.find(&router).into_iter().chain(graph.find(&Subject { kind: "Service".into(), ..router })).collect()
        }
        ("PersistentVolumeClaim", _) if !fault.is_decisive() => {
            active(graph, graph.of_operator("storage").iter().copied())
        }
        ("Machine", _) if !fault.is_decisive() => active(graph, graph.of_kind("CertificateSigningRequest")),
        _ => Vec::new(),
    }
}

fn active(graph: &Graph, ids: impl Iterator<Item = Id>) -> Vec<Id> {
    ids.filter(|id| graph.faults[*id].is_active()).collect()
}

fn of_pod(graph: &Graph, fault: &Fault, pod: &Object) -> Vec<Id> {
    let node_name = pod.text("spec.nodeName");
    let node = graph
        .find(&Subject::global("Node", node_name))
        .filter(|node| does_node_explain(graph, &graph.faults[*node], fault, pod));
    let claims = pod.list("spec.volumes").iter().map(|volume| volume.text("persistentVolumeClaim.claimName"));
    let claims = claims.filter_map(|claim| graph.find(&Subject::new("PersistentVolumeClaim", pod.namespace(), claim)));
    let mut causes: Vec<Id> =
        node.into_iter().chain(claims.filter(|_| !fault.is_decisive() || fault.says(&["olume"]))).collect();

    let namesakes = |kind: &str, name: &str| graph.find(&Subject::new(kind, pod.namespace(), name));
    causes.extend(namesakes("CatalogSource", pod.label("olm.catalogSource").as_str()));
    if graph.cluster.is_guard(pod) {
        causes.extend(match pod.name().split_once("-guard-") {
            Some(("etcd-quorum", _)) => {
                graph.find(&Subject::new("Pod", "openshift-etcd", &format!("etcd-{node_name}")))
            }
            guarded => guarded.and_then(|(program, _)| namesakes("Pod", &format!("{program}-{node_name}"))),
        });
    }
    if fault.says(WRONG_USER) {
        causes.extend(graph.find(&Subject::global("SecurityContextConstraints", pod.annotation("openshift.io/scc"))));
    }
    if node_name.is_empty() {
        causes.extend(scheduling::blockers(graph, fault, pod));
    } else if !pod.is_true("spec.hostNetwork") && !fault.is_decisive() {
        let plug_ins = network_pods_on(graph, node_name);
        causes.extend(plug_ins.filter(|plug_in| fault.says(NO_NETWORK) || graph.faults[*plug_in].is_active()));
    }
    causes
}

fn does_node_explain(graph: &Graph, node: &Fault, fault: &Fault, pod: &Object) -> bool {
    let Some(view) = graph.cluster.get(&node.subject).map(NodeView) else { return true };
    let is_plug_in = pod.is_true("spec.hostNetwork") && graph.cluster.operator_of(&pod.subject) == Some("network");
    let is_crashing = pod
        .list("status.containerStatuses")
        .iter()
        .any(|container| container.text("state.waiting.reason") == "CrashLoopBackOff");

    match view.0.condition("Ready") {
        // Whatever the pod's status says dates from before the node fell silent.
        Some(ready) if ready.is("Unknown") => true,
        Some(ready) if ready.is("False") => !(is_plug_in && node.says(NO_NETWORK)),
        _ if view.pressures().next().is_some() => !fault.is_decisive() || !fault.rule.persistent,
        _ => view.is_updating() && node.standing == Standing::Routine && !is_crashing && !fault.is_decisive(),
    }
}

/// The failing pods of the network plug-in on one node.
fn network_pods_on<'g>(graph: &'g Graph, node: &'g str) -> impl Iterator<Item = Id> + 'g {
    graph.of_operator("network").iter().copied().filter(move |id| {
        let pod = graph.cluster.get(&graph.faults[*id].subject);
        pod.is_some_and(|pod| pod.is_true("spec.hostNetwork") && pod.text("spec.nodeName") == node)
    })
}

fn of_node(graph: &Graph, fault: &Fault) -> Vec<Id> {
    let name = fault.subject.name.as_str();
    let mut causes: Vec<Id> = network_pods_on(graph, name).filter(|_| fault.says(NO_NETWORK)).collect();
    let Some(node) = graph.cluster.get(&fault.subject).map(NodeView) else { return causes };
    if !node.is_ready() {
        let is_its_own =
            |request: &Id| graph.faults[*request].values.get("requester").is_some_and(|requester| requester == name);
        causes
            .extend(graph.of_kind("CertificateSigningRequest").filter(is_its_own).filter(|_| !fault.says(NO_NETWORK)));
        causes.extend(node.machine().and_then(|machine| graph.find(&machine)));
    } else if node.is_cordoned() && (!node.is_degraded() || fault.says(&["drain"])) {
        let blocks_it = |blocker: &Id| {
            graph.faults[*blocker].values.get("node").is_some_and(|held| held == name || held.is_empty())
        };
        causes.extend(graph.of_kind("PodDisruptionBudget").chain(graph.of_kind("Pod")).filter(blocks_it));
    }
    causes
}

/// A degraded pool is held by its degraded nodes; any other by those that are out of service.
fn of_pool(graph: &Graph, fault: &Fault) -> Vec<Id> {
    let pool = graph.cluster.get(&fault.subject);
    if pool.is_some_and(|pool| pool.is_true("spec.paused") || pool.condition_is("RenderDegraded", "True").is_some()) {
        return Vec::new();
    }
    let nodes =
        graph.of_kind("Node").filter_map(|id| Some((id, NodeView(graph.cluster.get(&graph.faults[id].subject)?))));
    let members: Vec<(Id, NodeView)> = nodes.filter(|(_, node)| node.pool() == Some(&fault.subject.name)).collect();
    let has_degraded = members.iter().any(|(_, node)| node.is_degraded());
    let holds = |node: &NodeView| {
        if has_degraded { node.is_degraded() } else { node.is_updating() || node.is_cordoned() || !node.is_ready() }
    };
    members.iter().filter(|(_, node)| holds(node)).map(|(id, _)| *id).collect()
}

/// Whoever should have made a missing Secret, if that is failing.
fn of_secret(graph: &Graph, secret: &Subject) -> Vec<Id> {
    let is_for_it = |request: &&Object| {
        Subject::new("Secret", request.text("spec.secretRef.namespace"), request.text("spec.secretRef.name")) == *secret
    };
    if let Some(request) = graph.cluster.all("CredentialsRequest").find(is_for_it) {
        return graph
            .find(&request.subject)
            .map_or_else(|| active(graph, graph.of_operator("cloud-credential").iter().copied()), |id| vec![id]);
    }
    let mut notes =
        graph.cluster.within("Service", &secret.namespace).flat_map(|service| service.list("metadata.annotations"));
    let is_serving_certificate =
        notes.any(|note| note.key.ends_with("/serving-cert-secret-name") && note.as_str() == secret.name);
    active(graph, graph.of_operator("service-ca").iter().copied().filter(|_| is_serving_certificate))
}

/// The failing pods and workloads behind a Service.
fn behind(graph: &Graph, namespace: &str, service: &str) -> Vec<Id> {
    let cluster = graph.cluster;
    let pods = cluster.pods_behind(namespace, service).map(|pod| &pod.subject);
    let selector = cluster
        .get(&Subject::new("Service", namespace, service))
        .map_or(&[][..], |service| service.list("spec.selector"));
    let workloads = cluster.within("Deployment", namespace).filter(|deployment| {
        let labels = deployment.at("spec.selector.matchLabels");
        let is_selected =
            !selector.is_empty() && selector.iter().all(|label| labels.text(&label.key) == label.as_str());
        is_selected || deployment.name() == service
    });
    pods.chain(workloads.map(|deployment| &deployment.subject)).filter_map(|subject| graph.find(subject)).collect()
}
