//! Links that follow from how objects own, run on, mount and select each other.

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::graph::{Graph, Grounds, Id, Link};
use crate::cluster::{NodeView, Object, Subject};
use crate::detect::Observation;
use crate::knowledge::{Phrase, Role, TOPOLOGY, Weight};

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

pub fn links(graph: &Graph) -> Vec<Link> {
    let mut by_node = ByNode::default();
    for id in graph.ids() {
        if let Some(pod) = graph.object(id).filter(|pod| graph.cluster.is_network_plugin(pod)) {
            by_node.plugins.entry(pod.node_name()).or_default().push(id);
        }
        if let Some(node) = graph[id].values.get("node").or(graph[id].values.get("requester")) {
            by_node.holders.entry(node).or_default().push(id);
        }
    }
    let links = graph.ids().into_par_iter().flat_map_iter(|id| {
        let observation = &graph[id];
        let particular = match (observation.subject.kind.as_str(), graph.object(id)) {
            _ if observation.subject.is_workload() => of_workload(graph, observation),
            ("Pod", Some(pod)) => of_pod(graph, &by_node, observation, pod),
            ("Node", _) => of_node(graph, &by_node, observation),
            ("MachineConfigPool", pool) => of_pool(graph, observation, pool),
            _ => Vec::new(),
        };
        let declared = behind(graph, observation, &observation.subject, MAX_HEALTHY_STEPS);
        particular
            .into_iter()
            .chain(declared)
            .chain(makers(graph, observation))
            .chain(quotas(graph, observation))
            .chain(callees(graph, observation))
            .map(move |(cause, grounds)| grounds.linking(id, cause))
    });
    links.collect()
}

/// The observations that the declared references of `from` lead to, through healthy objects too.
pub fn behind(graph: &Graph, effect: &Observation, from: &Subject, steps: usize) -> Causes {
    let is_confirmed = |phrase: Option<Phrase>| phrase.is_some_and(|phrase| effect.says(phrase));
    let references = graph.cluster.references(from, |one| one.role != Role::Uses || is_confirmed(one.confirmed_by));
    let causes = references.iter().flat_map(|reference| match graph.find(&reference.to) {
        Some(cause) => {
            let tie = if reference.relation.role == Role::MadeBy { Weight::Contains } else { Weight::Structure };
            let grounds = Grounds::new(tie, reference.describe()).quoting(reference.quote());
            vec![(cause, grounds.with(Weight::Confirmed, is_confirmed(reference.relation.confirmed_by)))]
        }
        // A pod that is well does not pass on the faults of what it mounts.
        None if steps > 0 && reference.to.kind != "Pod" => {
            let further = behind(graph, effect, &reference.to, steps - 1).into_iter();
            let by_way_of =
                |grounds: Grounds| Grounds { why: format!("{}, and {}", reference.describe(), grounds.why), ..grounds };
            further.map(|(cause, grounds)| (cause, by_way_of(grounds))).collect()
        }
        None => Vec::new(),
    });
    causes.collect()
}

/// Whoever should have made a missing object, if that is failing.
fn makers(graph: &Graph, missing: &Observation) -> Causes {
    if graph.cluster.get(&missing.subject).is_some() {
        return Vec::new();
    }
    let causes = graph.cluster.makers(&missing.subject).into_iter().flat_map(|request| {
        let of_operator = request.relation.by.iter().flat_map(|operator| graph.of_operator(operator).iter().copied());
        let failing = match graph.find(&request.from).filter(|_| request.from.kind != "Service") {
            Some(failing) => vec![failing],
            None => of_operator.filter(|id| graph[*id].is_active()).collect(),
        };
        let grounds = Grounds::new(Weight::Contains, request.describe()).quoting(request.quote());
        failing.into_iter().map(move |cause| (cause, grounds.clone()))
    });
    causes.collect()
}

/// The full quotas that count objects of the kind of a missing one.
fn quotas(graph: &Graph, missing: &Observation) -> Causes {
    let Some(counted) = TOPOLOGY.quotas.get(missing.subject.kind.as_str()) else { return Vec::new() };
    let quotas = graph
        .cluster
        .within("ResourceQuota", &missing.subject.namespace)
        .filter_map(|quota| graph.find(&quota.subject));
    let full = quotas
        .filter(|id| graph[*id].at_issue.iter().any(|full| counted.iter().any(|resource| full.ends_with(resource))));
    let grounds =
        Grounds::new(Weight::Contains, format!("that quota leaves no room for another {}", missing.subject.kind));
    full.filter(|_| graph.cluster.get(&missing.subject).is_none()).map(|id| (id, grounds.clone())).collect()
}

/// What fails behind the addresses that an application's pod is given, if it complains of a call.
fn callees(graph: &Graph, caller: &Observation) -> Causes {
    let is_calling = caller.is_kind("Pod")
        && graph.cluster.is_app_without_platform(&caller.subject)
        && caller.clue_quotes().any(|clue| clue.key.is_empty());
    let Some(pod) = graph.cluster.get(&caller.subject).filter(|_| is_calling) else { return Vec::new() };
    let causes = pod.addresses().into_iter().flat_map(|address| {
        let pods = graph.cluster.pods_behind(&address.service).into_iter().filter_map(|pod| graph.find(&pod.subject));
        let failing = graph.find(&address.service).map_or_else(|| pods.collect(), |service| vec![service]);
        let grounds = Grounds::new(Weight::Called, format!("it calls {}", address.service))
            .quoting(pod.quote_setting(address.field));
        failing.into_iter().filter(|id| graph[*id].is_active()).map(move |id| (id, grounds.clone()))
    });
    causes.collect()
}

fn of_workload(graph: &Graph, workload: &Observation) -> Causes {
    let tie = if workload.is_decisive() { Weight::Structure } else { Weight::Contains };
    let pods = graph.pods_of(&workload.subject).iter();
    pods.map(|pod| (*pod, Grounds::new(tie, format!("{} is one of its pods", graph[*pod].subject.name)))).collect()
}

fn of_pod(graph: &Graph, by_node: &ByNode, observation: &Observation, pod: &Object) -> Causes {
    let node = pod.node_name();
    let on_node = |tie, why: &str| Grounds::new(tie, format!("{why} node {node}")).quoting(pod.quote("spec.nodeName"));
    let mut causes = Vec::new();
    if let Some(id) = graph.find(&Subject::cluster_scoped("Node", node)) {
        causes.extend(tie_to_node(graph, id, observation, pod).map(|tie| (id, on_node(tie, "it runs on"))));
    }
    if let Some((program, _)) = pod.name().split_once("-guard-").filter(|_| graph.cluster.is_guard(pod)) {
        let name = format!("{}-{node}", program.trim_end_matches("-quorum"));
        let guarded = graph.cluster.pods_on(node).find(|other| other.name() == name);
        let guarded = guarded.and_then(|guarded| graph.find(&guarded.subject));
        causes.extend(guarded.map(|id| (id, on_node(Weight::Contains, "it mirrors the readiness of that pod on"))));
    }
    if !pod.is_true("spec.hostNetwork") {
        let lacks_network = observation.says(Phrase::NoNetwork);
        let plugins =
            by_node.plugins.get(node).into_iter().flatten().filter(|id| lacks_network || graph[**id].is_active());
        let grounds = || {
            on_node(Weight::Structure, "that pod provides the pod network of").with(Weight::Confirmed, lacks_network)
        };
        causes.extend(plugins.map(|id| (*id, grounds())));
    }
    causes
}

/// How the state of its node can explain a pod's, if at all.
fn tie_to_node(graph: &Graph, node: Id, observation: &Observation, pod: &Object) -> Option<Weight> {
    let Some(view) = graph.object(node).map(NodeView) else { return Some(Weight::Silences) };
    let is_crashing = || {
        let mut containers = pod.list("status.containerStatuses").iter();
        containers.any(|container| container.text("state.waiting.reason") == "CrashLoopBackOff")
    };
    let explains = match view.0.condition("Ready") {
        Some(ready) if ready.is("Unknown") => return Some(Weight::Silences),
        Some(ready) if ready.is("False") => {
            !(graph.cluster.is_network_plugin(pod) && graph[node].says(Phrase::NoNetwork))
        }
        // An eviction says why, and is the node's doing all the same.
        _ if view.pressures().next().is_some() && !observation.rule.persistent => return Some(Weight::Silences),
        _ if view.pressures().next().is_some() => true,
        _ => view.is_updating() && graph.is_routine(node) && !is_crashing(),
    };
    explains.then_some(Weight::Structure)
}

fn of_node(graph: &Graph, by_node: &ByNode, observation: &Observation) -> Causes {
    let name = observation.subject.name.as_str();
    let lacks_network = observation.says(Phrase::NoNetwork);
    let each =
        |ids: Vec<Id>, why: &str| ids.into_iter().map(|id| (id, Grounds::new(Weight::Contains, why))).collect_vec();
    let holders = |name: &str, kinds: &[&str]| {
        let ids = by_node.holders.get(name).into_iter().flatten().copied();
        ids.filter(|id| kinds.iter().any(|kind| graph[*id].is_kind(kind))).collect_vec()
    };
    let plugins = by_node.plugins.get(name).filter(|_| lacks_network).cloned().unwrap_or_default();
    let mut causes = each(plugins, "the node is waiting for the pod network, which that pod provides");
    let Some(node) = graph.cluster.get(&observation.subject).map(NodeView) else { return causes };
    if !node.is_ready() {
        // A kubelet reports in without its serving certificate.
        let is_serving =
            |id: Id| graph.object(id).is_some_and(|csr| csr.text("spec.signerName") == "kubernetes.io/kubelet-serving");
        let mut requests = holders(name, &["CertificateSigningRequest"]);
        requests.retain(|id| !lacks_network && !is_serving(*id));
        causes.extend(each(requests, "its kubelet is waiting for that certificate"));
        causes.extend(each(
            Vec::from_iter(node.machine().and_then(|machine| graph.find(&machine))),
            "that is its machine",
        ));
    } else if node.is_cordoned() && (!node.is_degraded() || observation.says(Phrase::Drain)) {
        let blockers = [name, ""].map(|held| holders(held, &["PodDisruptionBudget", "Pod"])).concat();
        causes.extend(each(blockers, "an eviction that its drain needs does not go through"));
    }
    causes
}

/// A degraded pool is held by its degraded nodes; any other by those that are out of service.
fn of_pool(graph: &Graph, observation: &Observation, pool: Option<&Object>) -> Causes {
    if pool.is_some_and(|pool| pool.is_true("spec.paused") || pool.condition_is("RenderDegraded", "True").is_some()) {
        return Vec::new();
    }
    let nodes = graph.of_kind("Node").filter_map(|id| Some((id, NodeView(graph.object(id)?))));
    let members = nodes.filter(|(_, node)| node.pool() == Some(&observation.subject.name)).collect_vec();
    let has_degraded = members.iter().any(|(_, node)| node.is_degraded());
    let holds = |node: &NodeView| {
        if has_degraded { node.is_degraded() } else { node.is_updating() || node.is_cordoned() || !node.is_ready() }
    };
    let grounds = |node: &NodeView| Grounds::new(Weight::Contains, format!("{} is one of its nodes", node.0.name()));
    members.iter().filter(|(_, node)| holds(node)).map(|(id, node)| (*id, grounds(node))).collect()
}
