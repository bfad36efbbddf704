//! The Pod Security Standards, at the level that a namespace enforces.

use super::security_context::{Asked, is_true};
use crate::cluster::{Cluster, Field, Known, PodView, Subject, Unknown};
use crate::kube::{Barrier, Blocker, Outcome};

const BASELINE_CAPABILITIES: &[&str] = &[
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];
const SAFE_SYSCTLS: &[&str] = &[
    "kernel.shm_rmid_forced",
    "net.ipv4.ip_local_port_range",
    "net.ipv4.ip_local_reserved_ports",
    "net.ipv4.ip_unprivileged_port_start",
    "net.ipv4.ping_group_range",
    "net.ipv4.tcp_fin_timeout",
    "net.ipv4.tcp_keepalive_intvl",
    "net.ipv4.tcp_keepalive_probes",
    "net.ipv4.tcp_keepalive_time",
    "net.ipv4.tcp_rmem",
    "net.ipv4.tcp_syncookies",
    "net.ipv4.tcp_wmem",
];
const SELINUX_TYPES: &[&str] = &["", "container_t", "container_init_t", "container_kvm_t", "container_engine_t"];
const RESTRICTED_VOLUMES: &[&str] = &[
    "configMap",
    "csi",
    "downwardAPI",
    "emptyDir",
    "ephemeral",
    "image",
    "persistentVolumeClaim",
    "projected",
    "secret",
];

/// The fields that the baseline level forbids.
fn beyond_baseline<'a>(asked: &Asked<'a>) -> Vec<&'a Field> {
    let outside = |path: &str, allowed: &[&str]| {
        let mut fields = asked.in_contexts(path);
        fields.retain(|field| !allowed.contains(&field.as_str()));
        fields
    };
    let mut fields: Vec<&Field> = ["hostNetwork", "hostPID", "hostIPC"].map(|key| asked.spec.at(key)).into();
    fields.extend(asked.in_contexts("privileged"));
    fields.extend(asked.in_contexts("windowsOptions.hostProcess"));
    fields.retain(|field| is_true(field));
    fields.extend(asked.volume_types().filter(|kind| kind.key == "hostPath"));
    fields.extend(asked.host_ports());
    fields.extend(outside("capabilities.add[]", BASELINE_CAPABILITIES));
    fields.extend(outside("sysctls[].name", SAFE_SYSCTLS));
    fields.extend(outside("seLinuxOptions.type", SELINUX_TYPES));
    fields.extend(outside("seLinuxOptions.user", &[""]));
    fields.extend(outside("seLinuxOptions.role", &[""]));
    fields.extend(outside("procMount", &["Default"]));
    fields.extend(outside("seccompProfile.type", &["RuntimeDefault", "Localhost"]));
    fields.extend(outside("appArmorProfile.type", &["RuntimeDefault", "Localhost"]));
    fields
}

/// The fields that the restricted level forbids besides.
fn beyond_restricted<'a>(asked: &Asked<'a>) -> Vec<&'a Field> {
    let mut fields: Vec<&Field> =
        asked.volume_types().filter(|kind| !RESTRICTED_VOLUMES.contains(&&*kind.key)).collect();
    fields.extend(asked.in_contexts("runAsUser").into_iter().filter(|user| user.as_str() == "0"));
    fields.extend(asked.in_contexts("runAsNonRoot").into_iter().filter(|field| !is_true(field)));
    fields.extend(asked.in_contexts("allowPrivilegeEscalation").into_iter().filter(|field| is_true(field)));
    fields.extend(asked.in_contexts("capabilities.add[]").into_iter().filter(|one| one.as_str() != "NET_BIND_SERVICE"));
    fields
}

/// A container, and what it leaves out that the restricted level demands.
fn left_out<'a>(asked: &Asked<'a>) -> Option<(&'a Field, &'static str)> {
    for &container in &asked.containers {
        let context = container.at("securityContext");
        let demands = [
            ("allowPrivilegeEscalation: false", context.text("allowPrivilegeEscalation") == "false"),
            ("capabilities.drop: [ALL]", context.list("capabilities.drop").iter().any(|one| one.as_str() == "ALL")),
            ("runAsNonRoot: true", is_true(asked.effective(container, "runAsNonRoot"))),
            ("seccompProfile", asked.effective(container, "seccompProfile.type").is_set()),
        ];
        if let Some((demand, _)) = demands.into_iter().find(|(_, is_met)| !is_met) {
            return Some((container, demand));
        }
    }
    None
}

pub fn admit(cluster: &Cluster, pod: PodView) -> Known<Outcome> {
    let home = Subject::cluster_scoped("Namespace", pod.0.namespace());
    let namespace = cluster.get(&home).ok_or_else(|| Unknown(home.to_string()))?;
    let level = namespace.label("pod-security.kubernetes.io/enforce");
    if !matches!(level.as_str(), "baseline" | "restricted") {
        return Ok(Outcome::default());
    }
    let (asked, is_restricted) = (Asked::by(pod)?, level.as_str() == "restricted");
    let refusal = |what: String, field: &Field| {
        let reason = format!("enforces the pod security level {}, which {what}", level.as_str());
        Ok(Outcome::blocked(Blocker::at(Barrier::PodSecurity, namespace, reason, [level]).against(pod.0, [field])))
    };
    let mut forbidden = beyond_baseline(&asked);
    if is_restricted {
        forbidden.extend(beyond_restricted(&asked));
    }
    if let Some(field) = forbidden.first() {
        let name = if field.key.is_empty() { field.as_str() } else { &field.key };
        return refusal(format!("forbids the {name} of {}", pod.0.subject), field);
    }
    match left_out(&asked).filter(|_| is_restricted) {
        // On OpenShift an SCC fills these in first.
        Some(_) if cluster.is_openshift() => Err(Unknown(format!("what an SCC adds to the pods of {}", pod.0.subject))),
        Some((container, demand)) => refusal(format!("demands {demand} of {}", pod.0.subject), container.at("name")),
        None => Ok(Outcome::default()),
    }
}
