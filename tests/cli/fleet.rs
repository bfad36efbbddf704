//! `mgtriage batch`.

use std::fs;

use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

/// Three copies of one fault, a different fault of the same pod, a healthy run and a bad input.
pub fn jobs() -> Gather {
    let elsewhere = Gather::stuck()
        .replacing("6b9f7c4d85-qv5zd", "77d4f9c5b-mmtxw")
        .replacing("6b9f7c4d85", "77d4f9c5b")
        .replacing("worker-1", "ip-10-0-1-7");
    let unauthorized = Gather::stuck().replacing("manifest unknown", "unauthorized: authentication required");
    Gather::stuck()
        .under("jobs/a")
        .and(elsewhere.replacing("2024-03-12", "2024-03-11").under("jobs/b"))
        .with("jobs/c.tar.gz", gzip(&Gather::stuck().tar()))
        .and(unauthorized.under("jobs/d"))
        .and(Gather::of("healthy").under("jobs/e"))
        .with("jobs/f.txt", "nothing\n")
}

fn column(result: &Value, key: &str) -> Value {
    items(&result["groups"]).iter().map(|group| group[key].clone()).collect()
}

#[test]
fn copies_of_a_fault_are_grouped_and_a_bad_input_stops_nothing() {
    let folder = jobs().save();
    let result: Value =
        serde_json::from_str(&stdout(&mut bash(folder.path(), "mgtriage batch jobs/* --format json"))).unwrap();
    assert_eq!(column(&result, "inputs"), json!([["jobs/a", "jobs/b", "jobs/c.tar.gz"], ["jobs/d"], ["jobs/e"]]));
    assert_eq!(
        (&result["groups"][0]["first_seen"], &result["problems"][0]["path"]),
        (&json!("2024-03-11T09:22:00Z"), &json!("jobs/f.txt"))
    );
    let page = fs::read_to_string(folder.path().join("triage-summary.html")).unwrap();
    assert_holds(&page, "first seen 2024-03-11 09:22 UTC</span>");
    assert_holds(&page, r#"<a href="triage-runs/4.html">jobs/d</a>"#);
    assert_holds(fs::read_to_string(folder.path().join("triage-runs/4.html")).unwrap(), "image-pull-unauthorized");
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_map_through_gnu_parallel_gives_the_groups_of_one_process() {
    let folder = jobs().save();
    bash(folder.path(), r#"mgtriage batch jobs/* --artifacts one; "$PROJECT/hooks/fleet/map-reduce.sh" many jobs/*"#)
        .assert()
        .success();
    let [one, many] = ["one", "many"]
        .map(|name| serde_json::from_slice(&fs::read(folder.path().join(name).join("triage.json")).unwrap()).unwrap());
    for key in ["fingerprint", "count", "first_seen", "versions", "example"] {
        assert_eq!(column(&one, key), column(&many, key));
    }
    assert_holds(
        fs::read_to_string(folder.path().join("many/triage-summary.html")).unwrap(),
        r#"href="triage-runs/1.html""#,
    );
}

#[test]
fn a_batch_takes_the_same_output_flags() {
    for format in ["text", "markdown", "junit"] {
        let mut batch = mgtriage();
        batch.arg("batch").args([fixture("stuck-update"), fixture("healthy")]).args(["--no-html", "--format", format]);
        assert_holds(stdout(&mut batch), "Nothing is broken");
        batch.args(["--fail-on", "error"]).assert().code(1);
    }
}

fn batch(folder: &tempfile::TempDir, arguments: &str) -> (Value, String) {
    let printed = stdout(&mut bash(folder.path(), &format!("mgtriage batch {arguments} --format json")));
    (serde_json::from_str(&printed).unwrap(), fs::read_to_string(folder.path().join("triage-summary.html")).unwrap())
}

#[test]
fn a_baseline_tells_new_from_known_and_gone() {
    let folder = jobs().and(Gather::of("two-causes").under("jobs/g")).save();
    bash(folder.path(), "mgtriage batch jobs/[ag] --format json > yesterday.json").assert().success();
    let (result, page) = batch(&folder, "jobs/[abd] --baseline yesterday.json");
    assert_eq!((column(&result, "new"), column(&result, "change")), (json!([false, true]), json!([1, 1])));
    assert_holds(&result["gone"], "cordoned");
    assert!(page.find("jobs/d").unwrap() < page.find("jobs/a").unwrap(), "the new group comes first");
    assert_holds(stderr(&mut bash(folder.path(), "mgtriage batch jobs/a --baseline jobs/f.txt"), 2), "jobs/f.txt");
}

#[test]
fn silenced_runs_are_a_group_with_their_bug() {
    let silence = "- {rule: image-not-found, subject: '*', reason: Known, bug: 'https://bugs.example.com/7'}";
    let (result, page) = batch(&jobs().with("known.yaml", silence).save(), "jobs/[abe] --silence known.yaml");
    assert_eq!(column(&result, "count"), json!([2, 1]));
    assert_eq!(column(&result, "silenced"), json!([{"reason": "Known", "bug": "https://bugs.example.com/7"}, null]));
    assert_holds(page, r#"href="https://bugs.example.com/7""#);
}

#[test]
fn second_causes_are_counted() {
    let folder = Gather::of("two-causes").under("a").and(Gather::of("two-causes").under("b")).save();
    let (result, _) = batch(&folder, "a b");
    assert_eq!(result["second_causes"][0]["count"], 2);
    assert_holds(&result["second_causes"][0]["summary"], "panic");
}

#[test]
fn two_panics_have_two_headlines() {
    let one = Gather::of("two-causes").without("cluster-scoped").without("openshift-ingress");
    let other = one.clone().replacing("runtime error: index out of range [2] with length 2", "no such shard");
    let (result, _) = batch(&one.under("a").and(other.under("b")).save(), "a b");
    assert_holds(column(&result, "summary"), "index out of range");
    assert_holds(column(&result, "summary"), "no such shard");
}

#[test]
fn only_on_is_said_when_other_runs_were_elsewhere() {
    let on_azure = Gather::of("healthy").replacing("AWS", "Azure").under("jobs/g");
    assert_holds(batch(&jobs().and(on_azure).save(), "jobs/[abg]").1, "only on AWS");
}

#[test]
fn a_folder_of_artifacts_is_an_input_and_links_can_be_absolute() {
    let folder = jobs().with("own/none.txt", "").save();
    bash(folder.path(), "mgtriage jobs/a --artifacts done").assert().success();
    let (result, page) = batch(&folder, "done jobs/b --link-base https://ci.example.com/run/");
    assert_eq!(column(&result, "inputs"), json!([["done", "jobs/b"]]));
    assert_holds(&page, r#"href="https://ci.example.com/run/done/triage-summary.html""#);
    assert_holds(&page, "Push or mirror the image");
    let run = fs::read_to_string(folder.path().join("triage-runs/2.html")).unwrap();
    assert_holds(run, r#"<a href="../triage-summary.html">All runs</a>"#);
    let mut with_rules = bash(folder.path(), r#"mgtriage done --rules "$PROJECT/tests/pinned/rules-1""#);
    assert_holds(stderr(&mut with_rules, 0), "no effect");
}

#[test]
fn an_earlier_batchs_pages_do_not_stay() {
    let folder = jobs().save();
    batch(&folder, "jobs/[abd]");
    batch(&folder, "jobs/a --redact");
    assert_eq!(stdout(&mut bash(folder.path(), "ls triage-runs; ! grep -r worker-1 triage-runs")), "1.html\n");
}
