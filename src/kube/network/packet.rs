//! The two ends and the port of a connection, as a policy sees them: after a Service has been resolved.

use std::fmt;
use std::net::IpAddr;

use ipnet::IpNet;

use crate::cluster::{Cluster, Field, Known, NodeView, PodView, ServiceView, Unknown, all_of};
use crate::kube::labels::{selects_namespace_with, selects_pod};

/// OpenShift's policies select the host network by this namespace, which has no pods.
const HOST_NETWORK: &str = "openshift-host-network";
const ROUTERS: &str = "openshift-ingress";
const HOST_LABEL: (&str, &str) = ("policy-group.network.openshift.io/host-network", "");
const ROUTER_LABELS: [(&str, &str); 2] =
    [("policy-group.network.openshift.io/ingress", ""), ("network.openshift.io/policy-group", "ingress")];

#[derive(Clone, Copy)]
pub enum Party<'a> {
    /// On the pod network.
    Pod(PodView<'a>),
    /// A pod of this namespace that was not gathered.
    PodIn(&'a str),
    /// A node, or a pod on the host network such as the API server.
    Host {
        node: Option<NodeView<'a>>,
        address: Option<IpAddr>,
        is_router: bool,
    },
    Outside {
        name: Option<&'a str>,
        address: Option<IpAddr>,
    },
    /// It may be within the cluster or not.
    Unplaced(Option<IpAddr>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Ingress,
    Egress,
}

#[derive(Clone, Copy)]
pub struct Packet<'a> {
    pub from: Party<'a>,
    pub to: Party<'a>,
    pub port: Option<u16>,
    pub protocol: &'a str,
}

pub fn is_within(network: &str, address: IpAddr) -> bool {
    network.parse::<IpNet>().is_ok_and(|network| network.contains(&address))
}

impl<'a> Party<'a> {
    pub const API_SERVER: Self = Self::Host { node: None, address: None, is_router: false };

    pub fn of_pod(cluster: &'a Cluster, pod: PodView<'a>) -> Self {
        if !pod.is_on_host_network() {
            return Self::Pod(pod);
        }
        let node = cluster.node_of(pod.0);
        Self::Host { node, address: pod.address(), is_router: pod.0.namespace() == ROUTERS }
    }

    /// Any pod of `namespace`, by the one that was gathered if there is one.
    pub fn in_namespace(cluster: &'a Cluster, namespace: &'a str) -> Self {
        match cluster.within("Pod", namespace).map(PodView).find(|pod| !pod.has_ended()) {
            _ if namespace == "openshift-kube-apiserver" => Self::API_SERVER,
            Some(pod) if namespace == ROUTERS => Self::of_pod(cluster, pod),
            _ => Self::PodIn(namespace),
        }
    }

    pub fn namespace(self) -> Option<&'a str> {
        match self {
            Self::Pod(pod) => Some(pod.0.namespace()),
            Self::PodIn(namespace) => Some(namespace),
            _ => None,
        }
    }

    pub fn address(self) -> Option<IpAddr> {
        match self {
            Self::Pod(pod) => pod.address(),
            Self::PodIn(_) => None,
            Self::Host { address, .. } | Self::Outside { address, .. } | Self::Unplaced(address) => address,
        }
    }

    pub fn is_in_network(self, network: &str) -> Known<bool> {
        match self.address() {
            Some(address) => Ok(is_within(network, address)),
            None if network.ends_with("/0") => Ok(true),
            None => Err(Unknown(format!("the address of {self}"))),
        }
    }

    /// Whether it is a pod that both selectors take in. An absent selector of pods takes in all of them.
    pub fn is_selected(self, cluster: &Cluster, namespaces: &Field, pods: &Field) -> Known<bool> {
        let namespace = match self {
            Self::Unplaced(_) => return Err(Unknown(format!("what {self} is"))),
            _ => self.namespace(),
        };
        let Some(namespace) = namespace else { return Ok(false) };
        let given: &[(&str, &str)] = if namespace == ROUTERS { &ROUTER_LABELS } else { &[] };
        all_of([selects_namespace_with(cluster, namespaces, namespace, given), self.has_labels(pods)])
    }

    pub fn has_labels(self, pods: &Field) -> Known<bool> {
        match self {
            _ if pods.has_no_requirement() => Ok(true),
            Self::Pod(pod) => selects_pod(pods, pod),
            _ => Err(Unknown(format!("the labels of {self}"))),
        }
    }

    /// Whether a NetworkPolicy's peer takes in what comes from the host network.
    pub fn is_selected_as_host(self, cluster: &Cluster, namespaces: &Field, pods: &Field) -> Known<bool> {
        let Self::Host { is_router, .. } = self else { return Ok(false) };
        if !cluster.looks_like_openshift() && !cluster.all("Namespace").any(|one| one.name() == HOST_NETWORK) {
            return Err(Unknown("how the network plug-in treats the host network".to_owned()));
        }
        let given: Vec<(&str, &str)> = ROUTER_LABELS.into_iter().filter(|_| is_router).chain([HOST_LABEL]).collect();
        all_of([Ok(pods.has_no_requirement()), selects_namespace_with(cluster, namespaces, HOST_NETWORK, &given)])
    }
}

impl Direction {
    /// As a policy's spec has it.
    pub fn key(self) -> &'static str {
        if self == Self::Ingress { "ingress" } else { "egress" }
    }

    pub fn peers_key(self) -> &'static str {
        if self == Self::Ingress { "from" } else { "to" }
    }
}

impl<'a> Packet<'a> {
    /// The end that a policy covers, and its peer.
    pub fn ends(self, direction: Direction) -> (Party<'a>, Party<'a>) {
        if direction == Direction::Ingress { (self.to, self.from) } else { (self.from, self.to) }
    }

    /// Whether it goes to a port from `first` to `last` of the protocol that `entry` states.
    pub fn is_in_range(self, entry: &Field, first: Option<i64>, last: Option<i64>) -> Known<bool> {
        if !ServiceView::protocol(entry).eq_ignore_ascii_case(self.protocol) {
            return Ok(false);
        }
        let Some(first) = first else { return Ok(true) };
        let port = self.port.ok_or_else(|| Unknown("the port that is called".to_owned()))?;
        Ok((first..=last.unwrap_or(first)).contains(&port.into()))
    }

    /// A name stands for the port that the called pod declares under it.
    pub fn is_to_named_port(self, name: &str) -> Known<bool> {
        let pod = match self.to {
            Party::Pod(pod) => pod,
            Party::Host { .. } | Party::Outside { .. } => return Ok(false),
            other => return Err(Unknown(format!("the ports of {other}"))),
        };
        pod.spec()?;
        match pod.ports()?.into_iter().find(|port| port.text("name") == name) {
            Some(port) => self.is_in_range(port, port.number("containerPort"), None),
            None => Ok(false),
        }
    }
}

impl fmt::Display for Party<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pod(pod) => write!(out, "{}", pod.0.subject),
            Self::PodIn(namespace) => write!(out, "the pods of {namespace}"),
            Self::Host { is_router: true, .. } => out.write_str("the routers"),
            Self::Outside { name: Some(name), .. } => out.write_str(name),
            _ if let Some(address) = self.address() => write!(out, "{address}"),
            Self::Host { .. } => out.write_str("the host network"),
            _ => out.write_str("what it calls"),
        }
    }
}

impl fmt::Display for Packet<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "traffic from {} to {}", self.from, self.to)?;
        self.port.map_or(Ok(()), |port| write!(out, " on {} port {port}", self.protocol))
    }
}
