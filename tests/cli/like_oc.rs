//! `get` and `describe` beside the real `oc`, on the objects of a real API server.

#[path = "../../src/kube/tests/control_plane.rs"]
#[allow(dead_code)]
mod control_plane;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::gather::Gather;
use crate::questions::ask;
use control_plane::ControlPlane;

fn pod(index: usize) -> Value {
    let container = json!({
        "name": "web", "image": format!("shop/web:{index}"), "args": ["--port", "80"], "ports": [{"containerPort": 80 + index}],
        "env": [{"name": "MODE", "value": "a<b"}, {"name": "USER", "valueFrom": {"configMapKeyRef": {"name": "web", "key": "user"}}}],
        "resources": {"requests": {"cpu": "250m", "memory": (["1Gi", "200Mi", "30Mi"][index])}, "limits": {"memory": "2Gi"}},
        "readinessProbe": {"httpGet": {"path": "/ready", "port": 80}}, "volumeMounts": [{"name": "data", "mountPath": "/data"}],
    });
    let mut pod = json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": (["web-10", "web-2", "web-b"][index]), "labels": {"app.kubernetes.io/name": "web", "tier": index.to_string()}},
        "spec": {"nodeName": "a", "containers": [container, {"name": "proxy", "image": "proxy"}], "volumes": [{"name": "data", "emptyDir": {}}]},
    });
    if index != 1 {
        pod["spec"]["terminationGracePeriodSeconds"] = json!(100 - 45 * index);
        pod["spec"]["hostname"] = json!(format!("host{}", 9 - index));
    }
    pod
}

/// With a gather of what it holds.
fn cluster() -> (ControlPlane, Gather) {
    let plane = ControlPlane::start();
    let room = json!({"cpu": "3500m", "memory": "14Gi", "pods": "250", "ephemeral-storage": "100Gi"});
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}, "status": {"capacity": room, "allocatable": room}});
    let labels = &pod(0)["metadata"]["labels"];
    let spec = json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod(0)["spec"]}});
    let deployment = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec});
    let lease = json!({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": "web"}, "spec": {"holderIdentity": "a"}});
    assert_eq!(plane.create(&[pod(0), pod(1), pod(2), node, deployment, lease]).len(), 6);
    let all = plane.oc(&["get", "pods,nodes,deployments,leases", "-o", "yaml"]);
    (plane, Gather::default().with("objects.yaml", all))
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl, oc and openssl"]
fn get_and_describe_print_what_oc_prints() {
    let (plane, gather) = cluster();
    let both = |question: &str| {
        let words = shlex::split(question).unwrap();
        (ask(&gather, &format!("{question} -n default")), plane.oc(&words.iter().map(String::as_str).collect_vec()))
    };
    for question in [
        "get pods -o 'jsonpath={.items[*].metadata.name}'",
        r#"get pods -o 'jsonpath={range .items[*]}{.metadata.name}{"\t"}{.spec.containers[*].image}{"\n"}{end}'"#,
        r#"get pods -o 'jsonpath={.items[?(@.metadata.name=="web-2")].spec.containers[0].env}'"#,
        "get pods -o 'jsonpath={.items[?(@.spec.terminationGracePeriodSeconds>20)].metadata.name}'",
        "get pods -o 'jsonpath={.items[1:].metadata.name} {.items[-1].spec.hostname} {.items[0,2].spec.priority}'",
        r#"get pods -o "jsonpath={.items[*]['metadata','status'].name}|{..containerPort}""#,
        r"get pod web-2 -o 'jsonpath={.metadata.labels.app\.kubernetes\.io/name} {.spec.absent}{.metadata.labels}'",
        "get pods -o 'custom-columns=NAME:.metadata.name,HOST:spec.hostname,IMAGES:{.spec.containers[*].image}'",
        "get pods --no-headers -o 'custom-columns=N:.metadata.name,L:.metadata.labels,A:.spec.containers[0].args'",
        "get pods -o name --sort-by '.spec.containers[0].resources.requests.memory'",
        "get pods -o name --sort-by .spec.terminationGracePeriodSeconds",
        "get pods -o name --sort-by '{.spec.hostname}'",
        "get pods -o 'jsonpath={.items[*].metadata.name}' --sort-by metadata.name",
    ] {
        let (own, real) = both(question);
        assert_eq!(own, real, "{question}");
    }

    // Ages differ, as does what `oc` asks the API server for besides the object.
    let differs = [
        "Lease:",
        "HolderIdentity:",
        "AcquireTime:",
        "RenewTime:",
        "Events:",
        "(Total limits",
        "default web-",
        "Type: EmptyDir",
    ];
    for question in ["describe pod web-10", "describe deployment web", "describe node a", "describe lease web"] {
        let (own, real) = both(question);
        let lines = |text: &str| text.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
        let own = lines(&own);
        let missing = lines(&real)
            .into_iter()
            .filter(|line| !own.contains(line) && !differs.iter().any(|start| line.starts_with(start)));
        assert_eq!(missing.collect_vec(), [""; 0], "{question}: {own:#?}");
    }
}
