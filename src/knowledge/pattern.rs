//! A regular expression from a rule file. It is checked when read and compiled when first
//! needed, because most of a pack never meets a text that could match.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use compact_str::CompactString;
use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

use super::pattern_syntax::{Required, required, with_fragments};

static FRAGMENTS: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| super::embedded::load(include_str!("fragments.yaml")));

const FEW_TEXTS: usize = 2;

/// Named groups, and other values for a rule's placeholders.
pub type Values = BTreeMap<CompactString, String>;

#[derive(Debug)]
pub struct Pattern {
    source: String,
    required: OnceLock<Required>,
    /// For each text of `required`, some of its trigrams.
    probes: OnceLock<Box<[Probe]>>,
    regex: OnceLock<Option<Regex>>,
}

pub struct Match {
    pub text: String,
    /// Where in the text it begins.
    pub start: usize,
    pub captures: Values,
}

/// The runs of three bytes in a text, as bits. A thousand patterns are ruled out by these far faster
/// than by a search each.
pub struct Trigrams([u64; 128]);

#[derive(Debug)]
struct Probe {
    /// Absent for a text that is too short to have any.
    trigrams: Option<[u16; 6]>,
    /// It is the last of some texts of which one is required.
    is_last_choice: bool,
}

fn trigram(three: &[u8]) -> u16 {
    (u32::from_le_bytes([three[0], three[1], three[2], 0]).wrapping_mul(0x9E37_79B1) >> 19) as u16
}

impl Trigrams {
    pub fn of(text: &str) -> Self {
        let mut bits = [0; 128];
        for hash in text.as_bytes().windows(3).map(trigram) {
            bits[usize::from(hash / 64)] |= 1 << (hash % 64);
        }
        Self(bits)
    }

    fn may_contain(&self, probe: &Probe) -> bool {
        probe.trigrams.iter().flatten().all(|hash| self.0[usize::from(hash / 64)] & 1 << (hash % 64) != 0)
    }
}

fn probes(required: &Required) -> Box<[Probe]> {
    let mut probes = Vec::new();
    for choices in required {
        for (place, text) in choices.iter().enumerate() {
            let spread = |last: usize| std::array::from_fn(|step| trigram(&text.as_bytes()[last * step / 5..]));
            probes.push(Probe {
                trigrams: text.len().checked_sub(3).map(spread),
                is_last_choice: place + 1 == choices.len(),
            });
        }
    }
    probes.into()
}

impl Pattern {
    pub fn new(source: &str) -> Result<Self, String> {
        let pattern = Self::unchecked(source);
        Ok(Self { required: required(&pattern.source)?.into(), ..pattern })
    }

    /// For a built-in pattern that a test compiles. Most are never used in a run.
    pub fn unchecked(source: &str) -> Self {
        Self {
            source: with_fragments(source, fragment),
            required: OnceLock::new(),
            probes: OnceLock::new(),
            regex: OnceLock::new(),
        }
    }

    /// For a built-in signature, which `build.rs` has checked.
    pub fn prepared(source: String, required: Required) -> Self {
        Self { source, required: required.into(), probes: OnceLock::new(), regex: OnceLock::new() }
    }

    /// Absent for a pattern that is valid but too large, which the loader refuses.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex.get_or_init(|| RegexBuilder::new(&self.source).unicode(false).build().ok()).as_ref()
    }

    pub fn as_str(&self) -> &str {
        &self.source
    }

    fn required(&self) -> &Required {
        self.required.get_or_init(|| required(&self.source).unwrap_or_default())
    }

    pub fn is_ruled_out_by(&self, trigrams: &Trigrams) -> bool {
        let mut is_met = false;
        for probe in self.probes.get_or_init(|| probes(self.required())) {
            is_met = is_met || trigrams.may_contain(probe);
            if probe.is_last_choice && !std::mem::take(&mut is_met) {
                return true;
            }
        }
        false
    }

    fn may_match(&self, text: &str) -> bool {
        // Once it is compiled, the regex looks for many texts faster than this does.
        let mut worthwhile =
            self.required().iter().filter(|choices| choices.len() <= FEW_TEXTS || self.regex.get().is_none());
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

fn fragment(name: &str) -> Option<&'static str> {
    static CLASSES: LazyLock<serde_json::Value> = LazyLock::new(|| super::embedded::load(include_str!("classes.yaml")));
    FRAGMENTS.get(name).map(String::as_str).or_else(|| CLASSES[name]["wordings"].as_str())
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
            let (pattern, matches) = (Pattern::new(&source).unwrap(), Regex::new(&source).unwrap().is_match(text.as_bytes()));
            prop_assert_eq!(pattern.is_match(&text), matches);
            prop_assert!(!(matches && pattern.is_ruled_out_by(&Trigrams::of(&text))));
        }
    }
}
