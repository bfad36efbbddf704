//! What `kind export logs` writes: a folder for each node, with a copy of its `/var/log`.

use super::{Content, Format, Found, Layout, stem};
use crate::cluster::Origin;

pub struct NodeLogs;

impl Format for NodeLogs {
    fn layout(&self) -> Layout {
        Layout::Loose
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
        let is_kinds = |node: &str| node.contains("-control-plane") || node.contains("-worker");
        Some(match parts {
            [root @ .., node, "pods", folder, container, file] if file.ends_with(".log") => {
                let [namespace, pod, _uid] = folder.split('_').collect::<Vec<_>>()[..] else { return None };
                (
                    root,
                    Content::Log(Origin {
                        host: (*node).into(),
                        ..Origin::container(namespace, pod, container, false)
                    }),
                )
            }
            [root @ .., node, file @ ("kubelet.log" | "containerd.log")] if is_kinds(node) => {
                (root, Content::Log(Origin { host: (*node).into(), ..Origin::journal(stem(file)) }))
            }
            // These repeat the others, or are of the machine that runs the nodes.
            [root @ .., node, "containers", _]
            | [root @ .., node, "journal.log" | "serial.log" | "alternatives.log" | "images.log" | "inspect.json"]
                if is_kinds(node) =>
            {
                (root, Content::Irrelevant)
            }
            _ => return None,
        })
    }
}
