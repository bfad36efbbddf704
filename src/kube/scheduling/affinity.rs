//! Pod affinity and anti-affinity, the pod's own and that of the pods which already run.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::obstacle::Obstacle;
use super::room::Load;
use crate::cluster::{Cluster, Field, Known, NodeView, PodView, Unknown, all_of};
use crate::kube::labels::{selects_namespace, selects_pod};

/// A node label by which nodes are grouped, and one of its values.
type Domain<'a> = (&'a str, &'a str);

/// Whether a `term` of the pod `owner` selects `other`.
fn selects(cluster: &Cluster, owner: PodView, term: &Field, other: PodView) -> Known<bool> {
    let (listed, selector) = (term.list("namespaces"), term.at("namespaceSelector"));
    let namespace = other.0.namespace();
    let is_in_reach = if listed.iter().any(|one| one.as_str() == namespace) {
        Ok(true)
    } else if selector.is_set() {
        selects_namespace(cluster, selector, namespace)
    } else {
        Ok(listed.is_empty() && namespace == owner.0.namespace())
    };
    all_of([is_in_reach, selects_pod(term.at("labelSelector"), other)])
}

fn domain<'a>(node: NodeView<'a>, term: &'a Field) -> Known<Option<Domain<'a>>> {
    let key = term.text("topologyKey");
    Ok(node.domain(key)?.map(|value| (key, value)))
}

/// The namespaces in which a term of `owner` can select pods. Absent if a selector decides that.
fn reach<'a>(owner: PodView<'a>, term: &'a Field) -> Option<Vec<&'a str>> {
    match term.list("namespaces") {
        _ if term.at("namespaceSelector").is_set() => None,
        [] => Some(vec![owner.0.namespace()]),
        listed => Some(listed.iter().map(Field::as_str).collect()),
    }
}

type Placed<'a> = (NodeView<'a>, PodView<'a>);

/// The pods that run, so indexed that one pod is compared only with those in reach.
#[derive(Default)]
pub struct Running<'a> {
    by_namespace: BTreeMap<&'a str, Vec<Placed<'a>>>,
    /// Their terms of anti-affinity, by a namespace that each reaches, or under `None`.
    repelling: BTreeMap<Option<&'a str>, Vec<(Placed<'a>, &'a Field)>>,
}

impl<'a> Running<'a> {
    pub fn on(loads: &[Load<'a>]) -> Self {
        let mut running = Self::default();
        for (node, pod) in loads.iter().flat_map(|load| load.pods.iter().map(|pod| (load.node, *pod))) {
            running.by_namespace.entry(pod.0.namespace()).or_default().push((node, pod));
            for term in pod.anti_affinity().unwrap_or_default() {
                for namespace in reach(pod, term).map_or(vec![None], |listed| listed.into_iter().map(Some).collect()) {
                    running.repelling.entry(namespace).or_default().push(((node, pod), term));
                }
            }
        }
        running
    }

    fn in_reach(&self, pod: PodView<'a>, term: &'a Field) -> Vec<Placed<'a>> {
        match reach(pod, term) {
            Some(listed) => listed.iter().filter_map(|one| self.by_namespace.get(one)).flatten().copied().collect(),
            None => self.by_namespace.values().flatten().copied().collect(),
        }
    }
}

/// The domains that anti-affinity closes to one pod, and the labels by which they go.
#[derive(Default)]
pub struct Closed<'a>(HashMap<Domain<'a>, Vec<Obstacle<'a>>>, BTreeSet<&'a str>);

impl<'a> Closed<'a> {
    /// Also gives what could not be decided of some pod.
    pub fn to(cluster: &Cluster, running: &Running<'a>, pod: PodView<'a>) -> (Self, Option<Unknown>) {
        let (mut closed, mut unknown) = (Self::default(), pod.anti_affinity().err());
        let mut close = |node, term, applies: Known<bool>, obstacle| match (applies, domain(node, term)) {
            (Ok(true), Ok(Some(domain))) => closed.0.entry(domain).or_default().push(obstacle),
            (Ok(false), _) | (_, Ok(None)) => {}
            (Err(lack), _) | (_, Err(lack)) => unknown = Some(lack),
        };
        for term in pod.anti_affinity().unwrap_or_default() {
            for (node, other) in running.in_reach(pod, term) {
                close(node, term, selects(cluster, pod, term, other), Obstacle::AntiAffinity { other: other.0, term });
            }
        }
        let reaching_it = [Some(pod.0.namespace()), None].into_iter().filter_map(|key| running.repelling.get(&key));
        for &((node, other), term) in reaching_it.flatten() {
            close(node, term, selects(cluster, other, term, pod), Obstacle::Repelled { other: other.0, term });
        }
        closed.1 = closed.0.keys().map(|(key, _)| *key).collect();
        (closed, unknown)
    }

    /// One of the pod's own terms, and one of another pod's.
    pub fn at(&self, node: NodeView<'a>) -> Vec<Obstacle<'a>> {
        let keys = self.1.iter().filter_map(|key| self.0.get(&(key, node.domain(key).ok()??)));
        let all = || keys.clone().flatten();
        let own = all().find(|obstacle| matches!(obstacle, Obstacle::AntiAffinity { .. }));
        let others = all().find(|obstacle| matches!(obstacle, Obstacle::Repelled { .. }));
        own.into_iter().chain(others).copied().collect()
    }
}

/// The domains to which a pod's affinity draws it.
pub struct Wanted<'a> {
    terms: &'a [Field],
    domains: Vec<Domain<'a>>,
    /// The first of pods that are drawn to each other may go anywhere.
    is_first_of_its_kind: bool,
}

impl<'a> Wanted<'a> {
    pub fn by(cluster: &Cluster, running: &Running<'a>, pod: PodView<'a>) -> Known<Self> {
        let terms = pod.pod_affinity()?;
        let meets_all = |other: PodView| all_of(terms.iter().map(|term| selects(cluster, pod, term, other)));
        let mut domains = Vec::new();
        for term in terms {
            for namespace in term.list("namespaces").iter().map(Field::as_str) {
                if !cluster.shows_pods_of(namespace) {
                    return Err(Unknown(format!("the pods of namespace {namespace}")));
                }
            }
            for (node, other) in running.in_reach(pod, term) {
                if meets_all(other)? {
                    domains.extend(domain(node, term)?);
                }
            }
        }
        Ok(Self { terms, is_first_of_its_kind: domains.is_empty() && meets_all(pod)?, domains })
    }

    pub fn at(&self, node: NodeView<'a>) -> Known<Option<Obstacle<'a>>> {
        for term in self.terms {
            let is_met =
                domain(node, term)?.is_some_and(|own| self.is_first_of_its_kind || self.domains.contains(&own));
            if !is_met {
                return Ok(Some(Obstacle::Affinity(term)));
            }
        }
        Ok(None)
    }
}
