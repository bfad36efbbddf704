//! SecurityContextConstraints that were changed, or that outrank the ones the platform expects.

use itertools::Itertools;

use crate::cluster::{Cluster, Object, Quote, Subject};
use crate::detect::{Evidence, Fault};
use crate::rules::Rule;

const KIND: &str = "SecurityContextConstraints";

/// The shipped constraints: name, priority and `runAsUser.type`.
const SHIPPED: &[(&str, &str, &str)] = &[
    ("anyuid", "10", "RunAsAny"),
    ("hostaccess", "", "MustRunAsRange"),
    ("hostmount-anyuid", "", "RunAsAny"),
    ("hostmount-anyuid-v2", "", "RunAsAny"),
    ("hostnetwork", "", "MustRunAsRange"),
    ("hostnetwork-v2", "", "MustRunAsRange"),
    ("machine-api-termination-handler", "", "RunAsAny"),
    ("nested-container", "", "MustRunAsRange"),
    ("node-exporter", "", "RunAsAny"),
    ("nonroot", "", "MustRunAsNonRoot"),
    ("nonroot-v2", "", "MustRunAsNonRoot"),
    ("privileged", "", "RunAsAny"),
    ("restricted", "", "MustRunAsRange"),
    ("restricted-v2", "", "MustRunAsRange"),
    ("restricted-v3", "", "MustRunAsRange"),
];

fn is_shipped(name: &str) -> bool {
    SHIPPED.iter().any(|(shipped, ..)| *shipped == name)
}

/// The fields in which a shipped constraint differs from how it was shipped.
fn changes(constraint: &Object) -> Vec<Quote> {
    let Some((name, priority, user)) = SHIPPED.iter().find(|(name, ..)| *name == constraint.name()) else {
        return Vec::new();
    };
    let shipped = [("priority", *priority), ("runAsUser.type", user), ("readOnlyRootFilesystem", "false")];
    let differing = shipped.into_iter().filter(|(path, value)| constraint.text(path).trim_start_matches('0') != *value);
    let is_everyone = |group: &str| matches!(group, "system:authenticated" | "system:serviceaccounts");
    let grants =
        constraint.list("groups").iter().filter(|group| is_everyone(group.as_str()) && !name.starts_with("restricted"));
    differing
        .filter_map(|(path, _)| constraint.quote(path))
        .chain(grants.filter_map(|group| constraint.quote_field(group)))
        .collect()
}

pub fn modified<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let faults = cluster.all(KIND).filter_map(|constraint| {
        let mut changes = changes(constraint).into_iter();
        Some(Fault::new(rule, &constraint.subject, None, Evidence::Fact(changes.next()?)).facts(changes))
    });
    faults.collect()
}

/// Constraints that an unready platform pod runs under, and should not.
pub fn unexpected<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let unready = cluster
        .all("Pod")
        .filter(|pod| pod.condition_is("Ready", "False").is_some() && !cluster.is_application(&pod.subject));
    let faults = unready.filter_map(|pod| {
        let granted = pod.at("metadata.annotations.openshift.io/scc");
        let subject = Subject::global(KIND, granted.as_str());
        let constraint = cluster.get(&subject);
        let changes = constraint.map_or(Vec::new(), changes);
        // Later releases ship more constraints, which say so.
        let is_foreign = !is_shipped(granted.as_str())
            && constraint.is_none_or(|constraint| {
                !constraint.list("metadata.annotations").iter().any(|note| note.key.starts_with("include.release"))
            });
        let fault = Fault::new(rule, &subject, None, Evidence::Fact(pod.quote_field(granted)?));
        (is_foreign || !changes.is_empty())
            .then(|| fault.facts(changes).facts(constraint.and_then(|constraint| constraint.quote("priority"))))
    });
    faults.unique_by(|fault| fault.subject.clone()).collect()
}
