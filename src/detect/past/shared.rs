//! What shows only in that several objects had the same trouble at once, and what the cluster's own probes saw.

use chrono::TimeDelta;
use itertools::Itertools;

use super::runs::ended;
use crate::cluster::{Cluster, Quote, Subject, Time, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::{Operator, Phrase};
use crate::rules::Rule;

/// OpenShift's operators give up their lease after trying for 107 seconds.
const LEASE_DEADLINE: TimeDelta = TimeDelta::seconds(135);
/// One or two may lose a lease for reasons of their own.
const MIN_LEASES: usize = 3;
const QUOTED: usize = 3;
/// A probe that fails for less has only met a restart.
const PROBE_BLINK: TimeDelta = minutes(2);

type Start = fn(&Observation) -> Option<Time>;

/// The places of those that overlap from their `start` on, or follow each other within `gap`.
fn together(all: &[Observation], places: Vec<usize>, start: Start, gap: TimeDelta) -> Vec<Vec<usize>> {
    let (mut groups, mut end) = (Vec::<Vec<usize>>::new(), None);
    for place in places.into_iter().sorted_by_key(|place| start(&all[*place])) {
        match groups.last_mut().filter(|_| start(&all[place]) <= end) {
            Some(group) => group.push(place),
            None => groups.push(vec![place]),
        }
        end = end.max(all[place].during.until.map(|until| until + gap));
    }
    groups
}

/// An observation of `subject`, which each of `group` is known to follow from.
fn common_cause<'r>(
    rule: &'r Rule,
    subject: &Subject,
    all: &mut [Observation],
    group: &[usize],
) -> Option<Observation<'r>> {
    let since = all[group[0]].during.since?;
    let until = group.iter().filter_map(|place| all[*place].during.until).max()?;
    let quotes = group.iter().filter_map(|place| all[*place].clue_quotes().next().cloned()).take(QUOTED).collect_vec();
    for &place in group {
        all[place].known_causes.push(subject.clone());
    }
    let observation = ended(rule, subject, (since, until), Evidence::Clue(quotes.first()?.clone()));
    Some(observation.facts(quotes).value("count", group.len()))
}

pub fn api_outages<'r>(rule: &'r Rule, all: &mut [Observation]) -> Vec<Observation<'r>> {
    let losers = all.iter().positions(|one| one.is_kind("Pod") && one.says(Phrase::LeaseLost)).collect();
    let mut observations = Vec::new();
    // Of a crash loop, only the last exit is known to be for a lease.
    for group in together(all, losers, |one| one.during.until, minutes(1)) {
        let namespaces = group.iter().map(|place| &all[*place].subject.namespace).unique().count();
        if namespaces >= MIN_LEASES
            && let Some(mut outage) = common_cause(rule, &Subject::new("Service", "default", "kubernetes"), all, &group)
        {
            (outage.during.since, outage.during.leeway) = (all[group[0]].during.until, Some(LEASE_DEADLINE));
            for &place in &group {
                all[place].during.since = all[place].during.since.max(outage.during.since);
            }
            observations.push(outage);
        }
    }
    observations
}

/// Pulls for several workloads that fail on one registry, and not on their images.
pub fn registry_outages<'r>(rule: &'r Rule, all: &mut [Observation]) -> Vec<Observation<'r>> {
    outages_outside(rule, all, |clue| {
        let pulled =
            Phrase::PulledFrom.captures(&clue.wording()).next().filter(|_| Phrase::RegistryDown.is_in(&clue.text))?;
        Some(Subject::cluster_scoped("Host", &pulled["registry"]))
    })
}

pub fn cloud_throttling<'r>(rule: &'r Rule, all: &mut [Observation]) -> Vec<Observation<'r>> {
    outages_outside(rule, all, |clue| {
        Phrase::CloudThrottles.is_in(&clue.text).then(|| Subject::cluster_scoped("Infrastructure", "cluster"))
    })
}

/// What is outside the cluster leaves no record in it, but for several workloads that fail on it at once.
fn outages_outside<'r>(
    rule: &'r Rule,
    all: &mut [Observation],
    blamed: fn(&Quote) -> Option<Subject>,
) -> Vec<Observation<'r>> {
    let failing = all.iter().enumerate().filter_map(|(place, one)| Some((one.clue_quotes().find_map(blamed)?, place)));
    let mut observations = Vec::new();
    for (subject, places) in failing.into_group_map().into_iter().sorted() {
        for group in together(all, places, |one| one.during.since, minutes(2)) {
            let victims = group.iter().map(|place| &all[*place].subject);
            if !victims.map(|one| (&one.namespace, one.name.rsplit_once('-').map(|(owner, _)| owner))).all_equal() {
                observations.extend(common_cause(rule, &subject, all, &group));
            }
        }
    }
    observations
}

/// Several that failed in calls to what one operator serves, while nothing of that operator or beneath it showed a fault.
pub fn failed_calls<'r>(cluster: &Cluster, rule: &'r Rule, all: &mut [Observation]) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for name in Operator::names(|operator| operator.called_at.is_some()) {
        let operator = Operator::named(name);
        let is_caller = |one: &Observation| {
            let has_called = operator.called_at.iter().any(|at| one.clue_quotes().any(|clue| at.is_match(&clue.text)));
            one.is_active() && one.known_causes.is_empty() && cluster.operator_of(&one.subject).is_some() && has_called
        };
        let is_beneath = |one: &Observation| {
            let owner = cluster.operator_of(&one.subject);
            let is_needed =
                owner.is_some_and(|owner| owner == name || one.is_active() && Operator::named(owner).foundation);
            one.standing != Standing::Latent && (is_needed || one.is_kind("Node"))
        };
        for group in together(all, all.iter().positions(is_caller).collect(), |one| one.during.since, minutes(0)) {
            let (Some(onset), false) = (
                all[group[0]].during.since,
                group.iter().map(|place| cluster.operator_of(&all[*place].subject)).all_equal(),
            ) else {
                continue;
            };
            let was_there = |one: &Observation| {
                one.during.since <= Some(onset + minutes(2)) && one.during.until >= Some(onset + minutes(-2))
            };
            if !all.iter().any(|one| was_there(one) && is_beneath(one)) {
                observations.extend(common_cause(rule, &Subject::cluster_scoped("ClusterOperator", name), all, &group));
            }
        }
    }
    observations
}

/// The outages that the network operator's connectivity checks have on record.
pub fn failed_probes<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for check in cluster.all("PodNetworkConnectivityCheck") {
        for outage in check.list("status.outages") {
            let said = outage.each("startLogs[].message").into_iter().chain([outage.at("message")]);
            let (Some(times), Some(quote)) =
                (outage.time("start").zip(outage.time("end")), check.proof(said).into_iter().next())
            else {
                continue;
            };
            let observation = ended(rule, &check.subject, times, Evidence::Clue(quote))
                .value("target", check.text("spec.targetEndpoint"));
            observations.push(if times.1 - times.0 < PROBE_BLINK {
                observation.at_most(Standing::Latent)
            } else {
                observation
            });
        }
    }
    observations
}
