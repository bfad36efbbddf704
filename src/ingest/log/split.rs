//! Reads and searches a large file with all threads. Its chunks are the very ones that one thread
//! would make, and are handed over in order, so the outcome is the same.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use memchr::memrchr;
use rayon::prelude::*;

use super::lines::{CHUNK_BYTES, Chunk, Line, MAX_LINE_BYTES, too_long};
use super::watches::Selection;

/// For a smaller file, the other files of a gather keep the threads busy.
const LARGE: u64 = 32 << 20;
/// For each thread. With fewer, the threads would mostly wait for each other.
const CHUNKS_AHEAD: usize = 8;
/// One thread follows what the others find, and cannot keep up with more.
const MAX_THREADS: usize = 4;
const USUAL_LINE_BYTES: u64 = 2 << 10;

/// What was found in a chunk, before anything was known of the lines above it.
#[derive(Default)]
pub struct Found {
    /// Numbered from 0.
    pub lines: Vec<Line>,
    pub newlines: u64,
    /// Whether the lines that close an episode were looked for.
    pub has_closers: bool,
}

#[derive(Default)]
struct Piece {
    buffer: Vec<u8>,
    /// Where in the buffer the chunk lies.
    chunk: std::ops::Range<usize>,
    found: Found,
    error: Option<io::Error>,
}

/// Text with a byte order mark has to be decoded from its start.
pub fn is_worthwhile(path: &Path, length: u64) -> bool {
    let first_letter = || io::read_to_string(File::open(path)?.take(1));
    length >= LARGE && rayon::current_num_threads() > 1 && first_letter().is_ok()
}

impl Piece {
    /// The lines that end within the `index`th stretch of the file.
    fn read(&mut self, path: &Path, length: u64, index: u64) -> io::Result<()> {
        let (start, mut file) = (index * CHUNK_BYTES as u64, File::open(path)?);
        let end = length.min(start + CHUNK_BYTES as u64);
        let mut back = USUAL_LINE_BYTES;
        loop {
            let from = start.saturating_sub(back);
            let (above, size) = ((start - from) as usize, (end - from) as usize);
            self.buffer.resize(self.buffer.len().max(size), 0);
            file.seek(SeekFrom::Start(from))?;
            file.read_exact(&mut self.buffer[..size])?;
            let last = if end - start < CHUNK_BYTES as u64 {
                Some(size)
            } else {
                memrchr(b'\n', &self.buffer[above..size]).map(|at| above + at + 1)
            };
            let first = memrchr(b'\n', &self.buffer[..above]).map(|at| at + 1).or((from == 0).then_some(0));
            match (first, last) {
                (_, None) => return Ok(()),
                (Some(first), Some(last)) => {
                    self.chunk = first..last;
                    return Ok(());
                }
                _ if back as usize >= MAX_LINE_BYTES => return Err(io::ErrorKind::FileTooLarge.into()),
                _ => back *= 2,
            }
        }
    }

    fn search(&mut self, selection: &Selection, has_closers: bool) {
        let anchors = selection.anchors(has_closers);
        let (chunk, lines) = (Chunk { bytes: &self.buffer[self.chunk.clone()], first_line: 0 }, &mut self.found.lines);
        lines.clear();
        self.found.newlines = chunk.search(None, anchors, |line| {
            lines.push(line);
            anchors
        });
        self.found.has_closers = has_closers;
    }
}

/// `take` says whether the lines that close an episode matter from then on.
pub fn for_each_chunk(
    path: &Path,
    length: u64,
    selection: &Selection,
    mut take: impl FnMut(&Chunk, &Found) -> bool + Send,
) -> io::Result<()> {
    let size = rayon::current_num_threads().min(MAX_THREADS) * CHUNKS_AHEAD;
    let [mut due, mut ahead] = [(); 2].map(|()| std::iter::repeat_with(Piece::default).take(size).collect::<Vec<_>>());
    let (count, mut first_line, mut has_closers) = (length / CHUNK_BYTES as u64 + 1, 1, true);
    for first in (0..count + size as u64).step_by(size) {
        let guess = has_closers;
        let prepare = |(place, piece): (usize, &mut Piece)| {
            piece.chunk = 0..0;
            if first + (place as u64) < count {
                piece.error = piece.read(path, length, first + place as u64).err();
                piece.search(selection, guess);
            }
        };
        let hand_over = || {
            for piece in &mut due {
                if let Some(error) = piece.error.take() {
                    return Err(if error.kind() == io::ErrorKind::FileTooLarge { too_long(first_line) } else { error });
                } else if !piece.chunk.is_empty() {
                    has_closers = take(&Chunk { bytes: &piece.buffer[piece.chunk.clone()], first_line }, &piece.found);
                    first_line += piece.found.newlines;
                }
            }
            Ok(())
        };
        rayon::join(hand_over, || ahead.par_iter_mut().enumerate().with_max_len(1).for_each(prepare)).0?;
        std::mem::swap(&mut due, &mut ahead);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(24))]
        #[test]
        fn the_chunks_are_those_of_one_thread(widths in prop::collection::vec(prop_oneof![0..90_usize, 0..CHUNK_BYTES * 2, Just(CHUNK_BYTES - 1)], 1..12), end in "|\n") {
            let text = widths.iter().map(|width| "x".repeat(*width)).collect::<Vec<_>>().join("\n") + &end;
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, &text).unwrap();
            let (mut alone, mut split) = (Vec::new(), Vec::new());
            super::super::lines::for_each_chunk(&mut text.as_bytes(), 1, |chunk| {
                alone.push((chunk.first_line, chunk.bytes.len()));
                chunk.search(None, None, |_| None)
            }).unwrap();
            for_each_chunk(file.path(), text.len() as u64, &Selection::default(), |chunk, _| {
                split.push((chunk.first_line, chunk.bytes.len()));
                true
            }).unwrap();
            prop_assert_eq!(split, alone);
        }
    }
}
