//! Keeps text from the input text, wherever it is shown.

use std::fmt::{self, Write};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// Controls, and the marks that reorder what a reader sees.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn visible(c: char) -> char {
    if is_control(c) && !matches!(c, '\n' | '\t') { char::REPLACEMENT_CHARACTER } else { c }
}

pub fn lines(text: &str) -> String {
    text.chars().map(visible).collect()
}

pub fn one_line(text: &str) -> String {
    text.chars().map(|c| if matches!(c, '\n' | '\t') { ' ' } else { visible(c) }).collect()
}

/// A Markdown fence must be longer than this.
pub fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// A Markdown code span, which nothing within can end. It also stops mentions and autolinks.
pub fn code(text: &str) -> String {
    let longest_run = longest_backtick_run(text);
    let (fence, pad) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{pad}{}{pad}{fence}", one_line(text))
}

/// Markdown prose. The zero-width space keeps `@name` from notifying anyone.
pub fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '@' => "@\u{200b}".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    one_line(text).chars().map(escape).collect()
}

/// Jira prose. A backslash escapes only some of Jira's marks, and an entity does all, emoticons
/// and issue keys included.
pub fn jira(text: &str) -> String {
    let text = one_line(text);
    let next = text.chars().skip(1).chain([' ']);
    let previous = [' '].into_iter().chain(text.chars());
    let escape = |((c, next), previous): ((char, char), char)| {
        let is_within_word = previous.is_alphanumeric() && next.is_alphanumeric();
        let is_mark = match c {
            '-' | '_' => !is_within_word || previous.is_ascii_uppercase(),
            ':' | ';' => matches!(next, ')' | '(' | 'P' | 'D' | 'p' | '/' | '-'),
            // An emoticon such as `(x)` or `(flagoff)`.
            '(' => {
                !next.is_ascii_digit()
                    && text
                        .split('(')
                        .skip(1)
                        .any(|inner| inner.split_once(')').is_some_and(|(inner, _)| !inner.contains(' ')))
            }
            _ => "\\&<{}[]|!*+^~?#".contains(c),
        };
        if is_mark { format!("&#{};", u32::from(c)) } else { c.to_string() }
    };
    text.chars().zip(next).zip(previous).map(escape).collect()
}

/// Within `{noformat}`, where nothing counts but its own name.
pub fn jira_block(text: &str) -> String {
    text.split('{')
        .map(
            |part| {
                if part.to_lowercase().starts_with("noformat") { format!("\u{200b}{part}") } else { part.to_owned() }
            },
        )
        .collect::<Vec<_>>()
        .join("{")
}

const OUTSIDE_A_LINK: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'\'')
    .add(b'<')
    .add(b'>')
    .add(b'&')
    .add(b'(')
    .add(b')')
    .add(b'`')
    .add(b'[')
    .add(b']')
    .add(b'|')
    .add(b'{')
    .add(b'}');
const OUTSIDE_A_PATH: &AsciiSet = &OUTSIDE_A_LINK.add(b'%').add(b'#').add(b'?').add(b':');

/// A reference as a link target, if it is a web address.
pub fn web_link(url: &str) -> Option<String> {
    url.starts_with("https://").then(|| link(url))
}

pub fn link(url: &str) -> String {
    utf8_percent_encode(url, OUTSIDE_A_LINK).to_string()
}

pub fn file_link(relative_path: &str) -> String {
    utf8_percent_encode(&relative_path.replace('\\', "/"), OUTSIDE_A_PATH).to_string()
}

/// Escapes for element content, and never for attributes. Prow's Spyglass decodes a page once
/// before showing it; the empty comment keeps a decoded `<` or `&` from starting anything.
#[derive(Clone, Copy)]
pub struct Html;

impl askama::filters::Escaper for Html {
    fn write_escaped_str<W: Write>(&self, mut out: W, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| match c {
            '<' => out.write_str("&lt;<!---->"),
            '&' => out.write_str("&amp;<!---->"),
            '>' => out.write_str("&gt;"),
            _ => out.write_char(visible(c)),
        })
    }
}
