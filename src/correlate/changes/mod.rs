//! What on the trail was created or changed shortly before the symptom, and by whom?

mod edits;
mod observed;
mod revisions;

use super::explanation::Reach;
use super::inquiry::{Candidate, Inquiry};

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = observed::candidates(inquiry);
    for stop in inquiry.trail.stops().filter(|stop| stop.reach > Reach::Distant || stop.kind() != "Pod") {
        candidates.extend(edits::of(inquiry, stop));
        candidates.extend(edits::creation(inquiry, stop));
        candidates.extend(revisions::of(inquiry, stop));
    }
    candidates
}
