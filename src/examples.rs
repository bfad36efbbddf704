//! Runs a rule's own examples through the real stages.

use indicatif::ProgressBar;

use crate::cluster::{Cluster, Coverage, Facts, Quote, Subject, Time};
use crate::correlate::{Investigation, Role};
use crate::ingest::Reader;
use crate::rules::{Example, Rule};
use crate::{Triage, detect, report};

/// When every example cluster was collected.
const NOON: &str = "2024-01-01T12:00:00Z";
/// The namespace and the name of the object that an example's `message` is about.
const EXAMPLE: &str = "example";

/// The rules under which something was reported, and what was named as the first cause.
#[derive(Default)]
struct Outcome {
    fired: Vec<String>,
    cause: Option<Subject>,
}

/// What is wrong with `rule`'s examples; empty when all hold.
pub fn failures(triage: &Triage, rule: &Rule) -> Vec<String> {
    let examples = match rule.examples() {
        Ok(examples) => examples,
        Err(error) => return vec![error.to_string()],
    };
    let examples = [("fires", &examples.fires, true), ("quiet", &examples.quiet, false)];
    let numbered = examples.into_iter().flat_map(|(name, examples, should_fire)| {
        (1..).zip(examples).map(move |(number, example)| (name, number, example, should_fire))
    });
    let failures = numbered.filter_map(|(name, number, example, should_fire)| {
        let outcome = match &example.message {
            Some(message) => Ok(of_message(triage, rule, example, message)),
            None => of_cluster(triage, rule, example),
        };
        let problem = outcome.map_or_else(Some, |outcome| mistake(rule, example, should_fire, &outcome))?;
        Some(format!("{}: `{name}` example {number}: {problem}", rule.file))
    });
    failures.collect()
}

fn mistake(rule: &Rule, example: &Example, should_fire: bool, outcome: &Outcome) -> Option<String> {
    let cause = outcome.cause.as_ref().map_or("none".to_owned(), Subject::path);
    match (should_fire, outcome.fired.contains(&rule.id)) {
        (true, false) if outcome.fired.is_empty() => Some("nothing fired".to_owned()),
        (true, false) => Some(format!("only these fired: {}", outcome.fired.join(", "))),
        (false, true) => Some("the rule fired".to_owned()),
        _ => example
            .cause
            .as_ref()
            .filter(|expected| **expected != cause)
            .map(|expected| format!("the cause is {cause}, not {expected}")),
    }
}

fn of_message(triage: &Triage, rule: &Rule, example: &Example, message: &str) -> Outcome {
    let first_kind = rule.signature().and_then(|signature| signature.on.iter().chain(&signature.about).next());
    let kind = example.kind.as_ref().or(first_kind).map_or("ClusterOperator", String::as_str);
    let empty = Cluster::new(Facts::default(), None, "", Coverage::default());
    let (subject, quote) = (Subject::named(kind, EXAMPLE, EXAMPLE), Quote::new(&EXAMPLE.into(), 1, "", message));
    let best = detect::known_errors::blamed_by_message(&triage.pack, &empty, &subject, &quote);
    best.map_or_else(Outcome::default, |(rule, cause)| Outcome { fired: vec![rule], cause: Some(cause) })
}

fn of_cluster(triage: &Triage, rule: &Rule, example: &Example) -> Result<Outcome, String> {
    let list = serde_json::json!({"kind": "List", "items": example.objects}).to_string();
    let objects = (!example.objects.is_empty()).then_some(("objects.yaml", list.as_bytes()));
    let files = example.files.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
    let reader = Reader::new(&triage.pack, ProgressBar::hidden());
    let mut cluster = reader.read_files(files.chain(objects), Time::parse(NOON)).map_err(|error| error.to_string())?;
    cluster.update_to.clone_from(&example.update_to);
    if let Some(problem) = cluster.coverage.problems.first() {
        return Err(format!("{}: {}", problem.path, problem.reason));
    }
    let diagnosis = Investigation::of(&triage.pack, &cluster).diagnosis(None);
    let report::Analysis { findings, incidents, .. } = report::analysis(&triage.pack, &cluster, &diagnosis, &[]);
    let mut own = findings.iter().filter(|finding| finding.rule == rule.id && !rule.summary.as_str().is_empty());
    if own.any(|finding| finding.summary.ends_with(&format!(": {}", rule.title))) {
        return Err("a placeholder in `summary` has no value".to_owned());
    }
    let reported = diagnosis
        .conclusions
        .iter()
        .chain(&diagnosis.earlier)
        .flat_map(|one| [&one.observation.rule.id, &one.observation.detected_by.id]);
    let cause = findings.iter().find(|finding| finding.role == Role::Cause).map(|cause| cause.subject.clone());
    let cause = cause.or(incidents.iter().flatten().next().map(|incident| incident.subject.clone()));
    Ok(Outcome { fired: reported.cloned().collect(), cause })
}
