//! Merges observations that are one finding, like seven nodes that cannot drain.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::explanation::Id;
use super::graph::Graph;
use super::selection::Selection;
use super::wording::{Fault, gist_of};
use crate::detect::Observation;

/// Two things may fail alike by chance; three do not.
const MIN_ALIKE: usize = 3;
/// More findings than this of one rule and kind are one, whatever their words.
const MAX_APART: usize = 10;

pub struct Groups {
    /// Each is led by its gravest and oldest member. The groups of roots come first.
    pub members: Vec<Vec<Id>>,
    /// For each observation, the groups of roots that it comes down to; none if it is not reported.
    pub roots_of: Vec<Vec<usize>>,
    pub group_of: Vec<Option<usize>>,
}

impl Groups {
    pub fn lead_with(&mut self, id: Id) {
        let members = &mut self.members[self.group_of[id].unwrap_or_default()];
        let place = members.iter().position(|member| *member == id).unwrap_or_default();
        members[..=place].rotate_right(1);
    }
}

pub fn group(graph: &Graph, selection: &Selection, other: Option<&BTreeSet<Fault>>) -> Groups {
    let is_in_other = |id: &Id| other.is_some_and(|faults| faults.contains(&Fault::of(graph, &graph[*id])));
    let roots = graph.ids().filter(|id| selection.is_in_failure[*id] && selection.kept[*id].is_empty());
    let mut members = apart_in_time(graph, roots.collect())
        .into_iter()
        .flat_map(|roots| of_roots(graph, roots))
        .flat_map(|ids| gather(ids, is_in_other))
        .collect_vec();

    let mut roots_of: Vec<Vec<usize>> = vec![Vec::new(); graph.ids().end];
    members.iter().enumerate().for_each(|(group, ids)| ids.iter().for_each(|id| roots_of[*id].push(group)));
    let mut symptoms = Vec::new();
    for &id in selection.order.iter().filter(|id| selection.is_in_failure[**id] || !graph[**id].is_suspect()) {
        let below =
            selection.kept[id].iter().flat_map(|link| &roots_of[link.cause]).copied().sorted().dedup().collect_vec();
        if !below.is_empty() {
            roots_of[id] = below;
            symptoms.push(id);
        }
    }
    members.extend(gather(symptoms, |id| {
        let observation = &graph[*id];
        let is_one_of_many =
            !matches!(observation.subject.kind.as_str(), "ClusterOperator" | "ClusterVersion" | "MachineConfigPool");
        let alone = (!is_one_of_many).then_some(*id);
        (roots_of[*id].clone(), &observation.subject.kind, &observation.rule.id, alone, is_in_other(id))
    }));

    let mut group_of = vec![None; graph.ids().end];
    for (group, ids) in members.iter_mut().enumerate() {
        ids.sort_by_cached_key(|id| {
            let observation = &graph[*id];
            (
                Reverse(graph.severity(*id)),
                observation.is_kind("ClusterOperator"),
                observation.during.since.is_none(),
                observation.during.since,
                *id,
            )
        });
        ids.iter().for_each(|id| group_of[*id] = Some(group));
    }
    Groups { members, roots_of, group_of }
}

/// What failed alike at another time is another incident.
fn apart_in_time(graph: &Graph, roots: Vec<Id>) -> Vec<Vec<Id>> {
    if !graph.is_past() {
        return vec![roots];
    }
    let mut groups: Vec<Vec<Id>> = Vec::new();
    for alike in gather(roots, |id| &graph[*id].detected_by.id) {
        let mut end = None;
        for id in alike.into_iter().sorted_by_key(|id| graph[*id].during.since) {
            match groups.last_mut().filter(|_| graph[id].during.since <= end && !graph.is_routine(id)) {
                Some(group) => group.push(id),
                None => groups.push(vec![id]),
            }
            end = end.max(graph[id].during.until.map(|until| until + crate::cluster::minutes(2)));
        }
    }
    groups
}

fn of_roots(graph: &Graph, roots: Vec<Id>) -> Vec<Vec<Id>> {
    // The platform's trouble is never hidden among an application's.
    let class = |group: &Vec<Id>| {
        let lead = &graph[group[0]];
        (
            &lead.rule.id,
            &lead.subject.kind,
            graph.cluster.is_app_on_openshift(&lead.subject),
            lead.is_kind("ClusterOperator").then_some(group[0]),
        )
    };
    let merge_if = |groups: Vec<Vec<Id>>, are_many: bool| if are_many { vec![groups.concat()] } else { groups };
    let by_owner = gather(roots, |id| owner_key(graph, &graph[*id]));
    let alike = gather(by_owner, |group| (class(group), gist_of(&graph[group[0]]))).into_iter().flat_map(|groups| {
        let are_many = groups.len() >= MIN_ALIKE && !graph[groups[0][0]].is_informational();
        merge_if(groups, are_many)
    });
    let of_one_rule = gather(alike.collect(), class).into_iter().flat_map(|groups| {
        let are_many = groups.len() > MAX_APART;
        merge_if(groups, are_many)
    });
    of_one_rule.collect()
}

fn gather<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups.into_values().collect()
}

fn owner_key<'a>(graph: &Graph, observation: &Observation<'a>) -> (&'a str, String) {
    let subject = &observation.subject;
    let shared =
        observation.rule.signature().and_then(|signature| signature.shared.as_ref()?.fill(&observation.values));
    let key = match subject.kind.as_str() {
        _ if observation.is_informational() => subject.to_string(),
        "Node"
        | "Machine"
        | "CertificateSigningRequest"
        | "APIService"
        | "CatalogSource"
        | "CredentialsRequest"
        | "MachineConfigPool" => {
            let is_vague = observation.rule.signature().is_none() && observation.clue_quotes().next().is_some();
            format!("{} {}", subject.kind, if is_vague { gist_of(observation) } else { String::new() })
        }
        _ => shared.unwrap_or_else(|| match graph.workload_of(observation) {
            Some(workload) => workload.to_string(),
            // Static pods have no workload, but are siblings all the same.
            None if observation.is_kind("Pod") => subject.namespace.to_string(),
            None => subject.to_string(),
        }),
    };
    (&observation.rule.id, key)
}
