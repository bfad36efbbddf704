//! Makes clusters in which every object has to do with many others, so that a cost which grows with
//! the square of their number shows.

use std::io::{Result, Write};
use std::path::Path;

use crate::inputs::{EARLIER, conditions, create, list, metadata};

const NAMESPACE: &str = "shop";

fn namespaced(root: &Path, file: &str, kind: &str, count: usize, item: impl Fn(usize) -> String) -> Result<()> {
    list(&root.join(format!("namespaces/{NAMESPACE}/{file}")), kind, (0..count).map(item))
}

fn address(index: usize) -> String {
    format!("10.128.{}.{}", index / 250, index % 250 + 1)
}

fn nodes(root: &Path, count: usize) -> Result<()> {
    writeln!(create(&root.join("timestamp"))?, "2024-01-01 12:00:00 +0000 UTC")?;
    let node = |index| {
        let name = format!("rack-{index}.plant.example.com");
        let room = "  allocatable:\n    cpu: \"64\"\n    memory: 256Gi\n    pods: \"9000\"\n";
        format!("kind: Node\n{}status:\n{room}{}", metadata("", &name, 1), conditions(&[("Ready", "True")]))
    };
    list(&root.join("cluster-scoped-resources/core/nodes.yaml"), "Node", (0..count).map(node))
}

/// The pod `index` of the Deployment `app{app}`, on one of `nodes`.
fn pod(index: usize, app: usize, nodes: usize, is_crashing: bool) -> String {
    let (ready, state) =
        if is_crashing { ("False", "waiting:\n        reason: CrashLoopBackOff") } else { ("True", "running: {}") };
    format!(
        "kind: Pod\n{}  labels:\n    app: app{app}\n  ownerReferences:\n  - kind: ReplicaSet\n    name: app{app}-5d8f7c9b6d\n\
         spec:\n  containers:\n  - name: main\n    ports:\n    - containerPort: 80\n  nodeName: rack-{}.plant.example.com\n\
         status:\n{}  containerStatuses:\n  - name: main\n    restartCount: {}\n    state:\n      {state}\n  phase: Running\n  \
         podIP: {}\n  startTime: \"{EARLIER}\"\n",
        metadata(NAMESPACE, &format!("app{app}-5d8f7c9b6d-{index}"), 1),
        index % nodes,
        conditions(&[("Ready", ready)]),
        if is_crashing { 9 } else { 0 },
        address(index),
    )
}

/// Each of the first `count` pods logs that the pod which `called` gives refuses it.
fn refusals(root: &Path, count: usize, called: impl Fn(usize) -> usize) -> Result<()> {
    for index in 0..count {
        let log = format!("namespaces/{NAMESPACE}/pods/app{index}-5d8f7c9b6d-{index}/main/main/logs/current.log");
        let line = format!(
            "2024-01-01T11:59:00Z error: dial tcp {}:80: connect: connection refused\n",
            address(called(index))
        );
        create(&root.join(log))?.write_all(line.repeat(5).as_bytes())?;
    }
    Ok(())
}

pub fn budgets(root: &Path, count: usize) -> Result<()> {
    nodes(root, 5)?;
    let version =
        format!("kind: ClusterVersion\n{}status:\n  desired:\n    version: 4.16.8\n", metadata("", "version", 1));
    list(
        &root.join("cluster-scoped-resources/config.openshift.io/clusterversions.yaml"),
        "ClusterVersion",
        [version].into_iter(),
    )?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, index, 5, false))?;
    namespaced(root, "policy/poddisruptionbudgets.yaml", "PodDisruptionBudget", count, |index| {
        format!(
            "kind: PodDisruptionBudget\n{}spec:\n  minAvailable: 1\n  selector:\n    matchLabels:\n      app: app{index}\n\
             status:\n  currentHealthy: 1\n  desiredHealthy: 1\n  disruptionsAllowed: 0\n  expectedPods: 1\n",
            metadata(NAMESPACE, &format!("app{index}"), 1)
        )
    })
}

pub fn many_nodes(root: &Path, count: usize) -> Result<()> {
    nodes(root, count)?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, 0, count, index == 0))
}

pub fn ring_of_refusals(root: &Path, count: usize) -> Result<()> {
    nodes(root, 5)?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, index, 5, true))?;
    refusals(root, count, |index| (index + 1) % count)
}

pub fn refusals_by_one(root: &Path, count: usize) -> Result<()> {
    nodes(root, 5)?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, index, 5, true))?;
    refusals(root, count - 1, |_| count - 1)
}

pub fn half_crashing(root: &Path, count: usize) -> Result<()> {
    nodes(root, count / 25)?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, 0, count / 25, index.is_multiple_of(2)))
}

/// One pod in ten fails to call the next.
pub fn policies_and_services(root: &Path, count: usize) -> Result<()> {
    nodes(root, 5)?;
    namespaced(root, "core/pods.yaml", "Pod", count, |index| pod(index, index, 5, index < count / 10))?;
    refusals(root, count / 10, |index| count - 1 - index)?;
    let named = |index| metadata(NAMESPACE, &format!("app{index}"), 1);
    namespaced(root, "core/services.yaml", "Service", count, |index| {
        format!("kind: Service\n{}spec:\n  ports:\n  - port: 80\n  selector:\n    app: app{index}\n", named(index))
    })?;
    namespaced(root, "networking.k8s.io/networkpolicies.yaml", "NetworkPolicy", count, |index| {
        format!(
            "kind: NetworkPolicy\n{}spec:\n  ingress:\n  - {{}}\n  podSelector:\n    matchLabels:\n      app: app{index}\n",
            named(index)
        )
    })
}
