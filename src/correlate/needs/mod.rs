//! What does the symptom need, and what do Kubernetes' rules say of that? Needs come from its spec and
//! from the target and actor of its errors, whatever their wording.

mod admission;
mod calls;
mod conditions;
mod evaluation;
mod labels;
mod placement;
mod ports;
mod references;

pub use evaluation::{Evaluation, cleared};

use super::inquiry::Inquiry;

pub fn evaluate<'a>(inquiry: &Inquiry<'_, 'a>) -> Evaluation<'a> {
    let mut evaluation = Evaluation::default();
    for need in [calls::evaluate, admission::evaluate, placement::evaluate] {
        need(inquiry, &mut evaluation);
    }
    for way in [references::candidates, conditions::candidates, ports::candidates, labels::candidates] {
        evaluation.candidates.extend(way(inquiry));
    }
    evaluation
}
