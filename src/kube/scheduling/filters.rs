//! Runs every filter for one pod on every node.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use itertools::Itertools;

use super::affinity::{Closed, Running, Wanted};
use super::obstacle::Obstacle;
use super::room::{self, Load};
use super::spread::Spread;
use super::{node, volumes};
use crate::cluster::{Cluster, Known, NodeView, PodView, Unknown};

/// The nodes and their load, worked out once for any number of pods.
pub struct Scheduler<'a> {
    cluster: &'a Cluster,
    pub loads: Vec<Load<'a>>,
    running: OnceLock<Running<'a>>,
}

pub struct NodeFit<'a> {
    pub node: NodeView<'a>,
    /// A node without the labels that the pod selects has no further obstacle listed.
    pub obstacles: Vec<Obstacle<'a>>,
}

pub struct Placement<'a> {
    pub nodes: Vec<NodeFit<'a>>,
    /// There may be more obstacles behind these. Where the tolerations are among them, every taint is listed.
    pub unknown: BTreeSet<Unknown>,
}

impl<'a> Scheduler<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let loads = cluster.all("Node").map(|node| Load::of(cluster, NodeView(node))).collect();
        Self { cluster, loads, running: OnceLock::new() }
    }

    pub fn place(&self, pod: PodView<'a>) -> Placement<'a> {
        let running = self.running.get_or_init(|| Running::on(&self.loads));
        let (closed, undecided) = Closed::to(self.cluster, running, pod);
        let mut placement = Placement { nodes: Vec::new(), unknown: undecided.into_iter().collect() };
        let tolerations = placement.note(pod.tolerations());
        let (demands, ports) = (placement.note(room::demands(pod)), placement.note(room::host_ports(pod)));
        let wanted = placement.note(Wanted::by(self.cluster, running, pod).map(Some));
        let spreads = placement.note(Spread::all(&self.loads, pod));
        for load in &self.loads {
            let node = load.node;
            if let Some(unmet) = placement.note(node::unmet_requirement(pod, node)) {
                placement.nodes.push(NodeFit { node, obstacles: vec![Obstacle::Selector(unmet)] });
                continue;
            }
            let mut obstacles = node::closures(tolerations, node);
            obstacles.extend(load.taken_port(&ports));
            obstacles.extend(placement.note(load.shortages(&demands)));
            obstacles.extend(placement.note(volumes::obstacles(self.cluster, pod, load)));
            for spread in &spreads {
                obstacles.extend(placement.note(spread.at(node)));
            }
            if let Some(wanted) = &wanted {
                obstacles.extend(placement.note(wanted.at(node)));
            }
            obstacles.extend(closed.at(node));
            placement.nodes.push(NodeFit { node, obstacles });
        }
        placement
    }
}

impl<'a> Placement<'a> {
    /// The value, or an empty one where it is unknown.
    fn note<T: Default>(&mut self, known: Known<T>) -> T {
        known.unwrap_or_else(|unknown| {
            self.unknown.insert(unknown);
            T::default()
        })
    }

    pub fn is_refused_everywhere(&self) -> bool {
        !self.nodes.is_empty() && self.nodes.iter().all(|fit| !fit.obstacles.is_empty())
    }

    /// The nodes that the pod was meant to be able to use.
    pub fn meant(&self) -> impl Iterator<Item = &NodeFit<'a>> {
        self.nodes.iter().filter(|fit| !fit.obstacles.iter().any(|obstacle| obstacle.is_by_design()))
    }

    /// The node that comes closest to taking the pod.
    pub fn nearest(&self) -> Option<&NodeFit<'a>> {
        self.nodes.iter().min_by_key(|fit| {
            let has = |is_it: fn(&Obstacle) -> bool| fit.obstacles.iter().any(is_it);
            let is_reserved = has(|one| matches!(one, Obstacle::Taint(_)) && one.is_by_design());
            (
                is_reserved,
                has(|one| one.is_by_design()),
                has(|one| one.closes_node()),
                fit.obstacles.len(),
                fit.node.is_control_plane(),
            )
        })
    }

    /// Such as `2 cordoned, 1 tainted with gpu`.
    pub fn summary(&self) -> String {
        let counts = self.nodes.iter().filter_map(|fit| fit.obstacles.first()).counts_by(|first| first.describe());
        let commonest = counts.into_iter().sorted_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
        commonest.take(5).map(|(words, count)| format!("{count} {words}")).join(", ")
    }
}
