//! Reduces an error line to what a headline shows, and to what stays the same between two runs.

use itertools::Itertools;

use crate::cluster::{Quote, clip};
use crate::failure::Failure;
use crate::knowledge::{Class, Depth, Phrase};
use crate::logline::log_message;

const HEADLINE_BYTES: usize = 170;
const KEY_WORDS: usize = 10;

/// Without the frame that a logger or a test framework put before it.
fn message(quote: &Quote) -> String {
    let message = log_message(quote.wording().trim());
    let start = Phrase::TestFrame
        .captures(&message)
        .next()
        .and_then(|mut found| found.remove("frame"))
        .map_or(0, |frame| frame.len());
    message[start..].split_whitespace().join(" ")
}

/// The innermost error where that says why, and else the start of the message.
pub fn headline(quote: &Quote) -> String {
    let message = crate::mask::mask(&message(quote)).into_owned();
    let short = match Failure::of(&message)
        .filter(|failure| failure.depth() > Depth::Wrapper && message.len() > HEADLINE_BYTES)
    {
        Some(Failure { deciding, target: Some(target), .. })
            if !message[deciding.clone()].contains(&target.to_string()) =>
        {
            format!("{target}: {}", message[deciding].trim_matches([' ', ':', '"']))
        }
        Some(failure) if failure.depth() == Depth::Cause => message[failure.deciding].to_owned(),
        _ => message,
    };
    clip(&short, HEADLINE_BYTES).trim_end_matches(['.', ':']).to_owned()
}

/// Equal for failures that have one cause, whichever test or step they broke.
pub fn key(quote: &Quote) -> String {
    let message = message(quote);
    let failure = Failure::of(&message);
    let words = match &failure {
        // Any name fails while a resolver does.
        Some(Failure { class: Class::NameUnknown | Class::LookupFailed, .. }) => return "name lookup fails".to_owned(),
        Some(failure) if failure.depth() == Depth::Cause => {
            let host = failure.target.as_ref().map(|target| target.host().map_or(target.to_string(), str::to_owned));
            format!(
                "{} {} {}",
                failure.class.name().replace('-', " "),
                &message[failure.deciding.clone()],
                host.unwrap_or_default().replace(['.', '/'], " ")
            )
        }
        _ => message,
    };
    constant_words(&words).take(KEY_WORDS).join(" ")
}

/// Whatever holds a digit, a hyphen or a slash is a name, an address or a count.
pub fn constant_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| letter.is_whitespace() || "\"'`=,;()[]{}".contains(letter));
    words
        .map(|word| word.trim_end_matches(['.', ':']))
        .filter(|word| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic()))
}

/// A test's name without its tags.
pub fn short_name(name: &str) -> String {
    let parts = name.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    let short = parts.flat_map(str::split_whitespace).join(" ");
    if short.is_empty() { name.to_owned() } else { short }
}
