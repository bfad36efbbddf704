//! Ready nodes on the trail that started just before the symptom, and are unlike their peers.

use foldhash::HashSet;
use itertools::Itertools;

use super::super::logs::complaints::{has_stopped, logged_by};
use super::super::{Candidate, Inquiry};
use super::DIFFERS;
use super::differences::{contrast, contrast_nodes, is_well};
use crate::cluster::{Cluster, NodeView, Object, Phase, Quote, Time};
use crate::correlate::trail::Stop;
use crate::correlate::weighing::JUST_BEFORE;
use crate::knowledge::{Phrase, Weight};

const PEERS_READ: usize = 3;
const QUOTED: usize = 3;

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let symptom = inquiry.symptom;
    let is_victim = symptom.says(Phrase::Unreachable) || !symptom.follows().is_empty();
    // In an install or update every node starts anew, and differs from those yet to come.
    if !is_victim || matches!(inquiry.cluster.phase(), Phase::Installing | Phase::Updating) {
        return Vec::new();
    }
    inquiry.trail.of_kind("Node").filter_map(|stop| newcomer(inquiry, stop)).collect()
}

fn last_start(cluster: &Cluster, node: &Object) -> Option<Time> {
    let events = cluster.events_about(&node.subject).iter();
    let starts = events.filter(|event| matches!(event.reason.as_str(), "Starting" | "Rebooted"));
    starts.map(|event| event.last).chain(node.created()).max()
}

fn newcomer<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (Inquiry { graph, cluster, symptom, .. }, node) = (inquiry, stop.object);
    let onset = symptom.since.filter(|_| is_well(graph, node))?;
    let started = last_start(cluster, node).filter(|started| onset - *started <= JUST_BEFORE)?;
    let peers = cluster.peers_of(node);
    if peers.iter().any(|peer| last_start(cluster, peer).is_some_and(|theirs| started - theirs <= JUST_BEFORE / 2)) {
        return None;
    }
    let of_machine = NodeView(node).machine().and_then(|machine| cluster.get(&machine)).and_then(|machine| {
        contrast(&[machine], &cluster.peers_of(machine).into_iter().filter(|peer| is_well(graph, peer)).collect_vec())
    });
    // A pool of two cannot show what is usual.
    let of_all = || contrast(&[node], &cluster.all("Node").filter(|other| other.subject != node.subject).collect_vec());
    let odd = of_machine.or_else(|| contrast_nodes(graph, &[node.name()])).or_else(of_all).and_then(|mut odd| {
        // A new node is often given a role of its own.
        odd.differences.retain(|one| !one.path.starts_with("metadata.") && !one.path.starts_with("spec.taints"));
        Some((odd.differences.first()?.path.clone(), &odd.sick.subject, odd.quotes()))
    });
    let of_journal =
        || ("what its journal complains of".to_owned(), &node.subject, own_complaints(cluster, node, started));
    let (field, sick, quotes) = odd.unwrap_or_else(of_journal);
    let suspect = inquiry.suspect(DIFFERS, sick, Some(started), quotes)?.value("field", field).value("sick", sick);
    Some(Candidate::suspect(suspect, stop.grounds().with(Weight::OddOneOut, true)))
}

/// What `node` has kept logging since it `started`, and its peers, whose journals are there, never did.
fn own_complaints(cluster: &Cluster, node: &Object, started: Time) -> Vec<Quote> {
    let peers = cluster.peers_of(node).into_iter().take(PEERS_READ);
    let usual: HashSet<u64> = peers.flat_map(|peer| logged_by(cluster, peer)).map(|(_, one)| one.template).collect();
    let own = logged_by(cluster, node).map(|(_, complaint)| complaint).filter(|complaint| {
        let has_lasted =
            complaint.since.zip(complaint.last).is_some_and(|(since, last)| last - since >= JUST_BEFORE / 2);
        let is_new = complaint.first.is_some_and(|first| first >= started) && !usual.contains(&complaint.template);
        !usual.is_empty() && is_new && has_lasted && !has_stopped(cluster, complaint)
    });
    own.sorted_by_key(|complaint| complaint.first).map(|complaint| complaint.quote.clone()).take(QUOTED).collect()
}
