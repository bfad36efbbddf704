//! References that lead to nothing, and addresses that lead to something unhealthy.

use itertools::Itertools;

use crate::cluster::{PodView, Reference, Resolution};
use crate::correlate::explanation::{Age, Basis, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::links::structure;
use crate::correlate::trail::Stop;
use crate::knowledge::{Class, Phrase, Role};

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = called(inquiry);
    for stop in inquiry.trail.stops().filter(|stop| stop.reach >= Reach::Named || stop.is_setting) {
        for reference in inquiry
            .cluster
            .references(&stop.object.subject, |one| one.role == Role::Needs && one.is_by_name() || one.is_by_shape())
        {
            candidates.extend(broken(inquiry, stop, &reference));
        }
    }
    candidates
}

fn broken<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop, reference: &Reference) -> Option<Candidate<'a>> {
    let is_pod = stop.kind() == "Pod";
    // A pod that runs has what it needed, and of all its references only a claim keeps one from being scheduled.
    let is_not_yet_needed = PodView(stop.object).is_unschedulable() && reference.to.kind != "PersistentVolumeClaim";
    if reference.is_optional() || is_pod && (stop.object.text("status.phase") != "Pending" || is_not_yet_needed) {
        return None;
    }
    // The target is blamed if a pod refers to it or it only lacks a key; otherwise whatever holds the wrong name.
    let (subject, lack, absence) = match inquiry.cluster.resolve(&reference.to) {
        Resolution::NotGathered => return None,
        Resolution::Missing => {
            let subject = if is_pod { &reference.to } else { &reference.from };
            (subject, "does not exist".to_owned(), format!("no {} in the gathered list of its kind", reference.to))
        }
        Resolution::Found(target) => {
            let held = target
                .list("data")
                .iter()
                .chain(target.list("binaryData"))
                .map(|entry| entry.key.as_str())
                .collect_vec();
            // Some collectors leave out all the data.
            let key = reference.keys().into_iter().find(|key| !held.is_empty() && !held.contains(key))?;
            (
                &reference.to,
                format!("has no key {key}"),
                format!("{} has no key {key}: it has {}", reference.to, held.join(", ")),
            )
        }
    };
    let is_named = inquiry.symptom.clue_quotes().any(|clue| clue.text.contains(reference.to.name.as_str()));
    if reference.relation.is_by_shape() && !is_named {
        return None;
    }
    let basis = if is_named || stop.reach >= Reach::Named { Basis::Proven } else { Basis::Expected };
    let grounds = stop.grounds(basis, is_named).aged(Age::MayBeOld);
    if let Some(known) = inquiry.graph.find_active(&reference.to) {
        return Some(Candidate::observed(known, grounds));
    }
    let suspect = inquiry.suspect("reference-broken", subject, None, reference.quote())?.absence(absence);
    Some(Candidate::suspect(suspect.value("reference", reference.describe()).value("lack", lack), grounds))
}

/// The unhealthy objects at, or behind, the addresses that the symptom cannot reach.
fn called<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, symptom, .. } = *inquiry;
    let mut candidates = Vec::new();
    // A call that fails at its lookup never reaches what the name stands for.
    if symptom.failures().first().is_some_and(|(_, failure)| failure.class == Class::LookupFailed) {
        return candidates;
    }
    for mention in inquiry
        .trail
        .mentions
        .iter()
        .filter(|mention| mention.word != mention.subject.name && symptom.says(Phrase::Waiting))
    {
        let behind = structure::behind(graph, symptom, &mention.subject, 1).into_iter().map(|(cause, _)| cause);
        for cause in graph.find(&mention.subject).into_iter().chain(behind) {
            if graph.workload_or_subject(&graph[cause]) != graph.workload_or_subject(symptom) {
                let why = format!("it calls {}, which leads to {}", mention.word, graph[cause].subject);
                candidates.push(Candidate::observed(
                    cause,
                    Grounds::new(Basis::Stated, Reach::Named, why).aged(Age::Matters),
                ));
            }
        }
    }
    candidates
}
