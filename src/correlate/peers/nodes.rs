//! The Ready nodes that a symptom gives reason to compare with their peers.

use itertools::Itertools;

use super::differences::is_well;
use super::oddities::{self, KERNEL_FAULT, Oddity, last_start};
use super::pods::differing;
use crate::cluster::{Object, Phase, PodView, Time};
use crate::correlate::explanation::{Age, Basis, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::ranking::JUST_BEFORE;
use crate::detect::Observation;
use crate::knowledge::{Phrase, TOPOLOGY};
use crate::kube::scheduling;

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = beneath_the_call(inquiry);
    candidates.extend(newcomers(inquiry));
    if let Some(pod) = inquiry.cluster.get(&inquiry.symptom.subject).filter(|_| inquiry.symptom.is_kind("Pod")) {
        candidates.extend(if pod.node_name().is_empty() {
            last_one_left(inquiry, pod)
        } else {
            hosts_of_the_sick(inquiry, pod)
        });
    }
    candidates
}

fn suspect<'a>(
    inquiry: &Inquiry<'_, 'a>,
    node: &Object,
    oddity: &Oddity,
    since: Option<Time>,
) -> Option<Observation<'a>> {
    let mut suspect = match oddity {
        Oddity::Kernel(fault) => return inquiry.suspect(KERNEL_FAULT, &node.subject, fault.first, oddity.quotes()),
        Oddity::SharedIdentity(quotes) => inquiry
            .suspect("node-identity-shared", &node.subject, None, oddity.quotes())?
            .value("field", &quotes[0].key),
        Oddity::Fields(contrast) => differing(inquiry, &contrast.sick.subject, contrast)?,
        Oddity::Complaints(_) => {
            let suspect = inquiry.suspect("differs-from-peers", &node.subject, None, oddity.quotes())?;
            suspect.value("field", "what its journal complains of").value("sick", &node.subject)
        }
    };
    suspect.during.since = since;
    Some(suspect)
}

/// Whether the symptom's error is one that such a difference brings about.
fn fits_error(inquiry: &Inquiry, oddity: &Oddity) -> bool {
    let Oddity::Fields(contrast) = oddity else { return false };
    let mut telling = TOPOLOGY.telling_differences.iter().filter(|(_, error)| inquiry.symptom.says(**error));
    telling.any(|(start, _)| contrast.differences.iter().any(|one| one.path.starts_with(start)))
}

/// The nodes of the pods at either end of a call that gets no answer.
fn beneath_the_call<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    if !symptom.says(Phrase::Dropped) {
        return Vec::new();
    }
    let near = inquiry
        .trail
        .stops()
        .filter(|stop| stop.reach >= Reach::OperatorsPart)
        .sorted_by_key(|stop| std::cmp::Reverse(stop.reach));
    let placed = near.filter_map(|stop| {
        Some((stop, if stop.kind() == "Node" { stop.object } else { cluster.node_of(stop.object)?.0 }))
    });
    let mut candidates = Vec::new();
    for (stop, node) in placed.unique_by(|(_, node)| node.name()) {
        let Some(oddity) = oddities::of(graph, &[node], false).into_iter().next() else { continue };
        let mut grounds = stop.grounds(Basis::Contrasted, false);
        if stop.kind() != "Node" {
            grounds.why = format!("{}, and it runs on {}", grounds.why, node.subject);
        }
        if is_well(graph, node) && symptom.says(Phrase::NoAnswer) || matches!(oddity, Oddity::Kernel(_)) {
            candidates
                .extend(suspect(inquiry, node, &oddity, None).map(|suspect| Candidate::suspect(suspect, grounds)));
        }
    }
    candidates
}

/// The nodes on the trail that alone started just before the symptom.
fn newcomers<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let is_victim = symptom.says(Phrase::Unreachable) || !symptom.follows().is_empty();
    // In an install or update every node starts anew, and differs from those yet to come.
    let Some(onset) =
        symptom.during.since.filter(|_| is_victim && !matches!(cluster.phase(), Phase::Installing | Phase::Updating))
    else {
        return Vec::new();
    };
    let mut candidates = Vec::new();
    for stop in inquiry.trail.of_kind("Node").filter(|stop| is_well(graph, stop.object)) {
        let Some(started) = last_start(cluster, stop.object).filter(|started| onset - *started <= JUST_BEFORE) else {
            continue;
        };
        let starts = cluster.peers_of(stop.object).into_iter().filter_map(|peer| last_start(cluster, peer));
        if starts.max().is_some_and(|theirs| started - theirs <= JUST_BEFORE / 2) {
            continue;
        }
        let mut oddities = oddities::of(graph, &[stop.object], true);
        oddities.retain_mut(|oddity| {
            let Oddity::Fields(contrast) = oddity else { return true };
            // A new node is often given a role of its own.
            contrast
                .differences
                .retain(|one| !one.path.starts_with("metadata.") && !one.path.starts_with("spec.taints"));
            !contrast.differences.is_empty()
        });
        let suspect = oddities.first().and_then(|oddity| suspect(inquiry, stop.object, oddity, Some(started)));
        candidates.extend(suspect.map(|suspect| Candidate::suspect(suspect, stop.grounds(Basis::Contrasted, false))));
    }
    candidates
}

/// The one node that is left for a replica which needs a node of its own.
fn last_one_left<'a>(inquiry: &Inquiry<'_, 'a>, pod: &'a Object) -> Option<Candidate<'a>> {
    let Inquiry { graph, cluster, .. } = *inquiry;
    if PodView(pod).anti_affinity().ok()?.is_empty() {
        return None;
    }
    let taken = cluster.peers_of(pod).into_iter().map(Object::node_name).collect_vec();
    let left = cluster.all("Node").filter(|node| {
        scheduling::admits(PodView(pod), crate::cluster::NodeView(node)) && !taken.contains(&node.name())
    });
    let node = left.exactly_one().ok().filter(|node| is_well(graph, node))?;
    let mut oddity = oddities::of(graph, &[node], true)
        .into_iter()
        .find(|one| fits_error(inquiry, one) || matches!(one, Oddity::SharedIdentity(_)))?;
    if let Oddity::Fields(contrast) = &mut oddity {
        contrast.differences.sort_by_key(|one| !one.path.starts_with("status.capacity"));
    }
    let grounds =
        Grounds::new(Basis::Contrasted, Reach::Own, format!("{} is the only node that is left for it", node.subject));
    Some(Candidate::suspect(suspect(inquiry, node, &oddity, None)?, grounds.fitting(fits_error(inquiry, &oddity))))
}

/// The nodes on which a pod template fails, where it works on others.
fn hosts_of_the_sick<'a>(inquiry: &Inquiry<'_, 'a>, pod: &'a Object) -> Option<Candidate<'a>> {
    let Inquiry { graph, cluster, .. } = *inquiry;
    let (sick, mut twins) = super::pods::sick_and_healthy(inquiry, pod);
    twins.retain(|twin| twin.owners().next() == pod.owners().next() || cluster.workload_of(twin).is_none());
    let nodes = sick
        .iter()
        .filter_map(|pod| cluster.node_of(pod))
        .map(|node| node.0)
        .unique_by(|node| node.name())
        .collect_vec();
    let works_there = |twin: &&Object| nodes.iter().any(|node| node.name() == twin.node_name());
    if twins.is_empty() || twins.iter().any(works_there) || graph.find(&nodes.first()?.subject).is_some() {
        return None;
    }
    // Every journal has complaints of its own, and more where a pod keeps crashing.
    let is_nodes_affair = [Phrase::Unreachable, Phrase::NoNetwork, Phrase::Probe, Phrase::NodesCall, Phrase::ImagePull];
    let is_nodes_affair = is_nodes_affair.iter().any(|phrase| inquiry.symptom.says(*phrase));
    let mut oddities = oddities::of(graph, &nodes, true);
    oddities.retain(|one| is_nodes_affair || !matches!(one, Oddity::Complaints(_)));
    let oddity = oddities
        .into_iter()
        .filter(|one| !matches!(one, Oddity::Fields(of) if of.sick.subject.kind != "Node"))
        .min_by_key(|one| !fits_error(inquiry, one))?;
    let why = format!("it fails on {}, and the same pod works on {}", nodes[0].subject, twins[0].node_name());
    let grounds = Grounds::new(Basis::Contrasted, Reach::OperatorsPart, why)
        .fitting(fits_error(inquiry, &oddity))
        .aged(Age::MayBeOld);
    Some(Candidate::suspect(suspect(inquiry, nodes[0], &oddity, None)?, grounds))
}
