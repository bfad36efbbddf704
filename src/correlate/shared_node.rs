//! Finds a node that says it is Ready, yet is what many failures have in common.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::graph::{Graph, Id};
use crate::cluster::{Quote, Subject};
use crate::detect::{Evidence, Fault};
use crate::rules::{Pattern, Rule};

/// Fewer could be chance.
const MIN_WORKLOADS: usize = 3;
const MIN_ADDRESSES: usize = 2;

static NO_ANSWER: LazyLock<Pattern> = LazyLock::new(|| {
    Pattern::new(r"dial tcp \[?(?P<address>[0-9a-f.:]+?)\]?:\d+: (?:i/o timeout|connect: no route to host|connect: connection timed out)").expect("a valid regex")
});

/// Pods of several workloads fail on one node, and hardly any fail in that way elsewhere.
pub fn failing_pods<'a>(graph: &mut Graph<'a>, rule: &'a Rule) {
    let pods = graph
        .reported_roots()
        .into_iter()
        .filter(|id| !graph.node_of(*id).is_empty() && !graph.faults[*id].rule.persistent);
    let pods: Vec<Id> = pods.collect();
    let Some((node, on_node)) = pods
        .iter()
        .copied()
        .into_group_map_by(|id| graph.node_of(*id))
        .into_iter()
        .max_by_key(|(node, ids)| (ids.len(), *node))
    else {
        return;
    };
    let workloads = on_node
        .iter()
        .map(|id| graph.workload_of(&graph.faults[*id]).unwrap_or(graph.faults[*id].subject.clone()))
        .unique();
    let is_alike = |id: &&Id| on_node.iter().any(|other| graph.faults[*other].rule.id == graph.faults[**id].rule.id);
    let has_choice = graph.cluster.all("Node").nth(1).is_some();
    if has_choice && workloads.count() >= MIN_WORKLOADS && on_node.len() * 5 >= pods.iter().filter(is_alike).count() * 4
    {
        let quotes = on_node
            .iter()
            .filter_map(|id| graph.faults[*id].clue_quotes().next().cloned())
            .take(MIN_WORKLOADS)
            .collect();
        blame_node(graph, rule, node, quotes, &on_node);
    }
}

/// Connections time out to several ready pods, all of which are on one node.
pub fn unreachable_pods<'a>(graph: &mut Graph<'a>, rule: &'a Rule) {
    let cluster = graph.cluster;
    let ready = cluster
        .all("Pod")
        .filter(|pod| !pod.is_true("spec.hostNetwork") && pod.condition_is("Ready", "True").is_some());
    let nodes: HashMap<&str, &str> = ready.map(|pod| (pod.text("status.podIP"), pod.text("spec.nodeName"))).collect();
    let unanswered = |text: &str| -> Vec<(&str, &str)> {
        NO_ANSWER
            .find_all(text)
            .filter_map(|found| nodes.get_key_value(found.captures["address"].as_str()))
            .map(|(address, node)| (*address, *node))
            .collect()
    };
    let complains = |id: &Id| graph.faults[*id].clue_quotes().any(|clue| !unanswered(&clue.text).is_empty());
    let victims: Vec<Id> = graph.reported_roots().into_iter().filter(complains).collect();
    let Some(since) = victims.iter().filter_map(|id| graph.faults[*id].since).min() else { return };

    let of_victims = victims.iter().flat_map(|id| graph.faults[*id].clue_quotes().cloned());
    let warnings =
        cluster.events().iter().filter(|event| event.is_warning && event.last + crate::cluster::minutes(2) >= since);
    let of_api_servers = cluster
        .live_episodes(&rule.id)
        .filter(|episode| episode.last >= Some(since))
        .flat_map(|episode| episode.quotes());
    let quotes: Vec<Quote> = of_victims
        .chain(warnings.map(|event| event.quote()))
        .chain(of_api_servers)
        .filter(|quote| !unanswered(&quote.text).is_empty())
        .collect();
    let addresses: Vec<(&str, &str)> = quotes.iter().flat_map(|quote| unanswered(&quote.text)).unique().collect();
    if let Ok(node) = addresses.iter().map(|(_, node)| *node).all_equal_value()
        && addresses.len() >= MIN_ADDRESSES
        && graph.find(&Subject::global("Node", node)).is_none_or(|id| !graph.faults[id].is_active())
    {
        let one_per_address = quotes.into_iter().unique_by(|quote| unanswered(&quote.text)).take(4).collect();
        blame_node(graph, rule, node, one_per_address, &victims);
    }
}

fn blame_node<'a>(graph: &mut Graph<'a>, rule: &'a Rule, node: &str, quotes: Vec<Quote>, victims: &[Id]) {
    let Some(first) = quotes.first().cloned() else { return };
    let since = victims.iter().filter_map(|id| graph.faults[*id].since).min();
    let subject = Subject::global("Node", node);
    let mut fault = Fault::new(rule, &subject, since, Evidence::Clue(first))
        .clues(quotes)
        .facts(crate::detect::journal_errors(graph.cluster, node))
        .facts(graph.cluster.warnings_about(&subject, None).take(2).map(|event| event.quote()))
        .value("count", victims.len());
    fault.ceiling =
        victims.iter().map(|id| graph.faults[*id].ceiling).max().unwrap_or(rule.severity).min(rule.severity);
    let id = graph.add(fault);
    victims.iter().for_each(|victim| graph.link(*victim, id));
}
