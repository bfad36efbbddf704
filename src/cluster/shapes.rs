//! Finds the references of a kind that no relation is declared for, by the shape of its fields.

use super::subject::{Subject, known_kind};
use super::{Field, Object};

/// Deep enough for a reference in a list within a section of a spec.
const MAX_DEPTH: usize = 5;

/// The kind that a key such as `tlsSecretRef` or `serviceAccountName` speaks of.
fn kind_in(key: &str, ending: &str) -> Option<&'static str> {
    let words = key.strip_suffix(ending)?;
    let mut starts = words.char_indices().filter(|(at, letter)| *at == 0 || letter.is_ascii_uppercase());
    starts.find_map(|(at, _)| Some(known_kind(&words[at..])?.0))
}

fn target<'a>(object: &Object, field: &'a Field) -> Option<(Subject, &'a Field)> {
    let name = if field.as_str().is_empty() { field.at("name") } else { field };
    let kind = match field.text("kind") {
        _ if name.as_str().is_empty() => return None,
        "" if field.as_str().is_empty() => kind_in(&field.key, "Ref").or(kind_in(&field.key, ""))?,
        "" => kind_in(&field.key, "Name")?,
        stated => stated,
    };
    let namespace = if field.text("namespace").is_empty() { object.namespace() } else { field.text("namespace") };
    Some((Subject::named(kind, namespace, name.as_str()), name))
}

/// Each object that the spec of `object` names, with the part that holds the name, and the name.
pub(super) fn references(object: &Object) -> Vec<(Subject, &Field, &Field)> {
    let (mut found, mut level) = (Vec::new(), vec![object.at("spec")]);
    for _ in 0..MAX_DEPTH {
        level = level.into_iter().flat_map(Field::children).collect();
        for &field in &level {
            found.extend(target(object, field).map(|(subject, name)| (subject, field, name)));
        }
    }
    found
}
