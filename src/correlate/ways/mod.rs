//! The five ways to a candidate for what explains a symptom. None knows a particular failure.

mod change;
mod fit;
mod logs;
pub mod peers;
pub mod signature;
mod terms;

use std::cmp::Reverse;

use itertools::Itertools;

use super::graph::{Graph, Grounds, Id};
use super::trail::Trail;
use super::weighing;
use crate::cluster::{Cluster, Quote, Subject, Time};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::{THRESHOLDS, Weight};
use crate::rules::{Matcher, Rule};
use terms::Terms;

/// Enough for the winner and its runners-up.
const MAX_CANDIDATES: usize = 10;
/// The checks whose suspects say where the fault is, but not what it is.
const LEADS: &[&str] = &[logs::COMPLAINT, peers::FAILING_NODE, peers::UNREACHABLE_NODE];

pub struct Candidate<'a> {
    pub cause: Cause<'a>,
    pub grounds: Grounds,
}

pub enum Cause<'a> {
    Observed(Id),
    Suspect(Box<Observation<'a>>),
}

/// One symptom, and all that lies on its trail.
struct Inquiry<'g, 'a> {
    graph: &'g Graph<'a>,
    cluster: &'a Cluster,
    symptom: &'g Observation<'a>,
    trail: Trail<'a>,
    /// The telling values in the symptom's evidence.
    terms: Terms,
}

/// Whether there may be more to find behind `observation`.
pub fn leads_on(observation: &Observation) -> bool {
    !observation.is_suspect()
        || !matches!(&observation.detected_by.matcher, Matcher::Check(name) if !LEADS.contains(&name.as_str()))
}

pub fn candidates<'a>(graph: &Graph<'a>, id: Id) -> Vec<Candidate<'a>> {
    let symptom = &graph[id];
    let inquiry = Inquiry::of(graph, symptom);
    let found = [fit::candidates, peers::candidates, change::candidates, logs::candidates].map(|way| way(&inquiry));
    let weighed = found.into_iter().flatten().map(|candidate| inquiry.weighed(candidate));
    let by_object = weighed.into_group_map_by(|candidate| candidate.observation(graph).subject.clone());
    let joined = by_object
        .into_iter()
        .sorted_by(|a, b| a.0.cmp(&b.0))
        .filter_map(|(_, candidates)| corroborated(graph, candidates));
    let own = [Some(symptom.subject.clone()), graph.workload_of(symptom)];
    let rank = |candidate: &Candidate<'a>| {
        Reverse((own.iter().flatten().contains(&candidate.observation(graph).subject), candidate.grounds.score()))
    };
    joined.sorted_by_key(rank).take(MAX_CANDIDATES).collect()
}

/// Only the settings that the error of the observation `id` bears out.
pub fn misfits<'a>(graph: &Graph<'a>, id: Id) -> Vec<Candidate<'a>> {
    let inquiry = Inquiry::of(graph, &graph[id]);
    let is_telling = |grounds: &Grounds| {
        grounds.has(Weight::Hazard) || grounds.has(Weight::Misfit) && grounds.has(Weight::Confirmed)
    };
    let found = fit::candidates(&inquiry).into_iter();
    let suspects = found.filter(|one| matches!(one.cause, Cause::Suspect(_)) && is_telling(&one.grounds));
    suspects.map(|candidate| inquiry.weighed(candidate)).collect()
}

/// Several ways may lead to one object. The strongest speaks for it, and the others that have
/// nothing against them add their evidence and their weight.
fn corroborated<'a>(graph: &Graph<'a>, candidates: Vec<Candidate<'a>>) -> Option<Candidate<'a>> {
    let strength = |one: &Candidate<'a>| {
        // A contradiction says more than that the object was changed.
        let contradicts = one.grounds.has(Weight::Misfit) && one.grounds.score() >= THRESHOLDS.explains;
        Reverse((contradicts, one.grounds.score(), one.observation(graph).specificity, &one.observation(graph).rule.id))
    };
    let mut others =
        candidates.into_iter().sorted_by_cached_key(strength).unique_by(|one| &one.observation(graph).detected_by.id);
    let mut best = others.next()?;
    for other in others {
        let against = |weight: &Weight| weight.points() < 0 && !best.grounds.has(*weight);
        let is_detail = other.grounds.has(Weight::AddsDetail);
        if other.grounds.weights.iter().any(against) && !is_detail {
            continue;
        }
        let gained = other.grounds.weights.iter().skip(1).filter(|weight| weight.points() > 0 && !is_detail);
        best.grounds = gained.fold(best.grounds, |grounds, weight| grounds.with(*weight, true));
        if let Cause::Suspect(suspect) = &mut best.cause {
            suspect.add(other.observation(graph).evidence().iter().take(3).cloned());
            suspect.add_differences(other.observation(graph));
            suspect.since = suspect.since.or(other.observation(graph).since);
        }
    }
    Some(best)
}

impl<'a> Candidate<'a> {
    fn suspect(suspect: Observation<'a>, grounds: Grounds) -> Self {
        Self { cause: Cause::Suspect(Box::new(suspect)), grounds }
    }

    fn observation<'s>(&'s self, graph: &'s Graph<'a>) -> &'s Observation<'a> {
        match &self.cause {
            Cause::Observed(id) => &graph[*id],
            Cause::Suspect(suspect) => suspect,
        }
    }
}

/// Absent without a quote.
fn suspect<'a>(
    rule: &'a Rule,
    subject: &Subject,
    since: Option<Time>,
    quotes: impl IntoIterator<Item = Quote>,
) -> Option<Observation<'a>> {
    let mut quotes = quotes.into_iter();
    Some(
        Observation::new(rule, subject, since, Evidence::Fact(quotes.next()?)).facts(quotes).at_most(Standing::Suspect),
    )
}

impl<'g, 'a> Inquiry<'g, 'a> {
    fn of(graph: &'g Graph<'a>, symptom: &'g Observation<'a>) -> Self {
        Self { graph, cluster: graph.cluster, symptom, trail: Trail::of(graph, symptom), terms: Terms::of(symptom) }
    }

    /// Absent too when the rule for `check` is switched off.
    fn suspect(
        &self,
        check: &str,
        subject: &Subject,
        since: Option<Time>,
        quotes: impl IntoIterator<Item = Quote>,
    ) -> Option<Observation<'a>> {
        let victim = self.graph.workload_or_subject(self.symptom);
        let victim = if victim == *subject { "it".to_owned() } else { victim.to_string() };
        Some(suspect(self.graph.pack.for_check(check)?, subject, since, quotes)?.value("victim", victim))
    }

    fn weighed(&self, candidate: Candidate<'a>) -> Candidate<'a> {
        let grounds =
            weighing::weigh(self.cluster, self.symptom, candidate.observation(self.graph), candidate.grounds.clone());
        Candidate { grounds, ..candidate }
    }
}
