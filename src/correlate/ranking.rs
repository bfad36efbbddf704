//! Turns groups of faults into conclusions, gives each its role, and puts them in order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::graph::{Graph, Id};
use super::wording::fingerprint;
use crate::cluster::Subject;
use crate::detect::{Evidence, Fault, is_applications_own};
use crate::rules::{Confidence, Severity};

/// How many of its victims' quotes a cause shows after its own.
const BORROWED_QUOTES: usize = 2;
const OWN_QUOTES_FIRST: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Nothing in the input explains it.
    Cause,
    /// Follows from another finding.
    Symptom,
    /// Explains no failure.
    Observation,
}

pub struct Conclusion<'a> {
    /// The leading fault, with its siblings' names and evidence.
    pub fault: Fault<'a>,
    pub evidence: Vec<Evidence>,
    pub role: Role,
    pub severity: Severity,
    /// Places in the list of conclusions.
    pub caused_by: Vec<usize>,
    /// For a cause: from what the cluster said down to the cause itself.
    pub chain: Vec<usize>,
    pub workload: Option<Subject>,
    pub fingerprint: String,
    /// Will be an error unless it clears.
    pub is_within_grace: bool,
}

pub fn conclude<'a>(graph: &Graph<'a>, groups: &[Vec<Id>]) -> Vec<Conclusion<'a>> {
    let group_of = super::siblings::group_of_each(groups);
    let mut victims: BTreeMap<usize, BTreeSet<Id>> = BTreeMap::new();
    let mut effects: BTreeMap<Id, Vec<Id>> = BTreeMap::new();
    for id in group_of.keys() {
        for root in graph.roots_of(*id).filter(|root| root != id).filter_map(|root| group_of.get(&root)) {
            victims.entry(*root).or_default().insert(*id);
        }
        graph.causes(*id).iter().for_each(|cause| effects.entry(*cause).or_default().push(*id));
    }

    // A group of victims is led by the one that a chain runs through, so that the chain reads true.
    let of_causes = groups.iter().filter(|members| graph.causes(members[0]).is_empty());
    let on_a_chain: BTreeSet<Id> =
        of_causes.flat_map(|members| chain(graph, members, &effects).into_iter().rev().skip(1)).collect();
    let mut groups = groups.to_vec();
    groups.iter_mut().for_each(|members| members.sort_by_key(|id| !on_a_chain.contains(id)));

    let no_victims = BTreeSet::new();
    let mut ranked: Vec<_> = (0..groups.len())
        .map(|index| {
            let (members, victims) = (&groups[index], victims.get(&index).unwrap_or(&no_victims));
            let involved = || members.iter().chain(victims).map(|id| &graph.faults[*id]);
            let mut conclusion = conclusion(graph, members, &effects);
            let is_platforms = involved().any(|fault| !is_applications_own(graph.cluster, fault));
            // A victim that another error explains says nothing of how grave this cause is.
            let is_error = |root: Id| {
                graph.faults[root].is_active() && graph.faults[root].severity(graph.cluster) == Severity::Error
            };
            let own_victims = victims.iter().filter(|id| !graph.roots_of(**id).any(is_error));
            let of_victims = own_victims.map(|id| &graph.faults[*id]).filter(|victim| victim.is_active());
            conclusion.severity = of_victims
                .map(|victim| {
                    if conclusion.fault.may_pass {
                        victim.severity(graph.cluster)
                    } else {
                        victim.severity_by_age(graph.cluster)
                    }
                })
                .fold(conclusion.severity, Severity::max);
            conclusion.is_within_grace &= is_platforms && conclusion.severity < Severity::Error;
            conclusion.caused_by = members
                .iter()
                .flat_map(|id| graph.causes(*id))
                .filter_map(|cause| group_of.get(cause).copied())
                .filter(|cause| *cause != index)
                .sorted()
                .dedup()
                .collect();
            conclusion.chain.iter_mut().for_each(|id| *id = group_of[id]);
            conclusion.chain.dedup();
            let blocks = involved().any(|fault| fault.is_kind("ClusterVersion"));
            let weight = (
                is_platforms,
                conclusion.severity > Severity::Note,
                blocks,
                conclusion.severity,
                conclusion.fault.confidence > Confidence::Low,
                involved().count(),
                conclusion.fault.confidence,
            );
            (index, weight, conclusion)
        })
        .collect();

    // Beside a broken platform, an application's own trouble explains nothing that matters.
    let has_platform_cause =
        ranked.iter().any(|(_, weight, conclusion)| weight.0 && weight.1 && conclusion.role == Role::Cause);
    for (_, weight, conclusion) in &mut ranked {
        if has_platform_cause && !weight.0 && conclusion.role == Role::Cause {
            conclusion.role = Role::Observation;
        }
    }
    ranked
        .sort_by_key(|(index, weight, conclusion)| (conclusion.role, Reverse(*weight), conclusion.fault.since, *index));
    let place_of: BTreeMap<usize, usize> =
        ranked.iter().enumerate().map(|(place, (index, ..))| (*index, place)).collect();
    let conclusions = ranked.into_iter().map(|(_, _, mut conclusion)| {
        conclusion.caused_by.iter_mut().chain(&mut conclusion.chain).for_each(|index| *index = place_of[index]);
        conclusion
    });
    conclusions.collect()
}

/// Its `chain` still holds fault ids.
fn conclusion<'a>(graph: &Graph<'a>, members: &[Id], effects: &BTreeMap<Id, Vec<Id>>) -> Conclusion<'a> {
    let (cluster, lead) = (graph.cluster, members[0]);
    let mut fault = graph.faults[lead].clone();
    let role = match graph.causes(lead).is_empty() {
        _ if fault.is_observation() => Role::Observation,
        true => Role::Cause,
        false => Role::Symptom,
    };
    let others = members[1..].iter().map(|id| &graph.faults[*id]);
    fault.siblings.extend(others.clone().map(|other| other.subject.clone()));
    fault.since = members.iter().filter_map(|id| graph.faults[*id].since).min();

    let first_evidence = |other: &Fault| other.evidence()[0].clone();
    let own = fault.evidence().len().min(OWN_QUOTES_FIRST);
    let mut evidence = fault.evidence()[..own].to_vec();
    if role == Role::Cause {
        // A cordon or a missing worker is only explained by what it does to others.
        let direct = members.iter().filter_map(|id| effects.get(id)).flatten().map(|id| &graph.faults[*id]);
        evidence.extend(direct.unique_by(|victim| &victim.rule.id).map(first_evidence).take(BORROWED_QUOTES));
    }
    evidence.extend(fault.evidence()[own..].iter().cloned().chain(others.take(2).map(first_evidence)));
    if role == Role::Cause {
        let is_about_it = |values: &[String]| values.iter().any(|value| *value == fault.subject.name);
        evidence.extend(
            cluster
                .alerts()
                .iter()
                .filter(|alert| is_about_it(&alert.label_values))
                .take(2)
                .map(|alert| Evidence::Fact(alert.quote.clone())),
        );
    }

    let gravest = members.iter().map(|id| graph.faults[*id].severity(cluster)).max();
    let mut severity = gravest.unwrap_or(Severity::Note);
    if !fault.is_active() {
        // Normal in itself, it is as grave as what it does.
        severity = severity.min(Severity::Warning);
    }
    Conclusion {
        evidence,
        role,
        severity,
        caused_by: Vec::new(),
        chain: if role == Role::Cause { chain(graph, members, effects) } else { Vec::new() },
        workload: graph.workload_of(&fault),
        fingerprint: fingerprint(graph, &fault),
        is_within_grace: fault.rule.severity == Severity::Error && cluster.is_within(fault.since, fault.grace),
        fault,
    }
}

/// The way up to what a person saw first: ClusterVersion, else an operator, else the farthest.
fn chain(graph: &Graph, members: &[Id], effects: &BTreeMap<Id, Vec<Id>>) -> Vec<Id> {
    let mut came_from: BTreeMap<Id, Option<Id>> = members.iter().map(|id| (*id, None)).collect();
    let mut order: Vec<Id> = members.to_vec();
    let mut next = 0;
    while let Some(&id) = order.get(next) {
        for effect in effects.get(&id).into_iter().flatten() {
            came_from.entry(*effect).or_insert_with(|| {
                order.push(*effect);
                Some(id)
            });
        }
        next += 1;
    }
    let of_kind = |kind: &str| order.iter().find(|id| graph.faults[**id].is_kind(kind));
    let top = of_kind("ClusterVersion").or(of_kind("ClusterOperator")).or(order.last());
    std::iter::successors(top.copied(), |id| came_from[id]).collect()
}

impl Role {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Cause => "cause",
            Self::Symptom => "symptom",
            Self::Observation => "observation",
        }
    }
}
