//! Opens a JSON result that an earlier run stored.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::format::{Analysis, SCHEMA};
use crate::Error;

const SNIFF_BYTES: u64 = 4096;

/// `None` when `path` is anything but a stored result.
pub fn read(path: &Path) -> Result<Option<Analysis>, Error> {
    if !path.is_file() {
        return Ok(None);
    }
    let mut head = Vec::new();
    let opened = File::open(path).and_then(|file| crate::text::decode(file).take(SNIFF_BYTES).read_to_end(&mut head));
    opened.map_err(|error| Error::unreadable(path, error))?;
    let head = String::from_utf8_lossy(&head);
    // A tool that sorts keys puts `coverage` first and `schema` out of sight.
    let has = |key: &str| head.contains(&format!("\"{key}\""));
    if !head.trim_start().starts_with('{')
        || has("apiVersion")
        || !(has("schema") && has("verdict") || has("coverage") && has("collected_at"))
    {
        return Ok(None);
    }
    let unrecognised = |reason| Error::Unrecognised { path: path.to_owned(), reason };
    let analysis: Analysis = serde_json::from_str(&crate::text::read_file(path)?)
        .map_err(|error| unrecognised(format!("not a whole mgtriage result: {error}")))?;
    if analysis.schema != SCHEMA {
        return Err(unrecognised(format!(
            "a result of schema {}; this release reads schema {SCHEMA}",
            analysis.schema
        )));
    }
    Ok(Some(analysis))
}
