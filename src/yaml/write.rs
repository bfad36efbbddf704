//! Gives fields their types back, and writes YAML in the style of `oc`.

use serde_json::Value as Json;

use super::{Field, Value};

/// Not strings to a reader of YAML 1.1, as Kubernetes' is, so that serde's writer will not do.
const RESERVED: &[&str] = &["y", "yes", "n", "no", "true", "false", "on", "off", "null"];

impl Field {
    /// All of it stands on line 1.
    pub fn of_json(json: &Json) -> Self {
        let value = match json {
            Json::Null => Value::Null,
            Json::String(text) => Value::Text(text.into()),
            Json::Array(items) => Value::List(items.iter().map(Self::of_json).collect()),
            Json::Object(entries) => {
                Value::Map(entries.iter().map(|(key, entry)| Self::of_json(entry).keyed(key, 1)).collect())
            }
            typed => Value::Text(typed.to_string().into()),
        };
        Self::new("", 1, value).quoted(json.is_string())
    }

    pub fn to_json(&self) -> Json {
        match self.value() {
            Value::Null => Json::Null,
            Value::Text(text) => {
                let is_typed = |value: &Json| !self.is_quoted && (value.is_number() || value.is_boolean());
                text.parse().ok().filter(is_typed).unwrap_or_else(|| text.as_str().into())
            }
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Map(entries) => entries.iter().map(|entry| (entry.key.as_str(), entry.to_json())).collect(),
        }
    }
}

pub fn to_yaml(value: &Json) -> String {
    let mut text = String::new();
    write(value, "", &mut text);
    text
}

/// `out` stands where the value begins, and `indent` is for its further lines.
fn write(value: &Json, indent: &str, out: &mut String) {
    let deeper = format!("{indent}  ");
    match value {
        Json::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                out.extend([if index == 0 { "" } else { indent }, "- "]);
                write(item, &deeper, out);
            }
        }
        Json::Object(entries) if !entries.is_empty() => {
            for (index, (key, entry)) in entries.iter().enumerate() {
                out.extend([if index == 0 { "" } else { indent }, &scalar(key), ":"]);
                let (own, is_block) = match entry {
                    Json::Array(items) => (indent, !items.is_empty()),
                    _ => (&*deeper, entry.as_object().is_some_and(|entries| !entries.is_empty())),
                };
                out.extend(if is_block { ["\n", own] } else { [" ", ""] });
                write(entry, own, out);
            }
        }
        Json::String(text) if fits_a_block(text) => {
            out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
            text.lines().for_each(|line| out.extend([if line.is_empty() { "" } else { indent }, line, "\n"]));
        }
        Json::String(text) => out.extend([&scalar(text), "\n"]),
        other => out.extend([&other.to_string(), "\n"]),
    }
}

fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn fits_a_block(text: &str) -> bool {
    text.trim_end().contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.strip_suffix('\n').unwrap_or(text).ends_with(char::is_whitespace)
        && text.chars().all(|c| is_printable(c) || c == '\n')
}

fn scalar(text: &str) -> String {
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/') || text.starts_with("--");
    // An address, an amount or a UID, which no version of YAML takes for a number or a time.
    let is_name = text.starts_with(|first: char| first.is_ascii_digit())
        && (text.matches('.').count() > 1 || text.ends_with(['i', 'm', 's', '%']) || text.matches('-').count() == 4);
    let is_plain = (is_word || is_name)
        && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && !text.ends_with([' ', ':'])
        && ![": ", " #", "---"].iter().any(|part| text.contains(part))
        && !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain {
        return text.to_owned();
    }
    let escape = |c: char| if is_printable(c) { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) };
    Json::from(text).to_string().chars().map(escape).collect()
}
