//! AdminNetworkPolicies, which come before any NetworkPolicy. The first rule that matches decides.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use super::policies::{FORBIDS, Traffic};
use crate::cluster::{Cluster, Field, Object, Subject};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::Stop;
use crate::knowledge::Weight;

/// Whether a policy's subject, or a rule's peer, takes in `pods` of `namespace`.
fn selects(cluster: &Cluster, selector: &Field, namespace: &str, pods: &[&Object]) -> bool {
    let home = cluster.get(&Subject::cluster_scoped("Namespace", namespace));
    let is_home = |selector: &Field| {
        selector.is_set() && (selector.children().is_empty() || home.is_some_and(|home| home.is_selected_by(selector)))
    };
    let wanted = selector.at("pods.podSelector");
    let has_pod = wanted.children().is_empty() || pods.iter().any(|pod| pod.is_selected_by(wanted));
    is_home(selector.at("namespaces")) || is_home(selector.at("pods.namespaceSelector")) && has_pod
}

pub(super) fn denial<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>, traffic: &Traffic) -> Option<Candidate<'a>> {
    let (cluster, pod, peer) = (inquiry.cluster, stop.object, traffic.peer?);
    let policies = cluster
        .all("AdminNetworkPolicy")
        .filter(|policy| selects(cluster, policy.at("spec.subject"), pod.namespace(), &[pod]))
        .sorted_by_key(|policy| policy.number("spec.priority"));
    let mut rules =
        policies.flat_map(|policy| policy.at("spec").list(traffic.direction).iter().map(move |rule| (policy, rule)));
    let (policy, rule) = rules.find(|(_, rule)| {
        let ports = rule.each("ports[].portNumber.port");
        (ports.is_empty() || ports.iter().any(|port| traffic.ports.iter().any(|own| own == port.as_str())))
            && rule.list(traffic.peers_key).iter().any(|other| selects(cluster, other, peer, &traffic.peer_pods))
    })?;
    if rule.text("action") != "Deny" {
        return None;
    }
    let quotes = ["action", "name"].into_iter().filter_map(|key| policy.quote_field(rule.at(key)));
    let suspect = inquiry
        .suspect(FORBIDS, &policy.subject, policy.created(), quotes.chain([policy.quote_name()]))?
        .value("forbidden", format!("the {} of {}", traffic.direction, pod.subject));
    let why = format!("{} covers {}, and denies the connection", policy.subject, pod.subject);
    Some(Candidate::suspect(suspect, Grounds { why, quote: None, ..stop.grounds() }.with(Weight::Misfit, true)))
}
