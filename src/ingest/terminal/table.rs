//! Splits the rows of a table into cells: by the header's offsets, or where the alignment or the
//! header is lost, by what each column's cells look like.

use std::borrow::Cow;

use itertools::Itertools;

use super::command::Command;
use super::sections::Line;
use crate::cluster::kind_of;
use crate::knowledge::{Operator, Pattern, TABLES, Table};

/// No terminal wraps a shorter line.
const NARROWEST_TERMINAL: usize = 79;
const MAX_COLUMNS: usize = 40;
const FIRST_HEADINGS: &[&str] = &["NAME", "NAMESPACE", "LAST SEEN", "LASTSEEN", "WORKER POOL", "SINCE"];
const AGES: &[&str] = &["AGE", "SINCE", "LAST SEEN"];

const OTHER_COLUMNS: &str = "OTHER";

struct Column<'t> {
    heading: &'t str,
    /// In characters; absent without a header.
    offset: Option<usize>,
    cell: Option<&'static Pattern>,
    is_prose: bool,
}

pub struct Columns<'t> {
    /// Absent for a kind that is not known.
    pub table: Option<&'static Table>,
    pub header: Option<u32>,
    columns: Vec<Column<'t>>,
}

pub struct Row<'t> {
    pub line: u32,
    /// Later, if a terminal wrapped it.
    pub last_line: u32,
    /// Only those that are not empty.
    pub cells: Vec<(&'t str, Cow<'t, str>)>,
}

impl Row<'_> {
    pub fn cell(&self, heading: &str) -> &str {
        self.cells.iter().find(|(own, _)| *own == heading).map_or("", |(_, text)| text)
    }

    /// Joins `next` to the message, if a terminal may have wrapped it there after `previous`.
    pub fn continue_with(&mut self, previous: Line, next: Line) -> bool {
        let message = self.cells.last_mut().filter(|(heading, _)| matches!(*heading, "MESSAGE" | "STATUS"));
        let message = message.filter(|(_, text)| text.contains(' ') && previous.text.len() >= NARROWEST_TERMINAL);
        let Some((_, text)) = message else { return false };
        text.to_mut().extend(["\n", next.text.trim()]);
        self.last_line = next.number;
        true
    }
}

/// The words of `text` by offset. What stands in parentheses belongs to the word before it.
fn words(text: &str) -> Vec<(usize, &str)> {
    let mut words: Vec<(usize, &str)> = Vec::new();
    for word in text.split_ascii_whitespace() {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let is_open = |last: &str| last.contains(" (") && !last.ends_with(')') && last.len() < 30;
        match words.last_mut().filter(|(_, last)| word.starts_with('(') || is_open(last)) {
            Some((from, last)) => *last = &text[*from..start + word.len()],
            None => words.push((start, word)),
        }
    }
    words
}

fn headings(text: &str) -> Option<Vec<(usize, &str)>> {
    let rest = text.trim_ascii_start();
    FIRST_HEADINGS.iter().find(|first| rest.starts_with(**first)).filter(|_| !rest.contains(char::is_lowercase))?;
    let is_aligned = rest.contains("  ") || rest.contains('\t');
    let mut headings: Vec<(usize, &str)> = Vec::new();
    for (start, word) in words(text) {
        let joined = headings.last().map(|(from, last)| (*from + last.len(), &text[*from..start + word.len()]));
        match joined {
            Some((end, joined))
                if TABLES.headings.iter().any(|known| known == joined) || is_aligned && &text[end..start] == " " =>
            {
                headings.last_mut()?.1 = joined;
            }
            _ => headings.push((start, word)),
        }
    }
    let is_header = FIRST_HEADINGS.contains(&headings[0].1) && (2..MAX_COLUMNS).contains(&headings.len());
    Some(headings).filter(|_| is_header && text.is_ascii())
}

impl<'t> Columns<'t> {
    fn new(table: Option<&'static Table>, header: Option<u32>, headings: Vec<(Option<usize>, &'t str)>) -> Self {
        let columns = headings.into_iter().map(|(offset, heading)| {
            let heading = if heading == "LASTSEEN" { "LAST SEEN" } else { heading };
            let is_prose = heading == "MESSAGE"
                || heading == OTHER_COLUMNS
                || table.is_some_and(|table| table.prose.iter().any(|own| own == heading));
            Column { heading, offset, cell: TABLES.cells.get(heading), is_prose }
        });
        Self { table, header, columns: columns.collect() }
    }

    pub fn of_header(line: Line<'t>, command: &Command) -> Option<Self> {
        if !command.columns.is_empty() {
            return Self::chosen(line, command);
        }
        let headings = headings(line.text)?;
        let fits = |table: &&Table| table.known_by.iter().all(|wanted| headings.iter().any(|(_, own)| own == wanted));
        let of_kind = || TABLES.tables.iter().filter(|table| table.kind == command.kind);
        let by_headings = || TABLES.tables.iter().filter(|table| !table.known_by.is_empty()).find(fits);
        // A known table may follow another's without a command between them.
        let table = match of_kind().find(fits) {
            None if !command.kind.is_empty() && of_kind().next().is_none() => {
                let is_its_own = |table: &&Table| {
                    headings
                        .iter()
                        .all(|(_, own)| *own == "NAMESPACE" || table.columns.iter().any(|column| column == own))
                };
                by_headings().filter(|table| table.is_evident).filter(is_its_own)
            }
            found => found.filter(|table| !table.known_by.is_empty()).or_else(by_headings).or_else(|| of_kind().next()),
        };
        Some(Self::new(table, Some(line.number), headings.into_iter().map(|(at, own)| (Some(at), own)).collect()))
    }

    /// The header of `-o custom-columns`.
    fn chosen(line: Line<'t>, command: &Command) -> Option<Self> {
        let words = words(line.text);
        if !words.iter().map(|(_, word)| word).eq(command.columns.iter().map(|(heading, _)| heading)) {
            return None;
        }
        let columns = words.into_iter().zip(&command.columns).map(|((offset, heading), (_, path))| {
            let heading = match path.as_str() {
                "metadata.name" => "NAME",
                "metadata.namespace" => "NAMESPACE",
                _ => heading,
            };
            Column { heading, offset: Some(offset), cell: None, is_prose: false }
        });
        Some(Self { table: None, header: Some(line.number), columns: columns.collect() })
    }

    /// The columns of which `line` is a row, where no header says.
    pub fn of_row(line: Line<'t>, command: &Command) -> Option<Self> {
        let tables = TABLES.tables.iter().filter(|table| !table.columns.is_empty());
        let likely = tables.filter(|table| table.kind == command.kind || table.is_evident && command.kind.is_empty());
        likely.cartesian_product([command.is_all_namespaces, !command.is_all_namespaces]).find_map(|(table, is_all)| {
            let headings = is_all.then_some("NAMESPACE").into_iter().chain(table.columns.iter().map(String::as_str));
            // `-o wide` adds to them.
            let headings = headings
                .chain(command.is_wide.then_some(OTHER_COLUMNS))
                .chain(command.shows_labels.then_some("LABELS"));
            let columns = Self::new(Some(table), None, headings.map(|heading| (None, heading)).collect());
            let row = columns.row(line)?;
            let is_telling = |column: &&Column| column.cell.is_some() && !row.cell(column.heading).is_empty();
            let needed = if command.kind.is_empty() {
                2
            } else {
                usize::from(columns.columns.iter().any(|one| one.cell.is_some()))
            };
            (columns.columns.iter().filter(is_telling).count() >= needed).then_some(columns)
        })
    }

    pub fn has(&self, heading: &str) -> bool {
        self.columns.iter().any(|column| column.heading == heading)
    }

    /// The kind and the name in a row's first cell, which may be `kind.group/name`.
    pub fn named<'r>(&self, row: &'r Row, command: &Command) -> (String, &'r str) {
        let name = [row.cell("NAME"), row.cell("WORKER POOL")].into_iter().max().unwrap_or_default();
        match (name.split_once('/'), self.table) {
            (Some((resource, name)), _) => (kind_of(resource), name),
            (None, table) => {
                (table.map_or(&command.kind, |table| &table.kind).clone(), name.trim_end_matches(" (default)"))
            }
        }
    }

    pub fn row(&self, line: Line<'t>) -> Option<Row<'t>> {
        let row = |cells: Vec<&'t str>| {
            let cells = self.columns.iter().zip(cells).filter(|(_, text)| !text.is_empty());
            let row = Row {
                line: line.number,
                last_line: line.number,
                cells: cells.map(|(column, text)| (column.heading, text.into())).collect(),
            };
            self.is_plausible(&row).then_some(row)
        };
        self.by_offsets(line.text).and_then(row).or_else(|| self.by_words(line.text).and_then(row))
    }

    fn by_offsets(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let starts: Vec<usize> =
            self.columns.iter().map(|column| Some(column.offset?.min(text.len()))).collect::<Option<_>>()?;
        let cells = starts.iter().copied().chain([text.len()]).tuple_windows().map(|(start, end)| {
            let cell = text.get(start..end)?;
            let is_whole = end == text.len() || cell.ends_with(' ');
            (is_whole && (!cell.starts_with(' ') || cell.trim_ascii().is_empty())).then_some(cell.trim_ascii())
        });
        let cells: Vec<&str> = cells.collect::<Option<_>>()?;
        let fits = |(column, text): (&Column, &&str)| {
            text.is_empty() || self.table.is_none() || column.cell.is_none_or(|cell| cell.is_match(text))
        };
        (text.get(..starts[0])?.trim_ascii().is_empty() && self.columns.iter().zip(&cells).all(fits)).then_some(cells)
    }

    fn by_words(&self, text: &'t str) -> Option<Vec<&'t str>> {
        let mut words = words(text);
        let labels = words.pop_if(|_| self.has("LABELS")).map(|(_, labels)| labels);
        let mut words = words.into_iter().peekable();
        let cells = self.columns.iter().enumerate().map(|(index, column)| {
            if let Some(labels) = labels.filter(|_| column.heading == "LABELS") {
                return labels;
            }
            let later = &self.columns[index + 1..];
            // An empty cell leaves no word, so a column of any words yields to the next telling one.
            let telling =
                later.iter().find(|other| AGES.contains(&other.heading) || column.is_prose && other.cell.is_some());
            let fits = |word: &str| match column.cell {
                Some(cell) => cell.is_match(word),
                None => {
                    column.heading.starts_with("NAME")
                        || telling.and_then(|other| other.cell).is_none_or(|cell| !cell.is_match(word))
                }
            };
            let Some((start, first)) = words.next_if(|(_, word)| fits(word)) else { return "" };
            let mut end = start + first.len();
            while column.is_prose
                && let Some((at, word)) = words.next_if(|(at, word)| {
                    later.is_empty() || column.heading == OTHER_COLUMNS || fits(word) && at - end == 1
                })
            {
                end = at + word.len();
            }
            &text[start..end]
        });
        let cells = cells.collect_vec();
        words.next().is_none().then_some(cells)
    }

    fn is_plausible(&self, row: &Row) -> bool {
        let is_name = |text: &str| {
            !text.starts_with(char::is_uppercase)
                && !text.ends_with([':', ',', '.'])
                && !text.trim_end_matches(" (default)").contains(' ')
        };
        let is_event = self.table.is_some_and(|table| table.kind == "Event");
        let has_age = AGES.iter().any(|age| !row.cell(age).is_empty()) || !AGES.iter().any(|age| self.has(age));
        let is_operator = || {
            self.header.is_some() && self.has("SINCE") && Operator::names(|_| true).any(|name| name == row.cell("NAME"))
        };
        let has_state = !self.has("RESTARTS")
            || self.table.is_none()
            || !row.cell("READY").is_empty() && !row.cell("STATUS").is_empty();
        let is_filled = has_age
            && has_state
            && row.cells.len() >= self.columns.len().min(if has_age && self.has("AGE") { 2 } else { 3 });
        is_name(row.cell("NAME"))
            && is_name(row.cell("NAMESPACE"))
            && (!is_event || matches!(row.cell("TYPE"), "Normal" | "Warning"))
            && (is_filled || is_operator())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_row_reads_the_same_aligned_collapsed_tabbed_or_without_its_header(
            name in "[a-z][a-z-]{2,30}",
            version in r"|4\.[0-9]{1,2}\.[0-9]",
            flags in prop::array::uniform3("True|False|Unknown"),
            since in "[1-9][0-9]?[smhd]|2d10h",
            message in r#"|[A-Z][a-z]{1,9}(: [a-z"(]{1,9}){0,4}"#,
        ) {
            let headings = ["NAME", "VERSION", "AVAILABLE", "PROGRESSING", "DEGRADED", "SINCE", "MESSAGE"];
            let cells = [&*name, &version, &flags[0], &flags[1], &flags[2], &since, &message];
            let aligned = |row: [&str; 7]| row.iter().map(|cell| format!("{cell:34}")).join("").trim_end().to_owned();
            let command = Command::at("$ oc get co").unwrap();
            let forms = [(aligned(headings), aligned(cells)), (headings.join(" "), cells.join(" ")), (headings.join("\t"), cells.join("\t")), (String::new(), aligned(cells))];
            for (header, text) in &forms {
                let line = Line { number: 2, text };
                let columns = Columns::of_header(Line { number: 1, text: header }, &command).or(Columns::of_row(line, &command)).unwrap();
                let row = columns.row(line).unwrap();
                prop_assert_eq!(headings.map(|heading| row.cell(heading)), cells);
            }
        }
    }

    #[test]
    fn prose_under_a_table_is_no_row() {
        let columns =
            Columns::of_header(Line { number: 1, text: "NAME READY STATUS RESTARTS AGE" }, &Command::default())
                .unwrap();
        assert!(columns.row(Line { number: 2, text: "web-0 0/1 Error 3 (2m ago) 9m" }).is_some());
        assert!(columns.row(Line { number: 3, text: "it failed 5m" }).is_none());
    }
}
