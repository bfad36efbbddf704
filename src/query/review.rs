//! `review`: the health review, with the audit logs that triage leaves unread.

use super::{Case, Reply, Result, Review, WriteUp};
use crate::ingest::audit::{self, Wanted};
use crate::report::Analysis;
use crate::{render, report};

impl Review {
    /// Of several clusters, a write-up that is sent on must not show only the healthy one.
    pub fn answer_for_worst(&self, cases: &[Case], reply: &mut Reply) -> Result<()> {
        let worst = cases.iter().min_by_key(|case| (case.analysis.verdict, case.cluster.is_guest()));
        if cases.len() > 1 {
            let all = cases.iter().map(|case| format!("{} is {}", case.cluster.name, case.analysis.verdict.as_str()));
            reply.notes.push(format!("Cluster {}; --cluster chooses.", all.collect::<Vec<_>>().join(", ")));
        }
        worst.map_or(Ok(()), |case| self.answer(case, reply))
    }
    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let audit = audit::read(&case.cluster.coverage.audited_inputs, Wanted::Traffic);
        let review = report::review::review(case.pack, case.cluster, &case.analysis, Some(&audit));
        let analysis = reply.hide_all(Analysis { review: Some(review), objects: Vec::new(), ..case.analysis.clone() });
        let Some(review) = &analysis.review else { return Ok(()) };
        let name = reply.hide(&case.cluster.name);
        let text = match self.format {
            WriteUp::Text => render::review::write(&name, &analysis, review, false),
            WriteUp::Markdown => render::review::write(&name, &analysis, review, true),
            WriteUp::Json => render::json(&serde_json::json!({
                "verdict": analysis.verdict,
                "cluster": analysis.cluster,
                "attention": review.attention,
                "sections": review.sections,
                "not_gathered": review.not_gathered,
            })),
        };
        Ok(reply.out.write_all(text.as_bytes())?)
    }
}
