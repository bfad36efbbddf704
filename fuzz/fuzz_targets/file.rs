//! The first line of each input is a path, and the rest is that file's content.
#![no_main]

use std::sync::LazyLock;

use mgtriage::Triage;

static TRIAGE: LazyLock<Triage> = LazyLock::new(|| Triage::new().expect("the built-in rules load"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(2, |byte| *byte == b'\n');
    let path = String::from_utf8_lossy(parts.next().unwrap_or_default());
    mgtriage::fuzz(&TRIAGE, &path, parts.next().unwrap_or_default());
});
