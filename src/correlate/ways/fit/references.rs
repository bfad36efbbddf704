//! References and selectors that lead to nothing, or to something unhealthy.

use itertools::Itertools;

use super::super::{Candidate, Cause, Inquiry};
use crate::cluster::{Detail, Field, Object, Reference, Resolution};
use crate::correlate::graph::Grounds;
use crate::correlate::structure;
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, Role, Weight};
use crate::rules::Confidence;

const BROKEN: &str = "reference-broken";
const UNMATCHED: &str = "selector-matches-nothing";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let stops = inquiry.trail.stops().filter(|stop| stop.reach >= Reach::Named || stop.is_setting);
    let broken = stops.flat_map(|stop| {
        let needed =
            inquiry.cluster.references(&stop.object.subject, |one| one.role == Role::Needs && one.is_by_name());
        needed.into_iter().filter_map(move |reference| broken(inquiry, stop, &reference))
    });
    let unmatched = inquiry.trail.of_kind("Service").filter_map(|stop| unmatched(inquiry, stop));
    broken.chain(unmatched).chain(called(inquiry)).collect()
}

fn broken<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop, reference: &Reference) -> Option<Candidate<'a>> {
    let is_pod = stop.kind() == "Pod";
    // A pod that runs has what it needed.
    if reference.is_optional() || is_pod && stop.object.text("status.phase") != "Pending" {
        return None;
    }
    let (lack, held) = match inquiry.cluster.resolve(&reference.to) {
        Resolution::NotGathered => return None,
        Resolution::Missing => ("does not exist".to_owned(), None),
        Resolution::Found(target) => {
            let held = target
                .list("data")
                .iter()
                .chain(target.list("binaryData"))
                .map(|entry| entry.key.as_str())
                .collect_vec();
            // Some collectors leave out all the data.
            let key = reference.keys().into_iter().find(|key| !held.is_empty() && !held.contains(key))?;
            (format!("has no key {key}"), Some(held.join(", ")))
        }
    };
    // The target is blamed if a pod refers to it or it only lacks a key; otherwise whatever holds the wrong name.
    let subject = if is_pod || held.is_some() { &reference.to } else { &reference.from };
    let absence = match held {
        Some(held) => format!("{} {lack}: it has {held}", reference.to),
        None => format!("no {} in the gathered list of its kind", reference.to),
    };
    let suspect = inquiry.suspect(BROKEN, subject, None, reference.quote())?.absence(absence);
    let is_named = inquiry.symptom.clue_quotes().any(|clue| clue.text.contains(reference.to.name.as_str()));
    let grounds = stop.grounds().with(Weight::Misfit, true).with(Weight::Confirmed, is_named);
    if let Some(known) = inquiry.graph.find(&reference.to).filter(|id| inquiry.graph[*id].is_active()) {
        return Some(Candidate { cause: Cause::Observed(known), grounds });
    }
    Some(Candidate::suspect(suspect.value("reference", reference.describe()).value("lack", lack), grounds))
}

/// A Service that selects no pod, and no workload that is merely short of pods.
fn unmatched<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (cluster, service) = (inquiry.cluster, stop.object);
    let selector = service.at("spec.selector");
    let mut workloads = ["Deployment", "DaemonSet", "StatefulSet"]
        .into_iter()
        .flat_map(|kind| cluster.within(kind, service.namespace()));
    if selector.children().is_empty()
        || cluster.within("Pod", service.namespace()).any(|pod| pod.detail == Detail::Row && pod.is_ready())
        || !cluster.pods_behind(&service.subject).is_empty()
        || workloads.any(|workload| workload.at("spec.template.metadata.labels").includes(selector))
    {
        return None;
    }
    let is_met = |pod: &Object, wanted: &Field| {
        pod.label(&wanted.key).exists() && pod.label(&wanted.key).as_str() == wanted.as_str()
    };
    let likeness = |pod: &&Object| {
        let met = selector.children().iter().filter(|wanted| is_met(pod, wanted)).count();
        (
            pod.name().starts_with(service.name()),
            met,
            selector.children().iter().filter(|wanted| pod.label(&wanted.key).exists()).count(),
        )
    };
    let nearest = cluster.within("Pod", service.namespace()).max_by_key(likeness)?;
    let (is_namesake, _, shared_keys) = likeness(&nearest);
    if stop.reach < Reach::Named && !(is_namesake && inquiry.symptom.says(Phrase::Waiting)) {
        return None;
    }
    let unmet = selector.children().iter().filter(|wanted| !is_met(nearest, wanted)).collect_vec();
    let quotes = unmet.iter().filter_map(|wanted| service.quote_setting(wanted));
    let quotes = quotes.chain(unmet.iter().filter_map(|wanted| nearest.quote_setting(nearest.label(&wanted.key))));
    let labels = unmet.iter().map(|wanted| format!("{}={}", wanted.key, wanted.as_str())).join(",");
    let mut suspect = inquiry.suspect(UNMATCHED, &service.subject, None, quotes)?.value("labels", &labels);
    let is_near = is_namesake || shared_keys > 0;
    if !is_near {
        suspect.specificity = Confidence::Medium;
    }
    let suspect = suspect
        .absence(format!("no gathered pod of namespace {} has all the labels that it selects", service.namespace()));
    Some(Candidate::suspect(
        suspect,
        stop.grounds().with(if is_near { Weight::Misfit } else { Weight::Mismatch }, true),
    ))
}

/// The unhealthy objects at, or behind, the addresses that the symptom cannot reach.
fn called<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, symptom, .. } = *inquiry;
    let addressed = inquiry
        .trail
        .mentions
        .iter()
        .filter(|mention| mention.word != mention.subject.name && symptom.says(Phrase::Waiting));
    let causes = addressed.flat_map(|mention| {
        let behind = structure::behind(graph, symptom, &mention.subject, 1).into_iter().map(|(cause, _)| cause);
        let workload = graph.workload_of(symptom);
        let others = graph.find(&mention.subject).into_iter().chain(behind).filter(move |cause| {
            let other = &graph[*cause];
            other.subject != symptom.subject
                && (workload.is_none() || Some(graph.workload_or_subject(other)) != workload)
        });
        others.map(|cause| Candidate {
            cause: Cause::Observed(cause),
            grounds: Grounds::new(
                Weight::Called,
                format!("it calls {}, which leads to {}", mention.word, graph[cause].subject),
            ),
        })
    });
    causes.collect()
}
