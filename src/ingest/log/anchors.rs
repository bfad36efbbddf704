//! Finds the first of some literal texts in a chunk of a log.

use aho_corasick::{AhoCorasick, MatchKind, packed};

pub enum Anchors {
    /// Left to itself, `AhoCorasick` takes two or three of their bytes for rare, and in a log none is.
    Vectorised(packed::Searcher),
    /// For too many anchors, and for processors without such instructions.
    Automaton(AhoCorasick),
}

impl Anchors {
    pub fn new(texts: &[impl AsRef<[u8]>]) -> Self {
        let automaton = || AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(texts);
        match packed::Searcher::new(texts) {
            Some(searcher) => Self::Vectorised(searcher),
            None => Self::Automaton(automaton().expect("anchors are few and short")),
        }
    }

    /// Where the first one ends.
    pub fn end_of_first(&self, bytes: &[u8]) -> Option<usize> {
        let found = match self {
            Self::Vectorised(searcher) => searcher.find(bytes),
            Self::Automaton(automaton) => automaton.find(bytes),
        };
        found.map(|found| found.end())
    }
}
