//! The `job` of a result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::job::{Job, Outcome, Stage};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct JobResult {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its page in Prow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The release that it tested.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payload: Option<String>,
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    /// The step that failed first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<String>,
    /// Only those that failed the job: no flake, and nothing informing.
    #[serde(default)]
    pub failed_tests: Vec<TestName>,
    #[serde(default)]
    pub passed_tests: usize,
    #[serde(default)]
    pub flakes: usize,
    #[serde(default)]
    pub informing_failures: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TestName {
    pub name: String,
}

impl JobResult {
    pub fn of(job: &Job) -> Self {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        Self {
            name: given(&job.name),
            url: given(&job.url),
            payload: given(&job.payload),
            result: job.outcome,
            stage: job.stage,
            step: job.step.as_ref().and_then(|step| given(&step.name)),
            failed_tests: job.failed_tests.iter().map(|test| TestName { name: test.name.clone() }).collect(),
            passed_tests: job.counts.passed,
            flakes: job.counts.flakes,
            informing_failures: job.counts.informing,
        }
    }
}
