//! What etcdctl said of the cluster during collection.

use crate::cluster::etcd::NEARLY_FULL;
use crate::cluster::{Cluster, Subject};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

pub fn endpoint_unhealthy<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(health) = cluster.etcd_info("endpoint_health") else { return Vec::new() };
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
    let observation = cluster.etcd_info("alarm_list").and_then(|list| {
        let alarm = list.list("alarms").first()?.at("alarm");
        // The numbers of etcd's AlarmType.
        let meaning = match alarm.as_str() {
            "1" | "NOSPACE" => "its database is full (NOSPACE)",
            "2" | "CORRUPT" => "a member's data is corrupt (CORRUPT)",
            _ => return None,
        };
        let statuses = cluster.etcd_info("endpoint_status").into_iter().flat_map(|status| {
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
    let observation = cluster.etcd_info("endpoint_status").and_then(|status| {
        let largest = status.each("[].Status").into_iter().max_by_key(|member| member.number("dbSize"))?;
        let quota = cluster.etcd_quota(largest);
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
