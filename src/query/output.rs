//! The forms of `get -o`, and the order of `--sort-by`.

use std::cmp::Ordering;
use std::str::FromStr;

use itertools::Itertools;

use super::json_path::Path;
use super::template::Template;
use crate::cluster::{Field, Value, quantity};

#[derive(Clone)]
pub enum Output {
    Wide,
    Yaml,
    Json,
    Name,
    JsonPath(Template),
    /// Each with its heading.
    Columns(Vec<(String, Path)>),
}

impl FromStr for Output {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=').unwrap_or((text, "")) {
            ("wide", "") => Ok(Self::Wide),
            ("yaml", "") => Ok(Self::Yaml),
            ("json", "") => Ok(Self::Json),
            ("name", "") => Ok(Self::Name),
            ("jsonpath", template) if !template.is_empty() => Template::parse(template).map(Self::JsonPath),
            ("custom-columns", columns) => columns.split(',').map(column).try_collect().map(Self::Columns),
            _ => {
                Err("it must be wide, yaml, json, name, jsonpath=TEMPLATE or custom-columns=HEADING:PATH,…".to_owned())
            }
        }
    }
}

fn column(text: &str) -> Result<(String, Path), String> {
    let (heading, path) =
        text.split_once(':').ok_or_else(|| format!("{text:?} is not a column like NAME:.metadata.name"))?;
    Ok((heading.to_owned(), Path::parse(path)?))
}

pub fn custom_cell(object: &Field, path: &Path) -> String {
    let found = path.find(object);
    if found.is_empty() { "<none>".to_owned() } else { found.into_iter().map(as_go_prints).join(",") }
}

fn as_go_prints(field: &Field) -> String {
    match field.value() {
        Value::Null => "<nil>".to_owned(),
        Value::Text(text) => text.to_string(),
        Value::List(items) => format!("[{}]", items.iter().map(as_go_prints).join(" ")),
        Value::Map(entries) => {
            let sorted = entries.iter().sorted_by_key(|entry| &entry.key);
            format!("map[{}]", sorted.map(|entry| format!("{}:{}", entry.key, as_go_prints(entry))).join(" "))
        }
    }
}

/// Objects that lack the field come first. Returns whether any has it.
pub fn sort<O: std::ops::Deref<Target = Field>>(objects: &mut Vec<&O>, path: &Path) -> bool {
    let keyed =
        objects.iter().map(|object| (path.find(object).first().map(|key| key.first_scalar().as_str()), *object));
    let mut keyed = keyed.collect_vec();
    let are_amounts = keyed.iter().filter_map(|(key, _)| *key).all(|key| quantity(key).is_some());
    keyed.sort_by(|(one, _), (other, _)| match one.zip(*other) {
        Some((one, other)) if are_amounts => quantity(one).partial_cmp(&quantity(other)).unwrap_or(Ordering::Equal),
        _ => one.cmp(other),
    });
    let is_found = keyed.iter().any(|(key, _)| key.is_some());
    *objects = keyed.into_iter().map(|(_, object)| object).collect();
    is_found
}
