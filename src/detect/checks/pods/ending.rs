//! Pods that have failed, or cannot finish being deleted.

use super::clues::{fields, logs_with_lines, observation_from, quotes, warnings};
use super::state::{LEFTOVER, State, containers, each, is_asked_about, unready_since};
use crate::cluster::{Cluster, Object};
use crate::detect::{Observation, Standing, last_words};
use crate::rules::{Rule, Severity};

pub fn stuck_terminating<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    each(cluster, |pod, state| {
        let State::Terminating = state else { return None };
        let finalizers = pod.list("metadata.finalizers").iter().filter_map(|finalizer| pod.quote_field(finalizer));
        let mut clues = warnings(cluster, pod, |reason| matches!(reason, "FailedKillPod" | "FailedPreStopHook"));
        if !cluster.is_within(pod.time("metadata.deletionTimestamp"), rule.grace()) {
            clues.extend(last_words::in_journals(cluster, pod.text("metadata.uid")));
        }
        clues.extend(finalizers.chain(pod.quote("metadata.deletionTimestamp")));
        let mut observation = observation_from(rule, pod, pod.time("metadata.deletionTimestamp"), clues);
        if observation.during.since.is_none() && observation.clue_quotes().count() == 1 {
            // A row does not say whether it was deleted a second ago.
            observation.max_severity = Severity::Warning;
        }
        Some(observation)
    })
}

pub fn failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    each(cluster, |pod, state| {
        let State::Failed = state else { return None };
        let container = containers(pod)
            .find(|container| container.number("state.terminated.exitCode").is_some_and(|code| code != 0));
        let ended =
            container.and_then(|container| container.time("state.terminated.finishedAt")).or(unready_since(pod));
        if !cluster.is_within(ended, LEFTOVER) && (ended.is_some() && cluster.is_openshift() || pod.is_whole())
            || has_successor(cluster, pod)
        {
            return None;
        }
        let mut clues = Vec::from_iter(pod.quote("status.message"));
        if let Some(container) = container {
            let log = logs_with_lines(cluster, pod, container.text("name")).next();
            clues.extend(quotes(&log.map_or(Vec::new(), last_words::of_crash), true));
            clues.extend(fields(pod, container, &["state.terminated.message", "state.terminated.reason"]));
        }
        // It may be only the latest of many tries.
        let mut observation = observation_from(rule, pod, ended, clues);
        observation.during.leeway = None;
        if is_asked_about(cluster, pod) {
            observation.standing = Standing::Active;
        }
        Some(observation)
    })
}

/// A static pod's failed installer is history once a later one was made for the same node.
fn has_successor(cluster: &Cluster, pod: &Object) -> bool {
    let is_installer = |pod: &Object| pod.name().starts_with("installer-");
    let is_later = |other: &Object| other.node_name() == pod.node_name() && other.created() > pod.created();
    is_installer(pod) && cluster.within("Pod", pod.namespace()).any(|other| is_installer(other) && is_later(other))
}
