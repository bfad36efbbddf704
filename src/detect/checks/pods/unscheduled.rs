//! Pods that have no node.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::clues::observation_from;
use super::state::{State, each};
use crate::cluster::{Cluster, Event, Field, NodeView, Object, PodView, is_platform_namespace};
use crate::detect::absence::Expected;
use crate::detect::checks::scheduler;
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::kube::scheduling::{Scheduler, is_selected};
use crate::rules::Rule;

/// For more workloads than this, the scheduler's own message has to do as the proof.
const MAX_PLACED: usize = 200;

/// Adds what the scheduler's filters say of `pod`: the field that keeps it off the nearest node, and the
/// count of the nodes.
fn with_placement<'r, 'a>(
    observation: Observation<'r>,
    scheduler: &Scheduler<'a>,
    pod: PodView<'a>,
) -> Observation<'r> {
    let placement = scheduler.place(pod);
    let Some(nearest) = placement.nearest().filter(|_| placement.is_refused_everywhere()) else { return observation };
    let proof = nearest.obstacles.iter().take(2).flat_map(|obstacle| obstacle.proof(pod, nearest.node));
    observation.facts(proof).absence(format!("no node that passes the scheduler's filters: {}", placement.summary()))
}

pub fn unschedulable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let waiting = cluster.all("Pod").filter(|pod| PodView(pod).is_unschedulable());
    // The pods of one workload mostly fail alike, and the oldest speaks for them.
    let by_workload = waiting
        .into_grouping_map_by(|pod| cluster.workload_or_self(pod))
        .min_by_key(|_, pod| (pod.created(), pod.name()));
    let leads: BTreeSet<_> = by_workload.values().map(|pod| &pod.subject).sorted().take(MAX_PLACED).collect();
    let scheduler = (!leads.is_empty()).then(|| Scheduler::new(cluster));
    let labels = cluster.all("Node").flat_map(|node| node.list("metadata.labels"));
    let node_labels: BTreeSet<(&str, &str)> = labels.map(|label| (label.key.as_str(), label.as_str())).collect();
    each(cluster, |pod, state| {
        let State::Unschedulable = state else { return None };
        let condition = pod.condition("PodScheduled")?;
        let is_unmatched = |label: &&Field| !node_labels.contains(&(label.key.as_str(), label.as_str()));
        let (unmatched, matched): (Vec<&Field>, Vec<&Field>) =
            pod.list("spec.nodeSelector").iter().partition(is_unmatched);
        let selector = unmatched.iter().chain(&matched).filter_map(|label| pod.quote_setting(label));
        // A table or a description shows the condition without its message.
        let mut events = cluster.warnings_about(&pod.subject, pod.created()).filter(|_| condition.message().is_empty());
        let said = events.find(|event| event.reason == "FailedScheduling").map_or(condition.quote(), Event::quote);
        let mut observation = Observation::new(rule, &pod.subject, condition.since(), Evidence::Clue(said.clone()));
        if let (Some(scheduler), Some(pod)) =
            (&scheduler, cluster.get(&pod.subject).filter(|pod| leads.contains(&pod.subject)))
        {
            observation = with_placement(observation, scheduler, PodView(pod));
        }
        if Phrase::Gated.is_in(&said.text) && leads.contains(&pod.subject) {
            observation = with_gates(cluster, observation, pod);
        }
        observation = observation.facts(selector);
        let at_issue = unmatched
            .iter()
            .filter(|_| !node_labels.is_empty() && Phrase::SelectorUnmatched.is_in(&said.text))
            .flat_map(|label| [&label.key, label.as_str()]);
        observation.at_issue.extend(at_issue.map(str::to_owned));
        observation.during.since = observation.during.since.or(pod.created());
        Some(observation)
    })
}

/// Only a controller lifts a scheduling gate, and its log may say why it has not.
fn with_gates<'r>(cluster: &Cluster, observation: Observation<'r>, pod: &Object) -> Observation<'r> {
    let mut observation = observation.facts(pod.proof(pod.each("spec.schedulingGates[].name")));
    let logs = cluster.logs().iter().filter(|log| !is_platform_namespace(&log.origin.namespace));
    let mut complaints = logs.flat_map(|log| &log.digest.complaints);
    if let Some(complaint) = complaints.find(|complaint| complaint.quote.text.contains(pod.name())) {
        observation.lead_with(complaint.quote.clone());
    }
    observation
}

/// From Kubernetes 1.34 the scheduler does not say which taints it met, so only the nodes tell
/// whether the selector is the whole reason.
pub fn selects_no_node<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let fits_none =
        |pod: &Object| cluster.all("Node").all(|node| is_selected(PodView(pod), NodeView(node)) == Ok(false));
    let are_nodes_known = cluster.has("Node") && cluster.all("Node").all(|node| node.at("metadata.labels").is_set());
    let mut waiting = cluster.all("Pod").filter(|pod| PodView(pod).is_unschedulable());
    if !are_nodes_known || !waiting.any(fits_none) {
        return Vec::new();
    }
    let observations = unschedulable(cluster, rule).into_iter().filter(|observation| {
        observation.says(Phrase::UnnamedTaint)
            && observation.says(Phrase::SelectorUnmatched)
            && cluster.get(&observation.subject).is_some_and(fits_none)
    });
    observations.collect()
}

pub fn never_scheduled<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let scheduler = scheduler::subject(cluster);
    each(cluster, |pod, state| {
        let State::NeverScheduled = state else { return None };
        let observation = observation_from(rule, pod, pod.created(), Vec::from_iter(pod.quote("spec.schedulerName")))
            .facts(pod.quote("status.phase"))
            .caused_by(scheduler.clone().filter(|_| scheduler::is_awaited_by(pod)));
        let reasons = &["Scheduled", "FailedScheduling"];
        let expected = Expected {
            about: &pod.subject,
            reasons,
            trigger: pod.created(),
            trigger_words: "it was created",
            emitted_from: None,
        };
        Some(
            expected.check(
                cluster,
                observation
                    .absence("no node and no PodScheduled condition, one of which a scheduler sets at once".to_owned()),
            ),
        )
    })
}
