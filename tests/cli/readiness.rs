//! `--update-to`, on a healthy 4.16.8 cluster with one thing changed.

use serde_json::Value;

use crate::gather::*;
use crate::run::*;

const BUDGET: &str = "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: shop},
    spec: {maxUnavailable: 0}, status: {disruptionsAllowed: 0, expectedPods: 2, currentHealthy: 2}}";

fn healthy_with(object: &str) -> Gather {
    Gather::of("healthy").with_list("added.yaml", &[object])
}

fn before_update(gather: &Gather, target: &str) -> Value {
    json(mgtriage().arg(gather.save().path()).args(["--update-to", target]))
}

/// The outlook, and `rule subject` for each reason.
fn outlook(gather: &Gather, target: &str) -> Vec<String> {
    let result = before_update(gather, target);
    let ids = items(&result["readiness"]["checks"]).iter().filter_map(|check| check["findings"].as_array()).flatten();
    let reasons = ids.map(|id| items(&result["findings"]).iter().find(|finding| finding["id"] == *id).unwrap());
    let named = reasons.map(|finding| format!("{} {}", finding["rule"].as_str().unwrap(), subject(finding)));
    [result["readiness"]["outlook"].as_str().unwrap().to_owned()].into_iter().chain(named).collect()
}

#[test]
fn only_the_next_minor_or_a_later_patch_is_a_path() {
    let healthy = Gather::of("healthy");
    for target in ["4.16.9", "4.17", "4.17.2"] {
        assert_eq!(outlook(&healthy, target), ["ready"]);
    }
    for target in ["4.18", "4.15.30", "4.16.7"] {
        assert_eq!(outlook(&healthy, target), ["blocked", "update-path-unsupported ClusterVersion/version"]);
    }
    assert_holds(stderr(mgtriage().arg(fixture("healthy")).args(["--update-to", "next"]), 2), "not a version");
}

#[test]
fn a_cap_is_traced_to_its_operator_and_bars_only_a_minor_update() {
    let capped = healthy_with(
        "{apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: operator-lifecycle-manager},
        status: {conditions: [{type: Available, status: 'True'}, {type: Upgradeable, status: 'False',
        reason: IncompatibleOperatorsInstalled, lastTransitionTime: '2024-03-01T00:00:00Z', message: 'ClusterServiceVersions
        blocking cluster upgrade: shop/till.v1.2.0 is incompatible with OpenShift minor versions greater than 4.16'}]}}",
    );
    assert_eq!(outlook(&capped, "4.17"), ["blocked", "not-upgradeable ClusterServiceVersion/shop/till.v1.2.0"]);
    assert_eq!(outlook(&capped, "4.16.9"), ["ready"]);
}

#[test]
fn a_budget_blocks_the_update_and_leaves_the_verdict() {
    let gather = healthy_with(BUDGET);
    assert_eq!(outlook(&gather, "4.17"), ["blocked", "budget-allows-no-drain PodDisruptionBudget/shop/web"]);
    assert_eq!(before_update(&gather, "4.17")["verdict"], "healthy");
    let folder = gather.save();
    let run = || {
        let mut command = mgtriage();
        command.arg(folder.path()).args(["--no-html", "--fail-on", "warning"]);
        command
    };
    run().assert().code(0);
    run().args(["--update-to", "4.17"]).assert().code(1);
}

#[test]
fn every_format_names_the_reason_and_a_silence_takes_it_away() {
    let silence = "- {rule: budget-allows-no-drain, subject: '*/web', reason: Drained by hand}";
    let folder = healthy_with(BUDGET).under("in").with("known.yaml", silence).save();
    for format in ["text", "markdown", "jira", "junit"] {
        let script = format!("mgtriage in --update-to 4.17 --format {format}");
        assert_holds(stdout(&mut bash(folder.path(), &script)), "PodDisruptionBudget shop/web");
    }
    let printed = stdout(&mut bash(folder.path(), "mgtriage in --update-to 4.17 --silence known.yaml"));
    assert_holds(printed, "Update to 4.17: ready");
    assert_holds(stdout(&mut bash(folder.path(), "mgtriage batch in --update-to 4.17")), "update blocked");
}

#[test]
fn a_fault_blocks_and_too_little_data_is_unknown() {
    assert!(outlook(&Gather::stuck(), "4.17").contains(&DOWNLOADS.to_owned()));
    assert_eq!(outlook(&Gather::of("healthy").without("core/nodes"), "4.17"), ["unknown"]);
    assert!(triage(fixture("healthy"))["readiness"].is_null());
}
