//! Containers that exited, and have run since.

use chrono::TimeDelta;

use super::runs::{ended, runs};
use crate::cluster::{Cluster, Event, Field, Object, Time, minutes};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// The kubelet's longest back-off, and a little.
const BETWEEN_CRASHES: TimeDelta = minutes(6);
/// Fewer exits are what any container may have.
const CRASH_LOOP: i64 = 2;

fn is_back_off(event: &Event) -> bool {
    event.reason == "BackOff" && !Phrase::ImagePull.is_in(&event.message)
}

/// The last exit of a container, with the loop that it ended.
fn last_exit<'r>(cluster: &Cluster, rule: &'r Rule, pod: &Object, container: &Field) -> Option<Observation<'r>> {
    let (end, name) = (container.at("lastState.terminated"), container.text("name"));
    let (exited, restarted) = (end.time("finishedAt")?, container.time("state.running.startedAt")?);
    let events = cluster.events_about(&pod.subject);
    let back_offs = runs(events.iter().filter(|event| is_back_off(event)), BETWEEN_CRASHES);
    let crash_loop = back_offs.iter().find(|run| run.since <= restarted && exited - run.until <= BETWEEN_CRASHES);
    let since = crash_loop.map_or(exited, |run| run.since.min(exited));

    let was_killed = end.text("reason") == "OOMKilled";
    let mut evidence = Vec::from_iter(pod.quote_field(end.at("reason")).filter(|_| was_killed).map(Evidence::Clue));
    let is_kill =
        |event: &&Event| Phrase::KilledByProbe.is_in(&event.message) && (event.last - exited).abs() <= minutes(2);
    let kill = events.iter().find(is_kill);
    if kill.is_some() {
        let probes =
            events.iter().filter(|event| event.reason == "Unhealthy" && !Phrase::ReadinessProbe.is_in(&event.message));
        evidence.extend(probes.take(1).chain(kill).map(|event| Evidence::Clue(event.quote())));
    }
    let mut logs = cluster.logs_of(&pod.subject).iter().filter(|log| log.origin.is_previous && log.origin.is_of(name));
    if let Some(log) =
        logs.find(|log| !was_killed && log.ends.is_none_or(|ends| (ends - exited).abs() <= BETWEEN_CRASHES))
    {
        evidence.extend(log.last_quotes(|line| Phrase::LeaseLost.is_in(line)).take(1).map(Evidence::Clue));
        evidence.extend(last_words::of_crash(log));
    }
    evidence.extend(pod.quote_field(end.at("message")).filter(|_| evidence.is_empty()).map(Evidence::Clue));
    evidence.extend(crash_loop.map(|run| Evidence::Fact(run.events[0].quote())));
    let facts = [end.at("exitCode"), end.at("finishedAt"), container.at("restartCount")];
    evidence.extend(facts.into_iter().filter_map(|field| pod.quote_field(field)).map(Evidence::Fact));

    let mut observation =
        ended(rule, &pod.subject, (since, restarted.min(exited + BETWEEN_CRASHES)), evidence.first()?.clone());
    observation.add(evidence);
    let has_looped = crash_loop.is_some() && container.number("restartCount") >= Some(CRASH_LOOP);
    let standing = if was_killed || has_looped || kill.is_some() { Standing::Active } else { Standing::Latent };
    Some(observation.value("container", name).value("on_node", pod.node_name()).at_most(standing))
}

/// Of pods that are gone, or that a job's monitor watched.
fn from_events<'r>(rule: &'r Rule, events: &[&Event], known: &[(Time, Time)]) -> Vec<Observation<'r>> {
    let is_exit = |event: &Event| event.reason == "ContainerExit" || Phrase::KilledByProbe.is_in(&event.message);
    let mut observations = Vec::new();
    for mut run in runs(events.iter().copied().filter(|event| is_exit(event) || is_back_off(event)), BETWEEN_CRASHES) {
        if known
            .iter()
            .any(|(since, until)| run.since <= *until + BETWEEN_CRASHES && *since <= run.until + BETWEEN_CRASHES)
        {
            continue;
        }
        run.events.sort_by_key(|event| {
            (!Phrase::OutOfResources.is_in(&event.message), !is_exit(event), std::cmp::Reverse(event.message.len()))
        });
        // It was of no use from when its probes began to fail.
        let probes = runs(events.iter().copied().filter(|event| event.reason == "Unhealthy"), minutes(1));
        let failing = probes.iter().find(|probes| probes.since < run.since && run.since - probes.until <= minutes(1));
        run.since = failing.map_or(run.since, |probes| probes.since);
        let observation = run.observation(rule, &events[0].about);
        let is_grave = run.count > CRASH_LOOP || failing.is_some() || observation.says(Phrase::OutOfResources);
        observations.push(if is_grave { observation } else { observation.at_most(Standing::Latent) });
    }
    observations
}

pub fn restarts<'r>(cluster: &Cluster, rule: &'r Rule, by_object: &[Vec<&Event>]) -> Vec<Observation<'r>> {
    use rayon::prelude::*;
    let containers =
        cluster.all("Pod").flat_map(|pod| pod.list("status.containerStatuses").iter().map(move |one| (pod, one)));
    let restarted: Vec<_> = containers.filter(|(_, one)| one.number("restartCount") > Some(0)).collect();
    let mut observations: Vec<_> =
        restarted.par_iter().filter_map(|(pod, one)| last_exit(cluster, rule, pod, one)).collect();
    let mut more = Vec::new();
    for events in by_object.iter().filter(|events| events[0].about.kind == "Pod") {
        let own = &observations[observations.partition_point(|one| one.subject < events[0].about)..];
        let known: Vec<_> =
            own.iter().take_while(|one| one.subject == events[0].about).filter_map(|one| one.during.ends()).collect();
        more.extend(from_events(rule, events, &known));
    }
    observations.append(&mut more);
    observations
}
