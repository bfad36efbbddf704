//! Pods. Each is in at most one bad state, and each state has its own clues.

mod clues;
mod crashing;
mod ending;
mod state;
mod unready;
mod unscheduled;

pub use crashing::crash_loop;
pub use ending::{failed, stuck_terminating};
pub use state::containers;
pub use unready::not_ready;
pub use unscheduled::{never_scheduled, selects_no_node, unschedulable};
