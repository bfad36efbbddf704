//! The API resources of `resources.yaml`, which explains each key.

use std::sync::LazyLock;

use serde::Deserialize;

pub static RESOURCES: LazyLock<Vec<Resource>> = LazyLock::new(|| super::embedded::load(include_str!("resources.yaml")));

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Resource {
    pub kind: String,
    pub group: String,
    pub names: Vec<String>,
    pub in_all: bool,
    pub columns: Vec<Column>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Column {
    pub name: String,
    pub path: String,
    pub of: String,
    pub or: String,
    #[serde(rename = "as")]
    pub cell: Cell,
    pub wide: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cell {
    #[default]
    First,
    All,
    Count,
    Age,
    Fraction,
    Labels,
    Selector,
    AccessModes,
    Phase,
    Reference,
    Role,
    Flag,
    Seconds,
    Availability,
    PodReady,
    PodStatus,
    PodRestarts,
    ReadinessGates,
    NodeStatus,
    NodeRoles,
    ExternalAddresses,
    ServicePorts,
    Endpoints,
    FirstThree,
    JobStatus,
    JobDuration,
    Approval,
    Requests,
    Limits,
    RouteHost,
    Termination,
    OperatorMessage,
}

impl Resource {
    /// Whether `word` is its kind in any case, singular or plural, or another of its names.
    pub fn is_called(&self, word: &str) -> bool {
        spells(word, &self.kind) || self.names.iter().any(|name| name.eq_ignore_ascii_case(word))
    }

    pub fn plural(&self) -> String {
        match self.kind.to_lowercase() {
            kind if kind.ends_with("ss") => kind + "es",
            kind if kind.ends_with('s') => kind,
            kind => kind.strip_suffix('y').map_or(format!("{kind}s"), |stem| format!("{stem}ies")),
        }
    }

    /// `deployment.apps`, as `-o name` prints it.
    pub fn singular(&self) -> String {
        format!("{}.{}", self.kind.to_lowercase(), self.group).trim_end_matches('.').to_owned()
    }
}

/// Whether `word` is `kind` in any case, singular or plural.
pub fn spells(word: &str, kind: &str) -> bool {
    let stem = kind.strip_suffix('y').unwrap_or(kind);
    word.split_at_checked(stem.len()).is_some_and(|(start, ending)| {
        let endings: &[&str] = if stem.len() < kind.len() { &["y", "ies"] } else { &["", "s", "es"] };
        start.eq_ignore_ascii_case(stem) && endings.contains(&ending)
    })
}
