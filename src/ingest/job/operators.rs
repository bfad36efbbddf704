//! The conditions of ClusterOperators, as the monitor, must-gather's summary and the gather steps' JUnit quote them.

use std::sync::Arc;

use crate::cluster::Quote;
use crate::cluster::job::{FailedTest, OperatorReport};
use crate::knowledge::Phrase;

const MAX_REPORTS: usize = 5000;
const MESSAGE_LINES: u64 = 12;

fn is_bad(condition: &str, status: &str) -> bool {
    status == if condition == "Available" { "False" } else { "True" }
}

/// Adds the report that `line` makes, or adds `line` to the message of the one above it.
pub fn read_line(reports: &mut Vec<OperatorReport>, file: &Arc<str>, number: u64, line: &str) {
    let quote = || Quote::new(file, number, "", line.trim());
    if !line.contains("clusteroperator/") {
        let goes_on = |last: &&mut OperatorReport| {
            let length = last.quote.text.lines().count() as u64;
            last.quote.text.starts_with("clusteroperator/")
                && last.quote.line + length == number
                && length < MESSAGE_LINES
        };
        if let Some(last) = reports.last_mut().filter(goes_on).filter(|_| !line.is_empty()) {
            last.quote.text.extend(["\n", line]);
        }
    } else if let Some(found) = Phrase::OperatorInterval.captures(line).next() {
        let (name, condition) = (found["name"].clone(), found["condition"].clone());
        let (is_bad, reason) = (is_bad(&condition, &found["status"]), found.get("reason").cloned().unwrap_or_default());
        // The monitor allows those that it has an exception for.
        if !line.contains("(exception: ") {
            reports.push(OperatorReport { name, condition, is_bad, reason, quote: quote() });
        }
    } else if let Some(found) = Phrase::OperatorSummary.captures(line).next() {
        let condition = match found["state"].as_str() {
            "not available" => "Available",
            "degraded" => "Degraded",
            _ => "Progressing",
        };
        let (name, is_bad) = (found["name"].clone(), !line.contains("(<missing>)"));
        reports.push(OperatorReport {
            name,
            condition: condition.to_owned(),
            is_bad,
            reason: String::new(),
            quote: quote(),
        });
    }
    if reports.len() > 2 * MAX_REPORTS {
        reports.drain(..MAX_REPORTS);
    }
}

/// What a failed test quotes. One that is named after an operator may leave that name out.
pub fn of_test(test: &FailedTest) -> Vec<OperatorReport> {
    let mut reports = Vec::new();
    let checked = Phrase::OperatorCheck.captures(&test.name).next();
    for (number, line) in &test.failure.lines {
        read_line(&mut reports, &test.failure.file, *number, line);
        if let Some((checked, found)) = checked.as_ref().zip(Phrase::OperatorCondition.captures(line).next()) {
            reports.push(OperatorReport {
                name: checked["name"].clone(),
                condition: found["condition"].clone(),
                is_bad: is_bad(&found["condition"], &found["status"]),
                reason: found["reason"].clone(),
                quote: Quote::new(&test.failure.file, *number, "", line),
            });
        }
    }
    reports
}
