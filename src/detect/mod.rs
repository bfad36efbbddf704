//! Runs the rules over a snapshot. Each makes [`Observation`]s; signatures label them, and those of one
//! object become one [`Symptom`]. Nothing here tells cause from victim.

mod absence;
mod checks;
mod context;
mod coverage;
mod differences;
mod hand_picked;
mod interval;
pub mod job;
pub mod known_errors;
mod last_words;
mod matcher;
mod merging;
mod messages;
mod observation;
pub mod past;
mod run;
pub mod signatures;
mod symptom;

pub use checks::{
    changed_from_shipped, has_installer_given_up, journal_errors, names as check_names, phase, should_roll_faster,
};
pub use context::Context;
pub use coverage::{why_not_clear, why_not_evaluated};
pub use differences::{Contrasted, Edit, FIELDS_SHOWN, FieldChange};
pub use interval::Interval;
pub use observation::{Evidence, Observation, Standing};
pub use symptom::{Symptom, Symptoms, symptoms};
