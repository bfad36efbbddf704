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
