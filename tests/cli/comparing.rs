//! `--before`.

use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

fn compare(after: &Gather, before: &Gather) -> Value {
    json(mgtriage().arg(after.save().path()).arg("--before").arg(before.save().path()))
}

#[test]
fn findings_are_new_gone_or_unchanged() {
    let result = compare(&Gather::stuck(), &Gather::of("two-causes"));
    let novelty = |rule: &str| {
        items(&result["findings"]).iter().find(|finding| finding["rule"] == rule).unwrap()["novelty"].clone()
    };
    assert_eq!([novelty("image-not-found"), novelty("cluster-version-failing")], ["new", "unchanged"]);
    assert_eq!(result["comparison"]["gone"][0]["rule"], "no-schedulable-workers");
}

#[test]
fn changes_go_field_by_field_and_leave_out_churn() {
    let before = Gather::of("healthy");
    let after = before.clone().replacing("lastHeartbeatTime: '2024-03-12T10", "lastHeartbeatTime: '2024-03-12T11");
    let result = compare(
        &after
            .replacing("  name: cluster\n", "  name: cluster\n    resourceVersion: '9'\n")
            .replacing("type: AWS", "type: GCP"),
        &before,
    );
    let fields = json!([{"path": "status.platformStatus.type", "before": "AWS", "after": "GCP"}]);
    assert_eq!(
        result["changes"],
        json!([{"subject": {"kind": "Infrastructure", "name": "cluster"}, "change": "modified", "fields": fields}])
    );
}

#[test]
fn a_changed_password_is_shown_to_differ_but_not_shown() {
    let with = |password| {
        Gather::of("healthy").with_list(
            "a.yaml",
            &[format!("{{kind: ConfigMap, metadata: {{name: a}}, data: {{db-password: {password}}}}}")],
        )
    };
    assert_eq!(
        compare(&with("new"), &with("old"))["changes"][0]["fields"],
        json!([{"path": "data.db-password", "before": "[masked]", "after": "[masked]"}])
    );
}

#[test]
fn what_an_update_should_have_changed_is_listed() {
    let daemons =
        "{kind: DaemonSet, metadata: {name: machine-config-daemon, namespace: openshift-machine-config-operator},
        spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 1}}}}";
    let before = Gather::of("healthy").with_list("daemons.yaml", &[daemons]);
    let after = before.clone().replacing("4.16.8", "4.16.9");
    let after = after.clone().with(OPERATORS, after.text(OPERATORS).replacen("T09:20", "T09:50", 7));
    let left: Vec<String> = items(&compare(&after, &before)["comparison"]["left_behind"]).iter().map(subject).collect();
    assert_eq!(
        left,
        ["ClusterOperator/monitoring", "DaemonSet/openshift-machine-config-operator/machine-config-daemon"]
    );
}
