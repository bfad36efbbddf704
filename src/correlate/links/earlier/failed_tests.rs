//! What can have reached a test while it ran.

use foldhash::HashSet;
use itertools::Itertools;

use super::linker::{Linker, closes_node, stops_node, times};
use crate::cluster::{minutes, words};
use crate::correlate::explanation::{Basis, Id, Reach};
use crate::detect::Observation;
use crate::knowledge::Phrase;
use crate::rules::ids;

impl Linker<'_, '_> {
    pub fn of_test(&mut self) {
        let (graph, test) = (self.graph, self.effect);
        if test.values.contains_key("is_monitor") {
            self.named();
            return self.of_disruption_test();
        }
        // A test's own pods are in the namespace that it names, or began to wait with it and waited as long.
        let (since, until) = times(test);
        let lasts =
            |one: &Observation| times(one).0 >= since && (times(one).1.min(until) - times(one).0) * 2 >= until - since;
        let is_named = |one: &Observation| test.at_issue.iter().any(|word| *word == one.subject.namespace);
        let waiting = self
            .places
            .of_tests
            .iter()
            .copied()
            .filter(|id| {
                lasts(&graph[*id]) || is_named(&graph[*id]) && graph[*id].detected_by.id == ids::POD_WAS_EVICTED
            })
            .filter(|id| times(&graph[*id]).1 <= until + minutes(2));
        let (named, others): (Vec<Id>, Vec<Id>) = waiting.partition(|id| is_named(&graph[*id]));
        self.link(&named, Basis::Stated, Reach::Own, "it waited for that, in its own namespace");
        self.beneath_its_pods();
        // A wrong value is the test's own finding. Only a wait or a failed call can come from elsewhere.
        if !test.says(Phrase::CouldNotReach) {
            return;
        }
        let began_with_it = others.into_iter().filter(|id| times(&graph[*id]).0 - since <= minutes(1)).collect_vec();
        self.link(&began_with_it, Basis::Contrasted, Reach::Own, "that waited for just as long as the test");
        self.named();
        self.called();
        self.awaited();
        let lost = self
            .node_symptoms(|node| node.is_active() && closes_node(node) && stops_node(node) && times(node).0 >= since);
        self.link(&lost, Basis::Coincident, Reach::Distant, "that node was lost while it ran");
    }

    /// The nodes that a test's own pods ran on, and the daemons there that give them a network.
    fn beneath_its_pods(&mut self) {
        let (places, test) = (self.places, self.effect);
        let own = test.at_issue.iter().filter_map(|namespace| places.nodes_of_namespace.get(namespace.as_str()));
        let nodes: HashSet<&str> = own.flatten().copied().collect();
        let is_waiting = test.says(Phrase::CouldNotReach);
        let mut causes = self.node_symptoms(|node| {
            let can_hurt = stops_node(node) && (is_waiting || closes_node(node));
            can_hurt && node.is_active() && nodes.contains(node.subject.name.as_str())
        });
        causes.extend(self.network_faults_on(|node| is_waiting && nodes.contains(node)));
        self.link(&causes, Basis::Expected, Reach::Own, "its own pods ran on that node");
    }

    /// The outages that make up most of what the test has counted.
    fn of_disruption_test(&mut self) {
        let (graph, name) = (self.graph, &self.effect.subject.name);
        let is_counted = |id: &Id| {
            words(name.split_once("disruption/").unwrap_or_default().1)
                .take(1)
                .any(|(word, _)| word == graph[*id].subject.name)
        };
        let length = |id: &Id| graph[*id].during.length().unwrap_or_default();
        let longest = self.places.disruptions.iter().copied().filter(is_counted).max_by_key(length);
        self.link(longest.as_slice(), Basis::Proven, Reach::Own, "that is the longest outage which it counted");
    }
}
