//! Answers questions from the snapshot and the diagnosis. The command line and MCP are two thin
//! faces of it.

mod catalogue;
mod cells;
pub mod clusters;
mod describe;
pub mod events;
pub mod excerpt;
pub mod explain;
pub mod get;
mod history;
mod json_path;
pub mod lines;
pub mod logs;
pub mod offline;
mod output;
mod questions;
mod reply;
mod review;
mod template;
mod window;

use itertools::Itertools;

pub use json_path::Path as JsonPath;
pub use questions::*;
pub use reply::Reply;

use crate::cluster::{Cluster, Selector};
use crate::correlate::{Diagnosis, Investigation};
use crate::report::Analysis;

/// One cluster, and all that was made of it. Nothing in it is masked yet.
pub struct Case<'a> {
    pub pack: &'a crate::rules::Pack,
    pub cluster: &'a Cluster,
    pub investigation: Investigation<'a>,
    pub diagnosis: Diagnosis<'a>,
    pub analysis: Analysis,
}

#[derive(Debug, thiserror::Error)]
pub enum Unanswered {
    /// What was asked for is not in the input.
    #[error("{0}")]
    NotThere(String),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, Unanswered>;

fn selector(text: Option<&str>) -> Result<Selector> {
    let mistake = |rest: &str| Unanswered::Usage(format!("{rest:?} is not a selector like app=web or 'zone in (a,b)'"));
    Selector::parse(text.unwrap_or_default()).map_err(mistake)
}

/// `; did you mean a or b?`, or nothing. Each candidate is a name and how it is to be shown.
fn suggestions<'a>(wanted: &str, candidates: impl Iterator<Item = (&'a str, String)>) -> String {
    const SHOWN: usize = 3;
    const ALIKE: f64 = 0.6;
    let likeness = |name: &str| {
        // People leave out the random end of a pod's name.
        let start = &name[..name.floor_char_boundary(wanted.len())];
        let whole = strsim::normalized_damerau_levenshtein(wanted, name);
        let part = if name.contains(wanted) { 1.0 } else { strsim::normalized_damerau_levenshtein(wanted, start) };
        whole.max(part * 0.8 + whole * 0.1)
    };
    let alike = candidates.map(|(name, shown)| (likeness(name), shown)).filter(|(likeness, _)| *likeness >= ALIKE);
    let nearest = alike.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, shown)| shown).unique().take(SHOWN).join(" or ");
    if nearest.is_empty() { nearest } else { format!("; did you mean {nearest}?") }
}

/// For a namespace of which the input shows nothing.
fn namespace_suggestions(cluster: &Cluster, namespace: Option<&str>) -> String {
    let of_events = cluster.events().iter().map(|event| event.namespace.as_str());
    let known = cluster.objects().map(|object| object.namespace()).chain(of_events).dedup().unique().collect_vec();
    let unknown = namespace.filter(|namespace| !known.contains(namespace));
    unknown
        .map(|namespace| suggestions(namespace, known.iter().map(|known| (*known, format!("-n {known}")))))
        .unwrap_or_default()
}

/// ` in namespace a`, or nothing.
fn in_namespace(namespace: Option<&str>) -> String {
    namespace.map_or(String::new(), |namespace| format!(" in namespace {namespace}"))
}
