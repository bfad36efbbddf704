//! Aggregated APIs that do not answer, with what their servers have to say.

use crate::cluster::{Cluster, Subject};
use crate::detect::{Observation, last_words};
use crate::knowledge::Phrase;
use crate::rules::Rule;

pub fn unavailable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("APIService").filter_map(|api| {
        let condition = api.condition_is("Available", "False")?;
        let (namespace, service) = (api.text("spec.service.namespace"), api.text("spec.service.name"));
        let servers = cluster.pods_behind(&Subject::new("Service", namespace, service));
        let servers = servers.iter().filter(|_| Phrase::BadStatus.is_in(condition.message()));
        let complaints = servers.flat_map(|pod| last_words::of_running(cluster, &pod.subject, None)).take(1);
        let observation = Observation::of_condition(rule, &api.subject, condition).facts(complaints);
        Some(observation.value("service", service).value("service_namespace", namespace))
    });
    observations.collect()
}
