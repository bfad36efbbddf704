//! Aggregated APIs that do not answer, with what their servers have to say.

use crate::cluster::Cluster;
use crate::detect::{Fault, last_words};
use crate::rules::Rule;

pub fn unavailable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Fault<'r>> {
    let faults = cluster.all("APIService").filter_map(|api| {
        let condition = api.condition_is("Available", "False")?;
        let (namespace, service) = (api.text("spec.service.namespace"), api.text("spec.service.name"));
        let servers = cluster.pods_behind(namespace, service).filter(|_| condition.message().contains("bad status"));
        let complaints = servers.flat_map(|pod| last_words::of_running(cluster, &pod.subject, None)).take(1);
        let fault = Fault::of_condition(rule, &api.subject, condition).facts(complaints);
        Some(fault.value("service", service).value("service_namespace", namespace))
    });
    faults.collect()
}
