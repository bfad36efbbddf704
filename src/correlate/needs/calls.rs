//! The calls that a symptom tells of, and those that its references stand for.

use itertools::Itertools;

use super::evaluation::Evaluation;
use crate::cluster::{Cluster, Object, PodView, Quote, Reference, ServiceView};
use crate::correlate::explanation::Reach;
use crate::correlate::inquiry::Inquiry;
use crate::failure::{Endpoint, Failure};
use crate::knowledge::{Class, Operator, Phrase, TOPOLOGY};
use crate::kube::network::{self, Call, Party, dns, overlaps, routes, services};
use crate::kube::{Barrier, Blocker, Outcome};

const MAX_CALLS: usize = 4;
/// The API server's default for a webhook or an aggregated API.
const HTTPS: u16 = 443;

pub fn evaluate<'a>(inquiry: &Inquiry<'_, 'a>, evaluation: &mut Evaluation<'a>) {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let clues = symptom.clue_quotes().collect_vec();
    let own = symptom.failures().iter().filter(|(place, _)| is_its_own_call(inquiry, clues[*place]));
    for (place, failure) in own
        .unique_by(|(_, failure)| (failure.class.name(), failure.target.as_ref().map(ToString::to_string)))
        .take(MAX_CALLS)
    {
        evaluation.add(
            inquiry,
            failed_call(inquiry, clues[*place], failure),
            Reach::Own,
            "it cannot make the call that its error tells of",
        );
    }
    for stop in inquiry.trail.stops().filter(|stop| stop.reach > Reach::Distant) {
        for reference in cluster.references(&stop.object.subject, |relation| relation.caller.is_some()) {
            evaluation.add(inquiry, referred_call(inquiry, stop.object, &reference), stop.reach, &reference.describe());
        }
        match stop.kind() {
            "Service" => {
                evaluation.add(inquiry, service(inquiry, ServiceView(stop.object), stop.reach), stop.reach, &stop.why)
            }
            "Route" if symptom.says(Phrase::RouteUnserved) || stop.object.subject == symptom.subject => {
                let reach = stop.reach.max(Reach::Named);
                evaluation.add(inquiry, routes::serve(cluster, stop.object), reach, &stop.why);
                evaluation.add(inquiry, overlaps::of_host(cluster, stop.object), reach, &stop.why);
            }
            "Route" if stop.reach == Reach::Named && symptom.says(Phrase::FailedCall) => {
                evaluation.add(inquiry, overlaps::of_routers_address(cluster), stop.reach, &stop.why);
            }
            _ => {}
        }
    }
}

/// A probe, a pull or a mount is the node's call, and a webhook is called by the API server.
fn is_its_own_call(inquiry: &Inquiry, clue: &Quote) -> bool {
    let of_others = [Phrase::Probe, Phrase::ImagePull, Phrase::NoNetwork, Phrase::NodesCall, Phrase::Webhook];
    declared_caller(inquiry).is_some()
        || !inquiry.symptom.is_kind("Node") && !of_others.iter().any(|phrase| phrase.is_in(&clue.text))
}

/// The namespace of whoever calls what an object of the symptom's kind refers to.
fn declared_caller(inquiry: &Inquiry) -> Option<&'static str> {
    let own =
        TOPOLOGY.relations.iter().filter(|relation| relation.from.iter().any(|kind| inquiry.symptom.is_kind(kind)));
    own.into_iter().find_map(|relation| relation.caller.as_deref())
}

/// The pod that wrote the symptom's errors.
fn speaker<'a>(inquiry: &Inquiry<'_, 'a>) -> Option<PodView<'a>> {
    let (cluster, subject): (&'a Cluster, _) = (inquiry.cluster, &inquiry.symptom.subject);
    let pod = match subject.kind.as_str() {
        "Pod" => cluster.get(subject),
        "ClusterOperator" => cluster.operator_pods(&cluster.get(subject)?.subject.name).next(),
        kind => cluster
            .operator_pods(Operator::names(|operator| operator.serves.iter().any(|served| served == kind)).next()?)
            .next(),
    };
    pod.map(PodView)
}

fn failed_call(inquiry: &Inquiry, clue: &Quote, failure: &Failure) -> Outcome {
    let (cluster, pod) = (inquiry.cluster, speaker(inquiry));
    let mut endpoint = Endpoint::of(failure, &clue.wording());
    let is_dropped = match (failure.class, pod) {
        (Class::NameUnknown, Some(pod)) => {
            return dns::resolve(cluster, pod, endpoint.name.as_deref().unwrap_or_default()).into();
        }
        (Class::LookupFailed, Some(pod)) => {
            let mut outcome = network::look_up(cluster, pod);
            outcome.and(forwarded_lookup(inquiry).unwrap_or_default());
            return outcome;
        }
        (Class::Timeout | Class::NoRoute | Class::Deadline, _) => true,
        (Class::ConnectionRefused, _) => false,
        _ => return Outcome::default(),
    };
    // The line of the error itself need not say what was called.
    let mut to = None;
    if endpoint.name.is_none() && endpoint.address.is_none() {
        let mentioned = inquiry
            .trail
            .mentions
            .iter()
            .find(|mention| mention.subject.kind == "Service" && mention.word != mention.subject.name);
        let told = pod.and_then(|pod| dns::addresses(pod.0).into_iter().exactly_one().ok());
        (to, endpoint.port) = match (mentioned, told) {
            (Some(mention), _) => (Some(mention.subject.clone()), mention.port),
            (None, Some(address)) => (Some(address.service), address.port),
            _ => (None, endpoint.port),
        };
    } else if endpoint.address.is_some_and(|address| address.is_loopback())
        || endpoint.name.as_deref() == Some("localhost")
    {
        return Outcome::default();
    }
    let from = match (declared_caller(inquiry), pod) {
        (Some(namespace), _) => Party::in_namespace(cluster, namespace),
        (None, Some(pod)) => Party::of_pod(cluster, pod),
        (None, None) => Party::Unplaced(None),
    };
    let call =
        Call { from, name: endpoint.name.as_deref(), address: endpoint.address, to, port: endpoint.port, is_dropped };
    let mut outcome = network::connect(cluster, inquiry.graph.names(), &call);
    if let Some(pod) = pod.filter(|_| is_dropped && call.name.is_some() && call.address.is_none()) {
        // It never learned the address, so it may be the lookup that was dropped.
        let mut lookup = network::look_up(cluster, pod);
        lookup.and(outcome);
        outcome = lookup;
    }
    // Neither end is known, and a wrapper such as a deadline need not be about a call at all.
    let is_vague =
        call.to.is_none() && call.name.is_none() && call.address.is_none() && failure.class == Class::Deadline;
    for blocker in &mut outcome.blockers {
        blocker.is_only_likely |= is_vague;
    }
    outcome
}

/// The second half of a lookup, where a name server's log tells which upstream gives it no answer.
fn forwarded_lookup(inquiry: &Inquiry) -> Option<Outcome> {
    let cluster = inquiry.cluster;
    for server in cluster.pods_behind(&dns::server(cluster).0).into_iter().take(MAX_CALLS) {
        for complaint in cluster.logs_of(&server.subject).iter().flat_map(|log| &log.digest.complaints) {
            let unanswered = Phrase::UpstreamSilent.captures(&complaint.quote.text).next();
            if let Some(upstream) = unanswered.and_then(|found| found["address"].parse().ok()) {
                return Some(network::forward(cluster, inquiry.graph.names(), PodView(server), upstream));
            }
        }
    }
    None
}

fn referred_call(inquiry: &Inquiry, referrer: &Object, reference: &Reference) -> Outcome {
    let cluster = inquiry.cluster;
    let (Some(service), Some(caller)) = (cluster.get(&reference.to).map(ServiceView), &reference.relation.caller)
    else {
        return Outcome::default();
    };
    let port = match reference.port() {
        // A Route asks for the port behind the Service, anything else for the Service's own.
        Some(target) if referrer.subject.kind == "Route" => {
            routes::entry_for(service, target).and_then(|entry| entry.text("port").parse().ok())
        }
        Some(port) => port.as_str().parse().ok().filter(|port| services::has_port(service, Some(*port))),
        None => Some(HTTPS).filter(|port| referrer.subject.kind != "Route" && services::has_port(service, Some(*port))),
    };
    if let Some(asked) = reference.port().filter(|_| port.is_none() && !service.ports().is_empty()) {
        let reason = format!("calls port {}, which {} does not have", asked.as_str(), service.0.subject);
        let offered =
            service.ports().iter().take(2).flat_map(|entry| ["port", "name", "targetPort"].map(|key| entry.at(key)));
        return Outcome::blocked(Blocker::at(Barrier::Port, referrer, reason, [asked]).against(service.0, offered));
    }
    let is_dropped = inquiry.symptom.says(Phrase::Dropped);
    let call = Call {
        from: Party::in_namespace(cluster, caller),
        name: None,
        address: None,
        to: Some(reference.to.clone()),
        port,
        is_dropped,
    };
    let mut outcome = network::connect(cluster, inquiry.graph.names(), &call);
    outcome.blockers.retain(|blocker| !blocker.is_only_likely || inquiry.symptom.says(Phrase::Unreachable));
    outcome
}

/// What is wrong with a Service on the trail, whoever calls it.
fn service(inquiry: &Inquiry, service: ServiceView, reach: Reach) -> Outcome {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let mut outcome = Outcome::from(services::check_selector(cluster, service));
    if reach < Reach::Named {
        outcome.blockers.retain(|blocker| !blocker.is_only_likely && symptom.says(Phrase::Waiting));
        return outcome;
    }
    outcome.and(services::check_all_targets(cluster, service));
    let is_called = symptom.says(Phrase::Unreachable) || symptom.subject == service.0.subject;
    let is_of_ports = |blocker: &Blocker| matches!(blocker.barrier, Barrier::Port | Barrier::WideSelector);
    outcome.blockers.retain(|blocker| !blocker.is_only_likely || is_called || !is_of_ports(blocker));
    outcome
}
