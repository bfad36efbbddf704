//! Text from the input, with the place where it stands.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use itertools::Itertools;

use crate::failure::Failure;

/// Enough for the longest condition messages, and a bound on what a log line costs.
const MAX_QUOTE_BYTES: usize = 12 << 10;
const MAX_CONTEXT_BYTES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quote {
    pub file: Arc<str>,
    pub line: u64,
    /// The key of a quoted field; empty for a log line.
    pub key: CompactString,
    pub text: String,
    /// Its lines are taken for one.
    pub is_folded: bool,
    /// Neighbouring lines, by number.
    pub context: Vec<(u64, String)>,
}

impl Quote {
    pub fn new(file: &Arc<str>, line: u64, key: &str, text: &str) -> Self {
        let text = clip(text, MAX_QUOTE_BYTES).into_owned();
        Self { file: file.clone(), line, key: key.into(), text, is_folded: false, context: Vec::new() }
    }

    pub fn clipped(self, max_bytes: usize) -> Self {
        Self { text: clip(&self.text, max_bytes).into_owned(), ..self }
    }

    pub fn with_context(mut self, lines: impl IntoIterator<Item = (u64, impl AsRef<str>)>) -> Self {
        let others = lines.into_iter().filter(|(line, _)| *line != self.line);
        self.context = others.map(|(line, text)| (line, clip_ends(text.as_ref(), MAX_CONTEXT_BYTES))).collect();
        self.context.sort();
        self
    }

    /// The text as its program worded it, without the escapes that logging it added, and without the
    /// line breaks that a terminal or YAML put into pasted lines.
    pub fn wording(&self) -> Cow<'_, str> {
        if self.is_folded { unescape(&self.text).split_whitespace().join(" ").into() } else { unescape(&self.text) }
    }
}

/// Undoes Go's quoting of quotes, at any depth of nesting.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains("\\\"") {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.split('"').map(|part| part.trim_end_matches('\\')).collect::<Vec<_>>().join("\""))
}

/// The head and the tail of a long text. They end between words, so that no secret is left as a stub
/// that masking would not know.
fn ends(text: &str, max_bytes: usize) -> (&str, String) {
    let head = &text[..text.floor_char_boundary(max_bytes * 2 / 3)];
    let tail = &text[text.ceil_char_boundary(text.len() - max_bytes / 3)..];
    let head = head.rsplit_once([' ', '\n', ',']).map_or(head, |(words, _)| words);
    // The end begins in the middle of prose, so that no value is parted from the key that gives it away.
    let is_plain = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = tail.split(' ').skip(1).collect();
    let prose = words.windows(3).position(|three| three.iter().all(|word| is_plain(word)));
    (head, prose.map_or(String::new(), |start| format!(" {}", words[start + 1..].join(" "))))
}

/// For neighbouring lines, which are too many to look for an error in each.
fn clip_ends(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let (head, tail) = ends(text, max_bytes);
    format!("{head}…{tail}")
}

/// Cuts out the middle, but for the words that decide.
pub fn clip(text: &str, max_bytes: usize) -> Cow<'_, str> {
    if text.len() <= max_bytes {
        return Cow::Borrowed(text);
    }
    let (head, tail) = ends(text, max_bytes);
    let is_lost = |words: &Range<usize>| words.end > head.len() && words.start < text.len() - tail.len();
    let deciding = Failure::of(text).map(|failure| failure.deciding).filter(is_lost);
    let Some(words) = deciding else { return Cow::Owned(format!("{head}…{tail}")) };
    // The deciding words may overlap the head or the tail, and are said once.
    let lead = if words.start <= head.len() { text[..words.start].to_owned() } else { format!("{head}…") };
    let rest = if words.end >= text.len() - tail.len() { text[words.end..].to_owned() } else { format!("…{tail}") };
    Cow::Owned(format!("{lead}{}{rest}", &text[words]))
}

/// Log lines shown on each side of a quoted one.
pub const CONTEXT_LINES: usize = 2;

/// One more is kept above, and not shown: it may be what tells that the next is a secret.
pub const LINES_ABOVE: usize = CONTEXT_LINES + 1;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_says_the_deciding_words_once_wherever_they_stand() {
        let filler = "and then it went on ".repeat(12);
        for before in 0..filler.len() {
            let text = format!("{} write /var/a: no space left on device; {}", &filler[..before], &filler[before..]);
            assert_eq!(clip(&text, 120).matches("no space left on device").count(), 1, "{text}");
            assert!(clip(&text, 120).matches("/var/a").count() <= 1, "{text}");
        }
    }
}
