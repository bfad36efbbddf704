//! Turns groups of observations into conclusions, gives each its role, and puts them in order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::graph::{Graph, Id, Link};
use super::runners_up::{self, Alternative};
use super::selection::Selection;
use super::siblings::{self, Groups};
use super::{Diagnosis, Fault, meaning, severity, weighing, wording};
use crate::cluster::Subject;
use crate::detect::{Evidence, Observation};
use crate::rules::{Confidence, Severity, Values};

/// A cause shows this many of its own quotes before those of its victims.
const OWN_QUOTES_FIRST: usize = 4;
const BORROWED_QUOTES: usize = 2;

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
    /// The leading observation, with its siblings' names.
    pub observation: Observation<'a>,
    /// The values of each sibling that has its own.
    pub sibling_values: BTreeMap<Subject, Values>,
    pub evidence: Vec<Evidence>,
    pub role: Role,
    pub severity: Severity,
    pub confidence: Confidence,
    /// Its strongest link to each conclusion that explains it. Here, as in `chain`, an id is a
    /// place in the list of conclusions.
    pub links: Vec<Link>,
    /// For a cause: from what the cluster said down to the cause itself.
    pub chain: Vec<usize>,
    pub alternatives: Vec<Alternative<'a>>,
    /// For a cause: the pods that are down, among its siblings and victims.
    pub pods_down: usize,
    pub workload: Option<Subject>,
    pub fingerprint: String,
    pub fault: Fault,
    /// Will be an error unless it clears.
    pub is_within_grace: bool,
}

/// What decides the order of conclusions, most important first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Importance {
    /// The place of what it explains among the failures of a CI job.
    job_rank: Option<Reverse<usize>>,
    is_platforms: bool,
    is_plain: bool,
    is_fresh: bool,
    severity: Severity,
    blocks_release: bool,
    affects_an_operator: bool,
    score: i32,
    involved: usize,
}

struct Concluder<'g, 'a> {
    graph: &'g Graph<'a>,
    selection: &'g Selection<'g>,
    groups: Groups,
    /// By cause, the links that were kept from what is reported.
    effects: Vec<Vec<&'g Link>>,
    /// For each group of roots, all that comes down to it.
    victims: Vec<Vec<Id>>,
    /// For each group of roots, whether it is an error by itself.
    is_error: Vec<bool>,
}

pub fn conclude<'a>(graph: &Graph<'a>, selection: &Selection, other: Option<&BTreeSet<Fault>>) -> Diagnosis<'a> {
    let mut concluder = Concluder::new(graph, selection, siblings::group(graph, selection, other));
    let chains = concluder.groups.members.iter().map(|members| concluder.chain(members)).collect_vec();
    // A group of victims is led by the one that a chain runs through, so that the chain reads true.
    for link in chains.iter().flatten().rev() {
        let members = &mut concluder.groups.members[concluder.groups.group_of[link.effect].unwrap_or_default()];
        let place = members.iter().position(|id| *id == link.effect).unwrap_or_default();
        members[..=place].rotate_right(1);
    }
    let mut ranked =
        chains.iter().enumerate().map(|(group, chain)| (group, concluder.conclusion(group, chain))).collect_vec();

    // Beside a broken platform, an application's own trouble explains nothing that matters.
    let is_cause = |conclusion: &Conclusion| conclusion.role == Role::Cause;
    if ranked.iter().any(|(_, (_, rank))| rank.job_rank.is_some()) {
        // So it is with whatever did not fail the job.
        let beside = ranked.iter_mut().filter(|(_, (one, rank))| is_cause(one) && rank.job_rank.is_none());
        beside.for_each(|(_, (conclusion, _))| conclusion.role = Role::Observation);
    } else if ranked.iter().any(|(_, (one, rank))| is_cause(one) && rank.is_platforms && rank.severity > Severity::Note)
    {
        let of_applications = ranked.iter_mut().filter(|(_, (one, rank))| is_cause(one) && !rank.is_platforms);
        of_applications.for_each(|(_, (conclusion, _))| conclusion.role = Role::Observation);
    }
    if ranked.iter().any(|(_, (one, rank))| is_cause(one) && rank.is_plain) {
        let faint = ranked.iter_mut().filter(|(_, (one, rank))| is_cause(one) && !rank.is_plain);
        faint.for_each(|(_, (conclusion, _))| conclusion.role = Role::Observation);
    }
    ranked.sort_by(|(_, (one, rank)), (_, (other, other_rank))| {
        (one.role, Reverse(rank), one.observation.since).cmp(&(
            other.role,
            Reverse(other_rank),
            other.observation.since,
        ))
    });

    let place_of: BTreeMap<usize, usize> =
        ranked.iter().enumerate().map(|(place, (group, _))| (*group, place)).collect();
    let place = |id: Id| concluder.groups.group_of[id].map(|group| place_of[&group]);
    let mut matched: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for id in graph.ids() {
        let own = [&graph[id].rule.id, &graph[id].detected_by.id].map(String::as_str);
        let own = own.into_iter().filter(|_| place(id).is_some());
        graph
            .rules_matched(id)
            .iter()
            .copied()
            .chain(own)
            .for_each(|rule| matched.entry(rule).or_default().extend(place(id)));
    }
    let conclusions = ranked.into_iter().map(|(_, (mut conclusion, _))| {
        let ids = conclusion.links.iter_mut().flat_map(|link| [&mut link.effect, &mut link.cause]);
        ids.chain(&mut conclusion.chain).for_each(|id| *id = place(*id).unwrap_or_default());
        conclusion.chain.dedup();
        conclusion
    });
    Diagnosis { conclusions: conclusions.collect(), matched }
}

impl<'g, 'a> Concluder<'g, 'a> {
    fn new(graph: &'g Graph<'a>, selection: &'g Selection<'g>, groups: Groups) -> Self {
        let (mut effects, mut victims) = (vec![Vec::new(); graph.ids().end], vec![Vec::new(); groups.members.len()]);
        for id in graph.ids().filter(|id| groups.group_of[*id].is_some() && !selection.links[*id].is_empty()) {
            selection.links[id].iter().for_each(|link| effects[link.cause].push(*link));
            groups.roots_of[id].iter().for_each(|root| victims[*root].push(id));
        }
        let is_error = groups.members.iter().map(|members| graph.severity(members[0]) == Severity::Error).collect();
        Self { graph, selection, groups, effects, victims, is_error }
    }

    /// For roots, the links down from what a person saw first: ClusterVersion, else an operator,
    /// else the farthest.
    fn chain(&self, members: &[Id]) -> Vec<&'g Link> {
        if !self.selection.links[members[0]].is_empty() {
            return Vec::new();
        }
        let mut way_down: BTreeMap<Id, &Link> = BTreeMap::new();
        let mut order = members.to_vec();
        let mut next = 0;
        while let Some(&id) = order.get(next) {
            for link in self.effects[id].iter().sorted_by_key(|link| Reverse(link.score())) {
                way_down.entry(link.effect).or_insert_with(|| {
                    order.push(link.effect);
                    link
                });
            }
            next += 1;
        }
        let of_kind = |kind: &str| order[members.len()..].iter().find(|id| self.graph[**id].is_kind(kind));
        let top = of_kind("ClusterVersion").or(of_kind("ClusterOperator")).or(order.last());
        std::iter::successors(top.and_then(|top| way_down.get(top)), |link| way_down.get(&link.cause))
            .copied()
            .collect()
    }

    /// Its links and chain still hold the ids of observations.
    fn conclusion(&self, group: usize, chain: &[&Link]) -> (Conclusion<'a>, Importance) {
        let (graph, cluster) = (self.graph, self.graph.cluster);
        let (members, victims) = (&self.groups.members[group], &self.victims[group]);
        let lead = members[0];
        let role = match self.selection.links[lead].is_empty() {
            _ if graph[lead].is_informational() => Role::Observation,
            true => Role::Cause,
            false => Role::Symptom,
        };
        let mut observation = graph[lead].clone();
        observation.siblings.extend(members[1..].iter().map(|id| graph[*id].subject.clone()));
        runners_up::about_root(graph, self.selection, lead).for_each(|detail| observation.add_differences(detail));
        let involved = members.iter().chain(victims).copied().collect_vec();
        let onset = |ids: &[Id]| ids.iter().filter_map(|id| graph[*id].since).min();
        observation.since = onset(members).or(onset(victims).filter(|_| observation.is_suspect()));

        // A victim that another error explains says nothing of how grave this cause is.
        let own_victims =
            victims.iter().filter(|id| !self.groups.roots_of[**id].iter().any(|root| self.is_error[*root]));
        let of_members = members.iter().filter(|id| !graph[**id].is_suspect()).map(|id| graph.severity(*id));
        let severity = own_victims.map(|id| severity::as_cause_of(graph, lead, *id)).chain(of_members).max();
        let severity = severity.unwrap_or(Severity::Note).max(if observation.is_suspect() {
            Severity::Warning
        } else {
            Severity::Note
        });

        let sick = || involved.iter().map(|id| &graph[*id]).filter(|one| !one.is_suspect());
        let importance = Importance {
            job_rank: involved.iter().filter_map(|id| graph[*id].job_rank).min().map(Reverse),
            is_platforms: sick().any(|one| !severity::is_applications_own(cluster, one)),
            is_plain: !sick().all(Observation::is_weak_signal),
            is_fresh: !sick().all(|one| severity::is_lived_with(cluster, one)),
            severity,
            blocks_release: sick().any(|one| one.is_kind("ClusterVersion")),
            affects_an_operator: sick().any(|one| cluster.operator_of(&one.subject).is_some() || one.is_kind("Node")),
            score: weighing::hypothesis(&observation, 0, victims.len()),
            involved: involved.len(),
        };
        let is_young =
            |one: &Observation| one.rule.severity == Severity::Error && cluster.is_within(one.since, one.grace);
        let is_involved = |id: Id| self.groups.roots_of[id].contains(&group);
        let is_cause = role == Role::Cause;
        let (fault, specificity) = (Fault::of(graph, &observation), observation.specificity);
        let is_within_grace = importance.is_platforms
            && severity < Severity::Error
            && !observation.is_suspect()
            && is_young(&observation);
        let mut evidence = self.evidence(members, chain, is_cause);
        if role != Role::Symptom && !observation.is_informational() {
            meaning::explain(graph, &mut observation);
            let telling = &observation.evidence()[0];
            evidence.sort_by_key(|other| other != telling);
        }
        let conclusion = Conclusion {
            sibling_values: members[1..]
                .iter()
                .filter(|_| role != Role::Symptom)
                .map(|id| (graph[*id].subject.clone(), graph[*id].values.clone()))
                .collect(),
            evidence,
            role,
            severity,
            confidence: match is_cause {
                true if observation.specificity > specificity => observation.specificity,
                true => runners_up::confidence(graph, self.selection, lead, chain, &is_involved),
                false => observation.specificity,
            },
            links: self.links_out_of(group),
            chain: chain.iter().map(|link| link.effect).chain([lead]).filter(|_| is_cause).collect(),
            alternatives: match is_cause {
                true => runners_up::alternatives(graph, self.selection, lead, &involved, &is_involved),
                false => Vec::new(),
            },
            pods_down: sick()
                .filter(|one| {
                    is_cause && one.is_kind("Pod") && cluster.get(&one.subject).is_some_and(|pod| !pod.is_ready())
                })
                .count(),
            workload: graph.workload_of(&observation),
            fingerprint: wording::fingerprint(graph, &observation),
            fault,
            is_within_grace,
            observation,
        };
        (conclusion, importance)
    }

    fn links_out_of(&self, group: usize) -> Vec<Link> {
        let target = |link: &Link| self.groups.group_of[link.cause].filter(|target| *target != group);
        let links = self.groups.members[group].iter().flat_map(|id| &self.selection.links[*id]);
        // The lead's own links come first, so that a chain's quotes are the lead's.
        links.filter(|link| target(link).is_some()).unique_by(|link| target(link)).map(|link| (*link).clone()).collect()
    }

    fn evidence(&self, members: &[Id], chain: &[&Link], is_cause: bool) -> Vec<Evidence> {
        let (graph, lead) = (self.graph, members[0]);
        let first = |id: Id| graph[id].evidence()[0].clone();
        let (head, rest) = graph[lead].evidence().split_at(graph[lead].evidence().len().min(OWN_QUOTES_FIRST));
        let mut evidence = head.to_vec();
        if is_cause {
            // A cordon or a changed setting is only explained by what it does to others.
            let direct = members.iter().flat_map(|id| &self.effects[*id]).map(|link| link.effect);
            let nearest = chain
                .iter()
                .rev()
                .take(1)
                .map(|link| link.effect)
                .chain(direct)
                .chain(chain.iter().rev().map(|link| link.effect).take(2));
            let mut borrowed = nearest.unique_by(|victim| &graph[*victim].rule.id).take(BORROWED_QUOTES).map(first);
            evidence.extend(borrowed.next());
            evidence.extend(
                runners_up::about_root(graph, self.selection, lead)
                    .flat_map(|detail| detail.evidence().iter().take(3).cloned())
                    .filter(|detail| !head.contains(detail))
                    .take(3),
            );
            evidence.extend(borrowed);
            // A failed probe comes first in a victim's evidence, and its log says why that failed.
            let victim = chain.last().filter(|_| graph[lead].is_suspect()).map(|link| &graph[link.effect]);
            let logged = victim.and_then(|victim| victim.clue_quotes().find(|clue| clue.key.is_empty()));
            let logged = logged.cloned().map(Evidence::Clue).filter(|line| !evidence.contains(line));
            evidence.extend(logged);
        }
        evidence.extend(rest.iter().cloned().chain(members[1..].iter().take(2).map(|id| first(*id))));
        let alerts = graph.cluster.alerts().iter().filter(|alert| {
            is_cause && alert.list("labels").iter().any(|label| label.as_str() == graph[lead].subject.name)
        });
        evidence.extend(alerts.take(2).filter_map(|alert| alert.quote("labels.alertname")).map(Evidence::Fact));
        evidence
    }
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
