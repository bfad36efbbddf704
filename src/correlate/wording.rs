//! Reduces names and messages to what stays the same from one occurrence of a fault to the next.

use itertools::Itertools;

use super::graph::Graph;
use crate::cluster::{NodeView, Quote, Subject};
use crate::detect::Observation;
use crate::rules::{Confidence, ids};

const GIST_WORDS: usize = 16;

/// What is wrong with one object, as far as that stays the same between two snapshots of a cluster.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// For a pod its workload, since pods are replaced.
    object: Subject,
    is_of_pod: bool,
    rule: String,
    /// What the error says, where no signature has said it.
    words: String,
}

impl Fault {
    pub(super) fn of(graph: &Graph, observation: &Observation) -> Self {
        Self {
            object: graph.workload_or_subject(observation),
            is_of_pod: observation.is_kind("Pod"),
            rule: observation.rule.id.clone(),
            words: telling_words(observation),
        }
    }
}

/// Where no signature says why, the words themselves tell faults apart.
fn telling_words(observation: &Observation) -> String {
    let is_vague = observation.rule.signature().is_none_or(|signature| signature.general)
        && observation.specificity < Confidence::High
        || observation.rule.id == ids::CONTAINER_PANICKED;
    match observation.clue_quotes().next() {
        Some(quote) if is_vague => gist(quote, observation),
        _ => String::new(),
    }
}

/// The plain words of a message. Whatever holds a digit or a dot is a hash, a time, an address
/// or a host, and is left out, as is the name of the fault's own subject.
fn gist(quote: &Quote, observation: &Observation) -> String {
    let message = crate::logline::log_message(&quote.wording());
    let words = message
        .split(|c: char| c.is_whitespace() || "\"'=,;()[]{}".contains(c))
        .map(|word| word.trim_end_matches(['.', ':']));
    let is_plain = |word: &&str| {
        !word.is_empty()
            && word.chars().all(|c| c.is_ascii_alphabetic() || c == '_')
            && *word != observation.subject.name
    };
    words.filter(is_plain).take(GIST_WORDS).join(" ")
}

/// The gist of its first quote.
pub fn gist_of(observation: &Observation) -> String {
    let first = observation.evidence().iter().find_map(|evidence| evidence.quote());
    first.map_or(String::new(), |quote| gist(quote, observation))
}

/// A name without the parts that Kubernetes generates, which it draws from an alphabet without
/// vowels.
fn without_hashes(name: &str) -> String {
    let is_generated = |part: &&str| {
        part.contains(|c: char| c.is_ascii_digit())
            || (part.len() >= 5 && !part.contains(['a', 'e', 'i', 'o', 'u', 'y']))
    };
    name.split('-').filter(|part| !is_generated(part) || matches!(*part, "k8s" | "e2e")).join("-")
}

/// One cause breaks different tests and steps, and each quotes an operator in its own way.
fn in_job(observation: &Observation) -> Option<String> {
    let shared = observation
        .rule
        .signature()
        .filter(|_| observation.subject.is_of_job())
        .and_then(|signature| signature.shared.as_ref()?.fill(&observation.values));
    shared
        .or(observation.values.get("cause").cloned())
        .or(observation.is_kind("ClusterOperator").then(|| observation.subject.to_string()))
}

/// The same for copies of one fault on different clusters, and different for different faults.
pub fn fingerprint(graph: &Graph, observation: &Observation) -> String {
    if graph.cluster.job().is_some()
        && let Some(cause) = in_job(observation)
    {
        return cause;
    }
    let subject = graph.workload_or_subject(observation);
    let object = graph.cluster.get(&observation.subject);
    let name = match subject.kind.as_str() {
        "Node" | "Machine" | "MachineSet" => String::new(),
        "CertificateSigningRequest" => observation.values.get("story").cloned().unwrap_or_default(),
        "InstallPlan" => observation
            .values
            .get("csv")
            .map_or(String::new(), |csv| csv.split('.').next().unwrap_or_default().to_owned()),
        // A static pod is named after its node.
        "Pod" => match object.map(|pod| pod.node_name()).filter(|node| !node.is_empty()) {
            Some(node) => without_hashes(&subject.name.replace(node, "")),
            None => String::new(),
        },
        "APIService" => subject.name.to_string(),
        _ => without_hashes(subject.name.split(".v").next().unwrap_or_default()),
    };
    let role = object
        .filter(|_| observation.is_kind("Node") && observation.specificity < Confidence::High)
        .map(|node| if NodeView(node).is_control_plane() { "control-plane" } else { "worker" });
    let said = telling_words(observation);
    let place = [without_hashes(&subject.namespace), name.trim_matches('-').to_owned()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join("/");
    [observation.rule.id.as_str(), &subject.kind, &place, role.unwrap_or_default(), &said]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join(" ")
}
