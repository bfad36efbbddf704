//! The complaints on a trail that are new since a symptom's onset.

use chrono::TimeDelta;

use crate::cluster::{Cluster, Complaint, Level, Log, Object, minutes};
use crate::correlate::explanation::Reach;
use crate::correlate::trail::Stop;
use crate::detect::Interval;
use crate::knowledge::Phrase;
use crate::logline::log_message;

/// Fewer lines are a hiccup.
const MIN_LINES: u64 = 3;
/// What has been logged for longer than this before the onset did no harm.
pub const MAX_LEAD: TimeDelta = minutes(90);
/// A run of lines that is over sooner is a burst, which healthy programs have.
const MIN_SPAN: TimeDelta = minutes(4);
const MAX_LAG: TimeDelta = minutes(5);
/// A controller's queue doubles its wait, from 5 ms to 1,000 s, and so logs few lines and ever fewer.
const BACKING_OFF_LINES: u64 = 25;
const LONGEST_BACK_OFF: TimeDelta = minutes(17);

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Container,
    Journal,
    Event,
}

/// A complaint, and the object on the trail that it comes from.
pub struct Witness<'t, 'a> {
    pub stop: &'t Stop<'a>,
    pub source: Source,
    pub complaint: Complaint,
    /// The log shows it from its very start, and so cannot tell when it began.
    pub is_from_the_start: bool,
}

/// The complaints of a pod's running containers, or of a node in the journals.
pub fn logged_by<'a>(cluster: &'a Cluster, writer: &'a Object) -> impl Iterator<Item = (&'a Log, &'a Complaint)> {
    let is_node = writer.subject.kind == "Node";
    let logs = match writer.subject.kind.as_str() {
        "Pod" => cluster.logs_of(&writer.subject),
        "Node" => cluster.logs_in(""),
        _ => &[],
    };
    let current = logs
        .iter()
        .filter(move |log| !log.origin.is_previous && !log.origin.is_kernel() && log.origin.is_journal == is_node);
    // A journal names a node by its host name, which may lack the domain.
    let is_its_own = |host: &str| writer.name() == host || writer.name().split('.').next() == Some(host);
    let complaints = current.flat_map(|log| log.digest.complaints.iter().map(move |complaint| (log, complaint)));
    complaints.filter(move |(_, complaint)| !is_node || is_its_own(&complaint.host))
}

/// Whether it had been silent for much longer than its lines were apart, when a fault ended or else at collection.
pub fn has_stopped(cluster: &Cluster, complaint: &Complaint, fault: Interval) -> bool {
    let Some((since, last)) = complaint.since.zip(complaint.last) else { return false };
    let interval = (last - since) / i32::try_from(complaint.count.max(1)).unwrap_or(i32::MAX);
    let least =
        if complaint.count <= BACKING_OFF_LINES && last - since >= MIN_SPAN { LONGEST_BACK_OFF } else { minutes(8) };
    fault.until.or(cluster.now).is_none_or(|end| end - last >= (interval * 3).clamp(least, minutes(20)))
}

pub fn new_since<'t, 'a>(cluster: &'a Cluster, stop: &'t Stop<'a>, fault: Interval) -> Vec<Witness<'t, 'a>> {
    let onset = fault.since;
    // The release completed, with every operator well, while this was being logged.
    let completed = cluster.history().first().and_then(|release| release.time("completionTime"));
    let is_survived = |complaint: &Complaint| {
        completed.is_some() && complaint.since.is_some() && complaint.since < completed && completed < onset
    };
    let is_new = |complaint: &Complaint, is_from_the_start: bool| {
        let is_timely = match (onset, complaint.since.zip(complaint.last)) {
            (Some(onset), Some((since, last))) => {
                last >= onset && onset - since <= MAX_LEAD && (since - onset <= MAX_LAG || is_from_the_start)
            }
            (None, Some((_, last))) => cluster.is_recent(last),
            (_, None) => true,
        };
        let lasted = complaint.since.zip(complaint.last).map(|(since, last)| last - since);
        let is_burst = lasted.is_some_and(|lasted| match has_stopped(cluster, complaint, fault) {
            true => lasted < MIN_SPAN * 4,
            false => lasted < MIN_SPAN && !is_from_the_start,
        });
        is_timely
            && !is_burst
            && !is_survived(complaint)
            && complaint.count >= MIN_LINES
            && !Phrase::Background.is_in(&log_message(&complaint.quote.text))
    };
    let logged = logged_by(cluster, stop.object).filter_map(|(log, complaint)| {
        let is_from_the_start =
            log.digest.begins.zip(complaint.since).is_none_or(|(begins, since)| since - begins <= MAX_LAG);
        let source = if log.origin.is_journal { Source::Journal } else { Source::Container };
        is_new(complaint, is_from_the_start).then(|| Witness {
            stop,
            source,
            complaint: complaint.clone(),
            is_from_the_start,
        })
    });
    // A pod has got over what its events tell of, or else a rule has seen that.
    let events = cluster.events_about(&stop.object.subject).iter().filter(|_| stop.kind() != "Pod");
    let warnings =
        events.filter(|event| stop.reach > Reach::Distant && event.is_warning && !Phrase::Probe.is_in(&event.message));
    let reported = warnings.map(|event| Complaint {
        template: 0,
        level: Level::Error,
        host: Default::default(),
        unit: Default::default(),
        first_line: 0,
        first: Some(event.first),
        since: Some(event.first),
        count: event.count.try_into().unwrap_or_default(),
        last: Some(event.last),
        quote: event.quote(),
    });
    let reported = reported.filter(|complaint| is_new(complaint, false) && !has_stopped(cluster, complaint, fault));
    logged
        .chain(reported.map(|complaint| Witness { stop, source: Source::Event, complaint, is_from_the_start: false }))
        .collect()
}
