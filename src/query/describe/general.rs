//! The form for any kind: every field, under a heading made from its key.

use itertools::Itertools;

use super::page::Page;
use crate::cluster::{Field, Object, Value};

const CAPITALS: &[&str] = &["API", "URL", "UID", "OSB", "GUID"];
/// They stand at the top, or only say who wrote what.
const SAID_ABOVE: &[&str] = &["name", "namespace", "labels", "annotations", "managedFields"];

pub fn general(page: &mut Page, object: &Object) {
    page.name(object);
    page.labels_and_annotations(object);
    for part in object.children().iter().sorted_by_key(|part| &part.key) {
        if part.key == "metadata" {
            page.line(0, "Metadata:");
            entries(page, 1, part.children().iter().filter(|entry| !SAID_ABOVE.contains(&entry.key.as_str())));
        } else {
            entries(page, 0, [part].into_iter());
        }
    }
}

pub fn entries<'a>(page: &mut Page, depth: usize, fields: impl Iterator<Item = &'a Field>) {
    for field in fields.sorted_by_key(|field| &field.key) {
        match field.value() {
            Value::Null => page.field(depth, &heading(&field.key), "<nil>"),
            Value::Text(text) => page.field(depth, &heading(&field.key), text),
            Value::Map(children) => {
                page.line(depth, format!("{}:", heading(&field.key)));
                entries(page, depth + 1, children.iter());
            }
            Value::List(items) => {
                page.line(depth, format!("{}:", heading(&field.key)));
                for item in items {
                    match item.value() {
                        Value::Text(text) => page.line(depth + 1, text),
                        _ => entries(page, depth + 1, item.children().iter()),
                    }
                }
            }
        }
    }
}

/// `lastTransitionTime` becomes `Last Transition Time`. A key that people chose stays as it is.
fn heading(key: &str) -> String {
    if !key.chars().all(|letter| letter.is_alphabetic() || letter == '-') || key.is_empty() {
        return key.to_owned();
    }
    let (letters, mut words) = (key.chars().collect_vec(), vec![String::new()]);
    for (place, &letter) in letters.iter().enumerate() {
        let follows_small = place > 0 && letters[place - 1].is_lowercase();
        let ends_capitals = place > 0 && letters.get(place + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_small || ends_capitals)
            || letter == '-'
            || place > 0 && letters[place - 1] == '-'
        {
            words.push(String::new());
        }
        words.last_mut().into_iter().for_each(|word| word.push(letter));
    }
    let titled = |word: &String| match word.to_uppercase() {
        capitals if CAPITALS.contains(&capitals.as_str()) => capitals,
        capitals => capitals.chars().take(1).chain(word.chars().skip(1)).collect(),
    };
    words.iter().map(titled).join(" ")
}

#[test]
fn a_key_becomes_words_unless_people_chose_it() {
    let keys = ["lastTransitionTime", "apiVersion", "clusterID", "serverURLs", "ca.crt"];
    assert_eq!(keys.map(heading), ["Last Transition Time", "API Version", "Cluster ID", "Server UR Ls", "ca.crt"]);
}
