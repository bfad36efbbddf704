//! Reads the lines of a stream that a question asks for.

use std::io;

use regex::bytes::Regex;

use super::streams::Stream;
use crate::cluster::{Log, Time};
use crate::ingest;
use crate::logline::LogLine;
use crate::query::window::Window;

/// A line's own time, or that of the line above; and its nanoseconds.
pub type Moment = (Option<Time>, u32);

#[derive(Clone)]
pub struct Line<'a> {
    pub stream: &'a Stream<'a>,
    pub log: &'a Log,
    pub number: u64,
    pub time: Moment,
    pub text: Vec<u8>,
    /// The line above, which may be what shows this one to be a secret. Empty if nothing is hidden.
    pub above: Vec<u8>,
}

pub struct Filter {
    pub now: Option<Time>,
    pub window: Option<Window>,
    pub pattern: Option<Regex>,
    pub only_complaints: bool,
    pub needs_times: bool,
    pub needs_above: bool,
}

impl Filter {
    pub fn read<'a>(&self, stream: &'a Stream, mut take: impl FnMut(Line<'a>)) -> io::Result<()> {
        let has_ended =
            |log: &Log| self.window.as_ref().zip(log.ends).is_some_and(|(window, ends)| ends < *window.start());
        for log in stream.logs.iter().copied().filter(|log| !has_ended(log)) {
            let (mut time, mut is_own, mut above) = ((None, 0), true, Vec::new());
            let read = ingest::read_lines(log, |number, text| {
                if self.needs_times {
                    let frame = LogLine::of(text);
                    if let Some(own) = frame.time {
                        time = (Some(self.now.map_or(own, |now| own.not_after(now))), nanoseconds(text));
                        is_own = stream.holds(log, &frame);
                    }
                }
                if is_own && self.passes(time.0, text) {
                    take(Line { stream, log, number, time, text: text.to_vec(), above: above.clone() });
                }
                if self.needs_above {
                    text.clone_into(&mut above);
                }
            });
            read.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", log.file)))?;
        }
        Ok(())
    }

    fn passes(&self, time: Option<Time>, text: &[u8]) -> bool {
        self.window.as_ref().is_none_or(|window| time.is_some_and(|time| window.contains(&time)))
            && self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(text))
            && (!self.only_complaints || LogLine::of(text).severity().is_some())
    }
}

/// Every form of time that has a fraction has it within a line's first word or three.
fn nanoseconds(line: &[u8]) -> u32 {
    let after_point = line.iter().take(36).skip_while(|byte| **byte != b'.').skip(1);
    let digits = after_point.take_while(|byte| byte.is_ascii_digit()).map(|digit| u32::from(digit - b'0'));
    digits.chain(std::iter::repeat(0)).take(9).fold(0, |sum, digit| sum * 10 + digit)
}
