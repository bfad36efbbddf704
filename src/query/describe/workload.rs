//! A Deployment, DaemonSet, StatefulSet, ReplicaSet or Job.

use itertools::Itertools;

use super::page::{NONE, Page, date, or};
use super::pod;
use crate::cluster::{Cluster, Object};
use crate::query::cells;

const REVISION: &str = "deployment.kubernetes.io/revision";

pub fn workload(page: &mut Page, cluster: &Cluster, object: &Object) {
    page.name(object);
    page.field(0, "CreationTimestamp", date(object.at("metadata.creationTimestamp")));
    page.labels_and_annotations(object);
    page.controller(object);
    page.field(0, "Selector", cells::selector(object.at("spec.selector")));
    counts(page, object);
    if object.subject.kind != "Deployment" {
        pods(page, cluster, object);
    }
    pod::template(page, object.at("spec.template"));
    for claim in object.list("spec.volumeClaimTemplates") {
        page.line(0, "Volume Claims:");
        page.field(1, "Name", claim.text("metadata.name"));
        page.field(1, "StorageClass", claim.text("spec.storageClassName"));
        page.field(1, "Capacity", claim.text("spec.resources.requests.storage"));
        page.field(
            1,
            "Access Modes",
            format!("[{}]", claim.list("spec.accessModes").iter().map(|mode| mode.as_str()).join(" ")),
        );
    }
    let conditions =
        object.conditions().map(|one| [one.kind(), one.status(), one.reason()].map(str::to_owned).into()).collect_vec();
    if !conditions.is_empty() {
        page.table("Conditions", "Type\tStatus\tReason", conditions);
    }
    if object.subject.kind == "Deployment" {
        replica_sets(page, cluster, object);
    }
}

fn counts(page: &mut Page, object: &Object) {
    let count = |key: &str| or(object.at("status").text(key), "0");
    let desired = object.text("spec.replicas");
    match object.subject.kind.as_str() {
        "Deployment" => {
            let [updated, total, available, unavailable] =
                ["updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas"].map(count);
            let replicas = format!(
                "{desired} desired | {updated} updated | {total} total | {available} available | {unavailable} unavailable"
            );
            page.field(0, "Replicas", replicas);
            page.field(0, "StrategyType", object.text("spec.strategy.type"));
            page.field(0, "MinReadySeconds", or(object.text("spec.minReadySeconds"), "0"));
            let rolling = object.at("spec.strategy.rollingUpdate");
            if rolling.is_set() {
                let [unavailable, surge] = ["maxUnavailable", "maxSurge"].map(|key| rolling.text(key));
                page.field(0, "RollingUpdateStrategy", format!("{unavailable} max unavailable, {surge} max surge"));
            }
        }
        "DaemonSet" => {
            page.field(0, "Node-Selector", or(&cells::labels(object.at("spec.template.spec.nodeSelector")), NONE));
            for (name, key) in [
                ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
                ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
                ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
                ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
                ("Number of Nodes Misscheduled", "numberMisscheduled"),
            ] {
                page.line(0, format!("{name}: {}", count(key)));
            }
        }
        "StatefulSet" => {
            page.field(0, "Replicas", format!("{desired} desired | {} total", count("replicas")));
            page.field(0, "Update Strategy", object.text("spec.updateStrategy.type"));
            page.optional(1, "Partition", object.text("spec.updateStrategy.rollingUpdate.partition"));
        }
        "ReplicaSet" => page.field(0, "Replicas", format!("{} current / {desired} desired", count("replicas"))),
        _ => {
            for (name, key) in [
                ("Parallelism", "parallelism"),
                ("Completions", "completions"),
                ("Suspend", "suspend"),
                ("Backoff Limit", "backoffLimit"),
            ] {
                page.optional(0, name, object.at("spec").text(key));
            }
            for (name, path) in [("Start Time", "status.startTime"), ("Completed At", "status.completionTime")] {
                if object.at(path).is_set() {
                    page.field(0, name, date(object.at(path)));
                }
            }
        }
    }
}

fn pods(page: &mut Page, cluster: &Cluster, object: &Object) {
    if object.subject.kind == "Job" {
        let [active, ready, succeeded, failed] =
            ["active", "ready", "succeeded", "failed"].map(|key| or(object.at("status").text(key), "0"));
        return page.field(
            0,
            "Pods Statuses",
            format!("{active} Active ({ready} Ready) / {succeeded} Succeeded / {failed} Failed"),
        );
    }
    let phases = cluster
        .owned_by(&object.subject)
        .filter(|pod| pod.subject.kind == "Pod")
        .counts_by(|pod| pod.text("status.phase"));
    let [running, waiting, succeeded, failed] =
        ["Running", "Pending", "Succeeded", "Failed"].map(|phase| phases.get(phase).unwrap_or(&0));
    page.field(
        0,
        "Pods Status",
        format!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed"),
    );
}

fn replica_sets(page: &mut Page, cluster: &Cluster, deployment: &Object) {
    let sets = cluster.owned_by(&deployment.subject).filter(|set| set.subject.kind == "ReplicaSet");
    let (new, old): (Vec<&Object>, Vec<&Object>) =
        sets.partition(|set| set.annotation(REVISION) == deployment.annotation(REVISION));
    let created = |set: &&Object| {
        format!(
            "{} ({}/{} replicas created)",
            set.name(),
            or(set.text("status.replicas"), "0"),
            set.text("spec.replicas")
        )
    };
    page.field(0, "OldReplicaSets", or(&old.iter().map(created).join(", "), NONE));
    page.field(0, "NewReplicaSet", or(&new.iter().map(created).join(", "), NONE));
}
