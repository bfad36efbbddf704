//! What the pods on a node have taken: resources and host ports.

use super::obstacle::Obstacle;
use crate::cluster::{Cluster, Field, Known, NodeView, Object, PodView, ServiceView, Taken};
use crate::kube::eviction;
use crate::kube::resources::{self, Amounts, amount};

/// A node with the gathered pods that run on it. There may be more, so it never has more room than this.
pub struct Load<'a> {
    pub node: NodeView<'a>,
    pub pods: Vec<PodView<'a>>,
    pub taken: &'a Taken,
}

/// What `pod` takes of a node, its own place among the node's pods included.
pub fn demands(pod: PodView<'_>) -> Known<Amounts<'_>> {
    let mut demands = resources::requests(pod)?;
    demands.insert("pods", 1000);
    Ok(demands)
}

pub fn host_ports(pod: PodView<'_>) -> Known<Vec<&Field>> {
    Ok(pod.ports()?.into_iter().filter(|port| port.number("hostPort") > Some(0)).collect())
}

fn clash(one: &Field, other: &Field) -> bool {
    let (own, theirs) = (one.text("hostIP"), other.text("hostIP"));
    let share_an_address = own == theirs || [own, theirs].iter().any(|address| matches!(*address, "" | "0.0.0.0"));
    one.text("hostPort") == other.text("hostPort")
        && ServiceView::protocol(one) == ServiceView::protocol(other)
        && share_an_address
}

fn running_on<'a>(cluster: &'a Cluster, node: &Object) -> impl Iterator<Item = PodView<'a>> + use<'a> {
    cluster.pods_on(node.name()).map(PodView).filter(|pod| !pod.has_ended())
}

fn taken_of(cluster: &Cluster, node: &Object) -> Taken {
    let mut taken = Taken::default();
    for pod in running_on(cluster, node) {
        // A copy is parsed, so that the containers of every pod need not stay in memory.
        let copy = pod.0.with_only("spec");
        let asked = demands(PodView(&copy)).unwrap_or_default();
        taken.requests.add(&asked);
        taken.limits.add(&resources::limits(PodView(&copy)).unwrap_or_default());
        if eviction::is_drained(pod) {
            taken.movable.add(&asked);
        }
    }
    taken
}

impl<'a> Load<'a> {
    pub fn of(cluster: &'a Cluster, node: NodeView<'a>) -> Self {
        Self { node, pods: running_on(cluster, node.0).collect(), taken: cluster.taken_of(node.0, taken_of) }
    }

    /// A resource that the node does not list, it does not have.
    pub fn allocatable(&self, resource: &str) -> Known<i128> {
        Ok(amount(self.node.allocatable()?.at(resource)).unwrap_or(0))
    }

    pub fn free(&self, resource: &str) -> Known<i128> {
        Ok(self.allocatable(resource)?.saturating_sub(self.taken.requests.of(resource)))
    }

    pub fn shortages(&self, demands: &Amounts<'a>) -> Known<Vec<Obstacle<'a>>> {
        let mut obstacles = Vec::new();
        for (&resource, &asked) in demands {
            let is_listed = resource != "pods" || self.node.allocatable()?.at(resource).exists();
            let free = self.free(resource)?;
            if is_listed && asked > 0 && asked > free {
                obstacles.push(Obstacle::Room { resource, asked, allocatable: self.allocatable(resource)? });
            }
        }
        Ok(obstacles)
    }

    pub fn taken_port(&self, wanted: &[&Field]) -> Option<Obstacle<'a>> {
        if wanted.is_empty() {
            return None;
        }
        for holder in &self.pods {
            let held = host_ports(*holder).unwrap_or_default();
            if let Some(port) = held.into_iter().find(|held| wanted.iter().any(|own| clash(own, held))) {
                return Some(Obstacle::HostPort { holder: holder.0, port: port.at("hostPort") });
            }
        }
        None
    }
}
