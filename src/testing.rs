//! Small clusters for unit tests, all collected at noon on 1 January 2024.

use std::sync::LazyLock;

use indicatif::ProgressBar;
use itertools::Itertools;

use crate::cluster::{Cluster, Time};
use crate::ingest::Reader;
use crate::rules::Pack;

pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::built_in().unwrap());

/// The objects of a YAML list, one flow mapping on each line.
pub fn cluster(objects: &str) -> Cluster {
    let list = format!("kind: List\nitems:\n{}\n", objects.lines().map(str::trim).join("\n"));
    files(&[("objects.yaml", &list)])
}

pub fn files(files: &[(&str, &str)]) -> Cluster {
    let reader = Reader::new(&PACK, ProgressBar::hidden());
    reader.read_files(files.iter().map(|(path, text)| (*path, text.as_bytes())), at("12:00")).unwrap()
}

pub fn at(clock: &str) -> Option<Time> {
    Time::parse(&format!("2024-01-01T{clock}:00Z"))
}
