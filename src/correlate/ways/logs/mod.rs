//! Logs: what do the pods and journals on the trail, Ready or not, complain of that is new since
//! the onset, and whom does it name?

pub mod complaints;

use std::collections::BTreeSet;
use std::net::IpAddr;

use itertools::Itertools;
use rayon::prelude::*;

use super::{Candidate, Cause, Inquiry, signature};
use crate::cluster::{Cluster, Level, Object, Subject, known_kind};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::{Reach, calls, served_by};
use crate::detect::{Observation, Standing, UNBOUNDED};
use crate::failure::{Failure, Target};
use crate::knowledge::{Class, Operator, Phrase, Weight};
use crate::logline::log_message;
use complaints::{MAX_LEAD, Source, Witness};

pub const COMPLAINT: &str = "logged-complaint";
/// Shorter words are too common to show that two messages speak of one thing.
const MIN_WORD: usize = 6;
const PEERS_READ: usize = 3;

/// What a complaint says, beside the symptom.
struct ParsedComplaint<'a> {
    /// Its subject is the object that the line blames or names, or else the writer.
    suspect: Observation<'a>,
    /// The line without its header and escapes.
    message: String,
    is_known_error: bool,
    is_about_another: bool,
    names_victim: bool,
    /// Both name one thing that is in the writer's care, such as a volume.
    is_about_the_same: bool,
    /// It says what the symptom says, in much the same words.
    is_repeat: bool,
    shares_words: bool,
}

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let symptom = inquiry.symptom;
    // What a log has named is not investigated by more logs.
    if symptom.is_suspect() && symptom.detected_by.signature().is_none() && !symptom.is_kind("Node") {
        return Vec::new();
    }
    // A log is digested when it is first asked for, which is most of an investigation's work.
    let stops = inquiry.trail.stops().collect_vec().into_par_iter();
    let witnesses: Vec<Witness> =
        stops.flat_map_iter(|stop| complaints::new_since(inquiry.cluster, stop, symptom.since)).collect();
    let writers = witnesses
        .iter()
        .map(|one| (one.complaint.template, one.stop.object.name()))
        .unique()
        .counts_by(|(template, _)| template);
    let found = witnesses.iter().filter_map(|witness| {
        let reading = read(inquiry, witness)?;
        let grounds = grounds(inquiry, witness, &reading, writers[&witness.complaint.template]);
        let observed = inquiry.graph.find(&reading.suspect.subject);
        Some(match observed.filter(|id| inquiry.graph[*id].is_active() && reading.suspect.subject != symptom.subject) {
            Some(observed) => Candidate { cause: Cause::Observed(observed), grounds },
            None => Candidate::suspect(reading.suspect, grounds),
        })
    });
    found.collect()
}

/// The longer words of a text, with those that a reason runs together taken apart.
fn topic(text: &str) -> BTreeSet<String> {
    let spaced: String = text
        .chars()
        .flat_map(|c| c.is_ascii_uppercase().then_some(' ').into_iter().chain([c.to_ascii_lowercase()]))
        .collect();
    let words = spaced.split(|c: char| !c.is_ascii_lowercase() && c != '-' && c != '/' && c != '.');
    let plain = words.filter(|word| word.len() >= MIN_WORD && word.bytes().all(|byte| byte.is_ascii_lowercase()));
    plain.filter(|word| !Phrase::Commonplace.is_in(word)).map(str::to_owned).collect()
}

/// Absent when the complaint adds nothing to the symptom.
fn read<'a>(inquiry: &Inquiry<'_, 'a>, witness: &Witness<'_, 'a>) -> Option<ParsedComplaint<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let (complaint, writer) = (&witness.complaint, witness.stop.object);
    let message = log_message(&complaint.quote.wording());
    let mut said = inquiry.suspect(COMPLAINT, &writer.subject, complaint.since, [complaint.quote.clone()])?;
    said.lead_with(complaint.quote.clone());
    if witness.is_from_the_start {
        said.leeway = UNBOUNDED;
    }
    let culprit = signature::explain(graph, &mut said).culprits.into_iter().next();
    let is_blaming = culprit.is_some();
    let mut suspect = culprit.unwrap_or(said).at_most(Standing::Suspect);
    // A controller is refused in the namespace that it works in, which its line need not name.
    let at_work = Subject { namespace: symptom.subject.namespace.clone(), ..suspect.subject.clone() };
    let is_guessed = is_blaming && suspect.subject.namespace == writer.namespace() && !at_work.namespace.is_empty();
    if is_guessed && cluster.get(&suspect.subject).is_none() && message.contains(symptom.subject.name.as_str()) {
        suspect.subject = at_work;
    }
    let is_known_error = is_blaming || suspect.is_decisive();

    let served = served_by(cluster, &writer.subject);
    let mentions = graph.names().mentions(&message, writer.namespace(), served);
    let names_victim = mentions.iter().any(|mention| mention.subject == symptom.subject);
    let is_in_its_care = |subject: &Subject| served.iter().any(|kind| *kind == subject.kind);
    let is_about_the_same = mentions.iter().any(|mention| {
        is_in_its_care(&mention.subject) && inquiry.trail.mentions.iter().any(|own| own.subject == mention.subject)
    });
    // Of a call that fails, the address is to blame and not what was asked for.
    let called = mentions
        .into_iter()
        .filter(|mention| mention.word != mention.subject.name || !Phrase::Unreachable.is_in(&message));
    // Nor is anything at fault for bearing a name that cannot be looked up.
    let mentions = called.filter(|_| !Phrase::LookupUnanswered.is_in(&message)).map(|mention| mention.subject);
    // The API server names a missing object by its resource, which is also the name of a CRD.
    let missing = Failure::of(&message).filter(|failure| failure.class == Class::NotFound).and_then(|failure| {
        let Target::Object { resource, name } = failure.target? else { return None };
        let (kind, _) = known_kind(&resource).filter(|(_, is_namespaced)| !is_namespaced)?;
        Some(Subject::cluster_scoped(kind, &name)).filter(|missing| cluster.has(kind) && cluster.get(missing).is_none())
    });
    let mentions = missing.map_or_else(|| mentions.collect_vec(), |missing| vec![missing]);
    // A kubelet names every pod and volume that fails, whatever the reason.
    let may_name = !is_known_error && witness.source != Source::Journal;
    let named = mentions.iter().filter(|subject| may_name && is_third_party(inquiry, writer, subject, &message));

    let own = topic(&message);
    let theirs = topic(&symptom.clue_quotes().next().map(|clue| log_message(&clue.text)).unwrap_or_default());
    let shared = own.intersection(&theirs).count();
    let is_repeat = shared > 0 && shared * 4 >= own.len().max(theirs.len()) * 2
        || symptom.clue_quotes().any(|clue| clue.text.contains(&message));
    // An operator logs its errors under the name of its own settings.
    let is_queue_key = |subject: &Subject| is_repeat && inquiry.trail.stop(subject).is_some_and(|stop| stop.is_setting);
    let named = named.filter(|subject| !is_queue_key(subject)).min_by_key(|subject| graph.find(subject).is_none());
    let is_same_error = (!is_blaming || suspect.subject == symptom.subject)
        && suspect.rule.signature().is_some()
        && suspect.rule.id == symptom.rule.id;
    if is_same_error || is_repeat && !is_known_error && named.is_none() {
        return None;
    }

    // An operator's own log and events speak for its ClusterOperator.
    let is_its_own =
        |pod: &Object| pod.subject == writer.subject || cluster.workload_of(pod).as_ref() == Some(&writer.subject);
    let operator = cluster.operator_of(&writer.subject).filter(|name| cluster.operator_pods(name).any(is_its_own));
    let operator = operator.map(|name| Subject::cluster_scoped("ClusterOperator", name));
    let is_red = |operator: &Subject| graph.find(operator).is_some_and(|id| graph[id].is_active());
    if let Some(named) = named {
        (suspect.subject, suspect.rule, suspect.specificity) =
            (named.clone(), suspect.detected_by, suspect.detected_by.confidence);
    } else if let Some(operator) = operator.filter(|one| !is_blaming && (*one == symptom.subject || is_red(one))) {
        suspect.subject = operator;
    }
    let complaint = named.map_or("reports one error over and over".to_owned(), |named| format!("complains of {named}"));
    Some(ParsedComplaint {
        suspect: suspect.value("complaint", format!("{} {complaint}", writer.subject)),
        is_known_error,
        is_about_another: is_blaming || named.is_some(),
        names_victim: match witness.source {
            Source::Container => symptom.is_kind("Pod") && writer.subject != symptom.subject && names_victim,
            // An operator's static pods, and their files on the node, bear its name.
            Source::Journal => {
                symptom.is_kind("ClusterOperator")
                    && witness.stop.reach == Reach::Named
                    && message.contains(symptom.subject.name.as_str())
            }
            Source::Event => false,
        },
        is_about_the_same,
        is_repeat,
        shares_words: shared >= 2,
        message,
    })
}

/// Whether `subject` is neither the writer, nor a victim, nor what the symptom has named already.
fn is_third_party(inquiry: &Inquiry, writer: &Object, subject: &Subject, message: &str) -> bool {
    let is_own = *subject == writer.subject
        || inquiry.cluster.workload_of(writer).as_ref() == Some(subject)
        || subject.name == writer.node_name();
    let is_sick_pod = subject.kind == "Pod" && inquiry.graph.find(subject).is_some();
    let is_victim = *subject == inquiry.symptom.subject || is_sick_pod && !Phrase::Unreachable.is_in(message);
    let is_known = inquiry.trail.mentions.iter().any(|mention| mention.subject == *subject);
    // No pod stands behind the API server's Service, and so nothing that could be at fault there.
    let is_bare =
        subject.kind == "Service" && inquiry.cluster.get(subject).is_some_and(|one| !one.at("spec.selector").is_set());
    !is_own && !is_bare && !is_victim && !is_known && !matches!(subject.kind.as_str(), "Namespace" | "ClusterOperator")
}

fn grounds(inquiry: &Inquiry, witness: &Witness, reading: &ParsedComplaint, writers: usize) -> Grounds {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let (complaint, writer, suspect) = (&witness.complaint, witness.stop.object, &reading.suspect);
    let message = &reading.message;
    let peers = if witness.source == Source::Event { Vec::new() } else { cluster.peers_of(writer) };
    let peers = peers
        .into_iter()
        .filter(|peer| peer.is_ready() && graph.find(&peer.subject).is_none())
        .take(PEERS_READ)
        .collect_vec();
    let is_on_a_peer = peers
        .iter()
        .flat_map(|peer| complaints::logged_by(cluster, peer))
        .any(|(_, other)| other.template == complaint.template);
    let is_sick = witness.source == Source::Journal || graph.find(&writer.subject).is_some();
    let is_unknown = !reading.is_known_error;
    let is_unreachable = Phrase::Unreachable.is_in(message) || !suspect.follows().is_empty();
    // A webhook that is ignored when it fails still holds up each request that it does not answer.
    let is_harmless =
        Phrase::CarriesOn.is_in(message) || fails_open(cluster, &suspect.subject) && !Phrase::NoAnswer.is_in(message);
    let is_idle_talk = is_unknown
        && !reading.names_victim
        && !reading.shares_words
        && (witness.stop.reach == Reach::Distant || witness.source == Source::Journal);

    let is_called = || cluster.operator_of(&writer.subject).is_some_and(|name| calls(symptom, Operator::named(name)));
    let is_callee =
        (witness.stop.caller.is_some() || is_called()) && cluster.workload_of(writer) != graph.workload_of(symptom);
    // What the callee cannot reach lies outside the cluster, so the trail can lead no further.
    let is_outside = |address: &str| {
        address.parse::<IpAddr>().is_ok_and(|ip| !ip.is_loopback()) && graph.names().alias(address).is_none()
    };
    let called = Failure::of(message).and_then(|failure| failure.target);
    let is_last_hop =
        (is_callee || reading.is_about_the_same) && called.as_ref().and_then(Target::host).is_some_and(is_outside);
    let is_particular = |term: &&str| !graph.names().is_name(term) && graph.names().alias(term).is_none();
    let has_term = inquiry.terms.in_text(message).filter(is_particular).any(|term| term.contains('.'));

    let mut nodes = inquiry.trail.mentions.iter().filter(|mention| mention.subject.kind == "Node");
    let is_on_named_node = nodes.any(|node| node.subject.name == writer.node_name());

    let grounds = witness.stop.grounds();
    Grounds { why: format!("{}; it has said this {} times since", grounds.why, complaint.count), ..grounds }
        .with(Weight::KnownError, reading.is_known_error)
        .with(Weight::NamesObject, reading.is_about_another)
        .with(Weight::NamesVictim, reading.names_victim)
        .with(Weight::CalleeFailsOnIt, (is_callee && has_term || reading.is_about_the_same) && !reading.is_repeat)
        .with(Weight::Witnesses, reading.is_about_another && writers > 1 && witness.source == Source::Container)
        .with(Weight::OnlyThisPeer, !reading.is_about_another && !peers.is_empty() && !is_on_a_peer && !is_sick)
        .with(Weight::OnNamedNode, reading.is_known_error && is_on_named_node)
        .with(Weight::SharesWords, reading.shares_words && !reading.is_repeat)
        .with(Weight::OnHealthyPeer, is_sick && is_on_a_peer && !reading.is_about_another)
        .with(Weight::CarriesOn, is_harmless)
        .with(Weight::OnlyAWarning, is_unknown && complaint.level == Level::Warning)
        .with(Weight::OnlyUnreachable, is_unknown && is_unreachable && !reading.is_about_another && !is_last_hop)
        .with(Weight::AsOldAsTheLog, is_unknown && witness.is_from_the_start)
        .with(Weight::Unconnected, is_idle_talk)
        .with(Weight::HasStopped, complaints::has_stopped(cluster, complaint))
        .with(
            Weight::LongBefore,
            complaint.first.zip(complaint.since).is_some_and(|(first, since)| since - first > MAX_LEAD),
        )
        .with(Weight::AddsDetail, is_unknown && suspect.subject == symptom.subject)
}

/// A webhook whose failures the API server ignores.
fn fails_open(cluster: &Cluster, subject: &Subject) -> bool {
    let webhooks = cluster.get(subject).map_or(&[][..], |configuration| configuration.list("webhooks"));
    !webhooks.is_empty() && webhooks.iter().all(|webhook| webhook.text("failurePolicy") == "Ignore")
}
