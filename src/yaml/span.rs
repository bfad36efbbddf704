//! The text of a block that has yet to be parsed: in memory, or as its place in a file.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

/// A smaller block is cheaper to keep than to read again, while there is room.
const MIN_UNKEPT_BYTES: usize = 2 << 10;

/// Where a text stands in a file, byte for byte.
#[derive(Clone, Debug)]
pub struct Source {
    pub file: Arc<Path>,
    pub start: u32,
    /// The input is so large that small blocks are not kept either.
    pub saves_memory: bool,
}

#[derive(Clone, Debug)]
pub enum Span {
    Kept(Box<str>),
    Compressed(Box<[u8]>),
    InFile { file: Arc<Path>, start: u32, length: u32, saves_memory: bool },
}

impl Source {
    /// No file of objects that is read comes near 4 GiB.
    pub(super) fn after(&self, bytes: usize) -> Self {
        Self { start: self.start + bytes as u32, ..self.clone() }
    }
}

impl Span {
    pub fn new(text: &str, source: Option<Source>) -> Self {
        match source.filter(|source| source.saves_memory || text.len() >= MIN_UNKEPT_BYTES) {
            Some(Source { file, start, saves_memory }) => {
                Self::InFile { file, start, length: text.len() as u32, saves_memory }
            }
            None => Self::Kept(text.into()),
        }
    }

    pub fn compress(&mut self) {
        if let Self::Kept(text) = self {
            *self = Self::Compressed(lz4_flex::block::compress_prepend_size(text.as_bytes()).as_slice().into());
        }
    }

    pub fn source(&self) -> Option<Source> {
        let Self::InFile { file, start, saves_memory, .. } = self else { return None };
        Some(Source { file: file.clone(), start: *start, saves_memory: *saves_memory })
    }

    pub fn text(&self) -> io::Result<Cow<'_, str>> {
        let bytes = match self {
            Self::Kept(text) => return Ok(Cow::Borrowed(text)),
            Self::Compressed(packed) => {
                lz4_flex::block::decompress_size_prepended(packed).expect("packed by `compress`")
            }
            Self::InFile { file, start, length, .. } => {
                let (mut file, mut bytes) = (File::open(file)?, vec![0; *length as usize]);
                file.seek(SeekFrom::Start((*start).into()))?;
                file.read_exact(&mut bytes)?;
                bytes
            }
        };
        String::from_utf8(bytes).map(Cow::Owned).map_err(io::Error::other)
    }
}
