//! The self-contained HTML pages. The markup is in `templates/`.

use std::collections::BTreeMap;

use askama::Template;
use itertools::Itertools;

use super::markup::Markup;
use super::phrases::{self, VerdictLabel, count, shorten};
use super::search;
use super::timeline::{Timeline, timeline};
use super::tree;
use super::{history, inert, look_up, review};
use crate::cluster::Phase;
use crate::correlate::Role;
use crate::report::fleet::Fleet;
use crate::report::{
    Analysis, Change, ChangeKind, Evidence, FieldChange, Finding, Incident, Novelty, Operator, Outlook, Turn,
};

/// These keep the page under 2 MB. Wherever one cuts, the page says so.
const CAUSES: usize = 10;
const OTHERS: usize = 40;
const ROWS: usize = 600;
const FURTHER_VICTIMS: usize = 150;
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
    /// The incidents that are told in full, and the planned ones that are only listed.
    notable: Vec<&'a Incident>,
    planned: Vec<&'a Incident>,
    levels: Vec<(u8, Vec<&'a Operator>)>,
    changes: Vec<&'a Change>,
    /// How many of each have a trouble.
    operators_unwell: usize,
    nodes_unwell: usize,
    pools_unwell: usize,
    /// Rules that were not evaluated, by reason.
    unchecked: BTreeMap<&'a str, Vec<&'a str>>,
    bug_summary: String,
    standing: VerdictLabel,
    /// The names of the inputs.
    input: String,
    /// What makes an `mgtriage` command run as it is pasted.
    input_flags: String,
    /// What the search looks in, and how many objects that leaves out.
    index: (String, usize),
    /// The page of the batch that this run is a part of.
    batch: Option<String>,
}

#[derive(Template)]
#[template(path = "fleet.html")]
struct FleetPage<'a> {
    fleet: &'a Fleet,
    runs: usize,
    link_base: Option<&'a str>,
}

pub fn analysis(analysis: &Analysis) -> String {
    run(analysis, None)
}

pub fn run(analysis: &Analysis, batch: Option<String>) -> String {
    let is_under_way = analysis.cluster.phase.is_under_way();
    let by_level =
        analysis.operators.iter().filter(|_| is_under_way).sorted_by_key(|operator| (operator.turn, &operator.name));
    let (notable, planned) = analysis.incidents().iter().partition(|incident| incident.is_notable());
    let page = ReportPage {
        notable,
        planned,
        analysis,
        causes: analysis.with_role(Role::Cause).take(CAUSES).collect(),
        others: analysis
            .with_role(Role::Cause)
            .skip(CAUSES)
            .chain(analysis.with_role(Role::Observation).filter(|finding| !analysis.hinders_update(finding)))
            .collect(),
        timeline: timeline(analysis),
        levels: by_level
            .into_group_map_by(|operator| operator.run_level)
            .into_iter()
            .sorted_by_key(|(level, _)| *level)
            .collect(),
        changes: analysis
            .changes
            .iter()
            .flatten()
            .sorted_by_key(|change| {
                let is_only_time = !change.fields.is_empty() && change.fields.iter().all(FieldChange::is_timestamp);
                (is_only_time, change.subject.kind == "Pod", change.change)
            })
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
        bug_summary: Markup::Markdown.analysis(analysis),
        standing: VerdictLabel::of(analysis),
        input: analysis.inputs.iter().map(|input| phrases::input_name(input)).join(", "),
        index: look_up::index(analysis, CAUSES),
        input_flags: phrases::input_flags(analysis),
        batch,
    };
    page.render().expect("writing to memory cannot fail")
}

pub fn fleet(fleet: &Fleet, link_base: Option<&str>) -> String {
    FleetPage { fleet, runs: fleet.runs(), link_base }.render().expect("writing to memory cannot fail")
}

/// Spyglass inserts a title as it is.
fn title(input: &str) -> String {
    input.chars().filter(|c| c.is_ascii_alphanumeric() || " .,_-/".contains(*c)).take(100).collect()
}

/// A class for the colour.
fn tone(standing: &VerdictLabel) -> &'static str {
    match standing {
        VerdictLabel::Failing | VerdictLabel::Blocked => "failing",
        VerdictLabel::Fault => "warning",
        VerdictLabel::RollingOut => "rolling",
        VerdictLabel::Inconclusive => "inconclusive",
        VerdictLabel::Silenced => "note",
        VerdictLabel::HealthyWithWarnings => "wary",
        VerdictLabel::Healthy => "healthy",
    }
}

fn has_offline_step(finding: &Finding) -> bool {
    finding.next_steps.iter().any(|step| step.offline.is_some())
}

fn outlook_tone(outlook: &Outlook) -> &'static str {
    match outlook {
        Outlook::Blocked => "failing",
        Outlook::AtRisk => "warning",
        Outlook::Unknown => "inconclusive",
        Outlook::Ready => "healthy",
    }
}

fn run_link(base: &Option<&str>, relative: &str) -> String {
    base.iter().map(|base| inert::link(base)).chain([inert::file_link(relative)]).join("/")
}

fn is_new(finding: &Finding) -> bool {
    finding.novelty == Some(Novelty::New)
}

/// With `--before`: causes first, as in the result.
fn fresh(analysis: &Analysis) -> Vec<&Finding> {
    analysis.findings.iter().filter(|finding| is_new(finding)).collect()
}

/// A sign beside each word, so that colour is never the only signal.
fn sign(word: &str) -> &'static str {
    match word {
        "failing" | "error" | "blocking" => "✕",
        "warning" => "▲",
        "rolling" => "↻",
        "healthy" | "wary" | "done" => "✓",
        "inconclusive" => "?",
        _ => "○",
    }
}

fn troubled(count: &usize) -> String {
    if *count == 0 { "all well".to_owned() } else { format!("{count} in trouble") }
}

/// Its class and its word. In a normal update, the operator whose turn it is blocks nothing.
fn turn(analysis: &Analysis, operator: &Operator) -> (&'static str, &'static str) {
    match operator.turn {
        Turn::Blocking if analysis.with_role(Role::Cause).next().is_none() => ("rolling", "in progress"),
        Turn::Blocking => ("blocking", "blocking"),
        Turn::Waiting => ("waiting", "waiting"),
        Turn::Done => ("done", "done"),
    }
}

fn change(change: &Change) -> &'static str {
    match change.change {
        ChangeKind::Added => "added",
        ChangeKind::Removed => "removed",
        ChangeKind::Modified => "modified",
    }
}

/// A quote's own line among its context, each with its number, its text and whether lines are left out above it.
fn context(evidence: &Evidence) -> Vec<(u64, Option<&str>, bool)> {
    let Evidence::Quote { line, context, text, .. } = evidence else { return Vec::new() };
    let lines = context.iter().map(|near| (near.line, Some(near.text.as_str()))).chain([(*line, None)]).sorted();
    let mut next = None;
    let marked = lines.map(|(number, near)| {
        let is_after_gap = next.is_some_and(|next| number > next);
        next = Some(number + near.unwrap_or(text).lines().count().max(1) as u64);
        (number, near, is_after_gap)
    });
    marked.collect()
}

fn has_context(evidence: &Evidence) -> bool {
    matches!(evidence, Evidence::Quote { context, .. } if !context.is_empty())
}
