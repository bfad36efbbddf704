//! Signature: does a known error stand in an observation's clues, and whom does it blame?

use itertools::Itertools;
use rayon::prelude::*;

use super::super::graph::{Graph, Grounds};
use super::super::hand_picked;
use super::super::merging::{self, Matched};
use super::super::severity;
use crate::cluster::{Cluster, MESSAGE, Object, Subject, known_kind};
use crate::detect::signatures::{self, Hit};
use crate::detect::{Evidence, Observation, Standing};
use crate::failure::{Failure, Target};
use crate::knowledge::{Class, Weight};
use crate::rules::{Confidence, Pack, Reported, Severity, ids};

/// Kinds in a `blame` that stand for the object which goes by the given name.
const WEBHOOK: &str = "Webhook";
const ALIAS: &str = "Alias";
/// As a kind in a `blame`, the workload in the same namespace that serves one of the named ports.
const SERVER: &str = "Server";
/// As a kind in a `blame`, the node of the pod that has the error. Its name only has to have a value.
const OWN_NODE: &str = "OwnNode";

/// What the signatures make of one observation.
#[derive(Default)]
pub struct SignatureResult<'a> {
    /// The objects that it blames.
    pub culprits: Vec<Observation<'a>>,
    /// Whom it blames if nothing that it follows is unhealthy.
    pub last_resort: Option<Observation<'a>>,
    matched: Vec<&'a str>,
}

/// Fills `graph` with one observation for each object, each labelled with its best signature.
pub fn read<'a>(graph: &mut Graph<'a>, mut observations: Vec<Observation<'a>>) {
    let readings: Vec<SignatureResult> = observations
        .par_iter_mut()
        .map(|observation| {
            if severity::is_applications_own(graph.cluster, observation) {
                observation.ceiling = observation.ceiling.min(Severity::Warning);
            }
            if observation.is_informational() { SignatureResult::default() } else { explain(graph, observation) }
        })
        .collect();

    let mut all: Vec<Matched> = Vec::new();
    let mut last_resorts = Vec::new();
    for (observation, reading) in observations.into_iter().zip(readings) {
        let is_explained = observation.specificity == Confidence::High || !observation.known_causes.is_empty();
        if observation.detected_by.reported == Reported::WhenExplained && !is_explained {
            continue;
        }
        last_resorts.extend(reading.last_resort.map(|suspect| (observation.subject.clone(), suspect)));
        // A message by itself is no victim of the object that it blames.
        let is_spent = observation.is_kind(MESSAGE) && !reading.culprits.is_empty();
        all.extend(reading.culprits.into_iter().map(|culprit| (culprit, Vec::new())));
        if is_spent {
            continue;
        }
        let rules = reading.matched.into_iter().chain([observation.detected_by.id.as_str()]).collect();
        all.push((observation, rules));
    }
    for (observation, _) in
        all.iter_mut().filter(|(observation, _)| severity::is_normal_during_install(graph, observation))
    {
        if observation.since.is_none() || graph.cluster.is_within(observation.since, observation.grace) {
            observation.standing = observation.standing.min(Standing::Latent);
        }
    }
    if graph.cluster.is_hand_picked() && graph.cluster.job().is_none() {
        hand_picked::settle(graph, &mut all);
    }
    for (observation, rules) in merging::one_per_object(graph, all) {
        graph.add(observation, rules);
    }
    last_resorts.into_iter().for_each(|(victim, suspect)| propose_last_resort(graph, &victim, suspect));
}

/// Sometimes the victim knows best: only the console says that the wildcard record is missing.
fn propose_last_resort<'a>(graph: &mut Graph<'a>, victim: &Subject, suspect: Observation<'a>) {
    let Some(victim) = graph.find(victim).filter(|victim| graph[*victim].subject != suspect.subject) else { return };
    let grounds = Grounds::new(Weight::LastResort, format!("its message points at {}", suspect.subject));
    let observed = graph.find(&suspect.subject);
    if let Some(observed) = observed {
        graph.link(grounds.clone().with(Weight::NamesObject, true).linking(victim, observed));
    }
    if observed.is_none_or(|observed| graph[observed].specificity < suspect.specificity) {
        let suspect = graph.add(suspect, Vec::new());
        graph.link(grounds.linking(observed.unwrap_or(victim), suspect));
    }
}

/// Labels `observation` with its best signature, unless that blames another object.
pub fn explain<'a>(graph: &Graph<'a>, observation: &mut Observation<'a>) -> SignatureResult<'a> {
    let clues = observation.clue_quotes().collect_vec();
    // Whoever wrote a message, or is named in it, may be of any kind.
    let find =
        if observation.detected_by.id == ids::EXCERPT_ENDS_IN_ERRORS { signatures::meanings } else { signatures::hits };
    let (harmless, hits): (Vec<Hit>, Vec<Hit>) =
        find(graph.pack, graph.cluster.minor(), &observation.subject.kind, &clues)
            .into_iter()
            .partition(|hit| hit.signature.harmless);
    set_aside(graph, observation, &harmless);
    let mut reading = SignatureResult {
        matched: hits.iter().map(|hit| hit.rule.id.as_str()).unique().collect(),
        ..SignatureResult::default()
    };
    let is_in_passing = observation.detected_by.reported == Reported::WhenExplained;
    let least = if is_in_passing { Confidence::High } else { observation.specificity };
    let Some(best) = hits.iter().map(|hit| hit.rule.confidence).max().filter(|best| *best >= least) else {
        return reading;
    };

    // A webhook that fails with an x509 error is still the webhook's fault.
    let blaming = hits.iter().filter(|hit| hit.rule.confidence == best && hit.signature.follows.is_empty());
    let blames = blaming.filter_map(|hit| Some((hit, blamed(graph, &observation.subject, hit)?)));
    let blames = blames.unique_by(|(_, subject)| subject.clone()).collect_vec();
    let Some((first, _)) = blames.first() else {
        let mut current = hits.iter().filter(|hit| !is_stale(graph.cluster, &observation.subject, hit));
        if let Some(hit) = current.find(|hit| hit.rule.confidence >= observation.specificity) {
            label(observation, hit);
            let last_resort = blamed(graph, &observation.subject, hit);
            reading.last_resort =
                last_resort.map(|subject| culprit(observation, hit, &subject).at_most(Standing::Suspect));
        }
        return reading;
    };
    observation.lead_with(first.clue.clone());
    for (hit, subject) in blames {
        if subject == observation.subject {
            label(observation, hit);
            continue;
        }
        // A node's own state says more, such as that its reboot is planned.
        if !(names_a_node(hit) && graph.cluster.get(&subject).is_some()) {
            let standing = if observation.standing <= Standing::Latent { Standing::Latent } else { Standing::Active };
            reading.culprits.push(culprit(observation, hit, &subject).at_most(standing));
        }
        observation.known_causes.push(subject);
    }
    reading
}

/// A harmless line explains nothing. Where it is all that a paste shows, it is the answer.
fn set_aside<'a>(graph: &Graph, observation: &mut Observation<'a>, harmless: &[Hit<'a>]) {
    let Some(first) = harmless.first() else { return };
    let is_all_harmless = observation.clue_quotes().all(|clue| harmless.iter().any(|hit| hit.clue == *clue));
    let shows_state = graph.cluster.get(&observation.subject).is_some_and(|object| object.at("status").is_set());
    if is_all_harmless && graph.cluster.is_hand_picked() && !shows_state {
        label(observation, first);
        (observation.ceiling, observation.standing) = (Severity::Note, Standing::Active);
    } else {
        harmless
            .iter()
            .filter(|hit| !hit.clue.text.trim().contains('\n'))
            .for_each(|hit| observation.set_aside(&hit.clue));
    }
}

fn culprit<'a>(victim: &Observation, hit: &Hit<'a>, subject: &Subject) -> Observation<'a> {
    let mut culprit = Observation::new(hit.rule, subject, victim.since, Evidence::Clue(hit.clue.clone()));
    culprit.matched = Some(hit.matched.clone());
    culprit.values = hit.captures.clone();
    culprit.leeway = victim.leeway;
    culprit.ceiling = culprit.ceiling.min(ceiling_once_explained(victim));
    culprit
}

/// An operator's first minutes in the red are a mere note only while nothing says why.
fn ceiling_once_explained(observation: &Observation) -> Severity {
    if observation.ceiling == Severity::Note { observation.detected_by.severity } else { observation.ceiling }
}

fn label<'a>(observation: &mut Observation<'a>, hit: &Hit<'a>) {
    observation.rule = hit.rule;
    observation.specificity = hit.rule.confidence;
    observation.matched = Some(hit.matched.clone());
    observation.values.extend(hit.captures.clone());
    observation.lead_with(hit.clue.clone());
    if observation.specificity > Confidence::Low {
        observation.grace = observation.grace.min(hit.rule.grace());
    }
    if observation.specificity == Confidence::High {
        observation.ceiling = ceiling_once_explained(observation);
        if observation.standing == Standing::Young {
            observation.standing = Standing::Active;
        }
    }
    observation.ceiling = observation.ceiling.min(hit.rule.severity);
}

fn names_a_node(hit: &Hit) -> bool {
    hit.signature.blame.as_ref().is_some_and(|blame| blame.kind.as_str() == "Node")
}

/// The subject that `hit` writes out for its blame.
fn stated(about: &Subject, hit: &Hit) -> Option<Subject> {
    let mut values = hit.captures.clone();
    values.insert("namespace".into(), about.namespace.to_string());
    values.insert("name".into(), about.name.to_string());
    hit.signature.blame.as_ref()?.fill(&values)
}

/// Whether `hit` blames a node that has since become Ready, or misses an object that is there by now.
fn is_stale(cluster: &Cluster, about: &Subject, hit: &Hit) -> bool {
    let Some(blamed) = stated(about, hit).and_then(|subject| cluster.get(&subject)) else { return false };
    let is_missed = |failure: Failure| {
        matches!(failure.target, Some(Target::Object { name, .. }) if name == blamed.name())
            && failure.class == Class::NotFound
    };
    if names_a_node(hit) { blamed.is_ready() } else { Failure::of(&hit.matched).is_some_and(is_missed) }
}

fn blamed(graph: &Graph, about: &Subject, hit: &Hit) -> Option<Subject> {
    let subject = stated(about, hit).filter(|_| !is_stale(graph.cluster, about, hit))?;
    let service =
        || Some(Subject::new("Service", hit.captures.get("service_namespace")?, hit.captures.get("service")?));
    let aliased = || graph.names().alias(&subject.name).cloned().or_else(service);
    match subject.kind.as_str() {
        ALIAS => aliased(),
        SERVER => server(graph.cluster, &about.namespace, &subject.name, &hit.matched),
        OWN_NODE => {
            let node = graph.cluster.get(about)?.node_name();
            (!node.is_empty()).then(|| Subject::cluster_scoped("Node", node))
        }
        WEBHOOK => aliased().or(Some(Subject::cluster_scoped("ValidatingWebhookConfiguration", &subject.name))),
        // An operator's message seldom gives the namespace.
        kind if subject.namespace.is_empty() && known_kind(kind).is_some_and(|(_, is_namespaced)| is_namespaced) => {
            let namesake = graph.cluster.all(kind).filter(|object| object.name() == subject.name).exactly_one().ok();
            Some(namesake.map_or(subject.clone(), |object| object.subject.clone()))
        }
        _ => Some(subject),
    }
}

/// Of several, the one that has logged the same words.
fn server(cluster: &Cluster, namespace: &str, ports: &str, said: &str) -> Option<Subject> {
    let serves =
        |pod: &&Object| pod.declared_ports().iter().any(|port| ports.split(' ').contains(port.text("containerPort")));
    let has_said = |pod: &Object| {
        cluster
            .logs_of(&pod.subject)
            .iter()
            .flat_map(|log| &log.digest.complaints)
            .any(|one| one.quote.text.contains(said))
    };
    let pod = cluster.within("Pod", namespace).filter(serves).max_by_key(|pod| (has_said(pod), pod.created()))?;
    Some(cluster.workload_of(pod).unwrap_or(pod.subject.clone()))
}

/// The best signature for a message about `subject`, and whom it blames where nothing else is known.
pub fn blamed_by_message(
    pack: &Pack,
    cluster: &Cluster,
    subject: &Subject,
    message: &crate::cluster::Quote,
) -> Option<(String, Subject)> {
    let hit = signatures::meanings(pack, None, &subject.kind, &[message]).into_iter().next()?;
    Some((hit.rule.id.clone(), blamed(&Graph::new(pack, cluster), subject, &hit).unwrap_or(subject.clone())))
}
