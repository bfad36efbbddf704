//! Tells by its first lines what a file is whose path says nothing.

use super::frame::Frame;

/// How the installer begins a line when it prints no time.
const INSTALLER_LEVELS: &[&str] = &["level=", "INFO ", "WARNING ", "ERROR ", "FATAL "];

pub enum Looks {
    Objects,
    Log,
    /// Lines without any framing.
    Text,
    Other,
}

pub fn sniff(path: &str, start: &str) -> Looks {
    let is_binary = start.contains('\0');
    match start.lines().find(|line| is_log_line(line) || has_object_key(line)) {
        Some(line) if is_log_line(line) => Looks::Log,
        Some(_) if start.contains("metadata") || start.contains("items") => Looks::Objects,
        // Damage to a file that is called YAML deserves a mention.
        _ if path.ends_with(".yaml") || path.ends_with(".yml") => Looks::Objects,
        _ if is_binary || start.trim_start().starts_with(['{', '[', '<']) => Looks::Other,
        _ => Looks::Text,
    }
}

fn is_log_line(line: &str) -> bool {
    Frame::of(line.as_bytes()).time.is_some() || INSTALLER_LEVELS.iter().any(|level| line.starts_with(level))
}

fn has_object_key(line: &str) -> bool {
    if line.trim_start().starts_with(['{', '[', '"']) {
        ["\"apiVersion\"", "\"kind\"", "\"items\""].iter().any(|key| line.contains(key))
    } else {
        ["apiVersion:", "kind:", "items:"].iter().any(|key| line.trim_start_matches("- ").starts_with(key))
    }
}
