//! The indexed snapshot, and the plain ways to look something up in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use chrono::TimeDelta;
use compact_str::CompactString;
use foldhash::HashMap;

use super::{
    Alert, Coverage, Episode, Event, Facts, Log, Object, Printed, Quote, Release, Subject, Taken, Time, Transcript,
    job, log, minutes,
};

/// An event last seen longer ago than this no longer describes the present. Repeats of one
/// event are throttled to one in five minutes.
const RECENT: TimeDelta = minutes(20);

pub(super) type Index<K = Subject> = OnceLock<HashMap<K, Vec<Subject>>>;

/// Reverse indexes, each built on first use.
#[derive(Default)]
pub(super) struct Indexes {
    pub owned: Index,
    pub pods_by_workload: Index,
    pub pods_by_node: Index,
    /// By `namespace key=value`.
    pub pods_by_label: Index<String>,
    pub makers: Index,
    pub taken: OnceLock<HashMap<Subject, Taken>>,
    pub control_planes: OnceLock<BTreeSet<String>>,
    pub namespace_operators: OnceLock<BTreeMap<String, String>>,
}

pub struct Cluster {
    facts: Facts,
    episodes: Vec<Episode>,
    pub(super) indexes: Indexes,
    /// Absent only when the input holds no time at all.
    pub now: Option<Time>,
    pub time_source: &'static str,
    pub newest_event: Option<Time>,
    pub coverage: Coverage,
    /// The release that someone means to update to.
    pub update_to: Option<Release>,
    /// Where the input holds several clusters, the folder of this one.
    pub name: String,
    /// The input's other clusters.
    pub others: Vec<Cluster>,
}

impl Cluster {
    pub fn new(mut facts: Facts, now: Option<Time>, time_source: &'static str, coverage: Coverage) -> Self {
        facts.events.sort_unstable();
        facts.events.dedup_by(|a, b| (&a.about, a.last, &a.message) == (&b.about, b.last, &b.message));
        facts.place_logs();
        facts.logs.sort_by(|a, b| (&a.origin, &a.file).cmp(&(&b.origin, &b.file)));
        facts
            .alerts
            .as_deref_mut()
            .unwrap_or_default()
            .sort_by(|a, b| (&a.subject, &a.file, a.line).cmp(&(&b.subject, &b.file, b.line)));
        facts.pending_alerts.sort_by(|a, b| (&a.subject, &a.file, a.line).cmp(&(&b.subject, &b.file, b.line)));
        facts.collector_errors.sort();
        facts.event_objects.sort_by(|a, b| (&a.subject, &a.file, a.line).cmp(&(&b.subject, &b.file, b.line)));
        facts.event_objects.dedup_by(|a, b| a.subject == b.subject && !a.name().is_empty());
        if let Some(now) = now {
            facts.logs.iter_mut().for_each(|log| log.date(now));
        }
        let episodes = log::join_episodes(&facts.logs);
        let newest_event = facts.events.iter().map(|event| event.last).max();
        Self {
            facts,
            episodes,
            indexes: Default::default(),
            now,
            time_source,
            newest_event,
            update_to: None,
            coverage,
            name: String::new(),
            others: Vec::new(),
        }
    }

    pub fn with_others(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.others)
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

    /// Terminal text, or logs alone: what it shows was chosen because it looked wrong.
    pub fn is_hand_picked(&self) -> bool {
        self.coverage.is_pasted
            || self.facts.objects.is_empty() && !self.coverage.has_log_bundle && self.facts.collector_errors.is_empty()
    }

    /// `add_up` is run once for each node, whoever asks.
    pub fn taken_of(&self, node: &Object, add_up: fn(&Self, &Object) -> Taken) -> &Taken {
        let all = || self.all("Node").map(|node| (node.subject.clone(), add_up(self, node))).collect();
        &self.indexes.taken.get_or_init(all)[&node.subject]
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

    pub fn intervals(&self) -> &super::Intervals {
        &self.facts.intervals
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

    pub fn pending_alerts(&self) -> &[Alert] {
        &self.facts.pending_alerts
    }

    pub fn scrapes(&self) -> &[super::Scrape] {
        &self.facts.scrapes
    }

    /// Those that fire.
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
