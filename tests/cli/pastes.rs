//! Terminal text and journals, as people put them in bug reports.

use std::fs;

use serde_json::Value;

use crate::gather::*;
use crate::run::*;

fn paste(text: &str) -> Value {
    json(mgtriage().arg("-").write_stdin(text))
}

fn bundled() -> String {
    fs::read_to_string(fixture("paste.md")).unwrap()
}

const NO_SECRET: &str = "secret-missing Secret/shop/orders-db";

#[test]
fn a_paste_is_quoted_as_printed_and_advised_in_kubectl() {
    let result = paste(&bundled());
    assert_eq!(causes(&result), [NO_SECRET]);
    assert_eq!(result["verdict"], "failing");
    let cause = &result["findings"][0];
    let proof = &cause["evidence"][0];
    let line = bundled().lines().nth(proof["line"].as_u64().unwrap() as usize - 1).unwrap().trim().to_owned();
    assert_eq!(proof["text"], line);
    let commands: Vec<&str> = items(&cause["next_steps"]).iter().filter_map(|step| step["command"].as_str()).collect();
    assert!(!commands.is_empty() && commands.iter().all(|command| command.starts_with("kubectl ")), "{commands:?}");
    assert!(result["cluster"]["collected_at"].is_null());
}

#[test]
fn how_a_paste_was_saved_changes_nothing() {
    let text = bundled();
    let quoted: String = text.lines().map(|line| format!("> {line}\n")).collect();
    for saved in [
        text.replace('\n', "\r"),
        text.replace('\n', "\r\n"),
        text.replace("  ", "\u{a0} "),
        text.replace("Running", "\u{1b}[32mRunning\u{1b}[0m"),
        text.replace("$ kubectl", "[admin@laptop ~]$ kubectl"),
        text.replace("```", ""),
        quoted,
    ] {
        let result = paste(&saved);
        assert_eq!((causes(&result), problems(&result)), (vec![NO_SECRET.to_owned()], vec![]), "{saved}");
    }
}

#[test]
fn a_thin_paste_gives_its_lead_and_the_command_to_paste_next() {
    let result = paste(
        "$ oc get pods -n shop\nNAME   READY   STATUS             RESTARTS      AGE\n\
         web-0  0/1     CrashLoopBackOff   12 (2m ago)   41m\n",
    );
    assert_eq!(subject(&result["findings"][0]), "Pod/shop/web-0");
    assert_ne!(result["findings"][0]["confidence"], "high");
    assert_eq!(result["findings"][0]["next_steps"][0]["command"], "oc describe pod/web-0 -n shop");
}

#[test]
fn only_a_whole_table_of_available_operators_proves_health() {
    let operators = |names: &[&str], available: &str| {
        let rows: String =
            names.iter().map(|name| format!("{name}   4.16.8   {available}   False   False   3d\n")).collect();
        paste(&format!("$ oc get co\nNAME   VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\n{rows}"))["verdict"]
            .clone()
    };
    let all = ["console", "kube-apiserver", "service-ca"];
    assert_eq!(operators(&all, "True"), "healthy");
    assert_eq!(operators(&all, "Unknown"), "inconclusive");
    assert_eq!(operators(&all[..2], "True"), "inconclusive");
}

#[test]
fn an_update_status_names_the_operator_that_it_waits_for() {
    let result = paste(
        "$ oc adm upgrade\nFailing=True:\n\n  Reason: ClusterOperatorDegraded\n  Message: Cluster operator dns is degraded\n\n\
         info: An upgrade is in progress. Unable to apply 4.16.8: wait has exceeded 40 minutes for these operators: dns\n",
    );
    assert_eq!(result["cluster"]["phase"], "updating");
    assert_eq!(subject(&result["findings"][0]), "ClusterOperator/dns");
}

#[test]
fn what_was_not_understood_is_listed_by_line_and_prose_is_refused() {
    let result = paste(&(bundled() + "$ kubectl get widgets\nround and blue\nsquare and red\n"));
    assert_eq!(causes(&result), [NO_SECRET]);
    assert_eq!(problems(&result), ["stdin: lines 37 to 38 were not understood"]);
    let refusal = stderr(mgtriage().arg("-").write_stdin("My cluster is broken. Can anyone help?\n"), 2);
    assert_holds(refusal, "not recognised");
}

#[test]
fn a_unit_that_fails_to_the_end_is_found_in_every_form_of_journal() {
    let forms: [fn(u32) -> String; 4] = [
        |minute| format!("Mar 12 10:{minute:02}:05 worker-1 kubelet"),
        |minute| format!("Mar 12 10:{minute:02}:05.123456 worker-1 kubelet"),
        |minute| format!("2024-03-12T10:{minute:02}:05+0000 worker-1 kubelet"),
        |minute| format!("Tue 2024-03-12 10:{minute:02}:05 UTC worker-1 kubelet.service"),
    ];
    for form in forms {
        let line = |minute| {
            let error = "\"command failed\" err=\"failed to run Kubelet: running with swap on is not supported\"";
            format!("{}[{}]: E0312 10:{minute:02}:05.000000    1 run.go:74] {error}\n", form(minute), 900 + minute)
        };
        let result = triage_bytes((0..49).map(line).collect::<String>().into());
        assert_eq!(result["verdict"], "failing", "{}", line(0));
        assert_eq!(subject(&result["findings"][0]), "Node/worker-1");
        assert_holds(&result["cluster"]["collected_at"], "03-12T10:48:05Z");
    }
}

#[test]
fn a_service_that_selects_nothing_is_a_symptom_on_plain_kubernetes() {
    let text = |selector: &str| {
        format!(
            "$ kubectl get pods -n shop --show-labels\n\
             NAME                   READY   STATUS    RESTARTS   AGE   LABELS\n\
             web-7c9d6b5f48-x2k7p   1/1     Running   0          3d    app=web\n\
             $ kubectl get services -n shop -o wide\n\
             NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR\n\
             web    ClusterIP   10.96.0.12   <none>        80/TCP    3d    {selector}\n"
        )
    };
    assert_eq!(subject(&paste(&text("app=wbe"))["findings"][0]), "Service/shop/web");
    assert!(causes(&paste(&text("app=web"))).is_empty());
}

#[test]
fn a_pod_that_a_later_table_lacks_has_gone() {
    let table = |row| format!("$ kubectl get pods -n shop\nNAME    READY   STATUS             RESTARTS   AGE\n{row}\n");
    let (old, new) =
        ("web-1   0/1     CrashLoopBackOff   9          1h", "web-2   1/1     Running            0          1h");
    let causes = |text: String| paste(&text)["findings"].as_array().unwrap().len();
    assert_eq!(
        (causes(table(old) + &table(new) + "[1]+  Done   oc delete pod web-1\n"), causes(table(new) + &table(old))),
        (0, 1)
    );
}

#[test]
fn conditions_without_their_object_are_read_with_the_type_first_or_last() {
    let first = "status:\n conditions:\n  - type: Degraded\n    status: 'True'\n    message: >-\n      disk is\n      gone\n  - type: Ready\n    status: 'True'\n";
    let last = "conditions:\n  - message: disk is gone\n    status: 'True'\n    type: Degraded\n  - status: 'True'\n    type: Ready\n";
    for text in [first, last] {
        let proof = &paste(text)["findings"][0]["evidence"][0]["text"];
        assert!(proof.as_str().unwrap().contains("disk is"), "{proof}");
    }
}

#[test]
fn a_nodes_conditions_are_known_without_its_name() {
    let result = paste(
        "Conditions:
  Type           Status  LastHeartbeatTime                 LastTransitionTime                Reason                   Message
  ----           ------  -----------------                 ------------------                ------                   -------
  DiskPressure   True    Mon, 01 Jan 2024 12:00:00 +0000   Mon, 01 Jan 2024 11:00:00 +0000   KubeletHasDiskPressure   kubelet has disk pressure
",
    );
    assert_eq!(result["findings"][0]["rule"], "node-pressure");
}
