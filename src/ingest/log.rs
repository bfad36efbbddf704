//! Digests a log in one pass and bounded memory: searched to its end, kept as episodes and a tail.

use std::io::Read;
use std::sync::Arc;

use memchr::{memchr, memrchr_iter};

use super::Harvest;
use super::episodes::{Folder, MAX_TRACKS};
use super::frame::Frame;
use super::lines::{count_lines, for_each_chunk};
use super::watches::Selection;
use crate::cluster::{Log, Origin};

/// Enough to hold why a program stopped, and cheap enough to keep for every log.
const TAIL_LINES: usize = 40;
const TAIL_BYTES: usize = 8 << 10;

pub fn digest(
    file: &Arc<str>,
    origin: Origin,
    content: &mut dyn Read,
    first_line: u64,
    selection: Selection,
    harvest: &mut Harvest,
) -> Log {
    let mut folder = Folder::new(file, &origin, selection.watchers);
    let mut tail = Vec::new();
    let mut tail_line = first_line;
    let outcome = for_each_chunk(content, first_line, |chunk| {
        let anchors =
            |folder: &Folder| if folder.may_close { &selection.anchors } else { &selection.opening_anchors }.as_ref();
        folder.begin_chunk(chunk);
        let newlines = chunk.search(anchors(&folder), |line| {
            folder.line(chunk, line);
            anchors(&folder)
        });
        folder.end_chunk(chunk);
        tail.extend_from_slice(&chunk.bytes[chunk.bytes.len().saturating_sub(TAIL_BYTES + 1)..]);
        tail.drain(..tail_start(&tail));
        tail_line = chunk.first_line + newlines - count_lines(&tail);
        newlines
    });
    if let Err(error) = outcome {
        harvest.problem(file, error.to_string());
    }
    if folder.has_overflowed {
        harvest.problem(file, format!("names more than {MAX_TRACKS} objects; the later ones are not followed"));
    }
    let (episodes, closings) = folder.finish();
    let of_tail = tail.rsplit(|byte| *byte == b'\n').find_map(|line| Frame::of(line).time);
    let ends = of_tail.max(episodes.iter().filter_map(|episode| episode.last).max());
    Log {
        file: file.clone(),
        origin,
        tail: String::from_utf8_lossy(&tail).into_owned(),
        tail_line,
        ends,
        episodes,
        closings,
    }
}

/// Where the first whole line begins that is within both limits.
fn tail_start(tail: &[u8]) -> usize {
    let by_lines = memrchr_iter(b'\n', tail).nth(TAIL_LINES).map_or(0, |end| end + 1);
    let by_bytes = tail
        .len()
        .checked_sub(TAIL_BYTES + 1)
        .map_or(0, |cut| memchr(b'\n', &tail[cut..]).map_or(tail.len(), |end| cut + end + 1));
    by_lines.max(by_bytes)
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

            let log = digest(&"log".into(), Origin::default(), &mut lines.join("\n").as_bytes(), 1, selection, &mut Harvest::default());

            prop_assert_eq!((log.episodes[0].first_line.line, log.episodes[0].count), (before as u64 + 1, 1));
            let last = log.tail_quotes(|_| true).next().unwrap();
            prop_assert_eq!((last.line, &last.text), (lines.len() as u64, lines.last().unwrap()));
        }
    }
}
