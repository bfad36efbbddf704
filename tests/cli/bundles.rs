//! The installer's log bundles, support bundles, and the logs of Insights archives.

use serde_json::json;

use crate::gather::*;
use crate::run::*;

const BUNDLE: &str = "log-bundle-20240312104500";
const UNTRUSTED: &str = "image-registry-certificate Host/bootstrap";

#[test]
fn a_bundle_names_the_error_that_the_bootstrap_machine_keeps_meeting() {
    let result = triage_bytes(gzip(&Gather::of("failed-bootstrap").tar()));
    assert_eq!((causes(&result), &result["verdict"]), (vec![UNTRUSTED.to_owned()], &json!("failing")));
    let steps = result["findings"][0]["next_steps"].to_string();
    assert!(steps.contains("journalctl") && !steps.contains("\"oc "), "{steps}");
}

#[test]
fn rendered_assets_are_no_status() {
    let desired = "kind: ClusterVersion\nmetadata: {name: version}\nspec: {channel: stable-4.16}\n";
    let path = format!("{BUNDLE}/rendered-assets/openshift/manifests/cvo-overrides.yaml");
    let result = Gather::of("failed-bootstrap").with(&path, desired).triage();
    assert_eq!(result["findings"], Gather::of("failed-bootstrap").triage()["findings"]);
}

#[test]
fn an_empty_host_folder_is_evidence() {
    let folder = Gather::of("failed-bootstrap").without("gather.log").save();
    std::fs::create_dir_all(folder.path().join(BUNDLE).join("control-plane/192.0.2.12")).unwrap();
    assert_holds(&triage(folder.path())["findings"], "no file in the bundle's control-plane/192.0.2.12");
}

#[test]
fn no_credential_of_a_bundle_reaches_the_result() {
    let said =
        "proxyconnect http://admin:hunter2@proxy:3128 for https://s3.example.com/b?X-Amz-Signature=0f1e2d3c4b5a: tls";
    let config = format!("{BUNDLE}/bootstrap/mcs/mcs-machine-config-content.json");
    let bundle = Gather::of("failed-bootstrap").replacing(": tls", &format!(": {said}"));
    let result = bundle.with(&config, r#"{"source": "data:,error%20pullsecret1234"}"#).triage().to_string();
    assert_holds(&result, "proxyconnect http://admin:[masked");
    assert!(["hunter2", "0f1e2d3c4b5a", "pullsecret1234"].iter().all(|secret| !result.contains(secret)));
}

fn crashing_pod(namespace: &str) -> serde_json::Value {
    json!({
        "metadata": {"name": "api-0", "namespace": namespace, "creationTimestamp": "2024-03-12T09:00:00Z"},
        "status": {
            "phase": "Running",
            "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": "2024-03-12T09:01:00Z"}],
            "containerStatuses": [{"name": "api", "restartCount": 14, "state": {"waiting": {"reason": "CrashLoopBackOff"}}}]
        }
    })
}

const PANIC: &str = "2024-03-12T10:00:00Z panic: assignment to entry in nil map\n";

#[test]
fn a_support_bundle_is_read_with_lists_or_bare_arrays() {
    let log = "bundle/cluster-resources/pods/logs/shop/api-0/api-previous.log";
    for pods in [json!([crashing_pod("shop")]), json!({"kind": "PodList", "items": [crashing_pod("shop")]})] {
        let bundle = Gather::default().with("bundle/cluster-resources/pods/shop.json", format!("{pods:#}"));
        let result = bundle.with(log, PANIC).triage();
        assert_eq!(subject(&result["findings"][0]), "Pod/shop/api-0");
        assert_eq!(result["findings"][0]["evidence"][0]["path"], log);
        assert_eq!(result["coverage"]["used"], json!(["support bundle in bundle"]));
    }
}

#[test]
fn an_insights_archive_gives_its_container_logs() {
    let log = "namespaces/openshift-console/pods/api-0/api/current.log";
    let pod = crashing_pod("openshift-console").to_string();
    let result = Gather::default().with("config/pod/openshift-console/api-0.json", pod).with(log, PANIC).triage();
    assert_eq!(result["findings"][0]["evidence"][0]["path"], log);
    assert_eq!(result["coverage"]["used"], json!(["Insights archive"]));
}
