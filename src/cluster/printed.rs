//! The lines of tables and descriptions. A field that was read from one is quoted as that line,
//! since its key and value stand nowhere in the input.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::Quote;

#[derive(Default)]
pub struct Printed(BTreeMap<Arc<str>, Vec<PrintedLine>>);

pub struct PrintedLine {
    pub number: u32,
    pub text: Box<str>,
    /// For a row, the line of its table's header.
    pub header: Option<u32>,
}

impl Printed {
    pub fn add(&mut self, file: Arc<str>, mut lines: Vec<PrintedLine>) {
        lines.sort_by_key(|line| line.number);
        self.0.insert(file, lines);
    }

    /// `quote` as the terminal showed it, if it is a field that was read from there.
    pub fn as_printed(&self, quote: &Quote) -> Option<Quote> {
        let lines = self.0.get(&quote.file)?;
        let at = |number: u64| Some(&lines[lines.binary_search_by_key(&number, |line| line.number.into()).ok()?]);
        let first = at(quote.line)?;
        let own = (quote.line..).take(quote.text.lines().count().max(1)).map_while(at);
        let near = quote.context.iter().map(|(number, _)| *number).chain(first.header.map(u64::from));
        let context = near.unique().filter_map(|number| Some((number, &at(number)?.text)));
        let text = own.map(|line| line.text.trim()).join("\n");
        Some(Quote::new(&quote.file, quote.line, "", &text).with_context(context))
    }
}
