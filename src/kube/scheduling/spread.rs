//! Topology spread constraints that must be met.

use std::collections::BTreeMap;

use super::node::{closures, is_selected};
use super::obstacle::Obstacle;
use super::room::Load;
use crate::cluster::{Field, Known, NodeView, PodView};
use crate::kube::labels::selects_pod;

/// One constraint, and how many of the pods that it selects each domain has.
pub struct Spread<'a> {
    constraint: &'a Field,
    counts: BTreeMap<&'a str, i64>,
    counts_itself: bool,
}

/// Whether `other` counts for a `constraint` of `pod`.
fn is_counted(pod: PodView, constraint: &Field, other: PodView) -> Known<bool> {
    if other.0.namespace() != pod.0.namespace() || other.0.is_being_deleted() {
        return Ok(false);
    }
    for key in constraint.list("matchLabelKeys") {
        let own = pod.labels()?.value_of(key.as_str());
        if own.is_some() && other.labels()?.value_of(key.as_str()) != own {
            return Ok(false);
        }
    }
    selects_pod(constraint.at("labelSelector"), other)
}

/// A tainted node counts unless the constraint says otherwise, and so can keep the others from being used.
fn is_a_domain(pod: PodView, constraint: &Field, node: NodeView) -> Known<bool> {
    let is_tainted = closures(pod.tolerations()?, node).iter().any(|closure| match closure {
        Obstacle::Cordon => node.barring_taints().any(NodeView::is_condition_taint),
        _ => true,
    });
    Ok((constraint.text("nodeAffinityPolicy") == "Ignore" || is_selected(pod, node)?)
        && !(constraint.text("nodeTaintsPolicy") == "Honor" && is_tainted))
}

impl<'a> Spread<'a> {
    pub fn all(loads: &[Load<'a>], pod: PodView<'a>) -> Known<Vec<Self>> {
        let all = pod.spread_constraints()?.iter();
        let hard: Vec<&Field> = all.filter(|one| one.text("whenUnsatisfiable") == "DoNotSchedule").collect();
        let mut spreads = Vec::new();
        for &constraint in &hard {
            let mut counts = BTreeMap::new();
            for load in loads {
                let Some(domain) = load.node.domain(constraint.text("topologyKey"))? else { continue };
                let has_every_key = hard.iter().all(|any| load.node.domain(any.text("topologyKey")) != Ok(None));
                if !has_every_key || !is_a_domain(pod, constraint, load.node)? {
                    continue;
                }
                let count = counts.entry(domain).or_default();
                // The scheduler counts no pod for an empty selector.
                for other in load.pods.iter().filter(|_| !constraint.at("labelSelector").has_no_requirement()) {
                    *count += i64::from(is_counted(pod, constraint, *other)?);
                }
            }
            spreads.push(Self { constraint, counts, counts_itself: selects_pod(constraint.at("labelSelector"), pod)? });
        }
        Ok(spreads)
    }

    pub fn at(&self, node: NodeView) -> Known<Option<Obstacle<'a>>> {
        let Some(domain) = node.domain(self.constraint.text("topologyKey"))? else {
            return Ok(Some(Obstacle::SpreadLabel(self.constraint)));
        };
        let has_enough_domains = self.counts.len() as i64 >= self.constraint.number("minDomains").unwrap_or(1);
        let least = if has_enough_domains { self.counts.values().min().copied().unwrap_or(0) } else { 0 };
        let skew = self.counts.get(domain).copied().unwrap_or(0) + i64::from(self.counts_itself) - least;
        Ok((Some(skew) > self.constraint.number("maxSkew")).then_some(Obstacle::Skew(self.constraint)))
    }
}
