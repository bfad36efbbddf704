//! Reads a log in one pass and bounded memory.

use std::io::{self, Read};
use std::sync::Arc;

use super::Harvest;
use super::digest::Digester;
use super::episodes::{EpisodeTracker, MAX_OBJECTS};
use super::lines::for_each_chunk;
use super::watches::Selection;
use crate::cluster::log::LazyDigest;
use crate::cluster::{Log, Origin, domains_in};
use crate::logline::LogLine;
use crate::source::Handle;

/// How far back from its end a log's last time is looked for.
const TIMED_LINES: usize = 200;

pub struct LogFile<'a> {
    pub file: &'a Arc<str>,
    pub origin: Origin,
    pub first_line: u64,
    pub handle: Option<Handle>,
    pub finds_domains: bool,
}

impl LogFile<'_> {
    pub fn read(self, content: &mut dyn Read, selection: Selection, harvest: &mut Harvest) -> Log {
        let Self { file, origin, first_line, handle, finds_domains } = self;
        let mut tracker = EpisodeTracker::new(file, &origin, selection.watchers);
        let mut digester = handle.is_none().then(|| Digester::new(file));
        let (mut begins, mut ends, mut line_count) = (None, None, 0);
        let outcome = for_each_chunk(content, first_line, |chunk| {
            let anchors = |tracker: &EpisodeTracker| {
                if tracker.may_close { &selection.anchors } else { &selection.opening_anchors }.as_ref()
            };
            begins = begins.or_else(|| LogLine::of(chunk.text(chunk.first())).time);
            tracker.begin_chunk(chunk);
            let newlines = chunk.search(anchors(&tracker), |line| {
                tracker.line(chunk, line);
                anchors(&tracker)
            });
            tracker.end_chunk(chunk);
            if finds_domains {
                harvest.facts.domains.extend(domains_in(&String::from_utf8_lossy(chunk.bytes)));
            }
            digester.as_mut().map(|digester| digester.chunk(chunk));
            let mut last_lines = chunk.bytes.rsplit(|byte| *byte == b'\n').take(TIMED_LINES);
            ends = last_lines.find_map(|line| LogLine::of(line).time).or(ends);
            line_count += newlines;
            newlines
        });
        if let Err(error) = outcome {
            harvest.problem(file, error.to_string());
        }
        if tracker.has_overflowed {
            harvest.problem(file, format!("names more than {MAX_OBJECTS} objects; the later ones are not followed"));
        }
        let lines_by_rule = tracker.lines_by_rule();
        let (mut episodes, closings) = tracker.finish();
        // A few pasted lines do not show when a run of them began.
        episodes
            .iter_mut()
            .filter(|episode| origin.is_pasted && !episode.can_close)
            .for_each(|episode| episode.first = None);
        let ends = ends.max(episodes.iter().filter_map(|episode| episode.last).max());
        let is_chosen = origin.is_chosen();
        let digest = match handle.clone() {
            Some(handle) => {
                let file = file.clone();
                LazyDigest::on_demand(move || digest_again(&file, first_line, &handle).finish(is_chosen))
            }
            None => LazyDigest::made(digester.map(|digester| digester.finish(is_chosen)).unwrap_or_default()),
        };
        Log {
            file: file.clone(),
            origin,
            first_line,
            line_count,
            handle,
            digest,
            begins,
            ends,
            episodes,
            lines_by_rule,
            closings,
        }
    }
}

/// Hands over each line of a log that was kept, with its number and without its line feed.
pub fn read_lines(log: &Log, mut take: impl FnMut(u64, &[u8])) -> io::Result<()> {
    let handle = log.handle.as_ref().ok_or_else(|| io::Error::other("its text was not kept"))?;
    for_each_chunk(&mut crate::text::decode(handle.open()?), log.first_line, |chunk| {
        let lines = (chunk.first_line..).zip(chunk.bytes.split_inclusive(|byte| *byte == b'\n'));
        lines.map(|(number, line)| take(number, line.strip_suffix(b"\n").unwrap_or(line))).count() as u64
    })
}

fn digest_again(file: &Arc<str>, first_line: u64, handle: &Handle) -> Digester {
    let mut digester = Digester::new(file);
    // The first reading has reported whatever stops this one.
    let _ = handle
        .open()
        .and_then(|bytes| for_each_chunk(&mut crate::text::decode(bytes), first_line, |chunk| digester.chunk(chunk)));
    digester
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::watches::Watches;
    use super::*;
    use crate::rules::Pack;

    proptest! {
        #![proptest_config(crate::seeded(24))]

        #[test]
        fn a_line_is_found_and_numbered_wherever_it_lies(before in 0..9000_usize, after in 0..9000_usize, width in 0..200_usize) {
            let planted = "Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)";
            let filler = |count| (0..count).map(move |number| format!("{number:width$}"));
            let lines: Vec<String> = filler(before).chain([planted.to_owned()]).chain(filler(after)).collect();
            let pack = Pack::built_in().unwrap();
            let watches = Watches::new(&pack);
            let selection = watches.select(&Origin::default());

            let log = LogFile { file: &"log".into(), origin: Origin::default(), first_line: 1, handle: None, finds_domains: false }
                .read(&mut lines.join("\n").as_bytes(), selection, &mut Harvest::default());

            prop_assert_eq!((log.episodes[0].first_line.line, log.episodes[0].count), (before as u64 + 1, 1));
            let last = log.last_quotes(|_| true).next().unwrap();
            prop_assert_eq!((last.line, &last.text), (lines.len() as u64, lines.last().unwrap()));
        }
    }
}
