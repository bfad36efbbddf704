//! Pods with a container that keeps exiting.

use super::clues::{fields, logs_with_lines, observation_from, quotes, warnings};
use super::state::{State, each, unready_since};
use crate::cluster::{Cluster, Detail, Log, Object, Quote, minutes};
use crate::detect::{Observation, last_words};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// Programs answer the kubelet's signal with any exit code.
fn was_killed_by_probe(cluster: &Cluster, pod: &Object, container: &str) -> bool {
    let mut recent = cluster.events_about(&pod.subject).iter().filter(|event| cluster.is_recent(event.last));
    recent.any(|event| Phrase::KilledByProbe.captures(&event.message).any(|found| found["container"] == container))
}

pub fn crash_loop<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_client = |pod: &Object| {
        pod.at("status.podIP").is_set() && !pod.is_ready() && cluster.is_app_without_platform(&pod.subject)
    };
    let by_address =
        if cluster.all("Pod").any(is_client) { last_words::about_clients(cluster) } else { Default::default() };
    each(cluster, |pod, state| {
        let State::Crashing(container) = state else { return None };
        let name = container.text("name");
        let has_just_ended = container.at("state.terminated").is_set();
        let end = container.at(if has_just_ended { "state.terminated" } else { "lastState.terminated" });
        let mut logs: Vec<_> = logs_with_lines(cluster, pod, name).collect();
        // A pasted log may be of any container and any run.
        let is_telling = |log: &Log| log.origin.is_pasted && last_words::has_died(log);
        logs.sort_by_key(|log| {
            (!is_telling(log), log.origin.is_previous == has_just_ended, std::cmp::Reverse(log.ends))
        });

        let was_killed = end.text("reason") == "OOMKilled";
        let mut clues = fields(pod, end, if was_killed { &["reason"] } else { &[] });
        let last_words = logs.first().map_or(Vec::new(), |log| last_words::of_crash(log));
        // What a container logged before the kubelet killed it is no cause of its death.
        let probes = warnings(cluster, pod, |reason| reason == "Unhealthy")
            .into_iter()
            .filter(|quote| !Phrase::ReadinessProbe.is_in(&quote.text));
        let was_stopped = matches!(end.number("exitCode"), Some(0 | 137 | 143))
            || was_killed_by_probe(cluster, pod, name) && !logs.iter().any(|log| last_words::has_died(log));
        clues.extend(probes.filter(|_| was_stopped));
        clues.extend(quotes(&last_words, true).filter(|_| !was_killed));
        // The message is often the end of the log again, with the lines that it survived.
        let (message, log_again): (Vec<Quote>, Vec<Quote>) = fields(pod, end, &["message"])
            .into_iter()
            .partition(|message| last_words.is_empty() || !message.text.trim().contains('\n'));
        clues.extend(message);
        clues.extend(by_address.get(pod.text("status.podIP")).map(|quote| (*quote).clone()));
        clues.extend(fields(pod, container, &["state.waiting.reason"]));
        if !pod.is_whole() {
            clues.extend(fields(pod, end, &["reason"]));
            clues.extend(
                warnings(cluster, pod, |reason| {
                    reason == "Failed" || reason == "Unhealthy" && pod.detail == Detail::Row
                })
                .into_iter()
                .filter(|quote| !Phrase::ReadinessProbe.is_in(&quote.text)),
            );
        }

        let back_offs =
            cluster.warnings_about(&pod.subject, unready_since(pod)).filter(|event| event.reason == "BackOff");
        let unready = pod.condition_is("Ready", "False").and_then(|ready| ready.since());
        let restarts = container.number("restartCount").unwrap_or(0).clamp(0, 10_000);
        let by_restarts = cluster.now.map(|now| now + minutes(-5 * restarts));
        // A summary does not say since when the pod is not ready.
        let estimate = by_restarts.max(pod.created()).filter(|_| !pod.is_whole());
        let since = back_offs.map(|event| event.first).chain(unready).chain(estimate).min();
        let limits = pod
            .list("spec.initContainers")
            .iter()
            .chain(pod.list("spec.containers"))
            .find(|spec| spec.text("name") == name);
        let limit = limits.filter(|_| was_killed).and_then(|spec| pod.quote_field(spec.at("resources.limits.memory")));
        let mut observation = observation_from(rule, pod, since.or(end.time("finishedAt")), clues)
            .facts(limit.clone())
            .facts(log_again)
            .facts(quotes(&last_words, false))
            .facts(fields(pod, end, &["exitCode"]))
            .facts(fields(pod, container, &["restartCount", "name"]))
            .value("container", name);
        observation.values.extend(limit.iter().map(|limit| ("limit".into(), limit.text.clone())));
        observation.at_issue.extend(limit.map(|limit| limit.text));
        // A container that is ready between its crashes has been crashing for longer than it shows.
        observation.during.allow_from(by_restarts);
        if last_words.is_empty() && !was_killed {
            observation.caveats.push("The log of the run that crashed was not gathered, or is empty.".to_owned());
        }
        Some(observation)
    })
}
