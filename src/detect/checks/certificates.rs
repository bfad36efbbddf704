//! Kubelets' certificate requests that nobody has approved. The name in one tells its story.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::cluster::{Cluster, NodeView, Object, Subject, minutes};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::rules::{Rule, Severity};

const NODE_USER: &str = "system:node:";
const APPROVER: &str = "openshift-cluster-machine-approver";
/// From a node's last heartbeat to its first request after a reboot.
const REBOOT: chrono::TimeDelta = minutes(20);

struct Request<'a> {
    csr: &'a Object,
    node: Option<String>,
    is_serving: bool,
}

fn requests(cluster: &Cluster) -> impl Iterator<Item = Request<'_>> {
    cluster.all("CertificateSigningRequest").filter_map(|csr| {
        let user = csr.text("spec.username");
        let is_serving = csr.list("spec.usages").iter().any(|usage| usage.as_str() == "server auth")
            || csr.text("spec.signerName").ends_with("/kubelet-serving");
        let is_kubelets = csr.text("spec.signerName").contains("kubelet")
            || user.ends_with(":node-bootstrapper")
            || user.starts_with(NODE_USER);
        let node = user.strip_prefix(NODE_USER).map(str::to_owned).or_else(|| requested_node(csr.text("spec.request")));
        is_kubelets.then_some(Request { csr, node, is_serving })
    })
}

/// The node in the request's common name. In DER, a short string follows its length.
fn requested_node(request: &str) -> Option<String> {
    let pem = String::from_utf8(STANDARD.decode(request).ok()?).ok()?;
    let der = STANDARD.decode(pem.lines().filter(|line| !line.starts_with("-----")).collect::<String>()).ok()?;
    let start = memchr::memmem::find(&der, NODE_USER.as_bytes())?;
    let length = usize::from(*der.get(start.checked_sub(1)?)?);
    String::from_utf8(der.get(start + NODE_USER.len()..start + length)?.to_vec()).ok()
}

/// Requests that are pending, and that no later approval or join has made pointless.
fn waiting(cluster: &Cluster) -> Vec<Request<'_>> {
    let (pending, decided): (Vec<_>, Vec<_>) =
        requests(cluster).partition(|request| request.csr.conditions().next().is_none());
    let is_superseded = |request: &Request| {
        let has_joined = node_of(cluster, request).is_some_and(NodeView::is_ready) && !request.is_serving;
        let is_twin = |other: &Request| (&other.node, other.is_serving) == (&request.node, request.is_serving);
        has_joined || decided.iter().any(|other| is_twin(other) && other.csr.created() >= request.csr.created())
    };
    pending.into_iter().filter(|request| !is_superseded(request)).collect()
}

fn node_of<'a>(cluster: &'a Cluster, request: &Request) -> Option<NodeView<'a>> {
    cluster.get(&Subject::cluster_scoped("Node", request.node.as_ref()?)).map(NodeView)
}

fn request_observation<'r>(cluster: &Cluster, rule: &'r Rule, request: &Request) -> Observation<'r> {
    let csr = request.csr;
    let refusal = last_words::about(cluster, APPROVER, csr.name());
    Observation::new(rule, &csr.subject, csr.created(), Evidence::Fact(refusal.unwrap_or_else(|| csr.quote_name())))
        .facts([csr.quote_name()].into_iter().chain(csr.quote("spec.signerName")).chain(csr.quote("spec.username")))
        .absence("no Approved or Denied condition on the request".to_owned())
        .value("requester", request.node.as_deref().unwrap_or("a node"))
}

pub fn pending<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = waiting(cluster).into_iter().map(|request| {
        let story = match node_of(cluster, &request) {
            _ if request.is_serving => "its logs and metrics cannot be read",
            Some(_) => "it cannot renew its expired certificate",
            None => "it cannot join",
        };
        let mut observation = request_observation(cluster, rule, &request)
            .value("story", story)
            .value_if(is_expected(cluster, &request), "expected");
        if request.is_serving {
            observation.max_severity = Severity::Warning;
        }
        if is_localhost(&request) { observation.at_most(Standing::Latent) } else { observation }
    });
    observations.collect()
}

/// Whether the cluster knows the host that asks, as a Node or as a Machine.
fn is_expected(cluster: &Cluster, request: &Request) -> bool {
    let Some(name) = request.node.as_deref() else { return false };
    let is_its_machine = |machine: &Object| {
        machine.name() == name
            || machine.each("status.addresses[].address").iter().any(|address| address.as_str() == name)
    };
    node_of(cluster, request).is_some() || cluster.all("Machine").any(is_its_machine)
}

fn is_localhost(request: &Request) -> bool {
    request.node.as_ref().is_some_and(|node| node.starts_with("localhost"))
}

/// A node fell silent, and soon afterwards a name that the cluster does not know asked to join.
pub fn hostname_changed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let strangers =
        waiting(cluster).into_iter().filter(|request| !request.is_serving && node_of(cluster, request).is_none());
    let observations = strangers.filter_map(|request| {
        let host = |name: &str| name.split('.').next().map(str::to_owned);
        let mut silent = cluster.all("Node").filter_map(|node| Some((node, node.condition_is("Ready", "Unknown")?)));
        let lost = silent.find(|(node, ready)| {
            let is_soon_after =
                ready.since().zip(request.csr.created()).is_some_and(|(since, asked)| (asked - since).abs() < REBOOT);
            let is_same_host = request.node.as_deref().and_then(host) == host(node.name());
            is_same_host || is_localhost(&request) || (is_soon_after && NodeView(node).is_updating())
        });
        let mut observation = request_observation(cluster, rule, &request);
        match lost {
            Some((node, ready)) => {
                observation.subject = node.subject.clone();
                observation.during.since = ready.since();
                Some(observation.facts([ready.quote()]).value("request", request.csr.name()))
            }
            None => is_localhost(&request).then(|| observation.value("request", request.csr.name())),
        }
    });
    observations.collect()
}
