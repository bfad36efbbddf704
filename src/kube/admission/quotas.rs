//! ResourceQuotas: which of them count a pod, and whether there is room for one more.

use super::limit_ranges::with_defaults;
use crate::cluster::{Cluster, Field, Known, Object, PodView, Unknown, all_of};
use crate::kube::resources::{self, amount, spoken};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

fn is_in_scope(cluster: &Cluster, pod: PodView, scope: &str, expression: Option<&Field>) -> Known<bool> {
    let spec = pod.spec()?;
    let asks = |container: &Field| {
        let mut requests = with_defaults(cluster, pod, container, "requests").into_iter();
        requests.any(|entry| matches!(&*entry.key, "cpu" | "memory") && amount(entry) > Some(0))
    };
    let class = Some(spec.text("priorityClassName")).filter(|class| !class.is_empty());
    match scope {
        "Terminating" | "NotTerminating" => Ok(spec.at("activeDeadlineSeconds").is_set() == (scope == "Terminating")),
        "BestEffort" | "NotBestEffort" => Ok(pod.all_containers()?.into_iter().any(asks) == (scope == "NotBestEffort")),
        "PriorityClass" => Ok(expression.map_or(class.is_some(), |expression| expression.is_met_by(class))),
        other => Err(Unknown(format!("whether the scope {other} takes in {}", pod.0.subject))),
    }
}

fn counts(cluster: &Cluster, quota: &Object, pod: PodView) -> Known<bool> {
    let plain = quota.list("spec.scopes").iter().map(|scope| is_in_scope(cluster, pod, scope.as_str(), None));
    let selected = quota.list("spec.scopeSelector.matchExpressions").iter();
    all_of(plain.chain(selected.map(|one| is_in_scope(cluster, pod, one.text("scopeName"), Some(one)))))
}

/// The section of a container's resources that an entry of a quota counts, and the resource.
fn counted(key: &str) -> Option<(&'static str, &str)> {
    match key.split_once('.') {
        Some(("requests", resource)) if resource != "storage" => Some(("requests", resource)),
        Some(("limits", resource)) => Some(("limits", resource)),
        _ => (matches!(key, "cpu" | "memory" | "ephemeral-storage") || key.starts_with("hugepages-"))
            .then_some(("requests", key)),
    }
}

fn check(cluster: &Cluster, quota: &Object, pod: PodView) -> Known<Option<Blocker>> {
    for hard in quota.list("status.hard") {
        let used = quota.at("status.used").at(&hard.key);
        let asked = match counted(&hard.key) {
            Some((section, resource)) => {
                let entries = |container| with_defaults(cluster, pod, container, section);
                let lacks_it = |container: &&Field| {
                    !with_defaults(cluster, pod, container, section).iter().any(|entry| entry.key == resource)
                };
                if let Some(container) =
                    pod.all_containers()?.into_iter().find(lacks_it).filter(|_| matches!(resource, "cpu" | "memory"))
                {
                    let reason =
                        format!("counts {}, which container {} does not state", hard.key, container.text("name"));
                    return Ok(Some(Blocker::at(Barrier::Quota, quota, reason, [hard])));
                }
                resources::total(pod, section, entries)?.get(resource).copied().unwrap_or(0)
            }
            None if matches!(&*hard.key, "pods" | "count/pods") => 1000,
            None => 0,
        };
        if asked > 0 && amount(used).map(|used| used.saturating_add(asked)) > amount(hard) {
            let reason = format!("has no room for {} more of {}", spoken(&hard.key, asked), hard.key);
            return Ok(Some(Blocker::at(Barrier::Quota, quota, reason, [hard, used])));
        }
    }
    Ok(None)
}

pub fn admit(cluster: &Cluster, pod: PodView) -> Known<Outcome> {
    let mut outcome = Outcome::default();
    for quota in cluster.within("ResourceQuota", pod.0.namespace()).filter(|quota| quota.is_whole()) {
        if !counts(cluster, quota, pod)? {
            outcome.cleared.push(Cleared::new(quota, format!("its scope leaves out the pods of {}", pod.0.subject)));
        } else if let Some(blocker) = check(cluster, quota, pod)? {
            outcome.blockers.push(blocker);
        } else {
            outcome.cleared.push(Cleared::new(quota, format!("it has room for a pod of {}", pod.0.subject)));
        }
    }
    Ok(outcome)
}

/// The entries of `quota` that leave no room for anything more. How much storage a claim asked for is
/// lost with the claim, so that always counts.
pub fn used_up(quota: &Object) -> Vec<(&Field, &Field)> {
    let pairs = quota.list("status.hard").iter().map(|hard| (hard, quota.at("status.used").at(&hard.key)));
    pairs.filter(|(hard, used)| amount(used) >= amount(hard) || hard.key.ends_with("requests.storage")).collect()
}
