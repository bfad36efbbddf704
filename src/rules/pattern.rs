//! A regular expression from a rule file. It is checked when read and compiled when first
//! needed, because most of a pack never meets a text that could match.

use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};
use serde::Deserialize;

use super::template::Values;

#[derive(Debug)]
pub struct Pattern {
    source: String,
    /// Text that every match contains.
    required: String,
    regex: OnceLock<Option<Regex>>,
}

pub struct Match {
    pub text: String,
    pub captures: Values,
}

impl Pattern {
    pub fn new(source: &str) -> Result<Self, String> {
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        let syntax = parser.parse(source).map_err(|error| {
            let cause = error.to_string();
            format!("bad pattern {source:?}: {}", cause.rsplit("error: ").next().unwrap_or_default())
        })?;
        Ok(Self { source: source.to_owned(), required: required_text(&syntax).to_owned(), regex: OnceLock::new() })
    }

    /// Absent for a pattern that is valid but too large, which the loader refuses.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex.get_or_init(|| RegexBuilder::new(&self.source).unicode(false).build().ok()).as_ref()
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    pub fn is_match(&self, text: &str) -> bool {
        text.contains(&self.required) && self.regex().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn find_all<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Match> {
        let regex = text.contains(&self.required).then(|| self.regex()).flatten();
        let as_text = |found: regex::bytes::Match| String::from_utf8_lossy(found.as_bytes()).into_owned();
        regex.into_iter().flat_map(move |regex| {
            regex.captures_iter(text.as_bytes()).map(move |groups| Match {
                text: as_text(groups.get_match()),
                captures: regex
                    .capture_names()
                    .flatten()
                    .filter_map(|name| Some((name.into(), as_text(groups.name(name)?))))
                    .collect(),
            })
        })
    }
}

fn required_text(syntax: &Hir) -> &str {
    match syntax.kind() {
        HirKind::Literal(literal) => str::from_utf8(&literal.0).unwrap_or_default(),
        HirKind::Capture(group) => required_text(&group.sub),
        HirKind::Concat(parts) => parts.iter().map(required_text).max_by_key(|text| text.len()).unwrap_or_default(),
        _ => "",
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Failing inside a visitor is what makes the error carry this value's own line.
        struct Visitor;
        impl serde::de::Visitor<'_> for Visitor {
            type Value = Pattern;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a regular expression")
            }

            fn visit_str<E: serde::de::Error>(self, source: &str) -> Result<Pattern, E> {
                Pattern::new(source).map_err(E::custom)
            }
        }
        deserializer.deserialize_str(Visitor)
    }
}
