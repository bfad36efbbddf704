//! A namespace's egress firewall, which judges what leaves the pod network. The first rule that matches decides.

use wildmatch::WildMatch;

use super::packet::{Packet, Party};
use crate::cluster::{Cluster, Field, Known, Unknown, all_of, any_of};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

fn is_destination(to: &Field, party: Party) -> Known<bool> {
    let (network, name, nodes) = (to.text("cidrSelector"), to.text("dnsName"), to.at("nodeSelector"));
    match party {
        _ if !network.is_empty() => party.is_in_network(network),
        Party::Outside { name: Some(own), .. } if !name.is_empty() => {
            Ok(WildMatch::new(name.trim_end_matches('.')).matches(own))
        }
        Party::Host { node: Some(node), .. } if nodes.is_set() => Ok(nodes.selects(node.labels()?)),
        Party::Outside { .. } if nodes.is_set() => Ok(false),
        Party::Host { .. } if !name.is_empty() && !name.starts_with("api") => Ok(false),
        _ => Err(Unknown(format!("which name or node {party} is"))),
    }
}

fn has_port(rule: &Field, packet: Packet) -> Known<bool> {
    let ports = rule.list("ports").iter().map(|entry| packet.is_in_range(entry, entry.number("port"), None));
    if rule.list("ports").is_empty() { Ok(true) } else { any_of(ports) }
}

pub fn decide(cluster: &Cluster, packet: Packet) -> Known<Outcome> {
    let Some(namespace) = packet.from.namespace() else { return Ok(Outcome::default()) };
    let mut firewalls =
        ["EgressFirewall", "EgressNetworkPolicy"].into_iter().flat_map(|kind| cluster.within(kind, namespace));
    let Some(firewall) = firewalls.next() else { return Ok(Outcome::default()) };
    let cleared = |reason: String| Ok(Outcome::cleared([Cleared::new(firewall, reason)]));
    if packet.to.namespace().is_some() {
        return cleared(format!("it does not judge {packet}, which stays within the cluster"));
    }
    for rule in firewall.list("spec.egress") {
        if !all_of([is_destination(rule.at("to"), packet.to), has_port(rule, packet)])? {
            continue;
        } else if rule.text("type") == "Allow" {
            return cleared(format!("the first of its rules that matches allows {packet}"));
        }
        let blocker =
            Blocker::at(Barrier::NetworkPolicy, firewall, packet.to_string(), [rule.at("type"), rule.at("to")]);
        return Ok(Outcome::blocked(blocker.only_likely_if(matches!(packet.to, Party::Unplaced(_)))));
    }
    cleared(format!("none of its rules matches {packet}"))
}
