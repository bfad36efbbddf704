//! Which admission webhooks are called for a new pod, and what admission added to one.

use crate::cluster::{Cluster, Field, Known, Object, PodView, Unknown, all_of};
use crate::kube::labels::{selects_namespace, selects_pod};

/// A setting of a pod that its template does not ask for.
pub struct Addition<'a> {
    pub path: String,
    pub leaf: &'a Field,
}

fn takes_new_pods(rule: &Field) -> bool {
    // What a hand-written rule leaves out is taken to be meant.
    let lists = |key: &str, values: &[&str]| {
        rule.list(key).is_empty() || rule.list(key).iter().any(|entry| values.contains(&entry.as_str()))
    };
    lists("operations", &["*", "CREATE"])
        && lists("apiGroups", &["*", ""])
        && lists("apiVersions", &["*", "v1"])
        && rule.list("resources").iter().any(|entry| ["*", "*/*", "pods", "pods/*"].contains(&entry.as_str()))
        && rule.text("scope") != "Cluster"
}

pub fn is_called(cluster: &Cluster, webhook: &Field, pod: PodView) -> Known<bool> {
    let (namespaces, objects) = (webhook.at("namespaceSelector"), webhook.at("objectSelector"));
    all_of([
        Ok(webhook.list("rules").iter().any(takes_new_pods)),
        if namespaces.is_set() { selects_namespace(cluster, namespaces, pod.0.namespace()) } else { Ok(true) },
        if objects.is_set() { selects_pod(objects, pod) } else { Ok(true) },
        match webhook.list("matchConditions") {
            [] => Ok(true),
            _ => Err(Unknown(format!("what the matchConditions of {} come to", webhook.text("name")))),
        },
    ])
}

/// The webhook of `configuration` that is, or else may be, called for `pod`.
pub fn called<'a>(cluster: &Cluster, configuration: &'a Object, pod: PodView) -> Option<&'a Field> {
    let webhooks = configuration.list("webhooks").iter().map(|webhook| (webhook, is_called(cluster, webhook, pod)));
    webhooks
        .filter(|(_, is_called)| *is_called != Ok(false))
        .min_by_key(|(_, is_called)| is_called.is_err())
        .map(|(webhook, _)| webhook)
}

/// The spec of the template from which `pod` was made, if that was gathered.
pub fn template<'a>(cluster: &'a Cluster, pod: &Object) -> Option<&'a Field> {
    let mut owners = pod.owners().chain(cluster.workload_of(pod)).filter_map(|owner| cluster.get(&owner));
    owners.find_map(|owner| Some(owner.at("spec.template.spec")).filter(|spec| spec.is_set()))
}

/// Without a template, this is all that the pod has.
pub fn additions<'a>(cluster: &'a Cluster, pod: &'a Object) -> Vec<Addition<'a>> {
    let asked = template(cluster, pod).map(|template| template.leaves("spec")).unwrap_or_default();
    // Any other owner's template may have changed since the pod was made.
    let is_as_made = pod.owners().any(|owner| owner.kind == "ReplicaSet" && cluster.get(&owner).is_some());
    let mut additions = Vec::new();
    for (path, leaf) in pod.at("spec").leaves("spec") {
        let may_be_rewritten = is_as_made && (path.ends_with(".image") || path.contains(".resources."));
        let is_new = asked.get(&path).is_none_or(|asked| may_be_rewritten && asked.as_str() != leaf.as_str());
        // Every pod is given a token to mount and a security context.
        if is_new && !path.contains(".volumeMounts") && !path.contains(".securityContext") && !pod.may_be_secret(&path)
        {
            additions.push(Addition { path, leaf });
        }
    }
    additions
}
