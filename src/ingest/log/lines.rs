//! Streams a log in chunks of whole lines, and quotes lines from a chunk.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::Arc;

use memchr::{memchr, memchr_iter, memrchr, memrchr_iter};

use super::anchors::Anchors;
use crate::cluster::Quote;
use crate::cluster::log::{CONTEXT_LINES, LINES_ABOVE};
use crate::logline::LogLine;
use crate::rules::Pattern;

/// Small enough to stay in the processor's cache while it is searched and counted.
pub const CHUNK_BYTES: usize = 256 << 10;
/// Dumps of whole objects reach a megabyte.
pub const MAX_LINE_BYTES: usize = 16 << 20;
const TRACE_LINES: usize = 14;
const MAX_CONTINUATION_LINES: usize = 12;

pub struct Chunk<'a> {
    pub bytes: &'a [u8],
    pub first_line: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    start: usize,
    end: usize,
    number: u64,
}

/// Hands over every whole line that can be read, even when reading then fails. `take` returns
/// the number of newlines in the chunk, which it counts anyway.
pub fn for_each_chunk(content: &mut dyn Read, first_line: u64, take: impl FnMut(&Chunk) -> u64) -> io::Result<()> {
    // Most logs are far smaller than a fresh buffer, which would have to be zeroed.
    thread_local!(static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
    BUFFER.with_borrow_mut(|buffer| read_chunks(content, buffer, first_line, take))
}

fn read_chunks(
    content: &mut dyn Read,
    buffer: &mut Vec<u8>,
    mut first_line: u64,
    mut take: impl FnMut(&Chunk) -> u64,
) -> io::Result<()> {
    let mut carried = 0;
    loop {
        buffer.resize(buffer.len().max(carried + CHUNK_BYTES), 0);
        let (read, outcome) = fill(content, &mut buffer[carried..carried + CHUNK_BYTES]);
        let filled = carried + read;
        let is_last = read < CHUNK_BYTES;
        let whole =
            if is_last { filled } else { memrchr(b'\n', &buffer[carried..filled]).map_or(0, |end| carried + end + 1) };
        if whole > 0 {
            first_line += take(&Chunk { bytes: &buffer[..whole], first_line });
            buffer.copy_within(whole..filled, 0);
        }
        carried = filled - whole;
        if is_last {
            return outcome;
        } else if carried > MAX_LINE_BYTES {
            return Err(too_long(first_line));
        }
    }
}

pub fn too_long(line: u64) -> io::Error {
    io::Error::other(format!("refused from line {line} on, which is longer than {} MiB", MAX_LINE_BYTES >> 20))
}

/// Full chunks keep their borders, and so the quotes, the same however the log was packed.
fn fill(content: &mut dyn Read, buffer: &mut [u8]) -> (usize, io::Result<()>) {
    let mut filled = 0;
    while filled < buffer.len() {
        match content.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return (filled, Err(error)),
        }
    }
    (filled, Ok(()))
}

fn as_text(line: &[u8]) -> Cow<'_, str> {
    let line = line.trim_ascii_end();
    // The lossy conversion is several times slower, and seldom needed.
    str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::Borrowed)
}

fn count_lines(bytes: &[u8]) -> u64 {
    memchr_iter(b'\n', bytes).count() as u64
}

impl Line {
    pub fn number(self) -> u64 {
        self.number
    }
}

impl Chunk<'_> {
    pub fn first(&self) -> Line {
        Line { start: 0, end: memchr(b'\n', self.bytes).unwrap_or(self.bytes.len()), number: self.first_line }
    }

    /// A line that was found before the chunk's place was known.
    pub fn numbered(&self, line: Line) -> Line {
        Line { number: self.first_line + line.number, ..line }
    }

    /// An anchor may begin with a newline.
    pub fn with_newline_above(&self, line: Line) -> &[u8] {
        &self.bytes[line.start.saturating_sub(1)..line.end]
    }

    /// Hands over each line that holds an anchor, from the start or `after` a line, and returns the number
    /// of newlines in the chunk. `take` says which anchors to look for from then on.
    pub fn search<'s>(
        &self,
        after: Option<Line>,
        mut anchors: Option<&'s Anchors>,
        mut take: impl FnMut(Line) -> Option<&'s Anchors>,
    ) -> u64 {
        let (mut from, mut newlines) = after.map_or((0, 0), |line| (line.end, line.number - self.first_line));
        while let Some(hit) = anchors.and_then(|anchors| Some(from + anchors.end_of_first(&self.bytes[from..])?)) {
            let start = memrchr(b'\n', &self.bytes[..hit]).map_or(0, |end| end + 1);
            let end = memchr(b'\n', &self.bytes[hit..]).map_or(self.bytes.len(), |end| hit + end);
            newlines += count_lines(&self.bytes[from..start.max(from)]);
            anchors = take(Line { start, end, number: self.first_line + newlines });
            from = end;
        }
        newlines + count_lines(&self.bytes[from..])
    }

    pub fn text(&self, line: Line) -> &[u8] {
        &self.bytes[line.start..line.end]
    }

    pub fn quote(&self, file: &Arc<str>, line: Line, continues: Option<&Pattern>) -> Quote {
        self.quote_followed_by(file, line, continues, CONTEXT_LINES)
    }

    /// With the first frames of the stack trace that may follow.
    pub fn quote_fatal(&self, file: &Arc<str>, line: Line) -> Quote {
        self.quote_followed_by(file, line, None, TRACE_LINES)
    }

    fn quote_followed_by(&self, file: &Arc<str>, line: Line, continues: Option<&Pattern>, after: usize) -> Quote {
        let mut following = self.bytes[line.start..].split_inclusive(|byte| *byte == b'\n').peekable();
        let mut quoted = Vec::from_iter(following.next().map(as_text));
        let is_continuation =
            |next: &&[u8]| continues.is_some_and(|pattern| pattern.is_match(&as_text(LogLine::of(next).message)));
        while let Some(next) = following.next_if(|next| quoted.len() <= MAX_CONTINUATION_LINES && is_continuation(next))
        {
            quoted.push(as_text(next));
        }
        let context_start = memrchr_iter(b'\n', &self.bytes[..line.start]).nth(LINES_ABOVE).map_or(0, |end| end + 1);
        let before = self.bytes[context_start..line.start].split_inclusive(|byte| *byte == b'\n').rev();
        let context =
            (1..line.number).rev().zip(before).chain((line.number + quoted.len() as u64..).zip(following).take(after));
        Quote::new(file, line.number, "", &quoted.join("\n"))
            .with_context(context.map(|(number, bytes)| (number, as_text(bytes))))
    }
}
