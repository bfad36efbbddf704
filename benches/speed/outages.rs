//! Makes clusters in which nearly everything fails. Their objects are bare, so that the time goes
//! to the investigation rather than to reading.

use std::io::{Result, Write};
use std::path::Path;

use crate::inputs::{EARLIER, conditions, create, list, metadata};

const PODS_PER_NAMESPACE: usize = 50;
const PODS_PER_DEPLOYMENT: usize = 5;

fn condition(kind: &str, status: &str, reason: &str, message: &str) -> String {
    format!("{}    reason: {reason}\n    message: '{message}'\n", conditions(&[(kind, status)]))
}

fn nodes(root: &Path, count: usize, rest: &str) -> Result<()> {
    writeln!(create(&root.join("timestamp"))?, "2024-01-01 12:00:00 +0000 UTC")?;
    let node = |index| format!("kind: Node\n{}{rest}", metadata("", &format!("node-{index}"), 1));
    list(&root.join("cluster-scoped-resources/core/nodes.yaml"), "Node", (0..count).map(node))
}

/// Pods of Deployments, each with the spec and status that `rest` gives for its number.
fn applications(root: &Path, count: usize, rest: impl Fn(usize) -> String) -> Result<()> {
    (0..count / PODS_PER_NAMESPACE).try_for_each(|team| {
        let namespace = format!("team-{team}");
        let pod = |index: usize| {
            let set = format!("app{}-5d8f7c9b6d", index / PODS_PER_DEPLOYMENT);
            format!(
                "kind: Pod\n{}  ownerReferences:\n  - kind: ReplicaSet\n    name: {set}\n{}",
                metadata(&namespace, &format!("{set}-{index}"), 1),
                rest(team * PODS_PER_NAMESPACE + index)
            )
        };
        list(&root.join(format!("namespaces/{namespace}/core/pods.yaml")), "Pod", (0..PODS_PER_NAMESPACE).map(pod))
    })
}

/// At `scale` 1: 2,000 pods kept off 100 tainted nodes.
pub fn tainted_nodes(root: &Path, scale: usize) -> Result<()> {
    let count = 100 * scale;
    let taint = "spec:\n  taints:\n  - effect: NoSchedule\n    key: maintenance\n";
    nodes(root, count, &format!("{taint}status:\n{}", conditions(&[("Ready", "True")])))?;
    let message = format!("0/{count} nodes are available: {count} node(s) had untolerated taint {{maintenance: }}.");
    let unschedulable = condition("PodScheduled", "False", "Unschedulable", &message);
    applications(root, 2000 * scale, |_| format!("status:\n{unschedulable}  phase: Pending\n"))
}

/// At `scale` 1: the network plugin crashes on all 50 nodes, and 1,500 pods wait for it.
pub fn network_outage(root: &Path, scale: usize) -> Result<()> {
    let count = 50 * scale;
    let message = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady \
                   message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/";
    nodes(root, count, &format!("status:\n{}", condition("Ready", "False", "KubeletNotReady", message)))?;
    let waiting = |reason: &str| {
        format!(
            "status:\n{}  containerStatuses:\n  - name: main\n    restartCount: 9\n    state:\n      waiting:\n        \
             reason: {reason}\n  startTime: \"{EARLIER}\"\n",
            conditions(&[("Ready", "False")])
        )
    };
    let plugin = |node: usize| {
        format!(
            "kind: Pod\n{}  ownerReferences:\n  - kind: DaemonSet\n    name: ovnkube-node\nspec:\n  hostNetwork: true\n  \
             nodeName: node-{node}\n{}  phase: Running\n",
            metadata("openshift-ovn-kubernetes", &format!("ovnkube-node-{node}"), 1),
            waiting("CrashLoopBackOff")
        )
    };
    list(&root.join("namespaces/openshift-ovn-kubernetes/core/pods.yaml"), "Pod", (0..count).map(plugin))?;
    applications(root, 1500 * scale, |pod| {
        format!("spec:\n  nodeName: node-{}\n{}  phase: Pending\n", pod % count, waiting("ContainerCreating"))
    })
}
