//! Tells cause from victim. Linkers and [`ways`] only propose, and their order means nothing:
//! [`weighing`] scores every link, [`selection`] keeps the best, and each group of siblings becomes
//! one [`Conclusion`].

mod conclusion;
mod dependencies;
mod graph;
mod hand_picked;
mod investigation;
mod layers;
mod meaning;
mod mentions;
mod merging;
mod review;
mod runners_up;
mod scheduling;
mod selection;
mod severity;
mod siblings;
mod structure;
#[cfg(test)]
mod tests;
mod trail;
mod ways;
mod weighing;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

pub use conclusion::{Conclusion, Role};
pub use graph::Link;
pub use review::Considered;
pub use runners_up::Alternative;
pub use ways::peers::contrast;
pub use ways::signature::blamed_by_message;

pub use wording::Fault;

use graph::Graph;

use crate::cluster::Cluster;
use crate::detect::Observation;
use crate::rules::Pack;

pub struct Diagnosis<'a> {
    /// Causes first, and the most important first.
    pub conclusions: Vec<Conclusion<'a>>,
    /// Each rule that matched, with the conclusions that its matches went into.
    pub matched: BTreeMap<&'a str, Vec<usize>>,
}

/// Every observation and suspect, and every link that was proposed between them.
pub struct Investigation<'a>(Graph<'a>);

pub fn correlate<'a>(pack: &'a Pack, cluster: &'a Cluster, observations: Vec<Observation<'a>>) -> Investigation<'a> {
    let mut graph = Graph::new(pack, cluster);
    ways::signature::read(&mut graph, observations);
    let proposals =
        [structure::links, scheduling::links, mentions::links, dependencies::links].map(|linker| linker(&graph));
    proposals.into_iter().flatten().for_each(|link| graph.link(link));
    investigation::investigate(&mut graph);
    Investigation(graph)
}

impl<'a> Investigation<'a> {
    /// With the faults of `other`, a snapshot to compare with, no finding mixes objects that fail in
    /// both with those that do not.
    pub fn diagnosis(&self, other: Option<&BTreeSet<Fault>>) -> Diagnosis<'a> {
        conclusion::conclude(&self.0, &selection::select(&self.0), other)
    }

    /// All that is wrong with any object, reported or not.
    pub fn faults(&self) -> BTreeSet<Fault> {
        let graph = &self.0;
        let selection = selection::select(graph);
        let seen = graph
            .ids()
            .filter(|id| graph[*id].is_active() || selection.is_in_failure[*id] || !selection.links[*id].is_empty());
        seen.map(|id| Fault::of(graph, &graph[id])).collect()
    }
}
