//! What differs between two snapshots of one cluster, and what an update left as it was.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{EitherOrBoth, Itertools};

use super::format::{Change, ChangeKind, FieldChange, LeftBehind};
use crate::cluster::{Cluster, DOCUMENT, Field, Object, Phase, clip, operator_version};
use crate::detect::should_roll_faster;
use crate::knowledge::Operator;

const MAX_VALUE_BYTES: usize = 400;

/// Kinds that are bulky, secret or rewritten all the time.
const NOT_COMPARED: &[&str] = &[
    "APIRequestCount",
    "ControllerRevision",
    "CustomResourceDefinition",
    "EndpointSlice",
    "Endpoints",
    "ImageStream",
    "Lease",
    "OAuthClient",
    "PackageManifest",
    "Secret",
    "Template",
    DOCUMENT,
];

pub fn changes(before: &Cluster, after: &Cluster) -> Vec<Change> {
    let pairs = before.objects().merge_join_by(after.objects(), |old, new| old.subject.cmp(&new.subject));
    let compared = pairs.filter(|pair| !NOT_COMPARED.contains(&pair.as_ref().into_left().subject.kind.as_str()));
    let changes = compared.filter_map(|pair| {
        let is_younger = |new: &Object| new.created().zip(before.now).is_some_and(|(created, then)| created > then);
        // What only one side looked at has neither come nor gone.
        let (object, change, fields) = match pair {
            EitherOrBoth::Left(old) if after.was_sought(&old.subject) => (old, ChangeKind::Removed, Vec::new()),
            EitherOrBoth::Right(new) if before.was_sought(&new.subject) || is_younger(new) => {
                (new, ChangeKind::Added, Vec::new())
            }
            EitherOrBoth::Left(_) | EitherOrBoth::Right(_) => return None,
            EitherOrBoth::Both(old, new) => {
                (new, ChangeKind::Modified, Some(differences(old, new)).filter(|fields| !fields.is_empty())?)
            }
        };
        Some(Change { subject: object.subject.clone(), change, fields })
    });
    changes.collect()
}

fn differences(old: &Object, new: &Object) -> Vec<FieldChange> {
    let pairs = leaves(old).into_iter().merge_join_by(leaves(new), |(old, _), (new, _)| old.cmp(new));
    let fields = pairs.filter_map(|pair| {
        let (path, before, after) = match pair {
            EitherOrBoth::Left((path, old)) => (path, Some(old), None),
            EitherOrBoth::Right((path, new)) => (path, None, Some(new)),
            EitherOrBoth::Both((path, old), (_, new)) => (path, Some(old), Some(new)),
        };
        if before.map(Field::leaf_text) == after.map(Field::leaf_text) {
            return None;
        }
        let (before, after) = (before.map(|leaf| old.shown(leaf)), after.map(|leaf| new.shown(leaf)));
        let only_own =
            |text: &Option<String>, other: &Option<String>| Some(differing_lines(text.as_ref()?, other.as_deref()));
        Some(FieldChange { path, before: only_own(&before, &after), after: only_own(&after, &before) })
    });
    // A time that moved says less than what moved it.
    fields.sorted_by_key(FieldChange::is_timestamp).collect()
}

/// Of a file in a field, only what changed is needed. Both texts are masked already.
fn differing_lines(text: &str, other: Option<&str>) -> String {
    let shared: BTreeSet<&str> = other.unwrap_or_default().lines().collect();
    let own = text.lines().filter(|line| !shared.contains(line) || line.contains("[masked")).join("\n");
    clip(&own, MAX_VALUE_BYTES).into_owned()
}

fn leaves(object: &Object) -> BTreeMap<String, &Field> {
    // Objects in a typed List, or an Insights archive, may lack these.
    object.leaves("").into_iter().filter(|(path, _)| path != "kind" && path != "apiVersion").collect()
}

/// Fields that are the same on both sides of an update, although updates move them.
pub fn left_behind(before: &Cluster, after: &Cluster) -> Vec<LeftBehind> {
    let completed = before.last_completed();
    if completed.is_none() || after.desired_version().is_none() || completed == after.desired_version() {
        return Vec::new();
    }
    let is_complete = after.phase() == Phase::Steady;
    let pairs = after.objects().filter_map(|new| Some((before.get(&new.subject)?, new)));
    let stuck = pairs.filter_map(|(old, new)| {
        let has_new_version = operator_version(old).map(Field::as_str) != operator_version(new).map(Field::as_str);
        let (path, expectation) = match new.subject.kind.as_str() {
            "ClusterOperator" if has_new_version && !Operator::named(new.name()).never_progressing => {
                ("status.conditions[Progressing].lastTransitionTime", "moves when an operator reaches a new version")
            }
            "ClusterOperator" if is_complete => ("status.versions[operator].version", "follows the release"),
            "MachineConfigPool" if is_complete && new.number("status.machineCount") > Some(0) => {
                ("status.configuration.name", "changes when the pool's nodes take the new release")
            }
            "DaemonSet" if should_roll_faster(after, new) => {
                ("spec.updateStrategy.rollingUpdate.maxUnavailable", "is a share of the nodes in this release")
            }
            _ => return None,
        };
        let value_in = |object| Some(leaves(object).get(path)?.leaf_text());
        let value = value_in(new).filter(|value| value_in(old).as_ref() == Some(value))?;
        let (path, expectation) = (path.to_owned(), expectation.to_owned());
        Some(LeftBehind { subject: new.subject.clone(), path, value, expectation })
    });
    stuck.collect()
}
