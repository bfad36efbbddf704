//! Which ClusterOperator answers for which objects, and when it takes its turn in an update.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Cluster, Facts, Subject};

/// Each operator's namespaces, less `openshift-` and an optional `-operator`. `relatedObjects`
/// alone would not do: operators also list their neighbours' namespaces, or have not reported.
const NAMESPACES: &[(&str, &[&str])] = &[
    ("authentication", &["authentication", "oauth-apiserver"]),
    ("cloud-controller-manager", &["cloud-controller-manager"]),
    ("cloud-credential", &["cloud-credential"]),
    ("cluster-api", &["cluster-api"]),
    ("console", &["console"]),
    ("dns", &["dns"]),
    ("etcd", &["etcd"]),
    ("image-registry", &["image-registry"]),
    ("ingress", &["ingress", "ingress-canary"]),
    ("insights", &["insights"]),
    ("kube-apiserver", &["kube-apiserver"]),
    ("kube-controller-manager", &["kube-controller-manager"]),
    ("kube-scheduler", &["kube-scheduler"]),
    ("kube-storage-version-migrator", &["kube-storage-version-migrator"]),
    ("machine-api", &["machine-api"]),
    ("machine-approver", &["cluster-machine-approver"]),
    ("machine-config", &["machine-config"]),
    ("marketplace", &["marketplace"]),
    ("monitoring", &["monitoring", "user-workload-monitoring"]),
    ("network", &["network", "multus", "ovn-kubernetes", "sdn", "network-diagnostics", "network-node-identity"]),
    ("node-tuning", &["cluster-node-tuning"]),
    ("olm", &["catalogd", "operator-controller", "cluster-olm"]),
    ("openshift-apiserver", &["apiserver"]),
    ("openshift-controller-manager", &["controller-manager", "route-controller-manager"]),
    ("openshift-samples", &["cluster-samples"]),
    ("operator-lifecycle-manager", &["operator-lifecycle-manager"]),
    ("service-ca", &["service-ca"]),
    ("storage", &["cluster-storage", "cluster-csi-drivers"]),
];

/// Where operators share a namespace: (namespace, how a name begins, operator).
const WORKLOADS: &[(&str, &str, &str)] = &[
    ("openshift-config-operator", "", "config-operator"),
    ("openshift-machine-api", "cluster-autoscaler", "cluster-autoscaler"),
    ("openshift-machine-api", "cluster-baremetal", "baremetal"),
    ("openshift-machine-api", "metal3", "baremetal"),
    ("openshift-machine-api", "control-plane-machine-set", "control-plane-machine-set"),
    ("openshift-cluster-storage-operator", "csi-snapshot", "csi-snapshot-controller"),
    ("openshift-operator-lifecycle-manager", "catalog-operator", "operator-lifecycle-manager-catalog"),
    ("openshift-operator-lifecycle-manager", "packageserver", "operator-lifecycle-manager-packageserver"),
];

/// Namespaces that many operators list, and none answers for.
const SHARED: &[&str] =
    &["default", "kube-system", "openshift", "openshift-config", "openshift-config-managed", "openshift-infra"];

/// In an update, a level must finish before the next begins.
pub fn run_level(operator: &str) -> u8 {
    match operator {
        "config-operator" => 10,
        "etcd" | "kube-apiserver" => 20,
        "kube-controller-manager" | "kube-scheduler" => 25,
        "cloud-controller-manager" => 26,
        "machine-api" | "control-plane-machine-set" | "cluster-api" => 30,
        "baremetal" => 31,
        "dns" | "network" => 70,
        "machine-config" => 80,
        _ => 50,
    }
}

pub fn is_platform_namespace(namespace: &str) -> bool {
    namespace.starts_with("openshift-") || namespace.starts_with("kube-")
}

pub(super) fn by_related_namespace(facts: &Facts) -> BTreeMap<String, String> {
    let claims = facts.all("ClusterOperator").flat_map(|operator| {
        let related = operator.list("status.relatedObjects").iter();
        related
            .filter(|entry| entry.text("resource") == "namespaces")
            .map(|entry| (entry.text("name"), operator.name()))
    });
    let first_claims =
        claims.filter(|(namespace, _)| !SHARED.contains(namespace)).unique_by(|(namespace, _)| *namespace);
    first_claims.map(|(namespace, operator)| (namespace.to_owned(), operator.to_owned())).collect()
}

impl Cluster {
    pub fn operator_of<'a>(&'a self, subject: &'a Subject) -> Option<&'a str> {
        let namespace = match subject.kind.as_str() {
            "ClusterOperator" => return Some(&subject.name),
            "MachineConfigPool" => return Some("machine-config"),
            "Etcd" => return Some("etcd"),
            "Namespace" => subject.name.as_str(),
            "APIService" => self.get(subject)?.text("spec.service.namespace"),
            _ => subject.namespace.as_str(),
        };
        let stem = namespace.strip_prefix("openshift-").map(|rest| rest.strip_suffix("-operator").unwrap_or(rest));
        let by_workload =
            WORKLOADS.iter().find(|(home, start, _)| *home == namespace && subject.name.starts_with(start));
        by_workload
            .map(|(_, _, operator)| *operator)
            .or_else(|| Some(NAMESPACES.iter().find(|(_, stems)| stem.is_some_and(|stem| stems.contains(&stem)))?.0))
            .or_else(|| self.namespace_operators.get(namespace).map(String::as_str))
    }

    /// Whether `subject` is an application's or an add-on's own, on a cluster that has a
    /// platform to tell it from.
    pub fn is_application(&self, subject: &Subject) -> bool {
        let namespace = if subject.kind == "Namespace" { &subject.name } else { &subject.namespace };
        self.is_openshift()
            && !SHARED[1..].contains(&namespace.as_str())
            && !matches!(namespace.as_str(), "" | "openshift-cluster-version")
            && self.operator_of(subject).is_none()
    }
}
