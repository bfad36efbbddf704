//! Where an answer goes, and how much of the input it may show.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::render::inert;
use crate::report::Hider;

pub struct Reply<'o> {
    pub out: &'o mut dyn Write,
    /// Absent when the input's own text is wanted.
    pub hider: Option<&'o mut Hider>,
    /// Gives the file and line of everything.
    pub cites: bool,
    /// What the reader should know beside the answer. They are not hidden yet.
    pub notes: Vec<String>,
}

impl<'o> Reply<'o> {
    pub fn new(out: &'o mut dyn Write, hider: Option<&'o mut Hider>) -> Self {
        Self { out, hider, cites: false, notes: Vec::new() }
    }

    pub fn hide(&mut self, text: &str) -> String {
        self.hider.as_mut().map_or_else(|| text.to_owned(), |hider| hider.text(text))
    }

    pub fn hide_all<T: Serialize + DeserializeOwned>(&mut self, result: T) -> T {
        match &mut self.hider {
            Some(hider) => hider.all(result),
            None => result,
        }
    }

    pub fn hide_object(&mut self, mut object: Value) -> Value {
        if let Some(hider) = &mut self.hider {
            hider.object(&mut object);
        }
        object
    }

    /// Columns are three spaces apart, as `oc` sets them.
    pub fn table(&mut self, rows: impl Iterator<Item = Vec<String>>) -> io::Result<()> {
        let mut table = tabwriter::TabWriter::new(Vec::new()).minwidth(3).padding(3);
        for row in rows {
            writeln!(table, "{}", row.iter().map(|cell| inert::one_line(&self.hide(cell))).join("\t"))?;
        }
        let text = table.into_inner().map_err(|error| io::Error::other(error.to_string()))?;
        String::from_utf8_lossy(&text).lines().try_for_each(|line| writeln!(self.out, "{}", line.trim_end()))
    }
}
