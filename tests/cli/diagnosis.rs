//! Stories about clusters. What one rule alone does is in that rule's examples.

use serde_json::Value;

use crate::gather::*;
use crate::run::*;

const CVO_LOGS: &str = "namespaces/openshift-cluster-version/pods/cvo/cvo/cvo/logs";
const NOT_READY: &str = "Deployment web is not ready. status: (replicas: 2, updated: 2, ready: 1, unavailable: 1)";

fn line(minute: u32, message: &str) -> String {
    format!("2024-03-12T09:{minute:02}:00Z I0312 09:{minute:02}:00.000000       1 a.go:1] {message}\n")
}

fn task(phase: &str, namespace: &str) -> String {
    format!("{phase} for deployment \"{namespace}/web\" (3 of 9)")
}

fn crashing_pod(namespace: &str, since: &str) -> String {
    format!(
        "{{kind: Pod, metadata: {{name: web, namespace: {namespace}, ownerReferences: [{{kind: DaemonSet, name: web}}]}}, status: {{phase: Running,
          conditions: [{{type: Ready, status: 'False', lastTransitionTime: '2024-03-12T{since}:00Z'}}],
          containerStatuses: [{{name: web, state: {{waiting: {{reason: CrashLoopBackOff}}}}}}]}}}}"
    )
}

fn verdict_and_severity(result: &Value) -> (&str, &str) {
    (result["verdict"].as_str().unwrap(), result["findings"][0]["severity"].as_str().unwrap_or("none"))
}

#[test]
fn a_healthy_cluster_has_no_findings() {
    assert_eq!(verdict_and_severity(&triage(fixture("healthy"))), ("healthy", "none"));
}

#[test]
fn the_chain_runs_from_what_the_cluster_said_down_to_why() {
    let result = triage(fixture("stuck-update"));
    let link = |id: &Value| result["findings"][id.as_u64().unwrap() as usize]["subject"]["kind"].as_str().unwrap();
    let chain: Vec<&str> = items(&result["findings"][0]["chain"]).iter().map(link).collect();
    assert_eq!(chain, ["ClusterVersion", "ClusterOperator", "Deployment", "Pod"]);
}

#[test]
fn cordoned_workers_are_one_cause_and_an_unrelated_panic_another() {
    let result = triage(fixture("two-causes"));
    let expected = [
        "no-schedulable-workers Node/worker-0.shop.example.com",
        "container-panicked Pod/openshift-monitoring/prometheus-operator-679f7fdbbc-4kz9l",
    ];
    assert_eq!(causes(&result), expected);
    for victim in ["ingress", "authentication", "console"] {
        assert_holds(with_role(&result, "symptom").join(" "), &format!("ClusterOperator/{victim}"));
    }
}

#[test]
fn every_quote_stands_at_its_line() {
    for name in ["stuck-update", "two-causes"] {
        let (gather, result) = (Gather::of(name), triage(fixture(name)));
        let evidence = items(&result["findings"]).iter().flat_map(|finding| items(&finding["evidence"]));
        for quote in evidence.filter(|one| one["kind"] == "quote") {
            let file = gather.text(quote["path"].as_str().unwrap());
            let line = file.lines().nth(quote["line"].as_u64().unwrap() as usize - 1).unwrap();
            assert_holds(line.replace('\'', ""), &quote["text"].as_str().unwrap().chars().take(30).collect::<String>());
        }
    }
}

#[test]
fn a_failure_that_no_rule_knows_gets_the_deepest_object_and_low_confidence() {
    let unknown = Gather::stuck()
        .without("events")
        .replacing("ImagePullBackOff", "Befuddled")
        .replacing("Back-off pulling", "Puzzled by");
    let result = unknown.triage();
    assert_eq!(causes(&result), ["pod-not-ready Pod/openshift-console/downloads-6b9f7c4d85-qv5zd"]);
    assert_eq!(result["findings"][0]["confidence"], "low");
    assert_holds(&result["findings"][0]["evidence"][0]["text"], "Puzzled by image");
}

#[test]
fn a_platform_pod_is_an_error_past_its_grace_and_an_applications_never() {
    let with =
        |namespace, since| Gather::of("healthy").with_list("pods.yaml", &[crashing_pod(namespace, since)]).triage();
    assert_eq!(verdict_and_severity(&with("openshift-dns", "09:55")), ("progressing", "warning"));
    assert_eq!(verdict_and_severity(&with("openshift-dns", "09:45")), ("failing", "error"));
    assert_eq!(verdict_and_severity(&with("shop", "09:00")), ("healthy", "warning"));
}

#[test]
fn in_an_installs_first_hour_only_what_waiting_cannot_cure_is_an_error() {
    let installing =
        Gather::of("healthy").replacing("state: Completed", "state: Partial").replacing("T09:00", "T09:20");
    let crashing = installing.with_list("pods.yaml", &[crashing_pod("openshift-dns", "09:45")]);
    let saying = |words| {
        crashing.clone().with("namespaces/openshift-dns/pods/web/web/web/logs/previous.log", line(58, words)).triage()
    };
    assert_eq!(saying("error: dial tcp 172.30.0.1:443: connect: connection refused")["verdict"], "progressing");
    assert_eq!(saying("error: unknown flag --fast")["verdict"], "failing");
}

#[test]
fn the_event_that_says_why_counts_although_its_repeats_were_throttled() {
    let result = triage(fixture("stuck-update"));
    assert_holds(&result["findings"][0]["evidence"][0]["text"], "manifest unknown");
}

#[test]
fn an_episode_runs_on_from_a_rotated_log_and_a_later_log_can_close_it() {
    let rotated = [line(10, &task("Running sync", "shop")), line(10, NOT_READY)].concat();
    let logs =
        Gather::default().with(&format!("{CVO_LOGS}/rotated/0.log.20240312-091100.gz"), gzip(rotated.as_bytes()));
    let open = logs.clone().with(&format!("{CVO_LOGS}/current.log"), line(40, NOT_READY)).triage();
    assert_eq!(
        (causes(&open), &open["findings"][0]["since"]),
        (vec!["rollout-stalled Deployment/shop/web".to_owned()], &"2024-03-12T09:10:00Z".into())
    );
    let closed = logs.with(&format!("{CVO_LOGS}/current.log"), line(40, &task("Done syncing", "shop"))).triage();
    assert_eq!(verdict_and_severity(&closed), ("inconclusive", "none"));
}

#[test]
fn a_not_ready_line_takes_the_namespace_of_the_unfinished_task() {
    let tasks = [
        task("Running sync", "shop"),
        task("Running sync", "mail"),
        task("Done syncing", "mail"),
        NOT_READY.to_owned(),
    ];
    let result = triage_bytes(tasks.map(|message| line(10, &message)).concat().into());
    assert_eq!(
        (causes(&result), verdict_and_severity(&result)),
        (vec!["rollout-stalled Deployment/shop/web".to_owned()], ("progressing", "warning"))
    );
}

#[test]
fn an_episode_deep_in_a_long_log_is_found_and_closed() {
    let filler = line(20, &task("Done syncing", "mail").replace("web", "other")).repeat(60_000);
    let log = [filler.clone(), line(20, &task("Running sync", "shop")), line(20, NOT_READY), filler.clone()].concat();
    assert_eq!(triage_bytes(log.clone().into())["findings"][0]["evidence"][0]["line"], 60_002);
    assert_eq!(
        verdict_and_severity(&triage_bytes([log, line(21, &task("Done syncing", "shop")), filler].concat().into())).1,
        "none"
    );
}

#[test]
fn a_missing_event_counts_only_when_it_would_be_there() {
    let subscription = |created: &str| {
        format!(
            "{{kind: Subscription, metadata: {{name: db, namespace: shop, creationTimestamp: '2024-03-12T{created}:00Z'}}, spec: {{name: db, channel: alpha}}}}"
        )
    };
    let finding = |created, events: Option<&str>| {
        let gather = Gather::of("healthy").with_list("subscriptions.yaml", &[subscription(created)]);
        let gather = events
            .into_iter()
            .fold(gather, |gather, events| gather.with("namespaces/default/core/events.yaml", events));
        gather.triage()["findings"][0].clone()
    };
    let others = Gather::stuck().text(EVENTS);
    assert_holds(
        &finding("09:30", Some(&others))["evidence"],
        "no ResolutionFailed event for Namespace shop in the 30 minutes since",
    );
    assert_holds(&finding("05:00", Some(&others))["caveats"], "expired");
    assert_holds(&finding("09:30", None)["caveats"], "not gathered");
    assert_holds(&finding("09:30", Some("items: []\nkind: EventList\n"))["caveats"], "no other event");
}

#[test]
fn a_webhook_is_blamed_rather_than_what_it_rejects() {
    let error = r#"error running apply for namespace "shop" (5 of 9): Internal error occurred: failed calling webhook "check.example.com": no endpoints"#;
    let gather = Gather::of("healthy")
        .with_list(VERSION, &[r#"{kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial}, {state: Completed}], conditions: [
            {type: Failing, status: "True", message: 'Could not update namespace "shop" (5 of 9): the server is reporting an internal error'}]}}"#])
        .with_list("webhooks.yaml", &["{kind: ValidatingWebhookConfiguration, metadata: {name: policy}, webhooks: [{name: check.example.com}]}"])
        .with(&format!("{CVO_LOGS}/current.log"), line(58, error));
    assert_eq!(causes(&gather.triage()), ["webhook-failing ValidatingWebhookConfiguration/policy"]);
}

#[test]
fn a_victims_telltale_names_the_ingress_controller() {
    let unresolved = Gather::of("two-causes")
        .without("namespaces/")
        .without("nodes")
        .replacing(": EOF", ": dial tcp: lookup oauth-openshift.apps.shop.example.com on 172.30.0.10:53: no such host");
    let mut operators = unresolved.yaml(OPERATORS);
    operators["items"]
        .as_array_mut()
        .unwrap()
        .retain(|operator| ["authentication", "console"].contains(&operator["metadata"]["name"].as_str().unwrap()));
    let result = unresolved.without("clusterversions").with(OPERATORS, operators.to_string()).triage();
    assert_eq!(causes(&result), ["apps-dns-missing IngressController/openshift-ingress-operator/default"]);
}

#[test]
fn files_of_different_moments_do_not_age_a_fault() {
    let nodes = "cluster-scoped-resources/core/nodes.yaml";
    let gather = Gather::stuck().without("timestamp");
    let result = gather.clone().with(nodes, gather.text(nodes).replace("2024-03-12", "2024-09-12")).triage();
    assert_eq!(result["cluster"]["collected_at"], "2024-03-12T09:36:00Z");
    assert_holds(problems(&result).join(""), "not of one moment");
}

#[test]
fn a_guard_pod_is_a_victim_of_the_static_pod_that_it_mirrors() {
    let on_master = |name: &str| {
        crashing_pod("openshift-etcd", "09:30")
            .replacen("name: web", name, 1)
            .replace("status: {phase", "spec: {nodeName: m0}, status: {phase")
    };
    let pods = [
        on_master("name: etcd-m0"),
        on_master("name: etcd-quorum-guard-1"),
        on_master("name: etcd-guard-m0, labels: {app: guard}"),
    ];
    assert_eq!(
        causes(&Gather::of("healthy").with_list("pods.yaml", &pods).triage()),
        ["pod-crash-loop Pod/openshift-etcd/etcd-m0"]
    );
}

#[test]
fn a_pod_that_someone_ran_by_hand_is_no_platform_failure() {
    let pod = crashing_pod("openshift-dns", "09:00").replace("ownerReferences", "formerOwners");
    assert_eq!(
        verdict_and_severity(&Gather::of("healthy").with_list("pods.yaml", &[pod]).triage()),
        ("healthy", "warning")
    );
}

#[test]
fn at_moves_the_present_on_but_never_back() {
    let folder = Gather::default().with("paste", crate::verdicts::YOUNG_FAULT).save();
    let at = |time| json(mgtriage().arg(folder.path()).args(["--at", time]));
    assert_eq!(verdict_and_severity(&at("2024-03-12T09:25:00Z")), ("progressing", "warning"));
    assert_eq!(verdict_and_severity(&at("2024-03-12T10:25:00Z")), ("failing", "error"));
    let refusal =
        stderr(mgtriage().arg(fixture("stuck-update")).args(["--no-html", "--at", "2024-03-12T08:00:00Z"]), 2);
    assert_holds(refusal, "the input goes on until 2024-03-12T10:00:00Z");
}

#[test]
fn a_firing_alert_supports_a_cause() {
    let alerts = r#"{"data":{"groups":[{"rules":[{"alerts":[{"state":"firing","labels":{"alertname":"KubeContainerWaiting","pod":"downloads-6b9f7c4d85-qv5zd"}}]}]}]}}"#;
    assert_holds(
        &Gather::stuck().with("monitoring/prometheus/rules.json", alerts).triage()["findings"][0]["evidence"],
        "alertname: KubeContainerWaiting",
    );
}

#[test]
fn a_nodes_journal_says_why_its_kubelet_is_silent() {
    let node = "{kind: Node, metadata: {name: master-0.shop.example.com}, status: {conditions: [{type: Ready, status: Unknown, message: Silent}]}}";
    let journal = "Mar 12 09:58:00.000000 master-0 kubenswrapper[7]: E0312 09:58:00.000000 7 a.go:1] failed to run kubelet: write /var/lib/kubelet/x: no space left on device\n";
    let gather = Gather::of("healthy").with_list("cluster-scoped-resources/core/nodes.yaml", &[node]);
    assert_eq!(
        causes(&gather.with("host_service_logs/masters/kubelet_service.log", journal).triage()),
        ["disk-full Node/master-0.shop.example.com"]
    );
}
