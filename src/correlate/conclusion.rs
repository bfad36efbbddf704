//! Turns groups of symptoms into conclusions, gives each its role, and puts them in order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::explanation::{Explanation, Id};
use super::graph::Graph;
use super::meaning;
use super::runners_up::{self, Alternative, Winner};
use super::selection::Selection;
use super::siblings::{self, Groups};
use super::wording::{self, Fault};
use crate::cluster::Subject;
use crate::detect::{Evidence, Observation};
use crate::rules::{Confidence, Severity, Values};

/// A cause shows this many of its own quotes before those of its victims.
const OWN_QUOTES_FIRST: usize = 4;
const BORROWED_QUOTES: usize = 2;
const UNKNOWNS_NAMED: usize = 3;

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

pub struct Diagnosis<'a> {
    /// Causes first, and the most important first.
    pub conclusions: Vec<Conclusion<'a>>,
    /// Each rule that matched, with the conclusions that its matches went into.
    pub matched: BTreeMap<&'a str, Vec<usize>>,
    /// The same of what has ended.
    pub earlier: Vec<Conclusion<'a>>,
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
    /// Its best link to each conclusion that explains it. Here, as in `chain`, an id is a place in the list
    /// of conclusions.
    pub links: Vec<Explanation>,
    /// For a cause: from what the cluster said down to the cause itself.
    pub chain: Vec<usize>,
    pub alternatives: Vec<Alternative<'a>>,
    /// For a cause: the pods that are down, among its siblings and victims.
    pub pods_down: usize,
    pub workload: Option<Subject>,
    pub fingerprint: String,
    /// Only where there is another snapshot to compare with.
    pub fault: Option<Fault>,
    /// Will be an error unless it clears.
    pub is_within_grace: bool,
    importance: Importance,
    /// The symptom that leads it.
    lead: Id,
}

/// The order of conclusions, most important first. The fields decide in their order.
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
    says_why: Confidence,
    involved: usize,
}

struct Concluder<'g, 'a> {
    graph: &'g Graph<'a>,
    selection: &'g Selection<'g>,
    groups: Groups,
    /// By cause, the explanations that were kept of what is reported.
    effects: Vec<Vec<&'g Explanation>>,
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
        concluder.groups.lead_with(link.effect);
    }
    let mut conclusions = Vec::new();
    for (group, chain) in chains.iter().enumerate() {
        let conclusion = conclusions.push_mut(concluder.conclusion(group, chain));
        conclusion.fault = other.map(|_| Fault::of(graph, &graph[conclusion.lead]));
    }
    if !graph.is_past() {
        demote_lesser_causes(&mut conclusions);
    }
    conclusions.sort_by(|one, next| {
        let by_importance = one.role.cmp(&next.role).then(next.importance.cmp(&one.importance));
        by_importance.then(one.observation.during.since.cmp(&next.observation.during.since))
    });

    let group_of = &concluder.groups.group_of;
    let places: BTreeMap<Option<usize>, usize> =
        conclusions.iter().zip(0..).map(|(one, place)| (group_of[one.lead], place)).collect();
    let place_of = |id: Id| places.get(&group_of[id]).copied();
    for conclusion in &mut conclusions {
        let linked = conclusion.links.iter_mut().flat_map(|link| [&mut link.effect, &mut link.cause]);
        for id in linked.chain(&mut conclusion.chain) {
            *id = place_of(*id).unwrap_or_default();
        }
        conclusion.chain.dedup();
    }
    let mut matched: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for id in graph.ids() {
        let (symptom, place) = (&graph[id], place_of(id));
        let own = place.map(|_| [symptom.rule.id.as_str(), symptom.detected_by.id.as_str()]);
        for rule in symptom.rules.iter().copied().chain(own.into_iter().flatten()) {
            matched.entry(rule).or_default().extend(place);
        }
    }
    Diagnosis { conclusions, matched, earlier: Vec::new() }
}

/// Beside what failed a job, or a broken platform, or a plain fault, the other causes are only observations.
fn demote_lesser_causes(conclusions: &mut [Conclusion]) {
    fn keep_only(conclusions: &mut [Conclusion], matters: fn(&Importance) -> bool) {
        for lesser in conclusions.iter_mut().filter(|one| one.role == Role::Cause && !matters(&one.importance)) {
            lesser.role = Role::Observation;
        }
    }
    let has_cause = |all: &[Conclusion], is_it: fn(&Importance) -> bool| {
        all.iter().any(|one| one.role == Role::Cause && is_it(&one.importance))
    };
    if conclusions.iter().any(|one| one.importance.job_rank.is_some()) {
        keep_only(conclusions, |one| one.job_rank.is_some());
    } else if has_cause(conclusions, |one| one.is_platforms && one.severity > Severity::Note) {
        keep_only(conclusions, |one| one.is_platforms);
    }
    if has_cause(conclusions, |one| one.is_plain) {
        keep_only(conclusions, |one| one.is_plain);
    }
}

impl<'g, 'a> Concluder<'g, 'a> {
    fn new(graph: &'g Graph<'a>, selection: &'g Selection<'g>, groups: Groups) -> Self {
        let (mut effects, mut victims) = (vec![Vec::new(); graph.ids().end], vec![Vec::new(); groups.members.len()]);
        for id in graph.ids().filter(|id| groups.group_of[*id].is_some() && !selection.kept[*id].is_empty()) {
            for &explanation in &selection.kept[id] {
                effects[explanation.cause].push(explanation);
            }
            for &root in &groups.roots_of[id] {
                victims[root].push(id);
            }
        }
        let is_error = groups.members.iter().map(|members| graph.severity(members[0]) == Severity::Error).collect();
        Self { graph, selection, groups, effects, victims, is_error }
    }

    /// For roots, the links down from what a person saw first: ClusterVersion, else an operator, else the farthest.
    fn chain(&self, members: &[Id]) -> Vec<&'g Explanation> {
        if !self.selection.kept[members[0]].is_empty() {
            return Vec::new();
        }
        let mut way_down: BTreeMap<Id, &Explanation> = BTreeMap::new();
        let mut order = members.to_vec();
        let mut next = 0;
        while let Some(&id) = order.get(next) {
            for link in self.effects[id].iter().sorted_by_cached_key(|link| Reverse(self.graph.rank(link))) {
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

    /// Its links and chain still hold the ids of symptoms.
    fn conclusion(&self, group: usize, chain: &[&Explanation]) -> Conclusion<'a> {
        let (graph, members) = (self.graph, &self.groups.members[group]);
        let lead = members[0];
        let role = match self.selection.kept[lead].is_empty() {
            _ if graph[lead].is_informational() => Role::Observation,
            true => Role::Cause,
            false => Role::Symptom,
        };
        let involved = [&members[..], &self.victims[group]].concat();
        let (observation, severity) = (self.observation(group), self.severity(group));
        let importance = self.importance(&involved, severity);
        let is_young = observation.rule.severity == Severity::Error
            && graph.cluster.is_within(observation.during.since, observation.grace);
        let mut conclusion = Conclusion {
            sibling_values: BTreeMap::new(),
            evidence: observation.evidence().to_vec(),
            role,
            severity,
            confidence: observation.specificity,
            links: self.links_out_of(group),
            chain: Vec::new(),
            alternatives: Vec::new(),
            pods_down: 0,
            workload: graph.workload_of(&observation),
            fingerprint: String::new(),
            fault: None,
            is_within_grace: importance.is_platforms
                && severity < Severity::Error
                && !observation.is_suspect()
                && is_young,
            importance,
            lead,
            observation,
        };
        conclusion.evidence.extend(members[1..].iter().take(2).map(|id| graph[*id].evidence()[0].clone()));
        if role != Role::Symptom {
            conclusion.sibling_values =
                members[1..].iter().map(|id| (graph[*id].subject.clone(), graph[*id].values.clone())).collect();
        }
        if role == Role::Cause {
            self.complete_cause(&mut conclusion, group, chain, &involved);
        }
        conclusion.fingerprint = wording::fingerprint(graph, &conclusion.observation);
        conclusion
    }

    fn complete_cause(&self, cause: &mut Conclusion<'a>, group: usize, chain: &[&Explanation], involved: &[Id]) {
        let (graph, lead) = (self.graph, cause.lead);
        let place = graph[lead].evidence().len().min(OWN_QUOTES_FIRST);
        cause.evidence.splice(place..place, self.borrowed_evidence(&self.groups.members[group], chain));
        let is_about_it = |alert: &&crate::cluster::Alert| {
            alert.list("labels").iter().any(|label| label.as_str() == graph[lead].subject.name)
        };
        let alerts = graph.cluster.alerts().iter().filter(is_about_it).take(2);
        cause.evidence.extend(alerts.filter_map(|alert| alert.quote("labels.alertname")).map(Evidence::Fact));

        meaning::explain(graph, &mut cause.observation);
        let telling = &cause.observation.evidence()[0];
        cause.evidence.sort_by_key(|other| other != telling);

        let is_involved = |id: Id| self.groups.roots_of[id].contains(&group);
        let winner = Winner { graph, selection: self.selection, root: lead, is_involved: &is_involved };
        let is_better_known = cause.observation.specificity > graph[lead].specificity;
        cause.confidence = if is_better_known { cause.observation.specificity } else { winner.confidence(chain) };
        cause.alternatives = winner.alternatives(involved);
        cause.chain = chain.iter().map(|link| link.effect).chain([lead]).collect();
        let is_down = |id: &&Id| {
            graph[**id].is_kind("Pod")
                && !graph[**id].is_suspect()
                && graph.object(**id).is_some_and(|pod| !pod.is_ready())
        };
        cause.pods_down = involved.iter().filter(is_down).count();
        if let Some(unknown) =
            graph.unknown.get(&lead).filter(|unknown| !unknown.is_empty() && cause.confidence < Confidence::High)
        {
            let lacking = unknown.iter().take(UNKNOWNS_NAMED).map(|one| &one.0).join("; ");
            cause
                .observation
                .caveats
                .push(format!("Kubernetes' own rules could decide more, but the input does not show {lacking}."));
        }
    }

    /// The lead of a group, speaking for all of it.
    fn observation(&self, group: usize) -> Observation<'a> {
        let (graph, members) = (self.graph, &self.groups.members[group]);
        let mut observation = Observation::clone(&graph[members[0]]);
        observation.siblings.extend(members[1..].iter().map(|id| graph[*id].subject.clone()));
        for detail in runners_up::about_root(graph, self.selection, members[0]) {
            observation.add_differences(detail);
        }
        let onset = |ids: &[Id]| ids.iter().filter_map(|id| graph[*id].during.since).min();
        observation.during.since = onset(members);
        observation.during.until = members.iter().filter_map(|id| graph[*id].during.until).max();
        observation.siblings =
            observation.siblings.drain(..).filter(|one| *one != graph[members[0]].subject).unique().collect();
        if observation.is_suspect() && observation.during.since.is_none() {
            observation.during.since = onset(&self.victims[group]);
        }
        observation
    }

    fn severity(&self, group: usize) -> Severity {
        let (graph, members) = (self.graph, &self.groups.members[group]);
        let lead = &graph[members[0]];
        let mut severity = if lead.is_suspect() { Severity::Warning } else { Severity::Note };
        for &id in members.iter().filter(|id| !graph[**id].is_suspect()) {
            severity = severity.max(graph.severity(id));
        }
        for &victim in &self.victims[group] {
            // A victim that another error explains says nothing of how grave this cause is.
            if !self.groups.roots_of[victim].iter().any(|root| self.is_error[*root]) {
                severity = severity.max(graph.context.severity_as_cause_of(lead, &graph[victim]));
            }
        }
        severity
    }

    /// `involved` begins with the lead.
    fn importance(&self, involved: &[Id], severity: Severity) -> Importance {
        let (graph, context) = (self.graph, &self.graph.context);
        let sick = involved.iter().map(|id| &graph[*id]).filter(|one| !one.is_suspect()).collect_vec();
        Importance {
            job_rank: sick.iter().filter_map(|one| one.job_rank).min().map(Reverse),
            is_platforms: sick.iter().any(|one| !context.is_applications_own(one)),
            is_plain: sick.iter().any(|one| !one.is_weak_signal()),
            is_fresh: sick.iter().any(|one| !context.is_lived_with(one)),
            severity,
            blocks_release: sick.iter().any(|one| one.is_kind("ClusterVersion")),
            affects_an_operator: sick
                .iter()
                .any(|one| graph.cluster.operator_of(&one.subject).is_some() || one.is_kind("Node")),
            says_why: graph[involved[0]].says_why(),
            involved: involved.len(),
        }
    }

    fn links_out_of(&self, group: usize) -> Vec<Explanation> {
        let target = |link: &Explanation| self.groups.group_of[link.cause].filter(|target| *target != group);
        // The lead's own links come first, so that a chain's quotes are the lead's.
        let links = self.groups.members[group].iter().flat_map(|id| &self.selection.kept[*id]);
        links.filter(|link| target(link).is_some()).unique_by(|link| target(link)).map(|link| (*link).clone()).collect()
    }

    /// A cordon or a changed setting is only explained by what it does to others.
    fn borrowed_evidence(&self, members: &[Id], chain: &[&Explanation]) -> Vec<Evidence> {
        let (graph, lead) = (self.graph, members[0]);
        let direct = members.iter().flat_map(|id| &self.effects[*id]).copied();
        let nearest = chain.last().copied().into_iter().chain(direct).chain(chain.iter().rev().take(2).copied());
        let victims = nearest.map(|link| &graph[link.effect]).unique_by(|victim| &victim.rule.id).take(BORROWED_QUOTES);
        let mut evidence = victims.map(|victim| victim.evidence()[0].clone()).collect_vec();

        let details = runners_up::about_root(graph, self.selection, lead)
            .into_iter()
            .flat_map(|detail| detail.evidence().iter().take(3));
        let place = evidence.len().min(1);
        evidence
            .splice(place..place, details.filter(|detail| !graph[lead].evidence().contains(detail)).take(3).cloned());

        // A failed probe comes first in a victim's evidence, and its log says why that failed.
        if let Some(link) = chain.last().filter(|_| graph[lead].is_suspect()) {
            evidence
                .extend(graph[link.effect].clue_quotes().find(|clue| clue.key.is_empty()).cloned().map(Evidence::Clue));
        }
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
