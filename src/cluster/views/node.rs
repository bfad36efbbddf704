//! What a Node's labels, taints and annotations mean.

use crate::cluster::{Detail, Field, Known, Object, Subject, Time, Unknown};

/// The prefix of the annotations that the machine-config daemon keeps on its node.
const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io/";
const HOST_NAME: &str = "kubernetes.io/hostname";
const ROLE: &str = "node-role.kubernetes.io/";
/// Its value is the role.
const OLD_ROLE: &str = "kubernetes.io/role";

#[derive(Clone, Copy)]
pub struct NodeView<'a>(pub &'a Object);

impl<'a> NodeView<'a> {
    pub fn roles(self) -> impl Iterator<Item = &'a str> {
        let labels = self.0.list("metadata.labels").iter();
        labels.filter_map(|label| label.key.strip_prefix(ROLE).or((label.key == OLD_ROLE).then(|| label.as_str())))
    }

    pub fn is_control_plane(self) -> bool {
        self.roles().any(|role| matches!(role, "master" | "control-plane"))
    }

    pub fn is_ready(self) -> bool {
        self.0.is_ready()
    }

    pub fn pressures(self) -> impl Iterator<Item = &'a str> {
        let raised = self.0.conditions().filter(|condition| condition.is("True"));
        raised.map(|condition| condition.kind()).filter(|kind| kind.ends_with("Pressure"))
    }

    /// A table shows only the roles, unless it was asked for the labels.
    pub fn labels(self) -> Known<&'a Field> {
        if self.0.detail == Detail::Row && !self.0.label(HOST_NAME).exists() {
            return Err(Unknown("the labels of the nodes".to_owned()));
        }
        Ok(self.0.at("metadata.labels"))
    }

    /// Its value of a label by which nodes are grouped. Every kubelet gives its node a host name of its own.
    pub fn domain(self, key: &str) -> Known<Option<&'a str>> {
        if key == HOST_NAME && !self.0.label(key).exists() {
            return Ok(Some(self.0.name()));
        }
        Ok(self.labels()?.value_of(key))
    }

    pub fn allocatable(self) -> Known<&'a Field> {
        let allocatable = self.0.at("status.allocatable");
        if allocatable.is_set() { Ok(allocatable) } else { Err(Unknown("what the nodes can allocate".to_owned())) }
    }

    pub fn cordon(self) -> &'a Field {
        self.0.at("spec.unschedulable")
    }

    pub fn is_cordoned(self) -> bool {
        self.0.is_true("spec.unschedulable")
    }

    pub fn cordoned_since(self) -> Option<Time> {
        let is_cordon = |taint: &&Field| taint.text("key") == "node.kubernetes.io/unschedulable";
        self.0.list("spec.taints").iter().find(is_cordon)?.time("timeAdded")
    }

    /// Taints that keep pods out.
    pub fn barring_taints(self) -> impl Iterator<Item = &'a Field> {
        self.0.list("spec.taints").iter().filter(|taint| taint.text("effect") != "PreferNoSchedule")
    }

    /// Barring taints that someone set, as opposed to those that mirror a role or a condition.
    pub fn custom_taints(self) -> impl Iterator<Item = &'a Field> {
        self.barring_taints().filter(|taint| !Self::is_condition_taint(taint) && !Self::is_control_plane_taint(taint))
    }

    pub fn is_condition_taint(taint: &Field) -> bool {
        taint.text("key").starts_with("node.kubernetes.io/")
    }

    pub fn is_control_plane_taint(taint: &Field) -> bool {
        matches!(taint.text("key").strip_prefix(ROLE), Some("master" | "control-plane"))
    }

    pub fn machine_config(self, key: &str) -> &'a Field {
        self.0.at(&format!("metadata.annotations.{MACHINE_CONFIG}{key}"))
    }

    pub fn is_degraded(self) -> bool {
        matches!(self.machine_config("state").as_str(), "Degraded" | "Unreconcilable")
    }

    pub fn is_updating(self) -> bool {
        matches!(self.machine_config("state").as_str(), "Working" | "Rebooting")
            || self.machine_config("currentConfig").as_str() != self.machine_config("desiredConfig").as_str()
    }

    pub fn machine(self) -> Option<Subject> {
        let (namespace, name) = self.0.annotation("machine.openshift.io/machine").split_once('/')?;
        Some(Subject::new("Machine", namespace, name))
    }

    /// Rendered configs are named `rendered-<pool>-<hash>`.
    pub fn pool(self) -> Option<&'a str> {
        let config = self.machine_config("desiredConfig").as_str().strip_prefix("rendered-")?;
        Some(config.rsplit_once('-')?.0)
    }
}
