//! Decides by its path what a file is and which snapshot it belongs to. Layouts differ only here.

use crate::cluster::{ALL_NAMESPACES, Origin, known_kind};

/// In order of preference, where one cluster was collected in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    MustGather,
    GatherExtra,
    Dump,
    Insights,
    Loose,
}

#[derive(Debug, PartialEq)]
pub enum Content<'a> {
    /// `resource` is the plural that the path gives. `list_of` is the namespace whose whole
    /// List the file should hold.
    Objects {
        resource: &'a str,
        list_of: Option<&'a str>,
    },
    Log(Origin),
    Timestamp,
    CollectorLog,
    Alerts,
    EtcdInfo(&'a str),
    /// Marks its folder as a Prow job's.
    JobRecord,
    /// Only the content can tell. `stem` may name a resource, as in `pods.json`.
    Unknown {
        stem: &'a str,
    },
    Irrelevant,
}

#[derive(Debug, PartialEq)]
pub struct Placement<'a> {
    /// The folder of the snapshot; for a loose file, its own folder.
    pub root: String,
    pub layout: Layout,
    pub content: Content<'a>,
}

/// Folders of a gather that are large and that no rule reads. `insights-data` holds earlier
/// snapshots of the same cluster.
const IRRELEVANT_FOLDERS: &[&str] = &[
    "api_priority_and_fairness",
    "audit_logs",
    "ingress_controllers",
    "insights-data",
    "machine_config_ondisk",
    "multus_logs",
    "network_logs",
    "oc_cmds",
    "pod_network_connectivity_check",
];

pub fn place(path: &str) -> Placement<'_> {
    let parts: Vec<&str> = path.split('/').collect();
    let folders = &parts[..parts.len() - 1];
    // macOS packs a `._` twin beside every file.
    let is_twin = parts[folders.len()].starts_with("._");
    let (root, layout, content) = if is_twin || folders.iter().any(|folder| IRRELEVANT_FOLDERS.contains(folder)) {
        (folders, Layout::Loose, Content::Irrelevant)
    } else {
        in_insights(&parts)
            .map(|(root, content)| (root, Layout::Insights, content))
            .or_else(|| in_must_gather(&parts).map(|(root, content)| (root, Layout::MustGather, content)))
            .or_else(|| in_gather_extra(&parts).map(|(root, content)| (root, Layout::GatherExtra, content)))
            .or_else(|| in_dump(&parts).map(|(root, content)| (root, Layout::Dump, content)))
            .unwrap_or_else(|| (folders, Layout::Loose, loose(&parts)))
    };
    Placement { root: root.join("/"), layout, content }
}

type Found<'p, 'a> = Option<(&'p [&'a str], Content<'a>)>;

fn in_must_gather<'p, 'a>(parts: &'p [&'a str]) -> Found<'p, 'a> {
    let single = |resource| Content::Objects { resource, list_of: None };
    let list = |file, scope| Content::Objects { resource: stem(file), list_of: Some(scope) };
    let is_yaml = parts.last().is_some_and(|file| plain(file).ends_with(".yaml"));
    Some(match parts {
        [root @ .., "namespaces", namespace, "pods", pod, _, container, "logs", file]
        | [root @ .., "namespaces", namespace, "pods", pod, _, container, "logs", "rotated", file] => {
            (root, Content::Log(Origin::container(namespace, pod, container, file.starts_with("previous"))))
        }
        [root @ .., "cluster-scoped-resources", _, resource, _] if is_yaml => (root, single(resource)),
        [root @ .., "cluster-scoped-resources", _, file] | [root @ .., "web_hooks", file] if is_yaml => {
            (root, list(file, ""))
        }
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
        [root @ .., "static-pods", program, file] => {
            let node = stem(file).trim_end_matches("-termination").trim_end_matches("-startup");
            let (namespace, pod) = (format!("openshift-{program}"), format!("{program}-{node}"));
            (root, Content::Log(Origin::container(&namespace, &pod, program, true)))
        }
        [root @ .., "etcd_info", file]
            if matches!(stem(file), "endpoint_health" | "endpoint_status" | "alarm_list" | "member_list") =>
        {
            (root, Content::EtcdInfo(stem(file)))
        }
        [root @ .., "monitoring", "alerts.json"] | [root @ .., "monitoring", "prometheus", "rules.json"] => {
            (root, Content::Alerts)
        }
        _ => return None,
    })
}

fn in_insights<'p, 'a>(parts: &'p [&'a str]) -> Found<'p, 'a> {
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

fn in_gather_extra<'p, 'a>(parts: &'p [&'a str]) -> Found<'p, 'a> {
    Some(match parts {
        [root @ .., "pods", file] if plain(file).ends_with(".log") => {
            match stem(file).split('_').collect::<Vec<_>>()[..] {
                [namespace, pod, container] => {
                    (root, Content::Log(Origin::container(namespace, pod, container, false)))
                }
                [namespace, pod, container, "previous"] => {
                    (root, Content::Log(Origin::container(namespace, pod, container, true)))
                }
                _ => return None,
            }
        }
        [root @ .., "nodes", _, file] if plain(file).starts_with("journal") => {
            (root, Content::Log(Origin::journal("all")))
        }
        [root @ .., file] if matches!(plain(file), "clusteroperators.json" | "clusterversion.json") => {
            (root, Content::Objects { resource: stem(file), list_of: Some(ALL_NAMESPACES) })
        }
        _ => return None,
    })
}

fn in_dump<'p, 'a>(parts: &'p [&'a str]) -> Found<'p, 'a> {
    match parts {
        [root @ .., namespace, pod, "logs.txt"] => {
            Some((root, Content::Log(Origin::container(namespace, pod, "", false))))
        }
        [root @ .., _, file] if stem(file) == "replication-controllers" => {
            Some((root, Content::Unknown { stem: "replicationcontrollers" }))
        }
        _ => None,
    }
}

fn loose<'a>(parts: &[&'a str]) -> Content<'a> {
    match parts {
        [.., "timestamp"] => Content::Timestamp,
        [.., "must-gather.logs" | "must-gather.log" | "gather.logs"] => Content::CollectorLog,
        [.., "prowjob.json" | "started.json" | "finished.json"] => Content::JobRecord,
        [.., "build-log.txt"] => Content::Log(Origin::default()),
        [.., "nodes", _, "dmesg" | "sysinfo.log" | "sysinfo.tgz" | "heap" | "audit" | "audit.gz"]
        | [.., "nodes", "debug"]
        | [.., "metrics", "prometheus.tar" | "prometheus.tar.gz"]
        | [.., "openapi.json" | "aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"]
        | [.., "monitoring", "prometheus", _, _]
        | [.., "monitoring", "prometheus", _, _, _] => Content::Irrelevant,
        [.., file] if file.ends_with(".html") => Content::Irrelevant,
        [.., file] if plain(file).ends_with(".json") && known_kind(stem(file)).is_some() => {
            Content::Objects { resource: stem(file), list_of: Some(ALL_NAMESPACES) }
        }
        [.., file] => Content::Unknown { stem: stem(file) },
        [] => Content::Irrelevant,
    }
}

fn plain(file: &str) -> &str {
    file.trim_end_matches(".gz")
}

fn stem(file: &str) -> &str {
    plain(file).rsplit_once('.').map_or(plain(file), |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn a_pod_log_is_placed_under_any_wrapper(
            wrapper in prop::collection::vec("[a-zA-Zé0-9 .]{1,9}|namespaces|config|pods|nodes", 0..4),
            namespace in "[a-z-]{1,12}|metrics|config",
            pod in "[a-z0-9.-]{1,20}",
            file in "(current|previous)(\\.insecure)?\\.log(\\.gz)?|rotated/0\\.log\\.20240101-000000\\.gz",
        ) {
            let root = wrapper.join("/");
            let path = format!("{root}/namespaces/{namespace}/pods/{pod}/c/c/logs/{file}");
            let origin = Origin::container(&namespace, &pod, "c", file.starts_with("previous"));
            let expected = Placement { root, layout: Layout::MustGather, content: Content::Log(origin) };
            prop_assert_eq!(place(path.strip_prefix('/').unwrap_or(&path)), expected);
        }

        #[test]
        fn the_root_of_any_path_is_a_prefix_of_it(
            parts in prop::collection::vec("\\PC{0,4}|namespaces|pods|config|pod|logs|nodes|x\\.yaml|a_b_c\\.log", 1..9),
        ) {
            let path = parts.join("/");
            prop_assert!(path.starts_with(&place(&path).root));
        }
    }
}
