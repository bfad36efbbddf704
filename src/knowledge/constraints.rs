//! The SecurityContextConstraints of `constraints.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Minor, Versions};

static SHIPPED: LazyLock<Vec<ShippedConstraint>> =
    LazyLock::new(|| super::embedded::load(include_str!("constraints.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShippedConstraint {
    name: String,
    #[serde(default)]
    versions: Versions,
    #[serde(default)]
    pub priority: String,
    /// Its `runAsUser.type`.
    pub user: String,
    /// Meant to be granted to every user.
    #[serde(default)]
    pub for_everyone: bool,
}

impl ShippedConstraint {
    pub fn named(name: &str, minor: Option<Minor>) -> Option<&'static Self> {
        SHIPPED.iter().find(|shipped| shipped.name == name && shipped.versions.include(minor))
    }
}
