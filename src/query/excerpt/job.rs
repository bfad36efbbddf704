//! Writes what failed a CI job as a small job of its own: its record, and JUnit with the lines that decide.

use itertools::Itertools;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;

use super::lines::Cited;
use crate::cluster::job::{FailedStep, FailedTest, Job, Outcome, Output, Stage};
use crate::detect::job::deciding;
use crate::render;
use crate::report::Hider;
use std::collections::BTreeMap;

/// A case's name and the text of its failure.
type Failed = (String, String);

pub fn files(job: &Job, cited: &Cited, hider: &mut Hider) -> BTreeMap<String, String> {
    let result = match job.outcome {
        Outcome::Passed => "SUCCESS",
        Outcome::Failed => "FAILURE",
        Outcome::Aborted => "ABORTED",
    };
    let mut files = BTreeMap::from([
        ("finished.json".to_owned(), render::json(&json!({"result": result}))),
        ("prowjob.json".to_owned(), render::json(&json!({"spec": {"job": hider.text(&job.name)}}))),
    ]);
    let (monitors, tests): (Vec<&FailedTest>, Vec<&FailedTest>) =
        job.failed_tests.iter().partition(|test| test.is_monitor);
    let reports = job.operators.iter().filter(|report| cited.has_line(&report.quote.file, report.quote.line));
    let cases: [(&str, Vec<Failed>); 4] = [
        ("junit_operator.xml", job.step.iter().map(|step| of_step(step, job.stage)).collect()),
        ("junit_e2e.xml", tests.into_iter().map(of_test).collect()),
        ("e2e-monitor-tests.xml", monitors.into_iter().map(of_test).collect()),
        (
            "junit_e2e_analysis.xml",
            reports.map(|report| (format!("operator conditions {}", report.name), report.quote.text.clone())).collect(),
        ),
    ];
    for (file, cases) in cases.into_iter().filter(|(_, cases)| !cases.is_empty()) {
        files.insert(file.to_owned(), junit(cases, hider));
    }
    files
}

fn of_step(step: &FailedStep, stage: Option<Stage>) -> Failed {
    let telling = |output: &Output| deciding::of_step(output).into_iter().take(1).map(|quote| quote.text).join("");
    match stage {
        Some(Stage::CiSystem) => (step.name.clone(), step.verdict.texts().join("\n")),
        _ => {
            let phase = if matches!(stage, Some(Stage::Setup | Stage::Install)) { "pre" } else { "test" };
            (
                format!("Run multi-stage test {phase} phase"),
                format!("pod \"{}\" failed\n---\n{}", step.name, telling(&step.output)),
            )
        }
    }
}

fn of_test(test: &FailedTest) -> Failed {
    (test.name.clone(), deciding::of_test(test).1.text)
}

fn junit(cases: Vec<Failed>, hider: &mut Hider) -> String {
    let mut suite = TestSuite::new("excerpt");
    for (name, text) in cases {
        let mut failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
        failure.set_description(hider.text(&text));
        suite.add_test_case(TestCase::new(hider.text(&name), failure));
    }
    Report::new("excerpt").add_test_suite(suite).to_string().expect("writing to memory cannot fail")
}
