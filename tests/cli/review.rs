//! The health review, and what audit logs add to it and to a finding.

use serde_json::{Value, json};

use crate::gather::*;
use crate::questions::ask;
use crate::run::*;

const AUDIT_LOG: &str = "audit_logs/kube-apiserver/master-0-audit.log.gz";

fn review(gather: &Gather) -> Value {
    serde_json::from_str(&ask(gather, "review --format json")).unwrap()
}

/// The cells of each row of a section's table.
fn rows(review: &Value, id: &str, table: usize) -> Value {
    let section = items(&review["sections"]).iter().find(|section| section["id"] == id).unwrap();
    items(&section["tables"][table]["rows"]).iter().map(|row| row["cells"].clone()).collect()
}

fn attention(gather: &Gather) -> String {
    review(gather)["attention"].to_string()
}

/// A request that ends in `minute` past 09:00, and took `seconds`.
fn request(user: &str, verb: &str, node: &str, code: u16, minute: u32, seconds: u32) -> String {
    let time = |second: u32| format!("2024-03-12T09:{minute:02}:{second:02}.000000Z");
    let event = json!({
        "kind": "Event", "apiVersion": "audit.k8s.io/v1", "stage": "ResponseComplete", "verb": verb, "user": {"username": user},
        "objectRef": {"resource": "nodes", "name": node}, "responseStatus": {"code": code},
        "requestReceivedTimestamp": time(30 - seconds), "stageTimestamp": time(30),
    });
    format!("{event}\n")
}

#[test]
fn each_question_has_its_figures_and_every_row_cites_a_line_that_says_what_it_quotes() {
    let gather = Gather::of("recovered");
    let review = review(&gather);
    let percent = |percent: u64| json!({"percent": percent});
    assert_eq!(
        rows(&review, "etcd", 0),
        json!([["master-0.shop.example.com (leader)", {"bytes": 1 << 30}, percent(12), percent(60)]])
    );
    assert_eq!(items(&rows(&review, "etcd", 1)[0])[2..], [1, 2, 0]);
    assert_eq!(
        rows(&review, "api", 0)[0],
        json!([{"user": "system:serviceaccount:shop:backup"}, 9000, percent(90), "secrets"])
    );
    assert_eq!(rows(&review, "certificates", 0)[0][3], "short-lived, rotates by itself");
    assert_eq!(
        items(&rows(&review, "nodes", 0)[0])[1..],
        [json!(2), percent(31), percent(0), percent(50), percent(57)]
    );
    assert_eq!(items(&rows(&review, "restarts", 0)[0])[..3], [json!("ran out of memory"), json!(1), json!(3)]);
    assert_eq!(rows(&review, "alerts", 1)[0][0], "shop/cart");
    assert_eq!(rows(&review, "unusual", 0)[0][0], "FeatureGate cluster");

    let tables = items(&review["sections"]).iter().flat_map(|section| items(&section["tables"]));
    for row in tables.flat_map(|table| items(&table["rows"])) {
        let quote = &row["evidence"][0];
        let text = gather.text(quote["path"].as_str().unwrap());
        let line = text.lines().nth(quote["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert_holds(line, quote["text"].as_str().unwrap().rsplit(": ").next().unwrap());
    }
}

#[test]
fn attention_is_only_for_what_needs_it_and_what_was_not_gathered_is_said() {
    let healthy = ask(&Gather::of("healthy"), "review --format markdown");
    assert!(healthy.contains("Nothing in what was gathered") && healthy.contains("- etcd's own status"), "{healthy}");
    let recovered = || Gather::of("recovered");
    assert!(!attention(&recovered()).contains("certificate") && !attention(&recovered()).contains("could not move"));
    assert_holds(attention(&recovered().replacing("2024-04-11T08", "2024-03-12T12")), "kubelet-client expires in");
    assert_holds(attention(&recovered().replacing("1073741824", "7730941132")), "89% of its quota");
    assert_holds(attention(&recovered().replacing("memory: 14Gi", "memory: 6Gi")), "could not move if it were lost");
}

#[test]
fn audit_logs_give_callers_errors_and_slow_requests_over_time_even_by_themselves() {
    let log = [
        request("dana", "list", "", 200, 0, 2),
        request("dana", "watch", "", 200, 0, 20),
        request("backup", "get", "", 503, 50, 0),
        "{\"kind\":\"Event\",\"cut".to_owned(),
    ];
    let alone = Gather::default().with(AUDIT_LOG, gzip(log.concat().as_bytes()));
    let review = review(&alone);
    assert_eq!(rows(&review, "api", 0), json!([[{"user": "dana"}, 2, 0, 1], [{"user": "backup"}, 1, 1, 0]]));
    assert_eq!(
        rows(&review, "api", 1),
        json!([[{"at": "2024-03-12T09:00:00Z"}, 2, 0, 1], [{"at": "2024-03-12T09:50:00Z"}, 1, 1, 0]])
    );
    assert_holds(&review["not_gathered"], "1 of its lines are not audit events");
    assert!(!ask(&alone, "review --redact --format json").contains("dana"));
    assert_holds(stderr(mgtriage().arg(alone.save().path()).arg("--no-html"), 2), "mgtriage review");
}

#[test]
fn a_finding_names_who_changed_its_subject() {
    let node = "worker-0.shop.example.com";
    let log = [
        request("dana", "patch", node, 200, 1, 0),
        request("lee", "patch", node, 403, 2, 0),
        request("lee", "get", node, 200, 2, 0),
        request("lee", "patch", node, 200, 2, 0).replace("\"verb\"", "\"requestURI\":\"/nodes?dryRun=All\",\"verb\""),
        request("system:node:worker-0", "patch", node, 200, 3, 0),
    ];
    let folder = Gather::of("two-causes").with(AUDIT_LOG, gzip(log.concat().as_bytes())).save();
    let result = triage(folder.path());
    let cordon = items(&result["findings"]).iter().find(|finding| finding["subject"]["name"] == node).unwrap();
    assert_eq!(cordon["changed_by"], json!({"user": "dana", "verb": "patch", "at": "2024-03-12T09:01:30Z"}));
    assert_eq!(items(&cordon["evidence"]).last().unwrap()["path"], AUDIT_LOG);
    assert!(!json(mgtriage().arg(folder.path()).arg("--redact")).to_string().contains("dana"));
    let apart = Gather::default().with(AUDIT_LOG, gzip(log.concat().as_bytes())).save();
    assert_holds(json(mgtriage().arg(fixture("two-causes")).arg(apart.path())).to_string(), "dana");
}
