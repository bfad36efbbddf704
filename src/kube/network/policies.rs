//! NetworkPolicies. Once any of them isolates a pod, only what one of them allows gets through.

use super::packet::{Direction, Packet, Party};
use crate::cluster::{Cluster, Field, Known, Object, ServiceView, Unknown, all_of, any_of};
use crate::kube::labels::requirements;
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

fn rules(policy: &Object, direction: Direction) -> &[Field] {
    policy.at("spec").list(direction.key())
}

fn stated_type(policy: &Object, direction: Direction) -> Option<&Field> {
    policy.list("spec.policyTypes").iter().find(|kind| kind.as_str().eq_ignore_ascii_case(direction.key()))
}

fn isolates(policy: &Object, direction: Direction, own: Party) -> Known<bool> {
    if !policy.at("spec.podSelector").exists() && !policy.is_whole() {
        return Err(Unknown(format!("the YAML of {}", policy.subject)));
    }
    let is_implied = policy.list("spec.policyTypes").is_empty()
        && (direction == Direction::Ingress || !rules(policy, direction).is_empty());
    all_of([Ok(is_implied || stated_type(policy, direction).is_some()), own.has_labels(policy.at("spec.podSelector"))])
}

fn has_port(rule: &Field, packet: Packet) -> Known<bool> {
    let is_it = |entry: &Field| match (entry.text("port"), entry.number("port")) {
        (name, None) if !name.is_empty() => {
            all_of([Ok(ServiceView::protocol(entry) == packet.protocol), packet.is_to_named_port(name)])
        }
        (_, first) => packet.is_in_range(entry, first, entry.number("endPort")),
    };
    if rule.list("ports").is_empty() { Ok(true) } else { any_of(rule.list("ports").iter().map(is_it)) }
}

fn is_peer(cluster: &Cluster, policy: &Object, entry: &Field, direction: Direction, peer: Party) -> Known<bool> {
    let (block, namespaces, pods) = (entry.at("ipBlock"), entry.at("namespaceSelector"), entry.at("podSelector"));
    if block.is_set() {
        let is_excepted = any_of(block.list("except").iter().map(|network| peer.is_in_network(network.as_str())));
        return all_of([peer.is_in_network(block.text("cidr")), is_excepted.map(|is_excepted| !is_excepted)]);
    }
    match peer {
        Party::Host { .. } if direction == Direction::Ingress && namespaces.is_set() => {
            peer.is_selected_as_host(cluster, namespaces, pods)
        }
        Party::Unplaced(_) => peer.is_selected(cluster, namespaces, pods),
        _ if namespaces.is_set() => peer.is_selected(cluster, namespaces, pods),
        _ => all_of([Ok(peer.namespace() == Some(policy.namespace())), peer.has_labels(pods)]),
    }
}

fn has_peer(cluster: &Cluster, policy: &Object, rule: &Field, direction: Direction, peer: Party) -> Known<bool> {
    match rule.list(direction.peers_key()) {
        [] => Ok(true),
        entries => any_of(entries.iter().map(|entry| is_peer(cluster, policy, entry, direction, peer))),
    }
}

/// The policies that could be taken to cover this end.
pub fn near<'a>(cluster: &'a Cluster, own: Party<'a>) -> Vec<&'a Object> {
    own.namespace().map_or(Vec::new(), |namespace| cluster.within("NetworkPolicy", namespace).collect())
}

/// Absent when no policy isolates this end, so that the baseline policy decides.
pub fn decide(cluster: &Cluster, packet: Packet, direction: Direction) -> Known<Option<Outcome>> {
    let (own, peer) = packet.ends(direction);
    let mut isolating = Vec::new();
    for policy in near(cluster, own) {
        if isolates(policy, direction, own)? {
            isolating.push(policy);
        }
    }
    if isolating.is_empty() {
        return Ok(None);
    }
    let allows = |policy: &Object| {
        let rules = rules(policy, direction).iter();
        any_of(rules.map(|rule| all_of([has_port(rule, packet), has_peer(cluster, policy, rule, direction, peer)])))
    };
    if let Some(allowing) = isolating.iter().find(|policy| allows(policy) == Ok(true)) {
        let reason = format!("{} allows {packet}", allowing.subject);
        return Ok(Some(Outcome::cleared(isolating.iter().map(|policy| Cleared::new(policy, &reason)))));
    }
    any_of(isolating.iter().map(|policy| allows(policy)))?;
    Ok(Some(Outcome::blocked(blocker(cluster, &isolating, packet, direction))))
}

/// A rule that has the peer and not the port, or else the port and not the peer, was meant to allow it.
/// Without one, the policy that shuts the pod in is to blame.
fn blocker(cluster: &Cluster, isolating: &[&Object], packet: Packet, direction: Direction) -> Blocker {
    let (_, peer) = packet.ends(direction);
    let count = if isolating.len() == 1 { "one policy".to_owned() } else { format!("{} policies", isolating.len()) };
    let blame = |policy: &Object, fields: Vec<&Field>| {
        Blocker::at(
            Barrier::NetworkPolicy,
            policy,
            packet.to_string(),
            fields.into_iter().chain(stated_type(policy, direction)),
        )
        .lacking(format!("no rule that allows this {} in the {count} covering the pod", direction.key()))
    };
    let all_rules =
        || isolating.iter().flat_map(|policy| rules(policy, direction).iter().map(move |rule| (*policy, rule)));
    for (policy, rule) in all_rules() {
        let is_for_others = rule.each("ports[].port").iter().all(|port| matches!(port.as_str(), "53" | "5353"))
            && !matches!(packet.port, Some(53 | 5353));
        if has_peer(cluster, policy, rule, direction, peer) == Ok(true) && !is_for_others {
            let ports = rule.list("ports").iter().take(2);
            return blame(
                policy,
                ports.flat_map(|entry| ["port", "endPort", "protocol"].map(|key| entry.at(key))).collect(),
            );
        }
    }
    for (policy, rule) in all_rules() {
        let excepted = rule.each(&format!("{}[].ipBlock.except[]", direction.peers_key()));
        if let Some(network) = excepted.into_iter().find(|network| peer.is_in_network(network.as_str()) == Ok(true)) {
            return blame(policy, vec![network]);
        } else if !rule.list("ports").is_empty() && has_port(rule, packet) == Ok(true) {
            return blame(policy, peer_fields(rule, direction));
        }
    }
    let last = isolating.iter().max_by_key(|policy| (rules(policy, direction).is_empty(), policy.created()));
    let policy = last.unwrap_or(&isolating[0]);
    blame(policy, rules(policy, direction).iter().take(1).flat_map(|rule| peer_fields(rule, direction)).collect())
}

fn peer_fields(rule: &Field, direction: Direction) -> Vec<&Field> {
    let mut fields = Vec::new();
    for entry in rule.list(direction.peers_key()).iter().take(2) {
        fields.extend(requirements(entry.at("namespaceSelector")));
        fields.extend(requirements(entry.at("podSelector")));
        fields.push(entry.at("ipBlock.cidr"));
    }
    fields
}
