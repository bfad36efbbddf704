//! What admission added to a pod, which its template does not ask for.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Quote, Subject};
use crate::correlate::graph::Grounds;
use crate::knowledge::{Defaulted, TOPOLOGY, Weight};
use crate::rules::Confidence;

const INJECTED: &str = "default-injected";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let Some(pod) = cluster.get(&symptom.subject).filter(|pod| symptom.is_kind("Pod") && pod.is_whole()) else {
        return Vec::new();
    };
    let mut owners = pod.owners().chain(cluster.workload_of(pod)).filter_map(|owner| cluster.get(&owner));
    let template = owners.find_map(|owner| Some(owner.at("spec.template.spec")).filter(|spec| spec.is_set()));
    let asked = template.map(|template| template.leaves("spec")).unwrap_or_default();
    // Any other owner's template may have changed since the pod was made.
    let is_as_made = pod.owners().any(|owner| owner.kind == "ReplicaSet" && cluster.get(&owner).is_some());
    let is_rewritten = |path: &str, asked: &Field, leaf: &Field| {
        is_as_made && path.ends_with(".image") && asked.as_str() != leaf.as_str()
    };
    // Every pod is given a token to mount and a security context.
    let is_added = |path: &String, leaf: &Field| {
        asked.get(path).is_none_or(|asked| is_rewritten(path, asked, leaf))
            && !path.contains(".volumeMounts")
            && !path.contains(".securityContext")
    };
    let added = pod
        .at("spec")
        .leaves("spec")
        .into_iter()
        .filter(|(path, leaf)| is_added(path, leaf) && !pod.may_be_secret(path))
        .collect_vec();
    let is_known =
        |defaulted: &&Defaulted| template.is_some() || defaulted.noted_at.iter().any(|path| pod.at(path).exists());
    let candidates = TOPOLOGY.defaults.iter().filter(is_known).flat_map(|defaulted| {
        let leaves = added
            .iter()
            .filter(|(path, leaf)| path.contains(&defaulted.field) && is_at_issue(inquiry, pod, defaulted, path, leaf));
        sources(inquiry, pod, defaulted, &leaves.map(|(_, leaf)| *leaf).collect_vec())
    });
    candidates.collect()
}

fn is_at_issue(inquiry: &Inquiry, pod: &Object, defaulted: &Defaulted, path: &str, leaf: &Field) -> bool {
    if let Some(phrase) = defaulted.when {
        return inquiry.symptom.says(phrase);
    }
    let is_failing_container = |name: &str| {
        let mut statuses = pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"));
        path.ends_with(&format!("ontainers[{name}].name"))
            && statuses.find(|status| !status.is_true("ready")).is_some_and(|status| status.text("name") == name)
    };
    let is_lacked_by_twin = || {
        let mut peers = inquiry.cluster.peers_of(pod).into_iter();
        let twin = peers.find(|peer| peer.is_ready() && peer.owners().next() == pod.owners().next());
        twin.is_some_and(|twin| !twin.at("spec").leaves("spec").contains_key(path))
    };
    is_failing_container(leaf.as_str())
        || path.contains(".env") && is_lacked_by_twin()
        || !inquiry.terms.in_leaf(leaf).is_empty()
}

/// The first kind of source that accounts for `leaves`.
fn sources<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    defaulted: &Defaulted,
    leaves: &[&Field],
) -> Vec<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let installed = cluster.installed();
    let of_source = defaulted.sources.iter().filter(|_| !leaves.is_empty()).map(|source| {
        let objects = cluster.all(&source.kind).filter(|object| match source.kind.as_str() {
            "Namespace" => object.name() == pod.namespace(),
            _ => ["", pod.namespace()].contains(&object.namespace()),
        });
        let found = objects.filter_map(|object| match &source.at {
            Some(path) => {
                let supplies = |setting: &Field, leaf: &Field| {
                    setting.as_str().contains(leaf.key.as_str())
                        || (&setting.key, setting.as_str()) == (&leaf.key, leaf.as_str())
                };
                let pairs = object.each(path).into_iter().cartesian_product(leaves.iter().copied());
                let (setting, leaf) = pairs
                    .filter(|(setting, leaf)| supplies(setting, leaf))
                    .max_by_key(|(_, leaf)| !inquiry.terms.in_leaf(leaf).is_empty())?;
                injected(inquiry, pod, object, object.quote_setting(setting)?, &[leaf], Confidence::High)
            }
            // A webhook that came with the install has let the platform's pods run since.
            None if object.created().zip(installed).is_some_and(|(created, installed)| created < installed) => None,
            None => injected(
                inquiry,
                pod,
                object,
                object.quote_field(mutating(inquiry, object, pod)?.at("name"))?,
                leaves,
                Confidence::Medium,
            ),
        });
        found.collect_vec()
    });
    of_source.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

/// The webhook of `configuration` that is called for `pod`.
fn mutating<'a>(inquiry: &Inquiry, configuration: &'a Object, pod: &Object) -> Option<&'a Field> {
    let namespace = inquiry.cluster.get(&Subject::cluster_scoped("Namespace", pod.namespace()));
    configuration.list("webhooks").iter().find(|webhook| {
        let selects = |path, object: Option<&Object>| {
            !webhook.at(path).is_set() || object.is_none_or(|object| object.is_selected_by(webhook.at(path)))
        };
        webhook.each("rules[].resources[]").iter().any(|resource| matches!(resource.as_str(), "pods" | "*"))
            && selects("namespaceSelector", namespace)
            && selects("objectSelector", Some(pod))
    })
}

fn injected<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    source: &Object,
    setting: Quote,
    leaves: &[&Field],
    specificity: Confidence,
) -> Option<Candidate<'a>> {
    let added = leaves.iter().filter_map(|leaf| pod.quote_setting(leaf)).take(2).collect_vec();
    let what = added.first().map(|quote| format!("{}: {}", quote.key, quote.text))?;
    let mut suspect = inquiry.suspect(
        INJECTED,
        &source.subject,
        source.created().filter(|_| specificity < Confidence::High),
        [setting].into_iter().chain(added),
    )?;
    suspect.specificity = specificity;
    let grounds = Grounds::new(
        Weight::OwnReference,
        format!("the pod has what its template does not ask for, and {} applies to it", source.subject),
    );
    let grounds = grounds
        .with(Weight::Misfit, true)
        .with(Weight::Confirmed, true)
        .with(Weight::Generated, super::settings::is_generated(source) && specificity < Confidence::High);
    Some(Candidate::suspect(suspect.value("added", what.trim_end_matches([':', ' '])), grounds))
}
