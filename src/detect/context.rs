//! The snapshot and the rules together, and how grave an observation is in their light.

use std::sync::OnceLock;

use chrono::TimeDelta;

use super::checks;
use super::observation::{Observation, Standing};
use crate::cluster::job::Job;
use crate::cluster::{Cluster, Detail, Names, Object, Phase, Subject, minutes};
use crate::knowledge::{Phrase, TOPOLOGY};
use crate::kube::scheduling::Scheduler;
use crate::rules::{Confidence, Pack, Severity, ids};

/// Red operators, refused connections and missing APIs are normal for this long in an install.
const INSTALL_PATIENCE: TimeDelta = minutes(60);
/// Outside the platform, nobody is waiting for a fault that has stood this long.
const LIVED_WITH: TimeDelta = TimeDelta::weeks(1);
/// Beside workloads, the kinds that are an application's own affair in its namespace.
const OWN_KINDS: &[&str] =
    &["ConfigMap", "Namespace", "PersistentVolumeClaim", "Pod", "ResourceQuota", "Secret", "Service", "ServiceAccount"];

pub struct Context<'a> {
    pub pack: &'a Pack,
    pub cluster: &'a Cluster,
    is_early_in_install: bool,
    names: OnceLock<Names<'a>>,
    scheduler: OnceLock<Scheduler<'a>>,
}

/// The platform's own pods have an owner, or are static.
fn was_made_by_hand(cluster: &Cluster, pod: &Object) -> bool {
    let has_owner = pod.owners().next().is_some() || !pod.annotation("kubernetes.io/config.source").is_empty();
    cluster.is_openshift() && pod.detail > Detail::Row && !has_owner && !cluster.is_guard(pod)
}

impl<'a> Context<'a> {
    pub fn new(pack: &'a Pack, cluster: &'a Cluster) -> Self {
        let (phase, started) = checks::phase(cluster);
        let has_ended = checks::has_installer_given_up(cluster) || cluster.job().is_some_and(Job::has_failed);
        let is_early_in_install =
            phase == Phase::Installing && cluster.is_within(started, INSTALL_PATIENCE) && !has_ended;
        Self { pack, cluster, is_early_in_install, names: OnceLock::new(), scheduler: OnceLock::new() }
    }

    pub fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(self.cluster))
    }

    pub fn scheduler(&self) -> &Scheduler<'a> {
        self.scheduler.get_or_init(|| Scheduler::new(self.cluster))
    }

    fn pod(&self, observation: &Observation) -> Option<&'a Object> {
        self.cluster.get(&observation.subject).filter(|_| observation.is_kind("Pod"))
    }

    pub fn workload_of(&self, observation: &Observation) -> Option<Subject> {
        self.cluster.workload_of(self.pod(observation)?)
    }

    /// A pod's workload, or else the subject itself.
    pub fn workload_or_subject(&self, observation: &Observation) -> Subject {
        self.workload_of(observation).unwrap_or_else(|| observation.subject.clone())
    }

    /// Its place in what an install stands on, from the bottom up.
    pub fn layer(&self, observation: &Observation) -> usize {
        TOPOLOGY.layer_of(match observation.subject.kind.as_str() {
            _ if observation.values.contains_key("machine") => "Node",
            _ if self.cluster.is_app_without_platform(&observation.subject) => "Application",
            // It waits for a pod.
            "Node" if observation.says(Phrase::NoNetwork) => "MachineConfigPool",
            kind => kind,
        })
    }

    /// An application's own trouble is a warning at most, unless it turns out to block the platform.
    pub fn is_applications_own(&self, observation: &Observation) -> bool {
        let subject = &observation.subject;
        let is_own_kind = subject.is_workload() || OWN_KINDS.contains(&subject.kind.as_str());
        if !is_own_kind || observation.detected_by.in_any_namespace || observation.values.contains_key("machine") {
            return false;
        }
        // Every disconnected cluster has catalog pods that cannot pull; the catalog rules judge them.
        let is_apart = |pod: &Object| pod.label("olm.catalogSource").exists() || was_made_by_hand(self.cluster, pod);
        self.cluster.is_app_on_openshift(subject) || self.pod(observation).is_some_and(is_apart)
    }

    /// Whether it lies outside the platform, and has stood for over a week.
    pub fn is_lived_with(&self, observation: &Observation) -> bool {
        self.cluster.is_app_on_openshift(&observation.subject)
            && self.cluster.age(observation.during.since) > Some(LIVED_WITH)
    }

    /// Whether healthy installs pass through it, and this install is young enough to.
    pub fn is_normal_during_install(&self, observation: &Observation) -> bool {
        if !self.is_early_in_install {
            return false;
        } else if observation.during.since.is_none() && observation.grace > TimeDelta::zero() {
            return true;
        }
        let is_known = observation.specificity == Confidence::High && !observation.only_cannot_reach();
        let has_outstayed = is_known && self.cluster.age(observation.during.since) >= Some(INSTALL_PATIENCE / 2);
        let is_broken = observation.rule.id == ids::POD_CRASH_LOOP
            && observation.caveats.is_empty()
            && !observation.says(Phrase::WantsAPeer);
        !(observation.rule.persistent || observation.detected_by.persistent || has_outstayed || is_broken)
    }

    /// Of an observation by itself.
    pub fn severity(&self, observation: &Observation) -> Severity {
        let is_excused =
            !observation.is_active() || self.is_normal_during_install(observation) || self.is_lived_with(observation);
        observation.severity_by_age(self.cluster).min(if is_excused { Severity::Warning } else { Severity::Error })
    }

    /// Of `root`, given a `victim` that no other error explains.
    pub fn severity_as_cause_of(&self, root: &Observation, victim: &Observation) -> Severity {
        if !victim.is_active() {
            return Severity::Note;
        } else if self.is_normal_during_install(root) || self.is_lived_with(victim) {
            return self.severity(victim);
        }
        // Once it is known why an operator is red, there is no reason to wait for it to clear.
        let says_why = root.is_suspect() && root.specificity > Confidence::Low
            || root.standing == Standing::Latent && root.rule.persistent && root.is_decisive();
        if !says_why || self.cluster.is_within(victim.during.since, root.grace) {
            return victim.severity_by_age(self.cluster);
        }
        victim.max_severity.min(if root.is_suspect() { root.max_severity } else { root.rule.severity })
    }
}
