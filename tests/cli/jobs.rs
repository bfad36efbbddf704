//! CI jobs, whole and in part.

use std::fs;

use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

const JOB: &str = "fixtures/failed-job";
const FAILED: &str = r#"{"result": "FAILURE"}"#;

fn phase(name: &str, text: &str) -> String {
    format!(
        r#"<testsuite><testcase name="Run multi-stage test {name} phase"><failure>{text}</failure></testcase></testsuite>"#
    )
}

fn first(result: &Value, key: &str) -> Value {
    result["findings"][0][key].clone()
}

#[test]
fn tests_that_fail_alike_are_one_cause_and_the_clean_up_is_none() {
    let result = triage(project(JOB));
    let job = &result["job"];
    assert_eq!([&job["result"], &job["stage"], &job["step"]], ["failed", "test", "e2e-aws-openshift-e2e-test"]);
    assert_eq!(
        (job["failed_tests"].as_array().unwrap().len(), &job["flakes"], &job["informing_failures"]),
        (2, &json!(1), &json!(1))
    );
    assert_eq!(result["findings"].as_array().unwrap().len(), 1);
    assert_eq!(
        [first(&result, "component"), first(&result, "error")["class"].clone()],
        ["Image Registry", "disk-full"]
    );
}

#[test]
fn any_one_file_of_a_job_says_what_it_can() {
    let junit = "artifacts/e2e-aws/openshift-e2e-test/artifacts/junit/junit_e2e__20240502-094000.xml";
    for (file, step) in
        [("build-log.txt", json!("e2e-aws-openshift-e2e-test")), (junit, Value::Null), ("finished.json", Value::Null)]
    {
        let result = triage(project(JOB).join(file));
        assert_eq!((&result["verdict"], &result["job"]["step"]), (&json!("failing"), &step), "{file}");
    }
}

#[test]
fn a_failed_job_is_failing_beside_a_cluster_that_recovered() {
    let folder = Gather::default().save();
    bash(
        folder.path(),
        "cp -r \"$PROJECT/fixtures/failed-job/.\" . && cp -r \"$PROJECT/fixtures/healthy\" artifacts/gather",
    )
    .assert()
    .success();
    let result = triage(folder.path());
    assert_eq!((&result["verdict"], first(&result, "rule")), (&json!("failing"), json!("test-failed")));
}

#[test]
fn a_failed_update_goes_on_into_the_gather() {
    let junit = r#"<testsuite><testcase name="Cluster should remain functional during upgrade">
<failure>Cluster did not complete upgrade: Could not update deployment "openshift-console/downloads"</failure></testcase></testsuite>"#;
    let folder = Gather::default().with("finished.json", FAILED).with("junit_e2e.xml", junit).save();
    bash(folder.path(), "cp -r \"$PROJECT/fixtures/stuck-update\" gather").assert().success();
    let result = triage(folder.path());
    assert_eq!((&result["job"]["stage"], first(&result, "rule")), (&json!("update"), json!("image-not-found")));
    assert_eq!(first(&result, "component"), "Management Console");
}

#[test]
fn the_build_farm_is_not_the_tested_cluster() {
    let pending = r#""e2e" pod "e2e-test" failed: pod pending for more than 1h0m0s: pod has not been scheduled in 1h0m0s:
* 2024-05-02T10:00:00Z 1x : 0/9 nodes are available: 9 Insufficient cpu."#;
    let folder = Gather::default().with("artifacts/junit_operator.xml", phase("test", pending)).save();
    bash(folder.path(), "cp -r \"$PROJECT/fixtures/stuck-update\" artifacts/gather").assert().success();
    let result = triage(folder.path());
    let causes = result["findings"].as_array().unwrap().iter().filter(|finding| finding["role"] == "cause");
    assert_eq!(causes.map(|cause| &cause["rule"]).collect::<Vec<_>>(), ["ci-farm-full"]);
    assert_eq!(result["job"]["stage"], "ci-system");
}

#[test]
fn an_install_that_reaches_no_operator_fails_on_the_providers_answer() {
    let log = "level=info msg=Creating infrastructure resources...
level=error msg=Error: creating the network: VpcLimitExceeded: too many
level=fatal msg=failed to fetch Cluster: failed to generate asset \"Cluster\": failed to create cluster: failed to apply using Terraform
error: failed to execute wrapped command: exit status 4\n";
    let steps = phase("pre", r#"pod "e2e-ipi-install-install" failed"#);
    let result =
        triage(Gather::default().with("build-log.txt", log).with("artifacts/junit_operator.xml", steps).save().path());
    assert_eq!(
        (&result["job"]["stage"], &first(&result, "error")["class"]),
        (&json!("install"), &json!("cloud-quota"))
    );
}

#[test]
fn junit_that_passed_is_healthy_unless_it_is_cut_off() {
    let junit = r#"<testsuite><testcase name="a"/><testcase name="b"/></testsuite>"#;
    for (text, verdict) in [(junit, "healthy"), (&junit[..40], "inconclusive")] {
        assert_eq!(triage(Gather::default().with("report.xml", text).save().path())["verdict"], verdict);
    }
}

#[test]
fn the_bug_has_a_title_a_component_the_whole_failure_and_searches() {
    let folder = Gather::default().save();
    let bug = stdout(&mut bash(folder.path(), "mgtriage \"$PROJECT/fixtures/failed-job\" --no-html --format markdown"));
    for part in
        ["**Title:** 2 tests fail", "**Component:** Image Registry", "```\nfail [push.go:41]", "?search=", "?jql="]
    {
        assert_holds(&bug, part);
    }
}

#[test]
fn a_batch_groups_jobs_by_cause_whichever_step_it_broke() {
    let mut jobs = Gather::default();
    for (job, step, error) in [
        ("a", "conf", "curl: (6) Could not resolve host: a.example.com"),
        ("b", "gather", "lookup b.example.com: no such host"),
        ("c", "conf", "mkfs: Device or resource busy"),
    ] {
        jobs = jobs.with(
            &format!("{job}/junit_operator.xml"),
            phase("pre", &format!("pod \"e2e-{step}\" failed\n---\n{error}")),
        );
    }
    let batch: Value =
        serde_json::from_str(&stdout(&mut bash(jobs.save().path(), "mgtriage batch a b c --no-html --format json")))
            .unwrap();
    assert_eq!([&batch["groups"][0]["inputs"], &batch["groups"][1]["inputs"]], [&json!(["a", "b"]), &json!(["c"])]);
}

#[test]
fn the_wrapper_triages_what_the_command_left_and_keeps_its_exit_code() {
    let folder = Gather::default()
        .with("report.xml", r#"<testsuite><testcase name="sells"><failure>no cart</failure></testcase></testsuite>"#)
        .save();
    bash(folder.path(), "\"$PROJECT/hooks/wrap.sh\" true").env("ARTIFACT_DIR", "out").assert().success();
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 0);
    bash(folder.path(), "\"$PROJECT/hooks/wrap.sh\" bash -c 'cp report.xml out; exit 7'")
        .env("ARTIFACT_DIR", "out")
        .assert()
        .code(7);
    assert_eq!(triage(folder.path().join("out/triage.json"))["job"]["failed_tests"], json!([{"name": "sells"}]));
}

#[test]
fn the_kind_workflow_reads_the_tests_output() {
    let workflow: Value = yaml_serde::from_str(&fs::read_to_string(project("hooks/github/kind.yml")).unwrap()).unwrap();
    let folder = Gather::default()
        .with("results/build-log.txt", "open cart.db: permission denied\n")
        .with("bin/kubectl", "#!/bin/sh\nexit 1\n")
        .save();
    let script = format!(
        "chmod +x bin/kubectl\n{}\ncat summary.md",
        workflow["jobs"]["e2e"]["steps"][4]["run"].as_str().unwrap()
    );
    assert_holds(
        stdout(bash(folder.path(), &script).env("GITHUB_STEP_SUMMARY", "summary.md")),
        "cart.db: permission denied",
    );
}
