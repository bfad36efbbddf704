//! `logs`: the lines of one log, or of several merged by time.

mod streams;

use std::collections::VecDeque;
use std::io;

use itertools::Itertools;
use rayon::prelude::*;
use regex::bytes::Regex;

use super::window::Window;
use super::{Logs, Reply, Result, Unanswered};
use crate::cluster::{Cluster, Log, Time};
use crate::ingest;
use crate::logline::LogLine;
use streams::{Choice, Stream};

/// Lines are masked in blocks of this many, since a secret can span several.
const BLOCK_LINES: usize = 2000;

struct Line<'a> {
    stream: &'a Stream<'a>,
    log: &'a Log,
    number: u64,
    /// Its own, or that of the line above; and the digits of its fraction of a second.
    time: (Option<Time>, Vec<u8>),
    text: Vec<u8>,
    /// The line above, which may be what shows this one to be a secret.
    above: Vec<u8>,
}

struct Filter {
    now: Option<Time>,
    window: Option<Window>,
    pattern: Option<Regex>,
    only_complaints: bool,
    needs_times: bool,
}

struct Printer<'a, 'r, 'o> {
    reply: &'r mut Reply<'o>,
    shows_sources: bool,
    block: Vec<Line<'a>>,
    cited: &'a str,
    printed: usize,
}

impl Logs {
    pub fn answer(&self, cluster: &Cluster, reply: &mut Reply) -> Result<()> {
        let pattern = self.grep.as_deref().map(Regex::new).transpose();
        let pattern = pattern.map_err(|error| Unanswered::Usage(format!("--grep: {error}")))?;
        let mut window = self.around.window(cluster.now)?;
        let Choice { streams, is_merged, notes } = self.choose(cluster)?;
        reply.notes.extend(notes);
        let only_complaints = self.is_of_everything() && streams.len() > 1 && pattern.is_none();
        if only_complaints && window.is_none() {
            window = cluster.now.filter(|_| !cluster.is_hand_picked()).map(|now| self.around.either_side_of(now));
            reply.notes.extend(
                window
                    .as_ref()
                    .map(|window| format!("Complaints since {}; --around TIME shows others.", window.start())),
            );
        }
        let filter =
            Filter { now: cluster.now, needs_times: is_merged || window.is_some(), window, pattern, only_complaints };
        let shows_sources = streams.len() > 1 && streams.iter().any(|stream| stream.node.is_none());
        let mut printer = Printer { reply, shows_sources, block: Vec::new(), cited: "", printed: 0 };
        if is_merged {
            let lines = merged(&streams, &filter)?;
            let skipped = lines.len().saturating_sub(self.tail.unwrap_or(usize::MAX));
            lines.into_iter().skip(skipped).try_for_each(|line| printer.print(line))?;
        } else {
            streams.iter().try_for_each(|stream| self.print_stream(stream, &filter, &mut printer))?;
        }
        printer.flush()?;
        match (printer.printed, filter.pattern.is_some() || filter.window.is_some()) {
            (0, true) => Err(Unanswered::NotThere("no line matches".to_owned())),
            (0, false) if self.tail != Some(0) => {
                reply.notes.push("The log is empty.".to_owned());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn print_stream<'a>(
        &self,
        stream: &'a Stream,
        filter: &Filter,
        printer: &mut Printer<'a, '_, '_>,
    ) -> io::Result<()> {
        let (mut last, mut outcome) = (VecDeque::new(), Ok(()));
        filter.read(stream, |line| match self.tail {
            Some(tail) => {
                last.push_back(line);
                last.drain(..last.len().saturating_sub(tail));
            }
            None if outcome.is_ok() => outcome = printer.print(line),
            None => {}
        })?;
        outcome.and_then(|()| last.into_iter().try_for_each(|line| printer.print(line)))
    }
}

fn merged<'a>(streams: &'a [Stream], filter: &Filter) -> io::Result<Vec<Line<'a>>> {
    let read = |stream| {
        let mut lines = Vec::new();
        filter.read(stream, |line| lines.push(line)).map(|()| lines)
    };
    let mut lines: Vec<Line> =
        streams.par_iter().map(read).collect::<io::Result<Vec<_>>>()?.into_iter().flatten().collect();
    lines.sort_by(|one, other| one.time.cmp(&other.time));
    // A gather holds a kubelet's journal twice.
    lines.dedup_by(|one, other| one.text == other.text && one.log.file != other.log.file && one.log.origin.is_journal);
    Ok(lines)
}

impl Filter {
    fn read<'a>(&self, stream: &'a Stream, mut take: impl FnMut(Line<'a>)) -> io::Result<()> {
        let has_ended =
            |log: &Log| self.window.as_ref().zip(log.ends).is_some_and(|(window, ends)| ends < *window.start());
        for log in stream.logs.iter().copied().filter(|log| !has_ended(log)) {
            let (mut time, mut is_own, mut above) = ((None, Vec::new()), true, Vec::new());
            let read = ingest::read_lines(log, |number, text| {
                if self.needs_times {
                    let frame = LogLine::of(text);
                    if let Some(own) = frame.time {
                        time = (Some(self.now.map_or(own, |now| own.not_after(now))), fraction(text));
                        is_own = stream.holds(log, &frame);
                    }
                }
                let is_timely =
                    self.window.as_ref().is_none_or(|window| time.0.is_some_and(|time| window.contains(&time)));
                if is_own
                    && is_timely
                    && self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(text))
                    && (!self.only_complaints || crate::logline::log_level(&String::from_utf8_lossy(text)).is_some())
                {
                    take(Line { stream, log, number, time: time.clone(), text: text.to_vec(), above: above.clone() });
                }
                text.clone_into(&mut above);
            });
            read.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", log.file)))?;
        }
        Ok(())
    }
}

/// Every form of time that has a fraction has it within a line's first word or three.
fn fraction(line: &[u8]) -> Vec<u8> {
    let after_point = line.iter().take(36).skip_while(|byte| **byte != b'.').skip(1);
    after_point.copied().take_while(u8::is_ascii_digit).collect()
}

impl<'a> Printer<'a, '_, '_> {
    fn print(&mut self, line: Line<'a>) -> io::Result<()> {
        self.printed += 1;
        self.block.push(line);
        if self.block.len() == BLOCK_LINES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut lines = std::mem::take(&mut self.block);
        if let Some(hider) = &mut self.reply.hider {
            for run in lines.chunk_by_mut(|one, next| one.number + 1 == next.number && one.log.file == next.log.file) {
                let texts = [&run[0].above].into_iter().chain(run.iter().map(|line| &line.text));
                let hidden = hider.text(&texts.map(|text| String::from_utf8_lossy(text)).join("\n"));
                run.iter_mut().zip(hidden.split('\n').skip(1)).for_each(|(line, text)| line.text = text.into());
            }
        }
        for line in lines {
            if self.reply.cites {
                if std::mem::replace(&mut self.cited, &line.log.file) != &*line.log.file {
                    let file = self.reply.hide(&line.log.file);
                    writeln!(self.reply.out, "# {file}")?;
                }
                write!(self.reply.out, "{}: ", line.number)?;
            } else if self.shows_sources {
                let source = self.reply.hide(&line.stream.name);
                write!(self.reply.out, "[{source}:{}] ", line.number)?;
            }
            self.reply.out.write_all(&[&line.text[..], b"\n"].concat())?;
        }
        Ok(())
    }
}
