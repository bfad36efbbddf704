//! Links for a paste or an install's logs, which show too little for references to be followed but
//! tell of one failure: what says nothing of why follows from what fails in a layer beneath it.

use itertools::Itertools;

use super::graph::{Graph, Grounds, Id, Link};
use super::severity;
use crate::cluster::BOOTSTRAP_HOST;
use crate::cluster::job::Stage;
use crate::detect::{self, Observation, Standing};
use crate::knowledge::{Phrase, TOPOLOGY, Weight};
use crate::rules::{Confidence, Severity};

const MAX_CAUSES: usize = 8;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Depth {
    layer: usize,
    /// It gives no reason of its own, or only that something does not answer.
    is_vague: bool,
    is_silent: bool,
    /// Every other machine needs the bootstrap machine.
    is_joining: bool,
}

fn layer_of(kind: &str) -> Option<usize> {
    TOPOLOGY.layers.iter().position(|kinds| kinds.iter().any(|own| own == kind))
}

pub fn layer(graph: &Graph, observation: &Observation) -> usize {
    let kind = match observation.subject.kind.as_str() {
        _ if observation.values.contains_key("machine") => "Node",
        _ if graph.cluster.is_app_without_platform(&observation.subject) => "Application",
        // It waits for a pod.
        "Node" if observation.says(Phrase::NoNetwork) => "MachineConfigPool",
        kind => kind,
    };
    layer_of(kind).or(layer_of("Pod")).unwrap_or_default()
}

fn depth(graph: &Graph, observation: &Observation) -> Depth {
    let first = observation.clue_quotes().next();
    let is_silent = first.is_none_or(|clue| !clue.text.contains(' '));
    let is_waiting =
        first.is_some_and(|clue| Phrase::Unreachable.is_in(&clue.text) || Phrase::NoNetwork.is_in(&clue.text));
    let says_little =
        is_silent || is_waiting || observation.specificity == Confidence::Low || !observation.follows().is_empty();
    Depth {
        layer: layer(graph, observation),
        is_vague: says_little && !observation.is_decisive(),
        is_silent,
        is_joining: observation.values.get("machine").is_none_or(|machine| machine != BOOTSTRAP_HOST),
    }
}

pub fn links(graph: &Graph, unexplained: &[Id]) -> Vec<Link> {
    let cluster = graph.cluster;
    // What fails a job's tests at different times need not be one failure.
    if cluster.job().is_some_and(|job| job.stage == Some(Stage::Test)) {
        return Vec::new();
    }
    if !cluster.is_hand_picked() && !cluster.coverage.has_log_bundle && !detect::has_installer_given_up(cluster) {
        return Vec::new();
    }
    let is_root =
        |id: &Id| !graph.links_of(*id).any(Link::holds) && !graph[*id].is_informational() && !graph[*id].is_suspect();
    let is_own_affair = |id: &Id| {
        severity::is_applications_own(cluster, &graph[*id]) || cluster.is_app_without_platform(&graph[*id].subject)
    };
    let placed = |id: Id| (depth(graph, &graph[id]), id);
    let explains_others = |id: &Id| {
        graph[*id].is_active()
            && !is_own_affair(id)
            && !graph[*id].is_kind("ClusterVersion")
            && !graph[*id].subject.is_of_job()
    };
    let active = graph
        .ids()
        .filter(explains_others)
        .filter(|id| !graph.links_of(*id).any(|link| link.holds() && graph[link.cause].is_active()));
    let active = active.map(placed).k_smallest(MAX_CAUSES).collect_vec();
    // What is normal in itself is the lead only if nothing else is.
    let is_lead = |id: &Id| {
        matches!(graph[*id].standing, Standing::Young | Standing::Latent) && graph[*id].says(Phrase::Complaint)
    };
    let lead = graph.ids().filter(is_root).filter(is_lead).filter(|id| !is_own_affair(id)).map(placed);
    let lead = lead.min_by_key(|(depth, id)| (depth.is_vague, std::cmp::Reverse(graph[*id].specificity), *depth));
    let top = layer_of("MachineConfigPool");

    let effects = unexplained
        .iter()
        .copied()
        .filter(is_root)
        .filter(|id| graph[*id].is_active() && graph[*id].ceiling > Severity::Note);
    let links = effects.map(placed).flat_map(|(own, effect)| {
        let is_summary = Some(own.layer) >= top
            && !graph[effect].is_decisive()
            && (own.is_vague || graph[effect].is_kind("ClusterVersion"));
        let is_machine = Some(own.layer) == layer_of("Node");
        let is_beneath =
            |(other, _): &&(Depth, Id)| *other < own && (other.layer < own.layer || !other.is_vague || is_machine);
        let mut causes = active.iter().filter(is_beneath).filter(|_| own.is_vague || is_summary).collect_vec();
        if causes.is_empty() && (is_summary || own.is_silent && is_machine) {
            causes.extend(lead.iter().filter(is_beneath));
        }
        let why = |cause: Id| format!("it gives no reason of its own, and {} fails beneath it", graph[cause].subject);
        causes
            .into_iter()
            .map(|(_, cause)| Grounds::new(Weight::Beneath, why(*cause)).linking(effect, *cause))
            .collect_vec()
    });
    links.collect()
}
