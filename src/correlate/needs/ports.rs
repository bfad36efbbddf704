//! Ports on a pod's own node: one that the kubelet probes, and one that another pod has taken.

use super::evaluation;
use crate::cluster::{Cluster, Field, Level, Object, PodView, Subject, port_at, words};
use crate::correlate::explanation::Reach;
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::knowledge::Phrase;
use crate::kube::network::services::{self, Disagreement};
use crate::kube::{Barrier, Blocker};
use crate::logline::log_level;

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Some(pod) = inquiry.cluster.get(&inquiry.symptom.subject).filter(|_| inquiry.symptom.is_kind("Pod")) else {
        return Vec::new();
    };
    let found =
        [(wrong_probe(inquiry, pod), "the kubelet probes that port"), (taken(inquiry, pod), "both run on one node")];
    found.into_iter().filter_map(|(blocker, why)| evaluation::candidate(inquiry, blocker?, Reach::Own, why)).collect()
}

fn wrong_probe(inquiry: &Inquiry, pod: &Object) -> Option<Blocker> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    if !symptom.says(Phrase::Probe) {
        return None;
    }
    let probes = ["readinessProbe", "livenessProbe", "startupProbe"]
        .map(|probe| pod.each(&format!("spec.containers[].{probe}[].port")));
    let (port, how) =
        probes.iter().flatten().find_map(|port| Some((*port, services::disagreement(PodView(pod), port, "TCP")?)))?;
    // A program that complains has a reason of its own not to listen yet.
    let complains =
        symptom.clue_quotes().any(|clue| clue.key.is_empty() && log_level(&clue.text) > Some(Level::Warning));
    let mut logged = cluster.logs_of(&pod.subject).iter().flat_map(|log| &log.digest.last_lines);
    let has_used_it = logged.any(|(_, line)| words(line).any(|(word, _)| word == port.as_str()));
    let probes_it =
        |peer: &&Object| peer.each("spec.containers[][][].port").iter().any(|other| other.as_str() == port.as_str());
    let works_elsewhere = cluster.peers_of(pod).iter().any(|peer| peer.is_ready() && probes_it(peer));
    if complains || has_used_it || works_elsewhere {
        return None;
    }
    let reason = format!("probes port {}, which its containers do not declare", port.as_str());
    let proof = [pod.proof([port]), services::quote_declared_ports(PodView(pod))].concat();
    Some(
        Blocker::new(Barrier::Port, &cluster.workload_or_self(pod), reason, proof)
            .only_likely_if(how == Disagreement::Likely),
    )
}

/// Of two workloads that want one port, the newer is at fault, or else the one that is not the platform's.
pub fn came_second(cluster: &Cluster, holder: &Subject, victim: &Subject) -> bool {
    let created =
        |workload: &Subject| cluster.get(workload).or(cluster.pods_of(workload).next()).and_then(Object::created);
    created(holder) > created(victim) || cluster.is_app_on_openshift(holder) && !cluster.is_app_on_openshift(victim)
}

/// The field by which `pod` listens on one of the node's own `ports`.
fn listens_on<'a>(pod: &'a Object, ports: &[String]) -> Option<&'a Field> {
    let paths: &[&str] = if PodView(pod).is_on_host_network() {
        &["ports[].containerPort", "args[]", "command[]"]
    } else {
        &["ports[].hostPort"]
    };
    let mut settings = paths.iter().flat_map(|path| pod.each(&format!("spec.containers[].{path}")));
    settings.find(|setting| words(setting.as_str()).any(|(word, _)| ports.iter().any(|port| port == word)))
}

/// The scheduler knows only of declared ports, so a pod on the host network can meet another as it starts.
fn taken(inquiry: &Inquiry, pod: &Object) -> Option<Blocker> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    if pod.node_name().is_empty() || !PodView(pod).is_on_host_network() {
        return None;
    }
    let mut wanted = Vec::new();
    for clue in symptom.clue_quotes().filter(|clue| Phrase::PortTaken.is_in(&clue.text)) {
        let ports = clue.text.match_indices(':').filter_map(|(at, _)| port_at(&clue.text[at..]));
        wanted.extend(ports.filter(|port| *port >= 80).map(|port| port.to_string()));
    }
    let own = cluster.workload_or_self(pod);
    for other in
        cluster.pods_on(pod.node_name()).filter(|other| !wanted.is_empty() && other.text("status.phase") == "Running")
    {
        let holder = cluster.workload_or_self(other);
        if let Some(port) = listens_on(other, &wanted).filter(|_| holder != own && came_second(cluster, &holder, &own))
        {
            let proof = other.proof([port, other.at("spec.nodeName")]);
            return Some(Blocker::new(Barrier::Port, &holder, format!("holds a host port that {own} needs"), proof));
        }
    }
    None
}
