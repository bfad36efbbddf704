//! What had ended by collection: incidents, `history`, and the timeline.

use serde_json::{Value, json};

use crate::gather::*;
use crate::questions::{ask, refusal};
use crate::run::*;

const NODE: &str = "Node/worker-0.shop.example.com";
const PROMETHEUS: &str = "Pod/openshift-monitoring/prometheus-k8s-0";

fn incidents(result: &Value) -> Vec<String> {
    let line =
        |one: &Value| format!("{} {} planned={}", &one["from"].as_str().unwrap()[11..16], subject(one), one["planned"]);
    items(&result["incidents"]).iter().map(line).collect()
}

fn history(gather: &Gather, options: &str) -> Value {
    serde_json::from_str(&ask(gather, &format!("history --format json {options}"))).unwrap()
}

#[test]
fn a_cluster_that_has_recovered_is_healthy_and_its_headline_tells_the_worst_that_happened() {
    let result = triage(fixture("recovered"));
    assert_eq!((&result["verdict"], items(&result["findings"]).len()), (&json!("healthy"), 0));
    assert_holds(&result["summary"], "from Mar 12 11:00 to 11:05 UTC: Node worker-0.shop.example.com was not ready");
    let expected = [
        format!("09:35 {NODE} planned=true"),
        format!("11:00 {NODE} planned=false"),
        format!("11:40 {PROMETHEUS} planned=false"),
    ];
    assert_eq!(incidents(&result), expected);
    let victims: Vec<String> = items(&result["incidents"][1]["victims"]).iter().map(subject).collect();
    assert_eq!(victims, ["ClusterOperator/monitoring", "Pod/openshift-monitoring/thanos-querier-5d7c9-x2v4q"]);
    assert_eq!(result["evidence_reaches"]["events_since"], "2024-03-12T09:35:00Z");
    assert_eq!(incidents(&triage(fixture("healthy"))), [""; 0]);
}

#[test]
fn history_is_narrowed_to_a_time_or_to_what_concerned_an_object() {
    let gather = Gather::of("recovered");
    assert_eq!(
        incidents(&history(&gather, "--around 11:42 --window 3m")),
        [format!("11:40 {PROMETHEUS} planned=false")]
    );
    assert_eq!(
        incidents(&history(&gather, "--for pod/thanos-querier-5d7c9-x2v4q")),
        [format!("11:00 {NODE} planned=false")]
    );
    assert_eq!(incidents(&history(&gather, "--for co/monitoring")).len(), 2);
    assert_holds(ask(&gather, "history --for co/etcd"), "No unplanned incident");
    assert_holds(refusal(&gather, "history --for co/etdc", 1), "did you mean etcd");
    assert_holds(refusal(&gather, "history -n nope", 1), "not gathered");
    assert_holds(refusal(&gather, "history --window 3m", 2), "needs --around");
}

#[test]
fn the_time_of_an_update_is_told_by_step_with_its_longest_stall() {
    let text = ask(&Gather::of("recovered"), "history");
    assert_holds(&text, "The update to 4.16.8 ran Mar 12 09:00:00–09:55:00 (55m00s)");
    assert_holds(&text, "09:20:00–09:41:00 (21m00s), waiting for Node worker-0.shop.example.com");
}

#[test]
fn explain_tells_why_a_container_exited_and_what_it_was_a_victim_of() {
    let gather = Gather::of("recovered");
    assert_holds(ask(&gather, "explain pod/prometheus-k8s-0"), "container prometheus ran out of memory");
    assert_holds(ask(&gather, "explain co/monitoring"), "affected when Node worker-0.shop.example.com was not ready");
}

#[test]
fn a_users_rule_matches_an_event_that_has_ended() {
    let rule = "{id: backup-stalled, title: A backup stalled, severity: warning, confidence: medium, summary: '{subject} stalled', \
        match: {ended: {kinds: [Deployment], event: ^Stalled$, until: ^Resumed$}}, explanation: It stalled., next_steps: [{text: Look.}], \
        examples: {fires: [], quiet: []}}";
    let event = |reason, time| {
        format!(
            "{{kind: Event, involvedObject: {{kind: Deployment, namespace: shop, name: nightly}}, reason: {reason}, message: m, lastTimestamp: '2024-03-12T{time}:00Z'}}"
        )
    };
    let folder = Gather::of("recovered")
        .with_list("namespaces/shop/core/events.yaml", &[event("Stalled", "10:10"), event("Resumed", "10:20")])
        .under("in")
        .with("rules/backup-stalled.yaml", rule)
        .save();
    let result = json(mgtriage().current_dir(&folder).args(["in", "--rules", "rules"]));
    assert_eq!(incidents(&result)[1], "10:10 Deployment/shop/nightly planned=false");
    assert_holds(&result["coverage"]["fired"], "backup-stalled");
    assert_eq!(result["incidents"][1]["to"], "2024-03-12T10:20:00Z");
}

#[test]
fn on_the_timeline_every_cause_stands_above_its_victims_and_begins_no_later() {
    let mut victims = 0;
    for case in std::fs::read_dir(project("cases")).unwrap().flatten().filter(|case| case.path().is_dir()) {
        let output = mgtriage().arg(case.path()).args(["--format", "json", "--no-html"]).output().unwrap();
        let Ok(result) = serde_json::from_slice::<Value>(&output.stdout) else { continue };
        let mut start = None;
        for span in items(&result["timeline"]) {
            if span["lane"] == "condition" {
                assert!(start.is_some() && start <= span["start"].as_str(), "{}: {span}", case.path().display());
                victims += 1;
            } else if span["lane"] != "absence" {
                start = span["start"].as_str();
            }
        }
    }
    assert!(victims > 10, "only {victims} victims were drawn");
}

/// An interval of the oldest format, between two minutes of one hour.
fn span(level: &str, locator: &str, message: &str, from: u8, to: u8) -> Value {
    let time = |minute| format!("2024-03-12T11:{minute:02}:00Z");
    json!({"level": level, "locator": locator, "message": message, "from": time(from), "to": time(to)})
}

#[test]
fn the_time_of_a_jobs_update_is_told_from_its_intervals() {
    let intervals = [
        span("Info", "clusterversion/cluster", "reason/UpgradeStarted version/", 1, 1),
        span("Warning", "clusteroperator/etcd", "condition/Progressing status/True reason/NodeInstaller", 2, 20),
        span("Warning", "clusteroperator/etcd", "condition/Progressing status/True reason/NodeInstaller", 25, 26),
        span("Info", "clusterversion/cluster", "reason/UpgradeComplete version/", 30, 30),
    ];
    let job = Gather::of("failed-job").with("junit/e2e-events_1.json", json!({"items": intervals}).to_string());
    assert_holds(ask(&job, "history"), "11:01:00–11:20:00 (19m00s), waiting for ClusterOperator etcd");
}

/// The causes of a job whose one test ran from minute 10 to 16, in the namespace `e2e-shop`.
fn job_causes(failure: &str, meanwhile: &[Value]) -> Vec<String> {
    let test = span("Error", "e2e-test/\"shop sells\"", "e2e test finished As \"Failed\"", 10, 16);
    let intervals = json!({"items": ([&[test], meanwhile].concat())});
    let junit = format!(
        r#"<testsuite name="openshift-tests"><testcase name="shop sells"><failure>fail [shop.go:9]: {failure}</failure>
           <system-out>Destroying namespace "e2e-shop" for this suite.</system-out></testcase></testsuite>"#
    );
    let job = Gather::default().with("junit/e2e-events_1.json", intervals.to_string());
    causes(&job.with("junit/junit_e2e.xml", junit).triage())
}

#[test]
fn a_failed_test_is_explained_by_what_could_reach_it_and_not_by_what_only_overlaps() {
    let lost = [
        span("Warning", "node/worker-0", "reason/NodeNotReady Node worker-0 status is now: NodeNotReady", 11, 11),
        span("Info", "node/worker-0", "reason/NodeReady Node worker-0 status is now: NodeReady", 17, 17),
    ];
    assert_eq!(job_causes("dial tcp 192.0.2.9:8080: i/o timeout", &lost), ["node-was-lost Node/worker-0"]);
    assert_holds(&job_causes("Expected 3 to equal 4", &lost)[0], "Test/shop sells");

    let placed = span("Info", "ns/e2e-shop pod/till node/worker-0", "reason/Scheduled", 10, 10);
    assert_eq!(job_causes("Expected 3 to equal 4", &[&lost[..], &[placed]].concat()), ["node-was-lost Node/worker-0"]);
}

#[test]
fn a_tests_pod_is_followed_to_the_controller_that_it_waited_for() {
    let crashing = |pod: &str| {
        [9, 11, 13, 15].map(|at| span("Error", pod, "reason/ContainerExit cause/Error code/2 panic: oh no", at, at))
    };
    let scheduler = "ns/openshift-kube-scheduler pod/openshift-kube-scheduler-a node/a container/c";
    let issuer = "ns/openshift-service-ca pod/service-ca-1 node/a container/c";
    let driver = "ns/openshift-cluster-csi-drivers pod/driver-1 node/a container/c";
    let network = |node: &str| format!("ns/openshift-ovn-kubernetes pod/ovnkube-node-1 node/{node} container/c");
    let (unplaced, placed) = ("ns/e2e-shop pod/till", "ns/e2e-shop pod/till node/b");
    let (no_sandbox, pending) =
        ("reason/FailedCreatePodSandBox failed to create pod network sandbox", "reason/PodWasPending never completed");
    for (own, waits, other, cause) in [
        (unplaced, pending, scheduler, "openshift-kube-scheduler-a"),
        (placed, pending, scheduler, "Test/"),
        (placed, "reason/FailedMount secret \"till-cert\" not found", issuer, "service-ca-1"),
        (placed, "reason/FailedAttachVolume AttachVolume.Attach failed for volume", driver, "driver-1"),
        (placed, no_sandbox, &network("b"), "ovnkube-node-1"),
        (placed, no_sandbox, &network("a"), "Test/"),
    ] {
        let meanwhile = [&crashing(other)[..], &[span("Warning", own, waits, 10, 16)]].concat();
        assert_holds(&job_causes("Timed out after 300s", &meanwhile)[0], cause);
    }
}

#[test]
fn a_node_that_was_away_is_told_with_the_last_words_of_its_kubelet() {
    let objects = "items:
- {kind: Node, metadata: {name: a}, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2024-03-12T11:05:00Z'}]}}
- {kind: Event, involvedObject: {kind: Node, name: a}, reason: NodeNotReady, message: not ready, lastTimestamp: '2024-03-12T11:01:00Z'}
kind: List";
    let journal = "Mar 12 11:00:20.000000 a kubenswrapper[9]: E0312 11:00:20.000000 9 run.go:74] \"command failed\" err=\"bad config file\"
Mar 12 11:00:20.100000 a systemd[1]: kubelet.service: Failed with result 'exit-code'.
Mar 12 11:59:00.000000 a kubenswrapper[7]: I0312 11:59:00.000000 7 kubelet.go:2453] \"SyncLoop ADD\"
";
    let result = Gather::default()
        .with("timestamp", "2024-03-12 12:00:00 +0000 UTC")
        .with("cluster-scoped-resources/core/nodes.yaml", objects)
        .with("host_service_logs/masters/kubelet_service.log", journal)
        .triage();
    assert_eq!(result["incidents"][0]["to"], "2024-03-12T11:05:00Z");
    assert_holds(result["incidents"][0]["evidence"].to_string(), "bad config file");
}
