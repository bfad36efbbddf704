//! What keeps a node from draining.

use itertools::Itertools;

use super::readiness::drains::why_hopeless;
use crate::cluster::{BudgetView, Cluster, Detail, NodeView, Object, PodView, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::kube::eviction::{self, Budgets};
use crate::rules::{Confidence, Rule};

pub fn blocked<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let draining: Vec<NodeView> =
        cluster.all("Node").map(NodeView).filter(|node| is_draining(cluster, *node)).collect();
    if draining.is_empty() && cluster.episodes(&rule.id).is_empty() {
        return Vec::new();
    }
    let budgets = Budgets::new(cluster);
    let mut observations = Vec::new();
    for episode in cluster.live_episodes(&rule.id).filter(|episode| episode.count > 1 || cluster.is_hand_picked()) {
        let pod = placed(cluster, &episode.subject);
        if !is_still_there(cluster, &pod, &draining) {
            continue;
        }
        let mut observation = Observation::of_episode(rule, episode);
        let is_by_budget = observation.says(Phrase::DisruptionBudget);
        let budget = if is_by_budget { budget_of(cluster, &budgets, &pod) } else { None };
        observation.subject = budget.map_or(pod.clone(), |budget| budget.0.subject.clone());
        if is_by_budget && budget.is_none() {
            observation
                .caveats
                .push("The trail ends here: the budget that covers this pod was not gathered.".to_owned());
        }
        observations.push(describe(cluster, observation, &pod, budget));
    }
    for node in draining {
        let pods = cluster.pods_on(node.0.name()).map(PodView).filter(|pod| eviction::is_drained(*pod));
        observations.extend(pods.filter_map(|pod| without_a_log(cluster, rule, &budgets, node, pod)));
    }
    observations.into_iter().unique_by(|observation| observation.subject.clone()).collect()
}

/// A budget that refuses an eviction although all its pods are well always will.
fn without_a_log<'r>(
    cluster: &Cluster,
    rule: &'r Rule,
    budgets: &Budgets,
    node: NodeView,
    pod: PodView,
) -> Option<Observation<'r>> {
    let blocker = budgets.evict(pod).blockers.into_iter().next()?;
    let budget = BudgetView(cluster.get(&blocker.subject)?);
    // One that waits for another pod is doing its job, unless the pod that it waits for is this one.
    if budgets.of(pod).len() == 1 && budget.healthy() < budget.expected() && pod.0.is_ready() {
        return None;
    }
    let first = Evidence::Fact(blocker.proof.first()?.clone());
    let mut observation =
        Observation::new(rule, &blocker.subject, Some(node.cordoned_since()?), first).facts(blocker.proof);
    observation.specificity = Confidence::Medium;
    Some(describe(cluster, observation, &pod.0.subject, Some(budget)))
}

fn is_draining(cluster: &Cluster, node: NodeView) -> bool {
    let is_deleted = node.machine().and_then(|machine| cluster.get(&machine)).is_some_and(Object::is_being_deleted);
    node.is_cordoned() && (node.is_updating() || node.is_degraded() || is_deleted || node.0.detail == Detail::Row)
}

fn is_still_there(cluster: &Cluster, pod: &Subject, draining: &[NodeView]) -> bool {
    match cluster.get(pod) {
        Some(pod) => {
            !cluster.has("Node")
                || pod.detail == Detail::Row
                || draining.iter().any(|node| node.0.name() == pod.node_name())
        }
        None => !cluster.coverage.has_list("Pod", &pod.namespace) && (!draining.is_empty() || !cluster.has("Node")),
    }
}

/// Older logs give no namespace.
fn placed(cluster: &Cluster, pod: &Subject) -> Subject {
    let namesake = cluster.all("Pod").find(|gathered| pod.namespace.is_empty() && gathered.subject.name == pod.name);
    namesake.map_or(pod, |gathered| &gathered.subject).clone()
}

fn budget_of<'a>(cluster: &'a Cluster, budgets: &Budgets<'a>, pod: &'a Subject) -> Option<BudgetView<'a>> {
    let near = cluster.within("PodDisruptionBudget", &pod.namespace).map(BudgetView).collect_vec();
    match cluster.get(pod).map(PodView) {
        Some(pod) if pod.labels().is_ok() && near.iter().all(|budget| budget.selector().is_ok()) => {
            let refusing = budgets.evict(pod).blockers.first().and_then(|blocker| cluster.get(&blocker.subject));
            refusing.map(BudgetView).or(budgets.of(pod).first().copied())
        }
        _ => near.into_iter().filter(|budget| budget.allows_none()).exactly_one().ok(),
    }
}

fn describe<'r>(
    cluster: &Cluster,
    observation: Observation<'r>,
    pod: &Subject,
    budget: Option<BudgetView>,
) -> Observation<'r> {
    let node = cluster.get(pod).map_or("", Object::node_name);
    // The platform's budgets protect its quorum, and one whose pods are down is doing its job.
    let is_too_strict =
        |budget: BudgetView| why_hopeless(budget).is_some() && cluster.operator_of(&budget.0.subject).is_none();
    observation
        .value_if(budget.is_some_and(is_too_strict), "too_strict")
        .facts(budget.map_or(Vec::new(), |budget| budget.0.proof(budget.deciding_fields())))
        .value("drained", if node.is_empty() { "a node".to_owned() } else { format!("node {node}") })
        .value("pod", &pod.name)
        .value("node", node)
}
