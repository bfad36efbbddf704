//! Names the cause of a failed OpenShift install, update or CI job, offline.
//!
//! ```
//! use mgtriage::{Triage, Verdict};
//!
//! let report = Triage::new()?.analyse(&["fixtures/stuck-update"])?;
//! assert_eq!(report.verdict(), Verdict::Failing);
//! println!("{}", report.summary());
//! let (json, html) = (report.to_json(), report.to_html());
//! # assert!(json.contains("image-not-found") && html.contains("image-not-found"));
//! # Ok::<(), mgtriage::Error>(())
//! ```
//!
//! The details of a [`Report`] are in its JSON, whose format is stable.

// Data flows one way: source -> ingest -> cluster -> detect -> correlate -> report -> render.
// `query` answers questions from what those stages made.
mod cli;
mod cluster;
mod correlate;
mod detect;
mod error;
mod examples;
mod failure;
#[cfg(fuzzing)]
pub mod fuzzing;
mod ingest;
mod knowledge;
mod kube;
mod logline;
mod mask;
mod query;
mod render;
mod report;
mod rules;
mod source;
#[cfg(test)]
mod testing;
mod text;
mod time;
mod triage;
mod yaml;

/// The `mgtriage` command. Not part of the API.
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::Error;

pub use report::Verdict;
pub use triage::{Report, Triage};

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1_804_854);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
