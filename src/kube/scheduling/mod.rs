//! The scheduler's filters. [`Scheduler::place`] gives each node with all that keeps a pod off it.

mod affinity;
mod filters;
mod node;
mod obstacle;
mod room;
pub mod spare;
mod spread;
mod volumes;

pub use filters::{NodeFit, Placement, Scheduler};
pub use node::{admits, is_selected};
pub use obstacle::Obstacle;
pub use room::Load;
