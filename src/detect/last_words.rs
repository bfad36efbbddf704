//! Picks the lines of a container's log that say why it stopped or is not ready.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;

use crate::cluster::{Cluster, Log, Quote, Subject};

const LINES_QUOTED: usize = 3;

static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    let levels = r#"(?:^| )[EF][01]\d\d\d \d\d:|level="?(?:error|fatal)|"level":"(?:error|fatal|panic)""#;
    let words =
        r"(?i:\b(?:error|fatal|failed|unable to|cannot|could not|denied|invalid|exception|not found|no such)\b)";
    Regex::new(&format!("(?-u){levels}|{words}")).expect("a valid regex")
});

fn is_complaint(line: &str) -> bool {
    COMPLAINT.is_match(line.as_bytes())
}

/// A line of a Go stack trace, whose function names often hold the word "error".
fn is_trace(line: &str) -> bool {
    line.contains(".go:") && line.contains(" +0x") || line.contains("(0x") || line.contains("({0x")
}

/// From the run that crashed: its fatal line wherever that lies, then its last complaints, then
/// its very last line.
pub fn of_crash(log: &Log, rule: &str) -> Vec<Quote> {
    let fatal =
        log.episodes.iter().rfind(|episode| &*episode.rule == rule).into_iter().flat_map(|episode| episode.quotes());
    let complaints = log.tail_quotes(|line| is_complaint(line) && !is_trace(line)).take(LINES_QUOTED);
    let last = log.tail_quotes(|line| !line.trim().is_empty() && !is_trace(line)).take(1);
    fatal.chain(complaints).chain(last).unique_by(|quote| quote.line).collect()
}

/// What a running pod has complained of lately. Without `container`, all its containers count.
pub fn of_running(cluster: &Cluster, pod: &Subject, container: Option<&str>) -> Vec<Quote> {
    let is_wanted = |log: &&Log| !log.origin.is_previous && container.is_none_or(|name| log.origin.is_of(name));
    let logs = cluster.logs_of(pod).iter().filter(is_wanted);
    let is_recent = |line: &str| crate::ingest::log_time(line, cluster.now).is_none_or(|time| cluster.is_recent(time));
    logs.flat_map(|log| log.tail_quotes(|line| is_complaint(line) && is_recent(line)).take(2))
        .take(LINES_QUOTED)
        .collect()
}

/// The latest complaint of a running pod whose log ends in little else.
pub fn refrain(cluster: &Cluster, pod: &Subject) -> Option<Quote> {
    let logs = cluster
        .logs_of(pod)
        .iter()
        .filter(|log| !log.origin.is_previous && log.ends.is_some_and(|end| cluster.is_recent(end)));
    let mut insistent = logs.filter(|log| {
        log.tail.lines().rev().take(LINES_QUOTED + 1).filter(|line| is_complaint(line)).count() >= LINES_QUOTED
    });
    insistent.next()?.tail_quotes(is_complaint).next()
}

/// The latest complaint in the logs of `namespace` that names `name`.
pub fn about(cluster: &Cluster, namespace: &str, name: &str) -> Option<Quote> {
    let naming = cluster.logs_in(namespace).iter().filter(|log| log.tail.contains(name));
    naming.flat_map(|log| log.tail_quotes(|line| line.contains(name) && is_complaint(line))).next()
}
