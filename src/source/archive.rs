//! Reads the members of tar and zip archives. One thread decompresses and hands small members
//! to the others, so that unpacking overlaps parsing.

use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::container::MAX_EXPANSION;
use rayon::Scope;

use super::{Place, Walker};

/// A larger member is streamed by the decompressing thread itself.
const MAX_HANDED_OVER: u64 = 8 << 20;
/// While this much waits for workers, the decompressing thread works too.
const MAX_QUEUED: u64 = 24 << 20;
/// Inflating straight into the small reads that tar makes is much slower.
const TAR_BUFFER: usize = 256 << 10;

impl Walker<'_> {
    pub(super) fn tar<'s>(&'s self, scope: &Scope<'s>, place: &Place, content: &mut dyn Read) {
        if let Err(error) = self.tar_members(scope, place, content) {
            self.sink.cut_off(&place.path, format!("the archive is cut off or damaged: {error}"));
        }
    }

    fn tar_members<'s>(&'s self, scope: &Scope<'s>, place: &Place, content: &mut dyn Read) -> io::Result<()> {
        let mut archive = tar::Archive::new(BufReader::with_capacity(TAR_BUFFER, content));
        for entry in archive.entries()? {
            let mut entry = entry?;
            let member = place.member(&String::from_utf8_lossy(&entry.path_bytes()));
            let kind = entry.header().entry_type();
            if kind.is_dir() {
                self.sink.folder(&member.path);
                continue;
            } else if kind.is_pax_global_extensions() || !self.sink.wants(&member.path) {
                continue;
            }
            if kind.is_file() || kind.is_gnu_sparse() {
                self.member(scope, member, entry.size(), &mut entry);
            } else if entry.link_name_bytes().is_some() {
                self.sink.problem(&member.path, "a link inside an archive is not followed".to_owned());
            } else {
                self.sink.problem(&member.path, "a pipe, socket or device, not a file".to_owned());
            }
        }
        // A whole tar ends in two empty blocks, of which one has been read.
        match io::copy(&mut archive.into_inner(), &mut io::sink())? {
            0 => Err(ErrorKind::UnexpectedEof.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn zip<'s>(&'s self, scope: &Scope<'s>, place: &Place, content: impl Read + Seek) {
        let mut content = BufReader::new(content);
        let mut archive = match zip::ZipArchive::new(&mut content) {
            Ok(archive) => archive,
            Err(error) => {
                self.sink.cut_off(&place.path, format!("the archive is cut off or damaged: {error}"));
                return self.zip_without_index(scope, place, &mut content);
            }
        };
        for index in 0..archive.len() {
            match archive.by_index(index) {
                Ok(file) => self.zip_member(scope, place, file),
                Err(error) => self.sink.problem(&place.path, format!("member {}: {error}", index + 1)),
            }
        }
    }

    /// Members that state their size up front can be read although the index is lost.
    fn zip_without_index<'s>(&'s self, scope: &Scope<'s>, place: &Place, content: &mut (impl Read + Seek)) {
        if content.rewind().is_ok() {
            while let Ok(Some(file)) = zip::read::read_zipfile_from_stream(content) {
                self.zip_member(scope, place, file);
            }
        }
    }

    fn zip_member<'s>(&'s self, scope: &Scope<'s>, place: &Place, file: zip::read::ZipFile<'_, impl Read>) {
        let member = place.member(&String::from_utf8_lossy(file.name_raw()));
        if file.is_dir() {
            self.sink.folder(&member.path);
        } else if file.is_file() && self.sink.wants(&member.path) {
            self.member(scope, member, file.size(), &mut self.metered(file));
        }
    }

    fn member<'s>(&'s self, scope: &Scope<'s>, place: Place, size: u64, content: &mut dyn Read) {
        let mut content = Promised(content.take(size));
        if size > MAX_HANDED_OVER || self.queued.load(Relaxed) > MAX_QUEUED {
            return self.stream(scope, place, &mut content);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        // A short read shows again, as an error, when the bytes are read through `Promised`.
        if let Err(error) = content.read_to_end(&mut bytes)
            && error.kind() != ErrorKind::UnexpectedEof
        {
            return self.sink.problem(&place.path, error.to_string());
        }
        self.queued.fetch_add(size, Relaxed);
        scope.spawn(move |scope| {
            self.stream(scope, place, &mut Promised(bytes.as_slice().take(size)));
            self.queued.fetch_sub(size, Relaxed);
        });
    }

    pub(super) fn metered<R: Read>(&self, content: R) -> impl Read {
        Metered { content, expanded: &self.expanded }
    }
}

/// Fails when a member ends before the size that its header promised.
struct Promised<R>(io::Take<R>);

impl<R: Read> Read for Promised<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer) {
            Ok(0) if self.0.limit() > 0 && !buffer.is_empty() => {
                Err(io::Error::new(ErrorKind::UnexpectedEof, "the archive breaks off inside this file"))
            }
            other => other,
        }
    }
}

/// Fails once the input as a whole has expanded too far.
struct Metered<'a, R> {
    content: R,
    expanded: &'a AtomicU64,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.content.read(buffer)?;
        if self.expanded.fetch_add(count as u64, Relaxed) > MAX_EXPANSION {
            return Err(io::Error::other(format!("refused: the input expands past {} GiB", MAX_EXPANSION >> 30)));
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expansion_past_the_limit_is_refused() {
        let expanded = AtomicU64::new(MAX_EXPANSION - 10);
        let mut endless = Metered { content: io::repeat(0), expanded: &expanded };
        let error = io::copy(&mut endless, &mut io::sink()).unwrap_err();
        assert_eq!(error.to_string(), "refused: the input expands past 256 GiB");
    }
}
