//! What `explain` says, field for field as it is written in JSON.

use crate::cluster::Subject;
use crate::correlate::Role;
use crate::report::{Evidence, Weighed};
use serde::{Deserialize, Serialize};

/// Of each list. The rest is counted.
pub const LISTED: usize = 25;

#[derive(Serialize, Deserialize)]
pub struct Explanation {
    pub subject: Subject,
    /// Its place in the diagnosis, in one sentence.
    pub summary: String,
    pub state: Vec<Fact>,
    /// The findings that it is the subject of, or a sibling in.
    pub findings: Vec<Place>,
    /// Each claim that it explains another object's trouble.
    pub weighed: Vec<Claim>,
    pub depends_on: Vec<Fact>,
    pub needed_by: Vec<Fact>,
    pub peers: Vec<Fact>,
    pub changes: Vec<Fact>,
    /// Why each of its containers last exited.
    pub exits: Vec<Fact>,
    /// What it went through earlier, and the incidents that this was a part of. Oldest first.
    pub history: Vec<Fact>,
    pub events: Vec<Fact>,
}

#[derive(Serialize, Deserialize)]
pub struct Fact {
    pub says: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

#[derive(Serialize, Deserialize)]
pub struct Place {
    pub role: Role,
    pub rule: String,
    pub summary: String,
    pub evidence: Vec<Evidence>,
    pub follows_from: Vec<Fact>,
}

#[derive(Serialize, Deserialize)]
pub struct Claim {
    pub explains: Subject,
    pub rule: String,
    pub why: String,
    /// Absent when the claim was kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why_not: Option<String>,
    pub score: i32,
    pub weights: Vec<Weighed>,
    pub evidence: Option<Evidence>,
}
