//! Starting the binary, and reading its result.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub const DOWNLOADS: &str = "image-not-found Pod/openshift-console/downloads-6b9f7c4d85-qv5zd";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(name: &str) -> PathBuf {
    project("fixtures").join(name)
}

pub fn mgtriage() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
    command.env_remove("MGTRIAGE_IN");
    command
}

/// A bash script, run in `folder` with mgtriage and `folder/bin` on its path.
pub fn bash(folder: &Path, script: &str) -> Command {
    let binaries = Path::new(env!("CARGO_BIN_EXE_mgtriage")).parent().unwrap();
    let path = format!("{}/bin:{}:{}", folder.display(), binaries.display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("bash");
    command.current_dir(folder).env("PATH", path).env("PROJECT", project("")).args(["-ec", script]);
    command
}

pub fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

pub fn stderr(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stderr.clone()).unwrap()
}

pub fn json(command: &mut Command) -> Value {
    serde_json::from_str(&stdout(command.args(["--format", "json", "--no-html"]))).unwrap()
}

pub fn triage(input: impl AsRef<OsStr>) -> Value {
    json(mgtriage().arg(input))
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn subject(entry: &Value) -> String {
    let parts: Vec<&str> =
        ["kind", "namespace", "name"].iter().filter_map(|key| entry["subject"][key].as_str()).collect();
    parts.join("/")
}

/// `rule Kind/namespace/name` for each finding of `role`.
pub fn with_role(result: &Value, role: &str) -> Vec<String> {
    let findings = items(&result["findings"]).iter().filter(|finding| finding["role"] == role);
    findings.map(|finding| format!("{} {}", finding["rule"].as_str().unwrap(), subject(finding))).collect()
}

pub fn causes(result: &Value) -> Vec<String> {
    with_role(result, "cause")
}

/// `path: reason` for each problem.
pub fn problems(result: &Value) -> Vec<String> {
    let line =
        |problem: &Value| format!("{}: {}", problem["path"].as_str().unwrap(), problem["reason"].as_str().unwrap());
    items(&result["coverage"]["problems"]).iter().map(line).collect()
}

#[track_caller]
pub fn assert_holds(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{part:?} is not in {text}");
}
