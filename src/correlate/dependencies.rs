//! Edges that rest on who needs whom. They are weaker than structure or a mention, so they
//! count only when the far end did not start clearly later.

use chrono::TimeDelta;

use super::graph::{Graph, Id};
use crate::cluster::{NodeView, minutes};
use crate::detect::Fault;
use crate::rules::{Confidence, Severity, ids};

/// Operators hold back Degraded for two minutes, and nodes NotReady for one.
const LATER: TimeDelta = minutes(5);
/// Where the text itself points at an operator: ingress notices a dead route last of all.
const MUCH_LATER: TimeDelta = minutes(15);
/// Something normal in itself explains only what began this soon after it.
const SOON: TimeDelta = minutes(45);

/// Each operator, and those without which it fails. Run level is not dependency.
const NEEDS: &[(&str, &[&str])] = &[
    ("authentication", &["ingress", "dns", "etcd", "kube-apiserver", "openshift-apiserver"]),
    ("cluster-autoscaler", &["machine-api"]),
    ("console", &["ingress", "authentication", "dns", "openshift-apiserver"]),
    ("control-plane-machine-set", &["machine-api"]),
    ("image-registry", &["cloud-credential", "openshift-apiserver", "storage"]),
    ("ingress", &["cloud-credential", "dns"]),
    ("insights", &["dns"]),
    ("kube-apiserver", &["etcd"]),
    ("machine-api", &["cloud-credential"]),
    ("monitoring", &["openshift-apiserver", "ingress", "storage"]),
    ("openshift-apiserver", &["etcd"]),
    ("openshift-samples", &["openshift-apiserver"]),
    ("storage", &["cloud-credential"]),
];

/// Operators whose faults can break anything.
const FOUNDATIONS: &[&str] = &["etcd", "kube-apiserver", "network", "dns"];

pub fn began_in_time(effect: &Fault, cause: &Fault) -> bool {
    let lead = effect.since.zip(cause.since).map(|(effect, cause)| effect - cause);
    lead.is_none_or(|lead| lead >= -LATER && (cause.is_active() || lead <= SOON))
}

/// What a ClusterOperator's own workloads and resources explain of it.
pub fn own(graph: &Graph, id: Id) -> Vec<Id> {
    let fault = &graph.faults[id];
    if !fault.is_kind("ClusterOperator") {
        return Vec::new();
    }
    let explains = |other: &Fault| {
        let is_echo = fault.rule.signature().is_some() && other.rule.id == fault.rule.id;
        // Pods are made anew, so one that has failed for long may still be younger than its fault.
        let is_entrenched = other.is_active() && !graph.cluster.is_within(other.since, other.grace);
        let is_retry = (other.is_kind("Job") || other.state.id == ids::POD_FAILED) && other.since > fault.since;
        let is_merely_behind = !fault.is_active() || fault.state.id == ids::OPERATOR_SLOW;
        is_echo
            || (!fault.is_decisive()
                && fault.leads.is_empty()
                && (is_entrenched
                    || is_retry && fault.is_active()
                    || began_in_time(fault, other)
                    || (is_merely_behind && other.is_active())))
    };
    let is_top = |other: &Fault| graph.workload_of(other).is_none_or(|workload| graph.find(&workload).is_none());
    let owned = graph.of_operator(&fault.subject.name).iter().copied();
    owned.filter(|other| *other != id && is_top(&graph.faults[*other]) && explains(&graph.faults[*other])).collect()
}

/// The faults that a signature says its text follows from, and those of the operators it needs.
pub fn needed(graph: &Graph, id: Id) -> Vec<Id> {
    let fault = &graph.faults[id];
    let operator = fault.subject.name.as_str();
    let of_table = NEEDS.iter().find(|(name, _)| fault.is_kind("ClusterOperator") && *name == operator);
    let of_table = of_table.filter(|_| fault.is_active() && !fault.is_decisive() && fault.leads.is_empty());
    // `scheduling` knows which nodes matter to a pod.
    let of_signature =
        fault.follows().iter().map(String::as_str).filter(|name| !(fault.is_kind("Pod") && *name == "Node"));
    let red_operators =
        of_table.into_iter().flat_map(|(_, needs)| *needs).filter_map(|name| operator_fault(graph, name));
    let followed = of_signature.flat_map(|name| match operator_fault(graph, name) {
        Some(operator) => vec![operator],
        None => graph.of_operator(name).iter().copied().chain(graph.of_kind(name)).collect(),
    });
    let is_not_much_later =
        |other: &Id| fault.since.zip(graph.faults[*other].since).is_none_or(|(own, other)| other - own <= MUCH_LATER);
    let candidates = followed
        .filter(is_not_much_later)
        .chain(red_operators.filter(|other| began_in_time(fault, &graph.faults[*other])));
    candidates.filter(|other| graph.faults[*other].is_active()).collect()
}

fn operator_fault(graph: &Graph, name: &str) -> Option<Id> {
    let mut faults = graph.of_operator(name).iter().copied();
    faults.find(|id| graph.faults[*id].is_kind("ClusterOperator") && graph.faults[*id].is_active())
}

fn is_foundation(graph: &Graph, id: Id) -> bool {
    graph.cluster.operator_of(&graph.faults[id].subject).is_some_and(|operator| FOUNDATIONS.contains(&operator))
}

/// Whether the cause `id` can break things that have no visible tie to it.
fn is_pervasive(graph: &Graph, id: Id, effect: &Fault) -> bool {
    let fault = &graph.faults[id];
    let node = graph.cluster.get(&fault.subject).filter(|_| fault.is_kind("Node")).map(NodeView);
    let is_etcd = graph.cluster.operator_of(&fault.subject) == Some("etcd") && fault.confidence == Confidence::High;
    let is_operator = effect.is_kind("ClusterOperator") || effect.is_kind("APIService");
    match fault.subject.kind.as_str() {
        "Node" if fault.rule.id == ids::POD_NETWORK_UNREACHABLE => true,
        "Node" => {
            let is_out_of_service =
                node.is_none_or(|node| !node.is_ready() || node.is_cordoned() || node.pressures().next().is_some());
            is_out_of_service && (is_operator || effect.subject.is_workload())
        }
        "CertificateSigningRequest" | "Machine" => is_operator && fault.severity(graph.cluster) == Severity::Error,
        _ => is_etcd || (is_operator && is_foundation(graph, id)),
    }
}

/// Puts the causes that say nothing of why beneath one that can break anything, or beneath
/// what their own operator gives as the reason.
pub fn link_the_unexplained(graph: &mut Graph) {
    let roots = graph.reported_roots();
    let is_vague = |fault: &Fault| {
        let is_platform =
            !graph.cluster.is_application(&fault.subject) && !fault.is_kind("Node") && !fault.is_kind("ClusterVersion");
        is_platform && (fault.confidence == Confidence::Low || !fault.follows().is_empty() && !fault.is_decisive())
    };
    let (vague, telling): (Vec<Id>, Vec<Id>) = roots.iter().partition(|id| is_vague(&graph.faults[**id]));
    let is_operator = |id: &Id| graph.faults[*id].is_kind("ClusterOperator");
    let foundations = vague.iter().filter(|id| is_foundation(graph, **id));
    let candidates: Vec<Id> = telling
        .iter()
        .chain(foundations)
        .copied()
        .filter(|id| graph.faults[*id].is_active() || graph.faults[*id].is_kind("Node"))
        .collect();
    let mut links = Vec::new();
    for effect in &vague {
        let fault = &graph.faults[*effect];
        let operator = graph.cluster.operator_of(&fault.subject);
        let is_own_reason = |cause: &Id| {
            is_operator(cause)
                && graph.faults[*cause].is_decisive()
                && operator == Some(&graph.faults[*cause].subject.name)
        };
        let explaining = candidates.iter().filter(|cause| is_pervasive(graph, **cause, fault) || is_own_reason(cause));
        let is_peer = |cause: &Id| vague.contains(cause) && is_foundation(graph, *effect);
        links.extend(
            explaining
                .filter(|cause| !is_peer(cause) && began_in_time(fault, &graph.faults[**cause]))
                .take(3)
                .map(|cause| (*effect, *cause)),
        );
    }
    links.into_iter().for_each(|(effect, cause)| graph.link(effect, cause));
}
