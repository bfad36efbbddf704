//! Finds the step at which a job first failed. Later steps fail in its wake.

use super::JobFiles;
use crate::cluster::Quote;
use crate::cluster::job::{FailedStep, FailedTest, Outcome, Output, Stage};
use crate::knowledge::Phrase;

const MULTI_STAGE: &str = "Run multi-stage test ";
const PHASES: [(&str, Stage); 3] = [("pre", Stage::Setup), ("test", Stage::Test), ("post", Stage::Setup)];

/// A step's name, its stage if its place tells that, and what ci-operator said of it.
type Found = (String, Option<Stage>, Output);

/// The step, and its stage as far as its place and name tell.
pub fn first_failed(files: &JobFiles) -> Option<(FailedStep, Stage)> {
    let cases: Vec<&FailedTest> =
        files.junit.iter().filter(|report| is_of_steps(&report.file)).flat_map(|report| &report.failed).collect();
    let (name, stage, verdict) = of_cases(&cases).or_else(|| of_log(files)).or_else(|| of_records(files))?;
    let own_case = cases.iter().find(|case| container_of(case) == Some(&name));
    // The step's last words follow ci-operator's own.
    let end = verdict
        .texts()
        .position(|line| line == "---" || line.starts_with("Link to step "))
        .unwrap_or(verdict.lines.len());
    let repeated = Output { file: verdict.file.clone(), lines: verdict.lines[end..].to_vec() };
    let verdict = Output { lines: verdict.lines[..end].to_vec(), ..verdict };

    let has_not_run = verdict.texts().any(|line| Phrase::FarmFault.is_in(line));
    let stage = match stage {
        _ if has_not_run => Stage::CiSystem,
        Some(Stage::Setup) | None if Phrase::InstallStep.is_in(&name) => Stage::Install,
        Some(Stage::Test) | None if Phrase::UpdateStep.is_in(&name) => Stage::Update,
        Some(stage) => stage,
        None if Phrase::TestStep.is_in(&name) => Stage::Test,
        None => Stage::Setup,
    };
    let last_words = own_case.map_or(repeated, |case| case.failure.clone());
    let output = if stage == Stage::CiSystem { last_words } else { output_of(files, &name, last_words) };
    let has_installer_failed = stage == Stage::Setup && output.texts().any(|line| Phrase::InstallerFailed.is_in(line));
    let stage = if has_installer_failed { Stage::Install } else { stage };
    let first_output = files
        .main_log()
        .and_then(|log| log.outputs.first())
        .filter(|(own, _)| own.is_empty() && is_of_steps(&output.file));
    let earlier = first_output.map(|(_, output)| output.clone()).unwrap_or_default();
    Some((FailedStep { name, verdict, output, earlier }, stage))
}

/// A job without ci-operator is one step, whose output is its log.
pub fn only_step(files: &JobFiles) -> Option<(FailedStep, Stage)> {
    let (_, output) = files.main_log()?.outputs.last()?;
    let stage =
        if output.texts().any(|line| Phrase::InstallerFailed.is_in(line)) { Stage::Install } else { Stage::Test };
    Some((
        FailedStep {
            name: String::new(),
            verdict: Output::default(),
            output: output.clone(),
            earlier: Output::default(),
        },
        stage,
    ))
}

pub fn is_of_steps(file: &str) -> bool {
    file.ends_with("junit_operator.xml") || file.ends_with("junit_job.xml")
}

/// Whether `file` lies in the folder of `step`, which is `artifacts/TEST/STEP` for the step `TEST-STEP`.
pub fn is_in_folder_of(file: &str, step: &str) -> bool {
    let folders: Vec<&str> = file.split('/').collect();
    folders
        .windows(2)
        .any(|pair| pair.join("-") == step || pair == ["artifacts", step] || pair == ["artifacts", "test"])
}

fn container_of(case: &FailedTest) -> Option<&str> {
    Some(case.name.strip_prefix(MULTI_STAGE)?.strip_suffix(" container test")?.split_once(" - ")?.1)
}

fn pod_named_in(output: &Output) -> Option<String> {
    output.texts().find_map(|line| Phrase::FailedPod.captures(line).next()?.remove("pod"))
}

/// When Prow's entrypoint said that the step had ended.
fn ended(output: &Output) -> Option<String> {
    output.texts().rev().find_map(|line| Phrase::EntrypointTime.captures(line).next()?.remove("time"))
}

/// The cases are sorted by name, so the phases give the order.
fn of_cases(cases: &[&FailedTest]) -> Option<Found> {
    for (phase, stage) in PHASES {
        let case = cases.iter().find(|case| case.name == format!("{MULTI_STAGE}{phase} phase"));
        if let Some((case, pod)) = case.and_then(|case| Some((case, pod_named_in(&case.failure)?))) {
            return Some((pod, Some(stage), case.failure.clone()));
        }
    }
    let containers = cases.iter().filter(|case| container_of(case).is_some_and(|step| !step.contains("-observers-")));
    if let Some(first) = containers.min_by_key(|case| ended(&case.failure)) {
        return Some((container_of(first)?.to_owned(), None, of_quote(&first.heading)));
    }
    let first = cases.first()?;
    Some(match first.name.strip_prefix("Run test ") {
        Some(test) => (test.split(" - ").next().unwrap_or(test).to_owned(), Some(Stage::Test), first.failure.clone()),
        None => (first.name.trim_start_matches(MULTI_STAGE).to_owned(), Some(Stage::CiSystem), first.failure.clone()),
    })
}

fn of_log(files: &JobFiles) -> Option<Found> {
    let log = files.main_log()?;
    let stage = log.summary.texts().find_map(|line| {
        PHASES.iter().find(|(phase, _)| line.contains(&format!("\" {phase} steps failed"))).map(|(_, stage)| *stage)
    });
    if let Some(pod) = pod_named_in(&log.summary) {
        return Some((pod, stage, log.summary.clone()));
    } else if let Some((step, quote)) = log.failed_steps.first() {
        return Some((step.clone(), None, of_quote(quote)));
    }
    let first = log.summary.texts().next()?;
    let name =
        Phrase::FailedGraphStep.captures(first).next().map_or("ci-operator".to_owned(), |found| found["step"].clone());
    let has_run = log.summary.texts().any(|line| line.starts_with("Container test exited"));
    Some((name, Some(if has_run { Stage::Test } else { Stage::CiSystem }), log.summary.clone()))
}

/// The step graph, or else the steps' own `finished.json`.
fn of_records(files: &JobFiles) -> Option<Found> {
    if let Some((step, quote)) = &files.failed_in_graph {
        return Some((step.clone(), None, of_quote(quote)));
    }
    let of_steps = files.records.iter().filter(|record| super::step_folder(&record.file).is_some());
    let failed =
        of_steps.filter(|record| record.outcome.as_ref().is_some_and(|(outcome, _)| *outcome == Outcome::Failed));
    let first = failed.min_by_key(|record| record.finished)?;
    Some((super::step_folder(&first.file)?, None, of_quote(&first.outcome.as_ref()?.1)))
}

fn of_quote(quote: &Quote) -> Output {
    Output { file: quote.file.clone(), lines: vec![(quote.line, quote.text.clone())] }
}

/// The step's own log, or its copy in the main log, or else the 2 kB in JUnit.
fn output_of(files: &JobFiles, step: &str, last_words: Output) -> Output {
    let own_log = files.logs.iter().find(|log| is_in_folder_of(&log.file, step)).and_then(|log| log.outputs.last());
    let outputs = files.main_log().map_or(&[][..], |log| &log.outputs);
    let time = ended(&last_words);
    let copy = outputs.iter().find(|(own, output)| own == step || time.is_some() && ended(output) == time);
    match own_log.or(copy) {
        Some((_, output)) if output.lines.len() >= last_words.lines.len() => output.clone(),
        _ if last_words.lines.is_empty() => outputs.first().map_or(last_words, |(_, output)| output.clone()),
        _ => last_words,
    }
}
