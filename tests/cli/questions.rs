//! `get`, `logs`, `events` and `explain`, and the next steps that they answer.

use std::path::Path;

use serde_json::{Value, json};

use crate::gather::*;
use crate::run::*;

const POD: &str = "downloads-6b9f7c4d85-qv5zd";
const LOG: &str = "2024-03-12T09:30:00Z serving with password=hunter2hunter2\n2024-03-12T09:50:00Z error: a late one\n";

pub fn asking(input: &Path, question: &str) -> assert_cmd::Command {
    let mut command = mgtriage();
    command.args(shlex::split(question).unwrap()).arg("--in").arg(input);
    command
}

pub fn ask(gather: &Gather, question: &str) -> String {
    stdout(&mut asking(gather.save().path(), question))
}

pub fn refusal(gather: &Gather, question: &str, code: i32) -> String {
    stderr(&mut asking(gather.save().path(), question), code)
}

fn cells(table: &str) -> Vec<Vec<&str>> {
    table.lines().map(|line| line.split("   ").map(str::trim).filter(|cell| !cell.is_empty()).collect()).collect()
}

#[test]
fn get_prints_the_columns_of_oc_with_ages_up_to_collection() {
    let table = ask(&Gather::stuck(), &format!("get po {POD} -n openshift-console"));
    assert_eq!(
        cells(&table),
        [["NAME", "READY", "STATUS", "RESTARTS", "AGE"], [POD, "0/1", "ImagePullBackOff", "0", "38m"]]
    );
    let several = ask(&Gather::stuck(), "get deployments.apps,co -A -o name");
    assert!(
        several.contains("deployment.apps/downloads\n")
            && several.contains("clusteroperator.config.openshift.io/console\n")
    );
    let selected = ask(&Gather::stuck(), "get pods --field-selector status.phase!=Running -o name");
    assert_eq!(selected, format!("pod/{POD}\n"));
}

fn with_widgets() -> Gather {
    let crd = json!({"kind": "CustomResourceDefinition", "metadata": {"name": "widgets.example.com"}, "spec": {
        "group": "example.com", "names": {"kind": "Widget", "plural": "widgets", "shortNames": ["wg"]},
        "versions": [{"name": "v1", "additionalPrinterColumns": [
            {"name": "Size", "jsonPath": ".spec.size"}, {"name": "Deep", "jsonPath": ".spec.on", "priority": 1}]}]}});
    let widget = |name| {
        format!(
            "{{apiVersion: example.com/v1, kind: Widget, metadata: {{name: {name}, namespace: shop, labels: {{tier: {name}}}}}, \
                 spec: {{size: 3, 'on': 'True', version: '4.10', password: hunter2}}}}"
        )
    };
    Gather::stuck()
        .with(
            "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/widgets.example.com.yaml",
            format!("{crd}\n"),
        )
        .with_list("namespaces/shop/example.com/widgets.yaml", &[widget("a"), widget("b")])
        .with("namespaces/shop/core/pods.yaml", "items: []\nkind: PodList\n")
}

#[test]
fn a_crd_gives_its_names_and_columns_and_yaml_keeps_every_type() {
    assert_eq!(
        cells(&ask(&with_widgets(), "get wg -n shop -l 'tier notin (a)' -o wide")),
        [["NAME", "SIZE", "DEEP"], ["b", "3", "True"]]
    );
    let spec = json!({"size": 3, "on": "True", "version": "4.10", "password": "hunter2"});
    for form in ["yaml", "json"] {
        let object: Value = yaml_serde::from_str(&ask(&with_widgets(), &format!("get widget/a -o {form}"))).unwrap();
        assert_eq!(object["spec"], spec);
    }
    assert!(!ask(&with_widgets(), "get widget/a -o yaml --redact").contains("hunter2"));
}

#[test]
fn none_not_gathered_and_mistyped_are_different_answers() {
    let gather = with_widgets();
    assert_holds(refusal(&gather, "get pods -n shop", 0), "No resources found in namespace shop.");
    assert_holds(refusal(&gather, "get services -n shop", 1), "services in namespace shop: not gathered");
    assert_holds(refusal(&gather, "get pods -n shpo", 1), "did you mean -n shop?");
    assert_holds(
        refusal(&gather, "get pod downlaods -n openshift-console", 1),
        "does not exist in namespace openshift-console; did you mean downloads-",
    );
    assert_holds(refusal(&gather, "get widgest", 1), "did you mean widget");
    assert_holds(refusal(&gather, "get pods -l 'a in (b'", 2), "is not a selector");
}

#[test]
fn logs_joins_rotated_files_and_prints_their_own_text() {
    let gather = Gather::stuck().with_console_log(LOG);
    let whole = format!("2024-03-12T09:00:00Z started\n2024-03-12T09:10:00Z error: an early one\n{LOG}");
    assert_eq!(ask(&gather, &format!("logs {POD} -n openshift-console")), whole);
    assert_eq!(ask(&gather, "logs deployment/downloads --tail 2"), LOG);
    assert_eq!(
        ask(&gather, &format!("logs {POD} --grep 'err.r' --around 09:12")),
        "2024-03-12T09:10:00Z error: an early one\n"
    );
    assert!(!ask(&gather, &format!("logs {POD} --redact")).contains("hunter2"));
    assert_holds(refusal(&gather, &format!("logs {POD} --previous"), 1), "no previous log");
    assert_holds(refusal(&gather, &format!("logs {POD} -c proxy"), 1), "has: server");
}

#[test]
fn without_a_pod_the_complaints_of_all_logs_are_merged_by_time() {
    let journal = "Mar 12 09:49:00 worker-0 kubelet[1]: E0312 09:49:00.000000 1 a.go:1] before\n\
                   Mar 12 09:50:30 worker-0 kubelet[1]: I0312 09:50:30.000000 1 a.go:1] all is well\n\
                   Mar 12 09:51:00 worker-1 kubelet[1]: E0312 09:51:00.000000 1 a.go:1] after\n";
    let gather = Gather::stuck()
        .without("cluster-version")
        .with_console_log(LOG)
        .with("host_service_logs/workers/kubelet_service.log", journal);
    let merged = ask(&gather, "logs --around 2024-03-12T09:50:00Z");
    let sources: Vec<&str> = merged.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(sources, ["[journal/kubelet:1]", &format!("[openshift-console/{POD}/server:2]"), "[journal/kubelet:3]"]);
    assert_eq!(
        ask(&gather.without("/nodes"), "logs node/worker-1 -u kubelet").lines().collect::<Vec<_>>(),
        [journal.lines().last().unwrap()]
    );
}

#[test]
fn events_come_in_time_order() {
    let table = ask(&Gather::stuck(), &format!("events --for pod/{POD} -n openshift-console"));
    let times: Vec<&str> = cells(&table)[1..].iter().map(|row| row[0]).collect();
    assert!(times.len() > 1 && times.is_sorted(), "{table}");
    assert_holds(refusal(&Gather::stuck(), "events -n elsewhere", 1), "not gathered");
}

#[test]
fn an_archive_and_a_pipe_give_the_answers_of_the_folder() {
    let gather = Gather::stuck().with_console_log(LOG);
    for question in
        ["get all -A -o wide", "get events -o yaml", "logs deploy/downloads", "events -A", "explain co/console"]
    {
        let piped = stdout(asking(Path::new("-"), question).write_stdin(gzip(&gather.tar())));
        assert_eq!(piped, ask(&gather, question), "{question}");
    }
}

#[test]
fn explain_places_victims_and_healthy_objects() {
    let victim: Value = serde_json::from_str(&ask(&Gather::stuck(), "explain deploy/downloads --format json")).unwrap();
    assert_eq!(victim["summary"], format!("It is a symptom, and follows from Pod openshift-console/{POD}."));
    assert_holds(&victim["depends_on"], &format!("It runs as Pod openshift-console/{POD}, which is a cause"));
    assert!(items(&victim["state"]).iter().all(|fact| fact["evidence"]["line"].is_u64()));
    assert_holds(ask(&Gather::of("healthy"), "explain co dns"), "there is no failure to explain");
}

#[test]
fn explain_says_why_a_suspect_was_ruled_out() {
    let node = "{kind: Node, metadata: {name: late}, status: {conditions: [{type: Ready, status: 'False', message: down, \
                lastTransitionTime: '2024-03-12T09:58:00Z'}]}}";
    let mut pods = Gather::stuck().yaml(PODS);
    pods["items"].as_array_mut().unwrap().iter_mut().for_each(|pod| pod["spec"]["nodeName"] = "late".into());
    let gather = Gather::stuck()
        .with(PODS, pods.to_string())
        .with_list("cluster-scoped-resources/core/nodes/late.yaml", &[node]);
    let explained: Value = serde_json::from_str(&ask(&gather, "explain node/late --format json")).unwrap();
    let lost = items(&explained["weighed"]).iter().find(|claim| claim["explains"]["name"] == POD).unwrap();
    assert_holds(&lost["why_not"], "began 36 minutes later");
    let points: Vec<i64> = items(&lost["weights"]).iter().map(|weight| weight["points"].as_i64().unwrap()).collect();
    assert!(points.iter().any(|points| *points > 0) && points.iter().any(|points| *points < 0), "{points:?}");
}

#[test]
fn every_offline_step_of_every_fixture_runs() {
    let mut count = 0;
    for input in std::fs::read_dir(project("fixtures")).unwrap().map(|entry| entry.unwrap().path()) {
        let result = triage(&input);
        let steps = items(&result["findings"]).iter().flat_map(|finding| items(&finding["next_steps"]));
        for command in steps.filter_map(|step| step["offline"].as_str()) {
            bash(&project(""), command).env("MGTRIAGE_IN", &input).assert().success();
            count += 1;
        }
    }
    assert!(count >= 8, "only {count} steps are answered");
}

#[test]
fn a_folder_called_logs_is_still_an_input() {
    let folder = Gather::stuck().under("logs").save();
    assert_eq!(causes(&json(mgtriage().current_dir(&folder).arg("logs"))), [DOWNLOADS]);
    assert_holds(stderr(mgtriage().current_dir(&folder).args(["get", "pods"]), 2), "--in INPUT");
    assert_holds(stdout(mgtriage().env("MGTRIAGE_IN", folder.path()).args(["get", "pods"])), POD);
}

#[test]
fn help_completions_and_the_man_page_know_the_questions() {
    for (arguments, word) in
        [("--help", "explain"), ("logs --help", "--around"), ("completions bash", "--around"), ("man", "around")]
    {
        assert_holds(stdout(mgtriage().args(arguments.split(' '))), word);
    }
}

#[test]
fn a_question_may_follow_its_input_and_its_help_has_only_its_own_options() {
    assert_holds(stdout(mgtriage().arg(fixture("stuck-update")).args(["get", "pods"])), POD);
    let help = |question| stdout(mgtriage().args([question, "--help"]));
    assert!(
        !help("get").contains("--rules") && !help("logs").contains("--silence") && help("explain").contains("--rules")
    );
    assert_holds(ask(&Gather::stuck(), "get pods --skip-rule image-not-found"), POD);
}

#[test]
fn a_fold_counts_each_kind_of_line_and_since_counts_back_from_collection() {
    let line = |minute| format!("2024-03-12T09:{minute}:00Z error: sync of web-{minute} failed after {minute}ms\n");
    let gather = Gather::stuck().with_console_log(&(20..56).map(line).collect::<String>());
    let folded = ask(&gather, &format!("logs {POD} --fold"));
    assert_eq!(folded.lines().count(), 3, "{folded}");
    assert_holds(
        folded,
        "36× 09:20:00–09:55:00 [openshift-console/downloads-6b9f7c4d85-qv5zd/server:1] error: sync of web-20",
    );
    assert_eq!(ask(&gather, &format!("logs {POD} --since 7m")), (53..56).map(line).collect::<String>());
}

#[test]
fn many_logs_merge_in_time_order_even_where_one_goes_back() {
    let mut gather = Gather::stuck();
    for pod in 0..3 {
        let seconds = (0..3000).map(|line| (line * 3 + pod + 5000) % 9000);
        let log: String = seconds.map(|at| format!("2024-03-12T09:30:00.{at:04}Z line {at:04}\n")).collect();
        gather = gather.with(&format!("namespaces/shop/pods/web-{pod}/c/c/logs/current.log"), log);
    }
    let merged = ask(&gather, "logs --grep 'line [0-9]{4}$'");
    assert!(merged.lines().map(|line| line[line.len() - 4..].parse::<usize>().unwrap()).eq(0..9000));
}

#[test]
fn events_are_chosen_by_type_and_words_and_an_operator_has_those_of_its_status() {
    let warnings = ask(&Gather::stuck(), "events --types warning");
    assert!(warnings.contains("Warning") && !warnings.contains("Normal"), "{warnings}");
    let recovered = Gather::of("recovered");
    assert_eq!(ask(&recovered, "events --grep 'Node(Not)?Ready'").lines().count(), 3);
    assert_holds(ask(&recovered, "events --for co/monitoring"), "Available changed from True to False");
}

#[test]
fn alerts_can_be_got_and_a_node_is_described_with_what_its_pods_take() {
    let recovered = Gather::of("recovered");
    assert_eq!(
        ask(&recovered, "get alerts --no-headers -o custom-columns=A:.labels.alertname,S:.state"),
        "Watchdog     firing\nTargetDown   pending\n"
    );
    let node =
        ask(&recovered, "describe node worker-0.shop.example.com").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_holds(node, "cpu 1100m (31%) 0 (0%) memory 7Gi (50%) 8Gi (57%)");
    assert_holds(refusal(&recovered, "get pods --sort-by .nothing", 2), "none of the pods has that field");
    assert_holds(refusal(&recovered, "get pods -o 'jsonpath={.items['", 2), "not closed");
}

#[test]
fn each_of_several_clusters_can_be_asked() {
    let both = Gather::stuck().under("a").and(Gather::of("recovered").replacing("6f1c2a40", "00000000").under("b"));
    assert_holds(ask(&both, "get pod prometheus-k8s-0"), "Running");
    assert_holds(ask(&both, "get pods --cluster a"), POD);
    assert_holds(refusal(&both, "get pods --cluster c", 2), "the input holds");
}

#[test]
fn the_review_of_several_clusters_is_of_the_worst() {
    let both = Gather::of("recovered").replacing("6f1c2a40", "00000000").under("a").and(Gather::stuck().under("b"));
    assert_holds(ask(&both, "review"), "FAILING\nThis is of cluster b");
}
