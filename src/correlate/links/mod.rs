//! Explanations of one symptom by another, which need no search.

pub mod dependencies;
pub mod earlier;
pub mod layers;
pub mod mentions;
pub mod scheduling;
pub mod structure;
