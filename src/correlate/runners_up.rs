//! The explanations that lost, and how sure the winner is because of them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::graph::{Graph, Id, Link};
use super::selection::Selection;
use super::weighing::lateness;
use crate::cluster::{Quote, Subject, spoken};
use crate::detect::{Evidence, Observation};
use crate::knowledge::{Phrase, THRESHOLDS, Weight};
use crate::rules::Confidence;

const MAX_ALTERNATIVES: usize = 5;
/// A link of less was never a contender.
const MIN_SCORE: i32 = -1;

pub struct Alternative<'a> {
    pub subject: Subject,
    pub rule: &'a str,
    pub why_not: String,
    pub would_settle: String,
    pub quote: Option<Quote>,
    /// The link by which it would have explained a part of the failure.
    pub link: Link,
}

/// The links from `effects` that were not kept, and lead outside of what `is_involved`.
fn lost<'g>(
    graph: &'g Graph,
    selection: &Selection,
    effects: &[Id],
    is_involved: &dyn Fn(Id) -> bool,
) -> Vec<&'g Link> {
    let links = effects.iter().flat_map(|effect| graph.links_of(*effect));
    let is_kept = |link: &Link| selection.links[link.effect].iter().any(|kept| kept.cause == link.cause);
    links
        .filter(|link| !is_involved(link.cause) && !is_kept(link))
        .sorted_by_key(|link| Reverse(link.score()))
        .collect()
}

/// For the cause `root`, which with its victims makes up `effects`.
pub fn alternatives<'a>(
    graph: &Graph<'a>,
    selection: &Selection,
    root: Id,
    effects: &[Id],
    is_involved: &dyn Fn(Id) -> bool,
) -> Vec<Alternative<'a>> {
    let contenders = lost(graph, selection, effects, is_involved).into_iter();
    let contenders = contenders.filter(|link| link.score() >= MIN_SCORE && !is_about(graph, link.cause, root));
    let alternatives = contenders.unique_by(|link| &graph[link.cause].subject).take(MAX_ALTERNATIVES).map(|link| {
        let cause = &graph[link.cause];
        Alternative {
            subject: cause.subject.clone(),
            rule: &cause.rule.id,
            why_not: why_not(graph, selection, link),
            would_settle: would_settle(graph, link, root),
            quote: cause.evidence().iter().find_map(Evidence::quote).cloned(),
            link: link.clone(),
        }
    });
    alternatives.collect()
}

/// Whether `other` is about `root` itself, its workload or a pod on it, or is a younger one like
/// it, and so no rival to it.
fn is_about(graph: &Graph, other: Id, root: Id) -> bool {
    let subject = &graph[other].subject;
    let is_on_it = graph[root].is_kind("Node")
        && graph[other].is_suspect()
        && graph.object(other).is_some_and(|pod| pod.node_name() == graph[root].subject.name);
    let is_alike =
        graph[other].rule.id == graph[root].rule.id && !graph[other].is_active() && !graph[other].is_suspect();
    is_on_it || is_alike || *subject == graph[root].subject || graph.workload_of(&graph[root]).as_ref() == Some(subject)
}

/// What the investigation found out about `root` itself, without it being a cause of its own.
pub fn about_root<'g, 'a>(
    graph: &'g Graph<'a>,
    selection: &Selection,
    root: Id,
) -> impl Iterator<Item = &'g Observation<'a>> {
    let about_it = lost(graph, selection, &[root], &|_| false).into_iter().filter(move |link| {
        graph[link.cause].is_suspect() && is_about(graph, link.cause, root) && !link.grounds.has(Weight::PartOfRelease)
    });
    about_it.map(|link| &graph[link.cause])
}

/// What would show that `link`, which lost to `root`, is right after all.
fn would_settle(graph: &Graph, link: &Link, root: Id) -> String {
    let (effect, rival) = (&graph[link.effect], &graph[link.cause].subject);
    let has = |weights: &[Weight]| weights.iter().any(|weight| link.grounds.has(*weight));
    match effect.since.filter(|since| since.is_dated()) {
        Some(since) if has(&[Weight::BeganLater, Weight::BeganMuchLater, Weight::PlannedAfterwards]) => {
            format!("a sign that {rival} was already in trouble at {}", since.to_the_minute())
        }
        _ if has(&[Weight::AsOldAsTheLog, Weight::LongBefore]) => {
            format!("an earlier snapshot in which {rival} does not show this")
        }
        _ if has(&[Weight::OnHealthyPeer]) => format!("a sign that the peers of {rival} fail too"),
        _ => format!("whether {} still fails once {} is put right", effect.subject, graph[root].subject),
    }
}

pub fn why_not(graph: &Graph, selection: &Selection, link: &Link) -> String {
    let effect = &graph[link.effect];
    let against = link.grounds.weights.iter().filter(|weight| weight.points() < 0).min_by_key(|weight| weight.points());
    match (against, selection.links[link.effect].first()) {
        (Some(Weight::BeganLater | Weight::BeganMuchLater | Weight::PlannedAfterwards), _) => {
            format!(
                "began {} later than the trouble of {}",
                spoken(lateness(effect, &graph[link.cause]).unwrap_or_default()),
                effect.subject
            )
        }
        (_, Some(kept)) if link.holds() => {
            format!("it could explain {}, but {} does so better", effect.subject, graph[kept.cause].subject)
        }
        (Some(weight), _) => weight.means().to_owned(),
        (None, _) => format!("too little ties it to {}", effect.subject),
    }
}

/// From what the root's evidence says, the weakest link of its `chain`, and the margin over the
/// runner-up at each step.
pub fn confidence(
    graph: &Graph,
    selection: &Selection,
    root: Id,
    chain: &[&Link],
    is_involved: &dyn Fn(Id) -> bool,
) -> Confidence {
    let best_rival = |effect: Id| {
        let rivals = lost(graph, selection, &[effect], is_involved).into_iter();
        rivals
            .filter(|link| !is_about(graph, link.cause, root) && !graph.is_routine(link.cause))
            .map(Link::score)
            .next()
    };
    let is_clear = |link: &&Link| {
        link.score() >= THRESHOLDS.explains
            && best_rival(link.effect).is_none_or(|rival| link.score() - rival >= THRESHOLDS.margin)
    };
    // The root is the end of the trail only for as long as no link from it holds.
    let is_the_end = best_rival(root).is_none_or(|rival| THRESHOLDS.holds - rival >= THRESHOLDS.margin);
    // An operator whose call fails, or a pod that lacks room or a network, is only where the fault shows.
    let is_bystander = graph[root].is_kind("ClusterOperator") && graph[root].says(Phrase::FailedCall)
        || graph[root].is_kind("Pod")
            && (graph[root].says(Phrase::Insufficient) || graph[root].says(Phrase::NoNetwork));
    match graph[root].specificity {
        Confidence::High if graph[root].is_decisive() && !is_bystander && is_the_end && chain.iter().all(is_clear) => {
            Confidence::High
        }
        Confidence::Medium
            if graph[root].is_suspect() && chain.last().is_some_and(|link| link.score() == THRESHOLDS.holds) =>
        {
            Confidence::Low
        }
        own => own.min(Confidence::Medium),
    }
}
