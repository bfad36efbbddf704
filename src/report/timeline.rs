//! What happened when, in the order in which it is drawn: the release and its phases, each cause above its
//! own victims, the failed tests, and then each incident above its victims.

use std::cmp::Reverse;

use itertools::Itertools;

use super::format::{Analysis, Finding, Lane, Span};
use super::history::Incident;
use crate::cluster::job::short_name;
use crate::cluster::{Cluster, Subject, Time, minutes};
use crate::correlate::{Conclusion, Diagnosis, Role};
use crate::detect::{Evidence, past};

/// Of causes, of failed tests and of incidents.
const PER_LANE: usize = 8;
const VICTIMS: usize = 12;
const VICTIMS_OF_INCIDENT: usize = 4;
/// A burst is at least this many warnings, with no long pause between them.
const BURST: usize = 10;
const BURST_PAUSE: chrono::TimeDelta = minutes(2);
/// What had ended this long before the first cause or incident began is no part of it.
const LEAD: chrono::TimeDelta = minutes(20);

/// A fault is often recorded a little after the first that it hurts.
const NOTICED_LATE: chrono::TimeDelta = minutes(1);

fn span(lane: Lane, label: String, start: Time, end: Option<Time>) -> Span {
    Span { lane, label, start, end, is_open: end.is_none(), is_start_unknown: false }
}

fn lasted(lane: Lane, label: String, start: Time, end: Time) -> Span {
    span(lane, label, start, Some(end))
}

fn with_siblings(subject: &Subject, count: usize) -> String {
    if count == 0 { subject.to_string() } else { format!("{subject} and {count} more") }
}

pub fn timeline(cluster: &Cluster, diagnosis: &Diagnosis, analysis: &Analysis) -> Vec<Span> {
    let tests = cluster.job().into_iter().flat_map(|job| &job.failed_tests).filter_map(|test| {
        let (start, end) = past::times_of_test(cluster, test)?;
        Some(lasted(Lane::Test, short_name(&test.name), start, end))
    });
    let mut trouble = Vec::new();
    // A job's own steps and tests are causes without a time.
    for cause in analysis.with_role(Role::Cause).filter(|cause| !cause.subject.is_of_job()).take(PER_LANE) {
        trouble.extend(of_cause(cluster, analysis, cause, &diagnosis.conclusions[cause.id]));
    }
    let has_cause = !trouble.is_empty();
    trouble.extend(tests.sorted_by_key(|test| test.start).take(PER_LANE));
    let is_drawn = |one: &&Incident| {
        analysis.with_role(Role::Cause).any(|cause| cause.until.is_some() && cause.subject == one.subject)
    };
    let incidents = analysis.incidents().iter().filter(|one| !is_drawn(one));
    let largest = incidents.k_largest_by_key(PER_LANE, |one| (one.is_notable(), one.weight()));
    trouble.extend(largest.sorted_by_key(|one| one.from).flat_map(of_incident));

    let onset = trouble.iter().map(|span| span.start).min();
    let is_of_it = |span: &Span| onset.zip(span.end).is_none_or(|(onset, end)| onset - end <= LEAD);
    let mut spans = releases(cluster, analysis);
    spans.retain(is_of_it);
    spans.append(&mut trouble);
    if has_cause {
        spans.extend(bursts(cluster).into_iter().filter(is_of_it).tail(2));
    }
    spans.retain(|span| span.start.is_dated());
    spans
}

fn releases(cluster: &Cluster, analysis: &Analysis) -> Vec<Span> {
    let mut spans = Vec::new();
    for entry in cluster.history().iter().take(3).rev() {
        let label = format!("{} ({})", entry.text("version"), entry.text("state"));
        spans.extend(
            entry.time("startedTime").map(|start| span(Lane::Release, label, start, entry.time("completionTime"))),
        );
    }
    let steps = analysis.progress.iter().flat_map(|progress| &progress.steps);
    for phase in steps.filter(|step| step.subject.kind == "Phase") {
        spans.push(span(Lane::Phase, phase.subject.name.to_string(), phase.from, phase.to));
    }
    spans
}

/// The change, the cause, what has not happened since, and the victims.
fn of_cause(cluster: &Cluster, analysis: &Analysis, cause: &Finding, conclusion: &Conclusion) -> Vec<Span> {
    let victims = analysis.victims_of(cause).into_iter().filter_map(|victim| {
        let label = with_siblings(&victim.subject, victim.sibling_count);
        Some(span(Lane::Condition, label, victim.since?, victim.until))
    });
    let victims = victims.sorted_by_key(|victim| victim.start).take(VICTIMS).collect_vec();
    let mut spans = Vec::new();
    if let Some((at, edit)) = cause.edit.as_ref().and_then(|edit| Some((edit.at?, edit))) {
        let tool = edit.by.as_ref().map_or(String::new(), |by| format!(" with {by}"));
        spans.push(lasted(Lane::Cause, format!("{} changed{tool}", cause.subject), at, at));
    }
    // What explains a victim was there by the time that the victim fell.
    let first_victim = victims.first().map(|victim| victim.start);
    let Some(start) = cause.since.into_iter().chain(first_victim).min().or(cluster.now) else { return Vec::new() };
    let own = span(Lane::Cause, with_siblings(&cause.subject, cause.sibling_count), start, cause.until);
    spans.push(Span { is_start_unknown: cause.since.is_none_or(|since| since - start > NOTICED_LATE), ..own });
    for evidence in conclusion.observation.evidence() {
        if let Evidence::Absence { text, since: Some(since) } = evidence {
            let what = text.split([':', ';', ',']).next().and_then(|start| start.split(" in the ").next());
            spans.push(span(Lane::Absence, what.unwrap_or(text).to_owned(), *since, None));
        }
    }
    spans.extend(victims);
    spans
}

fn of_incident(incident: &Incident) -> Vec<Span> {
    let lane = if incident.planned { Lane::Planned } else { Lane::Incident };
    let mut spans = vec![lasted(lane, incident.summary.clone(), incident.from, incident.to)];
    let shown = incident.victims.iter().take(if incident.is_notable() { VICTIMS_OF_INCIDENT } else { 0 });
    for victim in shown.sorted_by_key(|victim| (victim.from, Reverse(victim.to))) {
        let label = with_siblings(&victim.subject, victim.sibling_count);
        spans.push(lasted(Lane::Condition, label, victim.from, victim.to));
    }
    spans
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
        Some(lasted(Lane::Warnings, label, run.first()?.first, run.last()?.first))
    });
    spans.collect()
}
