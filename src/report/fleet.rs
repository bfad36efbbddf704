//! Groups the results of many clusters by the fingerprint of their top cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outlook;
use super::format::{Analysis, Finding, SCHEMA, Verdict};
use crate::Error;
use crate::cluster::job::Stage;
use crate::cluster::{Problem, Time, clip};
use crate::correlate::Role;
use crate::logline::log_message;
use crate::rules::Severity;

const HEADLINE_QUOTE_BYTES: usize = 160;

/// What `mgtriage batch` found in many clusters.
#[derive(Serialize, JsonSchema)]
pub struct Fleet {
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    /// Largest first.
    pub groups: Vec<Group>,
    /// Causes that some runs have behind their first, the commonest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub second_causes: Vec<Counted>,
    /// The file that `--baseline` named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<String>,
    /// With `--baseline`: its groups and second causes that no run has any more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gone: Option<Vec<Counted>>,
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
    /// With `--update-to`, the worst of its runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outlook: Option<Outlook>,
    /// For CI jobs, where most of them first failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    pub count: usize,
    /// How many other runs have this cause behind another.
    pub count_as_second: usize,
    /// With `--baseline`: whether it lacks this cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new: Option<bool>,
    /// With `--baseline`: `count` less the baseline's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<i64>,
    /// For runs whose cause is silenced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silenced: Option<Label>,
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

#[derive(Clone, Serialize, JsonSchema)]
pub struct Label {
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bug: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Counted {
    pub fingerprint: String,
    pub summary: String,
    pub count: usize,
    /// For a second cause, with `--baseline`: whether that lacks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new: Option<bool>,
}

/// What is read of an earlier batch.
#[derive(Deserialize)]
pub struct Baseline {
    groups: Vec<Counted>,
    #[serde(default)]
    second_causes: Vec<Counted>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let unrecognised =
            |error| Error::Unrecognised { path: path.to_owned(), reason: format!("not the JSON of a batch: {error}") };
        serde_json::from_str(&crate::text::read_file(path)?).map_err(unrecognised)
    }
}

/// The little that is kept of each cluster, so that ten thousand fit in memory.
pub struct Run {
    input: String,
    link: Option<String>,
    verdict: Verdict,
    outlook: Option<Outlook>,
    stage: Option<Stage>,
    version: Option<String>,
    platform: Option<String>,
    seen: Option<Time>,
    cause: Option<Finding>,
    silenced: Option<Label>,
    /// The fingerprint and summary of each other cause.
    others: Vec<(String, String)>,
}

/// Ahead of the fingerprint of a cause that is silenced.
const SILENCED: &str = "silenced ";

fn fingerprint_of(cause: &Finding) -> String {
    if cause.fingerprint.is_empty() { format!("{} {}", cause.rule, cause.subject) } else { cause.fingerprint.clone() }
}

impl Run {
    pub fn new(input: String, link: Option<String>, analysis: Analysis) -> Self {
        let is_telling = |finding: &Finding| finding.role == Role::Cause && finding.severity > Severity::Note;
        let reasons =
            analysis.readiness.iter().flat_map(|readiness| readiness.reasons(&analysis)).map(|(_, finding)| finding);
        let mut causes = analysis
            .findings
            .iter()
            .filter(|finding| is_telling(finding))
            .chain(reasons)
            .unique_by(|cause| fingerprint_of(cause));
        let first = causes.next();
        let silenced = analysis.silenced.iter().find(|silenced| {
            first.is_none() && silenced.finding.role != Role::Symptom && silenced.finding.severity > Severity::Note
        });
        let mut cause = first.or(silenced.map(|silenced| &silenced.finding)).cloned();
        if let Some(cause) = &mut cause {
            cause.evidence.truncate(1);
            (cause.siblings, cause.chain, cause.alternatives) = Default::default();
        }
        let cluster = &analysis.cluster;
        Self {
            input,
            link,
            verdict: analysis.verdict,
            outlook: analysis.readiness.as_ref().map(|readiness| readiness.outlook),
            stage: analysis.job.as_ref().and_then(|job| job.stage),
            version: cluster.version.clone().or(analysis.job.as_ref().and_then(|job| job.payload.clone())),
            platform: cluster.platform.clone(),
            seen: cause.as_ref().and_then(|cause| cause.since).or(cluster.collected_at),
            cause,
            silenced: silenced.map(|silenced| Label { reason: silenced.reason.clone(), bug: silenced.bug.clone() }),
            others: causes.map(|other| (fingerprint_of(other), other.summary.clone())).collect(),
        }
    }

    fn fingerprint(&self) -> String {
        match &self.cause {
            Some(cause) if self.silenced.is_some() => format!("{SILENCED}{}", fingerprint_of(cause)),
            Some(cause) => fingerprint_of(cause),
            None if self.outlook == Some(Outlook::Unknown) => format!("{} of unknown readiness", self.verdict.as_str()),
            None => self.verdict.as_str().to_owned(),
        }
    }
}

impl Fleet {
    pub fn new(mut runs: Vec<Run>, mut problems: Vec<Problem>) -> Self {
        runs.sort_by(|a, b| a.input.cmp(&b.input));
        complete_reasons(&mut runs);
        let others = runs.iter_mut().flat_map(|run| std::mem::take(&mut run.others)).into_group_map();
        let counted = others.into_iter().map(|(fingerprint, summaries)| Counted {
            fingerprint,
            count: summaries.len(),
            summary: summaries[0].clone(),
            new: None,
        });
        let second_causes =
            counted.sorted_by_key(|cause| (Reverse(cause.count), cause.fingerprint.clone())).collect_vec();
        let groups = runs
            .into_iter()
            .into_group_map_by(Run::fingerprint)
            .into_iter()
            .map(|(fingerprint, runs)| group(fingerprint, runs, &second_causes));
        let mut groups = groups
            .sorted_by(|a, b| {
                (Reverse(a.count), a.verdict, &a.fingerprint).cmp(&(Reverse(b.count), b.verdict, &b.fingerprint))
            })
            .collect_vec();
        tell_apart(&mut groups);
        problems.sort();
        Self { schema: SCHEMA, groups, second_causes, baseline: None, gone: None, problems }
    }

    pub fn runs(&self) -> usize {
        self.groups.iter().map(|group| group.count).sum()
    }

    /// The baseline may not have been redacted, so what is taken from it goes through `hide`.
    pub fn compare(&mut self, baseline: Baseline, hide: &mut dyn FnMut(&str) -> String) {
        let bare = |fingerprint: &str| fingerprint.trim_start_matches(SILENCED).to_owned();
        let known: BTreeSet<String> =
            baseline.groups.iter().chain(&baseline.second_causes).map(|old| bare(&old.fingerprint)).collect();
        let mut present = BTreeSet::new();
        for group in &mut self.groups {
            let own = bare(&group.fingerprint);
            let before = baseline.groups.iter().find(|old| bare(&old.fingerprint) == own);
            group.new = Some(!known.contains(&own));
            group.change = Some(group.count as i64 - before.map_or(0, |old| old.count as i64));
            present.insert(own);
        }
        for cause in &mut self.second_causes {
            cause.new = Some(!known.contains(&cause.fingerprint));
            present.insert(cause.fingerprint.clone());
        }
        let mut gone = Vec::new();
        for old in baseline.groups.into_iter().chain(baseline.second_causes) {
            if present.insert(bare(&old.fingerprint)) {
                gone.push(Counted {
                    fingerprint: hide(&old.fingerprint),
                    summary: hide(&old.summary),
                    new: None,
                    ..old
                });
            }
        }
        self.gone = Some(gone);
    }

    /// For people: the new ones first.
    pub fn by_novelty(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().sorted_by_key(|group| group.new != Some(true) || group.example.is_none())
    }
}

/// Some jobs name an operator without its reason. They join the others that name it, if those agree on one.
fn complete_reasons(runs: &mut [Run]) {
    let of_operator = |run: &&mut Run| {
        run.stage.is_some() && run.cause.as_ref().is_some_and(|cause| cause.subject.kind == "ClusterOperator")
    };
    let causes = runs.iter_mut().filter(of_operator).flat_map(|run| &mut run.cause);
    for (operator, causes) in causes.into_group_map_by(|cause| cause.subject.to_string()) {
        let (bare, reasoned): (Vec<&mut Finding>, Vec<&mut Finding>) =
            causes.into_iter().partition(|cause| cause.fingerprint == operator);
        if let Ok(only) = reasoned.iter().map(|cause| &cause.fingerprint).all_equal_value() {
            bare.into_iter().for_each(|cause| cause.fingerprint.clone_from(only));
        }
    }
}

/// Groups whose headlines differ only in a pod's name get their proof too, and then their fingerprint.
fn tell_apart(groups: &mut [Group]) {
    let without_name = |group: &Group| {
        group
            .example
            .as_ref()
            .map_or(group.summary.clone(), |cause| group.summary.replace(cause.subject.name.as_str(), ""))
    };
    let proof = |group: &Group| {
        Some(clip(&log_message(group.example.as_ref()?.evidence.first()?.text()), HEADLINE_QUOTE_BYTES).into_owned())
    };
    let counts = groups.iter().map(without_name).counts();
    for group in groups.iter_mut() {
        if let Some(proof) = proof(group).filter(|_| counts[&without_name(group)] > 1) {
            group.summary = format!("{}: {proof}", group.summary);
        }
    }
    let counts = groups.iter().map(|group| group.summary.clone()).counts();
    groups
        .iter_mut()
        .filter(|group| counts[&group.summary] > 1)
        .for_each(|group| group.summary = format!("{} ({})", group.summary, group.fingerprint));
}

fn group(fingerprint: String, runs: Vec<Run>, second_causes: &[Counted]) -> Group {
    let tally = |of: fn(&Run) -> &Option<String>| {
        runs.iter().map(|run| of(run).clone().unwrap_or("unknown".to_owned())).counts().into_iter().collect()
    };
    let (verdict, example) =
        (runs.iter().map(|run| run.verdict).min().unwrap_or(Verdict::Inconclusive), runs[0].cause.clone());
    let outlook = runs.iter().filter_map(|run| run.outlook).min();
    let without_cause = match verdict {
        Verdict::Healthy if outlook == Some(Outlook::Unknown) => "Nothing is broken, but too little shows readiness",
        Verdict::Healthy => "Nothing is broken",
        Verdict::Progressing => "Under way, with nothing stuck",
        Verdict::Inconclusive => "Too little was gathered to say",
        Verdict::Failing => "Failing, with no cause named",
    };
    Group {
        count_as_second: second_causes
            .iter()
            .find(|cause| cause.fingerprint == fingerprint)
            .map_or(0, |cause| cause.count),
        fingerprint,
        summary: example.as_ref().map_or(without_cause.to_owned(), |cause| cause.summary.clone()),
        verdict,
        outlook,
        stage: runs.iter().filter_map(|run| run.stage).sorted().dedup_with_count().max().map(|(_, stage)| stage),
        count: runs.len(),
        new: None,
        change: None,
        silenced: runs[0].silenced.clone(),
        first_seen: runs.iter().filter_map(|run| run.seen).min_by_key(|time| (!time.has_year(), *time)),
        versions: tally(|run| &run.version),
        platforms: tally(|run| &run.platform),
        example,
        inputs: runs.iter().map(|run| run.input.clone()).collect(),
        links: runs.into_iter().map(|run| run.link).collect(),
    }
}
