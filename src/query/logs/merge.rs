//! Puts the lines of many logs in time order. A cluster has more logs than a process may have open,
//! so each is read once into small compressed blocks, and a block is unpacked only while it is due.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::io;

use rayon::prelude::*;

use super::filter::{Filter, Line, Moment};
use super::streams::Stream;
use crate::cluster::Log;

const BLOCK_BYTES: usize = 16 << 10;

/// Lines of one log that are in time order.
struct Block<'a> {
    stream: &'a Stream<'a>,
    log: &'a Log,
    /// The number and the time of each.
    heads: Vec<(u64, Moment)>,
    /// For each, the line above and its own text, with line feeds after them.
    packed: Box<[u8]>,
}

impl<'a> Block<'a> {
    fn pack(lines: &[Line<'a>]) -> Option<Self> {
        let (stream, log) = lines.first().map(|first| (first.stream, first.log))?;
        let texts: Vec<&[u8]> = lines.iter().flat_map(|line| [&line.above[..], b"\n", &line.text, b"\n"]).collect();
        let heads = lines.iter().map(|line| (line.number, line.time)).collect();
        Some(Self { stream, log, heads, packed: lz4_flex::block::compress_prepend_size(&texts.concat()).into() })
    }

    fn unpack(self) -> VecDeque<Line<'a>> {
        let bytes = lz4_flex::block::decompress_size_prepended(&self.packed).expect("packed by `pack`");
        let mut texts = bytes.split(|byte| *byte == b'\n').map(<[u8]>::to_vec);
        let mut next = || texts.next().unwrap_or_default();
        let (stream, log) = (self.stream, self.log);
        self.heads
            .into_iter()
            .map(|(number, time)| Line { stream, log, number, time, above: next(), text: next() })
            .collect()
    }
}

fn blocks<'a>(stream: &'a Stream, filter: &Filter) -> io::Result<Vec<Block<'a>>> {
    let (mut blocks, mut lines, mut bytes) = (Vec::new(), Vec::<Line>::new(), 0);
    filter.read(stream, |line| {
        if bytes > BLOCK_BYTES
            || lines.last().is_some_and(|last| last.time > line.time || last.log.file != line.log.file)
        {
            blocks.extend(Block::pack(&std::mem::take(&mut lines)));
            bytes = 0;
        }
        bytes += line.text.len();
        lines.push(line);
    })?;
    blocks.extend(Block::pack(&lines));
    Ok(blocks)
}

/// Hands over the lines in time order, or only the last `tail` of them.
pub fn merged<'a>(
    streams: &'a [Stream],
    filter: &Filter,
    tail: Option<usize>,
    mut take: impl FnMut(Line<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let all = streams.par_iter().map(|stream| blocks(stream, filter)).collect::<io::Result<Vec<_>>>()?;
    let mut waiting: Vec<(Option<Block>, VecDeque<Line>)> =
        all.into_iter().flatten().map(|block| (Some(block), VecDeque::new())).collect();
    let starts =
        waiting.iter().enumerate().filter_map(|(place, (block, _))| Some(Reverse((block.as_ref()?.heads[0].1, place))));
    let mut due: BinaryHeap<_> = starts.collect();
    let (mut previous, mut last) = (None::<Line>, VecDeque::new());
    while let Some(Reverse((_, place))) = due.pop() {
        let (block, lines) = &mut waiting[place];
        if let Some(block) = block.take() {
            *lines = block.unpack();
        }
        let Some(line) = lines.pop_front() else { continue };
        match lines.front() {
            Some(next) => due.push(Reverse((next.time, place))),
            None => lines.shrink_to_fit(),
        }
        // A gather holds a kubelet's journal twice.
        if line.log.origin.is_journal {
            if previous.as_ref().is_some_and(|one| one.text == line.text && one.log.file != line.log.file) {
                continue;
            }
            previous = Some(line.clone());
        }
        match tail {
            Some(tail) => {
                last.push_back(line);
                last.drain(..last.len().saturating_sub(tail));
            }
            None => take(line)?,
        }
    }
    last.into_iter().try_for_each(take)
}
