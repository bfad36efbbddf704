//! The health review as a write-up of about two screens, in plain text or Markdown.

use std::io::Write;

use itertools::Itertools;

use super::inert::{self, one_line};
use super::phrases::{self, VerdictLabel, shorten};
use crate::report::{Analysis, Cell, Review, Table};

/// Of each table. The JSON and the HTML report have more.
const ROWS: usize = 6;
const SOURCE_WIDTH: usize = 70;
const CONCERNS: usize = 10;

pub fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Count(count) => count.to_string(),
        Cell::Text(text) | Cell::User { user: text } => shorten(text, 90, 40),
        Cell::Bytes { bytes: bytes @ ..0x4000_0000 } => format!("{} MiB", (*bytes as f64 / f64::from(1 << 20)).round()),
        Cell::Bytes { bytes } => format!("{:.1} GiB", *bytes as f64 / f64::from(1 << 30)),
        Cell::Percent { percent } => format!("{percent}%"),
        Cell::Time { at } => at.format("%F %H:%M"),
    }
}

/// The length of a cell's bar, in percent: its own share, or in a table over time its share of the column's peak.
pub fn bar(table: &Table, column: &usize, cell: &Cell) -> Option<u64> {
    match cell {
        Cell::Percent { percent } => Some((*percent).min(100)),
        Cell::Count(count) if table.columns[0] == "From" => {
            let counts = table.rows.iter().filter_map(|row| match row.cells.get(*column) {
                Some(Cell::Count(count)) => Some(*count),
                _ => None,
            });
            count.saturating_mul(100).checked_div(counts.max()?)
        }
        _ => None,
    }
}

/// A table over time is shown whole.
fn shown(table: &Table) -> usize {
    if table.columns[0] == "From" { table.rows.len() } else { table.rows.len().min(ROWS) }
}

struct Writer {
    is_markdown: bool,
    lines: Vec<String>,
}

/// `name` is empty unless the input holds several clusters.
pub fn write(name: &str, analysis: &Analysis, review: &Review, is_markdown: bool) -> String {
    let mut out = Writer { is_markdown, lines: Vec::new() };
    out.heading(2, &format!("Health review: {}", VerdictLabel::of(analysis).words()));
    if !name.is_empty() {
        out.paragraph(&format!("This is of cluster {name}."));
    }
    let facts = phrases::cluster_facts(analysis).into_iter().map(|(name, value)| format!("{name}: {value}. "));
    out.paragraph(&format!("{}Times are in UTC.", facts.collect::<String>()));
    out.heading(3, "Needs attention");
    for concern in review.attention.iter().take(CONCERNS) {
        let text = out.prose(&format!("{}: {}.", concern.severity.as_str(), shorten(&concern.text, 240, 60)));
        let source = out.path(&concern.evidence.as_ref().and_then(phrases::short_place).unwrap_or_default());
        out.lines.push(format!("- {text} {source}"));
    }
    match review.attention.len() {
        0 => out.paragraph("Nothing in what was gathered."),
        many if many > CONCERNS => out.lines.push(format!("- and {} more, in --format json", many - CONCERNS)),
        _ => {}
    }
    for section in &review.sections {
        out.heading(3, &section.title);
        out.paragraph(&section.answer);
        section.tables.iter().for_each(|table| out.table(table));
    }
    if !review.not_gathered.is_empty() {
        out.heading(3, "Not gathered");
        out.lines.extend(review.not_gathered.iter().map(|what| format!("- {}.", out.prose(what))).collect_vec());
    }
    out.lines.iter().map(|line| line.trim_end()).join("\n").trim_start().to_owned() + "\n"
}

impl Writer {
    fn prose(&self, text: &str) -> String {
        if !self.is_markdown {
            return one_line(text);
        }
        // Every other part lies between backticks.
        let parts = text.split('`').enumerate();
        parts.map(|(place, part)| if place % 2 == 1 { self.path(part) } else { inert::markdown(part) }).collect()
    }

    fn gap(&mut self) {
        if self.lines.last().is_some_and(|last| !last.is_empty()) {
            self.lines.push(String::new());
        }
    }

    fn heading(&mut self, level: usize, text: &str) {
        self.gap();
        if self.is_markdown {
            self.lines.extend([format!("{} {}", "#".repeat(level), self.prose(text)), String::new()]);
        } else {
            self.lines.push(self.prose(&text.to_uppercase()));
        }
    }

    fn paragraph(&mut self, text: &str) {
        self.lines.push(self.prose(text));
    }

    fn path(&self, place: &str) -> String {
        if self.is_markdown && !place.is_empty() { inert::code(place).replace('|', "\\|") } else { one_line(place) }
    }

    fn table(&mut self, table: &Table) {
        let places = table.rows[..shown(table)].iter().map(|row| row.evidence.first().and_then(phrases::short_place));
        let places = places.map(Option::unwrap_or_default).collect_vec();
        let folder = common_folder(&places);
        let heading = if folder.is_empty() { "Source".to_owned() } else { format!("Source, in {}", self.path(folder)) };
        let mut rows = vec![table.columns.iter().map(|name| self.prose(name)).chain([heading]).collect_vec()];
        for (row, place) in table.rows.iter().zip(&places) {
            let source = self.path(&place[folder.len()..]);
            rows.push(row.cells.iter().map(|one| self.prose(&cell(one))).chain([source]).collect());
        }
        if self.is_markdown {
            self.gap();
            rows.insert(1, vec!["---".to_owned(); rows[0].len()]);
            self.lines.extend(rows.iter().map(|row| format!("| {} |", row.join(" | "))));
            self.gap();
        } else {
            self.lines.extend(aligned(&rows));
        }
        let more = table.more + table.rows.len() - shown(table);
        if more > 0 {
            self.lines.push(format!("{}and {more} more", if self.is_markdown { "" } else { "  " }));
        }
    }
}

/// With its last slash. It is said once, where the places would be too long with it.
fn common_folder(places: &[String]) -> &str {
    let Some(first) = places.first().filter(|_| places.iter().any(|place| place.len() > SOURCE_WIDTH)) else {
        return "";
    };
    let mut folders = first.rmatch_indices('/').map(|(end, _)| &first[..=end]);
    folders.find(|folder| places.iter().all(|place| place.starts_with(folder))).unwrap_or_default()
}

fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let mut table = tabwriter::TabWriter::new(Vec::new());
    for row in rows {
        writeln!(table, "  {}", row.join("\t")).expect("writing to memory cannot fail");
    }
    let text = table.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).lines().map(str::to_owned).collect()
}
