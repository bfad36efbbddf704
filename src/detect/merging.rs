//! Makes one observation of all that the rules have seen in one object.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use super::{Context, Observation, Standing};
use crate::cluster::{MESSAGE, Subject};
use crate::rules::{Reported, Severity};

/// How many of a lesser observation's quotes the gravest takes over.
const QUOTES_TAKEN: usize = 3;

/// An observation, and the rules whose matches it stands for.
pub type Matched<'a> = (Observation<'a>, Vec<&'a str>);

/// The gravest observation of each object speaks for it, and takes the others' evidence.
pub fn one_per_object<'a>(context: &Context<'a>, mut observations: Vec<Matched<'a>>) -> Vec<Matched<'a>> {
    // ClusterVersion can be refusing one release while it fails to reconcile another.
    let stands_alone = |observation: &Observation| {
        observation.is_informational() || observation.is_kind("ClusterVersion") || observation.is_kind(MESSAGE)
    };
    observations.sort_by_cached_key(|(one, _)| {
        let weight = (one.is_active(), one.detected_by.signature().is_none(), one.specificity, context.severity(one));
        (stands_alone(one), one.subject.clone(), Reverse(weight), one.during.since)
    });
    let mut merged: Vec<Matched> = Vec::new();
    for (observation, rules) in observations {
        match merged.last_mut().filter(|(gravest, _)| gravest.subject == observation.subject && !stands_alone(gravest))
        {
            Some((gravest, matched)) if !stands_alone(&observation) => {
                absorb(context, gravest, observation);
                *matched = matched.iter().copied().chain(rules).unique().collect();
            }
            _ => merged.push((observation, rules)),
        }
    }
    date_workloads(context, &mut merged);
    merged
}

fn absorb<'a>(context: &Context, gravest: &mut Observation<'a>, other: Observation<'a>) {
    let before = gravest.during;
    let severity = context.severity(&other);
    if other.is_active() && severity > context.severity(gravest) {
        (gravest.during.since, gravest.grace, gravest.max_severity) =
            (other.during.since, other.grace, other.max_severity);
    } else if severity == Severity::Error {
        gravest.during.since = gravest.during.since.into_iter().chain(other.during.since).min();
    }
    // An error that its operator passes over is a warning only while that operator is not red.
    if other.is_active() && gravest.detected_by.reported == Reported::WhenExplained {
        gravest.max_severity = gravest.max_severity.max(other.max_severity.min(gravest.rule.severity));
    }
    gravest.during.leeway = Some(chrono::TimeDelta::zero());
    for during in [Some(before), other.is_active().then_some(other.during)].into_iter().flatten() {
        if during.since.is_some() || during.leeway.is_none() {
            gravest.during.allow_from(during.earliest());
        }
    }
    if other.standing == Standing::Routine && !gravest.is_active() {
        gravest.standing = Standing::Routine;
    }
    if gravest.evidence().len() < QUOTES_TAKEN * 4 {
        gravest.add(other.evidence().iter().take(QUOTES_TAKEN).cloned());
    }
    gravest.known_causes.extend(other.known_causes);
}

/// A workload's status often says neither since when it is short nor whether that matters.
fn date_workloads(context: &Context, observations: &mut [Matched]) {
    let pods = observations.iter().filter_map(|(pod, _)| Some((context.workload_of(pod)?, pod)));
    let oldest = pods.into_grouping_map().max_by_key(|_, pod| (pod.is_active(), Reverse(pod.during.since)));
    let oldest: HashMap<Subject, _> = oldest
        .into_iter()
        .map(|(workload, pod)| (workload, (pod.during.since, pod.during.earliest(), pod.is_active())))
        .collect();
    for (workload, _) in observations.iter_mut().filter(|(observation, _)| !observation.is_informational()) {
        if workload.is_kind("Job") {
            // It may be only the latest of many tries.
            workload.during.leeway = None;
        }
        let Some(&(since, earliest, is_active)) = oldest.get(&workload.subject) else { continue };
        if workload.during.since.is_none() {
            workload.during.since = since;
            if is_active && workload.standing == Standing::Latent && !workload.is_kind("Job") {
                workload.standing = Standing::Active;
            }
        }
        workload.during.allow_from(earliest);
    }
}
