//! Chooses among the explanations that hold: no cycles, one suspect for each symptom, and no excuse where
//! there is a real fault.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use petgraph::algo::{DfsSpace, has_path_connecting, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};

use super::explanation::{Basis, Explanation, Grounds, Id, Reach};
use super::graph::Graph;
use super::ranking::{DRAIN_LEAD, Rank};
use crate::cluster::{Subject, Time};
use crate::rules::Severity;

/// The explanations that were kept, which form no cycle.
pub struct Selection<'g> {
    /// By effect, the best first.
    pub kept: Vec<Vec<&'g Explanation>>,
    /// Every symptom, after all that explain it.
    pub order: Vec<Id>,
    /// The active faults that nothing excuses, and whatever explains them.
    pub is_in_failure: Vec<bool>,
}

/// What a symptom comes down to, from least to most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    /// Only work that is planned, the first of which began then.
    Planned(Option<Time>),
    Normal,
    Fault,
}

impl Selection<'_> {
    pub fn keeps(&self, explanation: &Explanation) -> bool {
        self.kept[explanation.effect].iter().any(|kept| kept.cause == explanation.cause)
    }
}

pub fn select<'g>(graph: &'g Graph) -> Selection<'g> {
    let mut kept: Vec<Vec<&Explanation>> = Vec::new();
    for id in graph.ids() {
        let holding = graph.explanations_of(id).filter(|one| one.grounds.holds());
        kept.push(holding.sorted_by_cached_key(|one| Reverse(graph.rank(one))).collect());
    }
    break_cycles(graph, &mut kept);
    choose_suspects(graph, &mut kept);

    let order = components(&kept).concat();
    let mut origins = vec![Origin::Normal; kept.len()];
    for &id in &order {
        origins[id] = prune(graph, id, &mut kept[id], &origins);
    }
    let mut is_in_failure = vec![false; kept.len()];
    for &id in order.iter().rev() {
        let was_in_failure = is_in_failure[id];
        let is_outage = graph[id].is_kind("ClusterOperator") && graph.severity(id) == Severity::Error;
        is_in_failure[id] |= graph[id].is_active() && (is_outage || !matches!(origins[id], Origin::Planned(_)));
        // Of the past, what was planned is told as well.
        let is_wanted = !graph[id].detected_by.is_built_in() || !graph.context.is_applications_own(&graph[id]);
        let is_notable =
            graph[id].is_active() && is_wanted || graph.is_routine(id) && graph[id].max_severity > Severity::Note;
        if graph.is_past() {
            is_in_failure[id] = is_notable || was_in_failure;
        }
        for explanation in &kept[id] {
            is_in_failure[explanation.cause] |= is_in_failure[id];
        }
    }
    Selection { kept, order, is_in_failure }
}

fn without_edges(nodes: usize) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    for _ in 0..nodes {
        graph.add_node(());
    }
    graph
}

/// The strongly connected components, causes before their effects.
fn components(kept: &[Vec<&Explanation>]) -> Vec<Vec<Id>> {
    let mut graph = without_edges(kept.len());
    graph.extend_with_edges(kept.iter().flatten().map(|one| (NodeIndex::new(one.effect), NodeIndex::new(one.cause))));
    kosaraju_scc(&graph).into_iter().map(|nodes| nodes.into_iter().map(NodeIndex::index).collect()).collect()
}

/// Of symptoms that explain each other, the weakest explanation goes; on a tie, the one that says why,
/// or else began first, stays the cause.
fn break_cycles(graph: &Graph, kept: &mut [Vec<&Explanation>]) {
    for mut members in components(kept).into_iter().filter(|members| members.len() > 1) {
        members.sort_unstable();
        let place = |id: Id| members.binary_search(&id).ok().map(NodeIndex::new);
        let mut within = members.iter().flat_map(|id| kept[*id].clone()).collect_vec();
        within.sort_by_cached_key(|one| {
            let cause = &graph[one.cause];
            (Reverse(graph.rank(one)), cause.during.since.is_none(), cause.during.since, &cause.subject)
        });
        let mut acyclic = without_edges(members.len());
        let mut space = DfsSpace::new(&acyclic);
        for explanation in within {
            let (Some(effect), Some(cause)) = (place(explanation.effect), place(explanation.cause)) else { continue };
            if has_path_connecting(&acyclic, cause, effect, Some(&mut space)) {
                kept[explanation.effect].retain(|other| other.cause != explanation.cause);
            } else {
                acyclic.add_edge(effect, cause, ());
            }
        }
    }
}

/// Leaves each symptom its best suspect, if that beats whatever unhealthy object explains it too.
fn choose_suspects(graph: &Graph, kept: &mut [Vec<&Explanation>]) {
    let is_suspect = |one: &Explanation| graph[one.cause].is_suspect();
    for own in kept.iter_mut() {
        let best_known = own.iter().find(|one| !is_suspect(one)).map(|one| graph.rank(one));
        own.retain(|one| !is_suspect(one) || Some(graph.rank(one)) > best_known);
    }
    let mut explained: HashMap<Id, HashSet<Subject>> = HashMap::default();
    for one in kept.iter().flatten().filter(|one| is_suspect(one) && !graph[one.effect].is_suspect()) {
        explained.entry(one.cause).or_default().insert(graph.workload_or_subject(&graph[one.effect]));
    }
    for own in kept {
        let rank = |one: &Explanation| Rank {
            breadth: explained.get(&one.cause).map_or(0, |victims| victims.len()),
            ..graph.rank(one)
        };
        let suspects = own.iter().filter(|one| is_suspect(one));
        let chosen = suspects.max_by_key(|one| (rank(one), Reverse(&graph[one.cause].subject))).map(|one| one.cause);
        own.retain(|one| !is_suspect(one) || Some(one.cause) == chosen);
    }
}

/// Whether `other` is a second explanation beside `best`, and not a worse one.
pub fn is_on_a_par(best: &Grounds, other: &Grounds) -> bool {
    match best.strength() {
        Some(Basis::Proven | Basis::Stated) => other.strength() >= Some(Basis::Stated),
        // What can break anything is no second explanation beside a better one.
        _ if other.reach == Reach::Distant => {
            (other.strength(), other.timing, other.reach) == (best.strength(), best.timing, best.reach)
        }
        Some(Basis::Contrasted) => other.explains(),
        _ => other.holds(),
    }
}

/// Keeps those of an effect's explanations that are on a par with its best, and as serious.
fn prune(graph: &Graph, id: Id, kept: &mut Vec<&Explanation>, origins: &[Origin]) -> Origin {
    let effect = &graph[id];
    // A planned reboot excuses only what began after it did, unless the message itself names it.
    kept.retain(|one| match origins[one.cause] {
        Origin::Planned(Some(began)) if one.grounds.reach != Reach::Named || !one.grounds.fits_error => {
            let sums_up = effect.is_kind("MachineConfigPool") || effect.is_kind("ClusterVersion");
            sums_up || effect.during.since.is_none_or(|since| began - since <= DRAIN_LEAD)
        }
        _ => true,
    });
    let is_fault = |one: &Explanation| origins[one.cause] == Origin::Fault;
    let is_excused = graph.is_past() && kept.first().is_some_and(|best| best.grounds.strength() >= Some(Basis::Stated));
    if !is_excused && kept.iter().any(|one| is_fault(one) && one.grounds.explains()) {
        kept.retain(|one| is_fault(one));
    }
    if let Some(&best) = kept.first() {
        kept.retain(|one| is_on_a_par(&best.grounds, &one.grounds));
    }
    // What has ended belongs to one incident.
    if let Some(&best) = kept.first().filter(|_| graph.is_past()) {
        let is_twin =
            |one: &Explanation| graph[one.cause].rule.id == graph[best.cause].rule.id && !graph.is_routine(one.cause);
        kept.retain(|one| {
            one.cause == best.cause
                || is_twin(one) && graph[one.cause].is_kind("Node") && one.grounds.why == best.grounds.why
        });
    }
    match kept.iter().map(|one| origins[one.cause]).minmax().into_option() {
        Some((first @ Origin::Planned(_), Origin::Planned(_))) => first,
        None if graph.is_routine(id) => Origin::Planned(effect.during.earliest()),
        Some((_, Origin::Fault)) => Origin::Fault,
        _ if effect.is_active() || effect.is_suspect() => Origin::Fault,
        _ => Origin::Normal,
    }
}
