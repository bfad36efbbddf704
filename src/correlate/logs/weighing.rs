//! How much a complaint says of a symptom. Here the evidence really is soft, so its signs are added up, and
//! only the sum leaves this file, as a basis.

use std::net::IpAddr;

use itertools::Itertools;

use super::complaints::{self, MAX_LEAD, Source, Witness};
use super::reading::Reading;
use crate::cluster::{Cluster, Level, Subject};
use crate::correlate::explanation::{Age, Basis, Doubt, Grounds, Reach};
use crate::correlate::inquiry::Inquiry;
use crate::correlate::ranking::JUST_BEFORE;
use crate::correlate::trail::calls;
use crate::failure::{Failure, Target};
use crate::knowledge::{Operator, Phrase};

const PEERS_READ: usize = 3;
/// The least sums at which a complaint holds at all, is more than a faint lead, explains the symptom, and
/// outweighs a reason that the symptom gives itself.
const HOLDS: i32 = 3;
const LEADS: i32 = 4;
const EXPLAINS: i32 = 5;
const STATES: i32 = 7;
const OVERRULES: i32 = 10;

/// Whether the healthy peers of the writer log the same; absent if it has none.
fn is_on_a_peer(inquiry: &Inquiry, witness: &Witness) -> Option<bool> {
    let Inquiry { graph, cluster, .. } = *inquiry;
    let peers = if witness.source == Source::Event { Vec::new() } else { cluster.peers_of(witness.stop.object) };
    let healthy = peers
        .into_iter()
        .filter(|peer| peer.is_ready() && graph.find(&peer.subject).is_none())
        .take(PEERS_READ)
        .collect_vec();
    let mut theirs = healthy.iter().flat_map(|peer| complaints::logged_by(cluster, peer));
    (!healthy.is_empty()).then(|| theirs.any(|(_, other)| other.template == witness.complaint.template))
}

/// Whether the writer is what the symptom calls.
fn is_callee(inquiry: &Inquiry, witness: &Witness) -> bool {
    let (cluster, writer) = (inquiry.cluster, witness.stop.object);
    let is_called =
        || cluster.operator_of(&writer.subject).is_some_and(|name| calls(inquiry.symptom, Operator::named(name)));
    (witness.stop.caller.is_some() || is_called())
        && cluster.workload_of(writer) != inquiry.graph.workload_of(inquiry.symptom)
}

/// A webhook whose failures the API server ignores.
fn fails_open(cluster: &Cluster, subject: &Subject) -> bool {
    let webhooks = cluster.get(subject).map_or(&[][..], |configuration| configuration.list("webhooks"));
    !webhooks.is_empty() && webhooks.iter().all(|webhook| webhook.text("failurePolicy") == "Ignore")
}

/// What ties the line to the symptom. `writers` is how many objects on the trail log the same.
fn signs_for(inquiry: &Inquiry, witness: &Witness, reading: &Reading, writers: usize) -> i32 {
    let (names, complaint) = (inquiry.graph.names(), &witness.complaint);
    let has_term = inquiry
        .terms
        .in_text(&reading.message)
        .any(|term| term.contains('.') && !names.is_name(term) && names.alias(term).is_none());
    let fails_on_the_same =
        (has_term && is_callee(inquiry, witness) || reading.is_about_the_same) && !reading.is_repeat;
    let is_its_node = |subject: &Subject| subject.kind == "Node" && subject.name == witness.stop.object.node_name();
    let is_on_named_node = inquiry.trail.mentions.iter().any(|mention| is_its_node(&mention.subject));
    let lead = inquiry.symptom.during.since.zip(complaint.since).map(|(onset, since)| onset - since);
    let nearness = match witness.stop.reach {
        Reach::Own => 4,
        Reach::Named => 3,
        Reach::OperatorsPart | Reach::Concerned => 2,
        Reach::Distant => 0,
    };
    let signs = [
        (3, witness.stop.is_confirmed),
        (3, reading.is_known_error),
        (3, fails_on_the_same),
        (2, reading.is_about_another),
        (2, reading.names_victim),
        (1, reading.is_about_another && writers > 1 && witness.source == Source::Container),
        (1, reading.is_known_error && is_on_named_node),
        (1, reading.shares_words && !reading.is_repeat),
        (1, lead.is_some_and(|lead| (-JUST_BEFORE / 4..=JUST_BEFORE).contains(&lead))),
    ];
    nearness + sum(&signs)
}

/// What makes it look like the noise that any cluster logs.
fn signs_against(inquiry: &Inquiry, witness: &Witness, reading: &Reading) -> i32 {
    let (complaint, is_unknown) = (&witness.complaint, !reading.is_known_error);
    // What the callee cannot reach lies outside the cluster, so the trail can lead no further.
    let is_outside = |address: &str| {
        address.parse::<IpAddr>().is_ok_and(|ip| !ip.is_loopback()) && inquiry.graph.names().alias(address).is_none()
    };
    let called = Failure::of(&reading.message).and_then(|failure| failure.target);
    let is_last_hop = called.as_ref().and_then(Target::host).is_some_and(is_outside)
        && (is_callee(inquiry, witness) || reading.is_about_the_same);
    let is_unreachable = Phrase::Unreachable.is_in(&reading.message) || !reading.suspect.follows().is_empty();
    let is_far = witness.stop.reach == Reach::Distant || witness.source == Source::Journal;
    let lead = inquiry.symptom.during.since.zip(complaint.since).map(|(onset, since)| onset - since);
    let is_old = complaint.first.zip(complaint.since).is_some_and(|(first, since)| since - first > MAX_LEAD);
    sum(&[
        (1, is_unknown && complaint.level == Level::Warning),
        (2, is_unknown && is_unreachable && !reading.is_about_another && !is_last_hop),
        (2, is_unknown && witness.is_from_the_start),
        (2, is_unknown && is_far && !reading.names_victim && !reading.shares_words),
        (2, complaints::has_stopped(inquiry.cluster, complaint, inquiry.symptom.during)),
        (2, is_old || lead > Some(MAX_LEAD / 2 + inquiry.symptom.during.leeway.unwrap_or(MAX_LEAD).min(MAX_LEAD / 2))),
    ])
}

fn sum(signs: &[(i32, bool)]) -> i32 {
    signs.iter().filter(|(_, is_there)| *is_there).map(|(points, _)| points).sum()
}

pub fn grounds(inquiry: &Inquiry, witness: &Witness, reading: &Reading, writers: usize) -> Grounds {
    let (stop, message) = (witness.stop, &reading.message);
    let is_sick = witness.source == Source::Journal || inquiry.graph.find(&stop.object.subject).is_some();
    let on_a_peer = is_on_a_peer(inquiry, witness).filter(|_| !reading.is_about_another);
    let is_alone = on_a_peer == Some(false) && !is_sick;
    let total =
        signs_for(inquiry, witness, reading, writers) + i32::from(is_alone) - signs_against(inquiry, witness, reading);

    let basis = match total {
        STATES.. if reading.is_known_error || reading.is_about_another => Basis::Stated,
        EXPLAINS.. if reading.is_known_error || reading.is_about_another || total >= STATES => Basis::Expected,
        _ => Basis::Coincident,
    };
    let why = format!("{}; it has said this {} times since", stop.why, witness.complaint.count);
    let reach = if total < LEADS { Reach::Distant } else { stop.reach.max(Reach::Concerned) };
    // A webhook that is ignored when it fails still holds up each request that it does not answer.
    let is_harmless = match fails_open(inquiry.cluster, &reading.suspect.subject) {
        _ if Phrase::WebhookDenies.is_in(message) => false,
        true => !Phrase::NoAnswer.is_in(message),
        false => Phrase::CarriesOn.is_in(message),
    };
    // A replica that works does not break its twin by what it logs.
    let workload = inquiry.cluster.workload_of(stop.object).filter(|_| stop.kind() == "Pod" && !is_sick);
    let is_working_twin = workload.is_some()
        && workload == Some(inquiry.graph.workload_or_subject(inquiry.symptom))
        && !(reading.is_about_another || reading.names_victim || reading.is_known_error);
    let fits_error = total >= OVERRULES || stop.is_confirmed && total >= EXPLAINS;
    Grounds { basis, reach, why, fits_error, ..stop.grounds(basis, fits_error) }
        .aged(if total < LEADS { Age::Ignored } else { Age::MayBeOld })
        .doubted(Doubt::Unconnected, total < HOLDS || is_working_twin)
        .doubted(Doubt::OnHealthyPeer, is_sick && on_a_peer == Some(true))
        .doubted(Doubt::CarriesOn, is_harmless)
        .doubted(Doubt::AddsDetail, !reading.is_known_error && reading.suspect.subject == inquiry.symptom.subject)
}
