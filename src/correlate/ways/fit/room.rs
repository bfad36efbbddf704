//! Who has just taken the room that a pod lacks.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{NodeView, Object, quantity, requested};
use crate::correlate::graph::Grounds;
use crate::correlate::weighing::{DRAIN_LEAD, JUST_BEFORE};
use crate::knowledge::{Phrase, Weight};

const TAKES_ROOM: &str = "workload-fills-nodes";
/// Of what the nodes can allocate. A smaller newcomer is only the last of many.
const MIN_SHARE: f64 = 0.5;

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let clues = inquiry.symptom.clue_quotes().take(1);
    let lacked = clues.flat_map(|clue| Phrase::Insufficient.captures(&clue.text).collect_vec());
    lacked.filter_map(|lack| newcomer(inquiry, lack.get("resource")?)).collect()
}

fn newcomer<'a>(inquiry: &Inquiry<'_, 'a>, resource: &str) -> Option<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let (victim, onset) = (cluster.get(&symptom.subject).filter(|_| symptom.is_kind("Pod"))?, symptom.since?);
    let nodes = cluster.all("Node").map(NodeView).filter(|node| node.admits(victim)).collect_vec();
    let room: f64 = nodes.iter().filter_map(|node| quantity(node.0.at("status.allocatable").text(resource))).sum();
    let is_new = |pod: &&Object| pod.created().is_some_and(|at| (-DRAIN_LEAD..=JUST_BEFORE).contains(&(onset - at)));
    let newcomers = nodes.iter().flat_map(|node| cluster.pods_on(node.0.name())).filter(is_new);
    let by_workload = newcomers.into_group_map_by(|pod| cluster.workload_of(pod).unwrap_or(pod.subject.clone()));
    let (workload, pods) = by_workload.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)).find(|(workload, pods)| {
        let is_another = cluster.workload_of(victim).as_ref() != Some(workload);
        is_another && room > 0.0 && requested(pods.iter().copied(), resource) > room * MIN_SHARE
    })?;

    let pod = pods[0];
    let requests = pod.list("spec.containers").iter().map(|container| container.at("resources.requests").at(resource));
    let fields = requests.chain(["spec.priorityClassName", "metadata.creationTimestamp"].map(|path| pod.at(path)));
    let quotes = fields.filter_map(|field| pod.quote_field(field));
    let share = format!("{:.0}%", requested(pods.iter().copied(), resource) / room * 100.0);
    let suspect = inquiry.suspect(TAKES_ROOM, &workload, pod.created(), quotes)?;
    let grounds = Grounds::new(Weight::Concerned, format!("its new pods request {share} of those nodes' {resource}"))
        .with(Weight::CertainHazard, true);
    Some(Candidate::suspect(suspect.value("share", share).value("resource", resource), grounds))
}
