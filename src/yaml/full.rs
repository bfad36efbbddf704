//! Parses any YAML or JSON, from the events of `granit-parser`, and reads on past errors.

use std::collections::HashMap;

use compact_str::CompactString;
use granit_parser::{Event, Parser, ScalarStyle, StrInput};

use super::{Field, MAX_DEPTH, Piece, Value, tidy};

const MAX_VALUES: usize = 2_000_000;
/// Bytes that anchors and aliases may copy in one file.
const MAX_COPIED: usize = 64 << 20;
/// Each restart copies the rest of the file.
const MAX_RESTARTS: usize = 20;

enum Failure {
    /// The next item or document may still be readable.
    Syntax {
        line: usize,
        cause: String,
    },
    Limit(String),
}

impl Failure {
    fn reason(&self) -> String {
        match self {
            Self::Syntax { line, cause } => format!("not valid YAML or JSON at line {line}: {cause}"),
            Self::Limit(limit) => format!("refused: {limit}"),
        }
    }
}

pub fn documents(text: &str, take: &mut dyn FnMut(Piece)) {
    let mut text = tidy::without_terminal_noise(text);
    for _ in 0..MAX_RESTARTS {
        let Err(failure) = Reader::new(&text, 1, take).documents(0) else { return };
        take(Piece::Error(failure.reason()));
        let Failure::Syntax { line, .. } = failure else { return };
        let Some(rest) = after_line(&text, line) else { return };
        text = rest;
    }
    take(Piece::Error(format!("the rest is not read, after {MAX_RESTARTS} errors")));
}

/// A part of a document, which begins at `first_line`.
pub fn value(text: &str, first_line: u32) -> Result<Value, String> {
    let mut value = Value::Null;
    let take = &mut |piece| {
        if let Piece::Document(part) = piece {
            value = part.into_value();
        }
    };
    Reader::new(&tidy::without_controls(text.into()), first_line, take)
        .documents(1)
        .map_err(|failure| failure.reason())?;
    Ok(value)
}

/// The text from the next List item or document on, with every line still at its number.
fn after_line(text: &str, failed: usize) -> Option<String> {
    let mut lines = text.split_inclusive('\n').enumerate().skip(failed.max(1));
    let first_json_item =
        text.split_inclusive('\n').skip_while(|line| !line.trim_start().starts_with("\"items\"")).nth(1);
    let (index, line) =
        lines.find(|(_, line)| line.starts_with("- ") || line.starts_with("---") || Some(*line) == first_json_item)?;
    let opening = match line.as_bytes() {
        [b'-', b' ', ..] => "items:",
        [b'-', ..] => "",
        _ => "{\"items\": [",
    };
    let rest = &text[line.as_ptr().addr() - text.as_ptr().addr()..];
    Some(format!("{opening}{}{rest}", "\n".repeat(index)))
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    lines_above: u32,
    anchors: HashMap<usize, Field>,
    copied: usize,
    /// Values in the document or item being read.
    values: usize,
    take: &'a mut dyn FnMut(Piece),
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, first_line: u32, take: &'a mut dyn FnMut(Piece)) -> Self {
        let parser = Parser::new_from_str(text);
        Self { parser, lines_above: first_line - 1, anchors: HashMap::new(), copied: 0, values: 0, take }
    }

    /// Only at `depth` 0 are the items of a List handed over.
    fn documents(&mut self, depth: usize) -> Result<(), Failure> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentStart { .. }, _) => {
                    self.values = 0;
                    let (event, line) = self.next()?;
                    let document = self.field(event, line, depth)?;
                    (self.take)(Piece::Document(document));
                }
                _ => {}
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, u32), Failure> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, self.lines_above + span.start.line() as u32)),
            Some(Err(error)) if error.info().contains("limit") => Err(Failure::Limit(error.info())),
            Some(Err(error)) => {
                Err(Failure::Syntax { line: self.lines_above as usize + error.marker().line(), cause: error.info() })
            }
            None => Err(Failure::Limit("the text ends within a value".to_owned())),
        }
    }

    fn field(&mut self, event: Event<'a>, line: u32, depth: usize) -> Result<Field, Failure> {
        self.values += 1;
        if depth > MAX_DEPTH {
            return Err(Failure::Limit(format!("line {line} is nested more than {MAX_DEPTH} deep")));
        } else if self.values > MAX_VALUES {
            return Err(Failure::Limit(format!("one object has more than {MAX_VALUES} values")));
        }
        let anchor = event.anchor_id();
        let mut is_quoted =
            matches!(&event, Event::Scalar { style, .. } if !matches!(style, ScalarStyle::Plain { .. }));
        let value = match event {
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } if matches!(&*value, "" | "~" | "null") => {
                Value::Null
            }
            Event::Scalar { value, .. } => Value::Text(value.as_ref().into()),
            Event::SequenceStart { .. } => Value::List(self.list(depth, false)?),
            Event::MappingStart { .. } => Value::Map(self.map(depth)?),
            Event::Alias { anchor_id, .. } => {
                let anchored = self.anchors.get(&anchor_id).cloned().unwrap_or_default();
                self.charge(&anchored, depth)?;
                is_quoted = anchored.is_quoted;
                anchored.into_value()
            }
            _ => Value::Null,
        };
        let field = Field::new("", line, value).quoted(is_quoted);
        if let Some(anchor) = anchor {
            self.charge(&field, depth)?;
            self.anchors.insert(anchor, field.clone());
        }
        Ok(field)
    }

    fn charge(&mut self, copy: &Field, depth: usize) -> Result<(), Failure> {
        self.copied += size_of::<Field>() + copy.key.len() + copy.as_str().len();
        if self.copied > MAX_COPIED || depth > MAX_DEPTH {
            return Err(Failure::Limit(format!("aliases expand past {} MiB or {MAX_DEPTH} levels", MAX_COPIED >> 20)));
        }
        copy.children().iter().try_for_each(|child| self.charge(child, depth + 1))
    }

    fn list(&mut self, depth: usize, hands_over: bool) -> Result<Box<[Field]>, Failure> {
        let mut items = Vec::new();
        loop {
            let item = match self.next()? {
                (Event::SequenceEnd { .. }, _) => return Ok(items.into()),
                (event, line) => self.field(event, line, depth + 1)?,
            };
            if hands_over {
                self.values = 0;
                (self.take)(Piece::Item(item));
            } else {
                items.push(item);
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Box<[Field]>, Failure> {
        let mut entries = Vec::new();
        loop {
            let (key, line): (CompactString, u32) = match self.next()? {
                (Event::MappingEnd { .. }, _) => return Ok(entries.into()),
                (Event::Scalar { value, anchor_id: 0, .. }, line) => (value.as_ref().into(), line),
                (event, line) => (self.field(event, line, depth + 1)?.as_str().into(), line),
            };
            // `oc get >> file` puts nothing between documents.
            if depth == 0 && entries.first().is_some_and(|first: &Field| first.key == key) {
                let value = Value::Map(std::mem::take(&mut entries).into());
                (self.take)(Piece::Document(Field::new("", line, value)));
            }
            let value = match self.next()? {
                (Event::SequenceStart { .. }, _) if depth == 0 && key == "items" => {
                    Field::new("", line, Value::List(self.list(depth, true)?))
                }
                (event, line) => self.field(event, line, depth + 1)?,
            };
            entries.push(value.keyed(&key, line));
        }
    }
}
