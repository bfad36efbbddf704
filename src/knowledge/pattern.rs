//! A regular expression from a rule file. It is checked when read and compiled when first
//! needed, because most of a pack never meets a text that could match.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use compact_str::CompactString;
use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::hir::{Hir, HirKind};
use serde::Deserialize;

use super::Class;

static FRAGMENTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| super::load(include_str!("fragments.yaml")));

const FEW_TEXTS: usize = 2;
/// `str::contains` is vectorised only for texts up to this long.
const SHORT_TEXT: usize = 32;

/// Named groups, and other values for a rule's placeholders.
pub type Values = BTreeMap<CompactString, String>;

#[derive(Debug)]
pub struct Pattern {
    source: String,
    /// Every match holds one text from each of these sets.
    required: OnceLock<Vec<Vec<String>>>,
    regex: OnceLock<Option<Regex>>,
}

pub struct Match {
    pub text: String,
    /// Where in the text it begins.
    pub start: usize,
    pub captures: Values,
}

impl Pattern {
    pub fn new(source: &str) -> Result<Self, String> {
        let pattern = Self::unchecked(source);
        Ok(Self { required: required_texts(&pattern.syntax()?).into(), ..pattern })
    }

    /// For a built-in pattern that a test compiles. Most are never used in a run.
    pub fn unchecked(source: &str) -> Self {
        Self { source: with_fragments(source), required: OnceLock::new(), regex: OnceLock::new() }
    }

    fn syntax(&self) -> Result<Hir, String> {
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        parser.parse(&self.source).map_err(|error| {
            let cause = error.to_string();
            format!("bad pattern {:?}: {}", self.source, cause.rsplit("error: ").next().unwrap_or_default())
        })
    }

    /// Absent for a pattern that is valid but too large, which the loader refuses.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex.get_or_init(|| RegexBuilder::new(&self.source).unicode(false).build().ok()).as_ref()
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    fn may_match(&self, text: &str) -> bool {
        let required =
            self.required.get_or_init(|| self.syntax().map(|syntax| required_texts(&syntax)).unwrap_or_default());
        // Once it is compiled, the regex looks for many texts faster than this does.
        let mut worthwhile = required.iter().filter(|choices| choices.len() <= FEW_TEXTS || self.regex.get().is_none());
        worthwhile.all(|choices| choices.iter().any(|choice| text.contains(choice.as_str())))
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.may_match(text) && self.regex().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    /// Where the last match stands.
    pub fn last_range(&self, text: &str) -> Option<Range<usize>> {
        let regex = self.may_match(text).then(|| self.regex())??;
        let found = regex.find_iter(text.as_bytes()).last()?;
        Some(text.floor_char_boundary(found.start())..text.ceil_char_boundary(found.end()))
    }

    pub fn find_all<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Match> {
        let regex = self.may_match(text).then(|| self.regex()).flatten();
        let as_text = |found: regex::bytes::Match| String::from_utf8_lossy(found.as_bytes()).into_owned();
        regex.into_iter().flat_map(move |regex| {
            regex.captures_iter(text.as_bytes()).map(move |groups| Match {
                text: as_text(groups.get_match()),
                start: groups.get_match().start(),
                captures: regex
                    .capture_names()
                    .flatten()
                    .filter_map(|name| Some((name.into(), as_text(groups.name(name)?))))
                    .collect(),
            })
        })
    }
}

/// No valid regular expression holds `(?&`, so this changes none that was written without it.
fn with_fragments(source: &str) -> String {
    let mut source = source.to_owned();
    while let Some((_, rest)) = source.split_once("(?&")
        && let Some((name, _)) = rest.split_once(')')
        && let Some(part) = fragment(name)
    {
        source = source.replace(&format!("(?&{name})"), &format!("(?:{part})"));
    }
    source
}

fn fragment(name: &str) -> Option<&'static str> {
    let of_class = || Some(Class::all().find(|class| class.name() == name)?.definition().wordings.as_str());
    FRAGMENTS.get(name).map(String::as_str).or_else(of_class)
}

/// The most selective set comes first.
fn required_texts(syntax: &Hir) -> Vec<Vec<String>> {
    let mut sets = match syntax.kind() {
        HirKind::Literal(literal) => {
            let start = |text: &str| vec![text[..text.floor_char_boundary(SHORT_TEXT)].to_owned()];
            Vec::from_iter(str::from_utf8(&literal.0).ok().map(start))
        }
        HirKind::Capture(group) => required_texts(&group.sub),
        HirKind::Concat(parts) => parts.iter().flat_map(required_texts).collect(),
        HirKind::Alternation(branches) => {
            let one_each: Option<Vec<_>> =
                branches.iter().map(|branch| required_texts(branch).into_iter().next()).collect();
            Vec::from_iter(one_each.map(|sets| sets.concat()))
        }
        _ => Vec::new(),
    };
    sets.sort_by_key(|choices| std::cmp::Reverse(choices.iter().map(String::len).min()));
    sets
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn the_shortcut_never_changes_what_matches(source in r"([abc]{1,2}[?*]?|\([abc]{0,2}\|[abc]{1,2}\)\??|\|){1,5}", text in "[abc]{0,6}") {
            prop_assert_eq!(Pattern::new(&source).unwrap().is_match(&text), Regex::new(&source).unwrap().is_match(text.as_bytes()));
        }
    }
}
