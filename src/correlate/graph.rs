//! Faults, and for each the faults that explain it. An edge that would close a cycle is refused,
//! so whichever is linked first wins.

use std::collections::{BTreeMap, BTreeSet};

use crate::cluster::{Cluster, Subject};
use crate::detect::{Fault, Standing};
use crate::rules::Severity;

pub type Id = usize;

pub struct Graph<'a> {
    pub cluster: &'a Cluster,
    pub faults: Vec<Fault<'a>>,
    causes: Vec<BTreeSet<Id>>,
    /// Observations are left out: they explain nothing.
    by_subject: BTreeMap<Subject, Id>,
    by_workload: BTreeMap<Subject, Vec<Id>>,
    by_operator: BTreeMap<String, Vec<Id>>,
}

impl<'a> Graph<'a> {
    pub fn new(cluster: &'a Cluster, faults: Vec<Fault<'a>>) -> Self {
        let (causes, by_subject, by_workload, by_operator) = Default::default();
        let mut graph = Self { cluster, faults: Vec::new(), causes, by_subject, by_workload, by_operator };
        for fault in faults {
            graph.add(fault);
        }
        graph.ids().for_each(|id| graph.date_by_pods(id));
        graph
    }

    /// A workload's status often says neither since when it is short nor whether that matters.
    fn date_by_pods(&mut self, id: Id) {
        let pods = self.pods_of(&self.faults[id].subject).iter().map(|pod| &self.faults[*pod]);
        let oldest = pods.max_by_key(|pod| (pod.is_active(), std::cmp::Reverse(pod.since)));
        let Some((since, is_active)) = oldest.map(|pod| (pod.since, pod.is_active())) else { return };
        let workload = &mut self.faults[id];
        if workload.since.is_none() && !workload.is_observation() {
            workload.since = since;
            if is_active && workload.standing == Standing::Latent && !workload.is_kind("Job") {
                workload.standing = Standing::Active;
            }
        }
    }

    pub fn add(&mut self, fault: Fault<'a>) -> Id {
        let id = self.faults.len();
        if !fault.is_observation() {
            self.by_subject.entry(fault.subject.clone()).or_insert(id);
            if let Some(workload) = self.workload_of(&fault) {
                self.by_workload.entry(workload).or_default().push(id);
            }
            if let Some(operator) = self.cluster.operator_of(&fault.subject) {
                self.by_operator.entry(operator.to_owned()).or_default().push(id);
            }
        }
        self.faults.push(fault);
        self.causes.push(BTreeSet::new());
        id
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.faults.len()
    }

    pub fn find(&self, subject: &Subject) -> Option<Id> {
        self.by_subject.get(subject).copied()
    }

    pub fn of_kind<'g>(&'g self, kind: &'g str) -> impl Iterator<Item = Id> + 'g {
        let from_first = self.by_subject.range(Subject::global(kind, "")..);
        from_first.take_while(move |(subject, _)| subject.kind == kind).map(|(_, id)| *id)
    }

    pub fn pods_of(&self, workload: &Subject) -> &[Id] {
        self.by_workload.get(workload).map_or(&[], Vec::as_slice)
    }

    /// The faults of everything that an operator answers for, its ClusterOperator included.
    pub fn of_operator(&self, operator: &str) -> &[Id] {
        self.by_operator.get(operator).map_or(&[], Vec::as_slice)
    }

    pub fn workload_of(&self, fault: &Fault) -> Option<Subject> {
        self.cluster.workload_of(self.cluster.get(&fault.subject).filter(|_| fault.is_kind("Pod"))?)
    }

    /// The node that a pod's fault is on; empty for any other.
    pub fn node_of(&self, id: Id) -> &'a str {
        self.cluster.get(&self.faults[id].subject).map_or("", |pod| pod.text("spec.nodeName"))
    }

    pub fn link(&mut self, effect: Id, cause: Id) {
        if !self.faults[effect].is_observation() && !self.below(cause).contains(&effect) {
            self.causes[effect].insert(cause);
        }
    }

    pub fn causes(&self, id: Id) -> &BTreeSet<Id> {
        &self.causes[id]
    }

    /// `id` and everything that explains it, at any remove.
    pub fn below(&self, id: Id) -> BTreeSet<Id> {
        let (mut seen, mut waiting) = (BTreeSet::from([id]), vec![id]);
        while let Some(next) = waiting.pop() {
            waiting.extend(self.causes[next].iter().filter(|cause| seen.insert(**cause)));
        }
        seen
    }

    pub fn roots_of(&self, id: Id) -> impl Iterator<Item = Id> {
        self.below(id).into_iter().filter(|below| self.causes[*below].is_empty())
    }

    /// Drops explanations that are normal in themselves wherever there is one that is not.
    pub fn prefer_active_causes(&mut self) {
        let is_solid: Vec<bool> =
            self.ids().map(|id| self.below(id).iter().any(|below| self.faults[*below].is_active())).collect();
        for causes in &mut self.causes {
            if causes.iter().any(|cause| is_solid[*cause]) {
                causes.retain(|cause| is_solid[*cause]);
            }
        }
    }

    /// The faults worth reporting: the active ones, what explains them, and what they explain.
    pub fn reported(&self) -> BTreeSet<Id> {
        let is_excused = |id: Id| {
            let is_outage =
                self.faults[id].is_kind("ClusterOperator") && self.faults[id].severity(self.cluster) == Severity::Error;
            !is_outage && self.roots_of(id).all(|root| self.faults[root].standing == Standing::Routine)
        };
        let active = self.ids().filter(|id| self.faults[*id].is_active() && !is_excused(*id));
        let explained: BTreeSet<Id> = active.flat_map(|id| self.below(id)).collect();
        self.ids().filter(|id| self.roots_of(*id).any(|root| explained.contains(&root))).collect()
    }

    pub fn reported_roots(&self) -> Vec<Id> {
        self.reported()
            .into_iter()
            .filter(|id| self.causes[*id].is_empty() && !self.faults[*id].is_observation())
            .collect()
    }
}
