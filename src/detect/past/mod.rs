//! Rebuilds what went wrong and has ended, from what survives: events, a job's intervals, restarts and logs.
//! Each is an ordinary [`Symptom`](super::Symptom) whose interval has an end. One object may have several.

mod exits;
mod journals;
mod operators;
mod restarts;
mod runs;
mod shared;
mod static_pods;
mod symptoms;
mod taints;
mod tests_failed;

pub use exits::LastExit;
pub use symptoms::symptoms;
pub use tests_failed::span as times_of_test;
