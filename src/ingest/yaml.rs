//! Parses YAML, and so JSON, into [`Field`]s. The items of a List are handed over one at a time,
//! so that a List is never whole in memory and a bad item costs only itself.

use std::collections::HashMap;

use granit_parser::{Event, Parser, ScalarStyle, StrInput};

use super::{Needs, prune};
use crate::cluster::{Field, Value};

/// No API object comes near: etcd stores none over 1.5 MiB.
const MAX_DEPTH: usize = 100;
const MAX_VALUES: usize = 2_000_000;
/// Bytes that anchors and aliases may copy in one file.
const MAX_COPIED: usize = 64 << 20;
/// Each restart copies the rest of the file.
const MAX_RESTARTS: usize = 20;

pub enum Piece {
    Item(Field),
    /// A whole document. Its `items`, handed over before, are left empty.
    Document(Field),
    Error(String),
}

enum Failure {
    /// The next item or document may still be readable.
    Syntax {
        line: usize,
        cause: String,
    },
    Limit(String),
}

pub fn parse(text: &str, needs: &Needs, take: &mut dyn FnMut(Piece)) {
    let mut text = prune::prune(text, needs);
    for _ in 0..MAX_RESTARTS {
        let mut reader =
            Reader { parser: Parser::new_from_str(&text), needs, anchors: HashMap::new(), copied: 0, values: 0, take };
        match reader.documents() {
            Ok(()) => return,
            Err(Failure::Limit(limit)) => return take(Piece::Error(format!("refused: {limit}"))),
            Err(Failure::Syntax { line, cause }) => {
                take(Piece::Error(format!("not valid YAML or JSON at line {line}: {cause}")));
                let Some(rest) = after_line(&text, line) else { return };
                text = rest;
            }
        }
    }
    take(Piece::Error(format!("the rest is not read, after {MAX_RESTARTS} errors")));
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
    needs: &'a Needs,
    anchors: HashMap<usize, Field>,
    copied: usize,
    /// Values in the document or item being read.
    values: usize,
    take: &'a mut dyn FnMut(Piece),
}

impl<'a> Reader<'a> {
    fn documents(&mut self) -> Result<(), Failure> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (Event::DocumentStart { .. }, _) => {
                    self.values = 0;
                    let (event, line) = self.next()?;
                    let document = self.field(event, line, 0)?;
                    (self.take)(Piece::Document(document));
                }
                _ => {}
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, u32), Failure> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, span.start.line() as u32)),
            Some(Err(error)) if error.info().contains("limit") => Err(Failure::Limit(error.info())),
            Some(Err(error)) => Err(Failure::Syntax { line: error.marker().line(), cause: error.info() }),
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
                anchored.value
            }
            _ => Value::Null,
        };
        let field = Field { line, value, ..Field::default() };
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
            let (key, line) = match self.next()? {
                (Event::MappingEnd { .. }, _) => return Ok(entries.into()),
                (Event::Scalar { value, anchor_id: 0, .. }, line) => (value.as_ref().into(), line),
                (event, line) => (self.field(event, line, depth + 1)?.as_str().into(), line),
            };
            let mut entry = Field { key, line, value: Value::Null };
            // `oc get >> file` puts nothing between documents.
            if depth == 0 && entries.first().is_some_and(|first: &Field| first.key == entry.key) {
                let value = Value::Map(std::mem::take(&mut entries).into());
                (self.take)(Piece::Document(Field { line, value, ..Field::default() }));
            }
            entry.value = match self.next()? {
                (Event::SequenceStart { .. }, _) if depth == 0 && entry.key == "items" => {
                    Value::List(self.list(depth, true)?)
                }
                (event, line) => self.field(event, line, depth + 1)?.value,
            };
            if entry.children().is_empty() || !self.needs.skips_key(&entry.key) {
                entries.push(entry);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Pack;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn a_field_keeps_its_text_and_line_after_any_skipped_block(
            skipped in prop::collection::vec("[ -~]{0,30}", 1..6),
            message in "\\PC{1,40}",
        ) {
            static NEEDS: std::sync::LazyLock<Needs> = std::sync::LazyLock::new(|| Needs::new(&Pack::built_in().unwrap(), false));
            let object = serde_json::json!({"spec": {"args": skipped, "env": [{"value": skipped}]}, "message": message});
            for text in [yaml_serde::to_string(&object).unwrap(), serde_json::to_string_pretty(&object).unwrap()] {
                let mut documents = Vec::new();
                parse(&text, &NEEDS, &mut |piece| if let Piece::Document(document) = piece { documents.push(document) });
                let field = documents[0].at("message");
                prop_assert_eq!(field.as_str(), &message);
                prop_assert!(text.lines().nth(field.line as usize - 1).unwrap().contains("message"));
                prop_assert!(documents[0].list("spec.args").is_empty());
            }
        }
    }
}
