//! The health review: seven questions that a support engineer asks of any cluster, each answered with
//! cited figures. It changes no verdict.

mod alerts;
mod api;
mod certificates;
mod draft;
mod etcd;
mod format;
mod nodes;
mod restarts;
mod unusual;

use std::cmp::Reverse;

use draft::Draft;
pub use format::{Cell, Concern, Review, Table};

use super::format::Analysis;
use crate::cluster::Cluster;
use crate::cluster::audit::Audit;
use crate::correlate::Role;
use crate::rules::{Pack, Severity};

const FINDINGS: usize = 8;

/// `audit` is absent unless the audit logs were read.
pub fn review(pack: &Pack, cluster: &Cluster, analysis: &Analysis, audit: Option<&Audit>) -> Review {
    let review = Review { attention: diagnosed(analysis), sections: Vec::new(), not_gathered: Vec::new() };
    let mut draft = Draft { cluster, review };
    etcd::review(&mut draft, pack);
    api::review(&mut draft, audit);
    certificates::review(&mut draft);
    nodes::review(&mut draft);
    restarts::review(&mut draft);
    alerts::review(&mut draft);
    unusual::review(&mut draft);
    if let Some(damage) = cluster.damage() {
        draft.lacks(&format!("Some of the input is damaged: {damage}"));
    }
    let mut review = draft.review;
    review.attention.sort_by_key(|concern| Reverse(concern.severity));
    review
}

/// The causes, the warnings, and the most serious of what has ended. Alerts have their own section.
fn diagnosed(analysis: &Analysis) -> Vec<Concern> {
    let told = analysis.findings.iter().filter(|one| one.role != Role::Symptom && one.subject.kind != "Alert");
    let mut concerns = Vec::new();
    for finding in told.filter(|one| one.severity > Severity::Note).take(FINDINGS) {
        let (text, evidence) = (finding.summary.clone(), finding.evidence.first().cloned());
        concerns.push(Concern { severity: finding.severity, text, evidence });
    }
    let is_finding =
        |rule: &str, subject| analysis.findings.iter().any(|one| one.rule == rule && one.subject == subject);
    if let Some(worst) = analysis.worst_incident().filter(|one| !is_finding(&one.rule, one.subject.clone())) {
        let text = format!("Earlier, from {}: {}", worst.from.to_the_minute(), worst.summary);
        concerns.push(Concern { severity: Severity::Note, text, evidence: worst.evidence.first().cloned() });
    }
    concerns
}
