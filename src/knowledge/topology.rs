//! How objects relate, as the files in `topology/` declare and explain it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Pattern, Phrase};

pub static TOPOLOGY: LazyLock<Topology> = LazyLock::new(|| {
    super::embedded::load(concat!(
        include_str!("topology/relations.yaml"),
        include_str!("topology/settings.yaml"),
        include_str!("topology/peers.yaml"),
        include_str!("topology/platform.yaml")
    ))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topology {
    pub relations: Vec<Relation>,
    pub errors_at: Vec<String>,
    pub aliases: Vec<Alias>,
    pub known_by_name: Vec<String>,
    pub defaults: Vec<Defaulted>,
    pub concerns: Vec<Concern>,
    pub peers: BTreeMap<String, Vec<String>>,
    pub telling_differences: BTreeMap<String, Phrase>,
    pub particular: Vec<String>,
    pub identities: Vec<String>,
    pub placement: Vec<String>,
    pub revisions: BTreeMap<String, String>,
    pub authored: Vec<String>,
    pub not_settings: Vec<String>,
    pub quotas: BTreeMap<String, Vec<String>>,
    pub judged: Vec<String>,
    pub not_judged_by_convention: Vec<String>,
    pub controller_taints: Vec<ControllerTaint>,
    pub layers: Vec<Vec<String>>,
    pub units: Vec<Unit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    pub name: String,
    pub names: Pattern,
    #[serde(default)]
    pub runs_once: bool,
    #[serde(default)]
    pub bootstraps: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Concern {
    pub when: Phrase,
    pub confirmed_by: Option<Phrase>,
    pub settings: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Relation {
    pub from: Vec<String>,
    pub verb: String,
    pub to: String,
    pub role: Role,
    pub each: String,
    pub name: Option<String>,
    pub pattern: Option<Pattern>,
    pub named: Option<String>,
    pub namespace: Option<String>,
    #[serde(rename = "in")]
    pub fixed_namespace: Option<String>,
    pub labels: Option<String>,
    pub against: Option<String>,
    pub selector: Option<String>,
    pub optional: bool,
    pub until: Option<String>,
    pub confirmed_by: Option<Phrase>,
    pub port: Option<String>,
    pub caller: Option<String>,
    pub keys: Option<String>,
    pub key: Option<String>,
    pub by: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    #[default]
    Needs,
    Uses,
    MadeBy,
    Makes,
    Governs,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alias {
    pub kind: String,
    pub at: String,
    pub unless: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaulted {
    /// A part of the path within the pod's spec.
    pub field: String,
    pub when: Option<Phrase>,
    pub noted_at: Option<String>,
    pub sources: Vec<Source>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub kind: String,
    pub at: Option<String>,
}

impl Relation {
    /// Whether it is declared for no kind, and stands for any field of a reference's shape.
    pub fn is_by_shape(&self) -> bool {
        self.from.is_empty()
    }

    /// Whether it names its targets, as opposed to selecting them.
    pub fn is_by_name(&self) -> bool {
        self.name.is_some() || self.named.is_some()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ControllerTaint {
    pub key: String,
    pub controller: String,
    pub operator: Option<String>,
}

impl Topology {
    /// A kind that is not listed is beside Pod.
    pub fn layer_of(&self, kind: &str) -> usize {
        let place = |kind: &str| self.layers.iter().position(|kinds| kinds.iter().any(|own| own == kind));
        place(kind).or(place("Pod")).unwrap_or_default()
    }

    pub fn owner_of_taint(&self, key: &str) -> Option<&ControllerTaint> {
        self.controller_taints.iter().find(|owned| key.starts_with(&owned.key))
    }
}
