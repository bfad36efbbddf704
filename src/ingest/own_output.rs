//! Recognises what mgtriage itself wrote. Such a file may be replaced, and is no evidence.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::cluster::EXCERPT_NOTE;

const HEAD_BYTES: u64 = 4096;
/// No excerpt unpacks to more, and a gather is not read to its end to learn that it is none.
const MAX_EXCERPT_BYTES: u64 = 256 << 20;
/// How the summaries for a terminal and for a bug begin.
const SUMMARY_STARTS: &[&str] = &[
    "FAILING  ",
    "PROBLEM  ",
    "ROLLING OUT  ",
    "INCONCLUSIVE  ",
    "HEALTHY  ",
    "HEALTHY, WITH WARNINGS  ",
    "## mgtriage: ",
    "h2. mgtriage: ",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnOutput {
    Html,
    /// The result of one cluster, or of a batch.
    Json,
    Junit,
    Summary,
    Excerpt,
}

impl OwnOutput {
    pub fn name(self) -> &'static str {
        match self {
            Self::Html => "HTML report",
            Self::Json => "JSON result",
            Self::Junit => "JUnit file",
            Self::Summary => "summary",
            Self::Excerpt => "excerpt",
        }
    }

    pub fn of_text(start: &str) -> Option<Self> {
        let start = start[..start.floor_char_boundary(HEAD_BYTES as usize)].trim_start();
        let has_key = |key: &str| start.contains(&format!("\"{key}\""));
        // A tool that sorts keys puts `coverage` first and `schema` out of sight.
        let is_result = || {
            has_key("schema") && (has_key("verdict") || has_key("groups"))
                || has_key("coverage") && has_key("collected_at")
        };
        if start.starts_with("<!doctype html>") && start.contains("<title>mgtriage") {
            Some(Self::Html)
        } else if start.starts_with("<?xml") && start.contains("<testsuites name=\"mgtriage\"") {
            Some(Self::Junit)
        } else if start.starts_with('{') && !has_key("apiVersion") && is_result() {
            Some(Self::Json)
        } else if SUMMARY_STARTS.iter().any(|label| start.starts_with(label)) {
            Some(Self::Summary)
        } else {
            None
        }
    }

    pub fn of_file(file: &Path) -> Option<Self> {
        if !file.is_file() {
            return None;
        } else if is_excerpt(file).unwrap_or(false) {
            return Some(Self::Excerpt);
        }
        let mut head = Vec::new();
        crate::text::decode(File::open(file).ok()?).take(HEAD_BYTES).read_to_end(&mut head).ok()?;
        Self::of_text(&String::from_utf8_lossy(&head))
    }
}

fn is_excerpt(file: &Path) -> io::Result<bool> {
    let unpacked = flate2::read::GzDecoder::new(File::open(file)?).take(MAX_EXCERPT_BYTES);
    for entry in tar::Archive::new(unpacked).entries()? {
        if entry?.path()? == Path::new(EXCERPT_NOTE) {
            return Ok(true);
        }
    }
    Ok(false)
}
