//! `--before`: which findings are new, and which are gone.

use std::collections::BTreeSet;

use super::compare::{changes, left_behind};
use super::{Analysis, Comparison, Finding, Novelty};
use crate::cluster::Cluster;
use crate::correlate::Fault;

/// One of the two snapshots.
pub struct Side<'a> {
    pub cluster: &'a Cluster,
    pub analysis: Analysis,
    pub faults: &'a BTreeSet<Fault>,
    /// By the id of each finding. Its siblings are in the other snapshot if and only if this is.
    pub of_findings: Vec<Fault>,
}

pub fn compare(before: Side, after: Side) -> Analysis {
    let mut analysis = after.analysis;
    for finding in &mut analysis.findings {
        let is_older = finding.since.zip(before.cluster.now).is_some_and(|(since, then)| since < then);
        let was_there =
            before.faults.contains(&after.of_findings[finding.id]) || is_older && !would_show(before.cluster, finding);
        finding.novelty = Some(if was_there { Novelty::Unchanged } else { Novelty::New });
    }

    let (mut gone, mut not_gathered) = (Vec::new(), Vec::new());
    for old in before.analysis.findings {
        if after.faults.contains(&before.of_findings[old.id]) {
            continue;
        } else if would_show(after.cluster, &old) {
            gone.push(old);
        } else {
            not_gathered.push(old);
        }
    }

    let (old, new) = (before.analysis.cluster, &analysis.cluster);
    let mut warnings = Vec::new();
    if old.id.as_ref().zip(new.id.as_ref()).is_some_and(|(old, new)| old != new) {
        warnings.push("The --before input is of another cluster, so the comparison says little".to_owned());
    }
    if old.collected_at.zip(new.collected_at).is_some_and(|(old, new)| old > new && old.has_year() == new.has_year()) {
        warnings.push("The --before input was collected later than the other one, so they may be swapped".to_owned());
    }
    analysis.changes = Some(changes(before.cluster, after.cluster));
    analysis.comparison = Some(Comparison {
        before: old,
        gone,
        not_gathered,
        warnings,
        left_behind: left_behind(before.cluster, after.cluster),
        input: String::new(),
    });
    analysis
}

/// Whether `cluster` holds the state of the finding's objects, or shows that they do not exist.
fn would_show(cluster: &Cluster, finding: &Finding) -> bool {
    let mut subjects = finding.siblings.iter().chain([&finding.subject]);
    subjects.all(|subject| cluster.get(subject).is_some() || cluster.was_sought(subject))
}
