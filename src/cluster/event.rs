//! An Event, cut down to what triage needs: a large cluster has hundreds of thousands.

use std::collections::BTreeSet;
use std::sync::Arc;

use compact_str::CompactString;

use super::{Field, Quote, Subject, Time};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Event {
    /// In an Insights archive only the namespace is known.
    pub about: Subject,
    pub last: Time,
    pub first: Time,
    pub reason: CompactString,
    pub message: CompactString,
    pub is_warning: bool,
    pub count: i64,
    /// Where it is stored, which an event about a Node has too.
    pub namespace: CompactString,
    /// The node whose kubelet reported it, if one did.
    pub node: CompactString,
    /// The program that reported it.
    pub source: CompactString,
    file: Arc<str>,
    message_key: &'static str,
    message_line: u32,
    reason_line: u32,
}

/// What a CI job's monitor recorded.
#[derive(Default)]
pub struct Intervals {
    /// Each lasts from its `first` to its `last`.
    pub events: Vec<Event>,
    pub nodes_of_pods: BTreeSet<(Subject, CompactString)>,
}

impl Event {
    /// Reads both `core/v1` and `events.k8s.io/v1`. An event without any time is of no use.
    pub fn read(file: &Arc<str>, event: &Field) -> Option<Self> {
        let first_of = |paths: &[&str]| paths.iter().find_map(|path| event.time(path));
        let (object, message_key) = match event.at("regarding") {
            regarding if regarding.is_set() => (regarding, "note"),
            _ => (event.at("involvedObject"), "message"),
        };
        let namespace = if object.is_set() { object.text("namespace") } else { event.text("namespace") };
        let last = first_of(&[
            "series.lastObservedTime",
            "lastTimestamp",
            "deprecatedLastTimestamp",
            "eventTime",
            "metadata.creationTimestamp",
        ])?;
        Some(Self {
            about: Subject::new(object.text("kind"), namespace, object.text("name")),
            last,
            first: first_of(&["firstTimestamp", "deprecatedFirstTimestamp", "eventTime", "metadata.creationTimestamp"])
                .unwrap_or(last),
            reason: event.text("reason").into(),
            message: event.text(message_key).into(),
            is_warning: event.text("type") == "Warning",
            count: ["series.count", "count", "deprecatedCount"].iter().find_map(|path| event.number(path)).unwrap_or(1),
            namespace: Some(event.text("metadata.namespace")).filter(|own| !own.is_empty()).unwrap_or(namespace).into(),
            node: event.text("source.host").into(),
            source: [
                event.text("source.component"),
                event.text("reportingComponent"),
                event.text("reportingController"),
            ]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_default()
            .into(),
            file: file.clone(),
            message_key,
            message_line: event.at(message_key).line,
            reason_line: event.at("reason").line,
        })
    }

    /// An instant, whose message stands under `key` at `line`.
    pub fn at(file: &Arc<str>, key: &'static str, line: u32, about: Subject, time: Time) -> Self {
        let (reason, message, node, source, is_warning) = Default::default();
        let (namespace, file) = (about.namespace.clone(), file.clone());
        Self {
            about,
            last: time,
            first: time,
            reason,
            message,
            is_warning,
            count: 1,
            namespace,
            node,
            source,
            file,
            message_key: key,
            message_line: line,
            reason_line: 0,
        }
    }

    /// An operator writes the events about its ClusterOperator on its own Deployment.
    pub fn changed_operator(&self) -> Option<&str> {
        let rest = self.message.strip_prefix("Status for ").unwrap_or(&self.message);
        let name = rest.strip_prefix("clusteroperator/").or(rest.strip_prefix("operator "))?.split(' ').next();
        name.filter(|_| self.reason.starts_with("Operator"))
    }

    /// Whether one of `others` says that what failed here has since succeeded.
    pub fn is_settled_by(&self, others: &[Self]) -> bool {
        let success = match self.reason.as_str() {
            "FailedCreate" => "SuccessfulCreate",
            "FailedScheduling" => "Scheduled",
            "ProvisioningFailed" => "ProvisioningSucceeded",
            "FailedAttachVolume" => "SuccessfulAttachVolume",
            "SyncLoadBalancerFailed" => "EnsuredLoadBalancer",
            _ => return false,
        };
        others.iter().any(|other| other.reason == success && other.last > self.last)
    }

    pub fn quote(&self) -> Quote {
        if self.message.is_empty() {
            return Quote::new(&self.file, self.reason_line.into(), "reason", &self.reason);
        }
        let reason = (self.reason_line > 0).then(|| (self.reason_line.into(), format!("reason: {}", self.reason)));
        Quote::new(&self.file, self.message_line.into(), self.message_key, &self.message).with_context(reason)
    }
}
