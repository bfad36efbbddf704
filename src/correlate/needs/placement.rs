//! What keeps a pod from a node or from its volumes, other than the state of the nodes.

use itertools::Itertools;

use super::evaluation::Evaluation;
use crate::cluster::{ClaimView, Object, PodView};
use crate::correlate::explanation::{Basis, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::ranking::{DRAIN_LEAD, JUST_BEFORE};
use crate::knowledge::Phrase;
use crate::kube::scheduling::{NodeFit, Obstacle, Placement, admits};
use crate::kube::{Barrier, Blocker, Outcome, claims, resources};

/// Of what the nodes can allocate, in percent. A smaller newcomer is only the last of many.
const MIN_SHARE: i128 = 50;

pub fn evaluate<'a>(inquiry: &Inquiry<'_, 'a>, evaluation: &mut Evaluation<'a>) {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    for stop in inquiry.trail.of_kind("PersistentVolumeClaim").filter(|stop| stop.reach == Reach::Own) {
        if ClaimView(stop.object).is_pending() {
            evaluation.add(inquiry, claims::bind(cluster, ClaimView(stop.object)), Reach::Own, &stop.why);
        }
    }
    let Some(pod) = cluster.get(&symptom.subject).filter(|_| symptom.is_kind("Pod")).map(PodView) else { return };
    if symptom.says(Phrase::VolumeInUse) {
        let holds_a_sick_pod = |other: &Object| graph.find(&other.subject).is_some_and(|_| other.is_being_deleted());
        if !cluster.within("Pod", pod.0.namespace()).any(holds_a_sick_pod) {
            evaluation.add(inquiry, claims::share(cluster, pod), Reach::Own, "it mounts that claim");
        }
    }
    let missing = symptom.clue_quotes().find_map(|clue| Phrase::DriverMissing.captures(&clue.text).next());
    if let Some((missing, node)) = missing.zip(cluster.node_of(pod.0)) {
        let outcome = claims::driver_on(cluster, &missing["driver"], node);
        evaluation.add(inquiry, outcome, Reach::Own, "its volume needs that driver");
    }
    if !pod.is_unschedulable() {
        return;
    }
    let placement = graph.context.scheduler().place(pod);
    evaluation.add(inquiry, out_of_reach(pod, &placement), Reach::Own, "it needs that volume");
    for fit in placement.meant().filter(|fit| !fit.obstacles.is_empty()).take(50) {
        evaluation.candidates.extend(in_the_way(inquiry, pod, fit));
        evaluation.candidates.extend(full_of_volumes(inquiry, pod, fit));
        evaluation.candidates.extend(awaited(inquiry, pod, fit));
    }
    let clues = symptom.clue_quotes().take(1);
    for lack in clues.flat_map(|clue| Phrase::Insufficient.captures(&clue.text).collect_vec()) {
        evaluation.candidates.extend(lack.get("resource").and_then(|resource| newcomer(inquiry, pod, resource)));
    }
    if !placement.is_refused_everywhere() {
        evaluation.unknown.extend(placement.unknown);
    }
}

/// A volume or a class that leaves out every node which the pod may use.
fn out_of_reach(pod: PodView, placement: &Placement) -> Outcome {
    let is_of_a_volume = |obstacle: &Obstacle| matches!(obstacle, Obstacle::VolumePlace { .. });
    let is_usable = |fit: &&NodeFit| fit.obstacles.iter().all(|one| is_of_a_volume(one) || !one.is_by_design());
    let usable = placement.nodes.iter().filter(is_usable).collect_vec();
    let places: Option<Vec<_>> =
        usable.iter().map(|fit| fit.obstacles.iter().find(|one| is_of_a_volume(one))).collect();
    let Some(&[obstacle @ Obstacle::VolumePlace { source, field }, ..]) = places.as_deref() else {
        return Outcome::default();
    };
    let key = field.text("key");
    let has_label = |fit: &&NodeFit| fit.node.labels().is_ok_and(|labels| labels.value_of(key).is_some());
    let (labelled, unlabelled): (Vec<&NodeFit>, Vec<&NodeFit>) = usable.iter().copied().partition(has_label);
    if let ([_, ..], [fit]) = (&labelled[..], &unlabelled[..]) {
        let reason = format!("lacks the label {key}, which its peers have and by which {} is placed", source.subject);
        let blocker = Blocker::new(Barrier::Volume, &fit.node.0.subject, reason, obstacle.proof(pod, fit.node));
        return Outcome::blocked(
            blocker.lacking(format!("no label {key} on {}", fit.node.0.subject)).only_likely_if(true),
        );
    }
    let reason = format!("can be attached to no node that {} may use", pod.0.subject);
    let blocker = Blocker::new(Barrier::Volume, &source.subject, reason, obstacle.proof(pod, usable[0].node));
    // Where the volume is, the pod may not go: either could be changed.
    let is_somewhere = placement
        .nodes
        .iter()
        .any(|fit| !fit.obstacles.iter().any(is_of_a_volume) && !matches!(fit.obstacles[..], [Obstacle::Selector(_)]));
    Outcome::blocked(blocker.lacking("no node that both the pod and the volume allow").only_likely_if(is_somewhere))
}

/// Another workload whose pod alone keeps `pod` off this node.
fn in_the_way<'a>(inquiry: &Inquiry<'_, 'a>, pod: PodView<'a>, fit: &NodeFit<'a>) -> Option<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let [obstacle] = fit.obstacles[..] else { return None };
    let (own, other) = (cluster.workload_or_self(pod.0), cluster.workload_or_self(obstacle.other_pod()?));
    let proof = obstacle.proof(pod, fit.node);
    let suspect = match obstacle {
        _ if own == other => return None,
        Obstacle::Repelled { .. } => inquiry.suspect("workload-repels-pod", &other, None, proof)?,
        Obstacle::HostPort { .. } if super::ports::came_second(cluster, &other, &own) => inquiry
            .suspect("port-mismatch", &other, None, proof)?
            .value("mismatch", format!("holds a host port that {own} needs")),
        _ => return None,
    };
    let why = format!("only a pod of {other} keeps it off node {}", fit.node.0.name());
    Some(Candidate::suspect(suspect, Grounds::new(Basis::Proven, Reach::Own, why).fitting(true)))
}

/// A node that would take `pod`, if it could attach one more volume.
fn full_of_volumes<'a>(inquiry: &Inquiry<'_, 'a>, pod: PodView<'a>, fit: &NodeFit<'a>) -> Option<Candidate<'a>> {
    let [obstacle @ Obstacle::VolumeLimit { .. }] = fit.obstacles[..] else { return None };
    let suspect = inquiry.suspect("node-attaches-no-more", &fit.node.0.subject, None, obstacle.proof(pod, fit.node))?;
    let why = format!("only the volume limit keeps it off node {}", fit.node.0.name());
    Some(Candidate::suspect(suspect, Grounds::new(Basis::Proven, Reach::Own, why).fitting(true)))
}

/// The unhealthy pods and workloads that the affinity of `pod` waits for.
fn awaited<'a>(inquiry: &Inquiry<'_, 'a>, pod: PodView<'a>, fit: &NodeFit<'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, .. } = *inquiry;
    let [Obstacle::Affinity(term)] = fit.obstacles[..] else { return Vec::new() };
    let mut candidates = Vec::new();
    for other in
        ["Pod", "Deployment", "StatefulSet"].into_iter().flat_map(|kind| cluster.within(kind, pod.0.namespace()))
    {
        let is_wanted = PodView(other).labels().is_ok_and(|labels| term.at("labelSelector").selects(labels));
        let is_absent =
            other.node_name().is_empty() && cluster.workload_or_self(other) != cluster.workload_or_self(pod.0);
        if let Some(id) = graph.find(&other.subject).filter(|_| is_wanted && is_absent) {
            let grounds =
                Grounds::new(Basis::Proven, Reach::Own, format!("its affinity asks for the pods of {}", other.subject));
            candidates.push(Candidate::observed(id, grounds.fitting(true)));
        }
    }
    candidates
}

/// A workload that has just taken most of a `resource` on the nodes that `victim` may use.
fn newcomer<'a>(inquiry: &Inquiry<'_, 'a>, victim: PodView<'a>, resource: &str) -> Option<Candidate<'a>> {
    let (cluster, onset) = (inquiry.cluster, inquiry.symptom.during.since?);
    let loads = inquiry.graph.context.scheduler().loads.iter().filter(|load| admits(victim, load.node)).collect_vec();
    let room = loads.iter().filter_map(|load| load.allocatable(resource).ok()).fold(0, i128::saturating_add);
    let is_new = |pod: &&PodView| pod.0.created().is_some_and(|at| (-DRAIN_LEAD..=JUST_BEFORE).contains(&(onset - at)));
    let newcomers = loads
        .iter()
        .flat_map(|load| &load.pods)
        .filter(is_new)
        .into_group_map_by(|pod| cluster.workload_or_self(pod.0));
    for (workload, pods) in newcomers.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
        let taken = pods
            .iter()
            .filter_map(|pod| resources::requests(**pod).ok()?.get(resource).copied())
            .fold(0, i128::saturating_add);
        let share = taken.saturating_mul(100).checked_div(room)?;
        if share <= MIN_SHARE || workload == cluster.workload_or_self(victim.0) {
            continue;
        }
        let pod = pods[0].0;
        let fields = resources::request_fields(*pods[0], resource)
            .into_iter()
            .chain([pod.at("spec.priorityClassName"), pod.at("metadata.creationTimestamp")]);
        let suspect = inquiry.suspect("workload-fills-nodes", &workload, pod.created(), pod.proof(fields))?;
        let grounds = Grounds::new(
            Basis::Expected,
            Reach::Concerned,
            format!("its new pods request {share}% of those nodes' {resource}"),
        );
        return Some(Candidate::suspect(
            suspect.value("share", format!("{share}%")).value("resource", resource),
            grounds.fitting(true),
        ));
    }
    None
}
