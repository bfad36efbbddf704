//! Damage, and input past a limit, cost only the file that has it, and that file is named.

use std::os::unix::fs::symlink;

use crate::gather::*;
use crate::run::*;

const OTHER: &str = "namespaces/shop/core/pods.yaml";
const LOG: &str = "namespaces/shop/pods/web/web/web/logs/current.log";

#[track_caller]
fn assert_costs_only_itself(path: &str, content: impl Into<Vec<u8>>, reason: &str) {
    let result = Gather::stuck().with(path, content).triage();
    assert_eq!(causes(&result), [DOWNLOADS]);
    assert_holds(problems(&result).join("\n"), &format!("{path}: {reason}"));
}

/// Many gzip members in a row, which is quick to make at any size.
fn gzipped_run(byte: u8, mebibytes: usize) -> Vec<u8> {
    gzip(&vec![byte; 1 << 20]).repeat(mebibytes)
}

#[test]
fn damaged_yaml() {
    assert_costs_only_itself(OTHER, "items:\n- metadata: {name: \"cut", "not valid YAML or JSON at line 2");
    assert_costs_only_itself(OTHER, "items:\n- kind: Pod\n  metadata:\n    name: web\n", "cut off");
    assert_costs_only_itself(OTHER, [7, 0, 200, 0, 1], "binary data");
    assert_costs_only_itself(OTHER, "", "empty");
    assert_costs_only_itself(OTHER, b"items: []\nkind: List\nnote: \xff\n".as_slice(), "holds invalid UTF-8");
    assert_costs_only_itself(LOG, &gzip(&b"a line\n".repeat(999))[..30], "incomplete deflate stream");
}

#[test]
fn one_odd_item_does_not_lose_its_list() {
    let pods = Gather::stuck().text(PODS);
    assert_costs_only_itself(
        PODS,
        pods.replace("items:\n", "items:\n- 42\n"),
        "what stands at line 4 is not an object",
    );
    assert_costs_only_itself(
        PODS,
        pods.replace("items:\n", "items:\n- kind: Pod\n  a: b: c\n"),
        "not valid YAML or JSON at line 5",
    );
}

#[test]
fn limits() {
    assert_costs_only_itself(OTHER, format!("items: {}", "[".repeat(200_000)), "refused: ");
    let doubling = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    assert_costs_only_itself(
        OTHER,
        "a0: &a0 x\n".to_owned() + &doubling.collect::<String>(),
        "refused: aliases expand",
    );
    assert_costs_only_itself(LOG, gzipped_run(b'x', 1500), "refused from line 1 on, which is longer than 16 MiB");
    assert_costs_only_itself(OTHER, gzipped_run(b'x', 600), "refused: larger than 500 MiB");
    assert_costs_only_itself(
        LOG,
        (0..13).fold(b"line\n".to_vec(), |bytes, _| gzip(&bytes)),
        "refused: packed more than 12 layers",
    );
}

#[test]
fn links_pipes_and_devices() {
    let folder = Gather::stuck().save();
    symlink(".", folder.path().join("loop")).unwrap();
    symlink("nowhere", folder.path().join("dangling.yaml")).unwrap();
    symlink("/dev/zero", folder.path().join("device.log")).unwrap();
    // Even root cannot read this.
    symlink("/proc/self/mem", folder.path().join("unreadable.yaml")).unwrap();
    bash(folder.path(), "mkfifo pipe.log").assert().success();
    let result = triage(folder.path());
    assert_eq!(causes(&result), [DOWNLOADS]);
    let named: Vec<&str> =
        items(&result["coverage"]["problems"]).iter().map(|problem| problem["path"].as_str().unwrap()).collect();
    assert_eq!(named, ["dangling.yaml", "device.log", "loop", "pipe.log", "unreadable.yaml"]);
}

#[test]
fn a_cut_off_archive_is_read_as_far_as_it_goes_and_is_never_healthy() {
    let padded =
        |name| Gather::of(name).with("z.log", (0..90_000).map(|line| format!("{line}\n")).collect::<String>()).tar();
    let cuts: [&dyn Fn(Vec<u8>) -> Vec<u8>; 3] =
        [&|tar| tar[..tar.len() - 1024].into(), &|tar| tar[..tar.len() - 9000].into(), &|tar| {
            gzip(&tar)[..50_000].into()
        }];
    for cut in cuts {
        assert_eq!(causes(&triage_bytes(cut(padded("stuck-update")))), [DOWNLOADS]);
        let result = triage_bytes(cut(padded("healthy")));
        assert_eq!(result["verdict"], "inconclusive");
        assert_holds(problems(&result).join("\n"), "download: the archive is cut off");
    }
}

#[test]
fn an_empty_gather_is_inconclusive_and_gives_the_collectors_reason() {
    let gather = Gather::default().with("timestamp", Gather::stuck().text("timestamp"));
    assert_eq!(gather.triage()["verdict"], "inconclusive");
    let result = gather.with("must-gather.logs", "[must-gather      ] OUT error: pod is unschedulable\n").triage();
    assert_holds(&result["summary"], "pod is unschedulable");
    assert_holds(&result["coverage"]["not_evaluated"], r#"{"rule":"node-not-ready","reason":"no Node was gathered"}"#);
}

#[test]
fn a_missing_or_unrecognised_input_exits_2_with_its_name() {
    let folder = Gather::default()
        .with("notes.txt", "hello\n")
        .with("pictures/a.png", [137, 0, 0])
        .with("list.yaml", "milk: 2\n")
        .save();
    for input in ["absent.tar", "notes.txt", "pictures", "list.yaml"] {
        assert_holds(
            stderr(mgtriage().current_dir(&folder).arg(fixture("healthy")).arg(input), 2),
            &format!("mgtriage: {input}: "),
        );
    }
    assert!(!folder.path().join("triage-summary.html").exists());
}

#[test]
fn a_broken_item_does_not_lose_the_rest_of_a_json_list() {
    let pods = serde_json::to_string_pretty(&Gather::stuck().yaml(PODS)).unwrap();
    assert_costs_only_itself(PODS, pods.replacen("\"Pod\",", "\"Pod\"]", 1), "not valid YAML or JSON");
}

#[test]
fn half_a_list_of_operators_cannot_show_health() {
    let healthy = Gather::of("healthy");
    assert_eq!(healthy.clone().with(OPERATORS, &healthy.text(OPERATORS)[..2000]).triage()["verdict"], "inconclusive");
}
