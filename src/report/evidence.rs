//! A quote or an absence, as it is written in JSON.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Evidence {
    Quote {
        /// Relative to the input, and through archives as if they were folders.
        path: String,
        line: u64,
        text: String,
        /// The part of `text` that a signature matched.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        matched: Option<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        context: Vec<ContextLine>,
    },
    Absence {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ContextLine {
    pub line: u64,
    pub text: String,
}

impl Evidence {
    pub fn text(&self) -> &str {
        match self {
            Self::Quote { text, .. } | Self::Absence { text } => text,
        }
    }

    /// `path:line`
    pub fn place(&self) -> Option<String> {
        match self {
            Self::Quote { path, line, .. } => Some(format!("{path}:{line}")),
            Self::Absence { .. } => None,
        }
    }
}
