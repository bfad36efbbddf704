//! Policies that cover something on the trail, and forbid what the victim needs of it.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Subject, port_at, words};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, Weight};
use crate::rules::Confidence;

pub(super) const FORBIDS: &str = "policy-forbids";

/// One end of a connection that gets no answer.
pub(super) struct Traffic<'a> {
    /// `ingress` or `egress`, as a policy's spec has it.
    pub direction: &'static str,
    pub peers_key: &'static str,
    /// The namespace of the other end; absent when that is not known to be a pod.
    pub peer: Option<&'a str>,
    /// The pods at the other end; empty when they are not known.
    pub peer_pods: Vec<&'a Object>,
    /// Any of these may be the port; empty when it is not known.
    pub ports: Vec<String>,
}

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let operator = symptom.is_kind("ClusterOperator").then_some(symptom.subject.name.as_str());
    let speakers = operator
        .iter()
        .flat_map(|name| cluster.operator_pods(name))
        .map(|pod| &pod.subject)
        .chain([&symptom.subject])
        .collect_vec();
    let mut candidates = Vec::new();
    for stop in inquiry.trail.stops().filter(|stop| stop.reach > Reach::Distant) {
        let is_speaker = speakers.contains(&&stop.object.subject);
        if is_speaker {
            candidates.extend(declared(inquiry, stop));
        }
        if stop.kind() != "Pod" || stop.object.is_true("spec.hostNetwork") {
            continue;
        }
        if is_speaker && symptom.says(Phrase::NoAnswer) {
            candidates.extend(isolated(inquiry, stop, &outgoing(inquiry)));
        }
        if let Some(caller) = stop.caller.as_deref().filter(|_| !is_speaker && symptom.says(Phrase::Dropped)) {
            let ports =
                ["containerPort", "name"].map(|key| stop.object.each(&format!("spec.containers[].ports[].{key}")));
            let ports = ports.iter().flatten().map(|port| port.as_str().to_owned());
            let called = inquiry
                .trail
                .mentions
                .iter()
                .filter(|mention| mention.subject == stop.object.subject)
                .filter_map(|mention| mention.port)
                .collect_vec();
            let ports = if called.is_empty() { ports.collect() } else { called.iter().map(u16::to_string).collect() };
            let pods = speakers.iter().filter(|one| one.kind == "Pod" && one.namespace == caller);
            let callers = pods.filter_map(|pod| cluster.get(pod)).collect();
            candidates.extend(isolated(
                inquiry,
                stop,
                &Traffic { direction: "ingress", peers_key: "from", peer: Some(caller), peer_pods: callers, ports },
            ));
        }
    }
    candidates
}

/// A policy of a kind whose refusals the symptom's message has the wording of.
fn declared<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Vec<Candidate<'a>> {
    let governors = inquiry.cluster.governors(stop.object).into_iter();
    let candidates = governors
        .filter(|one| one.relation.confirmed_by.is_some_and(|phrase| inquiry.symptom.says(phrase)))
        .filter_map(|reference| {
            let policy = inquiry.cluster.get(&reference.from)?;
            let denials = reference
                .relation
                .denies
                .as_ref()
                .map(|path| policy.each(path).into_iter().filter(|rule| rule.as_str() == "Deny").collect_vec());
            let quotes = match &denials {
                Some(denials) => vec![policy.quote_field(denials.first()?)?],
                None => super::super::change::quote_leaves(&inquiry.terms, policy, super::settings::leaves(policy)).0,
            };
            let mut suspect = inquiry
                .suspect(FORBIDS, &policy.subject, None, quotes.into_iter().chain([policy.quote_name()]))?
                .value("forbidden", "what it asks for");
            if denials.is_some() {
                suspect.specificity = Confidence::Medium;
            }
            let grounds = Grounds { why: reference.describe(), ..stop.grounds() };
            Some(Candidate::suspect(
                suspect,
                grounds.with(Weight::Mismatch, true).with(Weight::Confirmed, denials.is_none()),
            ))
        });
    candidates.collect()
}

/// What the symptom says that it cannot reach.
fn outgoing<'t>(inquiry: &'t Inquiry) -> Traffic<'t> {
    let clues = inquiry.symptom.clue_quotes().filter(|clue| Phrase::NoAnswer.is_in(&clue.text));
    let said = clues.flat_map(|clue| {
        words(&clue.text).filter(|(word, _)| word.contains(['.', ':'])).filter_map(|(_, after)| port_at(after))
    });
    // A policy sees the port behind a Service.
    let services = inquiry.trail.of_kind("Service").filter(|stop| stop.reach == Reach::Named);
    let behind =
        services.flat_map(|stop| stop.object.each("spec.ports[].targetPort")).map(|port| port.as_str().to_owned());
    let peer = inquiry
        .trail
        .mentions
        .iter()
        .find(|mention| mention.port.is_some())
        .map(|mention| mention.subject.namespace.as_str());
    Traffic {
        direction: "egress",
        peers_key: "to",
        peer,
        peer_pods: inquiry
            .trail
            .of_kind("Pod")
            .filter(|pod| pod.caller.is_some() && pod.reach == Reach::Named)
            .map(|pod| pod.object)
            .collect(),
        ports: said.map(|port| port.to_string()).chain(behind).collect(),
    }
}

/// The policy that denies `traffic` to the pod at `stop`, or that isolates it where none allows that.
fn isolated<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>, traffic: &Traffic) -> Option<Candidate<'a>> {
    let (cluster, pod) = (inquiry.cluster, stop.object);
    if let Some(denial) = super::admin_policies::denial(inquiry, stop, traffic) {
        return Some(denial);
    }
    let rules_of = |policy: &'a Object| policy.at("spec").list(traffic.direction);
    let stated_type = |policy: &'a Object| {
        policy.list("spec.policyTypes").iter().find(|kind| kind.as_str().eq_ignore_ascii_case(traffic.direction))
    };
    let governors = cluster.governors(pod).into_iter().filter_map(|reference| cluster.get(&reference.from));
    let policies = governors.filter(|policy| {
        let is_implied = policy.list("spec.policyTypes").is_empty()
            && (traffic.direction == "ingress" || !rules_of(policy).is_empty());
        policy.subject.kind == "NetworkPolicy" && (stated_type(policy).is_some() || is_implied)
    });
    let policies = policies.collect_vec();
    if policies.iter().flat_map(|policy| rules_of(policy)).any(|rule| may_allow(inquiry, pod, rule, traffic)) {
        return None;
    }
    let policy = *policies.iter().max_by_key(|policy| (rules_of(policy).is_empty(), policy.created()))?;
    let allowed = rules_of(policy).iter().filter_map(|rule| policy.quote_setting(rule.first_scalar())).take(2);
    let quotes = [policy.quote_name()]
        .into_iter()
        .chain(stated_type(policy).and_then(|kind| policy.quote_field(kind)))
        .chain(allowed);
    let suspect = inquiry
        .suspect(FORBIDS, &policy.subject, policy.created(), quotes)?
        .value("forbidden", format!("the {} of {}", traffic.direction, pod.subject))
        .absence(format!(
            "no rule that allows this {} in the {} that cover the pod",
            traffic.direction,
            if policies.len() == 1 { "one policy".to_owned() } else { format!("{} policies", policies.len()) }
        ));
    let grounds = Grounds {
        why: format!("{} covers {}, and no policy allows the connection", policy.subject, pod.subject),
        quote: None,
        ..stop.grounds()
    };
    Some(Candidate::suspect(suspect, grounds.with(Weight::Misfit, true)))
}

/// False only where the input shows that `rule` does not let `traffic` through.
fn may_allow(inquiry: &Inquiry, pod: &Object, rule: &Field, traffic: &Traffic) -> bool {
    let is_its_port = |entry: &Field| {
        let (port, end) = (entry.text("port"), entry.number("endPort"));
        let is_in_range = |own: &String| {
            own.parse()
                .ok()
                .zip(entry.number("port").zip(end))
                .is_some_and(|(own, (from, to))| (from..=to).contains(&own))
        };
        port.parse::<u16>().is_err() || traffic.ports.iter().any(|own| own == port || is_in_range(own))
    };
    let is_its_peer = |peer: &Field| match (peer.at("namespaceSelector"), traffic.peer) {
        _ if peer.at("ipBlock").is_set() => true,
        (selector, Some(namespace)) if selector.is_set() => {
            // The routers and the host network are told by labels that stand for them.
            let is_by_role = selector
                .leaves("")
                .iter()
                .any(|(path, leaf)| path.contains("policy-group") || leaf.as_str().contains("policy-group"));
            is_by_role
                || inquiry
                    .cluster
                    .get(&Subject::cluster_scoped("Namespace", namespace))
                    .is_none_or(|own| own.is_selected_by(selector))
        }
        (selector, None) => selector.is_set(),
        (_, Some(namespace)) => namespace == pod.namespace(),
    };
    let is_its_pod = |peer: &Field| {
        let selector = peer.at("podSelector");
        let may_match = |pod: &&Object| !pod.at("metadata.labels").is_set() || pod.is_selected_by(selector);
        !selector.is_set() || traffic.peer_pods.is_empty() || traffic.peer_pods.iter().any(may_match)
    };
    let (ports, peers) = (rule.list("ports"), rule.list(traffic.peers_key));
    (ports.is_empty() || traffic.ports.is_empty() || ports.iter().any(is_its_port))
        && (peers.is_empty() || peers.iter().any(|peer| is_its_peer(peer) && is_its_pod(peer)))
}
