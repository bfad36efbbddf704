//! The description of a custom resource: its own fields, with the keys as spaced words and without
//! a dash before a list's items.

use itertools::Itertools;

use super::outline::{Entry, split};
use crate::ingest::terminal::draft::Draft;
use crate::ingest::terminal::sections::Line;

/// Lists that would be taken for maps when they have one item.
const LISTS: &[&str] = &[
    "Bundle Lookups",
    "Conditions",
    "History",
    "Identity Providers",
    "Overrides",
    "Owner References",
    "Related Objects",
    "Requirement Status",
    "Versions",
    "Webhooks",
    "Zones",
];
const CONDITION_KEYS: &[&str] = &["lastTransitionTime", "message", "reason", "status", "type"];

/// `Installed CSV` is `installedCSV`.
fn camel_case(key: &str) -> String {
    let (first, rest) = key.split_once(' ').unwrap_or((key, ""));
    if key.contains(['.', '/']) { key.to_owned() } else { first.to_lowercase() + &rest.replace(' ', "") }
}

pub fn read(outline: &Entry, root: &mut Draft) {
    for entry in
        outline.children.iter().filter(|entry| entry.key.starts_with(char::is_uppercase) && !entry.children.is_empty())
    {
        if !matches!(entry.key, "Labels" | "Annotations") {
            put(entry, root.entry(&camel_case(entry.key)));
        }
    }
}

fn put(entry: &Entry, field: &mut Draft) {
    let children = entry.children.iter().filter(|child| child.key != "Managed Fields");
    let is_list = LISTS.contains(&entry.key) || !children.clone().map(|child| child.key).all_unique();
    if entry.children.is_empty() {
        if !matches!(&*entry.value, "" | "<nil>") {
            field.put(entry.line, &entry.value);
        }
    } else if children.clone().all(|child| child.key.is_empty()) {
        children.for_each(|child| field.push().put(child.line, child.text));
    } else if is_list {
        // An item's keys are sorted, so the next item begins where they start over.
        let keyed =
            children.filter(|child| !child.key.is_empty()).map(|child| (camel_case(child.key), child)).collect_vec();
        for members in keyed.chunk_by(|(one, _), (next, _)| one < next) {
            let item = field.push();
            members.iter().for_each(|(key, child)| put(child, item.entry(key)));
        }
    } else {
        children
            .filter(|child| !child.key.is_empty())
            .for_each(|child| put(child, field.entry(&camel_case(child.key))));
    }
}

/// The conditions in a piece of a description or of YAML, whatever its indentation.
pub fn conditions_in(lines: &[Line], root: &mut Draft) {
    let mut fields: Vec<(String, u32, String)> = Vec::new();
    for line in lines {
        let text = line.text.trim_ascii().trim_start_matches("- ");
        let keyed = split(text).map(|(key, value)| (camel_case(key.trim_matches('"')), value));
        let own =
            keyed.map(|(key, value)| (CONDITION_KEYS.iter().find(|known| known.eq_ignore_ascii_case(&key)), value));
        match (own, fields.last_mut()) {
            (Some((Some(key), value)), _) => {
                fields.retain(|(earlier, ..)| earlier != key);
                fields.push(((*key).to_owned(), line.number, value.to_owned()));
            }
            (_, Some((key, _, message))) if key == "message" && message.len() < 4000 => message.extend(["\n", text]),
            _ => {}
        }
        let unquoted = |value: &str| value.trim_end_matches(',').trim_matches(['"', '\'']).to_owned();
        if let [.., (key, line, kind)] = &fields[..]
            && key == "type"
        {
            if fields
                .iter()
                .any(|(key, _, value)| key == "status" && matches!(&*unquoted(value), "True" | "False" | "Unknown"))
            {
                let condition = root.at(*line, "status.conditions").item(*line, &unquoted(kind));
                fields.iter().for_each(|(key, line, value)| _ = condition.set(*line, key, &unquoted(value)));
            }
            fields.clear();
        }
    }
}
