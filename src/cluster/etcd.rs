//! What etcdctl said of etcd during collection.

use super::{Cluster, Field, Object, Subject};

const USUAL_QUOTA: i64 = 8 << 30;
/// In percent of the quota.
pub const NEARLY_FULL: i64 = 80;

impl Cluster {
    /// `name` is that of the file, such as `endpoint_status`.
    pub fn etcd_info(&self, name: &str) -> Option<&Object> {
        self.get(&Subject::document(name))
    }

    /// In bytes. `status` is a member's.
    pub fn etcd_quota(&self, status: &Field) -> i64 {
        let etcd = self.get(&Subject::cluster_scoped("Etcd", "cluster"));
        let configured = etcd.and_then(|etcd| etcd.number("spec.backendQuotaGiB")?.checked_mul(1 << 30));
        let given = || {
            let variables = self.within("Pod", "openshift-etcd").flat_map(|pod| pod.each("spec.containers[].env[]"));
            variables.filter(|one| one.text("name") == "ETCD_QUOTA_BACKEND_BYTES").find_map(|one| one.number("value"))
        };
        status
            .number("dbSizeQuota")
            .or(configured)
            .filter(|quota| *quota > 0)
            .or_else(given)
            .filter(|quota| *quota > 0)
            .unwrap_or(USUAL_QUOTA)
    }
}
