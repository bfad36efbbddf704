//! Runs a rule's own examples through the real stages.

use indicatif::ProgressBar;

use crate::cluster::{Quote, Time};
use crate::ingest::Reader;
use crate::rules::{Example, Rule};
use crate::{Triage, detect};

/// When every example cluster was collected.
const NOON: &str = "2024-01-01T12:00:00Z";

/// What is wrong with `rule`'s examples; empty when all hold.
pub fn failures(triage: &Triage, rule: &Rule) -> Vec<String> {
    let examples = [("fires", &rule.examples.fires, true), ("quiet", &rule.examples.quiet, false)];
    let numbered = examples.into_iter().flat_map(|(name, examples, should_fire)| {
        (1..).zip(examples).map(move |(number, example)| (name, number, example, should_fire))
    });
    let failures = numbered.filter_map(|(name, number, example, should_fire)| {
        let problem = match fired(triage, rule, example) {
            Ok(fired) if fired.contains(&rule.id) == should_fire => return None,
            Ok(fired) if should_fire && fired.is_empty() => "nothing fired".to_owned(),
            Ok(fired) if should_fire => format!("only these fired: {}", fired.join(", ")),
            Ok(_) => "the rule fired".to_owned(),
            Err(problem) => problem,
        };
        Some(format!("{}: `{name}` example {number}: {problem}", rule.file))
    });
    failures.collect()
}

/// The rules that fire on `example`.
fn fired(triage: &Triage, rule: &Rule, example: &Example) -> Result<Vec<String>, String> {
    if let Some(message) = &example.message {
        let first_kind = rule.signature().and_then(|signature| signature.on.first());
        let kind = example.kind.as_ref().or(first_kind).map_or("ClusterOperator", String::as_str);
        let hits =
            detect::signatures::hits(&triage.pack, None, kind, &[&Quote::new(&"example".into(), 1, "", message)]);
        return Ok(Vec::from_iter(hits.first().map(|hit| hit.rule.id.clone())));
    }
    let list = serde_json::json!({"kind": "List", "items": example.objects}).to_string();
    let objects = (!example.objects.is_empty()).then_some(("objects.yaml", list.as_bytes()));
    let files = example.files.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
    let reader = Reader::new(&triage.pack, ProgressBar::hidden());
    let cluster = reader.read_files(files.chain(objects), Time::parse(NOON)).map_err(|error| error.to_string())?;
    if let Some(problem) = cluster.coverage.problems.first() {
        return Err(format!("{}: {}", problem.path, problem.reason));
    }
    let analysis = triage.judge(&cluster);
    let unfilled = analysis.findings.iter().find(|finding| {
        finding.rule == rule.id
            && !rule.summary.as_str().is_empty()
            && finding.summary.ends_with(&format!(": {}", rule.title))
    });
    match unfilled {
        Some(_) => Err("a placeholder in `summary` has no value".to_owned()),
        None => Ok(analysis.coverage.fired),
    }
}
