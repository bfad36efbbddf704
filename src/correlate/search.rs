//! The five ways to a candidate for what explains one symptom. None knows a particular failure.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::explanation::{Basis, Doubt, Id, Reach};
use super::graph::Graph;
use super::inquiry::{Candidate, Cause, Inquiry};
use super::needs::{self, Evaluation};
use super::ranking::{self, Rank};
use super::{changes, logs, peers, settings};
use crate::cluster::{PodView, Subject, Unknown, minutes};

/// Enough for the winner and its runners-up.
const MAX_CANDIDATES: usize = 10;
const MAX_CLEARED: usize = 4;

#[derive(Default)]
pub struct Found<'a> {
    pub candidates: Vec<Candidate<'a>>,
    pub unknown: BTreeSet<Unknown>,
}

pub fn candidates<'a>(graph: &Graph<'a>, id: Id) -> Found<'a> {
    let inquiry = Inquiry::of(graph, &graph[id]);
    let mut evaluation = needs::evaluate(&inquiry);
    let mut all = std::mem::take(&mut evaluation.candidates);
    for way in [settings::candidates, peers::candidates, changes::candidates, logs::candidates] {
        all.extend(way(&inquiry));
    }
    all.retain(|candidate| !evaluation.clears(candidate));

    let mut by_object: BTreeMap<Subject, Vec<Candidate>> = BTreeMap::new();
    for candidate in all {
        let subject = candidate.observation(graph).subject.clone();
        by_object.entry(subject).or_default().push(judged(&inquiry, candidate));
    }
    let cleared = needs::cleared(&inquiry, &evaluation).into_iter();
    let cleared =
        cleared.filter(|one| !by_object.contains_key(&one.observation(graph).subject)).take(MAX_CLEARED).collect_vec();

    // What is found out about the symptom's own object adds to its evidence, and so is always kept.
    let own = [graph[id].subject.clone(), graph.workload_or_subject(&graph[id])];
    let mut best = by_object.into_values().filter_map(|candidates| joined(graph, candidates)).collect_vec();
    best.sort_by_key(|one| {
        Reverse((own.contains(&one.observation(graph).subject), rank(graph, one), one.grounds.basis))
    });
    best.truncate(MAX_CANDIDATES);
    best.extend(cleared);
    Found { candidates: best, unknown: evaluation.unknown }
}

/// For a symptom that has ended. The snapshot shows today's settings, but it also dates what people changed.
pub fn changes_just_before<'a>(graph: &Graph<'a>, id: Id) -> Vec<Candidate<'a>> {
    let inquiry = Inquiry::of(graph, &graph[id]);
    let is_just_before = |one: &Candidate<'a>| {
        let edit = one.observation(graph).edit.as_ref().filter(|edit| edit.by.is_some());
        let lead = graph[id].during.since.zip(edit.and_then(|edit| edit.at)).map(|(onset, at)| onset - at);
        lead.is_some_and(|lead| (minutes(0)..=minutes(5)).contains(&lead))
    };
    changes::candidates(&inquiry).into_iter().filter(is_just_before).map(|one| judged(&inquiry, one)).collect()
}

/// Only the settings that the error of the symptom `id` bears out.
pub fn borne_out<'a>(graph: &Graph<'a>, id: Id) -> Vec<Candidate<'a>> {
    let inquiry = Inquiry::of(graph, &graph[id]);
    let mut evaluation: Evaluation = needs::evaluate(&inquiry);
    let mut found = std::mem::take(&mut evaluation.candidates);
    found.extend(settings::injected(&inquiry));
    found.retain(|one| one.grounds.fits_error && one.grounds.basis == Basis::Proven);
    found.extend(settings::hazards(&inquiry));
    found.retain(|one| matches!(one.cause, Cause::Suspect(_)) && !evaluation.clears(one));
    found.into_iter().map(|candidate| judged(&inquiry, candidate)).collect()
}

pub fn rank(graph: &Graph, candidate: &Candidate) -> Rank {
    match &candidate.cause {
        Cause::Observed(id) => Rank::of(&candidate.grounds, &graph[*id]),
        Cause::Suspect(suspect) => Rank::of(&candidate.grounds, suspect),
    }
}

/// Whether the scheduler's filters account for the symptom in full.
fn is_accounted_for(inquiry: &Inquiry) -> bool {
    let pod = inquiry.cluster.get(&inquiry.symptom.subject).map(PodView).filter(|pod| pod.is_unschedulable());
    pod.is_some_and(|pod| inquiry.graph.context.scheduler().place(pod).is_refused_everywhere())
}

fn judged<'a>(inquiry: &Inquiry<'_, 'a>, mut candidate: Candidate<'a>) -> Candidate<'a> {
    let (cause, grounds) = (candidate.observation(inquiry.graph), candidate.grounds.clone());
    // What Kubernetes' rules explain is not explained by whatever else changed last.
    let is_mere_change = cause.edit.is_some() && grounds.basis == Basis::Coincident && is_accounted_for(inquiry);
    let is_far = grounds.reach == Reach::Distant && !ranking::may_wait_for(inquiry.symptom, cause);
    let is_unrelated = !grounds.fits_error && (is_far || is_mere_change);
    candidate.grounds = ranking::judge(inquiry.symptom, cause, grounds.doubted(Doubt::UnrelatedWords, is_unrelated));
    candidate
}

/// Several ways may lead to one object. The best speaks for it, and the others that hold add their evidence.
fn joined<'a>(graph: &Graph<'a>, mut candidates: Vec<Candidate<'a>>) -> Option<Candidate<'a>> {
    candidates.sort_by_key(|one| Reverse((rank(graph, one), one.grounds.basis, &one.observation(graph).rule.id)));
    let mut others = candidates.into_iter().unique_by(|one| &one.observation(graph).detected_by.id);
    let mut best = others.next()?;
    for other in others {
        let is_detail = other.grounds.doubts.contains(&Doubt::AddsDetail);
        if !is_detail && other.grounds.doubts.iter().any(|doubt| !best.grounds.doubts.contains(doubt)) {
            continue;
        }
        if !is_detail {
            // Two leads that agree are more than a coincidence.
            best.grounds.basis = best.grounds.basis.max(Basis::Expected);
            best.grounds.fits_error |= other.grounds.fits_error;
        }
        if let Cause::Suspect(suspect) = &mut best.cause {
            let other = other.observation(graph);
            suspect.add(other.evidence().iter().take(3).cloned());
            suspect.add_differences(other);
            suspect.during.since = suspect.during.since.or(other.during.since);
        }
    }
    Some(best)
}
