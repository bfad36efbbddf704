//! The immutable, indexed snapshot of one cluster. Every fact in a [`Cluster`] knows its file
//! and line, and "now" is the time of collection.

mod addresses;
mod completeness;
mod coverage;
mod digest;
mod event;
pub mod job;
mod leaves;
pub mod log;
mod names;
mod node;
mod object;
mod operators;
mod pod_status;
mod printed;
mod quantity;
mod quote;
mod release;
mod secrets;
mod subject;
mod topology;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::TimeDelta;
use compact_str::CompactString;

pub use crate::time::{Time, minutes, spoken};
pub use addresses::{Address, Disagreement};
pub use coverage::{ALL_NAMESPACES, Coverage, EXCERPT_NOTE, ExcerptNote, Problem};
pub use digest::{Complaint, Digest};
pub use event::Event;
pub use log::{BOOTSTRAP_HOST, Episode, Log, Origin};
pub use names::{Mention, Names, domains_in, port_at, words};
pub use node::NodeView;
pub use object::{Condition, Detail, Object};
pub use operators::is_platform_namespace;
pub use pod_status::PodStatus;
pub use printed::{Printed, PrintedLine, Transcript};
pub use quantity::{quantity, requested};
pub use quote::{Quote, clip, unescape};
pub use release::{Phase, operator_version};
pub use subject::{DOCUMENT, MESSAGE, Subject, kind_of, known_kind};
pub use topology::{Reference, Resolution};

pub use crate::knowledge::{Minor, Release};
pub use crate::logline::Level;
pub use crate::yaml::{Field, Value};

/// An event last seen longer ago than this no longer describes the present. Repeats of one
/// event are throttled to one in five minutes.
const RECENT: TimeDelta = minutes(20);

/// A firing alert. Its root has `labels` and `annotations`.
pub type Alert = Object;

/// What was read from the input, before it is indexed.
#[derive(Default)]
pub struct Facts {
    pub objects: BTreeMap<Subject, Object>,
    pub events: Vec<Event>,
    pub logs: Vec<Log>,
    /// Absent when no list of them was gathered.
    pub alerts: Option<Vec<Alert>>,
    /// The errors that the collector logged about its own run.
    pub collector_errors: Vec<Quote>,
    /// The control-plane hosts for which an installer's bundle has a folder, even an empty one.
    pub hosts: BTreeSet<CompactString>,
    pub printed: Printed,
    /// The events as whole objects, if they were asked for.
    pub event_objects: Vec<Object>,
    /// The files that mix objects and logs, by path, if logs were to be kept.
    pub transcripts: BTreeMap<Arc<str>, Transcript>,
    /// The cluster's domains as its logs give them, if they were looked for.
    pub domains: BTreeSet<String>,
    pub job: Option<job::Job>,
}

pub struct Cluster {
    facts: Facts,
    episodes: Vec<Episode>,
    namespace_operators: BTreeMap<String, String>,
    indexes: topology::Indexes,
    /// Absent only when the input holds no time at all.
    pub now: Option<Time>,
    pub time_source: &'static str,
    pub newest_event: Option<Time>,
    pub coverage: Coverage,
    /// The release that someone means to update to.
    pub update_to: Option<Release>,
}

impl Facts {
    /// Keeps the fuller, or else the newer, of two copies. The outcome does not depend on which came first.
    pub fn add_object(&mut self, object: Object) {
        let age = |copy: &Object| (copy.detail, copy.created(), copy.number("metadata.resourceVersion"), copy.size());
        let is_newer = self
            .objects
            .get(&object.subject)
            .is_none_or(|kept| age(&object).cmp(&age(kept)).then_with(|| kept.file.cmp(&object.file)).is_ge());
        if is_newer {
            self.objects.insert(object.subject.clone(), object);
        }
    }

    pub fn absorb(&mut self, other: Self) {
        other.objects.into_values().for_each(|object| self.add_object(object));
        self.events.extend(other.events);
        self.logs.extend(other.logs);
        other.alerts.into_iter().for_each(|alerts| self.alerts.get_or_insert_default().extend(alerts));
        self.collector_errors.extend(other.collector_errors);
        self.hosts.extend(other.hosts);
        self.event_objects.extend(other.event_objects);
        self.transcripts.extend(other.transcripts);
        self.domains.extend(other.domains);
    }

    pub fn all<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Object> {
        let from_first = self.objects.range(Subject::cluster_scoped(kind, "")..).map(|(_, object)| object);
        from_first.take_while(move |object| object.subject.kind == kind)
    }

    /// The latest moment of which anything here tells.
    pub fn newest_time(&self) -> Option<Time> {
        let of_objects = self.objects.values().map(Object::newest_time);
        let of_logs = self.logs.iter().map(|log| log.ends);
        of_objects.chain(of_logs).flatten().chain(self.events.iter().map(|event| event.last)).max()
    }
}

impl Cluster {
    pub fn new(mut facts: Facts, now: Option<Time>, time_source: &'static str, coverage: Coverage) -> Self {
        facts.events.sort_unstable();
        facts.events.dedup_by(|a, b| (&a.about, a.last, &a.message) == (&b.about, b.last, &b.message));
        facts.logs.sort_by(|a, b| (&a.origin, &a.file).cmp(&(&b.origin, &b.file)));
        facts
            .alerts
            .as_deref_mut()
            .unwrap_or_default()
            .sort_by(|a, b| (&a.subject, &a.file, a.line).cmp(&(&b.subject, &b.file, b.line)));
        facts.collector_errors.sort();
        facts.event_objects.sort_by(|a, b| (&a.subject, &a.file, a.line).cmp(&(&b.subject, &b.file, b.line)));
        facts.event_objects.dedup_by(|a, b| a.subject == b.subject && !a.name().is_empty());
        if let Some(now) = now {
            facts.logs.iter_mut().for_each(|log| log.date(now));
        }
        let episodes = log::join_episodes(&facts.logs);
        let namespace_operators = operators::by_namespace(&facts);
        let newest_event = facts.events.iter().map(|event| event.last).max();
        Self {
            facts,
            episodes,
            namespace_operators,
            indexes: Default::default(),
            now,
            time_source,
            newest_event,
            update_to: None,
            coverage,
        }
    }

    pub fn get(&self, subject: &Subject) -> Option<&Object> {
        self.facts.objects.get(subject)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.facts.objects.values()
    }

    pub fn all<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Object> {
        self.facts.all(kind)
    }

    /// As [`Self::all`], for a kind that does not outlive the call.
    pub fn all_of(&self, kind: String) -> impl Iterator<Item = &Object> {
        let from_first = self.facts.objects.range(Subject::cluster_scoped(&kind, "")..).map(|(_, object)| object);
        from_first.take_while(move |object| object.subject.kind == kind)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.all(kind).next().is_some()
    }

    pub fn within<'a>(&'a self, kind: &'a str, namespace: &'a str) -> impl Iterator<Item = &'a Object> {
        let from_first = self.facts.objects.range(Subject::new(kind, namespace, "")..).map(|(_, object)| object);
        from_first.take_while(move |object| object.subject.kind == kind && object.namespace() == namespace)
    }

    /// A guard pod only mirrors the readiness of a static pod on its node.
    pub fn is_guard(&self, pod: &Object) -> bool {
        is_platform_namespace(pod.namespace())
            && (pod.label("app").as_str() == "guard" || pod.name().starts_with("etcd-quorum-guard-"))
    }

    /// Terminal text, or logs alone: what it shows was chosen because it looked wrong.
    pub fn is_hand_picked(&self) -> bool {
        self.coverage.is_pasted
            || self.facts.objects.is_empty() && !self.coverage.has_log_bundle && self.facts.collector_errors.is_empty()
    }

    pub fn has_objects(&self) -> bool {
        self.objects().next().is_some()
    }

    pub fn job(&self) -> Option<&job::Job> {
        self.facts.job.as_ref()
    }

    pub fn events(&self) -> &[Event] {
        &self.facts.events
    }

    pub fn event_objects(&self) -> &[Object] {
        &self.facts.event_objects
    }

    pub fn transcripts(&self) -> &BTreeMap<Arc<str>, Transcript> {
        &self.facts.transcripts
    }

    pub fn domains(&self) -> impl Iterator<Item = &str> {
        self.facts.domains.iter().map(String::as_str)
    }

    /// Oldest first.
    pub fn events_about(&self, subject: &Subject) -> &[Event] {
        run_of(&self.facts.events, |event| event.about.cmp(subject))
    }

    /// The warnings that still describe `subject`, newest first: the recent ones, and all since
    /// its fault began. Throttling drops the repeats of the very event that says why.
    pub fn warnings_about<'a>(
        &'a self,
        subject: &Subject,
        since: Option<Time>,
    ) -> impl Iterator<Item = &'a Event> + use<'a> {
        // A StatefulSet's pod or a static pod keeps its name when it is made again. Printed ages
        // are too rough to tell.
        let created = self.get(subject).filter(|object| object.is_whole()).and_then(Object::created);
        let name = subject.name.clone();
        let unattributed = self.events_about(&Subject::new("", &subject.namespace, ""));
        let naming = unattributed.iter().filter(move |event| event.message.contains(name.as_str()));
        let own = self.events_about(subject);
        let is_current = move |event: &&Event| Some(event.last) >= created && !event.is_settled_by(own);
        naming.chain(own).rev().filter(is_current).filter(move |event| {
            event.is_warning && (self.is_recent(event.last) || since.is_some_and(|since| event.last >= since))
        })
    }

    pub fn logs(&self) -> &[Log] {
        &self.facts.logs
    }

    pub fn logs_in(&self, namespace: &str) -> &[Log] {
        run_of(&self.facts.logs, |log| log.origin.namespace.as_str().cmp(namespace))
    }

    pub fn logs_of(&self, pod: &Subject) -> &[Log] {
        run_of(self.logs_in(&pod.namespace), |log| log.origin.pod.cmp(&pod.name))
    }

    pub fn all_episodes(&self) -> &[Episode] {
        &self.episodes
    }

    pub fn episodes(&self, rule: &str) -> &[Episode] {
        run_of(&self.episodes, |episode| episode.rule.as_ref().cmp(rule))
    }

    pub fn live_episodes<'a>(&'a self, rule: &str) -> impl Iterator<Item = &'a Episode> + use<'a> {
        self.episodes(rule).iter().filter(|episode| {
            !episode.is_closed && (self.coverage.is_pasted || self.now.is_none_or(|now| episode.is_live(now)))
        })
    }

    pub fn alerts(&self) -> &[Alert] {
        self.facts.alerts.as_deref().unwrap_or_default()
    }

    pub fn has_alerts(&self) -> bool {
        self.facts.alerts.is_some()
    }

    pub fn hosts(&self) -> impl Iterator<Item = &str> {
        self.facts.hosts.iter().map(CompactString::as_str)
    }

    pub fn printed(&self) -> &Printed {
        &self.facts.printed
    }

    pub fn collector_errors(&self) -> &[Quote] {
        &self.facts.collector_errors
    }

    /// How long before collection `since` was, where both are known.
    pub fn age(&self, since: Option<Time>) -> Option<TimeDelta> {
        Some((self.now? - since?).max(TimeDelta::zero()))
    }

    /// Whether `since` is known to be less than `span` ago.
    pub fn is_within(&self, since: Option<Time>, span: TimeDelta) -> bool {
        self.age(since).is_some_and(|age| age < span)
    }

    pub fn is_recent(&self, time: Time) -> bool {
        self.is_within(Some(time), RECENT)
    }
}

/// The part of a sorted slice that `compare` calls equal.
fn run_of<T>(sorted: &[T], compare: impl Fn(&T) -> std::cmp::Ordering) -> &[T] {
    &sorted[sorted.partition_point(|item| compare(item).is_lt())..sorted.partition_point(|item| compare(item).is_le())]
}
