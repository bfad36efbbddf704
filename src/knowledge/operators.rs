//! The ClusterOperators of `operators.yaml`, which explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;

pub static OPERATORS: LazyLock<Operators> = LazyLock::new(|| super::embedded::load(include_str!("operators.yaml")));
static UNKNOWN: LazyLock<Operator> = LazyLock::new(Operator::default);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Operators {
    pub shared_namespaces: Vec<String>,
    pub gates: Vec<Gate>,
    pub settings: Vec<String>,
    operators: BTreeMap<String, Operator>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Operator {
    pub namespaces: Vec<String>,
    pub workloads: Vec<String>,
    pub kinds: Vec<String>,
    pub serves: Vec<String>,
    pub settings: Vec<String>,
    pub needs: Vec<String>,
    pub relies_on: Vec<String>,
    pub called_at: Option<super::Pattern>,
    pub reached_by: Option<super::Pattern>,
    pub awaited_in: Option<super::Pattern>,
    pub run_level: u8,
    pub foundation: bool,
    /// Its host-network pods give the other pods of their node a network.
    pub runs_pod_network: bool,
    #[serde(with = "humantime_serde")]
    pub patience: Duration,
    pub never_progressing: bool,
}

impl Default for Operator {
    fn default() -> Self {
        let (namespaces, workloads, kinds, serves, settings, needs, relies_on) = Default::default();
        Self {
            namespaces,
            workloads,
            kinds,
            serves,
            settings,
            needs,
            relies_on,
            called_at: None,
            reached_by: None,
            awaited_in: None,
            run_level: 50,
            foundation: false,
            runs_pod_network: false,
            patience: Duration::from_mins(30),
            never_progressing: false,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub reason: super::Pattern,
    pub kind: String,
    #[serde(default)]
    pub namespace: String,
    pub name: String,
    pub fix: String,
}

impl Operator {
    pub fn named(name: &str) -> &'static Self {
        OPERATORS.operators.get(name).unwrap_or(&UNKNOWN)
    }

    /// The names of those that `is_wanted`.
    pub fn names(is_wanted: impl Fn(&Self) -> bool) -> impl Iterator<Item = &'static str> {
        OPERATORS.operators.iter().filter(move |(_, operator)| is_wanted(operator)).map(|(name, _)| name.as_str())
    }
}

#[test]
fn an_operator_needs_only_operators_that_are_listed() {
    let mut needed = OPERATORS.operators.values().flat_map(|operator| &operator.needs);
    assert_eq!(needed.find(|name| !OPERATORS.operators.contains_key(*name)), None);
}
