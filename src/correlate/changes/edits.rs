//! Objects that a person created or edited.

use chrono::TimeDelta;
use itertools::Itertools;

use crate::cluster::{Field, Object, Time, minutes};
use crate::correlate::authored::{self, Leaves, is_timely, writes_by_people};
use crate::correlate::explanation::{Age, Basis, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::trail::Stop;
use crate::detect::{Edit, FIELDS_SHOWN, FieldChange};
use crate::kube::pools;

pub const CHANGE: &str = "recent-change";
/// Writes that follow a creation this closely are a part of it.
const CREATION: TimeDelta = minutes(1);
const SETTLING: TimeDelta = minutes(2);

struct Write<'a> {
    at: Time,
    /// The entry of `managedFields`, if a person's tool left one.
    entry: Option<&'a Field>,
    leaves: Leaves<'a>,
    is_creation: bool,
}

pub fn of<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Vec<Candidate<'a>> {
    let (object, mut candidates) = (stop.object, Vec::new());
    for entry in writes_by_people(object) {
        let is_after_creation = |at: &Time| object.created().is_none_or(|created| *at - created > CREATION);
        let Some(at) = entry.time("time").filter(|at| is_timely(inquiry, *at) && is_after_creation(at)) else {
            continue;
        };
        let set = entry.at("fieldsV1");
        let leaves = if set.children().is_empty() { authored::leaves(object) } else { object.managed_by(set, "") };
        candidates.extend(candidate(inquiry, stop, Write { at, entry: Some(entry), leaves, is_creation: false }));
    }
    candidates
}

pub fn creation<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (cluster, object) = (inquiry.cluster, stop.object);
    let at = object.created().filter(|at| is_timely(inquiry, *at))?;
    let entry = writes_by_people(object).find(|entry| entry.time("time").is_some_and(|time| time - at <= CREATION));
    let is_authored = authored::is_authored_kind(object);
    let is_of_unknown_origin = object.list("metadata.managedFields").is_empty();
    // What was made together with the victim is no change to it.
    let victim = inquiry.graph.workload_or_subject(inquiry.symptom);
    let is_after_victim = cluster.get(&victim).and_then(Object::created).is_some_and(|created| at - created > CREATION);
    let is_owner = cluster.get(&victim).is_some_and(|victim| victim.owners().any(|owner| owner == object.subject));
    let counts = match cluster.history().last() {
        _ if is_owner => false,
        _ if entry.is_some() => is_authored || stop.is_setting || is_after_victim,
        _ if authored::is_generated(object) || object.subject == victim => false,
        // Operators are still making their own for a while after the install.
        Some(_) if !is_authored && cluster.installed().is_some_and(|done| at - done < SETTLING) => false,
        Some(_) => {
            cluster.installed().is_some_and(|done| at > done)
                && (is_authored || stop.is_setting && is_of_unknown_origin)
        }
        None => is_authored && is_after_victim,
    };
    if !counts {
        return None;
    }
    candidate(inquiry, stop, Write { at, entry, leaves: authored::leaves(object), is_creation: true })
}

/// Whether `setting` is shown to select other nodes than the victim's.
fn is_for_other_nodes(inquiry: &Inquiry, setting: &Object) -> bool {
    let cluster = inquiry.cluster;
    let Some(victim) = cluster.get(&inquiry.symptom.subject) else { return false };
    let node =
        if victim.subject.kind == "Node" { Some(crate::cluster::NodeView(victim)) } else { cluster.node_of(victim) };
    node.is_some_and(|node| pools::reaches(cluster, setting, node) == Ok(false))
}

fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop, write: Write) -> Option<Candidate<'a>> {
    let (object, Write { at, entry, leaves, is_creation }) = (stop.object, write);
    if !leaves.is_empty() && !leaves.iter().any(|(path, _)| authored::is_chosen(path))
        || is_for_other_nodes(inquiry, object)
    {
        return None;
    }
    let (mut quotes, is_quoted) = authored::quote_leaves(&inquiry.terms, object, &leaves);
    let is_shown = |leaf: &Field| {
        [leaf]
            .into_iter()
            .chain(leaf.children())
            .any(|part| quotes.iter().any(|quote| quote.line == u64::from(part.line)))
    };
    let shown = leaves.iter().filter(|(path, leaf)| is_shown(leaf) && !object.may_be_secret(path));
    let fields = shown
        .map(|(path, leaf)| FieldChange::of(path, (object, None), (object, Some(leaf))))
        .take(FIELDS_SHOWN)
        .collect();
    let by = entry.map(|entry| entry.text("manager").to_owned());

    // An item of a list is quoted without its key, so the summary has to name that.
    let only_field = leaves.iter().filter_map(|(path, _)| path.split('[').next()).dedup().exactly_one().ok();
    let what = match only_field {
        _ if is_creation => "created".to_owned(),
        Some(field) => format!("edited in {field}"),
        None => "edited".to_owned(),
    };
    let change = by.as_ref().map_or(what.clone(), |by| format!("{what} with {by}"));
    quotes.push(object.quote_name());
    quotes.extend(
        object.proof(entry.map_or(vec![object.at("metadata.creationTimestamp")], |entry| {
            vec![entry.at("manager"), entry.at("time")]
        })),
    );
    let mut suspect = inquiry.suspect(CHANGE, &object.subject, Some(at), quotes)?.value("change", change);
    suspect.edit =
        Some(Box::new(Edit { at: Some(at).filter(|at| at.is_dated()), by, has_before: is_creation, fields }));

    // Whatever changed last is only a lead, unless the error quotes the new value or names the object.
    let basis = match stop.reach {
        _ if is_quoted => Basis::Stated,
        Reach::Own | Reach::Named => Basis::Expected,
        _ => Basis::Coincident,
    };
    let mut grounds = stop.grounds(basis, is_quoted && (entry.is_some() || stop.reach >= Reach::Named));
    grounds.age = if is_quoted { Age::MayBeOld } else { Age::Matters };
    Some(Candidate::suspect(suspect, grounds))
}
