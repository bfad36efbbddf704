//! Logs: what do the pods and journals on the trail, Ready or not, complain of that is new since
//! the onset, and whom does it name?

use std::collections::BTreeSet;

use chrono::TimeDelta;
use itertools::Itertools;

use super::super::trail::{Stop, served_by};
use super::{Candidate, Cause, Inquiry, signature};
use crate::cluster::{Cluster, Complaint, Level, Log, Object, Subject, minutes};
use crate::detect::{Standing, UNBOUNDED};
use crate::ingest::log_message;
use crate::knowledge::{Phrase, Weight};

pub const COMPLAINT: &str = "logged-complaint";
/// Fewer lines are a hiccup.
const MIN_LINES: u64 = 3;
/// What has been logged for longer than this before the onset did no harm.
const MAX_LEAD: TimeDelta = minutes(90);
const MAX_LAG: TimeDelta = minutes(5);
/// Shorter words are too common to show that two messages speak of one thing.
const MIN_WORD: usize = 6;

/// A complaint, and the pod or node that made it.
struct Witness<'t, 'a> {
    stop: &'t Stop<'a>,
    log: &'a Log,
    complaint: &'a Complaint,
}

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    if inquiry.symptom.is_suspect() && inquiry.symptom.state.signature().is_none() && !inquiry.symptom.is_kind("Node") {
        return Vec::new();
    }
    let witnesses = inquiry.trail.stops().flat_map(|stop| {
        let complaints = complaints_of(inquiry.cluster, stop.object);
        complaints.map(move |(log, complaint)| Witness { stop, log, complaint })
    });
    let witnesses = witnesses.filter(|witness| is_new(inquiry, witness)).collect_vec();
    let writers = witnesses
        .iter()
        .map(|one| (one.complaint.template, one.stop.object.name()))
        .unique()
        .counts_by(|(template, _)| template);
    let found =
        witnesses.iter().filter_map(|witness| candidate(inquiry, witness, writers[&witness.complaint.template]));
    found.collect()
}

/// The complaints of a pod's running containers, or of a node in the journals.
pub fn complaints_of<'a>(cluster: &'a Cluster, writer: &'a Object) -> impl Iterator<Item = (&'a Log, &'a Complaint)> {
    let logs = match writer.subject.kind.as_str() {
        "Pod" => cluster.logs_of(&writer.subject),
        "Node" => cluster.logs_in(""),
        _ => &[],
    };
    let current =
        logs.iter().filter(|log| !log.origin.is_previous && log.origin.is_journal == (writer.subject.kind == "Node"));
    // A journal names a node by its host name, which may lack the domain.
    let is_its_own = |host: &str| writer.name() == host || writer.name().split('.').next() == Some(host);
    let complaints = current.flat_map(|log| log.digest.complaints.iter().map(move |complaint| (log, complaint)));
    complaints.filter(move |(log, complaint)| !log.origin.is_journal || is_its_own(&complaint.host))
}

/// Whether the log shows it from its very start, and so cannot tell when it began.
fn is_from_the_start(witness: &Witness) -> bool {
    witness.log.digest.begins.zip(witness.complaint.since).is_none_or(|(begins, since)| since - begins <= MAX_LAG)
}

fn is_new(inquiry: &Inquiry, witness: &Witness) -> bool {
    let complaint = witness.complaint;
    let is_timely = match (inquiry.symptom.since, complaint.since.zip(complaint.last)) {
        (Some(onset), Some((since, last))) => {
            last >= onset && onset - since <= MAX_LEAD && (since - onset <= MAX_LAG || is_from_the_start(witness))
        }
        (None, Some((_, last))) => inquiry.cluster.is_recent(last),
        (_, None) => true,
    };
    is_timely && complaint.count >= MIN_LINES && !Phrase::Background.is_in(&log_message(&complaint.quote.text))
}

/// The longer words of a text, with those run together in a reason taken apart.
fn topic(text: &str) -> BTreeSet<String> {
    let spaced: String = text
        .chars()
        .flat_map(|c| c.is_ascii_uppercase().then_some(' ').into_iter().chain([c.to_ascii_lowercase()]))
        .collect();
    let words = spaced.split(|c: char| !c.is_ascii_lowercase()).filter(|word| word.len() >= MIN_WORD);
    words.filter(|word| !Phrase::Complaint.is_in(word) && *word != "openshift").map(str::to_owned).collect()
}

fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, witness: &Witness<'_, 'a>, writers: usize) -> Option<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let (complaint, writer) = (witness.complaint, witness.stop.object);
    let message = log_message(&complaint.quote.wording());
    let mut said = inquiry.suspect(COMPLAINT, &writer.subject, complaint.since, [complaint.quote.clone()])?;
    said.lead_with(complaint.quote.clone());
    said = said.value("count", complaint.count);
    if is_from_the_start(witness) {
        said.leeway = UNBOUNDED;
    }
    let culprit = signature::explain(graph, &mut said).culprits.into_iter().next();
    let is_blaming = culprit.is_some();
    let mut suspect = culprit.unwrap_or(said).at_most(Standing::Suspect);
    let is_known = is_blaming || suspect.is_decisive();

    let named = if is_blaming { Some(suspect.subject.clone()) } else { named_in(inquiry, writer, &message) };
    let (own, theirs) =
        (topic(&message), topic(&symptom.clue_quotes().next().map(|clue| log_message(&clue.text)).unwrap_or_default()));
    let shared = own.intersection(&theirs).count();
    let is_repeat = shared > 0 && shared * 4 >= own.len().min(theirs.len()) * 3;
    if suspect.rule.signature().is_some() && suspect.rule.id == symptom.rule.id && !is_blaming
        || is_repeat && !is_known && named.is_none()
    {
        return None;
    }

    // An operator's own log speaks for its ClusterOperator.
    let speaks_for_it = writer.subject == symptom.subject
        || symptom.is_kind("ClusterOperator")
            && cluster.operator_pods(&symptom.subject.name).any(|pod| pod.subject == writer.subject);
    let is_about_another = named.is_some() && (is_blaming || !is_known);
    match named.filter(|_| is_about_another) {
        Some(named) if !is_blaming => {
            (suspect.subject, suspect.rule, suspect.specificity) = (named, suspect.state, suspect.state.confidence)
        }
        None if speaks_for_it => suspect.subject = symptom.subject.clone(),
        _ => {}
    }
    let complaint_of =
        if is_about_another { format!("complains of {}", suspect.subject) } else { "logs the same error".to_owned() };
    suspect = suspect.value("complaint", format!("{} {complaint_of}", writer.subject));
    let peers = cluster
        .peers_of(writer)
        .into_iter()
        .filter(|peer| peer.is_ready() && graph.find(&peer.subject).is_none())
        .take(3)
        .collect_vec();
    let peers_logging = peers
        .iter()
        .filter(|peer| {
            complaints_of(cluster, peer)
                .any(|(_, other)| other.template == complaint.template && other.last >= complaint.since)
        })
        .count();
    let is_journal = witness.log.origin.is_journal;
    let is_sick = is_journal || graph.find(&writer.subject).is_some();

    let grounds = witness.stop.grounds();
    let grounds = super::Grounds {
        why: format!("{}; it has logged this {} times since", grounds.why, complaint.count),
        ..grounds
    }
    .with(Weight::KnownError, is_known)
    .with(Weight::NamesObject, is_about_another)
    .with(Weight::Witnesses, is_about_another && writers > 1)
    .with(Weight::OnlyThisPeer, !is_about_another && !is_journal && !peers.is_empty() && peers_logging == 0)
    .with(Weight::SharesWords, shared >= 2 && !is_repeat)
    .with(Weight::OnHealthyPeer, is_sick && peers_logging > 0 && !is_blaming)
    .with(Weight::CarriesOn, Phrase::CarriesOn.is_in(&message) || fails_open(cluster, &suspect.subject))
    .with(Weight::OnlyAWarning, complaint.level == Level::Warning && !is_known)
    .with(Weight::OnlyUnreachable, !is_known && (Phrase::Unreachable.is_in(&message) || !suspect.follows().is_empty()))
    .with(Weight::HasStopped, complaint.last.is_some_and(|last| !cluster.is_recent(last)))
    .with(
        Weight::LongBefore,
        complaint.first.zip(complaint.since).is_some_and(|(first, since)| since - first > MAX_LEAD),
    )
    .with(Weight::AddsDetail, suspect.subject == symptom.subject && !is_known);
    Some(match graph.find(&suspect.subject).filter(|id| graph[*id].is_active() && suspect.subject != symptom.subject) {
        Some(observed) => Candidate { cause: Cause::Observed(observed), grounds },
        None => Candidate::suspect(suspect, grounds),
    })
}

/// The object that `message` brings up, beside its writer and what the symptom has named already.
fn named_in(inquiry: &Inquiry, writer: &Object, message: &str) -> Option<Subject> {
    let cluster = inquiry.cluster;
    let workload = cluster.workload_of(writer);
    let mentions = inquiry.graph.names().mentions(message, writer.namespace(), served_by(cluster, &writer.subject));
    let others = mentions.into_iter().map(|mention| mention.subject).filter(|subject| {
        let is_own =
            *subject == writer.subject || Some(subject) == workload.as_ref() || subject.name == writer.node_name();
        // A kubelet names every pod that fails, whatever the reason.
        let is_victim = *subject == inquiry.symptom.subject || writer.subject.kind == "Node" && subject.kind == "Pod";
        let is_known = inquiry.trail.mentions.iter().any(|mention| mention.subject == *subject);
        !is_own && !is_victim && !is_known && !matches!(subject.kind.as_str(), "Namespace" | "ClusterOperator")
    });
    others.min_by_key(|subject| inquiry.graph.find(subject).is_none())
}

/// A webhook whose failures the API server ignores.
fn fails_open(cluster: &Cluster, subject: &Subject) -> bool {
    let webhooks = cluster.get(subject).map_or(&[][..], |configuration| configuration.list("webhooks"));
    !webhooks.is_empty() && webhooks.iter().all(|webhook| webhook.text("failurePolicy") == "Ignore")
}
