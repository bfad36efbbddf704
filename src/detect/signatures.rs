//! Says why: finds the signature that best explains a fault's clues, and the objects it blames.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Evidence, Fault, Standing};
use crate::cluster::{Cluster, Minor, Quote, Subject};
use crate::rules::{Confidence, Pack, Reported, Rule, Severity, Signature, Values};

pub struct Hit<'r> {
    pub rule: &'r Rule,
    signature: &'r Signature,
    clue: Quote,
    matched: String,
    captures: Values,
}

/// Every signature that matches, best first: the surest, then in the most telling clue, then
/// the longest match.
pub fn hits<'r>(pack: &'r Pack, minor: Option<Minor>, kind: &str, clues: &[&Quote]) -> Vec<Hit<'r>> {
    let wordings: Vec<_> = clues.iter().map(|clue| clue.wording()).collect();
    let signatures = pack.iter().filter_map(|rule| Some((rule, rule.signature()?)));
    let applying = signatures
        .filter(|(_, signature)| signature.on.is_empty() || signature.on.iter().any(|on| on == kind))
        .filter(|(rule, _)| rule.versions.include(minor));
    let mut hits = Vec::new();
    for (rule, signature) in applying {
        for (index, wording) in wordings.iter().enumerate() {
            for found in signature.patterns.iter().flat_map(|pattern| pattern.find_all(wording)) {
                let rank = (Reverse(rule.confidence), index, Reverse(found.text.len()));
                hits.push((
                    rank,
                    Hit { rule, signature, clue: clues[index].clone(), matched: found.text, captures: found.captures },
                ));
            }
        }
    }
    hits.sort_by_key(|(rank, _)| *rank);
    hits.into_iter().map(|(_, hit)| hit).collect()
}

/// Relabels `fault` with its best signature, and returns a fault for each object that it blames.
pub fn explain<'r>(pack: &'r Pack, cluster: &Cluster, fault: &mut Fault<'r>) -> Vec<Fault<'r>> {
    let hits = hits(pack, cluster.minor(), &fault.subject.kind, &fault.clue_quotes().collect::<Vec<_>>());
    let least = if fault.state.reported == Reported::WhenExplained { Confidence::High } else { fault.confidence };
    let Some(best) = hits.first().map(|hit| hit.rule.confidence).filter(|best| *best >= least) else {
        return Vec::new();
    };
    // A webhook that fails with an x509 error is still the webhook's fault.
    let blaming = hits
        .iter()
        .filter(|hit| hit.rule.confidence == best && hit.signature.follows.is_empty())
        .filter_map(|hit| Some((hit, blamed(cluster, fault, hit)?)));
    let blames: Vec<(&Hit, Subject)> = blaming.unique_by(|(_, subject)| subject.clone()).collect();
    let Some((first, _)) = blames.first() else {
        let is_stale = |hit: &&Hit| hit.signature.blame.is_some() && hit.signature.follows.is_empty();
        if let Some(hit) = hits.iter().find(|hit| !is_stale(hit)).filter(|hit| hit.rule.confidence >= fault.confidence)
        {
            label(fault, hit);
            fault.last_resort = blamed(cluster, fault, hit);
        }
        return Vec::new();
    };
    fault.lead_with(first.clue.clone());
    let mut culprits = Vec::new();
    for (hit, subject) in blames {
        if subject == fault.subject {
            label(fault, hit);
            continue;
        }
        if subject.kind == "Node" && cluster.get(&subject).is_some() {
            // The node's own state says more, such as that its reboot is planned.
            fault.leads.push(subject);
            continue;
        }
        let mut culprit = Fault::new(hit.rule, &subject, fault.since, Evidence::Clue(hit.clue.clone()));
        culprit.matched = Some(hit.matched.clone());
        culprit.values = hit.captures.clone();
        culprit.ceiling = culprit.ceiling.min(ceiling_once_explained(fault));
        fault.leads.push(subject);
        culprits.push(if fault.standing <= Standing::Latent { culprit.at_most(Standing::Latent) } else { culprit });
    }
    culprits
}

/// An operator's first minutes in the red are a mere note only while nothing says why.
fn ceiling_once_explained(fault: &Fault) -> Severity {
    if fault.ceiling == Severity::Note { fault.state.severity } else { fault.ceiling }
}

fn label<'r>(fault: &mut Fault<'r>, hit: &Hit<'r>) {
    fault.rule = hit.rule;
    fault.confidence = hit.rule.confidence;
    fault.matched = Some(hit.matched.clone());
    fault.values.extend(hit.captures.clone());
    fault.lead_with(hit.clue.clone());
    if fault.confidence > Confidence::Low {
        fault.grace = fault.grace.min(hit.rule.grace());
    }
    if fault.confidence == Confidence::High {
        fault.ceiling = ceiling_once_explained(fault);
        if fault.standing == Standing::Young {
            fault.standing = Standing::Active;
        }
    }
    fault.ceiling = fault.ceiling.min(hit.rule.severity);
}

/// The object that `hit` blames, unless that was gathered and shows the message to be stale.
fn blamed(cluster: &Cluster, fault: &Fault, hit: &Hit) -> Option<Subject> {
    let mut values = hit.captures.clone();
    values.insert("namespace".into(), fault.subject.namespace.to_string());
    values.insert("name".into(), fault.subject.name.to_string());
    let subject = hit.signature.blame.as_ref()?.fill(&values)?;
    match subject.kind.as_str() {
        "Webhook" => Some(webhook_owner(cluster, &subject.name, &values)),
        "Node" if cluster.get(&subject).is_some_and(|node| node.condition_is("Ready", "True").is_some()) => None,
        _ => Some(subject),
    }
}

/// Messages give a webhook's own name, which is not its configuration's.
fn webhook_owner(cluster: &Cluster, webhook: &str, values: &Values) -> Subject {
    let kinds = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];
    let mut configurations = kinds.into_iter().flat_map(|kind| cluster.all(kind));
    let holder = configurations
        .find(|configuration| configuration.list("webhooks").iter().any(|hook| hook.text("name") == webhook));
    let service = || Some(Subject::new("Service", values.get("service_namespace")?, values.get("service")?));
    holder
        .map(|configuration| configuration.subject.clone())
        .or_else(service)
        .unwrap_or_else(|| Subject::global(kinds[0], webhook))
}
