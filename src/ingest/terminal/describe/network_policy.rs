//! The description of a NetworkPolicy's spec.

use super::outline::Entry;
use crate::ingest::terminal::draft::Draft;
use crate::ingest::terminal::rows::put_pairs;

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
        if let Some((ports, _)) = entry.value.split_once('/') {
            let (first, last) = ports.split_once('-').filter(|_| entry.key == "To Port Range").unwrap_or((ports, ""));
            rule.entry("ports").push().set(entry.line, "port", first).set(entry.line, "endPort", last);
        } else if !entry.children.is_empty() {
            let (peer, block) = (rule.entry(peers).push(), entry.get("IPBlock").get("CIDR"));
            peer.set(block.line, "ipBlock.cidr", &block.value);
            put_selector(peer, "namespaceSelector", entry.get("NamespaceSelector"));
            put_selector(peer, "podSelector", entry.get("PodSelector"));
        }
    }
}

/// Only its equalities are read, so that it selects no less than it does.
fn put_selector(parent: &mut Draft, key: &str, selector: &Entry) {
    if selector.line > 0 {
        parent.entry(key).put_empty(selector.line);
        put_pairs(parent, selector.line, &format!("{key}.matchLabels"), &selector.value);
    }
}
