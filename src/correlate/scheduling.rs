//! Which nodes keep an unschedulable pod out. The scheduler's message only counts nodes, so
//! this works out which of them the pod could have used.

use super::graph::{Graph, Id};
use crate::cluster::{Field, NodeView, Object};
use crate::detect::{Fault, Standing};
use crate::rules::ids;

/// Enough to find the cause, without an edge from every pod to every node.
const MAX_BLOCKERS: usize = 20;

pub fn blockers(graph: &Graph, fault: &Fault, pod: &Object) -> Vec<Id> {
    if pod.condition_is("PodScheduled", "False").is_none() {
        return graph
            .of_operator("kube-scheduler")
            .iter()
            .copied()
            .filter(|id| graph.faults[*id].is_active())
            .collect();
    }
    // Room is on its way, or would be.
    let machines: Vec<Id> =
        graph.of_kind("Machine").filter(|id| graph.faults[*id].standing != Standing::Latent).collect();
    if fault.says(&["Insufficient "]) && !machines.is_empty() {
        return machines;
    }
    if !fault.says(&["taint", "unschedulable", "no nodes available", "node selector", "affinity/selector"]) {
        return Vec::new();
    }
    let tolerates =
        |taint: &Field| pod.list("spec.tolerations").iter().any(|toleration| is_tolerated(taint, toleration));
    let is_meant_for = |node: &NodeView| {
        let mut roles = node.barring_taints().filter(|taint| NodeView::is_control_plane_taint(taint));
        node.0.has_labels(pod.at("spec.nodeSelector")) && roles.all(tolerates)
    };
    let candidates: Vec<NodeView> = graph.cluster.all("Node").map(NodeView).filter(is_meant_for).collect();
    let is_out_of_service = |node: &NodeView| {
        node.is_cordoned() || node.barring_taints().any(NodeView::is_condition_taint) || !node.is_ready()
    };
    let is_tainted = |node: &NodeView| !node.custom_taints().all(tolerates);
    let faults_of = |is_barred: &dyn Fn(&NodeView) -> bool| -> Vec<Id> {
        candidates
            .iter()
            .filter(|node| is_barred(node))
            .filter_map(|node| graph.find(&node.0.subject))
            .take(MAX_BLOCKERS)
            .collect()
    };

    if candidates.is_empty() {
        return graph
            .ids()
            .filter(|id| graph.faults[*id].state.id == ids::NO_WORKERS && fault.says(&["taint"]))
            .collect();
    }
    let mut blockers = faults_of(&is_out_of_service);
    if candidates.iter().all(|node| is_out_of_service(node) || is_tainted(node)) {
        // Some nodes are tainted for good, so a taint is to blame only when nothing else is.
        return if blockers.is_empty() { faults_of(&is_tainted) } else { blockers };
    }
    // Open nodes refused it too. The closed ones matter if it needs a node of its own, or they died.
    let needs_own_node = fault.says(&["anti-affinity", "free ports", "volume node affinity", "topology spread"]);
    if !needs_own_node {
        blockers.retain(|node| graph.faults[*node].is_active());
    } else if blockers.is_empty() && fault.says(&["untolerated taint", "had taint"]) {
        let is_new = |node: &Id| graph.faults[*node].since.is_some();
        blockers = faults_of(&is_tainted).into_iter().filter(is_new).collect();
    }
    blockers
}

fn is_tolerated(taint: &Field, toleration: &Field) -> bool {
    let covers = |key| toleration.text(key).is_empty() || toleration.text(key) == taint.text(key);
    covers("key")
        && covers("effect")
        && (toleration.text("operator") == "Exists" || toleration.text("value") == taint.text("value"))
}
