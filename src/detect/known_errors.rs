//! Does a known error stand in an observation's clues, and whom does it blame?

use itertools::Itertools;

use super::signatures::{self, Hit};
use super::{Context, Evidence, Observation, Standing};
use crate::cluster::{Cluster, Object, PodView, Subject, known_kind};
use crate::failure::{Failure, Target};
use crate::knowledge::Class;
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
pub struct Reading<'a> {
    /// The objects that it blames.
    pub culprits: Vec<Observation<'a>>,
    /// Whom it blames if nothing that it follows is unhealthy.
    pub last_resort: Option<Observation<'a>>,
    pub matched: Vec<&'a str>,
}

/// Labels `observation` with its best signature, unless that blames another object.
pub fn label<'a>(context: &Context<'a>, observation: &mut Observation<'a>) -> Reading<'a> {
    let clues = observation.clue_quotes().collect_vec();
    // Whoever wrote a message, or is named in it, may be of any kind.
    let find =
        if observation.detected_by.id == ids::EXCERPT_ENDS_IN_ERRORS { signatures::meanings } else { signatures::hits };
    let (harmless, hits): (Vec<Hit>, Vec<Hit>) =
        find(context.pack, context.cluster.minor(), &observation.subject.kind, &clues)
            .into_iter()
            .partition(|hit| hit.signature.harmless);
    set_aside(context, observation, &harmless);
    let mut reading =
        Reading { matched: hits.iter().map(|hit| hit.rule.id.as_str()).unique().collect(), ..Reading::default() };
    let is_in_passing = observation.detected_by.reported == Reported::WhenExplained;
    let least = if is_in_passing { Confidence::High } else { observation.specificity };
    let Some(best) = hits.iter().map(|hit| hit.rule.confidence).max().filter(|best| *best >= least) else {
        return reading;
    };

    // A webhook that fails with an x509 error is still the webhook's fault.
    let blaming = hits.iter().filter(|hit| hit.rule.confidence == best && hit.signature.follows.is_empty());
    let blames = blaming.filter_map(|hit| Some((hit, blamed(context, &observation.subject, hit)?)));
    let mut blames = blames.unique_by(|(_, subject)| subject.clone()).collect_vec();
    let outranked: Vec<&String> = blames.iter().flat_map(|(hit, _)| &hit.signature.outranks).collect();
    blames.retain(|(hit, _)| !outranked.contains(&&hit.rule.id));
    let Some((first, _)) = blames.first() else {
        let mut current = hits.iter().filter(|hit| !is_stale(context.cluster, &observation.subject, hit));
        if let Some(hit) = current.find(|hit| hit.rule.confidence >= observation.specificity) {
            apply(observation, hit);
            let last_resort = blamed(context, &observation.subject, hit);
            reading.last_resort =
                last_resort.map(|subject| culprit(observation, hit, &subject).at_most(Standing::Suspect));
        }
        return reading;
    };
    observation.lead_with(first.clue.clone());
    for (hit, subject) in blames {
        if subject == observation.subject {
            apply(observation, hit);
            continue;
        }
        // A node's own state says more, such as that its reboot is planned.
        if !(names_a_node(hit) && context.cluster.get(&subject).is_some()) {
            let standing = if observation.standing <= Standing::Latent { Standing::Latent } else { Standing::Active };
            reading.culprits.push(culprit(observation, hit, &subject).at_most(standing));
        }
        observation.known_causes.push(subject);
    }
    reading
}

/// A harmless line explains nothing. Where it is all that a paste shows, it is the answer.
fn set_aside<'a>(context: &Context, observation: &mut Observation<'a>, harmless: &[Hit<'a>]) {
    let Some(first) = harmless.first() else { return };
    let is_all_harmless = observation.clue_quotes().all(|clue| harmless.iter().any(|hit| hit.clue == *clue));
    let shows_state = context.cluster.get(&observation.subject).is_some_and(|object| object.at("status").is_set());
    if is_all_harmless && context.cluster.is_hand_picked() && !shows_state {
        apply(observation, first);
        (observation.max_severity, observation.standing) = (Severity::Note, Standing::Active);
    } else {
        harmless
            .iter()
            .filter(|hit| !hit.clue.text.trim().contains('\n'))
            .for_each(|hit| observation.set_aside(&hit.clue));
    }
}

fn culprit<'a>(victim: &Observation, hit: &Hit<'a>, subject: &Subject) -> Observation<'a> {
    let mut culprit = Observation::new(hit.rule, subject, victim.during.since, Evidence::Clue(hit.clue.clone()));
    culprit.matched = Some(hit.matched.clone());
    culprit.values = hit.captures.clone();
    culprit.during = victim.during;
    culprit.max_severity = culprit.max_severity.min(max_severity_once_explained(victim));
    culprit
}

/// An operator's first minutes in the red are a mere note only while nothing says why.
fn max_severity_once_explained(observation: &Observation) -> Severity {
    if observation.max_severity == Severity::Note { observation.detected_by.severity } else { observation.max_severity }
}

fn apply<'a>(observation: &mut Observation<'a>, hit: &Hit<'a>) {
    observation.rule = hit.rule;
    observation.specificity = hit.rule.confidence;
    observation.matched = Some(hit.matched.clone());
    observation.values.extend(hit.captures.clone());
    observation.lead_with(hit.clue.clone());
    if observation.specificity > Confidence::Low {
        observation.grace = observation.grace.min(hit.rule.grace());
    }
    if observation.specificity == Confidence::High {
        observation.max_severity = max_severity_once_explained(observation);
        if observation.standing == Standing::Young {
            observation.standing = Standing::Active;
        }
    }
    observation.max_severity = observation.max_severity.min(hit.rule.severity);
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

fn blamed(context: &Context, about: &Subject, hit: &Hit) -> Option<Subject> {
    let subject = stated(about, hit).filter(|_| !is_stale(context.cluster, about, hit))?;
    let service =
        || Some(Subject::new("Service", hit.captures.get("service_namespace")?, hit.captures.get("service")?));
    let aliased = || context.names().alias(&subject.name).cloned().or_else(service);
    match subject.kind.as_str() {
        ALIAS => aliased(),
        SERVER => server(context.cluster, &about.namespace, &subject.name, &hit.matched),
        OWN_NODE => {
            let node = context.cluster.get(about)?.node_name();
            (!node.is_empty()).then(|| Subject::cluster_scoped("Node", node))
        }
        WEBHOOK => aliased().or(Some(Subject::cluster_scoped("ValidatingWebhookConfiguration", &subject.name))),
        // An operator's message seldom gives the namespace.
        kind if subject.namespace.is_empty() && known_kind(kind).is_some_and(|(_, is_namespaced)| is_namespaced) => {
            let namesake = context.cluster.all(kind).filter(|object| object.name() == subject.name).exactly_one().ok();
            Some(namesake.map_or(subject.clone(), |object| object.subject.clone()))
        }
        _ => Some(subject),
    }
}

/// Of several, the one that has logged the same words.
fn server(cluster: &Cluster, namespace: &str, ports: &str, said: &str) -> Option<Subject> {
    let serves = |pod: &&Object| {
        PodView(pod)
            .ports()
            .unwrap_or_default()
            .iter()
            .any(|port| ports.split(' ').contains(port.text("containerPort")))
    };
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
    Some((hit.rule.id.clone(), blamed(&Context::new(pack, cluster), subject, &hit).unwrap_or(subject.clone())))
}
