//! Which nodes a machine config pool has, which of them a setting reaches, and how many may update at once.

use crate::cluster::{Cluster, Known, NodeView, Object, Subject, Unknown};

fn pool_of<'a>(cluster: &'a Cluster, node: NodeView) -> Known<&'a Object> {
    let pool = |name: &str| cluster.get(&Subject::cluster_scoped("MachineConfigPool", name));
    // The control plane's pool comes first, then a custom one, and then the workers'.
    let by_role = || {
        let custom = node.roles().filter(|role| *role != "worker").find_map(pool);
        if node.is_control_plane() { pool("master") } else { custom.or_else(|| pool("worker")) }
    };
    node.pool().map_or_else(by_role, pool).ok_or_else(|| Unknown(format!("the pool of {}", node.0.subject)))
}

pub fn members<'a>(cluster: &'a Cluster, pool: &Object) -> Vec<NodeView<'a>> {
    let nodes = cluster.all("Node").map(NodeView);
    nodes.filter(|node| pool_of(cluster, *node).is_ok_and(|own| own.subject == pool.subject)).collect()
}

/// Whether a KubeletConfig, or any other setting that selects pools or nodes, applies to `node`.
pub fn reaches(cluster: &Cluster, setting: &Object, node: NodeView) -> Known<bool> {
    let (of_nodes, of_pools) = (setting.at("spec.nodeSelector"), setting.at("spec.machineConfigPoolSelector"));
    let role = setting.label("machineconfiguration.openshift.io/role");
    if !of_nodes.children().is_empty() && setting.subject.kind == "PerformanceProfile" {
        return Ok(node.labels()?.includes(of_nodes));
    } else if setting.subject.kind == "MachineConfig" && role.exists() {
        let pool = pool_of(cluster, node)?;
        let selector = pool.at("spec.machineConfigSelector");
        // A custom pool takes the workers' configs as well.
        let by_name = role.as_str() == pool.name() || role.as_str() == "worker" && pool.name() != "master";
        return Ok(if selector.is_set() { setting.is_selected_by(selector) } else { by_name });
    } else if !of_pools.is_set() {
        return Ok(true);
    }
    let pool = pool_of(cluster, node)?;
    if pool.is_selected_by(of_pools) {
        return Ok(true);
    } else if matches!(pool.name(), "master" | "worker") {
        return Ok(false);
    }
    // A custom pool renders what was made for the workers, unless its own settings replace that.
    let workers = cluster.get(&Subject::cluster_scoped("MachineConfigPool", "worker"));
    let has_its_own =
        cluster.all(&setting.subject.kind).any(|other| pool.is_selected_by(other.at("spec.machineConfigPoolSelector")));
    Ok(!has_its_own && workers.is_some_and(|workers| workers.is_selected_by(of_pools)))
}

/// The nodes of `pool` that are out of service, if they use up its `maxUnavailable` and so no other may update.
pub fn holding_up<'a>(cluster: &'a Cluster, pool: &Object) -> Vec<NodeView<'a>> {
    let members = members(cluster, pool);
    let stated = pool.text("spec.maxUnavailable");
    // Unlike a budget's, a pool's percentage is rounded down.
    let allowed = match stated.strip_suffix('%') {
        Some(percent) => percent.parse::<usize>().unwrap_or(0).saturating_mul(members.len()) / 100,
        None => stated.parse().unwrap_or(1),
    };
    let away: Vec<NodeView> = members.into_iter().filter(|node| node.is_cordoned() || !node.is_ready()).collect();
    if away.len() >= allowed.max(1) { away } else { Vec::new() }
}
