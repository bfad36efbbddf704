//! Peers: what do the sick share that their healthy peers lack?

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::super::graph::{Graph, Grounds, Id};
use super::{Candidate, Cause, Inquiry, logs, suspect};
use crate::cluster::{Field, Object, Phase, Quote, Subject, quantity, words};
use crate::detect::journal_errors;
use crate::knowledge::{Operator, Phrase, TOPOLOGY, Weight};

pub const FAILING_NODE: &str = "pods-fail-on-one-node";
pub const UNREACHABLE_NODE: &str = "pod-network-unreachable";
const DIFFERS: &str = "differs-from-peers";

/// Fewer could be chance.
const MIN_WORKLOADS: usize = 3;
const MIN_ADDRESSES: usize = 2;
/// Enough to show what the sick and the healthy each agree on.
const PEERS_COMPARED: usize = 6;
const QUOTED: usize = 2;

/// A field in which all the sick agree, and all the healthy agree on something else.
struct Difference<'a> {
    path: String,
    sick: Option<&'a Field>,
    healthy: Option<&'a Field>,
}

struct Contrast<'a> {
    sick: &'a Object,
    healthy: &'a Object,
    /// The most telling first.
    differences: Vec<Difference<'a>>,
}

fn contrast<'a>(sick: &[&'a Object], healthy: &[&'a Object]) -> Option<Contrast<'a>> {
    let (first_sick, first_healthy) = (*sick.first()?, *healthy.first()?);
    // What only two agree on may be what tells each from the rest. Replicas have nothing of the kind.
    if healthy.len() < 2 && first_sick.owners().all(|owner| owner.kind == "Node" || owner.kind == "MachineSet") {
        return None;
    }
    let differences = TOPOLOGY.peers.get(first_sick.subject.kind.as_str())?.iter().flat_map(|part| {
        let leaves = |objects: &[&'a Object]| {
            objects.iter().take(PEERS_COMPARED).map(|object| object.at(part).leaves(part)).collect_vec()
        };
        let (of_sick, of_healthy) = (leaves(sick), leaves(healthy));
        let agreed = |all: &[BTreeMap<String, &'a Field>], path: &String| {
            let first = all[0].get(path).copied();
            all.iter().all(|leaves| is_alike(first, leaves.get(path).copied())).then_some(first)
        };
        let is_chance = |path: &str| {
            let is_in = |parts: &[String]| parts.iter().any(|part| path.contains(part.as_str()));
            is_in(&TOPOLOGY.particular) || sick.len() < 2 && is_in(&TOPOLOGY.placement)
        };
        let paths = of_sick[0]
            .keys()
            .chain(of_healthy[0].keys())
            .unique()
            .filter(|path| !is_chance(path) && !first_sick.may_be_secret(path));
        let differences = paths.filter_map(|path| {
            let (sick, healthy) = (agreed(&of_sick, path)?, agreed(&of_healthy, path)?);
            (!is_alike(sick, healthy)).then(|| Difference { path: path.clone(), sick, healthy })
        });
        differences.collect_vec()
    });
    let differences = differences.collect_vec();
    (!differences.is_empty()).then_some(Contrast { sick: first_sick, healthy: first_healthy, differences })
}

/// Machines of one size differ a little in their memory.
fn is_alike(one: Option<&Field>, other: Option<&Field>) -> bool {
    let amount = |leaf: Option<&Field>| quantity(leaf?.as_str()).filter(|amount| *amount > 1e6);
    let is_close = amount(one).zip(amount(other)).is_some_and(|(one, other)| one.max(other) < one.min(other) * 1.1);
    is_close || one.map(Field::leaf_text) == other.map(Field::leaf_text)
}

impl Contrast<'_> {
    /// The sick side of each difference, then the healthy side of the first.
    fn quotes(&self) -> Vec<Quote> {
        let quote = |object: &Object, leaf: Option<&Field>, other: Option<&Field>| {
            let known = other.map_or(&[][..], Field::children);
            let new = leaf?.children().iter().find(|word| !known.iter().any(|known| known.as_str() == word.as_str()));
            object.quote_setting(new.unwrap_or(leaf?))
        };
        let sick = self.differences.iter().filter_map(|one| quote(self.sick, one.sick, one.healthy)).take(QUOTED);
        let healthy = self.differences.iter().filter_map(|one| quote(self.healthy, one.healthy, one.sick)).take(1);
        sick.chain(healthy).collect()
    }

    fn field(&self) -> &str {
        &self.differences[0].path
    }
}

/// How `nodes` differ from the other Ready nodes of their pool.
fn contrast_nodes<'a>(graph: &Graph<'a>, nodes: &[&str]) -> Option<Contrast<'a>> {
    let sick = nodes.iter().filter_map(|node| graph.cluster.get(&Subject::global("Node", node))).collect_vec();
    let others = graph.cluster.peers_of(sick.first()?).into_iter();
    contrast(&sick, &others.filter(|node| !nodes.contains(&node.name()) && is_well(graph, node)).collect_vec())
}

fn is_well(graph: &Graph, object: &Object) -> bool {
    graph.find(&object.subject).is_none() && (object.is_ready() || object.at("status.nodeRef").is_set())
}

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let Some(object) =
        cluster.get(&symptom.subject).filter(|object| TOPOLOGY.peers.contains_key(object.subject.kind.as_str()))
    else {
        return Vec::new();
    };
    let peers = cluster.peers_of(object);
    let is_as_sick = |peer: &&Object| graph.find(&peer.subject).is_some_and(|id| graph[id].rule.id == symptom.rule.id);
    let sick = [object].into_iter().chain(peers.iter().copied().filter(is_as_sick)).collect_vec();
    let healthy = peers.iter().copied().filter(|peer| is_well(graph, peer)).collect_vec();
    let candidate = |subject: &Subject, contrast: &Contrast, weights: &[(Weight, bool)]| {
        let suspect = inquiry.suspect(DIFFERS, subject, None, contrast.quotes())?;
        let why = format!("it differs in {} from {}, which is well", contrast.field(), contrast.healthy.subject);
        let grounds = weights.iter().fold(Grounds::new(Weight::SharedBySick, why), |grounds, (weight, applies)| {
            grounds.with(*weight, *applies)
        });
        Some(Candidate::suspect(
            suspect.value("field", contrast.field()).value("sick", &contrast.sick.subject),
            grounds,
        ))
    };

    let mut candidates = Vec::new();
    if let Some(own) = contrast(&sick, &healthy) {
        let is_differing =
            |field: &Field| own.differences.iter().any(|one| one.sick.is_some_and(|leaf| std::ptr::eq(leaf, field)));
        let references =
            cluster.references(&object.subject, |relation| relation.is_by_name() && symptom.is_kind("Pod"));
        let referred =
            references.iter().filter(|reference| reference.site.is_some_and(|(.., field)| is_differing(field)));
        candidates.extend(referred.filter_map(|reference| {
            let is_confirmed = reference.relation.confirmed_by.is_some_and(|phrase| symptom.says(phrase));
            candidate(&reference.to, &own, &[(Weight::OddOneOut, true), (Weight::Confirmed, is_confirmed)])
        }));
        let owner = cluster.workload_of(object);
        let has_new_image = own.differences.iter().any(|one| one.path.ends_with(".image"));
        let is_release = has_new_image && (cluster.phase() == Phase::Updating || own.differences.len() == 1);
        let weights = [(Weight::AddsDetail, owner.is_none()), (Weight::PartOfRelease, is_release)];
        candidates.extend(candidate(owner.as_ref().unwrap_or(&object.subject), &own, &weights));
    }
    // The same pod template works on other nodes.
    let nodes = sick.iter().map(|pod| pod.node_name()).unique().collect_vec();
    let mut twins = healthy
        .iter()
        .filter(|peer| peer.owners().next() == object.owners().next() || cluster.workload_of(peer).is_none())
        .peekable();
    if symptom.is_kind("Pod") && twins.peek().is_some() && twins.all(|twin| !nodes.contains(&twin.node_name())) {
        let odd = contrast_nodes(graph, &nodes).filter(|odd| graph.find(&odd.sick.subject).is_none());
        candidates.extend(odd.and_then(|odd| {
            candidate(&odd.sick.subject, &odd, &[(Weight::OddOneOut, true), (Weight::ManyVictims, nodes.len() > 1)])
        }));
    }
    candidates
}

/// The nodes that say they are Ready, yet are what many of the `unexplained` have in common.
pub fn common_nodes<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<(Vec<Id>, Candidate<'a>)> {
    let mut found = failing_pods(graph, unexplained);
    found.extend(unreachable_pods(graph, unexplained).into_iter().flatten());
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
    let (cluster, node) = (graph.cluster, Subject::global("Node", nodes[0]));
    if let Some(observed) = graph.find(&node).filter(|id| graph[*id].is_active() || graph.is_routine(*id)) {
        return Some(Candidate { cause: Cause::Observed(observed), grounds });
    }
    let odd = contrast_nodes(graph, nodes);
    let since = victims.iter().filter_map(|id| graph[*id].since).min();
    let own = journal_errors(cluster, nodes[0])
        .into_iter()
        .chain(cluster.warnings_about(&node, since).take(2).map(|event| event.quote()));
    let (first, more) = quotes.split_at(quotes.len().min(1));
    let quotes =
        first.iter().cloned().chain(odd.iter().flat_map(Contrast::quotes)).chain(own).chain(more.iter().cloned());
    let mut suspect = suspect(graph.pack.for_check(check)?, &node, since, quotes)?.value("count", victims.len());
    suspect.siblings.extend(nodes[1..].iter().map(|node| Subject::global("Node", node)));
    Some(Candidate::suspect(suspect, grounds.with(Weight::OddOneOut, odd.is_some()).with(Weight::ManyVictims, true)))
}

/// Pods of several workloads fail on one node, and hardly any fail in that way elsewhere.
fn failing_pods<'a>(graph: &Graph<'a>, unexplained: &[Id]) -> Vec<(Vec<Id>, Candidate<'a>)> {
    let placed = unexplained
        .iter()
        .filter_map(|id| Some((graph.object(*id)?.node_name(), *id)))
        .filter(|(node, id)| !node.is_empty() && !graph[*id].is_suspect());
    let by_rule = placed.clone().counts_by(|(_, id)| &graph[id].rule.id);
    let by_node = placed.into_group_map().into_iter().sorted().filter(|_| graph.cluster.all("Node").nth(1).is_some());
    let found = by_node.flat_map(|(node, pods)| {
        let alike: usize = pods.iter().map(|id| &graph[*id].rule.id).unique().map(|rule| by_rule[rule]).sum();
        let workloads =
            pods.iter().map(|id| graph.workload_of(&graph[*id]).unwrap_or(graph[*id].subject.clone())).unique();
        if pods.len() * 5 < alike * 4 || pods.len() < MIN_ADDRESSES {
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
        .flat_map(|name| cluster.parts_of(name, "Pod").take(40));
    let of_logs = foundations
        .flat_map(|pod| logs::complaints_of(cluster, pod))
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
