//! Runs the rules that are wholly declared in their file.

use std::cmp::Reverse;

use itertools::Itertools;

use super::absence::Expected;
use super::{Evidence, Observation};
use crate::cluster::{Cluster, Condition, Episode, Field, Object};
use crate::rules::{EpisodeMatcher, ObjectMatcher, Rule, Values};

pub fn objects<'r>(cluster: &Cluster, rule: &'r Rule, matcher: &ObjectMatcher) -> Vec<Observation<'r>> {
    let candidates = matcher.kinds.iter().flat_map(|kind| cluster.all(kind));
    candidates.filter_map(|object| object_observation(cluster, rule, matcher, object)).collect()
}

/// The field that passes each test, and what their patterns capture. Absent if one test fails.
fn matching_fields<'a>(matcher: &ObjectMatcher, item: &'a Field) -> Option<(Vec<&'a Field>, Values)> {
    let (mut matched, mut values) = (Vec::new(), Values::new());
    for (path, test) in &matcher.fields {
        let mut set = item.each(path).into_iter().filter(|field| field.is_set());
        match test {
            None if set.next().is_some() => return None,
            None => {}
            Some(test) => {
                let (field, captures) = set.find_map(|field| Some((field, test.passed_by(field.as_str())?)))?;
                matched.push(field);
                values.extend(captures);
            }
        }
    }
    Some((matched, values))
}

fn object_observation<'r>(
    cluster: &Cluster,
    rule: &'r Rule,
    matcher: &ObjectMatcher,
    object: &Object,
) -> Option<Observation<'r>> {
    let items = object.each(matcher.each.as_deref().unwrap_or_default());
    let (item, (matched, values)) = items.into_iter().find_map(|item| Some((item, matching_fields(matcher, item)?)))?;
    let holding = matcher.conditions.iter().flat_map(|wanted| {
        let is_wanted = move |condition: &Condition| {
            wanted
                .kind
                .strip_prefix('*')
                .map_or(condition.kind() == wanted.kind, |ending| condition.kind().ends_with(ending))
                && condition.is(&wanted.status)
                && wanted.reason.as_ref().is_none_or(|reason| reason.is_match(condition.reason()))
        };
        // `Degraded` only sums up the longer ones.
        object.conditions().filter(is_wanted).sorted_by_key(|condition| Reverse(condition.kind().len()))
    });
    let conditions: Vec<_> = holding.unique_by(|condition| condition.kind()).collect();
    if conditions.is_empty() && !matcher.conditions.is_empty() {
        return None;
    }
    let event = match &matcher.event {
        Some(reason) => {
            Some(cluster.warnings_about(&object.subject, None).find(|event| reason.is_match(&event.reason))?)
        }
        None => None,
    };
    let since = match &matcher.since {
        Some(path) => object.time(path),
        None if conditions.is_empty() => event.map(|event| event.first).or(object.created()),
        None => conditions.iter().filter_map(|condition| condition.since()).min(),
    };
    let reasons: Vec<&str> = matcher.absent_event.iter().map(String::as_str).collect();
    let expected = Expected {
        about: &object.subject,
        reasons: &reasons,
        trigger: since,
        trigger_words: "this began",
        emitted_from: None,
    };
    if expected.happened(cluster) {
        return None;
    }

    let more = matcher.quote.iter().flat_map(|path| item.each(path));
    let of_fields = matched.into_iter().chain(more).filter_map(|field| object.quote_field(field));
    let mut quotes =
        conditions.iter().map(|condition| condition.quote()).chain(event.map(|event| event.quote())).chain(of_fields);
    let first = quotes.next().unwrap_or_else(|| object.quote_name());
    let mut observation = Observation::new(rule, &object.subject, since, Evidence::Clue(first))
        .clues(quotes)
        .warnings(cluster, &object.subject);
    // Some controllers report a lasting failure as a Normal event.
    let latest = cluster
        .events_about(&object.subject)
        .last()
        .filter(|event| event.reason.starts_with("Failed") && cluster.is_recent(event.last));
    observation = observation.clues(latest.map(|event| event.quote()));
    observation.values = values;
    if let Some(condition) = conditions.first() {
        observation = observation.value("condition", condition.kind());
    }
    Some(if reasons.is_empty() { observation } else { expected.check(cluster, observation) })
}

pub fn episodes<'r>(cluster: &Cluster, rule: &'r Rule, matcher: &EpisodeMatcher) -> Vec<Observation<'r>> {
    let lasting = cluster.live_episodes(&rule.id).filter(|episode| episode.count >= matcher.min_count);
    lasting.map(|episode| with_captures(rule, episode)).collect()
}

/// An observation of `episode`, with what the rule's patterns capture in its last lines.
pub fn with_captures<'r>(rule: &'r Rule, episode: &Episode) -> Observation<'r> {
    let mut observation = Observation::of_episode(rule, episode);
    for (index, quote) in &episode.last_lines {
        let message = crate::logline::log_message(&quote.wording());
        let found = rule.logs[*index].pattern.find_all(&message).take(1);
        observation.values.extend(found.flat_map(|found| found.captures));
    }
    observation
}
