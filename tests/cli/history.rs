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
        match: {ended: {kinds: [Backup], event: ^Stalled$, until: ^Resumed$}}, explanation: It stalled., next_steps: [{text: Look.}], \
        examples: {fires: [], quiet: []}}";
    let event = |reason, time| {
        format!(
            "{{kind: Event, involvedObject: {{kind: Backup, namespace: shop, name: nightly}}, reason: {reason}, message: m, lastTimestamp: '2024-03-12T{time}:00Z'}}"
        )
    };
    let folder = Gather::of("recovered")
        .with_list("namespaces/shop/core/events.yaml", &[event("Stalled", "10:10"), event("Resumed", "10:20")])
        .under("in")
        .with("rules/backup-stalled.yaml", rule)
        .save();
    let result = json(mgtriage().current_dir(&folder).args(["in", "--rules", "rules"]));
    assert_eq!(incidents(&result)[1], "10:10 Backup/shop/nightly planned=false");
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

/// A test waits for its pod while that pod's node is lost. Another fails then on a wrong value.
#[test]
fn a_failed_test_is_explained_by_what_could_reach_it_and_not_by_what_only_overlaps() {
    let span = |level, locator: &str, message: &str, from, to| json!({"level": level, "locator": locator, "message": message, "from": format!("2024-03-12T11:{from}:00Z"), "to": format!("2024-03-12T11:{to}:00Z")});
    let job = |failure: &str| {
        let intervals = json!({"items": [
            span("Error", "e2e-test/\"[sig-apps] shop sells\"", "e2e test finished As \"Failed\"", "00", "06"),
            span("Warning", "node/worker-0", "reason/NodeNotReady Node worker-0 status is now: NodeNotReady", "01", "01"),
            span("Info", "node/worker-0", "reason/NodeReady Node worker-0 status is now: NodeReady", "07", "07"),
        ]});
        let junit = format!(
            r#"<testsuite name="openshift-tests"><testcase name="[sig-apps] shop sells"><failure>fail [shop.go:9]: {failure}</failure></testcase></testsuite>"#
        );
        causes(
            &Gather::default()
                .with("junit/e2e-events_1.json", intervals.to_string())
                .with("junit/junit_e2e.xml", junit)
                .triage(),
        )
    };
    assert_eq!(job("dial tcp 192.0.2.9:8080: i/o timeout"), ["node-was-lost Node/worker-0"]);
    assert_holds(&job("Expected 3 to equal 4")[0], "Test/[sig-apps] shop sells");
}
