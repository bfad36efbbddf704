//! A value beside a secret-like key, in any syntax.

use std::sync::LazyLock;

use super::{Secret, compiled};
use crate::rules::Pattern;

/// Every secret-like name holds one of these, which are far cheaper to look for.
const STEMS: &[&str] = &["pass", "pwd", "secret", "token", "key", "cred", "dockerc", "session", "bindpw", "psk"];

/// How a name ends whose value is a credential.
const SURE: &str = concat!(
    r"pass(?:word|wd|phrase|code)s?(?:_?hash)?|(?:[_.-]|\b|require|store|key|db|admin|root)pass|pwd|bindpw|\bpsk",
    r"|(?:client|app|api|shared|cookie|session|webhook|signing|jwt|consumer|credential)[_.-]?secret|_secret",
    r"|(?:access|auth|api|bearer|id|refresh|session|security|identity|private|vault|sas)[_.-]?token|_token",
    r"|(?:api|access|secret|private|account|auth|signing|encryption|master|shared|session|licen[cs]e|client|routing|subscription)",
    r"[_.-]?key(?:[_-]?(?:id|data|base))?|dockerconfigjson|dockercfg",
);
/// The same, but the value may also be the name of a Secret or the words of an error.
const UNSURE: &str = r"secret|token|credentials?|creds|_key|session_?id";

/// `KEY` and `VALUE` stand for the groups of those names, `\Q` for a quotation mark, and `\N` ends a line.
const SYNTAXES: &[&str] = &[
    // JSON, YAML, Go, Ruby, properties, queries and headers.
    r"KEY\Q?(?P<tie>[ \t]*(?:=>|:=|[:=]|%3[AD]|\\u003d)[ \t]*)\[?(?:b\Q|\Q)?VALUE",
    r"KEY:[ \t]*(?:[|>][+-]?)?\N[ \t]+\Q?VALUE(?:\Q|\N|$)",
    // A flag, also among the items of a list.
    r"(?:^|[\s\x22'\[])--?[\w.-]*?KEY(?:[ \t]+|\Q, ?|\N[ \t]*- )\Q?VALUE",
    // A name and a value, as in a container's environment.
    r"KEY\Q?(?:,? ?|,?\N[ \t]*)\Q?value\Q?[:=] ?\Q?VALUE",
    r"\(\Q[\w.-]*?KEY\Q, \QVALUE",
    r"KEY(?: [^<>]*)?>(?:<!\[CDATA\[)?VALUE(?:\]\]>)?</",
    r"KEY(?P<prose> (?:is |was |to |of )?)\Q?VALUE",
];

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let key = format!(r"(?P<key>(?P<sure>{SURE})|{UNSURE})");
    // Within quotation marks a value may hold spaces, which `find` takes in.
    let value = r#"(?P<value>[^\s"'\\<,;&\[\]{}|>][^\s"'\\<,;&\]}]*)"#;
    SYNTAXES
        .iter()
        .map(|syntax| compiled(&format!("(?im){}", syntax.replace("KEY", &key).replace("VALUE", value))))
        .collect()
});

/// Of a variable, a key or a flag.
pub fn is_secret_name(name: &str) -> bool {
    static NAME: LazyLock<Pattern> = LazyLock::new(|| compiled(&format!("(?i)(?:{SURE}|{UNSURE})$")));
    has_stem(name) && NAME.is_match(name)
}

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

fn secret(text: &str, found: &regex::bytes::Captures) -> Option<Secret> {
    let (key, mut range) = (found.name("key")?, found.name("value")?.range());
    let (above, below) = (text.get(..range.start)?, text.get(range.start..)?);
    let quote = above.chars().next_back().filter(|mark| matches!(mark, '"' | '\''));
    let closed = quote.and_then(|mark| below.find([mark, '\n']).filter(|end| below[*end..].starts_with(mark)));
    range.end = closed.map_or(range.end, |end| range.start + below[..end].trim_end_matches('\\').len());
    let (value, rest) = (text.get(range.clone())?, text.get(range.end..)?);
    let word = value.trim_end_matches([':', '.', ')', '!']);
    let is_spaced = found.name("tie").is_some_and(|tie| tie.as_bytes() == b": ") && quote.is_none();
    let is_of_a_path = text.get(..key.start())?.ends_with('/') && is_spaced;
    // `wrong password: try again`
    let goes_on = is_spaced && (value.ends_with(':') || rest.starts_with(' ') && !rest.starts_with("  "));
    let is_sure = found.name("sure").is_some() && found.name("prose").is_none() && !is_of_a_path && !goes_on;
    // The API server quotes an object's name, which may end in a hash of any length.
    let after_quote = rest.trim_start_matches(['\\', '"']).trim_start();
    let is_objects = ["not found", "is forbidden", "already exists"].iter().any(|words| after_quote.starts_with(words));
    let is_secret = !is_no_value(value) && (is_sure || !is_name(word) && !is_objects);
    is_secret.then_some(Secret { range, name: "secret" })
}

/// A switch, a path, a variable, a pointer or a placeholder.
fn is_no_value(value: &str) -> bool {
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
fn is_name(value: &str) -> bool {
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
