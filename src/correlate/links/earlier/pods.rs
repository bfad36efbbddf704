//! What an earlier fault of a pod or a workload can have come from.

use itertools::Itertools;

use super::linker::{Linker, at, closes_node};
use crate::correlate::explanation::{Basis, Id, Reach};
use crate::detect::Observation;
use crate::knowledge::Phrase;
use crate::rules::ids;

impl Linker<'_, '_> {
    pub fn of_pod(&mut self) {
        let (places, effect) = (self.places, self.effect);
        self.link(at(&places.by_subject, &&effect.subject), Basis::Expected, Reach::Own, "it is the same pod");
        if effect.detected_by.id == ids::POD_WAS_UNSCHEDULABLE {
            let closed = self.node_symptoms(|node| {
                effect.says(Phrase::NodesAway) && closes_node(node) || node.detected_by.id == ids::NODE_WAS_TAINTED
            });
            return self.link(&closed, Basis::Stated, Reach::Own, "that node was closed to it");
        }
        let node = places.node_of(effect);
        if effect.detected_by.id == ids::POD_COULD_NOT_START && node.is_none() {
            self.of_unplaced_pod();
        }
        if effect.says(Phrase::NoAnswer) {
            let daemons = self.network_faults_on(|one| Some(one) == node);
            self.link(&daemons, Basis::Expected, Reach::Own, "that gives the pods of its node their network");
        }
        if !effect.is_decisive() {
            self.blamed_by_its_operator();
        }
        if effect.detected_by.id == ids::POD_WAS_EVICTED && effect.says(Phrase::NodeIsShort) {
            let may_be_its_own = |one: &Observation| node.is_none_or(|node| node == one.subject.name);
            let short = self.node_symptoms(|one| one.detected_by.id == ids::NODE_WAS_SHORT && may_be_its_own(one));
            self.link(&short, Basis::Stated, Reach::Own, "a node under pressure evicted it");
        }
        let (down, slow): (Vec<Id>, Vec<Id>) = self
            .node_symptoms(|one| {
                Some(one.subject.name.as_str()) == node && one.detected_by.id != ids::NODE_WAS_CORDONED
            })
            .into_iter()
            .partition(|id| closes_node(&self.graph[*id]));
        let basis = if effect.is_decisive() { Basis::Expected } else { Basis::Proven };
        self.link(&down, basis, Reach::Own, "it ran on that node");
        self.link(&slow, Basis::Expected, Reach::Own, "it ran on that node");
    }

    /// A pod that only fails its probes says less than its operator did at that time.
    fn blamed_by_its_operator(&mut self) {
        let (graph, places) = (self.graph, self.places);
        let Some(operator) = graph.cluster.operator_of(&self.effect.subject) else { return };
        let reports = at(&places.by_operator, &operator).iter().filter(|id| graph[**id].is_kind("ClusterOperator"));
        let blamed = reports.flat_map(|id| &graph[*id].known_causes);
        let outside = blamed.filter(|subject| graph.cluster.operator_of(subject) != Some(operator));
        let causes = outside.flat_map(|subject| at(&places.by_subject, &subject)).copied().unique().collect_vec();
        self.link(&causes, Basis::Expected, Reach::Concerned, "its operator failed on that at the same time");
    }

    /// The scheduler neither placed it nor refused it.
    fn of_unplaced_pod(&mut self) {
        let (graph, namespace) = (self.graph, &self.effect.subject.namespace);
        let is_its_claim =
            |id: &Id| graph[*id].is_kind("PersistentVolumeClaim") && graph[*id].subject.namespace == *namespace;
        let claims = self.places.unserved.iter().copied().filter(is_its_claim).collect_vec();
        self.link(&claims, Basis::Stated, Reach::Own, "that claim of its namespace had no volume");
        let schedulers = self.faults_of("kube-scheduler");
        self.link(&schedulers, Basis::Expected, Reach::OperatorsPart, "no scheduler gave it a node");
    }

    pub fn of_workload(&mut self) {
        let (graph, workload) = (self.graph, &self.effect.subject);
        let near =
            graph.cluster.operator_of(workload).map_or(&[][..], |operator| at(&self.places.by_operator, &operator));
        let is_its_own = |id: &Id| {
            graph.cluster.workload_by_name(&graph[*id].subject).as_ref().unwrap_or(&graph[*id].subject) == workload
        };
        self.link(
            &near.iter().copied().filter(is_its_own).collect_vec(),
            Basis::Expected,
            Reach::Own,
            "that is one of its pods",
        );
    }
}
