//! Collects what has ended, labels it, and sets aside what still goes on.

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::{journals, operators, restarts, runs, shared, static_pods, taints, tests_failed};
use crate::cluster::{Cluster, Event, Subject, Time, minutes};
use crate::detect::{Context, Observation, Standing, Symptom, known_errors};
use crate::knowledge::Phrase;
use crate::rules::{Matcher, Rule, ids};

/// What an open symptom began so soon after is the same trouble.
const SAME_TROUBLE: chrono::TimeDelta = minutes(2);
/// The largest runs have about a tenth of this.
const MAX_SYMPTOMS: usize = 20_000;

fn by_object(cluster: &Cluster) -> Vec<Vec<&Event>> {
    let all = cluster.events().iter().merge_by(&cluster.intervals().events, |one, other| one.about <= other.about);
    let named = all.filter(|event| !event.about.name.is_empty()).collect_vec();
    let groups = named.chunk_by(|one, next| one.about == next.about).map(|events| until_deleted(cluster, events));
    groups.filter(|events| !events.is_empty()).collect()
}

/// A pod that is being deleted fails its probes, and may lose what it mounts.
fn until_deleted<'a>(cluster: &Cluster, events: &[&'a Event]) -> Vec<&'a Event> {
    let is_stop = |event: &&&Event| event.reason == "Killing" && !Phrase::KilledByProbe.is_in(&event.message);
    let stopped = events.iter().filter(is_stop).map(|event| event.last).max();
    let ran_again =
        events.iter().any(|event| matches!(&*event.reason, "Started" | "Scheduled") && Some(event.last) > stopped);
    let deleted = stopped.filter(|_| !ran_again && cluster.get(&events[0].about).is_none());
    let is_of_its_end = |event: &Event| {
        event.is_warning
            && event.reason != "Evicted"
            && deleted.is_some_and(|deleted| (deleted + minutes(-1)..deleted + minutes(5)).contains(&event.first))
    };
    events.iter().copied().filter(|event| !is_of_its_end(event)).collect()
}

fn run<'r>(cluster: &Cluster, rule: &'r Rule, by_object: &[Vec<&Event>]) -> Vec<Observation<'r>> {
    match &rule.matcher {
        _ if !rule.versions.include(cluster.minor()) => Vec::new(),
        Matcher::Ended(matcher) => runs::matching(cluster, rule, matcher, by_object),
        Matcher::Check(name) => match name.as_str() {
            "container-restarted" => restarts::restarts(cluster, rule, by_object),
            "operator-was-down" => operators::outages(cluster, rule),
            "apply-was-refused" => operators::failed_applies(cluster, rule),
            "revision-rolled-out" => static_pods::rollouts(cluster, rule, by_object),
            "static-pod-restarted" => static_pods::restarts(cluster, rule, by_object),
            "connectivity-check-failed" => shared::failed_probes(cluster, rule),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// `open` are the symptoms at collection.
pub fn symptoms<'r>(context: &Context<'r>, open: &[Symptom]) -> Vec<Symptom<'r>> {
    let (pack, cluster) = (context.pack, context.cluster);
    // A paste shows ages and not times, and too little to tell that anything has ended.
    if cluster.coverage.is_pasted {
        return Vec::new();
    }
    let (by_object, rules) = (by_object(cluster), pack.iter().collect_vec());
    let mut all: Vec<Observation> = rules.par_iter().flat_map_iter(|rule| run(cluster, rule, &by_object)).collect();
    let tainted = pack.for_check(ids::NODE_WAS_TAINTED).map(|rule| taints::tainted_nodes(cluster, rule, &all));
    all.extend(tainted.unwrap_or_default());
    let open_since = open_since(context, open);
    let goes_on = |one: &Observation| {
        let began =
            [&one.subject, &workload(context, one)].into_iter().filter_map(|subject| open_since.get(subject)).min();
        cluster.intervals().events.is_empty()
            && began.is_some_and(|began| *began <= one.during.until.map(|until| until + SAME_TROUBLE))
    };
    all.retain(|one| !goes_on(one) && !cluster.get(&one.subject).is_some_and(|pod| cluster.is_guard(pod)));
    for one in all.iter_mut().filter(|one| is_everyday(cluster, one)) {
        one.standing = one.standing.min(Standing::Latent);
    }
    for node in all.iter_mut().filter(|one| one.detected_by.id == ids::NODE_WAS_LOST) {
        for quote in journals::last_words(cluster, node).into_iter().rev() {
            node.lead_with(quote);
        }
    }
    if all.len() > MAX_SYMPTOMS {
        all.sort_by_key(|one| std::cmp::Reverse((one.standing, one.during.since)));
        all.truncate(MAX_SYMPTOMS);
    }
    for (check, find) in [
        ("api-was-away", shared::api_outages as fn(_, &mut _) -> _),
        ("registry-was-down", shared::registry_outages),
        ("cloud-was-throttling", shared::cloud_throttling),
    ] {
        let found = pack.for_check(check).map(|rule| find(rule, &mut all[..])).unwrap_or_default();
        all.extend(found);
    }
    let unanswered = pack.for_check("calls-failed").map(|rule| shared::failed_calls(cluster, rule, &mut all));
    all.extend(unanswered.unwrap_or_default());
    let culprits: Vec<Observation> = all.par_iter_mut().flat_map_iter(|one| labelled(context, one)).collect();
    // The victims of what is still broken are a part of that finding.
    let (still_open, over): (Vec<_>, Vec<_>) = culprits.into_iter().partition(|culprit| goes_on(culprit));
    all.retain(|one| !one.known_causes.iter().any(|cause| still_open.iter().any(|open| open.subject == *cause)));
    all.extend(over);
    all.extend(pack.find(ids::TEST_FAILED).map(|rule| tests_failed::timed(cluster, rule)).unwrap_or_default());
    all.sort_by(|one, other| {
        (one.during.since, &one.subject, &one.rule.id).cmp(&(other.during.since, &other.subject, &other.rule.id))
    });
    all.into_iter().map(|one| Symptom::new(one, Vec::new())).collect()
}

fn is_everyday(cluster: &Cluster, observation: &Observation) -> bool {
    waits_for_its_predecessor(observation)
        || waits_for_a_new_node(observation)
        || was_being_removed(cluster, observation)
        || is_of_a_catalog(observation)
}

/// A machine that is scaled away is drained, and then stops answering a little before its node is deleted.
fn was_being_removed(cluster: &Cluster, observation: &Observation) -> bool {
    let is_drain =
        |event: &Event| event.reason == "NodeNotSchedulable" && Some(event.first) <= observation.during.since;
    observation.detected_by.id == ids::NODE_WAS_LOST
        && cluster.get(&observation.subject).is_none()
        && cluster.events_about(&observation.subject).iter().any(is_drain)
}

/// In a rollout, a replica that needs a node of its own waits until the old one is gone.
fn waits_for_its_predecessor(observation: &Observation) -> bool {
    observation.detected_by.id == ids::POD_WAS_UNSCHEDULABLE
        && observation.says(Phrase::NeedsOwnNode)
        && observation.during.length() < Some(minutes(6))
}

/// A node that has just joined or booted is given its daemons before it has a pod network.
fn waits_for_a_new_node(observation: &Observation) -> bool {
    observation.is_kind("Pod")
        && observation.says(Phrase::NetworkAwaited)
        && observation.during.length() < Some(minutes(3))
}

/// OLM starts a new pod for each catalog every few minutes, and the old one serves until that is ready.
fn is_of_a_catalog(observation: &Observation) -> bool {
    let pod = &observation.subject;
    pod.kind == "Pod" && pod.namespace == "openshift-marketplace" && !pod.name.starts_with("marketplace-operator-")
}

/// Labelling is most of the work, and what an install passes through needs none.
fn labelled<'r>(context: &Context<'r>, observation: &mut Observation<'r>) -> Vec<Observation<'r>> {
    let is_of_the_install = observation.during.until <= context.cluster.installed();
    let is_told = !observation.detected_by.is_built_in() || !observation.known_causes.is_empty();
    if is_of_the_install || is_told || observation.standing == Standing::Routine {
        return Vec::new();
    }
    let standing = observation.standing;
    let culprits = known_errors::label(context, observation).culprits;
    observation.standing = standing;
    culprits
}

fn workload(context: &Context, observation: &Observation) -> Subject {
    context.cluster.workload_by_name(&observation.subject).unwrap_or(observation.subject.clone())
}

/// A log tells of it, and the object's state does not bear that out.
fn is_only_logged(symptom: &Observation) -> bool {
    symptom.standing == Standing::Latent && !symptom.detected_by.logs.is_empty()
}

/// What only a pod's log tells of counts as open for a while after its last line, and yet it has an end.
fn has_fallen_silent(cluster: &Cluster, symptom: &Observation) -> bool {
    let own = cluster.episodes(&symptom.detected_by.id).iter().filter(|episode| episode.subject == symptom.subject);
    let last = own.filter_map(|episode| episode.last).max();
    symptom.is_kind("Pod") && last.is_some() && !cluster.is_within(last, minutes(5))
}

/// For each object that is not well now, and for its workload, since when. Absent where that is not known.
fn open_since(context: &Context, open: &[Symptom]) -> HashMap<Subject, Option<Time>> {
    let mut since = HashMap::default();
    let is_over = |one: &Symptom| is_only_logged(one) || has_fallen_silent(context.cluster, one);
    for symptom in open.iter().filter(|one| !one.is_informational() && !is_over(one)) {
        for subject in [symptom.subject.clone(), workload(context, symptom)] {
            let known = since.entry(subject).or_insert(symptom.during.earliest());
            *known = symptom.during.earliest().min(*known);
        }
    }
    since
}
