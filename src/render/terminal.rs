//! The verdict and the top causes, on one screen. Colours are stripped where they are unwanted.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::inert::one_line;
use super::phrases::{self, Excerpt, VerdictLabel, count, shorten};
use crate::cluster::job::short_name;
use crate::correlate::Role;
use crate::report::fleet::Fleet;
use crate::report::{Analysis, Evidence, Finding, JobResult, Outlook, Readiness, Step};
use crate::rules::{Confidence, Severity};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The first cause gets all its details, the next ones their proof, and the rest one line.
const CAUSES_WITH_PROOF: usize = 2;
const ONE_LINERS: usize = 3;
const QUOTE_WIDTH: usize = 220;
/// In a longer quote the reader would have to search for the error.
const LINE_WIDTH: usize = 120;
const REASONS: usize = 8;
const GROUPS: usize = 8;

fn verdict_label(standing: VerdictLabel) -> String {
    let colour = match standing {
        VerdictLabel::Failing | VerdictLabel::Blocked => AnsiColor::Red,
        VerdictLabel::Fault => AnsiColor::Yellow,
        VerdictLabel::RollingOut => AnsiColor::Blue,
        VerdictLabel::Inconclusive | VerdictLabel::Silenced => AnsiColor::Magenta,
        VerdictLabel::HealthyWithWarnings => AnsiColor::Cyan,
        VerdictLabel::Healthy => AnsiColor::Green,
    };
    let style = colour.on_default().bold();
    format!("{style}{}{style:#}", standing.words().to_uppercase())
}

fn severity_label(severity: Severity) -> String {
    let style = match severity {
        Severity::Error => AnsiColor::Red.on_default(),
        Severity::Warning => AnsiColor::Yellow.on_default(),
        Severity::Note => DIM,
    };
    format!("{style}{}{style:#}", severity.as_str())
}

fn brief(text: &str) -> String {
    one_line(&shorten(text, 240, 60))
}

pub fn analysis(analysis: &Analysis) -> String {
    let facts = phrases::cluster_facts(analysis)
        .into_iter()
        .map(|(name, value)| if name == phrases::COLLECTED { format!("collected {value}") } else { value })
        .join(" · ");
    let mut lines =
        vec![format!("{}  {BOLD}{}{BOLD:#}", verdict_label(VerdictLabel::of(analysis)), brief(&analysis.summary))];
    lines.extend((!facts.is_empty()).then(|| format!("{DIM}{}{DIM:#}", brief(&facts))));
    lines.extend(analysis.job.iter().flat_map(job));
    lines.extend(analysis.readiness.iter().flat_map(|readiness| checklist(analysis, readiness)));
    let detailed: Vec<&Finding> = analysis.with_role(Role::Cause).take(CAUSES_WITH_PROOF).collect();
    for (index, finding) in detailed.iter().enumerate() {
        lines.push(String::new());
        lines.extend(cause(analysis, finding, index));
    }

    let harmless = analysis.findings.iter().find(|finding| finding.is_harmless && detailed.is_empty());
    if let Some(finding) = harmless {
        lines.extend([String::new(), row("means", one_line(&finding.explanation))]);
        lines.extend(phrases::chosen_steps(finding, 1, 0).flat_map(|one| step(analysis, one)));
    }

    let rest =
        analysis
            .with_role(Role::Cause)
            .skip(detailed.len())
            .chain(analysis.with_role(Role::Observation).filter(|finding| {
                !analysis.hinders_update(finding) && harmless.is_none_or(|shown| shown.id != finding.id)
            }))
            .collect_vec();
    let mut notes: Vec<String> = rest
        .iter()
        .take(ONE_LINERS)
        .flat_map(|finding| {
            let fix = phrases::chosen_steps(finding, 0, 1)
                .filter(|fix| finding.role == Role::Cause && fix.changes)
                .flat_map(|fix| step(analysis, fix));
            [format!("{}: {}", severity_label(finding.severity), brief(&finding.summary))].into_iter().chain(fix)
        })
        .collect();
    let coverage = &analysis.coverage;
    let problem = coverage.problems.first().map(|problem| {
        let files = coverage.problems.iter().map(|problem| &problem.path).dedup().count();
        let others =
            if files > 1 { format!(" (and problems in {})", count(files - 1, "more file")) } else { String::new() };
        format!("{}: {}{others}", shorten(&problem.path, 0, 80), problem.reason)
    });
    let remarks = [
        (rest.len() > ONE_LINERS).then(|| format!("and {} more in the report", rest.len() - ONE_LINERS)),
        super::history::earlier(analysis).map(|line| format!("Earlier, {line} See `mgtriage history`.")),
        phrases::comparison(analysis).map(|line| format!("Since before: {line}")),
        (!analysis.silenced.is_empty()).then(|| format!("{} silenced", count(analysis.silenced.len(), "finding"))),
        (!coverage.set_aside.is_empty())
            .then(|| format!("Used {}; set aside {}", coverage.used.join(", "), coverage.set_aside.join(", "))),
        problem,
    ];
    notes.extend(remarks.into_iter().flatten().map(|remark| brief(&remark)));
    if !notes.is_empty() {
        lines.push(String::new());
    }
    lines.into_iter().chain(notes).join("\n") + "\n"
}

fn job(job: &JobResult) -> Vec<String> {
    let facts = phrases::job_facts(job).into_iter().map(|(name, value)| row(&name.to_lowercase(), brief(&value)));
    let tests = job.failed_tests.iter().take(ONE_LINERS).map(|test| row("", brief(&short_name(&test.name))));
    let more = job.failed_tests.len().checked_sub(ONE_LINERS + 1).map(|more| row("", format!("and {} more", more + 1)));
    [String::new()].into_iter().chain(facts).chain(tests).chain(more).collect()
}

fn checklist(analysis: &Analysis, readiness: &Readiness) -> Vec<String> {
    let mut lines = vec![String::new(), format!("{BOLD}{}{BOLD:#}", brief(&phrases::outlook(readiness)))];
    for (outlook, finding) in readiness.reasons(analysis).take(REASONS) {
        lines.push(row(if outlook == Outlook::Blocked { "blocks" } else { "at risk" }, brief(&finding.summary)));
        lines.extend(
            finding
                .evidence
                .first()
                .and_then(phrases::short_place)
                .map(|place| row("", format!("{DIM}{}{DIM:#}", brief(&place)))),
        );
        lines.extend(
            phrases::chosen_steps(finding, 0, 1)
                .filter(|_| finding.role != Role::Cause)
                .flat_map(|fix| step(analysis, fix)),
        );
    }
    let more = readiness.reasons(analysis).skip(REASONS).count();
    lines.extend((more > 0).then(|| row("", format!("and {more} more in the report"))));
    lines.push(row("fine", count(readiness.with(Outlook::Ready).count(), "check")));
    let unchecked = phrases::unchecked(readiness).into_iter().take(REASONS).enumerate();
    lines.extend(unchecked.map(|(index, reason)| row(if index == 0 { "unknown" } else { "" }, brief(reason))));
    lines
}

fn cause(analysis: &Analysis, finding: &Finding, index: usize) -> Vec<String> {
    let is_first = index == 0;
    let heading = if is_first && analysis.summary.starts_with(&finding.summary) && !finding.subject.name.is_empty() {
        phrases::subjects(finding)
    } else if is_first && analysis.summary.starts_with(&finding.summary) {
        finding.title.clone()
    } else {
        finding.summary.clone()
    };
    let mut lines = vec![
        format!("{BOLD}Cause {}{BOLD:#} ({}): {}", index + 1, severity_label(finding.severity), brief(&heading)),
        row("", brief(&phrases::finding_facts(analysis, finding).join(" · "))),
    ];
    let proof_width = finding.evidence.first().map_or(0, |proof| proof.text().len());
    let error =
        finding.error.as_ref().filter(|error| proof_width > LINE_WIDTH && !finding.summary.contains(&error.words));
    lines.extend(error.map(|error| row("error", format!("{BOLD}{}{BOLD:#}", one_line(&error.words)))));
    let absence = finding.evidence.iter().skip(1).find(|evidence| evidence.place().is_none()).filter(|_| is_first);
    // One line of a step or a test often makes sense only with the next.
    let more = if finding.subject.is_of_job() && is_first { 1 + usize::from(finding.error.is_none()) } else { 0 };
    let is_name = |evidence: &&Evidence| {
        finding.subject.is_of_job() && evidence.text().contains(finding.subject.name.as_str())
            || evidence.text().starts_with("\"result\"")
    };
    let others = finding.evidence.iter().skip(1).filter(|evidence| !is_name(evidence)).take(more);
    for (index, evidence) in finding.evidence.first().into_iter().chain(others).chain(absence).enumerate() {
        let Excerpt(before, matched, after) =
            phrases::excerpt(evidence, if is_first { 2 * QUOTE_WIDTH } else { QUOTE_WIDTH });
        let text = format!("{}{BOLD}{}{BOLD:#}{}", one_line(&before), one_line(&matched), one_line(&after));
        let label = if index == 0 { "proof" } else { "also" };
        lines.push(row(if evidence.place().is_some() { label } else { "missing" }, text.trim_start().to_owned()));
        lines.extend(phrases::short_place(evidence).map(|place| row("", format!("{DIM}{}{DIM:#}", brief(&place)))));
    }
    // Whoever brings only a message asks what it means.
    let is_message =
        is_first && analysis.objects.len() <= 1 && analysis.job.is_none() && finding.confidence > Confidence::Low;
    lines.extend(is_message.then(|| row("means", one_line(&finding.explanation))));
    let effect = finding.chain.iter().rev().nth(1).and_then(|id| analysis.finding(*id));
    lines.extend(
        effect
            .filter(|effect| is_first && effect.subject.is_workload())
            .map(|effect| row("effect", brief(&effect.summary))),
    );
    lines.extend(phrases::victims(analysis, finding).map(|victims| row("affects", brief(&victims))));
    lines.extend(finding.component.iter().map(|component| row("bug in", brief(component))));
    lines.extend(phrases::runner_up(finding).filter(|_| is_first).map(|lost| row("not", brief(&lost))));
    lines.extend(finding.caveats.first().filter(|_| is_first).map(|caveat| row("caveat", brief(caveat))));
    lines.extend(phrases::chosen_steps(finding, if is_first { 2 } else { 0 }, 2).flat_map(|one| step(analysis, one)));
    lines.extend(phrases::owner_notice(finding).map(|notice| row("owner", brief(&notice))));
    lines
}

fn row(label: &str, text: String) -> String {
    format!("  {DIM}{label:<8}{DIM:#} {text}")
}

fn step(analysis: &Analysis, step: &Step) -> Vec<String> {
    let commands = step.command.clone().into_iter().chain(phrases::offline_command(analysis, step));
    ([row(if step.changes { "change" } else { "look" }, brief(&step.text))].into_iter())
        .chain(commands.map(|command| row("", format!("$ {}", one_line(&command)))))
        .chain(step.risk.iter().map(|risk| row("risk", brief(risk))))
        .collect()
}

pub fn fleet(fleet: &Fleet) -> String {
    let runs = fleet.runs();
    let mut lines =
        vec![format!("{BOLD}{} in {}{BOLD:#}", count(runs, "run"), count(fleet.groups.len(), "group")), String::new()];
    for group in fleet.by_novelty().take(GROUPS) {
        lines.push(format!(
            "{:>5}  {}  {}",
            group.count,
            verdict_label(VerdictLabel::of_group(group)),
            brief(&group.summary)
        ));
        let details = [phrases::spread(fleet, group), format!("such as {}", group.inputs[0])];
        lines.push(format!(
            "       {DIM}{}{DIM:#}",
            brief(&details.iter().filter(|detail| !detail.is_empty()).join("; "))
        ));
    }
    lines.extend(
        (fleet.groups.len() > GROUPS).then(|| format!("and {} more in the report", fleet.groups.len() - GROUPS)),
    );
    for (heading, causes) in
        [("Second cause", &fleet.second_causes[..]), ("Gone", fleet.gone.as_deref().unwrap_or_default())]
    {
        lines.extend(
            causes.iter().take(ONE_LINERS).map(|cause| brief(&format!("{heading}, {}", phrases::counted(cause)))),
        );
    }
    lines.extend(fleet.baseline.iter().map(|baseline| brief(&format!("Compared with {baseline}"))));
    let unread = fleet.problems.iter().take(GROUPS);
    lines.extend(unread.map(|problem| brief(&format!("Not analysed: {}: {}", problem.path, problem.reason))));
    let more = fleet.problems.len().saturating_sub(GROUPS);
    lines.extend((more > 0).then(|| format!("and {} that could not be analysed", count(more, "more input"))));
    lines.join("\n") + "\n"
}
