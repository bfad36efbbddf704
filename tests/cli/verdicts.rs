//! `healthy`, `ready`, "clear" and "does not exist" are claims, and each needs evidence.

use serde_json::json;

use crate::gather::*;
use crate::run::*;

/// A pull that has failed for two minutes.
pub const YOUNG_FAULT: &str = "apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, creationTimestamp: '2024-03-12T09:22:00Z'}
status:
  phase: Pending
  conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2024-03-12T09:24:00Z'}]
  containerStatuses:
  - {name: c, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image \"example.com/a:1\": manifest unknown'}}}
";
const NODES: &str = "cluster-scoped-resources/core/nodes.yaml";

fn gate(input: &Gather, arguments: &str) -> Option<i32> {
    bash(input.clone().under("in").save().path(), &format!("mgtriage {arguments} --no-html --fail-on error"))
        .output()
        .unwrap()
        .status
        .code()
}

#[test]
fn damage_to_what_decides_is_neither_healthy_nor_ready_and_passes_no_gate() {
    let healthy = Gather::of("healthy");
    let operators = healthy.text(OPERATORS);
    let cut = &operators[..operators.rfind("\n- apiVersion").unwrap() + 1];
    let archive = healthy.tar();
    let damaged = [
        healthy.clone().with(OPERATORS, cut),
        healthy.clone().without("clusteroperators").with("operators.yaml", cut),
        healthy.clone().with(NODES, "").with(PODS, b"\0\x01\0a"),
        Gather::default().with("gather.tar", &archive[..archive.len() - 1024]),
    ];
    for input in damaged {
        let result = json(mgtriage().arg(input.save().path()).args(["--update-to", "4.17"]));
        assert_eq!([&result["verdict"], &result["readiness"]["outlook"]], ["inconclusive", "unknown"]);
        assert_eq!(gate(&input, "in"), Some(2));
    }
    assert_eq!(gate(&healthy.with("notes.yaml", "a: ["), "in"), Some(0));
    assert_eq!(gate(&Gather::stuck().with(NODES, ""), "in"), Some(1));
}

#[test]
fn a_blocked_update_fails_the_gate_and_an_unreadable_input_leaves_it_unjudged() {
    let healthy = Gather::of("healthy");
    assert_eq!(gate(&healthy, "in --update-to 4.19"), Some(1));
    assert_eq!(gate(&healthy, "batch in --update-to 4.19"), Some(1));
    assert_eq!(gate(&healthy, "batch in mistyped"), Some(2));
}

#[test]
fn one_operator_by_name_shows_no_healthy_cluster() {
    let one = "apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata: {name: etcd}\nstatus: {conditions: [{type: Available, status: 'True'}]}\n";
    assert_eq!(triage_bytes(one.into())["verdict"], "inconclusive");
}

#[test]
fn a_paste_beside_a_failure_erases_nothing() {
    let well = "$ oc get clusterversion\nNAME   VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS\nversion   4.16.8   True   False   3d   Cluster version is 4.16.8\n";
    let as_yaml = format!("$ oc get clusterversion -o yaml\n{}", Gather::of("healthy").text(VERSION));
    let later = "$ journalctl\n2025-01-01T10:00:00+0000 laptop cron[1]: started\n";
    for name in ["failed-bootstrap", "stuck-update"] {
        let alone = Gather::of(name).under("failure");
        for paste in [well, &as_yaml, later] {
            assert_eq!(causes(&alone.clone().with("notes.txt", paste).triage()), causes(&alone.triage()), "{paste}");
        }
    }
}

#[test]
fn a_paste_clears_no_rule_and_a_check_without_data_is_not_fine() {
    assert_eq!(triage(fixture("paste.md"))["coverage"]["clear"], json!([]));
    let folder =
        Gather::default().with("known.yaml", "- {rule: update-path-unsupported, subject: '*', reason: planned}").save();
    let result = json(
        mgtriage()
            .arg(fixture("healthy"))
            .args(["--update-to", "4.19", "--silence"])
            .arg(folder.path().join("known.yaml")),
    );
    for rule in ["update-path-unsupported", "update-has-known-risk", "no-room-to-drain", "certificate-expires-soon"] {
        let check = items(&result["readiness"]["checks"]).iter().find(|check| check["rule"] == rule).unwrap();
        assert_eq!(check["outlook"], "unknown", "{rule}");
    }
}

#[test]
fn a_question_claims_no_more_than_was_gathered() {
    let folder =
        Gather::stuck().with_list("cluster-scoped-resources/config.openshift.io/projects.yaml", &[""; 0]).save();
    let ask = |question: &str, code| stderr(mgtriage().args(question.split(' ')).arg("--in").arg(folder.path()), code);
    assert_holds(ask("get ns kube-public", 1), "was not gathered");
    assert_holds(ask("get pods --field-selector status.phaze!=Running", 2), "has a field status.phaze");
    assert_eq!(ask("get nodes --field-selector spec.unschedulable=false", 0), "");
}
