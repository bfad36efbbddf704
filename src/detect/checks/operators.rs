//! ClusterOperators, from their objects or, failing that, from what logs quote of them.

use super::update::{logged_fault, open_episodes};
use crate::cluster::{Cluster, Condition, Object, Phase, Time, minutes, operator_version, run_level, spoken};
use crate::detect::{Evidence, Fault, Standing, last_words};
use crate::rules::{Rule, Severity};

/// Healthy updates show blips shorter than this.
const BLIP: chrono::TimeDelta = minutes(5);
/// When the CVO itself calls an operator slow.
const SLOW: chrono::TimeDelta = minutes(30);
const SLOW_MACHINE_CONFIG: chrono::TimeDelta = minutes(90);

/// These do not move their Progressing time in an update, and are not meant to.
const NEVER_PROGRESSING: &[&str] = &[
    "baremetal",
    "cloud-controller-manager",
    "cluster-api",
    "config-operator",
    "control-plane-machine-set",
    "insights",
    "machine-approver",
    "marketplace",
    "openshift-samples",
    "operator-lifecycle-manager",
];
/// More stale times than this are one note.
const MANY_STALE: usize = 3;

pub fn unavailable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    red(cluster, rule, |operator| operator.condition_is("Available", "False"))
}

pub fn degraded<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    // Builds before 4.1 called the condition Failing.
    red(cluster, rule, |operator| {
        operator.condition_is("Degraded", "True").or(operator.condition_is("Failing", "True"))
    })
}

fn red<'r>(cluster: &Cluster, rule: &'r Rule, bad: impl Fn(&Object) -> Option<Condition>) -> Vec<Fault<'r>> {
    let gathered = cluster.all("ClusterOperator").filter_map(|operator| {
        let condition = bad(operator)?;
        let mut fault =
            Fault::of_condition(rule, &operator.subject, condition).clues(condition.quote_key("reason")).facts(
                own_pods(cluster, operator).flat_map(|pod| last_words::of_running(cluster, &pod.subject, None)).take(2),
            );
        if cluster.is_within(fault.since, BLIP) {
            fault.ceiling = Severity::Note;
        }
        Some(fault)
    });
    let logged = open_episodes(cluster, rule).filter(|_| !cluster.has("ClusterOperator"));
    gathered.chain(logged.map(|episode| logged_fault(cluster, rule, episode))).collect()
}

/// The pods of the operator itself, as opposed to those it manages.
fn own_pods<'a>(cluster: &'a Cluster, operator: &'a Object) -> impl Iterator<Item = &'a Object> {
    cluster
        .all("Pod")
        .filter(|pod| pod.name().contains("-operator-") && cluster.operator_of(&pod.subject) == Some(operator.name()))
}

/// The CVO creates a ClusterOperator ahead of its operator, so an empty one may just be early.
pub fn never_reported<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let is_whole =
        |operator: &&Object| !cluster.coverage.problems.iter().any(|problem| *problem.path == *operator.file);
    let silent =
        cluster.all("ClusterOperator").filter(|operator| operator.conditions().next().is_none()).filter(is_whole);
    let faults = silent.map(|operator| {
        let mut fault = Fault::new(rule, &operator.subject, operator.created(), Evidence::Fact(operator.quote_name()))
            .absence("no condition in its status, although every running operator writes Available".to_owned());
        if let Some(refrain) = own_pods(cluster, operator).find_map(|pod| last_words::refrain(cluster, &pod.subject)) {
            fault.lead_with(refrain);
        }
        let is_waiting_its_turn =
            cluster.phase() == Phase::Updating && !cluster.awaited_operators().contains(&operator.name());
        if is_waiting_its_turn { fault.at_most(Standing::Latent) } else { fault }
    });
    faults.collect()
}

/// Operators that the update waits on. Those behind it in run level are only waiting their turn.
pub fn slow<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let progressing = cluster.cluster_version().and_then(|version| version.condition("Progressing"));
    let Some(progressing) = progressing.filter(|_| cluster.phase() == Phase::Updating) else { return Vec::new() };
    let awaited = cluster.awaited_operators();
    let is_red = |operator: &Object| {
        operator.condition_is("Available", "False").or(operator.condition_is("Degraded", "True")).is_some()
    };
    let blockers = cluster
        .all("ClusterOperator")
        .filter(|operator| awaited.contains(&operator.name()) && cluster.is_behind(operator) && !is_red(operator));
    let faults = blockers.map(|operator| {
        let own = operator.condition_is("Progressing", "True");
        let since = turn_began(cluster, operator).max(own.and_then(Condition::since));
        let quote = own.map_or_else(|| Evidence::Fact(progressing.quote()), |own| Evidence::Clue(own.quote()));
        let mut fault = Fault::new(rule, &operator.subject, since, quote)
            .facts(operator_version(operator).and_then(|version| operator.quote_field(version)))
            .facts([progressing.quote()])
            .value("waited", cluster.age(since).map_or("some time".to_owned(), spoken));
        let patience = if operator.name() == "machine-config" { SLOW_MACHINE_CONFIG } else { SLOW };
        fault.grace = fault.grace.max(patience * 2);
        let is_called_slow = progressing.message().contains("longer than expected");
        let is_overdue = is_called_slow || !cluster.is_within(since, patience);
        if own.is_some() || !is_overdue {
            fault.ceiling = Severity::Warning;
        }
        // An operator that cannot write its status says why in its log alone.
        match own_pods(cluster, operator).find_map(|pod| last_words::refrain(cluster, &pod.subject)) {
            Some(refrain) => fault.lead_with(refrain),
            None if !is_overdue => return fault.at_most(Standing::Latent),
            None => {}
        }
        fault
    });
    faults.collect()
}

/// When the last operator of an earlier run level finished, as far as conditions still show.
fn turn_began(cluster: &Cluster, operator: &Object) -> Option<Time> {
    let earlier = cluster.all("ClusterOperator").filter(|other| run_level(other.name()) < run_level(operator.name()));
    earlier.filter_map(|other| other.condition_is("Progressing", "False")?.since()).max().max(cluster.release_started())
}

pub fn moves_progressing_time(operator: &str) -> bool {
    !NEVER_PROGRESSING.contains(&operator)
}

pub fn progressing_time_stale<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let ([latest, previous, ..], Some(version)) = (cluster.history(), cluster.cluster_version()) else {
        return Vec::new();
    };
    let (release, Some(started)) = (latest.text("version"), latest.time("startedTime")) else { return Vec::new() };
    let operators = cluster.all("ClusterOperator").filter(|operator| moves_progressing_time(operator.name()));
    let stale = operators.filter(|_| release != previous.text("version")).filter_map(|operator| {
        let reached = operator_version(operator).filter(|reached| reached.as_str() == release)?;
        let progressing = operator.condition_is("Progressing", "False")?;
        let moved = progressing.since().filter(|moved| *moved < started)?;
        let fault = Fault::new(
            rule,
            &operator.subject,
            Some(started),
            Evidence::Fact(progressing.quote_key("lastTransitionTime")?),
        )
        .facts(operator.quote_field(reached))
        .facts(version.quote_field(latest.at("startedTime")))
        .value("version", release)
        .value("gap", spoken(started - moved));
        Some(fault)
    });
    let mut stale: Vec<Fault> = stale.collect();
    if stale.len() > MANY_STALE {
        for other in stale.split_off(1) {
            stale[0].add(other.evidence().first().cloned());
            stale[0].siblings.push(other.subject);
        }
    }
    stale
}
