//! What `oc describe` prints: a layout of its own for each built-in kind, and the object itself in
//! spaced words for any other.

mod built_in;
mod custom;
mod fields;
mod network_policy;
mod outline;
mod pod;

pub use custom::conditions_in;
use fields::{put_fields, put_labels, put_map};
use outline::Entry;

use super::command::{Command, Verb};
use super::draft::Moment;
use super::sections::Line;
use super::table::Columns;
use super::{Sketch, events, rows};
use crate::cluster::{Detail, Subject};
use crate::ingest::kinds::qualified;
use crate::logline::LogLine;

/// A built-in kind prints no `Kind`, and is known by the first of these keys that it has.
const TELLING_KEYS: &[(&str, &str)] = &[
    ("Containers", "Pod"),
    ("Roles", "Node"),
    ("Taints", "Node"),
    ("StrategyType", "Deployment"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("Update Strategy", "StatefulSet"),
    ("Completions", "Job"),
    ("Pods Status", "ReplicaSet"),
    ("Session Affinity", "Service"),
    ("Subsets", "Endpoints"),
    ("Reclaim Policy", "PersistentVolume"),
    ("Access Modes", "PersistentVolumeClaim"),
    ("Provisioner", "StorageClass"),
    ("Requested Host", "Route"),
    ("Requesting User", "CertificateSigningRequest"),
    ("Node", "Pod"),
];

fn has_key(line: Line, key: &str) -> bool {
    line.text.trim_ascii_start().strip_prefix(key).is_some_and(|rest| rest.starts_with(':'))
}

/// Whether a whole description, or a node's conditions, begin at the first of `lines`.
pub fn begins(lines: &[Line]) -> bool {
    begins_whole(lines) || begins_node_conditions(lines)
}

fn begins_whole(lines: &[Line]) -> bool {
    let is_second = |line: &Line| {
        let keys = ["Namespace", "Labels", "Roles", "Selector", "IsDefaultClass", "Priority"];
        line.indent() == lines[0].indent() && keys.iter().any(|key| has_key(*line, key))
    };
    has_key(lines[0], "Name") && lines[1..].iter().take(3).find(|line| !line.is_blank()).is_some_and(is_second)
}

/// Only a node's conditions have a heartbeat.
fn begins_node_conditions(lines: &[Line]) -> bool {
    has_key(lines[0], "Conditions") && lines.get(1).is_some_and(|header| header.text.contains(" LastHeartbeatTime "))
}

/// Whether `line` may open the part of a description that people paste alone.
pub fn begins_events(line: Line) -> bool {
    has_key(line, "Events") && line.text.ends_with(':')
        || line.text.split_ascii_whitespace().eq(["Type", "Reason", "Age", "From", "Message"])
        || events::of_described(line, &Subject::default()).is_some()
}

/// Whether a piece of a description begins at `line`: one that only a pod has, or any under a
/// command that names its object.
pub fn begins_piece(line: Line, command: &Command) -> bool {
    let text = line.text.trim_ascii();
    let entry = outline::split(text)
        .filter(|(key, _)| key.len() < 30 && key.starts_with(char::is_uppercase) && !key.starts_with("Error"));
    matches!(
        entry,
        Some(("Containers" | "Init Containers", "") | ("State" | "Last State", "Waiting" | "Running" | "Terminated"))
    ) || entry.is_some() && command.verb == Verb::Describe && !command.name.is_empty() && !command.kind.is_empty()
}

/// Reads the description at the start of `lines` into `sketches`, and returns how many lines it has.
pub fn read(lines: &[Line], command: &Command, sketches: &mut Vec<Sketch>) -> usize {
    let base = lines[0].indent();
    let is_next = |index: &usize| {
        let line = lines[*index];
        line.indent() <= base
            && (begins_whole(&lines[*index..]) || begins_events(line) || Columns::of_header(line, command).is_some())
            || line.indent() == 0 && !LogLine::of(line.text.as_bytes()).unit.is_empty()
    };
    let length = if begins_events(lines[0]) { 0 } else { (1..lines.len()).find(is_next).unwrap_or(lines.len()) };
    let named = (command.verb == Verb::Describe && !command.name.is_empty() && !command.kind.is_empty())
        .then(|| Subject::named(&command.kind, &command.namespace, &command.name));
    let mut about =
        named.unwrap_or_else(|| Subject::nameless(if begins_node_conditions(lines) { "Node" } else { "Pod" }));
    if length > 0 {
        let sketch = sketch(&Entry::outline(&lines[..length]), &lines[..length], command, about);
        about = sketch.subject.clone();
        sketches.push(sketch);
    }
    length + read_events(&lines[length..], &about, sketches)
}

fn read_events(lines: &[Line], about: &Subject, sketches: &mut Vec<Sketch>) -> usize {
    if !lines.first().is_some_and(|line| begins_events(*line)) {
        return 0;
    }
    let first = sketches.len();
    for (index, line) in lines.iter().enumerate() {
        let is_heading = || {
            let word = line.text.split_ascii_whitespace().next().unwrap_or_default();
            matches!(word, "Events:" | "Type" | "FirstSeen" | "") || word.starts_with("--") || word.starts_with("..")
        };
        if let Some(event) = events::of_described(*line, about) {
            sketches.push(event);
        } else if let Some(last) = sketches[first..]
            .last_mut()
            .filter(|_| !line.is_blank() && !lines[index - 1].is_blank() && !begins(&lines[index..]))
        {
            // A message of several lines.
            let message = format!("{}\n{}", last.root.text("message"), line.text.trim_ascii());
            if message.len() < 4000 {
                last.root.set(last.line, "message", &message);
            }
        } else if !is_heading() {
            return index;
        }
    }
    lines.len()
}

fn sketch(outline: &Entry, lines: &[Line], command: &Command, asked_for: Subject) -> Sketch {
    let told = || TELLING_KEYS.iter().find(|(key, _)| outline.has(key)).map(|(_, kind)| (*kind).to_owned());
    let of_command = Some(command.kind.clone()).filter(|kind| !kind.is_empty() && command.verb == Verb::Describe);
    let kind = match outline.has("API Version") && outline.has("Kind") {
        true => qualified(&outline.get("Kind").value, &outline.get("API Version").value),
        false if !outline.has("Name") => of_command.unwrap_or_else(|| asked_for.kind.to_string()),
        false => told().or(of_command).unwrap_or_else(|| "Unknown".to_owned()),
    };
    let is_custom = !built_in::KINDS.contains(&kind.as_str());
    let (name, namespace) = (outline.get("Name"), outline.get("Namespace"));
    let subject = match &*name.value {
        "" => asked_for,
        name => {
            Subject::named(&kind, if outline.has("Namespace") { &namespace.value } else { &command.namespace }, name)
        }
    };
    // A description that was cut short says as little of what it lacks as a row does.
    let is_complete =
        outline.has("Name") && (outline.has("Status") || !is_custom) && !lines.iter().any(|line| line.is_ellipsis());
    let mut sketch = Sketch::new(subject, if is_complete { Detail::Described } else { Detail::Row }, outline.line);
    let root = &mut sketch.root;
    if is_custom {
        custom::read(outline, root);
    } else {
        built_in::read(&kind, outline, root);
    }
    if !root.has("status.conditions") {
        conditions_in(lines, root);
    }
    put_labels(root, "metadata.labels", outline.get("Labels"));
    for (line, text) in outline.get("Annotations").values() {
        if let Some((key, value)) = outline::split(text).filter(|(key, _)| !key.contains('=')).or(text.split_once('='))
        {
            root.at(line, "metadata.annotations").entry(key).put(line, value);
        }
    }
    if let Some((kind, name)) = outline.get("Controlled By").value.split_once('/') {
        rows::put_owner(root, outline.get("Controlled By").line, kind, name);
    }
    for created in ["CreationTimestamp", "Start Time"].map(|key| outline.get(key)) {
        root.set_time(created.line, "metadata.creationTimestamp", Moment::parse(&created.value));
    }
    sketch
}
