//! The description of a NetworkPolicy's spec.

use super::outline::Entry;
use crate::cluster::Selector;
use crate::ingest::terminal::draft::Draft;

pub fn read(policy: &Entry, spec: &mut Draft) {
    put_selector(spec, "podSelector", policy.get("PodSelector"));
    let types = policy.get("Policy Types");
    types.value.split(", ").for_each(|kind| spec.entry("policyTypes").push().put(types.line, kind));
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        let lines = &policy.get(&format!("Allowing {direction} traffic")).children;
        // Dashes part the rules, and `<none>` stands for no rule.
        for rule in lines.split(|line| line.key.is_empty()).filter(|rule| !rule.is_empty()) {
            read_rule(rule, peers, spec.entry(direction).push());
        }
    }
}

/// `<any>` for a port or a peer leaves that list empty, as it is in the object.
fn read_rule(lines: &[Entry], peers: &str, rule: &mut Draft) {
    rule.put_empty(lines[0].line);
    for entry in lines {
        if let Some((ports, protocol)) = entry.value.split_once('/') {
            let (first, last) = ports.split_once('-').filter(|_| entry.key == "To Port Range").unwrap_or((ports, ""));
            let port = rule.entry("ports").push().set(entry.line, "protocol", protocol);
            port.set(entry.line, "port", first.trim_start_matches("<nil>")).set(entry.line, "endPort", last);
        } else if !entry.children.is_empty() {
            let (peer, block) = (rule.entry(peers).push(), entry.get("IPBlock").get("CIDR"));
            peer.set(block.line, "ipBlock.cidr", &block.value);
            let except = entry.get("IPBlock").get("Except");
            for network in except.value.split(", ").filter(|network| network.contains('/')) {
                peer.at(except.line, "ipBlock.except").push().put(except.line, network);
            }
            put_selector(peer, "namespaceSelector", entry.get("NamespaceSelector"));
            put_selector(peer, "podSelector", entry.get("PodSelector"));
        }
    }
}

/// `<none>`, with or without a remark, is the empty selector.
fn put_selector(parent: &mut Draft, key: &str, selector: &Entry) {
    let line = selector.line;
    if line == 0 {
        return;
    }
    parent.entry(key).put_empty(line);
    for requirement in Selector::parse(&selector.value).unwrap_or_default().0 {
        let expression = parent.at(line, &format!("{key}.matchExpressions")).push();
        expression.set(line, "key", &requirement.key).set(line, "operator", requirement.operator);
        for value in &requirement.values {
            expression.entry("values").push().put(line, value);
        }
    }
}
