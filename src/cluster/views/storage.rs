//! A PersistentVolumeClaim and a PersistentVolume.

use crate::cluster::{Field, Known, Object, Subject, Unknown};

#[derive(Clone, Copy)]
pub struct ClaimView<'a>(pub &'a Object);

#[derive(Clone, Copy)]
pub struct VolumeView<'a>(pub &'a Object);

impl<'a> ClaimView<'a> {
    pub fn is_pending(self) -> bool {
        self.0.text("status.phase") == "Pending"
    }

    pub fn class(self) -> &'a Field {
        self.0.at("spec.storageClassName")
    }

    pub fn size(self) -> &'a Field {
        self.0.at("spec.resources.requests.storage")
    }

    pub fn access_modes(self) -> &'a [Field] {
        self.0.list("spec.accessModes")
    }

    pub fn volume_mode(self) -> &'a Field {
        self.0.at("spec.volumeMode")
    }

    pub fn selector(self) -> &'a Field {
        self.0.at("spec.selector")
    }

    pub fn volume(self) -> Option<Subject> {
        let name = self.0.text("spec.volumeName");
        (!name.is_empty()).then(|| Subject::cluster_scoped("PersistentVolume", name))
    }
}

impl<'a> VolumeView<'a> {
    pub fn is_available(self) -> bool {
        self.0.text("status.phase") == "Available"
    }

    pub fn class(self) -> &'a Field {
        self.0.at("spec.storageClassName")
    }

    pub fn size(self) -> &'a Field {
        self.0.at("spec.capacity.storage")
    }

    pub fn access_modes(self) -> &'a Field {
        self.0.at("spec.accessModes")
    }

    pub fn volume_mode(self) -> &'a Field {
        self.0.at("spec.volumeMode")
    }

    /// The claim that holds it, or for which it is kept.
    pub fn holder(self) -> &'a Field {
        self.0.at("spec.claimRef")
    }

    pub fn driver(self) -> &'a str {
        self.0.text("spec.csi.driver")
    }

    pub fn node_affinity(self) -> Known<&'a [Field]> {
        let terms = self.0.list("spec.nodeAffinity.required.nodeSelectorTerms");
        if terms.is_empty() && !self.0.is_whole() {
            return Err(Unknown(format!("the node affinity of {}", self.0.subject)));
        }
        Ok(terms)
    }
}
