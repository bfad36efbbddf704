//! Joins the results of the clusters that one input holds.

use super::format::{Analysis, Finding, Judged, Link, Weighed};
use crate::cluster::{Cluster, minutes};
use crate::correlate::{Basis, Role};
use crate::rules::{Confidence, Severity};

/// A guest's operators notice at once, and its control plane's pods are called unhealthy a little later.
const NOTICED_EARLIER: chrono::TimeDelta = minutes(5);

/// The result of the cluster that is worst off, with the findings of all. A CI job's own cluster leads.
pub fn joined(mut results: Vec<(&Cluster, Analysis)>) -> Analysis {
    if results.len() == 1 {
        return results.remove(0).1;
    }
    // A cluster of which too little was gathered says nothing against one that is well.
    results.sort_by_key(|(cluster, result)| {
        let is_quiet = result.findings.iter().all(|finding| finding.role != Role::Cause);
        (!cluster.job().is_some_and(|job| job.has_failed()), is_quiet, result.verdict, cluster.is_guest())
    });
    let mut next_id = 0;
    for (cluster, result) in &mut results {
        next_id = result.renumber(next_id, &cluster.name);
    }
    follow_guests(&mut results);
    let judged = results.iter().map(|(cluster, result)| Judged {
        name: cluster.name.clone(),
        verdict: result.verdict,
        summary: result.summary.clone(),
    });
    let judged: Vec<Judged> = judged.collect();
    let mut results = results.into_iter().map(|(_, result)| result);
    let mut whole = results.next().expect("there are several");
    for other in results {
        whole.absorb(other);
    }
    if whole.findings.iter().any(|finding| finding.role == Role::Cause) {
        whole.summary = format!("In cluster {}: {}", judged[0].name, whole.summary);
    }
    whole.clusters = judged;
    whole
}

/// What fails in a guest without saying why follows from what fails in its control plane.
fn follow_guests(results: &mut [(&Cluster, Analysis)]) {
    for guest in 0..results.len() {
        let Some((host, cause)) = cause_in_control_plane(results, results[guest].0) else { continue };
        let mut has_followed = false;
        for finding in results[guest].1.findings.iter_mut().filter(|one| may_follow(one, &cause)) {
            (finding.role, finding.caused_by, finding.links) = (Role::Symptom, vec![cause.id], vec![link_to(&cause)]);
            (finding.chain, finding.alternatives, finding.component) = (Vec::new(), Vec::new(), None);
            has_followed = true;
        }
        if has_followed && guest < host {
            (results[guest].1.summary, results[guest].1.verdict) =
                (results[host].1.summary.clone(), results[host].1.verdict);
        }
    }
}

fn cause_in_control_plane(results: &[(&Cluster, Analysis)], guest: &Cluster) -> Option<(usize, Finding)> {
    for (place, (host, result)) in results.iter().enumerate() {
        let Some((hosted, namespace)) = host.control_plane_of(guest) else { continue };
        let is_its_own = |cause: &&Finding| cause.subject == hosted || cause.subject.namespace == namespace;
        let cause = result.with_role(Role::Cause).filter(is_its_own).find(|cause| cause.severity == Severity::Error);
        return cause.map(|cause| (place, cause.clone()));
    }
    None
}

fn may_follow(finding: &Finding, cause: &Finding) -> bool {
    let is_earlier = finding.since.zip(cause.since).is_some_and(|(own, theirs)| theirs - own > NOTICED_EARLIER);
    finding.role == Role::Cause && finding.confidence < Confidence::High && !is_earlier
}

fn link_to(cause: &Finding) -> Link {
    let (basis, points) = (Basis::Expected, Basis::Expected as i32 + 1);
    Link {
        cause: cause.id,
        why: "that is a part of its cluster's hosted control plane".to_owned(),
        evidence: None,
        basis: Some(basis),
        score: points,
        weights: vec![Weighed { weight: "expected".to_owned(), points, means: basis.means().to_owned() }],
    }
}

impl Analysis {
    /// Moves the ids to begin at `first`, and returns the next free one.
    fn renumber(&mut self, first: usize, cluster: &str) -> usize {
        let mut next = first;
        for finding in self.findings.iter_mut().chain(self.silenced.iter_mut().map(|one| &mut one.finding)) {
            let linked = finding.links.iter_mut().map(|link| &mut link.cause);
            for id in linked.chain(&mut finding.caused_by).chain(&mut finding.chain).chain([&mut finding.id]) {
                *id += first;
            }
            finding.cluster = Some(cluster.to_owned());
            next = next.max(finding.id + 1);
        }
        self.incidents.iter_mut().flatten().for_each(|incident| incident.cluster = Some(cluster.to_owned()));
        let listed = self.objects.iter_mut().flat_map(|listed| &mut listed.finding);
        let checks = self.readiness.iter_mut().flat_map(|readiness| &mut readiness.checks);
        let of_checks = checks.flat_map(|check| &mut check.findings);
        for id in self.coverage.went_into.values_mut().flatten().chain(listed).chain(of_checks) {
            *id += first;
        }
        next
    }

    fn absorb(&mut self, other: Self) {
        self.verdict = if other.findings.is_empty() { self.verdict } else { self.verdict.min(other.verdict) };
        self.findings.extend(other.findings);
        self.findings.sort_by_key(|finding| finding.role);
        self.silenced.extend(other.silenced);
        let incidents = self.incidents.get_or_insert_default();
        incidents.extend(other.incidents.unwrap_or_default());
        incidents.sort_by_key(|incident| incident.from);
        self.objects.extend(other.objects);
        self.job = self.job.take().or(other.job);
        let (own, other) = (&mut self.coverage, other.coverage);
        own.problems.extend(other.problems);
        own.damage = own.damage.take().or(other.damage);
        own.used.extend(other.used);
        own.set_aside.extend(other.set_aside);
        own.files_read += other.files_read;
        own.files_skipped += other.files_skipped;
        own.clear.retain(|rule| !other.fired.contains(rule));
        own.not_evaluated.retain(|skipped| !other.fired.contains(&skipped.rule));
        own.fired.extend(other.fired);
        own.fired.sort();
        own.fired.dedup();
        for (rule, findings) in other.went_into {
            own.went_into.entry(rule).or_default().extend(findings);
        }
    }
}
