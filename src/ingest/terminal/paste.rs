//! Holds what terminal text showed until all the input is read, and then makes objects of it: ages
//! need a "now", and a log or a row may belong to an object in another file.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::TimeDelta;
use compact_str::CompactString;
use itertools::Itertools;

use super::Sketch;
use super::draft::{Draft, Moment};
use crate::cluster::{Coverage, Detail, Event, Facts, Object, Origin, PrintedLine, Subject, Time, minutes};

/// Ages are rounded, and commands are a little apart.
const ROUNDING: TimeDelta = minutes(5);
/// Nobody pastes a state in the moment that it arises.
const ASSUMED_DELAY: TimeDelta = minutes(60);
const CREATED: &str = "metadata.creationTimestamp";

#[derive(Default)]
pub struct Paste {
    sketches: Vec<(Arc<str>, Sketch)>,
    printed: Vec<(Arc<str>, Vec<PrintedLine>)>,
    /// Each pasted log of a container, with the line of its command.
    pub(super) log_commands: Vec<(Origin, u32)>,
    pub(super) lists: Vec<(CompactString, CompactString)>,
    /// The objects that were pasted as YAML or JSON.
    pub documents: Vec<Object>,
    pub shows_oc: bool,
}

impl Paste {
    pub(super) fn add(&mut self, file: &Arc<str>, sketches: Vec<Sketch>, printed: Vec<PrintedLine>) {
        self.sketches.extend(sketches.into_iter().map(|sketch| (file.clone(), sketch)));
        self.printed.push((file.clone(), printed));
    }

    pub fn absorb(&mut self, other: Self) {
        self.sketches.extend(other.sketches);
        self.printed.extend(other.printed);
        self.log_commands.extend(other.log_commands);
        self.lists.extend(other.lists);
        self.documents.extend(other.documents);
        self.shows_oc |= other.shows_oc;
    }

    pub fn has_objects(&self) -> bool {
        !self.sketches.is_empty()
    }

    /// When the paste was made, and how that is known.
    pub fn moment(&self, facts: &Facts, coverage: &mut Coverage) -> (Time, &'static str) {
        let stated = self.sketches.iter().filter_map(|(_, sketch)| sketch.root.newest_time());
        let newest = stated.chain(facts.newest_time()).max();
        // A log without a year is of the same months as the rest.
        let dated = |time: Time| {
            newest
                .filter(|newest| newest.has_year())
                .map_or(time, |newest| time.not_after(newest + TimeDelta::days(180)))
        };
        let read = facts.logs.iter().filter_map(|log| log.ends).map(dated).chain(self.clock_readings()).max();
        match (newest, read) {
            (None, _) => (Time::UNDATED, "the paste gives ages, and no time"),
            (Some(newest), Some(read)) if newest - read <= ROUNDING => {
                (newest.max(read), "the newest time in the paste")
            }
            (Some(newest), _) => {
                coverage.is_time_assumed = true;
                (newest + ASSUMED_DELAY, "not known, and taken to be an hour after the newest time in the paste")
            }
        }
    }

    /// Times that the present cannot be before, and may be just after.
    fn clock_readings(&self) -> impl Iterator<Item = Time> {
        let created = self.sketches.iter().filter_map(|(_, sketch)| match sketch.root.moment(CREATED)? {
            Moment::At(time) => Some(((&sketch.subject.kind, &sketch.subject.name), time)),
            Moment::Ago(_) => None,
        });
        let created: BTreeMap<_, Time> = created.collect();
        self.sketches.iter().flat_map(move |(_, sketch)| {
            let age =
                [CREATED, "firstTimestamp", "lastTimestamp"].into_iter().find_map(|path| sketch.root.moment(path));
            let aged = match (created.get(&(&sketch.subject.kind, &sketch.subject.name)), age) {
                (Some(created), Some(Moment::Ago(age))) => Some(*created + age),
                _ => None,
            };
            // Nodes send heartbeats, and failing pods restart.
            let is_lively = !sketch.is_event && matches!(sketch.subject.kind.as_str(), "Node" | "Pod");
            aged.into_iter().chain(is_lively.then(|| sketch.root.newest_time()).flatten())
        })
    }

    pub fn settle(mut self, now: Time, facts: &mut Facts, coverage: &mut Coverage) {
        self.sketches.sort_by(|(a_file, a), (b_file, b)| (a.detail, a_file, a.line).cmp(&(b.detail, b_file, b.line)));
        self.place(facts);
        let (events, objects): (Vec<_>, Vec<_>) = self.sketches.into_iter().partition(|(_, sketch)| sketch.is_event);
        for (file, Sketch { subject, line, mut root, .. }) in events {
            let about = root.entry("involvedObject").set(line, "kind", &subject.kind).set(line, "name", &subject.name);
            about.set(line, "namespace", &subject.namespace);
            facts.events.extend(Event::read(&file, &root.into_field(now)));
        }
        for (file, sketch) in merged(objects) {
            add(facts, file, sketch, now);
        }
        place_logs(facts, &self.log_commands, now);
        self.printed.into_iter().for_each(|(file, lines)| facts.printed.add(file, lines));
        // An excerpt keeps only some rows of a table, and its note says which tables are whole.
        if !coverage.is_excerpt {
            coverage.lists.extend(self.lists);
        }
    }

    /// A command need not name its namespace, and a piece of a description need not name its pod.
    fn place(&mut self, facts: &Facts) {
        let subjects = self.sketches.iter().map(|(_, sketch)| &sketch.subject).chain(facts.objects.keys());
        let placed = subjects.filter(|subject| !subject.namespace.is_empty()).unique().cloned();
        let placed = placed.into_group_map_by(|subject| (subject.kind.clone(), subject.name.clone()));
        let is_sick = |sketch: &&Sketch| {
            sketch.subject.kind == "Pod"
                && !sketch.subject.name.is_empty()
                && sketch.root.has("status.phase")
                && !sketch.root.is_ready_or_done()
        };
        let sick = self.sketches.iter().map(|(_, sketch)| sketch).filter(is_sick).map(|sketch| sketch.subject.clone());
        let only_sick = sick
            .unique_by(|pod| pod.name.rsplit_once('-').map_or(pod.name.clone(), |(stem, _)| stem.into()))
            .exactly_one()
            .ok();
        for (_, Sketch { subject, .. }) in &mut self.sketches {
            if let Some(pod) = only_sick.as_ref().filter(|_| *subject == Subject::nameless("Pod")) {
                subject.clone_from(pod);
            }
            if let Some([only]) = placed.get(&(subject.kind.clone(), subject.name.clone())).map(Vec::as_slice)
                && subject.namespace.is_empty()
            {
                subject.clone_from(only);
            }
        }
    }
}

/// One sketch of each object. An object is quoted from one file, that of its fullest sketch.
fn merged(sketches: Vec<(Arc<str>, Sketch)>) -> impl Iterator<Item = (Arc<str>, Sketch)> {
    let mut merged: BTreeMap<Subject, (Arc<str>, Sketch)> = BTreeMap::new();
    for (file, sketch) in sketches {
        match merged.get_mut(&sketch.subject).filter(|(own, _)| *own == file) {
            Some((_, earlier)) => {
                earlier.detail = sketch.detail;
                earlier.root.merge(sketch.root);
            }
            None => drop(merged.insert(sketch.subject.clone(), (file, sketch))),
        }
    }
    merged.into_values()
}

fn add(facts: &mut Facts, file: Arc<str>, sketch: Sketch, now: Time) {
    let Sketch { subject, detail, line, mut root, .. } = sketch;
    root.set(line, "metadata.name", &subject.name).set(line, "metadata.namespace", &subject.namespace);
    // A manifest is what someone asked for, and the sketch is what became of it.
    if facts.objects.get(&subject).is_some_and(|object| !object.at("status").is_set() && object.created().is_none())
        && let Some(manifest) = facts.objects.remove(&subject).filter(|manifest| manifest.file == file)
    {
        let shown = std::mem::replace(&mut root, Draft::from(&manifest.root));
        root.merge(shown);
    }
    facts.add_object(Object { subject, file, root: root.into_field(now), detail });
}

/// Gives each pasted log its pod: the one named, one of the workload named, or one that is only a name.
fn place_logs(facts: &mut Facts, commands: &[(Origin, u32)], now: Time) {
    let mut pods: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
    for pod in facts.all("Pod") {
        let stems = std::iter::successors(Some(pod.name()), |name| Some(name.rsplit_once('-')?.0));
        // `web-5fdbdc678-k2x9d` is of `web`, and `web-0` is, but `web-cache-0` is not.
        let depth = if pod.owners().any(|owner| owner.kind == "ReplicaSet") { 3 } else { 2 };
        stems.take(depth).for_each(|stem| pods.entry(stem).or_default().push(pod));
    }
    let pod_of = |origin: &Origin| {
        let near = pods.get(origin.pod.as_str())?.iter().filter(|pod| {
            [pod.namespace(), origin.namespace.as_str()].into_iter().filter(|one| !one.is_empty()).all_equal()
        });
        // The client chooses a pod that is ready, if there is one.
        Some(near.min_by_key(|pod| (pod.name() != origin.pod, !pod.is_ready()))?.subject.clone())
    };
    let placed: BTreeMap<&Origin, (Option<Subject>, u32)> =
        commands.iter().map(|(origin, line)| (origin, (pod_of(origin), *line))).collect();
    let mut unseen = Vec::new();
    for log in &mut facts.logs {
        match placed.get(&log.origin).filter(|_| !log.origin.pod.is_empty()) {
            Some((Some(pod), _)) => (log.origin.namespace, log.origin.pod) = (pod.namespace.clone(), pod.name.clone()),
            Some((None, line)) => unseen.push((log.file.clone(), Sketch::new(log.origin.pod(), Detail::Row, *line))),
            None => {}
        }
    }
    unseen.into_iter().for_each(|(file, sketch)| add(facts, file, sketch, now));
}
