//! What happened when: releases, causes, conditions, "not ready" episodes and bursts of warnings.

use std::cmp::Reverse;

use itertools::Itertools;

use super::format::{Lane, Span};
use crate::cluster::{Cluster, Time, minutes};
use crate::correlate::{Conclusion, Role};
use crate::detect::Evidence;

/// Spans in each lane. The latest or longest are kept.
const PER_LANE: usize = 8;
/// A burst is at least this many warnings, with no long pause between them.
const BURST: usize = 10;
const BURST_PAUSE: chrono::TimeDelta = minutes(2);

pub fn timeline(cluster: &Cluster, conclusions: &[Conclusion]) -> Vec<Span> {
    let open = |lane, label, start: Option<Time>| Some(Span { lane, label, start: start?, end: None, is_open: true });
    let releases = cluster.history().iter().take(3).filter_map(|entry| {
        let (label, end) =
            (format!("{} ({})", entry.text("version"), entry.text("state")), entry.time("completionTime"));
        Some(Span { lane: Lane::Release, label, start: entry.time("startedTime")?, end, is_open: end.is_none() })
    });
    let causes = conclusions.iter().filter(|conclusion| conclusion.role == Role::Cause).take(PER_LANE);
    let causes =
        causes.filter_map(|cause| open(Lane::Cause, cause.observation.subject.to_string(), cause.observation.since));
    let absences =
        conclusions.iter().flat_map(|conclusion| conclusion.observation.evidence()).filter_map(
            |evidence| match evidence {
                Evidence::Absence { text, since } => open(
                    Lane::Absence,
                    text.split([':', ';', ',']).next()?.split(" in the ").next()?.to_owned(),
                    *since,
                ),
                _ => None,
            },
        );
    let bad = [
        ("Failing", "True"),
        ("ReleaseAccepted", "False"),
        ("Available", "False"),
        ("Degraded", "True"),
        ("Ready", "False"),
        ("Ready", "Unknown"),
    ];
    let objects = ["ClusterVersion", "Node", "MachineConfigPool", "ClusterOperator"]
        .into_iter()
        .flat_map(|kind| cluster.all(kind));
    let conditions = objects.filter_map(|object| {
        let condition = bad.iter().find_map(|(kind, status)| object.condition_is(kind, status))?;
        let name = match object.subject.kind.as_str() {
            "ClusterVersion" => "ClusterVersion".to_owned(),
            "MachineConfigPool" => format!("pool {}", object.name()),
            _ => object.name().to_owned(),
        };
        open(Lane::Condition, format!("{name} {}={}", condition.kind(), condition.status()), condition.since())
    });
    let watched = cluster.all_episodes().iter().filter(|episode| {
        episode.count > 1 && (episode.subject.is_workload() || episode.subject.kind == "ClusterOperator")
    });
    let episodes = watched.filter_map(|episode| {
        let label = format!("{} not ready, {} lines", episode.subject.name, episode.count);
        let is_open = cluster.now.is_some_and(|now| episode.is_live(now));
        Some(Span { lane: Lane::Episode, label, start: episode.first?, end: episode.last, is_open })
    });

    let spans = releases
        .chain(causes)
        .chain(absences.take(PER_LANE))
        .chain(conditions.sorted_by_key(|span| span.start).take(PER_LANE * 2))
        .chain(
            episodes
                .sorted_by_key(|span| (!span.is_open, Reverse(span.end)))
                .unique_by(|span| span.label.split(' ').next().map(str::to_owned))
                .take(PER_LANE / 2),
        )
        .chain(bursts(cluster).into_iter().rev().take(PER_LANE / 2));
    spans.filter(|span| span.start.is_dated()).sorted_by_key(|span| (span.lane, span.start)).collect()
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
