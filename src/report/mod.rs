//! Builds the serialisable result, an [`Analysis`]. Secrets are masked here, once, so that no
//! renderer can leak one.

mod advice;
mod authors;
mod clusters;
mod compare;
mod component;
mod evidence;
mod findings;
pub mod fleet;
mod format;
mod hider;
mod history;
mod incidents;
mod inventory;
mod job;
mod novelty;
mod outlook;
mod progress;
mod readiness;
mod redact;
pub mod review;
pub mod silence;
pub mod stored;
mod timeline;
mod values;
mod verdict;

use itertools::Itertools;

pub use clusters::joined;
pub use findings::{aside, score, weights};
pub use format::*;
pub use hider::Hider;
pub use history::{Incident, Progress, Reach, Took, Victim};
pub use job::JobResult;
pub use novelty::{Side, compare};
pub use outlook::{Outlook, Readiness};
pub use redact::identifying_names;
pub use review::{Cell, Review, Table};

use crate::cluster::{Cluster, Phase, Subject};
use crate::correlate::{Diagnosis, Role};
use crate::detect;
use crate::rules::{Pack, Rule, Severity};
use silence::Silence;

pub fn analysis(pack: &Pack, cluster: &Cluster, diagnosis: &Diagnosis, silences: &[Silence]) -> Analysis {
    let conclusions = &diagnosis.conclusions;
    let client = advice::Client::of(cluster);
    let all: Vec<Finding> =
        (0..conclusions.len()).map(|id| findings::finding(pack, cluster, client, conclusions, id)).collect();
    let subjects_of = |finding: &Finding| {
        conclusions[finding.id].observation.siblings.iter().chain([&finding.subject]).map(Subject::path).collect()
    };
    let (findings, silenced) = silence::apply(silences, all, subjects_of);
    let (phase, _) = detect::phase(cluster);
    let has_young_fault = findings.iter().any(|finding| conclusions[finding.id].is_within_grace);
    let (verdict, summary) = verdict::verdict(cluster, phase, &findings, silenced.len(), has_young_fault);
    let troubles = inventory::Troubles::of(conclusions, &findings);
    let (operators, nodes, pools) = (troubles.operators(cluster), troubles.nodes(cluster), troubles.pools(cluster));
    let mut incidents = incidents::incidents(pack, cluster, &diagnosis.earlier);
    incidents
        .retain(|incident| !silences.iter().any(|silence| silence.covers(&incident.rule, &incident.subject.path())));
    let mut analysis = Analysis {
        progress: progress::progress(cluster, &incidents, &findings),
        evidence_reaches: incidents::reach(cluster),
        incidents: Some(incidents),
        review: None,
        is_stored: false,
        job: cluster.job().map(JobResult::of),
        readiness: None,
        objects: troubles.objects(cluster),
        schema: SCHEMA,
        verdict,
        summary,
        cluster: cluster_facts(cluster, phase),
        clusters: Vec::new(),
        findings,
        silenced,
        coverage: coverage(pack, cluster, diagnosis),
        changes: None,
        comparison: None,
        timeline: Vec::new(),
        operators,
        nodes,
        pools,
        inputs: Vec::new(),
    };
    authors::add(cluster, &mut analysis);
    analysis.timeline = timeline::timeline(cluster, diagnosis, &analysis);
    if let Some(worst) = analysis.worst_incident().filter(|_| analysis.verdict == Verdict::Healthy) {
        let when = format!("from {} to {} UTC", worst.from.format("%b %d %H:%M"), worst.to.format("%H:%M"));
        analysis.summary = format!("{} Earlier, {when}: {}.", analysis.summary, worst.summary);
    }
    if let Some(target) = &cluster.update_to {
        readiness::assess(pack, cluster, target, conclusions, &mut analysis);
    }
    // A paste or an excerpt shows only what looked wrong.
    if !cluster.is_hand_picked() && !cluster.coverage.is_excerpt && cluster.has("Node") {
        analysis.review = Some(review::review(pack, cluster, &analysis, None));
    }
    analysis
}

fn cluster_facts(cluster: &Cluster, phase: Phase) -> ClusterFacts {
    let completed = cluster.last_completed();
    ClusterFacts {
        id: cluster
            .cluster_version()
            .map(|version| version.text("spec.clusterID").to_owned())
            .filter(|id| !id.is_empty()),
        version: cluster.desired_version().map(str::to_owned),
        previous_version: completed
            .filter(|completed| Some(*completed) != cluster.desired_version())
            .map(str::to_owned),
        platform: cluster.platform().map(str::to_owned),
        phase,
        collected_at: cluster.now.filter(|now| now.is_dated() && !cluster.coverage.is_time_assumed),
        time_source: cluster.time_source.to_owned(),
    }
}

fn coverage(pack: &Pack, cluster: &Cluster, diagnosis: &Diagnosis) -> Coverage {
    let fired = &diagnosis.matched;
    let gathered = &cluster.coverage;
    let mut coverage = Coverage {
        problems: cluster.problems(),
        damage: cluster.damage(),
        used: gathered.used.clone(),
        set_aside: gathered.set_aside.clone(),
        fired: fired.keys().map(|rule| (*rule).to_owned()).collect(),
        went_into: fired
            .iter()
            .filter(|(_, findings)| !findings.is_empty())
            .map(|(rule, findings)| ((*rule).to_owned(), findings.iter().copied().sorted().dedup().collect()))
            .collect(),
        is_excerpt: gathered.is_excerpt,
        files_read: gathered.files_read,
        files_skipped: gathered.files_skipped,
        ..Coverage::default()
    };
    for rule in pack.iter().filter(|rule| rule.is_about_the_past() && !rule.is_built_in()) {
        let has_fired = diagnosis.earlier.iter().any(|one| one.observation.detected_by.id == rule.id);
        if has_fired && !fired.contains_key(rule.id.as_str()) {
            coverage.fired.push(rule.id.clone());
        }
    }
    // A rule that only says what a message means looks for nothing.
    let looks = |rule: &&Rule| {
        !rule.is_about_the_past() && rule.signature().is_none_or(|signature| !signature.general && !signature.harmless)
    };
    for rule in pack.iter().filter(looks).filter(|rule| !fired.contains_key(rule.id.as_str())) {
        match detect::why_not_evaluated(rule, cluster).or_else(|| detect::why_not_clear(rule, cluster)) {
            Some(reason) => coverage.not_evaluated.push(NotEvaluated { rule: rule.id.clone(), reason }),
            None => coverage.clear.push(rule.id.clone()),
        }
    }
    coverage
}

impl Analysis {
    /// Applies `silences` to a stored result, whose cluster is no longer at hand.
    pub fn silence(&mut self, silences: &[Silence]) {
        let subjects_of =
            |finding: &Finding| finding.siblings.iter().chain([&finding.subject]).map(Subject::path).collect();
        let (findings, silenced) = silence::apply(silences, std::mem::take(&mut self.findings), subjects_of);
        self.findings = findings;
        if silenced.is_empty() {
            return;
        }
        self.silenced.extend(silenced);
        self.readiness = self.readiness.take().map(|readiness| readiness.settled(&self.findings));
        let is_under_way = self.cluster.phase.is_under_way();
        let is_too_thin = self.operators.is_empty() && !is_under_way || self.coverage.damage.is_some();
        let (mut verdict, mut summary) = verdict::only_silenced(is_under_way, self.silenced.len());
        if self.findings.iter().any(|finding| finding.severity == Severity::Error) {
            verdict = Verdict::Failing;
        } else if is_too_thin {
            verdict = Verdict::Inconclusive;
        }
        if let Some(cause) = self.with_role(Role::Cause).next() {
            let as_grave = self.with_role(Role::Cause).filter(|other| other.severity >= cause.severity);
            summary = verdict::headline(cause, as_grave.count() - 1);
        }
        (self.verdict, self.summary) = (verdict, summary);
    }

    /// Masks secrets in every text, and with `names` redacts what identifies the cluster.
    pub fn hidden(self, names: Option<Vec<(String, &'static str)>>) -> Self {
        let names = names.map(|mut names| {
            let findings = self.findings.iter().chain(self.silenced.iter().map(|silenced| &silenced.finding));
            let subjects = findings.flat_map(|finding| finding.siblings.iter().chain([&finding.subject]));
            let nodes = subjects.filter(|subject| subject.kind == "Node").map(|node| node.name.to_string());
            names.extend(nodes.chain(self.nodes.iter().map(|node| node.name.clone())).map(|node| (node, "node")));
            names.extend(self.cluster.id.clone().map(|id| (id, "cluster")));
            names
        });
        Hider::new(names).all(self)
    }
}
