//! Tells by its first lines what a file is whose path says nothing.

use crate::cluster::{Origin, Quote};
use crate::failure::Failure;
use crate::knowledge::Phrase;
use crate::logline::LogLine;
use crate::rules::{Pack, Rule};

const CVO_MESSAGES: &[&str] =
    &["ClusterVersionOperator ", "Running sync ", "Done syncing for ", "Started syncing cluster version"];

const LOGGED_ABOVE: usize = 10;

pub enum Looks {
    Objects,
    Log(Origin),
    /// Lines without any framing.
    Text,
    /// JSON or XML that is no object.
    Data,
    Other,
}

pub fn sniff(path: &str, start: &str) -> Looks {
    let is_binary = start.contains('\0');
    // `oc` may log a few lines, of throttling say, above what it was asked for.
    let early_key = start
        .lines()
        .take(LOGGED_ABOVE)
        .find(|line| line.starts_with("apiVersion:") || line.starts_with("    \"apiVersion\""));
    match early_key.or_else(|| start.lines().find(|line| is_log_line(line) || has_object_key(line))) {
        Some(line) if is_log_line(line) => Looks::Log(journal(path, start).unwrap_or_else(|| writer(start))),
        // A console begins with the kernel's lines.
        None if start.contains("] Linux version ") => Looks::Log(Origin::console(stem(path))),
        Some(_) if start.contains("metadata") || start.contains("items") || start.contains("\"Items\"") => {
            Looks::Objects
        }
        // Damage to a file that is called YAML deserves a mention.
        _ if path.ends_with(".yaml") || path.ends_with(".yml") => Looks::Objects,
        _ if is_binary => Looks::Other,
        _ if start.trim_start().starts_with(['{', '[', '<']) => Looks::Data,
        _ => Looks::Text,
    }
}

/// Knowing the CVO by its messages spares its log, which can be huge, everyone else's patterns.
pub fn writer(start: &str) -> Origin {
    let is_cvos = |line: &str| {
        let frame = LogLine::of(line.as_bytes());
        frame.level.is_some() && CVO_MESSAGES.iter().any(|message| frame.message.starts_with(message.as_bytes()))
    };
    match start.lines().any(is_cvos) {
        true => Origin::container("openshift-cluster-version", "cluster-version-operator", "", false),
        false => Origin::default(),
    }
}

/// A journal or a console, if that is what most lines of `start` are from.
fn journal(path: &str, start: &str) -> Option<Origin> {
    let frames: Vec<LogLine> =
        start.lines().filter(|line| is_log_line(line)).map(|line| LogLine::of(line.as_bytes())).collect();
    let origin = if frames.iter().any(|frame| frame.time.is_some() || !frame.host.is_empty()) {
        Origin::journal("all")
    } else {
        Origin::console(stem(path))
    };
    (frames.iter().filter(|frame| !frame.unit.is_empty()).count() * 2 > frames.len()).then_some(origin)
}

/// Whether `text`, which has no framing, is something that a program said went wrong.
pub fn is_error(pack: &Pack, text: &str) -> bool {
    let wording = Quote::new(&"".into(), 1, "", text).wording().into_owned();
    let mut patterns = pack.iter().filter_map(Rule::signature).flat_map(|signature| &signature.patterns);
    Phrase::ErrorLine.is_in(&wording)
        || Failure::of(&wording).is_some()
        || patterns.any(|pattern| pattern.is_match(&wording))
}

pub fn is_log_line(line: &str) -> bool {
    LogLine::of(line.as_bytes()).is_framed()
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).map_or("", |(stem, _)| stem)
}

fn has_object_key(line: &str) -> bool {
    if line.trim_start().starts_with(['{', '[', '"']) {
        ["\"apiVersion\"", "\"kind\"", "\"items\"", "\"Items\""].iter().any(|key| line.contains(key))
    } else {
        ["apiVersion:", "kind:", "items:"].iter().any(|key| line.trim_start_matches("- ").starts_with(key))
    }
}
