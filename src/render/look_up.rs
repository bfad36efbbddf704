//! What the page's "Look up" searches: a line for each group of objects, with tabs between the spellings
//! of its kind, its namespace, its state, the place that tells of it, what that says, and its names.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::inert;
use super::phrases::shorten;
use crate::cluster::Subject;
use crate::correlate::Role;
use crate::knowledge::{RESOURCES, Resource};
use crate::report::{Analysis, Finding};

const INDEX_BYTES: usize = 700_000;
const MAX_FINDINGS: usize = 600;

/// The id of an element on the page, and what it says of an object.
#[derive(Clone, Default)]
struct Mention {
    anchor: String,
    says: String,
}

fn spellings(kind: &str) -> String {
    let plain = Resource { kind: kind.split('.').next().unwrap_or(kind).to_owned(), ..Resource::default() };
    let short = RESOURCES.iter().filter(|resource| resource.kind == kind).flat_map(|resource| &resource.names);
    [kind, &plain.plural()].into_iter().chain(short.map(String::as_str)).join(" ")
}

fn line(subject: &Subject, state: &str, mention: &Mention, names: &str) -> String {
    [&spellings(&subject.kind), &*subject.namespace, state, &mention.anchor, &mention.says, names]
        .map(inert::one_line)
        .join("\t")
}

fn of_findings(analysis: &Analysis, causes: &[&Finding]) -> HashMap<usize, Mention> {
    let mut roots = HashMap::new();
    for cause in causes.iter().rev() {
        roots.extend(analysis.victims_of(cause).into_iter().map(|victim| (victim.id, &cause.subject)));
    }
    let says = |finding: &Finding| match (finding.role, roots.get(&finding.id)) {
        (Role::Symptom, Some(cause)) => format!("{}. It follows from {cause}.", finding.title),
        (Role::Symptom, None) => format!("{}.", finding.title),
        (Role::Cause, _) => format!("A cause: {}.", shorten(&finding.summary, 200, 40)),
        (Role::Observation, _) => format!("Worth knowing: {}.", shorten(&finding.summary, 200, 40)),
    };
    analysis
        .findings
        .iter()
        .map(|one| (one.id, Mention { anchor: format!("finding-{}", one.id), says: says(one) }))
        .collect()
}

/// The suspects that lost, and the causes of incidents.
fn of_others<'a>(analysis: &'a Analysis, causes: &[&'a Finding]) -> Vec<(&'a Subject, Mention)> {
    let mut mentions = Vec::new();
    for (rank, cause) in causes.iter().enumerate() {
        for (place, lost) in cause.alternatives.iter().enumerate() {
            let says = format!("Ruled out for cause {}: {}.", rank + 1, lost.why_not);
            mentions.push((&lost.subject, Mention { anchor: format!("lost-{}-{place}", cause.id), says }));
        }
    }
    for incident in analysis.incidents().iter().filter(|one| one.is_notable()) {
        let says = format!("Earlier, from {}: {}.", incident.from.to_the_minute(), shorten(&incident.summary, 200, 40));
        mentions.push((&incident.subject, Mention { anchor: String::new(), says }));
    }
    mentions.into_iter().unique_by(|(subject, _)| *subject).collect()
}

/// With how many objects it has no room for. `shown` is the number of causes that the page shows in full.
pub fn index(analysis: &Analysis, shown: usize) -> (String, usize) {
    if analysis.objects.is_empty() && analysis.job.is_some() {
        return (String::new(), 0);
    }
    let causes = analysis.with_role(Role::Cause).take(shown).collect_vec();
    let (findings, mut others) = (of_findings(analysis, &causes), of_others(analysis, &causes));
    let (mut lines, mut seen) = (Vec::new(), HashSet::new());
    for group in &analysis.objects {
        let subject = |name| Subject::new(&group.kind, &group.namespace, name);
        let own = group.finding.and_then(|id| findings.get(&id)).cloned().unwrap_or_default();
        let mut plain = Vec::new();
        for name in group.names.split(' ') {
            match others.extract_if(.., |(other, _)| other.name == name && **other == subject(name)).next() {
                Some((_, other)) if own.says.is_empty() || !other.anchor.is_empty() => {
                    let says = format!("{} {}", own.says, other.says).trim_start().to_owned();
                    lines.push((line(&subject(name), &group.state, &Mention { says, ..other }, name), 1));
                }
                _ => plain.push(name),
            }
            seen.extend(group.finding.map(|_| subject(name)));
        }
        lines.push((line(&subject(""), &group.state, &own, &plain.join(" ")), plain.len()));
    }
    let mut unlisted = others.iter().map(|(subject, mention)| (*subject, mention)).collect_vec();
    for finding in analysis.findings.iter().take(MAX_FINDINGS) {
        unlisted.extend(
            [&finding.subject].into_iter().chain(&finding.siblings).map(|subject| (subject, &findings[&finding.id])),
        );
    }
    let unlisted = unlisted.into_iter().filter(|(subject, _)| !seen.contains(*subject));

    let (mut text, mut left_out) = (String::new(), 0);
    for (line, names) in unlisted.map(|(subject, mention)| (line(subject, "", mention, &subject.name), 1)).chain(lines)
    {
        if text.len() + line.len() < INDEX_BYTES { text.extend([&line, "\n"]) } else { left_out += names }
    }
    (text, left_out)
}
