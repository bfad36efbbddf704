//! Reduces an error line to what a headline shows, and to what stays the same between two runs.

use itertools::Itertools;

use crate::cluster::{Quote, clip, unescape};
use crate::failure::{Failure, Target};
use crate::knowledge::{Class, Depth, Phrase};
use crate::logline::log_message;

const HEADLINE_BYTES: usize = 170;
const KEY_WORDS: usize = 14;

/// Without the frame that a logger or a test framework put before it.
pub fn without_frame(text: &str) -> String {
    let message = log_message(unescape(text).trim());
    let start = Phrase::TestFrame
        .captures(&message)
        .next()
        .and_then(|mut found| found.remove("frame"))
        .map_or(0, |frame| frame.len());
    message[start..].split_whitespace().join(" ")
}

/// The innermost error where that says why, and else the start of the message.
pub fn headline(quote: &Quote) -> String {
    let message = crate::mask::mask(&without_frame(&quote.text)).into_owned();
    let short = match Failure::of(&message)
        .filter(|failure| failure.depth() > Depth::Wrapper && message.len() > HEADLINE_BYTES)
    {
        Some(Failure { deciding, target: Some(target @ (Target::Address(_) | Target::Path(_))), .. })
            if !message[deciding.clone()].contains(&target.to_string()) =>
        {
            format!("{target}: {}", message[deciding].trim_matches([' ', ':', '"']))
        }
        Some(failure) if failure.depth() == Depth::Cause || failure.class == Class::NotFound => {
            message[failure.deciding].to_owned()
        }
        _ => message,
    };
    clip(&short, HEADLINE_BYTES).trim_end_matches(['.', ':']).to_owned()
}

/// Equal for failures that have one cause, whichever test or step they broke.
pub fn key(quote: &Quote) -> String {
    let message = without_frame(&quote.text);
    let failure = Failure::of(&message);
    let words = match &failure {
        // Any name fails while a resolver does.
        Some(Failure { class: Class::NameUnknown | Class::LookupFailed, .. }) => return "name lookup fails".to_owned(),
        Some(failure) if failure.depth() == Depth::Cause => {
            let host = failure.target.as_ref().map(|target| target.host().map_or(target.to_string(), str::to_owned));
            let place = host.or_else(|| crashed_in(quote)).unwrap_or_default();
            format!(
                "{} {}",
                &message[failure.deciding.clone()],
                place.replace(|letter: char| letter.is_ascii_punctuation(), " ")
            )
        }
        _ => message,
    };
    constant_words(&words).take(KEY_WORDS).join(" ")
}

/// The first function of a stack trace that is not the runtime's own.
fn crashed_in(quote: &Quote) -> Option<String> {
    let below = quote.context.iter().filter(|(line, _)| *line > quote.line).map(|(_, text)| text);
    let (function, _) = below
        .tuple_windows()
        .find(|(function, place)| Phrase::FramePlace.is_in(place) && !Phrase::RuntimeFrame.is_in(function))?;
    Some(function.rsplit_once('(')?.0.rsplit('/').next()?.to_owned())
}

/// Whatever holds a digit, a hyphen or a slash is a name, an address or a count.
fn constant_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| letter.is_whitespace() || "\"'`=,;()[]{}".contains(letter));
    words
        .map(|word| word.trim_end_matches(['.', ':']))
        .filter(|word| !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic()))
}
