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
    assert_eq!(result["comparison"]["gone"][0]["rule"], "no-schedulable-workers");
    assert_eq!(novelty("cluster-version-failing"), "new", "it fails with other words");
    assert_eq!(result["comparison"]["not_gathered"][0]["rule"], "container-panicked");
    let same = compare(&Gather::stuck(), &Gather::stuck());
    assert!(items(&same["findings"]).iter().all(|finding| finding["novelty"] == "unchanged"));
}

fn with_dead_nodes(dead: &[&str]) -> Gather {
    let node = |name: &str| {
        let ready =
            if dead.contains(&name) { "Unknown, message: Kubelet stopped posting node status." } else { "'True'" };
        let condition = format!("{{type: Ready, lastTransitionTime: '2024-03-12T09:00:00Z', status: {ready}}}");
        format!("{{kind: Node, metadata: {{name: {name}}}, status: {{conditions: [{condition}]}}}}")
    };
    Gather::of("healthy").with_list("cluster-scoped-resources/core/nodes.yaml", &["a", "b", "c", "d"].map(node))
}

#[test]
fn nodes_that_fail_alike_are_compared_one_by_one() {
    let result = compare(&with_dead_nodes(&["a", "b", "c"]), &with_dead_nodes(&["c", "d"]));
    let told = |finding: &Value| format!("{} +{} {}", subject(finding), finding["sibling_count"], finding["novelty"]);
    assert_eq!(
        items(&result["findings"]).iter().map(told).collect::<Vec<_>>(),
        ["Node/a +1 \"new\"", "Node/c +0 \"unchanged\""]
    );
    assert_eq!(items(&result["comparison"]["gone"]).iter().map(subject).collect::<Vec<_>>(), ["Node/d"]);
}

#[test]
fn what_was_not_gathered_is_not_gone() {
    let result = compare(&with_dead_nodes(&[]).without("nodes.yaml"), &with_dead_nodes(&["a"]));
    assert_eq!((&result["comparison"]["gone"], &result["changes"]), (&json!([]), &json!([])));
    assert_eq!(subject(&result["comparison"]["not_gathered"][0]), "Node/a");
}

#[test]
fn an_old_blocker_is_not_new() {
    let healthy = fixture("healthy");
    let result = json(mgtriage().arg(&healthy).arg("--before").arg(&healthy).args(["--update-to", "4.19"]));
    assert_eq!(
        [&result["findings"][0]["rule"], &result["findings"][0]["novelty"]],
        ["update-path-unsupported", "unchanged"]
    );
}

#[test]
fn a_stored_result_is_refused_and_swapped_snapshots_get_a_warning() {
    let folder =
        Gather::stuck().under("now").and(Gather::stuck().replacing("2024-03-12", "2024-03-13").under("later")).save();
    let run = |script: &str, code| stderr(&mut bash(folder.path(), script), code);
    run("mgtriage now --artifacts stored", 0);
    for before in ["stored", "stored/triage.json"] {
        assert_holds(run(&format!("mgtriage later --before {before}"), 2), "a stored result holds no objects");
    }
    assert_holds(run("mgtriage now --before later", 0), "may be swapped");
    assert_eq!(run("mgtriage later --before now", 0), "");
}

#[test]
fn a_baseline_marks_second_causes_as_new_or_gone() {
    let two = Gather::of("two-causes");
    let folder = two
        .clone()
        .under("two")
        .and(two.without("monitoring").replacing("name: monitoring", "name: dns").under("one"))
        .save();
    let batch = |now: &str, before: &str| -> Value {
        let flags = "--no-html --format json";
        let script =
            format!("mgtriage batch {before} {flags} > old.json; mgtriage batch {now} --baseline old.json {flags}");
        serde_json::from_str(&stdout(&mut bash(folder.path(), &script))).unwrap()
    };
    assert_eq!(batch("two", "one")["second_causes"][0]["new"], true);
    assert_eq!(batch("two", "two")["second_causes"][0]["new"], false);
    assert_holds(&batch("one", "two")["gone"], "container-panicked");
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
        json!([{"path": "data.db-password", "before": "[masked secret]", "after": "[masked secret]"}])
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
