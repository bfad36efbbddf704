//! Tells by its first lines what a file is whose path says nothing.

use super::frame::Frame;
use crate::cluster::Origin;

/// How the installer begins a line when it prints no time.
const INSTALLER_LEVELS: &[&str] = &["level=", "DEBUG ", "INFO ", "WARNING ", "ERROR ", "FATAL "];

const CVO_MESSAGES: &[&str] =
    &["ClusterVersionOperator ", "Running sync ", "Done syncing for ", "Started syncing cluster version"];

const LOGGED_ABOVE: usize = 10;

pub enum Looks {
    Terminal,
    Objects,
    Log(Origin),
    /// Lines without any framing.
    Text,
    Other,
}

pub fn sniff(path: &str, start: &str) -> Looks {
    let is_binary = start.contains('\0');
    if super::OwnOutput::of_text(start).is_some() {
        return Looks::Other;
    } else if !is_binary && super::terminal::is_in(start) {
        return Looks::Terminal;
    }
    // `oc` may log a few lines, of throttling say, above what it was asked for.
    let early_key = start
        .lines()
        .take(LOGGED_ABOVE)
        .find(|line| line.starts_with("apiVersion:") || line.starts_with("    \"apiVersion\""));
    match early_key.or_else(|| start.lines().find(|line| is_log_line(line) || has_object_key(line))) {
        Some(line) if is_log_line(line) => Looks::Log(journal(path, start).unwrap_or_else(|| writer(start))),
        // A console begins with the kernel's lines.
        None if start.contains("] Linux version ") => Looks::Log(Origin::console(stem(path))),
        Some(_) if start.contains("metadata") || start.contains("items") => Looks::Objects,
        // Damage to a file that is called YAML deserves a mention.
        _ if path.ends_with(".yaml") || path.ends_with(".yml") => Looks::Objects,
        _ if is_binary || start.trim_start().starts_with(['{', '[', '<']) => Looks::Other,
        _ => Looks::Text,
    }
}

/// Knowing the CVO by its messages spares its log, which can be huge, everyone else's patterns.
pub fn writer(start: &str) -> Origin {
    let is_cvos = |line: &str| {
        let frame = Frame::of(line.as_bytes());
        frame.level.is_some() && CVO_MESSAGES.iter().any(|message| frame.message.starts_with(message.as_bytes()))
    };
    match start.lines().any(is_cvos) {
        true => Origin::container("openshift-cluster-version", "cluster-version-operator", "", false),
        false => Origin::default(),
    }
}

/// A journal or a console, if that is what most lines of `start` are from.
fn journal(path: &str, start: &str) -> Option<Origin> {
    let frames: Vec<Frame> =
        start.lines().filter(|line| is_log_line(line)).map(|line| Frame::of(line.as_bytes())).collect();
    let origin = if frames.iter().any(|frame| frame.time.is_some() || !frame.host.is_empty()) {
        Origin::journal("all")
    } else {
        Origin::console(stem(path))
    };
    (frames.iter().filter(|frame| !frame.unit.is_empty()).count() * 2 > frames.len()).then_some(origin)
}

pub fn is_log_line(line: &str) -> bool {
    let frame = Frame::of(line.as_bytes());
    frame.time.is_some()
        || !frame.unit.is_empty()
        || INSTALLER_LEVELS.iter().any(|level| line.starts_with(level) || line == level.trim_end())
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).map_or("", |(stem, _)| stem)
}

fn has_object_key(line: &str) -> bool {
    if line.trim_start().starts_with(['{', '[', '"']) {
        ["\"apiVersion\"", "\"kind\"", "\"items\""].iter().any(|key| line.contains(key))
    } else {
        ["apiVersion:", "kind:", "items:"].iter().any(|key| line.trim_start_matches("- ").starts_with(key))
    }
}
