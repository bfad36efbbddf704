//! Clusters that invite a wrong diagnosis, or an unreadable one.

use serde_json::Value;

use crate::gather::*;
use crate::run::*;

const LOGS: &str = "namespaces/openshift-dns/pods/web/web/web/logs";

fn condition(kind: &str, status: &str, since: &str, message: &str) -> String {
    format!("{{type: {kind}, status: '{status}', lastTransitionTime: '2024-{since}:00Z', message: '{message}'}}")
}

fn waiting_pod(name: &str, since: &str, reason: &str, message: &str) -> String {
    format!(
        "{{kind: Pod, metadata: {{name: {name}, namespace: openshift-dns, ownerReferences: [{{kind: DaemonSet, name: {name}}}]}},
          status: {{phase: Running, conditions: [{}],
          containerStatuses: [{{name: web, state: {{waiting: {{reason: {reason}, message: '{message}'}}}}}}]}}}}",
        condition("Ready", "False", since, "")
    )
}

fn subscription(index: usize, since: &str) -> String {
    let message = format!("constraints not satisfiable: no operators found in package p{index} in the catalog");
    format!(
        "{{kind: Subscription, metadata: {{name: s{index}, namespace: team-{index}}}, status: {{conditions: [{}]}}}}",
        condition("ResolutionFailed", "True", since, &message)
    )
}

fn healthy_with(objects: &[impl AsRef<str>]) -> Gather {
    Gather::of("healthy").with_list("more.yaml", objects)
}

fn crashed_with(lines: &[&str]) -> Gather {
    healthy_with(&[waiting_pod("web", "03-12T09:00", "CrashLoopBackOff", "")])
        .with(&format!("{LOGS}/previous.log"), lines.join("\n") + "\n")
}

fn proof(result: &Value) -> &str {
    result["findings"][0]["evidence"][0]["text"].as_str().unwrap()
}

#[test]
fn the_first_proof_is_the_deciding_line() {
    let deciding = "Error: the zone file lists no server";
    let frames = ["main.run(0xc000123456)", "\t/src/main.go:12 +0x1d"].repeat(80);
    let usage = ["      --zone string   the zone to serve, or an error if there is none"; 80];
    for after in [
        [&["goroutine 1 [running]:"], &frames[..]].concat(),
        [&["Usage:", "  web [flags]", "Flags:"], &usage[..]].concat(),
        vec!["F0312 09:59:00.000000       1 main.go:9] context canceled"],
    ] {
        assert_eq!(proof(&crashed_with(&[&["starting", deciding], &after[..]].concat()).triage()), deciding);
    }
}

#[test]
fn a_log_that_could_not_be_retrieved_proves_nothing() {
    let result = crashed_with(&["unable to retrieve container logs for cri-o://0123abcd"]).triage();
    assert!(!result["findings"].to_string().contains("unable to retrieve"));
}

#[test]
fn a_warning_that_was_survived_does_not_outrank_the_fatal_line() {
    let survived = "W0312 09:58:00.000000       1 main.go:5] open /etc/motd: permission denied";
    let fatal = "F0312 09:59:00.000000       1 main.go:9] the zone file lists no server";
    let result = crashed_with(&[survived, fatal]).triage();
    assert_eq!((causes(&result), proof(&result)), (vec!["pod-crash-loop Pod/openshift-dns/web".to_owned()], fatal));
}

#[test]
fn a_long_quote_is_shortened_around_the_deciding_words() {
    let line = format!("Error: {0} listen tcp :53: bind: address already in use {0}", "and so on ".repeat(350));
    let text = stdout(mgtriage().arg(crashed_with(&[&line]).save().path()).arg("--no-html"));
    assert_holds(text.lines().find(|line| line.contains("proof")).unwrap(), "address already in use");
}

#[test]
fn neither_an_old_subscription_nor_a_young_warning_takes_the_headline() {
    let others = [subscription(0, "01-10T10:00"), waiting_pod("young", "03-12T09:54", "CrashLoopBackOff", "")];
    assert_eq!(causes(&Gather::stuck().with_list("more.yaml", &others).triage())[0], DOWNLOADS);
}

#[test]
fn a_rule_that_matched_is_neither_clear_nor_passed() {
    let conditions = [("Available", "False"), ("Degraded", "True")]
        .map(|(kind, status)| condition(kind, status, "03-12T08:40", "something is amiss"));
    let operator = format!(
        "{{kind: ClusterOperator, metadata: {{name: own}}, status: {{conditions: [{}]}}}}",
        conditions.join(",")
    );
    let input = healthy_with(&[operator]).save();
    let (result, junit) =
        (triage(input.path()), stdout(mgtriage().arg(input.path()).args(["--no-html", "--format", "junit"])));
    for rule in ["operator-unavailable", "operator-degraded"] {
        assert!(!items(&result["coverage"]["clear"]).contains(&rule.into()));
        let case = junit.split("<testcase ").find(|case| case.starts_with(&format!("name=\"{rule}\""))).unwrap();
        assert!(case.contains("<failure") || case.contains("<skipped"), "{case}");
    }
}

#[test]
fn cordoned_and_tainted_workers_are_counted_apart() {
    let nodes = "cluster-scoped-resources/core/nodes.yaml";
    let gather = Gather::of("two-causes");
    let mut list = gather.yaml(nodes);
    let worker = list["items"].as_array_mut().unwrap().iter_mut().find(|node| node["spec"]["unschedulable"] == true);
    worker.unwrap()["spec"] = serde_json::json!({"taints": [{"key": "maintenance", "effect": "NoSchedule"}]});
    let result = gather.with(nodes, list.to_string()).triage();
    assert_holds(&result["findings"][0]["summary"], "1 of 2 is cordoned, 1 of 2 is tainted with maintenance");
}

#[test]
fn a_thousand_that_fail_alike_are_one_cause() {
    let subscriptions: Vec<String> = (0..1000).map(|index| subscription(index, "03-12T09:00")).collect();
    let result = healthy_with(&subscriptions).triage();
    assert_eq!((items(&result["findings"]).len(), &result["findings"][0]["sibling_count"]), (1, &999.into()));
}

#[test]
fn pods_that_each_lack_their_own_secret_are_counted_and_not_listed() {
    let pod = |index| {
        let message = format!("secret \"key-{index}\" not found");
        waiting_pod(&format!("web-{index}"), "03-12T09:00", "CreateContainerConfigError", &message)
    };
    let result = healthy_with(&(0..500).map(pod).collect::<Vec<_>>()).triage();
    assert_eq!((items(&result["findings"]).len(), &result["findings"][0]["pods_down"]), (2, &500.into()));
}

#[test]
fn no_time_is_too_late_or_too_early() {
    let times = regex::Regex::new(r"2024-03-12T09:\d[0-4]:\d\dZ").unwrap();
    for time in ["9999-12-31T23:59:59-01:00", "9999-12-31T23:59:59Z", "0000-01-01T00:00:00+01:00"] {
        let gather =
            Gather::stuck().without("timestamp").each(|text| times.replace_all(&text, time).into_owned().into());
        let output = tempfile::tempdir().unwrap();
        assert_holds(stdout(mgtriage().arg(gather.save().path()).arg("--artifacts").arg(output.path())), "downloads");
    }
}

#[test]
fn a_ready_pods_log_says_why_from_a_folder_and_from_a_stream() {
    let objects = [
        format!(
            "{{kind: ClusterOperator, metadata: {{name: storage}}, status: {{conditions: [{}],
              relatedObjects: [{{group: '', resource: namespaces, name: openshift-cluster-storage-operator}}]}}}}",
            condition("Degraded", "True", "03-12T09:10", "sync failed")
        ),
        "{kind: Pod, metadata: {name: operator, namespace: openshift-cluster-storage-operator},
          status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}"
            .to_owned(),
    ];
    let line = |minute: u32| {
        let (level, message) = match minute {
            ..10 => ('I', "synced"),
            _ => ('E', "Get \"https://vault.example.com\": x509: certificate has expired or is not yet valid"),
        };
        format!("2024-03-12T09:{minute:02}:00Z {level}0312 09:{minute:02}:00.000000       1 a.go:1] {message}\n")
    };
    let log = "namespaces/openshift-cluster-storage-operator/pods/operator/main/main/logs/current.log";
    let gather = healthy_with(&objects).with(log, (0..60).map(line).collect::<String>());
    let result = gather.triage();
    assert_eq!(result["findings"][0]["rule"], "certificate-expired");
    assert_eq!(triage_bytes(gzip(&gather.tar()))["findings"], result["findings"]);
}
