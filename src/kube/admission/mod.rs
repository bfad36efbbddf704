//! What the API server does with a new pod: what it adds, and why it refuses one.

pub mod limit_ranges;
pub mod pod_security;
pub mod quotas;
pub mod scc;
mod security_context;
pub mod webhooks;
