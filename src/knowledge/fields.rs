//! The keys of `fields.yaml`, which explains each list.

use std::sync::LazyLock;

use serde::Deserialize;

pub static FIELDS: LazyLock<Fields> = LazyLock::new(|| super::embedded::load(include_str!("fields.yaml")));

/// Each has a space between its keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fields {
    pub lists: String,
    pub open: String,
    pub scalars: String,
    pub others: String,
    pub of_pods: String,
    pub of_workloads: String,
}
