//! The times at which an operator was unavailable or degraded, or the CVO could not apply an object.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::runs::ended;
use crate::cluster::{Cluster, Event, Quote, Subject, Time};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::{Rule, ids};

/// Operators blink while their pods are replaced.
const BLINK: chrono::TimeDelta = chrono::TimeDelta::seconds(45);

struct Change<'a> {
    at: Time,
    is_bad: bool,
    event: &'a Event,
}

/// By operator and condition, from the events that operators write of their own status.
fn changes(cluster: &Cluster) -> BTreeMap<(String, String), Vec<Change<'_>>> {
    let mut all: BTreeMap<_, Vec<Change>> = BTreeMap::new();
    for event in cluster.events().iter().filter(|event| event.reason == "OperatorStatusChanged") {
        let Some(operator) = event.changed_operator() else { continue };
        for found in Phrase::ConditionChanged.captures(&event.message) {
            let is_bad = found["to"] == if found["condition"] == "Available" { "False" } else { "True" };
            let times = [event.first, event.last].into_iter().dedup();
            let own = all.entry((operator.to_owned(), found["condition"].clone())).or_default();
            own.extend(times.map(|at| Change { at, is_bad, event }));
        }
    }
    all
}

fn observation<'r>(
    rule: &'r Rule,
    operator: &str,
    condition: &str,
    times: (Time, Time),
    quote: Quote,
) -> Observation<'r> {
    let subject = Subject::cluster_scoped("ClusterOperator", operator);
    let state = if condition.starts_with("Available") { "unavailable" } else { "degraded" };
    let observation = ended(rule, &subject, times, Evidence::Clue(quote)).value("state", state);
    if times.1 - times.0 < BLINK { observation.at_most(Standing::Latent) } else { observation }
}

pub fn outages<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for ((operator, condition), mut changes) in changes(cluster) {
        changes.sort_by_key(|change| (change.at, !change.is_bad));
        changes.dedup_by_key(|change| change.is_bad);
        // Events are throttled, so only the condition itself may say when it ended.
        let now = cluster.get(&Subject::cluster_scoped("ClusterOperator", &operator));
        let well =
            now.and_then(|now| now.condition_is(&condition, if condition == "Available" { "True" } else { "False" }));
        for (place, change) in changes.iter().enumerate().filter(|(_, change)| change.is_bad) {
            let end = changes.get(place + 1).map(|next| next.at).or(well.and_then(|well| well.since()));
            if let Some(end) = end.filter(|end| *end >= change.at) {
                observations.push(observation(rule, &operator, &condition, (change.at, end), change.event.quote()));
            }
        }
    }
    for span in cluster.intervals().events.iter().filter(|span| span.about.kind == "ClusterOperator") {
        if matches!(&*span.reason, "Available=False" | "Degraded=True") && span.last > span.first {
            observations.push(observation(rule, &span.about.name, &span.reason, (span.first, span.last), span.quote()));
        }
    }
    // The CVO's log reaches further back than events, and knows of the operators that write none.
    for (id, condition) in [(ids::OPERATOR_UNAVAILABLE, "Available"), (ids::OPERATOR_DEGRADED, "Degraded")] {
        for episode in cluster.episodes(id).iter().filter(|episode| episode.is_closed) {
            let Some(times) = episode.first.zip(episode.last) else { continue };
            let is_known = |one: &Observation| {
                one.subject == episode.subject && one.during.since <= episode.last && episode.first <= one.during.until
            };
            if !observations.iter().any(is_known) {
                observations.push(observation(
                    rule,
                    &episode.subject.name,
                    condition,
                    times,
                    episode.first_line.clone(),
                ));
            }
        }
    }
    observations
}

/// The objects that the CVO kept failing to apply.
pub fn failed_applies<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for episode in
        cluster.episodes(ids::APPLY_FAILED).iter().filter(|one| one.is_closed && one.subject.kind != "ClusterOperator")
    {
        let mut observation = Observation::of_episode(rule, episode);
        observation.during.until = episode.last;
        let only_waits = observation.says(Phrase::ApplyWaits) && !observation.says(Phrase::Webhook);
        if let Some(length) = observation.during.length() {
            observations.push(if only_waits || length < BLINK {
                observation.at_most(Standing::Latent)
            } else {
                observation
            });
        }
    }
    observations
}
