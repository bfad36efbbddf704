//! One error message, and the many ways in which people paste things.

use itertools::Itertools;
use serde_json::Value;

use crate::gather::*;
use crate::run::*;

fn pasted(text: &str) -> Value {
    triage_bytes(text.into())
}

fn outcome(result: &Value) -> (&str, &str) {
    (result["verdict"].as_str().unwrap(), result["findings"][0]["rule"].as_str().unwrap_or("none"))
}

#[test]
fn a_message_is_a_cause_unless_it_is_harmless_and_waiting_may_cure_some() {
    for (message, expected) in [
        ("saving: write /data/a: no space left on device", ("failing", "disk-full")),
        ("starting: inotify_add_watch /data: no space left on device", ("failing", "inotify-limit-reached")),
        ("Error: connect ECONNREFUSED 192.0.2.9:6379", ("progressing", "connection-refused")),
        ("http: TLS handshake error from 192.0.2.5:41234: EOF", ("inconclusive", "tls-probe-closed")),
        ("Error: the licence has no seats", ("failing", "excerpt-ends-in-errors")),
    ] {
        let result = pasted(message);
        assert_eq!(outcome(&result), expected, "{message}");
        assert_eq!(result["findings"][0]["subject"], serde_json::json!({"kind": "Message"}));
    }
}

#[test]
fn a_message_has_one_rule_alone_in_a_condition_and_in_a_log() {
    for (message, rule) in [
        ("Get \"https://db.example.com\": x509: certificate signed by unknown authority", "certificate-untrusted"),
        ("starting: fork/exec /usr/bin/tar: cannot allocate memory", "out-of-memory"),
        ("LDAP Result Code 49 \"Invalid Credentials\": ", "ldap-bind-rejected"),
    ] {
        let condition = format!(
            "NAME   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE\ndns    True        False         True       2h      {message}"
        );
        let log = format!("$ oc logs web-0 -n shop\nF0101 11:59:00.000000       1 main.go:1] {message}");
        assert_eq!([message, &condition, &log].map(|text| outcome(&pasted(text)).1.to_owned()), [rule; 3]);
    }
}

#[test]
fn the_deciding_words_survive_any_length_of_wrappers() {
    let wrappers = "syncing one more part of the shop: ".repeat(150);
    let message = format!("Error: {wrappers}mkdir /data: read-only file system; {}", "retrying soon ".repeat(100));
    for format in ["text", "markdown", "jira"] {
        assert_holds(
            stdout(mgtriage().args(["-", "--no-html", "--format", format]).write_stdin(message.clone())),
            "read-only file system",
        );
    }
}

#[test]
fn a_prefix_on_every_line_changes_nothing() {
    let journal = (10..20).map(|minute| format!("Mar 12 09:{minute}:00 master-0 kubelet[7]: \"command failed\" err=\"write /var/a: no space left on device\"")).collect_vec();
    let prefixes: [fn(usize) -> String; 5] = [
        |_| String::new(),
        |_| "> ".into(),
        |line| format!("{line}:"),
        |line| format!("{line:7} "),
        |_| "2024-03-12T10:00:00.1234567Z ".into(),
    ];
    for prefix in prefixes {
        let text = journal.iter().enumerate().map(|(index, line)| prefix(index + 1) + line).join("\n");
        assert_eq!(causes(&pasted(&text)), ["disk-full Node/master-0"], "{text}");
    }
}

#[test]
fn rows_are_read_without_a_header_and_in_chosen_columns() {
    for text in [
        "$ kubectl get pod -A -o wide --show-labels | grep web\nshop   web-0   0/1   CrashLoopBackOff   9 (8s ago)   1h   10.0.0.1   a   <none>   <none>   app=web",
        "$ kubectl get pod -n shop -o custom-columns=POD:.metadata.name,WHY:.status.containerStatuses[*].state.waiting.reason\nPOD     WHY\nweb-0   CrashLoopBackOff\nweb-1   <none>",
    ] {
        let result = pasted(text);
        assert_eq!((causes(&result), problems(&result)), (vec!["pod-crash-loop Pod/shop/web-0".to_owned()], vec![]));
    }
}

#[test]
fn a_critical_alert_in_upgrade_recommend_is_a_lead() {
    let text = "$ oc adm upgrade recommend
The following conditions found cause for concern in updating this cluster to later releases: recommended/CriticalAlerts/ClusterOperatorDown/0

recommended/CriticalAlerts/ClusterOperatorDown/0=False:

  Reason: Alert:firing
  Message: critical alert ClusterOperatorDown firing, suggesting significant cluster issues";
    assert_eq!(subject(&pasted(text)["findings"][0]), "Alert/ClusterOperatorDown");
}

#[test]
fn the_installers_last_run_decides_and_a_local_file_is_no_refusal() {
    let failed = "level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.shop.example.com:6443...
level=debug msg=Still waiting for the Kubernetes API: dial tcp: lookup api.shop.example.com on 192.0.2.53:53: no such host
level=fatal msg=failed waiting for Kubernetes API: context deadline exceeded\n";
    assert_holds(pasted(failed)["findings"][0]["evidence"][0]["text"].as_str().unwrap(), "no such host");
    let again = format!(
        "{failed}level=info msg=Waiting up to 20m0s for the Kubernetes API...\nlevel=info msg=It is now safe to remove the bootstrap resources\n"
    );
    assert_eq!(causes(&pasted(&again)), [""; 0]);
    let local = "level=info msg=Creating infrastructure resources...
level=error msg=Error: reading the image: open /home/me/disk.img: no such file or directory
level=fatal msg=failed to fetch Cluster: failed to generate asset \"Cluster\": failed to create cluster: failed to apply using Terraform";
    assert_eq!(causes(&pasted(local)), ["file-missing ClusterVersion/version"]);
}

#[test]
fn two_journals_give_what_each_gives_alone() {
    let journal = |host: &str, day: u8, error: &str| {
        (10..20)
            .map(|minute| format!("Mar {day} 09:{minute}:00 {host} kubelet[7]: \"command failed\" err=\"{error}\"\n"))
            .join("")
    };
    let both = Gather::default()
        .with("a.txt", journal("master-0", 12, "write /var/a: no space left on device"))
        .with("b.txt", journal("master-1", 14, "open /etc/b: input/output error"));
    assert_eq!(
        causes(&both.triage()).into_iter().sorted().collect_vec(),
        ["disk-full Node/master-0", "storage-failing Node/master-1"]
    );
}

#[test]
fn an_old_dump_of_internal_types_is_read() {
    let dump = r#"{
    "selfLink": "/api/v1/namespaces/shop/pods",
    "Items": [
        {
            "name": "web-0",
            "namespace": "shop",
            "selfLink": "/api/v1/namespaces/shop/pods/web-0",
            "creationTimestamp": "2017-01-01T10:00:00Z",
            "Spec": {"NodeName": "a"},
            "Status": {"Phase": "Running", "ContainerStatuses": [
                {"Name": "web", "RestartCount": 9, "State": {"Running": null, "Waiting": {"Reason": "CrashLoopBackOff"}}}
            ]}
        }
    ]
}
Cluster info dumped to standard output
"#;
    let result = pasted(dump);
    assert_eq!((causes(&result), problems(&result)), (vec!["pod-crash-loop Pod/shop/web-0".to_owned()], vec![]));
}

#[test]
fn kinds_exported_logs_show_a_container_that_dies_and_not_one_that_recovered() {
    let folder = "kind-control-plane/pods/shop_web-0_1a2b/web";
    let died = Gather::default().with(
        &format!("{folder}/0.log"),
        "2024-01-01T10:00:00Z stderr F F0101 10:00:00.000000 1 main.go:1] open /etc/key: permission denied\n",
    );
    assert_eq!(subject(&died.triage()["findings"][0]), "Pod/shop/web-0");
    let recovered = died.with(
        &format!("{folder}/1.log"),
        "2024-01-01T10:01:00Z stdout F serving\n2024-01-01T10:30:00Z stdout F still serving\n",
    );
    assert_eq!(causes(&recovered.triage()), [""; 0]);
}

#[test]
fn manifests_beside_a_gather_are_only_what_was_asked_for() {
    let manifest = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: shop-operator, namespace: openshift-console}\nspec: {replicas: 0}\n";
    let result = Gather::of("healthy").with("helm/shop/operator.yaml", manifest).triage();
    assert_eq!((&result["verdict"], items(&result["findings"]).len()), (&Value::from("healthy"), 0));
}
