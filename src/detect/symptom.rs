//! What the rules have to say of one object, once nothing more is added to it.

use std::ops::Deref;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::context::Context;
use super::known_errors::{self, Reading};
use super::merging::{self, Matched};
use super::observation::{Observation, Standing};
use super::{hand_picked, run};
use crate::cluster::{MESSAGE, Subject};
use crate::failure::Failure;
use crate::rules::{Confidence, Reported, Severity};

/// A suspect that thousands of effects lead to needs no quote from each.
const MAX_EVIDENCE: usize = 8;

/// An observation that can no longer be changed.
pub struct Symptom<'r> {
    observation: Observation<'r>,
    /// The rules that matched in its object.
    pub rules: Vec<&'r str>,
    failures: OnceLock<Vec<(usize, Failure)>>,
}

pub struct Symptoms<'r> {
    /// One for each object, labelled with its best signature.
    pub all: Vec<Symptom<'r>>,
    /// A victim, and whom its message blames if nothing that it follows is unhealthy.
    pub last_resorts: Vec<(Subject, Observation<'r>)>,
}

impl<'r> Deref for Symptom<'r> {
    type Target = Observation<'r>;

    fn deref(&self) -> &Observation<'r> {
        &self.observation
    }
}

impl<'r> Symptom<'r> {
    pub fn new(observation: Observation<'r>, rules: Vec<&'r str>) -> Self {
        Self { observation, rules, failures: OnceLock::new() }
    }

    /// The errors in its clues, each with the place of its clue.
    pub fn failures(&self) -> &[(usize, Failure)] {
        self.failures.get_or_init(|| {
            let of_clues = self.clue_quotes().map(|clue| Failure::of_each_line(&clue.wording()));
            of_clues
                .enumerate()
                .flat_map(|(place, failures)| failures.into_iter().map(move |one| (place, one)))
                .collect()
        })
    }

    /// Of two suspicions of one object, the one that says more, with some of the other's evidence.
    pub fn joined_with(&self, other: Observation<'r>) -> Self {
        let own = self.observation.clone();
        let (mut better, lesser) = if other.specificity > own.specificity { (other, own) } else { (own, other) };
        better.add_differences(&lesser);
        let room = MAX_EVIDENCE.saturating_sub(better.evidence().len());
        better.add(lesser.evidence().iter().take(room.min(2)).cloned());
        Self::new(better, Vec::new())
    }
}

fn read<'r>(context: &Context<'r>, observation: &mut Observation<'r>) -> Reading<'r> {
    if context.is_applications_own(observation) {
        observation.max_severity = observation.max_severity.min(Severity::Warning);
    }
    if observation.is_informational() { Reading::default() } else { known_errors::label(context, observation) }
}

pub fn symptoms<'r>(context: &Context<'r>) -> Symptoms<'r> {
    let cluster = context.cluster;
    let mut observations = run::observations(context.pack, cluster);
    let readings: Vec<Reading> = observations.par_iter_mut().map(|observation| read(context, observation)).collect();

    let (mut all, mut last_resorts): (Vec<Matched>, _) = (Vec::new(), Vec::new());
    for (observation, reading) in observations.into_iter().zip(readings) {
        let is_explained = observation.specificity == Confidence::High || !observation.known_causes.is_empty();
        if observation.detected_by.reported == Reported::WhenExplained && !is_explained {
            continue;
        }
        last_resorts.extend(reading.last_resort.map(|suspect| (observation.subject.clone(), suspect)));
        // A message by itself is no victim of the object that it blames.
        let is_spent = observation.is_kind(MESSAGE) && !reading.culprits.is_empty();
        all.extend(reading.culprits.into_iter().map(|culprit| (culprit, Vec::new())));
        if !is_spent {
            let rules = reading.matched.into_iter().chain([observation.detected_by.id.as_str()]).collect();
            all.push((observation, rules));
        }
    }
    for (observation, _) in &mut all {
        let since = observation.during.since;
        if context.is_normal_during_install(observation)
            && (since.is_none() || cluster.is_within(since, observation.grace))
        {
            observation.standing = observation.standing.min(Standing::Latent);
        }
    }
    if cluster.is_hand_picked() && cluster.job().is_none() {
        hand_picked::settle(context, &mut all);
    }
    let merged = merging::one_per_object(context, all).into_iter();
    Symptoms { all: merged.map(|(observation, rules)| Symptom::new(observation, rules)).collect(), last_resorts }
}
