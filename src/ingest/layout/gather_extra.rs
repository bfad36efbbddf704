//! What the `gather-extra` step of OpenShift's CI writes.

use super::{Content, Format, Found, Layout, plain, stem};
use crate::cluster::{ALL_NAMESPACES, Origin};

pub struct GatherExtra;

impl Format for GatherExtra {
    fn layout(&self) -> Layout {
        Layout::GatherExtra
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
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
}
