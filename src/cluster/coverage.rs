//! What was and was not gathered.

use std::collections::BTreeSet;
use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::Time;

/// In [`Coverage::lists`], a list that spans the cluster.
pub const ALL_NAMESPACES: &str = "*";

/// A file that could not be read, or not wholly.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Problem {
    pub path: String,
    pub reason: String,
    /// Only some characters were lost, and no object.
    #[serde(skip)]
    pub is_cosmetic: bool,
}

impl Problem {
    pub fn new(path: &str, reason: impl Into<String>) -> Self {
        Self { path: path.to_owned(), reason: reason.into(), is_cosmetic: false }
    }
}

#[derive(Debug, Default)]
pub struct Coverage {
    /// Each (kind, namespace) whose List was read whole, so that what it lacks did not exist.
    /// A kind that is not known stands as its resource, with its group where that is known.
    pub lists: BTreeSet<(CompactString, CompactString)>,
    /// The kinds that came in a whole List, which a selector may have narrowed, and not one by one.
    pub kinds_in_lists: BTreeSet<CompactString>,
    /// Each kind of which objects may be lost, with the damaged file.
    pub damaged: BTreeSet<(CompactString, Arc<str>)>,
    pub problems: Vec<Problem>,
    /// The snapshots that were analysed, and those set aside in their favour.
    pub used: Vec<String>,
    pub set_aside: Vec<String>,
    pub files_read: u64,
    pub files_skipped: u64,
    pub is_cut_off: bool,
    /// Terminal text, and no gather: someone chose what it shows, and not the rest.
    pub is_pasted: bool,
    /// The time of collection is a guess, good for telling what is young and not for showing.
    pub is_time_assumed: bool,
    /// The time of collection was given, and not taken from the newest time in the input.
    pub is_time_stated: bool,
    pub has_log_bundle: bool,
    /// `oc adm inspect` wrote some of it, as it does when must-gather's own pod cannot run.
    pub has_inspect: bool,
    /// Only what an earlier diagnosis rested on.
    pub is_excerpt: bool,
    /// The inputs that hold audit logs, which are read only when something needs them.
    pub audited_inputs: Vec<std::path::PathBuf>,
    /// A pasted command was `oc`.
    pub shows_oc: bool,
}

impl Coverage {
    pub fn has_list(&self, kind: &str, namespace: &str) -> bool {
        [namespace, ALL_NAMESPACES].into_iter().any(|namespace| self.lists.contains(&(kind.into(), namespace.into())))
    }
}

/// The name of the [`ExcerptNote`] within an excerpt.
pub const EXCERPT_NOTE: &str = "mgtriage-excerpt.yaml";

/// What an excerpt says of itself, and of the input that it was taken from.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ExcerptNote {
    pub about: String,
    pub collected_at: Option<Time>,
    pub is_cut_off: bool,
    /// The only (kind, namespace) of which nothing was left out.
    pub whole_lists: BTreeSet<(CompactString, CompactString)>,
    /// The control-plane hosts for which an installer's bundle had a folder.
    pub hosts: BTreeSet<CompactString>,
}
