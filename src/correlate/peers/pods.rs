//! How a sick pod, node or machine itself differs from its healthy peers.

use itertools::Itertools;

use super::differences::{Contrast, contrast, is_well};
use crate::cluster::{Field, Object, Phase, Subject};
use crate::correlate::explanation::{Basis, Doubt, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::detect::Observation;
use crate::knowledge::TOPOLOGY;

/// Absent when `contrast` has nothing to quote.
pub fn differing<'a>(inquiry: &Inquiry<'_, 'a>, subject: &Subject, contrast: &Contrast) -> Option<Observation<'a>> {
    let mut suspect = inquiry.suspect("differs-from-peers", subject, None, contrast.quotes())?;
    suspect.contrast = Some(contrast.shown());
    Some(suspect.value("field", contrast.field()).value("sick", &contrast.sick.subject))
}

/// `object` with the peers that fail as it does, and the peers that are well.
pub fn sick_and_healthy<'a>(inquiry: &Inquiry<'_, 'a>, object: &'a Object) -> (Vec<&'a Object>, Vec<&'a Object>) {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let peers = cluster.peers_of(object).into_iter().filter(|peer| peer.detail == object.detail).collect_vec();
    let is_as_sick = |peer: &&Object| graph.find(&peer.subject).is_some_and(|id| graph[id].rule.id == symptom.rule.id);
    let sick = [object].into_iter().chain(peers.iter().copied().filter(is_as_sick)).collect();
    (sick, peers.into_iter().filter(|peer| is_well(graph, peer)).collect())
}

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let Some(object) =
        cluster.get(&symptom.subject).filter(|object| TOPOLOGY.peers.contains_key(object.subject.kind.as_str()))
    else {
        return Vec::new();
    };
    let (sick, healthy) = sick_and_healthy(inquiry, object);
    let Some(own) = contrast(&sick, &healthy) else { return Vec::new() };
    let why = format!("it differs in {} from {}, which is well", own.field(), own.healthy.subject);
    let grounds = |reach: Reach| Grounds::new(Basis::Contrasted, reach, &why);
    let mut candidates = Vec::new();

    // What the sick alone refer to, such as another SecurityContextConstraints.
    let is_differing =
        |field: &Field| own.differences.iter().any(|one| one.sick.is_some_and(|leaf| std::ptr::eq(leaf, field)));
    for reference in cluster.references(&object.subject, |relation| relation.is_by_name() && symptom.is_kind("Pod")) {
        if reference.site.is_some_and(|(.., field)| is_differing(field)) {
            let fits_error = reference.relation.confirmed_by.is_some_and(|phrase| symptom.says(phrase));
            candidates.extend(
                differing(inquiry, &reference.to, &own)
                    .map(|suspect| Candidate::suspect(suspect, grounds(Reach::Own).fitting(fits_error))),
            );
        }
    }
    let has_new_image = own.differences.iter().any(|one| one.path.ends_with(".image"));
    let is_release = has_new_image && (cluster.phase() == Phase::Updating || own.differences.len() == 1);
    let owner = cluster.workload_or_self(object);
    let of_owner = grounds(Reach::Named)
        .doubted(Doubt::AddsDetail, owner == object.subject)
        .doubted(Doubt::PartOfRelease, is_release);
    candidates.extend(differing(inquiry, &owner, &own).map(|suspect| Candidate::suspect(suspect, of_owner)));
    candidates
}
