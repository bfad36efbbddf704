//! Puts conclusions into words.

use std::borrow::Cow;

use itertools::Itertools;

use super::format::{ContextLine, Evidence, Finding, Step};
use crate::cluster::{Cluster, Quote, Subject, known_kind};
use crate::correlate::{Conclusion, Role};
use crate::detect;
use crate::rules::{self, Confidence, Values};

const MAX_SIBLINGS: usize = 50;

const MAX_EVIDENCE: usize = 12;
/// A symptom's evidence only has to show that it is real.
const MAX_SYMPTOM_EVIDENCE: usize = 4;

pub fn finding(cluster: &Cluster, conclusions: &[Conclusion], id: usize) -> Finding {
    let conclusion = &conclusions[id];
    let fault = &conclusion.fault;
    let values = values(cluster, conclusion);
    let evidence = conclusion.evidence.iter().enumerate().map(|(index, evidence)| match evidence {
        detect::Evidence::Clue(quote) | detect::Evidence::Fact(quote) => {
            quoted(quote, fault.matched.as_deref().filter(|_| index == 0))
        }
        detect::Evidence::Absence { text, .. } => Evidence::Absence { text: text.clone() },
    });
    let is_symptom = conclusion.role == Role::Symptom;
    let mut caveats = fault.caveats.clone();
    if conclusion.role == Role::Cause && fault.confidence == Confidence::Low {
        caveats.push(
            "No rule knows this failure. This is the deepest unhealthy object, with its most telling message."
                .to_owned(),
        );
    }
    // A signature for any kind cannot know how this kind is repaired; the state rule does.
    let is_general = fault.rule.signature().is_none_or(|signature| signature.on.is_empty());
    let advice = fault
        .rule
        .next_steps
        .iter()
        .chain(fault.state.next_steps.iter().filter(|step| is_general && step.command.is_none()));
    let steps = advice.filter_map(|step| filled_step(step, &values, &fault.subject));
    let steps = steps.unique_by(|step| step.text.clone());
    Finding {
        id,
        rule: fault.rule.id.clone(),
        title: fault.rule.title.clone(),
        summary: fault
            .rule
            .summary
            .fill(&values)
            .filter(|summary| !summary.is_empty())
            .unwrap_or_else(|| format!("{}: {}", fault.subject, fault.rule.title)),
        severity: conclusion.severity,
        role: conclusion.role,
        confidence: fault.confidence,
        subject: fault.subject.clone(),
        siblings: fault.siblings.iter().take(MAX_SIBLINGS).cloned().collect(),
        sibling_count: fault.siblings.len(),
        since: fault.since,
        evidence: evidence
            .unique_by(|evidence| evidence.text().to_owned())
            .take(if is_symptom { MAX_SYMPTOM_EVIDENCE } else { MAX_EVIDENCE })
            .collect(),
        caveats,
        explanation: fault.rule.explanation.clone(),
        next_steps: steps.collect(),
        references: references(conclusions, conclusion),
        caused_by: conclusion.caused_by.clone(),
        chain: conclusion.chain.clone(),
        fingerprint: conclusion.fingerprint.clone(),
        novelty: None,
    }
}

/// Its own rules' references, then the first for what ClusterVersion complains of.
fn references(conclusions: &[Conclusion], conclusion: &Conclusion) -> Vec<String> {
    let fault = &conclusion.fault;
    let of_chain = match conclusion.chain[..] {
        [top, named, ..] if conclusions[top].fault.is_kind("ClusterVersion") => {
            conclusions[named].fault.state.references.first()
        }
        _ => None,
    };
    fault.rule.references.iter().chain(&fault.state.references).chain(of_chain).unique().cloned().collect()
}

fn quoted(quote: &Quote, matched: Option<&str>) -> Evidence {
    let text = if quote.key.is_empty() { quote.text.clone() } else { format!("{}: {}", quote.key, quote.text) };
    // The match was made on the unescaped text.
    let mut forms = matched.into_iter().flat_map(|matched| [matched.to_owned(), matched.replace('"', "\\\"")]);
    Evidence::Quote {
        path: quote.file.to_string(),
        line: quote.line,
        matched: forms.find(|form| text.contains(form)),
        text,
        context: quote.context.iter().map(|(line, text)| ContextLine { line: *line, text: text.clone() }).collect(),
    }
}

fn values(cluster: &Cluster, conclusion: &Conclusion) -> Values {
    let subject = &conclusion.fault.subject;
    let node = cluster.get(subject).map_or("", |pod| pod.text("spec.nodeName"));
    let mut values = conclusion.fault.values.clone();
    values
        .entry("node".into())
        .or_insert_with(|| if subject.kind == "Node" { subject.name.to_string() } else { node.to_owned() });
    values.extend([
        ("subject".into(), subject.to_string()),
        ("workload".into(), conclusion.workload.as_ref().unwrap_or(subject).to_string()),
        ("kind".into(), subject.kind.to_string()),
        ("namespace".into(), subject.namespace.to_string()),
        ("name".into(), subject.name.to_string()),
    ]);
    values
}

/// Absent when a placeholder has no value that is safe to put in a command.
fn filled_step(step: &rules::Step, values: &Values, subject: &Subject) -> Option<Step> {
    let argument = |name: &str| -> Option<Cow<str>> {
        if name != "object" {
            return shell_word(values.get(name)?).map(Cow::from);
        }
        let object = shell_word(&format!("{}/{}", subject.kind.to_lowercase(), subject.name))?;
        let is_namespaced =
            !subject.namespace.is_empty() || known_kind(&subject.kind).is_some_and(|(_, is_namespaced)| is_namespaced);
        Some(if !is_namespaced { object } else { format!("{object} -n {}", shell_word(&subject.namespace)?) }.into())
    };
    let command = match &step.command {
        Some(command) => Some(command.fill_with(argument)?),
        None => None,
    };
    Some(Step { text: step.text.fill(values)?, command })
}

/// No Kubernetes name begins with a hyphen or holds a control character, and `oc` would take
/// the first for a flag.
fn shell_word(value: &str) -> Option<String> {
    let is_name = !value.is_empty() && !value.starts_with('-') && !value.contains(char::is_control);
    Some(shlex::try_quote(value).ok().filter(|_| is_name)?.into_owned())
}
