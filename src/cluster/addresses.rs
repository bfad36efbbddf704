//! The Services that a pod is told to call, and the ports on which a pod can be called.

use itertools::Itertools;

use super::{Cluster, Detail, Field, Object, Subject, words};

/// A host of this cluster, in one of a pod's variables.
pub struct Address<'a> {
    pub field: &'a Field,
    pub service: Subject,
    pub port: Option<&'a str>,
}

/// How a port compares with those that a pod declares.
#[derive(Clone, Copy, PartialEq)]
pub enum Disagreement {
    /// A name or a protocol that it does not have, which cannot work.
    Certain,
    /// A number that it does not declare, on which it may listen all the same.
    Likely,
}

/// The name and the namespace in `web`, `web.shop.svc` or `web.shop.svc.cluster.local`.
fn service_at<'a>(host: &'a str, home: &'a str) -> Option<Subject> {
    let is_label = |label: &str| {
        label.starts_with(|c: char| c.is_ascii_lowercase())
            && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    match host.split('.').collect_vec()[..] {
        [name] if is_label(name) && name != "localhost" => Some(Subject::new("Service", home, name)),
        [name, namespace, "svc", ..] if is_label(name) => Some(Subject::new("Service", namespace, name)),
        _ => None,
    }
}

impl Object {
    pub fn addresses(&self) -> Vec<Address<'_>> {
        let addresses = self.each("spec.containers[].env[]").into_iter().filter_map(|variable| {
            let (name, field) = (variable.text("name"), variable.at("value"));
            let is_meant =
                ["ADDR", "ADDRESS", "HOST", "URL", "URI", "ENDPOINT", "SERVER"].iter().any(|word| name.ends_with(word));
            let url =
                field.as_str().split_once("://").map(|(_, rest)| rest.split(['/', '?']).next().unwrap_or_default());
            let authority = url.unwrap_or(field.as_str()).rsplit('@').next()?;
            let (host, port) = authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)));
            let is_address = (is_meant || url.is_some()) && port.is_none_or(|port| port.parse::<u16>().is_ok());
            Some(Address { field, service: service_at(host, self.namespace()).filter(|_| is_address)?, port })
        });
        addresses.collect()
    }

    pub fn declared_ports(&self) -> Vec<&Field> {
        self.each("spec.containers[].ports[]")
    }

    /// Of a pod, with a port that something calls on it.
    pub fn disagreement(&self, port: &Field, protocol: &str) -> Option<Disagreement> {
        let or_tcp = |protocol: &str| if protocol.is_empty() { "TCP" } else { protocol }.to_owned();
        let declared = self.declared_ports();
        let same = declared
            .iter()
            .filter(|own| [own.text("name"), own.text("containerPort")].contains(&port.as_str()))
            .collect_vec();
        if !same.is_empty() {
            return same
                .iter()
                .all(|own| or_tcp(own.text("protocol")) != or_tcp(protocol))
                .then_some(Disagreement::Certain);
        } else if port.as_str().parse::<u16>().is_err() {
            // Most clients describe a port without its name.
            let shows_names = self.is_whole() && self.at("spec.containers").is_set();
            return Some(Disagreement::Certain).filter(|_| !port.as_str().is_empty() && shows_names);
        }
        let settings =
            ["command[]", "args[]", "env[].value"].map(|path| self.each(&format!("spec.containers[].{path}")));
        let is_set =
            settings.iter().flatten().any(|setting| words(setting.as_str()).any(|(word, _)| word == port.as_str()));
        (!is_set && !declared.is_empty()).then_some(Disagreement::Likely)
    }
}

impl Cluster {
    /// The object that shows `service` to have no endpoints, if one does.
    pub fn without_endpoints<'a>(&'a self, service: &'a Object) -> Option<&'a Object> {
        let endpoints = self.get(&Subject::new("Endpoints", service.namespace(), service.name()));
        let shown = endpoints
            .into_iter()
            .chain([service])
            .find(|shown| shown.at("subsets").exists() || shown.subject.kind == "Endpoints" && shown.is_whole());
        shown.filter(|shown| shown.each("subsets[].addresses[]").is_empty())
    }

    /// Each port of `service` on which `pod` does not seem to listen, with the field that names it.
    pub fn misdirected_ports<'a>(
        &self,
        service: &'a Object,
        pod: &Object,
    ) -> Vec<(&'a Field, &'a Field, Disagreement)> {
        let ports = service.list("spec.ports").iter().filter(|_| service.detail > Detail::Row);
        let wrong = ports.filter_map(|entry| {
            let target = if entry.at("targetPort").is_set() { entry.at("targetPort") } else { entry.at("port") };
            // A ready pod is left out of the endpoints only for want of a port of that name.
            let is_unnamed = || {
                target.as_str().parse::<u16>().is_err() && pod.is_ready() && self.without_endpoints(service).is_some()
            };
            let how = pod
                .disagreement(target, entry.text("protocol"))
                .or_else(|| is_unnamed().then_some(Disagreement::Certain));
            Some((entry, target, how?))
        });
        wrong.collect()
    }
}
