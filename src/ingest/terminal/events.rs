//! Events as a table, a description or a controller's log prints them.

use std::sync::LazyLock;

use regex::Regex;

use super::Sketch;
use super::draft::Moment;
use super::sections::Line;
use super::table::Row;
use crate::cluster::{Detail, Subject, kind_of};
use crate::logline::LogLine;

/// An event whose age is `<unknown>` was made by a client that sets only `eventTime`.
const JUST_NOW: Moment = Moment::Ago(chrono::TimeDelta::zero());

static LOGGED: LazyLock<Regex> = LazyLock::new(|| {
    let about = r#"Kind:"(?P<kind>[^"]*)", Namespace:"(?P<namespace>[^"]*)", Name:"(?P<name>[^"]*)""#;
    let said = r"type: '(?P<type>[^']+)' reason: '(?P<reason>[^']+)' (?P<message>.*)";
    Regex::new(&format!(r"Event\(v1\.ObjectReference\{{{about}.*?\): {said}")).expect("a valid regex")
});

/// `age` is `5m`, or `32s (x15 over 15m)`.
fn event(about: &Subject, line: u32, [kind, reason, age, message]: [&str; 4]) -> Sketch {
    let mut sketch = Sketch::new(about.clone(), Detail::Row, line);
    sketch.is_event = true;
    let (last, repeats) = age.split_once(" (x").unwrap_or((age, ""));
    let (count, first) = repeats.trim_end_matches(')').split_once(" over ").unwrap_or_default();
    (sketch
        .root
        .set(line, "type", kind)
        .set(line, "reason", reason)
        .set(line, "message", message)
        .set(line, "count", count))
    .set_time(line, "lastTimestamp", Moment::parse(last).or(Some(JUST_NOW)))
    .set_time(line, "firstTimestamp", Moment::parse(first));
    sketch
}

pub fn of_row(row: &Row, namespace: &str) -> Sketch {
    // Old clients have a column for each, and the event's own name begins with the object's.
    let old = || (row.cell("KIND"), row.cell("NAME").rsplit_once('.').map_or(row.cell("NAME"), |(name, _)| name));
    let (resource, name) = row.cell("OBJECT").split_once('/').unwrap_or_else(old);
    let about =
        if name.is_empty() { Subject::nameless("Pod") } else { Subject::named(&kind_of(resource), namespace, name) };
    let mut sketch =
        event(&about, row.line, ["TYPE", "REASON", "LAST SEEN", "MESSAGE"].map(|heading| row.cell(heading)));
    sketch.root.set(row.line, "count", row.cell("COUNT")).set_time(
        row.line,
        "firstTimestamp",
        Moment::parse(row.cell("FIRST SEEN")),
    );
    sketch
}

/// Splits off the first word, or with `is_wanted` only such a word.
fn word(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    is_wanted(word).then(|| (word, rest.trim_ascii_start()))
}

/// A line under `Events:`: Type, Reason, Age, From and Message.
pub fn of_described(line: Line, about: &Subject) -> Option<Sketch> {
    let is_type = |word: &str| matches!(word, "Normal" | "Warning");
    let is_age = |word: &str| word.starts_with('<') || matches!(Moment::parse(word), Some(Moment::Ago(_)));
    let text = line.text.trim_ascii();
    let Some((kind, rest)) = word(text, is_type) else {
        // Old clients: FirstSeen, LastSeen, Count, From and SubObjectPath come first.
        let (first, rest) = word(text, is_age)?;
        let (last, rest) = word(rest, is_age)?;
        let (count, rest) = word(rest, |word| word.parse::<u32>().is_ok())?;
        let (kind, rest) = word(&rest[rest.find("Warning").or(rest.find("Normal"))?..], is_type)?;
        let (reason, message) = word(rest, |_| true)?;
        return Some(event(about, line.number, [kind, reason, &format!("{last} (x{count} over {first})"), message]));
    };
    let (reason, aged) = word(rest, |word| word.starts_with(char::is_uppercase) || !is_age(word))?;
    let (_, rest) = word(aged, is_age)?;
    let rest = if rest.starts_with("(x") { rest.split_once(')')?.1 } else { rest };
    let age = aged[..aged.len() - rest.len()].trim_ascii();
    // From is `kubelet`, or `kubelet, node-1`, or empty.
    let rest = rest.trim_ascii_start();
    let message = match word(rest, |word| !word.starts_with(|c: char| c.is_ascii_digit())) {
        Some((from, rest)) if from.ends_with(',') => word(rest, |_| true)?.1,
        Some((_, message)) => message,
        None => rest,
    };
    Some(event(about, line.number, [kind, reason, age, message]))
}

/// Controllers log each event that they record.
pub fn of_logged(line: Line) -> Option<Sketch> {
    let found = line.text.contains("Event(v1.").then(|| LOGGED.captures(line.text)).flatten()?;
    let about = Subject::named(&found["kind"], &found["namespace"], &found["name"]);
    let mut sketch = event(&about, line.number, [&found["type"], &found["reason"], "", &found["message"]]);
    sketch.root.set_time(line.number, "lastTimestamp", LogLine::of(line.text.as_bytes()).time.map(Moment::At));
    Some(sketch)
}
