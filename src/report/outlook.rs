//! The `readiness` of a result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    Blocked,
    AtRisk,
    /// What decides it was not gathered.
    Unknown,
    Ready,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Readiness {
    pub target: String,
    pub outlook: Outlook,
    /// What blocks, then the risks, what could not be checked, and what is fine.
    #[serde(default)]
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Check {
    pub rule: String,
    /// What it looks for.
    pub title: String,
    pub outlook: Outlook,
    /// The ids of the findings that are its reasons.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<usize>,
    /// Why it could not be checked.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// Without it, the outlook cannot be `ready`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub decides: bool,
}
