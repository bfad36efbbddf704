//! Runs the rules that match events, intervals or log lines which have ended.

use chrono::TimeDelta;
use itertools::Itertools;

use crate::cluster::{Cluster, Event, Object, Subject, Time, is_host_of};
use crate::detect::{Evidence, Observation, Standing, matcher};
use crate::knowledge::Phrase;
use crate::rules::{EndedMatcher, Rule};

const EVENTS_QUOTED: usize = 3;

/// Events about one object, with no long pause between them.
pub struct Run<'a> {
    pub events: Vec<&'a Event>,
    pub since: Time,
    pub until: Time,
    pub count: i64,
}

/// When an event was seen, and how often. One that was repeated seldom tells only of its two ends.
fn sightings(event: &Event, gap: TimeDelta) -> Vec<(Time, Time, i64)> {
    let pauses = i32::try_from(event.count - 1).unwrap_or(i32::MAX);
    if pauses > 0 && (event.last - event.first) / pauses > gap {
        return vec![(event.first, event.first, 1), (event.last, event.last, 1)];
    }
    vec![(event.first, event.last, event.count.max(1))]
}

pub fn runs<'a>(events: impl Iterator<Item = &'a Event>, gap: TimeDelta) -> Vec<Run<'a>> {
    let seen = events.flat_map(|event| sightings(event, gap).into_iter().map(move |times| (times, event)));
    let mut runs: Vec<Run> = Vec::new();
    for ((since, until, count), event) in seen.sorted_by_key(|(times, _)| *times) {
        match runs.last_mut().filter(|run| since - run.until <= gap) {
            Some(run) => {
                run.events.push(event);
                (run.until, run.count) = (run.until.max(until), run.count.saturating_add(count));
            }
            None => runs.push(Run { events: vec![event], since, until, count }),
        }
    }
    runs
}

/// An observation of something that lasted from `since` until `until`.
pub fn ended<'r>(
    rule: &'r Rule,
    subject: &Subject,
    (since, until): (Time, Time),
    evidence: Evidence,
) -> Observation<'r> {
    let mut observation = Observation::new(rule, subject, Some(since), evidence);
    observation.during.until = Some(until.max(since));
    observation
}

impl Run<'_> {
    pub fn observation<'r>(&self, rule: &'r Rule, subject: &Subject) -> Observation<'r> {
        // `Error: ErrImagePull` only follows the event that says why.
        let telling = self
            .events
            .iter()
            .sorted_by_key(|event| (event.reason == "PodWasPending", Phrase::Retry.is_in(&event.message)));
        let quotes =
            telling.unique_by(|event| &event.message).take(EVENTS_QUOTED).map(|event| event.quote()).collect_vec();
        let mut observation =
            ended(rule, subject, (self.since, self.until), Evidence::Clue(quotes[0].clone())).clues(quotes);
        if let Some(event) = self.events.iter().find(|event| !event.node.is_empty() && subject.kind == "Pod") {
            observation = observation.value("on_node", &event.node);
        }
        observation.value("count", self.count)
    }
}

fn graded<'r>(observation: Observation<'r>, matcher: &EndedMatcher, count: i64) -> Observation<'r> {
    let is_brief = count < matcher.min_count || observation.during.length() < Some(matcher.lasts());
    match () {
        _ if matcher.planned => observation.at_most(Standing::Routine),
        _ if is_brief => observation.at_most(Standing::Latent),
        _ => observation,
    }
}

/// A ReplicaSet only speaks for its Deployment.
fn subject_of(cluster: &Cluster, about: &Subject) -> Subject {
    let owner = cluster.get(about).and_then(|set| set.owners().next());
    match about.name.rsplit_once('-').filter(|_| about.kind == "ReplicaSet") {
        Some((deployment, _)) => owner.unwrap_or(Subject::new("Deployment", &about.namespace, deployment)),
        None => about.clone(),
    }
}

fn of_events<'r>(cluster: &Cluster, rule: &'r Rule, matcher: &EndedMatcher, events: &[&Event]) -> Vec<Observation<'r>> {
    let opens = |event: &&Event| {
        matcher.event.as_ref().is_none_or(|reason| reason.is_match(&event.reason))
            && matcher.message.as_ref().is_none_or(|message| message.is_match(&event.message))
    };
    let mut observations = Vec::new();
    for mut run in runs(events.iter().copied().filter(opens), matcher.gap()) {
        if let Some(reason) = &matcher.until {
            let closing = events
                .iter()
                .filter(|event| reason.is_match(&event.reason))
                .flat_map(|event| [event.first, event.last]);
            // The event that ends it is often lost, but a condition keeps the time of its last change.
            let conditions = cluster.get(&events[0].about).map_or(&[][..], |object| object.list("status.conditions"));
            let changes = conditions.iter().filter_map(|condition| condition.time("lastTransitionTime"));
            match closing.filter(|at| *at >= run.until).min().or_else(|| changes.filter(|at| *at > run.until).min()) {
                Some(at) => run.until = at,
                // It may still be so.
                None if run.until == run.since && cluster.intervals().events.is_empty() => continue,
                None => {}
            }
        }
        let mut observation = run.observation(rule, &subject_of(cluster, &events[0].about));
        for found in matcher.message.iter().flat_map(|message| message.find_all(&run.events[0].message).take(1)) {
            observation.values.extend(found.captures);
        }
        observations.push(graded(observation, matcher, run.count));
    }
    observations
}

/// `by_object` has all the events and intervals of each object.
pub fn matching<'r>(
    cluster: &Cluster,
    rule: &'r Rule,
    matcher: &EndedMatcher,
    by_object: &[Vec<&Event>],
) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for events in by_object.iter().filter(|_| matcher.event.is_some() || matcher.message.is_some()) {
        if matcher.kinds.is_empty() || matcher.kinds.iter().any(|kind| *kind == events[0].about.kind) {
            observations.extend(of_events(cluster, rule, matcher, events));
        }
    }
    for episode in cluster.episodes(&rule.id) {
        let is_over = cluster.now.is_some_and(|now| episode.is_closed || episode.last < Some(now + -matcher.gap()));
        let count = i64::try_from(episode.count).unwrap_or(i64::MAX);
        if is_over && episode.first.is_some() && count * 10 >= matcher.min_count {
            let mut observation = matcher::with_captures(rule, episode);
            observation.during.until = episode.last;
            // A node's daemon speaks for its node.
            let node = cluster.get(&episode.subject).and_then(|pod| cluster.node_of(pod));
            if let Some(node) = node.filter(|_| matcher.kinds == ["Node"]) {
                observation.subject = node.0.subject.clone();
            }
            let is_host = |node: &&Object| is_host_of(&episode.subject.name, node.name());
            if let Some(node) = cluster.all("Node").filter(|_| episode.subject.kind == "Node").find(is_host) {
                observation.subject = node.subject.clone();
            }
            observations.push(graded(observation, matcher, count));
        }
    }
    observations
}
