//! Which closed nodes, or missing ones, keep an unschedulable pod out. The scheduler's message only counts
//! nodes, so its filters are run again.

use itertools::Itertools;

use crate::cluster::{NodeView, Object, PodView};
use crate::correlate::explanation::{Basis, Explanation, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::correlate::ranking::LONG_BEFORE;
use crate::detect::{Observation, Standing};
use crate::knowledge::Phrase;
use crate::kube::scheduling::{NodeFit, Obstacle, Placement};
use crate::rules::ids;

/// Of more pods, those with the same wishes are placed as one, whatever their workloads.
const MAX_PLACED_APART: usize = 100;

pub fn links(graph: &Graph) -> Vec<Explanation> {
    let pods = graph.of_kind("Pod").filter_map(|id| Some((id, PodView(graph.object(id)?))));
    let pods = pods.filter(|(_, pod)| pod.is_unschedulable()).collect_vec();
    let are_few = pods.len() <= MAX_PLACED_APART;
    let alike = pods.into_iter().into_group_map_by(|(id, pod)| {
        let said = graph[*id].clue_quotes().next().map(|clue| clue.text.as_str());
        (pod.wishes(), pod.0.owners().next().filter(|_| are_few), said)
    });
    let mut links = Vec::new();
    for pods in alike.into_values() {
        let (first, pod) = pods[0];
        let (blockers, grounds) = blockers(graph, &graph[first], pod);
        links.extend(blockers.iter().map(|blocker| grounds.clone().linking(first, *blocker)));
        // One pod's links show all the blockers. With the rest, each would cost as much again.
        if let Some(&oldest) = blockers.iter().min_by_key(|id| (!graph[**id].is_active(), graph[**id].during.since)) {
            links.extend(pods[1..].iter().map(|(id, _)| grounds.clone().linking(*id, oldest)));
        }
    }
    links
}

fn blockers<'a>(graph: &Graph<'a>, symptom: &Observation, pod: PodView<'a>) -> (Vec<Id>, Grounds) {
    let grounds = |basis, why: &str| Grounds::new(basis, Reach::Own, why).fitting(true);
    let mut machines = graph.of_kind("Machine").filter(|id| graph[*id].standing != Standing::Latent).collect_vec();
    if symptom.says(Phrase::Insufficient) && !machines.is_empty() {
        return (machines, grounds(Basis::Stated, "that machine would have made room for it"));
    }
    machines.retain(|id| {
        let labels = graph.object(*id).map_or(&[][..], |machine| machine.list("spec.metadata.labels"));
        labels.iter().any(|label| symptom.at_issue.iter().any(|unmet| *unmet == label.key))
    });
    if !machines.is_empty() {
        return (machines, grounds(Basis::Stated, "that machine's node would have the label that it selects"));
    }
    let placement = graph.context.scheduler().place(pod);
    if placement.meant().next().is_none() && symptom.says(Phrase::Taint) {
        let lack = graph.ids().filter(|id| graph[*id].detected_by.id == ids::NO_WORKERS);
        return (lack.collect(), grounds(Basis::Proven, "it needs a worker"));
    }
    let mut closed = closed_nodes(graph, symptom, pod.0, &placement);
    if !symptom.says(Phrase::NodesClosed) {
        closed.clear();
    }
    let basis = if placement.is_refused_everywhere() { Basis::Proven } else { Basis::Stated };
    (closed, grounds(basis, "it could run on that node, were the node not closed to it"))
}

fn is_out_of_service(fit: &NodeFit) -> bool {
    let shuts = |obstacle: &Obstacle| match obstacle {
        Obstacle::Taint(taint) => NodeView::is_condition_taint(taint),
        other => matches!(other, Obstacle::Cordon),
    };
    fit.obstacles.iter().any(shuts) || !fit.node.is_ready()
}

fn is_closed(fit: &NodeFit) -> bool {
    is_out_of_service(fit) || fit.obstacles.iter().any(|obstacle| obstacle.closes_node())
}

/// Whether the pod would fit once the node was open. The pods on a node that is down are on their way out.
fn would_take_it(fit: &NodeFit) -> bool {
    let is_emptying = !fit.node.is_ready() || fit.node.is_updating();
    fit.obstacles.iter().all(|obstacle| match obstacle {
        Obstacle::Room { asked, allocatable, .. } => is_emptying && asked <= allocatable,
        _ => {
            obstacle.closes_node()
                || obstacle.other_pod().is_some_and(|other| {
                    other.is_being_deleted() || is_emptying && other.node_name() == fit.node.0.name()
                })
        }
    })
}

fn closed_nodes(graph: &Graph, symptom: &Observation, pod: &Object, placement: &Placement) -> Vec<Id> {
    let mut meant = placement.meant().collect_vec();
    // Some installers keep applications off the control plane with a cordon, and not with a taint.
    if graph.cluster.is_app_without_platform(&pod.subject) && meant.iter().any(|fit| !fit.node.is_control_plane()) {
        meant.retain(|fit| !(fit.node.is_control_plane() && fit.node.is_cordoned()));
    }
    let (mut closed, open): (Vec<&NodeFit>, Vec<&NodeFit>) = meant.into_iter().partition(|fit| is_closed(fit));
    if !open.is_empty() || closed.iter().any(|fit| would_take_it(fit)) {
        closed.retain(|fit| would_take_it(fit));
    }
    let observed = |is_wanted: &dyn Fn(&NodeFit) -> bool| -> Vec<Id> {
        closed.iter().filter(|fit| is_wanted(fit)).filter_map(|fit| graph.find(&fit.node.0.subject)).collect()
    };
    let (mut away, tainted) = (observed(&is_out_of_service), observed(&|fit| !is_out_of_service(fit)));
    if open.is_empty() {
        // Some nodes are tainted for good, so a taint is to blame only when nothing else is.
        return if away.is_empty() { tainted } else { away };
    } else if !pod.is_whole() && symptom.says(Phrase::SelectorUnmatched) {
        // A description hides affinity, which may tie the pod to the very workers that are closed.
        return observed(&|fit| {
            !fit.node.is_control_plane() && (is_out_of_service(fit) || symptom.says(Phrase::Taint))
        });
    }
    let is_by_a_pod = |obstacle: &Obstacle| {
        obstacle.other_pod().is_some() || matches!(obstacle, Obstacle::Skew(_) | Obstacle::Affinity(_))
    };
    let needs_own_node =
        symptom.says(Phrase::NeedsOwnNode) || open.iter().all(|fit| fit.obstacles.iter().any(is_by_a_pod));
    if !needs_own_node {
        // The open nodes lack room. A closed one matters if it died, or was closed lately and is shown to have room.
        let is_new = |id: Id| {
            symptom
                .during
                .since
                .zip(graph[id].during.since)
                .is_some_and(|(onset, closed)| onset - closed <= LONG_BEFORE)
        };
        away.retain(|id| {
            graph[*id].is_active() || is_new(*id) && placement.is_refused_everywhere() && placement.unknown.is_empty()
        });
    } else if away.is_empty() && symptom.says(Phrase::Taint) {
        // Nodes with a role of their own, tainted since nobody knows when, are set aside on purpose.
        let is_set_aside = |id: Id| {
            let has_role = graph.object(id).is_some_and(|node| NodeView(node).roles().any(|role| role != "worker"));
            graph[id].during.since.is_none() && (has_role || !placement.is_refused_everywhere())
        };
        return tainted.iter().copied().filter(|id| tainted.len() == 1 || !is_set_aside(*id)).collect();
    }
    away
}
