//! The health review, field for field as it is written in JSON.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cluster::{Cluster, Quote, Time};
use crate::report::evidence::Evidence;
use crate::report::findings::aside;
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

/// Collects the parts of a review.
pub struct Draft<'a> {
    pub cluster: &'a Cluster,
    pub review: Review,
}

impl Draft<'_> {
    /// A table that has no more rows is read in a moment.
    pub const ROWS: usize = 25;

    pub fn row(&self, cells: Vec<Cell>, quotes: impl IntoIterator<Item = Quote>) -> Row {
        let bare = quotes.into_iter().map(|quote| Quote { context: Vec::new(), ..quote });
        Row { cells, evidence: bare.map(|quote| aside(self.cluster, &quote)).collect() }
    }

    pub fn concern(&mut self, severity: Severity, text: String, quote: Option<Quote>) {
        let evidence = self.row(Vec::new(), quote).evidence.pop();
        self.review.attention.push(Concern { severity, text, evidence });
    }

    pub fn lacks(&mut self, what: &str) {
        self.review.not_gathered.push(what.to_owned());
    }

    pub fn section(&mut self, id: &str, title: &str, answer: String, mut tables: Vec<Table>) {
        tables.retain(|table| !table.rows.is_empty());
        self.review.sections.push(Section { id: id.to_owned(), title: title.to_owned(), answer, tables });
    }
}

impl Table {
    /// Of `rows`, only those that are shown are made.
    pub fn new(columns: &[&str], rows: impl ExactSizeIterator<Item = Row>) -> Self {
        let more = rows.len().saturating_sub(Draft::ROWS);
        Self {
            columns: columns.iter().map(|name| (*name).to_owned()).collect(),
            rows: rows.take(Draft::ROWS).collect(),
            more,
        }
    }
}
