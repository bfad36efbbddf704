//! SecurityContextConstraints that were changed, or that outrank the ones the platform expects.

use itertools::Itertools;

use crate::cluster::{Cluster, Object, Quote, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::ShippedConstraint;
use crate::rules::Rule;

const KIND: &str = "SecurityContextConstraints";

/// The fields in which a shipped constraint differs from how it was shipped.
pub fn changes(cluster: &Cluster, constraint: &Object) -> Vec<Quote> {
    let Some(original) = ShippedConstraint::named(constraint.name(), cluster.minor()) else { return Vec::new() };
    let shipped =
        [("priority", &*original.priority), ("runAsUser.type", &original.user), ("readOnlyRootFilesystem", "false")];
    let differing = shipped.into_iter().filter(|(path, value)| constraint.text(path).trim_start_matches('0') != *value);
    let is_everyone = |group: &str| matches!(group, "system:authenticated" | "system:serviceaccounts");
    let grants = constraint.list("groups").iter().filter(|group| is_everyone(group.as_str()) && !original.for_everyone);
    differing
        .filter_map(|(path, _)| constraint.quote(path))
        .chain(grants.filter_map(|group| constraint.quote_field(group)))
        .collect()
}

pub fn modified<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all(KIND).filter_map(|constraint| {
        let mut changes = changes(cluster, constraint).into_iter();
        Some(Observation::new(rule, &constraint.subject, None, Evidence::Fact(changes.next()?)).facts(changes))
    });
    observations.collect()
}

/// Constraints that an unready platform pod runs under, and should not.
pub fn unexpected<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let unready = cluster
        .all("Pod")
        .filter(|pod| pod.condition_is("Ready", "False").is_some() && !cluster.is_app_on_openshift(&pod.subject));
    let observations = unready.filter_map(|pod| {
        let granted = pod.at("metadata.annotations.openshift.io/scc");
        let subject = Subject::cluster_scoped(KIND, granted.as_str());
        let constraint = cluster.get(&subject);
        let changes = constraint.map_or(Vec::new(), |constraint| changes(cluster, constraint));
        // Later releases ship more constraints, which say so.
        let is_foreign = ShippedConstraint::named(granted.as_str(), cluster.minor()).is_none()
            && constraint.is_none_or(|constraint| {
                !constraint.list("metadata.annotations").iter().any(|note| note.key.starts_with("include.release"))
            });
        let observation = Observation::new(rule, &subject, None, Evidence::Fact(pod.quote_field(granted)?));
        (is_foreign || !changes.is_empty())
            .then(|| observation.facts(changes).facts(constraint.and_then(|constraint| constraint.quote("priority"))))
    });
    observations.unique_by(|observation| observation.subject.clone()).collect()
}
