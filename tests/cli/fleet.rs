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
    assert_holds(&page, "<span>first seen 2024-03-11 09:22 UTC</span>");
    assert_holds(&page, r#"<a href="triage-runs/4.html">jobs/d</a>"#);
    assert_holds(fs::read_to_string(folder.path().join("triage-runs/4.html")).unwrap(), "image-pull-unauthorized");
}

#[test]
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
        r#"href="1-a/triage-summary.html""#,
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
