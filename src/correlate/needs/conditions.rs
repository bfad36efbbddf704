//! Objects on the trail that report trouble in a condition or a field which no rule knows.

use crate::cluster::Condition;
use crate::correlate::explanation::{Age, Basis, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::trail::Stop;
use crate::detect::{Standing, known_errors};
use crate::knowledge::{Phrase, TOPOLOGY};

const CONDITION_LISTS: &[&str] = &["status.conditions", "status.ingress[].conditions", "status.zones[].conditions"];

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for stop in inquiry.trail.stops().filter(|stop| stop.reach > Reach::Distant) {
        let subject = &stop.object.subject;
        // The rules have judged the kinds that Kubernetes itself runs.
        let is_judged =
            subject.is_workload() || matches!(stop.kind(), "Pod" | "ReplicaSet" | "Node" | "ClusterVersion");
        if is_judged || inquiry.graph.find(subject).is_some() || *subject == inquiry.symptom.subject {
            continue;
        }
        let mut conditions = CONDITION_LISTS.iter().flat_map(|path| stop.object.conditions_at(path));
        if let Some(bad) = conditions.find(|condition| is_news(inquiry, stop, *condition)) {
            candidates.extend(candidate(inquiry, stop, bad));
        } else if stop.reach >= Reach::Named {
            candidates.extend(with_error(inquiry, stop));
        }
    }
    candidates
}

fn with_error<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let error = TOPOLOGY.errors_at.iter().find_map(|path| stop.object.quote(path))?;
    if inquiry.symptom.clue_quotes().any(|clue| clue.text.contains(&error.text)) {
        return None;
    }
    let mut suspect = inquiry.suspect("condition-on-trail", &stop.object.subject, None, [error.clone()])?;
    suspect.lead_with(error);
    known_errors::label(&inquiry.graph.context, &mut suspect);
    let suspect = suspect.at_most(Standing::Suspect).value("condition", "an error");
    // A controller takes its error away once it has succeeded, so this one still holds.
    Some(Candidate::suspect(suspect, stop.grounds(Basis::Expected, true).aged(Age::MayBeOld)))
}

fn is_news(inquiry: &Inquiry, stop: &Stop, condition: Condition) -> bool {
    // An owner's trouble is mostly that of its pods.
    let is_passed_on = || stop.reach != Reach::Named && Phrase::Waiting.is_in(condition.message());
    condition.is_bad()
        && !inquiry.symptom.clue_quotes().any(|clue| clue.text.contains(condition.message()))
        && !is_passed_on()
}

fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>, bad: Condition) -> Option<Candidate<'a>> {
    let mut suspect = inquiry
        .suspect("condition-on-trail", &stop.object.subject, bad.since(), [bad.quote()])?
        .facts(bad.quote_key("reason"));
    suspect.lead_with(bad.quote());
    let culprit = known_errors::label(&inquiry.graph.context, &mut suspect).culprits.into_iter().next();
    let suspect = culprit
        .unwrap_or(suspect)
        .at_most(Standing::Suspect)
        .value("condition", format!("{}={}", bad.kind(), bad.status()));
    let denial = format!("not {}", bad.kind().to_lowercase());
    let is_said =
        inquiry.symptom.clue_quotes().any(|clue| clue.text.contains(&denial)) && !Phrase::Waiting.is_in(bad.message());
    let basis = match stop.reach {
        _ if is_said || suspect.is_decisive() => Basis::Stated,
        Reach::Own | Reach::Named => Basis::Expected,
        _ => Basis::Coincident,
    };
    Some(Candidate::suspect(suspect, stop.grounds(basis, is_said).aged(Age::Matters)))
}
