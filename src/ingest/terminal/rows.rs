//! What the cells of a row say of its object.

use super::command::Command;
use super::draft::{Draft, Moment};
use super::table::{Columns, Row};
use super::{Sketch, events, upgrade};
use crate::cluster::{Detail, Subject};

const MACHINE_CONFIG: &str = "machineconfiguration.openshift.io";
/// Kubernetes draws the generated parts of a name from these.
const GENERATED: &str = "bcdfghjklmnpqrstvwxz2456789";

pub fn sketch(columns: &Columns, row: &Row, command: &Command) -> Option<Sketch> {
    let namespace = if row.cell("NAMESPACE").is_empty() { &command.namespace } else { row.cell("NAMESPACE") };
    let (kind, name) = columns.named(row, command);
    if kind == "Event" {
        return Some(events::of_row(row, namespace));
    } else if columns.has("IMPACT") {
        return upgrade::of_insight(row);
    } else if kind.is_empty() || name.is_empty() {
        return None;
    }
    let mut sketch = Sketch::new(Subject::named(&kind, namespace, name), Detail::Row, row.line);
    let (root, line) = (&mut sketch.root, row.line);
    root.set_time(line, "metadata.creationTimestamp", Moment::parse(row.cell("AGE")));
    for (heading, path) in columns.table.iter().flat_map(|table| &table.fields) {
        match row.cell(heading) {
            cell if path.ends_with("Time") => root.set_time(line, path, Moment::parse(cell)),
            cell => root.set(line, path, cell),
        };
    }
    put_pairs(root, line, "metadata.labels", row.cell("LABELS"));
    match kind.as_str() {
        _ if !command.columns.is_empty() => chosen(root, row, command),
        _ if columns.has("ASSESSMENT") => assessed(root, row),
        "Pod" => pod(root, row, name),
        "Node" => node(root, row),
        "ClusterOperator" if columns.has("AVAILABLE") => operator(root, row),
        "ClusterVersion" => upgrade::of_row(root, row),
        "Deployment" | "StatefulSet" | "ReplicaSet" => workload(root, row, name, kind == "ReplicaSet"),
        "Service" => service(root, row),
        "Job" if row.cell("STATUS") == "Failed" => _ = root.set(line, "status.conditions[Failed].status", "True"),
        "Endpoints" => put_endpoints(root, line, row.cell("ENDPOINTS")),
        "ResourceQuota" => quota(root, row),
        "APIService" => api_service(root, row),
        "CertificateSigningRequest" => {
            let decision = row.cell("CONDITION").split(',').next().filter(|word| !matches!(*word, "" | "Pending"));
            decision.inspect(|decision| {
                _ = root.at(line, "status.conditions").item(line, decision).set(line, "status", "True")
            });
        }
        "PersistentVolumeClaim" if row.cell("STATUS") == "Bound" => {
            _ = root.set(line, "spec.volumeName", row.cell("VOLUME"))
        }
        "InstallPlan" if row.cell("APPROVED") == "false" => {
            root.set(line, "status.phase", "RequiresApproval")
                .at(line, "spec.clusterServiceVersionNames")
                .push()
                .put(line, row.cell("CSV"));
        }
        _ if columns.table.is_none() => custom(root, row),
        _ => {}
    }
    Some(sketch)
}

/// The fields of `-o custom-columns`. Where a cell lists several containers, the first that is set counts.
fn chosen(root: &mut Draft, row: &Row, command: &Command) {
    for (heading, path) in &command.columns {
        let value =
            if path.contains("[]") { row.cell(heading).split(',').min_by_key(|one| *one == "true") } else { None };
        root.set(row.line, path, value.unwrap_or(row.cell(heading)));
    }
    let is_waiting =
        command.columns.iter().any(|(heading, path)| path.ends_with("waiting.reason") && row.cell(heading) != "<none>");
    if command.kind == "Pod" && (is_waiting || root.text("status.phase") == "Pending") {
        root.set(row.line, "status.conditions[Ready].status", "False");
        if !root.has("status.phase") {
            root.set(row.line, "status.phase", "Pending");
        }
    }
}

/// `a=b,c=d`
pub fn put_pairs(root: &mut Draft, line: u32, path: &str, pairs: &str) {
    for (key, value) in pairs.split(',').filter_map(|pair| pair.split_once('=')) {
        root.at(line, path).entry(key.trim()).put(line, value);
    }
}

pub fn put_owner(root: &mut Draft, line: u32, kind: &str, name: &str) {
    root.at(line, "metadata.ownerReferences").item(line, name).set(line, "kind", kind);
}

/// As on an Endpoints object, which has no addresses when it leads nowhere.
pub fn put_endpoints(root: &mut Draft, line: u32, addresses: &str) {
    root.at(line, "subsets").put_empty(line);
    if addresses.contains(['.', ':']) {
        root.at(line, "subsets").push().at(line, "addresses").push().set(line, "ip", addresses);
    }
}

/// `name` without its last part, if Kubernetes may have generated that.
fn without_suffix(name: &str, lengths: std::ops::RangeInclusive<usize>) -> Option<&str> {
    let (stem, suffix) = name.rsplit_once('-')?;
    (lengths.contains(&suffix.len()) && suffix.chars().all(|c| GENERATED.contains(c))).then_some(stem)
}

/// STATUS is the reason of the first container that has one, or else the phase.
fn pod(root: &mut Draft, row: &Row, name: &str) {
    let line = row.line;
    if let Some(set) = without_suffix(name, 5..=5).filter(|set| without_suffix(set, 7..=10).is_some()) {
        put_owner(root, line, "ReplicaSet", set);
    }
    let (restarts, last) = row.cell("RESTARTS").split_once(" (").unwrap_or((row.cell("RESTARTS"), ""));
    let of_init = row.cell("STATUS").strip_prefix("Init:");
    let reason = of_init.unwrap_or(row.cell("STATUS"));
    let is_ready = reason == "Running" && row.cell("READY").split_once('/').is_some_and(|(ready, all)| ready == all);
    let has_ended = matches!(reason, "Error" | "OOMKilled" | "ContainerCannotRun" | "StartError")
        || reason.starts_with("ExitCode:");
    let is_restarted = restarts != "0" || root.has("metadata.ownerReferences");
    let phase = match reason {
        "Completed" | "Succeeded" => "Succeeded",
        "Evicted" | "Failed" | "ContainerStatusUnknown" | "UnexpectedAdmissionError" | "NodeAffinity" => "Failed",
        // Its node shut down, or needed the room.
        "NodeShutdown" | "Shutdown" | "Terminated" | "Preempting" | "DeadlineExceeded" => "Failed",
        _ if reason.starts_with("OutOf") || has_ended && !is_restarted => "Failed",
        "Running" | "CrashLoopBackOff" | "Terminating" | "Unknown" | "NotReady" if of_init.is_none() => "Running",
        _ if has_ended && of_init.is_none() => "Running",
        _ => "Pending",
    };
    root.set(line, "status.phase", phase).set(
        line,
        "status.conditions[Ready].status",
        if is_ready { "True" } else { "False" },
    );
    match reason {
        // A pod that has a node says what its containers are doing.
        "Pending" if !root.has("spec.nodeName") => {
            root.set(line, "status.conditions[PodScheduled].status", "False");
            return;
        }
        "Terminating" => _ = root.set(line, "metadata.deletionTimestamp", "at an unknown time"),
        _ => {}
    }
    let container = root.at(line, "status.containerStatuses").push();
    container.set(line, "restartCount", restarts).set(line, "ready", if is_ready { "true" } else { "false" });
    container.set_time(line, "lastState.terminated.finishedAt", Moment::parse(last.trim_end_matches(" ago)")));
    match reason {
        "Running" => container.at(line, "state.running").put_empty(line),
        _ if has_ended => {
            _ = container.set(line, "state.terminated.reason", reason).set(line, "state.terminated.exitCode", "1")
        }
        // `Init:0/1`
        _ if reason.contains('/') => _ = container.set(line, "state.waiting.reason", "PodInitializing"),
        _ => _ = container.set(line, "state.waiting.reason", reason),
    }
}

fn node(root: &mut Draft, row: &Row) {
    let line = row.line;
    for word in row.cell("STATUS").split(',') {
        match word {
            "Ready" => root.set(line, "status.conditions[Ready].status", "True"),
            "NotReady" => root.set(line, "status.conditions[Ready].status", "False"),
            "Unknown" => root.set(line, "status.conditions[Ready].status", "Unknown"),
            "SchedulingDisabled" => root.set(line, "spec.unschedulable", "true"),
            _ => root,
        };
    }
    for role in row.cell("ROLES").split(',').filter(|role| !matches!(*role, "" | "<none>")) {
        root.at(line, "metadata.labels").entry(&format!("node-role.kubernetes.io/{role}")).put(line, "");
    }
}

/// A node or a pool, in `oc adm upgrade status`.
fn assessed(root: &mut Draft, row: &Row) {
    let (line, assessment) = (row.line, row.cell("ASSESSMENT"));
    if !row.cell("WORKER POOL").is_empty() {
        let condition =
            [("Degraded", "Degraded"), ("Progressing", "Updating")].into_iter().find(|(said, _)| *said == assessment);
        condition
            .inspect(|(_, kind)| _ = root.at(line, "status.conditions").item(line, kind).set(line, "status", "True"));
        return;
    }
    let mut annotate = |key: &str, value: &str| {
        root.at(line, "metadata.annotations").entry(&format!("{MACHINE_CONFIG}/{key}")).put(line, value)
    };
    match assessment {
        "Degraded" => [("state", "Degraded"), ("reason", row.cell("MESSAGE"))]
            .into_iter()
            .for_each(|(key, value)| annotate(key, value)),
        "Progressing" => annotate("state", "Working"),
        "Unavailable" => {
            root.at(line, "status.conditions[Ready]").set(line, "status", "False").set(
                line,
                "message",
                row.cell("MESSAGE"),
            );
        }
        _ => {}
    }
    if matches!(row.cell("PHASE"), "Draining" | "Updating" | "Rebooting") {
        root.set(line, "spec.unschedulable", "true");
    }
}

/// MESSAGE is that of the gravest condition.
fn operator(root: &mut Draft, row: &Row) {
    if !root.has("status.conditions") {
        root.at(row.line, "status.conditions").put_empty(row.line);
    }
    let conditions =
        [("AVAILABLE", "False", "Available"), ("DEGRADED", "True", "Degraded"), ("PROGRESSING", "True", "Progressing")];
    if let Some((.., kind)) = conditions.into_iter().find(|(heading, bad, _)| row.cell(heading) == *bad) {
        root.at(row.line, "status.conditions").item(row.line, kind).set(row.line, "message", row.cell("MESSAGE"));
    }
}

fn workload(root: &mut Draft, row: &Row, name: &str, is_replica_set: bool) {
    let line = row.line;
    if let Some((ready, wanted)) = row.cell("READY").split_once('/') {
        root.set(line, "spec.replicas", wanted).set(line, "status.readyReplicas", ready);
    }
    put_pairs(root, line, "spec.selector.matchLabels", row.cell("SELECTOR"));
    if let Some(deployment) = without_suffix(name, 7..=10).filter(|_| is_replica_set) {
        put_owner(root, line, "Deployment", deployment);
    }
}

fn service(root: &mut Draft, row: &Row) {
    let line = row.line;
    put_pairs(root, line, "spec.selector", row.cell("SELECTOR"));
    // `80:30080/TCP`
    for (ports, protocol) in row.cell("PORT(S)").split(',').filter_map(|port| port.split_once('/')) {
        root.at(line, "spec.ports")
            .push()
            .set(line, "port", ports.split(':').next().unwrap_or_default())
            .set(line, "protocol", protocol);
    }
    if row.cell("EXTERNAL-IP") != "<pending>" {
        root.set(line, "status.loadBalancer.ingress", row.cell("EXTERNAL-IP"));
    }
}

/// `pods: 10/10, services: 3/11`
fn quota(root: &mut Draft, row: &Row) {
    let entries = ["REQUEST", "LIMIT"].into_iter().flat_map(|heading| row.cell(heading).split(", "));
    for (resource, (used, hard)) in entries
        .filter_map(|entry| entry.split_once(": "))
        .filter_map(|(resource, amounts)| Some((resource, amounts.split_once('/')?)))
    {
        root.at(row.line, "status.used").entry(resource).put(row.line, used);
        root.at(row.line, "status.hard").entry(resource).put(row.line, hard);
    }
}

/// `False (MissingEndpoints)`
fn api_service(root: &mut Draft, row: &Row) {
    let line = row.line;
    let (status, reason) = row.cell("AVAILABLE").split_once(" (").unwrap_or((row.cell("AVAILABLE"), ""));
    root.at(line, "status.conditions[Available]").set(line, "status", status).set(
        line,
        "reason",
        reason.trim_end_matches(')'),
    );
    if let Some((namespace, name)) = row.cell("SERVICE").split_once('/') {
        root.set(line, "spec.service.namespace", namespace).set(line, "spec.service.name", name);
    }
}

/// By the conventions that custom resources follow in their printer columns.
fn custom(root: &mut Draft, row: &Row) {
    let line = row.line;
    let says =
        ["MESSAGE", "REASON", "STATUS"].into_iter().map(|heading| row.cell(heading)).find(|cell| !cell.is_empty());
    for (heading, cell) in &row.cells {
        if matches!(&**cell, "True" | "False" | "Unknown") {
            let kind = format!("{}{}", &heading[..1], heading[1..].to_lowercase());
            root.at(line, "status.conditions").item(line, &kind).set(line, "status", cell).set(
                line,
                "message",
                says.unwrap_or_default(),
            );
        } else if matches!(*heading, "PHASE" | "STATE" | "STATUS") {
            root.set(line, "status.phase", cell);
        }
    }
}
