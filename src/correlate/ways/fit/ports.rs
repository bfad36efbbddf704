//! Ports on which the two ends of a connection disagree, or that two pods want.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{Disagreement, Field, Level, Object, Quote, Subject, port_at, words};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, Weight};
use crate::logline::log_level;
use crate::rules::Confidence;

const MISMATCH: &str = "port-mismatch";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let near = || inquiry.trail.stops().filter(|stop| stop.reach >= Reach::Named);
    let of_services = near().filter(|stop| stop.kind() == "Service").filter_map(|stop| of_service(inquiry, stop));
    of_services
        .chain(near().filter_map(|stop| of_caller(inquiry, stop)))
        .chain(of_probe(inquiry))
        .chain(taken(inquiry))
        .collect()
}

fn holds(text: &str, port: &Field) -> bool {
    words(text).any(|(word, _)| word == port.as_str())
}

fn mismatch<'a>(
    inquiry: &Inquiry<'_, 'a>,
    stop: &Stop,
    subject: &Subject,
    port: &Field,
    quotes: Vec<Quote>,
    how: Disagreement,
    text: String,
) -> Option<Candidate<'a>> {
    let is_named =
        inquiry.symptom.clue_quotes().any(|clue| holds(&clue.text, port) && port.as_str().parse::<u16>().is_ok());
    let mut suspect = inquiry.suspect(MISMATCH, subject, None, quotes)?.value("mismatch", text);
    let weight = match how {
        Disagreement::Certain => Weight::Misfit,
        Disagreement::Likely if inquiry.symptom.says(Phrase::Unreachable) || inquiry.symptom.subject == *subject => {
            Weight::Mismatch
        }
        Disagreement::Likely => return None,
    };
    if weight == Weight::Mismatch && !is_named {
        suspect.specificity = Confidence::Medium;
    }
    Some(Candidate::suspect(suspect, stop.grounds().with(weight, true).with(Weight::Confirmed, is_named)))
}

fn quote_declared(pod: &Object) -> impl Iterator<Item = Quote> {
    pod.declared_ports().into_iter().filter_map(|own| pod.quote_field(own.at("containerPort"))).take(2)
}

fn of_service<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (service, pod) = (stop.object, *inquiry.cluster.pods_behind(&stop.object.subject).first()?);
    let wrong = inquiry.cluster.misdirected_ports(service, pod);
    let called = inquiry.trail.mentions.iter().filter_map(|mention| Some(mention.port?.to_string())).collect_vec();
    let referred = inquiry
        .trail
        .stops()
        .flat_map(|other| inquiry.cluster.references(&other.object.subject, |relation| relation.port.is_some()));
    let referred = referred
        .filter(|reference| reference.to == service.subject)
        .filter_map(|reference| Some(reference.port()?.as_str().to_owned()))
        .collect_vec();
    // Of several ports, only the one that is called matters.
    let is_all_wrong = wrong.len() == service.list("spec.ports").len();
    let is_called = |entry: &Field, target: &Field| {
        [entry.at("name"), entry.at("port"), target]
            .iter()
            .any(|port| called.iter().chain(&referred).contains(&port.as_str().to_owned()))
    };
    let (entry, port, how) = wrong.into_iter().find(|(entry, target, _)| is_all_wrong || is_called(entry, target))?;
    let protocol = service.quote_field(entry.at("protocol")).filter(|protocol| protocol.text != "TCP");
    let text = format!(
        "sends traffic to {} port {}, which its pods do not declare",
        protocol.as_ref().map_or("TCP", |protocol| &protocol.text),
        port.as_str()
    );
    let quotes = service.quote_field(port).into_iter().chain(protocol).chain(quote_declared(pod)).collect();
    mismatch(inquiry, stop, &service.subject, port, quotes, how, text)
}

fn of_caller<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let references = inquiry.cluster.references(&stop.object.subject, |relation| relation.port.is_some());
    references.iter().find_map(|reference| {
        let (port, service) = (reference.port()?, inquiry.cluster.get(&reference.to)?);
        // A Route asks for the port behind the Service, anything else for the Service's own.
        let keys: &[&str] = if stop.kind() == "Route" { &["name", "targetPort", "port"] } else { &["port"] };
        let offered = keys.iter().flat_map(|key| service.each(&format!("spec.ports[].{key}"))).collect_vec();
        if offered.is_empty() || offered.iter().any(|offer| offer.as_str() == port.as_str()) {
            return None;
        }
        let quotes = stop
            .object
            .quote_field(port)
            .into_iter()
            .chain(offered.iter().take(2).filter_map(|offer| service.quote_field(offer)))
            .collect();
        let text = format!("calls port {}, which {} does not have", port.as_str(), service.subject);
        mismatch(inquiry, stop, &stop.object.subject, port, quotes, Disagreement::Certain, text)
    })
}

fn of_probe<'a>(inquiry: &Inquiry<'_, 'a>) -> Option<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let stop =
        inquiry.trail.stop(&symptom.subject).filter(|stop| stop.kind() == "Pod" && symptom.says(Phrase::Probe))?;
    let pod = stop.object;
    let probes = ["readinessProbe", "livenessProbe", "startupProbe"]
        .map(|probe| pod.each(&format!("spec.containers[].{probe}[].port")));
    let (port, how) = probes.iter().flatten().find_map(|port| Some((*port, pod.disagreement(port, "")?)))?;
    // A program that complains has a reason of its own not to listen yet.
    let complains =
        symptom.clue_quotes().any(|clue| clue.key.is_empty() && log_level(&clue.text) > Some(Level::Warning));
    let has_used_it =
        cluster.logs_of(&pod.subject).iter().any(|log| log.digest.last_lines.iter().any(|(_, line)| holds(line, port)));
    let works_elsewhere = cluster.peers_of(pod).iter().any(|peer| {
        peer.is_ready() && peer.each("spec.containers[][][].port").iter().any(|other| other.as_str() == port.as_str())
    });
    if complains || has_used_it || works_elsewhere {
        return None;
    }
    let text = format!("probes port {}, which its containers do not declare", port.as_str());
    let quotes = pod.quote_field(port).into_iter().chain(quote_declared(pod)).collect();
    mismatch(inquiry, stop, &cluster.workload_of(pod).unwrap_or(pod.subject.clone()), port, quotes, how, text)
}

/// Another workload's pod that holds the host port which the victim needs, and came second.
fn taken<'a>(inquiry: &Inquiry<'_, 'a>) -> Option<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let pod = cluster.get(&symptom.subject).filter(|_| symptom.is_kind("Pod") && symptom.says(Phrase::PortTaken))?;
    let clues = symptom.clue_quotes().filter(|clue| Phrase::PortTaken.is_in(&clue.text));
    let said = clues.flat_map(|clue| {
        clue.text.match_indices(':').filter_map(|(at, _)| port_at(&clue.text[at..]).filter(|port| *port >= 80))
    });
    let asked =
        pod.each("spec.containers[].ports[].hostPort").into_iter().filter_map(|port| port.as_str().parse().ok());
    let (wanted, others): (Vec<u16>, Vec<&Object>) = match pod.node_name() {
        "" => (asked.collect(), cluster.all("Pod").collect()),
        node => (said.collect(), cluster.pods_on(node).filter(|_| pod.is_true("spec.hostNetwork")).collect()),
    };
    let (own, created) = (cluster.workload_of(pod), |owner: &Subject| cluster.get(owner).and_then(Object::created));
    let running =
        others.into_iter().filter(|other| other.text("status.phase") == "Running" && other.subject != pod.subject);
    let (other, holder, port) = running
        .filter_map(|other| {
            let paths: &[&str] = if other.is_true("spec.hostNetwork") {
                &["ports[].containerPort", "args[]", "command[]"]
            } else {
                &["ports[].hostPort"]
            };
            let mut settings = paths.iter().flat_map(|path| other.each(&format!("spec.containers[].{path}")));
            let port = settings.find(|setting| {
                wanted.iter().any(|port| words(setting.as_str()).any(|(word, _)| word == port.to_string()))
            })?;
            Some((other, cluster.workload_of(other).unwrap_or(other.subject.clone()), port))
        })
        .find(|(_, holder, _)| {
            let came_second = created(holder) > own.as_ref().map_or(pod.created(), created);
            Some(holder) != own.as_ref()
                && (came_second || cluster.is_app_on_openshift(holder) && !cluster.is_app_on_openshift(&pod.subject))
        })?;
    let text = format!("holds a host port that {} needs", own.as_ref().unwrap_or(&pod.subject));
    let suspect = inquiry.suspect(
        MISMATCH,
        &holder,
        None,
        other.quote_setting(port).into_iter().chain(other.quote("spec.nodeName")),
    )?;
    let grounds = Grounds::new(
        Weight::OwnReference,
        format!("{} has the same port on node {}", other.subject, other.node_name()),
    );
    Some(Candidate::suspect(suspect.value("mismatch", text), grounds.with(Weight::Misfit, true)))
}
