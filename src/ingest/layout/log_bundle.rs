//! The `log-bundle-*.tar.gz` of `openshift-install gather bootstrap`. `rendered-assets` is desired
//! state and is not read, nor is anything else that holds credentials.

use super::{Content, Format, Found, Layout, plain, stem};
use crate::cluster::{ALL_NAMESPACES, BOOTSTRAP_HOST, Origin, Subject};

const HOST_FOLDERS: &[&str] = &["containers", "journals", "mcs", "network", "pods", "rpm-ostree", "unit-status"];

fn of_host<'a>(host: &str, folder: &str, file: &str) -> Content<'a> {
    // A container's files are named `NAME-ID`.
    let container = stem(file).rsplit_once('-').filter(|_| matches!(folder, "containers" | "pods"));
    match (folder, container) {
        (_, Some((_, id))) if file.ends_with(".inspect") => Content::Document(Subject::inspected_container(id)),
        (_, Some((name, id))) => Content::Log(Origin { host: host.into(), ..Origin::container("", id, name, false) }),
        ("journals" | "unit-status", _) => {
            let unit = if stem(file) == "journal" { "all" } else { stem(file).trim_end_matches(".service") };
            Content::Log(Origin { host: host.into(), ..Origin::journal(unit) })
        }
        _ => Content::Irrelevant,
    }
}

pub struct LogBundle;

impl Format for LogBundle {
    fn layout(&self) -> Layout {
        Layout::LogBundle
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
        let is_bundle = |root: &[&str]| root.last().is_none_or(|folder| folder.starts_with("log-bundle"));
        if let Some(start) = parts.iter().position(|part| *part == "rendered-assets") {
            return Some((&parts[..start], Content::Irrelevant));
        }
        Some(match parts {
            [root @ .., "control-plane", host, ""] if is_bundle(root) => (root, Content::HostFolder(host)),
            [root @ .., "bootstrap", "services", file] if file.ends_with(".json") => {
                (root, Content::Document(Subject::service_record(stem(file))))
            }
            [root @ .., "bootstrap", "containers", "bootstrap-control-plane", _] => (root, Content::Irrelevant),
            [root @ .., "bootstrap", folder, file] if HOST_FOLDERS.contains(folder) => {
                (root, of_host(BOOTSTRAP_HOST, folder, file))
            }
            [root @ .., "control-plane", host, folder, file] if HOST_FOLDERS.contains(folder) => {
                (root, of_host(host, folder, file))
            }
            [root @ .., "control-plane", _, "failed-units.txt"] => (root, Content::Irrelevant),
            [root @ .., "unit-status", file] => (root, of_host(BOOTSTRAP_HOST, "unit-status", file)),
            [root @ .., "serial", file] if is_bundle(root) => (root, Content::Log(Origin::console(stem(file)))),
            // The logs there are of the installer's own etcd and API server, not of the cluster's.
            [root @ .., "clusterapi", file] if is_bundle(root) => match file.ends_with(".yaml") {
                true => (root, Content::Objects { resource: "", list_of: None }),
                false => (root, Content::Irrelevant),
            },
            [root @ .., "resources", file] if is_bundle(root) => match plain(file).strip_suffix(".json") {
                Some("openapi" | "machineconfigs" | "configmaps") | None => (root, Content::Irrelevant),
                Some("csr") => {
                    (root, Content::Objects { resource: "certificatesigningrequests", list_of: Some(ALL_NAMESPACES) })
                }
                Some(resource) => (root, Content::Objects { resource, list_of: Some(ALL_NAMESPACES) }),
            },
            [root @ .., "gather.log"] if is_bundle(root) => (root, Content::Log(Origin::installer())),
            _ => return None,
        })
    }
}
