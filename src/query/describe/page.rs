//! A description as it is written, with tabs between its columns; and the parts that every kind has.

use std::fmt::Display;

use itertools::Itertools;

use crate::cluster::{Cluster, Field, Object, Subject};
use crate::query::cells::age;

pub const NONE: &str = "<none>";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
const ANNOTATION_WIDTH: usize = 140;

#[derive(Default)]
pub struct Page {
    pub text: String,
}

pub fn or<'a>(text: &'a str, otherwise: &'a str) -> &'a str {
    if text.is_empty() { otherwise } else { text }
}

/// `Thu, 24 Oct 2024 13:04:24 +0000`
pub fn date(field: &Field) -> String {
    field.as_time().map_or("<unset>".to_owned(), |time| time.format("%a, %d %b %Y %T +0000"))
}

impl Page {
    pub fn line(&mut self, depth: usize, text: impl Display) {
        self.text += &format!("{}{text}\n", "  ".repeat(depth));
    }

    pub fn field(&mut self, depth: usize, name: &str, value: impl Display) {
        self.line(depth, format!("{name}:\t{value}"));
    }

    /// Left out where it has no value.
    pub fn optional(&mut self, depth: usize, name: &str, value: &str) {
        if !value.is_empty() {
            self.field(depth, name, value);
        }
    }

    /// One beneath the other, beside `name`.
    pub fn column(&mut self, depth: usize, name: &str, values: impl IntoIterator<Item = String>) {
        let values = values.into_iter().join(&format!("\n{}\t", "  ".repeat(depth)));
        self.field(depth, name, or(&values, NONE));
    }

    pub fn table(&mut self, name: &str, headings: &str, rows: impl IntoIterator<Item = Vec<String>>) {
        self.line(0, format!("{name}:"));
        self.rows(headings, rows);
    }

    pub fn rows(&mut self, headings: &str, rows: impl IntoIterator<Item = Vec<String>>) {
        self.line(1, headings);
        self.line(1, headings.split('\t').map(|heading| "-".repeat(heading.len())).join("\t"));
        for row in rows {
            self.line(1, row.iter().map(|cell| cell.trim().replace('\n', " ")).join("\t"));
        }
    }

    pub fn labels(&mut self, depth: usize, name: &str, labels: &Field) {
        self.column(
            depth,
            name,
            labels.children().iter().map(|label| format!("{}={}", label.key, label.as_str())).sorted(),
        );
    }

    pub fn annotations(&mut self, depth: usize, annotations: &Field) {
        let cut = |line: &str| match line.char_indices().nth(ANNOTATION_WIDTH - 2) {
            Some((end, _)) => format!("  {}...", &line[..end]),
            None => format!("  {line}"),
        };
        let mut lines = Vec::new();
        for note in
            annotations.children().iter().filter(|note| note.key != LAST_APPLIED).sorted_by_key(|note| &note.key)
        {
            // It is masked before it is cut, since a cut could take away what gives a secret away.
            let value = crate::mask::mask(note.as_str().trim_end_matches('\n'));
            if note.key.len() + value.len() + 2 > ANNOTATION_WIDTH || value.contains('\n') {
                lines.push(format!("{}:", note.key));
                lines.extend(value.lines().map(cut));
            } else {
                lines.push(format!("{}: {value}", note.key));
            }
        }
        self.column(depth, "Annotations", lines);
    }

    pub fn name(&mut self, object: &Object) {
        self.field(0, "Name", object.name());
        self.field(0, "Namespace", object.namespace());
    }

    pub fn labels_and_annotations(&mut self, object: &Object) {
        self.labels(0, "Labels", object.at("metadata.labels"));
        self.annotations(0, object.at("metadata.annotations"));
    }

    pub fn controller(&mut self, object: &Object) {
        if let Some(owner) = object.list("metadata.ownerReferences").iter().find(|owner| owner.is_true("controller")) {
            self.field(0, "Controlled By", format!("{}/{}", owner.text("kind"), owner.text("name")));
        }
    }

    pub fn events(&mut self, cluster: &Cluster, subject: &Subject) {
        let rows = cluster.events_about(subject).iter().map(|event| {
            let mut when = age(cluster, Some(event.last));
            if event.count > 1 {
                when += &format!(" (x{} over {})", event.count, age(cluster, Some(event.first)));
            }
            let kind = if event.is_warning { "Warning" } else { "Normal" };
            [kind, &event.reason, &when, &event.source, &event.message].map(str::to_owned).into()
        });
        match rows.collect_vec() {
            rows if rows.is_empty() && cluster.events().is_empty() => self.field(0, "Events", "<not gathered>"),
            rows if rows.is_empty() => self.field(0, "Events", NONE),
            rows => self.table("Events", "Type\tReason\tAge\tFrom\tMessage", rows),
        }
    }
}
