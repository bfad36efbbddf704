//! Objects on the trail that report trouble in a condition which no rule knows.

use super::super::{Candidate, Inquiry, signature};
use crate::correlate::trail::Reach;
use crate::detect::Standing;
use crate::knowledge::{Phrase, Weight};

const REPORTS: &str = "condition-on-trail";
const CONDITION_LISTS: &[&str] = &["status.conditions", "status.ingress[].conditions", "status.zones[].conditions"];

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, symptom, .. } = *inquiry;
    // The rules have judged the kinds that Kubernetes itself runs.
    let stops = inquiry.trail.stops().filter(|stop| {
        let subject = &stop.object.subject;
        let is_judged =
            subject.is_workload() || matches!(stop.kind(), "Pod" | "ReplicaSet" | "Node" | "ClusterVersion");
        stop.reach > Reach::Distant && !is_judged && graph.find(subject).is_none() && *subject != symptom.subject
    });
    let candidates = stops.filter_map(|stop| {
        let mut conditions = CONDITION_LISTS.iter().flat_map(|path| stop.object.conditions_at(path));
        let bad = conditions.find(|condition| {
            let is_quoted_by_symptom = symptom.clue_quotes().any(|clue| clue.text.contains(condition.message()));
            // An owner's trouble is mostly that of its pods.
            let is_passed_on = stop.reach != Reach::Named && Phrase::Waiting.is_in(condition.message());
            condition.is_bad() && !is_quoted_by_symptom && !is_passed_on
        })?;
        let mut suspect =
            inquiry.suspect(REPORTS, &stop.object.subject, bad.since(), [bad.quote()])?.facts(bad.quote_key("reason"));
        suspect.lead_with(bad.quote());
        let culprit = signature::explain(graph, &mut suspect).culprits.into_iter().next();
        let suspect = culprit
            .unwrap_or(suspect)
            .at_most(Standing::Suspect)
            .value("condition", format!("{}={}", bad.kind(), bad.status()));
        let is_said =
            symptom.clue_quotes().any(|clue| clue.text.contains(&format!("not {}", bad.kind().to_lowercase())));
        let grounds = stop.grounds().with(Weight::Mismatch, true).with(Weight::KnownError, suspect.is_decisive());
        let grounds = grounds.with(Weight::Confirmed, is_said && !Phrase::Waiting.is_in(bad.message()));
        Some(Candidate::suspect(suspect, grounds))
    });
    candidates.collect()
}
