//! The one place where an explanation, whoever proposed it, is timed, doubted and ranked.

use chrono::TimeDelta;

use super::explanation::{Age, Basis, Doubt, Grounds, Reach, Timing};
use crate::cluster::minutes;
use crate::detect::{Observation, Standing};
use crate::knowledge::Phrase;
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

/// The greater is the better explanation. The fields decide in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub strength: Option<Basis>,
    pub fits_error: bool,
    pub timing: Timing,
    /// How many different symptoms the cause would explain.
    pub breadth: usize,
    pub reach: Reach,
    /// How much the cause's own evidence says of why.
    pub says_why: Confidence,
}

impl Rank {
    pub fn of(grounds: &Grounds, cause: &Observation) -> Self {
        let Grounds { fits_error, timing, reach, .. } = *grounds;
        Self { strength: grounds.strength(), fits_error, timing, breadth: 0, reach, says_why: cause.says_why() }
    }
}

/// How long after `effect` its supposed `cause` began, at the least.
pub fn lateness(effect: &Observation, cause: &Observation) -> Option<TimeDelta> {
    Some(cause.during.earliest()? - effect.during.since?)
}

/// Adds to a proposer's `grounds` what holds of any explanation.
pub fn judge(effect: &Observation, cause: &Observation, mut grounds: Grounds) -> Grounds {
    let is_same_error = effect.rule.signature().is_some() && effect.rule.id == cause.rule.id && !cause.is_suspect();
    if is_same_error {
        grounds.fits_error = true;
        if grounds.reach >= Reach::OperatorsPart && grounds.basis > Basis::Coincident {
            grounds.basis = grounds.basis.max(Basis::Stated);
        }
    }
    // Where both match one text, the cause's rule is the one that says why.
    let goes_deeper = cause.rule.signature().is_some_and(|signature| signature.outranks.contains(&effect.rule.id));
    grounds.fits_error |= goes_deeper && grounds.basis >= Basis::Stated;
    let has_other_reason = effect.is_decisive() && !grounds.fits_error;
    let is_normal = !cause.is_active() && !cause.is_suspect() && grounds.basis < Basis::Stated;
    let grounds = grounds.doubted(Doubt::OtherReason, has_other_reason).doubted(Doubt::NormalInItself, is_normal);
    if grounds.age == Age::Ignored { grounds } else { timed(effect, cause, grounds) }
}

fn timed(effect: &Observation, cause: &Observation, mut grounds: Grounds) -> Grounds {
    let late = lateness(effect, cause).unwrap_or_default();
    let lead = effect.during.since.zip(cause.during.since).map(|(effect, cause)| effect - cause);
    if late > LATER {
        grounds.timing = Timing::Later;
    } else if lead.is_some_and(|lead| (-LATER..=JUST_BEFORE).contains(&lead)) {
        grounds.timing = Timing::JustBefore;
    }

    // A fault may be noticed late, but the time of a change, a log line or a new pod is exact.
    let is_exact = cause.is_suspect() || cause.standing == Standing::Young;
    let is_much_later = late > if is_exact { LATER } else { MUCH_LATER };
    // What the error itself points at is in the way now, whatever was in the way at first.
    let is_pointed_at = grounds.fits_error && grounds.basis >= Basis::Stated;
    // A rollout that began after the fault cannot have caused it.
    let is_planned_afterwards = cause.standing == Standing::Routine && late > DRAIN_LEAD
        || late > MUCH_LATER && !cause.is_active() && !cause.is_suspect();
    let is_named = grounds.reach == Reach::Named && is_pointed_at;
    let leeway = effect.during.leeway.unwrap_or(LONG_BEFORE).min(LONG_BEFORE);
    let is_long_before = grounds.age == Age::Matters && !cause.is_active() && lead > Some(LONG_BEFORE + leeway);
    let had_ended =
        cause.during.until.zip(effect.during.earliest()).is_some_and(|(ended, began)| began - ended > LATER);
    grounds
        .doubted(Doubt::BeganLater, late > LATER)
        .doubted(Doubt::BeganMuchLater, is_much_later && !is_pointed_at)
        .doubted(Doubt::PlannedAfterwards, is_planned_afterwards && !is_named)
        .doubted(Doubt::LongBefore, is_long_before)
        .doubted(Doubt::HadEnded, had_ended)
}

/// Whether something that has no visible tie to `effect` could be what it waits for.
pub fn may_wait_for(effect: &Observation, cause: &Observation) -> bool {
    effect.says(Phrase::Waiting) && !(cause.is_suspect() && effect.specificity == Confidence::High)
}
