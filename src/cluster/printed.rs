//! The lines of tables and descriptions. A field that was read from one is quoted as that line,
//! since its key and value stand nowhere in the input.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::Quote;
use crate::mask::MASKED;

#[derive(Default)]
pub struct Printed(BTreeMap<Arc<str>, Vec<PrintedLine>>);

pub struct PrintedLine {
    pub number: u32,
    pub text: Box<str>,
    /// For a row, the line of its table's header.
    pub header: Option<u32>,
}

/// Terminal text, as far as an excerpt needs it to keep a line with what it belongs to.
#[derive(Default)]
pub struct Transcript {
    /// Where each command's output, or other section, begins, and a line that begins it alike: the
    /// command without its prompt, if the command was understood.
    pub openings: BTreeMap<u32, String>,
    /// The commands that choose the namespace for later ones.
    pub always: Vec<u32>,
    /// The lines of each description, and each row.
    pub blocks: Vec<RangeInclusive<u32>>,
}

impl Printed {
    pub fn line(&self, file: &str, number: u32) -> Option<&PrintedLine> {
        let lines = self.0.get(file)?;
        Some(&lines[lines.binary_search_by_key(&number, |line| line.number).ok()?])
    }
    pub fn add(&mut self, file: Arc<str>, mut lines: Vec<PrintedLine>) {
        lines.sort_by_key(|line| line.number);
        self.0.insert(file, lines);
    }

    /// `quote` as the terminal showed it, if it is a field that was read from there.
    pub fn as_printed(&self, quote: &Quote) -> Option<Quote> {
        let at = |number: u64| self.line(&quote.file, number.try_into().ok()?);
        let first = at(quote.line).filter(|_| quote.text != MASKED)?;
        let own = (quote.line..).take(quote.text.lines().count().max(1)).map_while(at);
        let open = quote.context.iter().filter(|(_, text)| !text.ends_with(MASKED));
        let near = open.map(|(number, _)| *number).chain(first.header.map(u64::from));
        let context = near.unique().filter_map(|number| Some((number, &at(number)?.text)));
        let text = own.map(|line| line.text.trim()).join("\n");
        Some(Quote::new(&quote.file, quote.line, "", &text).with_context(context))
    }
}
