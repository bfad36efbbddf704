//! Cuts a reply into pages that an assistant can take in.

use std::io::{self, Write};

/// With its notes and JSON's escapes, a page stays under 25,000 characters.
const PAGE_BYTES: usize = 20_000;
/// Nobody pages further than this.
const ANSWER_BYTES: usize = 200 * PAGE_BYTES;

/// Whole lines where they fit. A page counts as it is sent, with JSON's escapes.
pub fn pages(mut text: &str) -> Vec<&str> {
    let mut pages = Vec::new();
    loop {
        let mut sent = text.char_indices().scan(0, |size, (at, c)| {
            *size += c.len_utf8() + usize::from(matches!(c, '"' | '\\' | '\n' | '\t'));
            Some((at, *size))
        });
        let Some((full, _)) = sent.find(|(_, size)| *size > PAGE_BYTES) else { return [pages, vec![text]].concat() };
        let (page, rest) = text.split_at(text[..full].rfind('\n').map_or(full, |end| end + 1));
        pages.push(page);
        text = rest;
    }
}

#[derive(Default)]
pub struct Bounded(pub Vec<u8>);

impl Bounded {
    pub fn is_full(&self) -> bool {
        self.0.len() >= ANSWER_BYTES
    }
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(ANSWER_BYTES - self.0.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
