//! The one place where a link, whoever proposed it, and a hypothesis get their score.

use chrono::TimeDelta;

use super::graph::Grounds;
use crate::cluster::{Cluster, minutes};
use crate::detect::{Observation, Standing};
use crate::knowledge::{Phrase, Weight};
use crate::rules::Confidence;

/// Operators hold back Degraded for two minutes, and nodes NotReady for one.
const LATER: TimeDelta = minutes(5);
const MUCH_LATER: TimeDelta = minutes(30);
/// A change takes this long to roll out and be noticed.
pub const JUST_BEFORE: TimeDelta = minutes(20);
/// Something normal in itself explains only what began this soon after it.
pub const LONG_BEFORE: TimeDelta = minutes(45);
/// A drain may evict a pod this long before its node shows as updating.
pub const DRAIN_LEAD: TimeDelta = minutes(2);
/// More than this many doublings of what a hypothesis explains add nothing.
const MAX_BREADTH: u32 = 3;

/// How long after `effect` its supposed `cause` began, at the least.
pub fn lateness(effect: &Observation, cause: &Observation) -> Option<TimeDelta> {
    Some(cause.earliest()? - effect.since?)
}

/// Adds to a proposer's `grounds` what holds of any link.
pub fn weigh(cluster: &Cluster, effect: &Observation, cause: &Observation, grounds: Grounds) -> Grounds {
    use Weight::*;
    let has_any = |weights: &[Weight]| weights.iter().any(|weight| grounds.has(*weight));
    // A workload is sick because its pods are, however young they are.
    if has_any(&[Contains, Blamed]) {
        return grounds;
    }
    let is_timed = !has_any(&[Awaited, Beneath]);
    let late = lateness(effect, cause).filter(|_| is_timed).unwrap_or_default();
    let lead = effect.since.zip(cause.since).map(|(effect, cause)| effect - cause);
    let is_long_before = lead.is_some_and(|lead| lead > LONG_BEFORE + effect.leeway.min(LONG_BEFORE));
    // A contradiction between two objects is as true whenever it was made.
    let may_be_old =
        cause.is_active() || has_any(&[Structure, Silences, Named, Misfit, QuotedSetting, Beneath, Hazard]);
    // A fault may be noticed late, but the time of a change, a log line or a new pod is exact.
    let is_exact = cause.is_suspect() && !grounds.has(LastResort) || cause.standing == Standing::Young;
    let much_later = if is_exact { LATER } else { MUCH_LATER };
    let is_weak = has_any(&[Needs, Foundation, Distant]);
    let is_by_dependency = has_any(&[Needs, Foundation, Follows]);
    let is_green = || cluster.operator_of(&cause.subject).is_some_and(|operator| cluster.is_green(operator));
    let is_same_signature = effect.rule.signature().is_some() && effect.rule.id == cause.rule.id && !cause.is_suspect();
    let is_connected = has_any(&[SharesWords, NamesVictim, QuotedSetting]);
    let is_the_reason = has_any(&[CertainHazard, FreshHazard])
        || has_any(&[Concerned, ChangedByPerson, NewlyCreated]) && grounds.has(Confirmed);
    let is_foundation = grounds.has(Foundation);
    let waits_for_another = is_foundation && !effect.follows().is_empty() && is_green();
    // Beside a fault that has lasted, the rollout of a minute ago is as good as planned.
    let is_planned_afterwards = cause.standing == Standing::Routine && late > DRAIN_LEAD
        || late > MUCH_LATER && !cause.is_active() && !cause.is_suspect();
    let may_wait = || effect.says(Phrase::Waiting) && !(cause.is_suspect() && effect.specificity == Confidence::High);
    let is_named = grounds.has(Named);
    grounds
        .with(JustBefore, lead.is_some_and(|lead| (-LATER..=JUST_BEFORE).contains(&lead)))
        .with(BeganLater, late > LATER && late <= much_later)
        .with(BeganMuchLater, late > much_later)
        .with(LongBefore, is_long_before && !may_be_old)
        .with(PlannedAfterwards, is_planned_afterwards && !is_named)
        .with(SameSignature, is_same_signature && !is_weak)
        .with(EffectSaysWhy, effect.is_decisive() && !is_same_signature && !is_the_reason)
        .with(CauseSaysWhy, is_foundation && cause.is_active() && cause.is_decisive())
        .with(UnrelatedWords, is_weak && !is_connected && !may_wait() || waits_for_another)
        .with(NormalInItself, !cause.is_active() && !cause.is_suspect())
        .with(OwnerIsGreen, is_by_dependency && is_green())
}

/// The score of the hypothesis that `root` explains `explained` other observations, through links
/// of which the best scores `link`.
pub fn hypothesis(root: &Observation, link: i32, explained: usize) -> i32 {
    let own = match root.specificity {
        Confidence::High if root.is_decisive() => Weight::RootSaysWhy.points(),
        Confidence::High | Confidence::Medium => Weight::RootIsALead.points(),
        Confidence::Low => 0,
    };
    link + own + Weight::Breadth.points() * (explained * 2).max(1).ilog2().min(MAX_BREADTH) as i32
}
