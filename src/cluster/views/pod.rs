//! A pod, or the pod template of a workload.

use std::net::IpAddr;

use crate::cluster::{Detail, Field, Known, Object, Subject, Unknown};

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";

#[derive(Clone, Copy)]
pub struct PodView<'a>(pub &'a Object);

impl<'a> PodView<'a> {
    fn root(self) -> &'a Field {
        if self.0.subject.kind == "Pod" { &self.0.root } else { self.0.at("spec.template") }
    }

    fn shown(self, least: Detail, what: &str, path: &str) -> Known<&'a Field> {
        if self.0.detail < least {
            return Err(Unknown(format!("the {what} of {}", self.0.subject)));
        }
        Ok(self.root().at("spec").at(path))
    }

    /// For what only the whole object shows, such as security contexts.
    pub fn spec(self) -> Known<&'a Field> {
        let spec = self.root().at("spec");
        if self.0.is_whole() && spec.is_set() {
            Ok(spec)
        } else {
            Err(Unknown(format!("the YAML of {}", self.0.subject)))
        }
    }

    pub fn labels(self) -> Known<&'a Field> {
        let labels = self.root().at("metadata.labels");
        if self.0.detail == Detail::Row && !labels.is_set() {
            return Err(Unknown(format!("the labels of {}", self.0.subject)));
        }
        Ok(labels)
    }

    pub fn annotations(self) -> &'a Field {
        self.root().at("metadata.annotations")
    }

    pub fn node_selector(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Described, "node selector", "nodeSelector")?.children())
    }

    pub fn tolerations(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Described, "tolerations", "tolerations")?.children())
    }

    /// The terms that the scheduler must meet, here and in the next two.
    pub fn node_affinity(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Whole, "affinity", "affinity.nodeAffinity")?.at(REQUIRED).list("nodeSelectorTerms"))
    }

    pub fn pod_affinity(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Whole, "affinity", "affinity.podAffinity")?.list(REQUIRED))
    }

    pub fn anti_affinity(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Whole, "affinity", "affinity.podAntiAffinity")?.list(REQUIRED))
    }

    pub fn spread_constraints(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Whole, "topology spread", "topologySpreadConstraints")?.children())
    }

    pub fn containers(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Described, "containers", "containers")?.children())
    }

    pub fn init_containers(self) -> Known<&'a [Field]> {
        Ok(self.shown(Detail::Described, "containers", "initContainers")?.children())
    }

    pub fn all_containers(self) -> Known<Vec<&'a Field>> {
        Ok(self.init_containers()?.iter().chain(self.containers()?).collect())
    }

    /// An init container that goes on running beside the others.
    pub fn is_sidecar(container: &Field) -> bool {
        container.text("restartPolicy") == "Always"
    }

    /// The ports that its running containers declare.
    pub fn ports(self) -> Known<Vec<&'a Field>> {
        let sidecars = self.init_containers()?.iter().filter(|init| Self::is_sidecar(init));
        Ok(self.containers()?.iter().chain(sidecars).flat_map(|container| container.list("ports")).collect())
    }

    /// The claims that it mounts, each with the field that names it.
    pub fn claims(self) -> Known<Vec<(Subject, &'a Field)>> {
        let mut claims = Vec::new();
        for volume in self.shown(Detail::Described, "volumes", "volumes")?.children() {
            let (stated, own) = (volume.at("persistentVolumeClaim.claimName"), volume.at("name"));
            let claim = |name: &str| Subject::new("PersistentVolumeClaim", self.0.namespace(), name);
            if stated.is_set() {
                claims.push((claim(stated.as_str()), stated));
            } else if volume.at("ephemeral").is_set() {
                claims.push((claim(&format!("{}-{}", self.0.name(), own.as_str())), own));
            }
        }
        Ok(claims)
    }

    /// All that the scheduler asks of it, as one text. Pods with the same wishes and labels fit on the same nodes.
    pub fn wishes(self) -> String {
        let parts = ["nodeSelector", "tolerations", "affinity", "topologySpreadConstraints"]
            .map(|key| self.root().at("spec").at(key));
        let sizes = self.root().each("spec.containers[].resources");
        let leaves = parts.into_iter().chain(sizes).flat_map(|part| part.leaves(&part.key));
        let mut wishes: Vec<String> = leaves.map(|(path, leaf)| format!("{path}={}", leaf.as_str())).collect();
        wishes.extend(self.claims().unwrap_or_default().iter().map(|(claim, _)| claim.path()));
        wishes.join(" ")
    }

    /// The user name of its service account.
    pub fn user(self) -> String {
        let name = self.root().text("spec.serviceAccountName");
        format!("system:serviceaccount:{}:{}", self.0.namespace(), if name.is_empty() { "default" } else { name })
    }

    pub fn is_on_host_network(self) -> bool {
        self.root().is_true("spec.hostNetwork")
    }

    pub fn address(self) -> Option<IpAddr> {
        self.0.text("status.podIP").parse().ok()
    }

    /// It holds nothing any more: no room, port, address or volume.
    pub fn has_ended(self) -> bool {
        matches!(self.0.text("status.phase"), "Succeeded" | "Failed")
    }

    pub fn is_unschedulable(self) -> bool {
        self.0.node_name().is_empty() && self.0.condition_is("PodScheduled", "False").is_some()
    }

    /// It is Pending, and no scheduler has said a word of it.
    pub fn is_never_scheduled(self) -> bool {
        self.0.text("status.phase") == "Pending"
            && self.0.node_name().is_empty()
            && self.0.conditions().next().is_none()
    }
}
