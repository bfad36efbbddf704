//! The verdict, and the one sentence that says it.

use itertools::Itertools;

use super::format::{Finding, Verdict};
use crate::cluster::job::Outcome;
use crate::cluster::{Cluster, Phase};
use crate::correlate::Role;
use crate::rules::Severity;

/// `has_young_fault`: a finding will be an error unless it clears.
pub fn verdict(
    cluster: &Cluster,
    phase: Phase,
    findings: &[Finding],
    silenced: usize,
    has_young_fault: bool,
) -> (Verdict, String) {
    let causes = || findings.iter().filter(|finding| finding.role == Role::Cause);
    let top = causes()
        .next()
        .map(|cause| headline(cause, causes().filter(|other| other.severity >= cause.severity).count() - 1));
    if let Some(job) = cluster.job().filter(|job| job.has_failed() && (top.is_some() || silenced == 0)) {
        let place = job.stage.map_or(String::new(), |stage| format!(" in {}", stage.words()));
        return (Verdict::Failing, top.unwrap_or(format!("The job failed{place}, and the input does not show why.")));
    }
    if let Some(error) = findings.iter().find(|finding| finding.severity == Severity::Error) {
        return (Verdict::Failing, top.unwrap_or_else(|| headline(error, 0)));
    }
    if let Some(harmless) = findings
        .iter()
        .exactly_one()
        .ok()
        .filter(|only| cluster.is_hand_picked() && !cluster.has("ClusterVersion") && only.is_harmless)
    {
        return (Verdict::Inconclusive, headline(harmless, 0));
    }
    if let Some(job) = cluster.job().filter(|_| !cluster.has_objects() && cluster.damage().is_none()) {
        return match job.outcome {
            Outcome::Passed if cluster.coverage.problems.is_empty() => (Verdict::Healthy, "The job passed.".to_owned()),
            Outcome::Passed => {
                (Verdict::Inconclusive, "No test failed in what could be read, but some of it is damaged.".to_owned())
            }
            Outcome::Aborted => (Verdict::Inconclusive, "The job was aborted before any step failed.".to_owned()),
            Outcome::Failed => only_silenced(false, silenced),
        };
    }
    let activity = activity(cluster, phase);
    // ClusterVersion speaks for the operators that were not gathered.
    let has_operators = cluster.shows_all_operators()
        || cluster.has("ClusterOperator") && cluster.phase() == Phase::Steady && !cluster.coverage.is_pasted;
    let can_judge = has_operators
        || cluster.has("HostedCluster") && !cluster.coverage.is_pasted
        || !cluster.is_openshift() && cluster.shows_nodes_and_pods();
    let doubt = doubt(cluster);
    if silenced > 0 && top.is_none() && has_operators && doubt.is_none() {
        return only_silenced(activity.is_some(), silenced);
    }
    let is_app_without_platform = |cause: &Finding| {
        cause.severity > Severity::Note
            && (cluster.is_app_without_platform(&cause.subject)
                || cluster.coverage.is_pasted && !cluster.is_openshift())
    };
    let is_logged_only = !can_judge && causes().any(|cause| cluster.get(&cause.subject).is_none());
    if has_young_fault
        || is_logged_only
        || causes().any(|cause| is_app_without_platform(cause) || !can_judge && cluster.coverage.is_pasted)
        || activity.is_some()
    {
        let sentence = match (top, activity) {
            (Some(top), _) => top,
            (None, activity) => format!(
                "{}, and nothing shows that it is stuck.",
                activity.unwrap_or("A change is under way".to_owned())
            ),
        };
        return (Verdict::Progressing, sentence);
    }
    if let Some(doubt) = doubt {
        return (Verdict::Inconclusive, doubt);
    }
    if !can_judge && cluster.coverage.is_pasted && phase == Phase::Steady {
        return (Verdict::Healthy, "ClusterVersion reports no failure. Little else was pasted.".to_owned());
    }
    if !can_judge {
        let said = cluster.collector_errors().last().filter(|_| !cluster.has_objects());
        let sentence = match said {
            Some(error) => format!(
                "Nothing of the cluster was gathered. The collector said: {}",
                crate::logline::log_message(&error.text)
            ),
            None if cluster.coverage.is_pasted => {
                let commands = if cluster.looks_like_openshift() {
                    "`oc get clusteroperators`, `oc get nodes` and `oc get pods -A`"
                } else {
                    "`kubectl get nodes`, `kubectl get pods -A` and `kubectl get events -A`"
                };
                format!(
                    "What was pasted shows no failure, but too little to rule one out. Add the output of {commands}."
                )
            }
            None if cluster.has("ClusterOperator") => {
                "What was gathered shows no failure, but it holds only some of the ClusterOperators.".to_owned()
            }
            None if cluster.has_objects() => {
                "What was gathered shows no failure, but it holds neither the ClusterOperators nor the nodes and pods."
                    .to_owned()
            }
            None if cluster.logs().is_empty() => {
                "Nothing of the cluster was gathered, and no collector's log says why.".to_owned()
            }
            None => "The log shows nothing stuck at its end, but a log alone cannot show that a cluster is healthy."
                .to_owned(),
        };
        return (Verdict::Inconclusive, sentence);
    }
    let is_of_application =
        |finding: &&Finding| finding.severity == Severity::Warning && cluster.is_app_without_platform(&finding.subject);
    if let Some(finding) = findings.iter().find(is_of_application) {
        return (
            Verdict::Inconclusive,
            format!("Nothing is down, but this is not as it should be: {}.", finding.summary),
        );
    }
    let warnings = findings
        .iter()
        .filter(|finding| finding.role != Role::Symptom && finding.severity == Severity::Warning)
        .collect_vec();
    let sentence = match warnings[..] {
        [] => "Nothing is broken.".to_owned(),
        [only] => format!("Nothing is broken in the platform, with one warning: {}.", only.summary),
        [first, ..] => format!(
            "Nothing is broken in the platform, with {} warnings. The first: {}.",
            warnings.len(),
            first.summary
        ),
    };
    (Verdict::Healthy, sentence)
}

/// What keeps a cluster in which nothing was found from being called healthy.
fn doubt(cluster: &Cluster) -> Option<String> {
    if let Some(damage) = cluster.damage() {
        return Some(format!("What could be read shows no failure, but {damage}."));
    }
    let silent = cluster.silent_operator().or_else(|| cluster.silent_node())?;
    Some(format!("Nothing reports a failure, but the input does not show that {} is working.", silent.subject))
}

pub fn only_silenced(is_under_way: bool, silenced: usize) -> (Verdict, String) {
    let verdict = if is_under_way { Verdict::Progressing } else { Verdict::Healthy };
    (verdict, format!("Nothing is broken but what was silenced ({silenced} of the findings)."))
}

pub fn headline(cause: &Finding, other_causes: usize) -> String {
    let siblings =
        if cause.sibling_count > 0 && !cause.subject.is_of_job() && cause.summary.contains(cause.subject.name.as_str())
        {
            format!(" ({} more like it)", cause.sibling_count)
        } else {
            String::new()
        };
    match other_causes {
        0 => format!("{}{siblings}.", cause.summary),
        1 => format!("{}{siblings}; there is one more cause.", cause.summary),
        _ => format!("{}{siblings}; there are {other_causes} more causes.", cause.summary),
    }
}

/// The install, update or rollout that is under way.
fn activity(cluster: &Cluster, phase: Phase) -> Option<String> {
    let target = cluster
        .desired_version()
        .map_or(String::new(), |target| format!(" {} {target}", if phase == Phase::Installing { "of" } else { "to" }));
    let with = |kind, condition| {
        cluster
            .all(kind)
            .find(move |object| object.condition_is(condition, "True").is_some() && !object.is_true("spec.paused"))
    };
    match phase {
        Phase::Installing => Some(format!("The install{target} is under way")),
        Phase::Updating => Some(format!("The update{target} is under way")),
        _ => with("MachineConfigPool", "Updating")
            .map(|pool| format!("The {} pool is updating its nodes", pool.name()))
            .or_else(|| {
                with("ClusterOperator", "Progressing")
                    .map(|operator| format!("The {} operator is rolling out a change", operator.name()))
            })
            .or_else(|| {
                with("ClusterVersion", "Failing")
                    .map(|_| "ClusterVersion has yet to catch up with its operators".to_owned())
            }),
    }
}
