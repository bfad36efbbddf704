//! The lines of a description, nested by their indentation.

use std::borrow::Cow;

use crate::ingest::terminal::sections::Line;

const MAX_DEPTH: usize = 40;
/// What may follow a message's further lines, which begin in any column.
const TOP_KEYS: &[&str] = &["Conditions", "Containers", "Events", "IP", "IPs", "Source", "Spec", "Status", "Volumes"];

pub struct Entry<'t> {
    pub line: u32,
    /// The whole line, trimmed.
    pub text: &'t str,
    /// Empty for a line that has none.
    pub key: &'t str,
    pub value: Cow<'t, str>,
    pub children: Vec<Entry<'t>>,
}

static ABSENT: Entry = Entry { line: 0, text: "", key: "", value: Cow::Borrowed(""), children: Vec::new() };

pub fn split(text: &str) -> Option<(&str, &str)> {
    let colon =
        text.match_indices(':').find(|(at, _)| matches!(text.as_bytes().get(at + 1), None | Some(b' ' | b'\t')))?.0;
    Some((&text[..colon], text[colon + 1..].trim_ascii()))
}

impl<'t> Entry<'t> {
    pub fn outline(lines: &[Line<'t>]) -> Self {
        let mut rest = lines;
        Self { line: lines[0].number, text: "", key: "", value: "".into(), children: entries(&mut rest, None, 0) }
    }

    pub fn get(&self, key: &str) -> &Self {
        self.children.iter().find(|child| child.key == key).unwrap_or(&ABSENT)
    }

    /// This and all within it.
    pub fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::descendants)).collect()
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).line > 0
    }

    /// Its own value and the lines beneath it, each with its number.
    pub fn values(&self) -> impl Iterator<Item = (u32, &str)> {
        let all =
            [(self.line, &*self.value)].into_iter().chain(self.children.iter().map(|child| (child.line, child.text)));
        all.filter(|(_, text)| !text.is_empty() && *text != "<none>")
    }
}

fn entries<'t>(rest: &mut &[Line<'t>], parent: Option<usize>, depth: usize) -> Vec<Entry<'t>> {
    let mut found = Vec::new();
    while let [line, after @ ..] = *rest {
        let is_filler = line.is_blank() || line.is_ellipsis();
        if !is_filler && Some(line.indent()) <= parent {
            break;
        }
        *rest = after;
        if is_filler {
            continue;
        }
        let text = line.text.trim_ascii();
        let (key, value) = split(text).unwrap_or(("", text));
        let mut value = Cow::from(value);
        while let [next, after @ ..] = *rest
            && key.ends_with("Message")
            && continues_message(*line, *next)
        {
            value.to_mut().extend(["\n", next.text.trim_ascii()]);
            *rest = after;
        }
        let children = if depth < MAX_DEPTH { entries(rest, Some(line.indent()), depth + 1) } else { Vec::new() };
        found.push(Entry { line: line.number, text, key, value, children });
    }
    found
}

fn continues_message(message: Line, next: Line) -> bool {
    let key = split(next.text.trim_ascii()).map(|(key, _)| key);
    let is_key = |key: &str| {
        key.len() < 40 && key.starts_with(char::is_uppercase) && key.chars().all(|c| c.is_alphanumeric() || c == ' ')
    };
    let is_sibling =
        next.indent() <= message.indent() && (next.indent() > 0 || message.indent() == 0) && key.is_some_and(is_key);
    !is_sibling && !key.is_some_and(|key| TOP_KEYS.contains(&key))
}
