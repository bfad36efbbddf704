//! The scheduler of a cluster that has no operator to speak for it.

use crate::cluster::{Cluster, NodeView, Object, PodView, Subject};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

/// Its pod, or else the node that it runs on.
pub fn subject(cluster: &Cluster) -> Option<Subject> {
    if cluster.is_openshift() {
        return None;
    }
    let pods = cluster.within("Pod", "kube-system").filter(|pod| pod.name().starts_with("kube-scheduler"));
    let nodes = cluster.all("Node").filter(|node| NodeView(node).is_control_plane());
    let first = pods.min_by_key(|pod| pod.is_ready()).into_iter().chain(nodes).next();
    first.map(|object| object.subject.clone())
}

pub fn is_awaited_by(pod: &Object) -> bool {
    matches!(pod.text("spec.schedulerName"), "" | "default-scheduler")
}

pub fn silent<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(scheduler) = subject(cluster) else { return Vec::new() };
    let last_placed = cluster.all("Pod").filter(|pod| !pod.node_name().is_empty()).filter_map(Object::created).max();
    let ignored = cluster.all("Pod").filter(|pod| PodView(pod).is_never_scheduled() && is_awaited_by(pod));
    let oldest = ignored.filter(|pod| pod.created() > last_placed).min_by_key(|pod| pod.created());
    let observation = oldest.and_then(|pod| {
        let observation = Observation::new(rule, &scheduler, pod.created(), Evidence::Fact(pod.quote("status.phase")?));
        Some(observation.absence(format!("no pod has been given a node since {} was created", pod.subject)))
    });
    Vec::from_iter(observation)
}
