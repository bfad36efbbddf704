//! What some lines say of one object.

use super::draft::Draft;
use crate::cluster::{Detail, Subject};

/// What some lines say of one object, or one event about it.
pub struct Sketch {
    pub subject: Subject,
    pub detail: Detail,
    pub is_event: bool,
    pub line: u32,
    pub root: Draft,
}

impl Sketch {
    pub fn new(subject: Subject, detail: Detail, line: u32) -> Self {
        Self { subject, detail, is_event: false, line, root: Draft::default() }
    }
}
