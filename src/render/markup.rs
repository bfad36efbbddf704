//! Markdown, and Jira's wiki markup. What goes through `prose` or `code` stays text.

use super::inert::{self, one_line};
use super::phrases::shorten;

#[derive(Clone, Copy)]
pub enum Markup {
    Markdown,
    Jira,
}

impl Markup {
    pub fn prose(self, text: &str) -> String {
        let text = shorten(text, 400, 100);
        match self {
            Self::Markdown => inert::markdown(&text),
            Self::Jira => inert::jira(&text),
        }
    }

    pub fn code(self, text: &str) -> String {
        match self {
            Self::Markdown => inert::code(text),
            Self::Jira => format!("{{{{{}}}}}", inert::jira(text.trim())),
        }
    }

    /// A quote or a command, after the words of a list item. In Jira only a block can be copied as it is.
    pub fn verbatim(self, text: &str) -> String {
        match self {
            Self::Markdown => inert::code(text),
            Self::Jira => format!("{{noformat}}{}{{noformat}}", inert::jira_block(&one_line(text))),
        }
    }

    /// Text of several lines, such as a stack trace.
    pub fn block(self, text: &str) -> String {
        let text = inert::lines(text);
        match self {
            Self::Markdown => {
                let fence = "`".repeat(inert::longest_backtick_run(&text).max(2) + 1);
                format!("{fence}\n{text}\n{fence}")
            }
            Self::Jira => format!("{{noformat}}\n{}\n{{noformat}}", inert::jira_block(&text)),
        }
    }

    pub fn heading(self, level: usize, text: &str) -> String {
        match self {
            Self::Markdown => format!("{} {text}", "#".repeat(level)),
            Self::Jira => format!("h{level}. {text}"),
        }
    }

    pub fn bold(self, label: &str) -> String {
        match self {
            Self::Markdown => format!("**{label}:**"),
            Self::Jira => format!("*{label}:*"),
        }
    }

    pub fn bullet(self, text: &str) -> String {
        format!("{} {text}", if matches!(self, Self::Markdown) { "-" } else { "*" })
    }

    pub fn numbered(self, text: &str) -> String {
        format!("{} {text}", if matches!(self, Self::Markdown) { "1." } else { "#" })
    }

    /// Goes on with a list item on a new line.
    pub fn continued(self) -> &'static str {
        if matches!(self, Self::Markdown) { "\n  " } else { "\n" }
    }

    /// `label` is our own text.
    pub fn labelled_link(self, label: &str, url: &str) -> String {
        if matches!(self, Self::Markdown) { format!("[{label}]({url})") } else { format!("[{label}|{url}]") }
    }

    pub fn link(self, url: &str) -> Option<String> {
        let url = inert::web_link(url)?;
        Some(if matches!(self, Self::Markdown) { format!("<{url}>") } else { format!("[{url}]") })
    }
}
