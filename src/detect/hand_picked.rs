//! What follows from an input being a paste or a bare log, which shows only what looked wrong.

use itertools::Itertools;

use super::merging::Matched;
use super::{Context, Observation, Standing};
use crate::cluster::MESSAGE;
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Reported, Severity};

pub fn settle(context: &Context, observations: &mut Vec<Matched>) {
    for (observation, _) in observations.iter_mut() {
        // What is normal in itself is not, once a signature says what is wrong with it.
        let is_explained =
            observation.rule.signature().is_some() && observation.is_decisive() && !observation.is_kind("Pod");
        if observation.detected_by.reported == Reported::WhenLinked && is_explained {
            observation.standing = Standing::Active;
        }
    }
    attribute(context, observations);
    // A stray line says less than an object whose own error is known.
    if observations
        .iter()
        .any(|(one, _)| one.is_active() && !one.subject.name.is_empty() && one.rule.signature().is_some())
    {
        observations.retain(|(one, _)| !one.is_kind(MESSAGE) || one.is_decisive());
    }
    if !context.cluster.are_operators_well()
        && !observations.iter().any(|(one, _)| one.is_active() && !one.is_informational())
    {
        observations.iter_mut().for_each(|(observation, _)| take_as_lead(observation));
    }
}

/// Lines that do not say whose they are speak of the deepest thing that fails, if that is one thing.
fn attribute(context: &Context, observations: &mut [Matched]) {
    let is_nameless = |one: &Observation| one.subject.name.is_empty() && !one.is_informational();
    let named = observations
        .iter()
        .map(|(one, _)| one)
        .filter(|one| one.is_active() && !one.is_informational() && !is_nameless(one));
    let deepest = named.min_set_by_key(|one| context.layer(one)).into_iter();
    let Ok((only, is_unexplained)) = deepest
        .unique_by(|one| context.workload_or_subject(one))
        .exactly_one()
        .map(|one| (one.subject.clone(), one.specificity == Confidence::Low))
    else {
        return;
    };
    for (nameless, _) in observations.iter_mut().filter(|(one, _)| is_nameless(one)) {
        // A journal is a node's, and nothing else is.
        let may_be_its =
            nameless.is_kind("Node") == (only.kind == "Node") || nameless.is_kind(MESSAGE) && is_unexplained;
        if !nameless.is_kind("Host") && may_be_its {
            nameless.subject = only.clone();
            nameless.standing = Standing::Active;
        }
    }
}

/// With nothing plainly broken, what is only young or odd is what was asked about.
fn take_as_lead(observation: &mut Observation) {
    let tells_of_trouble =
        observation.is_kind("Pod") || observation.says(Phrase::Complaint) || observation.standing == Standing::Young;
    if matches!(observation.standing, Standing::Young | Standing::Latent) && tells_of_trouble {
        let is_known = observation.rule.signature().is_some()
            && observation.specificity > Confidence::Low
            && observation.standing == Standing::Young;
        observation.standing = Standing::Active;
        if !is_known {
            observation.max_severity = observation.max_severity.min(Severity::Warning);
        }
    }
}
