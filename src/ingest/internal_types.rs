//! Up to Kubernetes 1.10, `kubectl cluster-info dump` wrote Go's internal types: keys in capitals, the
//! metadata among them, and `null` for what is unset.

use crate::cluster::{Field, Value};

/// `object` as the API serves it.
pub fn as_served(object: Field) -> Field {
    if object.at("metadata").exists() || !object.at("selfLink").exists() {
        return object;
    }
    let is_metadata = |field: &&Field| field.key.starts_with(char::is_lowercase);
    let (metadata, rest): (Vec<&Field>, Vec<&Field>) = object.children().iter().partition(is_metadata);
    let metadata = Field::new("metadata", object.line, Value::Map(metadata.into_iter().cloned().collect()));
    let entries = [metadata].into_iter().chain(rest.into_iter().filter_map(lowered));
    Field::new("", object.line, Value::Map(entries.collect()))
}

fn lowered(field: &Field) -> Option<Field> {
    let children = || field.children().iter().filter_map(lowered).collect();
    let value = match field.value() {
        Value::Null => return None,
        Value::Text(text) if text.is_empty() => return None,
        Value::Text(text) => Value::Text(text.clone()),
        Value::List(_) => Value::List(children()),
        Value::Map(_) => Value::Map(children()),
    };
    let (first, rest) = field.key.split_at(field.key.ceil_char_boundary(1));
    Some(Field::new(&(first.to_lowercase() + rest), field.line, value))
}
