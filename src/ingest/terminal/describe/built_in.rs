//! The descriptions of the built-in kinds other than pods and network policies.

use super::outline::Entry;
use super::{network_policy, pod, put_fields, put_labels, put_map};
use crate::ingest::terminal::draft::{Draft, Moment};
use crate::ingest::terminal::rows::put_endpoints;

/// `Wed, 05 Jun 2024 17:48:16 +0800`
const TIME_WORDS: usize = 6;

/// The kinds that `describe` has a layout for.
pub const KINDS: &[&str] = &[
    "CertificateSigningRequest",
    "ClusterRole",
    "ClusterRoleBinding",
    "ConfigMap",
    "CronJob",
    "DaemonSet",
    "Deployment",
    "Endpoints",
    "Ingress",
    "Job",
    "LimitRange",
    "Namespace",
    "NetworkPolicy",
    "Node",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Pod",
    "PodDisruptionBudget",
    "ReplicaSet",
    "ResourceQuota",
    "Role",
    "RoleBinding",
    "Route",
    "Secret",
    "Service",
    "ServiceAccount",
    "StatefulSet",
    "StorageClass",
];

pub fn read(kind: &str, outline: &Entry, root: &mut Draft) {
    let fields: &[(&str, &str)] = match kind {
        "PersistentVolumeClaim" => {
            &[("Status", "status.phase"), ("StorageClass", "spec.storageClassName"), ("Volume", "spec.volumeName")]
        }
        "PersistentVolume" => &[
            ("Status", "status.phase"),
            ("StorageClass", "spec.storageClassName"),
            ("Capacity", "spec.capacity.storage"),
        ],
        "StorageClass" => &[("Provisioner", "provisioner"), ("VolumeBindingMode", "volumeBindingMode")],
        "Namespace" => &[("Status", "status.phase")],
        "Ingress" => &[("Ingress Class", "spec.ingressClassName"), ("Address", "status.loadBalancer.ingress")],
        "CertificateSigningRequest" => &[("Requesting User", "spec.username"), ("Signer", "spec.signerName")],
        "DaemonSet" => &[
            ("Desired Number of Nodes Scheduled", "status.desiredNumberScheduled"),
            ("Current Number of Nodes Scheduled", "status.currentNumberScheduled"),
            ("Number of Nodes Scheduled with Up-to-date Pods", "status.updatedNumberScheduled"),
            ("Number of Nodes Scheduled with Available Pods", "status.numberReady"),
        ],
        _ => &[],
    };
    put_fields(root, outline, fields);
    match kind {
        "Pod" => pod::read(outline, root),
        "Node" => node(outline, root),
        "Service" => service(outline, root),
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" | "Job" => workload(outline, root),
        "ResourceQuota" => quota(outline, root),
        "NetworkPolicy" => network_policy::read(outline.get("Spec"), root.entry("spec")),
        "PodDisruptionBudget" => {
            put_labels(root, "spec.selector.matchLabels", outline.get("Selector"));
            let counts = [
                ("Allowed disruptions", "status.disruptionsAllowed"),
                ("Current", "status.currentHealthy"),
                ("Total", "status.expectedPods"),
            ];
            put_fields(root, outline.get("Status"), &counts);
        }
        "CertificateSigningRequest" if outline.get("Status").value.starts_with("Approved") => {
            root.set(outline.get("Status").line, "status.conditions[Approved].status", "True");
        }
        _ => {}
    }
    outline.get("Conditions").values().for_each(|(line, text)| _ = condition(root, line, text));
}

/// Type and Status, then as the kind has them: a heartbeat, the last transition, Reason and Message.
fn condition(root: &mut Draft, line: u32, text: &str) -> Option<()> {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    let [kind, status @ ("True" | "False" | "Unknown"), ref rest @ ..] = words[..] else { return None };
    let times: Vec<Moment> =
        rest.chunks_exact(TIME_WORDS).map_while(|words| Moment::parse(&words.join(" "))).take(2).collect();
    let (reason, message) = rest[times.len() * TIME_WORDS..].split_first().unwrap_or((&"", &[]));
    let condition = root.at(line, "status.conditions").item(line, kind).set(line, "status", status);
    condition.set(line, "reason", reason).set(line, "message", &message.join(" "));
    condition.set_time(line, "lastTransitionTime", times.last().copied());
    condition.set_time(line, "lastHeartbeatTime", times.first().copied().filter(|_| times.len() == 2));
    Some(())
}

fn node(node: &Entry, root: &mut Draft) {
    if node.get("Unschedulable").value == "true" {
        put_fields(root, node, &[("Unschedulable", "spec.unschedulable")]);
    }
    node.get("Taints")
        .values()
        .for_each(|(line, taint)| pod::put_taint(root.at(line, "spec.taints").push(), line, taint));
    for address in &node.get("Addresses").children {
        root.at(address.line, "status.addresses").push().set(address.line, "type", address.key).set(
            address.line,
            "address",
            &address.value,
        );
    }
    put_map(root, "status.capacity", node.get("Capacity"));
    let versions = [
        ("Kernel Version", "status.nodeInfo.kernelVersion"),
        ("OS Image", "status.nodeInfo.osImage"),
        ("Architecture", "status.nodeInfo.architecture"),
        ("Container Runtime Version", "status.nodeInfo.containerRuntimeVersion"),
        ("Kubelet Version", "status.nodeInfo.kubeletVersion"),
    ];
    put_fields(root, node.get("System Info"), &versions);
}

fn service(service: &Entry, root: &mut Draft) {
    put_labels(root, "spec.selector", service.get("Selector"));
    put_fields(
        root,
        service,
        &[
            ("Type", "spec.type"),
            ("IP", "spec.clusterIP"),
            ("LoadBalancer Ingress", "status.loadBalancer.ingress"),
            ("External Name", "spec.externalName"),
            ("Internal Traffic Policy", "spec.internalTrafficPolicy"),
        ],
    );
    // `Port:  http  80/TCP`, and then its `TargetPort:  8080/TCP`.
    for (port, target) in
        service.children.iter().zip(service.children.iter().skip(1)).filter(|(port, _)| port.key == "Port")
    {
        let (name, rest) = port.value.split_once([' ', '\t']).unwrap_or(("", &port.value));
        let (number, protocol) = rest.trim_ascii().split_once('/').unwrap_or_default();
        let entry = root.at(port.line, "spec.ports").push().set(port.line, "name", name).set(port.line, "port", number);
        entry.set(port.line, "protocol", protocol);
        if target.key == "TargetPort" {
            entry.set(target.line, "targetPort", target.value.split('/').next().unwrap_or_default());
        }
    }
    if let Some(endpoints) =
        service.children.iter().filter(|entry| entry.key == "Endpoints").max_by_key(|entry| entry.value.len())
    {
        put_endpoints(root, endpoints.line, &endpoints.value);
    }
}

fn workload(workload: &Entry, root: &mut Draft) {
    put_labels(root, "spec.selector.matchLabels", workload.get("Selector"));
    let template = workload.get("Pod Template");
    put_labels(root, "spec.template.metadata.labels", template.get("Labels"));
    pod::read_spec(template, root.at(template.line, "spec.template.spec"));
    // `2 desired | 1 updated | 2 total | 1 available | 1 unavailable`, or `1 current / 2 desired`
    let replicas = workload.get("Replicas");
    for (count, word) in replicas.value.split(['|', '/']).filter_map(|part| part.trim_ascii().split_once(' ')) {
        let path = match word {
            "desired" => "spec.replicas",
            "updated" => "status.updatedReplicas",
            "total" | "current" => "status.replicas",
            "available" => "status.availableReplicas",
            _ => "status.unavailableReplicas",
        };
        root.set(replicas.line, path, count);
    }
    // `1 Running / 0 Waiting / …`. Running is not ready, but the pods say that themselves.
    let pods = workload.get("Pods Status");
    if let Some((running, _)) = pods.value.split_once(" Running") {
        root.set(pods.line, "status.readyReplicas", running);
    }
}

/// Under `Resource  Used  Hard`.
fn quota(quota: &Entry, root: &mut Draft) {
    for entry in quota.children.iter().filter(|entry| entry.key.is_empty()) {
        if let [resource, used, hard] = entry.text.split_ascii_whitespace().collect::<Vec<_>>()[..]
            && hard.starts_with(|c: char| c.is_ascii_digit())
        {
            root.at(entry.line, "status.used").entry(resource).put(entry.line, used);
            root.at(entry.line, "status.hard").entry(resource).put(entry.line, hard);
        }
    }
}
