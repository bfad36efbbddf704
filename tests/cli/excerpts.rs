//! `--excerpt`.

use std::io::Read;
use std::path::Path;

use serde_json::Value;

use crate::gather::*;
use crate::run::*;

/// The result of the input, that of its excerpt, and all the excerpt's text.
fn excerpt_of(input: &Path, options: &[&str]) -> (Value, Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("excerpt.tar.gz");
    let whole = json(mgtriage().arg(input).args(options).arg("--excerpt").arg(&file));
    let mut text = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(&file).unwrap()).read_to_string(&mut text).unwrap();
    (whole, triage(&file), text)
}

#[test]
fn the_excerpt_of_every_fixture_gives_its_verdict_and_causes() {
    for input in std::fs::read_dir(project("fixtures")).unwrap().map(|entry| entry.unwrap().path()) {
        let (whole, own, _) = excerpt_of(&input, &[]);
        assert_eq!(
            (&own["verdict"], causes(&own), problems(&own)),
            (&whole["verdict"], causes(&whole), vec![]),
            "{input:?}"
        );
        assert_eq!((&own["coverage"]["is_excerpt"], items(&own["coverage"]["clear"]).len()), (&true.into(), 0));
    }
}

#[test]
fn it_is_masked_and_leaves_out_what_is_beside_the_point() {
    let noise: String = (0..5000).map(|index| format!("2024-03-12T09:30:00Z served request {index}\n")).collect();
    let mut pods = Gather::stuck().yaml(PODS);
    for pod in pods["items"].as_array_mut().unwrap() {
        pod["spec"]["containers"] =
            serde_json::json!([{"name": "server", "env": [{"name": "DB_PASSWORD", "value": "plainword"}]}]);
    }
    let gather = Gather::stuck()
        .with(PODS, pods.to_string())
        .with_console_log(&format!("{noise}2024-03-12T09:59:00Z login with password=hunter2hunter2\n"))
        .with_list(
            "namespaces/shop/core/configmaps.yaml",
            &["{kind: ConfigMap, metadata: {name: unrelated, namespace: shop}}"],
        );
    let (_, own, text) = excerpt_of(gather.save().path(), &[]);
    assert_eq!(causes(&own), [DOWNLOADS]);
    assert!(text.contains("This is an excerpt") && text.contains("login with password=[masked"));
    for left_out in ["plainword", "hunter2", "unrelated", "request 2500"] {
        assert!(!text.contains(left_out), "{left_out}");
    }
}

#[test]
fn it_honours_redaction() {
    let (whole, own, text) = excerpt_of(&fixture("two-causes"), &["--redact"]);
    assert_eq!(causes(&own), causes(&whole));
    assert!(!text.contains("worker-0") && !text.contains("6f1c2a40"), "{text}");
}

#[test]
fn it_is_never_written_into_the_input() {
    let input = Gather::stuck().save();
    let refusal =
        stderr(mgtriage().arg(input.path()).args(["--no-html", "--excerpt"]).arg(input.path().join("x.tar.gz")), 2);
    assert_holds(refusal, "would be written into the input");
}
