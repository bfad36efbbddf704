//! An application's pod that is ready, and keeps logging an error.

use itertools::Itertools;
use rayon::prelude::*;

use crate::cluster::{Cluster, Complaint, Level, Log};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::logline::log_message;
use crate::rules::Rule;

/// Fewer lines are a hiccup.
pub const REPEATED: u64 = 3;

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
        observation.during.allow_from(pod.created());
        Some(observation.clues(errors.iter().map(|error| error.quote.clone())).value("count", first.count))
    });
    observations.collect()
}

pub fn keeps_failing(log: &Log) -> bool {
    lasting_errors(log).iter().any(|error| error.level >= Level::Error)
}
