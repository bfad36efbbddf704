//! Says what a finding's error means, once the investigation is over. A message so gets the same rule
//! wherever it stands, without a general rule steering the search for a cause.

use super::graph::Graph;
use crate::detect::{Evidence, Observation, signatures};
use crate::failure::Failure;
use crate::knowledge::{Depth, Phrase};
use crate::rules::{Confidence, ids};

/// Later clues are only the surroundings of the first.
const CLUES_READ: usize = 3;

pub fn explain<'a>(graph: &Graph<'a>, observation: &mut Observation<'a>) {
    let is_labelled = observation.rule.signature().is_some();
    let blames = observation.rule.signature().is_some_and(|signature| signature.blame.is_some());
    // A rule that has found a setting, or knows why, says more than any message.
    let says_more = !is_labelled && (observation.specificity == Confidence::High || observation.is_suspect());
    // Its quote is another object's message, of which only a part is about it.
    let is_only_named = observation.detected_by.id == ids::NAMED_NOT_GATHERED;
    // What has ended is mostly known by its own rule, of which a general error class says less.
    let is_known_past = observation.rule.is_about_the_past() && observation.is_kind("Host");
    if blames || says_more || is_known_past || is_only_named || observation.subject.is_of_job() {
        return;
    }
    lead_with_deciding_words(observation);
    let clues: Vec<_> = observation.clue_quotes().take(if is_labelled { 1 } else { CLUES_READ }).collect();
    let hits = signatures::meanings(graph.pack, graph.cluster.minor(), &observation.subject.kind, &clues);
    let is_better = |hit: &signatures::Hit| {
        let is_first_clue = clues.first() == Some(&&hit.clue);
        let is_aside = hit.rule.confidence == Confidence::Low && hit.clue.text.trim().contains('\n');
        !hit.signature.harmless
            && !is_aside
            && (is_first_clue || !hit.signature.general)
            && hit.rule.confidence >= observation.specificity.min(Confidence::Medium)
    };
    let Some(hit) = hits.into_iter().find(|hit| hit.signature.blame.is_none()).filter(is_better) else { return };
    if hit.rule.id != observation.rule.id {
        observation.rule = hit.rule;
        observation.specificity = observation.specificity.max(hit.rule.confidence.min(Confidence::Medium));
        observation.matched = Some(hit.matched);
        observation.values.extend(hit.captures);
        observation.lead_with(hit.clue);
    }
}

/// A first clue that only says that time ran out, or that a command failed, gives way to one that says why.
fn lead_with_deciding_words(observation: &mut Observation) {
    let depth = |clue: &crate::cluster::Quote| Failure::of(&clue.wording()).map(|failure| failure.depth());
    let is_wrapper = |clue| {
        let is_installers = observation.detected_by.id == ids::INSTALLER_GAVE_UP;
        depth(clue).map_or(is_installers, |depth| depth == Depth::Wrapper) || Phrase::InstallerWrapper.is_in(&clue.text)
    };
    if !observation.clue_quotes().next().is_some_and(is_wrapper) {
        return;
    }
    let mut quotes = observation.evidence().iter().filter_map(Evidence::quote).take(CLUES_READ);
    let deciding = quotes
        .find(|quote| depth(quote) == Some(Depth::Cause) && !Phrase::InstallerWrapper.is_in(&quote.text))
        .cloned();
    if let Some(deciding) = deciding {
        observation.matched = None;
        observation.lead_with(deciding);
    }
}
