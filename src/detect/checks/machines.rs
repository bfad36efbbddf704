//! Machines that never became nodes.

use itertools::Itertools;

use crate::cluster::{Cluster, Detail, Event, NodeView, Object, Subject, minutes};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::rules::Rule;

/// Inspecting and imaging a physical host takes this long.
const BARE_METAL_PROVISIONING: chrono::TimeDelta = minutes(60);
const CREATION: chrono::TimeDelta = minutes(10);
const REPLACED_TOO_OFTEN: usize = 3;

pub fn without_node<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_missing = |machine: &&Object| match machine.text("status.phase") {
        "Failed" => true,
        "" | "Provisioning" | "Provisioned" => !machine.at("status.nodeRef").is_set(),
        _ => false,
    };
    let observations = cluster.all("Machine").filter(is_missing).map(|machine| {
        let has_failed = machine.text("status.phase") == "Failed";
        let since = machine.time("status.lastUpdated").filter(|_| has_failed).or(machine.created());
        let replaced = predecessors_replaced(cluster, machine);
        let since = replaced.first().map(|event| event.first).or(since);
        let of_provider = machine
            .conditions_at("status.providerStatus.conditions")
            .filter(|condition| condition.is("False") || condition.reason().contains("Fail"));
        let unchecked = machine.conditions().filter(|condition| condition.reason().starts_with("Error"));
        let events = cluster.warnings_about(&machine.subject, since).take(2).map(|event| event.quote());
        let mut clues = machine
            .quote("status.errorMessage")
            .into_iter()
            .chain(of_provider.chain(unchecked).map(|condition| condition.quote()))
            .chain(events)
            .chain(
                last_words::about(cluster, machine.namespace(), machine.name())
                    .filter(|_| machine.text("status.phase") != "Provisioned"),
            );
        let phase = machine.quote("status.phase").unwrap_or_else(|| machine.quote_name());
        let first = clues.next().map_or(Evidence::Fact(phase.clone()), Evidence::Clue);
        let mut observation = Observation::new(rule, &machine.subject, since, first)
            .clues(clues)
            .facts([phase])
            .clues(replaced.last().map(|event| event.quote()));
        if has_failed {
            observation.grace = minutes(0);
            return observation;
        } else if cluster.platform() == Some("BareMetal") {
            observation.grace = BARE_METAL_PROVISIONING;
        }
        // On user-provisioned hosts the installer leaves Machines that nothing ever links.
        let has_namesake = cluster.all("Node").any(|node| node.name().starts_with(machine.name()));
        let is_all_there = cluster.within("Machine", machine.namespace()).count() <= cluster.all("Node").count()
            && observation.clue_quotes().next().is_none();
        if has_namesake || is_all_there {
            observation.at_most(Standing::Latent)
        } else if cluster.is_within(since, observation.grace) {
            let has_complaint = observation.clue_quotes().next().is_some();
            // Booting takes long, but a provider creates an instance at once or not at all.
            let is_refused = has_complaint && machine.text("status.phase") != "Provisioned";
            if is_refused && observation.grace < BARE_METAL_PROVISIONING && !cluster.is_within(since, CREATION) {
                observation.grace = CREATION;
                return observation;
            }
            observation.at_most(if has_complaint { Standing::Young } else { Standing::Routine })
        } else {
            observation
        }
    });
    observations.collect()
}

/// The deletions, oldest first, by which a health check has kept replacing the Machines of this one's set. The
/// latest Machine is then young, and the trouble is not.
fn predecessors_replaced<'a>(cluster: &'a Cluster, machine: &Object) -> Vec<&'a Event> {
    let stem = |name: &str| name.rsplit_once('-').map(|(stem, _)| stem.to_owned());
    let Some(created) = machine.created() else { return Vec::new() };
    let is_replacement = |event: &&Event| {
        event.reason == "MachineDeleted"
            && created - event.last < BARE_METAL_PROVISIONING
            && stem(&event.about.name) == stem(machine.name())
    };
    let events = cluster.events().iter().filter(is_replacement).sorted_by_key(|event| event.first).collect_vec();
    // One or two are what a health check is there for.
    if events.len() >= REPLACED_TOO_OFTEN { events } else { Vec::new() }
}

/// No node is there to take ordinary pods.
pub fn no_workers<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let nodes: Vec<NodeView> = cluster.all("Node").map(NodeView).collect();
    let is_closed = |node: &NodeView| {
        // A row shows no taints, but a control-plane node that takes pods has the worker role too.
        let is_closed = node.0.detail == Detail::Row && cluster.is_openshift() && !node.roles().contains("worker");
        node.is_control_plane() && (is_closed || node.barring_taints().any(NodeView::is_control_plane_taint))
    };
    let Some(first) = nodes.first().filter(|_| nodes.iter().all(is_closed)) else { return Vec::new() };
    let quoted = |kind, name, path| {
        cluster.get(&Subject::cluster_scoped(kind, name)).and_then(|object| Some((object, object.quote(path)?)))
    };
    let of_sets = cluster.all("MachineSet").filter_map(|set| Some((set, set.quote("spec.replicas")?)));
    let mut handles = of_sets.take(1).chain(quoted("Scheduler", "cluster", "spec.mastersSchedulable")).chain(quoted(
        "MachineConfigPool",
        "worker",
        "status.machineCount",
    ));
    let (object, quote) = handles.next().unwrap_or_else(|| (first.0, first.0.quote_name()));
    let joining = ["Machine", "CertificateSigningRequest"].into_iter().flat_map(|kind| cluster.all(kind));
    let observation = Observation::new(rule, &object.subject, None, Evidence::Fact(quote))
        .facts(handles.map(|(_, quote)| quote))
        .absence(format!(
            "no worker among the {} gathered nodes, and all of those are tainted as control plane",
            nodes.len()
        ))
        .caused_by(joining.map(|object| object.subject.clone()));
    vec![observation]
}
