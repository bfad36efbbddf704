//! Follows one call from its caller to all that may answer it.

use std::net::IpAddr;

use super::admin_policies::{self, ADMIN, BASELINE};
use super::packet::{Direction, Packet, Party, is_within};
use super::{dns, firewall, overlaps, policies, services};
use crate::cluster::{Cluster, Field, Known, Names, NodeView, Object, PodView, ServiceView, Subject};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

/// Enough replicas to see whether they are treated alike.
const MAX_BACKENDS: usize = 6;

/// As far as an error or a reference tells it.
pub struct Call<'a> {
    pub from: Party<'a>,
    pub name: Option<&'a str>,
    pub address: Option<IpAddr>,
    /// What the name or the address stands for, where the caller knows.
    pub to: Option<Subject>,
    pub port: Option<u16>,
    /// It got no answer at all, as when a policy drops it.
    pub is_dropped: bool,
}

/// The policies at one end, in their order. Those that do not block are cleared.
fn pass_end(cluster: &Cluster, packet: Packet, direction: Direction) -> Known<Outcome> {
    let (own, peer) = packet.ends(direction);
    let is_own_node = matches!((own, peer), (Party::Pod(pod), Party::Host { node: Some(node), .. }) if pod.0.node_name() == node.0.name());
    if own.namespace().is_none() || is_own_node && direction == Direction::Ingress {
        return Ok(Outcome::default());
    }
    let mut decision = admin_policies::decide(cluster, ADMIN, packet, direction)?;
    if decision.is_none() {
        decision = policies::decide(cluster, packet, direction)?;
    }
    if decision.is_none() {
        decision = admin_policies::decide(cluster, BASELINE, packet, direction)?;
    }
    let mut outcome = decision.unwrap_or_default();
    let reason = match (outcome.blockers.first(), outcome.cleared.first()) {
        (Some(blocker), _) if blocker.subject.kind != "NetworkPolicy" => {
            format!("{} decides, and this does not", blocker.subject)
        }
        (Some(_), _) => return Ok(outcome),
        (None, Some(allowing)) => allowing.reason.clone(),
        (None, None) => format!("it does not apply to {packet}"),
    };
    let others = policies::near(cluster, own).into_iter().chain(cluster.all(ADMIN)).chain(cluster.all(BASELINE));
    outcome.cleared.extend(others.map(|policy| Cleared::new(policy, &reason)));
    Ok(outcome)
}

fn pass(cluster: &Cluster, packet: Packet) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.and(pass_end(cluster, packet, Direction::Egress));
    outcome.and(firewall::decide(cluster, packet));
    outcome.and(pass_end(cluster, packet, Direction::Ingress));
    if !outcome.unknown.is_empty() {
        outcome.cleared.clear();
    }
    outcome
}

/// A call that some of its `packets` get through may still work, so it is blocked only if all are.
fn pass_any(cluster: &Cluster, packets: Vec<Packet>) -> Outcome {
    let mut outcomes: Vec<Outcome> = packets.into_iter().map(|packet| pass(cluster, packet)).collect();
    let is_for_all = outcomes.iter().all(Outcome::is_blocked);
    outcomes.sort_by_key(|outcome| (!outcome.is_blocked(), outcome.is_met()));
    let mut worst = outcomes.into_iter().next().unwrap_or_default();
    for blocker in &mut worst.blockers {
        blocker.is_only_likely |= !is_for_all;
    }
    worst
}

/// Whether `address` may be that of a pod or a Service which was not gathered.
fn may_be_within(cluster: &Cluster, address: IpAddr) -> bool {
    let config = cluster.get(&Subject::cluster_scoped("Network", "cluster"));
    let stated = config.map_or(Vec::new(), |config| {
        [config.each("spec.clusterNetwork[].cidr"), config.each("spec.serviceNetwork[]")].concat()
    });
    if !stated.is_empty() {
        return stated.iter().any(|network| is_within(network.as_str(), address));
    }
    let is_private = match address {
        IpAddr::V4(address) => address.is_private() || address.octets()[0] == 100,
        IpAddr::V6(address) => address.is_unique_local(),
    };
    // By default OpenShift's pods share a /14, and its Services a /16.
    let of_pods = cluster.all("Pod").map(PodView).filter(|pod| !pod.is_on_host_network()).filter_map(PodView::address);
    let mut networks: Vec<String> = of_pods.take(100).map(|own| format!("{own}/14")).collect();
    let has_no_clue = networks.is_empty() || address.is_ipv6();
    networks.extend(cluster.all("Service").take(100).map(|service| format!("{}/16", service.text("spec.clusterIP"))));
    networks.extend(["172.30.0.0/16", "10.96.0.0/12"].map(str::to_owned));
    is_private && (has_no_clue || networks.iter().any(|network| is_within(network, address)))
}

fn at_address<'a>(cluster: &'a Cluster, names: &Names, address: IpAddr, name: Option<&'a str>) -> Party<'a> {
    match names.alias(&address.to_string()).and_then(|subject| cluster.get(subject)) {
        Some(pod) if pod.subject.kind == "Pod" => Party::Pod(PodView(pod)),
        Some(node) if node.subject.kind == "Node" => {
            Party::Host { node: Some(NodeView(node)), address: Some(address), is_router: false }
        }
        _ if may_be_within(cluster, address) => Party::Unplaced(Some(address)),
        _ => Party::Outside { name, address: Some(address) },
    }
}

/// The packets into which a call to one `entry` of the ports of `service` can turn.
fn backends<'a>(
    cluster: &'a Cluster,
    names: &Names,
    call: &Call<'a>,
    service: ServiceView<'a>,
    entry: Option<&'a Field>,
) -> Vec<Packet<'a>> {
    let protocol = entry.map_or("TCP", ServiceView::protocol);
    let target =
        entry.filter(|_| !service.is_headless() || call.port.is_none()).and_then(|entry| service.target(entry).ok());
    let own_port = call.port.filter(|_| service.is_headless());
    let packet = |to, port| Packet { from: call.from, to, port, protocol };
    let mut pods = cluster.pods_behind(&service.0.subject);
    if pods.iter().any(|pod| pod.is_ready()) {
        pods.retain(|pod| pod.is_ready());
    }
    let to_pod = |pod: &'a Object| {
        packet(
            Party::of_pod(cluster, PodView(pod)),
            target.map_or(own_port, |target| services::port_on(PodView(pod), target)),
        )
    };
    let mut packets: Vec<Packet> = pods.into_iter().take(MAX_BACKENDS).map(to_pod).collect();
    let number = target.map_or(own_port, |target| target.as_str().parse().ok());
    if packets.is_empty() && service.selector().children().is_empty() {
        let addresses =
            services::ready_addresses(cluster, service).into_iter().filter_map(|address| address.parse().ok());
        packets.extend(
            addresses.take(MAX_BACKENDS).map(|address| packet(at_address(cluster, names, address, None), number)),
        );
    }
    if packets.is_empty() {
        let is_api = service.0.subject == Subject::new("Service", "default", "kubernetes");
        let to = match service.selector().children() {
            _ if is_api => Party::API_SERVER,
            [] => Party::Unplaced(None),
            _ => Party::PodIn(service.0.namespace()),
        };
        packets.push(packet(to, number));
    }
    packets
}

fn wrong_port(cluster: &Cluster, call: &Call, service: ServiceView, port: u16) -> Blocker {
    let offered = service.ports().iter().map(|entry| entry.at("port"));
    if let Party::Pod(caller) = call.from
        && let Some(address) =
            dns::addresses(caller.0).iter().find(|one| one.service == service.0.subject && one.port == Some(port))
    {
        let reason = format!("calls port {port}, which {} does not have", service.0.subject);
        return Blocker::new(
            Barrier::Port,
            &cluster.workload_or_self(caller.0),
            reason,
            caller.0.proof([address.field]),
        )
        .against(service.0, offered);
    }
    Blocker::at(Barrier::Port, service.0, format!("has no port {port}, which {} calls", call.from), offered)
}

fn through_service<'a>(cluster: &'a Cluster, names: &Names, call: &Call<'a>, service: ServiceView<'a>) -> Outcome {
    if let Some(port) = call.port.filter(|_| !services::has_port(service, call.port)) {
        return Outcome::blocked(wrong_port(cluster, call, service, port));
    }
    let entry = services::entry_for(service, call.port);
    let mut outcome = Outcome::from(services::check_selector(cluster, service));
    match entry {
        Some(entry)
            if call.port.is_some() && ServiceView::protocol(entry) != "TCP" && !matches!(call.port, Some(53)) =>
        {
            let reason =
                format!("takes port {} only over {}, and the call is TCP", entry.text("port"), entry.text("protocol"));
            return Outcome::blocked(Blocker::at(
                Barrier::Port,
                service.0,
                reason,
                [entry.at("protocol"), entry.at("port")],
            ));
        }
        Some(entry) if service.selector().children().is_empty() => {
            outcome.and(services::check_written_endpoints(cluster, service, entry))
        }
        Some(entry) if !service.is_headless() => outcome.and(services::check_target(cluster, service, entry)),
        Some(entry) if call.port.is_some() => outcome.and(services::check_headless(cluster, service, entry)),
        Some(_) => {}
        None => outcome.and(services::check_all_targets(cluster, service)),
    }
    if let Party::Pod(caller) = call.from {
        outcome.and(services::check_locality(cluster, service, caller.0.node_name()));
    }
    if call.is_dropped && outcome.blockers.iter().all(|blocker| blocker.is_only_likely) {
        outcome.and(pass_any(cluster, backends(cluster, names, call, service, entry)));
    }
    outcome.blockers.sort_by_key(|blocker| blocker.is_only_likely);
    outcome
}

pub fn connect<'a>(cluster: &'a Cluster, names: &Names, call: &Call<'a>) -> Outcome {
    if let (Party::Pod(caller), Some(address)) = (call.from, call.address)
        && let Some(blocker) = overlaps::of_second_network(cluster, caller.0, address)
    {
        return Outcome::blocked(blocker);
    }
    let by_address = call.address.and_then(|address| names.alias(&address.to_string()).cloned());
    let by_name = call.name.and_then(|name| dns::service_at(cluster, name, call.from.namespace().unwrap_or_default()));
    // The address of a headless Service is that of one of its pods.
    let is_headless = |name: &Subject| cluster.get(name).is_some_and(|service| ServiceView(service).is_headless());
    let called = call.to.clone().or(by_name.clone().filter(is_headless)).or(by_address).or(by_name);
    let gathered = called.as_ref().and_then(|subject| cluster.get(subject));
    if let Some(service) = gathered.filter(|object| object.subject.kind == "Service") {
        return through_service(cluster, names, call, ServiceView(service));
    } else if !call.is_dropped {
        return Outcome::default();
    }
    let is_api = call.port == Some(443)
        && call.address.is_some_and(|address| address.to_string().ends_with(".0.1") && may_be_within(cluster, address));
    let (to, port) = match (call.address, call.name) {
        _ if is_api => (Party::API_SERVER, cluster.is_openshift().then_some(6443)),
        // A Service that was not gathered may lead to any port.
        _ if called.is_some() && gathered.is_none() => (Party::Unplaced(None), None),
        (Some(address), name) => match at_address(cluster, names, address, name) {
            Party::Unplaced(_) if is_within("172.30.0.0/16", address) || is_within("10.96.0.0/12", address) => {
                (Party::Unplaced(None), None)
            }
            party => (party, call.port),
        },
        (None, Some(name)) => (Party::Outside { name: Some(name), address: None }, call.port),
        (None, None) => (Party::Unplaced(None), call.port),
    };
    let mut outcome = pass(cluster, Packet { from: call.from, to, port, protocol: "TCP" });
    if let Party::Unplaced(Some(address)) = to {
        outcome.and(overlaps::of_pod_network(cluster, address));
    }
    outcome
}

/// Whether a name `server` of the cluster may ask the one at `upstream`.
pub fn forward<'a>(cluster: &'a Cluster, names: &Names, server: PodView<'a>, upstream: IpAddr) -> Outcome {
    let (from, to) = (Party::of_pod(cluster, server), at_address(cluster, names, upstream, None));
    pass(cluster, Packet { from, to, port: Some(53), protocol: "UDP" })
}

/// Whether the lookups of `pod` reach the cluster's name servers.
pub fn look_up<'a>(cluster: &'a Cluster, pod: PodView<'a>) -> Outcome {
    if pod.is_on_host_network() || dns::other_servers(cluster, pod).is_ok_and(|others| !others.is_empty()) {
        return Outcome::default();
    }
    let (service, usual_port) = dns::server(cluster);
    let namespace = if usual_port == 53 { "kube-system" } else { "openshift-dns" };
    let mut servers = cluster.pods_behind(&service);
    if servers.is_empty() {
        let is_server = |pod: &&Object| pod.name().starts_with("dns-default") || pod.name().starts_with("coredns");
        servers.extend(cluster.within("Pod", namespace).filter(is_server));
    }
    let to = servers.first().map_or(Party::PodIn(namespace), |server| Party::Pod(PodView(server)));
    pass(cluster, Packet { from: Party::Pod(pod), to, port: Some(usual_port), protocol: "UDP" })
}
