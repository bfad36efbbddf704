//! ClusterVersion, the cluster-version operator and the installer.

use itertools::Itertools;

use super::has_installer_given_up;
use crate::cluster::{Cluster, Condition, Episode, Minor, Phase, Subject, Time, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::{Rule, Severity, ids};

/// The phase, and when it began. Without ClusterVersion, logs tell.
pub fn phase(cluster: &Cluster) -> (Phase, Option<Time>) {
    if cluster.cluster_version().is_some() {
        return (cluster.phase(), cluster.release_started());
    }
    match latest_pass(cluster) {
        _ if has_installer_given_up(cluster) => (Phase::Installing, None),
        Some(pass) if pass.subject.name == "Initializing" => (Phase::Installing, pass.first),
        Some(pass) if pass.subject.name == "Updating" => (Phase::Updating, pass.first),
        _ => (Phase::Unknown, None),
    }
}

fn latest_pass(cluster: &Cluster) -> Option<&Episode> {
    cluster.episodes(ids::RELEASE_UNDER_WAY).iter().filter(|pass| !pass.is_closed).max_by_key(|pass| pass.last)
}

/// The episodes of `rule` that still count: where ClusterVersion was gathered, it decides.
pub fn open_episodes<'a>(cluster: &'a Cluster, rule: &Rule) -> impl Iterator<Item = &'a Episode> + use<'a> {
    let is_at_rest = cluster.phase() == Phase::Steady
        && cluster.cluster_version().is_some_and(|version| version.condition_is("Failing", "True").is_none());
    cluster.episodes(&rule.id).iter().filter(move |episode| !episode.is_closed && !is_at_rest)
}

/// A fault that only a log knows of. If its lines stopped long ago, it counts for as long as
/// they went on.
pub fn logged_observation<'r>(cluster: &Cluster, rule: &'r Rule, episode: &Episode) -> Observation<'r> {
    let mut observation = Observation::of_episode(rule, episode);
    let lasted = episode.first.zip(episode.last).map(|(first, last)| last - first);
    let is_live = cluster.now.is_some_and(|now| episode.is_live(now));
    if has_installer_given_up(cluster) {
        observation.grace = minutes(0);
    } else if !is_live && lasted.is_none_or(|lasted| lasted < rule.grace()) {
        observation.max_severity = observation.max_severity.min(Severity::Warning);
    }
    observation
}

pub fn failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(version) = cluster.cluster_version() else { return Vec::new() };
    let Some(condition) = version.condition_is("Failing", "True").or(version.condition_is("Invalid", "True")) else {
        return Vec::new();
    };
    let tasks = failed_tasks(condition.message()).into_iter().map(|(subject, _)| subject);
    let download = failed_download(cluster, rule, condition);
    let causes = tasks.chain(download_pods(cluster, condition));
    let mut observation = Observation::of_condition(rule, &version.subject, condition).caused_by(causes);
    let is_about_operators = condition.message().lines().all(|line| Phrase::AboutOperators.is_in(line))
        && !observation.says(Phrase::NotUpgradeable);
    if is_about_operators && !cluster.awaited_operators().is_empty() {
        // The operators' own state decides; ClusterVersion can lag behind it by minutes.
        observation = observation.at_most(Standing::Latent);
        observation.max_severity = Severity::Warning;
    } else if is_about_operators {
        observation.grace = minutes(if observation.says(Phrase::NotAvailable) { 20 } else { 40 });
    }
    [observation].into_iter().chain(download).collect()
}

fn is_download(subject: &Subject) -> bool {
    subject.namespace == "openshift-cluster-version" && subject.name.starts_with("version-")
}

/// A deadline is not a cause, so the pods that were to download the release are asked.
fn download_pods(cluster: &Cluster, condition: Condition) -> Vec<Subject> {
    if !Phrase::JobDeadline.is_in(condition.message()) {
        return Vec::new();
    }
    let gathered = cluster.all("Pod").map(|pod| &pod.subject);
    let warned_of = cluster.events().iter().filter(|event| event.is_warning).map(|event| &event.about);
    gathered.chain(warned_of).filter(|subject| is_download(subject)).unique().cloned().collect()
}

/// The pod that downloads a release is deleted, but its events still say why.
fn failed_download<'r>(cluster: &Cluster, rule: &'r Rule, condition: Condition) -> Option<Observation<'r>> {
    if !Phrase::JobDeadline.is_in(condition.message()) {
        return None;
    }
    let events = cluster.events().iter().filter(|event| event.is_warning && is_download(&event.about));
    let telling = events.filter(|event| event.reason != "DeadlineExceeded" && !Phrase::Retry.is_in(&event.message));
    let event = telling.max_by_key(|event| event.last)?;
    let since = condition.since().into_iter().chain([event.first]).min();
    Some(Observation::new(rule, &event.about, since, Evidence::Clue(event.quote())).facts([condition.quote()]))
}

pub fn release_refused<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(version) = cluster.cluster_version() else { return Vec::new() };
    let Some(refusal) = version.condition_is("ReleaseAccepted", "False") else { return Vec::new() };
    let download = failed_download(cluster, rule, refusal);
    let observation = Observation::of_condition(rule, &version.subject, refusal);
    [observation.caused_by(download_pods(cluster, refusal))].into_iter().chain(download).collect()
}

pub fn under_way<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(version) = cluster.cluster_version() else { return Vec::new() };
    let progressing =
        version.condition_is("Progressing", "True").filter(|_| version.condition_is("Failing", "True").is_none());
    Vec::from_iter(progressing.map(|condition| Observation::of_condition(rule, &version.subject, condition)))
}

pub fn operator_down<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let operator = Subject::new("Deployment", "openshift-cluster-version", "cluster-version-operator");
    let observation = cluster.cluster_version().zip(cluster.get(&operator)).and_then(|(version, deployment)| {
        let is_down = deployment.at("status").is_set() && deployment.number("status.readyReplicas").unwrap_or(0) == 0;
        let quote = version.quote("status.observedGeneration").unwrap_or_else(|| version.quote_name());
        is_down.then(|| {
            Observation::new(rule, &version.subject, None, Evidence::Fact(quote))
                .facts(version.quote("metadata.generation"))
        })
    });
    Vec::from_iter(observation.map(|observation| observation.caused_by([operator])))
}

/// The objects in `Could not update deployment "ns/name" (1 of 2)`, and whether a cause follows.
fn failed_tasks(message: &str) -> Vec<(Subject, bool)> {
    let tasks = Phrase::FailedTask.captures(message).map(|found| {
        let part = |name: &str| found.get(name).map_or("", String::as_str);
        (Subject::named(part("kind"), part("ns"), part("name")), !part("cause").is_empty())
    });
    tasks.collect()
}

/// Manifests that the API server would not take. ClusterVersion names them; the log says why.
pub fn apply_failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_apply = |episode: &&Episode| {
        let is_wait =
            episode.quotes().all(|quote| Phrase::ApplyWaits.is_in(&quote.text) && !Phrase::Webhook.is_in(&quote.text));
        episode.subject.kind != "ClusterOperator" && !is_wait
    };
    let logged: Vec<&Episode> = open_episodes(cluster, rule).filter(is_apply).collect();
    let Some(version) = cluster.cluster_version() else {
        return logged.into_iter().map(|episode| logged_observation(cluster, rule, episode)).collect();
    };

    let mut observations = Vec::new();
    if let Some(failing) = version.condition_is("Failing", "True") {
        for (subject, has_cause) in failed_tasks(failing.message()) {
            let episode = logged.iter().find(|episode| episode.subject == subject);
            // Until 4.4, these words without a cause meant that the rollout was slow.
            let is_rollout = subject.is_workload()
                && !has_cause
                && episode.is_none()
                && cluster.minor().is_none_or(|minor| minor < Minor(4, 4));
            if !is_rollout && subject.kind != "ClusterOperator" {
                let stated = Observation::of_condition(rule, &subject, failing);
                observations.push(episode.map_or(stated, |episode| {
                    let mut observation = Observation::of_episode(rule, episode).facts([failing.quote()]);
                    observation.during.since = episode.first.into_iter().chain(failing.since()).min();
                    observation
                }));
            }
        }
    }
    // ClusterVersion tells of an error only when the pass ends, minutes later.
    let repeating =
        logged.into_iter().filter(|episode| episode.count > 2 && cluster.is_within(episode.last, minutes(5)));
    let unstated = repeating.map(|episode| Observation::of_episode(rule, episode).at_most(Standing::Young));
    observations.into_iter().chain(unstated).unique_by(|observation| observation.subject.clone()).collect()
}

/// Where nothing of the cluster was gathered, the collector's own log may say why.
pub fn collection_failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let errors = cluster.collector_errors().iter().rev().cloned();
    let observation =
        errors.clone().next().filter(|_| cluster.coverage.has_inspect || !cluster.has_objects()).map(|last| {
            Observation::new(rule, &Subject::cluster_scoped("Pod", "must-gather"), None, Evidence::Clue(last))
                .clues(errors)
        });
    Vec::from_iter(observation)
}
