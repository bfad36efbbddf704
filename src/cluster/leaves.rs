//! An object as a flat list of settings, so that two can be compared.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Field, Value};

/// Keys that change without meaning anything.
const CHURN: &[&str] = &[
    "control-plane.alpha.kubernetes.io/leader",
    "generation",
    "generations",
    "images",
    "kubectl.kubernetes.io/last-applied-configuration",
    "lastConnect",
    "lastHeartbeatTime",
    "lastProbeTime",
    "lastSyncTimestamp",
    "lastUpdateTime",
    "lastUpdated",
    "latestImageRegistryPoll",
    "managedFields",
    "observedGeneration",
    "renewTime",
    "resourceVersion",
    "selfLink",
];

impl Field {
    /// Every scalar by its path, which begins with `prefix`. List items go by their name or type,
    /// so that order is no difference. A command line is one leaf.
    pub fn leaves(&self, prefix: &str) -> BTreeMap<String, &Self> {
        let mut leaves = BTreeMap::new();
        self.visit(prefix.to_owned(), &mut leaves);
        leaves
    }

    fn visit<'a>(&'a self, path: String, leaves: &mut BTreeMap<String, &'a Self>) {
        match self.value() {
            Value::Null => {}
            Value::Map(entries) => {
                for entry in entries.iter().filter(|entry| !CHURN.contains(&entry.key.as_str())) {
                    entry.visit(format!("{path}{}{}", if path.is_empty() { "" } else { "." }, entry.key), leaves);
                }
            }
            Value::List(items) if !matches!(self.key.as_str(), "args" | "command") => {
                let is_key = |key: &&str| {
                    items.iter().all(|item| !item.text(key).is_empty())
                        && items.iter().map(|item| item.text(key)).all_unique()
                };
                let key = ["name", "type", "startedTime", "key", "path"].into_iter().find(is_key);
                for (index, item) in items.iter().enumerate() {
                    item.visit(
                        format!("{path}[{}]", key.map_or(index.to_string(), |key| item.text(key).to_owned())),
                        leaves,
                    );
                }
            }
            Value::List(_) | Value::Text(_) => drop(leaves.insert(path, self)),
        }
    }

    /// The leaves that a `fieldsV1` set holds, each by its path from `path` on.
    pub fn managed_by(&self, set: &Self, path: &str) -> Vec<(String, &Self)> {
        if set.children().is_empty() {
            return self.leaves(path).into_iter().collect();
        }
        let parts = set.children().iter().filter_map(|member| match member.key.split_once(':')? {
            ("f", key) if key != "status" => {
                let child = self.children().iter().find(|child| child.key == key)?;
                Some(child.managed_by(member, format!("{path}.{key}").trim_start_matches('.')))
            }
            ("k", identity) => {
                let identity: serde_json::Map<_, _> = serde_json::from_str(identity).ok()?;
                let is_it = |item: &&Self| {
                    identity.iter().all(|(key, value)| item.text(key) == value.to_string().trim_matches('"'))
                };
                let item = self.children().iter().find(is_it)?;
                Some(item.managed_by(member, &format!("{path}[{}]", item.text("name"))))
            }
            _ => None,
        });
        parts.flatten().filter(|(path, _)| !path.contains("last-applied-configuration")).collect()
    }

    /// A leaf's value, to be compared. [`super::Object::shown`] gives it for showing.
    pub fn leaf_text(&self) -> String {
        std::iter::once(self).chain(self.children()).map(Self::as_str).filter(|text| !text.is_empty()).join(" ")
    }
}
