//! One file through the path, log and YAML parsers alone, which is many times faster.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| drop(mgtriage::fuzzing::parsers(input)));
