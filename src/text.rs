//! Turns bytes into text, whatever byte order mark they were saved with.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

pub fn decode(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub fn read_file(path: &Path) -> Result<String, Error> {
    File::open(path).and_then(|file| io::read_to_string(decode(file))).map_err(|error| Error::unreadable(path, error))
}

/// Whether [`plain`] would change a text that begins with `start`.
pub fn is_dressed(start: &str) -> bool {
    let has = |part: &str| memchr::memmem::find(start.as_bytes(), part.as_bytes()).is_some();
    has("\x1b") || has("\u{a0}") || has("\r") && !start.trim_end().contains('\n')
}

/// Without colour codes and non-breaking spaces, and with line feeds where only carriage returns
/// end the lines.
pub fn plain(text: &str) -> String {
    let ended = if text.trim_end().contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
    anstream::adapter::strip_str(&ended).to_string().replace('\u{a0}', " ")
}
