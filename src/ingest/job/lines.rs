//! Keeps the lines of a log or a test.

use crate::cluster::clip;

pub const LINE_BYTES: usize = 3000;

pub fn push_line(lines: &mut Vec<(u64, String)>, number: u64, line: &str) {
    if !line.trim().is_empty() {
        lines.push((number, clip(crate::text::plain(line).trim_end(), LINE_BYTES).into_owned()));
    }
}
