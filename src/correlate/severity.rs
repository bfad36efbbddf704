//! The severity of an observation, by itself and as the cause of another.

use chrono::TimeDelta;

use super::graph::{Graph, Id};
use crate::cluster::job::Job;
use crate::cluster::{Cluster, Detail, Phase, minutes};
use crate::detect::{self, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Severity, ids};

/// Red operators, refused connections and missing APIs are normal for this long in an install.
const INSTALL_PATIENCE: TimeDelta = minutes(60);
/// Outside the platform, nobody is waiting for a fault that has stood this long.
const LIVED_WITH: TimeDelta = TimeDelta::weeks(1);

pub fn is_early_in_install(cluster: &Cluster) -> bool {
    let (phase, started) = detect::phase(cluster);
    phase == Phase::Installing
        && cluster.is_within(started, INSTALL_PATIENCE)
        && !detect::has_installer_given_up(cluster)
        && !cluster.job().is_some_and(Job::has_failed)
}

/// An application's own trouble is a warning at most, unless it turns out to block the platform.
pub fn is_applications_own(cluster: &Cluster, observation: &Observation) -> bool {
    let subject = &observation.subject;
    let kinds = [
        "Pod",
        "PersistentVolumeClaim",
        "Service",
        "Namespace",
        "Secret",
        "ConfigMap",
        "ServiceAccount",
        "ResourceQuota",
    ];
    let pod = cluster.get(subject).filter(|_| observation.is_kind("Pod"));
    // Every disconnected cluster has catalog pods that cannot pull; the catalog rules judge them.
    let is_catalog = || pod.is_some_and(|pod| pod.label("olm.catalogSource").exists());
    // The platform's own pods have an owner, or are static.
    let is_by_hand = || {
        let unowned =
            pod.filter(|pod| cluster.is_openshift() && pod.detail > Detail::Row && pod.owners().next().is_none());
        unowned.is_some_and(|pod| pod.annotation("kubernetes.io/config.source").is_empty() && !cluster.is_guard(pod))
    };
    (subject.is_workload() || kinds.contains(&subject.kind.as_str()))
        && !observation.detected_by.in_any_namespace
        && !observation.values.contains_key("machine")
        && (cluster.is_app_on_openshift(subject) || is_catalog() || is_by_hand())
}

/// Whether it lies outside the platform, and has stood for over a week.
pub fn is_lived_with(cluster: &Cluster, observation: &Observation) -> bool {
    cluster.is_app_on_openshift(&observation.subject)
        && cluster.age(observation.since).is_some_and(|age| age > LIVED_WITH)
}

/// Whether healthy installs pass through it, and this install is young enough to.
pub fn is_normal_during_install(graph: &Graph, observation: &Observation) -> bool {
    let is_known = || observation.specificity == Confidence::High && !observation.only_cannot_reach();
    let has_outstayed =
        || graph.cluster.age(observation.since).is_some_and(|age| age >= INSTALL_PATIENCE / 2) && is_known();
    let is_broken = || {
        observation.rule.id == ids::POD_CRASH_LOOP
            && observation.caveats.is_empty()
            && !observation.says(Phrase::WantsAPeer)
    };
    let is_of_unknown_age = observation.since.is_none() && observation.grace > TimeDelta::zero();
    let is_persistent = observation.rule.persistent || observation.detected_by.persistent;
    graph.is_early_in_install && (is_of_unknown_age || !(is_persistent || has_outstayed() || is_broken()))
}

/// Of an observation by itself.
pub fn own(graph: &Graph, observation: &Observation) -> Severity {
    let is_excused = !observation.is_active()
        || is_normal_during_install(graph, observation)
        || is_lived_with(graph.cluster, observation);
    observation.severity_by_age(graph.cluster).min(if is_excused { Severity::Warning } else { Severity::Error })
}

/// Of `root`, given a `victim` that no other error explains.
pub fn as_cause_of(graph: &Graph, root: Id, victim: Id) -> Severity {
    let (root, victim) = (&graph[root], &graph[victim]);
    if !victim.is_active() {
        return Severity::Note;
    } else if is_normal_during_install(graph, root) || is_lived_with(graph.cluster, victim) {
        return own(graph, victim);
    }
    // Once it is known why an operator is red, there is no reason to wait for it to clear.
    let says_why = root.is_suspect() && root.specificity > Confidence::Low
        || root.standing == Standing::Latent && root.rule.persistent && root.is_decisive();
    let is_known = says_why && !graph.cluster.is_within(victim.since, root.grace);
    let ceiling = if root.is_suspect() { root.ceiling } else { root.rule.severity };
    if is_known { victim.ceiling.min(ceiling) } else { victim.severity_by_age(graph.cluster) }
}
