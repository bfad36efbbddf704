//! The tables of operators, nodes and pools, the unhealthy first, and the index of what can be looked up.

use std::collections::BTreeMap;

use foldhash::HashMap;
use itertools::Itertools;

use super::format::{Finding, Listed, Node, Operator, Pool, Turn};
use crate::cluster::{Cluster, NodeView, Object, PodStatus, Subject, clip, operator_version};
use crate::correlate::{Conclusion, Role};
use crate::rules::Severity;

const MAX_MESSAGE_BYTES: usize = 300;

fn run_level(operator: &str) -> u8 {
    crate::knowledge::Operator::named(operator).run_level
}

fn words(flags: &[(bool, &str)]) -> Vec<String> {
    flags.iter().filter(|(is_set, _)| *is_set).map(|(_, word)| (*word).to_owned()).collect()
}

/// The finding that each object is the subject of, or a sibling in.
pub struct Troubles<'f>(HashMap<&'f Subject, &'f Finding>);

fn state(cluster: &Cluster, object: &Object) -> String {
    let count = |path| object.number(path).unwrap_or(0);
    let holding = |kinds: &[&str]| kinds.iter().filter(|kind| object.condition_is(kind, "True").is_some()).join(", ");
    match object.subject.kind.as_str() {
        "Pod" => {
            let status = PodStatus::of(object);
            let restarts = if status.restarts > 0 { format!(", {} restarts", status.restarts) } else { String::new() };
            match object.list("status.containerStatuses") {
                [] => status.reason.to_string(),
                _ => format!(
                    "{}, {} of {} containers ready{restarts}",
                    status.reason,
                    status.ready,
                    status.containers.max(1)
                ),
            }
        }
        "Node" => format!(
            "{}{}",
            if object.is_ready() { "Ready" } else { "NotReady" },
            if NodeView(object).is_cordoned() { ", cordoned" } else { "" }
        ),
        "ClusterOperator" if object.condition_is("Available", "False").is_some() => "Unavailable".to_owned(),
        "ClusterOperator" => holding(&["Available", "Progressing", "Degraded"]),
        "ClusterVersion" => format!("{} {}", cluster.phase(), cluster.desired_version().unwrap_or_default()),
        "MachineConfigPool" => {
            format!("{} of {} nodes updated", count("status.updatedMachineCount"), count("status.machineCount"))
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
        Self(subjects.collect())
    }

    /// An object's own words, or else its finding's: no table calls well what a finding calls stuck.
    fn or_finding(&self, object: &Object, own: Vec<String>) -> Vec<String> {
        let finding = self
            .0
            .get(&object.subject)
            .filter(|finding| finding.severity > Severity::Note || finding.role == Role::Symptom);
        finding.filter(|_| own.is_empty()).map_or(own, |finding| {
            vec![if finding.role == Role::Symptom { "Held up" } else { "Has a finding" }.to_owned()]
        })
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
                let finding = self.0.get(&object.subject).map(|finding| finding.id);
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
            let (unavailable, degraded) =
                (operator.condition_is("Available", "False"), operator.condition_is("Degraded", "True"));
            let progressing = operator.condition_is("Progressing", "True");
            let telling = unavailable.or(degraded).or(progressing);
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
                troubles: self.or_finding(
                    operator,
                    words(&[
                        (unavailable.is_some(), "Unavailable"),
                        (degraded.is_some(), "Degraded"),
                        (operator.conditions().next().is_none(), "No status"),
                    ]),
                ),
                is_progressing: progressing.is_some(),
                since: telling.and_then(|condition| condition.since()).filter(|since| since.is_dated()),
                message: clip(telling.map_or("", |condition| condition.message()), MAX_MESSAGE_BYTES).into_owned(),
            }
        });
        rows.sorted_by_key(|row| (row.troubles.is_empty(), !row.is_progressing)).collect()
    }

    pub fn nodes(&self, cluster: &Cluster) -> Vec<Node> {
        let rows = cluster.all("Node").map(NodeView).map(|node| {
            let mut troubles = words(&[
                (!node.is_ready(), "NotReady"),
                (node.is_degraded(), "Degraded"),
                (node.is_cordoned(), "Cordoned"),
            ]);
            troubles.extend(node.pressures().map(str::to_owned));
            Node {
                name: node.0.name().to_owned(),
                roles: node.roles().map(str::to_owned).collect(),
                kubelet: node.0.text("status.nodeInfo.kubeletVersion").to_owned(),
                troubles: self.or_finding(node.0, troubles),
                is_updating: node.is_updating(),
            }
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
                troubles: self.or_finding(
                    pool,
                    words(&[
                        (pool.condition_is("Degraded", "True").is_some(), "Degraded"),
                        (pool.is_true("spec.paused"), "Paused"),
                    ]),
                ),
            }
        };
        cluster.all("MachineConfigPool").map(row).sorted_by_key(|row| row.troubles.is_empty()).collect()
    }
}
