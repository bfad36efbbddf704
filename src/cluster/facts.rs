//! What was read from the input, before it is indexed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use compact_str::CompactString;

use super::{Event, Intervals, Log, Object, Printed, Quote, Subject, Time, Transcript, job};

/// Its root has `labels` and `annotations`.
pub type Alert = Object;

/// What one replica of Prometheus scrapes.
pub struct Scrape {
    pub file: Arc<str>,
    pub targets: usize,
    pub down: Vec<Object>,
}

#[derive(Default)]
pub struct Facts {
    pub objects: BTreeMap<Subject, Object>,
    pub events: Vec<Event>,
    pub logs: Vec<Log>,
    /// Absent when no list of them was gathered.
    pub alerts: Option<Vec<Alert>>,
    pub pending_alerts: Vec<Alert>,
    pub scrapes: Vec<Scrape>,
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
    pub intervals: Intervals,
}

impl Facts {
    /// Keeps the fuller, or else the newer, of two copies. The outcome does not depend on which came first.
    pub fn add_object(&mut self, mut object: Object) {
        // Of two custom kinds of one name, the group that sorts first keeps the plain name.
        if let Some(kept) = self.objects.get(&object.subject).filter(|kept| kept.is_namesake_in_other_group(&object)) {
            if object.group() < kept.group() {
                object = self.objects.insert(object.subject.clone(), object).expect("it was just found");
            }
            object.subject.kind = format!("{}.{}", object.subject.kind, object.group()).into();
        }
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
        self.pending_alerts.extend(other.pending_alerts);
        self.scrapes.extend(other.scrapes);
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

    /// Splits the names of the logs that are called `<pod>-<container>`, by the pods that there are.
    pub(super) fn place_logs(&mut self) {
        for origin in self.logs.iter_mut().map(|log| &mut log.origin).filter(|origin| origin.container.is_empty()) {
            let is_pod = |name: &str| self.objects.contains_key(&Subject::new("Pod", &origin.namespace, name));
            let end = origin.pod.rmatch_indices('-').map(|(end, _)| end).find(|end| is_pod(&origin.pod[..*end]));
            if let Some(end) = end.filter(|_| !is_pod(&origin.pod)) {
                (origin.container, origin.pod) = (origin.pod[end + 1..].into(), origin.pod[..end].into());
            }
        }
    }

    /// The latest moment of which anything here tells.
    pub fn newest_time(&self) -> Option<Time> {
        let of_objects = self.objects.values().map(Object::newest_time);
        let of_logs = self.logs.iter().map(|log| log.ends);
        of_objects.chain(of_logs).flatten().chain(self.events.iter().map(|event| event.last)).max()
    }
}
