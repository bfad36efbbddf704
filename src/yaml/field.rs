//! A YAML or JSON value that remembers its line.

use std::sync::OnceLock;

use compact_str::CompactString;

use super::span::{Source, Span};

/// Every scalar is kept as text, so `4.10`, `"True"` and an unquoted time stay as written.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Empty for the root and for list items.
    pub key: CompactString,
    /// The line of the key, counted from 1.
    pub line: u32,
    /// A scalar in quotes or in a block, and so a string whatever it looks like.
    pub is_quoted: bool,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Parsed(Value),
    Deferred(Box<Deferred>),
}

/// Parses a block, given the number of its first line.
type Parse = fn(&str, u32, Option<Source>) -> Result<Value, String>;

/// A block that is kept as text until something asks for it.
#[derive(Clone, Debug)]
pub(super) struct Deferred {
    span: Span,
    line: u32,
    parse: Parse,
    parsed: OnceLock<Result<Value, String>>,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Text(CompactString),
    List(Box<[Field]>),
    Map(Box<[Field]>),
}

static ABSENT: Field =
    Field { key: CompactString::const_new(""), line: 0, is_quoted: false, content: Content::Parsed(Value::Null) };
static NULL: Value = Value::Null;

impl Default for Content {
    fn default() -> Self {
        Self::Parsed(Value::Null)
    }
}

impl Deferred {
    pub fn new(span: Span, line: u32, parse: Parse) -> Self {
        Self { span, line, parse, parsed: OnceLock::new() }
    }

    fn value(&self) -> &Value {
        let parse = || {
            let text = self.span.text().map_err(|error| format!("line {} cannot be read again: {error}", self.line))?;
            (self.parse)(&text, self.line, self.span.source())
        };
        self.parsed.get_or_init(parse).as_ref().unwrap_or(&NULL)
    }
}

impl Field {
    pub fn new(key: &str, line: u32, value: Value) -> Self {
        Self { key: key.into(), line, is_quoted: false, content: Content::Parsed(value) }
    }

    pub(super) fn quoted(self, is_quoted: bool) -> Self {
        Self { is_quoted, ..self }
    }

    pub(super) fn keyed(self, key: &str, line: u32) -> Self {
        Self { key: key.into(), line, ..self }
    }

    pub(super) fn deferred(key: &str, line: u32, block: Deferred) -> Self {
        Self { key: key.into(), line, is_quoted: false, content: Content::Deferred(Box::new(block)) }
    }

    pub fn value(&self) -> &Value {
        match &self.content {
            Content::Parsed(value) => value,
            Content::Deferred(block) => block.value(),
        }
    }

    /// Trades time for memory, in the blocks that have yet to be parsed.
    pub fn compress(&mut self) {
        match &mut self.content {
            Content::Deferred(block) => block.span.compress(),
            Content::Parsed(Value::Map(entries)) => entries.iter_mut().for_each(Self::compress),
            _ => {}
        }
    }

    pub fn into_value(self) -> Value {
        match self.content {
            Content::Parsed(value) => value,
            Content::Deferred(block) => block.value().clone(),
        }
    }

    /// The children, unless they have yet to be parsed.
    pub fn parsed_children(&self) -> &[Self] {
        match &self.content {
            Content::Deferred(block) if block.parsed.get().is_none() => &[],
            _ => self.children(),
        }
    }

    /// Why a block within this, which something has asked for, could not be parsed.
    pub fn damage(&self) -> Option<&str> {
        match &self.content {
            Content::Deferred(block) if let Some(Err(reason)) = block.parsed.get() => Some(reason),
            _ => self.parsed_children().iter().find_map(Self::damage),
        }
    }

    /// The field at a dotted path, or an absent one. A key may itself hold dots, as in
    /// `metadata.labels.kubernetes.io/os`.
    pub fn at(&self, path: &str) -> &Self {
        let Value::Map(entries) = self.value() else { return &ABSENT };
        // Most keys are ruled out by the byte where they would end, without a comparison.
        let may_end = |entry: &&Self| {
            path.as_bytes().get(entry.key.len()).map_or(entry.key.len() == path.len(), |next| *next == b'.')
        };
        entries
            .iter()
            .filter(may_end)
            .filter_map(|entry| match path.strip_prefix(entry.key.as_str())? {
                "" => Some(entry),
                rest => Some(entry.at(rest.strip_prefix('.')?)),
            })
            .find(|found| found.exists())
            .unwrap_or(&ABSENT)
    }

    /// Whether the key is there, even with a null value.
    pub fn exists(&self) -> bool {
        self.line > 0
    }

    pub fn is_set(&self) -> bool {
        !matches!(self.content, Content::Parsed(Value::Null))
    }

    pub fn as_str(&self) -> &str {
        match &self.content {
            Content::Parsed(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// The items of a list, or the entries of a map.
    pub fn children(&self) -> &[Self] {
        match self.value() {
            Value::List(children) | Value::Map(children) => children,
            _ => &[],
        }
    }

    pub fn text(&self, path: &str) -> &str {
        self.at(path).as_str()
    }

    pub fn list(&self, path: &str) -> &[Self] {
        self.at(path).children()
    }

    pub fn number(&self, path: &str) -> Option<i64> {
        self.text(path).parse().ok()
    }

    pub fn is_true(&self, path: &str) -> bool {
        self.text(path).eq_ignore_ascii_case("true")
    }

    /// Every field at a path in which `[]` stands for each item or entry, as in
    /// `spec.volumes[].secret`.
    pub fn each(&self, path: &str) -> Vec<&Self> {
        let at = |path: &str| if path.is_empty() { self } else { self.at(path) };
        match path.split_once("[]") {
            Some((head, rest)) => {
                at(head).children().iter().flat_map(|child| child.each(rest.trim_start_matches('.'))).collect()
            }
            None => Vec::from_iter(Some(at(path)).filter(|field| field.exists())),
        }
    }

    /// Whether this map has every entry of the map `wanted`.
    pub fn includes(&self, wanted: &Self) -> bool {
        let has =
            |entry: &Self| self.children().iter().any(|own| (&own.key, own.as_str()) == (&entry.key, entry.as_str()));
        wanted.children().iter().all(has)
    }

    /// The first scalar within this, or else this itself.
    pub fn first_scalar(&self) -> &Self {
        self.children().first().map_or(self, Self::first_scalar)
    }

    /// How many values this is made of, as far as they are parsed.
    pub fn size(&self) -> usize {
        1 + self.parsed_children().iter().map(Self::size).sum::<usize>()
    }
}
