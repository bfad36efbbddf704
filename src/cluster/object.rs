//! A gathered Kubernetes object, and the conventions that all kinds share.

use std::ops::Deref;
use std::sync::Arc;

use super::{Field, Subject, Time};

#[derive(Debug)]
pub struct Object {
    pub subject: Subject,
    pub file: Arc<str>,
    pub root: Field,
    pub detail: Detail,
}

/// How much of an object the input shows. What a summary does not print is unknown, not unset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// A row of a table, a few lines, or only a name.
    Row,
    Described,
    Whole,
}

impl Deref for Object {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.root
    }
}

#[derive(Clone, Copy)]
pub struct Condition<'a> {
    pub(super) object: &'a Object,
    pub(super) field: &'a Field,
}

impl Object {
    pub fn name(&self) -> &str {
        &self.subject.name
    }

    pub fn namespace(&self) -> &str {
        &self.subject.namespace
    }

    /// Empty for the core group, and where the input does not say.
    pub fn group(&self) -> &str {
        self.text("apiVersion").split_once('/').map_or("", |(group, _)| group)
    }

    pub(super) fn is_namesake_in_other_group(&self, other: &Self) -> bool {
        let is_custom = super::known_kind(&self.subject.kind).is_none() && !self.subject.kind.contains('.');
        is_custom && !self.group().is_empty() && !other.group().is_empty() && self.group() != other.group()
    }

    /// A copy with only one of its top-level parts.
    pub fn with_only(&self, key: &str) -> Self {
        let root = Field::new("", self.line, super::Value::Map([self.at(key).clone()].into()));
        Self { subject: self.subject.clone(), file: self.file.clone(), root, detail: self.detail }
    }

    pub fn is_whole(&self) -> bool {
        self.detail == Detail::Whole
    }

    pub fn created(&self) -> Option<Time> {
        self.time("metadata.creationTimestamp")
    }

    pub fn newest_time(&self) -> Option<Time> {
        let keys = ["lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"];
        self.conditions().flat_map(|condition| keys.map(|key| condition.time(key))).fold(self.created(), Option::max)
    }

    /// Whether it was written by hand or by a template, and not read from a cluster.
    pub fn is_manifest(&self) -> bool {
        self.created().is_none() && self.at("status").children().is_empty() && !self.at("metadata.uid").is_set()
    }

    /// Whether a workload has no replicas because it was created or applied so.
    pub fn is_stopped_on_purpose(&self) -> bool {
        let applied = self.annotation("kubectl.kubernetes.io/last-applied-configuration");
        self.number("spec.replicas") == Some(0)
            && (self.number("metadata.generation") == Some(1) || applied.contains("\"replicas\":0"))
    }

    pub fn is_being_deleted(&self) -> bool {
        self.at("metadata.deletionTimestamp").is_set()
    }

    pub fn label(&self, key: &str) -> &Field {
        self.at("metadata.labels").at(key)
    }

    pub fn annotation(&self, key: &str) -> &str {
        self.at("metadata.annotations").text(key)
    }

    pub fn owners(&self) -> impl Iterator<Item = Subject> {
        self.list("metadata.ownerReferences")
            .iter()
            .map(|owner| Subject::named(owner.text("kind"), self.namespace(), owner.text("name")))
    }

    /// The node that a pod is on; empty for any other object.
    pub fn node_name(&self) -> &str {
        self.text("spec.nodeName")
    }

    pub fn is_ready(&self) -> bool {
        self.condition_is("Ready", "True").is_some()
    }

    /// Whether this carries every label of the map `labels`.
    pub fn has_labels(&self, labels: &Field) -> bool {
        self.at("metadata.labels").includes(labels)
    }

    /// Whether a `LabelSelector` selects this.
    pub fn is_selected_by(&self, selector: &Field) -> bool {
        selector.selects(self.at("metadata.labels"))
    }

    pub fn conditions(&self) -> impl Iterator<Item = Condition<'_>> {
        self.list("status.conditions").iter().map(|field| Condition { object: self, field })
    }

    pub fn conditions_at(&self, path: &str) -> impl Iterator<Item = Condition<'_>> + use<'_> {
        self.each(path).into_iter().flat_map(Field::children).map(|field| Condition { object: self, field })
    }

    pub fn condition(&self, kind: &str) -> Option<Condition<'_>> {
        self.conditions().find(|condition| condition.kind() == kind)
    }

    pub fn condition_is(&self, kind: &str, status: &str) -> Option<Condition<'_>> {
        self.condition(kind).filter(|condition| condition.is(status))
    }
}

impl<'a> Condition<'a> {
    pub fn kind(self) -> &'a str {
        self.field.text("type")
    }

    pub fn status(self) -> &'a str {
        self.field.text("status")
    }

    /// Case is ignored because YAML 1.1 tools rewrite an unquoted `True` as `true`.
    pub fn is(self, status: &str) -> bool {
        self.status().eq_ignore_ascii_case(status)
    }

    /// Whether it tells of trouble, by the conventions of Kubernetes.
    pub fn is_bad(self) -> bool {
        crate::knowledge::Phrase::BadCondition.is_in(&format!("{}={}", self.kind(), self.status()))
    }

    pub fn reason(self) -> &'a str {
        self.field.text("reason")
    }

    pub fn message(self) -> &'a str {
        self.field.text("message")
    }

    pub fn time(self, key: &str) -> Option<Time> {
        self.field.time(key)
    }

    pub fn since(self) -> Option<Time> {
        self.time("lastTransitionTime")
    }
}
