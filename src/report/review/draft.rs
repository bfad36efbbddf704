//! A review while its sections are being written.

use super::format::{Cell, Concern, Review, Row, Section, Table};
use crate::cluster::{Cluster, Quote};
use crate::report::findings::aside;
use crate::rules::Severity;

pub struct Draft<'a> {
    pub cluster: &'a Cluster,
    pub review: Review,
}

impl Draft<'_> {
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
