//! What a way of laying a cluster out in files can say of a path.

use crate::cluster::{Origin, Subject};

/// In order of preference, where one cluster was collected in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    MustGather,
    GatherExtra,
    SupportBundle,
    Dump,
    Insights,
    LogBundle,
    Loose,
}

#[derive(Debug, PartialEq)]
pub enum Content<'a> {
    /// `resource` is the plural that the path gives. `list_of` is the namespace whose whole
    /// List the file should hold.
    Objects {
        resource: &'a str,
        list_of: Option<&'a str>,
    },
    Log(Origin),
    Timestamp,
    CollectorLog,
    ExcerptNote,
    Alerts,
    ScrapeTargets,
    /// JSON that is no API object.
    Document(Subject),
    /// Marks a host from which logs were to be collected.
    HostFolder(&'a str),
    /// Prow's record of a job or a step. It marks its folder as a job's.
    JobRecord,
    StepGraph,
    BuildLog,
    Intervals,
    /// Only the content can tell. `stem` may name a resource, as in `pods.json`.
    Unknown {
        stem: &'a str,
    },
    Irrelevant,
}

/// One way of laying a cluster out in files.
pub trait Format: Sync {
    fn layout(&self) -> Layout;
    /// The snapshot's root and what the file holds, if the path is of this format. A folder's path
    /// ends in an empty part.
    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a>;
}

pub type Found<'p, 'a> = Option<(&'p [&'a str], Content<'a>)>;

pub fn plain(file: &str) -> &str {
    file.trim_end_matches(".gz")
}

pub fn stem(file: &str) -> &str {
    plain(file).rsplit_once('.').map_or(plain(file), |(stem, _)| stem)
}
