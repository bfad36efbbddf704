//! Tells cause from victim. Faults are linked into a graph whose ends are the causes; siblings
//! are merged into one [`Conclusion`], and the causes are ranked.

mod dependencies;
mod graph;
mod mentions;
mod ranking;
mod scheduling;
mod shared_node;
mod siblings;
mod structure;
mod telltales;
mod wording;

pub use ranking::{Conclusion, Role};

use graph::{Graph, Id};

use crate::cluster::Cluster;
use crate::detect::Fault;
use crate::rules::Pack;

/// The findings, causes first and the most important first.
pub fn correlate<'a>(pack: &'a Pack, cluster: &'a Cluster, faults: Vec<Fault<'a>>) -> Vec<Conclusion<'a>> {
    let mut graph = Graph::new(cluster, faults);
    let names = mentions::Names::new(&graph);
    // Surer kinds of edge go first, because the edge that would close a cycle is the one refused.
    link_all(&mut graph, |graph, id| graph.faults[id].leads.iter().filter_map(|lead| graph.find(lead)).collect());
    link_all(&mut graph, structure::causes);
    link_all(&mut graph, |graph, id| names.causes(graph, id));
    link_all(&mut graph, dependencies::own);
    if let Some(rule) = pack.for_check("named-not-gathered") {
        mentions::add_not_gathered(&mut graph, rule);
    }
    link_all(&mut graph, dependencies::needed);
    graph.prefer_active_causes();
    if let Some(rule) = pack.for_check("pods-fail-on-one-node") {
        shared_node::failing_pods(&mut graph, rule);
    }
    if let Some(rule) = pack.for_check("pod-network-unreachable") {
        shared_node::unreachable_pods(&mut graph, rule);
    }
    dependencies::link_the_unexplained(&mut graph);
    telltales::blame_last_resorts(&mut graph);
    telltales::pass_down(&mut graph);
    ranking::conclude(&graph, &siblings::group(&graph))
}

/// Of two faults that explain each other, the one that says why, or else began first, stays the cause.
fn link_all(graph: &mut Graph, causes_of: impl Fn(&Graph, Id) -> Vec<Id>) {
    let mut edges: Vec<(Id, Id)> =
        graph.ids().flat_map(|id| causes_of(graph, id).into_iter().map(move |cause| (id, cause))).collect();
    edges.sort_by_key(|(_, cause)| {
        let cause = &graph.faults[*cause];
        (!cause.is_decisive(), cause.since.is_none(), cause.since)
    });
    edges.into_iter().for_each(|(effect, cause)| graph.link(effect, cause));
}
