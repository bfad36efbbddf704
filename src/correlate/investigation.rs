//! Takes up what no unhealthy object explains, and looks along its trail for suspects.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::explanation::{Age, Basis, Doubt, Grounds, Id, Reach};
use super::graph::{Graph, leads_on};
use super::inquiry::{Candidate, Cause};
use super::links::{dependencies, layers, mentions, scheduling, structure};
use super::search::{self, Found};
use super::{peers, wording};
use crate::cluster::Subject;
use crate::detect::{Context, Observation, Symptoms};
use crate::rules::Severity;

/// A suspect can be explained in its turn, as a webhook is by its Service's port.
const MAX_ROUNDS: usize = 3;
/// Beyond this, one symptom is investigated for all that fail alike, and the oldest first.
const MAX_INVESTIGATIONS: usize = 100;
const VICTIMS_ASKED: usize = 4;

pub fn investigate<'a>(context: Context<'a>, symptoms: Symptoms<'a>) -> Graph<'a> {
    let mut graph = Graph::new(context);
    for symptom in symptoms.all {
        graph.add(symptom);
    }
    for (victim, suspect) in symptoms.last_resorts {
        propose_last_resort(&mut graph, &victim, suspect);
    }
    let linkers = [structure::links, scheduling::links, mentions::links, dependencies::links];
    for explanation in linkers.map(|linker| linker(&graph)).into_iter().flatten() {
        graph.link(explanation);
    }
    let open = unexplained(&graph);
    mentions::add_not_gathered(&mut graph, &open);

    let open = unexplained(&graph);
    for explanation in dependencies::foundations(&graph, &open) {
        graph.link(explanation);
    }
    for (effects, candidate) in peers::common_nodes(&graph, &open) {
        propose(&mut graph, &effects, candidate);
    }
    for explanation in layers::links(&graph, &open) {
        graph.link(explanation);
    }

    let mut first_new = 0;
    for round in 0..MAX_ROUNDS {
        let next = graph.ids().end;
        search_round(&mut graph, first_new);
        // Only now, so that a policy which drops each of the calls has been looked for.
        if round == 0
            && let Some((effects, candidate)) = peers::whole_network(&graph, &open)
        {
            propose(&mut graph, &effects, candidate);
        }
        first_new = next;
    }
    for explanation in dependencies::shared_suspects(&graph, &unexplained(&graph)) {
        graph.link(explanation);
    }
    graph
}

/// Investigates the unexplained symptoms from `first_new` on.
fn search_round(graph: &mut Graph, first_new: Id) {
    let mut open = unexplained(graph);
    open.retain(|&id| {
        let is_idle_pod = graph[id].is_kind("Pod") && !graph[id].is_active();
        id >= first_new
            && graph[id].max_severity > Severity::Note
            && leads_on(&graph[id])
            && !is_idle_pod
            && !graph.is_routine(id)
    });
    let (classes, victims) = (classes(graph, open), victims(graph));
    let search_class = |class: &Vec<Id>| {
        let mut found = search::candidates(graph, class[0]);
        for victim in nearest_victims(graph, &victims, class[0]) {
            found.candidates.extend(search::borne_out(graph, victim));
        }
        found
    };
    let found: Vec<Found> = classes.par_iter().map(search_class).collect();

    let mut all = Vec::new();
    for (class, Found { candidates, unknown }) in classes.iter().zip(found) {
        all.extend(candidates.into_iter().map(|candidate| (class, candidate)));
        graph.unknown.extend(class.iter().map(|id| (*id, unknown.clone())));
    }
    // A suspect is shown with the evidence that it was first proposed with.
    all.sort_by_key(|(_, candidate)| Reverse(search::rank(graph, candidate)));
    for (class, candidate) in all {
        propose(graph, class, candidate);
    }
}

/// Sometimes the victim knows best: only the console says that the wildcard record is missing.
fn propose_last_resort<'a>(graph: &mut Graph<'a>, victim: &Subject, suspect: Observation<'a>) {
    let Some(victim) = graph.find(victim).filter(|victim| graph[*victim].subject != suspect.subject) else { return };
    let why = format!("its message points at {}", suspect.subject);
    let observed = graph.find(&suspect.subject);
    if let Some(observed) = observed {
        graph.link(Grounds::new(Basis::Expected, Reach::Named, &why).linking(victim, observed));
    }
    if observed.is_none_or(|observed| graph[observed].specificity < suspect.specificity) {
        let suspect = graph.add_suspect(suspect, false);
        let grounds = Grounds::new(Basis::Coincident, Reach::Concerned, why).aged(Age::Ignored);
        graph.link(grounds.linking(observed.unwrap_or(victim), suspect));
    }
}

pub fn propose<'a>(graph: &mut Graph<'a>, effects: &[Id], candidate: Candidate<'a>) {
    let cause = match candidate.cause {
        Cause::Observed(id) => id,
        Cause::Suspect(suspect) => graph.add_suspect(*suspect, candidate.grounds.doubts.contains(&Doubt::Cleared)),
    };
    for &effect in effects {
        graph.link(candidate.grounds.clone().linking(effect, cause));
    }
}

/// By cause, what it explains.
fn victims(graph: &Graph) -> HashMap<Id, Vec<Id>> {
    let all = graph.ids().flat_map(|id| graph.explanations_of(id));
    all.filter(|one| one.grounds.explains()).map(|one| (one.cause, one.effect)).into_group_map()
}

/// The nearest victims of a `root` that does not say why it fails. Their errors may.
fn nearest_victims(graph: &Graph, victims: &HashMap<Id, Vec<Id>>, root: Id) -> Vec<Id> {
    if graph[root].is_decisive() || graph[root].is_suspect() || graph[root].is_kind("Node") {
        return Vec::new();
    }
    let of = |cause: &Id| victims.get(cause).into_iter().flatten().take(VICTIMS_ASKED);
    let nearest = of(&root).chain(of(&root).flat_map(of)).copied().unique();
    nearest.filter(|id| graph[*id].is_decisive() || graph[*id].rule.signature().is_some()).take(VICTIMS_ASKED).collect()
}

/// The active faults, and whatever may explain them, as far as nothing explains that in turn.
fn unexplained(graph: &Graph) -> Vec<Id> {
    let mut is_reached: Vec<bool> =
        graph.ids().map(|id| graph[id].is_active() && !graph[id].is_informational()).collect();
    let mut waiting = graph.ids().filter(|id| is_reached[*id]).collect_vec();
    while let Some(id) = waiting.pop() {
        for explanation in graph.explanations_of(id) {
            if explanation.grounds.holds() && !is_reached[explanation.cause] {
                is_reached[explanation.cause] = true;
                waiting.push(explanation.cause);
            }
        }
    }
    let is_explained = |id: Id| {
        let mut strong = graph.explanations_of(id).filter(|one| one.grounds.explains());
        strong.any(|one| graph[one.cause].is_active() || graph.is_routine(one.cause))
    };
    graph.ids().filter(|id| is_reached[*id] && !is_explained(*id) && !graph[*id].subject.is_of_job()).collect()
}

/// The symptoms that are investigated as one.
fn classes(graph: &Graph, open: Vec<Id>) -> Vec<Vec<Id>> {
    if open.len() <= MAX_INVESTIGATIONS {
        return open.into_iter().map(|id| vec![id]).collect();
    }
    let alike = open.into_iter().into_group_map_by(|id| {
        let symptom = &graph[*id];
        (&symptom.rule.id, &symptom.subject.namespace, graph.workload_of(symptom), wording::gist_of(symptom))
    });
    let urgency = |class: &Vec<Id>| {
        let first = &graph[class[0]];
        (
            graph.cluster.is_app_on_openshift(&first.subject),
            Reverse(graph.severity(class[0])),
            first.during.since,
            class[0],
        )
    };
    alike.into_values().k_smallest_by_key(MAX_INVESTIGATIONS, urgency).collect()
}
