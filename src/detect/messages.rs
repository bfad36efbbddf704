//! An error message, or a few lines of a log, that someone chose to show: which line tells, and of whom.

use itertools::Itertools;

use super::signatures::{self, Hit};
use super::{Evidence, Observation, Standing, checks, last_words};
use crate::cluster::log::{EXCERPT_LINES, MESSAGE_LINES};
use crate::cluster::{Cluster, Level, Log, MESSAGE, Object, Quote, Subject};
use crate::failure::Failure;
use crate::knowledge::{Depth, Phrase};
use crate::logline::{LogLine, log_level, log_message};
use crate::rules::{Confidence, Pack, Rule, Severity, ids};

/// The lines over which a terminal or YAML may have folded one message.
const FOLDED_LINES: usize = 10;
const OTHER_ERRORS: usize = 3;

/// How much a line says of why something failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// It is logged as an error, and says nothing of its own, as when it goes on from the line before.
    Filler,
    Harmless,
    /// It only says that something else failed.
    Wrapper,
    Complaint,
    /// A rule knows the operation that failed, or it ends in a status.
    Lead,
    /// It ends in a known class of error.
    Class,
    /// A rule says why.
    Known,
}

struct Candidate<'r> {
    quote: Quote,
    worth: Worth,
    level: Option<Level>,
    hit: Option<Hit<'r>>,
}

/// Adds an observation for each chosen log, or its telling line to one that another rule made of it.
pub fn add_observations<'r>(pack: &'r Pack, cluster: &Cluster, observations: &mut Vec<Observation<'r>>) {
    let Ok(rule) = pack.find(ids::EXCERPT_ENDS_IN_ERRORS) else { return };
    for log in cluster.logs().iter().filter(|log| cluster.is_hand_picked() && log.origin.host.is_empty()) {
        let Some((observation, worth)) = observe(pack, rule, cluster, log) else { continue };
        let Some(telling) = observation.evidence()[0].quote().cloned() else { continue };
        let is_from_log =
            |quote: &Quote| quote.file == log.file && log.digest.last_lines.iter().any(|(line, _)| *line == quote.line);
        let has_line = |other: &Observation| {
            other.clue_quotes().any(|clue| clue.file == telling.file && clue.line == telling.line)
        };
        if observations.iter().any(has_line) {
            continue;
        }
        match observations
            .iter_mut()
            .find(|other| other.standing >= Standing::Young && other.clue_quotes().any(is_from_log))
        {
            Some(other) if worth >= Worth::Class || worth == Worth::Lead && log.origin.is_journal => {
                other.add([Evidence::Clue(telling)])
            }
            Some(_) => {}
            None => observations.push(observation),
        }
    }
}

fn observe<'r>(pack: &'r Pack, rule: &'r Rule, cluster: &Cluster, log: &Log) -> Option<(Observation<'r>, Worth)> {
    // Before the digest is asked for, which reads a long log a second time.
    if log.line_count > EXCERPT_LINES && is_followed_by_rules(cluster, log) {
        return None;
    }
    let pod = cluster.get(&log.origin.writer()).filter(|pod| pod.at("status").is_set());
    // What a pod that is down has logged is read with its state.
    let is_down = pod.is_some_and(|pod| !pod.is_ready() && pod.text("status.phase") != "Pending");
    let is_message = log.digest.is_whole && log.digest.last_lines.len() <= MESSAGE_LINES;
    let is_excerpt =
        log.digest.lines() <= EXCERPT_LINES || log.origin.is_pasted && pod.is_none() && !cluster.has("Pod");
    let has_died = last_words::has_died(log);
    if is_down
        || is_followed(cluster, log, is_message)
        || !is_excerpt && (!has_died || pod.is_none() && cluster.has("Pod"))
    {
        return None;
    }

    let mut candidates = candidates(pack, cluster, log, is_message);
    candidates.sort_by_key(|one| {
        let is_dying_reason = one.level == Some(Level::Fatal) && one.worth >= Worth::Class;
        let is_error = one.level >= Some(Level::Error) || is_message;
        (
            is_dying_reason,
            one.worth > Worth::Wrapper,
            is_error,
            one.worth,
            one.level,
            !one.quote.is_folded,
            one.quote.line,
        )
    });
    let best = candidates.pop()?;
    // A journal is full of errors, and its own check knows which of them stop a unit.
    if !is_message
        && (best.worth == Worth::Harmless
            || log.origin.is_journal && best.hit.as_ref().is_none_or(|hit| hit.signature.general))
    {
        return None;
    }

    let subject = subject_of(cluster, log, &best.quote);
    let others = candidates.iter().rev().filter(|one| one.worth > Worth::Harmless && !one.quote.is_folded);
    let others = others.filter(|one| one.quote.line != best.quote.line).take(OTHER_ERRORS).map(|one| one.quote.clone());
    let mut observation = Observation::new(rule, &subject, None, Evidence::Clue(best.quote.clone())).facts(others);
    let is_final = has_died || is_message || checks::keeps_failing(log) && !log.origin.is_journal;
    // A command that someone typed does not try again.
    let has_given_up = has_died || Phrase::ClientError.is_in(&best.quote.text);
    // Whatever wrote it went on, and no rule says that it mattered.
    let later = log.digest.last_lines.iter().filter(|(line, _)| *line > best.quote.line).count();
    let has_gone_on = best.worth < Worth::Lead && later > 2 && !has_given_up;
    if !is_final || has_gone_on || may_clear(&best) && !has_given_up {
        observation.max_severity = Severity::Warning;
    }
    let is_contradicted = pod.is_some_and(Object::is_ready) || cluster.are_operators_well();
    let standing = match () {
        _ if is_contradicted => Standing::Latent,
        _ if is_final && pod.is_none() => Standing::Active,
        _ => Standing::Young,
    };
    Some((observation.at_most(standing), best.worth))
}

/// Whether a later line settles what the earlier ones complain of, or rules have the say.
fn is_followed(cluster: &Cluster, log: &Log, is_message: bool) -> bool {
    log.episodes.iter().any(|episode| episode.is_closed)
        || log.digest.last_lines.last().is_some_and(|(_, line)| Phrase::Succeeded.is_in(&log_message(line)))
        || !is_message && is_followed_by_rules(cluster, log)
}

/// Rules know which errors of the cluster-version operator and of the installer matter.
fn is_followed_by_rules(cluster: &Cluster, log: &Log) -> bool {
    if log.episodes.iter().any(|episode| episode.is_closed) {
        return true;
    } else if log.episodes.iter().any(|episode| episode.subject.kind == "Installer") {
        return checks::has_installer_given_up(cluster);
    }
    !log.closings.is_empty()
        || log.episodes.iter().any(|episode| episode.subject.kind != "ClusterVersion" && episode.can_close)
}

fn candidates<'r>(pack: &'r Pack, cluster: &Cluster, log: &Log, is_message: bool) -> Vec<Candidate<'r>> {
    let earlier = log.digest.complaints.iter().rev().map(|complaint| complaint.quote.clone());
    let lines = earlier.chain(log.last_quotes(|_| true)).unique_by(last_words::template);
    let mut candidates = Vec::new();
    for quote in lines.chain(folded(log)) {
        let first_line = quote.text.lines().next().unwrap_or_default();
        let level = log_level(first_line).or(log_level(&quote.text));
        let hit = signatures::meanings(pack, cluster.minor(), MESSAGE, &[&quote]).into_iter().next();
        let message = log_message(&quote.wording());
        let is_routine = !is_message && (Phrase::Background.is_in(&message) || Phrase::CarriesOn.is_in(&message));
        let depth = Failure::of(&message).map(|failure| failure.depth());
        let worth = match &hit {
            Some(hit) if hit.signature.harmless => Worth::Harmless,
            _ if is_routine && level < Some(Level::Fatal) || Phrase::NoError.is_in(&message) => continue,
            _ if Phrase::InstallerWrapper.is_in(&message) && level.is_some() && !quote.is_folded => Worth::Filler,
            Some(hit) if !hit.signature.general && hit.rule.confidence == Confidence::High => Worth::Known,
            _ if depth == Some(Depth::Cause) && (level.is_some() || is_message) => Worth::Class,
            Some(hit) if hit.rule.confidence > Confidence::Low && (level.is_some() || is_message) => Worth::Lead,
            Some(hit) if !hit.signature.general => Worth::Lead,
            Some(_) if is_message && level.is_none() && depth.is_none() => Worth::Wrapper,
            _ if level.is_none() && (depth.is_none() || !is_message) => continue,
            _ if depth == Some(Depth::Status) => Worth::Lead,
            _ if depth == Some(Depth::Wrapper) || Phrase::Wrapper.is_in(&message) => Worth::Wrapper,
            _ if is_message
                && !Phrase::Complaint.is_in(message.trim_start_matches("ERROR").trim_start_matches("level=error")) =>
            {
                Worth::Filler
            }
            _ => Worth::Complaint,
        };
        candidates.push(Candidate { quote, worth, level, hit });
    }
    candidates
}

/// Each line together with the unframed ones that follow it.
fn folded(log: &Log) -> Vec<Quote> {
    let continues = |(above, _): &(u64, String), (number, text): &(u64, String)| {
        above + 1 == *number && !LogLine::of(text.as_bytes()).is_framed()
    };
    let runs = log.digest.last_lines.chunk_by(continues).filter(|run| (2..=FOLDED_LINES).contains(&run.len()));
    let quotes = runs.map(|run| Quote::new(&log.file, run[0].0, "", &run.iter().map(|(_, text)| text).join("\n")));
    quotes.map(|quote| Quote { is_folded: true, ..quote }).collect()
}

fn may_clear(candidate: &Candidate) -> bool {
    let is_lasting = candidate.hit.as_ref().is_some_and(|hit| hit.rule.persistent);
    let class_clears =
        Failure::of(&candidate.quote.wording()).is_some_and(|failure| failure.class.definition().may_clear);
    !is_lasting && (class_clears || candidate.worth < Worth::Known && candidate.level == Some(Level::Warning))
}

/// Whoever wrote the line, or else what it names.
fn subject_of(cluster: &Cluster, log: &Log, quote: &Quote) -> Subject {
    let host = String::from_utf8_lossy(LogLine::of(quote.text.as_bytes()).host);
    if !host.is_empty() && !host.starts_with("localhost") {
        return checks::node_of(cluster, &host)
            .map_or(Subject::machine(&host, host.contains("bootstrap")), |node| node.subject.clone());
    } else if !log.origin.pod.is_empty() && log.origin.namespace != "installer" {
        return log.origin.pod();
    }
    Subject::named_in(&quote.wording()).unwrap_or(Subject::nameless(MESSAGE))
}
