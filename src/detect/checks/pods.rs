//! Pods. Each is in at most one bad [`State`], and each state has its own clues.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use itertools::Itertools;
use rayon::prelude::*;

use super::scheduler;
use crate::cluster::{Cluster, Detail, Event, Field, Log, NodeView, Object, PodView, Quote, Time, minutes};
use crate::detect::absence::Expected;
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::knowledge::Phrase;
use crate::kube::scheduling::{Scheduler, is_selected};
use crate::rules::{Rule, Severity};

/// The kubelet's longest back-off, and a little: a container that has run longer has recovered.
const BETWEEN_CRASHES: TimeDelta = minutes(6);
/// With back-off, this many restarts take at least five minutes.
const MANY_RESTARTS: i64 = 5;
/// Fewer are what an application does while its database starts.
const FEW_RESTARTS: i64 = 3;
/// Warnings that repeat this often are more than a slow start.
const REPEATED_REFUSALS: i64 = 3;
const REPEATED_PROBES: i64 = 6;
/// For more workloads than this, the scheduler's own message has to do as the proof.
const MAX_PLACED: usize = 200;
/// An older failed pod is a leftover.
const LEFTOVER: TimeDelta = minutes(180);

enum State<'a> {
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

fn state<'a>(cluster: &Cluster, pod: &'a Object) -> Option<State<'a>> {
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

fn is_crashing(cluster: &Cluster, pod: &Object, container: &Field) -> bool {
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

fn each<'r>(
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
fn is_asked_about(cluster: &Cluster, pod: &Object) -> bool {
    cluster.logs_of(&pod.subject).iter().any(|log| log.origin.is_pasted)
}

fn unready_since(pod: &Object) -> Option<Time> {
    pod.condition("Ready").filter(|ready| !ready.is("True")).and_then(|ready| ready.since()).or(pod.created())
}

fn observation_from<'r>(rule: &'r Rule, pod: &Object, since: Option<Time>, clues: Vec<Quote>) -> Observation<'r> {
    let first = clues.first().cloned().or(pod.quote("status.phase")).unwrap_or_else(|| pod.quote_name());
    Observation::new(rule, &pod.subject, since, Evidence::Clue(first)).clues(clues)
}

fn fields(pod: &Object, container: &Field, paths: &[&str]) -> Vec<Quote> {
    paths.iter().filter_map(|path| pod.quote_field(container.at(path))).collect()
}

fn warnings(cluster: &Cluster, pod: &Object, is_wanted: impl Fn(&str) -> bool) -> Vec<Quote> {
    let mut events: Vec<_> = cluster
        .warnings_about(&pod.subject, unready_since(pod))
        .filter(|event| is_wanted(&event.reason))
        .take(6)
        .collect();
    // `Error: ErrImagePull` follows the event that says why.
    events.sort_by_key(|event| Phrase::Retry.is_in(&event.message));
    events.into_iter().take(3).map(|event| event.quote()).collect()
}

fn logs_with_lines<'a>(
    cluster: &'a Cluster,
    pod: &Object,
    container: &'a str,
) -> impl Iterator<Item = &'a Log> + use<'a> {
    cluster
        .logs_of(&pod.subject)
        .iter()
        .filter(move |log| log.origin.is_of(container) && !log.digest.last_lines.is_empty())
}

fn quotes(last_words: &[Evidence], are_clues: bool) -> impl Iterator<Item = Quote> {
    last_words
        .iter()
        .filter(move |line| matches!(line, Evidence::Clue(_)) == are_clues)
        .filter_map(Evidence::quote)
        .cloned()
}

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

/// Adds what the scheduler's filters say of `pod`: the field that keeps it off the nearest node, and the
/// count of the nodes.
fn with_placement<'r, 'a>(
    observation: Observation<'r>,
    scheduler: &Scheduler<'a>,
    pod: PodView<'a>,
) -> Observation<'r> {
    let placement = scheduler.place(pod);
    let Some(nearest) = placement.nearest().filter(|_| placement.is_refused_everywhere()) else { return observation };
    let proof = nearest.obstacles.iter().take(2).flat_map(|obstacle| obstacle.proof(pod, nearest.node));
    observation.facts(proof).absence(format!("no node that passes the scheduler's filters: {}", placement.summary()))
}

pub fn unschedulable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let waiting = cluster.all("Pod").filter(|pod| PodView(pod).is_unschedulable());
    // The pods of one workload mostly fail alike, and the oldest speaks for them.
    let by_workload = waiting
        .into_grouping_map_by(|pod| cluster.workload_or_self(pod))
        .min_by_key(|_, pod| (pod.created(), pod.name()));
    let leads: BTreeSet<_> = by_workload.values().map(|pod| &pod.subject).sorted().take(MAX_PLACED).collect();
    let scheduler = (!leads.is_empty()).then(|| Scheduler::new(cluster));
    let labels = cluster.all("Node").flat_map(|node| node.list("metadata.labels"));
    let node_labels: BTreeSet<(&str, &str)> = labels.map(|label| (label.key.as_str(), label.as_str())).collect();
    each(cluster, |pod, state| {
        let State::Unschedulable = state else { return None };
        let condition = pod.condition("PodScheduled")?;
        let is_unmatched = |label: &&Field| !node_labels.contains(&(label.key.as_str(), label.as_str()));
        let (unmatched, matched): (Vec<&Field>, Vec<&Field>) =
            pod.list("spec.nodeSelector").iter().partition(is_unmatched);
        let selector = unmatched.iter().chain(&matched).filter_map(|label| pod.quote_setting(label));
        // A table or a description shows the condition without its message.
        let mut events = cluster.warnings_about(&pod.subject, pod.created()).filter(|_| condition.message().is_empty());
        let said = events.find(|event| event.reason == "FailedScheduling").map_or(condition.quote(), Event::quote);
        let mut observation = Observation::new(rule, &pod.subject, condition.since(), Evidence::Clue(said.clone()));
        if let (Some(scheduler), Some(pod)) =
            (&scheduler, cluster.get(&pod.subject).filter(|pod| leads.contains(&pod.subject)))
        {
            observation = with_placement(observation, scheduler, PodView(pod));
        }
        observation = observation.facts(selector);
        let at_issue = unmatched
            .iter()
            .filter(|_| !node_labels.is_empty() && Phrase::SelectorUnmatched.is_in(&said.text))
            .flat_map(|label| [&label.key, label.as_str()]);
        observation.at_issue.extend(at_issue.map(str::to_owned));
        observation.during.since = observation.during.since.or(pod.created());
        Some(observation)
    })
}

/// From Kubernetes 1.34 the scheduler does not say which taints it met, so only the nodes tell
/// whether the selector is the whole reason.
pub fn selects_no_node<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let fits_none =
        |pod: &Object| cluster.all("Node").all(|node| is_selected(PodView(pod), NodeView(node)) == Ok(false));
    let are_nodes_known = cluster.has("Node") && cluster.all("Node").all(|node| node.at("metadata.labels").is_set());
    let observations = unschedulable(cluster, rule).into_iter().filter(|observation| {
        are_nodes_known
            && observation.says(Phrase::UnnamedTaint)
            && observation.says(Phrase::SelectorUnmatched)
            && cluster.get(&observation.subject).is_some_and(fits_none)
    });
    observations.collect()
}

pub fn never_scheduled<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let scheduler = scheduler::subject(cluster);
    each(cluster, |pod, state| {
        let State::NeverScheduled = state else { return None };
        let observation = observation_from(rule, pod, pod.created(), Vec::from_iter(pod.quote("spec.schedulerName")))
            .facts(pod.quote("status.phase"))
            .caused_by(scheduler.clone().filter(|_| scheduler::is_awaited_by(pod)));
        let reasons = &["Scheduled", "FailedScheduling"];
        let expected = Expected {
            about: &pod.subject,
            reasons,
            trigger: pod.created(),
            trigger_words: "it was created",
            emitted_from: None,
        };
        Some(
            expected.check(
                cluster,
                observation
                    .absence("no node and no PodScheduled condition, one of which a scheduler sets at once".to_owned()),
            ),
        )
    })
}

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
