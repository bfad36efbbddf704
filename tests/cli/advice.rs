//! The suggested commands are whole, safe to follow, and true to `oc`.

use std::fs;

use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

use crate::gather::*;
use crate::run::*;

const NODES: &str = "cluster-scoped-resources/core/nodes.yaml";

/// Each step of each rule that has a command, with the rule's id.
fn commands() -> Vec<(String, Value)> {
    let files = walkdir::WalkDir::new(project("rules")).into_iter().flatten().filter(|entry| entry.path().is_file());
    let rules = files.map(|file| yaml_serde::from_str::<Value>(&fs::read_to_string(file.path()).unwrap()).unwrap());
    let steps = rules.flat_map(|rule| {
        let steps = rule["next_steps"].as_array().cloned().unwrap_or_default();
        steps.into_iter().map(move |step| (rule["id"].as_str().unwrap().to_owned(), step))
    });
    let commands = steps.filter(|(_, step)| step["command"].is_string()).collect_vec();
    assert!(commands.len() > 100);
    commands
}

#[test]
fn a_command_that_changes_the_cluster_says_what_it_risks() {
    let changes = Regex::new(
        r"\boc (adm (certificate|cordon|uncordon|drain|taint|policy add|upgrade --(to|clear|allow|force))|patch|delete|edit|scale|label|annotate|set|apply|create|replace|rollout (undo|restart|resume))",
    )
    .unwrap();
    let silent = commands()
        .into_iter()
        .filter(|(_, step)| changes.is_match(step["command"].as_str().unwrap()) && step["risk"].is_null());
    assert_eq!(silent.map(|(rule, _)| rule).collect_vec(), [""; 0]);
}

/// `--help` makes `oc` stop after it has parsed the subcommand and the flags.
#[test]
#[ignore = "needs oc"]
fn oc_parses_every_command() {
    let placeholder = Regex::new(r"\{[a-z_]+\??\}").unwrap();
    let mut refused = Vec::new();
    for (rule, step) in commands() {
        let line = placeholder.replace_all(step["command"].as_str().unwrap(), "x").into_owned();
        let words = shlex::split(&line).unwrap_or_else(|| panic!("{rule}: {line}"));
        for command in words.split(|word| ["|", "&&", ";"].contains(&word.as_str())).filter(|words| words[0] == "oc") {
            let own = command[1..].iter().take_while(|word| *word != "--");
            let output = std::process::Command::new("oc").args(own).arg("--help").output().unwrap();
            // For a subcommand that it lacks, it gives the help of the one above.
            let depth = if ["adm", "auth", "rollout", "set"].contains(&command[1].as_str()) { 3 } else { 2 };
            let usage = format!("Usage:\n  {}", command[..depth].join(" "));
            if !output.status.success() || !String::from_utf8_lossy(&output.stdout).contains(&usage) {
                refused.push(format!("{rule}: {line}"));
            }
        }
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn a_change_reaches_every_sibling() {
    let steps = &triage(fixture("two-causes"))["findings"][0]["next_steps"];
    assert_holds(steps, "oc adm uncordon worker-0.shop.example.com worker-1.shop.example.com");
}

#[test]
fn a_taint_that_a_controller_owns_is_never_to_be_removed() {
    let advice = |key: &str| {
        let gather = Gather::of("two-causes");
        let taint = format!("taints: [{{key: {key}, effect: NoSchedule}}]");
        let mut nodes = gather.yaml(NODES);
        for node in
            nodes["items"].as_array_mut().unwrap().iter_mut().filter(|node| node["spec"]["unschedulable"] == true)
        {
            node["spec"] = yaml_serde::from_str(&taint).unwrap();
        }
        gather.with(NODES, nodes.to_string()).triage()["findings"].to_string()
    };
    assert_holds(advice("example.com/repair"), "oc adm taint");
    assert!(!advice("node.cloudprovider.kubernetes.io/uninitialized").contains("oc adm taint"));
}

#[test]
fn what_an_operator_manages_is_said_to_be_its() {
    let result = triage(fixture("stuck-update"));
    assert_holds(&result["findings"][0]["owner"], "console");
}

fn changes(result: &Value) -> Vec<String> {
    let steps = items(&result["findings"]).iter().flat_map(|finding| items(&finding["next_steps"]));
    steps.filter(|step| step["changes"] == true).map(|step| format!("{} {}", step["text"], step["command"])).collect()
}

#[test]
fn no_change_is_offered_for_a_refused_anonymous_user_or_a_drain_that_finished() {
    let refused = "$ oc get pods\nError from server (Forbidden): pods is forbidden: User \"system:anonymous\" cannot list resource \"pods\" in API group \"\"\n";
    let drained = "$ kubectl drain a\nerror when evicting pods/\"vm\" -n \"shop\" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.\npod/vm evicted\nnode/a drained\n";
    assert_eq!(changes(&triage_bytes(refused.into())), [""; 0]);
    assert_eq!(causes(&triage_bytes(drained.into())), [""; 0]);
}

#[test]
fn a_node_is_relabelled_only_for_the_case_of_a_label_that_people_set() {
    let advice = |key: &str, wanted: &str, own: &str| {
        let node = |name, value| {
            format!(
                "{{kind: Node, metadata: {{name: {name}, labels: {{{key}: {value}}}}}, status: {{conditions: [{{type: Ready, status: 'True'}}]}}}}"
            )
        };
        let pod = format!(
            "{{kind: Pod, metadata: {{name: web, namespace: shop}}, spec: {{nodeSelector: {{{key}: {wanted}}}}}, status: {{phase: Pending, \
conditions: [{{type: PodScheduled, status: 'False', message: \"1 node(s) didn't match Pod's node affinity/selector\"}}]}}}}"
        );
        changes(&Gather::default().with_list("all.yaml", &[node("a", wanted), node("b", own), pod]).triage()).concat()
    };
    assert_holds(advice("tier", "front", "Front"), "label node b");
    assert!(!advice("gpu", "a100", "h100").contains("label node"));
    assert!(!advice("node.kubernetes.io/instance-type", "r5.xlarge", "R5.xlarge").contains("label node"));
}

#[test]
fn a_request_is_approved_only_for_a_host_that_the_cluster_knows() {
    let advice = |node: &str| {
        let metadata = "{name: csr-1, creationTimestamp: '2024-03-12T09:00:00Z'}";
        let spec = format!("{{signerName: kubernetes.io/kubelet-serving, username: 'system:node:{node}'}}");
        let request = format!("{{kind: CertificateSigningRequest, metadata: {metadata}, spec: {spec}}}");
        changes(&Gather::of("healthy").with_list("csr.yaml", &[request]).triage()).concat()
    };
    assert_holds(advice("worker-0.shop.example.com"), "certificate approve csr-1");
    assert_eq!(advice("stranger"), "");
}
