//! A job's files, each read by itself.

use super::build_log;
use super::junit;
use super::record;
use crate::cluster::Quote;
use itertools::Itertools;

#[derive(Default)]
pub struct JobFiles {
    pub records: Vec<record::Record>,
    pub logs: Vec<build_log::BuildLog>,
    pub junit: Vec<junit::Report>,
    pub intervals: Vec<(std::sync::Arc<str>, crate::cluster::Intervals)>,
    pub failed_in_graph: Option<(String, Quote)>,
}

/// The step whose own file this is.
pub fn step_folder(file: &str) -> Option<String> {
    match file.split('/').collect_vec()[..] {
        [.., "artifacts", test, step, _] if !test.contains('.') => Some(format!("{test}-{step}")),
        _ => None,
    }
}

impl JobFiles {
    pub fn absorb(&mut self, other: Self) {
        self.records.extend(other.records);
        self.logs.extend(other.logs);
        self.junit.extend(other.junit);
        self.intervals.extend(other.intervals);
        self.failed_in_graph = self.failed_in_graph.take().into_iter().chain(other.failed_in_graph).min();
    }

    pub fn main_log(&self) -> Option<&build_log::BuildLog> {
        self.logs.iter().find(|log| step_folder(&log.file).is_none())
    }
}
