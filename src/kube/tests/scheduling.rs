use itertools::Itertools;

use super::named;
use crate::cluster::PodView;
use crate::kube::scheduling::Scheduler;
use crate::testing::cluster;

const ROOM: &str = "status: {allocatable: {cpu: 2, memory: 4Gi, pods: 10}}";
const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";

/// The nodes, of `a`, `b` and `c`, that take a pod with `spec`.
fn fitting(spec: &str, others: &str) -> String {
    let containers = if spec.contains("containers:") { "" } else { "containers: [{name: c}], " };
    let objects = format!(
        "- {{kind: Node, metadata: {{name: a, labels: {{zone: x, cores: '4'}}}}, {ROOM}}}
         - {{kind: Node, metadata: {{name: b, labels: {{zone: y, cores: '16'}}}}, {ROOM}}}
         - {{kind: Node, metadata: {{name: c, labels: {{zone: y}}}}, spec: {{taints: [{{key: gpu, value: big, effect: NoSchedule}}]}}, {ROOM}}}
         - {{kind: Pod, metadata: {{name: new, namespace: shop, labels: {{app: web}}}}, spec: {{{containers}{spec}}}}}
         {others}"
    );
    let cluster = cluster(&objects.replace("REQUIRED", REQUIRED));
    let scheduler = Scheduler::new(&cluster);
    let placement = scheduler.place(PodView(named(&cluster, "new")));
    placement.nodes.iter().filter(|fit| fit.obstacles.is_empty()).map(|fit| fit.node.0.name()).join("")
}

fn running(namespace: &str, spec: &str) -> String {
    format!(
        "- {{kind: Pod, metadata: {{name: old, namespace: {namespace}, labels: {{app: web}}}}, spec: {{nodeName: a, {spec}}}, status: {{phase: Running}}}}"
    )
}

#[test]
fn selectors_and_every_affinity_operator() {
    assert_eq!(fitting("nodeSelector: {zone: x}", ""), "a");
    for (terms, nodes) in [
        ("{matchExpressions: [{key: zone, operator: In, values: [y]}]}", "b"),
        ("{matchExpressions: [{key: cores, operator: NotIn, values: ['4']}]}", "bc"),
        ("{matchExpressions: [{key: cores, operator: Exists}]}", "ab"),
        ("{matchExpressions: [{key: cores, operator: DoesNotExist}]}", "c"),
        ("{matchExpressions: [{key: cores, operator: Gt, values: ['8']}]}", "b"),
        ("{matchExpressions: [{key: cores, operator: Lt, values: ['8']}]}", "a"),
        ("{matchFields: [{key: metadata.name, operator: In, values: [b]}]}", "b"),
        (
            "{matchExpressions: [{key: zone, operator: In, values: [x]}]}, {matchExpressions: [{key: cores, operator: DoesNotExist}]}",
            "ac",
        ),
        ("{}", ""),
    ] {
        let tolerations = if nodes.contains('c') { "tolerations: [{operator: Exists}], " } else { "" };
        let spec = format!("{tolerations}affinity: {{nodeAffinity: {{REQUIRED: {{nodeSelectorTerms: [{terms}]}}}}}}");
        assert_eq!(fitting(&spec, ""), nodes, "{terms}");
    }
}

#[test]
fn a_toleration_must_cover_key_value_and_effect() {
    for (toleration, nodes) in [
        ("key: gpu, value: big", "abc"),
        ("key: gpu, value: small", "ab"),
        ("key: gpu, operator: Exists", "abc"),
        ("key: gpu, operator: Exists, effect: NoExecute", "ab"),
        ("operator: Exists", "abc"),
    ] {
        assert_eq!(fitting(&format!("tolerations: [{{{toleration}}}]"), ""), nodes, "{toleration}");
    }
}

#[test]
fn requests_count_init_containers_sidecars_and_overhead() {
    let old = running("shop", "containers: [{name: c, resources: {requests: {cpu: 1}}}]");
    let main = "containers: [{name: c, resources: {requests: {cpu: 600m}}}]";
    for (more, nodes) in [
        ("", "ab"),
        ("initContainers: [{name: i, resources: {requests: {cpu: 600m}}}]", "ab"),
        ("initContainers: [{name: i, resources: {requests: {cpu: 1100m}}}]", "b"),
        ("initContainers: [{name: i, restartPolicy: Always, resources: {requests: {cpu: 600m}}}]", "b"),
        ("initContainers: [{name: i, resources: {limits: {cpu: 3}}}]", ""),
        ("overhead: {cpu: 500m}", "b"),
    ] {
        assert_eq!(fitting(&format!("{main}, {more}"), &old), nodes, "{more}");
    }
}

#[test]
fn a_host_port_is_taken_for_one_protocol() {
    let with = |port: &str| format!("containers: [{{name: c, ports: [{{containerPort: 80, {port}}}]}}]");
    let old = running("mail", &with("hostPort: 80"));
    for (port, nodes) in [("hostPort: 80", "b"), ("hostPort: 81", "ab"), ("hostPort: 80, protocol: UDP", "ab")] {
        assert_eq!(fitting(&with(port), &old), nodes, "{port}");
    }
}

#[test]
fn pod_affinity_and_spread_look_at_the_own_namespace() {
    let term = "labelSelector: {matchLabels: {app: web}}, topologyKey: zone";
    let spread = |rest: &str| format!("topologySpreadConstraints: [{{{term}, maxSkew: 1, {rest}}}]");
    for (spec, namespace, nodes) in [
        (format!("affinity: {{podAffinity: {{REQUIRED: [{{{term}}}]}}}}"), "shop", "a"),
        // The first of a group that selects itself may go anywhere.
        (format!("affinity: {{podAffinity: {{REQUIRED: [{{{term}}}]}}}}"), "mail", "ab"),
        (format!("affinity: {{podAntiAffinity: {{REQUIRED: [{{{term}}}]}}}}"), "shop", "b"),
        (format!("affinity: {{podAntiAffinity: {{REQUIRED: [{{{term}}}]}}}}"), "mail", "ab"),
        (format!("affinity: {{podAntiAffinity: {{REQUIRED: [{{{term}, namespaces: [mail]}}]}}}}"), "mail", "b"),
        (spread("whenUnsatisfiable: DoNotSchedule"), "shop", "b"),
        (spread("whenUnsatisfiable: ScheduleAnyway"), "shop", "ab"),
    ] {
        assert_eq!(fitting(&spec, &running(namespace, "containers: []")), nodes, "{spec}");
    }
    let repelling = running("shop", &format!("affinity: {{podAntiAffinity: {{REQUIRED: [{{{term}}}]}}}}"));
    assert_eq!(fitting("", &repelling), "b");
}

#[test]
fn a_bound_volume_ties_its_pod_to_a_zone() {
    let volume = "- {kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: v}, status: {phase: Bound}}
        - {kind: PersistentVolume, metadata: {name: v}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [y]}]}]}}}}";
    assert_eq!(fitting("volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]", volume), "b");
}
