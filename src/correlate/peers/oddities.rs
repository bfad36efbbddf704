//! The one comparison of nodes with their peers: in their kernel's log, their identity, their fields and
//! those of their machines, and their journal.

use foldhash::HashSet;
use itertools::Itertools;

use super::differences::{Contrast, contrast, is_well};
use crate::cluster::{Cluster, Episode, NodeView, Object, Quote, Subject, Time};
use crate::correlate::graph::Graph;
use crate::correlate::logs::complaints::{has_stopped, logged_by};
use crate::correlate::ranking::JUST_BEFORE;
use crate::detect::Interval;
use crate::knowledge::{Phrase, TOPOLOGY};

pub const KERNEL_FAULT: &str = "kernel-reports-fault";
const PEERS_READ: usize = 3;
const QUOTED: usize = 3;
/// Fewer lines are a hiccup.
const MIN_LINES: u64 = 3;
/// What the kernel said longer than this before its last line is over.
const MAX_SILENT_SECONDS: u64 = 30 * 60;

/// A way in which some nodes are unlike the others, from the most telling to the least.
pub enum Oddity<'a> {
    Kernel(&'a Episode),
    /// It and one other node alone give the same identity, as clones and restored disks do.
    SharedIdentity(Vec<Quote>),
    Fields(Contrast<'a>),
    /// What its journal has kept saying, and its peers' never did.
    Complaints(Vec<Quote>),
}

impl Oddity<'_> {
    pub fn quotes(&self) -> Vec<Quote> {
        match self {
            Self::Kernel(fault) => fault.quotes().collect(),
            Self::SharedIdentity(quotes) | Self::Complaints(quotes) => quotes.clone(),
            Self::Fields(contrast) => contrast.quotes(),
        }
    }
}

/// Without `is_thorough`, only what is a fault in itself is looked for.
pub fn of<'a>(graph: &Graph<'a>, nodes: &[&'a Object], is_thorough: bool) -> Vec<Oddity<'a>> {
    let Some(&node) = nodes.first() else { return Vec::new() };
    let mut oddities = Vec::from_iter(kernel_fault(graph, node).map(Oddity::Kernel));
    oddities.extend(shared_identity(graph.cluster, node).map(Oddity::SharedIdentity));
    if is_thorough {
        oddities.extend(machine_fields(graph, node).filter(|_| nodes.len() == 1).map(Oddity::Fields));
        oddities.extend(fields(graph, nodes).map(Oddity::Fields));
        oddities.extend(
            Some(own_complaints(graph.cluster, node)).filter(|quotes| !quotes.is_empty()).map(Oddity::Complaints),
        );
    }
    oddities
}

/// How `nodes` differ from the other Ready nodes of their pool, or from all others where that is too small.
pub fn fields<'a>(graph: &Graph<'a>, nodes: &[&'a Object]) -> Option<Contrast<'a>> {
    let is_comparable = |other: &&Object| {
        other.detail == nodes[0].detail
            && nodes.iter().all(|node| node.subject != other.subject)
            && is_well(graph, other)
    };
    let of_pool =
        nodes.iter().take(PEERS_READ).flat_map(|node| graph.cluster.peers_of(node)).unique_by(|node| node.name());
    let of_pool = of_pool.filter(is_comparable).collect_vec();
    if nodes.len() + of_pool.len() > 2 {
        return contrast(nodes, &of_pool);
    }
    let mut odd = contrast(nodes, &graph.cluster.all("Node").filter(is_comparable).collect_vec())?;
    // Nodes of other pools are meant to differ in these.
    odd.differences.retain(|one| !one.path.starts_with("metadata.") && !one.path.starts_with("spec.taints"));
    (!odd.differences.is_empty()).then_some(odd)
}

fn machine_fields<'a>(graph: &Graph<'a>, node: &Object) -> Option<Contrast<'a>> {
    let machine = graph.cluster.get(&NodeView(node).machine()?)?;
    contrast(&[machine], &graph.cluster.peers_of(machine).into_iter().filter(|peer| is_well(graph, peer)).collect_vec())
}

fn shared_identity(cluster: &Cluster, node: &Object) -> Option<Vec<Quote>> {
    for path in TOPOLOGY.identities.iter().filter(|path| !node.text(path).is_empty()) {
        let twins =
            cluster.all("Node").filter(|other| other.subject != node.subject && other.text(path) == node.text(path));
        if let Ok(twin) = twins.exactly_one() {
            return Some(vec![node.quote(path)?, twin.quote(path)?]);
        }
    }
    None
}

/// One that most other nodes do not report.
fn kernel_fault<'a>(graph: &Graph<'a>, node: &Object) -> Option<&'a Episode> {
    let cluster = graph.cluster;
    let faults = cluster
        .live_episodes(&graph.pack.for_check(KERNEL_FAULT)?.id)
        .filter(|fault| fault.count >= MIN_LINES && goes_on(cluster, fault));
    let faults = faults.unique_by(|fault| &fault.subject).collect_vec();
    if faults.len() > 1 && faults.len() * 2 > cluster.all("Node").count() {
        return None;
    }
    // A journal names a node by its host name, which may lack the domain.
    let host = |subject: &Subject| subject.name.split('.').next().map(str::to_owned);
    faults.into_iter().find(|fault| host(&fault.subject) == host(&node.subject))
}

fn goes_on(cluster: &Cluster, fault: &Episode) -> bool {
    let uptime = |line: Quote| Phrase::Uptime.captures(&line.text).next()?["seconds"].parse::<u64>().ok();
    let log = cluster.logs_in("").iter().find(|log| log.origin.is_kernel() && log.origin.writer() == fault.subject);
    let end = log.and_then(|log| log.last_quotes(|_| true).find_map(uptime));
    end.zip(fault.quotes().filter_map(uptime).max())
        .is_none_or(|(end, last)| end.saturating_sub(last) <= MAX_SILENT_SECONDS)
}

pub fn last_start(cluster: &Cluster, node: &Object) -> Option<Time> {
    let starts = cluster
        .events_about(&node.subject)
        .iter()
        .filter(|event| matches!(event.reason.as_str(), "Starting" | "Rebooted"));
    starts.map(|event| event.last).chain(node.created()).max()
}

fn own_complaints(cluster: &Cluster, node: &Object) -> Vec<Quote> {
    let (started, peers) = (last_start(cluster, node), cluster.peers_of(node).into_iter().take(PEERS_READ));
    let usual: HashSet<u64> = peers.flat_map(|peer| logged_by(cluster, peer)).map(|(_, one)| one.template).collect();
    if usual.is_empty() {
        return Vec::new();
    }
    let mut own = logged_by(cluster, node).map(|(_, complaint)| complaint).collect_vec();
    own.retain(|complaint| {
        let has_lasted =
            complaint.since.zip(complaint.last).is_some_and(|(since, last)| last - since >= JUST_BEFORE / 2);
        complaint.first >= started
            && !usual.contains(&complaint.template)
            && has_lasted
            && !has_stopped(cluster, complaint, Interval::open_since(started))
    });
    own.sort_by_key(|complaint| complaint.first);
    own.into_iter().map(|complaint| complaint.quote.clone()).take(QUOTED).collect()
}
