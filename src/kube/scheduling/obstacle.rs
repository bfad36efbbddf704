//! What can keep a pod off a node.

use crate::cluster::{Field, NodeView, Object, PodView, Quote};
use crate::kube::labels::{requirements, spelled_out};
use crate::kube::resources::{request_fields, spoken};

#[derive(Clone, Copy)]
pub enum Obstacle<'a> {
    Cordon,
    Taint(&'a Field),
    /// A requirement of the pod's node selector or node affinity.
    Selector(&'a Field),
    /// The holder's port.
    HostPort {
        holder: &'a Object,
        port: &'a Field,
    },
    /// The node has this much of a resource in all, and the pod asks for more than is free.
    Room {
        resource: &'a str,
        asked: i128,
        allocatable: i128,
    },
    /// A term of the pod's affinity, which no pod near the node meets.
    Affinity(&'a Field),
    /// A term of the pod's own anti-affinity, which selects `other`.
    AntiAffinity {
        other: &'a Object,
        term: &'a Field,
    },
    /// A term of the anti-affinity of `other`, which selects the pod.
    Repelled {
        other: &'a Object,
        term: &'a Field,
    },
    /// The node lacks the label by which a constraint spreads the pods.
    SpreadLabel(&'a Field),
    Skew(&'a Field),
    /// A volume or a storage class, and its field that leaves the node out.
    VolumePlace {
        source: &'a Object,
        field: &'a Field,
    },
    /// A claim, for which no free volume is at the node.
    NoVolume(&'a Object),
    /// The node's CSINode, and how many volumes it can attach.
    VolumeLimit {
        limits: &'a Object,
        count: &'a Field,
    },
}

impl<'a> Obstacle<'a> {
    /// The node was never meant for the pod.
    pub fn is_by_design(self) -> bool {
        match self {
            Self::Taint(taint) => NodeView::is_control_plane_taint(taint),
            Self::Selector(_) | Self::VolumePlace { .. } | Self::NoVolume(_) | Self::SpreadLabel(_) => true,
            _ => false,
        }
    }

    /// The node is cordoned, or has a taint that is not its role's.
    pub fn closes_node(self) -> bool {
        matches!(self, Self::Cordon | Self::Taint(_)) && !self.is_by_design()
    }

    /// The pod whose presence is the obstacle.
    pub fn other_pod(self) -> Option<&'a Object> {
        match self {
            Self::HostPort { holder: other, .. } | Self::AntiAffinity { other, .. } | Self::Repelled { other, .. } => {
                Some(other)
            }
            _ => None,
        }
    }

    /// Words that follow a count of nodes.
    pub fn describe(self) -> String {
        match self {
            Self::Cordon => "cordoned".to_owned(),
            Self::Taint(taint) => format!("tainted with {}", taint.text("key")),
            Self::Selector(_) => "without the labels that it selects".to_owned(),
            Self::HostPort { port, .. } => format!("with host port {} taken", port.as_str()),
            Self::Room { resource: "pods", .. } => "with as many pods as allowed".to_owned(),
            Self::Room { resource, asked, allocatable, .. } if asked > allocatable => {
                format!("smaller than its request for {} of {resource}", spoken(resource, asked))
            }
            Self::Room { resource, asked, .. } => format!("without {} of {resource} free", spoken(resource, asked)),
            Self::Affinity(_) => "without a pod that its affinity asks for".to_owned(),
            Self::AntiAffinity { .. } => "with a pod that its anti-affinity avoids".to_owned(),
            Self::Repelled { .. } => "with a pod whose anti-affinity selects it".to_owned(),
            Self::SpreadLabel(constraint) => format!("without the label {}", constraint.text("topologyKey")),
            Self::Skew(_) => "where it would break its topology spread".to_owned(),
            Self::VolumePlace { source, .. } => format!("out of reach of {}", source.subject),
            Self::NoVolume(claim) => format!("without a free volume for {}", claim.subject),
            Self::VolumeLimit { .. } => "with as many volumes as can be attached".to_owned(),
        }
    }

    /// The deciding field first.
    pub fn proof(self, pod: PodView<'a>, node: NodeView<'a>) -> Vec<Quote> {
        let of_term = |owner: &Object, term: &Field| {
            owner.proof(requirements(term.at("labelSelector")).into_iter().chain([term.at("topologyKey")]))
        };
        match self {
            Self::Cordon => node.0.proof([node.cordon()]),
            Self::Taint(taint) => node.0.proof([taint.at("key"), taint.at("effect")]),
            Self::Selector(requirement) => {
                let key = if requirement.at("key").is_set() { requirement.text("key") } else { &requirement.key };
                [pod.0.proof(spelled_out(requirement)), node.0.proof([node.0.label(key)])].concat()
            }
            Self::HostPort { holder, port } => holder.proof([port, holder.at("spec.nodeName")]),
            Self::Room { resource, .. } => {
                let has = node.allocatable().map(|allocatable| allocatable.at(resource));
                [pod.0.proof(request_fields(pod, resource).into_iter().take(3)), node.0.proof(has)].concat()
            }
            Self::Affinity(term) | Self::AntiAffinity { term, .. } => of_term(pod.0, term),
            Self::Repelled { other, term } => of_term(other, term),
            Self::SpreadLabel(constraint) | Self::Skew(constraint) => {
                pod.0.proof(["topologyKey", "maxSkew", "minDomains", "whenUnsatisfiable"].map(|key| constraint.at(key)))
            }
            Self::VolumePlace { source, field } => source
                .proof([field.at("values"), field.at("key"), field].into_iter().filter(|one| one.is_set()).take(2)),
            Self::NoVolume(claim) => claim.proof([claim.at("spec.storageClassName")]),
            Self::VolumeLimit { limits, count } => limits.proof([count]),
        }
    }
}
