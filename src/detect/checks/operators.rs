//! ClusterOperators, from their objects or, failing that, from what logs quote of them.

use super::update::{logged_observation, open_episodes};
use crate::cluster::{Cluster, Condition, Detail, Object, Phase, Time, minutes, operator_version, spoken};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::knowledge::{Operator, Phrase};
use crate::rules::{Rule, Severity};

/// Healthy updates show blips shorter than this.
const BLIP: chrono::TimeDelta = minutes(5);
/// More stale times than this are one note.
const MANY_STALE: usize = 3;

pub fn unavailable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    red(cluster, rule, |operator| operator.condition_is("Available", "False"))
}

pub fn degraded<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    // Builds before 4.1 called the condition Failing.
    red(cluster, rule, |operator| {
        operator.condition_is("Degraded", "True").or(operator.condition_is("Failing", "True"))
    })
}

fn red<'r>(cluster: &Cluster, rule: &'r Rule, bad: impl Fn(&Object) -> Option<Condition>) -> Vec<Observation<'r>> {
    let gathered = cluster.all("ClusterOperator").filter_map(|operator| {
        let condition = bad(operator)?;
        let mut observation =
            Observation::of_condition(rule, &operator.subject, condition).clues(condition.quote_key("reason")).facts(
                cluster
                    .operator_pods(operator.name())
                    .flat_map(|pod| last_words::of_running(cluster, &pod.subject, None))
                    .take(2),
            );
        if cluster.is_within(observation.during.since, BLIP) {
            observation.max_severity = Severity::Note;
        }
        Some(observation)
    });
    let logged = open_episodes(cluster, rule)
        .filter(|episode| !cluster.shows_all_operators() && cluster.get(&episode.subject).is_none());
    gathered.chain(logged.map(|episode| logged_observation(cluster, rule, episode))).collect()
}

/// The CVO creates a ClusterOperator ahead of its operator, so an empty one may just be early.
pub fn never_reported<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_whole = |operator: &&Object| match operator.detail {
        Detail::Whole => !cluster.coverage.problems.iter().any(|problem| *problem.path == *operator.file),
        // A table may leave out the columns for the conditions.
        Detail::Row if !operator.at("status.conditions").is_set() => false,
        _ => cluster.coverage.has_list("ClusterOperator", "") || cluster.shows_all_operators(),
    };
    let silent =
        cluster.all("ClusterOperator").filter(|operator| operator.conditions().next().is_none()).filter(is_whole);
    let observations = silent.map(|operator| {
        let mut observation =
            Observation::new(rule, &operator.subject, operator.created(), Evidence::Fact(operator.quote_name()))
                .absence("no condition in its status, although every running operator writes Available".to_owned());
        if let Some(error) =
            cluster.operator_pods(operator.name()).find_map(|pod| last_words::repeated_error(cluster, &pod.subject))
        {
            observation.lead_with(error);
        }
        let is_waiting_its_turn =
            cluster.phase() == Phase::Updating && !cluster.awaited_operators().contains(&operator.name());
        if is_waiting_its_turn { observation.at_most(Standing::Latent) } else { observation }
    });
    observations.collect()
}

/// Operators that the update waits on. Those behind it in run level are only waiting their turn.
pub fn slow<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let progressing = cluster.cluster_version().and_then(|version| version.condition("Progressing"));
    let Some(progressing) = progressing.filter(|_| cluster.phase() == Phase::Updating) else { return Vec::new() };
    // Before 4.11 a release that is refused is in the history all the same.
    if progressing.reason() == "UpgradePreconditionCheckFailed" {
        return Vec::new();
    }
    let awaited = cluster.awaited_operators();
    let is_red = |operator: &Object| {
        operator.condition_is("Available", "False").or(operator.condition_is("Degraded", "True")).is_some()
    };
    let blockers = cluster
        .all("ClusterOperator")
        .filter(|operator| awaited.contains(&operator.name()) && cluster.is_behind(operator) && !is_red(operator));
    let observations = blockers.map(|operator| {
        let own = operator.condition_is("Progressing", "True");
        let since = turn_began(cluster, operator).max(own.and_then(Condition::since));
        let quote = own.map_or_else(|| Evidence::Fact(progressing.quote()), |own| Evidence::Clue(own.quote()));
        let mut observation = Observation::new(rule, &operator.subject, since, quote)
            .facts(operator_version(operator).and_then(|version| operator.quote_field(version)))
            .facts([progressing.quote()])
            .value("waited", cluster.age(since).map_or("some time".to_owned(), spoken));
        let patience = chrono::TimeDelta::from_std(Operator::named(operator.name()).patience).unwrap_or_default();
        observation.grace = observation.grace.max(patience * 2);
        let is_called_slow = Phrase::Overdue.is_in(progressing.message());
        let is_overdue = is_called_slow || !cluster.is_within(since, patience);
        if own.is_some() || !is_overdue {
            observation.max_severity = Severity::Warning;
        }
        // An operator that cannot write its status says why in its log alone.
        match cluster.operator_pods(operator.name()).find_map(|pod| last_words::repeated_error(cluster, &pod.subject)) {
            Some(error) => observation.lead_with(error),
            None if !is_overdue => return observation.at_most(Standing::Latent),
            None => {}
        }
        observation
    });
    observations.collect()
}

/// When the last operator of an earlier run level finished, as far as conditions still show.
fn turn_began(cluster: &Cluster, operator: &Object) -> Option<Time> {
    let level = |operator: &Object| Operator::named(operator.name()).run_level;
    let earlier = cluster.all("ClusterOperator").filter(|other| level(other) < level(operator));
    earlier.filter_map(|other| other.condition_is("Progressing", "False")?.since()).max().max(cluster.release_started())
}

pub fn progressing_time_stale<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let ([latest, previous, ..], Some(version)) = (cluster.history(), cluster.cluster_version()) else {
        return Vec::new();
    };
    let (release, Some(started)) = (latest.text("version"), latest.time("startedTime")) else { return Vec::new() };
    let operators =
        cluster.all("ClusterOperator").filter(|operator| !Operator::named(operator.name()).never_progressing);
    let stale = operators.filter(|_| release != previous.text("version")).filter_map(|operator| {
        let reached = operator_version(operator).filter(|reached| reached.as_str() == release)?;
        let progressing = operator.condition_is("Progressing", "False")?;
        let moved = progressing.since().filter(|moved| *moved < started)?;
        let observation = Observation::new(
            rule,
            &operator.subject,
            Some(started),
            Evidence::Fact(progressing.quote_key("lastTransitionTime")?),
        )
        .facts(operator.quote_field(reached))
        .facts(version.quote_field(latest.at("startedTime")))
        .value("version", release)
        .value("gap", spoken(started - moved));
        Some(observation)
    });
    let mut stale: Vec<Observation> = stale.collect();
    if stale.len() > MANY_STALE {
        for other in stale.split_off(1) {
            stale[0].add(other.evidence().first().cloned());
            stale[0].siblings.push(other.subject);
        }
    }
    stale
}
