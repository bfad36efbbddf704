//! Each test that failed a job, with the time in which it ran.

use super::runs::ended;
use crate::cluster::job::{FailedTest, TEST};
use crate::cluster::{Cluster, Event, Subject, Time, words};
use crate::detect::job::deciding;
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

/// Of a mass failure, so many are enough to find what they share.
const MAX_TESTS: usize = 300;
const LINES_READ: usize = 40;

/// When the test ran, where the job's intervals say so.
pub fn span(cluster: &Cluster, test: &FailedTest) -> Option<(Time, Time)> {
    let all = &cluster.intervals().events;
    let subject = Subject::cluster_scoped(TEST, &test.name);
    let own = all[all.partition_point(|span| span.about < subject)..].iter().take_while(|span| span.about == subject);
    let longest: Option<&Event> = own.max_by_key(|span| span.last - span.first);
    longest.map(|span| (span.first, span.last))
}

pub fn timed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let all = &cluster.intervals().events;
    let whole_run = all.iter().map(|span| span.first).min().zip(all.iter().map(|span| span.last).max());
    let (Some(job), Some(whole_run)) = (cluster.job(), whole_run) else { return Vec::new() };
    let mut observations = Vec::new();
    for test in job.failed_tests.iter().take(MAX_TESTS) {
        let (subject, own) = (Subject::cluster_scoped(TEST, &test.name), span(cluster, test));
        let observation = ended(rule, &subject, own.unwrap_or(whole_run), Evidence::Clue(deciding::of_test(test).1));
        let mut observation =
            observation.clues(test.failure.passage(0, LINES_READ)).value_if(own.is_none(), "is_monitor");
        let said = test.failure.texts().chain(test.printed.texts()).flat_map(words);
        observation.at_issue.extend(said.filter(|(word, _)| word.starts_with("e2e-")).map(|(word, _)| word.to_owned()));
        observations.push(observation);
    }
    observations
}
