//! Reduces names and messages to what stays the same from one occurrence of a fault to the next.

use itertools::Itertools;

use super::graph::Graph;
use crate::cluster::{NodeView, Quote};
use crate::detect::Fault;
use crate::rules::{Confidence, ids};

const GIST_WORDS: usize = 16;

/// The plain words of a message. Whatever holds a digit or a dot is a hash, a time, an address
/// or a host, and is left out, as is the name of the fault's own subject.
pub fn gist(quote: &Quote, fault: &Fault) -> String {
    let message = crate::ingest::log_message(&quote.wording());
    let words = message
        .split(|c: char| c.is_whitespace() || "\"'=,;()[]{}".contains(c))
        .map(|word| word.trim_end_matches(['.', ':']));
    let is_plain = |word: &&str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic() || c == '_') && *word != fault.subject.name
    };
    words.filter(is_plain).take(GIST_WORDS).join(" ")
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

/// The same for copies of one fault on different clusters, and different for different faults.
pub fn fingerprint(graph: &Graph, fault: &Fault) -> String {
    let subject = graph.workload_of(fault).unwrap_or(fault.subject.clone());
    let object = graph.cluster.get(&fault.subject);
    let name = match subject.kind.as_str() {
        "Node" | "Machine" | "MachineSet" => String::new(),
        "CertificateSigningRequest" => fault.values.get("story").cloned().unwrap_or_default(),
        "InstallPlan" => {
            fault.values.get("csv").map_or(String::new(), |csv| csv.split('.').next().unwrap_or_default().to_owned())
        }
        // A static pod is named after its node.
        "Pod" => match object.map(|pod| pod.text("spec.nodeName")).filter(|node| !node.is_empty()) {
            Some(node) => without_hashes(&subject.name.replace(node, "")),
            None => String::new(),
        },
        "APIService" => subject.name.to_string(),
        _ => without_hashes(subject.name.split(".v").next().unwrap_or_default()),
    };
    let role = object
        .filter(|_| fault.is_kind("Node") && fault.confidence < Confidence::High)
        .map(|node| if NodeView(node).is_control_plane() { "control-plane" } else { "worker" });
    // Where no signature says why, the words themselves tell faults apart.
    let is_vague = fault.rule.signature().is_none() && fault.confidence < Confidence::High
        || fault.rule.id == ids::CONTAINER_PANICKED;
    let said = fault.clue_quotes().next().filter(|_| is_vague).map(|quote| gist(quote, fault)).unwrap_or_default();
    let place = [without_hashes(&subject.namespace), name.trim_matches('-').to_owned()]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join("/");
    [fault.rule.id.as_str(), &subject.kind, &place, role.unwrap_or_default(), &said]
        .into_iter()
        .filter(|part| !part.is_empty())
        .join(" ")
}
