//! Deployments, DaemonSets and StatefulSets, joined with the CVO's "not ready" episodes.

use super::update::{logged_observation, open_episodes};
use crate::cluster::log::is_same;
use crate::cluster::{Cluster, Episode, Object, Phase, Quote, Subject, Time};
use crate::detect::absence::Expected;
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Rule, Severity};

struct Rollout<'a> {
    workload: &'a Object,
    wanted: i64,
    ready: i64,
    updated: i64,
    created: i64,
    ready_path: &'static str,
}

impl<'a> Rollout<'a> {
    fn of(workload: &'a Object) -> Self {
        let count = |path| workload.number(path).unwrap_or(0);
        let (wanted, ready_path, updated, created) = match workload.subject.kind.as_str() {
            "DaemonSet" => (
                count("status.desiredNumberScheduled"),
                "status.numberReady",
                "status.updatedNumberScheduled",
                "status.currentNumberScheduled",
            ),
            _ => (
                workload.number("spec.replicas").unwrap_or(1),
                "status.readyReplicas",
                "status.updatedReplicas",
                "status.replicas",
            ),
        };
        let ready = count(ready_path).max(count("status.availableReplicas"));
        Self { workload, wanted, ready, updated: count(updated), created: count(created), ready_path }
    }

    fn is_unfinished(&self) -> bool {
        let workload = self.workload;
        let rolls_itself = workload.text("spec.updateStrategy.type") != "OnDelete"
            && workload.number("spec.updateStrategy.rollingUpdate.partition").unwrap_or(0) == 0;
        let is_short = self.ready < self.wanted || workload.number("status.unavailableReplicas").unwrap_or(0) > 0;
        let is_outdated =
            rolls_itself && self.updated < self.wanted && workload.at("status.observedGeneration").is_set();
        workload.at("status").is_set() && self.wanted > 0 && (is_short || is_outdated || self.is_unobserved())
    }

    fn is_unobserved(&self) -> bool {
        self.workload
            .number("status.observedGeneration")
            .is_some_and(|seen| Some(seen) < self.workload.number("metadata.generation"))
    }

    fn progress(&self) -> String {
        if self.is_unobserved() {
            "a change that its controller has not seen".to_owned()
        } else if self.ready < self.wanted {
            format!("{} of {} pods ready", self.ready, self.wanted)
        } else if self.updated < self.wanted {
            format!("{} of {} pods updated", self.updated, self.wanted)
        } else {
            "pods that it cannot replace".to_owned()
        }
    }

    /// The objects that create its pods.
    fn creators(&self, cluster: &'a Cluster) -> Vec<&'a Object> {
        let owned = cluster.owned_by(&self.workload.subject).filter(|set| set.subject.kind == "ReplicaSet");
        owned.filter(|set| set.number("spec.replicas") != Some(0)).chain([self.workload]).collect()
    }
}

pub fn stalled<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let episodes: Vec<Episode> = open_episodes(cluster, rule).map(|episode| placed(cluster, episode)).collect();
    let workloads = ["Deployment", "DaemonSet", "StatefulSet"].into_iter().flat_map(|kind| cluster.all(kind));
    let unfinished = workloads.map(Rollout::of).filter(Rollout::is_unfinished);
    let gathered = unfinished.map(|rollout| {
        let episode = episodes.iter().find(|episode| episode.subject == rollout.workload.subject);
        gathered_observation(cluster, rule, &rollout, episode)
    });
    let only_logged = episodes.iter().filter(|episode| cluster.get(&episode.subject).is_none());
    gathered.chain(only_logged.map(|episode| logged_rollout(cluster, rule, episode))).collect()
}

/// Finds the namespace that an old "not ready" line leaves out.
fn placed(cluster: &Cluster, episode: &Episode) -> Episode {
    let subject = &episode.subject;
    let failing = cluster.cluster_version().and_then(|version| version.condition("Failing"));
    let in_status = failing.and_then(|failing| {
        failing.message().split('"').find_map(|task| task.strip_suffix(subject.name.as_str())?.strip_suffix('/'))
    });
    let namesakes: Vec<&Object> =
        cluster.all(&subject.kind).filter(|workload| is_same(&workload.subject, subject)).collect();
    let only_namesake = if let [only] = namesakes[..] { Some(only.namespace()) } else { None };
    match in_status.or(only_namesake).filter(|_| subject.namespace.is_empty()) {
        Some(namespace) => {
            Episode { subject: Subject::new(&subject.kind, namespace, &subject.name), ..episode.clone() }
        }
        None => episode.clone(),
    }
}

fn gathered_observation<'r>(
    cluster: &Cluster,
    rule: &'r Rule,
    rollout: &Rollout,
    episode: Option<&Episode>,
) -> Observation<'r> {
    let workload = rollout.workload;
    let bad = [("ReplicaFailure", "True"), ("Progressing", "False"), ("Available", "False")];
    let conditions: Vec<_> = bad.into_iter().filter_map(|(kind, status)| workload.condition_is(kind, status)).collect();
    let since = conditions.iter().filter_map(|condition| condition.since()).min();
    let creators = rollout.creators(cluster);
    let lacks_pods = |creator: &&&Object| Rollout::of(creator).created < Rollout::of(creator).wanted;
    let warnings =
        creators.iter().filter(lacks_pods).flat_map(|creator| cluster.warnings_about(&creator.subject, since));
    let refusals: Vec<_> = warnings.filter(|event| event.reason == "FailedCreate").take(2).collect();

    let since = since
        .into_iter()
        .chain(refusals.iter().map(|event| event.first))
        .chain(episode.and_then(|episode| episode.first))
        .min();

    let count =
        workload.quote(rollout.ready_path).or(workload.quote("spec.replicas")).unwrap_or_else(|| workload.quote_name());
    let refused = refusals.iter().map(|event| event.quote());
    let logged = episode.into_iter().flat_map(Episode::quotes);
    let mut clues = refused.chain(logged).chain(conditions.iter().map(|condition| condition.quote()));
    let first = clues.next().map_or(Evidence::Fact(count.clone()), Evidence::Clue);
    let mut observation = Observation::new(rule, &workload.subject, since, first)
        .clues(clues)
        .facts([count])
        .facts(episode.map(|episode| episode.first_line.clone()))
        .value("progress", rollout.progress());
    observation = observation.value_if(creators.iter().any(|creator| lacks_pods(&creator)), "lacks_pods");
    if conditions.iter().all(|condition| condition.kind() == "Progressing") {
        // The controller calls a rollout stuck only once its deadline has passed.
        observation.during.leeway = Some(chrono::TimeDelta::seconds(
            workload.number("spec.progressDeadlineSeconds").unwrap_or(600).clamp(0, 86_400),
        ));
    }
    if rollout.is_unobserved() {
        observation =
            observation.facts(workload.quote("status.observedGeneration")).facts(workload.quote("metadata.generation"));
    }
    if let Some(creator) = creators.iter().find(lacks_pods).filter(|creator| creator.subject.kind != "Deployment") {
        let reasons = &["SuccessfulCreate", "FailedCreate"];
        let expected = Expected {
            about: &creator.subject,
            reasons,
            trigger: since,
            trigger_words: "it fell short of pods",
            emitted_from: None,
        };
        observation =
            if refusals.is_empty() && since.is_some() { expected.check(cluster, observation) } else { observation };
    }

    let is_called_stuck = workload.condition_is("Progressing", "False").is_some()
        || workload.condition_is("ReplicaFailure", "True").is_some();
    let is_stuck = is_called_stuck || !cluster.is_within(since, rule.grace()) && since.is_some();
    let is_rolling = episode.is_some()
        || is_called_stuck
        || rollout.updated < rollout.wanted
        || rollout.ready >= rollout.wanted
        || cluster.phase() == Phase::Updating;
    observation = observation.value("pace", if is_rolling { pace(is_stuck) } else { "has only" });

    if since.is_none() {
        // Nothing says since when, so its pods decide.
        observation.max_severity = Severity::Warning;
        if rollout.is_unobserved() {
            observation.caused_by([Subject::cluster_scoped("ClusterOperator", "kube-controller-manager")])
        } else {
            observation.at_most(Standing::Latent)
        }
    } else if is_called_stuck
        || episode.is_some()
        || refusals.iter().any(|event| event.count > 1)
        || !cluster.is_within(since, rule.grace())
    {
        observation
    } else {
        observation.at_most(Standing::Young)
    }
}

fn logged_rollout<'r>(cluster: &Cluster, rule: &'r Rule, episode: &Episode) -> Observation<'r> {
    let read = |quote: Quote| {
        let found = Phrase::RolloutCounts.captures(&quote.text).next()?;
        let count = |new: &str, old: &str| found.get(new).or(found.get(old));
        Some(format!("{} of {} pods ready", count("available", "ready")?, count("of", "wanted")?))
    };
    let progress = episode.quotes().find_map(read).unwrap_or_else(|| "too few pods ready".to_owned());
    let mut observation = logged_observation(cluster, rule, episode).value("progress", progress);
    observation.specificity = Confidence::Medium;
    observation.caveats.push("The trail ends here: neither this workload nor its pods were gathered.".to_owned());
    let failing = cluster.cluster_version().and_then(|version| version.condition_is("Failing", "True"));
    let is_named = failing.is_some_and(|failing| failing.message().contains(&format!("/{}\"", episode.subject.name)));
    if is_named {
        // The CVO has waited out a whole pass.
        observation.grace = chrono::TimeDelta::zero();
    }
    let is_stuck = observation.severity_by_age(cluster) == Severity::Error;
    observation.value("pace", pace(is_stuck))
}

fn pace(is_stuck: bool) -> &'static str {
    if is_stuck { "was applied, but its rollout is stuck at" } else { "was applied, and its rollout is still at" }
}

pub fn paused<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let held = cluster
        .all("Deployment")
        .filter(|deployment| deployment.is_true("spec.paused") && Rollout::of(deployment).is_unfinished());
    let observations = held.filter_map(|deployment| {
        let since = deployment.condition("Progressing").and_then(|condition| condition.since());
        let observation =
            Observation::new(rule, &deployment.subject, since, Evidence::Fact(deployment.quote("spec.paused")?));
        Some(observation.facts(deployment.condition("Progressing").map(|condition| condition.quote())))
    });
    observations.collect()
}

pub fn scaled_to_zero<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let stopped = cluster.all("Deployment").filter(|deployment| deployment.number("spec.replicas") == Some(0));
    let observations = stopped.filter_map(|deployment| {
        let scaling =
            cluster.events_about(&deployment.subject).iter().rfind(|event| event.reason == "ScalingReplicaSet");
        let to_zero = scaling.filter(|event| Phrase::ScaledToZero.is_in(&event.message));
        let updated: Option<Time> =
            deployment.conditions().filter_map(|condition| condition.time("lastUpdateTime")).max();
        let since = to_zero.map(|event| event.last).or(updated);
        let observation =
            Observation::new(rule, &deployment.subject, since, Evidence::Fact(deployment.quote("spec.replicas")?))
                .facts(to_zero.map(|event| event.quote()))
                .facts(unmanaged(cluster, deployment));
        let is_operator = deployment.name().ends_with("-operator")
            && cluster.is_openshift()
            && !cluster.is_app_on_openshift(&deployment.subject);
        if is_operator {
            return Some(observation);
        }
        (to_zero.is_some() || !deployment.is_stopped_on_purpose()).then(|| observation.at_most(Standing::Latent))
    });
    observations.collect()
}

/// Running operators that an override keeps at the old release, while the update waits for them.
pub fn left_by_update<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for operator in cluster.awaited_operators().into_iter().filter(|_| cluster.phase() == Phase::Updating) {
        let running = cluster.parts_of(operator, "Deployment").filter(|one| one.number("spec.replicas") != Some(0));
        for deployment in running {
            if let Some(quote) = unmanaged(cluster, deployment).filter(|quote| quote.text == "true") {
                let observation = Observation::new(rule, &deployment.subject, None, Evidence::Fact(quote));
                observations.push(observation.value("operator", operator));
            }
        }
    }
    observations
}

/// The override that keeps the CVO from repairing `deployment`.
fn unmanaged(cluster: &Cluster, deployment: &Object) -> Option<Quote> {
    let version = cluster.cluster_version()?;
    let mut overrides = version.list("spec.overrides").iter();
    let entry = overrides
        .find(|entry| (entry.text("namespace"), entry.text("name")) == (deployment.namespace(), deployment.name()))?;
    version.quote_field(entry.at("unmanaged"))
}
