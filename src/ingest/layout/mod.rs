//! Decides by its path what a file is and which snapshot it belongs to.

mod dump;
mod format;
mod gather_extra;
mod insights;
mod log_bundle;
mod must_gather;
mod node_logs;
mod support_bundle;

use crate::cluster::{ALL_NAMESPACES, EXCERPT_NOTE, known_kind};
pub use format::{Content, Layout};
use format::{Format, Found, plain, stem};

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
    // These two are of the build farm, and not of the tested cluster.
    "build-logs",
    "build-resources",
    "ingress_controllers",
    "insights-data",
    "machine_config_ondisk",
    "multus_logs",
    "network_logs",
    "oc_cmds",
];

/// The views of a job's intervals that hold all that matters. The others are parts of these.
const INTERVALS: &[&str] = &["e2e-events_", "e2e-timelines_everything_", "e2e-timelines_spyglass_"];

pub fn place(path: &str) -> Placement<'_> {
    let parts: Vec<&str> = path.split('/').collect();
    let folders = &parts[..parts.len() - 1];
    // macOS packs a `._` twin beside every file.
    let is_twin = parts[folders.len()].starts_with("._");
    let (root, layout, content) = if is_twin || folders.iter().any(|folder| IRRELEVANT_FOLDERS.contains(folder)) {
        (folders, Layout::Loose, Content::Irrelevant)
    } else {
        let found = FORMATS.iter().find_map(|format| Some((format.recognise(&parts)?, format.layout())));
        found.map_or_else(
            || (folders, Layout::Loose, loose(&parts)),
            |((root, content), layout)| (root, layout, content),
        )
    };
    Placement { root: root.join("/"), layout, content }
}

/// The first that recognises a path has it: an Insights archive holds `namespaces/` too.
const FORMATS: &[&dyn Format] = &[
    &support_bundle::SupportBundle,
    &insights::Insights,
    &must_gather::MustGather,
    &log_bundle::LogBundle,
    &gather_extra::GatherExtra,
    &dump::Dump,
    &node_logs::NodeLogs,
];

fn loose<'a>(parts: &[&'a str]) -> Content<'a> {
    match parts {
        [.., "timestamp"] => Content::Timestamp,
        [.., EXCERPT_NOTE] => Content::ExcerptNote,
        [.., "must-gather.logs" | "must-gather.log" | "gather.logs"] => Content::CollectorLog,
        [.., "prowjob.json" | "started.json" | "finished.json"] => Content::JobRecord,
        [.., "build-log.txt" | "ci-operator.log"] => Content::BuildLog,
        [.., "ci-operator-step-graph.json"] => Content::StepGraph,
        [.., "podinfo.json" | "sidecar-logs.json" | "clone-records.json" | "clone-log.txt"] => Content::Irrelevant,
        [.., file] if INTERVALS.iter().any(|start| file.starts_with(start)) && plain(file).ends_with(".json") => {
            Content::Intervals
        }
        [.., file] if file.starts_with("e2e-events_") || file.starts_with("e2e-timelines_") => Content::Irrelevant,
        [.., "nodes", _, "sysinfo.log" | "sysinfo.tgz" | "heap" | "audit" | "audit.gz"]
        | [.., "nodes", _, "lscpu" | "lspci" | "proc_cmdline" | "ethtool_features" | "ethtool_channels"]
        | [.., "nodes", _, "cpu_affinities.json" | "irq_affinities.json" | "podresources.json" | "pods_info.json"]
        | [.., "nodes", "debug"]
        | [.., "metrics", "prometheus.tar" | "prometheus.tar.gz"]
        | [.., "openapi.json" | "aggregated-discovery-api.yaml" | "aggregated-discovery-apis.yaml"]
        | [.., "monitoring", "prometheus", _, _]
        | [.., "monitoring", "prometheus", _, _, _] => Content::Irrelevant,
        // An install directory's credentials and state.
        [.., "auth", "kubeconfig" | "kubeadmin-password"] | [.., ".openshift_install_state.json"] => {
            Content::Irrelevant
        }
        [.., file] if file.starts_with("terraform.") || file.ends_with(".ign") => Content::Irrelevant,
        [.., file] if file.ends_with(".html") => Content::Irrelevant,
        [.., file] if plain(file).ends_with(".json") && known_kind(stem(file)).is_some() => {
            Content::Objects { resource: stem(file), list_of: Some(ALL_NAMESPACES) }
        }
        [.., file] => Content::Unknown { stem: stem(file) },
        [] => Content::Irrelevant,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cluster::Origin;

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
        fn a_wrapper_goes_into_the_root_and_changes_nothing_else(
            parts in prop::collection::vec("[a-zé]{1,4}|namespaces|pods|config|pod|logs|nodes|x\\.yaml|a_b_c\\.log", 1..9),
        ) {
            let [one, other] = ["case 1", "case 2"].map(|wrapper| format!("{wrapper}/{}", parts.join("/")));
            let (placed, moved) = (place(&one), place(&other));
            prop_assert!(one.starts_with(&placed.root) && placed.root.starts_with("case 1"));
            prop_assert_eq!(moved, Placement { root: placed.root.replace("case 1", "case 2"), ..placed });
        }
    }
}
