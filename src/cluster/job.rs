//! What a CI job's files say: how it ended, which step and tests failed it, and what they printed.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Quote;
use super::quote::{CONTEXT_LINES, LINES_ABOVE};
pub use super::subject::{STEP, TEST, short_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Passed,
    Failed,
    Aborted,
}

/// Where a job first failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// A lease, the build farm, a build or the payload.
    CiSystem,
    /// Any other step around the test.
    Setup,
    Install,
    Update,
    Test,
}

pub struct Job {
    /// Empty where the input does not give it, as are `url` and `payload`.
    pub name: String,
    pub url: String,
    pub payload: String,
    pub outcome: Outcome,
    /// The line that states the outcome.
    pub record: Option<Quote>,
    pub stage: Option<Stage>,
    pub step: Option<FailedStep>,
    /// Only those that failed the job.
    pub failed_tests: Vec<FailedTest>,
    pub counts: TestCounts,
    /// In the order in which they were reported.
    pub operators: Vec<OperatorReport>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TestCounts {
    pub passed: usize,
    pub flakes: usize,
    pub informing: usize,
}

pub struct FailedStep {
    pub name: String,
    /// What ci-operator said of it, with the events of a pod that did not start.
    pub verdict: Output,
    pub output: Output,
    /// Where `output` is only its last 2 kB: the first output in the main log, which is most likely its own.
    pub earlier: Output,
}

#[derive(Clone)]
pub struct FailedTest {
    pub name: String,
    /// The line that names it.
    pub heading: Quote,
    pub failure: Output,
    /// What it printed before it failed.
    pub printed: Output,
    /// It judges the cluster during the run, and runs nothing itself.
    pub is_monitor: bool,
}

/// A condition of a ClusterOperator, as a test or a gather step quoted it.
#[derive(Clone)]
pub struct OperatorReport {
    pub name: String,
    /// `Available`, `Degraded` or `Progressing`.
    pub condition: String,
    pub is_bad: bool,
    pub reason: String,
    pub quote: Quote,
}

/// Numbered lines. In XML several may have one number.
#[derive(Clone, Default)]
pub struct Output {
    pub file: Arc<str>,
    pub lines: Vec<(u64, String)>,
}

impl Job {
    pub fn has_failed(&self) -> bool {
        self.outcome == Outcome::Failed || self.outcome == Outcome::Aborted && self.step.is_some()
    }
}

impl Output {
    /// With the lines around it.
    pub fn quote(&self, index: usize) -> Quote {
        self.quote_with(index, CONTEXT_LINES)
    }

    /// With `below` lines after it, as for a stack trace.
    pub fn quote_with(&self, index: usize, below: usize) -> Quote {
        let (number, text) = &self.lines[index];
        let around = &self.lines[index.saturating_sub(LINES_ABOVE)..self.lines.len().min(index + 1 + below)];
        Quote::new(&self.file, *number, "", text).with_context(around.iter().map(|(number, text)| (*number, text)))
    }

    /// The lines from `first` on, as one quote.
    pub fn passage(&self, first: usize, count: usize) -> Option<Quote> {
        let lines = self.lines.get(first..self.lines.len().min(first + count))?;
        let texts: Vec<&str> = lines.iter().map(|(_, text)| text.as_str()).collect();
        Some(Quote::new(&self.file, lines.first()?.0, "", &texts.join("\n")))
    }

    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.lines.iter().map(|(_, text)| text.as_str())
    }
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::CiSystem => "CI system",
            Self::Setup => "set-up",
            Self::Install => "install",
            Self::Update => "update",
            Self::Test => "test",
        }
    }

    /// As in "The job failed in …".
    pub fn words(self) -> &'static str {
        match self {
            Self::CiSystem => "the CI system",
            Self::Setup => "a step around the test",
            Self::Install => "the install",
            Self::Update => "the update",
            Self::Test => "a test",
        }
    }
}
