//! Splits the block style that `oc` writes by its indentation, ten times faster than a full
//! parser. Every function gives `None` for text that is not that regular.

use compact_str::CompactString;
use itertools::Itertools;
use memchr::{memchr, memmem};

use super::field::Deferred;
use super::skip;
use super::span::{Source, Span};
use super::{Field, MAX_DEPTH, Piece, Value, full};

/// A smaller block is cheaper to parse than to put off.
const MIN_DEFERRED_BYTES: usize = 256;
/// Where memory is short, even a small block takes less as a span than as fields.
const MIN_SPAN_BYTES: usize = 64;
/// The blocks of a container that are put off in their turn. Mostly only its name and resources are asked for.
const BULKY: &[&str] =
    &["env", "volumeMounts", "args", "command", "livenessProbe", "readinessProbe", "startupProbe", "securityContext"];
const USUAL_MEMBERS: usize = 12;
/// The parts of an object whose entries are looked at one by one.
const SECTIONS: &[&str] = &["metadata", "spec", "status"];
/// Blocks that triage reads of every object, so that putting them off would gain nothing.
const ALWAYS_READ: &[&str] =
    &["conditions", "containerStatuses", "labels", "ownerReferences", "involvedObject", "regarding"];

/// Where a mapping stands, which decides whether its blocks are parsed now.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Object,
    Section,
    Within,
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    line: u32,
    depth: usize,
    /// All of the text, where it stands in a file.
    home: Option<&'a (&'a str, Source)>,
}

/// Hands nothing over unless the top level is regular.
pub fn document(text: &str, source: Option<Source>, take: &mut dyn FnMut(Piece)) -> Option<()> {
    if has_alias(text) {
        return None;
    }
    let home = source.map(|source| (text, source));
    let mut cursor = Cursor { rest: text, line: 1, depth: 0, home: home.as_ref() };
    if cursor.content() == "---" {
        cursor.advance();
    }
    let (mut entries, mut items) = (Vec::<Field>::new(), Vec::new());
    while let Some(indent) = cursor.indent() {
        let (key, value) = split_key(cursor.content()).filter(|(key, _)| indent == 0 && !key.contains(' '))?;
        // `oc get >> file` puts nothing between documents.
        if entries.first().is_some_and(|first| first.key == key) {
            return None;
        }
        if (key, value) != ("items", "") {
            entries.push(cursor.entry(0, Level::Object)?);
            continue;
        }
        entries.push(Field::new(key, cursor.line, Value::List(Box::default())));
        cursor.advance();
        while cursor.indent() == Some(0) && is_item(cursor.rest) {
            let start = cursor;
            cursor.advance();
            cursor.skip_deeper(0);
            items.push(start.until(cursor));
        }
    }
    let line = entries.first()?.line;
    for item in items {
        take(match item.whole(Level::Object) {
            Ok(Value::List(items)) => Piece::Item(items.into_iter().next().unwrap_or_default()),
            Ok(_) => Piece::Error(format!("not valid YAML or JSON at line {}", item.line)),
            Err(reason) => Piece::Error(reason),
        });
    }
    take(Piece::Document(Field::new("", line, Value::Map(entries.into()))));
    Some(())
}

/// Parses a block that was put off.
fn deferred(text: &str, line: u32, source: Option<Source>) -> Result<Value, String> {
    let home = source.map(|source| (text, source));
    Cursor { rest: text, line, depth: 0, home: home.as_ref() }.whole(Level::Within)
}

/// An alias may refer to any other block, so none can be parsed alone.
fn has_alias(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), " *").any(|at| {
        let after = &text[at + 2..];
        let rest = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-');
        text[..at].ends_with([':', '-', ',']) && rest.len() < after.len() && rest.starts_with(['\n', '\r', ']', '}'])
    })
}

fn is_item(content: &str) -> bool {
    matches!(content.as_bytes(), [b'-'] | [b'-', b' ' | b'\r' | b'\n', ..])
}

/// Printable ASCII without a tab or a comment.
fn is_simple(text: &str) -> bool {
    let (is_printable, has_hash) = text.bytes().fold((true, false), |(is_printable, has_hash), byte| {
        (is_printable & matches!(byte, b' '..=b'~'), has_hash | (byte == b'#'))
    });
    is_printable && (!has_hash || !text.contains(" #"))
}

fn colon_of(content: &str) -> Option<usize> {
    // Keys are too short for a vectorised search to pay.
    let bytes = content.as_bytes();
    (0..bytes.len()).find(|at| bytes[*at] == b':' && bytes.get(at + 1).is_none_or(|next| *next == b' '))
}

/// As [`colon_of`], for a value, which is long enough for a search without branches to pay.
fn has_key_end(text: &str) -> bool {
    let pairs = text.bytes().zip(text.bytes().skip(1));
    text.ends_with(':') | pairs.fold(false, |is_found, (one, next)| is_found | (one == b':') & (next == b' '))
}

fn split_key(content: &str) -> Option<(&str, &str)> {
    let (key, value) = content.split_at(colon_of(content)?);
    let is_plain = key.starts_with(|first: char| first.is_ascii_alphanumeric() || "_/$".contains(first)) || key == ".";
    (is_plain && !key.ends_with(' ') && is_simple(key)).then(|| (key, value[1..].trim_ascii_start()))
}

/// A scalar that needs no unescaping, from its first line and the lines that it wraps onto.
fn scalar(first: &str, wrapped: &str) -> Option<Value> {
    let joined;
    let mut text = first;
    if !wrapped.is_empty() {
        let lines = wrapped.lines().map(str::trim_ascii);
        joined = std::iter::once(first).chain(lines.clone()).join(" ");
        text = lines.clone().all(|line| !line.is_empty()).then_some(&joined)?;
    }
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let text: CompactString = match text.as_bytes() {
        _ if !is_simple(text) => return None,
        b"~" | b"null" => return Some(Value::Null),
        b"{}" => return Some(Value::Map(Box::default())),
        b"[]" => return Some(Value::List(Box::default())),
        [b'"', ..] => inside('"').filter(|inner| !inner.contains(['"', '\\']))?.into(),
        [b'\'', ..] => {
            let inner = inside('\'').filter(|inner| inner.split("''").all(|part| !part.contains('\'')))?;
            if inner.contains('\'') { inner.replace("''", "'").into() } else { inner.into() }
        }
        [b'-', b'-' | b'0'..=b'9' | b'a'..=b'z', ..] | [b'/' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] => {
            (!has_key_end(text)).then_some(text)?.into()
        }
        _ => return None,
    };
    Some(Value::Text(text))
}

impl<'a> Cursor<'a> {
    fn end_of_line(&self) -> usize {
        memchr(b'\n', self.rest.as_bytes()).map_or(self.rest.len(), |end| end + 1)
    }

    fn content(&self) -> &'a str {
        self.rest[..self.end_of_line()].trim_ascii_end()
    }

    fn advance(&mut self) {
        self.pass(self.end_of_line());
    }

    /// Passes blank lines, and gives the indentation of the next one.
    fn indent(&mut self) -> Option<usize> {
        loop {
            let indent = self.rest.bytes().position(|byte| byte != b' ')?;
            if !matches!(self.rest.as_bytes()[indent], b'\n' | b'\r') {
                return Some(indent);
            }
            self.advance();
        }
    }

    fn skip_deeper(&mut self, column: usize) {
        while self.indent().is_some_and(|indent| indent > column) {
            self.advance();
            self.skip_indented(column);
        }
    }

    /// Passes the lines that are plainly indented beyond `column`, which most of a gather is.
    fn skip_indented(&mut self, column: usize) {
        let (length, lines) = skip::indented(self.rest.as_bytes(), column);
        (self.rest, self.line) = (&self.rest[length..], self.line + lines);
    }

    /// Passes a line of `length` bytes.
    fn pass(&mut self, length: usize) {
        (self.rest, self.line) = (&self.rest[length..], self.line + 1);
    }

    fn put_off(self, key: &str, line: u32) -> Option<Field> {
        let source = self.home.map(|(text, source)| source.after(self.rest.as_ptr().addr() - text.as_ptr().addr()));
        let least =
            if source.as_ref().is_some_and(|source| source.saves_memory) { MIN_SPAN_BYTES } else { MIN_DEFERRED_BYTES };
        if self.rest.len() < least {
            return Some(Field::new(key, line, self.whole(Level::Within).ok()?));
        }
        Some(Field::deferred(key, line, Deferred::new(Span::new(self.rest, source), self.line, deferred)))
    }

    /// The indentation of the block that goes on here, under a key in `column`.
    fn indent_under(&mut self, column: usize) -> Option<usize> {
        self.indent().filter(|indent| *indent > column || *indent == column && is_item(&self.rest[column..]))
    }

    fn until(self, end: Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - end.rest.len()], ..self }
    }

    /// All the text as one value, by the full parser if need be.
    fn whole(self, level: Level) -> Result<Value, String> {
        let mut cursor = self;
        match cursor.block(level).filter(|_| cursor.indent().is_none()) {
            Some(value) => Ok(value),
            None => full::value(self.rest, self.line),
        }
    }

    fn block(&mut self, level: Level) -> Option<Value> {
        let column = self.indent()?;
        self.rest = &self.rest[column..];
        if is_item(self.rest) { self.list(column, level) } else { self.map(column, level) }
    }

    fn map(&mut self, column: usize, level: Level) -> Option<Value> {
        self.members(column, |next| !is_item(next), |cursor| cursor.entry(column, level)).map(Value::Map)
    }

    fn list(&mut self, column: usize, level: Level) -> Option<Value> {
        self.members(column, is_item, |cursor| cursor.item(column, level)).map(Value::List)
    }

    /// The cursor stands on the first member, past its indentation.
    fn members(
        &mut self,
        column: usize,
        is_member: impl Fn(&str) -> bool,
        read: impl Fn(&mut Self) -> Option<Field>,
    ) -> Option<Box<[Field]>> {
        self.depth = Some(self.depth + 1).filter(|depth| *depth < MAX_DEPTH)?;
        let mut members = Vec::with_capacity(USUAL_MEMBERS);
        loop {
            members.push(read(self)?);
            match self.indent() {
                Some(indent) if indent > column => return None,
                Some(indent) if indent == column && is_member(&self.rest[column..]) => self.rest = &self.rest[column..],
                _ => break,
            }
        }
        self.depth -= 1;
        Some(members.into())
    }

    fn item(&mut self, column: usize, level: Level) -> Option<Field> {
        let (line, content) = (self.line, self.content().strip_prefix("- ").unwrap_or_default());
        if split_key(content).is_none() {
            return self.leaf(column, "", content, self.end_of_line());
        }
        self.rest = &self.rest[2..];
        Some(Field::new("", line, self.map(column + 2, level)?))
    }

    fn entry(&mut self, column: usize, level: Level) -> Option<Field> {
        let (line, length) = (self.line, self.end_of_line());
        let key = match split_key(self.rest[..length].trim_ascii_end()) {
            Some((key, "")) => key,
            Some((key, value)) => return self.leaf(column, key, value, length),
            None => return None,
        };
        self.pass(length);
        if self.indent_under(column).is_none() {
            return Some(Field::new(key, line, Value::Null));
        }
        if level == Level::Object && SECTIONS.contains(&key) {
            return Some(Field::new(key, line, self.block(Level::Section)?));
        }
        if if level == Level::Within { BULKY.contains(&key) } else { !ALWAYS_READ.contains(&key) } {
            let start = *self;
            while self.indent_under(column).is_some() {
                self.advance();
                self.skip_indented(column);
            }
            return start.until(*self).put_off(key, line);
        }
        Some(Field::new(key, line, self.block(Level::Within)?))
    }

    /// An entry or item whose value begins on its own line, with `first`.
    fn leaf(&mut self, column: usize, key: &str, first: &str, length: usize) -> Option<Field> {
        let start = *self;
        self.pass(length);
        let after_first = *self;
        self.skip_deeper(column);
        if let Some(value) = scalar(first, after_first.until(*self).rest) {
            return Some(Field::new(key, start.line, value).quoted(first.starts_with(['"', '\''])));
        }
        match full::value(&(" ".repeat(column) + start.until(*self).rest), start.line).ok()? {
            Value::Map(members) | Value::List(members) => members.into_iter().exactly_one().ok(),
            _ => None,
        }
    }
}
