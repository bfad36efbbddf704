//! The hooks, run for real, with a stand-in for `oc adm must-gather`.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::gather::*;
use crate::run::*;

const GATHERS: &str =
    "#!/bin/bash\nto=${3#--dest-dir=}\nmkdir -p \"$to\" && cp -r \"$PROJECT/fixtures/stuck-update/.\" \"$to\"\n";
const BREAKS: &str = "#!/bin/bash\nexit 9\n";

fn job_with(oc: &str) -> TempDir {
    let folder = Gather::default().with("bin/oc", oc).with("kubeconfig", "").save();
    bash(folder.path(), "chmod +x bin/oc").assert().success();
    folder
}

fn yaml(path: &str) -> Value {
    yaml_serde::from_str(&fs::read_to_string(project(path)).unwrap()).unwrap()
}

#[test]
fn the_trap_keeps_the_jobs_own_result_unless_asked() {
    let stories = [
        (GATHERS, 7, "", 7, true),
        (GATHERS, 0, "", 0, false),
        (BREAKS, 7, "", 7, false),
        (GATHERS, 0, "error", 1, true),
        (GATHERS, 7, "error", 7, true),
        (BREAKS, 0, "error", 0, false),
    ];
    for (oc, job_code, fail_on, code, has_report) in stories {
        let folder = job_with(oc);
        let script = format!("set -uo pipefail; source \"$PROJECT/hooks/trap.sh\"; (exit {job_code})");
        bash(folder.path(), &script).env("MGTRIAGE_FAIL_ON", fail_on).env_remove("ARTIFACT_DIR").assert().code(code);
        assert_eq!(folder.path().join("artifacts/triage-summary.html").exists(), has_report);
    }
}

#[test]
fn the_prow_step_fails_only_on_a_finding_and_only_when_asked() {
    let stories = [
        (GATHERS, "kubeconfig", "", 0, true),
        (GATHERS, "kubeconfig", "error", 1, true),
        (BREAKS, "kubeconfig", "error", 0, false),
        (GATHERS, "absent", "error", 0, false),
    ];
    for (oc, kubeconfig, fail_on, code, has_report) in stories {
        let folder = job_with(oc);
        let mut step = bash(folder.path(), "\"$PROJECT/hooks/prow/mgtriage-commands.sh\"");
        step.envs([("KUBECONFIG", kubeconfig), ("ARTIFACT_DIR", "out"), ("MGTRIAGE_FAIL_ON", fail_on)])
            .assert()
            .code(code);
        assert_eq!(folder.path().join("out/junit_triage.xml").exists(), has_report);
        assert_eq!(folder.path().join("out/triage-not-run.txt").exists(), !has_report);
    }
}

#[test]
fn the_github_step_writes_the_jobs_summary() {
    let (workflow, folder) = (yaml("hooks/github/e2e.yml"), job_with(GATHERS));
    let mut step = bash(folder.path(), workflow["jobs"]["e2e"]["steps"][1]["run"].as_str().unwrap());
    step.envs([("RUNNER_TEMP", "."), ("GITHUB_STEP_SUMMARY", "summary.md")]).assert().success();
    assert_holds(fs::read_to_string(folder.path().join("summary.md")).unwrap(), "## mgtriage: failing");
}

#[test]
fn the_indexed_job_triages_the_input_of_its_index() {
    let (job, folder) =
        (yaml("hooks/fleet/indexed-job.yaml"), crate::fleet::jobs().with("inputs.txt", "jobs/a\njobs/e\n").save());
    let mut pod = bash(folder.path(), job["spec"]["template"]["spec"]["containers"][0]["command"][2].as_str().unwrap());
    pod.env("JOB_COMPLETION_INDEX", "1").assert().success();
    assert_eq!(triage(folder.path().join("results/1/triage.json"))["verdict"], "healthy");
}

#[test]
fn the_prow_step_takes_the_jobs_proxy_and_image_and_lets_oc_keep_the_time() {
    let folder = job_with("#!/bin/bash\necho \"$HTTPS_PROXY $*\" > asked\n");
    let script = r#"echo 'export HTTPS_PROXY=proxy.example.com' > proxy-conf.sh
        echo 'MUST_GATHER_IMAGE=--image=mirror.example.com/gather' > must-gather-image.sh
        "$PROJECT/hooks/prow/mgtriage-commands.sh"; cat asked"#;
    let asked = stdout(bash(folder.path(), script).envs([("KUBECONFIG", "kubeconfig"), ("SHARED_DIR", ".")]));
    assert_holds(&asked, "proxy.example.com adm must-gather");
    assert_holds(&asked, "--timeout=15m --image=mirror.example.com/gather");
}
