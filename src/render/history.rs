//! The wording of incidents and of where the time went, and the text of `mgtriage history`.

use std::cmp::Reverse;

use chrono::TimeDelta;
use itertools::Itertools;

use super::inert::one_line;
use super::phrases::{self, Excerpt, count, shorten};
use crate::cluster::Time;
use crate::report::{Analysis, Incident, Progress, Reach, Took, Victim};

/// With these, the text fits two screens.
const IN_FULL: usize = 6;
const ONE_LINERS: usize = 14;
const SLOWEST: usize = 4;

/// `3m12s`, `1h05m`
pub fn length(span: TimeDelta) -> String {
    match span.num_seconds().max(0) {
        seconds @ ..60 => format!("{seconds}s"),
        seconds @ ..3600 => format!("{}m{:02}s", seconds / 60, seconds % 60),
        seconds => format!("{}h{:02}m", seconds / 3600, seconds / 60 % 60),
    }
}

/// `Oct 24 13:15:50–13:19:03 (3m13s)`
pub fn during(from: &Time, to: &Time) -> String {
    let end = to.format(if from.format("%F") == to.format("%F") { "%T" } else { "%b %d %T" });
    format!("{}–{end} ({})", from.format("%b %d %T"), length(*to - *from))
}

pub fn headline(incident: &Incident) -> String {
    let cluster = incident.cluster.as_ref().map_or(String::new(), |name| format!("In cluster {name}: "));
    let alike = match incident.siblings.len() {
        0 => String::new(),
        more => format!(" (and {more} more alike)"),
    };
    format!("{cluster}{}{alike}", shorten(&incident.summary, 200, 60))
}

pub fn victim(victim: &Victim) -> String {
    let more = if victim.sibling_count == 0 { String::new() } else { format!(" and {} more", victim.sibling_count) };
    format!("{}{more}: {}", victim.subject, victim.title)
}

pub fn reach(reach: &Reach) -> String {
    let parts = [("events", reach.events_since), ("the oldest log", reach.logs_since)];
    let mut parts = parts.iter().filter_map(|(what, since)| Some(format!("{what} from {}", (*since)?.to_the_minute())));
    format!("Evidence: {}. Silence before that proves nothing.", parts.join(", "))
}

/// The incident that deserves a line beside the verdict, unless the verdict speaks of it.
pub fn earlier(analysis: &Analysis) -> Option<String> {
    let is_a_cause =
        |one: &Incident| analysis.findings.iter().any(|cause| cause.until.is_some() && cause.subject == one.subject);
    let notable = analysis.incidents().iter().filter(|one| one.is_notable() && !is_a_cause(one));
    let others = notable.filter(|one| !analysis.summary.contains(&one.summary)).collect_vec();
    let worst = others.iter().max_by_key(|one| (!one.planned, one.weight()))?;
    let expected = if worst.planned { ", during planned work" } else { "" };
    let affected = match worst.affected.len() {
        0 => String::new(),
        many => format!("; it affected {}", count(many, "object")),
    };
    let more = if others.len() > 1 { format!(" And {} more.", others.len() - 1) } else { String::new() };
    Some(format!("{}{expected}: {}{affected}.{more}", during(&worst.from, &worst.to), headline(worst)))
}

/// `The update to 4.18.2 took 1h02m`
pub fn outcome(progress: &Progress) -> String {
    match progress.to {
        Some(to) => format!("{} ran {}", progress.title, during(&progress.from, &to)),
        None => format!("{} began at {} and has not finished", progress.title, progress.from.to_the_minute()),
    }
}

pub fn took(step: &Took) -> String {
    step.to.map_or(format!("not done, since {}", step.from.format("%H:%M")), |to| length(to - step.from))
}

/// For each kind of step its name, and the slowest of that kind. Phases are all given, in their order.
pub fn slowest(progress: &Progress) -> Vec<(&'static str, String)> {
    let mut rows = Vec::new();
    for (kind, name) in
        [("Phase", "phases"), ("ClusterOperator", "operators"), ("MachineConfigPool", "pools"), ("Node", "nodes")]
    {
        let mut steps = progress.steps.iter().filter(|step| step.subject.kind == kind).collect_vec();
        if kind != "Phase" {
            steps.sort_by_key(|step| step.to.map(|to| Reverse(to - step.from)));
        }
        let more = (steps.len() > SLOWEST).then(|| format!("{} more", steps.len() - SLOWEST));
        let listed = steps.iter().take(SLOWEST).map(|step| format!("{} ({})", step.subject.name, took(step)));
        if !steps.is_empty() {
            rows.push((name, listed.chain(more).join(", ")));
        }
    }
    let objects = progress.steps.iter().filter(|step| step.subject.kind != "Phase");
    rows.extend(objects.max_by_key(|step| (step.to.is_none(), step.to)).map(|last| ("last", last.subject.to_string())));
    for stall in &progress.stalls {
        let cause =
            stall.cause.as_ref().map_or(String::new(), |cause| format!(". Meanwhile: {}", shorten(cause, 160, 40)));
        rows.push(("stall", format!("{}, waiting for {}{cause}", during(&stall.from, &stall.to), stall.waited_for)));
    }
    rows
}

fn details(incident: &Incident) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(proof) = incident.evidence.first() {
        let Excerpt(before, matched, after) = phrases::excerpt(proof, 200);
        lines.push(format!("    proof    {before}{matched}{after}"));
        lines.extend(phrases::short_place(proof).map(|place| format!("             {place}")));
    }
    lines.extend(incident.victims.iter().take(3).map(|one| format!("    then     {}", victim(one))));
    lines
}

pub fn text(incidents: &[Incident], reaches: Option<&Reach>, progress: Option<&Progress>) -> String {
    let by_weight = (0..incidents.len())
        .sorted_by_key(|place| Reverse((incidents[*place].is_notable(), incidents[*place].weight())));
    let shown = by_weight.take(IN_FULL + ONE_LINERS).collect_vec();
    let mut lines = Vec::new();
    for (heading, planned) in [("Unplanned", false), ("Planned, or expected of an install or update", true)] {
        let places = (0..incidents.len()).filter(|place| incidents[*place].planned == planned).collect_vec();
        if places.is_empty() {
            if !planned {
                lines.extend(["No unplanned incident was found.".to_owned(), String::new()]);
            }
            continue;
        }
        lines.push(format!("{heading} (UTC)"));
        for place in places.iter().filter(|place| shown.contains(place)) {
            let incident = &incidents[*place];
            lines.push(format!("  {}  {}", during(&incident.from, &incident.to), headline(incident)));
            if incident.is_notable() && shown.iter().take(IN_FULL).contains(place) {
                lines.extend(details(incident));
            }
        }
        let more = places.iter().filter(|place| !shown.contains(place)).count();
        lines.extend((more > 0).then(|| format!("  and {more} smaller; --around, --for and --format json show them")));
        lines.push(String::new());
    }
    if let Some(progress) = progress {
        lines.push(outcome(progress));
        lines.extend(slowest(progress).into_iter().map(|(name, text)| format!("  {name:<10} {text}")));
        lines.push(String::new());
    }
    lines.push(reaches.map_or("The input holds no events, so it can tell little of the past.".to_owned(), reach));
    lines.iter().map(|line| one_line(line) + "\n").collect()
}
