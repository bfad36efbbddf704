//! Turns the outcomes of `kube` into candidates.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::cluster::{Object, Subject, Unknown, words};
use crate::correlate::explanation::{Age, Basis, Doubt, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Cause, Inquiry};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};
use crate::rules::Confidence;

const FORBIDS: &str = "policy-forbids";

#[derive(Default)]
pub struct Evaluation<'a> {
    pub candidates: Vec<Candidate<'a>>,
    pub unknown: BTreeSet<Unknown>,
    cleared: Vec<Cleared>,
    blocking: BTreeSet<Subject>,
}

/// The check that reports a barrier, and the placeholder for its reason.
fn reported_by(barrier: Barrier) -> (&'static str, &'static str) {
    match barrier {
        Barrier::NetworkPolicy | Barrier::LimitRange => (FORBIDS, "forbidden"),
        Barrier::Port => ("port-mismatch", "mismatch"),
        Barrier::ServiceSelector => ("selector-matches-nothing", "labels"),
        Barrier::Volume => ("claim-volume-mismatch", "mismatch"),
        Barrier::Endpoints => ("service-without-endpoint", "reason"),
        Barrier::Name => ("name-not-served", "reason"),
        Barrier::RouteSelector => ("route-not-served", "reason"),
        Barrier::WideSelector => ("service-selects-too-much", "reason"),
        Barrier::Driver => ("driver-kept-off-node", "reason"),
        Barrier::Taken => ("address-taken", "reason"),
        Barrier::Role => ("role-lacks-rule", "reason"),
        Barrier::Binding => ("binding-does-not-grant", "reason"),
        Barrier::BindingSubject => ("binding-misses-account", "reason"),
        Barrier::Quota | Barrier::PodSecurity | Barrier::SecurityContextConstraints | Barrier::Budget => {
            ("admission-refuses-pod", "reason")
        }
        Barrier::VolumeInUse => ("volume-in-use", "reason"),
    }
}

/// `why` says what the symptom needs. A need that lies further off than what its error names may not be
/// the one that fails.
pub fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, blocker: Blocker, reach: Reach, why: &str) -> Option<Candidate<'a>> {
    let (check, placeholder) = reported_by(blocker.barrier);
    let is_policy = blocker.barrier == Barrier::NetworkPolicy;
    let since = inquiry.cluster.get(&blocker.subject).filter(|_| is_policy).and_then(Object::created);
    let deciding = blocker.proof.first()?.text.clone();
    let is_quoted = inquiry
        .symptom
        .clue_quotes()
        .any(|clue| deciding.parse::<u16>().is_ok() && words(&clue.text).any(|(word, _)| word == deciding));
    let is_certain = !blocker.is_only_likely || is_quoted;
    let mut suspect =
        inquiry.suspect(check, &blocker.subject, since, blocker.proof)?.value(placeholder, blocker.reason);
    if let Some(absence) = blocker.absence {
        suspect = suspect.absence(absence);
    }
    if !is_certain {
        suspect.specificity = suspect.specificity.min(Confidence::Medium);
    }
    let is_proven = is_certain && reach >= Reach::Named;
    let grounds = Grounds::new(if is_proven { Basis::Proven } else { Basis::Expected }, reach, why);
    Some(Candidate::suspect(suspect, grounds.fitting(is_proven).aged(Age::MayBeOld)))
}

impl<'a> Evaluation<'a> {
    pub fn add(&mut self, inquiry: &Inquiry<'_, 'a>, outcome: impl Into<Outcome>, reach: Reach, why: &str) {
        let Outcome { blockers, cleared, unknown } = outcome.into();
        for blocker in blockers {
            self.blocking.insert(blocker.subject.clone());
            self.candidates.extend(candidate(inquiry, blocker, reach, why));
        }
        if reach >= Reach::Named {
            self.cleared.extend(cleared);
            self.unknown.extend(unknown);
        }
    }

    /// What blocks one need is not cleared by letting another through.
    fn all_cleared(&self) -> impl Iterator<Item = &Cleared> {
        self.cleared.iter().filter(|cleared| !self.blocking.contains(&cleared.subject))
    }

    /// Whether the rules speak against what another way has found.
    pub fn clears(&self, candidate: &Candidate) -> bool {
        let Cause::Suspect(suspect) = &candidate.cause else { return false };
        let field = suspect.values.get("field").map_or("", String::as_str);
        self.all_cleared().any(|cleared| cleared.subject == suspect.subject && ["", field].contains(&cleared.field))
    }
}

/// The suspects that were cleared, so that the report can say so.
pub fn cleared<'a>(inquiry: &Inquiry<'_, 'a>, evaluation: &Evaluation) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for cleared in evaluation.all_cleared().unique_by(|cleared| &cleared.subject) {
        let grounds = Grounds::new(Basis::Proven, Reach::Own, &cleared.reason).doubted(Doubt::Cleared, true);
        let suspect = inquiry.suspect(FORBIDS, &cleared.subject, None, [cleared.proof.clone()]);
        candidates.extend(
            suspect.map(|suspect| Candidate::suspect(suspect, grounds.clone().fitting(true).aged(Age::Ignored))),
        );
    }
    candidates
}
