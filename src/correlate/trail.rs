//! The objects that could be behind one symptom, healthy or not. An oddity counts only on a trail.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use super::explanation::{Basis, Grounds, Reach};
use super::graph::Graph;
use super::ranking::{JUST_BEFORE, LONG_BEFORE};
use crate::cluster::{Cluster, Mention, Object, Quote, Reference, Subject, Time};
use crate::detect::Observation;
use crate::knowledge::{OPERATORS, Operator, Phrase, Relation, Role, TOPOLOGY};

/// From a Route by its Service, a pod and a claim to a volume.
const MAX_STEPS: usize = 4;
/// Enough replicas to see whether they agree, and every member of a control plane.
const MAX_PODS: usize = 6;
/// How many of its clues are searched for names.
const CLUES_READ: usize = 4;

#[derive(Clone)]
pub struct Stop<'a> {
    pub object: &'a Object,
    pub reach: Reach,
    /// The last step of the way there.
    pub why: String,
    quote: Option<Quote>,
    /// The namespace from which the way there is a call over the network.
    pub caller: Option<String>,
    /// Whether people configure an operator with it, or with what refers to it.
    pub is_setting: bool,
    is_owner: bool,
    /// The symptom's message tells of just such an object.
    pub is_confirmed: bool,
    steps: usize,
}

pub struct Trail<'a> {
    stops: BTreeMap<&'a Subject, Stop<'a>>,
    /// What the symptom's own message names.
    pub mentions: Vec<Mention>,
}

impl Reach {
    fn looser(self) -> Option<Self> {
        match self {
            Self::Own | Self::Named => Some(Self::OperatorsPart),
            Self::OperatorsPart | Self::Concerned => Some(Self::Distant),
            Self::Distant => None,
        }
    }
}

impl<'a> Stop<'a> {
    fn new(object: &'a Object, reach: Reach, why: String) -> Self {
        Self {
            object,
            reach,
            why,
            quote: None,
            caller: None,
            is_setting: false,
            is_owner: false,
            is_confirmed: false,
            steps: 0,
        }
    }

    /// For a candidate here. From afar nothing is more than a lead, unless the error tells of it.
    pub fn grounds(&self, basis: Basis, fits_error: bool) -> Grounds {
        let fits_error = fits_error || self.is_confirmed;
        let basis = match self.reach {
            _ if self.is_confirmed => basis.max(Basis::Stated),
            Reach::Distant if !fits_error => Basis::Coincident,
            _ => basis,
        };
        Grounds::new(basis, self.reach, self.why.clone()).quoting(self.quote.clone()).fitting(fits_error)
    }

    pub fn kind(&self) -> &'a str {
        &self.object.subject.kind
    }

    fn then(&self, object: &'a Object, reach: Reach, reference: &Reference) -> Self {
        let caller = reference.relation.caller.clone().or(self.caller.clone().filter(|_| self.kind() == "Service"));
        let is_setting = self.is_setting && matches!(object.subject.kind.as_str(), "Secret" | "ConfigMap");
        let (why, quote) = (reference.describe(), reference.quote());
        Self { quote, caller, is_setting, steps: self.steps + 1, ..Self::new(object, reach, why) }
    }
}

/// The kinds that the operator which answers for `subject` acts on.
pub fn served_by(cluster: &Cluster, subject: &Subject) -> &'static [String] {
    cluster.operator_of(subject).map_or(&[], |operator| &Operator::named(operator).serves)
}

/// Whether `symptom` tells of a call to the pods of `operator`.
pub fn calls(symptom: &Observation, operator: &Operator) -> bool {
    operator.called_at.iter().any(|address| symptom.clue_quotes().any(|clue| address.is_match(&clue.text)))
}

impl<'a> Trail<'a> {
    pub fn of(graph: &Graph<'a>, symptom: &Observation) -> Self {
        let (cluster, subject) = (graph.cluster, &symptom.subject);
        let operator = cluster.operator_of(subject);
        let own_pod = operator.and_then(|operator| cluster.operator_pods(operator).next());
        let home =
            if subject.namespace.is_empty() { own_pod.map_or("", Object::namespace) } else { &subject.namespace };
        let mut starts =
            Vec::from_iter(cluster.get(subject).map(|own| Stop::new(own, Reach::Own, "it is the same object".into())));

        let mut mentions = Vec::new();
        for clue in symptom.clue_quotes().take(CLUES_READ) {
            for mention in graph.names().mentions(&clue.wording(), home, served_by(cluster, subject)) {
                starts.extend(cluster.get(&mention.subject).map(|object| Stop {
                    quote: Some(clue.clone()),
                    caller: Some(home.to_owned()).filter(|_| mention.word != object.name()),
                    ..Stop::new(object, Reach::Named, format!("its message names {}", mention.subject))
                }));
                mentions.push(mention);
            }
        }
        let mut trail = Self { stops: BTreeMap::new(), mentions };
        trail.extend(cluster, starts);
        trail.extend(cluster, trail.node_agents(cluster, symptom));
        trail.extend(cluster, makers(cluster, subject));
        trail.extend(cluster, trail.taint_owners(cluster));

        for (operator, reach, why) in trail.operators(cluster, symptom) {
            let is_own = Some(operator) == cluster.operator_of(subject);
            trail.extend(cluster, parts(cluster, operator, reach, is_own, &why));
        }
        if operator.is_some() || symptom.is_kind("Pod") || symptom.is_kind("Node") || symptom.is_kind("ClusterVersion")
        {
            let settings = cluster.settings(&OPERATORS.settings).map(|object| Stop {
                is_setting: true,
                ..Stop::new(object, Reach::Distant, format!("{} applies to the whole cluster", object.subject))
            });
            trail.extend(cluster, settings.collect());
        }
        trail.extend(cluster, concerned(cluster, symptom, home));
        let is_borne_out = |relation: &Relation| {
            relation.role == Role::Needs && relation.confirmed_by.is_some_and(|phrase| symptom.says(phrase))
        };
        for reference in cluster.references(subject, is_borne_out) {
            trail.stops.get_mut(&reference.to).into_iter().for_each(|stop| stop.is_confirmed = true);
        }
        trail
    }

    /// The platform's pods on the host network of the symptom's node, which serve all that runs there.
    fn node_agents(&self, cluster: &'a Cluster, symptom: &Observation) -> Vec<Stop<'a>> {
        let is_nodes_affair = symptom.is_kind("Node") || symptom.says(Phrase::NoNetwork);
        let nodes = self.of_kind("Node").filter(|node| is_nodes_affair || node.reach >= Reach::Named).take(MAX_PODS);
        let agents = nodes.flat_map(|node| cluster.pods_on(node.object.name())).filter(|pod| {
            let is_agent = pod.is_true("spec.hostNetwork") && !cluster.is_app_on_openshift(&pod.subject);
            is_agent && (symptom.is_kind("Node") || !is_nodes_affair || cluster.is_network_plugin(pod))
        });
        let stop = |pod: &'a Object| {
            Stop::new(pod, Reach::OperatorsPart, format!("{} serves node {}", pod.subject, pod.node_name()))
        };
        agents.map(|pod| Stop { steps: MAX_STEPS, ..stop(pod) }).collect()
    }

    /// The pods that should have lifted a taint from a node on the trail.
    fn taint_owners(&self, cluster: &'a Cluster) -> Vec<Stop<'a>> {
        let taints = self.of_kind("Node").flat_map(|node| node.object.list("spec.taints"));
        let owners = taints.filter_map(|taint| TOPOLOGY.owner_of_taint(taint.text("key"))?.operator.as_deref());
        owners.unique().flat_map(|operator| overdue(cluster, operator, "lifted its node's taint")).collect()
    }

    /// The operators whose parts may be behind `symptom`, and why.
    fn operators<'s>(&self, cluster: &'s Cluster, symptom: &'s Observation) -> Vec<(&'s str, Reach, String)> {
        // What fails in a pod is mostly the pod's own affair.
        let near = if symptom.is_kind("Pod") { Reach::Distant } else { Reach::OperatorsPart };
        let own = cluster.operator_of(&symptom.subject);
        let kinds = self
            .stops()
            .filter(|stop| stop.reach >= Reach::Named)
            .map(Stop::kind)
            .chain([symptom.subject.kind.as_str()])
            .unique();
        let serving = kinds.flat_map(|kind| {
            Operator::names(move |operator| operator.serves.iter().any(|served| served == kind))
                .map(move |name| (name, near, format!("acts on each {kind}")))
        });
        let followed = symptom.follows().iter().chain(&symptom.detected_by.follows);
        let called = Operator::names(|operator| calls(symptom, operator));
        let needed = own.iter().flat_map(|own| &Operator::named(own).needs).map(String::as_str);
        let is_platform = !cluster.is_app_on_openshift(&symptom.subject);
        let foundations = Operator::names(|operator| operator.foundation && is_platform);
        own.map(|name| (name, near, "answers for it".to_owned()))
            .into_iter()
            .chain(serving)
            .chain(followed.map(|name| (name.as_str(), Reach::OperatorsPart, "is behind such messages".to_owned())))
            .chain(called.map(|name| (name, Reach::OperatorsPart, "serves the address that it calls".to_owned())))
            .chain(needed.chain(foundations).map(|name| (name, Reach::Distant, "is needed by it".to_owned())))
            .sorted_by_key(|(_, reach, _)| std::cmp::Reverse(*reach))
            .unique_by(|(name, ..)| *name)
            .collect()
    }

    fn extend(&mut self, cluster: &'a Cluster, starts: Vec<Stop<'a>>) {
        let mut waiting = VecDeque::from(starts);
        while let Some(stop) = waiting.pop_front() {
            if let Some(known) = self.stops.get_mut(&stop.object.subject).filter(|known| known.reach >= stop.reach) {
                known.is_setting |= stop.is_setting;
                known.is_confirmed |= stop.is_confirmed;
                continue;
            }
            if stop.steps < MAX_STEPS {
                waiting.extend(next_stops(cluster, &stop));
            }
            self.stops.insert(&stop.object.subject, stop);
        }
    }

    pub fn stops(&self) -> impl Iterator<Item = &Stop<'a>> {
        self.stops.values()
    }

    pub fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Stop<'a>> {
        self.stops().filter(move |stop| stop.kind() == kind)
    }

    pub fn stop(&self, subject: &Subject) -> Option<&Stop<'a>> {
        self.stops.get(subject)
    }
}

/// What has just changed, among the settings that can cause the error which `symptom` reports.
fn concerned<'a>(cluster: &'a Cluster, symptom: &Observation, home: &str) -> Vec<Stop<'a>> {
    let is_just_before = |at: Time| match symptom.during.since {
        Some(onset) => (-JUST_BEFORE..=LONG_BEFORE).contains(&(onset - at)),
        None => cluster.is_within(Some(at), JUST_BEFORE * 3),
    };
    let has_just_changed = |object: &&Object| {
        let writes = object.list("metadata.managedFields").iter().filter_map(|entry| entry.time("time"));
        writes.chain(object.created()).any(is_just_before)
    };
    // A Role grants nothing outside its namespace.
    let applies = |object: &&Object| !object.subject.kind.starts_with("Role") || object.namespace() == home;
    let stops = TOPOLOGY.concerns.iter().filter(|concern| symptom.says(concern.when)).flat_map(|concern| {
        cluster.settings(&concern.settings).filter(applies).filter(has_just_changed).map(|object| Stop {
            is_setting: true,
            is_confirmed: concern.confirmed_by.is_some_and(|phrase| symptom.says(phrase)),
            ..Stop::new(object, Reach::Concerned, format!("{} can cause such an error", object.subject))
        })
    });
    stops.collect()
}

/// The pods that should have made `subject`, if it is missing.
fn makers<'a>(cluster: &'a Cluster, subject: &Subject) -> Vec<Stop<'a>> {
    let requests = cluster.makers(subject).into_iter().filter(|_| cluster.get(subject).is_none());
    let operators = requests.filter_map(|request| request.relation.by.as_deref()).unique();
    operators.flat_map(|operator| overdue(cluster, operator, "made it")).collect()
}

/// The pods of `operator`, which should have `done` something.
fn overdue<'a>(cluster: &'a Cluster, operator: &'a str, done: &str) -> Vec<Stop<'a>> {
    // Where some of its pods bear its name, the others have other work.
    let is_namesake = |pod: &Object| pod.name().contains(operator);
    let has_namesake = cluster.parts_of(operator, "Pod").any(is_namesake);
    let stop = |pod: &'a Object| Stop {
        is_confirmed: is_namesake(pod) || !has_namesake,
        steps: MAX_STEPS,
        ..Stop::new(pod, Reach::OperatorsPart, format!("{} should have {done}", pod.subject))
    };
    cluster.parts_of(operator, "Pod").take(MAX_PODS).map(stop).collect()
}

/// What `operator` is configured with, and what it runs.
fn parts<'a>(cluster: &'a Cluster, operator: &str, reach: Reach, is_own: bool, why: &str) -> Vec<Stop<'a>> {
    let why = |object: &Object| format!("{} belongs to the {operator} operator, which {why}", object.subject);
    let settings = cluster.settings(&Operator::named(operator).settings).map(|object| Stop {
        is_setting: true,
        ..Stop::new(object, if is_own { Reach::OperatorsPart } else { reach }, why(object))
    });
    let relied_on = Operator::named(operator).relies_on.iter().flat_map(|namespace| cluster.within("Pod", namespace));
    let kinds: &[&str] = if reach == Reach::Distant { &["Pod"] } else { &["Pod", "Service", "Route"] };
    let objects = kinds.iter().flat_map(|kind| cluster.parts_of(operator, kind)).chain(relied_on);
    let running = objects.filter(|object| object.text("status.phase") != "Succeeded");
    let by_owner = running.into_group_map_by(|object| cluster.workload_of(object).unwrap_or(object.subject.clone()));
    let sample = by_owner
        .into_iter()
        .sorted_by(|a, b| a.0.cmp(&b.0))
        .flat_map(|(_, objects)| objects.into_iter().take(MAX_PODS));
    let sample = sample.filter_map(|object| cluster.get(&object.subject)).map(|object| Stop {
        // A distant pod is there for its log alone.
        steps: if reach == Reach::Distant { MAX_STEPS } else { MAX_STEPS - 2 },
        ..Stop::new(object, reach, why(object))
    });
    settings.chain(sample).collect()
}

fn next_stops<'a>(cluster: &'a Cluster, stop: &Stop<'a>) -> Vec<Stop<'a>> {
    let object = stop.object;
    // The nodes and namespaces of all an operator's pods are no trail, but the whole cluster.
    let is_followed =
        |relation: &Relation| relation.role != Role::Uses || stop.reach >= Reach::Named || stop.kind() != "Pod";
    let (pods, others): (Vec<Reference>, Vec<Reference>) =
        cluster.references(&object.subject, is_followed).into_iter().partition(|reference| reference.to.kind == "Pod");
    let referred = others.iter().chain(pods.iter().take(MAX_PODS)).filter_map(|reference| {
        let reach = if reference.relation.role == Role::Uses { stop.reach.looser()? } else { stop.reach };
        Some(stop.then(cluster.get(&reference.to)?, reach, reference))
    });
    let governors = cluster.governors(object);
    let governing =
        governors.iter().filter_map(|reference| Some(stop.then(cluster.get(&reference.from)?, stop.reach, reference)));
    let step = |next: &'a Object, why: String| Stop { steps: stop.steps + 1, ..Stop::new(next, stop.reach, why) };
    // A static pod's owner is its node, which the pod only uses.
    let owners = object
        .owners()
        .filter(|owner| owner.kind != "Node")
        .filter_map(|owner| cluster.get(&owner).or(cluster.get(&Subject::cluster_scoped(&owner.kind, &owner.name))));
    let owners = owners
        .map(|owner| Stop { is_owner: true, ..step(owner, format!("{} owns {}", owner.subject, object.subject)) });
    // An owner is reached from one of its pods, and the others are no part of that one's trouble.
    let is_start = stop.steps == 0 || stop.caller.is_some() || stop.reach == Reach::Own && !stop.is_owner;
    let own_pods = cluster.pods_of(&object.subject).take(if is_start { MAX_PODS } else { 0 });
    let own_pods = own_pods.map(|pod| step(pod, format!("{} is a pod of {}", pod.name(), object.subject)));
    referred.chain(governing).chain(owners).chain(own_pods).collect()
}
