//! What went wrong, or was planned, and had ended by collection.

use std::cmp::Reverse;

use chrono::TimeDelta;
use itertools::Itertools;

use super::advice::Client;
use super::findings;
use super::format::{Evidence, Finding};
use super::history::{Incident, Reach, Victim};
use crate::cluster::job::TEST;
use crate::cluster::{Cluster, Time, minutes};
use crate::correlate::{Conclusion, Role};
use crate::detect::Standing;
use crate::rules::{Confidence, Pack, ids};

const MAX_UNPLANNED: usize = 100;
const MAX_PLANNED: usize = 60;
const VICTIMS_LISTED: usize = 12;
const EVIDENCE_LISTED: usize = 6;
/// An install is one long series of waits. Only one that took so many with it is worth telling.
const MANY_VICTIMS: usize = 10;
/// Nodes join, and first revisions roll out, for a little while after ClusterVersion calls an install complete.
const SETTLING: TimeDelta = TimeDelta::seconds(20);
/// An update that waits for longer is held up, whether or not anything says by what.
const USUAL_WAIT: TimeDelta = minutes(10);

/// A victim that is slow to recover, or has trouble of its own, stretches an incident by no more.
const RECOVERY: TimeDelta = minutes(5);

/// From the start of the cause until its victims had recovered.
fn times(root: &Conclusion, victims: &[&Conclusion]) -> Option<(Time, Time)> {
    // A change has no end of its own.
    let during = root.observation.during;
    let last_end = || victims.iter().filter_map(|one| one.observation.during.until).max();
    let (since, until) = during.since.filter(|since| since.has_year()).zip(during.until.or_else(last_end))?;
    let (mut from, mut to) = (since, until);
    for victim in victims.iter().filter(|one| !one.observation.is_kind(TEST)) {
        let (began, ended) = victim.observation.during.ends().unwrap_or((since, until));
        (from, to) = (from.min(began), to.max(ended));
    }
    Some((from.max(since + -minutes(2)), to.min(until + RECOVERY)))
}

/// A test's own pods fail on purpose, and a busy node matters only where something was then in trouble.
fn is_noise(root: &Conclusion, victims: &[&Conclusion]) -> bool {
    let has_hurt = root.observation.is_active() || victims.iter().any(|one| one.observation.is_active());
    root.observation.is_a_tests_own() || !has_hurt && root.observation.standing != Standing::Routine
}

fn is_of_the_install(cluster: &Cluster, since: Time) -> bool {
    !cluster.history().is_empty() && cluster.installed().is_none_or(|installed| since <= installed + SETTLING)
}

fn is_during_update(cluster: &Cluster, since: Time) -> bool {
    let is_within = |start: Option<Time>, end: Option<Time>| {
        start.is_some_and(|start| start <= since) && end.is_none_or(|end| since <= end)
    };
    let marks = |reason: &'static str| {
        cluster.intervals().events.iter().filter(move |mark| mark.reason == reason).map(|mark| mark.first)
    };
    cluster.history().iter().any(|release| is_within(release.time("startedTime"), release.time("completionTime")))
        || is_within(marks("UpgradeStarted").min(), marks("UpgradeComplete").max())
}

fn is_planned(cluster: &Cluster, root: &Conclusion, victims: &[&Conclusion], (since, until): (Time, Time)) -> bool {
    let observation = &root.observation;
    if observation.standing == Standing::Routine {
        // No restart is meant to take the API away.
        return is_of_the_install(cluster, since)
            || !victims.iter().any(|one| one.observation.detected_by.id == ids::API_WAS_AWAY);
    }
    let is_a_wait = observation.specificity < Confidence::High && observation.detected_by.confidence == Confidence::Low;
    is_of_the_install(cluster, since) || is_a_wait && until - since < USUAL_WAIT && is_during_update(cluster, since)
}

fn victims<'c, 'a>(all: &'c [Conclusion<'a>], effects: &[Vec<usize>], root: usize) -> Vec<&'c Conclusion<'a>> {
    let (mut found, mut next) = (vec![root], 0);
    while let Some(&id) = found.get(next) {
        found.extend(effects[id].iter().filter(|effect| !found.contains(effect)).collect_vec());
        next += 1;
    }
    found[1..].iter().map(|id| &all[*id]).collect()
}

fn incident(cause: Finding, victims: &[&Conclusion], (from, to): (Time, Time), planned: bool) -> Incident {
    let by_weight =
        victims.iter().sorted_by_key(|one| (one.observation.subject.kind == "Pod", one.observation.during.since));
    let listed = by_weight.take(VICTIMS_LISTED).filter_map(|victim| {
        let ((since, until), one) = (victim.observation.during.ends()?, &victim.observation);
        let (from, to) = (since.max(from), until.max(from));
        let (subject, title) = (one.subject.clone(), one.rule.title.clone());
        Some(Victim { subject, sibling_count: one.siblings.len(), title, from, to })
    });
    let subjects = victims.iter().flat_map(|one| one.observation.siblings.iter().chain([&one.observation.subject]));
    let evidence: Vec<Evidence> = cause.evidence.into_iter().take(EVIDENCE_LISTED).collect();
    Incident {
        from,
        to,
        planned,
        rule: cause.rule,
        summary: cause.summary,
        confidence: cause.confidence,
        cluster: None,
        subject: cause.subject,
        siblings: cause.siblings,
        evidence,
        explanation: cause.explanation,
        victims: listed.collect(),
        affected: subjects.unique().cloned().collect(),
    }
}

/// `all` are the conclusions about the past.
pub fn incidents(pack: &Pack, cluster: &Cluster, all: &[Conclusion]) -> Vec<Incident> {
    let mut effects = vec![Vec::new(); all.len()];
    for link in all.iter().flat_map(|conclusion| &conclusion.links) {
        effects[link.cause].push(link.effect);
    }
    let (client, mut incidents) = (Client::of(cluster), Vec::new());
    for (id, root) in
        all.iter().enumerate().filter(|(_, root)| root.role == Role::Cause && !root.observation.is_kind(TEST))
    {
        let victims = victims(all, &effects, id);
        let Some(times) = times(root, &victims).filter(|_| !is_noise(root, &victims)) else { continue };
        let count: usize = victims.iter().map(|one| 1 + one.observation.siblings.len()).sum();
        let is_outage =
            victims.iter().copied().chain([root]).any(|one| one.observation.detected_by.id == ids::API_WAS_AWAY);
        let is_of_etcd = cluster.operator_of(&root.observation.subject) == Some("etcd")
            && root.observation.is_active()
            && !root.observation.detected_by.logs.is_empty();
        let is_users = !root.observation.detected_by.is_built_in();
        if is_of_the_install(cluster, times.0) && !(is_outage && count >= MANY_VICTIMS || is_of_etcd || is_users) {
            continue;
        }
        let mut cause = findings::finding(pack, cluster, client, all, id);
        if is_outage && root.observation.detected_by.id != ids::API_WAS_AWAY {
            cause.summary += ", and the API server was away";
        }
        incidents.push(incident(cause, &victims, times, is_planned(cluster, root, &victims, times)));
    }
    incidents.sort_by_key(|one| Reverse(one.weight()));
    let (planned, unplanned): (Vec<_>, Vec<_>) = incidents.into_iter().partition(|one| one.planned);
    let kept = planned.into_iter().take(MAX_PLANNED).chain(unplanned.into_iter().take(MAX_UNPLANNED));
    kept.sorted_by_key(|one| (one.from, one.to)).collect()
}

pub fn reach(cluster: &Cluster) -> Option<Reach> {
    let of_events = cluster.events().iter().chain(&cluster.intervals().events).map(|event| event.last).min();
    let reach = Reach {
        events_since: of_events.filter(|_| !cluster.coverage.is_pasted),
        logs_since: cluster.logs().iter().filter_map(|log| log.begins).filter(|begins| begins.has_year()).min(),
    };
    (reach.events_since.is_some() || reach.logs_since.is_some() && cluster.has_objects()).then_some(reach)
}
