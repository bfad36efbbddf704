//! What `oc adm must-gather` and `oc adm inspect` write.

use super::{Content, Format, Found, Layout, plain, stem};
use crate::cluster::{Origin, Subject};

pub struct MustGather;

impl Format for MustGather {
    fn layout(&self) -> Layout {
        Layout::MustGather
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
        let single = |resource| Content::Objects { resource, list_of: None };
        let list = |file, scope| Content::Objects { resource: stem(file), list_of: Some(scope) };
        let is_yaml = parts.last().is_some_and(|file| plain(file).ends_with(".yaml"));
        Some(match parts {
            [root @ .., "namespaces", namespace, "pods", pod, _, container, "logs", file]
            | [root @ .., "namespaces", namespace, "pods", pod, _, container, "logs", "rotated", file] => {
                (root, Content::Log(Origin::container(namespace, pod, container, file.starts_with("previous"))))
            }
            // In a HyperShift dump. Only the pods can tell where a pod's name ends and its container's begins.
            [root @ .., "namespaces", namespace, "core", "pods", "logs", file] => {
                let name = stem(file).trim_end_matches("-previous");
                (root, Content::Log(Origin::container(namespace, name, "", name != stem(file))))
            }
            [root @ .., "cluster-scoped-resources", _, resource, _] if is_yaml => (root, single(resource)),
            [root @ .., "cluster-scoped-resources", _, file] | [root @ .., "web_hooks", file] if is_yaml => {
                (root, list(file, ""))
            }
            [root @ .., "pod_network_connectivity_check", file] if is_yaml => (root, single(stem(file))),
            [root @ .., "namespaces", _, "pods", _, _] if is_yaml => (root, single("pods")),
            [root @ .., "namespaces", _, _, resource, _] if is_yaml => (root, single(resource)),
            [root @ .., "namespaces", namespace, _, file] if is_yaml => (root, list(file, namespace)),
            [root @ .., "namespaces", namespace, file] if is_yaml && stem(file) == *namespace => {
                (root, single("namespaces"))
            }
            [root @ .., "host_service_logs", _, file] => {
                (root, Content::Log(Origin::journal(stem(file).trim_end_matches("_service"))))
            }
            [root @ .., "nodes", _, file] if plain(file).ends_with("_logs_kubelet") => {
                (root, Content::Log(Origin::journal("kubelet")))
            }
            [root @ .., "nodes", node, "dmesg"] => (root, Content::Log(Origin::kernel(node))),
            [root @ .., "static-pods", program, file] => {
                let node = stem(file).trim_end_matches("-termination").trim_end_matches("-startup");
                let (namespace, pod) = (format!("openshift-{program}"), format!("{program}-{node}"));
                (root, Content::Log(Origin::container(&namespace, &pod, program, true)))
            }
            [root @ .., "etcd_info", file]
                if matches!(
                    stem(file),
                    "endpoint_health" | "endpoint_status" | "alarm_list" | "member_list" | "object_count"
                ) =>
            {
                (root, Content::Document(Subject::document(stem(file))))
            }
            [root @ .., "monitoring", "alerts.json"] | [root @ .., "monitoring", "prometheus", "rules.json"] => {
                (root, Content::Alerts)
            }
            [root @ .., "monitoring", "prometheus", "active-targets.json"]
            | [root @ .., "monitoring", "prometheus", _, "active-targets.json"] => (root, Content::ScrapeTargets),
            _ => return None,
        })
    }
}
