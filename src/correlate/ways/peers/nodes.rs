//! Nodes that say they are Ready, yet are what many failures have in common.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::super::logs::complaints;
use super::super::{Candidate, Cause, suspect};
use super::differences::{Contrast, contrast_nodes, shared_identity};
use crate::cluster::{Object, Quote, Subject, minutes, words};
use crate::correlate::graph::{Graph, Grounds, Id};
use crate::detect::journal_errors;
use crate::knowledge::{Operator, Phrase, Weight};

pub const FAILING_NODE: &str = "pods-fail-on-one-node";
pub const UNREACHABLE_NODE: &str = "pod-network-unreachable";
const CUT_OFF_NODE: &str = "node-reaches-nothing";

/// Fewer could be chance.
const MIN_WORKLOADS: usize = 3;
const MIN_PODS: usize = 2;
const MIN_ADDRESSES: usize = 2;
/// Of a large cluster, only so many pods' logs are read for connections that time out.
const MAX_LOGS_READ: usize = 400;

pub fn common_nodes<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<(Vec<Id>, Candidate<'a>)> {
    let mut found = failing_pods(graph, unexplained);
    found.extend(unreachable_pods(graph, unexplained).into_iter().flatten());
    found.extend(cut_off_callers(graph, unexplained));
    found
}

fn node_candidate<'a>(
    graph: &Graph<'a>,
    check: &str,
    nodes: &[&str],
    victims: &[Id],
    quotes: &[Quote],
    grounds: Grounds,
) -> Option<Candidate<'a>> {
    let (cluster, node) = (graph.cluster, Subject::cluster_scoped("Node", nodes[0]));
    if let Some(observed) = graph.find(&node).filter(|id| graph[*id].is_active() || graph.is_routine(*id)) {
        return Some(Candidate { cause: Cause::Observed(observed), grounds });
    }
    let odd = contrast_nodes(graph, nodes);
    let since = victims.iter().filter_map(|id| graph[*id].since).min();
    let own = journal_errors(cluster, nodes[0])
        .into_iter()
        .chain(cluster.warnings_about(&node, since).take(2).map(|event| event.quote()));
    let (first, more) = quotes.split_at(quotes.len().min(1));
    let shared = cluster.get(&node).map(|node| shared_identity(cluster, node)).unwrap_or_default();
    let is_odd = odd.is_some() || !shared.is_empty();
    let quotes = first
        .iter()
        .cloned()
        .chain(shared)
        .chain(odd.iter().flat_map(Contrast::quotes))
        .chain(own)
        .chain(more.iter().cloned());
    let mut suspect = suspect(graph.pack.for_check(check)?, &node, since, quotes)?.value("count", victims.len());
    suspect.siblings.extend(nodes[1..].iter().map(|node| Subject::cluster_scoped("Node", node)));
    Some(Candidate::suspect(suspect, grounds.with(Weight::OddOneOut, is_odd).with(Weight::ManyVictims, true)))
}

/// Pods of several workloads fail on one node, and hardly any fail in that way elsewhere.
fn failing_pods<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<(Vec<Id>, Candidate<'a>)> {
    // A catalog's pod stands beneath its catalog, and fails on its node all the same.
    let is_of_catalog = |id: &Id| graph.links_of(*id).any(|link| graph[link.cause].is_kind("CatalogSource"));
    let placed = unexplained
        .iter()
        .copied()
        .chain(graph.of_kind("Pod").filter(is_of_catalog))
        .unique()
        .collect_vec()
        .into_iter()
        .filter_map(|id| Some((graph.object(id)?.node_name(), id)))
        .filter(|(node, id)| !node.is_empty() && !graph[*id].is_suspect() && !graph[*id].is_weak_signal());
    let by_rule = placed.clone().counts_by(|(_, id)| &graph[id].rule.id);
    let by_node = placed.into_group_map().into_iter().sorted().filter(|_| graph.cluster.all("Node").nth(1).is_some());
    let found = by_node.flat_map(|(node, pods)| {
        let alike: usize = pods.iter().map(|id| &graph[*id].rule.id).unique().map(|rule| by_rule[rule]).sum();
        let workloads = pods.iter().map(|id| graph.workload_or_subject(&graph[*id])).unique();
        if pods.len() * 5 < alike * 4 || pods.len() < MIN_PODS {
            return Vec::new();
        }
        let works_elsewhere = |id: &Id| {
            graph.object(*id).is_some_and(|pod| {
                graph
                    .cluster
                    .peers_of(pod)
                    .iter()
                    .any(|peer| peer.is_ready() && peer.owners().next() == pod.owners().next())
            })
        };
        // A fault that lies in the pod itself would show on any node.
        let (confirming, others): (Vec<Id>, Vec<Id>) =
            pods.iter().partition(|id| works_elsewhere(id) || !graph[**id].rule.persistent);
        let is_alike_twice = pods.iter().all(works_elsewhere) && pods.iter().map(|id| &graph[*id].rule.id).all_equal();
        if workloads.count() < if is_alike_twice { MIN_WORKLOADS - 1 } else { MIN_WORKLOADS } {
            return Vec::new();
        }
        let quotes =
            pods.iter().filter_map(|id| graph[*id].clue_quotes().next().cloned()).take(MIN_WORKLOADS).collect_vec();
        let why = format!("{} pods fail on {node}, and hardly any fail in that way elsewhere", pods.len());
        let candidate = |is_confirmed| {
            node_candidate(
                graph,
                FAILING_NODE,
                &[node],
                &pods,
                &quotes,
                Grounds::new(Weight::SharedBySick, &why).with(Weight::Confirmed, is_confirmed),
            )
        };
        [(confirming, true), (others, false)]
            .into_iter()
            .filter_map(|(effects, is_confirmed)| Some((effects, candidate(is_confirmed)?)))
            .collect()
    });
    found.collect()
}

/// Connections time out to several Ready pods, all on one node or on nodes that are alike.
fn unreachable_pods<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Option<Vec<(Vec<Id>, Candidate<'a>)>> {
    let cluster = graph.cluster;
    let is_waiting =
        |id: &Id| graph[*id].says(Phrase::Waiting) && !graph[*id].is_decisive() && !graph[*id].is_kind("Node");
    let waiting = unexplained.iter().copied().filter(is_waiting).collect_vec();
    let since = waiting.iter().filter_map(|id| graph[*id].since).min()?;
    // A kubelet's probe never leaves its node.
    let unanswered = |quote: &Quote| -> Vec<&'a Object> {
        let is_relevant = Phrase::NoAnswer.is_in(&quote.text) && !Phrase::Probe.is_in(&quote.text);
        let addressed =
            words(&quote.text).filter(|_| is_relevant).filter_map(|(word, _)| cluster.get(graph.names().alias(word)?));
        addressed.filter(|pod| pod.subject.kind == "Pod" && pod.is_ready()).collect()
    };
    let is_current = |last| last >= since && cluster.is_recent(last);
    let of_victims = waiting.iter().flat_map(|id| graph[*id].clue_quotes().cloned());
    let of_events =
        cluster.events().iter().filter(|event| event.is_warning && is_current(event.last)).map(|event| event.quote());
    let foundations = Operator::names(|operator| operator.foundation && !operator.runs_pod_network)
        .flat_map(|name| cluster.parts_of(name, "Pod").take(MAX_LOGS_READ / 10));
    let of_logs = foundations
        .flat_map(|pod| complaints::logged_by(cluster, pod))
        .filter(|(_, one)| one.count > 1 && one.last.is_some_and(is_current));
    let quotes = of_victims.chain(of_events).chain(of_logs.map(|(_, complaint)| complaint.quote.clone()));
    let by_pod = quotes
        .flat_map(|quote| unanswered(&quote).into_iter().map(move |pod| (pod, quote.clone())))
        .unique_by(|(pod, _)| &pod.subject)
        .collect_vec();

    let counts = by_pod.iter().counts_by(|(pod, _)| pod.node_name());
    let nodes: BTreeSet<&str> =
        counts.iter().filter(|(_, count)| **count * 5 > by_pod.len()).map(|(node, _)| *node).collect();
    let nodes = nodes.into_iter().collect_vec();
    let covered: usize = nodes.iter().map(|node| counts[node]).sum();
    if covered < MIN_ADDRESSES
        || covered * 4 < by_pod.len() * 3
        || nodes.len() > 1 && contrast_nodes(graph, &nodes).is_none()
    {
        return None;
    }
    let quotes = by_pod
        .iter()
        .filter(|(pod, _)| nodes.contains(&pod.node_name()))
        .map(|(_, quote)| quote.clone())
        .take(4)
        .collect_vec();
    let is_witness =
        |id: &Id| graph[*id].clue_quotes().flat_map(&unanswered).any(|pod| nodes.contains(&pod.node_name()));
    let (witnesses, others): (Vec<Id>, Vec<Id>) = waiting.iter().partition(|id| is_witness(id));
    let others = others.into_iter().filter(|id| cluster.operator_of(&graph[*id].subject).is_some()).collect_vec();
    let victims = if witnesses.is_empty() { others.clone() } else { witnesses.clone() };
    let why = format!("connections to {covered} Ready pods time out, and they are on {}", nodes.join(" and "));
    let candidate = |tie| {
        node_candidate(
            graph,
            UNREACHABLE_NODE,
            &nodes,
            &victims,
            &quotes,
            Grounds::new(tie, &why).quoting(quotes.first().cloned()),
        )
    };
    Some(vec![(witnesses, candidate(Weight::Called)?), (others, candidate(Weight::Foundation)?)])
}

/// Calls to several addresses time out from several workloads, all on one node or on nodes that
/// are alike.
fn cut_off_callers<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Option<(Vec<Id>, Candidate<'a>)> {
    let cluster = graph.cluster;
    let is_calling = |id: &Id| graph[*id].says(Phrase::NoAnswer) && !graph[*id].says(Phrase::Probe);
    let since = unexplained.iter().filter(|id| is_calling(id)).filter_map(|id| graph[*id].since).min()?;
    let platform = cluster.all("Pod").filter(|pod| !cluster.is_app_on_openshift(&pod.subject)).take(MAX_LOGS_READ);
    let calls = platform.filter_map(|pod| {
        let (_, call) = complaints::logged_by(cluster, pod).find(|(_, complaint)| {
            let is_new = complaint.since.is_some_and(|began| (began - since).abs() <= minutes(30));
            let is_current = complaint.last.is_some_and(|last| cluster.is_recent(last));
            is_new && is_current && complaint.count > 1 && Phrase::NoAnswer.is_in(&complaint.quote.text)
        })?;
        Some((pod, &call.quote))
    });
    let calls = calls.collect_vec();
    let nodes = calls.iter().map(|(pod, _)| pod.node_name()).sorted().dedup().collect_vec();
    let workloads = calls.iter().filter_map(|(pod, _)| cluster.workload_of(pod)).unique().count();
    let has_choice = cluster.all("Node").nth(1).is_some();
    // Operators run on the control plane, so that their nodes are alike says nothing.
    let is_by_chance = |odd: Contrast| odd.differences.iter().any(|one| one.path.contains("node-role"));
    if !has_choice
        || workloads < MIN_WORKLOADS
        || nodes.len() > 1 && contrast_nodes(graph, &nodes).is_none_or(is_by_chance)
    {
        return None;
    }
    let is_a_caller = |id: &Id| {
        let subject = &graph[*id].subject;
        let speaks_for_it =
            |pod: &Object| subject.namespace.is_empty() && cluster.operator_of(&pod.subject) == Some(&subject.name);
        let is_there = graph.object(*id).is_some_and(|pod| nodes.contains(&pod.node_name()));
        is_there && is_calling(id) || calls.iter().any(|(pod, _)| pod.subject == *subject || speaks_for_it(pod))
    };
    let victims = unexplained.iter().copied().filter(is_a_caller).collect_vec();
    let quotes = calls.iter().map(|(_, quote)| (*quote).clone()).take(MIN_WORKLOADS).collect_vec();
    let why = format!("the calls of {workloads} workloads time out, and all of them run on {}", nodes.join(" or "));
    let candidate =
        node_candidate(graph, CUT_OFF_NODE, &nodes, &victims, &quotes, Grounds::new(Weight::SharedBySick, why))?;
    Some((victims, candidate))
}
