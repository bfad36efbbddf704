//! What a new revision brought: a ReplicaSet, a rendered MachineConfig, a static pod's ConfigMap.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use itertools::Itertools;

use super::edits::{self, CHANGE};
use crate::cluster::{Cluster, Field, Object, Phase, Time, minutes};
use crate::correlate::authored::{self, Holder, Leaves, is_timely, writes_by_people};
use crate::correlate::explanation::{Age, Basis, Doubt, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::terms::Terms;
use crate::correlate::trail::Stop;
use crate::detect::{Edit, FIELDS_SHOWN, FieldChange};
use crate::knowledge::{OPERATORS, Operator, TOPOLOGY};

/// An operator has acted on a changed setting by then.
const REACTION: TimeDelta = minutes(5);

type ByPath<'a> = BTreeMap<String, &'a Field>;

/// An object beside the one that it replaced.
struct Revision<'a> {
    old: &'a Object,
    new: &'a Object,
    at: Time,
    before: ByPath<'a>,
    after: ByPath<'a>,
}

fn predecessor<'a>(cluster: &'a Cluster, object: &'a Object) -> Option<&'a Object> {
    let (stem, ending) = object.name().rsplit_once('-')?;
    if object.owners().next().is_none() && ending.parse::<u32>().is_err() {
        return None;
    }
    let is_earlier = |other: &&Object| {
        other.name().rsplit_once('-').is_some_and(|(other, _)| other == stem) && other.created() < object.created()
    };
    cluster.within(&object.subject.kind, object.namespace()).filter(is_earlier).max_by_key(|other| other.created())
}

/// What `one` has and `other` lacks. Of a command line, only the words that are new.
fn only_in<'a>(one: &ByPath<'a>, other: &ByPath<'a>) -> Leaves<'a> {
    let mut leaves = Vec::new();
    for (path, &leaf) in one.iter().filter(|(path, _)| !path.contains("metadata.")) {
        let known = other.get(path);
        if known.is_some_and(|known| known.leaf_text() == leaf.leaf_text()) {
            continue;
        } else if leaf.children().is_empty() {
            leaves.push((path.clone(), leaf));
        }
        let is_new =
            |word: &&Field| known.is_none_or(|known| known.children().iter().all(|old| old.as_str() != word.as_str()));
        leaves.extend(leaf.children().iter().filter(is_new).map(|word| (path.clone(), word)));
    }
    leaves
}

fn is_image(path: &str) -> bool {
    path.ends_with(".image") || path.ends_with("osImageURL")
}

impl<'a> Revision<'a> {
    fn of(inquiry: &Inquiry<'_, 'a>, new: &'a Object) -> Option<Self> {
        let (part, at) =
            (TOPOLOGY.revisions.get(new.subject.kind.as_str())?, new.created().filter(|at| is_timely(inquiry, *at))?);
        let old = predecessor(inquiry.cluster, new)?;
        Some(Self { old, new, at, before: old.at(part).leaves(part), after: new.at(part).leaves(part) })
    }

    fn changed_paths(&self) -> Vec<String> {
        let leaves = only_in(&self.after, &self.before).into_iter().chain(only_in(&self.before, &self.after));
        leaves.map(|(path, _)| path).unique().collect()
    }

    fn new_terms(&self) -> Terms {
        let mut terms = Terms::default();
        for (_, leaf) in only_in(&self.after, &self.before) {
            terms.add(&format!("{} {}", leaf.key, leaf.leaf_text()));
        }
        for leaf in self.before.values() {
            terms.remove(&format!("{} {}", leaf.key, leaf.leaf_text()));
        }
        terms
    }

    fn edit(&self, author: Option<&Object>) -> Box<Edit> {
        let paths = self.changed_paths().into_iter().filter(|path| !self.new.may_be_secret(path)).take(FIELDS_SHOWN);
        let change = |path: String| {
            FieldChange::of(
                &path,
                (self.old, self.before.get(&path).copied()),
                (self.new, self.after.get(&path).copied()),
            )
        };
        let latest = author.and_then(|author| writes_by_people(author).max_by_key(|entry| entry.time("time")));
        let by = latest.map(|entry| entry.text("manager").to_owned());
        Box::new(Edit {
            at: Some(self.at).filter(|at| at.is_dated()),
            by,
            has_before: true,
            fields: paths.map(change).collect(),
        })
    }
}

/// What a new revision brought is the doing of its owner, or of the setting that holds it.
pub fn of<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Vec<Candidate<'a>> {
    let (cluster, victim) = (inquiry.cluster, &inquiry.symptom.subject);
    let revision = if stop.reach >= Reach::OperatorsPart { Revision::of(inquiry, stop.object) } else { None };
    let Some(revision) = revision.filter(|revision| !revision.changed_paths().iter().all(|path| is_image(path))) else {
        return Vec::new();
    };
    let Revision { old, new, at, .. } = revision;
    let (now, is_quoted) = authored::quote_leaves(&inquiry.terms, new, &only_in(&revision.after, &revision.before));

    let has_new_image = revision.changed_paths().iter().any(|path| is_image(path));
    let is_release = cluster.phase() == Phase::Installing || cluster.phase() == Phase::Updating && has_new_image;
    let (own, twins): (Vec<&Object>, Vec<&Object>) =
        cluster.owned_by(&new.subject).partition(|pod| pod.subject == *victim);
    let works_in_a_twin = !is_quoted && !own.is_empty() && twins.iter().any(|twin| twin.is_ready());
    let doubted = |grounds: Grounds| {
        grounds
            .aged(Age::Matters)
            .doubted(Doubt::PartOfRelease, is_release)
            .doubted(Doubt::OnHealthyPeer, works_in_a_twin)
    };
    let grounds = || doubted(stop.grounds(if is_quoted { Basis::Stated } else { Basis::Expected }, is_quoted));

    let mut candidates = Vec::new();
    for Holder { stop: setting, quote, .. } in authored::holders(inquiry, &revision.new_terms()) {
        if let Some(mut suspect) =
            inquiry.suspect(CHANGE, &setting.object.subject, Some(at), [quote].into_iter().chain(now.clone()))
        {
            suspect.edit = Some(revision.edit(Some(setting.object)));
            // The value is traced from the setting to the victim's own revision.
            let traced = Grounds { basis: Basis::Stated, ..grounds() };
            candidates.push(Candidate::suspect(
                suspect.value("change", format!("given a value that went into {}", new.subject)),
                traced,
            ));
        }
    }
    if let Some(owner) = new.owners().next().filter(|owner| owner.is_workload() && stop.reach >= Reach::Named) {
        let (earlier, _) = authored::quote_leaves(&inquiry.terms, old, &only_in(&revision.before, &revision.after));
        let quotes =
            now.iter().cloned().chain(earlier.into_iter().take(1)).chain(new.quote("metadata.creationTimestamp"));
        if let Some(mut suspect) = inquiry.suspect(CHANGE, &owner, Some(at), quotes) {
            suspect.edit = Some(revision.edit(cluster.get(&owner)));
            let is_operators = cluster.operator_of(&owner).is_some() && !is_quoted;
            candidates.push(Candidate::suspect(
                suspect.value("change", "given a new pod template"),
                grounds().doubted(Doubt::OperatorsRollout, is_operators),
            ));
        }
    }
    for trigger in if is_release { Vec::new() } else { triggers(inquiry, new, at) } {
        let basis = trigger.grounds.basis.max(Basis::Expected);
        let grounds = doubted(stop.grounds(basis, trigger.grounds.fits_error));
        candidates.push(Candidate { grounds, ..trigger });
    }
    candidates
}

/// The settings that a person changed just before an operator made the revision `new`.
fn triggers<'a>(inquiry: &Inquiry<'_, 'a>, new: &Object, made: Time) -> Vec<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let Some(operator) = cluster.operator_of(&new.subject) else { return Vec::new() };
    let is_just_before = |at: Time| (TimeDelta::zero()..=REACTION).contains(&(made - at));
    let mut edits_of_owner = new.owners().filter_map(|owner| cluster.get(&owner)).flat_map(writes_by_people);
    if edits_of_owner.any(|entry| entry.time("time").is_some_and(is_just_before)) {
        return Vec::new();
    }
    let settings = cluster.settings(&Operator::named(operator).settings).chain(cluster.settings(&OPERATORS.settings));
    let changes =
        settings.filter_map(|setting| inquiry.trail.stop(&setting.subject)).flat_map(|stop| edits::of(inquiry, stop));
    changes.filter(|change| change.observation(inquiry.graph).during.since.is_some_and(is_just_before)).collect()
}
