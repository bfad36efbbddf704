//! Pods that have a node, and are not ready.

use super::clues::{fields, logs_with_lines, observation_from, warnings};
use super::state::{State, containers, each, is_asked_about, unready_since};
use crate::cluster::{Cluster, Event, minutes};
use crate::detect::absence::Expected;
use crate::detect::{Observation, Standing, last_words};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// Warnings that repeat this often are more than a slow start.
const REPEATED_REFUSALS: i64 = 3;
const REPEATED_PROBES: i64 = 6;

pub fn not_ready<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    each(cluster, |pod, state| {
        let State::NotReady = state else { return None };
        let stuck = containers(pod)
            .find(|container| !container.is_true("ready") && container.number("state.terminated.exitCode") != Some(0));
        let is_waiting =
            stuck.map_or(pod.text("status.phase") == "Pending", |container| container.at("state.waiting").is_set());
        let mut clues = match stuck.map_or("", |container| container.text("state.waiting.reason")) {
            _ if !is_waiting => {
                warnings(cluster, pod, |reason| matches!(reason, "Unhealthy" | "ProbeError" | "NodeNotReady"))
            }
            "" | "ContainerCreating" | "PodInitializing" => {
                warnings(cluster, pod, |reason| reason != "FailedScheduling")
            }
            _ => warnings(cluster, pod, |reason| matches!(reason, "Failed" | "InspectFailed" | "ErrImageNeverPull")),
        };
        let repeats = if is_waiting { REPEATED_REFUSALS } else { REPEATED_PROBES };
        let is_repeating = cluster.warnings_about(&pod.subject, unready_since(pod)).any(|event| {
            event.count >= repeats && event.reason != "FailedScheduling" && !Phrase::StartupProbe.is_in(&event.message)
        });
        if let Some(container) = stuck {
            // Once the events that said why have expired, the kubelet's back-off still names the image.
            let back_off =
                cluster.events_about(&pod.subject).iter().rfind(|event| Phrase::ImagePull.is_in(&event.message));
            let is_pulling = Phrase::ImagePull.is_in(container.text("state.waiting.reason")) && !pod.is_whole();
            clues.extend(back_off.filter(|_| is_pulling).map(Event::quote));
            clues.extend(fields(pod, container, &["state.waiting.message", "state.waiting.reason"]));
            if !is_waiting {
                clues.extend(last_words::of_running(cluster, &pod.subject, Some(container.text("name"))));
            }
            // An init container that does not end says what it waits for, and seldom as an error.
            // So does a log that someone pasted.
            if (pod.text("status.phase") == "Pending" || is_asked_about(cluster, pod))
                && container.at("state.running").exists()
            {
                let logs = logs_with_lines(cluster, pod, container.text("name")).filter(|log| !log.origin.is_previous);
                clues.extend(logs.flat_map(|log| log.last_quotes(|_| true).take(2)));
            }
        }
        let is_creating = stuck.is_none_or(|container| {
            matches!(container.text("state.waiting.reason"), "ContainerCreating" | "PodInitializing")
        });
        let is_unexplained = is_waiting
            && is_creating
            && cluster.warnings_about(&pod.subject, unready_since(pod)).all(|event| event.reason == "FailedScheduling");
        if is_unexplained && !cluster.is_within(unready_since(pod), rule.grace()) {
            clues.splice(0..0, last_words::in_journals(cluster, pod.text("metadata.uid")));
        }
        clues.extend(pod.condition("Ready").map(|ready| ready.quote()));
        let mut observation = observation_from(rule, pod, unready_since(pod), clues)
            .value("container", stuck.map_or("", |container| container.text("name")));
        if is_unexplained {
            let trigger = pod.condition_is("PodScheduled", "True").and_then(|scheduled| scheduled.since());
            let reasons = &["Pulling", "Pulled", "Started"];
            observation = Expected {
                about: &pod.subject,
                reasons,
                trigger,
                trigger_words: "it was scheduled",
                emitted_from: None,
            }
            .check(cluster, observation);
        }
        // Slow starts are routine; the same refusal over and over is not.
        let is_young = cluster.is_within(observation.during.since, rule.grace() / 2)
            && (!is_repeating || cluster.is_within(observation.during.since, minutes(1)));
        Some(if is_young { observation.at_most(Standing::Young) } else { observation })
    })
}
