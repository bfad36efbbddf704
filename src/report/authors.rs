//! Names the user who changed a cause, where the input has audit logs.

use super::findings::aside;
use super::format::{Analysis, Author, Finding};
use crate::cluster::audit::Write;
use crate::cluster::{Cluster, Subject, is_platform_namespace, minutes};
use crate::correlate::Role;
use crate::ingest::audit::{self, Wanted};

/// `managedFields` gives a write's time to the second.
const SAME_WRITE: chrono::TimeDelta = chrono::TimeDelta::seconds(2);
/// Controllers write these all the time, and people seldom break a cluster by editing one.
const WRITTEN_BY_CONTROLLERS: &[&str] = &["Pod", "ClusterOperator", "Alert"];

fn needs_author(finding: &Finding) -> bool {
    let subject = &finding.subject;
    let is_setting = !WRITTEN_BY_CONTROLLERS.contains(&subject.kind.as_str()) && !subject.is_of_job();
    finding.role == Role::Cause && !subject.name.is_empty() && (finding.edit.is_some() || is_setting)
}

fn is_the_platform(user: &str) -> bool {
    match user.strip_prefix("system:serviceaccount:") {
        Some(account) => is_platform_namespace(account),
        None => user.starts_with("system:") && user != "system:admin",
    }
}

/// The write that the finding is about, or else the last before the trouble that was not the platform's own.
fn deciding<'w>(finding: &Finding, writes: &'w [Write]) -> Option<&'w Write> {
    let own = || writes.iter().rev().filter(|write| write.subject == finding.subject);
    if let Some(edited) = finding.edit.as_ref().and_then(|edit| edit.at) {
        let then = own().filter(|write| (write.at - edited).abs() <= SAME_WRITE);
        return then.min_by_key(|write| is_the_platform(&write.user));
    }
    own()
        .find(|write| !is_the_platform(&write.user) && finding.since.is_none_or(|since| write.at <= since + minutes(1)))
}

pub fn add(cluster: &Cluster, analysis: &mut Analysis) {
    let subjects: Vec<Subject> =
        analysis.findings.iter().filter(|one| needs_author(one)).map(|one| one.subject.clone()).collect();
    if subjects.is_empty() || cluster.coverage.audited_inputs.is_empty() {
        return;
    }
    let audit = audit::read(&cluster.coverage.audited_inputs, Wanted::WritesTo(&subjects));
    for finding in analysis.findings.iter_mut().filter(|one| needs_author(one)) {
        let Some(write) = deciding(finding, &audit.writes) else { continue };
        finding.evidence.push(aside(cluster, &write.quote));
        finding.changed_by = Some(Author { user: write.user.clone(), verb: write.verb.clone(), at: write.at });
    }
    analysis.coverage.problems.extend(audit.problems);
}
