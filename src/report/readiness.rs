//! Whether the cluster is ready for the update that `--update-to` asks about.

use super::outlook::{Check, Outlook, Readiness};
use itertools::Itertools;

use super::{Analysis, Finding};
use crate::cluster::{Cluster, Release};
use crate::correlate::{Conclusion, Role};
use crate::rules::{Hindrance, Pack, Severity};

/// Stands for a rule in the item about the causes.
const FAULTS: &str = "no-fault-now";

impl Outlook {
    pub fn words(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::AtRisk => "at risk",
            Self::Unknown => "unknown",
            Self::Ready => "ready",
        }
    }
}

/// Adds the readiness to `analysis`, and makes each of its reasons a warning at least.
pub fn assess(pack: &Pack, cluster: &Cluster, target: &Release, conclusions: &[Conclusion], analysis: &mut Analysis) {
    let check = |rule: &str, title: &str, outlook, findings: Vec<usize>, lack: Option<String>, decides| {
        let (outlook, reason) = match lack {
            _ if !findings.is_empty() => (outlook, String::new()),
            Some(reason) => (Outlook::Unknown, reason),
            None => (Outlook::Ready, String::new()),
        };
        Check { rule: rule.to_owned(), title: title.to_owned(), outlook, findings, reason, decides }
    };
    let ids = |is_it: &dyn Fn(&Finding) -> bool| {
        let silenced = analysis.silenced.iter().map(|silenced| &silenced.finding);
        analysis
            .findings
            .iter()
            .chain(silenced)
            .filter(|finding| is_it(finding))
            .map(|finding| finding.id)
            .collect_vec()
    };
    let of_rules = pack.iter().filter_map(|rule| {
        let outlook = if rule.before_update? == Hindrance::Blocks { Outlook::Blocked } else { Outlook::AtRisk };
        let findings =
            ids(&|finding| [&finding.rule, &conclusions[finding.id].observation.detected_by.id].contains(&&rule.id));
        let skipped = analysis.coverage.not_evaluated.iter().find(|skipped| skipped.rule == rule.id);
        let lack = skipped.map(|skipped| skipped.reason.clone());
        Some(check(&rule.id, &rule.title, outlook, findings, lack, false))
    });
    let errors = ids(&|finding| finding.role == Role::Cause && finding.severity == Severity::Error);
    let young = ids(&|finding| finding.role == Role::Cause && conclusions[finding.id].is_within_grace);
    let (outlook, faults) = if errors.is_empty() { (Outlook::AtRisk, young) } else { (Outlook::Blocked, errors) };
    let mut checks = vec![check(FAULTS, "Something is broken now", outlook, faults, undecided(cluster), true)];
    if let Some(lack) = undecided(cluster).filter(|_| checks[0].outlook != Outlook::Unknown) {
        // A silence may yet take the faults away, and that does not make the rest known.
        checks.push(check(FAULTS, "Something else is broken now", outlook, Vec::new(), Some(lack), true));
    }
    checks.extend(of_rules);
    let readiness = Readiness { target: target.name.clone(), outlook: Outlook::Unknown, checks };
    let reasons = readiness.checks.iter().flat_map(|check| &check.findings).collect_vec();
    for finding in analysis.findings.iter_mut().filter(|finding| reasons.contains(&&finding.id)) {
        finding.severity = finding.severity.max(Severity::Warning);
    }
    analysis.readiness = Some(readiness.settled(&analysis.findings));
}

/// What is lacking, without which nobody could call a cluster ready.
fn undecided(cluster: &Cluster) -> Option<String> {
    if let Some(damage) = cluster.damage() {
        return Some(damage);
    }
    let has_pools = cluster.has("MachineConfigPool")
        || !cluster.all("ClusterOperator").any(|operator| operator.name() == "machine-config");
    let lacks = [
        (cluster.cluster_version().is_none(), "ClusterVersion was not gathered"),
        (cluster.minor().is_none(), "the cluster's own version is not known"),
        (!cluster.shows_all_operators(), "the ClusterOperators were not gathered"),
        (!cluster.has("Node"), "no Node was gathered"),
        (!has_pools, "no MachineConfigPool was gathered"),
        (cluster.coverage.is_pasted, "terminal text shows too little of each object"),
        (cluster.silent_operator().is_some(), "an operator does not report its state"),
        (cluster.damaged_file("MachineConfigPool").is_some(), "a file of MachineConfigPools is damaged"),
        (cluster.coverage.is_excerpt, "the input is an excerpt"),
    ];
    lacks.into_iter().find(|(is_so, _)| *is_so).map(|(_, lack)| lack.to_owned())
}

impl Readiness {
    /// With only `findings` as its reasons: a silence may have taken some.
    pub fn settled(mut self, findings: &[Finding]) -> Self {
        for check in self.checks.iter_mut().filter(|check| !check.findings.is_empty()) {
            check.findings.retain(|id| findings.iter().any(|finding| finding.id == *id));
            if check.findings.is_empty() {
                (check.outlook, check.decides) = (Outlook::Unknown, false);
                check.reason = "what was found is silenced".to_owned();
            }
        }
        self.checks.sort_by_key(|check| check.outlook);
        let counted = self.checks.iter().filter(|check| check.outlook != Outlook::Unknown || check.decides);
        Self { outlook: counted.map(|check| check.outlook).min().unwrap_or(Outlook::Unknown), ..self }
    }

    pub fn with(&self, outlook: Outlook) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.outlook == outlook)
    }

    /// Each finding once, those that block first.
    pub fn reasons<'a>(&'a self, analysis: &'a Analysis) -> impl Iterator<Item = (Outlook, &'a Finding)> {
        let all = self.checks.iter().flat_map(|check| check.findings.iter().map(|id| (check.outlook, *id)));
        all.unique_by(|(_, id)| *id).filter_map(|(outlook, id)| Some((outlook, analysis.finding(id)?)))
    }
}
