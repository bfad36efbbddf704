//! The archives of the Insights operator.

use super::{Content, Format, Found, Layout, stem};
use crate::cluster::Origin;

pub struct Insights;

impl Format for Insights {
    fn layout(&self) -> Layout {
        Layout::Insights
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
        let objects = |resource| Content::Objects { resource, list_of: None };
        Some(match parts {
            [root @ .., "config", "version.json"] => (root, objects("clusterversions")),
            [root @ .., "config", "infrastructure.json"] => (root, objects("infrastructures")),
            [root @ .., "config", "alerts.json"] => (root, Content::Alerts),
            [root @ .., "config", "node", "logs", _] => (root, Content::Log(Origin::journal("kubelet"))),
            [root @ .., "config", resource @ ("clusteroperator" | "node" | "machineconfigpools"), _]
            | [root @ .., "config", resource @ ("pod" | "machines"), _, _] => (root, objects(resource)),
            [root @ .., "config", "pdbs", _, _] => (root, objects("poddisruptionbudgets")),
            [root @ .., "config", "pod", namespace, "logs", pod, file] => {
                let (container, run) = stem(file).split_once('_').unwrap_or_default();
                (root, Content::Log(Origin::container(namespace, pod, container, run == "previous")))
            }
            [root @ .., "namespaces", namespace, "pods", pod, container, file @ ("current.log" | "previous.log")] => {
                (root, Content::Log(Origin::container(namespace, pod, container, *file == "previous.log")))
            }
            [root @ .., "conditional", "namespaces", namespace, "pods", pod, "containers", container, run, _] => {
                (root, Content::Log(Origin::container(namespace, pod, container, *run == "logs-previous")))
            }
            [root @ .., "config", "installplans.json" | "serviceaccounts.json"]
            | [root @ .., "config", "configmaps", _, _, _]
            | [root @ .., "config", "machineconfigs" | "crd", _] => (root, Content::Irrelevant),
            [root @ .., "events", file] if file.starts_with("openshift-") && file.ends_with(".json") => {
                (root, objects("events"))
            }
            _ => return None,
        })
    }
}
