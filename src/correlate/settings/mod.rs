//! Settings that are valid, and that the symptom fails on: one known to cause its error, one that admission
//! added, or one that holds the very value which its error quotes.

mod defaults;
mod hazards;
mod values;

pub use defaults::candidates as injected;
pub use hazards::candidates as hazards;

use super::inquiry::{Candidate, Inquiry};

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    [injected, hazards, values::candidates].into_iter().flat_map(|way| way(inquiry)).collect()
}
