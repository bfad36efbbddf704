//! Which ClusterOperator answers for which objects.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Cluster, Object, Subject, known_kind};
use crate::knowledge::{OPERATORS, Operator};

pub fn is_platform_namespace(namespace: &str) -> bool {
    namespace.starts_with("openshift-") || namespace.starts_with("kube-")
}

fn is_shared(namespace: &str) -> bool {
    OPERATORS.shared_namespaces.iter().any(|shared| shared == namespace)
}

/// Who answers for each namespace: as is known, or else the first operator that lists it.
fn by_namespace(cluster: &Cluster) -> BTreeMap<String, String> {
    let known = Operator::names(|_| true).flat_map(|name| {
        let stems = Operator::named(name).namespaces.iter();
        stems.flat_map(move |stem| ["", "-operator"].map(|ending| (format!("openshift-{stem}{ending}"), name)))
    });
    let listed = cluster.all("ClusterOperator").flat_map(|operator| {
        let related = operator.list("status.relatedObjects").iter();
        let namespaces = related.filter(|entry| entry.text("resource") == "namespaces");
        namespaces.map(|entry| (entry.text("name").to_owned(), operator.name()))
    });
    let claims = known.chain(listed.filter(|(namespace, _)| !is_shared(namespace) && namespace != "default"));
    claims.unique_by(|(namespace, _)| namespace.clone()).map(|(namespace, name)| (namespace, name.to_owned())).collect()
}

impl Cluster {
    fn namespace_operators(&self) -> &BTreeMap<String, String> {
        self.indexes.namespace_operators.get_or_init(|| by_namespace(self))
    }

    /// A guard pod only mirrors the readiness of a static pod on its node.
    pub fn is_guard(&self, pod: &Object) -> bool {
        is_platform_namespace(pod.namespace())
            && (pod.label("app").as_str() == "guard" || pod.name().starts_with("etcd-quorum-guard-"))
    }

    pub fn operator_of<'a>(&'a self, subject: &'a Subject) -> Option<&'a str> {
        let namespace = match subject.kind.as_str() {
            "ClusterOperator" => return Some(&subject.name),
            "Namespace" => subject.name.as_str(),
            "APIService" => self.get(subject)?.text("spec.service.namespace"),
            _ => subject.namespace.as_str(),
        };
        let is_it = |workload: &String| {
            workload.split_once('/').is_some_and(|(home, start)| home == namespace && subject.name.starts_with(start))
        };
        Operator::names(|operator| {
            operator.workloads.iter().any(is_it) || operator.kinds.iter().any(|kind| *kind == subject.kind)
        })
        .next()
        .or_else(|| self.namespace_operators().get(namespace).map(String::as_str))
    }

    /// The objects of `kind` that `operator` answers for.
    pub fn parts_of<'a>(&'a self, operator: &'a str, kind: &'a str) -> impl Iterator<Item = &'a Object> {
        let own = self.namespace_operators().iter().filter(move |(_, name)| *name == operator);
        let shared = Operator::named(operator).workloads.iter().filter_map(|workload| workload.split('/').next());
        let namespaces = own.map(|(namespace, _)| namespace.as_str()).chain(shared).unique();
        let objects = namespaces.flat_map(move |namespace| self.within(kind, namespace));
        objects.filter(move |object| self.operator_of(&object.subject) == Some(operator))
    }

    /// The pods of the operator itself, as opposed to those it manages.
    pub fn operator_pods<'a>(&'a self, operator: &'a str) -> impl Iterator<Item = &'a Object> {
        self.parts_of(operator, "Pod").filter(|pod| pod.name().contains("-operator-"))
    }

    /// The gathered objects among `paths`, each `Kind`, `Kind/name` or `Kind/namespace/name`.
    pub fn settings<'a>(&'a self, paths: &'a [String]) -> impl Iterator<Item = &'a Object> {
        paths.iter().flat_map(|path| match path.split('/').collect_vec()[..] {
            [kind, namespace, name] => Vec::from_iter(self.get(&Subject::new(kind, namespace, name))),
            [kind, name] => Vec::from_iter(self.get(&Subject::cluster_scoped(kind, name))),
            _ => self.all(path).collect(),
        })
    }

    /// Whether `operator` was gathered, and reports no trouble.
    pub fn is_green(&self, operator: &str) -> bool {
        self.get(&Subject::cluster_scoped("ClusterOperator", operator)).is_some_and(|operator| {
            operator.condition_is("Available", "True").is_some() && operator.condition_is("Degraded", "True").is_none()
        })
    }

    /// Whether all the ClusterOperators are listed, and none reports trouble.
    pub fn are_operators_well(&self) -> bool {
        self.shows_all_operators() && self.all("ClusterOperator").all(|operator| self.is_green(operator.name()))
    }

    /// Whether `subject` is an application's, where the input shows no platform to ask about.
    pub fn is_app_without_platform(&self, subject: &Subject) -> bool {
        let is_namespaced = !subject.namespace.is_empty()
            || self.coverage.is_pasted
                && known_kind(&subject.kind).is_some_and(|(_, is)| is)
                && !subject.name.is_empty();
        !self.is_openshift()
            && is_namespaced
            && !is_platform_namespace(&subject.namespace)
            && !self.coverage.has_log_bundle
            && !self.hosts_control_plane(&subject.namespace)
            && !subject.is_hosted_cluster()
    }

    /// Whether `pod` is one of those that give the other pods of its node a network.
    pub fn is_network_plugin(&self, pod: &Object) -> bool {
        pod.is_true("spec.hostNetwork")
            && self.operator_of(&pod.subject).is_some_and(|operator| Operator::named(operator).runs_pod_network)
    }

    /// Whether `subject` is an application's or an add-on's own, on a cluster that has a
    /// platform to tell it from.
    pub fn is_app_on_openshift(&self, subject: &Subject) -> bool {
        let namespace = if subject.kind == "Namespace" { &subject.name } else { &subject.namespace };
        let is_platform = is_shared(namespace) || self.hosts_control_plane(namespace) || subject.is_hosted_cluster();
        self.is_openshift() && !namespace.is_empty() && !is_platform && self.operator_of(subject).is_none()
    }
}
