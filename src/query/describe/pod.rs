//! A pod, and the pod template of a workload.

use itertools::Itertools;

use super::general;
use super::page::{NONE, Page, date, or};
use crate::cluster::{Field, Object};
use crate::query::cells;

pub fn pod(page: &mut Page, pod: &Object) {
    let (spec, status) = (pod.at("spec"), pod.at("status"));
    page.name(pod);
    page.optional(0, "Priority", spec.text("priority"));
    page.optional(0, "Priority Class Name", spec.text("priorityClassName"));
    page.optional(0, "Runtime Class Name", spec.text("runtimeClassName"));
    page.optional(0, "Service Account", spec.text("serviceAccountName"));
    let node = format!("{}/{}", pod.node_name(), status.text("hostIP"));
    page.field(0, "Node", if pod.node_name().is_empty() { NONE } else { &node });
    if status.at("startTime").is_set() {
        page.field(0, "Start Time", date(status.at("startTime")));
    }
    page.labels_and_annotations(pod);
    if pod.is_being_deleted() {
        page.field(0, "Status", format!("Terminating (since {})", date(pod.at("metadata.deletionTimestamp"))));
        page.field(0, "Termination Grace Period", format!("{}s", pod.text("metadata.deletionGracePeriodSeconds")));
    } else {
        page.field(0, "Status", status.text("phase"));
    }
    page.optional(0, "Reason", status.text("reason"));
    page.optional(0, "Message", status.text("message"));
    page.optional(0, "SeccompProfile", spec.text("securityContext.seccompProfile.type"));
    page.field(0, "IP", status.text("podIP"));
    heading(page, 0, "IPs", status.list("podIPs"));
    status.list("podIPs").iter().for_each(|address| page.field(1, "IP", address.text("ip")));
    page.controller(pod);
    page.optional(0, "NominatedNodeName", status.text("nominatedNodeName"));
    containers(page, 0, spec, Some(status));
    if !status.list("conditions").is_empty() {
        page.line(0, "Conditions:\n  Type\tStatus");
        pod.conditions().for_each(|condition| page.line(1, format!("{} \t{} ", condition.kind(), condition.status())));
    }
    volumes(page, 0, spec);
    page.field(0, "QoS Class", status.text("qosClass"));
    placement(page, 0, spec);
}

pub fn template(page: &mut Page, template: &Field) {
    let spec = template.at("spec");
    page.line(0, "Pod Template:");
    page.labels(1, "Labels", template.at("metadata.labels"));
    if !template.list("metadata.annotations").is_empty() {
        page.annotations(1, template.at("metadata.annotations"));
    }
    page.optional(1, "Service Account", spec.text("serviceAccountName"));
    containers(page, 1, spec, None);
    volumes(page, 1, spec);
    page.optional(1, "Priority Class Name", spec.text("priorityClassName"));
    placement(page, 1, spec);
}

/// The line above `items`, which says so if there are none.
fn heading(page: &mut Page, depth: usize, name: &str, items: &[Field]) {
    if items.is_empty() { page.field(depth, name, NONE) } else { page.line(depth, format!("{name}:")) }
}

fn containers(page: &mut Page, depth: usize, spec: &Field, status: Option<&Field>) {
    let kinds = [
        ("Init Containers", "initContainers", "initContainerStatuses"),
        ("Containers", "containers", "containerStatuses"),
    ];
    for (name, key, of_status) in kinds.into_iter().filter(|(_, key, _)| !spec.list(key).is_empty()) {
        page.line(depth, format!("{name}:"));
        for one in spec.list(key) {
            page.line(1, format!("{}{}:", " ".repeat(depth), one.text("name")));
            container(
                page,
                one,
                status.and_then(|all| all.list(of_status).iter().find(|own| own.text("name") == one.text("name"))),
            );
        }
    }
}

fn container(page: &mut Page, container: &Field, status: Option<&Field>) {
    status.iter().for_each(|status| page.field(2, "Container ID", status.text("containerID")));
    page.field(2, "Image", container.text("image"));
    status.iter().for_each(|status| page.field(2, "Image ID", status.text("imageID")));
    for (name, key) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let ports = container.list("ports").iter().map(|port| {
            let named = if port.text("name").is_empty() { String::new() } else { format!(" ({})", port.text("name")) };
            format!("{}/{}{named}", or(port.text(key), "0"), or(port.text("protocol"), "TCP"))
        });
        let plural = if container.list("ports").len() > 1 { "s" } else { "" };
        page.field(2, &format!("{name}{plural}"), or(&ports.collect_vec().join(", "), NONE));
    }
    page.optional(2, "SeccompProfile", container.text("securityContext.seccompProfile.type"));
    for (name, key) in
        [("Command", "command"), ("Args", "args")].into_iter().filter(|(_, key)| !container.list(key).is_empty())
    {
        page.line(2, format!("{name}:"));
        container.list(key).iter().flat_map(|word| word.as_str().split('\n')).for_each(|line| page.line(3, line));
    }
    if let Some(status) = status {
        state(page, "State", status.at("state"));
        if status.at("lastState.terminated").is_set() {
            state(page, "Last State", status.at("lastState"));
        }
        page.field(2, "Ready", if status.is_true("ready") { "True" } else { "False" });
        page.field(2, "Restart Count", status.text("restartCount"));
    }
    for (name, key) in [("Limits", "resources.limits"), ("Requests", "resources.requests")] {
        if !container.list(key).is_empty() {
            page.line(2, format!("{name}:"));
            container.list(key).iter().for_each(|amount| page.field(3, &amount.key, amount.as_str()));
        }
    }
    for (name, key) in [("Liveness", "livenessProbe"), ("Readiness", "readinessProbe"), ("Startup", "startupProbe")] {
        if container.at(key).is_set() {
            page.field(2, name, probe(container.at(key)));
        }
    }
    environment(page, container);
    heading(page, 2, "Mounts", container.list("volumeMounts"));
    for mount in container.list("volumeMounts").iter().sorted_by_key(|mount| mount.text("mountPath")) {
        let part =
            if mount.text("subPath").is_empty() { String::new() } else { format!(",path={:?}", mount.text("subPath")) };
        let mode = if mount.is_true("readOnly") { "ro" } else { "rw" };
        page.line(3, format!("{} from {} ({mode}{part})", mount.text("mountPath"), mount.text("name")));
    }
}

fn state(page: &mut Page, name: &str, holder: &Field) {
    let Some(state) = holder.children().first() else { return page.field(2, name, "Waiting") };
    let word = ["Running", "Terminated"].into_iter().find(|word| word.eq_ignore_ascii_case(&state.key));
    page.field(2, name, word.unwrap_or("Waiting"));
    page.optional(3, "Reason", state.text("reason"));
    page.optional(3, "Message", if word.is_some() { state.text("message") } else { "" });
    page.optional(3, "Exit Code", state.text("exitCode"));
    for (name, key) in
        [("Started", "startedAt"), ("Finished", "finishedAt")].into_iter().filter(|(_, key)| state.at(key).is_set())
    {
        page.field(3, name, date(state.at(key)));
    }
}

fn probe(probe: &Field) -> String {
    let (get, socket) = (probe.at("httpGet"), probe.at("tcpSocket"));
    let call = if get.is_set() {
        let path = get.text("path").trim_start_matches('/');
        format!(
            "http-get {}://{}:{}/{path}",
            or(get.text("scheme"), "http").to_lowercase(),
            get.text("host"),
            get.text("port")
        )
    } else if socket.is_set() {
        format!("tcp-socket {}:{}", socket.text("host"), socket.text("port"))
    } else if probe.at("grpc").is_set() {
        format!("grpc <pod>:{} {}", probe.text("grpc.port"), probe.text("grpc.service"))
    } else {
        format!("exec [{}]", probe.list("exec.command").iter().map(Field::as_str).join(" "))
    };
    let keys = ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"];
    let [delay, timeout, period, success, failure] = keys.map(|key| or(probe.text(key), "0"));
    format!("{call} delay={delay}s timeout={timeout}s period={period}s #success={success} #failure={failure}")
}

fn environment(page: &mut Page, container: &Field) {
    if !container.list("envFrom").is_empty() {
        page.line(2, "Environment Variables from:");
    }
    for source in container.list("envFrom") {
        let (kind, named) = if source.at("secretRef").is_set() {
            ("Secret", source.at("secretRef"))
        } else {
            ("ConfigMap", source.at("configMapRef"))
        };
        page.line(3, format!("{}\t{kind}\tOptional: {}", named.text("name"), named.is_true("optional")));
    }
    heading(page, 2, "Environment", container.list("env"));
    for variable in container.list("env") {
        let value = match variable.list("valueFrom").first() {
            None => variable.text("value").replace('\n', "\n      \t"),
            Some(from) => {
                let (key, name, optional) = (from.text("key"), from.text("name"), from.is_true("optional"));
                match from.key.as_str() {
                    "fieldRef" => format!(" ({}:{})", from.text("apiVersion"), from.text("fieldPath")),
                    "secretKeyRef" => format!("<set to the key '{key}' in secret '{name}'>\tOptional: {optional}"),
                    "configMapKeyRef" => {
                        format!("<set to the key '{key}' of config map '{name}'>\tOptional: {optional}")
                    }
                    _ => format!("({})", from.text("resource")),
                }
            }
        };
        page.field(3, variable.text("name"), value);
    }
}

fn volumes(page: &mut Page, depth: usize, spec: &Field) {
    heading(page, depth, "Volumes", spec.list("volumes"));
    for volume in spec.list("volumes") {
        page.line(1, format!("{}{}:", " ".repeat(depth), volume.text("name")));
        for source in volume.children().iter().filter(|part| part.key != "name") {
            let (kind, fields): (&str, &[(&str, &str, &str)]) = match source.key.as_str() {
                "configMap" => ("ConfigMap", &[("Name", "name", ""), ("Optional", "optional", "false")]),
                "secret" => ("Secret", &[("SecretName", "secretName", ""), ("Optional", "optional", "false")]),
                "emptyDir" => ("EmptyDir", &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", "<unset>")]),
                "hostPath" => ("HostPath", &[("Path", "path", ""), ("HostPathType", "type", "")]),
                "persistentVolumeClaim" => {
                    ("PersistentVolumeClaim", &[("ClaimName", "claimName", ""), ("ReadOnly", "readOnly", "false")])
                }
                other => (other, &[]),
            };
            page.field(2, "Type", kind);
            fields.iter().for_each(|(name, key, otherwise)| page.field(2, name, or(source.text(key), otherwise)));
            if fields.is_empty() {
                general::entries(page, 2, source.children().iter());
            }
        }
    }
}

fn toleration(toleration: &Field) -> String {
    let part = |lead: &str, key: &str| {
        if toleration.text(key).is_empty() { String::new() } else { format!("{lead}{}", toleration.text(key)) }
    };
    let mut text = [part("", "key"), part("=", "value"), part(":", "effect")].concat();
    if toleration.text("operator") == "Exists" && toleration.text("value").is_empty() {
        text = format!("{text} op=Exists").trim_start().to_owned();
    }
    if toleration.at("tolerationSeconds").is_set() {
        text += &format!(" for {}s", toleration.text("tolerationSeconds"));
    }
    text
}

fn placement(page: &mut Page, depth: usize, spec: &Field) {
    page.labels(depth, "Node-Selectors", spec.at("nodeSelector"));
    page.column(
        depth,
        "Tolerations",
        spec.list("tolerations").iter().sorted_by_key(|one| one.text("key")).map(toleration),
    );
    let spreads = spec.list("topologySpreadConstraints").iter().map(|spread| {
        let [key, rule, skew] = ["topologyKey", "whenUnsatisfiable", "maxSkew"].map(|key| spread.text(key));
        format!(
            "{key}:{rule} when max skew {skew} is exceeded for selector {}",
            cells::selector(spread.at("labelSelector"))
        )
    });
    if spreads.len() > 0 {
        page.column(depth, "Topology Spread Constraints", spreads);
    }
}
