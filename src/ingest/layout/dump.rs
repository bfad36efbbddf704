//! What `kubectl cluster-info dump` writes to a folder.

use super::{Content, Format, Found, Layout, stem};
use crate::cluster::Origin;

pub struct Dump;

impl Format for Dump {
    fn layout(&self) -> Layout {
        Layout::Dump
    }

    fn recognise<'p, 'a>(&self, parts: &'p [&'a str]) -> Found<'p, 'a> {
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
}
