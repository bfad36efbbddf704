//! Long strings that look drawn at random. Digests, UIDs and the names of objects are in lower case
//! and in hexadecimal or short parts, so they stay.

use itertools::Itertools;

use super::Secret;

const SHORTEST: usize = 20;

/// Whether the kind of character changes as often as chance has it, and not as in `CamelCase2`.
pub fn is_jumbled(word: &str) -> bool {
    let kinds =
        word.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| (byte.is_ascii_digit(), byte.is_ascii_lowercase()));
    let runs = kinds.dedup_with_count().collect_vec();
    let length: usize = runs.iter().map(|(count, _)| count).sum();
    let in_words: usize =
        runs.iter().filter(|(count, (_, is_lower))| *is_lower && *count > 2).map(|(count, _)| count + 1).sum();
    length >= 12 && runs.len() * 5 >= length * 2 && in_words * 5 < length * 3
}

fn is_random(word: &str) -> bool {
    let has = |is_it: fn(&u8) -> bool| word.as_bytes().iter().any(is_it);
    let is_one_piece = word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    match (has(u8::is_ascii_uppercase), has(u8::is_ascii_lowercase)) {
        _ if word.len() < SHORTEST => false,
        // Paths and lists join many short parts, each of them harmless.
        (true, true) => {
            is_jumbled(word)
                && word.split(['/', '-', '_']).any(|part| part.len() >= 12 && is_mixed_case(part) && is_jumbled(part))
        }
        _ => {
            let digits = word
                .as_bytes()
                .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
                .filter(|run| run[0].is_ascii_digit());
            is_one_piece && word.len() >= 28 && digits.count() >= 3 && !is_digest(word)
        }
    }
}

/// A Job may be named by a digest, and its pod then ends in five generated letters, at the limit of 63.
fn is_digest(word: &str) -> bool {
    let own = if word.len() == 63 { 58 } else { word.len() };
    word.bytes().take(own).all(|byte| byte.is_ascii_hexdigit())
}

fn is_mixed_case(word: &str) -> bool {
    word.contains(char::is_uppercase) && word.bytes().filter(|byte| matches!(byte, b'g'..=b'z')).count() > 1
}

pub fn find(text: &str) -> impl Iterator<Item = Secret> {
    let offset = move |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let words =
        text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/_-".contains(c)).filter(|word| word.len() >= SHORTEST);
    // OLM ends the names of its roles in a hash, and Go and SSH print checksums.
    let is_known = move |word: &&str| {
        let above = &text[..offset(word)];
        ["h1:", "SHA256:"].iter().any(|lead| above.ends_with(lead))
            || above.ends_with('.')
                && word.contains('-')
                && word.starts_with(char::is_lowercase)
                && !is_random(word.split('-').next().unwrap_or_default())
    };
    let found = words.filter(move |word| !is_known(word)).flat_map(|word| match is_random(word) {
        true => vec![word],
        false => word.split(['/', '-', '_']).filter(|part| is_random(part)).collect(),
    });
    found.map(move |word| Secret { range: offset(word)..offset(word) + word.len(), name: "random text" })
}
