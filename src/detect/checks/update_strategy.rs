//! Platform DaemonSets that still roll one node at a time.

use crate::cluster::{Cluster, Minor, Object, Subject, is_platform_namespace, operator_version};
use crate::detect::{Evidence, Observation};
use crate::rules::{Rule, Severity};

const LIMIT: &str = "spec.updateStrategy.rollingUpdate.maxUnavailable";
/// `10%` rounds up, so it is one pod on up to ten nodes.
const NODES_PER_POD: u32 = 10;

/// During an update ClusterVersion is ahead of the operator that owns the DaemonSet.
fn owners_minor(cluster: &Cluster, daemons: &Object) -> Option<Minor> {
    let operator = cluster
        .operator_of(&daemons.subject)
        .and_then(|name| cluster.get(&Subject::cluster_scoped("ClusterOperator", name)));
    operator.and_then(operator_version).and_then(|version| Minor::of(version.as_str())).or(cluster.minor())
}

fn node_count(daemons: &Object) -> u32 {
    daemons.text("status.desiredNumberScheduled").parse().unwrap_or(0)
}

pub fn should_roll_faster(cluster: &Cluster, daemons: &Object) -> bool {
    let is_serial = matches!(daemons.text(LIMIT), "" | "1")
        && matches!(daemons.text("spec.updateStrategy.type"), "" | "RollingUpdate")
        && matches!(daemons.text("spec.updateStrategy.rollingUpdate.maxSurge"), "" | "0");
    // The machine-config daemon led the way; the convention for all the platform came later.
    let is_expected = match daemons.name() {
        "machine-config-daemon" => owners_minor(cluster, daemons) >= Some(Minor(4, 6)),
        _ => owners_minor(cluster, daemons) >= Some(Minor(4, 7)) && node_count(daemons) > NODES_PER_POD,
    };
    is_platform_namespace(daemons.namespace()) && daemons.at("spec").is_set() && is_serial && is_expected
}

pub fn rolls_slowly<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("DaemonSet").filter(|daemons| should_roll_faster(cluster, daemons)).map(|daemons| {
        let quote =
            daemons.quote(LIMIT).or(daemons.quote("spec.updateStrategy.type")).unwrap_or_else(|| daemons.quote_name());
        let installed = cluster.cluster_version().zip(cluster.history().last());
        let mut observation = Observation::new(rule, &daemons.subject, None, Evidence::Fact(quote))
            .facts(daemons.quote("status.desiredNumberScheduled"))
            .facts(installed.and_then(|(version, first)| version.quote_field(first.at("version"))));
        if owners_minor(cluster, daemons) == Some(Minor(4, 6)) {
            observation
                .caveats
                .push("Early 4.6 releases were meant to have this value; later ones were not.".to_owned());
        }
        let nodes = node_count(daemons);
        if nodes <= NODES_PER_POD {
            observation.max_severity = Severity::Note;
            return observation
                .value("cost", format!("no cost on {nodes} nodes, but slower updates beyond {NODES_PER_POD}"));
        }
        let rounds = nodes.div_ceil(nodes.div_ceil(NODES_PER_POD));
        observation.value("cost", format!("{nodes} rounds on {nodes} nodes, where 10% would take {rounds}"))
    });
    observations.collect()
}
