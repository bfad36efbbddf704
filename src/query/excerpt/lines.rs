//! Thins a log to the lines that keep its story: what was quoted, how long that went on, and how
//! the log ends. The other lines are left blank, so that each keeps its number.

use std::collections::{BTreeMap, VecDeque};
use std::io;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use crate::cluster::log::EPISODE_GAP;
use crate::cluster::{Log, Time};
use crate::ingest;
use crate::logline::LogLine;
use crate::query::Case;

/// Lines on each side of a quoted one.
const WINDOW: u64 = 15;
/// Lines at the end of a log that is quoted, and of one that is only context.
const LAST_LINES: [usize; 2] = [80, 20];
/// Of a line that matters, this many first and last repeats are kept, and enough between to show no gap.
const REPEATS: usize = 12;
/// Kinds of complaint, of which the last line is kept.
const COMPLAINTS: usize = 40;
/// Kinds of line in a log with episodes, any of which may be what closed one.
const CLOSERS: usize = 1500;

type Line = (u64, Vec<u8>);

/// What the result quotes.
pub struct Cited<'c> {
    lines: HashMap<&'c str, Vec<u64>>,
    /// A peer's log that holds the same rules a suspect out.
    templates: HashSet<u64>,
}

fn template(text: &str) -> u64 {
    ingest::log_template(&LogLine::of(text.lines().next().unwrap_or_default().as_bytes()))
}

impl<'c> Cited<'c> {
    pub fn of(case: &'c Case) -> Self {
        let observed = case.diagnosis.conclusions.iter().flat_map(|one| {
            let lost = one.alternatives.iter().filter_map(|lost| lost.quote.as_ref());
            one.evidence.iter().filter_map(|evidence| evidence.quote()).chain(lost)
        });
        Self {
            lines: super::objects::places(case).into_group_map().into_iter().collect(),
            templates: observed.filter(|quote| quote.key.is_empty()).map(|quote| template(&quote.text)).collect(),
        }
    }

    pub fn has_line(&self, file: &str, line: u64) -> bool {
        self.lines.get(file).is_some_and(|lines| lines.contains(&line))
    }

    pub fn has(&self, log: &Log) -> bool {
        self.lines.contains_key(&*log.file)
    }
}

#[derive(Default)]
struct Repeats {
    count: usize,
    sampled: Option<Time>,
    last: VecDeque<Line>,
}

/// By number.
pub type Lines = BTreeMap<u64, String>;

pub fn thinned(log: &Log, cited: &Cited) -> io::Result<Lines> {
    let quoted = cited.lines.get(&*log.file).map_or(&[][..], Vec::as_slice);
    let open = log.episodes.iter().filter(|episode| !episode.is_closed && (cited.has(log) || episode.can_close));
    let of_episodes: HashSet<u64> =
        open.flat_map(|episode| episode.quotes()).map(|quote| template(&quote.text)).collect();
    let complaints = log.digest.complaints.iter().rev().take(if cited.has(log) { COMPLAINTS } else { 0 });
    let single: HashSet<u64> =
        complaints.flat_map(|one| [one.first_line, one.quote.line]).chain([log.first_line]).collect();
    let last_words = log
        .digest
        .last_lines
        .iter()
        .rev()
        .take(LAST_LINES[usize::from(!cited.has(log))])
        .map(|(number, _)| *number)
        .collect_vec();
    let has_closers = log.episodes.iter().any(|episode| episode.can_close);

    let (mut kept, mut repeats, mut closers) =
        (BTreeMap::new(), HashMap::<u64, Repeats>::default(), HashMap::<u64, Line>::default());
    let mut end = VecDeque::new();
    ingest::read_lines(log, |number, text| {
        let frame = LogLine::of(text);
        let template = ingest::log_template(&frame);
        let mut is_kept = single.contains(&number)
            || last_words.contains(&number)
            || quoted.iter().any(|line| line.abs_diff(number) <= WINDOW);
        if cited.templates.contains(&template) || of_episodes.contains(&template) {
            let repeats = repeats.entry(template).or_default();
            let is_due =
                frame.time.zip(repeats.sampled).is_some_and(|(time, sampled)| time - sampled > EPISODE_GAP / 3);
            if repeats.count < REPEATS || is_due {
                // The line before a long silence shows how long the run before it went on.
                kept.extend(repeats.last.pop_back());
                (is_kept, repeats.sampled) = (true, frame.time);
            }
            repeats.count += 1;
            push(&mut repeats.last, (number, text.to_vec()), REPEATS);
        } else if has_closers && (closers.len() < CLOSERS * 100 || closers.contains_key(&template)) {
            closers.insert(template, (number, text.to_vec()));
        }
        if is_kept {
            kept.insert(number, text.to_vec());
        }
        push(&mut end, (number, text.to_vec()), LAST_LINES[usize::from(!cited.has(log))]);
    })?;
    let closers = closers.into_values().k_largest(CLOSERS);
    kept.extend(repeats.into_values().flat_map(|repeats| repeats.last).chain(closers).chain(end));

    Ok(kept.into_iter().map(|(number, line)| (number, String::from_utf8_lossy(&line).into_owned())).collect())
}

/// Each line at its number.
pub fn joined(lines: Lines) -> String {
    let (mut text, mut next) = (String::new(), 1);
    for (number, line) in lines {
        text.extend(["\n".repeat((number - next) as usize).as_str(), &line, "\n"]);
        next = number + 1;
    }
    text
}

fn push(last: &mut VecDeque<Line>, line: Line, count: usize) {
    last.push_back(line);
    last.drain(..last.len().saturating_sub(count));
}
