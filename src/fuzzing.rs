//! Entry points for the targets in `.fuzz`. The first line of an input is a path, and the rest
//! is that file's content.

use std::sync::LazyLock;

use indicatif::ProgressBar;

use crate::cluster::Cluster;
use crate::ingest::Reader;
use crate::{Triage, render};

static TRIAGE: LazyLock<Triage> = LazyLock::new(|| Triage::new().expect("the built-in rules load"));
static READER: LazyLock<Reader> = LazyLock::new(|| Reader::new(&TRIAGE.pack, ProgressBar::hidden()));

pub fn parsers(input: &[u8]) -> Option<Cluster> {
    let mut parts = input.splitn(2, |byte| *byte == b'\n');
    let path = String::from_utf8_lossy(parts.next()?);
    READER.read_files([(&*path, parts.next()?)].into_iter(), None).ok()
}

pub fn stages(input: &[u8]) {
    if let Some(cluster) = parsers(input) {
        render::html::analysis(&TRIAGE.judge(&cluster).hidden(None));
    }
}

/// Any text, after a prompt that makes it terminal text.
pub fn terminal(text: &[u8]) {
    stages(&[b"paste\n$ oc whoami\n", text].concat());
}
