//! Where a secret stands in a text.

use crate::knowledge::Pattern;
use std::ops::Range;

pub struct Secret {
    pub range: Range<usize>,
    pub name: &'static str,
}

pub fn compiled(source: &str) -> Pattern {
    Pattern::new(&source.replace(r"\N", NEXT_LINE).replace(r"\Q", r#"(?:\\*["']|%22)"#)).expect("a valid regex")
}

/// A line's end, also where it is escaped, and the time or journal prefix of the next line.
pub const NEXT_LINE: &str =
    r"(?:\r?\n(?:[0-9]{4}-[0-9T:.+-]+Z? (?:std(?:out|err) F )?|[A-Z][a-z]{2} [ 0-9][0-9] [^\n]*?\]: )?|\\+n)";
