//! The templates of `-o jsonpath`: text, and paths, quoted strings and ranges in braces.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::json_path::Path;
use crate::cluster::{Field, Value};

static ACTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\{((?:"(?:\\.|[^"\\])*"|'[^']*'|[^{}"'])*)\}"#).expect("a valid regex"));
/// Deeper ranges could only exhaust the stack.
const MAX_DEPTH: usize = 20;

#[derive(Clone)]
pub struct Template(Vec<Part>);

#[derive(Clone)]
enum Part {
    Text(String),
    Values(Path),
    Range(Path, Template),
}

impl Template {
    pub fn parse(text: &str) -> Result<Self, String> {
        // The ranges that are open, each with the parts that stood before it.
        let (mut open, mut parts, mut end) = (Vec::new(), Vec::new(), 0);
        for found in ACTION.captures_iter(text) {
            parts.push(plain(&text[end..found.get_match().start()])?);
            end = found.get_match().end();
            let action = found[1].trim();
            if let Some(path) = action.strip_prefix("range ").filter(|_| open.len() < MAX_DEPTH) {
                open.push((Path::parse(path)?, std::mem::take(&mut parts)));
            } else if action == "end" {
                let (path, outer) = open.pop().ok_or("{end} has no {range}")?;
                let body = Self(std::mem::replace(&mut parts, outer));
                parts.push(Part::Range(path, body));
            } else if action.starts_with(['"', '\'']) {
                let quoted = if action.starts_with('"') {
                    action.to_owned()
                } else {
                    format!("\"{}\"", action.trim_matches('\''))
                };
                parts.push(Part::Text(serde_json::from_str(&quoted).map_err(|_| format!("{action} is not a string"))?));
            } else {
                parts.push(Part::Values(Path::parse(action)?));
            }
        }
        parts.push(plain(&text[end..])?);
        // `oc` lets a range go on to the end.
        while let Some((path, mut outer)) = open.pop() {
            outer.push(Part::Range(path, Self(parts)));
            parts = outer;
        }
        Ok(Self(parts))
    }

    pub fn fill(&self, current: &Field, out: &mut String) {
        for part in &self.0 {
            match part {
                Part::Text(text) => out.push_str(text),
                Part::Values(path) => out.push_str(&path.find(current).into_iter().map(printed).join(" ")),
                Part::Range(path, body) => path.find(current).into_iter().for_each(|item| body.fill(item, out)),
            }
        }
    }
}

fn plain(text: &str) -> Result<Part, String> {
    if text.contains('{') {
        Err(format!("{text:?} has a brace or a quote that is not closed"))
    } else {
        Ok(Part::Text(text.to_owned()))
    }
}

/// Go's JSON escapes what HTML would read.
fn printed(field: &Field) -> String {
    match field.value() {
        Value::Text(text) => text.to_string(),
        _ => field.to_json().to_string().replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn filled(template: &str) -> Result<String, String> {
        let list = json!({"items": [{"name": "a", "ports": [80, 443]}, {"name": "b", "ports": [], "map": {"k": "<"}}]});
        let mut out = String::new();
        Template::parse(template)?.fill(&Field::of_json(&list), &mut out);
        Ok(out)
    }

    #[test]
    fn ranges_nest_and_several_values_have_spaces_between() {
        assert_eq!(filled("{.items[*].name}!").unwrap(), "a b!");
        assert_eq!(
            filled(r#"{range .items[*]}{.name}:{range .ports[*]}{@},{end}{"\n"}{end}"#).unwrap(),
            "a:80,443,\nb:\n"
        );
        assert_eq!(filled("{.items[1].map}{.absent}").unwrap(), r#"{"k":"\u003c"}"#);
        for broken in ["{.items", "{end}", "{.items[}", "{.a b}"] {
            assert!(filled(broken).is_err(), "{broken}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]
        #[test]
        fn text_comes_out_as_it_went_in(plain in "[^{}]{0,20}", quoted in "\\PC{0,20}") {
            prop_assert_eq!(filled(&format!("{plain}{{{}}}", json!(quoted))), Ok(plain + &quoted));
        }
    }
}
