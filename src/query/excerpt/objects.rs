//! Which objects and events go into an excerpt, and how much of each.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;

use crate::cluster::{Cluster, Detail, Log, Object, Resolution, Subject, clip};
use crate::correlate::Role;
use crate::knowledge::Phrase;
use crate::query::{Case, get};
use crate::report::Evidence;

/// The verdict and the tables of a report rest on these.
const ALWAYS: &[&str] = &["ClusterVersion", "ClusterOperator", "MachineConfigPool", "Infrastructure"];
/// Steps along references from what a finding is about.
const STEPS: usize = 2;
/// Of siblings, of a workload's pods, of peers and of symptoms whose trails are followed.
const SAMPLE: usize = 12;
const MAX_NODES: usize = 40;
const EVENTS_PER_OBJECT: usize = 12;
const MAX_VALUE_BYTES: usize = 6000;

/// How far beyond the findings an excerpt goes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Extent {
    /// What they name and quote, and what that refers to.
    Findings,
    /// Also all that the investigation looked at.
    Trails,
    /// Also everything in the namespaces of all findings.
    Namespaces,
}

pub struct Kept<'a> {
    pub objects: BTreeMap<&'a Subject, &'a Object>,
    pub events: Vec<&'a Object>,
    pub missing: BTreeSet<Subject>,
    /// What the findings are about, whether or not it was gathered.
    subjects: BTreeSet<Subject>,
    /// The pods whose logs are kept although nothing quotes them.
    pods: BTreeSet<Subject>,
    has_all_journals: bool,
}

impl Kept<'_> {
    pub fn is_about(&self, subject: &Subject) -> bool {
        self.objects.contains_key(subject) || self.subjects.contains(subject)
    }

    pub fn has_log(&self, log: &Log) -> bool {
        let is_of_no_pod =
            log.origin.pod.is_empty() || !log.origin.host.is_empty() || log.origin.namespace == "installer";
        self.pods.contains(&log.origin.pod()) || is_of_no_pod && self.has_all_journals
    }
}

pub fn choose<'a>(case: &Case<'a>, reach: Extent) -> Kept<'a> {
    let (cluster, conclusions) = (case.cluster, &case.diagnosis.conclusions);
    let subjects = conclusions.iter().flat_map(|one| {
        let lost = one.alternatives.iter().map(|lost| &lost.subject);
        one.observation.siblings.iter().take(SAMPLE).chain([&one.observation.subject]).chain(lost)
    });
    let subjects = subjects.collect_vec();
    let mut chosen = subjects
        .iter()
        .filter_map(|subject| cluster.get(subject))
        .chain(holders(cluster.objects(), places(case)))
        .collect_vec();
    let with_peers =
        chosen.iter().flat_map(|object| [*object].into_iter().chain(cluster.peers_of(object).into_iter().take(2)));
    let mut pods: BTreeSet<Subject> = with_peers.map(|object| object.subject.clone()).collect();
    let mut last = chosen.clone();
    for _ in 0..STEPS {
        last = last.iter().flat_map(|object| neighbours(cluster, object)).unique_by(|object| &object.subject).collect();
        chosen.extend(&last);
    }
    // That something is missing shows only in the whole of its list.
    let causes = conclusions.iter().filter(|one| one.role == Role::Cause).map(|one| &one.observation.subject);
    let referred = causes.flat_map(|cause| cluster.references(cause, |_| true)).map(|reference| reference.to);
    let missing = referred
        .chain(subjects.iter().copied().cloned())
        .filter(|subject| matches!(cluster.resolve(subject), Resolution::Missing));
    let missing: BTreeSet<Subject> = missing.collect();
    chosen.extend(missing.iter().flat_map(|subject| {
        cluster.all_of(subject.kind.to_string()).filter(|other| other.namespace() == subject.namespace)
    }));
    if reach >= Extent::Trails {
        let symptoms =
            conclusions.iter().map(|one| &one.observation).filter(|one| !one.is_informational()).take(SAMPLE);
        let stops = symptoms
            .flat_map(|symptom| case.investigation.trail(symptom))
            .filter_map(|(stop, _)| cluster.get(stop))
            .collect_vec();
        pods.extend(chosen.iter().map(|object| object.subject.clone()));
        chosen.extend(stops);
    }
    let is_taken_whole = |role: Role| reach == Extent::Namespaces || reach == Extent::Trails && role == Role::Cause;
    let homes =
        conclusions.iter().filter(|one| is_taken_whole(one.role)).map(|one| one.observation.subject.namespace.as_str());
    let homes: BTreeSet<&str> = homes.filter(|namespace| !namespace.is_empty()).collect();
    chosen.extend(
        cluster.objects().filter(|object| homes.contains(object.namespace()) || !object.subject.is_api_object()),
    );
    chosen.extend(ALWAYS.iter().flat_map(|kind| cluster.all(kind)).chain(cluster.all("Node").take(MAX_NODES)));
    // Only a whole table shows that nothing else is wrong.
    chosen.extend(cluster.objects().filter(|object| reach == Extent::Namespaces && object.detail == Detail::Row));
    // Without OpenShift, it takes a pod to show that there are any.
    chosen.extend(cluster.all("Pod").take(usize::from(!cluster.is_openshift())));
    let objects: BTreeMap<&Subject, &Object> = chosen.into_iter().map(|object| (&object.subject, object)).collect();
    let events = events(case, &objects.keys().chain(&subjects).copied().collect());
    Kept {
        subjects: subjects.into_iter().cloned().collect(),
        objects,
        events,
        missing,
        pods,
        has_all_journals: reach >= Extent::Trails || !cluster.has("ClusterOperator"),
    }
}

/// The places of all quotes in the result.
pub fn places<'c>(case: &'c Case) -> impl Iterator<Item = (&'c str, u64)> {
    let evidence = case.analysis.findings.iter().flat_map(|finding| {
        let asides = finding
            .links
            .iter()
            .map(|link| &link.evidence)
            .chain(finding.alternatives.iter().map(|lost| &lost.evidence));
        finding.evidence.iter().chain(asides.flatten())
    });
    evidence.filter_map(|evidence| match evidence {
        Evidence::Quote { path, line, .. } => Some((path.as_str(), *line)),
        Evidence::Absence { .. } => None,
    })
}

/// Those of `objects` in which a place lies.
fn holders<'a, 'p>(
    objects: impl Iterator<Item = &'a Object>,
    places: impl Iterator<Item = (&'p str, u64)>,
) -> Vec<&'a Object> {
    let by_place: BTreeMap<(&str, u64), &Object> =
        objects.map(|object| ((&*object.file, object.line.into()), object)).collect();
    let holder = |(file, line)| Some(*by_place.range((file, 0)..=(file, line)).next_back()?.1);
    places.filter_map(holder).collect()
}

fn neighbours<'a>(cluster: &'a Cluster, object: &'a Object) -> Vec<&'a Object> {
    let subject = &object.subject;
    let referred = cluster.references(subject, |_| true).into_iter().map(|reference| reference.to).take(SAMPLE * 2);
    let applying = cluster.governors(object).into_iter().chain(cluster.makers(subject)).map(|reference| reference.from);
    let named = referred.chain(applying).chain(object.owners()).filter_map(|subject| cluster.get(&subject));
    let owned = cluster
        .owned_by(subject)
        .filter(|_| subject.is_workload())
        .take(SAMPLE)
        .chain(cluster.pods_of(subject).take(SAMPLE));
    let peers = cluster.peers_of(object).into_iter().take(if subject.kind == "Pod" { 3 } else { 0 });
    named.chain(owned).chain(peers).collect()
}

/// The last events of each object; and all of a namespace where one that is missing counts.
fn events<'a>(case: &Case<'a>, subjects: &BTreeSet<&Subject>) -> Vec<&'a Object> {
    let (cluster, all) = (case.cluster, case.cluster.event_objects());
    let lacking = case
        .analysis
        .with_role(Role::Cause)
        .filter(|cause| cause.evidence.iter().any(|evidence| evidence.place().is_none()));
    let whole: BTreeSet<&str> = lacking.map(|cause| cause.subject.namespace.as_str()).collect();
    let last = subjects.iter().flat_map(|subject| {
        let events = cluster.events_about(subject).iter().rev();
        events.clone().filter(|event| event.is_warning).take(EVENTS_PER_OBJECT).chain(events.take(EVENTS_PER_OBJECT))
    });
    let last =
        last.chain(cluster.events().iter().max_by_key(|event| event.last)).map(|event| event.quote()).collect_vec();
    let places = last.iter().map(|quote| (&*quote.file, quote.line)).chain(places(case));
    let kept =
        holders(all.iter(), places).into_iter().chain(all.iter().filter(|event| whole.contains(event.namespace())));
    kept.unique_by(|event| (&event.file, event.line)).collect()
}

/// Without the bulk that no diagnosis reads.
pub fn slimmed(object: &Object) -> Value {
    let mut value = get::whole(object, true);
    let bulk = [
        ("/status", "images"),
        ("/spec", "validation"),
        ("/spec", "icon"),
        ("", "info"),
        ("/metadata/annotations", "alm-examples"),
    ];
    for (holder, key) in bulk {
        value.pointer_mut(holder).and_then(Value::as_object_mut).map(|entries| entries.shift_remove(key));
    }
    for (list, key) in [("/spec/versions", "schema"), ("/metadata/managedFields", "fieldsV1")] {
        let entries = value
            .pointer_mut(list)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut);
        let by_programs = entries.filter(|entry| {
            !entry.get("manager").and_then(Value::as_str).is_some_and(|name| Phrase::PersonsTool.is_in(name))
        });
        by_programs.for_each(|entry| drop(entry.shift_remove(key)));
    }
    for part in ["/data", "/binaryData", "/spec"] {
        value.pointer_mut(part).map(shorten);
    }
    value
}

fn shorten(value: &mut Value) {
    match value {
        Value::String(text) if text.len() > MAX_VALUE_BYTES => {
            *text = clip(&crate::mask::mask(text), MAX_VALUE_BYTES).into_owned()
        }
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(entries) => entries.values_mut().for_each(shorten),
        _ => {}
    }
}
