//! The way back to a file that has been read.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::container::Codec;
use super::container::MAX_EXPANSION;

/// About 15 GiB of logs.
const MAX_PACKED: usize = 1 << 30;
const STEP_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub enum Handle {
    /// With its length.
    OnDisk(PathBuf, u64),
    CompressedOnDisk(PathBuf, Codec),
    /// What came from an archive or a pipe, compressed in memory.
    Packed(Arc<[u8]>),
}

impl Handle {
    /// Absent for a second layer.
    pub(super) fn decompressed(self, codec: Codec) -> Option<Self> {
        let Self::OnDisk(path, _) = self else { return None };
        Some(Self::CompressedOnDisk(path, codec))
    }

    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::OnDisk(path, _) => Box::new(File::open(path)?),
            Self::CompressedOnDisk(path, codec) => Box::new(codec.decode(File::open(path)?)?.take(MAX_EXPANSION)),
            Self::Packed(bytes) => Box::new(zstd::Decoder::with_buffer(Cursor::new(bytes.clone()))?),
        })
    }
}

/// Keeps streams, within one budget for all.
#[derive(Default)]
pub struct Packer {
    packed: AtomicUsize,
}

impl Packer {
    /// Keeps all of `content` that can be read. What stops that short goes to `on_error`.
    pub fn pack(&self, content: &mut dyn Read, on_error: impl FnOnce(io::Error)) -> io::Result<Handle> {
        let mut encoder = zstd::Encoder::new(Vec::new(), 1)?;
        let outcome = loop {
            if self.packed.load(Relaxed) + encoder.get_ref().len() > MAX_PACKED {
                let limit = MAX_PACKED >> 30;
                break Err(io::Error::other(format!("refused: over {limit} GiB of packed logs; unpack the archive")));
            }
            match io::copy(&mut content.take(STEP_BYTES), &mut encoder) {
                Ok(STEP_BYTES) => encoder.flush()?,
                other => break other,
            }
        };
        outcome.err().map(on_error);
        let bytes = encoder.finish()?;
        self.packed.fetch_add(bytes.len(), Relaxed);
        Ok(Handle::Packed(bytes.into()))
    }
}
