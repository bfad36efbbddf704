//! Puts the entries of a description at their paths in an object.

use super::outline::Entry;
use crate::ingest::terminal::draft::Draft;
use crate::ingest::terminal::rows;

/// One `key=value` on each line, or several with commas.
pub fn put_labels(root: &mut Draft, path: &str, labels: &Entry) {
    labels.values().for_each(|(line, pairs)| rows::put_pairs(root, line, path, pairs));
}

/// Copies each (key, path) of `fields`.
pub fn put_fields(root: &mut Draft, entry: &Entry, fields: &[(&str, &str)]) {
    for (key, path) in fields {
        root.set(entry.get(key).line, path, &entry.get(key).value);
    }
}

/// Copies the entries of `map` as they are.
pub fn put_map(root: &mut Draft, path: &str, map: &Entry) {
    for entry in map.children.iter().filter(|entry| !entry.key.is_empty()) {
        root.at(entry.line, path).entry(entry.key).put(entry.line, &entry.value);
    }
}
