//! Decides whether a missing event is evidence. Events expire and are gathered only for some
//! namespaces, so most of the time it is not.

use chrono::TimeDelta;

use super::Observation;
use crate::cluster::{Cluster, Minor, Subject, Time, minutes, spoken};

/// How long an event may take to appear, and the margin before it expires.
const MARGIN: TimeDelta = minutes(5);
const OPENSHIFT_EVENT_TTL: i64 = 180;
const KUBERNETES_EVENT_TTL: i64 = 60;

/// An event that should have followed `trigger`. The caller has seen, in the object's state,
/// that the step did not happen.
pub struct Expected<'a> {
    pub about: &'a Subject,
    pub reasons: &'a [&'a str],
    pub trigger: Option<Time>,
    /// Completes "in the 38 minutes since …".
    pub trigger_words: &'a str,
    /// The first release that emits it.
    pub emitted_from: Option<Minor>,
}

impl Expected<'_> {
    pub fn happened(&self, cluster: &Cluster) -> bool {
        let mut since_trigger =
            cluster.events_about(self.about).iter().filter(|event| Some(event.last) >= self.trigger);
        since_trigger.any(|event| self.reasons.contains(&event.reason.as_str()))
    }

    /// Adds the absence to `observation`, or the reason why it does not count.
    pub fn check<'r>(&self, cluster: &Cluster, mut observation: Observation<'r>) -> Observation<'r> {
        if self.happened(cluster) {
            return observation;
        }
        let wanted = format!("{} event for {}", self.reasons.join(" or "), self.about);
        // Events about an object without a namespace are stored in `default`.
        let namespace = if self.about.namespace.is_empty() { "default" } else { &self.about.namespace };
        match self.waited(cluster, namespace) {
            Ok(waited) => observation.absence(format!(
                "no {wanted} in the {} since {}; the events of namespace {namespace} were gathered, \
                 other events date from that time, and none so young has expired",
                spoken(waited),
                self.trigger_words,
            )),
            Err(doubt) => {
                observation.caveats.push(format!("There is no {wanted}, but that proves nothing: {doubt}."));
                observation
            }
        }
    }

    fn waited(&self, cluster: &Cluster, namespace: &str) -> Result<TimeDelta, String> {
        let (Some(trigger), Some(waited)) = (self.trigger, cluster.age(self.trigger)) else {
            return Err("it is not known when it was due".to_owned());
        };
        if !cluster.coverage.has_list("Event", namespace) {
            Err(format!("the events of namespace {namespace} were not gathered"))
        } else if self.emitted_from.zip(cluster.minor()).is_some_and(|(from, minor)| minor < from) {
            Err("it is not emitted by this version".to_owned())
        } else if waited > event_ttl(cluster) - MARGIN {
            Err("it would have expired".to_owned())
        } else if waited < MARGIN {
            Err("it may still come".to_owned())
        } else if cluster.newest_event.is_none_or(|newest| newest + MARGIN < trigger) {
            Err("no other event dates from that time either".to_owned())
        } else {
            Ok(waited)
        }
    }
}

fn event_ttl(cluster: &Cluster) -> TimeDelta {
    let api_server = cluster.get(&Subject::cluster_scoped("KubeAPIServer", "cluster"));
    let configured = api_server
        .and_then(|config| config.number("spec.eventTTLMinutes"))
        .filter(|ttl| (1..=OPENSHIFT_EVENT_TTL).contains(ttl));
    minutes(configured.unwrap_or(if cluster.is_openshift() { OPENSHIFT_EVENT_TTL } else { KUBERNETES_EVENT_TTL }))
}
