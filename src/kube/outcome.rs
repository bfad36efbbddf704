//! What an evaluator answers.

use crate::cluster::{Field, Known, Object, Quote, Subject, Unknown};

/// A need is met when nothing blocks it and nothing is unknown.
#[derive(Default)]
pub struct Outcome {
    /// The most specific first.
    pub blockers: Vec<Blocker>,
    pub cleared: Vec<Cleared>,
    pub unknown: Vec<Unknown>,
}

/// An object, and its field, that keeps a need from being met.
pub struct Blocker {
    pub barrier: Barrier,
    pub subject: Subject,
    /// Words that follow the subject's name.
    pub reason: String,
    /// The deciding field comes first.
    pub proof: Vec<Quote>,
    /// What was looked for, and is not there.
    pub absence: Option<String>,
    /// The rules allow one other reading, such as a port that is open without being declared.
    pub is_only_likely: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    NetworkPolicy,
    Port,
    ServiceSelector,
    /// A Service selects more pods than are meant.
    WideSelector,
    Endpoints,
    Name,
    RouteSelector,
    /// Something else has the host name or the address.
    Taken,
    Role,
    Binding,
    /// A binding names an account of the same name in a namespace that has none.
    BindingSubject,
    Quota,
    LimitRange,
    PodSecurity,
    SecurityContextConstraints,
    Volume,
    VolumeInUse,
    Driver,
    Budget,
}

/// An object that could have blocked the need, and does not.
pub struct Cleared {
    pub subject: Subject,
    /// The path of the one field that is cleared; empty for the whole object.
    pub field: &'static str,
    pub reason: String,
    pub proof: Quote,
}

impl Blocker {
    pub fn new(barrier: Barrier, subject: &Subject, reason: impl Into<String>, proof: Vec<Quote>) -> Self {
        Self { barrier, subject: subject.clone(), reason: reason.into(), proof, absence: None, is_only_likely: false }
    }

    /// With `fields` of `object` as its proof, and its name where those have no value.
    pub fn at<'f>(
        barrier: Barrier,
        object: &Object,
        reason: impl Into<String>,
        fields: impl IntoIterator<Item = &'f Field>,
    ) -> Self {
        let mut proof = object.proof(fields);
        proof.push(object.quote_name());
        Self::new(barrier, &object.subject, reason, proof)
    }

    /// Adds fields of another object, after the deciding one.
    pub fn against<'f>(mut self, other: &Object, fields: impl IntoIterator<Item = &'f Field>) -> Self {
        let place = self.proof.len().saturating_sub(1).max(1).min(self.proof.len());
        self.proof.splice(place..place, other.proof(fields));
        self
    }

    pub fn lacking(self, absence: impl Into<String>) -> Self {
        Self { absence: Some(absence.into()), ..self }
    }

    pub fn only_likely_if(self, is_only_likely: bool) -> Self {
        Self { is_only_likely, ..self }
    }
}

impl Cleared {
    pub fn new(object: &Object, reason: impl Into<String>) -> Self {
        Self { subject: object.subject.clone(), field: "", reason: reason.into(), proof: object.quote_name() }
    }
}

impl Outcome {
    pub fn blocked(blocker: Blocker) -> Self {
        Self { blockers: vec![blocker], ..Self::default() }
    }

    pub fn cleared(cleared: impl IntoIterator<Item = Cleared>) -> Self {
        Self { cleared: cleared.into_iter().collect(), ..Self::default() }
    }

    pub fn is_blocked(&self) -> bool {
        !self.blockers.is_empty()
    }

    pub fn is_met(&self) -> bool {
        self.blockers.is_empty() && self.unknown.is_empty()
    }

    /// Takes in the outcome of a further need, which must be met as well.
    pub fn and(&mut self, other: impl Into<Self>) {
        let other = other.into();
        self.blockers.extend(other.blockers);
        self.cleared.extend(other.cleared);
        self.unknown.extend(other.unknown);
    }
}

impl From<Known<Self>> for Outcome {
    fn from(known: Known<Self>) -> Self {
        known.unwrap_or_else(|unknown| Self { unknown: vec![unknown], ..Self::default() })
    }
}
