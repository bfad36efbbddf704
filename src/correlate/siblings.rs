//! Merges faults that are one finding, like seven nodes that cannot drain.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::graph::{Graph, Id};
use super::wording::gist;
use crate::detect::Fault;

/// Two workloads may fail alike by chance; three do not.
const MIN_WORKLOADS: usize = 3;

/// The reported faults in groups, each led by its gravest and oldest member.
pub fn group(graph: &Graph) -> Vec<Vec<Id>> {
    let (roots, symptoms): (Vec<Id>, Vec<Id>) =
        graph.reported().into_iter().partition(|id| graph.causes(*id).is_empty());
    let by_owner = gather(roots, |id| cause_key(graph, &graph.faults[id]));
    let alike = gather(by_owner, |group: Vec<Id>| {
        let fault = &graph.faults[group[0]];
        let is_workloads = fault.is_kind("Pod") || fault.subject.is_workload();
        (&fault.rule.id, if is_workloads && !fault.is_observation() { Ok(first_gist(fault)) } else { Err(group[0]) })
    });
    let mut groups: Vec<Vec<Id>> = alike
        .into_iter()
        .flat_map(|alike| if alike.len() >= MIN_WORKLOADS { vec![alike.concat()] } else { alike })
        .collect();

    let group_of = group_of_each(&groups);
    groups.extend(gather(symptoms, |id| {
        let fault = &graph.faults[id];
        let causes: Vec<usize> =
            graph.roots_of(id).filter_map(|root| group_of.get(&root).copied()).sorted().dedup().collect();
        let is_one_of_many =
            !matches!(fault.subject.kind.as_str(), "ClusterOperator" | "ClusterVersion" | "MachineConfigPool");
        (causes, &fault.subject.kind, &fault.rule.id, (!is_one_of_many).then_some(id))
    }));
    for group in &mut groups {
        group.sort_by_cached_key(|id| {
            let fault = &graph.faults[*id];
            (
                std::cmp::Reverse(fault.severity(graph.cluster)),
                fault.is_kind("ClusterOperator"),
                fault.since.is_none(),
                fault.since,
                *id,
            )
        });
    }
    groups
}

pub fn group_of_each(groups: &[Vec<Id>]) -> BTreeMap<Id, usize> {
    groups.iter().enumerate().flat_map(|(index, group)| group.iter().map(move |id| (*id, index))).collect()
}

fn gather<T: Clone, K: Ord>(items: Vec<T>, key: impl Fn(T) -> K) -> Vec<Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    for item in items {
        groups.entry(key(item.clone())).or_default().push(item);
    }
    groups.into_values().collect()
}

fn first_gist(fault: &Fault) -> String {
    fault.evidence().iter().find_map(|evidence| evidence.quote()).map_or(String::new(), |quote| gist(quote, fault))
}

fn cause_key<'a>(graph: &Graph, fault: &Fault<'a>) -> (&'a str, String) {
    let shared = fault.rule.signature().and_then(|signature| signature.shared.as_ref()?.fill(&fault.values));
    let key = match fault.subject.kind.as_str() {
        _ if fault.is_observation() => fault.subject.to_string(),
        "Node"
        | "Machine"
        | "CertificateSigningRequest"
        | "APIService"
        | "CatalogSource"
        | "CredentialsRequest"
        | "MachineConfigPool" => {
            let is_vague = fault.rule.signature().is_none() && fault.clue_quotes().next().is_some();
            format!("{} {}", fault.subject.kind, if is_vague { first_gist(fault) } else { String::new() })
        }
        _ => shared.unwrap_or_else(|| match graph.workload_of(fault) {
            Some(workload) => workload.to_string(),
            // Static pods have no workload, but are siblings all the same.
            None if fault.is_kind("Pod") => fault.subject.namespace.to_string(),
            None => fault.subject.to_string(),
        }),
    };
    (&fault.rule.id, key)
}
