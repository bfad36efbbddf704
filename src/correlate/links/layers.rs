//! Links for a paste or an install's logs, which show too little for references to be followed but
//! tell of one failure: what says nothing of why follows from what fails in a layer beneath it.

use itertools::Itertools;

use crate::cluster::BOOTSTRAP_HOST;
use crate::cluster::job::Stage;
use crate::correlate::explanation::{Age, Basis, Explanation, Grounds, Id, Reach};
use crate::correlate::graph::Graph;
use crate::detect::{self, Observation, Standing};
use crate::knowledge::{Phrase, TOPOLOGY};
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

fn depth(graph: &Graph, observation: &Observation) -> Depth {
    let first = observation.clue_quotes().next();
    let is_silent = first.is_none_or(|clue| !clue.text.contains(' '));
    let is_waiting =
        first.is_some_and(|clue| Phrase::Unreachable.is_in(&clue.text) || Phrase::NoNetwork.is_in(&clue.text));
    let says_little =
        is_silent || is_waiting || observation.specificity == Confidence::Low || !observation.follows().is_empty();
    Depth {
        layer: graph.context.layer(observation),
        is_vague: says_little && !observation.is_decisive(),
        is_silent,
        is_joining: observation.values.get("machine").is_none_or(|machine| machine != BOOTSTRAP_HOST),
    }
}

pub fn links(graph: &Graph, unexplained: &[Id]) -> Vec<Explanation> {
    let cluster = graph.cluster;
    // What fails a job's tests at different times need not be one failure.
    if cluster.job().is_some_and(|job| job.stage == Some(Stage::Test)) {
        return Vec::new();
    }
    if !cluster.is_hand_picked() && !cluster.coverage.has_log_bundle && !detect::has_installer_given_up(cluster) {
        return Vec::new();
    }
    let (active, lead) = (deepest_faults(graph), best_lead(graph));
    let mut links = Vec::new();
    for &effect in unexplained {
        let symptom = &graph[effect];
        if !is_root(graph, effect) || !symptom.is_active() || symptom.max_severity == Severity::Note {
            continue;
        }
        let own = depth(graph, symptom);
        let sums_up = own.layer >= TOPOLOGY.layer_of("MachineConfigPool")
            && !symptom.is_decisive()
            && (own.is_vague || symptom.is_kind("ClusterVersion"));
        let is_machine = own.layer == TOPOLOGY.layer_of("Node");
        let is_beneath =
            |(other, _): &&(Depth, Id)| *other < own && (other.layer < own.layer || !other.is_vague || is_machine);
        let mut causes = Vec::new();
        if own.is_vague || sums_up {
            causes.extend(active.iter().filter(is_beneath));
        }
        if causes.is_empty() && (sums_up || own.is_silent && is_machine) {
            causes.extend(lead.iter().filter(is_beneath));
        }
        for &(_, cause) in causes {
            let why = format!("it gives no reason of its own, and {} fails beneath it", graph[cause].subject);
            let basis = if graph[cause].is_active() { Basis::Coincident } else { Basis::Expected };
            links.push(Grounds::new(basis, Reach::OperatorsPart, why).aged(Age::Ignored).linking(effect, cause));
        }
    }
    links
}

fn is_root(graph: &Graph, id: Id) -> bool {
    !graph.explanations_of(id).any(|one| one.grounds.holds())
        && !graph[id].is_informational()
        && !graph[id].is_suspect()
}

fn is_own_affair(graph: &Graph, symptom: &Observation) -> bool {
    graph.context.is_applications_own(symptom) || graph.cluster.is_app_without_platform(&symptom.subject)
}

/// The platform's faults that no other fault explains.
fn deepest_faults(graph: &Graph) -> Vec<(Depth, Id)> {
    let may_explain = |id: &Id| {
        let symptom = &graph[*id];
        let follows_a_fault = graph.explanations_of(*id).any(|one| one.grounds.holds() && graph[one.cause].is_active());
        symptom.is_active()
            && !follows_a_fault
            && !is_own_affair(graph, symptom)
            && !symptom.is_kind("ClusterVersion")
            && !symptom.subject.is_of_job()
    };
    graph.ids().filter(may_explain).map(|id| (depth(graph, &graph[id]), id)).k_smallest(MAX_CAUSES).collect()
}

/// What is normal in itself is the lead only if nothing else is.
fn best_lead(graph: &Graph) -> Option<(Depth, Id)> {
    let is_lead = |id: &Id| {
        let symptom = &graph[*id];
        matches!(symptom.standing, Standing::Young | Standing::Latent)
            && is_root(graph, *id)
            && symptom.says(Phrase::Complaint)
            && !is_own_affair(graph, symptom)
    };
    let leads = graph.ids().filter(is_lead).map(|id| (depth(graph, &graph[id]), id));
    leads.min_by_key(|(depth, id)| (depth.is_vague, std::cmp::Reverse(graph[*id].specificity), *depth))
}
