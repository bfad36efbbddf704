//! Reads the log of ci-operator, into which each failed step's output is copied, or a step's own log.

use std::sync::Arc;

use super::{operators, push_line};
use crate::cluster::Quote;
use crate::cluster::job::{FailedTest, OperatorReport, Output};
use crate::knowledge::Phrase;

/// Of a step's output. A crash may lie a whole stack dump above the end.
const OUTPUT_LINES: usize = 3000;
/// How far above its verdict a test's output is kept.
const TEST_LINES: usize = 120;

#[derive(Default)]
pub struct BuildLog {
    pub file: Arc<str>,
    /// In order, each with the step that it is of where the log says so.
    pub outputs: Vec<(String, Output)>,
    pub failed_steps: Vec<(String, Quote)>,
    /// From `Some steps failed:` on.
    pub summary: Output,
    pub reported_state: Option<Quote>,
    /// The last failure of each test.
    pub failures: Vec<FailedTest>,
    /// The tests that openshift-tests lists as having failed the run.
    pub blocking: Vec<(String, Quote)>,
    pub aggregated: Vec<FailedTest>,
    pub operators: Vec<OperatorReport>,
}

#[derive(Default)]
struct Parser {
    log: BuildLog,
    /// The output that has not ended yet, and its step.
    lines: Vec<(u64, String)>,
    step: String,
    is_listing_tests: bool,
    is_in_summary: bool,
}

pub fn is_in(start: &str) -> bool {
    start.lines().filter(|line| Phrase::CiOperatorLine.is_in(line)).count() > 1
}

pub fn read(file: &Arc<str>, text: &str) -> BuildLog {
    let mut parser = Parser::default();
    (parser.log.file, parser.log.summary.file) = (file.clone(), file.clone());
    for (number, line) in (1..).zip(text.lines()) {
        match line.strip_prefix("{\"").filter(|_| file.ends_with("ci-operator.log")) {
            Some(_) => parser.entry(number, line),
            None if line.contains(['\x1b', '\r']) => parser.line(number, crate::text::plain(line).trim_end()),
            None => parser.line(number, line.trim_end()),
        }
    }
    parser.end_output();
    parser.log
}

impl Parser {
    /// `ci-operator.log` has the same entries in JSON.
    fn entry(&mut self, number: u64, json: &str) {
        let entry: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
        if entry["level"] != "debug" {
            entry["msg"].as_str().unwrap_or_default().lines().for_each(|line| self.line(number, line));
        }
    }

    fn line(&mut self, number: u64, line: &str) {
        let own = line.get(4..5).filter(|bracket| *bracket == "[").and_then(|_| line.split_once("Z] "));
        let message = own.map_or(line, |(_, message)| message);
        if self.follow_steps(number, message) {
            return;
        } else if self.is_in_summary {
            return push_line(&mut self.log.summary.lines, number, message);
        }
        self.follow_tests(number, message);
        operators::read_line(&mut self.log.operators, &self.log.file, number, message);
        push_line(&mut self.lines, number, message);
        if self.lines.len() > 2 * OUTPUT_LINES {
            self.lines.drain(..OUTPUT_LINES);
        }
        if message.starts_with("error: failed to execute wrapped command") {
            self.end_output();
        }
    }

    /// Whether `message` is ci-operator's own.
    fn follow_steps(&mut self, number: u64, message: &str) -> bool {
        let quote = || Quote::new(&self.log.file, number, "", message);
        if let Some((step, _)) = message.strip_prefix("Step ").and_then(|rest| rest.split_once(" failed after ")) {
            if !step.starts_with("phase ") {
                self.log.failed_steps.push((step.to_owned(), quote()));
                self.end_output();
                if let Some((own, _)) = self.log.outputs.last_mut().filter(|(own, _)| own.is_empty()) {
                    own.push_str(step);
                }
            }
        } else if let Some((step, _)) =
            message.strip_prefix("Pod ").and_then(|rest| rest.split_once(" is running in best-effort mode"))
        {
            self.log.failed_steps.retain(|(failed, _)| failed != step);
        } else if let Some((_, pod)) =
            message.strip_prefix("Logs for container ").and_then(|rest| rest.split_once(" in pod "))
        {
            // What stands before it is ci-operator's own talk, or another step's.
            self.end_output();
            pod.trim_end_matches(':').clone_into(&mut self.step);
        } else if message.starts_with("Reporting job state ") {
            self.log.reported_state = Some(quote());
        } else if message == "Some steps failed:" {
            self.end_output();
            self.is_in_summary = true;
        } else {
            return message.starts_with("Running step ")
                || message.starts_with("Step ") && message.contains(" succeeded after ");
        }
        true
    }

    fn follow_tests(&mut self, number: u64, line: &str) {
        let heading = || Quote::new(&self.log.file, number, "", line);
        if let Some((_, name)) = line.strip_prefix("failed: (").and_then(|rest| rest.split_once(" \"")) {
            let name = name.trim_end_matches('"').replace("\\\"", "\"");
            let test = self.failed_test(name, heading());
            self.log.failures.retain(|earlier| earlier.name != test.name);
            self.log.failures.push(test);
        } else if let Some((_, name)) = line.strip_prefix("Test Failed! ").and_then(|rest| rest.split_once("testCase="))
        {
            let failure = Output { file: self.log.file.clone(), lines: Vec::new() };
            let (name, printed) = (name.to_owned(), failure.clone());
            self.log.aggregated.push(FailedTest { name, heading: heading(), failure, printed, is_monitor: false });
        } else if let Some(test) = self
            .log
            .aggregated
            .last_mut()
            .filter(|test| test.heading.line + 1 == number && line.starts_with("Message: "))
        {
            push_line(&mut test.failure.lines, number, line);
        } else if matches!(line, "Blocking test failures:" | "Failing tests:") {
            self.is_listing_tests = true;
        } else if self.is_listing_tests && !line.is_empty() {
            let name = line.trim_start().trim_start_matches("* ");
            self.is_listing_tests = name.starts_with('[') || line.starts_with("\t* ");
            self.log.blocking.extend(self.is_listing_tests.then(|| (name.to_owned(), heading())));
        }
    }

    /// openshift-tests prints a test's output, then its failure, and then its name.
    fn failed_test(&self, name: String, heading: Quote) -> FailedTest {
        let is_of_another = |(_, line): &(u64, String)| {
            ["started: ", "passed: ", "failed: ", "skipped: "].iter().any(|start| line.starts_with(start))
        };
        let own = self.lines.iter().rev().take(TEST_LINES).take_while(|line| !is_of_another(line)).count();
        let own = &self.lines[self.lines.len() - own..];
        let (printed, failure) =
            own.split_at(own.iter().rposition(|(_, line)| line.starts_with("fail [")).unwrap_or(own.len()));
        let output = |lines: &[(u64, String)]| Output { file: self.log.file.clone(), lines: lines.to_vec() };
        FailedTest { name, heading, failure: output(failure), printed: output(printed), is_monitor: false }
    }

    fn end_output(&mut self) {
        let (step, lines) = (std::mem::take(&mut self.step), std::mem::take(&mut self.lines));
        if !lines.is_empty() {
            self.log.outputs.push((step, Output { file: self.log.file.clone(), lines }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_output_goes_to_its_step_and_a_best_effort_step_fails_nothing() {
        let log = read(
            &"build-log.txt".into(),
            "\x1b[36mINFO\x1b[0m[2024-05-02T10:00:00Z] Logs for container test in pod e2e-probe:
\x1b[36mINFO\x1b[0m[2024-05-02T10:00:00Z] no answer
INFO[2024-05-02T10:00:00Z] Step e2e-probe failed after 1s.
INFO[2024-05-02T10:00:00Z] Pod e2e-probe is running in best-effort mode, ignoring the failure...
retrying
fail [shop.go:1]: no cart
failed: (1s) 2024-05-02T10:00:01 \"[sig-apps] shop sells\"
Blocking test failures:

\t* [sig-apps] shop sells

Writing JUnit report
INFO[2024-05-02T10:00:02Z] Step e2e-test failed after 2s.",
        );
        assert_eq!(log.failed_steps.iter().map(|(step, _)| step).collect::<Vec<_>>(), ["e2e-test"]);
        assert_eq!(
            (log.outputs[0].0.as_str(), &log.outputs[0].1.lines[..]),
            ("e2e-probe", &[(2, "no answer".into())][..])
        );
        assert_eq!(log.blocking.iter().map(|(name, _)| name).collect::<Vec<_>>(), [&log.failures[0].name]);
        assert_eq!(log.failures[0].failure.lines, [(6, "fail [shop.go:1]: no cart".into())]);
    }
}
