//! One broken cluster gets one diagnosis, however it was collected.

use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

fn pretty(value: &Value) -> String {
    serde_json::to_string_pretty(value).unwrap() + "\n"
}

fn gather_extra() -> Gather {
    let stuck = Gather::stuck();
    let files = [
        ("clusterversion.json", VERSION),
        ("clusteroperators.json", OPERATORS),
        ("pods.json", PODS),
        ("events.json", EVENTS),
    ];
    let extra =
        files.into_iter().fold(Gather::default(), |extra, (name, path)| extra.with(name, pretty(&stuck.yaml(path))));
    // Looks like a must-gather, and holds nothing of the cluster.
    extra
        .with("network/multus_logs/must-gather.local.1/timestamp", "2020-01-01 00:00:00 +0000 UTC\n")
        .with("oc_cmds/pods", "NAME READY\n")
}

fn without_kind(mut object: Value) -> Value {
    object.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
    object
}

#[test]
fn plug_in_images_are_merged_with_the_main_one() {
    let stuck = Gather::stuck();
    let (main, plug_in) = (
        stuck.clone().without("openshift-console").under("main"),
        stuck.clone().without("openshift-cluster-version").under("plug-in"),
    );
    let result = main.and(plug_in).with("timestamp", stuck.text("timestamp")).triage();
    assert_eq!((causes(&result), items(&result["coverage"]["used"]).len()), (vec![DOWNLOADS.to_owned()], 2));
}

#[test]
fn the_fallback_inspect_names_where_the_trail_ends_and_why_collection_failed() {
    let fallback = Gather::stuck().without("openshift-console").under("inspect.local.42");
    let result = fallback
        .with("must-gather.logs", "[must-gather      ] OUT gather did not start: unable to pull image\n")
        .triage();
    assert_eq!(causes(&result), ["rollout-stalled Deployment/openshift-console/downloads"]);
    assert_holds(&result["findings"][0]["next_steps"], "oc adm inspect namespace/openshift-console");
    assert_eq!(with_role(&result, "observation"), ["collection-failed Pod/must-gather"]);
}

#[test]
fn one_inspected_namespace_is_enough() {
    assert_eq!(causes(&Gather::stuck().without("cluster-").triage()), [DOWNLOADS]);
}

#[test]
fn gather_extra_is_read_alone() {
    let log = "I0312 09:57:07.000000       1 main.go:1] Starting\npanic: assignment to entry in nil map\n";
    let pods = Gather::of("two-causes").yaml("namespaces/openshift-monitoring/core/pods.yaml");
    let extra = gather_extra().with("pods.json", pretty(&pods));
    let result = extra
        .with(
            "pods/openshift-monitoring_prometheus-operator-679f7fdbbc-4kz9l_operator_previous.log.gz",
            gzip(log.as_bytes()),
        )
        .triage();
    assert_holds(causes(&result).join(" "), "container-panicked Pod/openshift-monitoring/prometheus-operator");
    assert_eq!(causes(&gather_extra().triage()), [DOWNLOADS]);
}

#[test]
fn a_prow_job_says_which_snapshot_it_used() {
    let job = gather_extra()
        .under("artifacts/e2e/gather-extra/artifacts")
        .with("finished.json", "{}")
        .with("build-log.txt", "INFO Running step\n");
    let result = job
        .with("artifacts/e2e/gather-must-gather/artifacts/must-gather.tar", gzip(&Gather::stuck().under("image").tar()))
        .triage();
    assert_eq!(causes(&result), [DOWNLOADS]);
    assert_eq!(
        result["coverage"]["used"],
        json!(["must-gather in artifacts/e2e/gather-must-gather/artifacts/must-gather.tar/image"])
    );
    assert_eq!(result["coverage"]["set_aside"], json!(["gather-extra in artifacts/e2e/gather-extra/artifacts"]));
}

#[test]
fn an_insights_archive_is_read_although_its_objects_lack_kinds() {
    let stuck = Gather::stuck();
    let first = |path, index: usize| without_kind(stuck.yaml(path)["items"][index].clone()).to_string();
    let archive = Gather::default()
        .with("config/version.json", first(VERSION, 0))
        .with("config/clusteroperator/console.json", first(OPERATORS, 1))
        .with("config/pod/openshift-console/downloads.json", first(PODS, 1));
    let result = triage_bytes(gzip(&archive.tar()));
    assert_eq!(causes(&result), ["image-pull-failed Pod/openshift-console/downloads-6b9f7c4d85-qv5zd"]);
    assert_eq!(result["coverage"]["used"], json!(["Insights archive"]));
}

#[test]
fn a_cluster_info_dump_is_read_as_a_folder_and_as_a_stream() {
    let pod = without_kind(
        Gather::of("two-causes").yaml("namespaces/openshift-monitoring/core/pods.yaml")["items"][0].clone(),
    );
    let pods = pretty(&json!({"kind": "PodList", "items": [pod]}));
    let nodes = pretty(&Gather::stuck().yaml("cluster-scoped-resources/core/nodes.yaml"));
    let name = "openshift-monitoring/prometheus-operator-679f7fdbbc-4kz9l";
    let log = format!(
        "==== START logs for container operator of pod {name} ====\npanic: no shard\n==== END logs for container operator of pod {name} ====\n"
    );
    let folder = Gather::default()
        .with("nodes.json", &*nodes)
        .with("openshift-monitoring/pods.json", &*pods)
        .with(&format!("{name}/logs.txt"), &*log);
    for result in [folder.triage(), triage_bytes([nodes, pods, log].concat().into())] {
        assert_eq!(
            (causes(&result), &result["verdict"]),
            (vec![format!("container-panicked Pod/{name}")], &json!("failing"))
        );
    }
}

#[test]
fn a_cleaned_gather_needs_no_real_addresses() {
    let cleaned =
        Gather::stuck().replacing("shop.example.com", "domain0000000001").replacing("192.0.2.", "x-ipv4-00000000");
    let result = cleaned.with("watermark.txt", "2024-03-12 10:05\n").triage();
    assert_eq!((causes(&result), problems(&result)), (vec![DOWNLOADS.to_owned()], vec![]));
}

#[test]
fn a_log_without_years_shows_none() {
    let result = triage(fixture("cvo-4.3.log"));
    assert_eq!(causes(&result), ["rollout-stalled Deployment/openshift-insights/insights-operator"]);
    assert_eq!((&result["verdict"], &result["findings"][0]["since"]), (&json!("failing"), &json!("--03-12T09:30:07Z")));
}

#[test]
fn an_installers_log_is_diagnosed_as_far_as_its_conditions_go() {
    let log = std::fs::read(fixture("install.log")).unwrap();
    for result in [
        triage(fixture("install.log")),
        Gather::default().with("build-log.txt", log).with("started.json", "{}").triage(),
    ] {
        assert_eq!(result["verdict"], "failing");
        assert_eq!(
            causes(&result).iter().map(|cause| cause.split(' ').nth(1).unwrap()).collect::<Vec<_>>(),
            ["ClusterOperator/ingress"]
        );
        assert_holds(&result["findings"], "level=fatal msg=failed to initialize the cluster");
    }
}

#[test]
fn a_static_pods_termination_log_is_evidence() {
    let pod = "{kind: Pod, metadata: {name: kube-apiserver-master-0, namespace: openshift-kube-apiserver},
        status: {phase: Running, containerStatuses: [{name: kube-apiserver, state: {waiting: {reason: CrashLoopBackOff}}}]}}";
    let gather = Gather::of("healthy").with_list("namespaces/openshift-kube-apiserver/core/pods.yaml", &[pod]);
    let result = gather
        .with("static-pods/kube-apiserver/master-0-termination.log.gz", gzip(b"Error: the audit policy is empty\n"))
        .triage();
    assert_eq!(result["findings"][0]["evidence"][0]["text"], "Error: the audit policy is empty");
}

#[test]
fn loose_files_and_a_log_are_read_together() {
    let folder = Gather::stuck().save();
    let result = json(mgtriage().current_dir(&folder).args([VERSION, OPERATORS, PODS, EVENTS]));
    assert_eq!(
        (causes(&result), &result["findings"][0]["evidence"][0]["path"]),
        (vec![DOWNLOADS.to_owned()], &json!("events.yaml"))
    );
}

#[test]
fn two_clusters_are_never_merged_silently() {
    let both = Gather::stuck().under("a").and(Gather::of("healthy").replacing("6f1c2a40", "00000000").under("b"));
    assert_holds(
        stderr(mgtriage().current_dir(both.save().path()).args(["a", "b"]), 2),
        "a and b: these files are of different clusters",
    );
    let result = both.triage();
    let verdicts = items(&result["clusters"]).iter().map(|one| format!("{} {}", one["name"], one["verdict"]));
    assert_eq!(verdicts.collect::<Vec<_>>(), [r#""a" "failing""#, r#""b" "healthy""#]);
    assert_eq!((&result["verdict"], &result["findings"][0]["cluster"]), (&json!("failing"), &json!("a")));
}

#[test]
fn loose_files_of_another_cluster_or_moment_are_not_blended_in() {
    let nodes = Gather::stuck().text("cluster-scoped-resources/core/nodes.yaml").replace("shop", "mail");
    let folder = Gather::default().with("nodes.yaml", nodes).save();
    assert_holds(
        stderr(mgtriage().current_dir(&folder).arg(fixture("healthy")).arg("nodes.yaml"), 2),
        "different clusters",
    );

    let loose = |name| {
        Gather::default()
            .with("cv.yaml", Gather::of(name).text(VERSION))
            .with("co.yaml", Gather::of(name).text(OPERATORS))
            .under(name)
    };
    let result = loose("healthy").and(loose("stuck-update")).triage();
    assert_eq!(
        (&result["verdict"], &result["coverage"]["set_aside"]),
        (&json!("healthy"), &json!(["loose files in stuck-update"]))
    );
}

#[test]
fn a_guest_follows_its_hosted_control_plane() {
    let result = triage(fixture("hypershift-dump"));
    let first = &result["findings"][0];
    assert_eq!((causes(&result).len(), &first["cluster"]), (1, &json!("management")));
    assert_holds(first["evidence"][0]["text"].as_str().unwrap(), "no space left on device");
    let guest = items(&result["findings"]).iter().find(|finding| finding["cluster"] == "hostedcluster-demo").unwrap();
    assert_eq!((&guest["role"], &guest["caused_by"]), (&json!("symptom"), &json!([first["id"]])));
}
