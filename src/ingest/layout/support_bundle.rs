//! The support bundles of troubleshoot.sh. Older ones hold bare arrays, whose kind is in the path.

use super::{Content, Format, Found, Layout, stem};
use crate::cluster::Origin;

/// The resource that a folder or file is named after.
fn resource(name: &str) -> &str {
    match name {
        "custom-resource-definitions" => "customresourcedefinitions",
        "network-policy" => "networkpolicies",
        "pod-disruption-budgets" => "poddisruptionbudgets",
        "pvcs" => "persistentvolumeclaims",
        "pvs" => "persistentvolumes",
        "resource-quota" => "resourcequotas",
        "storage-classes" => "storageclasses",
        other => other,
    }
}

pub struct SupportBundle;

impl Format for SupportBundle {
    fn layout(&self) -> Layout {
        Layout::SupportBundle
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
        let start = parts.iter().rposition(|part| *part == "cluster-resources")?;
        let list = |folder, scope| Content::Objects { resource: resource(folder), list_of: Some(scope) };
        let content = match parts[start + 1..] {
            ["pods", "logs", _, _, file] if file.ends_with("-logs-errors.log") => Content::Irrelevant,
            ["pods", "logs", namespace, pod, file] => {
                let previous = stem(file).strip_suffix("-previous");
                Content::Log(Origin::container(namespace, pod, previous.unwrap_or(stem(file)), previous.is_some()))
            }
            // Custom resources are written twice, as JSON and as YAML.
            [.., file] if !file.ends_with(".json") || file.ends_with("-errors.json") => Content::Irrelevant,
            ["auth-cani-list" | "image-pull-secrets" | "groups.json" | "resources.json", ..] => Content::Irrelevant,
            ["custom-resources", ..] => Content::Objects { resource: "", list_of: None },
            [folder, file] => list(folder, stem(file)),
            [file] => list(stem(file), ""),
            _ => Content::Irrelevant,
        };
        Some((&parts[..start], content))
    }
}
