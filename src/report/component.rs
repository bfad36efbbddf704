//! Whose bug a cause is, by the names of OCPBUGS.

use itertools::Itertools;

use crate::cluster::job::{STEP, Stage, TEST};
use crate::cluster::{Cluster, Subject};
use crate::correlate::Conclusion;
use crate::knowledge::Component;

/// By the cause itself, or else by the nearest of its victims that has an owner.
pub fn of(cluster: &Cluster, conclusions: &[Conclusion], cause: &Conclusion) -> Option<String> {
    let subject = &cause.observation.subject;
    if !subject.is_of_job()
        && (cluster.is_app_on_openshift(subject) || !cluster.looks_like_openshift() && cluster.job().is_none())
    {
        return None;
    }
    if subject.is_of_job() && cause.observation.rule.signature().is_some_and(|signature| signature.shared.is_some()) {
        return Component::with(|component| &component.kinds, STEP).map(|component| component.name.clone());
    } else if subject.kind == TEST {
        // Tests of several owners that fail alike have a cause that is none of theirs.
        let owners = cause.observation.siblings.iter().chain([subject]).map(|test| Component::of_test(&test.name));
        return owners.dedup().exactly_one().ok().flatten();
    }
    // What happened to the cluster while a test ran is not for the test's owner to fix.
    let victims = cause.chain.iter().rev().map(|id| &conclusions[*id].observation.subject);
    let tests = victims.filter(|victim| victim.kind == TEST && cause.observation.during.until.is_none());
    [subject].into_iter().chain(tests).find_map(|subject| of_subject(cluster, subject))
}

fn of_subject(cluster: &Cluster, subject: &Subject) -> Option<String> {
    let stage = cluster.job().and_then(|job| job.stage);
    let is_installing = stage == Some(Stage::Install) || crate::detect::has_installer_given_up(cluster);
    let component = match subject.kind.as_str() {
        TEST => return Component::of_test(&subject.name),
        STEP if stage == Some(Stage::CiSystem) => Component::with(|component| &component.kinds, STEP),
        STEP => None,
        "ClusterOperator" => Component::with(|component| &component.operators, &subject.name),
        "ClusterVersion" | "Infrastructure" if is_installing => {
            Component::with(|component| &component.kinds, "Installer")
        }
        kind => Component::with(|component| &component.kinds, kind)
            .or_else(|| Component::with(|component| &component.namespaces, &subject.namespace))
            .or_else(|| Component::with(|component| &component.operators, cluster.operator_of(subject)?)),
    };
    component.map(|component| component.name.clone())
}
