//! The one bad state, if any, that a pod is in.

use chrono::TimeDelta;
use rayon::prelude::*;

use crate::cluster::{Cluster, Event, Field, Object, PodView, Time, minutes};
use crate::detect::{Observation, Standing};
use crate::knowledge::Phrase;

/// The kubelet's longest back-off, and a little: a container that has run longer has recovered.
pub const BETWEEN_CRASHES: TimeDelta = minutes(6);
/// With back-off, this many restarts take at least five minutes.
pub const MANY_RESTARTS: i64 = 5;
/// Fewer are what an application does while its database starts.
pub const FEW_RESTARTS: i64 = 3;
/// An older failed pod is a leftover.
pub const LEFTOVER: TimeDelta = minutes(180);

pub enum State<'a> {
    Failed,
    Terminating,
    Unschedulable,
    NeverScheduled,
    Crashing(&'a Field),
    NotReady,
}

pub fn containers(pod: &Object) -> impl Iterator<Item = &Field> {
    pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"))
}

pub fn state<'a>(cluster: &Cluster, pod: &'a Object) -> Option<State<'a>> {
    Some(match pod.text("status.phase") {
        "" | "Succeeded" => return None,
        "Failed" => State::Failed,
        _ if pod.is_being_deleted() => State::Terminating,
        _ if pod.condition_is("PodScheduled", "False").is_some() => State::Unschedulable,
        _ if PodView(pod).is_never_scheduled() => State::NeverScheduled,
        phase => match containers(pod).find(|container| is_crashing(cluster, pod, container)) {
            Some(container) => State::Crashing(container),
            None if phase == "Pending" || pod.condition("Ready").is_some_and(|ready| !ready.is("True")) => {
                State::NotReady
            }
            None => return None,
        },
    })
}

pub fn is_crashing(cluster: &Cluster, pod: &Object, container: &Field) -> bool {
    let restarts = container.number("restartCount").unwrap_or(0);
    let last = container.at("lastState.terminated");
    let was_brief = last
        .time("startedAt")
        .zip(last.time("finishedAt"))
        .is_some_and(|(start, end)| end - start < BETWEEN_CRASHES * 2);
    let is_between_crashes = container.at("state.running").exists()
        && cluster.is_within(last.time("finishedAt"), BETWEEN_CRASHES)
        && last.number("exitCode") != Some(0)
        && if container.is_true("ready") { was_brief && restarts >= MANY_RESTARTS } else { restarts >= 2 };
    // An application's owner wants to know of the first restarts, too.
    let is_restarting = || {
        let is_probe = |event: &Event| event.reason == "Unhealthy" && !Phrase::ReadinessProbe.is_in(&event.message);
        let was_killed = last.text("reason") == "OOMKilled" || cluster.warnings_about(&pod.subject, None).any(is_probe);
        let has_recovered = container.is_true("ready") && !cluster.is_within(last.time("finishedAt"), BETWEEN_CRASHES);
        // Its node restarted, say.
        let ran_long =
            last.time("startedAt").zip(last.time("finishedAt")).is_some_and(|(start, end)| end - start > LEFTOVER);
        !has_recovered
            && (was_killed || !ran_long)
            && cluster.is_within(last.time("finishedAt"), BETWEEN_CRASHES * 3)
            && restarts >= if was_killed { 1 } else { FEW_RESTARTS }
    };
    container.text("state.waiting.reason") == "CrashLoopBackOff"
        || cluster.is_app_without_platform(&pod.subject) && is_restarting()
        || (restarts > 0 && container.number("state.terminated.exitCode").is_some_and(|code| code != 0))
        || is_between_crashes
}

pub fn each<'r>(
    cluster: &Cluster,
    observation_of: impl Fn(&Object, State) -> Option<Observation<'r>> + Sync,
) -> Vec<Observation<'r>> {
    let pods: Vec<&Object> = cluster.all("Pod").collect();
    let observations = pods.into_par_iter().filter_map(|pod| {
        let mut observation = observation_of(pod, state(cluster, pod)?)?;
        if observation.during.since.zip(pod.created()).is_some_and(|(since, created)| since - created < BETWEEN_CRASHES)
        {
            // It never worked, and may only have replaced a pod that failed before it.
            observation.during.allow_from(pod.owners().next().and_then(|owner| cluster.get(&owner)?.created()));
        }
        // A job's pod may fail and be retried.
        let is_job = cluster.workload_of(pod).is_some_and(|workload| workload.kind == "Job");
        Some(if is_job && !is_asked_about(cluster, pod) || cluster.is_guard(pod) {
            observation.at_most(Standing::Latent)
        } else {
            observation
        })
    });
    observations.collect()
}

/// Whether someone pasted the log of this pod.
pub fn is_asked_about(cluster: &Cluster, pod: &Object) -> bool {
    cluster.logs_of(&pod.subject).iter().any(|log| log.origin.is_pasted)
}

pub fn unready_since(pod: &Object) -> Option<Time> {
    pod.condition("Ready").filter(|ready| !ready.is("True")).and_then(|ready| ready.since()).or(pod.created())
}
