//! The rule pack, users' rules and silences.

use crate::gather::*;
use crate::run::*;

const RULE: &str = "id: mine\ntitle: Mine\nseverity: error\nexplanation: Why.\n";

#[test]
fn every_example_of_every_rule_holds() {
    assert_holds(stdout(mgtriage().args(["rules", "test"])), " 0 failed, 0 skipped");
}

#[test]
fn rule_files_of_schema_1_load_and_hold() {
    let ids = ["pinned-object", "pinned-signature", "pinned-episode"];
    assert_holds(
        stdout(mgtriage().arg("--rules").arg(project("tests/pinned/rules-1")).args(["rules", "test"]).args(ids)),
        "3 passed, 0 failed",
    );
}

#[test]
fn a_users_rule_replaces_the_built_in_one_of_its_id() {
    let shown = stdout(mgtriage().args(["rules", "show", "image-not-found"]));
    let rules = Gather::default()
        .with(
            "mine.yaml",
            format!(
                "\u{feff}{}",
                shown.replace("\ntitle: ", "\ntitle: Ours: ").replace("Ours: ", "Ours, ").replace('\n', "\r\n")
            ),
        )
        .save();
    assert_holds(
        &json(mgtriage().arg(fixture("stuck-update")).arg("--rules").arg(rules.path()))["findings"][0]["title"],
        "Ours, ",
    );
}

#[test]
fn a_rule_can_ask_for_a_kind_that_is_otherwise_skipped() {
    let rules = Gather::default()
        .with("mine.yaml", format!("{RULE}match: {{object: {{kinds: [ConfigMap], fields: {{data.mode: unsafe}}}}}}"))
        .save();
    let list =
        "items:\n- kind: ConfigMap\n  data:\n    mode: unsafe\n  metadata: {name: a, namespace: shop}\nkind: List\n";
    let gather = Gather::of("healthy").with("namespaces/shop/core/configmaps.yaml", list).save();
    assert_eq!(
        causes(&json(mgtriage().arg(gather.path()).arg("--rules").arg(rules.path()))),
        ["mine ConfigMap/shop/a"]
    );
}

#[test]
fn a_mistake_in_a_rule_is_reported_with_its_file_and_line() {
    let mistakes = [
        ("match:\n  signature:\n    patterns:\n      - fine\n      - '(open'\n", ":9: ", "unclosed group"),
        ("colour: red\n", ":5: ", "unknown field `colour`"),
        ("match: {check: guesswork}\n", ":5: ", "no check has this name"),
        ("match: {signature: {patterns: [a]}}\nsummary: '{who} did it'\n", ":6: ", "no pattern captures {who}"),
        ("match: [\n", ":5: ", "invalid type: sequence"),
    ];
    for (text, line, cause) in mistakes {
        let folder = Gather::default().with("rules/mine.yaml", format!("{RULE}{text}")).save();
        let message = stderr(mgtriage().current_dir(&folder).args(["rules", "list", "--rules", "rules"]), 2);
        assert_holds(&message, &format!("rules/mine.yaml{line}"));
        assert_holds(&message, cause);
    }
}

#[test]
fn a_failing_example_exits_1() {
    let rule = format!("{RULE}match: {{signature: {{patterns: [apple]}}}}\nexamples: {{fires: [{{message: pear}}]}}\n");
    let folder = Gather::default().with("mine.yaml", rule).save();
    let run = mgtriage().current_dir(&folder).args(["rules", "test", "mine", "--rules", "."]).assert().code(1);
    assert_holds(String::from_utf8_lossy(&run.get_output().stdout), "mine.yaml: `fires` example 1: nothing fired");
}

#[test]
fn with_its_signatures_skipped_the_graph_still_finds_the_pod() {
    let result = json(
        mgtriage()
            .arg(fixture("stuck-update"))
            .args(["--skip-rule", "image-not-found,image-pull-failed,registry-lacks-image"]),
    );
    assert_eq!(causes(&result), [DOWNLOADS.replace("image-not-found", "pod-not-ready")]);
}

#[test]
fn a_silenced_cause_takes_its_victims_along_and_stays_on_show() {
    let silence = |subject: &str| {
        Gather::default()
            .with("known.yaml", format!("- {{rule: image-not-found, subject: '{subject}', reason: Not mirrored yet}}"))
            .save()
    };
    let run = |folder: &std::path::Path| {
        let mut command = mgtriage();
        command.current_dir(folder).arg(fixture("stuck-update")).args([
            "--silence",
            "known.yaml",
            "--fail-on",
            "warning",
        ]);
        command
    };
    let folder = silence("Pod/openshift-console/downloads-*");
    let result = json(&mut run(folder.path()));
    assert_eq!((items(&result["findings"]).len(), &result["silenced"][0]["reason"]), (0, &"Not mirrored yet".into()));
    run(folder.path()).assert().success();
    assert_holds(std::fs::read_to_string(folder.path().join("triage-summary.html")).unwrap(), "Not mirrored yet");
    let script = r#"mgtriage "$PROJECT/fixtures/stuck-update" --format json >stored; mgtriage stored --silence known.yaml --fail-on warning"#;
    assert_holds(stdout(&mut bash(folder.path(), script)), "Nothing is broken but what was silenced");
    run(silence("Pod/shop/*").path()).assert().code(1);
}

#[test]
fn a_wrong_blame_fails_an_example_of_its_rule() {
    let blame = regex::Regex::new(r"(?m)^    blame: .*$").unwrap();
    let files = walkdir::WalkDir::new(project("rules")).into_iter().flatten().filter(|file| file.path().is_file());
    let mut spoilt = Gather::default();
    for file in files {
        let text = std::fs::read_to_string(file.path()).unwrap();
        if blame.is_match(&text) {
            let text = blame.replace(&text, "    blame: {kind: Nonsense, name: nonsense}");
            spoilt = spoilt.with(file.file_name().to_str().unwrap(), text.as_bytes());
        }
    }
    let run = mgtriage().args(["rules", "test", "--rules"]).arg(spoilt.save().path()).assert().code(1);
    assert!(spoilt.0.len() > 25);
    for name in spoilt.0.keys() {
        assert_holds(String::from_utf8_lossy(&run.get_output().stdout), &format!("/{name}: `fires` example"));
    }
}
