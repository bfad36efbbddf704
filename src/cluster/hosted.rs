//! HyperShift runs a guest cluster's control plane as pods in a namespace of a management cluster.

use super::object::Object;
use super::snapshot::Cluster;
use super::subject::Subject;

/// How the folder of a guest begins, in a dump of its management cluster.
pub const GUEST_FOLDER: &str = "hostedcluster-";

/// Where the control plane of a HostedCluster runs, or that of a NodePool's.
pub fn control_plane_namespace(object: &Object) -> Option<String> {
    let name = match object.subject.kind.as_str() {
        "HostedCluster" => object.name(),
        "NodePool" => object.text("spec.clusterName"),
        "HostedControlPlane" => return Some(object.namespace().to_owned()),
        _ => return None,
    };
    Some(format!("{}-{}", object.namespace(), name.replace('.', "-")))
}

impl Cluster {
    /// Whether `namespace` holds a guest's control plane or the operator that runs it, and so is platform.
    pub fn hosts_control_plane(&self, namespace: &str) -> bool {
        let namespaces = self.indexes.control_planes.get_or_init(|| {
            let hosted = self.all("HostedCluster").chain(self.all("HostedControlPlane"));
            hosted.filter_map(control_plane_namespace).collect()
        });
        namespaces.contains(namespace) || namespace == "hypershift" && !namespaces.is_empty()
    }

    pub fn is_guest(&self) -> bool {
        let infrastructure = self.get(&Subject::cluster_scoped("Infrastructure", "cluster"));
        self.name.starts_with(GUEST_FOLDER)
            || infrastructure.is_some_and(|one| one.text("status.controlPlaneTopology") == "External")
    }

    /// The HostedCluster here that stands for `guest`, and the namespace of its control plane.
    pub fn control_plane_of(&self, guest: &Self) -> Option<(Subject, String)> {
        let id = guest.cluster_version().map_or("", |version| version.text("spec.clusterID"));
        let is_it = |hosted: &&Object| {
            guest.name.strip_prefix(GUEST_FOLDER) == Some(hosted.name())
                || !id.is_empty() && hosted.text("spec.clusterID") == id
        };
        let hosted = self.all("HostedCluster").find(is_it)?;
        Some((hosted.subject.clone(), control_plane_namespace(hosted)?))
    }
}
