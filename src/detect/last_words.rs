//! Picks the lines of a container's log that say why it stopped or is not ready.

use std::net::IpAddr;

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::Evidence;
use crate::cluster::{Cluster, Complaint, Level, Log, Quote, Subject, minutes, words};
use crate::ingest::log_template;
use crate::knowledge::Phrase;
use crate::logline::{LogLine, log_level, log_message, log_time};

const LINES_QUOTED: usize = 3;
/// A program that logged for longer after a fatal line has survived it.
const DYING: chrono::TimeDelta = minutes(2);

fn is_complaint(line: &str) -> bool {
    log_level(line).is_some()
}

fn has(quote: &Quote, phrase: Phrase) -> bool {
    phrase.is_in(&log_message(&quote.text))
}

fn is_harmless(quote: &Quote) -> bool {
    has(quote, Phrase::CarriesOn) || has(quote, Phrase::Background)
}

pub fn template(quote: &Quote) -> u64 {
    log_template(&LogLine::of(quote.text.as_bytes()))
}

/// Latest first. One complaint that repeats can push the reason out of a log's last lines.
fn earlier_errors(log: &Log) -> impl Iterator<Item = &Complaint> {
    log.digest.complaints.iter().rev().filter(|one| one.level > Level::Warning)
}

/// Whether a fatal line, or an exception that nothing caught, is among its last.
pub fn has_died(log: &Log) -> bool {
    let mut last = log.digest.last_lines.iter().rev().take(LINES_QUOTED * 2);
    last.any(|(_, line)| log_level(line) == Some(Level::Fatal) || Phrase::RootException.is_in(&log_message(line)))
}

/// From the run that crashed: the line that decides, then its other last complaints. Those that
/// it survived are facts and not clues, so that no signature takes them for the reason.
pub fn of_crash(log: &Log) -> Vec<Evidence> {
    let is_final = |last| log.ends.zip(last).is_none_or(|(end, last)| end - last <= DYING);
    let fatal = log.digest.complaints.iter().rfind(|one| one.level == Level::Fatal && is_final(one.last));
    let fatal = fatal.map(|complaint| complaint.quote.clone());
    let (errors, survived): (Vec<Quote>, Vec<Quote>) = log
        .last_quotes(is_complaint)
        .chain(earlier_errors(log).filter(|one| log.ends.is_some() && is_final(one.last)).map(|one| one.quote.clone()))
        .unique_by(template)
        .partition(|quote| log_level(&quote.text) > Some(Level::Warning) && !is_harmless(quote));

    let says_why = |quote: &&Quote| !has(quote, Phrase::Wrapper);
    let exception = errors.first().filter(|quote| has(quote, Phrase::RootException));
    let deciding = exception.or(fatal.iter().chain(&errors).find(says_why)).or(fatal.as_ref()).or(errors.first());
    // Where the fatal line gives a reason of its own, the errors before it were not the reason.
    let is_settled = fatal.iter().filter(says_why).any(|fatal| !has(fatal, Phrase::Waiting));
    let (others, earlier): (Vec<&Quote>, Vec<&Quote>) = errors.iter().take(LINES_QUOTED).partition(|_| !is_settled);

    let last = log.last_quotes(|_| true).next();
    let unexplained = survived.iter().filter(|quote| !is_harmless(quote)).take(2).chain(&last);
    let clues = deciding.into_iter().chain(&fatal).chain(others).chain(unexplained.filter(|_| deciding.is_none()));
    // A framework may catch the exception that says why, and die of what follows from it.
    let caught = log
        .digest
        .complaints
        .iter()
        .filter(|one| exception.is_some() && is_final(one.last) && has(&one.quote, Phrase::RootException));
    let clues = clues.chain(caught.rev().take(LINES_QUOTED * 3).map(|one| &one.quote));
    let facts = earlier.into_iter().chain(survived.first()).chain(&last);
    let evidence = clues.cloned().map(Evidence::Clue).chain(facts.cloned().map(Evidence::Fact));
    evidence.unique_by(|evidence| evidence.quote().map(|quote| quote.line)).collect()
}

/// What a running pod has complained of lately. Without `container`, all its containers count.
pub fn of_running(cluster: &Cluster, pod: &Subject, container: Option<&str>) -> Vec<Quote> {
    let is_wanted = |log: &&Log| !log.origin.is_previous && container.is_none_or(|name| log.origin.is_of(name));
    let logs = cluster.logs_of(pod).iter().filter(is_wanted);
    let is_recent = |line: &str| log_time(line, cluster.now).is_none_or(|time| cluster.is_recent(time));
    let of_log = |log: &Log| {
        let earlier = earlier_errors(log).map(|one| one.quote.clone());
        let quotes =
            log.last_quotes(is_complaint).chain(earlier).filter(|quote| is_recent(&quote.text) && !is_harmless(quote));
        quotes.unique_by(template).take(LINES_QUOTED).collect_vec()
    };
    logs.flat_map(of_log).take(LINES_QUOTED + 1).collect()
}

/// The latest error of a running pod whose log ends in little else.
pub fn repeated_error(cluster: &Cluster, pod: &Subject) -> Option<Quote> {
    let is_error = |line: &str| is_complaint(line) && Phrase::Complaint.is_in(line);
    let logs = cluster.logs_of(pod).iter().filter(|log| !log.origin.is_previous);
    let mut insistent = logs.filter(|log| log.ends.is_some_and(|end| cluster.is_recent(end))).filter(|log| {
        let last_lines = log.digest.last_lines.iter().rev().take(LINES_QUOTED + 1);
        last_lines.filter(|(_, line)| is_error(line)).count() >= LINES_QUOTED
    });
    insistent.next()?.last_quotes(is_error).next()
}

/// The latest complaint in the logs of `namespace` that names `name`.
pub fn about(cluster: &Cluster, namespace: &str, name: &str) -> Option<Quote> {
    let logs = cluster.logs_in(namespace).iter();
    logs.flat_map(|log| log.last_quotes(|line| line.contains(name) && is_complaint(line))).next()
}

/// What the journals complain of about the pod with this `uid`, oldest first.
pub fn in_journals(cluster: &Cluster, uid: &str) -> Vec<Quote> {
    let journals = cluster.logs_in("").iter().filter(|log| log.origin.is_journal && !uid.is_empty());
    let complaints = journals
        .flat_map(|log| &log.digest.complaints)
        .filter(|one| one.quote.text.contains(uid) && !is_harmless(&one.quote));
    let oldest = complaints.k_smallest_by_key(LINES_QUOTED, |one| one.first);
    oldest.map(|one| one.quote.clone()).collect()
}

/// By address, what the applications' other pods say of the pod there: a server may log why it
/// turned a client away, when the client does not.
pub fn about_clients(cluster: &Cluster) -> HashMap<&str, &Quote> {
    let logs = cluster.logs().par_iter().filter(|log| cluster.is_app_without_platform(&log.origin.pod()));
    let quotes = logs.flat_map_iter(|log| &log.digest.complaints).map(|complaint| &complaint.quote);
    let refusals: Vec<&Quote> = quotes.filter(|quote| Phrase::TurnedAway.is_in(&quote.text)).collect();
    refusals
        .into_iter()
        .flat_map(|quote| {
            words(&quote.text).filter(|(word, _)| word.parse::<IpAddr>().is_ok()).map(move |(word, _)| (word, quote))
        })
        .collect()
}
