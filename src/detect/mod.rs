//! Runs the rules over a snapshot. State rules find the objects that are unhealthy now, and
//! signatures say why. The result is one [`Fault`] for each such object.

mod absence;
mod checks;
mod fault;
mod last_words;
mod matcher;
pub mod signatures;

use std::cmp::Reverse;

use rayon::prelude::*;

pub use checks::{journal_errors, moves_progressing_time, names as check_names, phase, should_roll_faster};
pub use fault::{Evidence, Fault, Standing};

use crate::cluster::{Cluster, Episode, Phase, minutes};
use crate::rules::{Confidence, Matcher, Pack, Reported, Rule, Severity, ids};

/// Red operators, refused connections and missing APIs are normal for this long in an install.
const INSTALL_PATIENCE: chrono::TimeDelta = minutes(60);

pub fn detect<'r>(pack: &'r Pack, cluster: &Cluster) -> Vec<Fault<'r>> {
    let rules: Vec<&Rule> = pack.iter().filter(|rule| why_not_evaluated(rule, cluster).is_none()).collect();
    let mut faults: Vec<Fault> = rules.par_iter().flat_map_iter(|rule| run(rule, cluster)).collect();
    for fault in &mut faults {
        if cluster.is_within(fault.since, fault.state.settle()) {
            fault.standing = fault.standing.min(Standing::Young);
        }
        if is_applications_own(cluster, fault) {
            fault.ceiling = fault.ceiling.min(Severity::Warning);
        }
    }
    let explained = faults.par_iter_mut().filter(|fault| !fault.is_observation());
    let blamed: Vec<Fault> = explained.flat_map_iter(|fault| signatures::explain(pack, cluster, fault)).collect();
    faults.retain(|fault| {
        fault.state.reported != Reported::WhenExplained
            || fault.confidence == Confidence::High
            || !fault.leads.is_empty()
    });
    faults.extend(blamed);
    if is_early_in_install(cluster) {
        for fault in faults.iter_mut().filter(|fault| may_waiting_cure(cluster, fault)) {
            fault.may_pass = true;
            if fault.since.is_none() || cluster.is_within(fault.since, fault.grace) {
                fault.standing = fault.standing.min(Standing::Latent);
            }
        }
    }
    one_per_object(cluster, faults)
}

/// Why `rule` cannot say anything of this snapshot.
pub fn why_not_evaluated(rule: &Rule, cluster: &Cluster) -> Option<String> {
    if !rule.versions.include(cluster.minor()) {
        return Some("not for this version".to_owned());
    }
    let kinds: Vec<&str> = match &rule.matcher {
        Matcher::Object(matcher) => matcher.kinds.iter().map(String::as_str).collect(),
        Matcher::Signature(signature) => signature.on.iter().map(String::as_str).collect(),
        Matcher::Check(name) => checks::find(name).map_or(Vec::new(), |check| check.needs.to_vec()),
        Matcher::Episode(_) => {
            let is_watched = |log| rule.logs.iter().any(|watch| watch.applies_to(log));
            return (!cluster.logs().iter().map(|log| &log.origin).any(is_watched))
                .then(|| "its logs were not gathered".to_owned());
        }
    };
    let is_gathered =
        |kind: &&str| cluster.has(kind) || cluster.coverage.lists.iter().any(|(listed, _)| listed == kind);
    let is_logged = |episode: &Episode| match rule.signature() {
        Some(_) => kinds.contains(&episode.subject.kind.as_str()),
        None => *episode.rule == rule.id,
    };
    if kinds.is_empty() {
        let is_empty = cluster.objects().next().is_none() && cluster.all_episodes().is_empty();
        return (is_empty && rule.signature().is_some()).then(|| "no object was gathered".to_owned());
    }
    let has_input = kinds.iter().any(is_gathered) || cluster.all_episodes().iter().any(is_logged);
    (!has_input).then(|| format!("no {} was gathered", kinds.join(" or ")))
}

fn run<'r>(rule: &'r Rule, cluster: &Cluster) -> Vec<Fault<'r>> {
    match &rule.matcher {
        Matcher::Object(matcher) => matcher::objects(cluster, rule, matcher),
        Matcher::Episode(matcher) => matcher::episodes(cluster, rule, matcher),
        Matcher::Check(name) => checks::find(name).map_or(Vec::new(), |check| (check.run)(cluster, rule)),
        Matcher::Signature(_) => Vec::new(),
    }
}

/// An application's own trouble is a warning at most, unless it turns out to block the platform.
pub fn is_applications_own(cluster: &Cluster, fault: &Fault) -> bool {
    let kinds = ["Pod", "PersistentVolumeClaim", "Service", "Namespace", "Secret", "ConfigMap", "ServiceAccount"];
    // Every disconnected cluster has catalog pods that cannot pull; the catalog rules judge them.
    let is_catalog = || cluster.get(&fault.subject).is_some_and(|pod| pod.label("olm.catalogSource").exists());
    // The platform's own pods have an owner, or are static.
    let is_by_hand = || {
        let pod = cluster
            .get(&fault.subject)
            .filter(|pod| cluster.is_openshift() && fault.is_kind("Pod") && pod.owners().next().is_none());
        pod.is_some_and(|pod| pod.annotation("kubernetes.io/config.source").is_empty() && !cluster.is_guard(pod))
    };
    (fault.subject.is_workload() || kinds.contains(&fault.subject.kind.as_str()))
        && fault.state.area() != "olm"
        && (cluster.is_application(&fault.subject) || is_catalog() || is_by_hand())
}

fn may_waiting_cure(cluster: &Cluster, fault: &Fault) -> bool {
    let has_outstayed = fault.is_decisive() && cluster.age(fault.since).is_some_and(|age| age >= INSTALL_PATIENCE / 2);
    // A program that crashes for want of a peer or an API will start once that is there.
    let wants_a_peer = [
        "dial ",
        "connect",
        "timed out",
        "timeout",
        "deadline",
        "the server ",
        "not found",
        "no matches for",
        "waiting",
    ];
    let is_broken = fault.rule.id == ids::POD_CRASH_LOOP && fault.caveats.is_empty() && !fault.says(&wants_a_peer);
    let is_of_unknown_age = fault.since.is_none() && fault.grace > chrono::TimeDelta::zero();
    is_of_unknown_age || !(fault.rule.persistent || fault.state.persistent || has_outstayed || is_broken)
}

fn is_early_in_install(cluster: &Cluster) -> bool {
    let (phase, started) = phase(cluster);
    phase == Phase::Installing
        && cluster.is_within(started, INSTALL_PATIENCE)
        && !checks::has_installer_given_up(cluster)
}

/// Several rules may see one object. The gravest speaks for it, and takes the others' evidence.
fn one_per_object<'r>(cluster: &Cluster, mut faults: Vec<Fault<'r>>) -> Vec<Fault<'r>> {
    faults.sort_by_cached_key(|fault| {
        let weight = (fault.is_active(), fault.state.signature().is_none(), fault.confidence, fault.severity(cluster));
        (stands_alone(fault), fault.subject.clone(), Reverse(weight), fault.since)
    });
    let mut merged: Vec<Fault> = Vec::new();
    for fault in faults {
        match merged.last_mut().filter(|gravest| gravest.subject == fault.subject && !stands_alone(&fault)) {
            Some(gravest) if !stands_alone(gravest) => gravest.absorb(cluster, fault),
            _ => merged.push(fault),
        }
    }
    merged
}

/// ClusterVersion can be refusing one release while it fails to reconcile another.
fn stands_alone(fault: &Fault) -> bool {
    fault.is_observation() || fault.is_kind("ClusterVersion")
}
