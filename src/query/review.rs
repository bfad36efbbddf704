//! `review`: the health review, with the audit logs that triage leaves unread.

use super::{Case, Reply, Result, Review, WriteUp};
use crate::ingest::audit::{self, Wanted};
use crate::report::Analysis;
use crate::{render, report};

impl Review {
    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let audit = audit::read(&case.cluster.coverage.audited_inputs, Wanted::Traffic);
        let review = report::review::review(case.pack, case.cluster, &case.analysis, Some(&audit));
        let analysis = reply.hide_all(Analysis { review: Some(review), objects: Vec::new(), ..case.analysis.clone() });
        let Some(review) = &analysis.review else { return Ok(()) };
        let text = match self.format {
            WriteUp::Text => render::review::write(&analysis, review, false),
            WriteUp::Markdown => render::review::write(&analysis, review, true),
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
