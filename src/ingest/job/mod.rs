//! Reads a CI job's files one by one, and then joins them into a [`Job`]. Any of them may be missing.

pub mod build_log;
mod files;
pub mod intervals;
pub mod junit;
mod lines;
mod operators;
pub mod record;
mod steps;

pub use files::JobFiles;
use files::step_folder;
use foldhash::HashSet;
use itertools::Itertools;
use lines::push_line;

use crate::cluster::Problem;
use crate::cluster::job::{FailedStep, FailedTest, Job, Outcome, Output, Stage, TestCounts};
use crate::knowledge::Phrase;

fn folder_of(file: &str) -> &str {
    file.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl JobFiles {
    /// Nothing, where the files show neither a result nor a test.
    pub fn settle(mut self, problems: &mut Vec<Problem>) -> Option<Job> {
        self.records.sort_by_key(|record| (record.file.matches('/').count(), record.file.clone()));
        self.logs.sort_by_key(|log| {
            (log.file.ends_with("ci-operator.log"), log.file.matches('/').count(), log.file.clone())
        });
        self.junit.sort_by_key(|report| report.file.clone());
        self.keep_one_job(problems);

        let records = self.records.iter().filter(|record| step_folder(&record.file).is_none()).collect_vec();
        let stated = records.iter().find_map(|record| record.outcome.clone());
        let has_passed = stated.as_ref().is_some_and(|(outcome, _)| *outcome == Outcome::Passed);
        let has_failed = stated.as_ref().is_some_and(|(outcome, _)| *outcome == Outcome::Failed);
        let failed = steps::first_failed(&self).or_else(|| steps::only_step(&self).filter(|_| has_failed));
        let (step, stage) = failed.filter(|_| !has_passed).unzip();
        let (mut failed_tests, counts) = self.tests(step.as_ref());
        failed_tests.retain(|_| !has_passed && stage != Some(Stage::CiSystem));
        let reported = self.main_log().and_then(|log| log.reported_state.clone());
        let outcome = match &stated {
            Some((outcome, _)) => *outcome,
            None if step.is_some() || !failed_tests.is_empty() => Outcome::Failed,
            None if counts.passed > 0 || reported.as_ref().is_some_and(|line| line.text.contains("'succeeded'")) => {
                Outcome::Passed
            }
            None => return None,
        };
        let first_of = |field: fn(&record::Record) -> &String| {
            records.iter().map(|record| field(record)).max().cloned().unwrap_or_default()
        };
        let of_logs = self.logs.iter().flat_map(|log| log.operators.clone());
        let tests =
            self.junit.iter().filter(|report| !steps::is_of_steps(&report.file)).flat_map(|report| &report.failed);
        Some(Job {
            name: first_of(|record| &record.name),
            url: first_of(|record| &record.url),
            payload: first_of(|record| &record.payload),
            outcome,
            record: stated.map(|(_, quote)| quote).or(reported),
            stage: self.stage(stage, &failed_tests).filter(|_| !has_passed),
            operators: of_logs.chain(tests.flat_map(operators::of_test)).collect(),
            step,
            failed_tests,
            counts,
        })
    }

    /// Of several jobs in one input, keeps the first.
    fn keep_one_job(&mut self, problems: &mut Vec<Problem>) {
        let of_jobs = self.records.iter().filter(|record| record.file.ends_with("prowjob.json"));
        let others = of_jobs.map(|record| format!("{}/", folder_of(&record.file))).unique().skip(1).collect_vec();
        let is_kept = |file: &str| !others.iter().any(|other| file.starts_with(other));
        self.records.retain(|record| is_kept(&record.file));
        self.logs.retain(|log| is_kept(&log.file));
        self.junit.retain(|report| is_kept(&report.file));
        let reason = "another job, whose results were not read; `mgtriage batch` takes each on its own";
        problems.extend(others.iter().map(|other| Problem::new(other, reason)));
    }

    fn stage(&self, of_step: Option<Stage>, failed_tests: &[FailedTest]) -> Option<Stage> {
        let has_failed = |tests: &[FailedTest], phrase: Phrase| {
            tests.iter().any(|test| {
                phrase.is_in(&test.name) && !test.failure.texts().any(|line| Phrase::TooFewRuns.is_in(line))
            })
        };
        match of_step {
            Some(Stage::Test) | None if has_failed(failed_tests, Phrase::UpdateTest) => Some(Stage::Update),
            None if self.junit.iter().any(|report| has_failed(&report.failed, Phrase::InstallTest)) => {
                Some(Stage::Install)
            }
            None if !failed_tests.is_empty() => Some(Stage::Test),
            stage => stage,
        }
    }

    /// The tests of the failed step. Its log lists them too, which counts where a JUnit file is missing.
    fn tests(&self, step: Option<&FailedStep>) -> (Vec<FailedTest>, TestCounts) {
        let is_of_tests =
            |report: &&junit::Report| !steps::is_of_steps(&report.file) && !Phrase::GatherReport.is_in(&report.file);
        let is_of_step = |file: &str| {
            step.is_none_or(|step| {
                step.name.is_empty() || steps::is_in_folder_of(file, &step.name) || !file.contains("artifacts/")
            })
        };
        let (mut failed, mut counts, mut known) = (Vec::new(), TestCounts::default(), HashSet::default());
        for report in self.junit.iter().filter(is_of_tests) {
            counts.passed += report.counts.passed;
            counts.flakes += report.counts.flakes;
            counts.informing += report.counts.informing;
            if is_of_step(&report.file) {
                failed.extend(report.failed.iter().filter(|test| known.insert(test.name.clone())).cloned());
            }
        }
        known.extend(self.junit.iter().flat_map(|report| report.excused.clone()));
        for log in self.logs.iter().filter(|log| step_folder(&log.file).is_none() || is_of_step(&log.file)) {
            for (name, heading) in log.blocking.iter().filter(|(name, _)| known.insert(name.clone())) {
                let (failure, printed) = (Output::default(), Output::default());
                let unexplained =
                    FailedTest { name: name.clone(), heading: heading.clone(), failure, printed, is_monitor: false };
                failed.push(log.failures.iter().find(|test| test.name == *name).cloned().unwrap_or(unexplained));
            }
            // An excerpt of the log may name a test first without its message.
            let aggregated = log.aggregated.iter().sorted_by_key(|test| test.failure.lines.is_empty());
            failed.extend(aggregated.filter(|test| known.insert(test.name.clone())).cloned());
        }
        (failed, counts)
    }
}
