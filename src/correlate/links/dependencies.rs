//! Explanations that rest on who needs whom, with nothing in the two objects to tie them together.

use foldhash::HashMap;
use itertools::Itertools;

use crate::cluster::{NodeView, Subject};
use crate::correlate::explanation::{Age, Basis, Doubt, Explanation, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::correlate::ranking::may_wait_for;
use crate::detect::Observation;
use crate::knowledge::Operator;
use crate::rules::{Confidence, Severity, ids};

/// Siblings are merged later, so a link to each of hundreds would add nothing.
const MAX_CAUSES: usize = 8;

pub fn links(graph: &Graph) -> Vec<Explanation> {
    let mut failing: HashMap<&str, Vec<Id>> = HashMap::default();
    let mut links = Vec::new();
    for id in graph.ids().filter(|id| !graph[*id].is_suspect()) {
        let symptom = &graph[id];
        for name in symptom.follows().iter().chain(&symptom.detected_by.follows) {
            // `scheduling` knows which nodes matter to a pod.
            if symptom.is_kind("Pod") && name == "Node" || graph.cluster.operator_of(&symptom.subject) == Some(name) {
                continue;
            }
            for &cause in failing.entry(name).or_insert_with(|| failing_of(graph, name)).iter() {
                let grounds = Grounds::new(
                    Basis::Expected,
                    Reach::OperatorsPart,
                    format!("this is what a fault of {name} leads to"),
                );
                links.push(grounds.doubted(Doubt::OwnerIsGreen, is_green(graph, cause)).linking(id, cause));
            }
        }
        if symptom.is_kind("ClusterOperator") {
            links.extend(of_parts(graph, id));
            links.extend(of_needed_operators(graph, id));
        }
    }
    links
}

fn red_operator(graph: &Graph, name: &str) -> Option<Id> {
    graph.find_active(&Subject::cluster_scoped("ClusterOperator", name))
}

fn is_green(graph: &Graph, id: Id) -> bool {
    graph.cluster.operator_of(&graph[id].subject).is_some_and(|operator| graph.cluster.is_green(operator))
}

/// The oldest active symptoms of the operator or kind `name`.
fn failing_of(graph: &Graph, name: &str) -> Vec<Id> {
    if let Some(red) = red_operator(graph, name) {
        return vec![red];
    }
    let parts = graph.of_operator(name).iter().copied().filter(|id| graph.is_top_level(*id));
    let active = parts.chain(graph.of_kind(name)).filter(|id| graph[*id].is_active());
    active.k_smallest_by_key(MAX_CAUSES, |id| (graph[*id].during.since, *id)).collect()
}

fn of_parts(graph: &Graph, id: Id) -> Vec<Explanation> {
    let (operator, name) = (&graph[id], graph[id].subject.name.as_str());
    let is_merely_behind = !operator.is_active() || operator.detected_by.id == ids::OPERATOR_SLOW;
    let mut links = Vec::new();
    for &part in graph.of_operator(name) {
        // Some of the platform's own quotas are full by design.
        if !graph.is_top_level(part) || graph[part].detected_by.id == ids::QUOTA_USED_UP {
            continue;
        }
        let age = if is_merely_behind && graph[part].is_active() { Age::Ignored } else { Age::Matters };
        let why = format!("the {name} operator answers for {}", graph[part].subject);
        links.push(Grounds::new(Basis::Expected, Reach::OperatorsPart, why).aged(age).linking(id, part));
        if !operator.is_active() || !operator.is_decisive() {
            continue;
        }
        // An operator that says why also explains those of its parts that do not.
        for &vague in graph.pods_of(&graph[part].subject).iter().chain([&part]).filter(|one| is_vague(graph, **one)) {
            let grounds =
                Grounds::new(Basis::Expected, Reach::OperatorsPart, format!("its operator, {name}, says why"));
            links.push(
                grounds.doubted(Doubt::UnrelatedWords, !may_wait_for(&graph[vague], operator)).linking(vague, id),
            );
        }
    }
    links
}

fn of_needed_operators(graph: &Graph, id: Id) -> Vec<Explanation> {
    let (operator, name) = (&graph[id], graph[id].subject.name.as_str());
    let mut links = Vec::new();
    for needed in Operator::named(name).needs.iter().filter(|_| operator.is_active()) {
        let Some(cause) = red_operator(graph, needed) else { continue };
        let grounds =
            Grounds::new(Basis::Expected, Reach::Concerned, format!("the {name} operator needs the {needed} operator"));
        let grounds = grounds.doubted(Doubt::UnrelatedWords, !may_wait_for(operator, &graph[cause]));
        links.push(grounds.doubted(Doubt::OwnerIsGreen, is_green(graph, cause)).linking(id, cause));
    }
    links
}

/// Whether a part of the platform says nothing of why, or only that something else fails.
fn is_vague(graph: &Graph, id: Id) -> bool {
    let symptom = &graph[id];
    let is_platform = !graph.cluster.is_app_on_openshift(&symptom.subject)
        && !symptom.is_kind("Node")
        && !symptom.is_kind("ClusterVersion");
    is_platform && (symptom.specificity == Confidence::Low || !symptom.follows().is_empty())
}

fn is_foundation(graph: &Graph, symptom: &Observation) -> bool {
    graph.cluster.operator_of(&symptom.subject).is_some_and(|operator| Operator::named(operator).foundation)
}

/// Whether `cause` can break `effect` without any visible tie to it.
fn is_pervasive(graph: &Graph, cause: Id, effect: &Observation) -> bool {
    let is_operator = effect.is_kind("ClusterOperator") || effect.is_kind("APIService");
    match graph[cause].subject.kind.as_str() {
        "Node" => {
            let node = graph.object(cause).map(NodeView);
            let is_out_of_service =
                node.is_none_or(|node| !node.is_ready() || node.is_cordoned() || node.pressures().next().is_some());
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

/// Links the `unexplained` that only wait for something to the suspects in DNS and the pod network, which
/// others' errors have led to.
pub fn shared_suspects(graph: &Graph, unexplained: &[Id]) -> Vec<Explanation> {
    let holding = graph.ids().flat_map(|id| graph.explanations_of(id)).filter(|one| one.grounds.holds());
    let carries_calls = |id: &Id| {
        let operator = || graph.cluster.operator_of(&graph[*id].subject);
        graph[*id].is_suspect() && (matches!(operator(), Some("dns" | "network")) || graph[*id].is_kind("Network"))
    };
    let suspects = holding.map(|one| one.cause).filter(carries_calls).unique().take(MAX_CAUSES).collect_vec();
    let mut links = Vec::new();
    for &effect in unexplained.iter().filter(|id| !graph[**id].is_suspect() && !graph[**id].follows().is_empty()) {
        if graph.explanations_of(effect).any(|one| one.grounds.holds()) {
            continue;
        }
        let grounds = Grounds::new(Basis::Coincident, Reach::Distant, "its calls go the same way as others that fail");
        links.extend(suspects.iter().map(|suspect| grounds.clone().linking(effect, *suspect)));
    }
    links
}

/// Links the `unexplained` that say nothing of why to those that can break anything.
pub fn foundations(graph: &Graph, unexplained: &[Id]) -> Vec<Explanation> {
    let observed = unexplained.iter().copied().filter(|id| !graph[*id].is_suspect()).collect_vec();
    let is_candidate = |id: &&Id| {
        matches!(&*graph[**id].subject.kind, "Node" | "CertificateSigningRequest" | "Machine")
            || is_foundation(graph, &graph[**id])
    };
    let alike = observed
        .iter()
        .filter(is_candidate)
        .into_grouping_map_by(|id| (&graph[**id].rule.id, graph.cluster.operator_of(&graph[**id].subject)));
    let oldest_of_each = alike.min_by_key(|_, id| (graph[**id].during.since, **id)).into_values().collect_vec();

    let mut links = Vec::new();
    for &effect in observed.iter().filter(|id| is_vague(graph, **id)) {
        for &&cause in &oldest_of_each {
            let is_peer = is_vague(graph, cause) && is_foundation(graph, &graph[effect]);
            if is_peer || !is_pervasive(graph, cause, &graph[effect]) {
                continue;
            }
            let says_why = graph[cause].is_active() && graph[cause].is_decisive();
            let waits_for_another = !graph[effect].follows().is_empty() && is_green(graph, cause);
            let basis = if says_why { Basis::Expected } else { Basis::Coincident };
            let grounds =
                Grounds::new(basis, Reach::Distant, "nothing nearer explains it, and a fault there can break anything")
                    .doubted(Doubt::UnrelatedWords, waits_for_another || !may_wait_for(&graph[effect], &graph[cause]))
                    .doubted(Doubt::OwnerIsGreen, is_green(graph, cause));
            links.push(grounds.linking(effect, cause));
        }
    }
    links
}
