//! Makes one observation of all that the rules have seen in one object.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use super::graph::Graph;
use super::severity;
use crate::cluster::{MESSAGE, Subject};
use crate::detect::{Observation, Standing, UNBOUNDED};
use crate::rules::Severity;

/// How many of a lesser observation's quotes the gravest takes over.
const QUOTES_TAKEN: usize = 3;

/// An observation, and the rules whose matches it stands for.
pub type Matched<'a> = (Observation<'a>, Vec<&'a str>);

/// The gravest observation of each object speaks for it, and takes the others' evidence.
pub fn one_per_object<'a>(graph: &Graph<'a>, mut observations: Vec<Matched<'a>>) -> Vec<Matched<'a>> {
    // ClusterVersion can be refusing one release while it fails to reconcile another.
    let stands_alone = |observation: &Observation| {
        observation.is_informational() || observation.is_kind("ClusterVersion") || observation.is_kind(MESSAGE)
    };
    observations.sort_by_cached_key(|(one, _)| {
        let weight =
            (one.is_active(), one.detected_by.signature().is_none(), one.specificity, severity::own(graph, one));
        (stands_alone(one), one.subject.clone(), Reverse(weight), one.since)
    });
    let mut merged: Vec<Matched> = Vec::new();
    for (observation, rules) in observations {
        match merged.last_mut().filter(|(gravest, _)| gravest.subject == observation.subject && !stands_alone(gravest))
        {
            Some((gravest, matched)) if !stands_alone(&observation) => {
                absorb(graph, gravest, observation);
                *matched = matched.iter().copied().chain(rules).unique().collect();
            }
            _ => merged.push((observation, rules)),
        }
    }
    date_workloads(graph, &mut merged);
    merged
}

fn absorb<'a>(graph: &Graph, gravest: &mut Observation<'a>, other: Observation<'a>) {
    let earliest = gravest.earliest().into_iter().chain(other.earliest().filter(|_| other.is_active())).min();
    let severity = severity::own(graph, &other);
    if other.is_active() && severity > severity::own(graph, gravest) {
        (gravest.since, gravest.grace, gravest.ceiling) = (other.since, other.grace, other.ceiling);
    } else if severity == Severity::Error {
        gravest.since = gravest.since.into_iter().chain(other.since).min();
    }
    gravest.leeway = gravest.since.zip(earliest).map_or(gravest.leeway, |(since, earliest)| since - earliest);
    if other.standing == Standing::Routine && !gravest.is_active() {
        gravest.standing = Standing::Routine;
    }
    if gravest.evidence().len() < QUOTES_TAKEN * 4 {
        gravest.add(other.evidence().iter().take(QUOTES_TAKEN).cloned());
    }
    gravest.known_causes.extend(other.known_causes);
}

/// A workload's status often says neither since when it is short nor whether that matters.
fn date_workloads(graph: &Graph, observations: &mut [Matched]) {
    let pods = observations.iter().filter_map(|(pod, _)| Some((graph.workload_of(pod)?, pod)));
    let oldest = pods.into_grouping_map().max_by_key(|_, pod| (pod.is_active(), Reverse(pod.since)));
    let oldest: HashMap<Subject, _> =
        oldest.into_iter().map(|(workload, pod)| (workload, (pod.since, pod.earliest(), pod.is_active()))).collect();
    for (workload, _) in observations.iter_mut().filter(|(observation, _)| !observation.is_informational()) {
        if workload.is_kind("Job") {
            // It may be only the latest of many tries.
            workload.leeway = UNBOUNDED;
        }
        let Some(&(since, earliest, is_active)) = oldest.get(&workload.subject) else { continue };
        if workload.since.is_none() {
            workload.since = since;
            if is_active && workload.standing == Standing::Latent && !workload.is_kind("Job") {
                workload.standing = Standing::Active;
            }
        }
        workload.allow_from(earliest);
    }
}
