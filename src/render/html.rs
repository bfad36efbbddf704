//! The self-contained HTML pages. The markup is in `templates/`.

use std::collections::BTreeMap;

use askama::Template;
use itertools::Itertools;

use super::phrases::{self, count, shorten};
use super::timeline::{Timeline, timeline};
use super::{inert, markdown};
use crate::cluster::Phase;
use crate::correlate::Role;
use crate::report::fleet::Fleet;
use crate::report::{Analysis, Change, ChangeKind, ContextLine, Evidence, Finding, Operator, Turn, Verdict};

/// These keep the page under 2 MB. Wherever one cuts, the page says so.
const CAUSES: usize = 10;
const VICTIMS: usize = 30;
const OTHERS: usize = 40;
const ROWS: usize = 600;
const PROBLEMS: usize = 100;
const CHANGES: usize = 150;
const FIELDS: usize = 8;
const GROUPS: usize = 300;

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    analysis: &'a Analysis,
    causes: Vec<&'a Finding>,
    /// Observations, and the causes that are not shown in full.
    others: Vec<&'a Finding>,
    timeline: Option<Timeline<'a>>,
    levels: Vec<(u8, Vec<&'a Operator>)>,
    changes: Vec<&'a Change>,
    /// How many of each have a trouble.
    operators_unwell: usize,
    nodes_unwell: usize,
    pools_unwell: usize,
    /// Rules that were not evaluated, by reason.
    unchecked: BTreeMap<&'a str, Vec<&'a str>>,
    bug_summary: String,
}

#[derive(Template)]
#[template(path = "fleet.html")]
struct FleetPage<'a> {
    fleet: &'a Fleet,
    runs: usize,
}

pub fn analysis(analysis: &Analysis) -> String {
    let is_under_way = analysis.cluster.phase.is_under_way();
    let by_level =
        analysis.operators.iter().filter(|_| is_under_way).sorted_by_key(|operator| (operator.turn, &operator.name));
    let page = ReportPage {
        analysis,
        causes: analysis.with_role(Role::Cause).take(CAUSES).collect(),
        others: analysis.with_role(Role::Cause).skip(CAUSES).chain(analysis.with_role(Role::Observation)).collect(),
        timeline: timeline(analysis).filter(|_| analysis.verdict != Verdict::Healthy),
        levels: by_level
            .into_group_map_by(|operator| operator.run_level)
            .into_iter()
            .sorted_by_key(|(level, _)| *level)
            .collect(),
        changes: analysis
            .changes
            .iter()
            .flatten()
            .sorted_by_key(|change| (change.subject.kind == "Pod", change.change))
            .collect(),
        operators_unwell: analysis.operators.iter().filter(|row| !row.troubles.is_empty()).count(),
        nodes_unwell: analysis.nodes.iter().filter(|row| !row.troubles.is_empty()).count(),
        pools_unwell: analysis.pools.iter().filter(|row| !row.troubles.is_empty()).count(),
        unchecked: analysis
            .coverage
            .not_evaluated
            .iter()
            .map(|skip| (&*skip.reason, &*skip.rule))
            .into_group_map()
            .into_iter()
            .collect(),
        bug_summary: markdown::analysis(analysis),
    };
    page.render().expect("writing to memory cannot fail")
}

pub fn fleet(fleet: &Fleet) -> String {
    FleetPage { fleet, runs: fleet.runs() }.render().expect("writing to memory cannot fail")
}

/// A sign beside each word, so that colour is never the only signal.
fn sign(word: &str) -> &'static str {
    match word {
        "failing" | "error" | "blocking" => "✕",
        "progressing" | "warning" => "▲",
        "healthy" | "done" => "✓",
        "inconclusive" => "?",
        _ => "○",
    }
}

fn troubled(count: &usize) -> String {
    if *count == 0 { "all well".to_owned() } else { format!("{count} in trouble") }
}

fn turn(operator: &Operator) -> &'static str {
    match operator.turn {
        Turn::Blocking => "blocking",
        Turn::Waiting => "waiting",
        Turn::Done => "done",
    }
}

fn change(change: &Change) -> &'static str {
    match change.change {
        ChangeKind::Added => "added",
        ChangeKind::Removed => "removed",
        ChangeKind::Modified => "modified",
    }
}

/// The lines before a quote, its own number, and the lines after it.
fn context(evidence: &Evidence) -> (&[ContextLine], u64, &[ContextLine]) {
    let Evidence::Quote { line, context, .. } = evidence else { return (&[], 0, &[]) };
    let (before, after) = context.split_at(context.partition_point(|near| near.line < *line));
    (before, *line, after)
}
