//! Change: what on the trail was created or changed shortly before the symptom, and by whom?

mod observed;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::TimeDelta;
use itertools::Itertools;

use super::super::trail::{Reach, Stop};
use super::fit::settings;
use super::terms::{Terms, is_telling};
use super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Phase, Quote, Time, minutes};
use crate::detect::{Edit, FIELDS_SHOWN, FieldChange};
use crate::knowledge::{OPERATORS, Operator, Phrase, TOPOLOGY, Weight};

const CHANGE: &str = "recent-change";
/// Some operators wait an hour before they call themselves degraded.
const MAX_LEAD: TimeDelta = minutes(90);
/// Writes that follow a creation this closely are a part of it.
const CREATION: TimeDelta = minutes(1);
/// An operator has acted on a changed setting by then.
const REACTION: TimeDelta = minutes(5);
const FIELDS_QUOTED: usize = 3;

type Leaves<'a> = Vec<(String, &'a Field)>;

enum Write {
    Creation,
    /// With the field, if it was only one.
    Edit(Option<String>),
}

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let stops = inquiry.trail.stops().filter(|stop| stop.reach > Reach::Distant || stop.kind() != "Pod");
    let own = stops.flat_map(|stop| edits(inquiry, stop).chain(creation(inquiry, stop)).chain(revision(inquiry, stop)));
    own.chain(observed::candidates(inquiry)).collect()
}

fn is_timely(inquiry: &Inquiry, at: Time) -> bool {
    inquiry.symptom.since.or(inquiry.cluster.now).is_some_and(|onset| onset - at <= MAX_LEAD)
}

fn by_people(object: &Object) -> impl Iterator<Item = &Field> {
    let entries = object.list("metadata.managedFields").iter();
    entries.filter(|entry| entry.text("subresource") != "status" && Phrase::PersonsTool.is_in(entry.text("manager")))
}

/// When a person last wrote `object`, if that was shortly before the symptom began.
pub fn written_before_onset(inquiry: &Inquiry, object: &Object) -> Option<Time> {
    let installed = inquiry.cluster.installed();
    let is_authored = TOPOLOGY.authored.iter().any(|kind| *kind == object.subject.kind);
    let created = object.created().filter(|at| is_authored && installed.is_some_and(|done| *at > done));
    let writes = by_people(object).filter_map(|entry| entry.time("time")).chain(created);
    writes.filter(|at| is_timely(inquiry, *at) && inquiry.symptom.since.is_some_and(|onset| *at <= onset)).max()
}

/// The most telling of `leaves`, and whether the symptom speaks of one of them.
pub fn quote_leaves(terms: &Terms, object: &Object, leaves: Leaves) -> (Vec<Quote>, bool) {
    let open = leaves.into_iter().filter(|(path, _)| !object.may_be_secret(path) && settings::is_chosen(path));
    let scalars = open
        .flat_map(|(_, leaf)| if leaf.children().is_empty() { std::slice::from_ref(leaf) } else { leaf.children() });
    let rated = scalars.map(|leaf| (!terms.in_leaf(leaf).is_empty(), is_telling(leaf.as_str()), leaf));
    let best = rated
        .sorted_by_key(|(is_quoted, is_telling, leaf)| (Reverse((*is_quoted, *is_telling)), leaf.line))
        .collect_vec();
    let quotes = best.iter().filter_map(|(.., leaf)| object.quote_setting(leaf)).unique_by(|quote| quote.text.clone());
    (quotes.take(FIELDS_QUOTED).collect(), best.first().is_some_and(|(is_quoted, ..)| *is_quoted))
}

fn changed<'a>(
    inquiry: &Inquiry<'_, 'a>,
    stop: &Stop,
    at: Time,
    what: Write,
    leaves: Leaves,
    entry: Option<&Field>,
) -> Option<Candidate<'a>> {
    let object = stop.object;
    if !leaves.is_empty() && !leaves.iter().any(|(path, _)| settings::is_chosen(path)) {
        return None;
    }
    let (quotes, is_quoted) = quote_leaves(&inquiry.terms, object, leaves.clone());
    let is_shown = |leaf: &Field| {
        quotes
            .iter()
            .any(|quote| [leaf].into_iter().chain(leaf.children()).any(|part| quote.line == u64::from(part.line)))
    };
    let fields = leaves
        .iter()
        .filter(|(path, leaf)| is_shown(leaf) && !object.may_be_secret(path))
        .map(|(path, leaf)| FieldChange::of(path, (object, None), (object, Some(leaf))));
    let edit = Edit {
        at: Some(at).filter(|at| at.is_dated()),
        by: entry.map(|entry| entry.text("manager").to_owned()),
        has_before: matches!(what, Write::Creation),
        fields: fields.take(FIELDS_SHOWN).collect(),
    };
    let stamp = entry
        .map_or(vec![object.at("metadata.creationTimestamp")], |entry| vec![entry.at("manager"), entry.at("time")]);
    let key = match &what {
        Write::Edit(Some(field)) => object.quote_heading(object.at(field)),
        _ => None,
    };
    let name = key.is_none().then(|| object.quote_name());
    let quotes = key
        .into_iter()
        .chain(quotes)
        .chain(name)
        .chain(stamp.into_iter().filter_map(|field| object.quote_setting(field)));
    let what = match what {
        Write::Creation => "created".to_owned(),
        Write::Edit(field) => field.map_or("edited".to_owned(), |field| format!("edited in {field}")),
    };
    let by = entry.map_or(String::new(), |entry| format!(" with {}", entry.text("manager")));
    let mut suspect =
        inquiry.suspect(CHANGE, &object.subject, Some(at), quotes)?.value("change", format!("{what}{by}"));
    suspect.edit = Some(edit.into());
    let grounds =
        stop.grounds().with(if entry.is_some() { Weight::ChangedByPerson } else { Weight::NewlyCreated }, true);
    Some(Candidate::suspect(suspect, grounds.with(Weight::QuotedSetting, is_quoted)))
}

fn edits<'s, 'a>(inquiry: &'s Inquiry<'_, 'a>, stop: &'s Stop<'a>) -> impl Iterator<Item = Candidate<'a>> + 's {
    by_people(stop.object).filter_map(move |entry| {
        let is_after_creation = |at: &Time| stop.object.created().is_none_or(|created| *at - created > CREATION);
        let at = entry.time("time").filter(|at| is_timely(inquiry, *at)).filter(is_after_creation)?;
        let set = entry.at("fieldsV1");
        let leaves =
            if set.children().is_empty() { settings::leaves(stop.object) } else { stop.object.managed_by(set, "") };
        // An item of a list is quoted without its key, so the summary has to name that.
        let fields = leaves.iter().filter_map(|(path, _)| path.split('[').next()).dedup();
        let what = Write::Edit(fields.exactly_one().ok().map(str::to_owned));
        changed(inquiry, stop, at, what, leaves, Some(entry))
    })
}

fn creation<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (cluster, object) = (inquiry.cluster, stop.object);
    let at = object.created().filter(|at| is_timely(inquiry, *at))?;
    let person = by_people(object).find(|entry| entry.time("time").is_some_and(|time| time - at <= CREATION));
    let is_authored = TOPOLOGY.authored.iter().any(|kind| kind == stop.kind());
    let is_of_unknown_origin = object.list("metadata.managedFields").is_empty();
    // What was made together with the victim is no change to it.
    let victim = inquiry.graph.workload_or_subject(inquiry.symptom);
    let is_after_victim = cluster.get(&victim).and_then(Object::created).is_some_and(|created| at - created > CREATION);
    let is_owner = cluster.get(&victim).is_some_and(|victim| victim.owners().any(|owner| owner == object.subject));
    let counts = match cluster.history().last() {
        _ if is_owner => false,
        _ if person.is_some() => is_authored || stop.is_setting || is_after_victim,
        _ if settings::is_generated(object) || object.subject == victim => false,
        Some(_) => {
            cluster.installed().is_some_and(|done| at > done)
                && (is_authored || stop.is_setting && is_of_unknown_origin)
        }
        None => is_authored && is_after_victim,
    };
    counts.then(|| changed(inquiry, stop, at, Write::Creation, settings::leaves(object), person))?
}

/// The revision that `object` replaced.
fn predecessor<'a>(inquiry: &Inquiry<'_, 'a>, object: &'a Object) -> Option<&'a Object> {
    let (stem, ending) = object.name().rsplit_once('-')?;
    let is_revision = object.owners().next().is_some() || ending.parse::<u32>().is_ok();
    let namesakes = inquiry.cluster.within(&object.subject.kind, object.namespace());
    let earlier = namesakes.filter(|other| {
        other.name().rsplit_once('-').is_some_and(|(other, _)| other == stem) && other.created() < object.created()
    });
    earlier.max_by_key(|other| other.created()).filter(|_| is_revision)
}

/// What a new revision brought is the doing of its owner, or of the setting that holds it.
fn revision<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Vec<Candidate<'a>> {
    let new = stop.object;
    let at = new.created().filter(|at| is_timely(inquiry, *at) && stop.reach >= Reach::OperatorsPart);
    let revised =
        at.zip(TOPOLOGY.revisions.get(stop.kind())).and_then(|(at, part)| Some((at, part, predecessor(inquiry, new)?)));
    let Some((at, part, old)) = revised else { return Vec::new() };
    let (before, after) = (old.at(part).leaves(part), new.at(part).leaves(part));
    let differing = |one: &BTreeMap<String, &'a Field>, other: &BTreeMap<String, &'a Field>| -> Leaves<'a> {
        let changed = one
            .iter()
            .filter(|(path, leaf)| other.get(*path).is_none_or(|other| other.leaf_text() != leaf.leaf_text()));
        changed.filter(|(path, _)| !path.contains("metadata.")).map(|(path, leaf)| (path.clone(), *leaf)).collect()
    };
    let (brought, replaced) = (differing(&after, &before), differing(&before, &after));
    let is_image = |path: &str| path.ends_with(".image") || path.ends_with("osImageURL");
    let phase = inquiry.cluster.phase();
    let is_release =
        phase == Phase::Installing || phase == Phase::Updating && brought.iter().any(|(path, _)| is_image(path));
    if brought.iter().chain(&replaced).all(|(path, _)| is_image(path)) {
        return Vec::new();
    }

    let paths = brought.iter().chain(&replaced).map(|(path, _)| path).unique().filter(|path| !new.may_be_secret(path));
    let fields = paths
        .take(FIELDS_SHOWN)
        .map(|path| FieldChange::of(path, (old, before.get(path).copied()), (new, after.get(path).copied())))
        .collect_vec();
    let edit = |author: Option<&Object>| {
        let by = author
            .and_then(|author| by_people(author).max_by_key(|entry| entry.time("time")))
            .map(|entry| entry.text("manager").to_owned());
        Some(Box::new(Edit { at: Some(at).filter(|at| at.is_dated()), by, has_before: true, fields: fields.clone() }))
    };
    let mut terms = Terms::default();
    brought.iter().for_each(|(_, leaf)| terms.add(&format!("{} {}", leaf.key, leaf.leaf_text())));
    before.values().for_each(|leaf| terms.remove(&format!("{} {}", leaf.key, leaf.leaf_text())));
    // Of a command line, only the words that are new.
    let only_new = |leaves: Leaves<'a>, other: &BTreeMap<String, &'a Field>| -> Leaves<'a> {
        let words = leaves.into_iter().flat_map(|(path, leaf)| {
            let known = other.get(&path).map_or(&[][..], |other| other.children());
            let new = leaf.children().iter().filter(|word| !known.iter().any(|known| known.as_str() == word.as_str()));
            new.chain(Some(leaf).filter(|leaf| leaf.children().is_empty()))
                .map(|leaf| (path.clone(), leaf))
                .collect_vec()
        });
        words.collect()
    };
    let (now, is_quoted) = quote_leaves(&inquiry.terms, new, only_new(brought, &before));
    let (earlier, _) = quote_leaves(&inquiry.terms, old, only_new(replaced, &after));
    let pods = inquiry.cluster.owned_by(&new.subject).collect_vec();
    let works_in_a_twin = !is_quoted
        && pods.iter().any(|pod| pod.subject == inquiry.symptom.subject)
        && pods.iter().any(|pod| pod.subject != inquiry.symptom.subject && pod.is_ready());
    let grounds = || {
        let grounds = stop.grounds().with(Weight::NewRevision, true);
        grounds.with(Weight::PartOfRelease, is_release).with(Weight::OnHealthyPeer, works_in_a_twin)
    };

    let holders = settings::holding(inquiry, &terms).into_iter().filter_map(|(setting, quote, _)| {
        let mut suspect =
            inquiry.suspect(CHANGE, &setting.object.subject, Some(at), [quote].into_iter().chain(now.clone()))?;
        suspect.edit = edit(Some(setting.object));
        let change = format!("given a value that went into {}", new.subject);
        Some(Candidate::suspect(
            suspect.value("change", change),
            grounds().with(Weight::QuotedSetting, true).with(Weight::Confirmed, is_quoted),
        ))
    });
    let owner =
        new.owners().next().filter(|owner| owner.is_workload() && stop.reach >= Reach::Named).and_then(|owner| {
            let quotes =
                now.iter().cloned().chain(earlier.into_iter().take(1)).chain(new.quote("metadata.creationTimestamp"));
            let mut suspect =
                inquiry.suspect(CHANGE, &owner, Some(at), quotes)?.value("change", "given a new pod template");
            suspect.edit = edit(inquiry.cluster.get(&owner));
            let is_operators = inquiry.cluster.operator_of(&owner).is_some() && !is_quoted;
            Some(Candidate::suspect(
                suspect,
                grounds().with(Weight::Confirmed, is_quoted).with(Weight::OperatorsRollout, is_operators),
            ))
        });
    let triggers = triggers(inquiry, new, at).into_iter().filter(|_| !is_release).map(|trigger| {
        let grounds =
            trigger.grounds.weights.iter().skip(1).fold(grounds(), |grounds, weight| grounds.with(*weight, true));
        Candidate { grounds: grounds.with(Weight::Triggered, true), ..trigger }
    });
    holders.chain(owner).chain(triggers).collect()
}

/// The settings that a person changed just before an operator made the revision `new`.
fn triggers<'a>(inquiry: &Inquiry<'_, 'a>, new: &Object, made: Time) -> Vec<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let Some(operator) = cluster.operator_of(&new.subject) else { return Vec::new() };
    let is_just_before = |at: Time| (TimeDelta::zero()..=REACTION).contains(&(made - at));
    let mut edits_of_owner = new.owners().filter_map(|owner| cluster.get(&owner)).flat_map(by_people);
    if edits_of_owner.any(|entry| entry.time("time").is_some_and(is_just_before)) {
        return Vec::new();
    }
    let settings = cluster.settings(&Operator::named(operator).settings).chain(cluster.settings(&OPERATORS.settings));
    let changes =
        settings.filter_map(|setting| inquiry.trail.stop(&setting.subject)).flat_map(|stop| edits(inquiry, stop));
    changes.filter(|change| change.observation(inquiry.graph).since.is_some_and(is_just_before)).collect()
}
