//! A value beside a secret-like key, in any syntax.

use std::sync::LazyLock;

use super::{Secrecy, Secret, compiled, secrecy};
use crate::knowledge::Pattern;

/// Every secret-like name holds one of these, which are far cheaper to look for.
const STEMS: &[&str] = &["pass", "pw", "secret", "token", "key", "cred", "dockerc", "session", "psk"];

/// `KEY` and `VALUE` stand for the groups of those names, `\Q` for a quotation mark, and `\N` ends a line.
const SYNTAXES: &[&str] = &[
    // JSON, YAML, Go, Ruby, properties, queries and headers.
    r"KEY\Q?(?P<tie>[ \t]*(?:=>|:=|[:=]|%3[AD]|\\u003d)[ \t]*)\[?(?:b\Q|\Q)?VALUE",
    r"KEY:[ \t]*(?:[|>][+-]?)?\N[ \t]+\Q?VALUE(?:[^\s]*[^\s:])?(?:\N|$)",
    // A flag, also among the items of a list.
    r"(?:^|[\s\x22'\[])--?[\w.-]*?KEY(?:[ \t]+|\Q, ?|\N[ \t]*- |\N[ \t]+)\Q?VALUE",
    // A name and a value, as in a container's environment.
    r"KEY\Q?(?:,? ?|,?\N[ \t]*)\Q?value\Q?[:=] ?\Q?VALUE",
    r"\(\Q[\w.-]*?KEY\Q, \QVALUE",
    r"KEY(?: [^<>]*)?>(?:<!\[CDATA\[)?VALUE[^<\n]*(?P<closing_tag></)",
    r"KEY(?P<prose> (?:is |was |to |of )?)\Q?VALUE",
];

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let key = format!(r"(?P<key>(?:{})[\w.-]*)", STEMS.join("|"));
    // Only its first character: `value_length` finds its end.
    let value = r#"(?P<value>[^\s"'\\<\[|>])"#;
    SYNTAXES
        .iter()
        .map(|syntax| compiled(&format!("(?im){}", syntax.replace("KEY", &key).replace("VALUE", value))))
        .collect()
});

fn has_stem(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    STEMS.iter().any(|stem| lower.contains(stem))
}

pub fn find(text: &str) -> impl Iterator<Item = Secret> {
    let regexes = has_stem(text).then(|| PATTERNS.iter().filter_map(Pattern::regex)).into_iter().flatten();
    regexes.flat_map(move |regex| {
        let mut from = 0;
        // A key may follow within what was taken for the value of a harmless one.
        let all = std::iter::from_fn(move || {
            regex
                .captures_at(text.as_bytes(), from)
                .inspect(|found| from = found.name("key").map_or(text.len(), |key| key.end()))
        });
        all.filter_map(|found| secret(text, &found))
    })
}

/// The items of a YAML list, or the lines of a block, under a key that is certainly secret.
pub fn blocks(text: &str) -> Vec<Secret> {
    let mut secrets = Vec::new();
    // The indentation of the key, and whether a block of text follows it.
    let mut open: Option<(usize, bool)> = None;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        let (start, content) = (end, line.trim());
        let indent = line.len() - line.trim_start().len();
        end += line.len();
        let value = match open {
            _ if content.is_empty() => continue,
            Some((depth, true)) if indent > depth => Some(content),
            Some((depth, false)) if indent >= depth => content.strip_prefix("- ").filter(|item| !item.contains(": ")),
            _ => None,
        };
        if let Some(value) = value {
            let value_end = start + indent + content.len();
            secrets.push(Secret { range: value_end - value.len()..value_end, name: "secret" });
            continue;
        }
        open = None;
        if let Some((key, rest)) = content.split_once(':')
            && matches!(rest.trim_start().trim_end_matches(['+', '-']), "" | "|" | ">")
            && !key.contains(' ')
            && secrecy(key) == Secrecy::Certain
        {
            open = Some((indent, !rest.is_empty()));
        }
    }
    secrets
}

/// A password may hold any character, so a value ends only at its closing quotation mark, or else at a space.
fn value_length(above: &str, below: &str) -> usize {
    let line = below.lines().next().unwrap_or_default();
    if let Some(mark) = above.chars().next_back().filter(|mark| matches!(mark, '"' | '\'')) {
        let escapes = |before: &str| before.len() - before.trim_end_matches('\\').len();
        let depth = escapes(&above[..above.len() - 1]);
        // A mark within the value is escaped once more than those around it.
        let closing = line.match_indices(mark).find(|(at, _)| escapes(&line[..*at]) % (2 * depth + 2) == depth);
        if let Some((at, _)) = closing {
            return at - depth;
        }
    }
    let ends = [" ", "\t", "\\n", ",\"", ",\\\"", "\",", "</"];
    let end = ends.iter().filter_map(|end| line.find(end)).min().unwrap_or(line.len());
    line[..end].trim_end_matches(['"', '\'', '\\', ',', ';', ']', '}', '>']).len()
}

fn secret(text: &str, found: &regex::bytes::Captures) -> Option<Secret> {
    let (key, start) = (found.name("key")?, found.name("value")?.start());
    let before_key =
        text.get(..key.start())?.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let own = secrecy(text.get(before_key.len()..key.end())?);
    if own < Secrecy::Likely {
        return None;
    }
    let (above, below) = (text.get(..start)?, text.get(start..)?);
    let end = found.name("closing_tag").map_or_else(|| start + value_length(above, below), |tag| tag.start());
    let (range, is_quoted) = (start..end, above.ends_with(['"', '\'']));
    let (value, rest) = (text.get(range.clone())?, text.get(end..)?);
    // `token=true,user=bob`, and Go's `Secret:&SecretVolumeSource{…}`
    let first = value.split([',', ';', '&']).next().unwrap_or_default();
    if !is_quoted && value.contains(['=', '{']) && is_no_value(first) {
        return None;
    }
    let word = value.trim_end_matches([':', '.', ')', '!']);
    let is_spaced = found.name("tie").is_some_and(|tie| tie.as_bytes() == b": ") && !is_quoted;
    let is_of_a_path = before_key.ends_with('/') && is_spaced;
    // `wrong password: try again`
    let goes_on = is_spaced && (value.ends_with(':') || rest.starts_with(' ') && !rest.starts_with("  "));
    let is_sure = own == Secrecy::Certain && found.name("prose").is_none() && !is_of_a_path && !goes_on;
    // The API server quotes an object's name, which may end in a hash of any length.
    let after_quote = rest.trim_start_matches(['\\', '"']).trim_start();
    let is_objects = ["not found", "is forbidden", "already exists"].iter().any(|words| after_quote.starts_with(words))
        || above.ends_with("Secret ") && is_namespace_and_name(word);
    let is_secret = !is_no_value(value) && (is_sure || !is_name(word) && !is_objects);
    is_secret.then_some(Secret { range, name: "secret" })
}

fn is_namespace_and_name(value: &str) -> bool {
    let Some((namespace, name)) = value.split_once('/') else { return false };
    let (stem, hash) = name.rsplit_once('-').unwrap_or((name, ""));
    is_name(namespace) && is_name(stem) && hash.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

/// A switch, a path, a variable, a pointer or a placeholder.
pub fn is_no_value(value: &str) -> bool {
    let words =
        ["true", "false", "null", "nil", "none", "unset", "required", "optional", "redacted", "hidden", "yes", "no"];
    words.iter().any(|word| word.eq_ignore_ascii_case(value.trim_end_matches(['.', ')'])))
        || ["(*", "$(", "${", "--", "[masked", "masked", "0xc"].iter().any(|start| value.starts_with(start))
        || value.starts_with('/') && !value.contains(char::is_uppercase)
        || value.strip_prefix('$').is_some_and(|name| !name.contains(char::is_lowercase))
        || value.chars().all(|c| !c.is_alphanumeric())
        || value.ends_with(':') && value.len() < 30 && !value.contains(|c: char| c.is_ascii_digit())
}

/// Words, a number, an address, or the name of an object: what a person or a generator would not choose for a secret.
pub fn is_name(value: &str) -> bool {
    let is_part = |part: &str| {
        let digits = part.bytes().filter(u8::is_ascii_digit).count();
        let is_word =
            digits == 0 && !super::random::is_jumbled(part) && (part.len() < 20 || part.contains(char::is_uppercase));
        // Kubernetes draws the ends of names from lower case, and keeps them short.
        let is_generated = part.len() <= 10 && !part.contains(char::is_uppercase) && part.len() < value.len();
        is_word || is_generated || digits == part.len() && digits < 12 || part.len() < 6
    };
    value.contains("://") || value.split(|c: char| !c.is_ascii_alphanumeric()).all(is_part)
}
