//! The one node that is left for a replica which needs a node of its own, and how it is unlike the others.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use super::clones::as_clone;
use super::differences::{contrast_nodes, is_well};
use super::differing;
use crate::cluster::{NodeView, Object};
use crate::correlate::graph::Grounds;
use crate::knowledge::{Phrase, Weight};

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let pod = inquiry.cluster.get(&inquiry.symptom.subject);
    let pending = pod.filter(|pod| pod.node_name().is_empty() && !pod.anti_affinity().is_empty());
    Vec::from_iter(pending.and_then(|pod| candidate(inquiry, pod)))
}

fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, pod: &'a Object) -> Option<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let taken = cluster.peers_of(pod).into_iter().map(Object::node_name).collect_vec();
    let nodes = cluster.all("Node").filter(|node| NodeView(node).admits(pod) && !taken.contains(&node.name()));
    let node = nodes.exactly_one().ok().filter(|node| is_well(graph, node))?;
    let grounds = Grounds::new(Weight::SharedBySick, format!("{} is the only node that is left for it", node.subject))
        .with(Weight::OddOneOut, true);
    if !symptom.says(Phrase::OutOfResources) {
        return Some(Candidate::suspect(as_clone(inquiry, node)?, grounds));
    }
    let mut odd = contrast_nodes(graph, &[node.name()])?;
    odd.differences.retain(|one| one.path.starts_with("status.capacity"));
    Some(Candidate::suspect(differing(inquiry, &node.subject, &odd)?, grounds.with(Weight::Confirmed, true)))
}
