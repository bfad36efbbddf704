//! The way of a call: the name, the Service and its endpoints, and then the policies at both ends.

mod admin_policies;
pub mod dns;
mod firewall;
pub mod overlaps;
mod packet;
mod path;
mod policies;
pub mod routes;
pub mod services;

pub use packet::Party;
pub use path::{Call, connect, forward, look_up};
