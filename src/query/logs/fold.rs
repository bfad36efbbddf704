//! `--fold`: each kind of line once, with its count, its times and its sources.

use std::collections::BTreeSet;
use std::io;
use std::sync::LazyLock;

use foldhash::HashMap;
use itertools::Itertools;
use regex::Regex;

use super::filter::Line;
use crate::cluster::{Time, clip};
use crate::failure::Failure;
use crate::logline::LogLine;
use crate::query::Reply;
use crate::render::phrases;

/// Further kinds are counted together, so that memory stays bounded.
const MAX_KINDS: usize = 20_000;
/// So many plain words begin a kind of line. What follows is mostly the object at hand.
const FIRST_WORDS: usize = 3;
const SHOWN_BYTES: usize = 400;
/// An error is looked for in no more of a line.
const READ_BYTES: usize = 1500;

struct Kind<'a> {
    first: Line<'a>,
    last: Option<Time>,
    count: u64,
    sources: BTreeSet<&'a str>,
}

#[derive(Default)]
pub struct Folder<'a> {
    kinds: Vec<Kind<'a>>,
    places: HashMap<String, usize>,
    /// By the hash of a line's words without digits, which is far quicker to get than its kind.
    known: HashMap<u64, usize>,
    pub left_out: u64,
}

/// A line's first plain words, and the class of its error. Names, numbers and quoted text are left out.
fn kind_of(message: &str) -> String {
    static SAID: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^"((?:[^"\\]|\\.)*)"|(?:\bmsg=|"msg": ?|"message": ?)"((?:[^"\\]|\\.)*)""#)
            .expect("a valid regex")
    });
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"\\*"[^"]*"|'[^' ]*'|\[[^\]]*\]"#).expect("a valid regex"));
    let message = &message[..message.floor_char_boundary(READ_BYTES)];
    let said =
        SAID.captures(message).and_then(|found| found.get(1).or(found.get(2))).map_or(message, |said| said.as_str());
    // `GuardController` and `ConfigMap` are names, and `Failed` is a word.
    let is_plain = |word: &&str| {
        word.len() > 1 && word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase)
    };
    let start = |text: &str| {
        let unquoted = QUOTED.replace_all(text, " ");
        let words = unquoted.split_whitespace().map(|word| word.trim_matches([':', ',', '.', '(', ')']));
        words.filter(is_plain).take(FIRST_WORDS).join(" ").to_lowercase()
    };
    // In a structured line the message may be the same for any error.
    let error = match Failure::of(message) {
        Some(failure) => failure.class.name(),
        None => message.split_once(" err=\"").map_or(String::new(), |(_, error)| start(error)),
    };
    format!("{} {error}", start(said))
}

impl<'a> Folder<'a> {
    pub fn add(&mut self, line: Line<'a>) {
        let frame = LogLine::of(&line.text);
        let template = crate::ingest::log_template(&frame);
        let place = self.known.get(&template).copied().unwrap_or_else(|| {
            let kind = kind_of(&String::from_utf8_lossy(frame.message));
            match self.places.get(&kind) {
                Some(place) => *place,
                None if self.kinds.len() == MAX_KINDS => MAX_KINDS,
                None => *self.places.entry(kind).or_insert(self.kinds.len()),
            }
        });
        if self.known.len() < MAX_KINDS * 10 {
            self.known.insert(template, place);
        }
        if place == self.kinds.len() && place < MAX_KINDS {
            self.kinds.push(Kind { first: line.clone(), last: None, count: 0, sources: BTreeSet::new() });
        }
        let Some(kind) = self.kinds.get_mut(place) else { return self.left_out += 1 };
        kind.count += 1;
        kind.last = kind.last.max(line.time.0);
        kind.sources.insert(&line.stream.name);
    }

    /// In the order in which each kind first came.
    pub fn print(&self, reply: &mut Reply) -> io::Result<()> {
        let days =
            self.kinds.iter().flat_map(|kind| [kind.first.time.0, kind.last]).flatten().map(|time| time.format("%F"));
        let clock = if days.dedup().nth(1).is_none() { "%T" } else { "%b %d %T" };
        for Kind { first, last, count, sources } in &self.kinds {
            let times = [first.time.0, *last].into_iter().flatten().dedup().map(|time| time.format(clock)).join("–");
            let place = if reply.cites { phrases::short_path(&first.log.file) } else { first.stream.name.clone() };
            let others = if sources.len() > 1 { format!(" and {} more", sources.len() - 1) } else { String::new() };
            let both = reply.hide(&[&first.above[..], &first.text].map(String::from_utf8_lossy).join("\n"));
            let text = both.split_once('\n').map_or(&*both, |(_, own)| own);
            let message = String::from_utf8_lossy(LogLine::of(text.as_bytes()).message);
            let place = reply.hide(&place);
            writeln!(
                reply.out,
                "{count:>5}× {times} [{place}:{}{others}] {}",
                first.number,
                clip(&message, SHOWN_BYTES)
            )?;
        }
        Ok(())
    }
}

#[test]
fn lines_are_of_a_kind_by_their_first_words_and_their_error() {
    let refused = kind_of(
        r#"Failed to watch *v1.Pod: Get "https://192.0.2.1/pods": dial tcp 192.0.2.1:443: connect: connection refused"#,
    );
    assert_eq!(
        refused,
        kind_of(r#"Failed to watch *v1.Node: Get "https://a/b": dial tcp 192.0.2.9:443: connect: connection refused"#)
    );
    assert_ne!(refused, kind_of(r#"Failed to watch *v1.Pod: Get "https://a/b": dial tcp 192.0.2.1:443: i/o timeout"#));
    assert_ne!(kind_of(r#"level=warn msg="disk is slow""#), kind_of(r#"level=warn msg="peer is gone""#));
}
