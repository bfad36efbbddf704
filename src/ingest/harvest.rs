//! What some files yielded.

use super::job;
use super::terminal;
use crate::cluster::{ExcerptNote, Facts, Object, Problem, Time};
use compact_str::CompactString;
use std::collections::BTreeSet;
use std::sync::Arc;

/// More than this from one file is one kind of damage, repeated.
pub const MAX_PROBLEMS_PER_FILE: usize = 5;

#[derive(Default)]
pub struct Harvest {
    pub facts: Facts,
    pub paste: terminal::Paste,
    /// Objects in loose files that no API server has seen, such as a Helm chart's.
    pub manifests: Vec<Object>,
    pub job: job::JobFiles,
    pub lists: BTreeSet<(CompactString, CompactString)>,
    pub kinds_in_lists: BTreeSet<CompactString>,
    pub damaged: BTreeSet<(CompactString, Arc<str>)>,
    pub cluster_ids: BTreeSet<String>,
    pub collected: Option<Time>,
    pub excerpt: Option<ExcerptNote>,
    pub problems: Vec<Problem>,
    pub files_read: u64,
    pub files_skipped: u64,
    pub is_recognised: bool,
    pub is_job: bool,
    pub has_audit_logs: bool,
    pub is_cut_off: bool,
}

impl Harvest {
    pub fn problem(&mut self, path: &str, reason: impl Into<String>) {
        let reason = match self.problems.len() {
            ..MAX_PROBLEMS_PER_FILE => reason.into(),
            MAX_PROBLEMS_PER_FILE => "has more problems than are listed".to_owned(),
            _ => return,
        };
        self.problems.push(Problem::new(path, reason));
    }

    pub fn absorb(&mut self, other: Self) {
        self.facts.absorb(other.facts);
        self.paste.absorb(other.paste);
        self.manifests.extend(other.manifests);
        self.job.absorb(other.job);
        self.lists.extend(other.lists);
        self.kinds_in_lists.extend(other.kinds_in_lists);
        self.damaged.extend(other.damaged);
        self.cluster_ids.extend(other.cluster_ids);
        self.collected = self.collected.max(other.collected);
        self.excerpt = self.excerpt.take().or(other.excerpt);
        self.problems.extend(other.problems);
        self.files_read += other.files_read;
        self.files_skipped += other.files_skipped;
        self.is_recognised |= other.is_recognised;
        self.is_job |= other.is_job;
        self.has_audit_logs |= other.has_audit_logs;
        self.is_cut_off |= other.is_cut_off;
    }
}
