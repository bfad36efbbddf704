//! The tables of operators, nodes and pools, the unhealthy first.

use itertools::Itertools;

use super::format::{Node, Operator, Pool, Turn};
use crate::cluster::{Cluster, NodeView, Object, clip, operator_version};

const MAX_MESSAGE_BYTES: usize = 300;

fn run_level(operator: &str) -> u8 {
    crate::knowledge::Operator::named(operator).run_level
}

fn words(flags: &[(bool, &str)]) -> Vec<String> {
    flags.iter().filter(|(is_set, _)| *is_set).map(|(_, word)| (*word).to_owned()).collect()
}

pub fn operators(cluster: &Cluster) -> Vec<Operator> {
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
        let is_its_turn = awaited.is_empty() && cluster.is_behind(operator) && Some(run_level(name)) == current_level;
        Operator {
            name: name.to_owned(),
            version: operator_version(operator).map_or("", |version| version.as_str()).to_owned(),
            run_level: run_level(name),
            turn: match is_under_way {
                true if awaited.contains(&name) || is_its_turn => Turn::Blocking,
                true if cluster.is_behind(operator) => Turn::Waiting,
                _ => Turn::Done,
            },
            troubles: words(&[
                (unavailable.is_some(), "Unavailable"),
                (degraded.is_some(), "Degraded"),
                (operator.conditions().next().is_none(), "No status"),
            ]),
            is_progressing: progressing.is_some(),
            since: telling.and_then(|condition| condition.since()).filter(|since| since.is_dated()),
            message: clip(telling.map_or("", |condition| condition.message()), MAX_MESSAGE_BYTES).into_owned(),
        }
    });
    rows.sorted_by_key(|row| (row.troubles.is_empty(), !row.is_progressing)).collect()
}

pub fn nodes(cluster: &Cluster) -> Vec<Node> {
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
            troubles,
            is_updating: node.is_updating(),
        }
    });
    rows.sorted_by_key(|row| (row.troubles.is_empty(), !row.is_updating)).collect()
}

pub fn pools(cluster: &Cluster) -> Vec<Pool> {
    let row = |pool: &Object| {
        let count = |path| pool.number(path).unwrap_or(0);
        Pool {
            name: pool.name().to_owned(),
            machines: count("status.machineCount"),
            updated: count("status.updatedMachineCount"),
            ready: count("status.readyMachineCount"),
            troubles: words(&[
                (pool.condition_is("Degraded", "True").is_some(), "Degraded"),
                (pool.is_true("spec.paused"), "Paused"),
            ]),
        }
    };
    cluster.all("MachineConfigPool").map(row).sorted_by_key(|row| row.troubles.is_empty()).collect()
}
