//! A summary for a bug comment or a CI job's page, in any [`Markup`].

use itertools::Itertools;

use super::markup::Markup;
use super::phrases::{self, Excerpt, VerdictLabel, count};
use super::{history, search};
use crate::cluster::log::CONTEXT_LINES;
use crate::correlate::Role;
use crate::report::fleet::{Counted, Fleet};
use crate::report::{Analysis, Evidence, Finding, Outlook, Readiness, Step};

/// Jira takes 32,767 characters in a comment.
const MAX_BYTES: usize = 29_000;
const CAUSES_IN_FULL: usize = 6;
const QUOTES: usize = 3;
const TRACE_BYTES: usize = 9000;
const LISTED: usize = 15;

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

impl Markup {
    fn list(self, heading: &str, items: Vec<String>) -> Option<String> {
        let more = (items.len() > LISTED).then(|| format!("and {} more", items.len() - LISTED));
        let bullets = items.iter().take(LISTED).chain(&more).map(|item| self.bullet(item)).join("\n");
        (!items.is_empty()).then(|| format!("{}\n\n{bullets}", self.heading(3, heading)))
    }

    fn quote(self, evidence: &Evidence) -> String {
        let Excerpt(before, matched, after) = phrases::excerpt(evidence, 500);
        self.bullet(&match phrases::short_place(evidence) {
            Some(place) => format!(
                "{}{}at {}",
                self.verbatim(&[before, matched, after].concat()),
                self.continued(),
                self.code(&place)
            ),
            None => format!("Missing: {}", self.prose(evidence.text())),
        })
    }

    fn step(self, step: &Step) -> String {
        let parts = [
            Some(self.bold(if step.changes { "Change" } else { "Look" })),
            Some(self.prose(&step.text)),
            step.command.as_ref().map(|command| self.verbatim(command)),
            step.offline.as_ref().map(|command| format!("Offline: {}", self.verbatim(command))),
            step.risk.as_ref().map(|risk| format!("Risk: {}", self.prose(risk))),
        ];
        parts.into_iter().flatten().join(" ")
    }

    fn labelled(self, label: &str, text: Option<String>) -> String {
        text.map_or(String::new(), |text| format!("{} {}", self.bold(label), self.prose(&text)))
    }

    pub fn analysis(self, analysis: &Analysis) -> String {
        let facts = phrases::cluster_facts(analysis)
            .into_iter()
            .map(|(name, value)| self.labelled(name, Some(value)))
            .join(" · ");
        let heading = self.heading(2, &format!("mgtriage: {}", VerdictLabel::of(analysis).words()));
        let mut blocks =
            vec![format!("{heading}\n\n{}\n\n{facts}", self.prose(&analysis.summary)).trim_end().to_owned()];
        blocks.extend(self.for_the_bug(analysis));
        blocks.extend(analysis.readiness.iter().flat_map(|readiness| self.checklist(analysis, readiness)));
        let causes = analysis.with_role(Role::Cause).take(CAUSES_IN_FULL);
        blocks.extend(causes.enumerate().map(|(index, finding)| self.cause(analysis, finding, index)));

        let line = |finding: &Finding| {
            format!("{} ({}, {})", self.prose(&finding.summary), finding.severity.as_str(), self.code(&finding.rule))
        };
        let with_fix = |finding: &Finding| {
            [line(finding)]
                .into_iter()
                .chain(phrases::chosen_steps(finding, 0, 1).map(|step| self.step(step)))
                .join(" ")
        };
        let coverage = &analysis.coverage;
        let problems = coverage
            .problems
            .iter()
            .map(|problem| format!("{}: {}", self.code(&problem.path), self.prose(&problem.reason)));
        let set_aside = coverage
            .set_aside
            .iter()
            .map(|other| self.prose(&format!("Set aside {other}, in favour of {}", coverage.used.join(", "))));
        let left_behind = analysis.comparison.iter().flat_map(|comparison| &comparison.left_behind).map(|left| {
            format!(
                "{}: {} is still {}",
                self.prose(&left.subject.to_string()),
                self.code(&left.path),
                self.code(&left.value)
            )
        });
        let warnings =
            analysis.comparison.iter().flat_map(|comparison| &comparison.warnings).map(|text| self.prose(text));
        let silenced = analysis.silenced.iter().map(|silenced| {
            let bug = silenced.bug.as_deref().and_then(|bug| self.link(bug)).unwrap_or_default();
            format!("{}: {} {bug}", line(&silenced.finding), self.prose(&silenced.reason)).trim_end().to_owned()
        });
        let lists = [
            self.list("More causes", analysis.with_role(Role::Cause).skip(CAUSES_IN_FULL).map(with_fix).collect()),
            self.list(
                "Also worth knowing",
                analysis
                    .with_role(Role::Observation)
                    .filter(|finding| !analysis.hinders_update(finding))
                    .map(line)
                    .collect(),
            ),
            self.list("Earlier", self.incidents(analysis)),
            self.list("Since before", warnings.chain(phrases::comparison(analysis)).chain(left_behind).collect()),
            self.list("Silenced", silenced.collect()),
            self.list("Not read", set_aside.chain(problems).collect()),
        ];
        blocks.extend(lists.into_iter().flatten());
        within_limit(blocks)
    }

    fn incidents(self, analysis: &Analysis) -> Vec<String> {
        let mut items = Vec::new();
        for incident in analysis.incidents().iter().filter(|one| one.is_notable()) {
            let planned = if incident.planned { ", planned" } else { "" };
            let text = format!(
                "{} UTC{planned}: {}",
                history::during(&incident.from, &incident.to),
                history::headline(incident)
            );
            let place = incident.evidence.first().and_then(phrases::short_place);
            items.push(self.prose(&text) + &place.map_or(String::new(), |place| format!(" ({})", self.code(&place))));
        }
        items
    }

    /// The fields of a new bug, and the job.
    fn for_the_bug(self, analysis: &Analysis) -> Vec<String> {
        let mut fields = Vec::new();
        if let Some(cause) = analysis.with_role(Role::Cause).next() {
            fields.push(self.labelled("Title", Some(phrases::shorten(&cause.summary, 150, 80))));
            fields.push(self.labelled("Component", cause.component.clone()));
        }
        let job = analysis.job.iter();
        fields.extend(job.clone().flat_map(phrases::job_facts).map(|(name, value)| self.labelled(name, Some(value))));
        fields.extend(
            job.clone().filter_map(|job| Some(format!("{} {}", self.bold("Run"), self.link(job.url.as_ref()?)?))),
        );
        let fields = fields.iter().filter(|field| !field.is_empty()).map(|field| self.bullet(field)).join("\n");
        let tests = job.flat_map(|job| &job.failed_tests).map(|test| self.code(&test.name)).collect();
        Some(fields).filter(|fields| !fields.is_empty()).into_iter().chain(self.list("Failed tests", tests)).collect()
    }

    /// The stack trace below the proof, or a test's whole failure.
    fn trace(self, finding: &Finding) -> Option<String> {
        let Evidence::Quote { line, text, context, .. } = finding.evidence.first()? else { return None };
        let below = context.iter().filter(|near| near.line > *line).map(|near| &near.text);
        let trace = match finding.evidence.get(1) {
            _ if below.clone().count() > 2 * CONTEXT_LINES => [text].into_iter().chain(below).join("\n"),
            Some(whole) if finding.subject.is_of_job() && whole.text().contains('\n') => whole.text().to_owned(),
            _ => return None,
        };
        Some(self.block(&phrases::shorten(&trace, TRACE_BYTES, 0)))
    }

    fn checklist(self, analysis: &Analysis, readiness: &Readiness) -> Option<String> {
        let reasons = readiness.reasons(analysis).map(|(outlook, finding)| {
            let label = self.labelled(
                if outlook == Outlook::Blocked { "Blocks" } else { "At risk" },
                Some(finding.summary.clone()),
            );
            let place =
                finding.evidence.first().and_then(phrases::short_place).map(|place| format!("({})", self.code(&place)));
            [label]
                .into_iter()
                .chain(place)
                .chain(phrases::chosen_steps(finding, 0, 1).map(|step| self.step(step)))
                .join(" ")
        });
        let fine = self.labelled("Fine", Some(count(readiness.with(Outlook::Ready).count(), "check")));
        let unchecked = Some(phrases::unchecked(readiness).join("; ")).filter(|reasons| !reasons.is_empty());
        let unknown = unchecked.map(|reasons| self.labelled("Not checked", Some(reasons)));
        self.list(&self.prose(&phrases::outlook(readiness)), reasons.chain([fine]).chain(unknown).collect())
    }

    fn cause(self, analysis: &Analysis, finding: &Finding, index: usize) -> String {
        let chain = finding
            .chain
            .iter()
            .filter_map(|id| analysis.finding(*id))
            .map(|link| self.prose(&phrases::subjects(link)))
            .join(" → ");
        let links = finding.references.iter().filter_map(|url| self.link(url)).take(2).join(", ");
        let searches =
            search::links(analysis, finding).iter().map(|(label, url)| self.labelled_link(label, url)).join(" and ");
        let parts = [
            self.heading(3, &format!("Cause {}: {}", index + 1, self.prose(&finding.summary))),
            format!(
                "{} · {}",
                finding.severity.as_str(),
                self.prose(&phrases::finding_facts(analysis, finding).join(" · "))
            ),
            finding.evidence.iter().take(QUOTES).map(|evidence| self.quote(evidence)).join("\n"),
            self.trace(finding).unwrap_or_default(),
            finding
                .image
                .as_ref()
                .map_or(String::new(), |image| format!("{} {}", self.bold("Image"), self.code(image))),
            self.labelled("Component", finding.component.clone().filter(|_| index > 0)),
            if finding.chain.len() > 1 { format!("{} {chain}", self.bold("Chain")) } else { String::new() },
            self.labelled("Affects", phrases::victims(analysis, finding)),
            self.labelled("Not", phrases::runner_up(finding)),
            finding.caveats.iter().map(|caveat| self.prose(caveat)).join(" "),
            finding.next_steps.iter().map(|step| self.numbered(&self.step(step))).join("\n"),
            self.labelled("Owner", phrases::owner_notice(finding)),
            if searches.is_empty() { searches } else { format!("Search for the same error in {searches}.") },
            if links.is_empty() { links } else { format!("See {links}") },
        ];
        parts.iter().filter(|part| !part.is_empty()).join("\n\n")
    }

    pub fn fleet(self, fleet: &Fleet) -> String {
        let groups = fleet.by_novelty().map(|group| {
            let proof =
                group.example.iter().flat_map(|cause| &cause.evidence).take(1).map(|evidence| self.quote(evidence));
            let fix = group
                .example
                .iter()
                .flat_map(|cause| phrases::chosen_steps(cause, 0, 1))
                .map(|step| self.bullet(&self.step(step)));
            let facts = [
                format!("{}, {}", VerdictLabel::of_group(group).words(), self.prose(&phrases::spread(fleet, group))),
                self.prose(&format!(
                    "Versions: {}; platforms: {}",
                    phrases::tally(&group.versions),
                    phrases::tally(&group.platforms)
                )),
                format!("Example: {}", self.code(&group.inputs[0])),
            ];
            let heading = self.heading(3, &format!("{}: {}", count(group.count, "run"), self.prose(&group.summary)));
            format!("{heading}\n\n{}", facts.iter().map(|fact| self.bullet(fact)).chain(proof).chain(fix).join("\n"))
        });
        let problems = fleet
            .problems
            .iter()
            .map(|problem| format!("{}: {}", self.code(&problem.path), self.prose(&problem.reason)));
        let counted = |causes: &[Counted]| causes.iter().map(|cause| self.prose(&phrases::counted(cause))).collect();
        let lists = [
            self.list("Second causes", counted(&fleet.second_causes)),
            self.list("Gone since the baseline", counted(fleet.gone.as_deref().unwrap_or_default())),
            self.list("Not analysed", problems.collect()),
            fleet.baseline.as_ref().map(|baseline| format!("Compared with {}.", self.code(baseline))),
        ];
        let heading = self
            .heading(2, &format!("mgtriage: {} in {}", count(fleet.runs(), "run"), count(fleet.groups.len(), "group")));
        within_limit([heading].into_iter().chain(groups).chain(lists.into_iter().flatten()).collect())
    }
}
