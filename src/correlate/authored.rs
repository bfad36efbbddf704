//! What people have set, as opposed to what controllers write: where, when, and with which values.

use std::cmp::Reverse;

use chrono::TimeDelta;
use itertools::Itertools;

use super::inquiry::Inquiry;
use super::terms::{Terms, is_telling};
use super::trail::Stop;
use crate::cluster::{Field, Object, Quote, Time, minutes};
use crate::knowledge::{Phrase, TOPOLOGY};

/// Some operators wait an hour before they call themselves degraded.
const MAX_LEAD: TimeDelta = minutes(90);
const FIELDS_QUOTED: usize = 3;
/// A value that more objects hold is the cluster's own, like its domain or its region.
const MAX_HOLDERS: usize = 2;

/// Fields by their paths.
pub type Leaves<'a> = Vec<(String, &'a Field)>;

/// A setting on the trail that holds a value which was looked for.
pub struct Holder<'i, 'a> {
    pub stop: &'i Stop<'a>,
    pub quote: Quote,
    pub term: &'i str,
}

pub fn is_authored_kind(object: &Object) -> bool {
    TOPOLOGY.authored.iter().any(|kind| *kind == object.subject.kind)
}

/// Whether a controller or the release made `object`, and not a person.
pub fn is_generated(object: &Object) -> bool {
    let is_for_people = object.annotation("release.openshift.io/create-only").starts_with('t');
    let says_so = |note: &Field| {
        note.key.ends_with("generated-by-controller-version")
            || note.key.starts_with("include.release") && !is_for_people
    };
    object.owners().any(|owner| owner.kind != "ClusterVersion")
        || object.subject.kind == "MachineConfig" && object.name().starts_with("rendered-")
        || object.list("metadata.annotations").iter().any(says_so)
}

pub fn is_setting(stop: &Stop) -> bool {
    (stop.is_setting || is_authored_kind(stop.object)) && !is_generated(stop.object)
}

/// Whether a person may have chosen the leaf at `path`.
pub fn is_chosen(path: &str) -> bool {
    !TOPOLOGY.not_settings.iter().any(|start| path.starts_with(start.as_str()))
}

/// All that `object` sets.
pub fn leaves(object: &Object) -> Leaves<'_> {
    let parts = object
        .children()
        .iter()
        .filter(|part| !matches!(part.key.as_str(), "apiVersion" | "kind" | "metadata" | "status"));
    parts.flat_map(|part| part.leaves(&part.key)).collect()
}

/// The entries of `managedFields` that people's tools wrote.
pub fn writes_by_people(object: &Object) -> impl Iterator<Item = &Field> {
    let entries = object.list("metadata.managedFields").iter();
    entries.filter(|entry| entry.text("subresource") != "status" && Phrase::PersonsTool.is_in(entry.text("manager")))
}

/// Whether `at` is not too long before the symptom began.
pub fn is_timely(inquiry: &Inquiry, at: Time) -> bool {
    inquiry.symptom.during.since.or(inquiry.cluster.now).is_some_and(|onset| onset - at <= MAX_LEAD)
}

/// When a person last wrote `object`, if that was shortly before the symptom began.
pub fn written_before_onset(inquiry: &Inquiry, object: &Object) -> Option<Time> {
    let (onset, installed) = (inquiry.symptom.during.since?, inquiry.cluster.installed());
    let created = object.created().filter(|at| is_authored_kind(object) && installed.is_some_and(|done| *at > done));
    let writes = writes_by_people(object).filter_map(|entry| entry.time("time")).chain(created);
    writes.filter(|at| is_timely(inquiry, *at) && *at <= onset).max()
}

/// The most telling of `leaves`, and whether the symptom speaks of one of them.
pub fn quote_leaves(terms: &Terms, object: &Object, leaves: &[(String, &Field)]) -> (Vec<Quote>, bool) {
    let mut scalars = Vec::new();
    for (_, leaf) in leaves.iter().filter(|(path, _)| !object.may_be_secret(path) && is_chosen(path)) {
        scalars.extend(if leaf.children().is_empty() { std::slice::from_ref(*leaf) } else { leaf.children() });
    }
    let is_quoted = |leaf: &Field| !terms.in_leaf(leaf).is_empty();
    scalars.sort_by_cached_key(|leaf| (Reverse((is_quoted(leaf), is_telling(leaf.as_str()))), leaf.line));
    let quotes = scalars.iter().filter_map(|leaf| object.quote_setting(leaf)).unique_by(|quote| quote.text.clone());
    (quotes.take(FIELDS_QUOTED).collect(), scalars.first().is_some_and(|leaf| is_quoted(leaf)))
}

/// The settings on the trail that hold one of `terms`.
pub fn holders<'i, 'a>(inquiry: &'i Inquiry<'_, 'a>, terms: &'i Terms) -> Vec<Holder<'i, 'a>> {
    let mut held = Vec::new();
    for stop in inquiry.trail.stops().filter(|stop| is_setting(stop) && stop.object.subject != inquiry.symptom.subject)
    {
        for (_, leaf) in
            leaves(stop.object).into_iter().filter(|(path, _)| is_chosen(path) && !stop.object.may_be_secret(path))
        {
            // The name of an object is a reference to it, which says nothing of the setting.
            held.extend(
                terms
                    .in_leaf(leaf)
                    .into_iter()
                    .filter(|term| !inquiry.graph.names().is_name(term))
                    .map(|term| (stop, leaf, term)),
            );
        }
    }
    let counts = held.iter().map(|(stop, _, term)| (*term, &stop.object.subject)).unique().counts_by(|(term, _)| term);
    let rare =
        held.into_iter().filter(|(.., term)| counts[term] <= MAX_HOLDERS).unique_by(|(stop, ..)| &stop.object.subject);
    rare.filter_map(|(stop, leaf, term)| Some(Holder { stop, quote: stop.object.quote_setting(leaf)?, term })).collect()
}
