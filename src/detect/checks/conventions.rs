//! Platform objects that no rule knows, judged by the conventions of Kubernetes.

use itertools::Itertools;

use crate::cluster::{Cluster, Condition, Object, is_platform_namespace};
use crate::detect::Observation;
use crate::knowledge::TOPOLOGY;
use crate::rules::{Rule, Severity};

fn is_unknown_platform_object(cluster: &Cluster, object: &Object) -> bool {
    let group = object.text("apiVersion").split('/').next().unwrap_or_default();
    // A ClusterOperator sums up the conditions of its operator's configuration.
    let is_summed_up =
        group.ends_with("operator.openshift.io") && object.namespace().is_empty() && cluster.has("ClusterOperator");
    (group.ends_with(".openshift.io") || group.ends_with("metal3.io"))
        && !is_summed_up
        && (object.namespace().is_empty() || is_platform_namespace(object.namespace()))
        && !TOPOLOGY
            .judged
            .iter()
            .chain(&TOPOLOGY.not_judged_by_convention)
            .any(|kind| kind == object.subject.plain_kind())
}

pub fn bad_condition<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let are_operators_well = cluster.are_operators_well();
    let objects =
        cluster.objects().filter(|object| !cluster.coverage.is_pasted && is_unknown_platform_object(cluster, object));
    let observations = objects.filter_map(|object| {
        // A KubeletConfig keeps its earlier outcomes.
        let succeeded = object
            .conditions()
            .filter(|one| one.kind() == "Success" && one.is("True"))
            .filter_map(Condition::since)
            .max();
        let bad = object.conditions().filter(|one| one.is_bad() && (succeeded.is_none() || one.since() > succeeded));
        let bad = bad.sorted_by_key(|one| (!one.is("True"), one.message().is_empty())).collect_vec();
        let first = *bad.first()?;
        let mut observation = Observation::of_condition(rule, &object.subject, first)
            .clues(bad.iter().take(3).map(|one| one.quote()))
            .value("condition", format!("{}={}", first.kind(), first.status()));
        // Much is not ready because it is not in use, and an operator reports what it cannot do without.
        if !first.is("True") || are_operators_well {
            observation.max_severity = Severity::Warning;
        }
        Some(observation)
    });
    observations.collect()
}
