//! What a node says by itself: its labels, its taints and its cordon.

use super::obstacle::Obstacle;
use crate::cluster::{Field, Known, NodeView, PodView};
use crate::kube::labels::meets_a_term;

const CORDON: &str = "node.kubernetes.io/unschedulable";

fn tolerates(toleration: &Field, key: &str, value: &str, effect: &str) -> bool {
    let covers = |field: &str, own: &str| ["", own].contains(&toleration.text(field));
    let numbers = value.parse::<i64>().ok().zip(toleration.number("value"));
    let has_value = match toleration.text("operator") {
        "Exists" => true,
        "Gt" => numbers.is_some_and(|(own, bound)| own > bound),
        "Lt" => numbers.is_some_and(|(own, bound)| own < bound),
        _ => toleration.text("value") == value,
    };
    covers("key", key) && covers("effect", effect) && has_value
}

/// The cordon and the taints that `tolerations` do not cover.
pub fn closures<'a>(tolerations: &[Field], node: NodeView<'a>) -> Vec<Obstacle<'a>> {
    let is_tolerated =
        |key: &str, value: &str, effect: &str| tolerations.iter().any(|one| tolerates(one, key, value, effect));
    let mut obstacles = Vec::new();
    if node.is_cordoned() && !is_tolerated(CORDON, "", "NoSchedule") {
        obstacles.push(Obstacle::Cordon);
    }
    for taint in node.barring_taints() {
        let is_the_cordon = taint.text("key") == CORDON && node.is_cordoned();
        if !is_the_cordon && !is_tolerated(taint.text("key"), taint.text("value"), taint.text("effect")) {
            obstacles.push(Obstacle::Taint(taint));
        }
    }
    obstacles
}

/// The first requirement of the pod's node selector or node affinity that `node` does not meet.
pub fn unmet_requirement<'a>(pod: PodView<'a>, node: NodeView<'a>) -> Known<Option<&'a Field>> {
    for wanted in pod.node_selector()? {
        if node.labels()?.value_of(&wanted.key) != Some(wanted.as_str()) {
            return Ok(Some(wanted));
        }
    }
    let terms = pod.node_affinity()?;
    if meets_a_term(terms, node)? {
        return Ok(None);
    }
    let by_label = node.labels().ok().and_then(|labels| terms[0].first_unmet(labels));
    Ok(Some(by_label.or(terms[0].list("matchFields").first()).unwrap_or(&terms[0])))
}

/// Whether `node` has the labels that `pod` asks for.
pub fn is_selected(pod: PodView, node: NodeView) -> Known<bool> {
    Ok(unmet_requirement(pod, node)?.is_none())
}

/// Whether nothing shows that the node's labels or taints keep `pod` out.
pub fn admits(pod: PodView, node: NodeView) -> bool {
    is_selected(pod, node) != Ok(false) && closures(pod.tolerations().unwrap_or_default(), node).is_empty()
}
