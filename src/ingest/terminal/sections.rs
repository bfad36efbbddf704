//! Cuts terminal text into sections: a command with its output, a fenced block, or prose.

use super::command::{Command, Verb};

const FENCES: &[&str] = &["```", "~~~", "{code", "{noformat", "<pre>", "</pre>"];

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

/// Without the marks of a quoted reply.
pub fn unquoted(line: &str) -> &str {
    if line.trim_ascii_end() == ">" {
        ""
    } else {
        line.strip_prefix("> ").map_or(line, |rest| rest.trim_start_matches("> "))
    }
}

pub fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section::default()];
    let (mut is_fenced, mut namespace) = (false, String::new());
    for (number, line) in (1..).zip(text.lines()) {
        let mut text = unquoted(line.trim_ascii_end());
        let (opens, closes) = (is_fence(text), text.len() > 3 && text.ends_with("```"));
        if opens {
            is_fenced = !is_fenced;
            begin(&mut sections, is_fenced);
            // A language's name may follow the fence, or by mistake the first line of the block.
            text = text.trim_start_matches([' ', '`', '~']);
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
        if closes {
            is_fenced = false;
            begin(&mut sections, is_fenced);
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
