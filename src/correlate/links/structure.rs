//! Explanations that follow from how objects own, run on, mount and select each other.

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use crate::cluster::{ClaimView, NodeView, Object, PodView, Subject, control_plane_namespace};
use crate::correlate::explanation::{Basis, Explanation, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::detect::Observation;
use crate::knowledge::{Phrase, Role, TOPOLOGY};
use crate::kube::claims;
use crate::kube::network::dns;
use crate::rules::ids;

/// How many healthy objects a fault can pass through, as from a Route by its Service to a pod.
const MAX_HEALTHY_STEPS: usize = 2;

type Causes = Vec<(Id, Grounds)>;

/// What stands on each node, by the node's name.
#[derive(Default)]
struct ByNode<'a> {
    plugins: HashMap<&'a str, Vec<Id>>,
    /// Whatever keeps the node from draining or from joining.
    holders: HashMap<&'a str, Vec<Id>>,
}

pub fn links(graph: &Graph) -> Vec<Explanation> {
    let mut by_node = ByNode::default();
    for id in graph.ids() {
        if let Some(pod) = graph.object(id).filter(|pod| graph.cluster.is_network_plugin(pod)) {
            by_node.plugins.entry(pod.node_name()).or_default().push(id);
        }
        if let Some(node) = graph[id].values.get("node").or(graph[id].values.get("requester")) {
            by_node.holders.entry(node).or_default().push(id);
        }
    }
    let of_symptom =
        |id: Id| causes(graph, &by_node, id).into_iter().map(move |(cause, grounds)| grounds.linking(id, cause));
    let mut links: Vec<Explanation> = graph.ids().into_par_iter().flat_map_iter(of_symptom).collect();
    for link in links.iter_mut().filter(|link| is_waiting_claim(graph, link)) {
        *link = Grounds::part_of("it gets its volume once that pod has a node").linking(link.cause, link.effect);
    }
    links
}

/// Whether a pod's claim only waits for that pod, which the scheduler refuses for another reason.
fn is_waiting_claim(graph: &Graph, link: &Explanation) -> bool {
    let (Some(pod), Some(claim)) = (graph.object(link.effect), graph.object(link.cause)) else { return false };
    claim.subject.kind == "PersistentVolumeClaim"
        && PodView(pod).is_unschedulable()
        && !graph[link.effect].says(Phrase::Volume)
        && claims::awaits_its_pod(graph.cluster, ClaimView(claim))
}

fn causes(graph: &Graph, by_node: &ByNode, id: Id) -> Causes {
    let symptom = &graph[id];
    let mut causes = match (symptom.subject.kind.as_str(), graph.object(id)) {
        _ if symptom.subject.is_workload() => of_workload(graph, symptom),
        ("Pod", Some(pod)) => [of_pod(graph, by_node, symptom, pod), callees(graph, symptom, pod)].concat(),
        ("Node", _) => of_node(graph, by_node, symptom),
        ("MachineConfigPool", pool) => of_pool(graph, symptom, pool),
        ("HostedCluster" | "NodePool", Some(hosted)) => of_control_plane(graph, hosted),
        (_, None) => [makers(graph, &symptom.subject), quotas(graph, &symptom.subject)].concat(),
        _ => Vec::new(),
    };
    causes.extend(behind(graph, symptom, &symptom.subject, MAX_HEALTHY_STEPS));
    causes
}

fn depends(why: impl Into<String>) -> Grounds {
    Grounds::new(Basis::Proven, Reach::Own, why)
}

/// The symptoms that the declared references of `from` lead to, through healthy objects too.
pub fn behind(graph: &Graph, effect: &Observation, from: &Subject, steps: usize) -> Causes {
    let is_confirmed = |phrase: Option<Phrase>| phrase.is_some_and(|phrase| effect.says(phrase));
    let mut causes = Vec::new();
    for reference in graph.cluster.references(from, |one| one.role != Role::Uses || is_confirmed(one.confirmed_by)) {
        if let Some(cause) = graph.find(&reference.to) {
            let why = reference.describe();
            let grounds = if reference.relation.role == Role::MadeBy { Grounds::part_of(why) } else { depends(why) };
            let grounds = grounds.quoting(reference.quote()).fitting(is_confirmed(reference.relation.confirmed_by));
            // A webhook that refuses its own server's pods is why that stays down.
            if !graph[cause].known_causes.contains(&effect.subject) {
                causes.push((cause, grounds));
            }
        } else if steps > 0 && reference.to.kind != "Pod" {
            // A pod that is well does not pass on the faults of what it mounts.
            for (cause, mut grounds) in behind(graph, effect, &reference.to, steps - 1) {
                grounds.why = format!("{}, and {}", reference.describe(), grounds.why);
                causes.push((cause, grounds));
            }
        }
    }
    causes
}

/// Whoever should have made a missing object, if that is failing.
fn makers(graph: &Graph, missing: &Subject) -> Causes {
    let mut causes = Vec::new();
    for request in graph.cluster.makers(missing) {
        let grounds = Grounds::part_of(request.describe()).quoting(request.quote());
        if let Some(failing) = graph.find(&request.from).filter(|_| request.from.kind != "Service") {
            causes.push((failing, grounds));
        } else if let Some(operator) = &request.relation.by {
            let is_stopped = |id: Id| graph[id].detected_by.id == ids::OPERATOR_SCALED_TO_ZERO;
            let failing = graph.of_operator(operator).iter().filter(|id| graph[**id].is_active() || is_stopped(**id));
            causes.extend(failing.map(|id| (*id, grounds.clone())));
        }
    }
    causes
}

/// The full quotas that count objects of the kind of a missing one.
fn quotas(graph: &Graph, missing: &Subject) -> Causes {
    let Some(counted) = TOPOLOGY.quotas.get(missing.kind.as_str()) else { return Vec::new() };
    let mut causes = Vec::new();
    for id in graph.cluster.within("ResourceQuota", &missing.namespace).filter_map(|quota| graph.find(&quota.subject)) {
        if graph[id].at_issue.iter().any(|full| counted.iter().any(|resource| full.ends_with(resource))) {
            causes.push((id, Grounds::part_of(format!("that quota leaves no room for another {}", missing.kind))));
        }
    }
    causes
}

/// What fails behind the addresses that an application's pod is given, if it complains of a call.
fn callees(graph: &Graph, caller: &Observation, pod: &Object) -> Causes {
    if !graph.cluster.is_app_without_platform(&caller.subject) || caller.clue_quotes().all(|clue| !clue.key.is_empty())
    {
        return Vec::new();
    }
    let mut causes = Vec::new();
    for address in dns::addresses(pod) {
        let pods = graph.cluster.pods_behind(&address.service).into_iter().filter_map(|pod| graph.find(&pod.subject));
        let failing = graph.find(&address.service).map_or_else(|| pods.collect(), |service| vec![service]);
        for id in failing.into_iter().filter(|id| graph[*id].is_active()) {
            let grounds = Grounds::new(Basis::Expected, Reach::Own, format!("it calls {}", address.service));
            causes.push((id, grounds.quoting(pod.quote_setting(address.field))));
        }
    }
    causes
}

fn of_workload(graph: &Graph, workload: &Observation) -> Causes {
    let of_pod = |pod: &Id| {
        let why = format!("{} is one of its pods", graph[*pod].subject.name);
        (*pod, if workload.is_decisive() { depends(why) } else { Grounds::part_of(why) })
    };
    graph.pods_of(&workload.subject).iter().map(of_pod).collect()
}

fn of_pod(graph: &Graph, by_node: &ByNode, symptom: &Observation, pod: &Object) -> Causes {
    let node = pod.node_name();
    let mut causes = Vec::new();
    if let Some(id) = graph.find(&Subject::cluster_scoped("Node", node)) {
        causes.extend(runs_on(graph, id, symptom, pod).map(|grounds| (id, grounds)));
    }
    if let Some((program, _)) = pod.name().split_once("-guard-").filter(|_| graph.cluster.is_guard(pod)) {
        let name = format!("{}-{node}", program.trim_end_matches("-quorum"));
        let guarded =
            graph.cluster.pods_on(node).find(|other| other.name() == name).and_then(|one| graph.find(&one.subject));
        causes.extend(
            guarded.map(|id| (id, Grounds::part_of(format!("it mirrors the readiness of that pod on node {node}")))),
        );
    }
    if let Some(plugins) = by_node.plugins.get(node).filter(|_| !PodView(pod).is_on_host_network()) {
        let lacks_network = symptom.says(Phrase::NoNetwork);
        for &id in plugins.iter().filter(|id| lacks_network || graph[**id].is_active()) {
            causes.push((
                id,
                depends(format!("that pod provides the pod network of node {node}")).fitting(lacks_network),
            ));
        }
    }
    causes.into_iter().map(|(id, grounds)| (id, grounds.quoting(pod.quote("spec.nodeName")))).collect()
}

/// How the state of its node can explain a pod's, if at all.
fn runs_on(graph: &Graph, node: Id, symptom: &Observation, pod: &Object) -> Option<Grounds> {
    let grounds = depends(format!("it runs on node {}", pod.node_name()));
    // The pod's own status is stale or is the node's doing, so a reason in it makes the node no less than a lead.
    let silenced = |grounds: Grounds| {
        Some(
            Grounds { basis: if symptom.is_decisive() { Basis::Coincident } else { Basis::Proven }, ..grounds }
                .fitting(true),
        )
    };
    let Some(view) = graph.object(node).map(NodeView) else { return silenced(grounds) };
    let is_crashing = || {
        pod.each("status.containerStatuses[].state.waiting.reason")
            .iter()
            .any(|reason| reason.as_str() == "CrashLoopBackOff")
    };
    let explains = match view.0.condition("Ready") {
        Some(ready) if ready.is("Unknown") => return silenced(grounds),
        Some(ready) if ready.is("False") => {
            !(graph.cluster.is_network_plugin(pod) && graph[node].says(Phrase::NoNetwork))
        }
        _ if view.pressures().next().is_some() && !symptom.rule.persistent => return silenced(grounds),
        _ if view.pressures().next().is_some() => true,
        _ => view.is_updating() && graph.is_routine(node) && !is_crashing(),
    };
    explains.then_some(grounds)
}

fn of_node(graph: &Graph, by_node: &ByNode, symptom: &Observation) -> Causes {
    let name = symptom.subject.name.as_str();
    let lacks_network = symptom.says(Phrase::NoNetwork);
    let holders = |name: &str, kinds: &[&str]| {
        let ids = by_node.holders.get(name).into_iter().flatten().copied();
        ids.filter(|id| kinds.iter().any(|kind| graph[*id].is_kind(kind))).collect_vec()
    };
    let mut causes = Vec::new();
    let mut add = |ids: &[Id], why: &str| causes.extend(ids.iter().map(|id| (*id, Grounds::part_of(why))));
    if let Some(plugins) = by_node.plugins.get(name).filter(|_| lacks_network) {
        add(plugins, "the node is waiting for the pod network, which that pod provides");
    }
    match graph.cluster.get(&symptom.subject).map(NodeView) {
        Some(node) if !node.is_ready() => {
            // A kubelet reports in without its serving certificate.
            let is_serving = |id: Id| {
                graph.object(id).is_some_and(|csr| csr.text("spec.signerName") == "kubernetes.io/kubelet-serving")
            };
            let mut requests = holders(name, &["CertificateSigningRequest"]);
            requests.retain(|id| !lacks_network && !is_serving(*id));
            add(&requests, "its kubelet is waiting for that certificate");
            add(node.machine().and_then(|machine| graph.find(&machine)).as_slice(), "that is its machine");
        }
        Some(node) if node.is_cordoned() && (!node.is_degraded() || symptom.says(Phrase::Drain)) => {
            let blockers = [name, ""].map(|held| holders(held, &["PodDisruptionBudget", "Pod"])).concat();
            add(&blockers, "an eviction that its drain needs does not go through");
        }
        _ => {}
    }
    causes
}

/// Whatever fails in the namespace of a guest's control plane.
fn of_control_plane(graph: &Graph, hosted: &Object) -> Causes {
    let namespace = control_plane_namespace(hosted).unwrap_or_default();
    let is_part =
        |id: &Id| graph[*id].subject.namespace == namespace && graph[*id].is_active() && graph.is_top_level(*id);
    let grounds = Grounds::new(Basis::Expected, Reach::Own, "that is a part of its control plane");
    graph.ids().filter(is_part).map(|id| (id, grounds.clone())).collect()
}

/// A degraded pool is held by its degraded nodes; any other by those that are out of service.
fn of_pool(graph: &Graph, symptom: &Observation, pool: Option<&Object>) -> Causes {
    if pool.is_some_and(|pool| pool.is_true("spec.paused") || pool.condition_is("RenderDegraded", "True").is_some()) {
        return Vec::new();
    }
    let nodes = graph.of_kind("Node").filter_map(|id| Some((id, NodeView(graph.object(id)?))));
    let mut members = nodes.filter(|(_, node)| node.pool() == Some(&symptom.subject.name)).collect_vec();
    if members.iter().any(|(_, node)| node.is_degraded()) {
        members.retain(|(_, node)| node.is_degraded());
    } else {
        members.retain(|(_, node)| node.is_updating() || node.is_cordoned() || !node.is_ready());
    }
    members.iter().map(|(id, node)| (*id, Grounds::part_of(format!("{} is one of its nodes", node.0.name())))).collect()
}
