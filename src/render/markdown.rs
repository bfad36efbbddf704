//! A summary for a bug comment or a CI job's page.

use itertools::Itertools;

use super::inert::{code, markdown, web_link};
use super::phrases::{self, Excerpt, count, shorten};
use crate::correlate::Role;
use crate::report::fleet::Fleet;
use crate::report::{Analysis, Evidence, Finding};

/// Jira takes 32,767 characters in a comment.
const MAX_BYTES: usize = 29_000;
const CAUSES_IN_FULL: usize = 6;
const QUOTES: usize = 3;
const LISTED: usize = 15;

fn prose(text: &str) -> String {
    markdown(&shorten(text, 400, 100))
}

/// Whole blocks, for as long as they fit.
fn within_limit(blocks: Vec<String>) -> String {
    let mut length = 0;
    let (kept, cut): (Vec<String>, Vec<String>) = blocks.into_iter().partition(|block| {
        let fits = length + block.len() < MAX_BYTES;
        length += if fits { block.len() + 2 } else { 0 };
        fits
    });
    let notice = (!cut.is_empty())
        .then(|| format!("{} left out for length; the HTML report has more.", count(cut.len(), "part")));
    kept.into_iter().chain(notice).join("\n\n") + "\n"
}

fn list(heading: &str, items: Vec<String>) -> Option<String> {
    let more = (items.len() > LISTED).then(|| format!("and {} more", items.len() - LISTED));
    let bullets = items.iter().take(LISTED).chain(&more).map(|item| format!("- {item}")).join("\n");
    (!items.is_empty()).then(|| format!("### {heading}\n\n{bullets}"))
}

fn quote(evidence: &Evidence) -> String {
    let Excerpt(before, matched, after) = phrases::excerpt(evidence, 500);
    match phrases::short_place(evidence) {
        Some(place) => format!("- {}\n  at {}", code(&[before, matched, after].concat()), code(&place)),
        None => format!("- Missing: {}", prose(evidence.text())),
    }
}

pub fn analysis(analysis: &Analysis) -> String {
    let facts = phrases::cluster_facts(analysis)
        .into_iter()
        .map(|(name, value)| format!("**{name}:** {}", prose(&value)))
        .join(" · ");
    let mut blocks = vec![
        format!("## mgtriage: {}\n\n{}\n\n{facts}", analysis.verdict.as_str(), prose(&analysis.summary))
            .trim_end()
            .to_owned(),
    ];
    blocks.extend(
        analysis
            .with_role(Role::Cause)
            .take(CAUSES_IN_FULL)
            .enumerate()
            .map(|(index, finding)| cause(analysis, finding, index)),
    );
    let line = |finding: &Finding| {
        format!("{} ({}, {})", prose(&finding.summary), finding.severity.as_str(), code(&finding.rule))
    };
    let coverage = &analysis.coverage;
    let problems =
        coverage.problems.iter().map(|problem| format!("{}: {}", code(&problem.path), prose(&problem.reason)));
    let set_aside = coverage
        .set_aside
        .iter()
        .map(|other| format!("Set aside {}, in favour of {}", prose(other), prose(&coverage.used.join(", "))));
    let left_behind = analysis.comparison.iter().flat_map(|comparison| &comparison.left_behind);
    let left_behind = left_behind.map(|left| {
        format!("{}: {} is still {}", prose(&left.subject.to_string()), code(&left.path), code(&left.value))
    });
    let lists = [
        list("More causes", analysis.with_role(Role::Cause).skip(CAUSES_IN_FULL).map(line).collect()),
        list("Also worth knowing", analysis.with_role(Role::Observation).map(line).collect()),
        list("Since before", phrases::comparison(analysis).into_iter().chain(left_behind).collect()),
        list(
            "Silenced",
            analysis
                .silenced
                .iter()
                .map(|silenced| format!("{}: {}", line(&silenced.finding), prose(&silenced.reason)))
                .collect(),
        ),
        list("Not read", set_aside.chain(problems).collect()),
    ];
    blocks.extend(lists.into_iter().flatten());
    within_limit(blocks)
}

fn cause(analysis: &Analysis, finding: &Finding, index: usize) -> String {
    let chain = finding
        .chain
        .iter()
        .filter_map(|id| analysis.finding(*id))
        .map(|link| prose(&phrases::subjects(link)))
        .join(" → ");
    let mut steps = finding.next_steps.iter().map(|step| {
        format!(
            "1. {}{}",
            prose(&step.text),
            step.command.as_ref().map_or(String::new(), |command| format!(" {}", code(command)))
        )
    });
    let links =
        finding.references.iter().filter_map(|url| web_link(url)).take(2).map(|url| format!("<{url}>")).join(", ");
    let parts = [
        format!("### Cause {}: {}", index + 1, prose(&finding.summary)),
        format!("{} · {}", finding.severity.as_str(), prose(&phrases::finding_facts(analysis, finding).join(" · "))),
        finding.evidence.iter().take(QUOTES).map(quote).join("\n"),
        if finding.chain.len() > 1 { format!("**Chain:** {chain}") } else { String::new() },
        phrases::victims(analysis, finding)
            .map_or(String::new(), |victims| format!("**Affects:** {}", prose(&victims))),
        phrases::runner_up(finding).map_or(String::new(), |lost| format!("**Not:** {}", prose(&lost))),
        finding.caveats.iter().map(|caveat| prose(caveat)).join(" "),
        steps.join("\n"),
        if links.is_empty() { links } else { format!("See {links}") },
    ];
    parts.iter().filter(|part| !part.is_empty()).join("\n\n")
}

pub fn fleet(fleet: &Fleet) -> String {
    let runs = fleet.runs();
    let groups = fleet.groups.iter().map(|group| {
        let proof = group.example.iter().flat_map(|cause| &cause.evidence).take(1).map(quote);
        let facts = [
            format!("- {}, {}", group.verdict.as_str(), prose(&phrases::spread(group))),
            format!(
                "- Versions: {}; platforms: {}",
                prose(&phrases::tally(&group.versions)),
                prose(&phrases::tally(&group.platforms))
            ),
            format!("- Example: {}", code(&group.inputs[0])),
        ];
        format!(
            "### {}: {}\n\n{}",
            count(group.count, "run"),
            prose(&group.summary),
            facts.into_iter().chain(proof).join("\n")
        )
    });
    let problems = list(
        "Not analysed",
        fleet.problems.iter().map(|problem| format!("{}: {}", code(&problem.path), prose(&problem.reason))).collect(),
    );
    let heading = format!("## mgtriage: {} in {}", count(runs, "run"), count(fleet.groups.len(), "group"));
    within_limit([heading].into_iter().chain(groups).chain(problems).collect())
}
