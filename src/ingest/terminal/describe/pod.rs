//! The description of a pod, and of the pod template within a workload's.

use super::outline::Entry;
use super::{put_fields, put_labels, put_map};
use crate::ingest::terminal::draft::{Draft, Moment};

pub fn read(pod: &Entry, root: &mut Draft) {
    read_spec(pod, root.entry("spec"));
    put_fields(
        root,
        pod,
        &[
            ("Status", "status.phase"),
            ("Reason", "status.reason"),
            ("Message", "status.message"),
            ("IP", "status.podIP"),
        ],
    );
    let (status, node) = (pod.get("Status"), pod.get("Node"));
    if status.value.starts_with("Terminating") {
        let lasts = status.value.split_once("(lasts ").and_then(|(_, age)| Moment::parse(age.trim_end_matches(')')));
        root.set(status.line, "status.phase", "Running").set(status.line, "metadata.deletionTimestamp", &status.value);
        root.set_time(status.line, "metadata.deletionTimestamp", lasts);
    } else if status.line == 0 {
        root.set(pod.line, "status.phase", "Running");
    }
    // It goes on to its events without a condition, whatever a table's row suggested.
    if status.value == "Pending" && !pod.has("Conditions") && pod.get("Events").value == "<none>" {
        root.entry("status").entry("conditions").put_empty(status.line);
    }
    let (name, address) = node.value.split_once('/').unwrap_or((&node.value, ""));
    root.set(node.line, "spec.nodeName", name);
    if !address.is_empty() && address == pod.get("IP").value {
        root.set(node.line, "spec.hostNetwork", "true");
    }
    for (key, path) in [("Init Containers", "status.initContainerStatuses"), ("Containers", "status.containerStatuses")]
    {
        // A piece may begin within a container.
        let is_piece = key == "Containers" && !pod.has(key) && !pod.has("Init Containers");
        let containers = if is_piece { pod.descendants() } else { pod.get(key).children.iter().collect() };
        for container in
            containers.into_iter().filter(|container| container.has("State") || container.has("Last State"))
        {
            if is_piece {
                read_container(
                    container,
                    root.at(container.line, "spec.containers").item(container.line, container.key),
                );
            }
            let status = root.at(container.line, path).item(container.line, container.key);
            status.set(container.get("Ready").line, "ready", &container.get("Ready").value.to_lowercase());
            put_fields(status, container, &[("Restart Count", "restartCount"), ("Image ID", "imageID")]);
            read_state(container.get("State"), status, "state");
            read_state(container.get("Last State"), status, "lastState");
            if !pod.has("Conditions") && key == "Containers" && container.get("Ready").value == "False" {
                root.set(container.get("Ready").line, "status.conditions[Ready].status", "False");
            }
        }
    }
}

fn read_state(state: &Entry, status: &mut Draft, key: &str) {
    if matches!(&*state.value, "Running" | "Waiting" | "Terminated") {
        let field = status.entry(key).entry(&state.value.to_lowercase());
        field.put_empty(state.line);
        put_fields(field, state, &[("Reason", "reason"), ("Message", "message"), ("Exit Code", "exitCode")]);
        for (key, path) in [("Started", "startedAt"), ("Finished", "finishedAt")] {
            field.set_time(state.get(key).line, path, Moment::parse(&state.get(key).value));
        }
    }
}

pub fn read_spec(pod: &Entry, spec: &mut Draft) {
    put_fields(spec, pod, &[("Service Account", "serviceAccountName"), ("Priority Class Name", "priorityClassName")]);
    put_labels(spec, "nodeSelector", pod.get("Node-Selectors"));
    for (key, path) in [("Init Containers", "initContainers"), ("Containers", "containers")] {
        for container in pod.get(key).children.iter().filter(|container| !container.key.is_empty()) {
            read_container(container, spec.entry(path).item(container.line, container.key));
        }
    }
    for volume in pod.get("Volumes").children.iter().filter(|volume| !volume.key.is_empty()) {
        let fields: &[(&str, &str)] = match volume.get("Type").value.split(' ').next() {
            Some("Secret") => &[("SecretName", "secret.secretName"), ("Optional", "secret.optional")],
            Some("ConfigMap") => &[("Name", "configMap.name"), ("Optional", "configMap.optional")],
            _ => &[("ClaimName", "persistentVolumeClaim.claimName"), ("Path", "hostPath.path")],
        };
        put_fields(spec.entry("volumes").item(volume.line, volume.key), volume, fields);
    }
    // `key=value:Effect op=Exists for 300s`
    for (line, text) in pod.get("Tolerations").values() {
        let toleration = spec.entry("tolerations").push();
        put_taint(toleration, line, text.split(' ').next().filter(|word| !word.starts_with("op=")).unwrap_or_default());
        toleration.set(
            line,
            "operator",
            if text.contains("op=Exists") || !text.contains('=') { "Exists" } else { "Equal" },
        );
    }
}

/// `key=value:Effect`
pub fn put_taint(taint: &mut Draft, line: u32, text: &str) {
    let (pair, effect) = text.split_once(':').unwrap_or((text, ""));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    taint.set(line, "key", key).set(line, "value", value).set(line, "effect", effect);
}

fn read_container(container: &Entry, spec: &mut Draft) {
    put_fields(spec, container, &[("Image", "image")]);
    put_map(spec, "resources.limits", container.get("Limits"));
    put_map(spec, "resources.requests", container.get("Requests"));
    for (key, path) in [("Command", "command"), ("Args", "args")] {
        container.get(key).values().for_each(|(line, word)| spec.entry(path).push().put(line, word));
    }
    let either = |one, many| if container.has(one) { container.get(one) } else { container.get(many) };
    let (ports, of_host) = (either("Port", "Ports"), either("Host Port", "Host Ports"));
    let mut host_ports = of_host.value.split(", ").map(|port| port.split('/').next().filter(|port| *port != "0"));
    // `8080/TCP`, and from newer clients `8080/TCP (http)`
    for (number, rest) in ports.value.split(", ").filter_map(|port| port.split_once('/')) {
        let (protocol, name) = rest.split_once(" (").unwrap_or((rest, ""));
        let port =
            spec.entry("ports").push().set(ports.line, "containerPort", number).set(ports.line, "protocol", protocol);
        port.set(ports.line, "name", name.trim_end_matches(')'));
        port.set(of_host.line, "hostPort", host_ports.next().flatten().unwrap_or_default());
    }
    for (key, path) in [("Liveness", "livenessProbe"), ("Readiness", "readinessProbe"), ("Startup", "startupProbe")] {
        if container.has(key) {
            read_probe(container.get(key), spec.entry(path));
        }
    }
    for source in &container.get("Environment Variables from").children {
        let mut words = source.text.split_ascii_whitespace();
        let (name, kind) = (
            words.next().unwrap_or_default(),
            if words.next() == Some("Secret") { "secretRef" } else { "configMapRef" },
        );
        let reference = spec.entry("envFrom").push().entry(kind);
        reference.set(source.line, "name", name).set(source.line, "optional", words.last().unwrap_or_default());
    }
    for variable in container.get("Environment").children.iter().filter(|variable| !variable.key.is_empty()) {
        read_variable(variable, spec.entry("env").push().set(variable.line, "name", variable.key));
    }
}

/// `http-get http://:8080/healthz delay=5s …`, `tcp-socket :8080 …` or `grpc <pod>:8080 …`
fn read_probe(probe: &Entry, field: &mut Draft) {
    let mut words = probe.value.split_ascii_whitespace();
    let handlers = [("http-get", "httpGet"), ("tcp-socket", "tcpSocket"), ("grpc", "grpc")];
    let said = words.next().unwrap_or_default();
    if let Some((_, handler)) = handlers.into_iter().find(|(printed, _)| *printed == said) {
        let address = words.next().unwrap_or_default();
        let host = address.split_once("://").map_or(address, |(_, rest)| rest).split('/').next().unwrap_or_default();
        field.entry(handler).set(probe.line, "port", host.rsplit(':').next().unwrap_or_default());
    }
    let delay = words.find_map(|word| word.strip_prefix("delay="));
    field.set(probe.line, "initialDelaySeconds", delay.unwrap_or_default().trim_end_matches('s'));
}

/// A value, or `<set to the key 'KEY' in secret 'NAME'>  Optional: false`
fn read_variable(variable: &Entry, field: &mut Draft) {
    let line = variable.line;
    match variable.value.splitn(5, '\'').collect::<Vec<_>>()[..] {
        ["<set to the key ", key, source, name, rest] => {
            let path = if source.contains("secret") { "valueFrom.secretKeyRef" } else { "valueFrom.configMapKeyRef" };
            let optional = rest.rsplit(' ').next().unwrap_or_default();
            field.at(line, path).set(line, "name", name).set(line, "key", key).set(line, "optional", optional);
        }
        _ => _ = field.set(line, "value", &variable.value),
    }
}
