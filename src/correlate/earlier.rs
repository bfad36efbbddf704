//! The investigation of what has ended, and what it adds to that of a failed job.

use std::cmp::Reverse;

use itertools::Itertools;

use super::explanation::{Age, Basis, Explanation, Grounds, Id};
use super::graph::Graph;
use super::selection::{self, Selection};
use super::{investigation, links, search};
use crate::cluster::Subject;
use crate::cluster::job::TEST;
use crate::detect::{Context, Observation, Standing, Symptom};
use crate::rules::{Severity, ids};

const MAX_SEARCHES: usize = 20;

pub fn investigate<'a>(context: Context<'a>, symptoms: Vec<Symptom<'a>>) -> Graph<'a> {
    let mut graph = Graph::new(context);
    for symptom in symptoms {
        graph.add(symptom);
    }
    for explanation in links::earlier::links(&graph) {
        graph.link(explanation);
    }
    for id in worth_a_search(&graph) {
        for candidate in search::changes_just_before(&graph, id) {
            investigation::propose(&mut graph, &[id], candidate);
        }
    }
    graph
}

/// The latest faults since the install that nothing explains, and that do not say why themselves.
fn worth_a_search(graph: &Graph) -> Vec<Id> {
    let is_open = |id: &Id| {
        let symptom = &graph[*id];
        symptom.is_active()
            && !symptom.is_decisive()
            && symptom.during.since > graph.cluster.installed()
            && graph.object(*id).is_some()
            && !graph.explanations_of(*id).any(|one| one.grounds.holds())
    };
    graph.ids().rev().filter(is_open).take(MAX_SEARCHES).collect()
}

/// From `first` on, the best explanations down to what nothing explains.
fn chain<'g>(selection: &Selection<'g>, first: &'g Explanation) -> Vec<&'g Explanation> {
    std::iter::successors(Some(first), |link| selection.kept[link.cause].first().copied()).collect()
}

/// A test's own pods fail on purpose, and an outage of a backend only repeats the test that counts it.
fn can_be_cause(root: &Observation) -> bool {
    let is_cluster_wide = root.rule.signature().is_some_and(|signature| signature.shared.is_some());
    let is_the_clouds = root.detected_by.id == ids::LOAD_BALANCER_FAILED || is_cluster_wide && root.is_decisive();
    root.standing != Standing::Routine
        && (!root.is_a_tests_own() || is_the_clouds)
        && root.detected_by.id != ids::BACKEND_DISRUPTED
}

/// The best chain from `test` to a cause. Where its own pods lead nowhere, what it called still may.
fn best_chain<'g>(past: &'g Graph, selection: &Selection<'g>, test: Id) -> Option<Vec<&'g Explanation>> {
    let best = *selection.kept[test].first()?;
    let is_known_effect = |one: &&Explanation| one.grounds.strength() >= Some(Basis::Expected);
    let others = past.explanations_of(test).filter(|one| past[best.cause].is_a_tests_own() && is_known_effect(one));
    let firsts = [best].into_iter().chain(others.sorted_by_cached_key(|one| Reverse(past.rank(one))));
    // Everyday noise overlaps every test.
    let is_grave =
        |link: &&Explanation| past[link.cause].is_active() && past[link.cause].detected_by.id != ids::BACKEND_DISRUPTED;
    firsts
        .map(|first| chain(selection, first))
        .find(|chain| chain.iter().any(is_grave) && chain.last().is_some_and(|last| can_be_cause(&past[last.cause])))
}

/// Gives the failed tests of `present` the causes that most of their number had in `past`.
pub fn explain_tests<'a>(present: &mut Graph<'a>, past: &Graph<'a>) {
    let selection = selection::select(past);
    let mut chains: foldhash::HashMap<&Subject, Vec<&Explanation>> = Default::default();
    for test in past.ids().filter(|id| past[*id].is_kind(TEST)) {
        chains.extend(best_chain(past, &selection, test).map(|chain| (&past[test].subject, chain)));
    }
    let mut copies: foldhash::HashMap<Id, Id> = Default::default();
    for group in present.ids().filter(|id| present[*id].job_rank.is_some()).collect_vec() {
        let tests = present[group]
            .siblings
            .iter()
            .chain([&present[group].subject])
            .filter(|one| one.kind == TEST)
            .collect_vec();
        let explained = tests.iter().filter_map(|test| chains.get(*test)).collect_vec();
        let root_of = |chain: &[&Explanation]| chain.last().map(|last| &past[last.cause].rule.id);
        let counts = explained.iter().counts_by(|chain| root_of(chain));
        let commonest = explained.iter().rev().max_by_key(|chain| counts[&root_of(chain)]);
        let Some(chain) = commonest.filter(|chain| counts[&root_of(chain)] * 2 >= tests.len()) else { continue };
        let mut effects =
            present[group].known_causes.iter().filter_map(|known| present.find(known)).chain([group]).collect_vec();
        for link in chain.iter() {
            let cause = *copies.entry(link.cause).or_insert_with(|| present.add(as_cause(&past[link.cause])));
            for effect in std::mem::replace(&mut effects, vec![cause]) {
                let grounds = Grounds { doubts: Vec::new(), ..link.grounds.clone() };
                present.link(grounds.aged(Age::Ignored).fitting(true).linking(effect, cause));
            }
        }
    }
}

/// What failed a job is an error, however briefly it lasted.
fn as_cause<'a>(symptom: &Observation<'a>) -> Symptom<'a> {
    let mut observation = symptom.clone();
    (observation.grace, observation.max_severity) = (chrono::TimeDelta::zero(), Severity::Error);
    observation.standing = Standing::Active;
    observation.known_causes.clear();
    Symptom::new(observation, Vec::new())
}
