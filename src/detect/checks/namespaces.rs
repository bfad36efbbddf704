//! Namespaces that do not finish terminating, and what holds them.

use crate::cluster::Cluster;
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

pub fn terminating<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster
        .all("Namespace")
        .filter(|namespace| namespace.text("status.phase") == "Terminating")
        .filter_map(|namespace| {
            // Every condition of a Namespace is bad when True, and the last are the most specific.
            let mut holds: Vec<_> = namespace
                .conditions()
                .filter(|condition| condition.is("True"))
                .map(|condition| condition.quote())
                .collect();
            let phase = namespace.quote("status.phase")?;
            let since = namespace.time("metadata.deletionTimestamp");
            let first = holds.pop().unwrap_or_else(|| phase.clone());
            Some(Observation::new(rule, &namespace.subject, since, Evidence::Fact(first)).facts([phase]).facts(holds))
        });
    observations.collect()
}
