//! Gets the digest of a log that cannot be read again. Few digests are ever asked for, and compressing
//! is far quicker than digesting, so logs are kept for as long as there is room.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::digest::Digester;
use super::lines::Chunk;
use crate::cluster::log::{LazyDigest, Part};

/// For all the logs of an input: about 250 MB of text.
const ROOM: usize = 32 << 20;

/// Each chunk with the number of its first line.
type Packed = Vec<(u64, Box<[u8]>)>;

pub struct Keeper<'a> {
    file: Arc<str>,
    /// How much of the room is taken.
    taken: &'a AtomicUsize,
    packed: Packed,
    /// Once the room has run out.
    digester: Option<Digester>,
}

fn digested(file: &Arc<str>, packed: &Packed, part: Part) -> Digester {
    let mut digester = Digester::new(file, part);
    for (first_line, bytes) in packed {
        let bytes = lz4_flex::block::decompress_size_prepended(bytes).expect("packed by `chunk`");
        digester.chunk(&Chunk { bytes: &bytes, first_line: *first_line });
    }
    digester
}

impl<'a> Keeper<'a> {
    pub fn new(file: &Arc<str>, taken: &'a AtomicUsize) -> Self {
        Self { file: file.clone(), taken, packed: Vec::new(), digester: None }
    }

    pub fn chunk(&mut self, chunk: &Chunk) {
        if self.digester.is_none() && self.taken.load(Relaxed) < ROOM {
            let bytes: Box<[u8]> = lz4_flex::block::compress_prepend_size(chunk.bytes).as_slice().into();
            self.taken.fetch_add(bytes.len(), Relaxed);
            return self.packed.push((chunk.first_line, bytes));
        }
        let digester =
            self.digester.get_or_insert_with(|| digested(&self.file, &std::mem::take(&mut self.packed), Part::Whole));
        digester.chunk(chunk);
    }

    pub fn finish(self, is_chosen: bool) -> LazyDigest {
        let Self { file, packed, digester, .. } = self;
        match digester {
            Some(digester) => LazyDigest::made(digester.finish(is_chosen)),
            None => LazyDigest::on_demand(move |part| digested(&file, &packed, part).finish(is_chosen)),
        }
    }
}
