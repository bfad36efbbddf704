//! Links that rest on who needs whom, with nothing in the two objects to tie them together.

use foldhash::HashMap;
use itertools::Itertools;

use super::graph::{Graph, Grounds, Id, Link};
use crate::cluster::{NodeView, Subject};
use crate::detect::Observation;
use crate::knowledge::{Operator, Weight};
use crate::rules::{Confidence, Severity, ids};

/// Siblings are merged later, so a link to each of hundreds would add nothing.
const MAX_CAUSES: usize = 8;

pub fn links(graph: &Graph) -> Vec<Link> {
    let mut failing: HashMap<&str, Vec<Id>> = HashMap::default();
    let mut links = Vec::new();
    for id in graph.ids().filter(|id| !graph[*id].is_suspect()) {
        let observation = &graph[id];
        let operator = graph.cluster.operator_of(&observation.subject);
        let of_signature = observation.follows().iter().chain(&observation.detected_by.follows);
        // `scheduling` knows which nodes matter to a pod.
        for name in of_signature
            .filter(|name| !(observation.is_kind("Pod") && *name == "Node") && Some(name.as_str()) != operator)
        {
            let causes = failing.entry(name).or_insert_with(|| failing_of(graph, name));
            let grounds = Grounds::new(Weight::Follows, format!("this is what a fault of {name} leads to"));
            links.extend(causes.iter().map(|cause| grounds.clone().linking(id, *cause)));
        }
        if observation.is_kind("ClusterOperator") {
            links.extend(of_operator(graph, id));
        }
    }
    links
}

fn red_operator(graph: &Graph, name: &str) -> Option<Id> {
    graph.find(&Subject::cluster_scoped("ClusterOperator", name)).filter(|id| graph[*id].is_active())
}

/// The oldest active observations of the operator or kind `name`.
fn failing_of(graph: &Graph, name: &str) -> Vec<Id> {
    let parts = graph.of_operator(name).iter().copied().filter(|id| graph.is_top_level(*id));
    let active = parts.chain(graph.of_kind(name)).filter(|id| graph[*id].is_active());
    red_operator(graph, name)
        .map_or_else(|| active.k_smallest_by_key(MAX_CAUSES, |id| (graph[*id].since, *id)).collect(), |red| vec![red])
}

fn of_operator(graph: &Graph, id: Id) -> Vec<Link> {
    let operator = &graph[id];
    let name = operator.subject.name.as_str();
    let is_merely_behind = !operator.is_active() || operator.detected_by.id == ids::OPERATOR_SLOW;
    // Some of the platform's own quotas are full by design.
    let is_part = |part: &Id| graph.is_top_level(*part) && graph[*part].detected_by.id != ids::QUOTA_USED_UP;
    let parts = graph.of_operator(name).iter().copied().filter(is_part);
    let own = parts.flat_map(|part| {
        let tie = if is_merely_behind && graph[part].is_active() { Weight::Awaited } else { Weight::SameOperator };
        let down = Grounds::new(tie, format!("the {name} operator answers for {}", graph[part].subject));
        // An operator that says why also explains those of its parts that do not.
        let up =
            Grounds::new(Weight::Needs, format!("its operator, {name}, says why")).with(Weight::CauseSaysWhy, true);
        let is_reason = operator.is_active() && operator.is_decisive();
        let vague = graph
            .pods_of(&graph[part].subject)
            .iter()
            .copied()
            .chain([part])
            .filter(|id| is_reason && is_vague(graph, *id));
        vague.map(|part| up.clone().linking(part, id)).chain([down.linking(id, part)]).collect_vec()
    });
    let needed = Operator::named(name).needs.iter().filter(|_| operator.is_active()).filter_map(|needed| {
        let grounds = Grounds::new(Weight::Needs, format!("the {name} operator needs the {needed} operator"));
        Some(grounds.linking(id, red_operator(graph, needed)?))
    });
    own.chain(needed).collect()
}

/// Whether a part of the platform says nothing of why, or only that something else fails.
fn is_vague(graph: &Graph, id: Id) -> bool {
    let observation = &graph[id];
    let is_platform = !graph.cluster.is_app_on_openshift(&observation.subject)
        && !observation.is_kind("Node")
        && !observation.is_kind("ClusterVersion");
    is_platform && (observation.specificity == Confidence::Low || !observation.follows().is_empty())
}

fn is_foundation(graph: &Graph, observation: &Observation) -> bool {
    graph.cluster.operator_of(&observation.subject).is_some_and(|operator| Operator::named(operator).foundation)
}

/// Whether `cause` can break `effect` without any visible tie to it.
fn is_pervasive(graph: &Graph, cause: Id, effect: &Observation) -> bool {
    let is_operator = effect.is_kind("ClusterOperator") || effect.is_kind("APIService");
    match graph[cause].subject.kind.as_str() {
        "Node" => {
            let is_out_of_service = graph
                .object(cause)
                .map(NodeView)
                .is_none_or(|node| !node.is_ready() || node.is_cordoned() || node.pressures().next().is_some());
            is_out_of_service && (is_operator || effect.subject.is_workload())
        }
        "CertificateSigningRequest" | "Machine" => is_operator && graph.severity(cause) == Severity::Error,
        _ => {
            graph[cause].is_active()
                && is_foundation(graph, &graph[cause])
                && (is_operator || graph[cause].is_decisive())
        }
    }
}

/// Links the `unexplained` that say nothing of why to those that can break anything.
pub fn foundations(graph: &Graph, unexplained: &[Id]) -> Vec<Link> {
    let observed = || unexplained.iter().copied().filter(|id| !graph[*id].is_suspect());
    let is_candidate = |id: &Id| {
        let kinds = ["Node", "CertificateSigningRequest", "Machine"];
        kinds.iter().any(|kind| graph[*id].is_kind(kind)) || is_foundation(graph, &graph[*id])
    };
    let oldest_of_each = observed()
        .filter(is_candidate)
        .into_grouping_map_by(|id| (&graph[*id].rule.id, graph.cluster.operator_of(&graph[*id].subject)));
    let candidates = oldest_of_each.min_by_key(|_, id| (graph[*id].since, *id)).into_values().collect_vec();
    let links = observed().filter(|id| is_vague(graph, *id)).flat_map(|effect| {
        let is_peer = move |cause: Id| is_vague(graph, cause) && is_foundation(graph, &graph[effect]);
        let causes =
            candidates.iter().filter(move |cause| is_pervasive(graph, **cause, &graph[effect]) && !is_peer(**cause));
        causes.map(move |cause| {
            Grounds::new(Weight::Foundation, "nothing nearer explains it, and a fault there can break anything")
                .linking(effect, *cause)
        })
    });
    links.collect()
}
