//! The health review, field for field as it is written in JSON.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::Time;
use crate::report::evidence::Evidence;
use crate::rules::Severity;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// What needs attention, the gravest first.
    pub attention: Vec<Concern>,
    pub sections: Vec<Section>,
    /// What the review could not look at.
    pub not_gathered: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Concern {
    pub severity: Severity,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Section {
    /// `etcd`, `api`, `certificates`, `nodes`, `restarts`, `alerts` or `unusual`.
    pub id: String,
    /// The question that it answers.
    pub title: String,
    pub answer: String,
    pub tables: Vec<Table>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Table {
    pub columns: Vec<String>,
    /// The most telling first, or else in time order.
    pub rows: Vec<Row>,
    /// Rows that are left out.
    #[serde(default)]
    pub more: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// Where its figures stand. Of a sum, this is its first or its largest part.
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Cell {
    Count(u64),
    Text(String),
    Bytes { bytes: u64 },
    Percent { percent: u64 },
    User { user: String },
    Time { at: Time },
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn count(count: usize) -> Self {
        Self::Count(count as u64)
    }

    /// Rounded down, as `oc describe node` does.
    pub fn share(part: i128, whole: i128) -> Self {
        let percent = part.saturating_mul(100).checked_div(whole).and_then(|percent| percent.try_into().ok());
        percent.map_or(Self::text("?"), |percent| Self::Percent { percent })
    }
}

impl Table {
    /// A table that has no more rows is read in a moment.
    pub const ROWS: usize = 25;

    /// Of `rows`, only those that are shown are made.
    pub fn new(columns: &[&str], rows: impl ExactSizeIterator<Item = Row>) -> Self {
        let more = rows.len().saturating_sub(Self::ROWS);
        Self {
            columns: columns.iter().map(|name| (*name).to_owned()).collect(),
            rows: rows.take(Self::ROWS).collect(),
            more,
        }
    }
}
