//! Tells terminal text from a log or YAML.

use super::command::Command;
use super::describe;
use super::sections;
use super::sections::Line;
use super::table::Columns;
use super::upgrade;
use crate::ingest::sniff;
use crate::knowledge::Phrase;
use crate::logline::LogLine;
use itertools::Itertools;

/// Whether the `start` of a file shows it to be terminal text, and not just a log or YAML.
pub fn is_in(start: &str) -> bool {
    let is_yaml = start.starts_with("apiVersion:") || start.starts_with("---");
    let lines = (1..)
        .zip(start.lines())
        .map(|(number, text)| Line { number, text: crate::ingest::prefix::unquoted(text.trim_ascii_end()) })
        .collect_vec();
    let command = Command::default();
    let has_kind = start.contains("kind:");
    let is_log = lines.iter().any(|line| line.indent() == 0 && is_framed(*line));
    // Markdown's other kind of code block.
    if !is_log && !has_kind && lines.iter().any(|line| line.indent() > 1 && is_framed(*line)) {
        return true;
    }
    (0..lines.len()).any(|index| {
        let line = lines[index];
        // Within YAML, anything may be a comment or the text of a value.
        !(is_yaml && line.text.starts_with([' ', '#']))
            && LogLine::of(line.text.as_bytes()).time.is_none()
            && (sections::is_fence(line.text)
                || Command::at(line.text).is_some()
                || describe::begins(&lines[index..])
                || describe::begins_events(line)
                || describe::begins_piece(line, &command)
                || begins_conditions(line) && !has_kind
                || upgrade::begins(line.text)
                || Phrase::ClientError.is_in(line.text)
                || Columns::of_header(line, &command).is_some_and(|columns| columns.table.is_some())
                || Columns::of_row(line, &command).is_some())
    })
}

pub fn begins_conditions(line: Line) -> bool {
    line.text.trim_ascii() == "conditions:"
}

pub fn is_framed(line: Line) -> bool {
    sniff::is_log_line(line.text.trim_ascii_start())
}
