//! Groups the results of many clusters by the fingerprint of their top cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::format::{Analysis, Finding, SCHEMA, Verdict};
use crate::cluster::{Problem, Time};
use crate::correlate::Role;
use crate::rules::Severity;

/// What `mgtriage batch` found in many clusters.
#[derive(Serialize, JsonSchema)]
pub struct Fleet {
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    /// Largest first.
    pub groups: Vec<Group>,
    /// Inputs that could not be analysed.
    pub problems: Vec<Problem>,
}

#[derive(Serialize, JsonSchema)]
pub struct Group {
    /// The top cause's, or for runs without a cause their verdict.
    pub fingerprint: String,
    pub summary: String,
    /// The gravest of its runs.
    pub verdict: Verdict,
    pub count: usize,
    pub first_seen: Option<Time>,
    /// How many runs had each.
    pub versions: BTreeMap<String, usize>,
    pub platforms: BTreeMap<String, usize>,
    /// The top cause of the first of `inputs`.
    pub example: Option<Finding>,
    pub inputs: Vec<String>,
    /// For each of `inputs`, its report, relative to the HTML page.
    #[serde(skip)]
    pub links: Vec<Option<String>>,
}

/// The little that is kept of each cluster, so that ten thousand fit in memory.
pub struct Run {
    input: String,
    link: Option<String>,
    verdict: Verdict,
    version: Option<String>,
    platform: Option<String>,
    seen: Option<Time>,
    cause: Option<Finding>,
    pub gravest: Option<Severity>,
}

impl Run {
    pub fn new(input: String, link: Option<String>, analysis: Analysis) -> Self {
        let gravest = analysis.gravest();
        let is_telling = |finding: &Finding| finding.role == Role::Cause && finding.severity > Severity::Note;
        let mut cause = analysis.findings.into_iter().find(is_telling);
        if let Some(cause) = &mut cause {
            cause.evidence.truncate(1);
            (cause.siblings, cause.chain, cause.alternatives) = Default::default();
        }
        let cluster = analysis.cluster;
        let seen = cause.as_ref().and_then(|cause| cause.since).or(cluster.collected_at);
        Self {
            input,
            link,
            verdict: analysis.verdict,
            version: cluster.version,
            platform: cluster.platform,
            seen,
            cause,
            gravest,
        }
    }

    fn fingerprint(&self) -> String {
        match &self.cause {
            Some(cause) if cause.fingerprint.is_empty() => format!("{} {}", cause.rule, cause.subject),
            Some(cause) => cause.fingerprint.clone(),
            None => self.verdict.as_str().to_owned(),
        }
    }
}

impl Fleet {
    pub fn new(runs: Vec<Run>, mut problems: Vec<Problem>) -> Self {
        let groups = runs
            .into_iter()
            .into_group_map_by(Run::fingerprint)
            .into_iter()
            .map(|(fingerprint, runs)| group(fingerprint, runs));
        let groups = groups.sorted_by(|a, b| {
            (Reverse(a.count), a.verdict, &a.fingerprint).cmp(&(Reverse(b.count), b.verdict, &b.fingerprint))
        });
        problems.sort();
        Self { schema: SCHEMA, groups: groups.collect(), problems }
    }

    pub fn runs(&self) -> usize {
        self.groups.iter().map(|group| group.count).sum()
    }
}

fn group(fingerprint: String, mut runs: Vec<Run>) -> Group {
    runs.sort_by(|a, b| a.input.cmp(&b.input));
    let tally = |of: fn(&Run) -> &Option<String>| {
        runs.iter().map(|run| of(run).clone().unwrap_or("unknown".to_owned())).counts().into_iter().collect()
    };
    let (verdict, example) =
        (runs.iter().map(|run| run.verdict).min().unwrap_or(Verdict::Inconclusive), runs[0].cause.clone());
    let without_cause = match verdict {
        Verdict::Healthy => "Nothing is broken",
        Verdict::Progressing => "Under way, with nothing stuck",
        Verdict::Inconclusive => "Too little was gathered to say",
        Verdict::Failing => "Failing, with no cause named",
    };
    Group {
        fingerprint,
        summary: example.as_ref().map_or(without_cause.to_owned(), |cause| cause.summary.clone()),
        verdict,
        count: runs.len(),
        first_seen: runs.iter().filter_map(|run| run.seen).min_by_key(|time| (!time.has_year(), *time)),
        versions: tally(|run| &run.version),
        platforms: tally(|run| &run.platform),
        example,
        inputs: runs.iter().map(|run| run.input.clone()).collect(),
        links: runs.into_iter().map(|run| run.link).collect(),
    }
}
