//! Cuts terminal text into sections: a command with its output, a fenced block, or prose.

use super::command::{Command, Verb};
use crate::ingest::prefix::{self, unquoted};

const FENCES: &[&str] = &["```", "~~~", "{code", "{noformat", "<pre>", "</pre>"];

const CLOSING_FENCES: &[&str] = &["```", "{code}", "{noformat}", "</pre>"];

#[derive(Clone, Copy)]
pub struct Line<'t> {
    pub number: u32,
    pub text: &'t str,
}

#[derive(Default)]
pub struct Section<'t> {
    /// With the number of its line.
    pub command: Option<(u32, Command)>,
    pub is_fenced: bool,
    pub lines: Vec<Line<'t>>,
}

impl Line<'_> {
    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_ascii_start().len()
    }

    /// Whether it stands for lines that were left out.
    pub fn is_ellipsis(self) -> bool {
        let text = self.text.trim_matches([' ', '[', ']', '(', ')', '<', '>']);
        text.starts_with("..") || text.starts_with('…') || text.eq_ignore_ascii_case("snip")
    }

    pub fn is_blank(self) -> bool {
        self.text.is_empty()
    }
}

pub fn is_fence(line: &str) -> bool {
    FENCES.iter().any(|fence| line.trim_ascii_start().starts_with(fence))
}

/// Jira's fences may share their line with what they enclose.
fn without_fences(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '`', '~']);
    let line = line.strip_prefix("<pre>").unwrap_or(line);
    if line.starts_with('{') && is_fence(line) { line.split_once('}').map_or("", |(_, rest)| rest) } else { line }
}

pub fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section::default()];
    let (mut is_fenced, mut namespace) = (false, String::new());
    for (number, line) in (1..).zip(text.lines()) {
        let mut text = unquoted(line.trim_ascii_end());
        let opens = is_fence(text);
        let closed = CLOSING_FENCES
            .iter()
            .find_map(|fence| text.strip_suffix(fence))
            .filter(|rest| !rest.trim_matches([' ', '`']).is_empty());
        text = closed.unwrap_or(text);
        if opens {
            is_fenced = !is_fenced;
            begin(&mut sections, is_fenced);
            // A language's name may follow the fence, or by mistake the first line of the block.
            text = without_fences(text);
            if !text.contains(' ') {
                continue;
            }
        }
        match Command::at(text) {
            Some(mut command) => {
                if command.verb == Verb::Project {
                    namespace.clone_from(&command.namespace);
                } else if command.namespace.is_empty() && !command.is_all_namespaces {
                    command.namespace.clone_from(&namespace);
                }
                sections.push(Section { command: Some((number, command)), is_fenced, lines: Vec::new() });
            }
            None => sections.last_mut().expect("never empty").lines.push(Line { number, text: text.trim_matches('`') }),
        }
        if closed.is_some() {
            is_fenced = false;
            begin(&mut sections, is_fenced);
        }
    }
    for section in &mut sections {
        let texts: Vec<&str> = section.lines.iter().map(|line| line.text).collect();
        for (line, text) in section.lines.iter_mut().zip(prefix::stripped(&texts)) {
            line.text = text;
        }
    }
    sections
}

/// A command that has shown no output yet has it in the next block.
fn begin(sections: &mut Vec<Section>, is_fenced: bool) {
    match sections.last_mut().filter(|last| last.lines.iter().all(|line| line.is_blank())) {
        Some(waiting) => waiting.is_fenced = is_fenced,
        None => sections.push(Section { is_fenced, ..Section::default() }),
    }
}
