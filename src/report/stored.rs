//! Opens a JSON result that an earlier run stored.

use std::fs::{DirEntry, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::format::{Analysis, SCHEMA};
use crate::Error;
use crate::ingest::OwnOutput;

const SNIFF_BYTES: u64 = 4096;

pub const JSON_NAME: &str = "triage.json";

/// The file that `--artifacts` wrote, where `path` is a folder that holds it and no input of its own.
pub fn file_of(path: &Path) -> PathBuf {
    let is_result = |entry: DirEntry| {
        ["triage", "junit_triage", "."].iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    let file = path.join(JSON_NAME);
    let has_only_results = file.is_file() && path.read_dir().is_ok_and(|entries| entries.flatten().all(is_result));
    if has_only_results { file } else { path.to_owned() }
}

/// `None` when `path` is anything but a stored result, or a folder of one.
pub fn read(path: &Path) -> Result<Option<Analysis>, Error> {
    let path = &file_of(path);
    if !path.is_file() {
        return Ok(None);
    }
    let mut head = Vec::new();
    let opened = File::open(path).and_then(|file| crate::text::decode(file).take(SNIFF_BYTES).read_to_end(&mut head));
    opened.map_err(|error| Error::unreadable(path, error))?;
    if OwnOutput::of_text(&String::from_utf8_lossy(&head)) != Some(OwnOutput::Json) {
        return Ok(None);
    }
    let unrecognised = |reason| Error::Unrecognised { path: path.to_owned(), reason };
    let analysis: Analysis = serde_json::from_str(&crate::text::read_file(path)?)
        .map_err(|error| unrecognised(format!("not the whole result of one cluster: {error}")))?;
    if analysis.schema != SCHEMA {
        return Err(unrecognised(format!(
            "a result of schema {}; this release reads schema {SCHEMA}",
            analysis.schema
        )));
    }
    Ok(Some(analysis))
}
