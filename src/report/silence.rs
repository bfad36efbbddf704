//! Takes known findings out of the verdict, and keeps them on show with the reason.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::Itertools;
use serde::Deserialize;
use wildmatch::WildMatch;

use super::format::{Finding, Silenced};
use crate::Error;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Silence {
    pub rule: String,
    /// A glob over `Kind/name` or `Kind/namespace/name`.
    subject: String,
    reason: String,
    #[serde(alias = "link", alias = "url")]
    bug: Option<String>,
}

impl Silence {
    pub fn covers(&self, rule: &str, subject: &str) -> bool {
        self.rule == rule && WildMatch::new(&self.subject).matches(subject)
    }
}

pub fn read(path: &Path, is_rule: impl Fn(&str) -> bool) -> Result<Vec<Silence>, Error> {
    let (file, text) = (path.display().to_string(), crate::text::read_file(path)?);
    let silences: Option<Vec<Silence>> = yaml_serde::from_str(&text).map_err(|error| Error::in_yaml(&file, &error))?;
    let silences = silences.unwrap_or_default();
    for (index, silence) in silences.iter().enumerate() {
        let message = match silence {
            Silence { rule, .. } if !is_rule(rule) => format!("no rule is called {rule:?}"),
            Silence { reason, .. } if reason.trim().is_empty() => "a silence needs a reason".to_owned(),
            Silence { bug: Some(bug), .. } if !bug.starts_with("https://") => {
                "a bug's link begins with https://".to_owned()
            }
            _ => continue,
        };
        let line = text
            .lines()
            .positions(|line| line.contains("rule:") && !line.trim_start().starts_with('#'))
            .nth(index)
            .unwrap_or(0)
            + 1;
        return Err(Error::InFile { file, line, message });
    }
    Ok(silences)
}

/// A finding is silenced when all its subjects are, or when all its causes are.
pub fn apply(
    silences: &[Silence],
    findings: Vec<Finding>,
    subjects_of: impl Fn(&Finding) -> Vec<String>,
) -> (Vec<Finding>, Vec<Silenced>) {
    let silence_for = |finding: &Finding, subject: &str| {
        let names_it =
            |silence: &&Silence| silence.rule == finding.rule || finding.noticed_by.as_ref() == Some(&silence.rule);
        silences.iter().filter(names_it).find(|silence| WildMatch::new(&silence.subject).matches(subject))
    };
    let mut reasons: BTreeMap<usize, &Silence> = BTreeMap::new();
    for finding in findings.iter().filter(|_| !silences.is_empty()) {
        let matching: Option<Vec<&Silence>> =
            subjects_of(finding).iter().map(|subject| silence_for(finding, subject)).collect();
        reasons.extend(matching.and_then(|matching| Some((finding.id, *matching.first()?))));
    }
    let follows_silenced = |finding: &&Finding, reasons: &BTreeMap<usize, &Silence>| {
        !reasons.contains_key(&finding.id)
            && !finding.caused_by.is_empty()
            && finding.caused_by.iter().all(|id| reasons.contains_key(id))
    };
    while let Some(victim) = findings.iter().find(|finding| follows_silenced(finding, &reasons)) {
        reasons.insert(victim.id, reasons[&victim.caused_by[0]]);
    }
    let (silenced, kept): (Vec<_>, Vec<_>) =
        findings.into_iter().partition(|finding| reasons.contains_key(&finding.id));
    (
        kept,
        silenced
            .into_iter()
            .map(|finding| Silenced {
                reason: reasons[&finding.id].reason.clone(),
                bug: reasons[&finding.id].bug.clone(),
                finding,
            })
            .collect(),
    )
}
