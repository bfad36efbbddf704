//! Prow's and ci-operator's JSON files.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::cluster::Quote;
use crate::cluster::job::Outcome;

/// `finished.json` or `prowjob.json`, of the job or of one step.
pub struct Record {
    pub file: Arc<str>,
    pub name: String,
    pub url: String,
    pub payload: String,
    /// Absent while it runs.
    pub outcome: Option<(Outcome, Quote)>,
    pub finished: Option<i64>,
}

#[derive(Deserialize)]
struct GraphStep {
    name: String,
    failed: Option<bool>,
    finished_at: Option<String>,
    substeps: Option<Vec<GraphStep>>,
}

fn quote_of(file: &Arc<str>, text: &str, words: &str) -> Quote {
    let (number, line) = (1..).zip(text.lines()).find(|(_, line)| line.contains(words)).unwrap_or((1, ""));
    Quote::new(file, number, "", if line.len() < 200 { line.trim() } else { words })
}

pub fn read(file: &Arc<str>, text: &str) -> serde_json::Result<Record> {
    let root: Value = serde_json::from_str(text)?;
    let at = |pointer: &str| root.pointer(pointer).and_then(Value::as_str).unwrap_or_default().to_owned();
    let stated = at("/result") + &at("/status/state");
    let outcome = match (stated.to_lowercase().as_str(), root["passed"].as_bool()) {
        ("aborted", _) => Some(Outcome::Aborted),
        ("success", _) | ("", Some(true)) => Some(Outcome::Passed),
        ("failure" | "error", _) | ("", Some(false)) => Some(Outcome::Failed),
        _ => None,
    };
    let words = format!("\"{}\"", if stated.is_empty() { "passed" } else { &stated });
    Ok(Record {
        file: file.clone(),
        name: at("/spec/job"),
        url: at("/status/url"),
        payload: at("/metadata/annotations/release.openshift.io~1tag"),
        outcome: outcome.map(|outcome| (outcome, quote_of(file, text, &words))),
        finished: root["timestamp"].as_i64(),
    })
}

/// The step in `ci-operator-step-graph.json` that failed first.
pub fn first_failed_step(file: &Arc<str>, text: &str) -> serde_json::Result<Option<(String, Quote)>> {
    fn first(steps: Vec<GraphStep>) -> Option<String> {
        let failed = steps.into_iter().filter(|step| step.failed == Some(true) && !step.name.contains("-observers-"));
        let step = failed.min_by_key(|step| step.finished_at.clone())?;
        first(step.substeps.unwrap_or_default()).or(Some(step.name))
    }
    Ok(first(serde_json::from_str(text)?).map(|name| (name.clone(), quote_of(file, text, &name))))
}
