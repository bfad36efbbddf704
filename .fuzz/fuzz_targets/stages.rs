//! One file through every stage, to the HTML report.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| mgtriage::fuzzing::stages(input));
