//! Recognises archives and compression by their first bytes. Names prove nothing: Prow serves
//! a gzipped tar as `must-gather.tar`.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

/// One tar header, the longest magic.
const HEAD_BYTES: u64 = 512;
const PACKED_BUFFER: usize = 32 << 10;
/// Twice the dictionary of `xz -9`.
const XZ_MEMORY: u64 = 128 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    Tar,
    Zip,
    Compressed(Codec),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Codec {
    Gzip,
    Xz,
    Bzip2,
    Zstd,
}

/// The first bytes of `content`, as a reader to chain back in front of it.
pub fn peek(content: &mut dyn Read) -> io::Result<Cursor<Vec<u8>>> {
    let mut head = Vec::with_capacity(HEAD_BYTES as usize);
    match content.take(HEAD_BYTES).read_to_end(&mut head) {
        Err(error) if head.is_empty() => Err(error),
        // What was read is worth having, and the error comes again when reading goes on.
        _ => Ok(Cursor::new(head)),
    }
}

impl Container {
    pub fn of(head: &Cursor<Vec<u8>>) -> Option<Self> {
        match head.get_ref().as_slice() {
            head if head.get(257..262) == Some(b"ustar") => Some(Self::Tar),
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [0x1f, 0x8b, ..] => Some(Self::Compressed(Codec::Gzip)),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Compressed(Codec::Xz)),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some(Self::Compressed(Codec::Bzip2)),
            // The second form is a skippable frame, with which pzstd begins.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Self::Compressed(Codec::Zstd)),
            _ => None,
        }
    }
}

impl Codec {
    pub fn decode<'a>(self, packed: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match self {
            Self::Gzip => members(packed, |rest| Ok(GzDecoder::new(rest)), GzDecoder::into_inner)?,
            Self::Xz => {
                let stream = liblzma::stream::Stream::new_stream_decoder(XZ_MEMORY, liblzma::stream::CONCATENATED)?;
                Box::new(liblzma::read::XzDecoder::new_stream(packed, stream))
            }
            Self::Bzip2 => members(packed, |rest| Ok(BzDecoder::new(rest)), BzDecoder::into_inner)?,
            Self::Zstd => {
                members(packed, |rest| Ok(zstd::Decoder::with_buffer(rest)?.single_frame()), zstd::Decoder::finish)?
            }
        })
    }
}

/// Compressed members one after the other, and the zeros with which bsdtar pads them on a pipe.
/// The libraries' own readers of several members take those for damage.
struct Members<R, D> {
    decoder: Option<D>,
    begin: fn(BufReader<R>) -> io::Result<D>,
    end: fn(D) -> BufReader<R>,
}

fn members<'a, R: Read + 'a, D: Read + 'a>(
    packed: R,
    begin: fn(BufReader<R>) -> io::Result<D>,
    end: fn(D) -> BufReader<R>,
) -> io::Result<Box<dyn Read + 'a>> {
    Ok(Box::new(Members { decoder: Some(begin(BufReader::with_capacity(PACKED_BUFFER, packed))?), begin, end }))
}

impl<R: Read, D: Read> Read for Members<R, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let count = decoder.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let Some(mut rest) = self.decoder.take().map(self.end) else { break };
            while let zeros @ 1.. = rest.fill_buf()?.iter().take_while(|byte| **byte == 0).count() {
                rest.consume(zeros);
            }
            self.decoder = (!rest.fill_buf()?.is_empty()).then(|| (self.begin)(rest)).transpose()?;
        }
        Ok(0)
    }
}

/// Bytes that one input may expand to: eight times the largest gather known.
pub const MAX_EXPANSION: u64 = 256 << 30;

/// A zip that is not a file of its own must be held in memory to reach its index.
pub const MAX_STREAMED_ZIP: u64 = 500 << 20;

pub fn buffer_zip(content: &mut dyn Read) -> io::Result<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    if content.take(MAX_STREAMED_ZIP + 1).read_to_end(&mut bytes)? as u64 > MAX_STREAMED_ZIP {
        let limit = MAX_STREAMED_ZIP >> 20;
        return Err(io::Error::other(format!("refused: a zip over {limit} MiB must be a file of its own")));
    }
    Ok(Cursor::new(bytes))
}
