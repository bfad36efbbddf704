//! Builds a log's [`Digest`] in one pass and bounded memory.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hasher};
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use itertools::Itertools;

use super::anchors::Anchors;
use super::lines::{Chunk, Line};
use crate::cluster::log::{EPISODE_GAP, EXCERPT_LINES, Part};
use crate::cluster::{Complaint, Digest, Level, Quote, Time, clip};
use crate::logline::{LogLine, is_boilerplate};
use crate::mask::{Secrecy, secrecy};

/// When a log has more templates, those that were last seen longest ago are dropped.
const MAX_TEMPLATES: usize = 400;
const TEMPLATE_BYTES: usize = 500;
const SAMPLE_BYTES: usize = 2000;
/// Enough to hold why a program stopped, and cheap enough to keep for every log.
const LAST_LINES: usize = 30;
const LAST_BYTES: usize = 8 << 10;
/// Of a log that someone chose, any line may be the one that was meant.
const CHOSEN: (usize, usize) = (EXCERPT_LINES as usize, TAIL_BYTES);
/// How far back the last lines are looked for, behind stack traces.
const TAIL_BYTES: usize = 64 << 10;

/// Every complaint holds one of these, which are far faster to find than the phrase itself.
static ANCHORS: LazyLock<Anchors> = LazyLock::new(|| {
    let klog = [" E0", " E1", " W0", " W1", " F0", " F1", "\nE0", "\nE1", "\nW0", "\nW1", "\nF0", "\nF1"];
    let levels = ["rror", "ERR", "warn", "WARN", "atal", "FATAL", "panic", "ALERT", "CRIT", "xception"];
    let words = ["fail", "Fail", "nable to", "annot ", "ould not", "an't ", "denied", "efused", "ejected", "nvalid"];
    let more = [
        "not found",
        "o such",
        "timed out",
        "timeout",
        "unbound",
        "ot present",
        "ot defined",
        "nknown ",
        "ot supported",
        "ot permitted",
        "ot allowed",
        "ismatch",
        "onflict",
        "uplicate",
        "xceed",
        "orbidden",
        "nauthorized",
        "xpired",
        "orrupt",
        "oo many",
        "oo large",
    ];
    let anchors = [&klog[..], &levels, &words, &more].concat();
    Anchors::new(&anchors)
});

/// A hash of the words without a digit, and one of the first address that is called: the same
/// complaint about another address says something new.
fn template_of(message: &[u8]) -> (u64, u64) {
    let hasher = foldhash::fast::FixedState::default();
    let (mut template, mut address) = (hasher.build_hasher(), 0);
    let is_separator = |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'.' | b':' | b'_');
    let mut before: &[u8] = b"";
    for word in message[..message.len().min(TEMPLATE_BYTES)].split(is_separator).filter(|word| !word.is_empty()) {
        if !word.iter().any(u8::is_ascii_digit) {
            template.write(word);
        } else if address == 0 && matches!(before, b"tcp" | b"https:" | b"http:") {
            address = hasher.hash_one(word);
        }
        before = word;
    }
    (template.finish(), address)
}

/// Equal for lines that differ only in their variable parts.
pub fn log_template(frame: &LogLine) -> u64 {
    foldhash::fast::FixedState::default().hash_one((template_of(frame.message), frame.host))
}

/// A line's template, the address that it calls, and its host.
type Key = (u64, u64, Box<[u8]>);

pub struct Digester {
    file: Arc<str>,
    part: Part,
    /// Each with its last line, while that is in the current chunk and has yet to be quoted.
    complaints: HashMap<Key, (Complaint, Option<Line>)>,
    begins: Option<Time>,
    first_line: Option<u64>,
    tail: Vec<u8>,
    /// The number of the line on which the tail ends.
    last_line: u64,
}

impl Digester {
    pub fn new(file: &Arc<str>, part: Part) -> Self {
        Self {
            part,
            file: file.clone(),
            complaints: HashMap::default(),
            begins: None,
            first_line: None,
            tail: Vec::new(),
            last_line: 0,
        }
    }

    /// Returns the number of newlines in `chunk`.
    pub fn chunk(&mut self, chunk: &Chunk) -> u64 {
        // No anchor with a newline finds a chunk's first line.
        let first = chunk.first();
        self.begins = self.begins.or_else(|| LogLine::of(chunk.text(first)).time);
        self.first_line.get_or_insert(chunk.first_line);
        if self.part == Part::Whole {
            self.line(chunk, first);
        }
        let newlines = chunk.search(None, (self.part == Part::Whole).then(|| &*ANCHORS), |line| {
            if line != first {
                self.line(chunk, line);
            }
            Some(&ANCHORS)
        });
        let last_seen = |(complaint, line): &(Complaint, Option<Line>)| line.map_or(complaint.quote.line, Line::number);
        if let Some(oldest) = self.complaints.values().map(last_seen).sorted_unstable().nth_back(MAX_TEMPLATES) {
            self.complaints.retain(|_, entry| last_seen(entry) > oldest);
        }
        for (complaint, line) in self.complaints.values_mut() {
            if let Some(line) = line.take() {
                let is_fatal = complaint.level == Level::Fatal;
                let quote =
                    if is_fatal { chunk.quote_fatal(&self.file, line) } else { chunk.quote(&self.file, line, None) };
                complaint.quote = quote.clipped(SAMPLE_BYTES);
            }
        }
        self.tail.extend_from_slice(&chunk.bytes[chunk.bytes.len().saturating_sub(TAIL_BYTES + 1)..]);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES + 1));
        self.last_line = chunk.first_line + newlines;
        newlines
    }

    fn line(&mut self, chunk: &Chunk, line: Line) {
        let frame = LogLine::of(chunk.text(line));
        let Some(level) = frame.severity() else { return };
        let ((template, address), time) = (template_of(frame.message), frame.time);
        let (complaint, unquoted) =
            self.complaints.entry((template, address, frame.host.into())).or_insert_with(|| {
                let (host, quote) = (String::from_utf8_lossy(frame.host).into(), Quote::new(&self.file, 0, "", ""));
                let (unit, first_line) = (String::from_utf8_lossy(frame.unit).into(), line.number());
                (
                    Complaint {
                        template,
                        level,
                        host,
                        unit,
                        first_line,
                        first: time,
                        since: time,
                        count: 0,
                        last: time,
                        quote,
                    },
                    None,
                )
            });
        if complaint.last.zip(time).is_some_and(|(last, time)| time - last > EPISODE_GAP) {
            (complaint.since, complaint.count) = (time, 0);
        }
        complaint.count += 1;
        complaint.last = complaint.last.max(time);
        complaint.level = complaint.level.max(level);
        *unquoted = Some(line);
    }

    pub fn finish(self, is_chosen: bool) -> Digest {
        let (max_lines, max_bytes) = if is_chosen { CHOSEN } else { (LAST_LINES, LAST_BYTES) };
        let mut is_whole = self.tail.len() <= TAIL_BYTES;
        let cut = memchr::memchr(b'\n', &self.tail).map_or(self.tail.len(), |end| end + 1);
        let whole = &self.tail[if self.tail.len() > TAIL_BYTES { cut } else { 0 }..];
        let (mut last_lines, mut bytes) = (VecDeque::new(), 0);
        for (number, line) in (1..=self.last_line).rev().zip(whole.rsplit(|byte| *byte == b'\n')) {
            if last_lines.len() == max_lines || bytes > max_bytes {
                is_whole = false;
                break;
            }
            let message = String::from_utf8_lossy(LogLine::of(line).message);
            if is_boilerplate(&message) {
                // Without a flag such as `--password`, nothing would show that the next line is its value.
                let is_secret_flag = !message.trim().contains(' ') && secrecy(&message) >= Secrecy::Likely;
                last_lines.pop_front_if(|(next, _)| is_secret_flag && *next == number + 1);
            } else {
                let text = clip(&String::from_utf8_lossy(line.trim_ascii_end()), LAST_BYTES).into_owned();
                // A long line may say why in its middle, and must not crowd out those above it.
                bytes += text.len().min(SAMPLE_BYTES);
                last_lines.push_front((number, text));
            }
        }
        let complaints = self.complaints.into_values().map(|(complaint, _)| complaint);
        Digest {
            begins: self.begins,
            first_line: self.first_line.unwrap_or(1),
            complaints: complaints.sorted_by_key(|one| one.quote.line).collect(),
            last_lines: last_lines.into(),
            is_whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::lines::for_each_chunk;
    use super::*;

    fn digest(lines: &[String]) -> Digest {
        let mut digester = Digester::new(&"log".into(), Part::Whole);
        for_each_chunk(&mut lines.join("\n").as_bytes(), 1, |chunk| digester.chunk(chunk)).unwrap();
        digester.finish(false)
    }

    #[test]
    fn lines_that_differ_in_numbers_are_one_complaint_whose_run_a_long_pause_ends() {
        let line = |minute: u32| format!("2024-01-01T11:{minute:02}:00Z sync of web-{minute} failed after {minute}ms");
        let digest = digest(&[line(1), line(30), "all is well".to_owned(), line(35)]);
        let [complaint] = &digest.complaints[..] else { panic!("{digest:?}") };
        let minute = |time: Option<Time>| time.unwrap().format("%M");
        assert_eq!([complaint.first, complaint.since, complaint.last].map(minute), ["01", "30", "35"]);
        assert_eq!((complaint.count, complaint.quote.line), (2, 4));
    }

    proptest! {
        #![proptest_config(crate::seeded(24))]

        #[test]
        fn the_last_words_keep_their_number_above_any_stack(before in 0..9000_usize, frames in 0..900_usize, width in 1..200_usize) {
            let filler = (0..before).map(|number| format!("{number:0width$}"));
            let stack = (0..frames).map(|number| format!("\tat org.example.Error.step(Pool.java:{number})"));
            let digest = digest(&filler.chain(["panic: gone".to_owned()]).chain(stack).collect_vec());
            prop_assert_eq!(digest.last_lines.last(), Some(&(before as u64 + 1, "panic: gone".to_owned())));
            let found = digest.complaints.iter().map(|one| (one.level, one.quote.line)).collect_vec();
            prop_assert_eq!(found, [(Level::Fatal, before as u64 + 1)]);
        }
    }
}
