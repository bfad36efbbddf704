//! What `oc get clusterversion`, `oc adm upgrade` and `oc adm upgrade status` say of ClusterVersion.

use super::Sketch;
use super::draft::{Draft, Moment};
use super::sections::Line;
use super::table::Row;
use crate::cluster::{Detail, Subject};
use crate::knowledge::Phrase;

const IN_PROGRESS: &str = "info: An upgrade is in progress. ";
const AT_REST: &str = "Cluster version is ";
const NO_UPDATES: &str = "warning: Cannot display available updates";
const HEADINGS: &[&str] =
    &["= Control Plane =", "= Worker Upgrade =", "= Update Health =", "Control Plane Nodes", "Worker Pool Nodes"];
const RECOMMEND: &str = "The following conditions found ";

pub fn begins(text: &str) -> bool {
    [IN_PROGRESS, AT_REST, NO_UPDATES, RECOMMEND, "Failing=True:"]
        .iter()
        .chain(HEADINGS)
        .any(|start| text.trim_ascii_start().starts_with(start))
}

/// `completed` is empty during an install.
fn put_history(root: &mut Draft, line: u32, target: &str, completed: &str, began: Option<Moment>) {
    root.set(line, "status.desired.version", target);
    let history = root.at(line, "status.history");
    history.put_empty(line);
    if target != completed {
        history.push().set(line, "state", "Partial").set(line, "version", target).set_time(line, "startedTime", began);
    }
    if !completed.is_empty() {
        history.push().set(line, "state", "Completed").set(line, "version", completed);
    }
}

/// Progressing's message names the release, and says whether the sync fails.
fn put_progress(root: &mut Draft, line: u32, message: &str, completed: &str, began: Option<Moment>) {
    let target = Phrase::NamesRelease.captures(message).next().map(|found| found["version"].clone());
    put_history(
        root,
        line,
        target.as_deref().unwrap_or(if completed.is_empty() { "unknown" } else { completed }),
        completed,
        began,
    );
    if Phrase::SyncFails.is_in(message) && !root.has("status.conditions[Failing]") {
        root.at(line, "status.conditions[Failing]").set(line, "status", "True").set(line, "message", message);
    }
}

pub fn of_row(root: &mut Draft, row: &Row) {
    // Old releases show the desired version during an install, too.
    let completed = if row.cell("AVAILABLE") == "True" { row.cell("VERSION") } else { "" };
    put_progress(root, row.line, row.cell("STATUS"), completed, Moment::parse(row.cell("SINCE")));
}

/// A row of `= Update Health =`. Those about nodes and pools repeat their tables.
pub fn of_insight(row: &Row) -> Option<Sketch> {
    operator(row.line, row.cell("MESSAGE"), row.cell("SINCE"), None)
}

/// The operators of `status --details`, and the critical alerts of `recommend`.
pub fn details(lines: &[Line]) -> Vec<Sketch> {
    let mut sketches = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let block = || lines[index + 1..].iter().take_while(|next| next.is_blank() || next.indent() > line.indent());
        let value = |key: &str| {
            block().find_map(|next| Some((next.number, next.text.trim_ascii().strip_prefix(key)?.trim_ascii())))
        };
        let text = line.text.trim_ascii();
        if let Some(message) = text.strip_prefix("Message: ") {
            sketches.extend(operator(
                line.number,
                message,
                value("Since:").unwrap_or_default().1,
                value("Description:"),
            ));
        } else if let Some((name, _)) =
            text.strip_prefix("recommended/CriticalAlerts/").and_then(|rest| rest.split_once('/'))
        {
            let (number, message) = value("Message:").unwrap_or((line.number, text));
            let mut sketch = Sketch::new(Subject::cluster_scoped("Alert", name), Detail::Row, line.number);
            sketch
                .root
                .at(line.number, "status.conditions[Failing]")
                .set(line.number, "status", "True")
                .set(number, "message", message);
            sketches.push(sketch);
        }
    }
    sketches
}

fn operator(line: u32, message: &str, since: &str, description: Option<(u32, &str)>) -> Option<Sketch> {
    let (name, state) = message.strip_prefix("Cluster Operator ")?.split_once(" is ")?;
    let (kind, status) = if state.starts_with("unavailable") { ("Available", "False") } else { ("Degraded", "True") };
    let mut sketch = Sketch::new(Subject::cluster_scoped("ClusterOperator", name), Detail::Row, line);
    let condition = sketch.root.at(line, "status.conditions").item(line, kind).set(line, "status", status);
    let (said_at, said) = description.unwrap_or((line, message));
    condition.set(said_at, "message", said).set_time(line, "lastTransitionTime", Moment::parse(since));
    Some(sketch)
}

pub fn sketch(lines: &[Line]) -> Sketch {
    let mut sketch = Sketch::new(Subject::version(), Detail::Row, lines[0].number);
    let root = &mut sketch.root;
    let value = |key: &str| lines.iter().find_map(|line| Some(line.text.trim_ascii().strip_prefix(key)?.trim_ascii()));
    let mut open = "";
    for (index, &Line { number: line, text }) in lines.iter().enumerate() {
        let text = text.trim_ascii();
        let stated = text
            .trim_end_matches(':')
            .split_once('=')
            .filter(|(kind, status)| !kind.contains(' ') && matches!(*status, "True" | "False" | "Unknown"));
        if let Some((kind, status)) = stated.or(text.starts_with(NO_UPDATES).then_some(("RetrievedUpdates", "False"))) {
            open = kind;
            root.at(line, "status.conditions").item(line, kind).set(line, "status", status);
        } else if let Some(message) = text.strip_prefix(IN_PROGRESS) {
            root.at(line, "status.conditions[Progressing]").set(line, "status", "True").set(line, "message", message);
            put_progress(root, line, message, "an earlier release", None);
        } else if let Some(found) = Phrase::NamesRelease.captures(text).next().filter(|_| open.is_empty()) {
            put_progress(root, line, text, &found["version"], None);
        } else if let Some((key @ ("Reason" | "Message"), first)) = text.split_once(": ").filter(|_| !open.is_empty()) {
            let more = lines[index + 1..].iter().take_while(|next| key == "Message" && !next.is_blank()).take(20);
            let text = more.fold(first.to_owned(), |text, next| text + "\n" + next.text.trim_ascii());
            root.at(line, "status.conditions").item(line, open).set(line, &key.to_lowercase(), &text);
        } else if let Some(versions) = text.strip_prefix("Target Version:") {
            let (target, from) =
                versions.trim_ascii().split_once(" (from ").unwrap_or((versions.trim_ascii(), "an earlier release"));
            let completed = if value("Assessment:") == Some("Completed") { target } else { from.trim_end_matches(')') };
            let duration = value("Duration:").and_then(|duration| Moment::parse(duration.split(' ').next()?));
            put_history(root, line, target, completed, duration);
        }
    }
    sketch
}
