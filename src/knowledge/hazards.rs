//! The settings of `hazards.yaml`, which explains each key.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Pattern;

pub static HAZARDS: LazyLock<Vec<Hazard>> = LazyLock::new(|| super::load(include_str!("hazards.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub of: String,
    pub at: Vec<String>,
    pub is: Option<Pattern>,
    pub beside: Option<String>,
    pub when: Pattern,
    #[serde(default)]
    pub anywhere: bool,
    #[serde(default)]
    pub certain: bool,
    pub effect: String,
}
