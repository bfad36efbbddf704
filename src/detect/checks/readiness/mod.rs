//! What stands in the way of the update that `--update-to` asks about.

pub mod apis;
pub mod certificates;
pub mod drains;
pub mod gates;
pub mod release;
