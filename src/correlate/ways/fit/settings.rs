//! Traces a value that the victim fails on to the setting where someone wrote it.

use itertools::Itertools;

use super::super::terms::Terms;
use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Quote};
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, TOPOLOGY, Weight};

const AT_ISSUE: &str = "setting-at-issue";
/// A value that more objects hold is the cluster's own, like its domain or its region.
const MAX_HOLDERS: usize = 2;

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let holders = holding(inquiry, &inquiry.terms).into_iter().filter_map(|(stop, quote, term)| {
        let suspect = inquiry.suspect(AT_ISSUE, &stop.object.subject, None, [quote])?.value("term", term);
        let is_own = inquiry.symptom.at_issue.iter().any(|own| own == term);
        Some(Candidate::suspect(
            suspect,
            stop.grounds().with(Weight::QuotedSetting, true).with(Weight::Confirmed, is_own),
        ))
    });
    let named = inquiry.trail.mentions.iter().filter_map(|mention| {
        let stop = inquiry
            .trail
            .stop(&mention.subject)
            .filter(|stop| stop.reach == Reach::Named && is_setting(stop) && !inquiry.symptom.says(Phrase::Waiting))?;
        let (quotes, _) = super::super::change::quote_leaves(&inquiry.terms, stop.object, leaves(stop.object));
        let suspect =
            inquiry.suspect(AT_ISSUE, &mention.subject, None, [stop.object.quote_name()].into_iter().chain(quotes))?;
        Some(Candidate::suspect(suspect.value("term", "a setting"), stop.grounds()))
    });
    holders.chain(named).collect()
}

/// Whether a controller or the release made `object`, and not a person.
pub fn is_generated(object: &Object) -> bool {
    let mut notes = object.list("metadata.annotations").iter();
    object.owners().any(|owner| owner.kind != "ClusterVersion")
        || notes.any(|note| {
            note.key.ends_with("generated-by-controller-version")
                || note.key.starts_with("include.release")
                    && !object.annotation("release.openshift.io/create-only").starts_with('t')
        })
}

fn is_setting(stop: &Stop) -> bool {
    (stop.is_setting || TOPOLOGY.authored.iter().any(|kind| kind == stop.kind())) && !is_generated(stop.object)
}

/// Whether a person may have chosen the leaf at `path`.
pub fn is_chosen(path: &str) -> bool {
    !TOPOLOGY.not_settings.iter().any(|start| path.starts_with(start.as_str()))
}

/// All that `object` sets.
pub fn leaves(object: &Object) -> Vec<(String, &Field)> {
    let parts = object
        .children()
        .iter()
        .filter(|part| !matches!(part.key.as_str(), "apiVersion" | "kind" | "metadata" | "status"));
    parts.flat_map(|part| part.leaves(&part.key)).collect()
}

/// The settings on the trail that hold one of `terms`, each with the place and the term.
pub(in crate::correlate::ways) fn holding<'i, 'a>(
    inquiry: &'i Inquiry<'_, 'a>,
    terms: &'i Terms,
) -> Vec<(&'i Stop<'a>, Quote, &'i str)> {
    let settings =
        inquiry.trail.stops().filter(|stop| is_setting(stop) && stop.object.subject != inquiry.symptom.subject);
    let held = settings.flat_map(|stop| {
        let open =
            leaves(stop.object).into_iter().filter(|(path, _)| is_chosen(path) && !stop.object.may_be_secret(path));
        open.flat_map(move |(_, leaf)| terms.in_leaf(leaf).into_iter().map(move |term| (stop, leaf, term)))
    });
    // The name of an object is a reference to it, which says nothing of the setting.
    let held = held.filter(|(.., term)| !inquiry.graph.names().is_name(term)).collect_vec();
    let holders = held.iter().map(|(stop, _, term)| (*term, &stop.object.subject)).unique().counts_by(|(term, _)| term);
    let rare =
        held.into_iter().filter(|(.., term)| holders[term] <= MAX_HOLDERS).unique_by(|(stop, ..)| &stop.object.subject);
    rare.filter_map(|(stop, leaf, term)| Some((stop, stop.object.quote_setting(leaf.first_scalar())?, term))).collect()
}
