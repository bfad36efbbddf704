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

/// A key, its line and its value.
type Keyed = (&'static str, u32, String);

/// The conditions in a piece of a description or of YAML, whatever its indentation. `oc` prints a
/// condition's type last, and the web console first.
pub fn conditions_in(lines: &[Line], root: &mut Draft) {
    let mut fields: Vec<Keyed> = Vec::new();
    for line in lines {
        let text = line.text.trim_ascii().trim_start_matches("- ").trim_matches('*');
        // An object's own `status` opens a block.
        let own = split(text)
            .filter(|(_, value)| !matches!(*value, "" | "{") || !text.to_lowercase().contains("status"))
            .and_then(|(key, value)| {
                let key = camel_case(key.trim_matches('"'));
                Some((*CONDITION_KEYS.iter().find(|known| known.eq_ignore_ascii_case(&key))?, value))
            });
        let is_open = fields.first().is_some_and(|(key, ..)| *key == "type");
        let has_left = own.is_none() && line.indent() == 0 || own.is_some_and(|(key, _)| key == "type");
        if is_open && has_left {
            put_condition(&std::mem::take(&mut fields), root);
        }
        match (own, fields.last_mut()) {
            (Some((key, value)), _) => {
                fields.retain(|(earlier, ..)| *earlier != key);
                fields.push((key, line.number, value.to_owned()));
            }
            (_, Some(("message", _, message))) if message.len() < 4000 => message.extend(["\n", text]),
            _ => {}
        }
        if let [_, .., ("type", ..)] = &fields[..] {
            put_condition(&std::mem::take(&mut fields), root);
        }
    }
    put_condition(&fields, root);
}

fn put_condition(fields: &[Keyed], root: &mut Draft) {
    let unquoted = |value: &str| value.trim_end_matches(',').trim_matches(['"', '\'']).to_owned();
    let field = |wanted: &str| fields.iter().find(|(key, ..)| *key == wanted);
    let has_status =
        field("status").is_some_and(|(.., value)| matches!(&*unquoted(value), "True" | "False" | "Unknown"));
    if let Some((_, line, kind)) = field("type").filter(|_| has_status) {
        let condition = root.at(*line, "status.conditions").item(*line, &unquoted(kind));
        fields.iter().for_each(|(key, line, value)| _ = condition.set(*line, key, &unquoted(value)));
    }
}
