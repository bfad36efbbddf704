//! Logs that speak for a pod whose state does not: an application's that keeps logging an error,
//! and one that someone chose to paste.

use itertools::Itertools;
use rayon::prelude::*;

use super::has_installer_given_up;
use crate::cluster::{Cluster, Complaint, Level, Log, Object, Quote};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::ingest::{log_level, log_message, log_time};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// Fewer lines are a hiccup.
pub const REPEATED: u64 = 3;
/// A log of no more lines is an excerpt, which someone chose.
pub const EXCERPT_LINES: u64 = 200;

/// Lines that are over sooner are one burst, as programs have when they start.
const BURST: chrono::TimeDelta = chrono::TimeDelta::seconds(10);

fn lasting_errors(log: &Log) -> Vec<&Complaint> {
    let lasting = log.digest.complaints.iter().filter(|complaint| {
        let message = log_message(&complaint.quote.text);
        let is_error = complaint.level >= Level::Error || Phrase::Unreachable.is_in(&message);
        let is_burst = complaint.since.zip(complaint.last).is_some_and(|(since, last)| last - since < BURST);
        is_error
            && !is_burst
            && complaint.count >= REPEATED
            && log.ends_with(complaint)
            && !Phrase::Background.is_in(&message)
            && !Phrase::CarriesOn.is_in(&message)
    });
    lasting
        .sorted_by_key(|complaint| {
            std::cmp::Reverse((Phrase::Unreachable.is_in(&complaint.quote.text), complaint.level, complaint.count))
        })
        .take(2)
        .collect()
}

pub fn keeps_logging_errors<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let running = cluster.all("Pod").filter(|pod| cluster.is_app_without_platform(&pod.subject) && pod.is_ready());
    let observations = running.collect_vec().into_par_iter().filter_map(|pod| {
        let is_current = |log: &&Log| !log.origin.is_previous && log.ends.is_none_or(|ends| cluster.is_recent(ends));
        let errors = cluster.logs_of(&pod.subject).iter().filter(is_current).flat_map(lasting_errors).collect_vec();
        let first = errors.first()?;
        let mut observation =
            Observation::new(rule, &pod.subject, first.since.or(pod.created()), Evidence::Clue(first.quote.clone()));
        observation.allow_from(pod.created());
        Some(observation.clues(errors.iter().map(|error| error.quote.clone())).value("count", first.count))
    });
    observations.collect()
}

pub fn excerpt_ends_in_errors<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    // The cluster-version operator and the installer log many errors, and rules know which matter.
    let is_followed = |log: &Log| match log.episodes.iter().any(|episode| episode.subject.kind == "Installer") {
        true => has_installer_given_up(cluster) || log.episodes.iter().any(|episode| episode.is_closed),
        false => {
            !log.closings.is_empty()
                || log.episodes.iter().any(|episode| episode.subject.kind != "ClusterVersion" && episode.can_close)
        }
    };
    let logs = cluster.logs().iter().filter(|log| {
        cluster.is_hand_picked() && !log.origin.is_journal && log.origin.host.is_empty() && !is_followed(log)
    });
    let observations = logs.filter_map(|log| {
        let pod = cluster.get(&log.origin.writer()).filter(|pod| pod.at("status").is_set());
        // What a pod that is down has logged is read with its state.
        if pod.is_some_and(|pod| !pod.is_ready() && pod.text("status.phase") != "Pending") {
            return None;
        }
        let mut evidence = last_words::of_crash(log).into_iter();
        let first = evidence
            .next()
            .filter(|first| matches!(first, Evidence::Clue(quote) if log_level(&quote.text).is_some()))?;
        let line = &first.quote()?.text;
        let has_died = last_words::has_died(log) || Phrase::ClientError.is_in(line);
        let is_excerpt = log.digest.lines() <= EXCERPT_LINES || log.origin.is_pasted && pod.is_none();
        let standing = match pod {
            _ if pod.is_some_and(Object::is_ready) || cluster.are_operators_well() => Standing::Latent,
            None if has_died || is_excerpt && lasting_errors(log).iter().any(|error| error.level >= Level::Error) => {
                Standing::Active
            }
            _ => Standing::Young,
        };
        let writer = if log.origin.pod.is_empty() {
            "The output".to_owned()
        } else {
            format!("The log of {}", log.origin.pod())
        };
        let mut observation = Observation::new(rule, &log.origin.writer(), None, first).value("writer", writer);
        observation.add(evidence);
        // Someone's own words may stand around the lines of a log.
        let is_logged = |quote: &&Quote| log_time(&quote.text, cluster.now).is_some();
        let logged =
            log.digest.complaints.iter().filter(|one| one.level >= Level::Error).map(|one| &one.quote).rfind(is_logged);
        if let Some(logged) =
            logged.filter(|_| !has_died && !observation.clue_quotes().take(1).any(|clue| is_logged(&clue)))
        {
            observation.lead_with(logged.clone());
        }
        let earlier = log
            .digest
            .complaints
            .iter()
            .rev()
            .filter(|one| one.level >= Level::Error && !Phrase::Background.is_in(&log_message(&one.quote.text)));
        (is_excerpt || has_died)
            .then(|| observation.facts(earlier.take(3).map(|one| one.quote.clone())).at_most(standing))
    });
    observations.collect()
}
