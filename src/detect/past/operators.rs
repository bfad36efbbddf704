//! The times at which an operator was unavailable or degraded, or the CVO could not apply an object.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::runs::ended;
use crate::cluster::{Cluster, Complaint, Episode, Event, Object, Quote, Subject, Time, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::{Rule, ids};

/// Operators blink while their pods are replaced.
const BLINK: chrono::TimeDelta = chrono::TimeDelta::seconds(45);

/// How long the CVO and an operator's other loops take to see that it is well.
const LAG: chrono::TimeDelta = minutes(1);
/// The last failed try may lie this far before the one that succeeds.
const RETRY: chrono::TimeDelta = minutes(5);
const MIN_LINES: u64 = 3;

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
        let well = well_since(cluster, &Subject::cluster_scoped("ClusterOperator", &operator), &condition);
        for (place, change) in changes.iter().enumerate().filter(|(_, change)| change.is_bad) {
            let end = changes.get(place + 1).map(|next| next.at).or(well);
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
        let has_recovered = |episode: &Episode| {
            well_since(cluster, &episode.subject, condition).is_some_and(|at| Some(at + LAG) >= episode.last)
        };
        for episode in cluster.episodes(id).iter().filter(|episode| episode.is_closed || has_recovered(episode)) {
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
    for operator in cluster.all("ClusterOperator") {
        add_recovery(cluster, rule, operator, &mut observations);
    }
    observations
}

fn well_since(cluster: &Cluster, operator: &Subject, condition: &str) -> Option<Time> {
    cluster.get(operator)?.condition_is(condition, if condition == "Available" { "True" } else { "False" })?.since()
}

/// A condition that turned well after the install tells of an outage that events may no longer show. The
/// operator's own log says since when and why: it is the complaint that stopped then.
fn add_recovery<'r>(cluster: &Cluster, rule: &'r Rule, operator: &Object, known: &mut Vec<Observation<'r>>) {
    for condition in ["Available", "Degraded"] {
        let recovered = well_since(cluster, &operator.subject, condition);
        let Some(end) = recovered.filter(|at| cluster.installed().is_some_and(|installed| *at > installed + LAG))
        else {
            continue;
        };
        let is_it = |one: &Observation| {
            one.subject == operator.subject && one.during.until.is_some_and(|at| (at - end).abs() <= RETRY)
        };
        let told = known.iter().position(is_it);
        // An event quotes the whole condition. The CVO's log may only name it.
        if told.is_some_and(|place| known[place].clue_quotes().any(|quote| !quote.key.is_empty())) {
            continue;
        }
        let logs = cluster.operator_pods(operator.name()).flat_map(|pod| cluster.logs_of(&pod.subject));
        let stopped_then = |one: &&Complaint| {
            let lasted = one.since.zip(one.last).filter(|(since, last)| *last - *since >= BLINK);
            one.count >= MIN_LINES && lasted.is_some_and(|(_, last)| (end + -RETRY..=end + LAG).contains(&last))
        };
        let complaints = logs.flat_map(|log| &log.digest.complaints).filter(stopped_then);
        let Some((since, said)) = complaints
            .filter_map(|one| Some((one.since?, one)))
            .max_by_key(|(_, one)| (one.count, one.quote.text.len()))
        else {
            continue;
        };
        match told {
            Some(place) => known[place].add([Evidence::Clue(said.quote.clone())]),
            None => known.push(observation(rule, operator.name(), condition, (since, end), said.quote.clone())),
        }
    }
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
