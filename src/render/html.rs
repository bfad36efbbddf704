//! The self-contained HTML pages. The markup is in `templates/`.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use itertools::Itertools;

use super::inert;
use super::markup::Markup;
use super::phrases::{self, VerdictLabel, count, shorten};
use super::search;
use super::timeline::{Timeline, timeline};
use super::tree;
use crate::cluster::Phase;
use crate::correlate::Role;
use crate::report::fleet::Fleet;
use crate::report::{
    Analysis, Change, ChangeKind, Evidence, FieldChange, Finding, Novelty, Operator, Outlook, Turn, Verdict,
};

/// These keep the page under 2 MB. Wherever one cuts, the page says so.
const CAUSES: usize = 10;
const INDEX_BYTES: usize = 700_000;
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
    let page = ReportPage {
        analysis,
        causes: analysis.with_role(Role::Cause).take(CAUSES).collect(),
        others: analysis
            .with_role(Role::Cause)
            .skip(CAUSES)
            .chain(analysis.with_role(Role::Observation).filter(|finding| !analysis.hinders_update(finding)))
            .collect(),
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
        index: index(analysis),
        batch,
    };
    page.render().expect("writing to memory cannot fail")
}

pub fn fleet(fleet: &Fleet, link_base: Option<&str>) -> String {
    FleetPage { fleet, runs: fleet.runs(), link_base }.render().expect("writing to memory cannot fail")
}

/// One line for each group of objects, with tabs between its kind, namespace, state, finding, why and names.
fn index(analysis: &Analysis) -> (String, usize) {
    let roots: HashMap<usize, &Finding> = analysis
        .with_role(Role::Cause)
        .take(CAUSES)
        .flat_map(|cause| analysis.victims_of(cause).into_iter().map(move |victim| (victim.id, cause)))
        .unique_by(|(victim, _)| *victim)
        .collect();
    let why = |finding: &Finding| match (finding.role, roots.get(&finding.id)) {
        (Role::Symptom, Some(cause)) => format!("{}. It follows from {}.", finding.title, cause.subject),
        (Role::Symptom, None) => format!("{}.", finding.title),
        (Role::Cause, _) => format!("A cause: {}.", shorten(&finding.summary, 200, 40)),
        (Role::Observation, _) => format!("Worth knowing: {}.", shorten(&finding.summary, 200, 40)),
    };
    let line = |kind: &str, namespace: &str, state: &str, finding: Option<&Finding>, names: &str| {
        let (id, why) = finding.map(|finding| (finding.id.to_string(), why(finding))).unwrap_or_default();
        [kind, namespace, state, &id, &why, names].map(inert::one_line).join("\t")
    };
    let listed = analysis.objects.iter().map(|one| {
        (
            line(&one.kind, &one.namespace, &one.state, one.finding.and_then(|id| analysis.finding(id)), &one.names),
            one.names.split(' ').count(),
        )
    });
    if analysis.objects.is_empty() && analysis.job.is_some() {
        return (String::new(), 0);
    }
    let is_listed = |finding: &&Finding| analysis.objects.iter().any(|one| one.finding == Some(finding.id));
    let others = analysis.findings.iter().take(ROWS).filter(|finding| !is_listed(finding)).flat_map(|finding| {
        let subjects = [&finding.subject].into_iter().chain(&finding.siblings);
        subjects.map(move |subject| (line(&subject.kind, &subject.namespace, "", Some(finding), &subject.name), 1))
    });
    let (mut text, mut left_out) = (String::new(), 0);
    for (line, names) in others.chain(listed) {
        if text.len() + line.len() < INDEX_BYTES { text.extend([&line, "\n"]) } else { left_out += names }
    }
    (text, left_out)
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
