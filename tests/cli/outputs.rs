//! Formats, files and exit codes.

use std::fs;
use std::path::Path;

use crate::gather::*;
use crate::run::*;

fn rendered(input: &Path, format: &str) -> String {
    stdout(mgtriage().arg(input).args(["--no-html", "--format", format]))
}

/// 500 nodes, 200 degraded operators, and 5,000 pods that each crash with words of their own.
fn huge() -> Gather {
    let nodes: Vec<String> =
        (0..500).map(|index| format!("{{kind: Node, metadata: {{name: node-{index}}}}}")).collect();
    let words =
        |index: usize| index.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>().repeat(60);
    let pod = |index| {
        let state = format!(
            "state: {{waiting: {{reason: CrashLoopBackOff}}}}, lastState: {{terminated: {{message: {}}}}}",
            words(index)
        );
        format!(
            "{{kind: Pod, metadata: {{name: p, namespace: ns-{index}}}, status: {{phase: Running, containerStatuses: [{{name: c, {state}}}]}}}}"
        )
    };
    let operator = |index| {
        let degraded = format!("{{type: Degraded, status: 'True', message: {}}}", words(index));
        format!("{{kind: ClusterOperator, metadata: {{name: o{index}}}, status: {{conditions: [{degraded}]}}}}")
    };
    Gather::default()
        .with_list("operators.yaml", &(0..200).map(operator).collect::<Vec<_>>())
        .with_list("nodes.yaml", &nodes)
        .with_list("pods.yaml", &(0..5000).map(pod).collect::<Vec<_>>())
}

#[test]
fn text_and_markdown_read_as_in_their_snapshots() {
    insta::assert_snapshot!("text", rendered(Path::new("fixtures/two-causes"), "text"));
    insta::assert_snapshot!("markdown", rendered(Path::new("fixtures/stuck-update"), "markdown"));
}

#[test]
fn a_huge_failure_still_fits_a_screen_a_comment_and_an_attachment() {
    let (input, output) = (huge().save(), tempfile::tempdir().unwrap());
    let screen = stdout(mgtriage().arg(input.path()).arg("--artifacts").arg(output.path()));
    assert!(screen.lines().count() <= 30, "{screen}");
    let page = fs::read_to_string(output.path().join("triage-summary.html")).unwrap();
    assert!(page.len() < 2_000_000);
    assert_holds(page, "151 findings left out");
    assert!(rendered(&output.path().join("triage.json"), "markdown").len() < 30_000);
}

#[test]
fn artifacts_are_three_files_whose_bytes_do_not_depend_on_threads() {
    let artifacts = |threads| {
        let folder = tempfile::tempdir().unwrap();
        mgtriage()
            .current_dir(&folder)
            .arg(fixture("two-causes"))
            .args(["--artifacts", ".", "-j", threads])
            .assert()
            .success();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        ["triage-summary.html", "triage.json", "junit_triage.xml"]
            .map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    assert!(artifacts("1") == artifacts("8"));
}

#[test]
fn fail_on_compares_with_the_gravest_finding() {
    let young = Gather::default().with("paste", crate::verdicts::YOUNG_FAULT).save();
    for (input, threshold, code) in [
        (fixture("stuck-update"), "error", 1),
        (young.path().to_owned(), "error", 0),
        (young.path().to_owned(), "warning", 1),
        (fixture("healthy"), "warning", 0),
    ] {
        mgtriage().arg(input).args(["--no-html", "--fail-on", threshold]).assert().code(code);
    }
}

#[test]
fn junit_has_the_same_cases_for_any_cluster_and_follows_spyglass() {
    let cases = |name: &str, rule: &str| -> Vec<String> {
        let xml = rendered(&fixture(name), "junit");
        let of_rule = xml.split("<testcase name=\"").skip(1).filter(|case| case.starts_with(rule));
        of_rule
            .map(|case| {
                ["<failure", "<skipped"].into_iter().find(|tag| case.contains(tag)).unwrap_or("pass").to_owned()
            })
            .collect()
    };
    assert_eq!(cases("stuck-update", "image-not-found\""), ["<failure"]);
    assert_eq!(cases("stuck-update", "operator-degraded\""), ["<failure", "pass"]);
    assert_eq!(cases("healthy", "operator-degraded\""), ["pass"]);
    assert_eq!(cases("healthy", "pod-crash-loop\""), ["<skipped"]);
    let names = |name| -> std::collections::BTreeSet<String> {
        rendered(&fixture(name), "junit")
            .split("<testcase name=\"")
            .skip(1)
            .map(|case| case.split('"').next().unwrap().to_owned())
            .collect()
    };
    assert_eq!(names("stuck-update"), names("healthy"));
}

#[test]
fn real_output_follows_the_shipped_schemas() {
    let check = |schema: &str, result| {
        let mut schemas = boon::Schemas::new();
        let index = boon::Compiler::new().compile(project(schema).to_str().unwrap(), &mut schemas).unwrap();
        schemas.validate(&result, index).unwrap();
        assert!(schemas.validate(&serde_json::json!({"schema": 1}), index).is_err());
    };
    for name in ["healthy", "two-causes", "cvo-4.3.log", "install.log"] {
        check("docs/result.schema.json", triage(fixture(name)));
    }
    check(
        "docs/result.schema.json",
        json(mgtriage().arg(fixture("stuck-update")).arg("--before").arg(fixture("two-causes"))),
    );
    check(
        "docs/batch.schema.json",
        json(mgtriage().arg("batch").args([fixture("healthy"), fixture("two-causes"), fixture("absent")])),
    );
}

#[test]
fn a_result_of_schema_1_opens_whole() {
    let pinned = project("tests/pinned/result-1.json");
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(&pinned).unwrap()).unwrap();
    assert_eq!(triage(&pinned), stored);
    assert_holds(rendered(&pinned, "text"), stored["summary"].as_str().unwrap());
}

#[test]
fn a_closed_pipe_is_no_failure_and_a_full_disk_is_a_plain_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| bash(folder.path(), &script.replace("INPUT", "\"$PROJECT/fixtures/two-causes\""));
    run("exec 3> >(true); wait $!; mgtriage INPUT --format json >&3; test -s triage-summary.html")
        .assert()
        .success()
        .stderr("");
    assert_holds(stderr(&mut run("mgtriage INPUT --no-html >/dev/full"), 2), "cannot write to stdout");
    let report = fs::read(folder.path().join("triage-summary.html")).unwrap();
    assert_holds(stderr(&mut run("trap '' XFSZ; ulimit -f 1; mgtriage INPUT"), 2), "cannot write triage-summary.html");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(fs::read(folder.path().join("triage-summary.html")).unwrap() == report);
}

#[test]
fn nothing_is_written_over_or_into_the_input() {
    let folder = Gather::stuck().save();
    assert_holds(stderr(mgtriage().current_dir(&folder).args([PODS, "-o", PODS]), 2), "into the input");
    assert_holds(
        stderr(mgtriage().current_dir(&folder).args([".", "-o", "new/folder/report.html"]), 2),
        "into the input",
    );
    assert_holds(stderr(mgtriage().current_dir(&folder).arg("."), 0), "no HTML report");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
#[ignore = "needs script, of util-linux"]
fn colour_and_progress_are_for_terminals_only() {
    let folder = tempfile::tempdir().unwrap();
    let on_terminal = |setting: &str| {
        let command =
            "script -qec 'mgtriage --no-html - < <(sleep 1; cat \"$PROJECT/fixtures/cvo-4.3.log\")' /dev/null";
        stdout(bash(folder.path(), command).env("SHELL", "bash").env("TERM", "xterm").env("NO_COLOR", setting))
    };
    assert_holds(on_terminal(""), "\u{1b}[31mFAILING");
    assert_holds(on_terminal("1"), " read in ");
    assert!(!on_terminal("1").contains("\u{1b}[31m"));
    assert!(!stdout(mgtriage().arg(fixture("cvo-4.3.log")).arg("--no-html")).contains('\u{1b}'));
}

#[test]
fn a_rewritten_report_keeps_its_mode_and_its_link() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"install -m 600 /dev/null kept.html; ln -s kept.html link.html
        mgtriage "$PROJECT/fixtures/healthy" -o link.html > /dev/null
        grep -q 'Nothing is broken' kept.html; stat -c '%a %n' kept.html; readlink link.html; ls -A"#;
    assert_eq!(stdout(&mut bash(folder.path(), script)), "600 kept.html\nkept.html\nkept.html\nlink.html\n");
}

#[test]
fn a_silence_does_the_same_to_a_stored_result_as_to_its_input() {
    for (input, rule) in [("two-causes", "cluster-version-failing"), ("paste.md", "secret-missing")] {
        let folder =
            Gather::default().with("known.yaml", format!("- {{rule: {rule}, subject: '*', reason: Known}}")).save();
        let silenced =
            |input: &Path| json(mgtriage().current_dir(&folder).arg(input).args(["--silence", "known.yaml"]));
        fs::write(folder.path().join("stored.json"), triage(fixture(input)).to_string()).unwrap();
        let (fresh, stored) = (silenced(&fixture(input)), silenced(Path::new("stored.json")));
        assert!(!items(&fresh["silenced"]).is_empty());
        assert_eq!(fresh["verdict"], stored["verdict"]);
        assert!(input == "paste.md" || fresh["summary"] == stored["summary"], "{}", stored["summary"]);
    }
}
