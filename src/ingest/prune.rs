//! Readies YAML text for the parser. Blocks that nothing needs are blanked, which is many times
//! cheaper than parsing them, and so is what a terminal added. Every line keeps its number.

use std::sync::LazyLock;

use regex::Regex;

use super::Needs;

static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    let shell = r"(?:\(\S+\) )?(?:\[[^\n]*\]|[^\s:]+@[^\s:]+(?::| )[^\n$%#]*|(?:ba|z)?sh-[0-9.]+)? ?[$%#>❯➜]";
    Regex::new(&format!(r"^(?:{shell}|PS [^\n>]*>|[A-Z]:\\[^\n>]*>)(?: *\r?\n?$| *(?:oc|kubectl|omc|cat|less) )"))
        .expect("a valid regex")
});

pub fn prune(text: &str, needs: &Needs) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    let mut has_begun = false;
    let mut follows_json = false;
    while !rest.is_empty() {
        let line = first_line(rest);
        rest = &rest[line.len()..];
        let content = line.trim_ascii();
        if indent(line) == 0 && !content.is_empty() {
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

        let entry = content.strip_prefix("- ").unwrap_or(content);
        if entry.strip_suffix(':').is_some_and(|key| needs.skips_key(key)) {
            let (block, lines) = block_under(rest, indent(line) + content.len() - entry.len());
            // An alias elsewhere may refer to an anchor in the block.
            if !(block.contains('&') && (block.contains(": &") || block.contains("- &"))) {
                kept.extend(std::iter::repeat_n('\n', lines));
                rest = &rest[block.len()..];
            }
        }
    }
    // Go writes these raw in JSON, and YAML forbids them.
    let is_forbidden = |c: char| c.is_control() && !c.is_whitespace() || matches!(c, '\u{fffe}' | '\u{ffff}');
    if kept.contains(is_forbidden) { kept.replace(is_forbidden, "\u{fffd}") } else { kept }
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

/// The lines that make up the value of a key in `column`, and how many they are.
fn block_under(text: &str, column: usize) -> (&str, usize) {
    let (mut length, mut lines) = (0, 0);
    loop {
        let line = first_line(&text[length..]);
        let depth = indent(line);
        let is_item = depth == column && line[depth..].starts_with("- ");
        if !line.ends_with('\n') || !(depth > column || is_item || line.trim_ascii().is_empty()) {
            return (&text[..length], lines);
        }
        length += line.len();
        lines += 1;
    }
}

fn first_line(text: &str) -> &str {
    memchr::memchr(b'\n', text.as_bytes()).map_or(text, |end| &text[..=end])
}

fn indent(line: &str) -> usize {
    line.bytes().take_while(|byte| *byte == b' ').count()
}
