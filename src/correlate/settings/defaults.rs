//! What admission added to a pod, which its template does not ask for.

use itertools::Itertools;

use crate::cluster::{Field, Object, PodView, Quote};
use crate::correlate::authored;
use crate::correlate::explanation::{Basis, Doubt, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Cause, Inquiry};
use crate::knowledge::{Defaulted, Phrase, TOPOLOGY};
use crate::kube::admission::webhooks::{self, Addition};
use crate::rules::Confidence;

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    if let Some(workload) = cluster.get(&symptom.subject).filter(|one| one.subject.is_workload() && one.is_whole()) {
        return refused_sidecar(inquiry, workload);
    }
    let Some(pod) = cluster.get(&symptom.subject).filter(|pod| symptom.is_kind("Pod") && pod.is_whole()) else {
        return Vec::new();
    };
    let (has_template, additions) = (webhooks::template(cluster, pod).is_some(), webhooks::additions(cluster, pod));
    let mut candidates = Vec::new();
    for defaulted in &TOPOLOGY.defaults {
        if !has_template && !defaulted.noted_at.iter().any(|path| pod.at(path).exists()) {
            continue;
        }
        let at_issue = additions
            .iter()
            .filter(|added| added.path.contains(&defaulted.field) && is_at_issue(inquiry, pod, defaulted, added));
        let leaves = at_issue.map(|added| added.leaf).collect_vec();
        if !leaves.is_empty() {
            candidates.extend(sources(inquiry, pod, defaulted, &leaves));
        }
    }
    candidates
}

/// The webhooks that can have added a container which admission refuses, and which the template does not have.
fn refused_sidecar<'a>(inquiry: &Inquiry<'_, 'a>, workload: &Object) -> Vec<Candidate<'a>> {
    let own = workload.list("spec.template.spec.containers").len();
    let mut refused =
        inquiry.symptom.clue_quotes().take(1).flat_map(|clue| Phrase::ContainerPlace.captures(&clue.text));
    let mut candidates = Vec::new();
    if own == 0 || !refused.any(|found| found["place"].parse().is_ok_and(|place: usize| place >= own)) {
        return candidates;
    }
    for configuration in inquiry.cluster.all("MutatingWebhookConfiguration").filter(|one| !authored::is_generated(one))
    {
        let Some(webhook) = webhooks::called(inquiry.cluster, configuration, PodView(workload)) else { continue };
        let selectors = ["namespaceSelector", "objectSelector"].map(|key| webhook.at(key));
        let proof = configuration.proof([webhook.at("name")].into_iter().chain(selectors));
        let Some(mut suspect) = inquiry.suspect("default-injected", &configuration.subject, None, proof) else {
            continue;
        };
        suspect.specificity = Confidence::Medium;
        let why =
            format!("the container that is refused is not in its template, and {} applies", configuration.subject);
        // One that came with the install has let the platform's pods run since.
        let is_of_the_install = configuration.created() < inquiry.cluster.installed();
        let grounds =
            Grounds::new(Basis::Proven, Reach::Own, why).fitting(true).doubted(Doubt::Generated, is_of_the_install);
        candidates.push(Candidate::suspect(suspect.value("added", "a container"), grounds));
    }
    candidates
}

fn is_at_issue(inquiry: &Inquiry, pod: &Object, defaulted: &Defaulted, Addition { path, leaf }: &Addition) -> bool {
    if let Some(phrase) = defaulted.when {
        return inquiry.symptom.says(phrase);
    }
    let mut statuses = pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"));
    let failing = statuses.find(|status| !status.is_true("ready")).map_or("", |status| status.text("name"));
    if leaf.as_str() == failing && path.ends_with(&format!("ontainers[{failing}].name"))
        || !inquiry.terms.in_leaf(leaf).is_empty()
    {
        return true;
    } else if !path.contains(".env") {
        return false;
    }
    let twin = inquiry
        .cluster
        .peers_of(pod)
        .into_iter()
        .find(|peer| peer.is_ready() && peer.owners().next() == pod.owners().next());
    twin.is_some_and(|twin| !twin.at("spec").leaves("spec").contains_key(path))
}

/// The first kind of source that accounts for `leaves`.
fn sources<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    defaulted: &Defaulted,
    leaves: &[&Field],
) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    for source in &defaulted.sources {
        for object in inquiry.cluster.all(&source.kind) {
            let home = if source.kind == "Namespace" { object.name() } else { object.namespace() };
            if ["", pod.namespace()].contains(&home) {
                found.extend(match &source.at {
                    Some(path) => by_default(inquiry, pod, object, path, leaves),
                    None => by_webhook(inquiry, pod, object, leaves),
                });
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

fn by_default<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    source: &Object,
    path: &str,
    leaves: &[&Field],
) -> Option<Candidate<'a>> {
    let mut pairs = source.each(path).into_iter().cartesian_product(leaves.iter().copied()).collect_vec();
    pairs.retain(|(setting, leaf)| {
        setting.as_str().contains(leaf.key.as_str()) || (&setting.key, setting.as_str()) == (&leaf.key, leaf.as_str())
    });
    let (setting, leaf) = pairs.into_iter().max_by_key(|(_, leaf)| !inquiry.terms.in_leaf(leaf).is_empty())?;
    injected(inquiry, pod, source, source.quote_setting(setting)?, &[leaf])
}

/// A webhook does not show what it adds, so it is only known to have been called.
fn by_webhook<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    configuration: &Object,
    leaves: &[&Field],
) -> Option<Candidate<'a>> {
    // One that came with the install has let the platform's pods run since.
    let is_of_the_install = configuration
        .created()
        .zip(inquiry.cluster.installed())
        .is_some_and(|(created, installed)| created < installed);
    if is_of_the_install && inquiry.cluster.operator_of(&pod.subject).is_some()
        || pod.created().is_some() && configuration.created() > pod.created()
    {
        return None;
    }
    let webhook = webhooks::called(inquiry.cluster, configuration, PodView(pod))?;
    let mut candidate = injected(inquiry, pod, configuration, configuration.quote_field(webhook.at("name"))?, leaves)?;
    if let Cause::Suspect(suspect) = &mut candidate.cause {
        (suspect.specificity, suspect.during.since) = (Confidence::Medium, configuration.created());
    }
    candidate.grounds =
        candidate.grounds.doubted(Doubt::Generated, is_of_the_install || authored::is_generated(configuration));
    Some(candidate)
}

fn injected<'a>(
    inquiry: &Inquiry<'_, 'a>,
    pod: &Object,
    source: &Object,
    setting: Quote,
    leaves: &[&Field],
) -> Option<Candidate<'a>> {
    let added = pod.proof(leaves.iter().copied().take(2));
    let what = added.first().map(|quote| format!("{}: {}", quote.key, quote.text))?;
    let suspect = inquiry.suspect("default-injected", &source.subject, None, [setting].into_iter().chain(added))?;
    let why = format!("the pod has what its template does not ask for, and {} applies to it", source.subject);
    let grounds = Grounds::new(Basis::Proven, Reach::Own, why).fitting(true);
    Some(Candidate::suspect(suspect.value("added", what.trim_matches([':', ' '])), grounds))
}
