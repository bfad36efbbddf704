//! JUnit XML as Prow's Spyglass reads it. There is one case for each rule, so that names stay the
//! same from run to run: an error fails, a warning fails and passes (which shows as flaky), and a
//! rule that could not be evaluated, or matched without a finding of its own, is skipped.

use std::collections::BTreeMap;

use itertools::Itertools;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{inert, phrases};
use crate::report::fleet::Fleet;
use crate::report::{Analysis, Finding, Outlook, Verdict};
use crate::rules::Severity;

const SUITE: &str = "mgtriage";
const READINESS: &str = "ready-for-update";
const FINDINGS_PER_CASE: usize = 10;

fn case(name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(inert::one_line(name), status);
    case.set_classname(SUITE);
    case
}

fn skipped(name: &str, reason: &str) -> TestCase {
    let mut status = TestCaseStatus::skipped();
    status.set_message(inert::one_line(reason));
    case(name, status)
}

fn cases(name: &str, severity: Severity, message: &str, details: &str) -> Vec<TestCase> {
    let mut failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
    failure.set_message(inert::one_line(message)).set_description(inert::lines(details));
    let mut pass = case(name, TestCaseStatus::success());
    match severity {
        Severity::Error => vec![case(name, failure)],
        Severity::Warning => vec![case(name, failure), pass],
        Severity::Note => {
            pass.set_system_out(inert::lines(details));
            vec![pass]
        }
    }
}

fn details(finding: &Finding) -> String {
    let evidence = finding.evidence.iter().take(3).flat_map(|evidence| {
        [Some(format!("  {}", evidence.text())), evidence.place().map(|place| format!("    at {place}"))]
    });
    let commands = finding.next_steps.iter().filter_map(|step| Some(format!("  $ {}", step.command.as_ref()?)));
    [format!("{} ({})", finding.summary, finding.role.as_str())]
        .into_iter()
        .chain(evidence.flatten())
        .chain(commands)
        .join("\n")
}

fn document(cases: impl IntoIterator<Item = TestCase>) -> String {
    let mut suite = TestSuite::new(SUITE);
    suite.add_test_cases(cases);
    let mut report = Report::new(SUITE);
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}

pub fn analysis(analysis: &Analysis) -> String {
    let coverage = &analysis.coverage;
    let mut by_rule: BTreeMap<&str, Vec<TestCase>> = BTreeMap::new();
    by_rule.extend(coverage.clear.iter().map(|rule| (rule.as_str(), vec![case(rule, TestCaseStatus::success())])));
    for rule in &coverage.fired {
        let ids = coverage.went_into.get(rule).into_iter().flatten();
        let finding = ids.filter_map(|id| analysis.finding(*id)).next();
        let reason = finding.map_or("matched, but explains no failure".to_owned(), |finding| {
            format!("matched; reported under {}", finding.rule)
        });
        by_rule.insert(rule, vec![skipped(rule, &reason)]);
    }
    by_rule.extend(
        coverage.not_evaluated.iter().map(|skip| (skip.rule.as_str(), vec![skipped(&skip.rule, &skip.reason)])),
    );
    for silenced in &analysis.silenced {
        let rule = &silenced.finding.rule;
        by_rule.insert(rule, vec![skipped(rule, &format!("silenced: {}", silenced.reason))]);
    }
    for (rule, findings) in analysis.findings.iter().into_group_map_by(|finding| finding.rule.as_str()) {
        let severity = findings.iter().map(|finding| finding.severity).max().unwrap_or(Severity::Note);
        let text = findings.iter().take(FINDINGS_PER_CASE).map(|finding| details(finding)).join("\n\n");
        by_rule.insert(rule, cases(rule, severity, &findings[0].summary, &text));
    }
    let outlook = analysis.readiness.iter().flat_map(|readiness| {
        let (message, reasons) =
            (phrases::outlook(readiness), readiness.reasons(analysis).map(|(_, finding)| &finding.summary).join("\n"));
        match readiness.outlook {
            Outlook::Blocked => cases(READINESS, Severity::Error, &message, &reasons),
            Outlook::AtRisk => cases(READINESS, Severity::Warning, &message, &reasons),
            Outlook::Unknown => vec![skipped(READINESS, &message)],
            Outlook::Ready => cases(READINESS, Severity::Note, &message, &message),
        }
    });
    document(outlook.chain(by_rule.into_values().flatten()))
}

pub fn fleet(fleet: &Fleet) -> String {
    let groups = fleet.groups.iter().flat_map(|group| {
        let text =
            [format!("{}: {}, {}", group.summary, phrases::count(group.count, "run"), phrases::spread(fleet, group))]
                .into_iter()
                .chain(group.example.as_ref().map(details))
                .join("\n");
        match (&group.example, group.verdict) {
            _ if group.silenced.is_some() => vec![skipped(&group.fingerprint, &text)],
            (_, Verdict::Failing) => cases(&group.fingerprint, Severity::Error, &group.summary, &text),
            (Some(cause), _) => cases(&group.fingerprint, cause.severity, &group.summary, &text),
            (None, Verdict::Inconclusive) => vec![skipped(&group.fingerprint, &group.summary)],
            (None, _) => cases(&group.fingerprint, Severity::Note, &group.summary, &text),
        }
    });
    document(groups.chain(fleet.problems.iter().map(|problem| skipped(&problem.path, &problem.reason))))
}
