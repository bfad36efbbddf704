//! Which nodes keep an unschedulable pod out. The scheduler's message only counts nodes, so
//! this works out which of them the pod could have used.

use itertools::Itertools;

use super::graph::{Graph, Grounds, Id, Link};
use crate::cluster::{Field, NodeView, Object};
use crate::detect::{Observation, Standing};
use crate::knowledge::{Phrase, Weight};
use crate::rules::ids;

pub fn links(graph: &Graph) -> Vec<Link> {
    let pods = graph.of_kind("Pod").filter_map(|id| Some((id, graph.object(id)?)));
    let pending =
        pods.filter(|(_, pod)| pod.node_name().is_empty() && pod.condition_is("PodScheduled", "False").is_some());
    let alike = pending.into_group_map_by(|(id, pod)| {
        let wishes = ["spec.nodeSelector", "spec.tolerations"].map(|path| pod.at(path).leaves(path));
        let wishes = wishes.iter().flatten().map(|(path, leaf)| format!("{path}={}", leaf.as_str())).join(" ");
        (wishes, graph[*id].clue_quotes().next().map(|clue| clue.text.as_str()))
    });
    let links = alike.into_values().flat_map(|pods| {
        let (first, pod) = pods[0];
        let (blockers, why) = blockers(graph, &graph[first], pod);
        // One pod's links show all the blockers. With the rest, each would cost as much again.
        let pairs = blockers.iter().map(|blocker| (first, *blocker));
        let oldest = blockers.iter().min_by_key(|blocker| (!graph[**blocker].is_active(), graph[**blocker].since));
        let pairs = pairs.chain(pods[1..].iter().filter_map(|(id, _)| Some((*id, *oldest?))));
        let grounds = || Grounds::new(Weight::Structure, why).with(Weight::Confirmed, true);
        pairs.map(|(pod, blocker)| grounds().linking(pod, blocker)).collect_vec()
    });
    links.collect()
}

fn blockers(graph: &Graph, observation: &Observation, pod: &Object) -> (Vec<Id>, &'static str) {
    let machines = graph.of_kind("Machine").filter(|id| graph[*id].standing != Standing::Latent).collect_vec();
    let has_wanted_label = |id: &&Id| {
        let labels = graph.object(**id).map_or(&[][..], |machine| machine.list("spec.metadata.labels"));
        labels.iter().any(|label| observation.at_issue.iter().any(|unmet| *unmet == label.key))
    };
    let awaited = machines.iter().filter(has_wanted_label).copied().collect_vec();
    if observation.says(Phrase::Insufficient) && !machines.is_empty() {
        return (machines, "that machine would have made room for it");
    } else if !awaited.is_empty() {
        return (awaited, "that machine's node would have the label that it selects");
    } else if !observation.says(Phrase::NodesClosed) {
        return Default::default();
    }
    let tolerates = |taint: &Field| pod.tolerates(taint);
    let is_meant_for = |node: &NodeView| {
        let mut roles = node.barring_taints().filter(|taint| NodeView::is_control_plane_taint(taint));
        node.matches_selector_of(pod) && roles.all(tolerates)
    };
    let mut candidates = graph.cluster.all("Node").map(NodeView).filter(is_meant_for).collect_vec();
    // Some installers keep applications off the control plane with a cordon, and not with a taint.
    if graph.cluster.is_app_without_platform(&pod.subject) && candidates.iter().any(|node| !node.is_control_plane()) {
        candidates.retain(|node| !(node.is_control_plane() && node.is_cordoned()));
    }
    let is_out_of_service = |node: &NodeView| {
        node.is_cordoned() || node.barring_taints().any(NodeView::is_condition_taint) || !node.is_ready()
    };
    let is_tainted = |node: &NodeView| !node.custom_taints().all(tolerates);
    let those = |is_barred: &dyn Fn(&NodeView) -> bool| -> Vec<Id> {
        candidates.iter().filter(|node| is_barred(node)).filter_map(|node| graph.find(&node.0.subject)).collect()
    };

    if candidates.is_empty() {
        let lack =
            graph.ids().filter(|id| graph[*id].detected_by.id == ids::NO_WORKERS && observation.says(Phrase::Taint));
        return (lack.collect(), "it needs a worker");
    }
    let mut blockers = those(&is_out_of_service);
    if candidates.iter().all(|node| is_out_of_service(node) || is_tainted(node)) {
        // Some nodes are tainted for good, so a taint is to blame only when nothing else is.
        blockers = if blockers.is_empty() { those(&is_tainted) } else { blockers };
    } else if !pod.is_whole() && observation.says(Phrase::SelectorUnmatched) {
        // A description hides affinity, which may tie the pod to the very workers that are closed.
        let is_closed =
            |node: &NodeView| is_out_of_service(node) || is_tainted(node) && observation.says(Phrase::Taint);
        blockers = those(&|node| !node.is_control_plane() && is_closed(node));
    } else if !observation.says(Phrase::NeedsOwnNode) {
        // Open nodes refused it too. The closed ones matter if it needs a node of its own, or they died.
        blockers.retain(|node| graph[*node].is_active());
    } else if blockers.is_empty() && observation.says(Phrase::Taint) {
        // Several nodes that are tainted since nobody knows when are set aside on purpose.
        let tainted = those(&is_tainted);
        blockers = tainted.iter().copied().filter(|node| tainted.len() == 1 || graph[*node].since.is_some()).collect();
    }
    (blockers, "it could run on that node, were the node not closed to it")
}
