//! Chooses among the links that hold: no cycles, one suspect for each symptom, and no excuse where
//! there is a real fault.

use std::cmp::Reverse;

use itertools::Itertools;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::graph::{Graph, Id, Link};
use super::weighing::{self, DRAIN_LEAD};
use crate::cluster::Time;
use crate::knowledge::{THRESHOLDS, Weight};
use crate::rules::Severity;

/// The links that were kept, which form no cycle.
pub struct Selection<'g> {
    /// By effect, the strongest first.
    pub links: Vec<Vec<&'g Link>>,
    /// Every observation, after all that explain it.
    pub order: Vec<Id>,
    /// The active faults that nothing excuses, and whatever explains them.
    pub is_in_failure: Vec<bool>,
}

/// What an observation comes down to, from least to most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    /// Only work that is planned, the first of which began then.
    Planned(Option<Time>),
    Normal,
    Fault,
}

pub fn select<'g>(graph: &'g Graph) -> Selection<'g> {
    let holding =
        |id| graph.links_of(id).filter(|link| link.holds()).sorted_by_key(|link| Reverse(link.score())).collect();
    let mut links: Vec<Vec<&Link>> = graph.ids().map(holding).collect();
    break_cycles(graph, &mut links);
    choose_suspects(graph, &mut links);
    let order = components(&links).concat();

    let mut footings = vec![Footing::Normal; links.len()];
    for &id in &order {
        footings[id] = prune(graph, id, &mut links[id], &footings);
    }
    let mut is_in_failure = vec![false; links.len()];
    for &id in order.iter().rev() {
        let is_outage = graph[id].is_kind("ClusterOperator") && graph.severity(id) == Severity::Error;
        is_in_failure[id] |= graph[id].is_active() && (is_outage || !matches!(footings[id], Footing::Planned(_)));
        for link in &links[id] {
            is_in_failure[link.cause] |= is_in_failure[id];
        }
    }
    Selection { links, order, is_in_failure }
}

/// The strongly connected components, causes before their effects.
fn components(links: &[Vec<&Link>]) -> Vec<Vec<Id>> {
    let mut graph = DiGraph::<(), ()>::new();
    links.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(
        links.iter().flatten().map(|link| (NodeIndex::new(link.effect), NodeIndex::new(link.cause))),
    );
    kosaraju_scc(&graph).into_iter().map(|nodes| nodes.into_iter().map(NodeIndex::index).collect()).collect()
}

/// Of observations that explain each other, the weakest link goes; on a tie, the one that says
/// why, or else began first, stays the cause.
fn break_cycles(graph: &Graph, links: &mut [Vec<&Link>]) {
    for mut members in components(links).into_iter().filter(|members| members.len() > 1) {
        members.sort_unstable();
        let place = |id: Id| members.binary_search(&id).ok();
        let within = members.iter().flat_map(|id| &links[*id]).filter(|link| place(link.cause).is_some());
        let strongest_first = within.copied().sorted_by_cached_key(|link| {
            let cause = &graph[link.cause];
            (Reverse(link.score()), !cause.is_decisive(), cause.since.is_none(), cause.since, &cause.subject)
        });
        let mut kept = DiGraph::<(), ()>::new();
        members.iter().for_each(|_| _ = kept.add_node(()));
        let mut space = petgraph::algo::DfsSpace::new(&kept);
        for link in strongest_first {
            let [effect, cause] = [link.effect, link.cause].map(|id| NodeIndex::new(place(id).unwrap_or_default()));
            if petgraph::algo::has_path_connecting(&kept, cause, effect, Some(&mut space)) {
                links[link.effect].retain(|other| other.cause != link.cause);
            } else {
                kept.add_edge(effect, cause, ());
            }
        }
    }
}

/// Covers the symptoms greedily: the best hypothesis first, then the best for what is left. A
/// suspect must also beat whatever unhealthy object explains the same symptom.
fn choose_suspects(graph: &Graph, links: &mut [Vec<&Link>]) {
    let is_suspect = |link: &Link| graph[link.cause].is_suspect();
    // A mere lead does not displace an error that says why.
    let is_too_weak = |link: &Link| link.grounds.has(Weight::EffectSaysWhy) && link.score() < THRESHOLDS.explains;
    for own in links.iter_mut() {
        own.retain(|link| !(is_suspect(link) && is_too_weak(link)));
        let best_known = own.iter().find(|link| !is_suspect(link)).map_or(i32::MIN, |link| link.score());
        let best = own.first().map_or(0, |link| link.score());
        own.retain(|link| !is_suspect(link) || link.score() > best_known && link.score() >= best - THRESHOLDS.margin);
    }
    let by_suspect = links.iter().flatten().filter(|link| is_suspect(link)).into_group_map_by(|link| link.cause);
    let ranked = by_suspect.into_iter().map(|(suspect, links)| {
        let best = links.iter().map(|link| link.score()).max().unwrap_or_default();
        let symptoms = links.iter().map(|link| &graph[link.effect]).filter(|effect| !effect.is_suspect());
        let breadth = symptoms.unique_by(|effect| graph.workload_or_subject(effect)).count();
        (suspect, weighing::hypothesis(&graph[suspect], best, breadth))
    });
    let scores: foldhash::HashMap<Id, i32> = ranked.collect();
    for own in links {
        let suspects = own.iter().filter(|link| is_suspect(link));
        let chosen =
            suspects.max_by_key(|link| (scores[&link.cause], link.score(), Reverse(&graph[link.cause].subject)));
        let chosen = chosen.map(|link| link.cause);
        own.retain(|link| !is_suspect(link) || Some(link.cause) == chosen);
    }
}

/// Keeps those of an effect's `links` that are nearly as strong as its best and as serious.
fn prune(graph: &Graph, id: Id, links: &mut Vec<&Link>, footings: &[Footing]) -> Footing {
    let effect = &graph[id];
    // A planned reboot excuses only what began after it did, unless the message itself names it.
    links.retain(|link| match footings[link.cause] {
        Footing::Planned(Some(began)) if !link.grounds.has(Weight::Named) && !link.grounds.has(Weight::Blamed) => {
            effect.is_kind("MachineConfigPool")
                || effect.is_kind("ClusterVersion")
                || effect.since.is_none_or(|since| began - since <= DRAIN_LEAD)
        }
        _ => true,
    });
    let is_fault = |link: &Link| footings[link.cause] == Footing::Fault;
    if links.iter().any(|link| is_fault(link) && link.score() >= THRESHOLDS.explains) {
        links.retain(|link| is_fault(link));
    }
    let best = links.first().map_or(0, |link| link.score());
    // What can break anything is no second explanation beside a better one.
    let margin = |link: &Link| if link.grounds.has(Weight::Foundation) { 0 } else { THRESHOLDS.margin };
    links.retain(|link| link.score() >= best - margin(link));

    match links.iter().map(|link| footings[link.cause]).minmax().into_option() {
        Some((first @ Footing::Planned(_), Footing::Planned(_))) => first,
        None if graph.is_routine(id) => Footing::Planned(effect.earliest()),
        Some((_, Footing::Fault)) => Footing::Fault,
        _ if effect.is_active() || effect.is_suspect() => Footing::Fault,
        _ => Footing::Normal,
    }
}
