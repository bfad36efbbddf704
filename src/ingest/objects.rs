//! Reads the API objects and events of one file.

use std::sync::Arc;

use super::kinds::qualified;
use super::{Harvest, internal_types};
use crate::cluster::{Detail, Event, Field, Object, Subject, Value, known_kind};
use crate::yaml::{self, Piece};

pub struct ObjectFile<'a> {
    pub file: Arc<str>,
    /// A word from the path that may name the kind, for objects that state none.
    pub resource: &'a str,
    /// Written by `oc adm inspect`, whose files end with a newline and whose Lists with `kind`.
    pub is_from_inspect: bool,
    /// Reading stopped before the end of the file.
    pub is_cut: bool,
    pub keeps_events: bool,
    /// The input is too large to keep its objects as they are.
    pub compresses: bool,
    /// Where the very same text can be read again.
    pub on_disk: Option<Arc<std::path::Path>>,
}

impl ObjectFile<'_> {
    /// Returns whether the file held a List, and all of it was read.
    pub fn read(&self, text: &str, harvest: &mut Harvest) -> bool {
        let is_yaml = !text.trim_start().starts_with('{');
        let ends_early = self.is_from_inspect && is_yaml && !text.trim_end_matches(' ').ends_with('\n');
        let (mut has_list, mut has_document) = (false, false);
        // The latest item waits until something shows that it is whole.
        let mut latest: Option<Field> = None;
        let mut without_kind: Vec<Field> = Vec::new();
        let source = self.on_disk.clone().map(|file| yaml::Source { file, start: 0, saves_memory: self.compresses });
        yaml::parse_from(text, source, &mut |piece| {
            // A client sorts the keys, so `kind` follows the last item.
            let lacks_kind = |list: &Field| {
                list.at("items").exists()
                    && !list.at("kind").exists()
                    && (self.is_from_inspect || list.at("apiVersion").exists())
            };
            let is_cut = matches!(&piece, Piece::Document(document)
                if self.is_cut || (is_yaml && lacks_kind(document)));
            match latest.take().filter(|_| !is_cut) {
                Some(item) if item.at("kind").exists() || is_event(&item) => self.add(item, "", harvest),
                item => without_kind.extend(item),
            }
            match piece {
                Piece::Item(item) => latest = Some(item),
                Piece::Error(reason) => harvest.problem(&self.file, reason),
                Piece::Document(_) if is_cut => harvest.problem(&self.file, "cut off; its last object is left out"),
                Piece::Document(list) if list.at("items").exists() => {
                    has_list = true;
                    let kind = list.text("kind").trim_end_matches("List");
                    without_kind.drain(..).for_each(|item| self.add(item, kind, harvest));
                }
                Piece::Document(document) => {
                    has_document |= document.is_set();
                    let objects = match document.value() {
                        Value::List(items) => items.to_vec(),
                        _ => vec![document],
                    };
                    // Much YAML and JSON that lies about is no API object, and that is no damage.
                    let is_meant = |object: &Field| {
                        object.is_set()
                            && (known_kind(self.resource).is_some()
                                || self.is_from_inspect
                                || object.at("kind").exists() && object.at("metadata.name").exists())
                    };
                    objects.into_iter().filter(is_meant).for_each(|object| self.add(object, "", harvest));
                }
            }
        });
        without_kind.into_iter().for_each(|item| self.add(item, "", harvest));
        if harvest.problems.is_empty() {
            if !has_list && !has_document {
                harvest.problem(&self.file, "holds no object");
            } else if ends_early && !has_list {
                harvest.problem(&self.file, "ends in mid-line, so it may be cut off");
            }
        }
        harvest.is_recognised = has_list || !harvest.facts.objects.is_empty() || !harvest.facts.events.is_empty();
        if !harvest.problems.iter().all(|problem| problem.is_cosmetic) {
            harvest
                .damaged
                .extend(harvest.facts.objects.keys().map(|subject| (subject.kind.clone(), self.file.clone())));
        } else if has_list {
            harvest.kinds_in_lists.extend(harvest.facts.objects.keys().map(|subject| subject.kind.clone()));
        }
        has_list && harvest.problems.is_empty()
    }

    fn add(&self, root: Field, list_kind: &str, harvest: &mut Harvest) {
        let mut root = internal_types::as_served(root);
        if self.compresses && (self.keeps_events || !is_event(&root)) {
            root.compress();
        }
        // `/api/v1/namespaces/shop/pods/web`
        let linked = || root.text("metadata.selfLink").rsplit('/').nth(1).and_then(known_kind);
        let path_kind = || linked().or(known_kind(self.resource)).map_or("", |(kind, _)| kind);
        let kind = [root.text("kind"), list_kind].into_iter().find(|kind| !kind.is_empty()).unwrap_or_else(path_kind);
        let (namespace, name) = (root.text("metadata.namespace"), root.text("metadata.name"));
        let line = root.line;
        if is_collectors(namespace) || (kind == "Namespace" && is_collectors(name)) {
            return;
        }
        if kind == "Event" || is_event(&root) {
            match Event::read(&self.file, &root) {
                Some(event) => harvest.facts.events.push(event),
                None => harvest.problem(&self.file, format!("the event at line {line} has no time")),
            }
            if self.keeps_events {
                let subject = Subject::new("Event", namespace, name);
                harvest.facts.event_objects.push(Object {
                    subject,
                    file: self.file.clone(),
                    root,
                    detail: Detail::Whole,
                });
            }
        } else if kind.is_empty() || name.is_empty() {
            harvest.problem(&self.file, format!("what stands at line {line} is not an object with a kind and a name"));
        } else {
            let subject = Subject::new(&qualified(kind, root.text("apiVersion")), namespace, name);
            if subject.kind == "ClusterVersion" {
                harvest.cluster_ids.extend(Some(root.text("spec.clusterID").to_owned()).filter(|id| !id.is_empty()));
            }
            harvest.facts.add_object(Object { subject, file: self.file.clone(), root, detail: Detail::Whole });
        }
    }
}

fn is_event(item: &Field) -> bool {
    item.at("involvedObject").exists() || item.at("regarding").exists()
}

/// The collector's own pods are no part of the cluster's story.
fn is_collectors(namespace: &str) -> bool {
    namespace.strip_prefix("openshift-must-gather-").is_some_and(|random| random != "operator")
        || namespace.starts_with("openshift-debug-")
}
