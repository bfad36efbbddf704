//! Whether the API server lets a pod be evicted, now or ever.

use foldhash::HashMap;

use super::{Barrier, Blocker, Cleared, Outcome};
use crate::cluster::{BudgetView, Cluster, Field, Known, Object, PodView, Subject};

/// A drain leaves the pods of DaemonSets and static pods where they are.
pub fn is_drained(pod: PodView) -> bool {
    !pod.has_ended() && pod.0.owners().all(|owner| !matches!(owner.kind.as_str(), "DaemonSet" | "Node"))
}

/// The pods that `budget` covers, and that have not ended.
pub fn covered<'a>(cluster: &'a Cluster, budget: BudgetView<'a>) -> Known<Vec<PodView<'a>>> {
    let selected = cluster.pods_selected(budget.0.namespace(), budget.selector()?);
    Ok(selected.into_iter().map(PodView).filter(|pod| !pod.has_ended()).collect())
}

/// The budgets that cover each pod.
pub struct Budgets<'a>(HashMap<&'a Subject, Vec<BudgetView<'a>>>);

impl<'a> Budgets<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let mut by_pod: HashMap<&Subject, Vec<BudgetView>> = HashMap::default();
        for budget in cluster.all("PodDisruptionBudget").map(BudgetView) {
            for pod in covered(cluster, budget).unwrap_or_default() {
                by_pod.entry(&pod.0.subject).or_default().push(budget);
            }
        }
        Self(by_pod)
    }

    pub fn of(&self, pod: PodView) -> &[BudgetView<'a>] {
        self.0.get(&pod.0.subject).map_or(&[], Vec::as_slice)
    }

    pub fn evict(&self, pod: PodView) -> Outcome {
        if pod.0.text("status.phase") == "Pending" || pod.0.is_being_deleted() {
            return Outcome::default();
        }
        match self.of(pod) {
            [] => Outcome::default(),
            [budget] if !budget.allows_none() || !pod.0.is_ready() && lets_unhealthy_pods_go(*budget) => {
                Outcome::cleared([Cleared::new(budget.0, format!("it allows the eviction of {}", pod.0.subject))])
            }
            [budget] => Outcome::blocked(blocker(*budget, "it allows no disruption now")),
            // The API server refuses such a pod, whatever the budgets allow.
            several => {
                let newest = several.iter().max_by_key(|budget| budget.0.created()).unwrap_or(&several[0]);
                let other: &Object =
                    several.iter().find(|other| other.0.subject != newest.0.subject).unwrap_or(newest).0;
                let reason = format!("{} covers the same pods", other.name());
                let selector = newest.selector().into_iter();
                Outcome::blocked(
                    Blocker::at(Barrier::Budget, newest.0, reason, selector)
                        .against(other, [other.at("metadata.name")]),
                )
            }
        }
    }
}

fn lets_unhealthy_pods_go(budget: BudgetView) -> bool {
    budget.always_lets_unhealthy_pods_go() || budget.desired() > Some(0) && budget.healthy() >= budget.desired()
}

fn blocker(budget: BudgetView, reason: &str) -> Blocker {
    Blocker::at(Barrier::Budget, budget.0, reason, budget.deciding_fields())
}

/// A number, or a percentage of `total` that is rounded up.
pub fn scaled(setting: &Field, total: i64) -> Option<i64> {
    match setting.as_str().strip_suffix('%') {
        Some(percent) => Some(percent.parse::<i64>().ok()?.saturating_mul(total).saturating_add(99) / 100),
        None => setting.as_str().parse().ok(),
    }
}

/// Why `budget` would allow no eviction even with all its pods well.
pub fn never_allows(budget: BudgetView) -> Option<Blocker> {
    if let Some(failure) = budget.sync_failure() {
        let mut blocker = blocker(budget, "its controller cannot tell how many pods there should be");
        blocker.proof.insert(0, failure.quote());
        return Some(blocker);
    }
    let needs_all = match budget.expected() {
        Some(expected) => {
            scaled(budget.max_unavailable(), expected) == Some(0)
                || scaled(budget.min_available(), expected).or(budget.desired()) >= Some(expected)
        }
        None => scaled(budget.max_unavailable(), 1) == Some(0) || budget.min_available().as_str() == "100%",
    };
    needs_all.then(|| blocker(budget, "it needs every one of its pods"))
}
