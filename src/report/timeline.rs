//! What happened when. For a failure: the change, the cause, then each victim.

use std::cmp::Reverse;

use itertools::Itertools;

use super::format::{Lane, Span};
use crate::cluster::{Cluster, Time, minutes};
use crate::correlate::{Conclusion, Role};
use crate::detect::Evidence;

/// Spans in each lane, and three times as many victims.
const PER_LANE: usize = 8;
/// A burst is at least this many warnings, with no long pause between them.
const BURST: usize = 10;
const BURST_PAUSE: chrono::TimeDelta = minutes(2);
/// What had ended this long before the first cause began is no part of the failure.
const LEAD: chrono::TimeDelta = minutes(20);

pub fn timeline(cluster: &Cluster, conclusions: &[Conclusion]) -> Vec<Span> {
    let open = |lane, label, start: Option<Time>| Some(Span { lane, label, start: start?, end: None, is_open: true });
    let with_role = |role| {
        conclusions.iter().filter(move |conclusion| conclusion.role == role).map(|conclusion| &conclusion.observation)
    };
    let causes = || with_role(Role::Cause).take(PER_LANE);
    let onset = causes().chain(with_role(Role::Symptom)).filter_map(|one| one.during.since).min();
    let is_of_it = |span: &Span| span.is_open || onset.zip(span.end).is_none_or(|(onset, end)| onset - end <= LEAD);

    let releases = cluster.history().iter().take(3).filter_map(|entry| {
        let (label, end) =
            (format!("{} ({})", entry.text("version"), entry.text("state")), entry.time("completionTime"));
        Some(Span { lane: Lane::Release, label, start: entry.time("startedTime")?, end, is_open: end.is_none() })
    });
    let changes = causes().filter_map(|cause| {
        let edit = cause.edit.as_ref()?;
        let label =
            format!("{} changed{}", cause.subject, edit.by.as_ref().map_or(String::new(), |by| format!(" with {by}")));
        Some(Span { lane: Lane::Cause, label, start: edit.at?, end: edit.at, is_open: false })
    });
    let lasting = causes().filter_map(|cause| open(Lane::Cause, cause.subject.to_string(), cause.during.since));
    let absences = causes().flat_map(|cause| cause.evidence()).filter_map(|evidence| match evidence {
        Evidence::Absence { text, since } => {
            open(Lane::Absence, text.split([':', ';', ',']).next()?.split(" in the ").next()?.to_owned(), *since)
        }
        _ => None,
    });
    let victims = with_role(Role::Symptom).filter_map(|victim| {
        let more = Some(victim.siblings.len())
            .filter(|more| *more > 0)
            .map_or(String::new(), |more| format!(" and {more} more"));
        open(Lane::Condition, format!("{}{more}", victim.subject), victim.during.since)
    });
    let spans = (releases.filter(is_of_it).chain(changes).chain(lasting).chain(absences.take(PER_LANE)))
        .chain(victims.sorted_by_key(|span| span.start).take(PER_LANE * 3))
        .chain(bursts(cluster).into_iter().filter(is_of_it).sorted_by_key(|span| Reverse(span.start)).take(2));
    spans.filter(|span| span.start.is_dated()).sorted_by_key(|span| (span.lane, span.is_open, span.start)).collect()
}

fn bursts(cluster: &Cluster) -> Vec<Span> {
    let warnings: Vec<_> =
        cluster.events().iter().filter(|event| event.is_warning).sorted_by_key(|event| event.first).collect();
    let runs = warnings.chunk_by(|one, next| next.first - one.first <= BURST_PAUSE).filter(|run| run.len() >= BURST);
    let spans = runs.filter_map(|run| {
        let (commonest, _) = run
            .iter()
            .map(|event| &event.reason)
            .counts()
            .into_iter()
            .max_by_key(|(reason, count)| (*count, *reason))?;
        let label = format!("{} warnings, led by {commonest}", run.len());
        Some(Span {
            lane: Lane::Warnings,
            label,
            start: run.first()?.first,
            end: Some(run.last()?.first),
            is_open: false,
        })
    });
    spans.collect()
}
