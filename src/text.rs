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
