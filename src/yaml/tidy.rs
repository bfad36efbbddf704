//! Readies text for the parser by blanking what a terminal added. Every line keeps its number.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    let shell = r"(?:\(\S+\) )?(?:\[[^\n]*\]|[^\s:]+@[^\s:]+(?::| )[^\n$%#]*|(?:ba|z)?sh-[0-9.]+)? ?[$%#>❯➜]";
    Regex::new(&format!(r"^(?:{shell}|PS [^\n>]*>|[A-Z]:\\[^\n>]*>)(?: *\r?\n?$| *(?:oc|kubectl|omc|cat|less) )"))
        .expect("a valid regex")
});

pub fn without_terminal_noise(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut has_begun = false;
    let mut follows_json = false;
    for line in text.split_inclusive('\n') {
        let content = line.trim_ascii();
        if !line.starts_with(' ') && !content.is_empty() {
            let is_plain_yaml = begins_document(content);
            if content.starts_with("```") || !is_plain_yaml && PROMPT.is_match(line) {
                kept.push_str("---\n");
                follows_json = false;
                continue;
            }
            has_begun |= is_plain_yaml;
            if !has_begun {
                kept.push('\n');
                continue;
            }
            // JSON documents may simply follow each other.
            if follows_json && content.starts_with('{') {
                kept.push_str("--- ");
            }
            follows_json = content == "}" || (content.starts_with('{') && content.ends_with('}'));
        }
        kept.push_str(line);
    }
    without_controls(kept.into()).into_owned()
}

/// Go writes these raw in JSON, and YAML forbids them.
pub fn without_controls(text: Cow<str>) -> Cow<str> {
    let is_forbidden = |c: char| c.is_control() && !c.is_whitespace() || matches!(c, '\u{fffe}' | '\u{ffff}');
    if text.contains(is_forbidden) { text.replace(is_forbidden, "\u{fffd}").into() } else { text }
}

/// Whether an unindented line is YAML or JSON, and not a prompt or a warning above it.
fn begins_document(line: &str) -> bool {
    let is_key = |key: &str| {
        key.starts_with(|first: char| first.is_ascii_lowercase() || "\"'".contains(first)) && !key.contains([' ', '@'])
    };
    match line.as_bytes() {
        [b'{', ..] | [b'-', b'-' | b' ', ..] | [b'-'] | [b'['] | [b'[', b'{' | b'[' | b']' | b' ', ..] => true,
        _ => line.split_once(':').is_some_and(|(key, _)| is_key(key)),
    }
}
