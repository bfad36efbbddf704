//! Reads the sections of a text in turn, and sorts their lines into objects, logs and documents.

use super::command::{Command, Verb};
use super::describe;
use super::events;
use super::listing::Listing;
use super::paste::Paste;
use super::recognise::{begins_conditions, is_framed};
use super::rows;
use super::sections::{Line, Section};
use super::sketch::Sketch;
use super::table::{Columns, Row};
use super::upgrade;
use crate::cluster::{ALL_NAMESPACES, Detail, Origin, PrintedLine, Subject, Transcript, known_kind};
use crate::ingest::sniff;
use crate::knowledge::Phrase;
use crate::logline::{LogLine, log_level};
use crate::rules::Pack;

/// Kinds whose content is never needed, and may be secret.
pub const HOLDING_FILES: &[&str] = &["Secret", "ConfigMap", "MachineConfig", "ControllerConfig"];

/// Lines of the text, with the others between them left blank so that each keeps its number.
pub struct Extract {
    pub first_line: u64,
    pub text: String,
}

#[derive(Default)]
pub struct Reader<'t> {
    pub pack: Option<&'t Pack>,
    pub sketches: Vec<Sketch>,
    pub listings: Vec<Listing>,
    pub paste: Paste,
    pub printed: Vec<PrintedLine>,
    pub outline: Transcript,
    pub logs: Vec<(Origin, Extract)>,
    pub documents: Vec<Line<'t>>,
    pub journal: Vec<Line<'t>>,
    /// Lines of logs and error messages that no command says are anyone's.
    pub unattributed: Vec<Line<'t>>,
    pub not_understood: Vec<u32>,
}

/// `lines` from the line `first` on. Each gap begins with `separator`.
pub fn joined(lines: &[Line], first: u32, separator: &str) -> Option<String> {
    let (mut text, mut next) = (String::new(), first);
    for line in lines {
        if line.number > next {
            text.extend([separator, &"\n".repeat((line.number - next) as usize)]);
        }
        text.extend([line.text, "\n"]);
        next = line.number + 1;
    }
    Some(text).filter(|_| !lines.is_empty())
}

pub fn extract(lines: &[Line]) -> Option<Extract> {
    let first = lines.iter().position(|line| !line.is_blank())?;
    Some(Extract { first_line: lines[first].number.into(), text: joined(&lines[first..], lines[first].number, "")? })
}

/// How many lines the YAML or JSON has that begins at the first of `lines`.
pub fn document_length(lines: &[Line]) -> Option<usize> {
    let (first, base) = (lines[0].text.trim_ascii(), lines[0].indent());
    let is_json = first == "{" || first.starts_with("{\"apiVersion\"") || first.starts_with("{\"kind\"");
    let is_yaml = ["apiVersion:", "- apiVersion:", "kind:", "items:"].iter().any(|key| first.starts_with(key));
    let is_part = |line: &&Line| {
        let text = line.text.trim_ascii_start();
        let is_key =
            || text.split_once(':').is_some_and(|(key, _)| key.starts_with(char::is_lowercase) && !key.contains(' '));
        line.is_blank()
            || line.indent() > base
            || line.indent() == base && (text.starts_with(['-', '#', '{', '}']) || is_key())
    };
    let length = if is_json || is_yaml { lines.iter().take_while(is_part).count() } else { return None };
    let has_name = lines[..length].iter().any(|line| line.text.contains("metadata") || line.text.contains("items"));
    has_name.then_some(length)
}

impl<'t> Reader<'t> {
    pub fn section(&mut self, section: &Section<'t>) {
        let none = (0, Command::default());
        let (command_line, command) = section.command.as_ref().unwrap_or(&none);
        self.paste.shows_oc |= command.is_oc;
        self.note_opening(section);
        if command.verb == Verb::Logs {
            return self.log(*command_line, command, &section.lines);
        }
        let (mut lines, mut rest) = (&section.lines[..], Vec::new());
        let (known, problems) = (self.sketches.len(), self.not_understood.len());
        while let Some(line) = lines.first() {
            let length = if line.is_blank() { Some(1) } else { self.block(lines, command) };
            rest.extend(length.is_none().then_some(*line));
            lines = &lines[length.unwrap_or(1).max(1)..];
        }
        let is_all_read = rest.iter().all(|line| Phrase::JobControl.is_in(line.text));
        let has_rows = self.sketches.len() > known && is_all_read && self.not_understood.len() == problems;
        if has_rows || rest.iter().any(|line| line.text.starts_with("No resources found")) {
            self.list(command, known);
        }
        self.leftovers(section, command, rest);
    }

    pub fn note_opening(&mut self, section: &Section) {
        const ANY_COMMAND: &str = "$ #";
        match &section.command {
            Some((line, command)) => {
                let typed =
                    if command.verb == Verb::Other { ANY_COMMAND.to_owned() } else { format!("$ {}", command.typed) };
                self.outline.openings.insert(*line, typed);
                self.outline.always.extend((command.verb == Verb::Project).then_some(*line));
            }
            None => {
                let fence = section
                    .lines
                    .first()
                    .filter(|first| first.number > 1 && section.is_fenced)
                    .map(|first| first.number - 1);
                self.outline.openings.extend(fence.map(|line| (line, ANY_COMMAND.to_owned())));
            }
        }
    }

    /// Reads the table, description or document at the start of `lines`, and returns its length.
    pub fn block(&mut self, lines: &[Line<'t>], command: &Command) -> Option<usize> {
        let first = lines[0];
        if is_framed(first) || first.is_ellipsis() {
            return None;
        } else if let Some(length) = document_length(lines) {
            let dedented =
                |line: &Line<'t>| Line { text: line.text.get(first.indent()..).unwrap_or_default(), ..*line };
            self.documents.extend(lines[..length].iter().map(dedented));
            return Some(length);
        }
        let known = self.sketches.len();
        let length = if describe::begins(lines)
            || describe::begins_events(first)
            || describe::begins_piece(first, command)
        {
            describe::read(lines, command, &mut self.sketches)
        } else if let Some(columns) = Columns::of_header(first, command) {
            self.print(&lines[..1], None);
            return Some(1 + self.table(&columns, &lines[1..], command));
        } else if upgrade::begins(first.text) || command.verb == Verb::Upgrade && !Phrase::ClientError.is_in(first.text)
        {
            let length = lines.iter().take_while(|line| Columns::of_header(**line, command).is_none()).count();
            self.sketches.extend(Some(upgrade::sketch(&lines[..length])).filter(|version| version.root.has("status")));
            self.sketches.extend(upgrade::details(&lines[..length]));
            length
        } else {
            let columns =
                Columns::of_row(first, command).filter(|_| matches!(command.verb, Verb::Get | Verb::Other))?;
            return Some(self.table(&columns, lines, command));
        };
        let has_files = self.sketches.get(known).is_some_and(|sketch| HOLDING_FILES.contains(&&*sketch.subject.kind));
        let is_heading = |line: &&Line| !line.is_blank() && !line.text.trim_ascii().starts_with("Spec:");
        self.print(&lines[..length], None);
        self.note_block(&lines[..lines[..length].iter().take_while(|line| !has_files || is_heading(line)).count()]);
        Some(length)
    }

    pub fn table(&mut self, columns: &Columns<'t>, lines: &[Line<'t>], command: &Command) -> usize {
        let mut rows: Vec<Row> = Vec::new();
        let mut length = 0;
        for (index, line) in lines.iter().enumerate() {
            let is_next = || {
                Columns::of_header(*line, command).is_some()
                    || describe::begins(&lines[index..])
                    || upgrade::begins(line.text)
                    || is_framed(*line)
            };
            if line.is_blank() {
                continue;
            } else if line.is_ellipsis() {
                // Rows are left out, so the table lists nothing whole.
                self.not_understood.push(line.number);
            } else if is_next() {
                break;
            } else if let Some(row) = columns.row(*line) {
                rows.push(row);
            } else if length < index || !rows.last_mut().is_some_and(|row| row.continue_with(lines[index - 1], *line)) {
                break;
            }
            length = index + 1;
        }
        for row in &rows {
            match rows::sketch(columns, row, command) {
                Some(sketch) => self.sketches.push(sketch),
                None if columns.table.is_none() && command.columns.is_empty() => self.not_understood.push(row.line),
                None => {}
            }
        }
        // Columns that someone chose may show anything.
        if columns.has("AGE") || !HOLDING_FILES.contains(&command.kind.as_str()) {
            self.outline.blocks.extend(rows.iter().map(|row| row.line..=row.last_line));
        }
        self.print(&lines[..length], columns.header);
        length
    }

    /// A table that nothing filtered lists all that there is. Its rows are the sketches from `first` on.
    pub fn list(&mut self, command: &Command, first: usize) {
        let Some((kind, is_namespaced)) = known_kind(&command.kind).filter(|(kind, _)| *kind != "Event") else {
            return;
        };
        let namespace = if command.is_all_namespaces { ALL_NAMESPACES } else { &command.namespace };
        if command.verb == Verb::Get && !command.is_filtered && (!is_namespaced || !namespace.is_empty()) {
            self.paste.lists.push((kind.into(), if is_namespaced { namespace } else { "" }.into()));
            self.listings.push(Listing { kind, namespace: namespace.to_owned(), rows: first..self.sketches.len() });
        }
    }

    pub fn log(&mut self, command_line: u32, command: &Command, lines: &[Line<'t>]) {
        let (of_client, logged): (Vec<Line>, Vec<Line>) =
            lines.iter().partition(|line| Phrase::LogsClient.is_in(line.text));
        let told = |name: &str| {
            of_client
                .iter()
                .flat_map(|line| Phrase::LogsChosen.captures(line.text))
                .find_map(|mut found| found.remove(name))
        };
        let (pod, container) =
            (told("pod").unwrap_or(command.name.clone()), told("container").unwrap_or(command.container.clone()));
        self.logged_events(&logged);
        let origin =
            Origin { is_pasted: true, ..Origin::container(&command.namespace, &pod, &container, command.is_previous) };
        if let Some(lines) = extract(&logged) {
            self.paste.log_commands.push((origin.clone(), command_line));
            self.logs.push((origin, lines));
        }
    }

    pub fn logged_events(&mut self, lines: &[Line<'t>]) {
        for line in lines {
            if let Some(event) = events::of_logged(*line) {
                self.sketches.push(event);
                self.print(&[*line], None);
                self.note_block(&[*line]);
            }
        }
    }

    /// The lines of a section that are in no block: logs, pieces of an object, errors and prose.
    pub fn leftovers(&mut self, section: &Section<'t>, command: &Command, lines: Vec<Line<'t>>) {
        if let Some((first, subject)) = lines.first().zip(owner_of_piece(command, &lines)) {
            let mut sketch = Sketch::new(subject, Detail::Row, first.number);
            describe::conditions_in(&lines, &mut sketch.root);
            if let Some((line, phase)) =
                lines.iter().find_map(|line| Some((line.number, line.text.trim_ascii().strip_prefix("phase: ")?)))
            {
                sketch.root.set(line, "status.phase", phase);
            }
            if sketch.root.has("status") {
                self.sketches.push(sketch);
                self.note_block(&lines);
                return self.print(&lines, None);
            }
        }
        self.logged_events(&lines);
        let is_output = section.command.is_some() || section.is_fenced;
        for line in lines {
            let trimmed = Line { text: line.text.trim_ascii_start(), ..line };
            let follows = |earlier: &[Line]| earlier.last().is_some_and(|last| last.number + 1 == line.number);
            if !LogLine::of(trimmed.text.as_bytes()).unit.is_empty() {
                self.journal.push(trimmed);
            } else if is_framed(line) {
                self.unattributed.push(trimmed);
            } else if follows(&self.journal) && (line.indent() > 0 || Phrase::Reboot.is_in(line.text)) {
                self.journal.push(line);
            } else if Phrase::SaysNothing.is_in(trimmed.text)
                || Phrase::JobControl.is_in(line.text)
                || command.verb == Verb::Project
            {
                continue;
            } else if Phrase::ClientError.is_in(trimmed.text)
                || !self.unattributed.is_empty() && Phrase::Succeeded.is_in(trimmed.text)
                || is_output && (follows(&self.unattributed) || log_level(line.text).is_some())
                || self.pack.is_some_and(|pack| sniff::is_error(pack, trimmed.text))
            {
                self.unattributed.push(line);
            } else if is_output && command.verb != Verb::Journal {
                self.not_understood.push(line.number);
            }
        }
    }

    pub fn note_block(&mut self, lines: &[Line]) {
        self.outline.blocks.extend(lines.first().zip(lines.last()).map(|(first, last)| first.number..=last.number));
    }

    pub fn print(&mut self, lines: &[Line], header: Option<u32>) {
        self.printed.extend(lines.iter().map(|line| PrintedLine {
            number: line.number,
            text: line.text.into(),
            header,
        }));
    }
}

/// The object whose conditions may be among `lines`.
pub fn owner_of_piece(command: &Command, lines: &[Line]) -> Option<Subject> {
    let has_kind = matches!(command.verb, Verb::Get | Verb::Describe) && !command.kind.is_empty();
    match command.name.as_str() {
        "" if has_kind && command.kind == "ClusterVersion" => Some(Subject::named(&command.kind, "", "version")),
        name if has_kind && !name.is_empty() => Some(Subject::named(&command.kind, &command.namespace, name)),
        _ if lines.iter().any(|line| is_framed(*line)) => None,
        _ => lines.iter().any(|line| begins_conditions(*line)).then(|| Subject::nameless("Object")),
    }
}
