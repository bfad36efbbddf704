//! What keeps a node from draining.

use itertools::Itertools;

use super::readiness::drains::is_hopeless;
use crate::cluster::{Cluster, Detail, NodeView, Object, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Rule};

pub fn blocked<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let draining: Vec<NodeView> =
        cluster.all("Node").map(NodeView).filter(|node| is_draining(cluster, *node)).collect();
    let is_still_there = |pod: &Subject| match cluster.get(pod) {
        Some(pod) => {
            !cluster.has("Node")
                || pod.detail == Detail::Row
                || draining.iter().any(|node| node.0.name() == pod.node_name())
        }
        None => !cluster.coverage.has_list("Pod", &pod.namespace) && (!draining.is_empty() || !cluster.has("Node")),
    };
    let episodes = cluster.live_episodes(&rule.id).map(|episode| (placed(cluster, &episode.subject), episode));
    let logged = episodes
        .filter(|(pod, episode)| (episode.count > 1 || cluster.is_hand_picked()) && is_still_there(pod))
        .map(|(pod, episode)| {
            let mut observation = Observation::of_episode(rule, episode);
            let budget = budget_of(cluster, &pod).filter(|_| observation.says(Phrase::DisruptionBudget));
            observation.subject = budget.map_or(pod.clone(), |budget| budget.subject.clone());
            if budget.is_none() && observation.says(Phrase::DisruptionBudget) {
                observation
                    .caveats
                    .push("The trail ends here: the budget that covers this pod was not gathered.".to_owned());
            }
            describe(cluster, observation, &pod, budget)
        });

    // Without the log: a budget that allows nothing although all its pods are well never will.
    let hopeless = cluster.all("PodDisruptionBudget").filter(|budget| {
        budget.number("status.disruptionsAllowed") == Some(0)
            && budget.number("status.currentHealthy") >= budget.number("status.expectedPods")
    });
    let inferred = hopeless.filter(|_| !draining.is_empty()).filter_map(|budget| {
        let mut covered =
            cluster.within("Pod", budget.namespace()).filter(|pod| pod.is_selected_by(budget.at("spec.selector")));
        let (pod, node) =
            covered.find_map(|pod| Some((pod, draining.iter().find(|node| node.0.name() == pod.node_name())?)))?;
        let since = Some(node.cordoned_since()?);
        let mut observation =
            Observation::new(rule, &budget.subject, since, Evidence::Fact(budget.quote("status.disruptionsAllowed")?));
        observation.specificity = Confidence::Medium;
        Some(describe(cluster, observation, &pod.subject, Some(budget)))
    });
    logged.chain(inferred).unique_by(|observation| observation.subject.clone()).collect()
}

fn is_draining(cluster: &Cluster, node: NodeView) -> bool {
    let is_deleted = node.machine().and_then(|machine| cluster.get(&machine)).is_some_and(Object::is_being_deleted);
    node.is_cordoned() && (node.is_updating() || node.is_degraded() || is_deleted || node.0.detail == Detail::Row)
}

/// Older logs give no namespace.
fn placed(cluster: &Cluster, pod: &Subject) -> Subject {
    let namesake = || cluster.all("Pod").find(|gathered| gathered.subject.name == pod.name);
    pod.namespace.is_empty().then(namesake).flatten().map_or(pod, |gathered| &gathered.subject).clone()
}

fn budget_of<'a>(cluster: &'a Cluster, pod: &'a Subject) -> Option<&'a Object> {
    let mut budgets = cluster.within("PodDisruptionBudget", &pod.namespace);
    match cluster.get(pod).filter(|pod| {
        pod.detail > Detail::Row
            && cluster.within("PodDisruptionBudget", pod.namespace()).all(|budget| budget.detail > Detail::Row)
    }) {
        Some(pod) => budgets.find(|budget| pod.is_selected_by(budget.at("spec.selector"))),
        None => budgets.filter(|budget| budget.number("status.disruptionsAllowed") == Some(0)).exactly_one().ok(),
    }
}

fn describe<'r>(
    cluster: &Cluster,
    observation: Observation<'r>,
    pod: &Subject,
    budget: Option<&Object>,
) -> Observation<'r> {
    let paths = ["status.disruptionsAllowed", "spec.minAvailable", "spec.maxUnavailable", "status.currentHealthy"];
    let node = cluster.get(pod).map_or("", Object::node_name);
    // The platform's budgets protect its quorum, and one whose pods are down is doing its job.
    let is_too_strict = |budget: &Object| is_hopeless(budget) && cluster.operator_of(&budget.subject).is_none();
    observation
        .value_if(budget.is_some_and(is_too_strict), "too_strict")
        .facts(paths.into_iter().filter_map(|path| budget?.quote(path)))
        .value("drained", if node.is_empty() { "a node".to_owned() } else { format!("node {node}") })
        .value("pod", &pod.name)
        .value("node", node)
}
