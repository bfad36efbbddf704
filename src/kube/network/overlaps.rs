//! Host names and addresses that two things lay claim to, where only one can have them.

use std::net::IpAddr;

use super::packet::is_within;
use crate::cluster::{Cluster, Field, Object, Subject};
use crate::kube::{Barrier, Blocker, Outcome};

/// The older Route for which the routers reject `route`. By default a host belongs to one namespace, and within
/// that each path to one Route.
pub fn of_host(cluster: &Cluster, route: &Object) -> Outcome {
    let host = route.text("spec.host");
    let is_rejected = route.conditions_at("status.ingress[].conditions").any(|admitted| admitted.is("False"));
    if !is_rejected || host.is_empty() {
        return Outcome::default();
    }
    let is_rival = |other: &&Object| {
        let is_same_path = other.text("spec.path") == route.text("spec.path");
        other.text("spec.host") == host && (is_same_path || other.namespace() != route.namespace())
    };
    let oldest = cluster.all("Route").filter(is_rival).min_by_key(|other| other.created());
    match oldest.filter(|oldest| oldest.created() < route.created()) {
        Some(holder) => {
            let reason = format!("holds the host of {}, since it is older", route.subject);
            let fields = [holder.at("spec.host"), holder.at("metadata.creationTimestamp")];
            Outcome::blocked(Blocker::at(Barrier::Taken, holder, reason, fields))
        }
        None => Outcome::default(),
    }
}

/// A Service that has the routers' virtual address. Each node then sends that traffic to the Service.
pub fn of_routers_address(cluster: &Cluster) -> Outcome {
    let mut outcome = Outcome::default();
    let Some(platform) = cluster.get(&Subject::cluster_scoped("Infrastructure", "cluster")) else { return outcome };
    let of_routers = ["ingressIP", "ingressIPs[]"].map(|key| platform.each(&format!("status.platformStatus[].{key}")));
    let of_routers: Vec<&Field> = of_routers.concat();
    for service in cluster.all("Service").filter(|service| service.namespace() != "openshift-ingress") {
        let has_their_port = service.each("spec.ports[].port").iter().any(|port| matches!(port.as_str(), "80" | "443"));
        for own in [service.each("spec.externalIPs[]"), service.each("status.loadBalancer.ingress[].ip")].concat() {
            if let Some(theirs) = of_routers.iter().find(|theirs| has_their_port && theirs.as_str() == own.as_str()) {
                let reason = format!("has the address {}, which is the routers'", own.as_str());
                outcome.blockers.push(Blocker::at(Barrier::Taken, service, reason, [own]).against(platform, [*theirs]));
            }
        }
    }
    outcome
}

/// A further network of `pod` whose range holds `address`, although that is a Service's. The more specific route wins.
pub fn of_second_network(cluster: &Cluster, pod: &Object, address: IpAddr) -> Option<Blocker> {
    let attached = pod.annotation("k8s.v1.cni.cncf.io/networks");
    let config = cluster.get(&Subject::cluster_scoped("Network", "cluster")).filter(|_| !attached.is_empty())?;
    let of_services = config.list("spec.serviceNetwork").iter().find(|network| is_within(network.as_str(), address))?;
    for network in cluster.all("NetworkAttachmentDefinition") {
        let is_attached = attached.split([',', '/', '"', '@', ' ']).any(|name| name == network.name());
        let mut ranges = network.text("spec.config").split('"').filter(|part| !part.ends_with("/0"));
        if let Some(range) = ranges.find(|range| is_attached && range.contains('/') && is_within(range, address)) {
            let reason = format!("gives {} the range {range}, which hides the Service at {address}", pod.subject);
            return Some(
                Blocker::at(Barrier::Taken, network, reason, [network.at("spec.config")])
                    .against(config, [of_services]),
            );
        }
    }
    None
}

/// The subnets from which the pods of `node` get their addresses, under OVN-Kubernetes.
fn subnets(node: &Object) -> impl Iterator<Item = &str> {
    node.annotation("k8s.ovn.org/node-subnets").split('"').filter(|part| part.contains('/'))
}

/// The pod network, if `address` lies in it and in no node's subnet. Such packets never leave the cluster.
pub fn of_pod_network(cluster: &Cluster, address: IpAddr) -> Outcome {
    let Some(config) = cluster.get(&Subject::cluster_scoped("Network", "cluster")) else { return Outcome::default() };
    let is_elsewhere =
        |node: &Object| subnets(node).next().is_some() && !subnets(node).any(|subnet| is_within(subnet, address));
    let is_no_pods = cluster.all("Node").next().is_some() && cluster.all("Node").all(is_elsewhere);
    let networks = config.each("spec.clusterNetwork[].cidr");
    match networks.into_iter().find(|network| is_no_pods && is_within(network.as_str(), address)) {
        Some(network) => {
            let reason = format!("gives {} to pods, so a call to {address} never leaves the cluster", network.as_str());
            // It may also be the address of a pod on a node that has since been removed.
            Outcome::blocked(Blocker::at(Barrier::Taken, config, reason, [network]).only_likely_if(true))
        }
        None => Outcome::default(),
    }
}
