//! The name of a Kubernetes object, whether or not it was gathered.

use std::fmt;

use compact_str::CompactString;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::knowledge::{Phrase, RESOURCES, spells};

/// Kinds that messages and paths spell in lower case, and whether each lives in a namespace.
const KINDS: &[(&str, bool)] = &[
    ("APIService", false),
    ("CatalogSource", true),
    ("CertificateSigningRequest", false),
    ("ClusterOperator", false),
    ("ClusterRole", false),
    ("ClusterRoleBinding", false),
    ("ClusterServiceVersion", true),
    ("ClusterVersion", false),
    ("ConfigMap", true),
    ("ConsolePlugin", false),
    ("CredentialsRequest", true),
    ("CronJob", true),
    ("CustomResourceDefinition", false),
    ("DaemonSet", true),
    ("Deployment", true),
    ("Endpoints", true),
    ("Event", true),
    ("FlowSchema", false),
    ("ImageStream", true),
    ("Infrastructure", false),
    ("IngressController", true),
    ("InstallPlan", true),
    ("Job", true),
    ("LimitRange", true),
    ("Machine", true),
    ("MachineConfig", false),
    ("MachineConfigPool", false),
    ("MachineSet", true),
    ("MutatingWebhookConfiguration", false),
    ("Namespace", false),
    ("NetworkPolicy", true),
    ("Node", false),
    ("OAuthClient", false),
    ("OperatorGroup", true),
    ("PersistentVolume", false),
    ("PersistentVolumeClaim", true),
    ("Pod", true),
    ("PodDisruptionBudget", true),
    ("PrometheusRule", true),
    ("ReplicaSet", true),
    ("ReplicationController", true),
    ("ResourceQuota", true),
    ("Role", true),
    ("RoleBinding", true),
    ("Route", true),
    ("Secret", true),
    ("SecurityContextConstraints", false),
    ("Service", true),
    ("ServiceAccount", true),
    ("ServiceMonitor", true),
    ("StatefulSet", true),
    ("IngressClass", false),
    ("StorageClass", false),
    ("Subscription", true),
    ("ValidatingWebhookConfiguration", false),
];

/// The kind of a subject of which the input gives only an error message.
pub const MESSAGE: &str = "Message";
/// Stands for the kind of a [`Subject::document`].
pub const DOCUMENT: &str = "etcd_info";

/// A Kubernetes object, by kind and name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(into = "Written", from = "Written")]
pub struct Subject {
    /// `Kind.group`, where several API groups define the kind and this is not the usual one.
    pub kind: CompactString,
    pub namespace: CompactString,
    pub name: CompactString,
}

/// A Kubernetes object, by kind and name.
#[derive(Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(inline)]
struct Written {
    kind: String,
    /// Only where several API groups define the kind, and this is not the usual one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    group: String,
    /// Absent when the object has none, or the input does not show it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    namespace: String,
    /// Absent when the input does not give it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
}

impl From<Subject> for Written {
    fn from(subject: Subject) -> Self {
        let (kind, group) = subject.kind.split_once('.').unwrap_or((&subject.kind, ""));
        Self { kind: kind.into(), group: group.into(), namespace: subject.namespace.into(), name: subject.name.into() }
    }
}

impl From<Written> for Subject {
    fn from(Written { kind, group, namespace, name }: Written) -> Self {
        Self::new(&if group.is_empty() { kind } else { format!("{kind}.{group}") }, &namespace, &name)
    }
}

impl Subject {
    pub fn new(kind: &str, namespace: &str, name: &str) -> Self {
        Self { kind: kind.into(), namespace: namespace.into(), name: name.into() }
    }

    pub fn cluster_scoped(kind: &str, name: &str) -> Self {
        Self::new(kind, "", name)
    }

    /// From a message, which may spell the kind in any case or in the plural.
    pub fn named(kind: &str, namespace: &str, name: &str) -> Self {
        match known_kind(kind) {
            Some((kind, false)) => Self::cluster_scoped(kind, name),
            Some((kind, true)) => Self::new(kind, namespace, name),
            None => Self::new(kind, namespace, name),
        }
    }

    pub fn version() -> Self {
        Self::cluster_scoped("ClusterVersion", "version")
    }

    /// A gathered file that is no API object: etcdctl's output.
    pub fn document(name: &str) -> Self {
        Self::cluster_scoped(DOCUMENT, name)
    }

    /// The stages that a unit of the bootstrap machine recorded.
    pub fn service_record(unit: &str) -> Self {
        Self::cluster_scoped("service_record", unit)
    }

    /// What `crictl inspect` or `podman inspect` said of a container.
    pub fn inspected_container(id: &str) -> Self {
        Self::cluster_scoped("inspected_container", id)
    }

    /// The bootstrap machine never becomes a Node.
    pub fn machine(name: &str, is_bootstrap: bool) -> Self {
        Self::cluster_scoped(if is_bootstrap { "Host" } else { "Node" }, name)
    }

    /// Something of which the input does not give the name.
    pub fn nameless(kind: &str) -> Self {
        Self::cluster_scoped(kind, "")
    }

    /// The first object that a message names.
    pub fn named_in(message: &str) -> Option<Self> {
        let found = Phrase::NamesObject.captures(message).next()?;
        let first_of = |groups: &[&str]| groups.iter().find_map(|group| found.get(*group)).map_or("", String::as_str);
        let kind = found
            .get("kind")
            .map_or(if found.contains_key("operator") { "ClusterOperator" } else { "Pod" }, String::as_str);
        let namespace = first_of(&["namespace", "home", "pod_namespace", "sandbox_namespace"]);
        Some(Self::named(kind, namespace, first_of(&["name", "pod", "sandbox", "operator"])))
    }

    /// False for the gathered files that are no API objects.
    pub fn is_api_object(&self) -> bool {
        !self.kind.contains('_')
    }

    pub fn plain_kind(&self) -> &str {
        self.kind.split('.').next().unwrap_or_default()
    }

    /// A guest cluster or its nodes, as a management cluster has them.
    pub fn is_hosted_cluster(&self) -> bool {
        matches!(self.kind.as_str(), "HostedCluster" | "NodePool")
    }

    pub fn is_workload(&self) -> bool {
        matches!(self.kind.as_str(), "Deployment" | "DaemonSet" | "StatefulSet" | "Job")
    }

    /// `Kind/name` or `Kind/namespace/name`, the form that globs match.
    pub fn path(&self) -> String {
        [&self.kind, &self.namespace, &self.name].into_iter().filter(|part| !part.is_empty()).join("/")
    }
}

/// A journal names a node by its host name, which may lack the domain.
pub fn is_host_of(host: &str, node: &str) -> bool {
    node == host || node.split('.').next() == Some(host)
}

/// The kind that `word` spells, and whether it lives in a namespace.
pub fn known_kind(word: &str) -> Option<(&'static str, bool)> {
    KINDS.iter().copied().find(|(kind, _)| spells(word, kind))
}

/// The kind that a command line calls `resource`, by any of its names and with or without its
/// group. Of a kind that is not known, this is the word itself.
pub fn kind_of(resource: &str) -> String {
    let word = resource.split('.').next().unwrap_or_default();
    let listed = || RESOURCES.iter().find(|resource| resource.is_called(word)).map(|resource| resource.kind.as_str());
    known_kind(word).map(|(kind, _)| kind).or_else(listed).unwrap_or(word).to_owned()
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.namespace.as_str() {
            _ if self.kind == MESSAGE => out.write_str("a program"),
            _ if self.kind == TEST => write!(out, "Test \"{}\"", short_name(&self.name)),
            _ if self.name.is_empty() => write!(out, "the {}", self.kind),
            "" => write!(out, "{} {}", self.kind, self.name),
            namespace => write!(out, "{} {namespace}/{}", self.kind, self.name),
        }
    }
}

/// The kinds of the subjects that belong to a job, and to no cluster.
pub const STEP: &str = "Step";

pub const TEST: &str = "Test";

/// A test's name without its tags.
pub fn short_name(name: &str) -> String {
    let parts = name.split('[').map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    let short = parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    // The brackets of `test_cart[empty]` hold no tag.
    if short.contains(' ') { short } else { name.to_owned() }
}

impl Subject {
    pub fn is_of_job(&self) -> bool {
        self.kind == STEP || self.kind == TEST
    }
}
