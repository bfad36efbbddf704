//! The cells of `oc get`'s tables.

use chrono::TimeDelta;
use itertools::Itertools;

use super::json_path::find;
use crate::cluster::{Cluster, Field, NodeView, Object, PodStatus, Time, Value};
use crate::knowledge::{Cell, Column};

/// As Kubernetes abbreviates a duration: two or three digits of precision.
pub fn short_duration(span: TimeDelta) -> String {
    let (seconds, minutes, hours, days) =
        (span.num_seconds().max(0), span.num_minutes(), span.num_hours(), span.num_days());
    let (large, unit, small, small_unit) = match () {
        _ if seconds < 120 => (seconds, 's', 0, ' '),
        _ if minutes < 180 => (minutes, 'm', if minutes < 10 { seconds % 60 } else { 0 }, 's'),
        _ if hours < 48 => (hours, 'h', if hours < 8 { minutes % 60 } else { 0 }, 'm'),
        _ if days < 2 * 365 => (days, 'd', if days < 8 { hours % 24 } else { 0 }, 'h'),
        _ => (days / 365, 'y', if days < 8 * 365 { days % 365 } else { 0 }, 'd'),
    };
    if small == 0 { format!("{large}{unit}") } else { format!("{large}{unit}{small}{small_unit}") }
}

pub fn age(cluster: &Cluster, since: Option<Time>) -> String {
    cluster.age(since).map(short_duration).unwrap_or_default()
}

pub fn labels(map: &Field) -> String {
    map.children().iter().map(|label| format!("{}={}", label.key, label.as_str())).sorted().join(",")
}

pub fn cell(cluster: &Cluster, object: &Object, column: &Column) -> String {
    let found = find(object, &column.path);
    let first = found.first().copied().unwrap_or(object.at(""));
    let texts = || found.iter().map(|field| field.as_str());
    let text = match column.cell {
        Cell::First if matches!(first.value(), Value::List(_) | Value::Map(_)) => first.to_json().to_string(),
        Cell::First => first.as_str().to_owned(),
        Cell::All => texts().join(if column.path.contains(".subjects") { ", " } else { "," }),
        Cell::Count => found.iter().map(|field| field.children().len()).sum::<usize>().to_string(),
        Cell::Age => age(cluster, first.as_time()),
        Cell::Seconds => {
            first.as_str().parse().ok().and_then(TimeDelta::try_seconds).map(short_duration).unwrap_or_default()
        }
        Cell::Flag => first.as_str().replace("true", "True").replace("false", "False"),
        Cell::Fraction => format!(
            "{}/{}",
            texts().next().unwrap_or("0"),
            find(object, &column.of).first().map_or("1", |whole| whole.as_str())
        ),
        Cell::Labels => labels(first),
        Cell::Selector => selector(first),
        Cell::FirstThree => first_three(texts().map(str::to_owned).collect()),
        Cell::AccessModes => texts().map(access_mode).join(","),
        Cell::Reference => found.iter().map(|to| format!("{}/{}", to.text("namespace"), to.text("name"))).join(", "),
        Cell::Role => format!("{}/{}", first.text("kind"), first.text("name")),
        Cell::Phase => if object.is_being_deleted() { "Terminating" } else { object.text("status.phase") }.to_owned(),
        Cell::PodReady | Cell::PodStatus | Cell::PodRestarts => of_pod(cluster, PodStatus::of(object), column.cell),
        Cell::ReadinessGates => readiness_gates(object),
        Cell::NodeStatus => node_status(object),
        Cell::NodeRoles => NodeView(object).roles().sorted().join(","),
        Cell::ExternalAddresses => external_addresses(object),
        Cell::ServicePorts => object.list("spec.ports").iter().map(service_port).join(","),
        Cell::Endpoints => first_three(endpoints(object)),
        Cell::JobStatus => job_status(object).to_owned(),
        Cell::JobDuration => {
            let span = object.time("status.completionTime").or(cluster.now).zip(object.time("status.startTime"));
            span.map(|(end, start)| short_duration(end - start)).unwrap_or_default()
        }
        Cell::Approval => approval(object),
        Cell::Availability => {
            object.condition("Available").map_or("Unknown".to_owned(), |condition| match condition.is("True") {
                true => condition.status().to_owned(),
                false => format!("{} ({})", condition.status(), condition.reason()),
            })
        }
        Cell::Requests | Cell::Limits => quota(object, column.cell == Cell::Limits),
        Cell::RouteHost => route_host(object).to_owned(),
        Cell::Termination => ["termination", "insecureEdgeTerminationPolicy"]
            .map(|key| object.at("spec.tls").text(key))
            .iter()
            .filter(|part| !part.is_empty())
            .join("/"),
        Cell::OperatorMessage => {
            let bad = [("Available", "False"), ("Degraded", "True"), ("Progressing", "True")];
            bad.iter()
                .find_map(|(kind, status)| object.condition_is(kind, status))
                .map_or("", |bad| bad.message())
                .to_owned()
        }
    };
    if text.is_empty() { column.or.clone() } else { first_line(&text) }
}

/// `oc` cuts a cell at its first line.
pub fn first_line(text: &str) -> String {
    text.trim_end().split_once(['\n', '\r']).map_or(text.trim_end().to_owned(), |(first, _)| format!("{first}..."))
}

fn of_pod(cluster: &Cluster, status: PodStatus, cell: Cell) -> String {
    match cell {
        Cell::PodReady => format!("{}/{}", status.ready, status.containers.max(1)),
        Cell::PodStatus => status.reason,
        _ if status.restarts > 0 && status.last_restart.is_some() => {
            format!("{} ({} ago)", status.restarts, age(cluster, status.last_restart))
        }
        _ => status.restarts.to_string(),
    }
}

fn readiness_gates(pod: &Object) -> String {
    let gates = pod.list("spec.readinessGates");
    let open = gates.iter().filter(|gate| pod.condition_is(gate.text("conditionType"), "True").is_some()).count();
    if gates.is_empty() { String::new() } else { format!("{open}/{}", gates.len()) }
}

fn node_status(node: &Object) -> String {
    let ready = node.condition("Ready").map_or("Unknown", |ready| if ready.is("True") { "Ready" } else { "NotReady" });
    format!("{ready}{}", if NodeView(node).is_cordoned() { ",SchedulingDisabled" } else { "" })
}

pub fn selector(selector: &Field) -> String {
    let expressions = selector.list("matchExpressions").iter().map(|expression| {
        let (key, values) =
            (expression.text("key"), expression.list("values").iter().map(Field::as_str).sorted().join(","));
        match expression.text("operator") {
            "Exists" => key.to_owned(),
            "DoesNotExist" => format!("!{key}"),
            operator => format!("{key} {} ({values})", operator.to_lowercase()),
        }
    });
    [labels(selector.at("matchLabels"))].into_iter().chain(expressions).filter(|part| !part.is_empty()).join(",")
}

fn first_three(all: Vec<String>) -> String {
    let more = all.len().checked_sub(3).filter(|more| *more > 0).map(|more| format!(" + {more} more..."));
    all.iter().take(3).join(",") + &more.unwrap_or_default()
}

fn access_mode(mode: &str) -> String {
    mode.replace("Many", "X").chars().filter(char::is_ascii_uppercase).collect()
}

fn external_addresses(service: &Object) -> String {
    let balanced = find(
        service,
        ".status.loadBalancer.ingress[*].ip .status.loadBalancer.ingress[*].hostname .spec.externalIPs[*]",
    );
    match service.text("spec.type") {
        "ExternalName" => service.text("spec.externalName").to_owned(),
        "LoadBalancer" if balanced.is_empty() => "<pending>".to_owned(),
        _ => balanced.into_iter().map(Field::as_str).join(","),
    }
}

fn service_port(port: &Field) -> String {
    let numbers = [port.text("port"), port.text("nodePort")].into_iter().filter(|number| !number.is_empty()).join(":");
    format!("{numbers}/{}", Some(port.text("protocol")).filter(|name| !name.is_empty()).unwrap_or("TCP"))
}

fn endpoints(object: &Object) -> Vec<String> {
    let of_subset = |subset: &Field| {
        let addresses = subset.each("addresses[].ip").into_iter().map(Field::as_str);
        let with_port = |(port, ip): (&Field, &str)| match ip.contains(':') {
            true => format!("[{ip}]:{}", port.as_str()),
            false => format!("{ip}:{}", port.as_str()),
        };
        match subset.each("ports[].port") {
            ports if ports.is_empty() => addresses.map(str::to_owned).collect_vec(),
            ports => ports.into_iter().cartesian_product(addresses).map(with_port).collect(),
        }
    };
    object.list("subsets").iter().flat_map(of_subset).collect()
}

fn job_status(job: &Object) -> &'static str {
    let holds = |kind: &&str| {
        if *kind == "Terminating" { job.is_being_deleted() } else { job.condition_is(kind, "True").is_some() }
    };
    ["Complete", "Failed", "Terminating", "Suspended", "FailureTarget"].into_iter().find(holds).unwrap_or("Running")
}

fn approval(request: &Object) -> String {
    let has = |kind: &&str| request.condition(kind).is_some();
    let decision = ["Denied", "Approved"].into_iter().find(has).unwrap_or("Pending");
    let issued = request.at("status.certificate").is_set().then_some("Issued");
    [Some(decision), Some("Failed").filter(has), issued].into_iter().flatten().join(",")
}

fn quota(quota: &Object, of_limits: bool) -> String {
    let hard = quota.list("status.hard").iter().filter(|hard| hard.key.starts_with("limits.") == of_limits);
    let used = |key: &str| Some(quota.at("status.used").text(key)).filter(|used| !used.is_empty()).unwrap_or("0");
    hard.map(|hard| format!("{}: {}/{}", hard.key, used(&hard.key), hard.as_str())).sorted().join(", ")
}

/// A route that every router refuses shows the reason in place of its host.
fn route_host(route: &Object) -> &str {
    let verdicts = find(route, r#".status.ingress[*].conditions[?(@.type=="Admitted")]"#);
    let refusal = verdicts.last().filter(|_| verdicts.iter().all(|verdict| verdict.text("status") == "False"));
    refusal.map_or(route.text("spec.host"), |refusal| refusal.text("reason"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_lose_precision_where_kubernetes_does() {
        let (minute, hour, day) = (60, 3600, 86_400);
        let spans = [
            119,
            2 * minute,
            9 * minute + 5,
            179 * minute + 5,
            3 * hour + 60,
            47 * hour,
            2 * day + hour,
            8 * day + hour,
            800 * day,
        ];
        let shown = spans.map(|seconds| short_duration(TimeDelta::seconds(seconds)));
        assert_eq!(shown, ["119s", "2m", "9m5s", "179m", "3h1m", "47h", "2d1h", "8d", "2y70d"]);
    }
}
