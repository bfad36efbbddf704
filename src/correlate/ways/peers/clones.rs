//! Ready nodes beneath what does not answer, that share with another what should be theirs alone.

use super::super::{Candidate, Inquiry};
use super::differences::{is_well, shared_identity};
use crate::cluster::Object;
use crate::detect::Observation;
use crate::knowledge::{Phrase, Weight};

const CLONE: &str = "node-identity-shared";

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    if !inquiry.symptom.says(Phrase::NoAnswer) {
        return Vec::new();
    }
    let nodes = inquiry.trail.of_kind("Node").filter(|node| is_well(inquiry.graph, node.object));
    let clones = nodes.filter_map(|node| {
        let grounds = node.grounds().with(Weight::Mismatch, true).with(Weight::Hazard, true);
        Some(Candidate::suspect(as_clone(inquiry, node.object)?, grounds))
    });
    clones.collect()
}

pub(super) fn as_clone<'a>(inquiry: &Inquiry<'_, 'a>, node: &Object) -> Option<Observation<'a>> {
    let quotes = shared_identity(inquiry.cluster, node);
    let field = quotes.first()?.key.clone();
    Some(inquiry.suspect(CLONE, &node.subject, None, quotes)?.value("field", field))
}
