//! What do the pods and journals on the trail, Ready or not, complain of that is new since the onset, and
//! whom does it name?

pub mod complaints;
mod reading;
mod weighing;

use itertools::Itertools;
use rayon::prelude::*;

use super::inquiry::{Candidate, Inquiry};
use complaints::Witness;

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let symptom = inquiry.symptom;
    // What a log has named is not investigated by more logs.
    if symptom.is_suspect() && symptom.detected_by.signature().is_none() && !symptom.is_kind("Node") {
        return Vec::new();
    }
    // A log is digested when it is first asked for, which is most of an investigation's work.
    let stops = inquiry.trail.stops().collect_vec().into_par_iter();
    let witnesses: Vec<Witness> =
        stops.flat_map_iter(|stop| complaints::new_since(inquiry.cluster, stop, symptom.during)).collect();
    let writers = witnesses
        .iter()
        .map(|one| (one.complaint.template, one.stop.object.name()))
        .unique()
        .counts_by(|(template, _)| template);
    let mut candidates = Vec::new();
    for witness in &witnesses {
        let Some(reading) = reading::read(inquiry, witness) else { continue };
        let grounds = weighing::grounds(inquiry, witness, &reading, writers[&witness.complaint.template]);
        let subject = &reading.suspect.subject;
        candidates.push(match inquiry.graph.find_active(subject).filter(|_| *subject != symptom.subject) {
            Some(observed) => Candidate::observed(observed, grounds),
            None => Candidate::suspect(reading.suspect, grounds),
        });
    }
    candidates
}
