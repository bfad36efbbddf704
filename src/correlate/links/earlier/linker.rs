//! Finds the symptoms that lasted when another began, and that have a way to reach it.

use chrono::TimeDelta;
use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use crate::cluster::job::TEST;
use crate::cluster::{Subject, Time, minutes, words};
use crate::correlate::explanation::{Age, Basis, Explanation, Grounds, Id, Reach, Timing};
use crate::correlate::graph::Graph;
use crate::detect::{Observation, Standing};
use crate::knowledge::{Operator, Phrase};
use crate::rules::ids;

/// A node is called not ready, and a container is killed, most of a minute after its trouble began.
const NOTICED_LATE: TimeDelta = TimeDelta::seconds(75);
/// Operators hold back Degraded for two minutes.
const REPORTED_LATE: TimeDelta = minutes(2);
const LONG_BEFORE: TimeDelta = minutes(10);
const ECHO: TimeDelta = TimeDelta::seconds(20);
/// Siblings are merged later, so a link to each of hundreds would add nothing.
const MAX_CAUSES: usize = 12;

/// The symptoms by where they are.
#[derive(Default)]
pub struct Places<'g> {
    pub by_subject: HashMap<&'g Subject, Vec<Id>>,
    pub by_name: HashMap<&'g str, Vec<Id>>,
    pub by_operator: HashMap<&'g str, Vec<Id>>,
    pub nodes: Vec<Id>,
    pub of_tests: Vec<Id>,
    pub disruptions: Vec<Id>,
    /// Claims without a volume, and Services without a load balancer.
    pub unserved: Vec<Id>,
    pub node_of_pod: HashMap<&'g Subject, &'g str>,
    pub nodes_of_namespace: HashMap<&'g str, Vec<&'g str>>,
    /// Each operator with the nodes that its pods ran on.
    pub hosts: HashSet<(&'g str, &'g str)>,
}

pub struct Linker<'g, 'a> {
    pub graph: &'g Graph<'a>,
    pub places: &'g Places<'g>,
    pub id: Id,
    pub effect: &'g Observation<'a>,
    pub links: Vec<Explanation>,
}

pub fn places<'g>(graph: &'g Graph) -> Places<'g> {
    let (cluster, mut places) = (graph.cluster, Places::default());
    let gathered = cluster.all("Pod").map(|pod| (&pod.subject, pod.node_name()));
    for (pod, node) in gathered.chain(cluster.intervals().nodes_of_pods.iter().map(|(pod, node)| (pod, node.as_str())))
    {
        places.node_of_pod.insert(pod, node);
        places.nodes_of_namespace.entry(&pod.namespace).or_default().push(node);
        places.hosts.extend(cluster.operator_of(pod).map(|operator| (operator, node)));
    }
    for id in
        graph.ids().filter(|id| !graph[*id].is_kind(TEST) && graph[*id].detected_by.id != ids::REVISION_ROLLED_OUT)
    {
        let subject = &graph[id].subject;
        places.by_subject.entry(subject).or_default().push(id);
        places.by_name.entry(&subject.name).or_default().push(id);
        if subject.kind == "PersistentVolumeClaim" || graph[id].detected_by.id == ids::LOAD_BALANCER_FAILED {
            places.unserved.push(id);
        }
        match cluster.operator_of(subject) {
            _ if subject.kind == "Node" => places.nodes.push(id),
            _ if graph[id].detected_by.id == ids::BACKEND_DISRUPTED => places.disruptions.push(id),
            Some(operator) => places.by_operator.entry(operator).or_default().push(id),
            None if subject.namespace.starts_with("e2e-") => places.of_tests.push(id),
            None => {}
        }
    }
    places
}

impl Places<'_> {
    pub fn node_of<'s>(&'s self, symptom: &'s Observation) -> Option<&'s str> {
        symptom.values.get("on_node").map(String::as_str).or(self.node_of_pod.get(&symptom.subject).copied())
    }
}

pub fn times(symptom: &Observation) -> (Time, Time) {
    let (since, until) = symptom.during.ends().unwrap_or((Time::UNDATED, Time::UNDATED));
    (symptom.during.earliest().unwrap_or(since), until)
}

pub fn at<'m, K: std::hash::Hash + Eq>(map: &'m HashMap<K, Vec<Id>>, key: &K) -> &'m [Id] {
    map.get(key).map_or(&[], Vec::as_slice)
}

impl<'g> Linker<'g, '_> {
    /// Whether `cause` was there when the effect began. A test can fail on what began while it ran.
    fn is_timely(&self, cause: &Observation) -> bool {
        let ((since, until), (began, ended)) = (times(self.effect), times(cause));
        let onset = self.effect.during.since.unwrap_or(since);
        // What an operator's message blames has that message's times.
        let is_reported = self.effect.is_kind("ClusterOperator") || !self.effect.detected_by.is_about_the_past();
        match self.effect.subject.kind.as_str() {
            TEST => began <= until && ended + ECHO >= since,
            _ if is_reported => began <= (onset + NOTICED_LATE).min(until + ECHO) && ended + REPORTED_LATE >= since,
            _ => began <= onset + NOTICED_LATE && ended + ECHO >= since,
        }
    }

    pub fn link(&mut self, causes: &[Id], basis: Basis, reach: Reach, why: &str) {
        let graph = self.graph;
        let is_deeper = |cause: &Observation| {
            // Of two symptoms of one object, the one that says more is the cause.
            cause.subject != self.effect.subject || depth(cause) > depth(self.effect)
        };
        let timely = causes.iter().copied().filter(|cause| self.is_timely(&graph[*cause]) && is_deeper(&graph[*cause]));
        for cause in timely
            .k_largest_by_key(MAX_CAUSES, |cause| (graph[*cause].standing, std::cmp::Reverse(*cause)))
            .collect_vec()
        {
            let mut grounds = Grounds::new(basis, reach, why).aged(Age::Ignored).fitting(basis >= Basis::Stated);
            if self.effect.is_kind(TEST) || (times(&graph[cause]).0 - times(self.effect).0).abs() <= REPORTED_LATE {
                grounds.timing = Timing::JustBefore;
            }
            self.links.push(grounds.linking(self.id, cause));
        }
    }

    pub fn node_symptoms(&self, is_wanted: impl Fn(&Observation) -> bool) -> Vec<Id> {
        self.places.nodes.iter().copied().filter(|id| is_wanted(&self.graph[*id])).collect()
    }

    /// The operator's parts that were in trouble. It only sums them up itself.
    pub fn faults_of(&self, operator: &str) -> Vec<Id> {
        let is_fault = |id: &Id| self.graph[*id].is_active() && !self.graph[*id].is_kind("ClusterOperator");
        at(&self.places.by_operator, &operator).iter().copied().filter(is_fault).collect()
    }

    /// Of the daemons that give the pods of some nodes a network.
    pub fn network_faults_on(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Id> {
        let is_own = |operator: &&str| self.graph.cluster.operator_of(&self.effect.subject) == Some(*operator);
        let operators = Operator::names(|operator| operator.runs_pod_network).map(|name| -> &str { name });
        let faults = operators.filter(|name| !is_own(name)).flat_map(|name| self.faults_of(name));
        faults.filter(|id| self.places.node_of(&self.graph[*id]).is_some_and(&is_wanted)).collect()
    }

    /// The controllers whose work its error says that it lacks.
    pub fn awaited(&mut self) {
        let (graph, places, effect) = (self.graph, self.places, self.effect);
        let is_awaited = |operator: &Operator| {
            operator.awaited_in.iter().any(|words| effect.clue_quotes().any(|clue| words.is_match(&clue.text)))
        };
        for operator in
            Operator::names(is_awaited).filter(|name| graph.cluster.operator_of(&effect.subject) != Some(name))
        {
            let (node, faults) = (places.node_of(effect), self.faults_of(operator));
            let beside =
                faults.iter().copied().filter(|id| node.is_some() && places.node_of(&graph[*id]) == node).collect_vec();
            // A node's pods get their network from a daemon on that node alone.
            let is_local = node.is_some() && Operator::named(operator).runs_pod_network;
            let causes = if is_local || !beside.is_empty() { beside } else { faults };
            self.link(
                &causes,
                Basis::Stated,
                Reach::OperatorsPart,
                &format!("it waited for the work of the {operator} operator"),
            );
        }
    }

    /// The nodes, pods and operators that its error names.
    pub fn named(&mut self) {
        let (graph, places) = (self.graph, self.places);
        for clue in self.effect.clue_quotes().take(2) {
            let names = words(&clue.text).map(|(word, _)| word).unique();
            let named = names.flat_map(|name| at(&places.by_name, &name)).copied();
            let is_meant = |id: &Id| match graph[*id].subject.kind.as_str() {
                "ClusterOperator" => {
                    self.effect.is_kind(TEST) && clue.text.contains(&format!("operator/{}", graph[*id].subject.name))
                }
                "Pod" => !self.effect.is_kind("Pod"),
                _ => false,
            };
            let mut named = named.filter(is_meant).collect_vec();
            let is_own = |node: &Observation| self.effect.subject.name.contains(node.subject.name.as_str());
            named.extend(self.node_symptoms(|node| {
                clue.text.contains(node.subject.name.as_str()) && !is_own(node) && stops_node(node)
            }));
            self.link(&named, Basis::Stated, Reach::Named, "its message names that");
        }
    }

    /// What stands behind the calls that it could not make.
    pub fn called(&mut self) {
        let effect = self.effect;
        let is_reached = |operator: &Operator| {
            let by_name = operator.reached_by.as_ref().is_some_and(|name| name.is_match(&effect.subject.name));
            by_name && (effect.is_kind("Host") || effect.is_kind(TEST))
                || operator
                    .called_at
                    .iter()
                    .any(|address| effect.clue_quotes().any(|clue| address.is_match(&clue.text)))
        };
        let followed = effect.follows().iter().chain(&effect.detected_by.follows).map(String::as_str);
        for operator in followed.chain(Operator::names(is_reached).map(|name| -> &str { name })).unique() {
            self.through(operator, Reach::OperatorsPart, &format!("it needed what the {operator} operator runs"));
        }
        if effect.detected_by.id == ids::BACKEND_DISRUPTED && effect.subject.name.contains("load-balancer") {
            let balancers = self.places.unserved.iter().copied().filter(|id| self.graph[*id].is_kind("Service"));
            self.link(&balancers.collect_vec(), Basis::Stated, Reach::Own, "it is reached through a load balancer");
        }
        if effect.detected_by.id == ids::BACKEND_DISRUPTED || effect.is_kind(TEST) {
            let is_outside = !Phrase::WithinCluster.is_in(&effect.subject.name);
            let farm = at(&self.places.by_name, &"ci-cluster-network-liveness").iter().copied();
            let farm = farm.filter(|id| is_outside && self.graph[*id].is_active()).collect_vec();
            self.link(&farm, Basis::Stated, Reach::Own, "it calls the cluster from the build farm");
        }
    }

    /// The parts of `operator`, then those of the operators that it needs, and the nodes that they ran on.
    pub fn through(&mut self, operator: &str, reach: Reach, why: &str) {
        let (graph, places) = (self.graph, self.places);
        let is_telling = |id: &Id| {
            graph[*id].is_active() || !self.effect.is_kind(TEST) && (graph.is_routine(*id) || reach == Reach::Own)
        };
        // What had long been so did not begin to break calls then, and an operator only sums up its parts.
        let is_new = |id: &Id| reach == Reach::Own || times(self.effect).0 - times(&graph[*id]).0 <= LONG_BEFORE;
        let serves = |id: &Id| self.effect.is_kind("ClusterOperator") || !graph[*id].is_kind("ClusterOperator");
        let parts = |name: &str| {
            at(&places.by_operator, &name)
                .iter()
                .copied()
                .filter(|id| is_telling(id) && is_new(id) && serves(id))
                .collect_vec()
        };
        let own = parts(operator);
        let needs = &Operator::named(operator).needs;
        let needed = needs
            .iter()
            .filter(|_| self.effect.says(Phrase::Waiting) || reach != Reach::Own)
            .flat_map(|name| parts(name))
            .collect_vec();
        let is_host = |node: &Observation| places.hosts.contains(&(operator, node.subject.name.as_str()));
        let hosts =
            self.node_symptoms(|node| is_host(node) && stops_node(node)).into_iter().filter(is_telling).collect_vec();
        self.link(&own, Basis::Expected, reach, why);
        self.link(&needed, Basis::Expected, Reach::Concerned, &format!("the {operator} operator needs that"));
        self.link(
            &hosts,
            Basis::Expected,
            Reach::Distant,
            &format!("pods of the {operator} operator ran on that node"),
        );
    }
}

/// Whether pods could not be placed on the node then.
pub fn closes_node(symptom: &Observation) -> bool {
    [ids::NODE_WAS_LOST, ids::NODE_WAS_CORDONED, ids::NODE_WAS_UPDATED, ids::NODE_WAS_SHORT, ids::NODE_DAEMON_CRASHED]
        .contains(&symptom.detected_by.id.as_str())
}

/// Whether the pods on the node could not be reached then.
pub fn stops_node(symptom: &Observation) -> bool {
    [ids::NODE_WAS_LOST, ids::NODE_WAS_UPDATED, ids::NODE_NETWORK_STALLED, ids::NODE_DAEMON_CRASHED]
        .contains(&symptom.detected_by.id.as_str())
}

/// Planned work explains all else about its object, and then whatever says most.
fn depth(symptom: &Observation) -> impl Ord {
    let is_nodes_own = symptom.is_kind("Node") && symptom.detected_by.is_about_the_past();
    (
        symptom.standing == Standing::Routine,
        is_nodes_own,
        symptom.detected_by.confidence,
        symptom.is_active(),
        symptom.specificity,
    )
}
