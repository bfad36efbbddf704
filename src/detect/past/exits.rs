//! Why a container last exited. Kubernetes keeps only that one exit, and the log of that one run.

use chrono::TimeDelta;

use crate::cluster::{Cluster, Event, Field, Object, Quote, Time, minutes};
use crate::detect::{Evidence, last_words};
use crate::failure::Failure;
use crate::knowledge::{Depth, Phrase};

/// The kubelet's longest back-off, and a little.
pub const BETWEEN_CRASHES: TimeDelta = minutes(6);
pub const OUT_OF_MEMORY: &str = "ran out of memory";
pub const KILLED_BY_PROBE: &str = "was killed for a failed probe";

pub struct LastExit {
    pub at: Time,
    /// Completes "the container …". It is the same for containers that exited alike.
    pub why: String,
    /// The most telling first, and never empty.
    pub evidence: Vec<Evidence>,
}

impl LastExit {
    /// `container` is one of the container statuses of `pod`.
    pub fn of(cluster: &Cluster, pod: &Object, container: &Field) -> Option<Self> {
        let end = container.at("lastState.terminated");
        let at = end.time("finishedAt")?;
        let (why, mut evidence) = match end.text("reason") {
            "OOMKilled" => (OUT_OF_MEMORY.to_owned(), clues(pod.quote_field(end.at("reason")))),
            "Unknown" | "ContainerStatusUnknown" => {
                ("was gone when its kubelet came back".to_owned(), clues(pod.quote_field(end.at("reason"))))
            }
            _ => from_its_words(cluster, pod, container, at),
        };
        let facts = [end.at("exitCode"), end.at("finishedAt"), container.at("restartCount")];
        evidence.extend(facts.into_iter().filter_map(|field| pod.quote_field(field)).map(Evidence::Fact));
        (!evidence.is_empty()).then_some(Self { at, why, evidence })
    }

    pub fn was_killed(&self) -> bool {
        self.why == OUT_OF_MEMORY || self.why == KILLED_BY_PROBE
    }

    pub fn proof(&self) -> Option<&Quote> {
        self.evidence.first()?.quote()
    }
}

fn clues(quotes: impl IntoIterator<Item = Quote>) -> Vec<Evidence> {
    quotes.into_iter().map(Evidence::Clue).collect()
}

/// The probe that failed, and the kubelet's word that it kills the container for that.
fn kill(events: &[Event], container: &str, at: Time) -> Vec<Evidence> {
    let is_kill = |event: &&Event| {
        Phrase::KilledByProbe.is_in(&event.message)
            && event.message.split(' ').any(|word| word == container)
            && (event.last - at).abs() <= minutes(2)
    };
    let Some(kill) = events.iter().find(is_kill) else { return Vec::new() };
    let probe =
        events.iter().find(|event| event.reason == "Unhealthy" && !Phrase::ReadinessProbe.is_in(&event.message));
    clues(probe.into_iter().chain([kill]).map(Event::quote))
}

fn from_its_words(cluster: &Cluster, pod: &Object, container: &Field, at: Time) -> (String, Vec<Evidence>) {
    let (end, name) = (container.at("lastState.terminated"), container.text("name"));
    let mut evidence = kill(cluster.events_about(&pod.subject), name, at);
    let was_killed = !evidence.is_empty();
    let mut logs = cluster.logs_of(&pod.subject).iter().filter(|log| log.origin.is_previous && log.origin.is_of(name));
    if let Some(log) = logs.find(|log| log.ends.is_none_or(|ends| (ends - at).abs() <= BETWEEN_CRASHES)) {
        match log.last_quotes(|line| Phrase::LeaseLost.is_in(line)).next() {
            Some(lost) => evidence.push(Evidence::Clue(lost)),
            None => evidence.extend(last_words::of_crash(log)),
        }
    }
    if evidence.is_empty() {
        evidence = clues(pod.quote_field(end.at("message")));
    }
    let said = evidence.first().and_then(Evidence::quote).map(Quote::wording).unwrap_or_default();
    let why = match Failure::of(&said).filter(|failure| failure.depth() == Depth::Cause) {
        _ if was_killed => KILLED_BY_PROBE.to_owned(),
        _ if Phrase::LeaseLost.is_in(&said) => "lost its lease".to_owned(),
        Some(failure) if end.text("exitCode") != "0" => {
            format!("exited on an error: {}", failure.class.name().replace('-', " "))
        }
        _ => format!("exited with code {}", end.text("exitCode")),
    };
    (why, evidence)
}
