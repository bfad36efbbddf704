//! Puts conclusions into words.

use itertools::Itertools;
use serde_json::json;

use super::advice::{self, Client};
use super::format::{Alternative, ContextLine, Evidence, Finding, InnermostError, Link, Weighed};
use super::{component, values};
use crate::cluster::log::CONTEXT_LINES;
use crate::cluster::{Cluster, MESSAGE, Quote, Time, clip};
use crate::correlate::{self, Conclusion, Doubt, Explanation, Grounds, Role};
use crate::detect::{self, Observation, signatures};
use crate::failure::Failure;
use crate::knowledge::Depth;
use crate::logline::log_time;
use crate::mask::mask;
use crate::rules::{Confidence, Pack, Rule, Values};

const MAX_SIBLINGS: usize = 50;

const MAX_QUOTE_BYTES: usize = 3000;
/// A quote that only shows why a link holds, or what lost.
const MAX_ASIDE_BYTES: usize = 400;

const MAX_EVIDENCE: usize = 12;
/// A symptom's evidence only has to show that it is real.
const MAX_SYMPTOM_EVIDENCE: usize = 4;

pub fn finding(pack: &Pack, cluster: &Cluster, client: Client, conclusions: &[Conclusion], id: usize) -> Finding {
    let conclusion = &conclusions[id];
    let observation = &conclusion.observation;
    let mut values = values::of(cluster, conclusions, conclusion);
    let proof =
        conclusion.evidence.first().and_then(detect::Evidence::quote).filter(|_| conclusion.role == Role::Cause);
    let proof = proof.map(|quote| mask(&quote.wording()).into_owned()).unwrap_or_default();
    let failure = Failure::of(&proof);
    let class_rule = further_meaning(pack, observation, failure.as_ref());
    for (name, value) in failure.iter().flat_map(|failure| signatures::values_of(failure, &proof)) {
        values.entry(name).or_insert(value);
    }
    let error = failure.map(|failure| InnermostError {
        class: failure.class.name(),
        words: proof[failure.deciding].trim_matches([' ', ':']).to_owned(),
        target: failure.target.map(|target| target.to_string()),
        actor: failure.actor,
    });
    let matched = observation.matched.as_deref().or(error.as_ref().map(|error| error.words.as_str()));
    let evidence = conclusion.evidence.iter().enumerate().map(|(index, evidence)| match evidence {
        detect::Evidence::Clue(quote) | detect::Evidence::Fact(quote) => {
            quoted(cluster, quote, matched.filter(|_| index == 0), MAX_QUOTE_BYTES)
        }
        detect::Evidence::Absence { text, .. } => Evidence::Absence { text: text.clone() },
    });
    let is_symptom = conclusion.role == Role::Symptom;
    let mut caveats = observation.caveats.clone();
    if conclusion.role == Role::Cause
        && observation.specificity == Confidence::Low
        && observation.rule.signature().is_none()
        && !observation.subject.is_of_job()
    {
        caveats.push("The cause was not found. This is the closest lead.".to_owned());
    }
    Finding {
        id,
        rule: observation.rule.id.clone(),
        title: observation.rule.title.clone(),
        summary: summary(observation, &values),
        severity: conclusion.severity,
        role: conclusion.role,
        confidence: conclusion.confidence,
        component: (conclusion.role == Role::Cause).then(|| component::of(cluster, conclusions, conclusion)).flatten(),
        image: values::crashed_image(cluster, observation, &values).filter(|_| conclusion.role == Role::Cause),
        cluster: None,
        subject: observation.subject.clone(),
        siblings: observation.siblings.iter().take(MAX_SIBLINGS).cloned().collect(),
        sibling_count: observation.siblings.len(),
        since: since(cluster, conclusion),
        until: observation.during.until,
        evidence: evidence
            .unique_by(|evidence| evidence.text().to_owned())
            .take(if is_symptom { MAX_SYMPTOM_EVIDENCE } else { MAX_EVIDENCE })
            .collect(),
        error,
        is_harmless: observation.is_harmless(),
        noticed_by: observation.rule.only_explains().then(|| observation.detected_by.id.clone()),
        caveats,
        explanation: [observation.rule].into_iter().chain(class_rule).map(|rule| &rule.explanation).join(" "),
        next_steps: advice::next_steps(cluster, client, conclusion, class_rule, &values),
        references: references(conclusions, conclusion),
        caused_by: conclusion.links.iter().map(|link| link.cause).sorted().collect(),
        links: conclusion.links.iter().map(|one| link(cluster, one)).collect(),
        alternatives: conclusion.alternatives.iter().map(|lost| alternative(cluster, lost)).collect(),
        pods_down: (conclusion.role == Role::Cause).then_some(conclusion.pods_down),
        chain: conclusion.chain.clone(),
        owner: values::owner(cluster, &observation.subject).filter(|_| !is_symptom),
        contrast: observation.contrast.clone(),
        edit: observation.edit.clone(),
        changed_by: None,
        fingerprint: fingerprint(conclusion),
        novelty: None,
    }
}

/// No later than the log line that is its proof.
fn since(cluster: &Cluster, conclusion: &Conclusion) -> Option<Time> {
    let stated = conclusion.observation.during.since.filter(|since| since.is_dated())?;
    let line = conclusion.evidence.first().and_then(detect::Evidence::quote).filter(|quote| quote.key.is_empty());
    Some(line.and_then(|line| log_time(&line.text, cluster.now)).map_or(stated, |logged| logged.min(stated)))
}

fn summary(observation: &Observation, values: &Values) -> String {
    let (noticed_by, rule) = (observation.detected_by, observation.rule);
    // A signature speaks of the present, so of the past only its title is used.
    let speaker = if noticed_by.is_about_the_past() { noticed_by } else { rule };
    let Some(summary) = speaker.summary.fill(values).filter(|summary| !summary.is_empty()) else {
        return format!("{}: {}", observation.subject, rule.title);
    };
    let has_error = speaker.id == rule.id || speaker.summary.placeholders().any(|name| name == "message");
    let is_said = rule.title.rsplit(' ').take(2).all(|word| summary.contains(word));
    as_sentence(match values.get("message") {
        _ if has_error || is_said => summary,
        // The title of a general error names nothing.
        Some(message) if rule.only_explains() => format!("{summary}: {message}"),
        _ => format!("{summary}. {}", rule.title),
    })
}

/// A rule that knows only what failed is completed by what its innermost error means.
fn further_meaning<'r>(pack: &'r Pack, observation: &Observation, failure: Option<&Failure>) -> Option<&'r Rule> {
    if observation.subject.is_of_job() && observation.rule.signature().is_none() {
        let hits = signatures::meanings(pack, None, MESSAGE, &observation.clue_quotes().take(1).collect_vec());
        return hits.first().map(|hit| hit.rule).filter(|rule| rule.signature().is_some_and(|found| !found.harmless));
    }
    let failure = failure?;
    let is_vague = observation.rule.confidence < Confidence::High && !observation.is_suspect();
    let is_by_class = observation.rule.signature().is_some_and(|own| own.harmless || !own.classes.is_empty());
    pack.for_class(failure.class).filter(|_| is_vague && !is_by_class && failure.depth() == Depth::Cause)
}

/// A subject without a name begins with an article. Other words may be names, and keep their case.
fn as_sentence(summary: String) -> String {
    match summary.split_once(' ') {
        Some(("a", rest)) => format!("A {rest}"),
        Some(("the", rest)) => format!("The {rest}"),
        _ => summary,
    }
}

fn fingerprint(conclusion: &Conclusion) -> String {
    let quoted = conclusion.observation.evidence().iter().find_map(|one| one.quote()).map_or("", |quote| &quote.text);
    super::hider::without_hidden_words(&conclusion.fingerprint, quoted, &mask(quoted))
}

fn link(cluster: &Cluster, link: &Explanation) -> Link {
    let (why, evidence) = (link.grounds.why.clone(), link.grounds.quote.as_ref().map(|quote| aside(cluster, quote)));
    Link {
        cause: link.cause,
        why,
        evidence,
        basis: link.grounds.strength(),
        score: score(&link.grounds),
        weights: weights(&link.grounds),
    }
}

fn alternative(cluster: &Cluster, lost: &correlate::Alternative) -> Alternative {
    Alternative {
        subject: lost.subject.clone(),
        why_not: lost.why_not.clone(),
        would_settle: lost.would_settle.clone(),
        rule: lost.rule.to_owned(),
        evidence: lost.quote.as_ref().map(|quote| aside(cluster, quote)),
        is_cleared: lost.grounds.doubts.contains(&Doubt::Cleared),
        score: score(&lost.grounds),
        weights: weights(&lost.grounds),
    }
}

/// From 5 for what is proven down to 0 for what is ruled out.
pub fn score(grounds: &Grounds) -> i32 {
    grounds.strength().map_or(0, |basis| basis as i32 + 1)
}

/// The basis, and then each doubt with what it takes away.
pub fn weights(grounds: &Grounds) -> Vec<Weighed> {
    let name = |value: serde_json::Value| value.as_str().unwrap_or_default().to_owned();
    let mut so_far = Grounds { doubts: Vec::new(), ..grounds.clone() };
    let mut weights = vec![Weighed {
        weight: name(json!(grounds.basis)),
        points: score(&so_far),
        means: grounds.basis.means().to_owned(),
    }];
    for &doubt in &grounds.doubts {
        let before = score(&so_far);
        so_far.doubts.push(doubt);
        weights.push(Weighed {
            weight: name(json!(doubt)),
            points: score(&so_far) - before,
            means: doubt.means().to_owned(),
        });
    }
    weights
}

pub fn aside(cluster: &Cluster, quote: &Quote) -> Evidence {
    // A field's neighbours say little; a log line's say what led to it.
    let context = if quote.key.is_empty() { quote.context.clone() } else { Vec::new() };
    quoted(cluster, &Quote { context, ..quote.clone() }, None, MAX_ASIDE_BYTES)
}

/// Shortens `text` around the words that decide. It must be masked already, since a cut could take
/// away what gives a secret away.
fn around(text: &str, deciding: Option<&str>, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let start = deciding.and_then(|words| text.find(words)).filter(|start| *start > max_bytes / 3);
    let Some(start) = start else { return clip(text, max_bytes).into_owned() };
    let lead_in = &text[text.ceil_char_boundary(start - max_bytes / 6)..];
    format!("{}…{}", clip(&text[..text.len() - lead_in.len()], max_bytes / 6), clip(lead_in, max_bytes * 5 / 6))
}

/// Its own rules' references, then the first for what ClusterVersion complains of.
fn references(conclusions: &[Conclusion], conclusion: &Conclusion) -> Vec<String> {
    let observation = &conclusion.observation;
    let of_chain = match conclusion.chain[..] {
        [top, named, ..] if conclusions[top].observation.is_kind("ClusterVersion") => {
            conclusions[named].observation.detected_by.references.first()
        }
        _ => None,
    };
    observation
        .rule
        .references
        .iter()
        .chain(&observation.detected_by.references)
        .chain(of_chain)
        .unique()
        .cloned()
        .collect()
}

/// A secret's key may stand on one line and its value on the next.
fn masked_together(quote: &Quote, text: String) -> (String, Vec<ContextLine>) {
    let (above, below) = quote.context.split_at(quote.context.partition_point(|(line, _)| *line < quote.line));
    let own = (quote.line, text);
    let parts = above.iter().chain([&own]).chain(below);
    let block = parts.clone().map(|(_, text)| text).join("\n");
    let masked = mask(&block);
    let mut lines = masked.split('\n');
    let mut context = parts
        .map(|(line, text)| ContextLine { line: *line, text: lines.by_ref().take(text.split('\n').count()).join("\n") })
        .collect_vec();
    let text = context.remove(above.len()).text;
    context.drain(..if quote.key.is_empty() { above.len().saturating_sub(CONTEXT_LINES) } else { 0 });
    (text, context)
}

fn quoted(cluster: &Cluster, quote: &Quote, matched: Option<&str>, max_bytes: usize) -> Evidence {
    let printed = cluster.printed().as_printed(quote);
    let quote = printed.as_ref().unwrap_or(quote);
    let text = if quote.key.is_empty() { quote.text.clone() } else { format!("{}: {}", quote.key, quote.text) };
    let (text, context) = masked_together(quote, text);
    // The match was made on the unescaped text.
    let mut forms = matched.into_iter().flat_map(|matched| [matched.to_owned(), matched.replace('"', "\\\"")]);
    let matched = forms.find(|form| text.contains(form));
    let text = around(&text, matched.as_deref(), max_bytes);
    Evidence::Quote {
        path: quote.file.to_string(),
        line: quote.line,
        matched: matched.filter(|matched| text.contains(matched)),
        text,
        context,
    }
}
