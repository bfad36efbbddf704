//! The printed tables of `tables.yaml`, which explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Pattern;

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| super::embedded::load(include_str!("tables.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {
    pub headings: Vec<String>,
    pub cells: BTreeMap<String, Pattern>,
    pub tables: Vec<Table>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub kind: String,
    pub known_by: Vec<String>,
    pub columns: Vec<String>,
    pub is_evident: bool,
    pub prose: Vec<String>,
    pub fields: BTreeMap<String, String>,
}
