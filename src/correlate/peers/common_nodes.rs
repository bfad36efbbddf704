//! Nodes that say they are Ready, yet are what many failures have in common.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::differences::Contrast;
use super::oddities::{self, Oddity};
use crate::cluster::{Object, Quote, Subject, Time, minutes, words};
use crate::correlate::explanation::{Basis, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::correlate::inquiry::{Candidate, suspect};
use crate::correlate::logs::complaints;
use crate::detect::journal_errors;
use crate::knowledge::{Operator, Phrase};

/// Fewer could be chance.
const MIN_WORKLOADS: usize = 3;
const MIN_ADDRESSES: usize = 2;
/// Of a large cluster, only so many pods' logs are read for connections that time out.
const MAX_LOGS_READ: usize = 400;

/// Symptoms, and what may explain them all.
type Shared<'a> = (Vec<Id>, Candidate<'a>);

pub fn common_nodes<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<Shared<'a>> {
    let mut found = failing_pods(graph, unexplained);
    found.extend(unreachable_pods(graph, unexplained));
    found.extend(cut_off_callers(graph, unexplained));
    found
}

fn gathered<'a>(graph: &Graph<'a>, nodes: &[&str]) -> Vec<&'a Object> {
    nodes.iter().filter_map(|node| graph.cluster.get(&Subject::cluster_scoped("Node", node))).collect()
}

/// How several nodes are alike, and unlike the others.
fn likeness<'a>(graph: &Graph<'a>, nodes: &[&str]) -> Option<Contrast<'a>> {
    Some(gathered(graph, nodes)).filter(|nodes| !nodes.is_empty()).and_then(|nodes| oddities::fields(graph, &nodes))
}

fn candidate<'a>(
    graph: &Graph<'a>,
    check: &str,
    nodes: &[&str],
    victims: &[Id],
    quotes: &[Quote],
    grounds: Grounds,
) -> Option<Candidate<'a>> {
    let (cluster, node) = (graph.cluster, Subject::cluster_scoped("Node", nodes[0]));
    if let Some(observed) = graph.find(&node).filter(|id| graph[*id].is_active() || graph.is_routine(*id)) {
        return Some(Candidate::observed(observed, grounds));
    }
    let since = victims.iter().filter_map(|id| graph[*id].during.since).min();
    let mut evidence = quotes.iter().take(1).cloned().collect_vec();
    evidence.extend(oddities::of(graph, &gathered(graph, nodes), true).iter().flat_map(Oddity::quotes).take(4));
    evidence.extend(journal_errors(cluster, nodes[0]));
    evidence.extend(cluster.warnings_about(&node, since).take(2).map(|event| event.quote()));
    evidence.extend(quotes.iter().skip(1).cloned());
    let mut suspect = suspect(graph.pack.for_check(check)?, &node, since, evidence)?.value("count", victims.len());
    suspect.siblings.extend(nodes[1..].iter().map(|node| Subject::cluster_scoped("Node", node)));
    Some(Candidate::suspect(suspect, grounds))
}

fn works_elsewhere(graph: &Graph, id: Id) -> bool {
    let Some(pod) = graph.object(id) else { return false };
    graph.cluster.peers_of(pod).iter().any(|peer| peer.is_ready() && peer.owners().next() == pod.owners().next())
}

/// Pods of several workloads fail on one node, and hardly any fail in that way elsewhere.
fn failing_pods<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<Shared<'a>> {
    if graph.cluster.all("Node").nth(1).is_none() {
        return Vec::new();
    }
    // A catalog's pod stands beneath its catalog, and fails on its node all the same.
    let is_of_catalog = |id: &Id| graph.explanations_of(*id).any(|one| graph[one.cause].is_kind("CatalogSource"));
    let mut placed = Vec::new();
    for id in unexplained.iter().copied().chain(graph.of_kind("Pod").filter(is_of_catalog)).unique() {
        let node = graph.object(id).map_or("", Object::node_name);
        if !node.is_empty() && !graph[id].is_suspect() && !graph[id].is_weak_signal() {
            placed.push((node, id));
        }
    }
    let by_rule = placed.iter().counts_by(|(_, id)| &graph[*id].rule.id);
    let mut found = Vec::new();
    for (node, pods) in placed.iter().copied().into_group_map().into_iter().sorted() {
        let rules = pods.iter().map(|id| &graph[*id].rule.id).unique().collect_vec();
        let alike_anywhere: usize = rules.iter().map(|rule| by_rule[rule]).sum();
        let workloads = pods.iter().map(|id| graph.workload_or_subject(&graph[*id])).unique().count();
        let is_telling = || rules.len() == 1 && pods.iter().all(|id| works_elsewhere(graph, *id));
        let are_enough = workloads >= MIN_WORKLOADS || workloads == MIN_WORKLOADS - 1 && is_telling();
        if pods.len() * 5 < alike_anywhere * 4 || !are_enough {
            continue;
        }
        let quotes =
            pods.iter().filter_map(|id| graph[*id].clue_quotes().next().cloned()).take(MIN_WORKLOADS).collect_vec();
        let why = format!("{} pods fail on {node}, and hardly any fail in that way elsewhere", pods.len());
        // A fault that lies in the pod itself would show on any node.
        let (of_node, others): (Vec<Id>, Vec<Id>) =
            pods.iter().partition(|id| !graph[**id].rule.persistent || works_elsewhere(graph, **id));
        for (effects, fits_error) in [(of_node, true), (others, false)] {
            let grounds = Grounds::new(Basis::Contrasted, Reach::Own, &why).fitting(fits_error);
            found.extend(
                candidate(graph, "pods-fail-on-one-node", &[node], &pods, &quotes, grounds).map(|one| (effects, one)),
            );
        }
    }
    found
}

/// The Ready pods to whose addresses `quote` tells of a call that got no answer.
fn unanswered<'a>(graph: &Graph<'a>, quote: &Quote) -> Vec<&'a Object> {
    // A kubelet's probe never leaves its node.
    if !Phrase::NoAnswer.is_in(&quote.text) || Phrase::Probe.is_in(&quote.text) {
        return Vec::new();
    }
    let addressed = words(&quote.text).filter_map(|(word, _)| graph.cluster.get(graph.names().alias(word)?));
    addressed.filter(|pod| pod.subject.kind == "Pod" && pod.is_ready()).collect()
}

/// The pods that do not answer, by the victims, the events and the logs of the platform's foundations.
fn silent_pods<'a>(graph: &Graph<'a>, waiting: &[Id], since: Time) -> Vec<(&'a Object, Quote)> {
    let cluster = graph.cluster;
    let is_current = |last| last >= since && cluster.is_recent(last);
    let mut quotes = waiting.iter().flat_map(|id| graph[*id].clue_quotes().cloned()).collect_vec();
    quotes.extend(
        cluster.events().iter().filter(|event| event.is_warning && is_current(event.last)).map(|event| event.quote()),
    );
    for operator in Operator::names(|operator| operator.foundation && !operator.runs_pod_network) {
        let logged = cluster
            .parts_of(operator, "Pod")
            .take(MAX_LOGS_READ / 10)
            .flat_map(|pod| complaints::logged_by(cluster, pod));
        quotes.extend(
            logged
                .filter(|(_, one)| one.count > 1 && one.last.is_some_and(is_current))
                .map(|(_, one)| one.quote.clone()),
        );
    }
    let by_pod =
        quotes.into_iter().flat_map(|quote| unanswered(graph, &quote).into_iter().map(move |pod| (pod, quote.clone())));
    by_pod.unique_by(|(pod, _)| &pod.subject).collect()
}

/// Connections time out to several Ready pods, all on one node or on nodes that are alike.
fn unreachable_pods<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<Shared<'a>> {
    let waiting = waiting(graph, unexplained);
    let Some(since) = waiting.iter().filter_map(|id| graph[*id].during.since).min() else { return Vec::new() };
    let mut silent = silent_pods(graph, &waiting, since);
    let (all, counts) = (silent.len(), silent.iter().counts_by(|(pod, _)| pod.node_name()));
    let nodes: BTreeSet<&str> = counts.iter().filter(|(_, count)| **count * 5 > all).map(|(node, _)| *node).collect();
    let nodes = nodes.into_iter().collect_vec();
    silent.retain(|(pod, _)| nodes.contains(&pod.node_name()));
    if silent.len() < MIN_ADDRESSES
        || silent.len() * 4 < all * 3
        || nodes.len() > 1 && likeness(graph, &nodes).is_none()
    {
        return Vec::new();
    }
    let quotes = silent.iter().map(|(_, quote)| quote.clone()).take(4).collect_vec();
    let is_witness = |id: &Id| {
        graph[*id].clue_quotes().flat_map(|clue| unanswered(graph, clue)).any(|pod| nodes.contains(&pod.node_name()))
    };
    let (witnesses, mut others): (Vec<Id>, Vec<Id>) = waiting.iter().partition(|id| is_witness(id));
    others.retain(|id| graph.cluster.operator_of(&graph[*id].subject).is_some());
    let victims = if witnesses.is_empty() { others.clone() } else { witnesses.clone() };
    let why = format!("connections to {} Ready pods time out, and they are on {}", silent.len(), nodes.join(" and "));
    let mut found = Vec::new();
    for (effects, basis, reach) in
        [(witnesses, Basis::Contrasted, Reach::Named), (others, Basis::Expected, Reach::Distant)]
    {
        let grounds = Grounds::new(basis, reach, &why).quoting(quotes.first().cloned());
        found.extend(
            candidate(graph, "pod-network-unreachable", &nodes, &victims, &quotes, grounds).map(|one| (effects, one)),
        );
    }
    found
}

/// Connections time out to Ready pods of several namespaces, on whichever node they are.
pub fn whole_network<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Option<Shared<'a>> {
    let waiting = waiting(graph, unexplained);
    let since = waiting.iter().filter_map(|id| graph[*id].during.since).min()?;
    let silent = silent_pods(graph, &waiting, since);
    let nodes = silent.iter().map(|(pod, _)| pod.node_name()).unique().collect_vec();
    let is_one_namespace = silent.iter().map(|(pod, _)| pod.namespace()).all_equal();
    if nodes.len() < MIN_WORKLOADS || is_one_namespace || !unreachable_pods(graph, unexplained).is_empty() {
        return None;
    }
    let victims = waiting.into_iter().filter(|id| graph[*id].says(Phrase::Dropped) && !graph[*id].says(Phrase::Probe));
    if let Some((_, callers_node)) = cut_off_callers(graph, unexplained) {
        return Some((victims.collect(), callers_node));
    }
    let quotes = silent.iter().unique_by(|(pod, _)| pod.node_name()).map(|(_, quote)| quote.clone()).take(4);
    let network = Subject::cluster_scoped("Network", "cluster");
    let suspect = suspect(graph.pack.for_check("pod-network-down")?, &network, Some(since), quotes)?;
    let why = format!("connections to {} Ready pods on {} nodes time out", silent.len(), nodes.len());
    let grounds = Grounds::new(Basis::Contrasted, Reach::Named, why);
    Some((victims.collect(), Candidate::suspect(suspect.value("nodes", nodes.len()), grounds)))
}

fn waiting(graph: &Graph, unexplained: &[Id]) -> Vec<Id> {
    let is_waiting =
        |id: &Id| graph[*id].says(Phrase::Waiting) && !graph[*id].is_decisive() && !graph[*id].is_kind("Node");
    unexplained.iter().copied().filter(is_waiting).collect()
}

/// The platform's pods whose own calls have been timing out since about `since`, each with such a line.
fn callers_in_vain<'a>(graph: &Graph<'a>, since: Time) -> Vec<(&'a Object, &'a Quote)> {
    let (cluster, mut calls) = (graph.cluster, Vec::new());
    for pod in cluster.all("Pod").filter(|pod| !cluster.is_app_on_openshift(&pod.subject)).take(MAX_LOGS_READ) {
        let call = complaints::logged_by(cluster, pod).find(|(_, complaint)| {
            let is_new = complaint.since.is_some_and(|began| (began - since).abs() <= minutes(30));
            let is_current = complaint.last.is_some_and(|last| cluster.is_recent(last));
            is_new && is_current && complaint.count > 1 && Phrase::NoAnswer.is_in(&complaint.quote.text)
        });
        calls.extend(call.map(|(_, complaint)| (pod, &complaint.quote)));
    }
    calls
}

/// Calls time out from several workloads, all on one node or on nodes that are alike.
fn cut_off_callers<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Option<Shared<'a>> {
    let cluster = graph.cluster;
    let is_calling = |id: &Id| graph[*id].says(Phrase::NoAnswer) && !graph[*id].says(Phrase::Probe);
    let since = unexplained.iter().filter(|id| is_calling(id)).filter_map(|id| graph[*id].during.since).min()?;
    cluster.all("Node").nth(1)?;
    let calls = callers_in_vain(graph, since);
    let nodes = calls.iter().map(|(pod, _)| pod.node_name()).sorted().dedup().collect_vec();
    let workloads = calls.iter().map(|(pod, _)| cluster.workload_or_self(pod)).unique().count();
    // Operators run on the control plane, so that their nodes are alike says nothing.
    let is_by_chance = |odd: Contrast| odd.differences.iter().any(|one| one.path.contains("node-role"));
    if workloads < MIN_WORKLOADS || nodes.len() > 1 && likeness(graph, &nodes).is_none_or(is_by_chance) {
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
    let candidate = candidate(
        graph,
        "node-reaches-nothing",
        &nodes,
        &victims,
        &quotes,
        Grounds::new(Basis::Contrasted, Reach::Own, why),
    )?;
    Some((victims, candidate))
}
