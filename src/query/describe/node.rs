//! A node, with what its gathered pods have taken of it.

use itertools::Itertools;

use super::page::{NONE, Page, date, or};
use crate::cluster::{Cluster, NodeView, Object};
use crate::kube::resources;
use crate::kube::scheduling::Load;
use crate::query::cells::age;

const SYSTEM_INFO: [(&str, &str); 10] = [
    ("Machine ID", "machineID"),
    ("System UUID", "systemUUID"),
    ("Boot ID", "bootID"),
    ("Kernel Version", "kernelVersion"),
    ("OS Image", "osImage"),
    ("Operating System", "operatingSystem"),
    ("Architecture", "architecture"),
    ("Container Runtime Version", "containerRuntimeVersion"),
    ("Kubelet Version", "kubeletVersion"),
    ("Kube-Proxy Version", "kubeProxyVersion"),
];

/// `node` is the masked copy of `original`.
pub fn node(page: &mut Page, cluster: &Cluster, node: &Object, original: &Object) {
    page.field(0, "Name", node.name());
    page.field(0, "Roles", or(&NodeView(node).roles().sorted().join(","), NONE));
    page.labels_and_annotations(node);
    page.field(0, "CreationTimestamp", date(node.at("metadata.creationTimestamp")));
    let taints = node.list("spec.taints").iter().map(|taint| match taint.text("value") {
        "" => format!("{}:{}", taint.text("key"), taint.text("effect")),
        value => format!("{}={value}:{}", taint.text("key"), taint.text("effect")),
    });
    page.column(0, "Taints", taints);
    page.field(0, "Unschedulable", NodeView(node).is_cordoned());
    let conditions = node.list("status.conditions").iter().map(|one| {
        let [heartbeat, transition] = ["lastHeartbeatTime", "lastTransitionTime"].map(|key| date(one.at(key)));
        [one.text("type"), one.text("status"), &heartbeat, &transition, one.text("reason"), one.text("message")]
            .map(str::to_owned)
            .into()
    });
    page.table("Conditions", "Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage", conditions);
    page.line(0, "Addresses:");
    node.list("status.addresses").iter().for_each(|entry| page.field(1, entry.text("type"), entry.text("address")));
    for (name, path) in [("Capacity", "status.capacity"), ("Allocatable", "status.allocatable")] {
        page.line(0, format!("{name}:"));
        node.list(path).iter().for_each(|amount| page.field(1, &amount.key, amount.as_str()));
    }
    page.line(0, "System Info:");
    SYSTEM_INFO.iter().for_each(|(name, key)| page.field(1, name, node.at("status.nodeInfo").text(key)));
    page.optional(0, "PodCIDR", node.text("spec.podCIDR"));
    page.optional(0, "ProviderID", node.text("spec.providerID"));
    load(page, cluster, &Load::of(cluster, NodeView(original)));
}

/// `100m (2%)`
fn share(load: &Load, resource: &str, amount: i128) -> String {
    let percent = amount.saturating_mul(100).checked_div(load.allocatable(resource).unwrap_or(0)).unwrap_or(0);
    format!("{} ({percent}%)", resources::exact(resource, amount))
}

fn load(page: &mut Page, cluster: &Cluster, load: &Load) {
    let rows = load.pods.iter().map(|pod| {
        let amounts = [resources::requests(*pod), resources::limits(*pod)].map(Result::unwrap_or_default);
        let shares = ["cpu", "memory"]
            .into_iter()
            .cartesian_product(&amounts)
            .map(|(resource, amounts)| share(load, resource, amounts.get(resource).copied().unwrap_or(0)));
        let names = [pod.0.namespace(), pod.0.name()].map(str::to_owned);
        names.into_iter().chain(shares).chain([age(cluster, pod.0.created())]).collect()
    });
    let headings = "Namespace\tName\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge";
    page.field(0, "Non-terminated Pods", format!("({} in total)", load.pods.len()));
    page.rows(headings, rows);

    let listed = load.node.0.list("status.allocatable").iter().map(|amount| amount.key.as_str());
    let usual = ["cpu", "memory", "ephemeral-storage"];
    let others = listed.filter(|name| *name != "pods").sorted_by_key(|name| !name.starts_with("hugepages-"));
    let rows = usual.into_iter().chain(others).unique();
    page.line(0, "Allocated resources:");
    page.line(
        1,
        "(Total limits may be over 100 percent, i.e., overcommitted. Only the pods that were gathered count.)",
    );
    page.rows(
        "Resource\tRequests\tLimits",
        rows.map(|name| {
            vec![
                name.to_owned(),
                share(load, name, load.taken.requests.of(name)),
                share(load, name, load.taken.limits.of(name)),
            ]
        }),
    );
}
