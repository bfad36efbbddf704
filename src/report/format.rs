//! The result of an analysis, field for field as it is written in JSON. Stored results must open
//! in every later release: add fields with a default, and never change or remove one.

use std::collections::BTreeMap;

pub use super::evidence::{ContextLine, Evidence};
use super::history::{Incident, Progress, Reach};
use super::review::Review;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::{Phase, Problem, Subject, Time};
use crate::correlate::{Basis, Role};
pub use crate::detect::{Contrasted, Edit, FieldChange};
use crate::rules::{Confidence, Severity};

pub const SCHEMA: u32 = 1;

/// The state of the cluster in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// At least one finding is an error.
    Failing,
    /// An install, update or rollout is under way, or a fault is within its grace period.
    Progressing,
    /// Too little was gathered to say.
    Inconclusive,
    /// Nothing is broken.
    Healthy,
}

/// What mgtriage found in one cluster.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Analysis {
    #[schemars(range(min = 1, max = 1))]
    pub schema: u32,
    pub verdict: Verdict,
    /// The verdict in one sentence.
    #[serde(default)]
    pub summary: String,
    #[serde(default)]
    pub cluster: ClusterFacts,
    /// Where the input holds several clusters, each of them. `cluster` and the tables are of the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clusters: Vec<Judged>,
    /// Where the input is a CI job's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub job: Option<super::JobResult>,
    /// With `--update-to`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub readiness: Option<super::Readiness>,
    /// Causes first, the most important first.
    pub findings: Vec<Finding>,
    /// What had ended by collection, in time order. Absent in results that earlier releases stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub incidents: Option<Vec<Incident>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence_reaches: Option<Reach>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
    /// Of a gather, without what its audit logs would add.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    /// Findings that a silence file took out. They count for neither the verdict nor `--fail-on`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub silenced: Vec<Silenced>,
    pub coverage: Coverage,
    /// With `--before`: one entry for each object that differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// With `--before`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    #[serde(default)]
    pub timeline: Vec<Span>,
    #[serde(default)]
    pub operators: Vec<Operator>,
    #[serde(default)]
    pub nodes: Vec<Node>,
    #[serde(default)]
    pub pools: Vec<Pool>,
    /// Every operator, node, pool, workload and pod, to be looked up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<Listed>,
    /// The inputs as they were given. They are no part of the result, which is the same wherever they lie.
    #[serde(skip)]
    pub inputs: Vec<String>,
    /// The input was a result, which answers no questions.
    #[serde(skip)]
    pub is_stored: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ClusterFacts {
    pub id: Option<String>,
    /// The release that it is at, or on its way to.
    pub version: Option<String>,
    /// While it updates, the last release that it completed.
    pub previous_version: Option<String>,
    pub platform: Option<String>,
    pub phase: Phase,
    /// The "now" against which every age is measured.
    pub collected_at: Option<Time>,
    pub time_source: String,
}

/// One of several clusters in an input.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Judged {
    pub name: String,
    pub verdict: Verdict,
    pub summary: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    /// Unique within this result; `caused_by` and `chain` refer to it.
    #[serde(default)]
    pub id: usize,
    pub rule: String,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub summary: String,
    pub severity: Severity,
    pub role: Role,
    pub confidence: Confidence,
    /// For a cause: the OCPBUGS component to file against, where one is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub component: Option<String>,
    /// Where the input holds several clusters, the name of this one's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    pub subject: Subject,
    /// Other objects with the same fault; at most 50 are listed.
    #[serde(default)]
    pub siblings: Vec<Subject>,
    #[serde(default)]
    pub sibling_count: usize,
    pub since: Option<Time>,
    /// For what failed a CI job, and had ended by collection.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Time>,
    /// The most telling first.
    #[schemars(length(min = 1))]
    pub evidence: Vec<Evidence>,
    /// The innermost error of the first quote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<InnermostError>,
    /// Where `rule` only says what the error means, the rule that noticed the failure. A silence may name either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub noticed_by: Option<String>,
    /// The quoted message alarms people, and nothing is wrong.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_harmless: bool,
    /// What could not be checked, and where the trail ends.
    #[serde(default)]
    pub caveats: Vec<String>,
    #[serde(default)]
    pub explanation: String,
    #[serde(default)]
    pub next_steps: Vec<Step>,
    #[serde(default)]
    pub references: Vec<String>,
    #[serde(default)]
    pub caused_by: Vec<usize>,
    /// For a cause: the findings from what the cluster said down to this one.
    #[serde(default)]
    pub chain: Vec<usize>,
    /// Why each of `caused_by` is taken to explain this.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    /// For a cause: the runners-up, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Alternative>,
    /// For a cause: the pods that are not ready, among its subjects and victims.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pods_down: Option<usize>,
    /// For a cause: the image of the container that crashed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// What manages the subject, and would undo an edit of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Subject>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contrast: Option<Box<Contrasted>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edit: Option<Box<Edit>>,
    /// For a cause: who last changed its subject, where audit logs say so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed_by: Option<Author>,
    /// Equal for copies of one fault on different clusters.
    #[serde(default)]
    pub fingerprint: String,
    /// With `--before`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub novelty: Option<Novelty>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Author {
    pub user: String,
    /// `create`, `update`, `patch` or `delete`.
    pub verb: String,
    pub at: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct InnermostError {
    /// Such as `connection-refused`. Later releases add classes.
    pub class: String,
    /// The words that say what went wrong.
    pub words: String,
    /// The address, path or object.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The user or account that was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// The id of the finding that explains.
    pub cause: usize,
    /// How the two are tied together.
    pub why: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// What the link rests on. Absent in results that earlier releases stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basis: Option<Basis>,
    /// The sum of `weights`.
    pub score: i32,
    pub weights: Vec<Weighed>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Alternative {
    pub subject: Subject,
    pub why_not: String,
    /// Kubernetes' own rules show that it is not the cause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cleared: bool,
    /// What would show that it is the cause after all.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub would_settle: String,
    #[serde(default)]
    pub rule: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// The sum of `weights`.
    #[serde(default)]
    pub score: i32,
    #[serde(default)]
    pub weights: Vec<Weighed>,
}

/// The basis of an explanation, or a doubt and what it takes away from that.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Weighed {
    /// The weight's name, which is not stable between releases.
    pub weight: String,
    pub points: i32,
    pub means: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub text: String,
    /// Quoted for a POSIX shell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The `mgtriage` command that answers the same from the input, given `--in` or `MGTRIAGE_IN`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offline: Option<String>,
    /// It changes something, and does not only look.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changes: bool,
    /// What the change can cost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub risk: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Silenced {
    pub reason: String,
    /// The link of the bug that tracks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bug: Option<String>,
    pub finding: Finding,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Coverage {
    pub problems: Vec<Problem>,
    /// Damage that may hide a failure, so that the verdict cannot be `healthy` and no gate can pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<String>,
    /// The snapshots that were analysed.
    pub used: Vec<String>,
    /// Other snapshots in the input.
    pub set_aside: Vec<String>,
    /// The input was made by `--excerpt`, so no rule counts as clear.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_excerpt: bool,
    pub files_read: u64,
    /// Files that no rule needs.
    pub files_skipped: u64,
    /// Rules that matched. Not each has a finding of its own.
    pub fired: Vec<String>,
    /// For a rule that fired, the findings that its matches went into.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub went_into: BTreeMap<String, Vec<usize>>,
    /// Rules that were evaluated and found nothing.
    pub clear: Vec<String>,
    pub not_evaluated: Vec<NotEvaluated>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct NotEvaluated {
    pub rule: String,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Novelty {
    New,
    Unchanged,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Comparison {
    pub before: ClusterFacts,
    /// Findings of the earlier snapshot that are there no more.
    pub gone: Vec<Finding>,
    /// Findings of the earlier snapshot of which this one says nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not_gathered: Vec<Finding>,
    /// Why the comparison may mislead.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// What an update should have changed and did not.
    pub left_behind: Vec<LeftBehind>,
    /// The earlier input as it was given.
    #[serde(skip)]
    pub input: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub subject: Subject,
    pub change: ChangeKind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<FieldChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    Modified,
    Added,
    Removed,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LeftBehind {
    pub subject: Subject,
    pub path: String,
    pub value: String,
    pub expectation: String,
}

/// Something that happened at `start`, or went on until `end`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Span {
    pub lane: Lane,
    pub label: String,
    pub start: Time,
    pub end: Option<Time>,
    /// Still going on at collection.
    pub is_open: bool,
    /// It was there by `start`, and the input does not say since when.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_start_unknown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    Release,
    Cause,
    Absence,
    Condition,
    // Only in results that earlier releases stored.
    Episode,
    Warnings,
    Phase,
    Test,
    Incident,
    Planned,
}

/// Objects of one kind and namespace that are in the same state.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Listed {
    pub kind: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub namespace: String,
    pub state: String,
    /// The id of the finding that is about them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finding: Option<usize>,
    /// With a space between each two.
    pub names: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Operator {
    pub name: String,
    pub version: String,
    pub run_level: u8,
    pub turn: Turn,
    /// Such as `Degraded`; empty when it is well.
    pub troubles: Vec<String>,
    pub is_progressing: bool,
    pub since: Option<Time>,
    pub message: String,
}

/// Where an operator stands in the current install or update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Blocking,
    Waiting,
    Done,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Node {
    pub name: String,
    pub roles: Vec<String>,
    pub kubelet: String,
    pub troubles: Vec<String>,
    pub is_updating: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pool {
    pub name: String,
    pub machines: i64,
    pub updated: i64,
    pub ready: i64,
    pub troubles: Vec<String>,
}

impl Verdict {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Failing => "failing",
            Self::Progressing => "progressing",
            Self::Inconclusive => "inconclusive",
            Self::Healthy => "healthy",
        }
    }
}

impl Analysis {
    pub fn gravest(&self) -> Option<Severity> {
        self.findings.iter().map(|finding| finding.severity).max()
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.role == role)
    }

    pub fn incidents(&self) -> &[Incident] {
        self.incidents.as_deref().unwrap_or_default()
    }

    /// The most serious that was not planned.
    pub fn worst_incident(&self) -> Option<&Incident> {
        self.incidents().iter().filter(|one| !one.planned).max_by_key(|one| one.weight())
    }

    pub fn hinders_update(&self, finding: &Finding) -> bool {
        self.readiness.iter().flat_map(|readiness| &readiness.checks).any(|check| check.findings.contains(&finding.id))
    }

    pub fn finding(&self, id: usize) -> Option<&Finding> {
        let in_place = self.findings.get(id).filter(|finding| finding.id == id);
        in_place.or_else(|| self.findings.iter().find(|finding| finding.id == id))
    }

    /// The findings that follow from `cause`, at any remove.
    pub fn victims_of(&self, cause: &Finding) -> Vec<&Finding> {
        let mut reached = std::collections::BTreeSet::from([cause.id]);
        let mut known = 0;
        while reached.len() > known {
            known = reached.len();
            for symptom in self.with_role(Role::Symptom) {
                if symptom.caused_by.iter().any(|id| reached.contains(id)) {
                    reached.insert(symptom.id);
                }
            }
        }
        reached.into_iter().filter(|id| *id != cause.id).filter_map(|id| self.finding(id)).collect()
    }
}
