//! Reads a log in one pass and bounded memory.

mod anchors;
mod digest;
mod episodes;
mod keeper;
mod lines;
mod split;
mod watches;

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

pub use digest::log_template;
pub use lines::for_each_chunk;
pub use watches::Watches;

use super::Harvest;
use crate::cluster::log::{LazyDigest, Part};
use crate::cluster::{Log, Origin, Time, domains_in};
use crate::logline::LogLine;
use crate::source::Handle;
use digest::Digester;
use episodes::{EpisodeTracker, MAX_OBJECTS};
use keeper::Keeper;
use lines::Chunk;
use split::Found;
use watches::Selection;

/// How far back from its end a log's last time is looked for.
const TIMED_LINES: usize = 200;

pub struct LogFile<'a> {
    pub file: &'a Arc<str>,
    pub origin: Origin,
    pub first_line: u64,
    pub handle: Option<Handle>,
    pub finds_domains: bool,
    /// How much is kept of the input's logs that have no handle.
    pub kept_bytes: &'a AtomicUsize,
}

/// What one pass over a log learns.
struct Pass<'a, 'w> {
    selection: &'a Selection<'w>,
    tracker: EpisodeTracker<'w>,
    keeper: Option<Keeper<'a>>,
    domains: Option<BTreeSet<String>>,
    begins: Option<Time>,
    ends: Option<Time>,
    line_count: u64,
}

impl Pass<'_, '_> {
    /// Returns the number of newlines in `chunk`.
    fn chunk(&mut self, chunk: &Chunk, found: Option<&Found>) -> u64 {
        self.begins = self.begins.or_else(|| LogLine::of(chunk.text(chunk.first())).time);
        self.tracker.begin_chunk(chunk);
        let newlines = match found {
            Some(found) if found.has_closers || !self.tracker.may_close => self.follow_found(chunk, found),
            _ => self.follow(chunk, None),
        };
        self.tracker.end_chunk(chunk);
        if let Some(domains) = &mut self.domains {
            domains.extend(domains_in(&String::from_utf8_lossy(chunk.bytes)));
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.chunk(chunk);
        }
        let mut last_lines = chunk.bytes.rsplit(|byte| *byte == b'\n').take(TIMED_LINES);
        self.ends = last_lines.find_map(|line| LogLine::of(line).time).or(self.ends);
        self.line_count += newlines;
        newlines
    }

    fn follow(&mut self, chunk: &Chunk, after: Option<lines::Line>) -> u64 {
        let selection = self.selection;
        chunk.search(after, selection.anchors(self.tracker.may_close), |line| {
            self.tracker.line(chunk, line);
            selection.anchors(self.tracker.may_close)
        })
    }

    /// Follows the very lines that [`Self::follow`] would, with most of its searching done.
    fn follow_found(&mut self, chunk: &Chunk, found: &Found) -> u64 {
        for line in found.lines.iter().map(|line| chunk.numbered(*line)) {
            let opens = || {
                self.selection
                    .anchors(false)
                    .is_some_and(|anchors| anchors.end_of_first(chunk.with_newline_above(line)).is_some())
            };
            if self.tracker.may_close || !found.has_closers || opens() {
                self.tracker.line(chunk, line);
            }
            if self.tracker.may_close && !found.has_closers {
                return self.follow(chunk, Some(line));
            }
        }
        found.newlines
    }
}

impl LogFile<'_> {
    pub fn read(self, content: &mut dyn Read, selection: Selection, harvest: &mut Harvest) -> Log {
        let Self { file, origin, first_line, handle, finds_domains, kept_bytes } = self;
        let mut pass = Pass {
            selection: &selection,
            tracker: EpisodeTracker::new(file, &origin, selection.watchers.clone()),
            keeper: handle.is_none().then(|| Keeper::new(file, kept_bytes)),
            domains: finds_domains.then(BTreeSet::new),
            begins: None,
            ends: None,
            line_count: 0,
        };
        let outcome = match &handle {
            Some(Handle::OnDisk(path, length)) if split::is_worthwhile(path, *length) => {
                split::for_each_chunk(path, *length, &selection, |chunk, found| {
                    pass.chunk(chunk, Some(found));
                    pass.tracker.may_close
                })
            }
            _ => for_each_chunk(content, first_line, |chunk| pass.chunk(chunk, None)),
        };
        let Pass { tracker, keeper, domains, begins, ends, line_count, .. } = pass;
        harvest.facts.domains.extend(domains.unwrap_or_default());
        if let Err(error) = outcome {
            harvest.problem(file, error.to_string());
        }
        if tracker.has_overflowed {
            harvest.problem(file, format!("names more than {MAX_OBJECTS} objects; the later ones are not followed"));
        }
        let lines_by_rule = tracker.lines_by_rule();
        let (mut episodes, closings) = tracker.finish();
        // A few pasted lines do not show when a run of them began.
        for episode in episodes.iter_mut().filter(|episode| origin.is_pasted && !episode.can_close) {
            episode.first = None;
        }
        let ends = ends.max(episodes.iter().filter_map(|episode| episode.last).max());
        let (is_chosen, path) = (origin.is_chosen(), file.clone());
        let digest = match handle.clone() {
            Some(handle) => {
                LazyDigest::on_demand(move |part| digest_again(&path, first_line, &handle, part).finish(is_chosen))
            }
            None => keeper.map_or_else(|| LazyDigest::made(Default::default()), |keeper| keeper.finish(is_chosen)),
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

fn digest_again(file: &Arc<str>, first_line: u64, handle: &Handle, part: Part) -> Digester {
    let mut digester = Digester::new(file, part);
    // The first reading has reported whatever stops this one.
    let _ = handle
        .open()
        .and_then(|bytes| for_each_chunk(&mut crate::text::decode(bytes), first_line, |chunk| digester.chunk(chunk)));
    digester
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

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

            let log = LogFile { file: &"log".into(), origin: Origin::default(), first_line: 1, handle: None, finds_domains: false, kept_bytes: &AtomicUsize::new(0) }
                .read(&mut lines.join("\n").as_bytes(), selection, &mut Harvest::default());

            prop_assert_eq!((log.episodes[0].first_line.line, log.episodes[0].count), (before as u64 + 1, 1));
            let last = log.last_quotes(|_| true).next().unwrap();
            prop_assert_eq!((last.line, &last.text), (lines.len() as u64, lines.last().unwrap()));
        }
    }
}
