//! Reads a log in one pass and bounded memory.

use std::io::Read;
use std::sync::Arc;

use super::Harvest;
use super::digest::Digester;
use super::episodes::{EpisodeTracker, MAX_TRACKS};
use super::frame::Frame;
use super::lines::for_each_chunk;
use super::watches::Selection;
use crate::cluster::log::LazyDigest;
use crate::cluster::{Digest, Log, Origin};
use crate::source::OnDisk;

/// How far back from its end a log's last time is looked for.
const TIMED_LINES: usize = 200;

pub struct LogFile<'a> {
    pub file: &'a Arc<str>,
    pub origin: Origin,
    pub first_line: u64,
    pub on_disk: Option<OnDisk>,
}

impl LogFile<'_> {
    pub fn read(self, content: &mut dyn Read, selection: Selection, harvest: &mut Harvest) -> Log {
        let Self { file, origin, first_line, on_disk } = self;
        let mut tracker = EpisodeTracker::new(file, &origin, selection.watchers);
        let mut digester = on_disk.is_none().then(|| Digester::new(file));
        let mut ends = None;
        let outcome = for_each_chunk(content, first_line, |chunk| {
            let anchors = |tracker: &EpisodeTracker| {
                if tracker.may_close { &selection.anchors } else { &selection.opening_anchors }.as_ref()
            };
            tracker.begin_chunk(chunk);
            let newlines = chunk.search(anchors(&tracker), |line| {
                tracker.line(chunk, line);
                anchors(&tracker)
            });
            tracker.end_chunk(chunk);
            digester.as_mut().map(|digester| digester.chunk(chunk));
            let mut last_lines = chunk.bytes.rsplit(|byte| *byte == b'\n').take(TIMED_LINES);
            ends = last_lines.find_map(|line| Frame::of(line).time).or(ends);
            newlines
        });
        if let Err(error) = outcome {
            harvest.problem(file, error.to_string());
        }
        if tracker.has_overflowed {
            harvest.problem(file, format!("names more than {MAX_TRACKS} objects; the later ones are not followed"));
        }
        let (mut episodes, closings) = tracker.finish();
        // A few pasted lines do not show when a run of them began.
        episodes
            .iter_mut()
            .filter(|episode| origin.is_pasted && !episode.can_close)
            .for_each(|episode| episode.first = None);
        let ends = ends.max(episodes.iter().filter_map(|episode| episode.last).max());
        let digest = match on_disk {
            Some(on_disk) => {
                let file = file.clone();
                LazyDigest::on_demand(move || digest_again(&file, &on_disk))
            }
            None => LazyDigest::made(digester.map(Digester::finish).unwrap_or_default()),
        };
        Log { file: file.clone(), origin, digest, ends, episodes, closings }
    }
}

fn digest_again(file: &Arc<str>, on_disk: &OnDisk) -> Digest {
    let mut digester = Digester::new(file);
    // The first reading has reported whatever stops this one.
    let _ = on_disk
        .open()
        .and_then(|bytes| for_each_chunk(&mut crate::text::decode(bytes), 1, |chunk| digester.chunk(chunk)));
    digester.finish()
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

            let log = LogFile { file: &"log".into(), origin: Origin::default(), first_line: 1, on_disk: None }
                .read(&mut lines.join("\n").as_bytes(), selection, &mut Harvest::default());

            prop_assert_eq!((log.episodes[0].first_line.line, log.episodes[0].count), (before as u64 + 1, 1));
            let last = log.last_quotes(|_| true).next().unwrap();
            prop_assert_eq!((last.line, &last.text), (lines.len() as u64, lines.last().unwrap()));
        }
    }
}
