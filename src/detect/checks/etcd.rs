//! What etcdctl said of the cluster during collection.

use crate::cluster::{Cluster, Object, Subject};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

fn info<'a>(cluster: &'a Cluster, name: &str) -> Option<&'a Object> {
    cluster.get(&Subject::document(name))
}

pub fn endpoint_unhealthy<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(health) = info(cluster, "endpoint_health") else { return Vec::new() };
    // Some releases also list `unixs://` sockets, which never answer.
    let failing = health
        .children()
        .iter()
        .filter(|entry| entry.text("health") == "false" && entry.text("endpoint").starts_with("https://"));
    let observations = failing.filter_map(|entry| {
        let (address, _port) = entry.text("endpoint").trim_start_matches("https://").rsplit_once(':')?;
        let member = cluster.within("Pod", "openshift-etcd").find(|pod| {
            pod.label("app").as_str() == "etcd" && pod.text("status.podIP") == address.trim_matches(['[', ']'])
        });
        let subject = member.map_or(Subject::cluster_scoped("Etcd", "cluster"), |pod| pod.subject.clone());
        let observation =
            Observation::new(rule, &subject, None, Evidence::Fact(health.quote_field(entry.at("endpoint"))?));
        Some(observation.facts(health.quote_field(entry.at("error"))))
    });
    observations.collect()
}

pub fn alarm<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observation = info(cluster, "alarm_list").and_then(|list| {
        let alarm = list.list("alarms").first()?.at("alarm");
        // The numbers of etcd's AlarmType.
        let meaning = match alarm.as_str() {
            "1" | "NOSPACE" => "its database is full (NOSPACE)",
            "2" | "CORRUPT" => "a member's data is corrupt (CORRUPT)",
            _ => return None,
        };
        let statuses = info(cluster, "endpoint_status").into_iter().flat_map(|status| {
            let first = status.children().first().map(|entry| entry.at("Status"));
            let fields = first.into_iter().flat_map(|member| member.list("errors").iter().chain([member.at("dbSize")]));
            fields.filter_map(|field| status.quote_field(field))
        });
        let observation = Observation::new(
            rule,
            &Subject::cluster_scoped("Etcd", "cluster"),
            None,
            Evidence::Fact(list.quote_field(alarm)?),
        );
        Some(observation.facts(statuses).value("meaning", meaning))
    });
    Vec::from_iter(observation)
}

pub fn nearly_full<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    const USUAL_QUOTA: i64 = 8 << 30;
    const NEARLY_FULL: i64 = 80;
    let observation = info(cluster, "endpoint_status").and_then(|status| {
        let largest = status.each("[].Status").into_iter().max_by_key(|member| member.number("dbSize"))?;
        let configured = cluster
            .get(&Subject::cluster_scoped("Etcd", "cluster"))
            .and_then(|etcd| etcd.number("spec.backendQuotaGiB")?.checked_mul(1 << 30));
        let quota = largest.number("dbSizeQuota").or(configured).filter(|quota| *quota > 0).unwrap_or(USUAL_QUOTA);
        let percent =
            Some(largest.number("dbSize")?.saturating_mul(100) / quota).filter(|percent| *percent >= NEARLY_FULL)?;
        let size = Evidence::Fact(status.quote_field(largest.at("dbSize"))?);
        Some(
            Observation::new(rule, &Subject::cluster_scoped("Etcd", "cluster"), None, size)
                .facts(status.quote_field(largest.at("dbSizeInUse")))
                .value("percent", percent),
        )
    });
    Vec::from_iter(observation)
}
