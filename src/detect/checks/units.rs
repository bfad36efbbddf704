//! The systemd units of a machine that fail, or retry to the end of its journal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bootstrap::is_noise;
use itertools::Itertools;

use super::bootstrap;
use super::pod_logs::REPEATED;
use crate::cluster::log::EXCERPT_LINES;
use crate::cluster::{BOOTSTRAP_HOST, Cluster, Complaint, Level, Log, NodeView, Object, Subject, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::{Phrase, TOPOLOGY, Unit};
use crate::logline::log_message;
use crate::rules::{Confidence, Rule};

/// How far above systemd's verdict a program says why it stops.
const DYING_LINES: u64 = 12;
const LINES_QUOTED: usize = 5;

/// A complaint in a journal, and what it is worth.
struct Said<'a> {
    log: &'a Log,
    complaint: &'a Complaint,
    /// The unit's place in the order of booting, and the unit; absent for one that a machine can do without.
    unit: Option<(usize, &'static Unit)>,
    /// systemd says that its unit failed.
    is_verdict: bool,
    /// The unit stopped with it.
    is_last_word: bool,
    /// It only says that some other step has yet to happen.
    is_awaiting: bool,
}

fn unit_of(name: &str) -> Option<(usize, &'static Unit)> {
    TOPOLOGY.units.iter().find_position(|unit| unit.names.is_match(name))
}

/// What `log` still complains of at its end.
fn at_the_end<'a>(log: &'a Log, rule: &Rule) -> Vec<Said<'a>> {
    if log.digest.last_lines.last().is_some_and(|(_, line)| Phrase::UnitSucceeded.is_in(line))
        && log.origin.container != "all"
    {
        return Vec::new();
    }
    let is_excerpt = log.origin.is_pasted || log.origin.host.is_empty() && log.digest.lines() <= EXCERPT_LINES;
    let lines_of = |kind: &str, is_closed: bool| {
        let episodes = log.episodes.iter().filter(|episode| {
            *episode.rule == rule.id && episode.subject.kind == kind && episode.is_closed == is_closed
        });
        episodes.flat_map(|episode| episode.quotes()).map(|quote| quote.line).collect_vec()
    };
    let (never_started, started_later) = (lines_of("Unit", false), lines_of("Unit", true));
    // What came before a reboot is history, and so is the one failure of a unit that then started.
    let rebooted = lines_of("Boot", false).into_iter().filter(|line| *line < log.digest.last_line()).max();
    let is_history = |one: &Complaint| {
        let is_near = |line: &u64| line.abs_diff(one.quote.line) < DYING_LINES;
        Some(one.quote.line) < rebooted
            || one.count == 1 && started_later.iter().any(is_near) && !never_started.iter().any(is_near)
    };
    let is_final = |one: &Complaint| {
        is_excerpt || log.ends_with(one) || never_started.iter().any(|line| line.abs_diff(one.quote.line) < DYING_LINES)
    };
    let messages = log
        .digest
        .complaints
        .iter()
        .filter(|one| !is_history(one))
        .map(|one| (one, log_message(&one.quote.text)))
        .collect_vec();
    let is_verdict = |message: &str| Phrase::UnitFailed.is_in(message);
    let verdicts = messages.iter().filter(|(one, message)| is_verdict(message) && is_final(one)).collect_vec();
    let said = messages.iter().filter_map(|(complaint, message)| {
        let is_below = |verdict: &Complaint| {
            verdict.host == complaint.host
                && verdict.quote.line.checked_sub(complaint.quote.line).is_some_and(|lines| lines < DYING_LINES)
        };
        let verdict = verdicts.iter().find(|(verdict, _)| is_below(verdict));
        let named = if is_verdict(message) { message } else { complaint.unit.as_str() };
        let unit = unit_of(&log.origin.container).or_else(|| unit_of(named)).or_else(|| unit_of(&verdict?.1));
        let is_fatal = complaint.level == Level::Fatal || Phrase::ProgramStops.is_in(message);
        let said = Said {
            log,
            complaint,
            unit,
            is_verdict: is_verdict(message),
            is_last_word: is_fatal || verdict.is_some(),
            is_awaiting: Phrase::AwaitsInstall.is_in(message),
        };
        ((is_final(complaint) || verdict.is_some())
            && (unit.is_some() || is_excerpt)
            && (is_fatal || !is_noise(message)))
        .then_some(said)
    });
    said.collect()
}

/// A journal names a node by its host name, which may lack the domain.
pub fn node_of<'a>(cluster: &'a Cluster, host: &str) -> Option<&'a Object> {
    let by_short_name = || cluster.all("Node").find(|node| node.name().split('.').next() == Some(host));
    cluster.get(&Subject::cluster_scoped("Node", host)).or_else(by_short_name)
}

pub fn failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    // A gather's journals are large, and are read only where a watched line shows a failure.
    let is_wanted = |log: &&Log| {
        let has_failure = || {
            log.episodes.iter().any(|episode| {
                *episode.rule == rule.id
                    && episode.subject.kind != "Boot"
                    && cluster.now.is_none_or(|now| episode.is_live(now))
            })
        };
        log.origin.is_journal
            && !log.origin.is_kernel()
            && log.origin.container != "console"
            && (cluster.is_hand_picked() || !log.origin.host.is_empty() || has_failure())
    };
    let mut by_host: BTreeMap<&str, Vec<Said>> = BTreeMap::new();
    for said in cluster.logs().iter().filter(is_wanted).flat_map(|log| at_the_end(log, rule)) {
        let host = [&said.log.origin.host, &said.complaint.host].into_iter().find(|host| !host.is_empty());
        by_host.entry(host.map_or("", |host| host)).or_default().push(said);
    }
    by_host.into_iter().filter_map(|(host, said)| of_host(cluster, rule, host, said)).collect()
}

fn of_host<'r>(cluster: &Cluster, rule: &'r Rule, host: &str, mut said: Vec<Said>) -> Option<Observation<'r>> {
    let is_bootstrap =
        host == BOOTSTRAP_HOST || said.iter().any(|one| one.unit.is_some_and(|(_, unit)| unit.bootstraps));
    if is_bootstrap && bootstrap::is_complete(cluster) {
        return None;
    }
    let is_retrying = |one: &Said| one.complaint.count >= REPEATED;
    let stops_it =
        |one: &Said| one.is_last_word || is_retrying(one) && one.unit.is_some_and(|(_, unit)| unit.runs_once);
    said.retain(|one| one.is_last_word || is_retrying(one) || cluster.is_hand_picked());
    said.sort_by_cached_key(|one| {
        let message = log_message(&one.complaint.quote.text);
        let says_little = (one.is_awaiting, one.is_verdict, Phrase::Wrapper.is_in(&message) || message.ends_with('>'));
        let stage = one.unit.map_or(usize::MAX, |(stage, _)| stage);
        (says_little, !stops_it(one), stage, Reverse((one.complaint.level, is_retrying(one), one.complaint.quote.line)))
    });
    let first = said.first()?;
    let says_why = !first.is_awaiting && !first.is_verdict;
    // That bootkube still waits is the install's state, and no fault of its machine.
    if !says_why && is_bootstrap && cluster.coverage.has_log_bundle {
        return None;
    }
    let name = if first.complaint.host.is_empty() || first.complaint.host.starts_with("localhost") {
        host
    } else {
        &first.complaint.host
    };
    let node = node_of(cluster, name);
    let subject = node.map_or(Subject::machine(name, is_bootstrap), |node| node.subject.clone());
    let is_from_the_start =
        first.log.digest.begins.zip(first.complaint.since).is_none_or(|(begins, since)| since - begins <= minutes(1));
    let is_undated = first.log.origin.is_pasted || is_from_the_start && first.log.digest.lines() <= EXCERPT_LINES;
    let quote = |one: &Said| one.complaint.quote.clone();
    let (clues, facts): (Vec<&Said>, Vec<&Said>) =
        said.iter().partition(|one| !one.is_awaiting && !one.is_verdict && (stops_it(one) || !stops_it(first)));
    let mut observation =
        Observation::new(rule, &subject, first.complaint.since.filter(|_| !is_undated), Evidence::Clue(quote(first)))
            .clues(clues.into_iter().take(LINES_QUOTED).map(quote))
            .facts(facts.into_iter().take(2).map(quote))
            .value("unit", first.unit.map_or(first.complaint.unit.trim_end_matches(".service"), |(_, unit)| &unit.name))
            .value("machine", if is_bootstrap { BOOTSTRAP_HOST } else { "node" });
    if !says_why {
        observation.specificity = Confidence::Low;
    }
    let keeps_it_out = !is_bootstrap && is_retrying(first) && bootstrap::has_no_nodes(cluster);
    let has_failed = (stops_it(first) || keeps_it_out) && !first.is_awaiting;
    if has_failed && first.is_last_word && node.is_none() {
        observation.grace = minutes(0);
    }
    // A unit also fails as its node shuts down for an update.
    let is_excused = node.is_some_and(|node| node.is_ready() || NodeView(node).is_updating() && !is_retrying(first));
    Some(observation.at_most(if is_excused {
        Standing::Latent
    } else if has_failed {
        Standing::Active
    } else {
        Standing::Young
    }))
}
