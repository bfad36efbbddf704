//! What a log says, whatever the rules: its complaints by template, and its last lines.

use std::sync::Arc;

use compact_str::CompactString;

use super::quote::{CONTEXT_LINES, LINES_ABOVE};
use super::{Level, Quote, Time};

/// A pure function of the log, so it is the same whether made in passing or on demand.
#[derive(Debug, Default)]
pub struct Digest {
    /// The time of its first line.
    pub begins: Option<Time>,
    /// Not 1 for a log within a longer text.
    pub first_line: u64,
    /// In the order of their last lines.
    pub complaints: Vec<Complaint>,
    /// By number, without stack frames and usage text.
    pub last_lines: Vec<(u64, String)>,
    /// The last lines are all that it says.
    pub is_whole: bool,
}

/// The lines of a log that differ only in their variable parts.
#[derive(Clone, Debug)]
pub struct Complaint {
    /// Equal for the same complaint in any log.
    pub template: u64,
    pub level: Level,
    /// In a journal, the node.
    pub host: CompactString,
    /// In a journal, the program or unit.
    pub unit: CompactString,
    pub first_line: u64,
    pub first: Option<Time>,
    /// When its latest unbroken run began, and how many lines that has.
    pub since: Option<Time>,
    pub count: u64,
    pub last: Option<Time>,
    /// The last of its lines.
    pub quote: Quote,
}

impl Digest {
    /// The last lines that `is_wanted`, last first.
    pub fn last_quotes(&self, file: &Arc<str>, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Quote> {
        let lines = &self.last_lines;
        (0..lines.len()).rev().filter(move |index| is_wanted(&lines[*index].1)).map(move |index| {
            let near = &lines[index.saturating_sub(LINES_ABOVE)..lines.len().min(index + CONTEXT_LINES + 1)];
            let (number, text) = &lines[index];
            Quote::new(file, *number, "", text).with_context(near.iter().map(|(number, text)| (*number, text)))
        })
    }

    /// How many lines it spans.
    pub fn lines(&self) -> u64 {
        self.last_line().saturating_sub(self.first_line) + 1
    }

    pub fn last_line(&self) -> u64 {
        self.last_lines.last().map_or(0, |(number, _)| *number)
    }

    /// Gives yearless times their year.
    pub(super) fn dated(mut self, now: Option<Time>) -> Self {
        let times = self.complaints.iter_mut().flat_map(|one| [&mut one.first, &mut one.since, &mut one.last]);
        times.chain([&mut self.begins]).flatten().for_each(|time| *time = now.map_or(*time, |now| time.not_after(now)));
        self
    }
}
