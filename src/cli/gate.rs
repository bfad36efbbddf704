//! `--fail-on`: whether a run passes.

use anyhow::{Result, bail};

use super::arguments::Threshold;
use crate::report::{Analysis, Outlook, Verdict};
use crate::rules::Severity;

/// What a gate needs to know of the runs.
#[derive(Default)]
pub struct Gate {
    gravest: Option<Severity>,
    /// The first input that was too damaged to judge, and why.
    unjudged: Option<String>,
}

impl Gate {
    pub fn of(analysis: &Analysis) -> Self {
        let is_blocked = analysis.readiness.as_ref().is_some_and(|readiness| readiness.outlook == Outlook::Blocked);
        let coverage = &analysis.coverage;
        let mut unjudged = coverage.damage.clone();
        if let Some(problem) = coverage.problems.first().filter(|_| analysis.verdict == Verdict::Inconclusive) {
            unjudged.get_or_insert(format!("{}: {}", problem.path, problem.reason));
        }
        Self { gravest: if is_blocked { Some(Severity::Error) } else { analysis.gravest() }, unjudged }
    }

    pub fn unreadable(reason: String) -> Self {
        Self { gravest: None, unjudged: Some(reason) }
    }

    pub fn and(self, other: Self) -> Self {
        Self { gravest: self.gravest.max(other.gravest), unjudged: self.unjudged.or(other.unjudged) }
    }

    /// A finding fails the gate whatever else is missing, but only whole input can pass it.
    pub fn passes(self, threshold: Option<Threshold>) -> Result<bool> {
        let failing = match threshold {
            Some(Threshold::Error) => Severity::Error,
            Some(Threshold::Warning) => Severity::Warning,
            None => return Ok(true),
        };
        if self.gravest >= Some(failing) {
            return Ok(false);
        } else if let Some(reason) = self.unjudged {
            bail!("--fail-on cannot judge damaged input: {reason}");
        }
        Ok(true)
    }
}
