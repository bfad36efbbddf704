//! OLM v1: ClusterExtensions and ClusterCatalogs.

use crate::cluster::{Cluster, Condition, Object};
use crate::detect::Observation;
use crate::rules::{Rule, Severity};

/// `Progressing` is true when all is well, and says by its reason that it is not.
fn stalled(object: &Object) -> Option<Condition<'_>> {
    object.condition("Progressing").filter(|progressing| {
        progressing.reason() == "Retrying"
            || progressing.is("False") && !["", "Succeeded"].contains(&progressing.reason())
    })
}

pub fn extension_failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("ClusterExtension").filter_map(|extension| {
        let failed = extension.condition_is("Installed", "False").filter(|installed| installed.reason() == "Failed");
        let mut observation = Observation::of_condition(rule, &extension.subject, stalled(extension).or(failed)?)
            .facts(failed.map(Condition::quote))
            .value(
                "fails",
                if extension.condition_is("Installed", "True").is_some() {
                    "cannot be updated"
                } else {
                    "does not install"
                },
            );
        // `Progressing` keeps its time when only its reason changes.
        observation.during.since = failed.and_then(Condition::since).or(observation.during.since);
        Some(observation)
    });
    observations.collect()
}

pub fn catalog_failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let catalogs =
        cluster.all("ClusterCatalog").filter(|catalog| catalog.text("spec.availabilityMode") != "Unavailable");
    let observations = catalogs.filter_map(|catalog| {
        let is_serving = catalog.condition_is("Serving", "True").is_some();
        let mut observation = Observation::of_condition(rule, &catalog.subject, stalled(catalog)?)
            .value("fails", if is_serving { "serves old content, and cannot fetch the new" } else { "is not serving" });
        // The default catalogs fail on every disconnected cluster.
        if is_serving || catalog.name().starts_with("openshift-") {
            observation.max_severity = Severity::Warning;
        }
        Some(observation)
    });
    observations.collect()
}
