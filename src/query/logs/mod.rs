//! `logs`: the lines of one log, or of several merged by time; whole, or folded by kind.

mod filter;
mod fold;
mod merge;
mod streams;

use std::collections::VecDeque;
use std::io;

use itertools::Itertools;
use regex::bytes::Regex;

use super::{Logs, Reply, Result, Unanswered, window};
use crate::cluster::Cluster;
use filter::{Filter, Line};
use fold::Folder;
use streams::{Choice, Stream};

/// Lines are masked in blocks of this many, since a secret can span several.
const BLOCK_LINES: usize = 2000;

struct Printer<'a, 'r, 'o> {
    reply: &'r mut Reply<'o>,
    shows_sources: bool,
    block: Vec<Line<'a>>,
    /// With `--fold`, what takes the lines in the place of `block`.
    folder: Option<Folder<'a>>,
    cited: &'a str,
    printed: usize,
}

impl Logs {
    pub fn answer(&self, cluster: &Cluster, reply: &mut Reply) -> Result<()> {
        let pattern = self.grep.as_deref().map(Regex::new).transpose();
        let pattern = pattern.map_err(|error| Unanswered::Usage(format!("--grep: {error}")))?;
        let mut window = match self.since {
            Some(since) => Some(window::since(since, cluster.now)?),
            None => self.around.window(cluster.now)?,
        };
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
        let needs_times = is_merged || window.is_some() || self.fold;
        let filter = Filter {
            now: cluster.now,
            window,
            pattern,
            only_complaints,
            needs_times,
            needs_above: reply.hider.is_some(),
        };
        let shows_sources = streams.len() > 1 && streams.iter().any(|stream| stream.node.is_none());
        let folder = self.fold.then(Folder::default);
        let mut printer = Printer { reply, shows_sources, block: Vec::new(), folder, cited: "", printed: 0 };
        if is_merged {
            merge::merged(&streams, &filter, self.tail, |line| printer.print(line))?;
        } else {
            streams.iter().try_for_each(|stream| self.print_stream(stream, &filter, &mut printer))?;
        }
        match (printer.finish()?, filter.pattern.is_some() || filter.window.is_some()) {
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

impl<'a> Printer<'a, '_, '_> {
    fn print(&mut self, line: Line<'a>) -> io::Result<()> {
        self.printed += 1;
        match &mut self.folder {
            Some(folder) => folder.add(line),
            None => self.block.push(line),
        }
        if self.block.len() == BLOCK_LINES { self.flush() } else { Ok(()) }
    }

    /// Returns how many lines there were.
    fn finish(mut self) -> io::Result<usize> {
        self.flush()?;
        if let Some(folder) = &self.folder {
            folder.print(self.reply)?;
            self.reply.notes.extend(
                (folder.left_out > 0).then(|| format!("{} lines of further kinds are left out.", folder.left_out)),
            );
        }
        Ok(self.printed)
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
