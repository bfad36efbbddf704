//! An output never costs anyone a file.

use crate::gather::*;
use crate::run::*;

fn files() -> Gather {
    Gather::stuck().under("gather").with("gather.tgz", gzip(&Gather::stuck().tar())).with("notes.html", "<p>mine</p>")
}

#[test]
fn only_an_empty_file_or_an_earlier_output_of_its_kind_is_replaced() {
    let folder = files().with("empty", "").save();
    let run = |script: &str, code| stderr(&mut bash(folder.path(), script), code);
    run("cp gather.tgz kept; for again in 1 2; do mgtriage gather -o empty --excerpt e.tgz --artifacts out; done", 0);
    for flags in ["--excerpt gather.tgz", "-o gather.tgz", "-o notes.html", "-o e.tgz", "--excerpt empty"] {
        assert_holds(run(&format!("mgtriage gather {flags}"), 2), "is not an earlier");
    }
    assert_holds(run("mgtriage - --excerpt e.tgz < e.tgz", 2), "is an input");
    run("cmp gather.tgz kept; grep -q mine notes.html", 0);
}

#[test]
fn two_outputs_never_share_a_file_and_a_format_is_no_file() {
    let folder = files().save();
    let run = |script: &str| stderr(&mut bash(folder.path(), script), 2);
    for flags in ["-o a --excerpt ./a", "--artifacts d -o d/triage.json", "-o b > b"] {
        assert_holds(run(&format!("mgtriage gather {flags}")), "two outputs");
    }
    assert_holds(run("mgtriage gather -o json"), "--format json");
}

#[test]
fn earlier_pages_go_only_when_they_would_pass_for_this_runs() {
    let folder = files().with("d/triage-runs/7.html", "mine").save();
    let after = |run: &str| {
        stdout(&mut bash(folder.path(), &format!("{run} >&2 || true; find d -name '*.html' | sort | xargs")))
    };
    let all = "d/triage-runs/1.html d/triage-runs/2.html d/triage-runs/7.html d/triage-summary.html\n";
    assert_eq!(after("mgtriage batch gather gather.tgz --artifacts d"), all);
    assert_eq!(after("mgtriage batch mistyped --artifacts d"), all);
    assert_eq!(after("mgtriage batch gather --artifacts d"), all.replace("d/triage-runs/2.html ", ""));
    assert_eq!(after("mgtriage gather --artifacts d --redact --no-html"), "d/triage-runs/7.html\n");
}

#[test]
fn its_own_outputs_within_the_input_are_no_evidence() {
    let folder = Gather::of("").without("/").without(".log").under("in").save();
    let run = |format: &str| {
        stdout(&mut bash(
            folder.path(),
            &format!("mgtriage in --artifacts in/out --format {format} > new; tee in/{format} < new"),
        ))
    };
    let first = run("text");
    for format in ["markdown", "jira", "json", "junit"] {
        run(format);
    }
    assert_eq!(run("text"), first);
}
