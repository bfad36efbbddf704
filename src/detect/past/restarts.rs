//! Containers that exited, and have run since.

use super::exits::{BETWEEN_CRASHES, KILLED_BY_PROBE, LastExit, OUT_OF_MEMORY};

use super::runs::{ended, runs};
use crate::cluster::{Cluster, Event, Field, Object, Time, minutes};
use crate::detect::{Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// Fewer exits are what any container may have.
const CRASH_LOOP: i64 = 2;

fn is_back_off(event: &Event) -> bool {
    event.reason == "BackOff" && !Phrase::ImagePull.is_in(&event.message)
}

/// The last exit of a container, with the loop that it ended.
fn last_exit<'r>(cluster: &Cluster, rule: &'r Rule, pod: &Object, container: &Field) -> Option<Observation<'r>> {
    let restarted = container.time("state.running.startedAt")?;
    let exit = LastExit::of(cluster, pod, container)?;
    let back_offs = runs(cluster.events_about(&pod.subject).iter().filter(|event| is_back_off(event)), BETWEEN_CRASHES);
    let crash_loop = back_offs.iter().find(|run| run.since <= restarted && exit.at - run.until <= BETWEEN_CRASHES);
    let has_looped = crash_loop.is_some() && container.number("restartCount") >= Some(CRASH_LOOP);
    let standing = if exit.was_killed() || has_looped { Standing::Active } else { Standing::Latent };

    let since = crash_loop.map_or(exit.at, |run| run.since.min(exit.at));
    let times = (since, restarted.min(exit.at + BETWEEN_CRASHES));
    let mut observation = ended(rule, &pod.subject, times, exit.evidence[0].clone());
    observation.add(exit.evidence);
    let observation = observation.facts(crash_loop.map(|run| run.events[0].quote())).value("why", exit.why);
    Some(observation.value("container", container.text("name")).value("on_node", pod.node_name()).at_most(standing))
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
        let why = match () {
            _ if observation.says(Phrase::OutOfResources) => OUT_OF_MEMORY,
            _ if run.events.iter().any(|event| Phrase::KilledByProbe.is_in(&event.message)) => KILLED_BY_PROBE,
            _ if run.count > CRASH_LOOP => "kept exiting",
            _ => "exited",
        };
        let is_grave = run.count > CRASH_LOOP || failing.is_some() || why == OUT_OF_MEMORY || why == KILLED_BY_PROBE;
        let observation = observation.value("why", why);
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
