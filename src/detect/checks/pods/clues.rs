//! What several of the checks quote of a pod.

use super::state::unready_since;
use crate::cluster::{Cluster, Field, Log, Object, Quote, Time};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::rules::Rule;

pub fn observation_from<'r>(rule: &'r Rule, pod: &Object, since: Option<Time>, clues: Vec<Quote>) -> Observation<'r> {
    let first = clues.first().cloned().or(pod.quote("status.phase")).unwrap_or_else(|| pod.quote_name());
    Observation::new(rule, &pod.subject, since, Evidence::Clue(first)).clues(clues)
}

pub fn fields(pod: &Object, container: &Field, paths: &[&str]) -> Vec<Quote> {
    paths.iter().filter_map(|path| pod.quote_field(container.at(path))).collect()
}

pub fn warnings(cluster: &Cluster, pod: &Object, is_wanted: impl Fn(&str) -> bool) -> Vec<Quote> {
    let mut events: Vec<_> = cluster
        .warnings_about(&pod.subject, unready_since(pod))
        .filter(|event| is_wanted(&event.reason))
        .take(6)
        .collect();
    // `Error: ErrImagePull` follows the event that says why.
    events.sort_by_key(|event| Phrase::Retry.is_in(&event.message));
    events.into_iter().take(3).map(|event| event.quote()).collect()
}

pub fn logs_with_lines<'a>(
    cluster: &'a Cluster,
    pod: &Object,
    container: &'a str,
) -> impl Iterator<Item = &'a Log> + use<'a> {
    cluster
        .logs_of(&pod.subject)
        .iter()
        .filter(move |log| log.origin.is_of(container) && !log.digest.last_lines.is_empty())
}

pub fn quotes(last_words: &[Evidence], are_clues: bool) -> impl Iterator<Item = Quote> {
    last_words
        .iter()
        .filter(move |line| matches!(line, Evidence::Clue(_)) == are_clues)
        .filter_map(Evidence::quote)
        .cloned()
}
