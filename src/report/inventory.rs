//! The tables of operators, nodes and pools, the unhealthy first, and the index of what can be looked up.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;

use super::format::{Finding, Listed, Node, Operator, Pool, Turn};
use crate::cluster::{Cluster, Condition, NodeView, Object, PodStatus, Subject, clip, operator_version};
use crate::correlate::{Conclusion, Role};
use crate::rules::Severity;

const MAX_MESSAGE_BYTES: usize = 300;

fn run_level(operator: &str) -> u8 {
    crate::knowledge::Operator::named(operator).run_level
}

fn words(flags: &[(bool, &str)]) -> Vec<String> {
    flags.iter().filter(|(is_set, _)| *is_set).map(|(_, word)| (*word).to_owned()).collect()
}

fn reason(condition: Option<Condition>) -> String {
    condition
        .map(Condition::reason)
        .filter(|reason| !reason.is_empty())
        .map_or(String::new(), |reason| format!(" ({reason})"))
}

/// The condition of an operator that says most.
fn telling(operator: &Object) -> Option<Condition<'_>> {
    let bad = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
    bad.into_iter().find_map(|(kind, status)| operator.condition_is(kind, status))
}

fn operator_troubles(operator: &Object) -> Vec<String> {
    words(&[
        (operator.condition_is("Available", "False").is_some(), "Unavailable"),
        (operator.condition_is("Degraded", "True").is_some(), "Degraded"),
        (operator.conditions().next().is_none(), "No status"),
    ])
}

fn node_troubles(node: NodeView) -> Vec<String> {
    let mut troubles =
        words(&[(!node.is_ready(), "NotReady"), (node.is_degraded(), "Degraded"), (node.is_cordoned(), "Cordoned")]);
    troubles.extend(node.pressures().map(str::to_owned));
    troubles
}

fn pool_troubles(pool: &Object) -> Vec<String> {
    words(&[(pool.condition_is("Degraded", "True").is_some(), "Degraded"), (pool.is_true("spec.paused"), "Paused")])
}

/// The finding that each object is the subject of, or a sibling in.
pub struct Troubles<'f> {
    by_subject: HashMap<&'f Subject, &'f Finding>,
    /// The words of the causes' summaries, which may name a pod or a node.
    by_word: HashMap<&'f str, &'f Finding>,
}

fn state(cluster: &Cluster, object: &Object) -> String {
    let count = |path| object.number(path).unwrap_or(0);
    let holding = |kinds: &[&str]| kinds.iter().filter(|kind| object.condition_is(kind, "True").is_some()).join(", ");
    match object.subject.kind.as_str() {
        "Pod" => {
            let status = PodStatus::of(object);
            let restarts = if status.restarts > 0 { format!(", {} restarts", status.restarts) } else { String::new() };
            let last_exit = object.each("status.containerStatuses[].lastState.terminated").into_iter().next();
            let restarts = last_exit.filter(|_| !object.is_ready()).map_or(restarts.clone(), |exit| {
                format!("{restarts}, last with {} (exit code {})", exit.text("reason"), exit.text("exitCode"))
            });
            match object.list("status.containerStatuses") {
                [] => format!("{}{}", status.reason, reason(object.condition_is("PodScheduled", "False"))),
                _ => format!(
                    "{}, {} of {} containers ready{restarts}",
                    status.reason,
                    status.ready,
                    status.containers.max(1)
                ),
            }
        }
        "Node" => {
            let troubles = node_troubles(NodeView(object));
            let why = reason(object.condition("Ready").filter(|ready| !ready.is("True")));
            if troubles.is_empty() { "Ready".to_owned() } else { troubles.join(", ") + &why }
        }
        "ClusterOperator" => match operator_troubles(object) {
            troubles if troubles.is_empty() => holding(&["Available", "Progressing"]) + &reason(telling(object)),
            troubles => troubles.join(", ") + &reason(telling(object)),
        },
        "ClusterVersion" => format!("{} {}", cluster.phase(), cluster.desired_version().unwrap_or_default()),
        "MachineConfigPool" => {
            let updated =
                format!("{} of {} nodes updated", count("status.updatedMachineCount"), count("status.machineCount"));
            pool_troubles(object).into_iter().chain([updated]).join(", ")
        }
        "DaemonSet" => {
            format!("{} of {} pods ready", count("status.numberReady"), count("status.desiredNumberScheduled"))
        }
        "Job" => {
            Some(holding(&["Complete", "Failed"])).filter(|ended| !ended.is_empty()).unwrap_or("Running".to_owned())
        }
        _ => format!("{} of {} pods ready", count("status.readyReplicas"), count("spec.replicas")),
    }
}

impl<'f> Troubles<'f> {
    pub fn of(conclusions: &'f [Conclusion], findings: &'f [Finding]) -> Self {
        let subjects = findings.iter().rev().flat_map(|finding| {
            conclusions[finding.id]
                .observation
                .siblings
                .iter()
                .chain([&finding.subject])
                .map(move |subject| (subject, finding))
        });
        let causes = findings.iter().rev().filter(|finding| finding.role == Role::Cause);
        let named = causes.flat_map(|cause| crate::cluster::words(&cause.summary).map(move |(word, _)| (word, cause)));
        Self { by_subject: subjects.collect(), by_word: named.collect() }
    }

    /// An object's own words, or else its finding's: no table calls well what a finding calls stuck.
    fn or_finding(&self, object: &Object, own: Vec<String>) -> Vec<String> {
        let finding = self
            .by_subject
            .get(&object.subject)
            .filter(|finding| finding.severity > Severity::Note || finding.role == Role::Symptom);
        finding.filter(|_| own.is_empty()).map_or(own, |finding| {
            vec![if finding.role == Role::Symptom { "Held up" } else { "Has a finding" }.to_owned()]
        })
    }

    /// A finding about a workload is about its unready pods too, and the other way round. It may also only name an object.
    fn about(&self, cluster: &Cluster, object: &Object) -> Option<&'f Finding> {
        if let Some(finding) = self.by_subject.get(&object.subject) {
            return Some(finding);
        } else if self.by_subject.is_empty() {
            return None;
        }
        let workload = cluster.workload_of(object).filter(|_| !object.is_ready());
        let pods = object.subject.is_workload().then(|| cluster.pods_of(&object.subject)).into_iter().flatten();
        let related = workload.iter().chain(pods.map(|pod| &pod.subject)).find_map(|one| self.by_subject.get(one));
        related.or(self.by_word.get(object.name()).filter(|_| matches!(&*object.subject.kind, "Pod" | "Node"))).copied()
    }

    pub fn objects(&self, cluster: &Cluster) -> Vec<Listed> {
        let kinds = [
            "ClusterVersion",
            "ClusterOperator",
            "Node",
            "MachineConfigPool",
            "Deployment",
            "DaemonSet",
            "StatefulSet",
            "Job",
            "Pod",
        ];
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (rank, kind) in kinds.into_iter().enumerate() {
            for object in cluster.all(kind) {
                let finding = self.about(cluster, object).map(|finding| finding.id);
                groups
                    .entry((finding.is_none(), rank, object.namespace(), state(cluster, object), finding))
                    .or_default()
                    .push(object.name());
            }
        }
        let listed = groups.into_iter().map(|((_, rank, namespace, state, finding), names)| Listed {
            kind: kinds[rank].to_owned(),
            namespace: namespace.to_owned(),
            state,
            finding,
            names: names.join(" "),
        });
        listed.collect()
    }

    pub fn operators(&self, cluster: &Cluster) -> Vec<Operator> {
        let is_under_way = cluster.phase().is_under_way();
        let awaited = cluster.awaited_operators();
        let behind = cluster.all("ClusterOperator").filter(|operator| cluster.is_behind(operator));
        let current_level = behind.map(|operator| run_level(operator.name())).min();
        let rows = cluster.all("ClusterOperator").map(|operator| {
            let name = operator.name();
            let telling = telling(operator);
            let is_its_turn =
                awaited.is_empty() && cluster.is_behind(operator) && Some(run_level(name)) == current_level;
            Operator {
                name: name.to_owned(),
                version: operator_version(operator).map_or("", |version| version.as_str()).to_owned(),
                run_level: run_level(name),
                turn: match is_under_way {
                    true if awaited.contains(&name) || is_its_turn => Turn::Blocking,
                    true if cluster.is_behind(operator) => Turn::Waiting,
                    _ => Turn::Done,
                },
                troubles: self.or_finding(operator, operator_troubles(operator)),
                is_progressing: operator.condition_is("Progressing", "True").is_some(),
                since: telling.and_then(|condition| condition.since()).filter(|since| since.is_dated()),
                message: clip(telling.map_or("", |condition| condition.message()), MAX_MESSAGE_BYTES).into_owned(),
            }
        });
        rows.sorted_by_key(|row| (row.troubles.is_empty(), !row.is_progressing)).collect()
    }

    pub fn nodes(&self, cluster: &Cluster) -> Vec<Node> {
        let rows = cluster.all("Node").map(NodeView).map(|node| Node {
            name: node.0.name().to_owned(),
            roles: node.roles().map(str::to_owned).collect(),
            kubelet: node.0.text("status.nodeInfo.kubeletVersion").to_owned(),
            troubles: self.or_finding(node.0, node_troubles(node)),
            is_updating: node.is_updating(),
        });
        rows.sorted_by_key(|row| (row.troubles.is_empty(), !row.is_updating)).collect()
    }

    pub fn pools(&self, cluster: &Cluster) -> Vec<Pool> {
        let row = |pool: &Object| {
            let count = |path| pool.number(path).unwrap_or(0);
            Pool {
                name: pool.name().to_owned(),
                machines: count("status.machineCount"),
                updated: count("status.updatedMachineCount"),
                ready: count("status.readyMachineCount"),
                troubles: self.or_finding(pool, pool_troubles(pool)),
            }
        };
        cluster.all("MachineConfigPool").map(row).sorted_by_key(|row| row.troubles.is_empty()).collect()
    }
}
