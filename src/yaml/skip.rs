//! Passes indented lines. Most of a gather's YAML is only ever passed, so this goes by blocks of bytes,
//! which the compiler turns into vector instructions.

use memchr::memchr;

const BLOCK: usize = 64;

/// The length and the number of the whole lines at the start of `bytes` that begin with more than `column` spaces.
pub fn indented(bytes: &[u8], column: usize) -> (usize, u32) {
    let is_deeper =
        |start: usize| bytes.get(start..=start + column).is_some_and(|indent| indent.iter().all(|byte| *byte == b' '));
    if !is_deeper(0) {
        return (0, 0);
    }
    let (mut at, mut lines) = match column {
        0 => quickly::<1>(bytes),
        2 => quickly::<3>(bytes),
        4 => quickly::<5>(bytes),
        _ => (0, 0),
    };
    while let Some(end) = memchr(b'\n', &bytes[at..]) {
        (at, lines) = (at + end + 1, lines + 1);
        if !is_deeper(at) {
            return (at, lines);
        }
    }
    (memchr::memrchr(b'\n', bytes).map_or(0, |end| end + 1), lines)
}

/// Passes the blocks in which `SPACES` spaces follow every newline, and counts those newlines.
fn quickly<const SPACES: usize>(bytes: &[u8]) -> (usize, u32) {
    let (mut at, mut lines) = (0, 0);
    while let Some(window) = bytes.get(at..at + BLOCK + SPACES) {
        let (mut newlines, mut ends) = (0_u8, 0_u8);
        for place in 0..BLOCK {
            let is_newline = u8::from(window[place] == b'\n');
            let others = (1..=SPACES).fold(0, |others, step| others | (window[place + step] ^ b' '));
            newlines = newlines.wrapping_add(is_newline);
            ends |= others & is_newline.wrapping_neg();
        }
        if ends != 0 {
            break;
        }
        (at, lines) = (at + BLOCK, lines + u32::from(newlines));
    }
    (at, lines)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(300))]
        #[test]
        fn it_passes_what_a_plain_loop_would(text in "( {5}[a ]{0,40}\n){0,9}( {0,6}[a ]{0,70}\n?){0,4}", column in 0..6_usize) {
            let deeper = text.split_inclusive('\n').take_while(|line| line.starts_with(&" ".repeat(column + 1)) && line.ends_with('\n'));
            let expected = deeper.fold((0, 0), |(length, count), line| (length + line.len(), count + 1));
            prop_assert_eq!(indented(text.as_bytes(), column), expected);
        }
    }
}
