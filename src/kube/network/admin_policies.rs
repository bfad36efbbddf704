//! AdminNetworkPolicies, which come before any NetworkPolicy, and the baseline policy, which comes after.
//! In both, the first rule that matches decides.

use itertools::Itertools;
use wildmatch::WildMatch;

use super::packet::{Direction, Packet, Party};
use crate::cluster::{Cluster, Field, Known, Object, Unknown, all_of, any_of};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

pub const ADMIN: &str = "AdminNetworkPolicy";
pub const BASELINE: &str = "BaselineAdminNetworkPolicy";

/// Whether a policy's subject, or a rule's peer, takes in `party`.
fn selects(cluster: &Cluster, entry: &Field, party: Party) -> Known<bool> {
    let Some(by) = entry.children().first() else { return Ok(false) };
    match (by.key.as_str(), party) {
        ("namespaces", _) => party.is_selected(cluster, by, by.at("podSelector")),
        ("pods", _) => party.is_selected(cluster, by.at("namespaceSelector"), by.at("podSelector")),
        ("networks", _) => any_of(by.children().iter().map(|network| party.is_in_network(network.as_str()))),
        ("nodes", Party::Host { node: Some(node), .. }) => Ok(by.selects(node.labels()?)),
        ("nodes", Party::Host { .. }) if by.has_no_requirement() => Ok(true),
        ("domainNames", Party::Outside { name: Some(name), .. }) => {
            Ok(by.children().iter().any(|domain| WildMatch::new(domain.as_str().trim_end_matches('.')).matches(name)))
        }
        ("nodes", Party::Pod(_) | Party::PodIn(_) | Party::Outside { .. })
        | ("domainNames", Party::Pod(_) | Party::PodIn(_)) => Ok(false),
        (key, _) => Err(Unknown(format!("whether {party} is among an admin policy's {key}"))),
    }
}

fn has_port(rule: &Field, packet: Packet) -> Known<bool> {
    let is_it = |entry: &Field| {
        let (one, range) = (entry.at("portNumber"), entry.at("portRange"));
        if one.is_set() {
            packet.is_in_range(one, one.number("port"), None)
        } else if range.is_set() {
            packet.is_in_range(range, range.number("start"), range.number("end"))
        } else {
            packet.is_to_named_port(entry.text("namedPort"))
        }
    };
    if rule.list("ports").is_empty() { Ok(true) } else { any_of(rule.list("ports").iter().map(is_it)) }
}

/// The first rule that matches, among the policies of `kind` in the order of their priorities.
fn first_match<'a>(
    cluster: &'a Cluster,
    kind: &'a str,
    packet: Packet,
    direction: Direction,
) -> Known<Option<(&'a Object, &'a Field)>> {
    let (own, peer) = packet.ends(direction);
    for policy in cluster.all(kind).sorted_by_key(|policy| policy.number("spec.priority")) {
        for rule in policy.at("spec").list(direction.key()) {
            let has_peer = any_of(rule.list(direction.peers_key()).iter().map(|entry| selects(cluster, entry, peer)));
            if all_of([selects(cluster, policy.at("spec.subject"), own), has_peer, has_port(rule, packet)])? {
                return Ok(Some((policy, rule)));
            }
        }
    }
    Ok(None)
}

/// Absent when no rule of `kind` matches, or the first one passes the decision on.
pub fn decide(cluster: &Cluster, kind: &str, packet: Packet, direction: Direction) -> Known<Option<Outcome>> {
    let Some((policy, rule)) = first_match(cluster, kind, packet, direction)? else { return Ok(None) };
    Ok(match rule.text("action") {
        "Deny" => {
            let peer = packet.ends(direction).1;
            let covering =
                rule.list(direction.peers_key()).iter().find(|entry| selects(cluster, entry, peer) == Ok(true));
            let rest = [rule.at("name"), rule.at("ports"), policy.at("spec.priority")];
            let fields = [rule.at("action")].into_iter().chain(covering).chain(rest);
            Some(Outcome::blocked(Blocker::at(Barrier::NetworkPolicy, policy, packet.to_string(), fields)))
        }
        "Allow" => Some(Outcome::cleared([Cleared::new(
            policy,
            format!("{} allows {packet}, and that is final", policy.subject),
        )])),
        _ => None,
    })
}
