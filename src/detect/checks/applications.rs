//! Where there is no platform, the application is what was asked about: its Services that lead
//! nowhere, the addresses that it is given, and the quotas that it has used up.

use itertools::Itertools;

use crate::cluster::{Cluster, Object, PodView, Quote, Resolution, ServiceView, Subject, words};
use crate::detect::{Evidence, Observation, Standing};
use crate::kube::admission::quotas;
use crate::kube::network::dns::{self, Address};
use crate::kube::network::{routes, services};
use crate::rules::Rule;

/// How many letters apart a mistyped name is from the one that was meant.
const TYPO: usize = 2;
const LEFT_OVER: chrono::TimeDelta = chrono::TimeDelta::days(1);

fn own<'a>(cluster: &'a Cluster, kind: &'a str) -> impl Iterator<Item = &'a Object> {
    cluster.all(kind).filter(|object| cluster.is_app_without_platform(&object.subject))
}

/// Whether no ready pod is behind `service`, as far as the input shows.
fn is_unserved(cluster: &Cluster, service: &Object) -> bool {
    let shows_labels = !cluster.coverage.is_pasted
        || cluster.within("Pod", service.namespace()).all(|pod| PodView(pod).labels().is_ok());
    let is_listed = cluster.coverage.has_list("Pod", service.namespace()) && shows_labels;
    services::without_endpoints(cluster, ServiceView(service)).is_some()
        || is_listed && !cluster.pods_behind(&service.subject).iter().any(|pod| pod.is_ready())
}

/// Long since made, and with no sign of anything that it was made for or that calls it.
fn is_left_over(cluster: &Cluster, service: &Object) -> bool {
    let mut neighbours =
        ["Deployment", "StatefulSet", "Pod"].into_iter().flat_map(|kind| cluster.within(kind, service.namespace()));
    let is_tied = |other: &Object| {
        other.name().starts_with(service.name())
            || service.name().starts_with(other.name())
            || other.has_labels(service.at("spec.selector"))
            || other.at("spec.template.metadata.labels").includes(service.at("spec.selector"))
            || dns::addresses(other).iter().any(|address| address.service == service.subject)
    };
    cluster.has("Pod") && cluster.age(service.created()).is_some_and(|age| age > LEFT_OVER) && !neighbours.any(is_tied)
}

fn is_switched_off(cluster: &Cluster, service: &Object) -> bool {
    let mut workloads =
        ["Deployment", "StatefulSet"].into_iter().flat_map(|kind| cluster.within(kind, service.namespace()));
    workloads.any(|workload| {
        workload.is_stopped_on_purpose()
            && workload.at("spec.template.metadata.labels").includes(service.at("spec.selector"))
    })
}

pub fn ingress_class_missing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let ingresses = own(cluster, "Ingress").chain(own(cluster, "Ingress.networking.k8s.io"));
    let mut observations = Vec::new();
    for ingress in ingresses {
        if let Some(class) = routes::missing_class(cluster, ingress).and_then(|class| ingress.quote_field(class)) {
            let observation =
                Observation::new(rule, &ingress.subject, ingress.created(), Evidence::Fact(class.clone()));
            observations
                .push(observation.value("class", &class.text).absence(format!("no IngressClass {}", class.text)));
        }
    }
    observations
}

fn selecting(cluster: &Cluster) -> impl Iterator<Item = (&Object, Quote)> {
    let services = own(cluster, "Service").filter(|service| !service.list("spec.selector").is_empty());
    services.filter_map(|service| Some((service, service.quote_setting(service.at("spec.selector").first_scalar())?)))
}

pub fn service_left_over<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let left =
        selecting(cluster).filter(|(service, _)| is_unserved(cluster, service) && is_left_over(cluster, service));
    left.map(|(service, selector)| {
        Observation::new(rule, &service.subject, service.created(), Evidence::Fact(selector))
    })
    .collect()
}

pub fn service_leads_nowhere<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = selecting(cluster).filter_map(|(service, selector)| {
        let pods = cluster.pods_behind(&service.subject);
        let since = pods.iter().filter_map(|pod| pod.created()).chain(service.created()).max();
        let observation =
            |quote, lack| Observation::new(rule, &service.subject, since, Evidence::Fact(quote)).value("lack", lack);
        if is_unserved(cluster, service) {
            let printed = services::without_endpoints(cluster, ServiceView(service)).filter(|shown| !shown.is_whole());
            let endpoints =
                printed.map(|shown| Quote::new(&shown.file, shown.at("subsets").line.into(), "subsets", ""));
            return Some(observation(selector, "has no ready pod behind it").facts(endpoints))
                .filter(|_| !is_left_over(cluster, service) && !is_switched_off(cluster, service));
        }
        let wrong = services::check_all_targets(cluster, ServiceView(service)).blockers.into_iter().next()?;
        Some(observation(wrong.proof.into_iter().next()?, "leads to no port that its pods declare"))
    });
    observations.collect()
}

/// The Service that `address` misses by a slip of the hand.
fn meant_by<'a>(cluster: &'a Cluster, address: &'a Address) -> Option<&'a Object> {
    let name = address.service.name.as_str();
    cluster.within("Service", &address.service.namespace).find(|service| {
        let is_near = name.starts_with(service.name()) || strsim::damerau_levenshtein(name, service.name()) <= TYPO;
        is_near && address.port.is_some() && services::has_port(ServiceView(service), address.port)
    })
}

/// Charts are full of addresses of parts that are switched off, so a name that leads nowhere counts
/// only if something else shows that it was meant to lead somewhere.
pub fn address_leads_nowhere<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let callers = own(cluster, "Pod").unique_by(|pod| pod.owners().next().unwrap_or(pod.subject.clone()));
    let observations = callers.flat_map(|pod| {
        dns::addresses(pod).into_iter().filter_map(move |address| {
            let (wanted, setting) = (&address.service, pod.quote_setting(address.field)?);
            let complaints = cluster.logs_of(&pod.subject).iter().flat_map(|log| &log.digest.complaints);
            let logged = complaints.rev().find(|one| words(&one.quote.text).any(|(word, _)| word == wanted.name));
            let logged = logged.map(|complaint| complaint.quote.clone());
            let observation = |subject: &Subject, flaw: String| {
                Observation::new(rule, subject, pod.created(), Evidence::Fact(setting.clone()))
                    .facts(logged.clone())
                    .value("flaw", flaw)
            };
            let caller = cluster.workload_of(pod).unwrap_or(pod.subject.clone());
            match cluster.resolve(wanted) {
                Resolution::Found(service) if !services::has_port(ServiceView(service), address.port) => {
                    let offered = service
                        .each("spec.ports[].port")
                        .into_iter()
                        .take(2)
                        .filter_map(|port| service.quote_field(port));
                    Some(
                        observation(
                            &pod.subject,
                            format!("{caller} calls port {}, which {wanted} does not have", address.port?),
                        )
                        .facts(offered),
                    )
                }
                Resolution::Missing => {
                    let workload = ["Deployment", "StatefulSet"]
                        .into_iter()
                        .find_map(|kind| cluster.get(&Subject::new(kind, &wanted.namespace, &wanted.name)));
                    let found = match (workload, meant_by(cluster, &address)) {
                        (Some(workload), _) => observation(
                            wanted,
                            format!(
                                "{wanted} does not exist, although {caller} calls it and {} is there",
                                workload.subject
                            ),
                        ),
                        (_, Some(meant)) => observation(
                            &pod.subject,
                            format!("{caller} calls {}, but the Service is named {}", wanted.name, meant.name()),
                        )
                        .facts([meant.quote_name()]),
                        _ => logged.as_ref().map(|_| {
                            observation(&pod.subject, format!("{caller} calls {wanted}, which does not exist"))
                        })?,
                    };
                    Some(found.absence(format!("no {wanted} in the list of the namespace's Services")))
                }
                _ => None,
            }
        })
    });
    observations.collect()
}

/// A full quota is normal. It explains an object of a kind that it counts and that is missing.
pub fn quota_used_up<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("ResourceQuota").filter_map(|quota| {
        let full = quotas::used_up(quota);
        let mut quotes = quota.proof(full.iter().flat_map(|(hard, used)| [*hard, *used])).into_iter();
        let mut observation =
            Observation::new(rule, &quota.subject, None, Evidence::Fact(quotes.next()?)).facts(quotes.take(3));
        observation.at_issue = full.iter().map(|(hard, _)| hard.key.to_string()).collect();
        let resources = observation.at_issue.join(", ");
        Some(observation.value("resources", resources).at_most(Standing::Latent))
    });
    observations.collect()
}
