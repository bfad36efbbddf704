//! Yields every file of an input as a path and a byte stream, through folders, archives and
//! compression. Knows nothing of Kubernetes: a [`Sink`] says what it wants and reads it.

mod archive;
mod container;
mod handle;
mod walker;

use std::fs::File;
use std::io::{self};
use std::path::Path;
use std::sync::atomic::AtomicU64;

pub use walker::Sink;
use walker::{Place, Walker};

pub use handle::{Handle, Packer};

/// The input name that stands for standard input.
pub const STDIN: &str = "-";

/// Feeds `input` to `sink`. Fails only when the input itself cannot be opened.
pub fn walk(input: &Path, sink: &dyn Sink) -> io::Result<()> {
    let walker = Walker { sink, expanded: AtomicU64::new(0), queued: AtomicU64::new(0) };
    rayon::scope(|scope| {
        if input == Path::new(STDIN) {
            walker.stream(scope, Place::input("stdin"), &mut io::stdin().lock());
        } else if input.is_dir() {
            input.read_dir()?;
            walker.folder(scope, input);
        } else {
            let name = input.file_name().unwrap_or_default().to_string_lossy();
            walker.on_disk(scope, Place::input(&name), input, File::open(input)?);
        }
        Ok(())
    })
}
