//! The lines around a citation. Those of an object are written from its fields, since only their
//! place tells that some values are secret.

use itertools::Itertools;

use super::{Case, Reply, Result, Unanswered};
use crate::cluster::{Cluster, Object};
use crate::ingest;
use crate::report::Evidence;

const MAX_CONTEXT: u64 = 200;

pub struct Lines {
    /// As it was cited, or its end.
    pub path: String,
    pub line: u64,
    /// How many lines to each side.
    pub context: u64,
}

impl Lines {
    fn is_it(&self, file: &str) -> bool {
        let end = self.path.trim_start_matches(['…', '/']);
        file.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with('/'))
    }

    fn near(&self) -> std::ops::RangeInclusive<u64> {
        let context = self.context.min(MAX_CONTEXT);
        self.line.saturating_sub(context)..=self.line.saturating_add(context)
    }

    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let mut lines = self.of_log(case.cluster, reply)?;
        if lines.is_empty() {
            lines = self.of_objects(case.cluster);
        }
        if lines.is_empty() {
            lines = self.of_evidence(case);
        }
        if lines.is_empty() {
            return Err(Unanswered::NotThere(format!(
                "{}:{} is in no log or object that was read",
                self.path, self.line
            )));
        }
        let text = lines.iter().map(|(number, text)| format!("{number}: {text}\n")).join("");
        let text = reply.hide(&text);
        Ok(reply.out.write_all(text.as_bytes())?)
    }

    fn of_log(&self, cluster: &Cluster, reply: &mut Reply) -> Result<Vec<(u64, String)>> {
        let mut logs = cluster.logs().iter().filter(|log| self.is_it(&log.file));
        let Some(log) = logs.find(|log| (log.first_line..=log.first_line + log.line_count).contains(&self.line)) else {
            return Ok(Vec::new());
        };
        // A line above may be what shows the first to be a secret.
        let (near, mut lines) = (self.near(), Vec::new());
        ingest::read_lines(log, |number, text| {
            if near.contains(&number) || number + 1 == *near.start() {
                lines.push((number, String::from_utf8_lossy(text).into_owned()));
            }
        })?;
        let hidden = reply.hide(&lines.iter().map(|(_, text)| text).join("\n"));
        let numbered = lines.iter().zip(hidden.split('\n')).map(|((number, _), text)| (*number, text.to_owned()));
        Ok(numbered.filter(|(number, _)| near.contains(number)).collect())
    }

    fn of_objects(&self, cluster: &Cluster) -> Vec<(u64, String)> {
        let all =
            cluster.objects().chain(cluster.event_objects()).chain(cluster.alerts()).chain(cluster.pending_alerts());
        let own: Vec<&Object> =
            all.filter(|object| self.is_it(&object.file)).sorted_by_key(|object| object.line).collect();
        let first = own.partition_point(|object| u64::from(object.line) < *self.near().start()).saturating_sub(1);
        let near = own[first..].iter().take_while(|object| u64::from(object.line) <= *self.near().end());
        near.flat_map(|object| object.lines(&self.near())).collect()
    }

    /// Some files, such as a job's own, are not kept beyond what was quoted of them.
    fn of_evidence(&self, case: &Case) -> Vec<(u64, String)> {
        let of_incidents = case.analysis.incidents().iter().flat_map(|incident| &incident.evidence);
        let tables = case.analysis.review.iter().flat_map(|review| &review.sections).flat_map(|one| &one.tables);
        let of_review = tables.flat_map(|table| &table.rows).flat_map(|row| &row.evidence);
        let of_findings = case.analysis.findings.iter().flat_map(|finding| &finding.evidence);
        let mut lines = Vec::new();
        for evidence in of_findings.chain(of_incidents).chain(of_review) {
            if let Evidence::Quote { path, line, text, context, .. } = evidence
                && self.is_it(path)
            {
                lines.extend(context.iter().map(|near| (near.line, near.text.clone())).chain([(*line, text.clone())]));
            }
        }
        lines
            .into_iter()
            .filter(|(number, _)| self.near().contains(number))
            .sorted()
            .dedup_by(|a, b| a.0 == b.0)
            .collect()
    }
}
