//! Walks folders, and unwraps each file.

use super::container;
use super::container::Container;
use super::handle::Handle;
use itertools::Itertools;
use rayon::Scope;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::AtomicU64;
use walkdir::{DirEntry, WalkDir};

/// Compression and archive layers around one file. A zipped Prow job with a twice-gzipped
/// tar that holds gzipped logs has five.
pub const MAX_DEPTH: usize = 12;

/// Receives files from many threads at once, in no fixed order.
pub trait Sink: Sync {
    fn wants(&self, path: &str) -> bool;
    /// False for a folder on disk that holds nothing it wants.
    fn enters(&self, folder: &str) -> bool;
    fn file(&self, path: &str, content: &mut dyn Read, handle: Option<Handle>) -> io::Result<()>;
    /// Only an empty folder is sure to be mentioned.
    fn folder(&self, path: &str);
    fn problem(&self, path: &str, reason: String);
    /// An archive ended early, so files may be missing of which nothing is known.
    fn cut_off(&self, path: &str, reason: String);
}

/// Where a stream lies within the input.
#[derive(Clone)]
pub struct Place {
    pub path: String,
    /// Members of the input itself are named without its name.
    pub is_input: bool,
    pub depth: usize,
}

impl Place {
    pub fn input(name: &str) -> Self {
        Self { path: name.to_owned(), is_input: true, depth: 0 }
    }

    pub fn member(&self, name: &str) -> Self {
        let parent = (!self.is_input).then_some(self.path.as_str());
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        Self { path: parent.into_iter().chain(parts).join("/"), is_input: false, depth: self.depth + 1 }
    }

    pub fn decompressed(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
    }
}

pub struct Walker<'a> {
    pub sink: &'a dyn Sink,
    /// Bytes that decompression has produced so far.
    pub expanded: AtomicU64,
    /// Bytes of archive members that wait in memory for a worker.
    pub queued: AtomicU64,
}

impl Walker<'_> {
    pub fn folder<'s>(&'s self, scope: &Scope<'s>, folder: &Path) {
        let place = |path: &Path| Place::input("").member(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy());
        let is_walked = |entry: &DirEntry| !entry.file_type().is_dir() || self.sink.enters(&place(entry.path()).path);
        for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_walked) {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    self.sink.folder(&place(entry.path()).path);
                    continue;
                }
                Ok(entry) => entry,
                Err(error) => {
                    let reason = error.io_error().map_or("a link loop".to_owned(), io::Error::to_string);
                    self.sink.problem(&place(error.path().unwrap_or(folder)).path, reason);
                    continue;
                }
            };
            let place = place(entry.path());
            if !entry.file_type().is_file() {
                self.sink.problem(&place.path, "a pipe, socket or device, not a file".to_owned());
            } else if self.sink.wants(&place.path) {
                scope.spawn(move |scope| match File::open(entry.path()) {
                    Ok(file) => self.on_disk(scope, place, entry.path(), file),
                    Err(error) => self.sink.problem(&place.path, error.to_string()),
                });
            }
        }
    }

    /// A zip keeps its index at its end, so one on disk is read in place.
    pub fn on_disk<'s>(&'s self, scope: &Scope<'s>, place: Place, path: &Path, mut file: File) {
        let handle = file
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| Handle::OnDisk(path.to_owned(), metadata.len()));
        let outcome = container::peek(&mut file).and_then(|head| match Container::of(&head) {
            Some(Container::Zip) if handle.is_some() => {
                self.zip(scope, &place, file);
                Ok(())
            }
            _ => self.unwrap(scope, &place, &mut head.chain(file), handle),
        });
        if let Err(error) = outcome {
            self.sink.problem(&place.path, error.to_string());
        }
    }

    pub fn stream<'s>(&'s self, scope: &Scope<'s>, place: Place, content: &mut dyn Read) {
        if let Err(error) = self.unwrap(scope, &place, content, None) {
            self.sink.problem(&place.path, error.to_string());
        }
    }

    pub fn unwrap<'s>(
        &'s self,
        scope: &Scope<'s>,
        place: &Place,
        content: &mut dyn Read,
        handle: Option<Handle>,
    ) -> io::Result<()> {
        if place.depth > MAX_DEPTH {
            return Err(io::Error::other(format!("refused: packed more than {MAX_DEPTH} layers deep")));
        }
        let head = container::peek(content)?;
        let container = Container::of(&head);
        let mut content = head.chain(content);
        match container {
            None => self.sink.file(&place.path, &mut content, handle)?,
            Some(Container::Tar) => self.tar(scope, place, &mut content),
            Some(Container::Zip) => self.zip(scope, place, container::buffer_zip(&mut content)?),
            Some(Container::Compressed(codec)) => {
                let mut plain = self.metered(codec.decode(content)?);
                self.unwrap(
                    scope,
                    &place.decompressed(),
                    &mut plain,
                    handle.and_then(|handle| handle.decompressed(codec)),
                )?;
            }
        }
        Ok(())
    }
}
