//! Alerts that are firing.

use itertools::Itertools;

use crate::cluster::{Alert, Cluster, Subject};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

/// Besides the critical ones, `oc adm upgrade recommend` warns of these.
const OF_CONCERN_TO_UPDATES: &[&str] = &[
    "KubeContainerWaiting",
    "KubeNodeNotReady",
    "KubeNodeReadinessFlapping",
    "KubeNodeUnreachable",
    "KubeletHealthState",
    "PodDisruptionBudgetAtLimit",
    "VMCannotBeEvicted",
    "VirtHandlerDaemonSetRolloutFailing",
];
/// Labels that name what an alert is about.
const NAMING: &[&str] =
    &["name", "node", "instance", "pod", "deployment", "daemonset", "statefulset", "poddisruptionbudget", "pool"];

fn is_critical(alert: &Alert) -> bool {
    alert.text("labels.severity") == "critical"
}

fn firing<'r>(cluster: &Cluster, rule: &'r Rule, is_wanted: impl Fn(&Alert) -> bool) -> Vec<Observation<'r>> {
    let alike = cluster.alerts().chunk_by(|one, next| one.subject == next.subject);
    let observations = alike.filter_map(|alerts| {
        let alert = alerts.iter().find(|alert| is_wanted(alert))?;
        let said = ["summary", "description", "message"].map(|key| alert.at("annotations").at(key));
        let named = alerts
            .iter()
            .flat_map(|alert| NAMING.iter().map(|label| alert.at("labels").text(label)))
            .filter(|name| !name.is_empty());
        let since = alert.time("activeAt").or(alert.time("startsAt"));
        let mut observation =
            Observation::new(rule, &alert.subject, since, Evidence::Fact(alert.quote("labels.alertname")?))
                .facts(said.iter().filter_map(|field| alert.quote_field(field)).take(2))
                .value(
                    "says",
                    said.iter()
                        .map(|field| field.as_str().trim_end_matches('.'))
                        .find(|text| !text.is_empty())
                        .unwrap_or("it gives no summary"),
                );
        observation.at_issue = named.unique().map(str::to_owned).collect();
        Some(observation)
    });
    observations.collect()
}

pub fn critical<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    firing(cluster, rule, is_critical)
}

pub fn of_concern_to_updates<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_precheck = |alert: &Alert| {
        alert.is_true("labels.openShiftUpdatePrecheck") || OF_CONCERN_TO_UPDATES.contains(&alert.name())
    };
    firing(cluster, rule, |alert| !is_critical(alert) && is_precheck(alert))
}

/// An alert about something that is found unhealthy adds nothing, unless an update is asked about.
pub fn without_explained_alerts<'r>(cluster: &Cluster, observations: Vec<Observation<'r>>) -> Vec<Observation<'r>> {
    let (mut alerts, mut others): (Vec<_>, Vec<_>) = observations.into_iter().partition(|one| one.is_kind("Alert"));
    let unhealthy =
        others.iter().filter(|one| one.is_active() && !one.is_informational()).map(|one| &one.subject).collect_vec();
    let explains = |alert: &Observation, subject: &Subject| match &alert.at_issue[..] {
        [] => !subject.namespace.is_empty() && subject.namespace == alert.subject.namespace,
        names => names.iter().any(|name| *name == subject.name),
    };
    alerts.retain(|alert| cluster.update_to.is_some() || !unhealthy.iter().any(|subject| explains(alert, subject)));
    others.append(&mut alerts);
    others
}
