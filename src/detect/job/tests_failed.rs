//! Groups the tests that failed a job by their deciding error, the most telling group first.

use std::cmp::Reverse;

use itertools::Itertools;

use super::deciding::{self, Strength};
use super::gist;
use crate::cluster::job::{FailedTest, Job, short_name};
use crate::cluster::{Quote, Subject};
use crate::knowledge::Phrase;

/// Tests that fail alike.
pub struct Group<'j> {
    pub key: String,
    pub tests: Vec<(&'j FailedTest, Quote)>,
    /// The object that a monitor test complains of.
    pub about: Option<Subject>,
    strength: Strength,
}

impl Group<'_> {
    /// Whether its tests only sum up others, or are the monitor's own housekeeping.
    fn says_little(&self) -> bool {
        self.strength == Strength::Wrapper
            || self.tests.iter().all(|(test, _)| Phrase::HousekeepingTest.is_in(&test.name))
    }
}

pub fn groups(job: &Job) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    let parents: foldhash::HashSet<&str> =
        job.failed_tests.iter().filter_map(|test| Some(test.name.rsplit_once('/')?.0)).collect();
    let mut places: foldhash::HashMap<String, usize> = Default::default();
    for test in &job.failed_tests {
        let (strength, quote) = deciding::of_test(test);
        // In Go, each parent of a failed test fails too.
        if parents.contains(test.name.as_str()) && strength < Strength::Status {
            continue;
        }
        let about = object_of(test, &quote);
        let key = key_of(test, &quote, strength, about.as_ref());
        match places.get(&key) {
            Some(place) => groups[*place].tests.push((test, quote)),
            None => {
                places.insert(key.clone(), groups.len());
                groups.push(Group { key, tests: vec![(test, quote)], about, strength });
            }
        }
    }
    groups.sort_by_key(|group| {
        let is_update = group.tests.iter().any(|(test, _)| Phrase::UpdateTest.is_in(&test.name));
        let is_of_operator = group.about.as_ref().is_some_and(|about| about.kind == "ClusterOperator");
        // What the monitor sees of pods and alerts often follows from what a test did.
        let is_monitor = group.tests.iter().all(|(test, _)| test.is_monitor);
        (
            group.says_little(),
            !is_update,
            Reverse(group.tests.len()),
            is_monitor && !is_of_operator,
            Reverse(group.strength),
        )
    });
    let telling = groups.iter().filter(|group| !group.says_little()).count();
    groups.truncate(telling.max(1));
    groups
}

fn key_of(test: &FailedTest, quote: &Quote, strength: Strength, about: Option<&Subject>) -> String {
    match about {
        _ if Phrase::TooFewRuns.is_in(&quote.text) => "too few runs".to_owned(),
        Some(about) if about.kind == "ClusterOperator" => about.to_string(),
        // A monitor has a test for each namespace, and an aggregated job only counts.
        _ if test.is_monitor || strength == Strength::Wrapper || quote.text.starts_with("Message: ") => {
            let name = short_name(&test.name);
            let words = name.split(' ').filter(|word| !word.starts_with("ns/"));
            words.take(if test.name.contains("disruption/") { 1 } else { usize::MAX }).join(" ")
        }
        _ => Some(gist::key(quote)).filter(|key| key.split(' ').count() > 2).unwrap_or_else(|| short_name(&test.name)),
    }
}

fn object_of(test: &FailedTest, quote: &Quote) -> Option<Subject> {
    if let Some(found) = Phrase::OperatorTest.captures(&test.name).next() {
        return Some(Subject::cluster_scoped("ClusterOperator", &found["name"]));
    }
    let found = Phrase::MonitoredPod.captures(&quote.text).next().filter(|_| test.is_monitor)?;
    let first_of = |groups: [&str; 2]| groups.iter().find_map(|group| found.get(*group));
    Some(Subject::new("Pod", first_of(["namespace", "home"])?, first_of(["pod", "static"])?))
}
