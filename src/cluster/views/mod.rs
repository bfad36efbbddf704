//! Typed views of the kinds that much of the code reads. Each is thin, and gives fields that know their
//! lines. What a table or a description does not print is [`Unknown`](super::Unknown).

mod budget;
mod node;
mod pod;
mod service;
mod storage;

pub use budget::BudgetView;
pub use node::NodeView;
pub use pod::PodView;
pub use service::ServiceView;
pub use storage::{ClaimView, VolumeView};
