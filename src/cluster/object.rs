//! A gathered Kubernetes object, and the conventions that all kinds share.

use std::ops::Deref;
use std::sync::Arc;

use super::{Field, Quote, Subject, Time, Value};

/// Siblings of a quoted field that are shown as its context, on each side.
const CONTEXT_FIELDS: usize = 3;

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
    object: &'a Object,
    field: &'a Field,
}

impl Object {
    pub fn name(&self) -> &str {
        &self.subject.name
    }

    pub fn namespace(&self) -> &str {
        &self.subject.namespace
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

    /// The terms of a pod's anti-affinity that the scheduler must meet.
    pub fn anti_affinity(&self) -> &[Field] {
        self.list("spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution")
    }

    pub fn tolerates(&self, taint: &Field) -> bool {
        self.list("spec.tolerations").iter().any(|toleration| {
            let covers = |key| toleration.text(key).is_empty() || toleration.text(key) == taint.text(key);
            covers("key")
                && covers("effect")
                && (toleration.text("operator") == "Exists" || toleration.text("value") == taint.text("value"))
        })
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
        selector.is_set()
            && self.has_labels(selector.at("matchLabels"))
            && selector.list("matchExpressions").iter().all(|expression| {
                let label = self.label(expression.text("key"));
                let listed =
                    label.exists() && expression.list("values").iter().any(|value| value.as_str() == label.as_str());
                match expression.text("operator") {
                    "In" => listed,
                    "NotIn" => !listed,
                    "DoesNotExist" => !label.exists(),
                    _ => label.exists(),
                }
            })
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

    /// Quotes the scalar at `path`, if it is there and not empty.
    pub fn quote(&self, path: &str) -> Option<Quote> {
        self.quote_field(self.at(path))
    }

    /// Quotes a scalar that lies anywhere within this object.
    pub fn quote_field(&self, field: &Field) -> Option<Quote> {
        if field.as_str().is_empty() {
            return None;
        }
        let trail = self.trail(field)?;
        let above = &trail[..trail.len() - 1];
        let siblings = above.last()?.children();
        let index = siblings.element_offset(field)?;
        let near = &siblings[index.saturating_sub(CONTEXT_FIELDS)..siblings.len().min(index + CONTEXT_FIELDS + 1)];
        let mut context = Vec::new();
        for sibling in near.iter().filter(|sibling| !sibling.as_str().is_empty() && !sibling.key.is_empty()) {
            let text = self.text_at(&[above, &[sibling]].concat());
            context.push((sibling.line.into(), format!("{}: {text}", sibling.key)));
        }
        Some(Quote::new(&self.file, field.line.into(), &field.key, self.text_at(&trail)).with_context(context))
    }

    /// Quotes a setting, which may be empty, without its neighbours.
    pub fn quote_setting(&self, field: &Field) -> Option<Quote> {
        let Value::Text(_) = field.value() else { return None };
        Some(Quote::new(&self.file, field.line.into(), &field.key, self.text_at(&self.trail(field)?)))
    }

    /// Quotes only the key of a list or a map, which says what its items mean.
    pub fn quote_heading(&self, field: &Field) -> Option<Quote> {
        let is_heading = !field.key.is_empty() && !field.children().is_empty();
        is_heading.then(|| Quote::new(&self.file, field.line.into(), &field.key, ""))
    }

    /// The quote of last resort, which every object has.
    pub fn quote_name(&self) -> Quote {
        self.quote("metadata.name").unwrap_or_else(|| Quote::new(&self.file, self.line.into(), "", self.name()))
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

    pub fn quote_key(self, key: &str) -> Option<Quote> {
        self.object.quote_field(self.field.at(key))
    }

    /// The most telling field that this has.
    pub fn quote(self) -> Quote {
        ["message", "reason", "type"]
            .into_iter()
            .find_map(|key| self.quote_key(key))
            .unwrap_or_else(|| self.object.quote_name())
    }
}
