//! The explanations that lost, and how sure the winner is because of them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::explanation::{Basis, Doubt, Explanation, Grounds, Id, Reach, Timing};
use super::graph::Graph;
use super::ranking::lateness;
use super::selection::Selection;
use crate::cluster::{Quote, Subject, spoken};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::rules::Confidence;

const MAX_ALTERNATIVES: usize = 5;

pub struct Alternative<'a> {
    pub subject: Subject,
    pub rule: &'a str,
    pub why_not: String,
    pub would_settle: String,
    pub quote: Option<Quote>,
    /// On which it would have explained a part of the failure.
    pub grounds: Grounds,
}

/// One cause, and all that comes down to it.
pub struct Winner<'w, 'a> {
    pub graph: &'w Graph<'a>,
    pub selection: &'w Selection<'w>,
    pub root: Id,
    pub is_involved: &'w dyn Fn(Id) -> bool,
}

/// Whether `other` is about `root` itself, its workload or a pod on it, or is a younger one like it, and so
/// no rival to it.
fn is_about(graph: &Graph, other: Id, root: Id) -> bool {
    let (pod, other, root) = (graph.object(other), &graph[other], &graph[root]);
    let is_on_it =
        root.is_kind("Node") && other.is_suspect() && pod.is_some_and(|pod| pod.node_name() == root.subject.name);
    let is_alike = other.rule.id == root.rule.id && !other.is_active() && !other.is_suspect();
    is_on_it || is_alike || other.subject == root.subject || other.subject == graph.workload_or_subject(root)
}

/// What the investigation found out about `root` itself, without it being a cause of its own.
pub fn about_root<'g, 'a>(graph: &'g Graph<'a>, selection: &Selection, root: Id) -> Vec<&'g Observation<'a>> {
    let mut found = graph.explanations_of(root).collect_vec();
    found.retain(|one| {
        let is_void = one.grounds.doubts.iter().any(|doubt| matches!(doubt, Doubt::PartOfRelease | Doubt::Cleared));
        graph[one.cause].is_suspect() && is_about(graph, one.cause, root) && !is_void && !selection.keeps(one)
    });
    found.sort_by_key(|one| Reverse((one.grounds.basis, graph.rank(one))));
    found.into_iter().map(|one| &*graph[one.cause]).collect()
}

pub fn why_not(graph: &Graph, selection: &Selection, lost: &Explanation) -> String {
    let effect = &graph[lost.effect];
    match (lost.grounds.doubts.first(), selection.kept[lost.effect].first()) {
        (Some(Doubt::Cleared), _) => format!("cleared, since {}", lost.grounds.why),
        (Some(Doubt::BeganLater | Doubt::BeganMuchLater | Doubt::PlannedAfterwards), _) => {
            let late = spoken(lateness(effect, &graph[lost.cause]).unwrap_or_default());
            format!("began {late} later than the trouble of {}", effect.subject)
        }
        (_, Some(kept)) if lost.grounds.holds() => {
            format!("it could explain {}, but {} does so better", effect.subject, graph[kept.cause].subject)
        }
        (Some(doubt), _) => doubt.means().to_owned(),
        (None, _) => format!("too little ties it to {}", effect.subject),
    }
}

impl<'w, 'a> Winner<'w, 'a> {
    /// The explanations of `effects` that were not kept and that lead elsewhere, the best first.
    fn rivals(&self, effects: &[Id]) -> Vec<&'w Explanation> {
        let graph = self.graph;
        let mut rivals = effects.iter().flat_map(|effect| graph.explanations_of(*effect)).collect_vec();
        rivals.retain(|one| {
            !(self.is_involved)(one.cause) && !self.selection.keeps(one) && !is_about(graph, one.cause, self.root)
        });
        rivals.sort_by_cached_key(|one| Reverse((one.grounds.strength(), one.grounds.basis, graph.rank(one))));
        rivals
    }

    /// `effects` are the cause, its siblings and its victims. None of them is its own alternative.
    pub fn alternatives(&self, effects: &[Id]) -> Vec<Alternative<'a>> {
        let graph = self.graph;
        let own: foldhash::HashSet<Subject> = effects
            .iter()
            .flat_map(|id| [graph[*id].subject.clone(), graph.workload_or_subject(&graph[*id])])
            .collect();
        let was_a_contender = |grounds: &Grounds| match grounds.doubts[..] {
            [Doubt::AddsDetail | Doubt::Unconnected | Doubt::CarriesOn, ..] => false,
            [] | [_] => true,
            [_, second, ..] => grounds.reach > Reach::Distant && !second.rules_out(),
        };
        let mut contenders = self.rivals(effects);
        contenders.retain(|one| was_a_contender(&one.grounds) && !own.contains(&graph[one.cause].subject));
        let distinct = contenders.into_iter().unique_by(|one| &graph[one.cause].subject).take(MAX_ALTERNATIVES);
        distinct.map(|lost| self.alternative(lost)).collect()
    }

    fn alternative(&self, lost: &Explanation) -> Alternative<'a> {
        let cause = &self.graph[lost.cause];
        Alternative {
            subject: cause.subject.clone(),
            rule: &cause.rule.id,
            why_not: why_not(self.graph, self.selection, lost),
            would_settle: self.would_settle(lost),
            quote: cause.evidence().iter().find_map(Evidence::quote).cloned(),
            grounds: lost.grounds.clone(),
        }
    }

    /// What would show that `lost` is right after all.
    fn would_settle(&self, lost: &Explanation) -> String {
        let (effect, rival) = (&self.graph[lost.effect], &self.graph[lost.cause].subject);
        let has = |doubt: Doubt| lost.grounds.doubts.contains(&doubt);
        match effect.during.since.filter(|since| since.is_dated()) {
            _ if has(Doubt::Cleared) => String::new(),
            Some(since) if lost.grounds.timing == Timing::Later => {
                format!("a sign that {rival} was already in trouble at {}", since.to_the_minute())
            }
            _ if has(Doubt::LongBefore) => format!("an earlier snapshot in which {rival} does not show this"),
            _ if has(Doubt::OnHealthyPeer) => format!("a sign that the peers of {rival} fail too"),
            _ => format!("whether {} still fails once {} is put right", effect.subject, self.graph[self.root].subject),
        }
    }

    fn best_rival(&self, effect: Id) -> Option<&'w Grounds> {
        let rival = self.rivals(&[effect]).into_iter().find(|one| !self.graph.is_routine(one.cause))?;
        Some(&rival.grounds).filter(|grounds| grounds.holds())
    }

    /// `chain` leads from what a person saw first down to the cause.
    pub fn confidence(&self, chain: &[&Explanation]) -> Confidence {
        let root = &self.graph[self.root];
        let last = chain.last().map(|last| &last.grounds);
        if root.is_suspect() && last.is_some_and(|last| !last.explains() && last.reach == Reach::Distant) {
            return Confidence::Low;
        }
        let is_unrivalled = |link: &&Explanation| {
            let ahead_of = |rival: &Grounds| {
                (link.grounds.strength(), link.grounds.fits_error) > (rival.strength(), rival.fits_error)
            };
            link.grounds.explains() && self.best_rival(link.effect).is_none_or(ahead_of)
        };
        // Nothing is wrong with a suspect but for what it does to its victim, so that must be proven or stated.
        let is_founded = !root.is_suspect() || last.is_some_and(|last| last.strength() >= Some(Basis::Stated));
        // An operator whose call fails, or a pod that lacks room or a network, is only where the fault shows.
        let is_bystander = root.is_kind("ClusterOperator") && root.says(Phrase::FailedCall)
            || root.is_kind("Pod") && (root.says(Phrase::Insufficient) || root.says(Phrase::NoNetwork));
        if root.is_decisive()
            && is_founded
            && !is_bystander
            && self.best_rival(self.root).is_none()
            && chain.iter().all(is_unrivalled)
        {
            return Confidence::High;
        }
        root.specificity.min(Confidence::Medium)
    }
}
