//! Wording that several formats share.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use itertools::Itertools;

use crate::cluster::job::Stage;
use crate::cluster::{Phase, spoken};
use crate::correlate::Role;
use crate::failure::Failure;
use crate::report::fleet::{Counted, Fleet, Group};
use crate::report::{
    Analysis, ClusterFacts, Evidence, Finding, JobResult, Novelty, Outlook, Readiness, Step, Verdict, Weighed,
};
use crate::rules::Severity;

pub const COLLECTED: &str = "Collected";

pub fn count(count: impl Borrow<usize>, noun: &str) -> String {
    let count = *count.borrow();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The verdict for people, who need more of them than programs do.
#[derive(Clone, Copy, PartialEq)]
pub enum VerdictLabel {
    Failing,
    /// Within its grace period, or of unknown age.
    Fault,
    RollingOut,
    Inconclusive,
    HealthyWithWarnings,
    Healthy,
    /// Of a group of runs whose update is.
    Blocked,
    /// Of a group of runs whose cause is known.
    Silenced,
}

impl VerdictLabel {
    pub fn new(verdict: Verdict, has_cause: bool, has_warning: bool) -> Self {
        match verdict {
            Verdict::Failing => Self::Failing,
            Verdict::Progressing if has_cause => Self::Fault,
            Verdict::Progressing => Self::RollingOut,
            Verdict::Inconclusive => Self::Inconclusive,
            Verdict::Healthy if has_warning => Self::HealthyWithWarnings,
            Verdict::Healthy => Self::Healthy,
        }
    }

    pub fn of(analysis: &Analysis) -> Self {
        Self::new(
            analysis.verdict,
            analysis.with_role(Role::Cause).next().is_some(),
            analysis.gravest() > Some(Severity::Note),
        )
    }

    pub fn of_group(group: &Group) -> Self {
        let has_cause = group.example.as_ref().is_some_and(|example| example.role == Role::Cause);
        if group.silenced.is_some() {
            Self::Silenced
        } else if group.outlook == Some(Outlook::Blocked) && group.verdict != Verdict::Failing {
            Self::Blocked
        } else {
            Self::new(group.verdict, has_cause, group.example.is_some())
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Failing => "failing",
            Self::Blocked => "update blocked",
            Self::Fault => "problem",
            Self::RollingOut => "rolling out",
            Self::Inconclusive => "inconclusive",
            Self::HealthyWithWarnings => "healthy, with warnings",
            Self::Healthy => "healthy",
            Self::Silenced => "silenced",
        }
    }
}

/// The last part of a path, and its folder too where that alone would say nothing.
pub fn input_name(path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect_vec();
    let is_usual = parts.last().is_some_and(|name| name.starts_with("triage.") || name.starts_with("must-gather.t"));
    match &parts[parts.len().saturating_sub(1 + usize::from(is_usual))..] {
        ["-"] => "standard input".to_owned(),
        name => crate::mask::mask(&name.join("/")).into_owned(),
    }
}

/// A few ways to look, and then the changes.
pub fn chosen_steps(finding: &Finding, looks: usize, changes: usize) -> impl Iterator<Item = &Step> {
    let those =
        move |is_change, count| finding.next_steps.iter().filter(move |step| step.changes == is_change).take(count);
    let has_change = finding.next_steps.iter().any(|step| step.changes);
    those(false, if has_change { looks } else { looks + 1 }).chain(those(true, changes))
}

/// Who would undo a change, unless a step says so itself.
pub fn owner_notice(finding: &Finding) -> Option<String> {
    let owner = finding.owner.as_ref()?.to_string();
    let mut changes = finding.next_steps.iter().filter(|step| step.changes).peekable();
    (changes.peek().is_some() && !changes.any(|step| step.text.contains(&owner)))
        .then(|| format!("{owner} manages {}, and undoes edits of it.", finding.subject.name))
}

/// Version, platform, phase and collection time, as far as they are known.
pub fn cluster_facts(analysis: &Analysis) -> Vec<(&'static str, String)> {
    let cluster = &analysis.cluster;
    let version = cluster.version.as_ref().map(|version| cluster.previous_version.iter().chain([version]).join(" → "));
    let phase = match cluster.phase {
        Phase::Steady if analysis.pools.iter().any(|pool| pool.updated < pool.machines) => {
            Some("nodes not yet updated".to_owned())
        }
        Phase::Steady if analysis.verdict != Verdict::Healthy => None,
        Phase::Unknown => None,
        phase => Some(phase.to_string()),
    };
    let clusters = analysis.clusters.iter().map(|one| format!("{} is {}", one.name, one.verdict.as_str())).join(", ");
    let facts = [
        ("Version", version),
        ("Platform", cluster.platform.clone().filter(|platform| platform != "None")),
        ("Phase", phase),
        ("Clusters", Some(clusters).filter(|clusters| !clusters.is_empty())),
        ("Input", analysis.coverage.is_excerpt.then(|| "an excerpt, so what it lacks proves nothing".to_owned())),
        (
            COLLECTED,
            cluster
                .collected_at
                .filter(|_| analysis.job.is_none() || !analysis.objects.is_empty())
                .map(|time| time.to_the_minute()),
        ),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// A job's name, where it failed, and its tests.
pub fn job_facts(job: &JobResult) -> Vec<(&'static str, String)> {
    let step = job.step.as_ref().map_or(String::new(), |step| format!(", at step {step}"));
    let failed = job.stage.map(|stage| match stage {
        Stage::CiSystem => format!("in the CI system{step}. The product was not at fault, and a retry may do"),
        stage => format!("in {}{step}", stage.words()),
    });
    let counts = [
        (job.failed_tests.len(), "failed the job"),
        (job.passed_tests, "passed"),
        (job.flakes, "flaked"),
        (job.informing_failures, "failed but only inform"),
    ];
    let tests = counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}")).join(", ");
    let facts = [
        ("Job", job.name.clone()),
        ("Payload", job.payload.clone()),
        ("Failed", failed),
        ("Tests", Some(tests).filter(|tests| !tests.is_empty())),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Severity, confidence, age and rule.
pub fn finding_facts(analysis: &Analysis, finding: &Finding) -> Vec<String> {
    let cluster = finding.cluster.as_ref().map(|name| format!("in cluster {name}"));
    let since = finding.since.map(|since| {
        if let Some(until) = finding.until {
            return format!("from {} for {}", since.to_the_minute(), spoken(until - since));
        }
        let age = analysis.cluster.collected_at.map(|now| format!(" ({})", spoken(now - since)));
        format!("since {}{}", since.to_the_minute(), age.unwrap_or_default())
    });
    let novelty =
        finding.novelty.map(|novelty| if novelty == Novelty::New { "new" } else { "there before" }.to_owned());
    let confidence = Some(format!("{} confidence", finding.confidence.as_str()));
    let down = finding.pods_down.filter(|pods| *pods > 0).map(|pods| format!("{} down", count(pods, "pod")));
    let author =
        finding.changed_by.as_ref().map(|by| format!("{} by {} at {}", by.verb, by.user, by.at.to_the_minute()));
    [novelty, cluster, since, author, down, confidence, Some(finding.rule.clone())].into_iter().flatten().collect()
}

/// What a question needs after it to run. Empty where the inputs are not known, or cannot be asked.
pub fn input_flags(analysis: &Analysis) -> String {
    if analysis.is_stored || analysis.inputs.iter().any(|input| input == "-") {
        return String::new();
    }
    analysis.inputs.iter().filter_map(|input| Some(format!(" --in {}", shlex::try_quote(input).ok()?))).collect()
}

/// The command that answers `step` from the inputs, ready to run.
pub fn offline_command(analysis: &Analysis, step: &Step) -> Option<String> {
    // Standard input cannot be read twice.
    let command = step.offline.clone().filter(|_| !analysis.inputs.iter().any(|input| input == "-"))?;
    Some(command + &input_flags(analysis))
}

/// The best explanation that lost to `cause`, and why.
pub fn runner_up(cause: &Finding) -> Option<String> {
    cause.alternatives.first().map(|lost| format!("{}: {}", lost.subject, lost.why_not))
}

/// `Stated: an error says so; but it began later`
pub fn grounds(weights: &[Weighed]) -> String {
    let Some((basis, others)) = weights.split_first() else { return String::new() };
    let mut text = format!("Basis: {} ({})", basis.weight, basis.means);
    for other in others {
        text += &format!("; {} {}", if other.points > 0 { "and" } else { "but" }, other.means);
    }
    text
}

pub fn subjects(finding: &Finding) -> String {
    match finding.sibling_count {
        0 => finding.subject.to_string(),
        more => format!("{} and {more} more", finding.subject),
    }
}

/// The operators among a cause's victims, and how many other objects there are.
pub fn victims(analysis: &Analysis, cause: &Finding) -> Option<String> {
    let (operators, others): (Vec<&Finding>, Vec<&Finding>) =
        analysis.victims_of(cause).into_iter().partition(|victim| victim.subject.kind == "ClusterOperator");
    let others: Vec<&Finding> = others.into_iter().filter(|other| other.subject.kind != "ClusterVersion").collect();
    let nearest = others.first().map(|other| other.subject.to_string());
    let others: usize = others.iter().map(|other| 1 + other.sibling_count).sum();
    let names = operators.iter().map(|operator| &operator.subject.name).sorted().join(", ");
    match (operators.len(), others) {
        (0, 0) => None,
        (0, 1) => nearest,
        (0, _) => nearest.map(|nearest| format!("{nearest} and {}", count(others - 1, "other object"))),
        (many, 0) => Some(format!("operator{} {names}", if many > 1 { "s" } else { "" })),
        (many, _) => {
            Some(format!("operator{} {names} and {}", if many > 1 { "s" } else { "" }, count(others, "other object")))
        }
    }
}

/// A piece of evidence in three parts: before the match, the match, and after it.
pub struct Excerpt(pub String, pub String, pub String);

/// About `width` characters. A cut spares the innermost error, and else the end, where nested errors say why.
pub fn excerpt(evidence: &Evidence, width: usize) -> Excerpt {
    let mut text = evidence.text().to_owned();
    let mut matched = match evidence {
        Evidence::Quote { matched, .. } => matched.clone().unwrap_or_default(),
        Evidence::Absence { .. } => String::new(),
    };
    if text.len() > width {
        (text, matched) = (with_short_digests(&text), with_short_digests(&matched));
        let message = crate::logline::log_message(&text);
        if message.len() < text.trim_end().len() {
            text = format!("…{message}");
        }
    }
    let excerpt = around(&text, &matched, &shorten(&matched, width / 4, width / 2), width);
    match Failure::of(&text).map(|failure| &text[failure.deciding]) {
        Some(deciding) if !format!("{}{}{}", excerpt.0, excerpt.1, excerpt.2).contains(deciding) => {
            around(&text, deciding, deciding, width)
        }
        _ => excerpt,
    }
}

/// `text` with `shown` in the place of `matched`, and as much of the rest as fits.
fn around(text: &str, matched: &str, shown: &str, width: usize) -> Excerpt {
    let Some((before, after)) = text.split_once(matched).filter(|_| !matched.is_empty()) else {
        return Excerpt(shorten(text, width / 3, width * 2 / 3), String::new(), String::new());
    };
    let matched = shown.to_owned();
    let spare = width.saturating_sub(matched.len());
    let for_after = after.len().min((spare * 2 / 3).max(spare.saturating_sub(before.len())));
    Excerpt(shorten(before, 0, spare - for_after), matched, shorten(after, for_after / 2, for_after / 2))
}

fn with_short_digests(text: &str) -> String {
    let runs = text.chars().chunk_by(char::is_ascii_hexdigit);
    let parts = runs.into_iter().map(|(is_hex, run)| (is_hex, String::from_iter(run)));
    parts.map(|(is_hex, run)| if is_hex && run.len() >= 32 { format!("{}…", &run[..8]) } else { run }).collect()
}

/// Cuts out the middle, between words where there is a space nearby.
pub fn shorten(text: &str, head: usize, tail: usize) -> String {
    const NEARBY: usize = 24;
    if text.len() <= head + tail + 1 {
        return text.to_owned();
    }
    let (start, end) = (&text[..text.floor_char_boundary(head)], &text[text.ceil_char_boundary(text.len() - tail)..]);
    let start = start.rfind(' ').filter(|space| start.len() - space < NEARBY).map_or(start, |space| &start[..=space]);
    let end = end.find(' ').filter(|space| *space < NEARBY).map_or(end, |space| &end[space..]);
    format!("{start}…{end}")
}

/// `path:line` from the gather's root on. The folder above is named by a long digest.
pub fn short_place(evidence: &Evidence) -> Option<String> {
    evidence.place().map(|place| short_path(&place))
}

pub fn short_path(place: &str) -> String {
    let root = [
        "/namespaces/",
        "/cluster-scoped-resources/",
        "/host_service_logs/",
        "/etcd_info/",
        "/monitoring/",
        "/audit_logs/",
        "/nodes/",
    ]
    .into_iter()
    .find_map(|folder| place.find(folder));
    root.filter(|root| *root > 40).map_or(place.to_owned(), |root| format!("…{}", &place[root..]))
}

/// One side of a comparison: its input, version and time.
pub fn snapshot(input: &str, cluster: &ClusterFacts) -> String {
    let parts =
        [Some(input_name(input)), cluster.version.clone(), cluster.collected_at.map(|time| time.to_the_minute())];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).join(", ")
}

/// What `--before` found, in one line.
pub fn comparison(analysis: &Analysis) -> Option<String> {
    let comparison = analysis.comparison.as_ref()?;
    let objects = |findings: Vec<&Finding>| findings.iter().map(|finding| 1 + finding.sibling_count).sum::<usize>();
    let (new, old) = analysis.findings.iter().partition(|finding| finding.novelty == Some(Novelty::New));
    let unknown = match objects(comparison.not_gathered.iter().collect()) {
        0 => String::new(),
        unknown => format!(", and {unknown} not gathered this time"),
    };
    Some(format!(
        "{} new, {} gone and {} unchanged problems{unknown}; {} changed; {} that an update should have changed did not",
        objects(new),
        objects(comparison.gone.iter().collect()),
        objects(old),
        count(analysis.changes.as_ref().map_or(0, Vec::len), "object"),
        count(comparison.left_behind.len(), "field"),
    ))
}

pub fn tally(counts: &BTreeMap<String, usize>) -> String {
    const SHOWN: usize = 4;
    let commonest = counts.iter().sorted_by_key(|(_, count)| std::cmp::Reverse(**count)).take(SHOWN);
    let more = counts.len().checked_sub(SHOWN).filter(|more| *more > 0).map(|more| format!("{more} more"));
    commonest
        .map(|(name, count)| format!("{} ({count})", if name == "None" { "no platform" } else { name }))
        .chain(more)
        .join(", ")
}

/// `new, first seen 2024-10-24 03:10 UTC, only on AWS`
pub fn spread(fleet: &Fleet, group: &Group) -> String {
    // It says something only of several runs, among others that were elsewhere.
    let only = |of: fn(&Group) -> &BTreeMap<String, usize>| {
        let name = of(group).keys().exactly_one().ok().filter(|name| *name != "unknown" && group.count > 1)?;
        let has_others =
            fleet.groups.iter().flat_map(|other| of(other).keys()).any(|other| other != name && other != "unknown");
        has_others
            .then(|| if name == "None" { "only without a platform".to_owned() } else { format!("only on {name}") })
    };
    let novelty = group.new.zip(group.change).map(|(is_new, change)| match change {
        _ if is_new => "new".to_owned(),
        0 => "known, as many as before".to_owned(),
        change => format!("known, {change:+}"),
    });
    let parts = [
        group.stage.map(|stage| format!("in {}", stage.words())),
        group.example.as_ref().and_then(|cause| cause.component.clone()),
        novelty,
        group.silenced.as_ref().map(|label| label.bug.iter().chain([&label.reason]).join(": ")),
        group.outlook.map(|outlook| format!("update {}", outlook.words())),
        (group.count_as_second > 0).then(|| format!("a second cause in {}", count(group.count_as_second, "more run"))),
        group.first_seen.map(|time| format!("first seen {}", time.to_the_minute())),
        only(|group| &group.platforms),
        only(|group| &group.versions),
    ];
    parts.into_iter().flatten().join(", ")
}

/// `2 runs: The disk is full`
pub fn counted(cause: &Counted) -> String {
    let novelty = if cause.new == Some(true) { " (new)" } else { "" };
    format!("{}{novelty}: {}", count(cause.count, "run"), cause.summary)
}

/// `Update to 4.19: blocked`, and for an unknown outlook why.
pub fn outlook(readiness: &Readiness) -> String {
    let lack =
        readiness.with(Outlook::Unknown).find(|check| check.decides).filter(|_| readiness.outlook == Outlook::Unknown);
    format!(
        "Update to {}: {}{}",
        readiness.target,
        readiness.outlook.words(),
        lack.map_or(String::new(), |check| format!(", since {}", check.reason))
    )
}

/// What could not be checked, each reason once.
pub fn unchecked(readiness: &Readiness) -> Vec<&str> {
    let reasons = readiness.with(Outlook::Unknown).map(|check| check.reason.as_str());
    reasons.unique().collect()
}
