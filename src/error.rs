//! What stops an analysis. Damage within an input does not: it is listed under coverage.

use std::io;
use std::path::{Path, PathBuf};

/// Why no report could be made. The message names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be opened.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Unreadable { path: PathBuf, cause: io::Error },
    /// An input holds nothing that tells of a cluster.
    #[error("{}: {reason}", path.display())]
    #[non_exhaustive]
    Unrecognised { path: PathBuf, reason: String },
    /// A rule or silence file has a mistake.
    #[error("{file}:{line}: {message}")]
    #[non_exhaustive]
    InFile { file: String, line: usize, message: String },
    /// The request itself cannot be met.
    #[error("{0}")]
    Usage(String),
}

impl Error {
    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self::Unreadable { path: path.to_owned(), cause }
    }

    pub(crate) fn in_yaml(file: &str, error: &yaml_serde::Error) -> Self {
        let line = error.location().map_or(1, |location| location.line());
        Self::InFile { file: file.to_owned(), line, message: error.to_string() }
    }
}
