//! Peers: what do the sick share that their healthy peers lack?

mod clones;
mod differences;
mod kernels;
mod labels;
mod last_node;
mod newcomers;
mod nodes;

use itertools::Itertools;

pub use nodes::{FAILING_NODE, UNREACHABLE_NODE, common_nodes};

use super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Phase, Subject};
use crate::correlate::graph::Grounds;
use crate::detect::Observation;
use crate::knowledge::{TOPOLOGY, Weight};
pub use differences::contrast;
use differences::{Contrast, contrast_nodes, is_well};

const DIFFERS: &str = "differs-from-peers";

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    [
        of_symptom,
        newcomers::candidates,
        clones::candidates,
        labels::candidates,
        last_node::candidates,
        kernels::candidates,
    ]
    .into_iter()
    .flat_map(|way| way(inquiry))
    .collect()
}

/// Absent when `contrast` has nothing to quote.
fn differing<'a>(inquiry: &Inquiry<'_, 'a>, subject: &Subject, contrast: &Contrast) -> Option<Observation<'a>> {
    let mut suspect = inquiry.suspect(DIFFERS, subject, None, contrast.quotes())?;
    suspect.contrast = Some(contrast.shown());
    Some(suspect.value("field", contrast.field()).value("sick", &contrast.sick.subject))
}

fn of_symptom<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let Some(object) =
        cluster.get(&symptom.subject).filter(|object| TOPOLOGY.peers.contains_key(object.subject.kind.as_str()))
    else {
        return Vec::new();
    };
    let peers = cluster.peers_of(object).into_iter().filter(|peer| peer.detail == object.detail).collect_vec();
    let is_as_sick = |peer: &&Object| graph.find(&peer.subject).is_some_and(|id| graph[id].rule.id == symptom.rule.id);
    let sick = [object].into_iter().chain(peers.iter().copied().filter(is_as_sick)).collect_vec();
    let healthy = peers.iter().copied().filter(|peer| is_well(graph, peer)).collect_vec();
    let candidate = |subject: &Subject, contrast: &Contrast, weights: &[(Weight, bool)]| {
        let suspect = differing(inquiry, subject, contrast)?;
        let why = format!("it differs in {} from {}, which is well", contrast.field(), contrast.healthy.subject);
        let grounds = weights.iter().fold(Grounds::new(Weight::SharedBySick, why), |grounds, (weight, applies)| {
            grounds.with(*weight, *applies)
        });
        Some(Candidate::suspect(suspect, grounds))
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
            let is_confirmed = TOPOLOGY.telling_differences.iter().any(|(start, error)| {
                odd.differences.iter().any(|one| one.path.starts_with(start)) && symptom.says(*error)
            });
            let weights =
                [(Weight::OddOneOut, true), (Weight::ManyVictims, nodes.len() > 1), (Weight::Confirmed, is_confirmed)];
            candidate(&odd.sick.subject, &odd, &weights)
        }));
    }
    candidates
}
