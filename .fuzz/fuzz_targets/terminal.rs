//! Terminal text through every stage: tables, descriptions, journals and logs.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| mgtriage::fuzzing::terminal(text));
