//! Ready nodes beneath what does not answer, that share with another what should be theirs alone.

use super::super::{Candidate, Inquiry};
use super::differences::{is_well, shared_identity};
use crate::knowledge::{Phrase, Weight};

const CLONE: &str = "node-identity-shared";

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let nodes = inquiry.trail.of_kind("Node").filter(|node| is_well(graph, node.object));
    let clones = nodes.filter(|_| symptom.says(Phrase::NoAnswer)).filter_map(|node| {
        let quotes = shared_identity(cluster, node.object);
        let field = quotes.first()?.key.clone();
        let suspect = inquiry.suspect(CLONE, &node.object.subject, None, quotes)?.value("field", field);
        Some(Candidate::suspect(suspect, node.grounds().with(Weight::Mismatch, true).with(Weight::Hazard, true)))
    });
    clones.collect()
}
