//! Kubernetes' and OpenShift's own rules, as pure functions of the snapshot, and the only copy of them.
//! An evaluator reads no message and guesses nothing: its [`Outcome`] says what blocks, what is cleared,
//! and what the input does not show.

pub mod admission;
pub mod claims;
pub mod eviction;
mod labels;
pub mod network;
mod outcome;
pub mod pools;
pub mod rbac;
pub mod resources;
pub mod scheduling;
#[cfg(test)]
mod tests;

pub use outcome::{Barrier, Blocker, Cleared, Outcome};
