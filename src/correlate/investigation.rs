//! Takes up what no unhealthy object explains, and looks along its trail for suspects.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::graph::{Graph, Id};
use super::ways::{self, Candidate, Cause};
use super::{dependencies, layers, mentions, wording};
use crate::knowledge::THRESHOLDS;
use crate::rules::Severity;

/// A suspect can be explained in its turn, as a webhook is by its Service's port.
const MAX_ROUNDS: usize = 3;
/// Beyond this, one observation is investigated for all that fail alike, and the oldest first.
const MAX_INVESTIGATIONS: usize = 100;
const VICTIMS_ASKED: usize = 4;

pub fn investigate(graph: &mut Graph) {
    mentions::add_not_gathered(graph, &unexplained(graph));
    let open = unexplained(graph);
    dependencies::foundations(graph, &open).into_iter().for_each(|link| graph.link(link));
    for (effects, candidate) in ways::peers::common_nodes(graph, &open) {
        propose(graph, &effects, candidate);
    }

    layers::links(graph, &open).into_iter().for_each(|link| graph.link(link));
    let mut first_new = 0;
    for _ in 0..MAX_ROUNDS {
        let is_worth_it = |id: &Id| {
            *id >= first_new
                && graph[*id].ceiling > Severity::Note
                && ways::leads_on(&graph[*id])
                && (graph[*id].is_active() || !graph[*id].is_kind("Pod"))
        };
        let classes = classes(graph, unexplained(graph).into_iter().filter(is_worth_it).collect());
        first_new = graph.ids().end;
        let victims = victims(graph);
        let of_class = |class: &Vec<Id>| {
            let borrowed =
                nearest_victims(graph, &victims, class[0]).into_iter().flat_map(|id| ways::misfits(graph, id));
            ways::candidates(graph, class[0]).into_iter().chain(borrowed).collect()
        };
        let found: Vec<Vec<Candidate>> = classes.par_iter().map(of_class).collect();
        let all = classes.iter().zip(found).flat_map(|(class, found)| found.into_iter().map(move |one| (class, one)));
        // A suspect is shown with the evidence that it was first proposed with.
        for (class, candidate) in all.sorted_by_key(|(_, candidate)| Reverse(candidate.grounds.score())) {
            propose(graph, class, candidate);
        }
    }
}

/// By cause, what it explains.
fn victims(graph: &Graph) -> HashMap<Id, Vec<Id>> {
    let links = graph.ids().flat_map(|id| graph.links_of(id)).filter(|link| link.score() >= THRESHOLDS.explains);
    links.map(|link| (link.cause, link.effect)).into_group_map()
}

/// The nearest victims of a `root` that does not say why it fails. Their errors may.
fn nearest_victims(graph: &Graph, victims: &HashMap<Id, Vec<Id>>, root: Id) -> Vec<Id> {
    let of = |cause: &Id| victims.get(cause).into_iter().flatten().take(VICTIMS_ASKED);
    let is_vague = !graph[root].is_decisive() && !graph[root].is_suspect() && !graph[root].is_kind("Node");
    let nearest = of(&root).chain(of(&root).flat_map(of)).copied().unique();
    let is_detailed = |id: &Id| graph[*id].is_decisive() || graph[*id].rule.signature().is_some();
    nearest.filter(|id| is_vague && is_detailed(id)).take(VICTIMS_ASKED).collect()
}

fn propose<'a>(graph: &mut Graph<'a>, effects: &[Id], candidate: Candidate<'a>) {
    let cause = match candidate.cause {
        Cause::Observed(id) => id,
        Cause::Suspect(suspect) => graph.add(*suspect, Vec::new()),
    };
    effects.iter().for_each(|effect| graph.link(candidate.grounds.clone().linking(*effect, cause)));
}

/// The active faults, and whatever may explain them, as far as nothing explains that in turn.
fn unexplained(graph: &Graph) -> Vec<Id> {
    let mut is_reached: Vec<bool> =
        graph.ids().map(|id| graph[id].is_active() && !graph[id].is_informational()).collect();
    let mut waiting = graph.ids().filter(|id| is_reached[*id]).collect_vec();
    while let Some(id) = waiting.pop() {
        let causes = graph.links_of(id).filter(|link| link.holds()).map(|link| link.cause);
        waiting.extend(causes.filter(|cause| !std::mem::replace(&mut is_reached[*cause], true)));
    }
    let is_explained = |id: Id| {
        let mut strong = graph.links_of(id).filter(|link| link.score() >= THRESHOLDS.explains);
        strong.any(|link| graph[link.cause].is_active() || graph.is_routine(link.cause))
    };
    graph.ids().filter(|id| is_reached[*id] && !is_explained(*id) && !graph[*id].subject.is_of_job()).collect()
}

/// The observations that are investigated as one.
fn classes(graph: &Graph, open: Vec<Id>) -> Vec<Vec<Id>> {
    let open = open.into_iter().filter(|id| !graph.is_routine(*id)).collect_vec();
    if open.len() <= MAX_INVESTIGATIONS {
        return open.into_iter().map(|id| vec![id]).collect();
    }
    let alike = open.into_iter().into_group_map_by(|id| {
        let observation = &graph[*id];
        (
            &observation.rule.id,
            &observation.subject.namespace,
            graph.workload_of(observation),
            wording::gist_of(observation),
        )
    });
    let urgency = |class: &Vec<Id>| {
        let first = &graph[class[0]];
        (graph.cluster.is_app_on_openshift(&first.subject), Reverse(graph.severity(class[0])), first.since, class[0])
    };
    alike.into_values().k_smallest_by_key(MAX_INVESTIGATIONS, urgency).collect()
}
