//! The parts of a result that tell of the past, field for field as they are written in JSON.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use crate::cluster::{Subject, Time};
use crate::rules::Confidence;

/// Something that had ended by collection. Its subject is its cause.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Incident {
    pub from: Time,
    pub to: Time,
    /// An install, an update or a rollout is expected to bring it.
    pub planned: bool,
    pub rule: String,
    pub summary: String,
    pub confidence: Confidence,
    /// Where the input holds several clusters, the name of this one's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cluster: Option<String>,
    pub subject: Subject,
    /// Other objects that had the same fault then.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub siblings: Vec<Subject>,
    pub evidence: Vec<Evidence>,
    #[serde(default)]
    pub explanation: String,
    /// The most telling of what followed from it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub victims: Vec<Victim>,
    /// Every object that it affected.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub affected: Vec<Subject>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Victim {
    pub subject: Subject,
    pub sibling_count: usize,
    pub title: String,
    pub from: Time,
    pub to: Time,
}

/// How far back the evidence reaches. Silence before that proves nothing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Reach {
    pub events_since: Option<Time>,
    /// Of the log that reaches furthest. Most begin later.
    pub logs_since: Option<Time>,
}

/// Where the time of the latest install or update went.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Progress {
    /// Such as `The update to 4.18.2`.
    pub title: String,
    pub from: Time,
    /// Absent while it goes on.
    pub to: Option<Time>,
    /// Its phases, operators, pools and nodes, each in the order in which they finished.
    pub steps: Vec<Took>,
    /// The longest times in which nothing finished, the longest first.
    pub stalls: Vec<Stall>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Took {
    /// Of the kind `Phase`, or an object.
    pub subject: Subject,
    pub from: Time,
    pub to: Option<Time>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Stall {
    pub from: Time,
    pub to: Time,
    /// What finished next, or has yet to.
    pub waited_for: Subject,
    /// The summary of the incident or finding that affected it then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

impl Incident {
    /// What was planned stays out of the way, unless it took so many objects with it.
    const MANY: usize = 10;

    pub fn is_notable(&self) -> bool {
        !self.planned || self.affected.len() >= Self::MANY && self.subject.kind != "Node"
    }
    /// The more serious is the greater.
    pub fn weight(&self) -> impl Ord + use<> {
        let operators = self.affected.iter().filter(|one| one.kind == "ClusterOperator").count();
        (self.affected.len() + self.siblings.len() + operators * 4, self.to - self.from, self.from)
    }

    pub fn subjects(&self) -> impl Iterator<Item = &Subject> {
        [&self.subject].into_iter().chain(&self.siblings).chain(&self.affected)
    }

    pub fn concerns(&self, is_it: impl Fn(&Subject) -> bool) -> bool {
        self.subjects().any(is_it)
    }
}
