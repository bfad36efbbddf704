//! Another workload's pod whose anti-affinity keeps the victim away.

use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Subject};
use crate::correlate::graph::Grounds;
use crate::knowledge::{Phrase, Weight};

const REPELS: &str = "workload-repels-pod";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let victim = inquiry.cluster.get(&inquiry.symptom.subject).filter(|_| inquiry.symptom.says(Phrase::Repelled));
    Vec::from_iter(victim.and_then(|victim| repeller(inquiry, victim)))
}

fn repeller<'a>(inquiry: &Inquiry<'_, 'a>, victim: &Object) -> Option<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let home = cluster.get(&Subject::cluster_scoped("Namespace", victim.namespace()));
    let reaches = |pod: &Object, term: &Field| match (term.list("namespaces"), term.at("namespaceSelector")) {
        ([], selector) if !selector.is_set() => pod.namespace() == victim.namespace(),
        (listed, selector) => {
            listed.iter().any(|one| one.as_str() == victim.namespace())
                || selector.is_set() && home.is_none_or(|home| home.is_selected_by(selector))
        }
    };
    let own = cluster.workload_of(victim);
    let mut others = cluster.all("Pod").filter(|pod| !pod.node_name().is_empty());
    let (pod, term) = others.find_map(|pod| {
        let mut terms = pod.anti_affinity().iter();
        let term = terms.find(|term| victim.is_selected_by(term.at("labelSelector")) && reaches(pod, term))?;
        (own.is_none() || cluster.workload_of(pod) != own).then_some((pod, term))
    })?;
    let quotes = pod.quote_heading(pod.at("spec.affinity.podAntiAffinity")).into_iter();
    let quotes = quotes.chain(pod.quote_setting(term.at("labelSelector").first_scalar()));
    let suspect = inquiry.suspect(REPELS, &cluster.workload_of(pod).unwrap_or(pod.subject.clone()), None, quotes)?;
    let grounds = Grounds::new(Weight::OwnReference, format!("the anti-affinity of {} selects it", pod.subject));
    Some(Candidate::suspect(suspect, grounds.with(Weight::Misfit, true).with(Weight::Confirmed, true)))
}
