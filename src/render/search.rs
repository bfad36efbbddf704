//! Links that search OCPBUGS and other CI jobs for a cause's deciding words. They are only text.

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::detect::job::gist::without_frame;
use crate::report::{Analysis, Finding};

const MAX_WORDS: usize = 12;
/// Fewer would find everything.
const MIN_WORDS: usize = 3;

/// Each with what it searches. Only a cause in OpenShift has them.
pub fn links(analysis: &Analysis, cause: &Finding) -> Vec<(&'static str, String)> {
    let proof = cause.evidence.first().filter(|proof| proof.place().is_some());
    let text = proof.map_or(String::new(), |proof| without_frame(proof.text()));
    let runs = constant_runs(&text, cause.error.as_ref().map_or("", |error| &error.words));
    let is_openshifts = cause.component.is_some() || analysis.job.as_ref().is_some_and(|job| job.step.is_some());
    if !is_openshifts || runs.iter().map(Vec::len).sum::<usize>() < MIN_WORDS {
        return Vec::new();
    }
    let phrases =
        runs.iter().filter(|run| run.len() > 1).map(|run| format!(r#" AND text ~ "\"{}\"""#, run.join(" "))).join("");
    let pattern = runs.iter().map(|run| run.join(r"\W+")).join(".*");
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let mut links = vec![(
        "CI jobs",
        format!("https://search.dptools.openshift.org/?search={}&maxAge=336h&type=all", encoded(&pattern)),
    )];
    if !phrases.is_empty() {
        links.insert(
            0,
            (
                "OCPBUGS",
                format!("https://redhat.atlassian.net/issues/?jql={}", encoded(&format!("project = OCPBUGS{phrases}"))),
            ),
        );
    }
    links
}

/// The plain words of the line up to the end of `deciding`, cut wherever a name, a number or hidden text stands.
fn constant_runs<'t>(text: &'t str, deciding: &str) -> Vec<Vec<&'t str>> {
    let end = text.find(deciding).filter(|_| !deciding.is_empty()).map(|start| start + deciding.len());
    let (mut is_hidden, mut words) = (false, Vec::new());
    for word in text[..end.unwrap_or(text.len())].split_whitespace() {
        is_hidden |= word.contains("[masked") || word.contains("[redacted");
        let plain = word.trim_matches([':', ',', '.', '(', ')']);
        words.push(Some(plain).filter(|plain| {
            !is_hidden && !plain.is_empty() && plain.chars().all(|letter| letter.is_ascii_alphabetic())
        }));
        is_hidden &= !word.contains(']');
    }
    let kept = if end.is_some() {
        &words[words.len().saturating_sub(MAX_WORDS)..]
    } else {
        &words[..words.len().min(MAX_WORDS)]
    };
    let runs = kept.split(Option::is_none).map(|run| run.iter().flatten().copied().collect_vec());
    runs.filter(|run| !run.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_addresses_and_hidden_text_are_left_out() {
        let text = r#"pod "web" with [masked random text] cannot dial tcp 192.0.2.1:443: connection refused, retrying"#;
        let runs = constant_runs(text, "connection refused");
        assert_eq!(runs, [vec!["pod"], vec!["with"], vec!["cannot", "dial", "tcp"], vec!["connection", "refused"]]);
    }
}
