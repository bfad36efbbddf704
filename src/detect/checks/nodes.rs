//! Nodes, and the pools that update them.

use chrono::TimeDelta;
use itertools::Itertools;

use crate::cluster::{Cluster, Detail, NodeView, Object, Phase, Quote, Subject, Time, is_host_of, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::{Phrase, TOPOLOGY};
use crate::kube::pools;
use crate::rules::{Confidence, Rule, Severity, ids};

/// Bare metal takes about this long to come back from a planned reboot.
const PLANNED_REBOOT: TimeDelta = minutes(15);
/// A drain, an OS update and a reboot together, with room to spare.
const PLANNED_UPDATE: TimeDelta = minutes(30);
const BARS_NAMED: usize = 3;

fn nodes(cluster: &Cluster) -> impl Iterator<Item = NodeView<'_>> {
    cluster.all("Node").map(NodeView)
}

fn cordoned_since(cluster: &Cluster, node: NodeView) -> Option<Time> {
    let events = cluster.events_about(&node.0.subject);
    let cordon = || events.iter().rfind(|event| matches!(event.reason.as_str(), "NodeNotSchedulable" | "Cordon"));
    node.cordoned_since().or_else(|| Some(cordon().filter(|_| node.is_cordoned())?.last))
}

fn pool_of<'a>(cluster: &'a Cluster, node: NodeView) -> Option<&'a Object> {
    cluster.get(&Subject::cluster_scoped("MachineConfigPool", node.pool()?))
}

/// What a node's journal has complained of lately.
pub fn journal_errors(cluster: &Cluster, node: &str) -> Vec<Quote> {
    let episodes = cluster.live_episodes(ids::NODE_NOT_READY).filter(|episode| is_host_of(&episode.subject.name, node));
    episodes.flat_map(|episode| episode.quotes()).take(3).collect()
}

pub fn not_ready<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_established = nodes(cluster).any(|node| !cluster.is_within(node.0.created(), rule.grace()));
    let observations = nodes(cluster).filter_map(|node| {
        let ready = node.0.condition("Ready").filter(|ready| ready.is("False") || ready.is("Unknown"))?;
        let subject = &node.0.subject;
        let mut observation = Observation::of_condition(rule, subject, ready)
            .clues(journal_errors(cluster, node.0.name()))
            .facts(ready.quote_key("reason"));
        if !node.0.is_whole() {
            observation = observation.warnings(cluster, subject);
        }
        if node.0.detail == Detail::Row && node.is_cordoned() {
            // That is how a node looks while it reboots for an update, and a row does not say for how long.
            observation.max_severity = Severity::Warning;
        }
        if let Some(state) = instance_state(cluster, node).filter(|state| !Phrase::InstanceRuns.is_in(&state.text)) {
            observation.lead_with(state);
        }
        if ready.is("Unknown") && observation.clue_quotes().count() == 1 {
            observation.caveats.push(
                "The trail ends here: why the kubelet fell silent is only in the node's journal or console.".to_owned(),
            );
        }
        if node.is_updating() {
            // Its pods were drained before it went down.
            observation.during.allow_from(cordoned_since(cluster, node).or(observation.during.since));
        }
        let is_rebooting =
            node.is_updating() && !node.is_degraded() && cluster.is_within(observation.during.since, PLANNED_REBOOT);
        let is_joining = cluster.is_within(node.0.created(), rule.grace()) && is_established && ready.is("False");
        Some(if is_rebooting || is_joining || is_leaving(cluster, node) {
            observation.at_most(Standing::Routine)
        } else {
            observation
        })
    });
    observations.collect()
}

/// What the provider last said of the machine beneath `node`.
fn instance_state(cluster: &Cluster, node: NodeView) -> Option<Quote> {
    cluster.get(&node.machine()?)?.quote("metadata.annotations.machine.openshift.io/instance-state")
}

fn is_leaving(cluster: &Cluster, node: NodeView) -> bool {
    let machine = node.machine().and_then(|machine| cluster.get(&machine));
    machine.is_some_and(|machine| cluster.is_within(machine.time("metadata.deletionTimestamp"), PLANNED_UPDATE))
}

pub fn config_degraded<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = nodes(cluster).filter(|node| node.is_degraded()).filter_map(|node| {
        let state = node.0.quote_field(node.machine_config("state"))?;
        let of_pool = pool_of(cluster, node).and_then(|pool| pool.condition_is("NodeDegraded", "True"));
        let daemon = cluster.pods_on(node.0.name()).find(|pod| pod.name().starts_with("machine-config-daemon"));
        let logged =
            cluster.episodes(&rule.id).iter().rfind(|episode| daemon.is_some_and(|pod| pod.subject == episode.subject));
        let since = of_pool.and_then(|condition| condition.since()).or(logged.and_then(|episode| episode.first));
        let mut clues = node
            .0
            .quote_field(node.machine_config("reason"))
            .into_iter()
            .chain(logged.into_iter().flat_map(|episode| episode.quotes()));
        let first = clues.next().unwrap_or_else(|| state.clone());
        let mut observation = Observation::new(rule, &node.0.subject, since, Evidence::Clue(first)).clues(clues);
        // A drain has been failing for long before its node is called degraded.
        if observation.says(Phrase::Drain) {
            observation.during.since = since.into_iter().chain(cordoned_since(cluster, node)).min();
        }
        Some(observation.facts([state]))
    });
    observations.collect()
}

pub fn updating<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = nodes(cluster).filter(|node| node.is_updating() && !node.is_degraded()).filter_map(|node| {
        let since = cordoned_since(cluster, node);
        let state = node
            .0
            .quote_field(node.machine_config("state"))
            .or(node.0.quote_field(node.machine_config("desiredConfig")))?;
        let observation = Observation::new(rule, &node.0.subject, since, Evidence::Fact(state))
            .facts(node.0.quote("spec.unschedulable"));
        let is_on_time = since.is_none() || cluster.is_within(since, PLANNED_UPDATE);
        Some(if is_on_time {
            observation.at_most(Standing::Routine)
        } else {
            observation.warnings(cluster, &node.0.subject)
        })
    });
    observations.collect()
}

fn cordon_observation<'r>(cluster: &Cluster, rule: &'r Rule, node: NodeView) -> Option<Observation<'r>> {
    let cordon = node
        .0
        .quote("spec.unschedulable")
        .filter(|_| node.is_cordoned() && !node.is_updating() && !node.is_degraded())?;
    let observation = Observation::new(rule, &node.0.subject, cordoned_since(cluster, node), Evidence::Fact(cordon));
    // Maintenance tools and autoscalers add a taint of their own while they work on a node.
    let is_fit = node.is_ready() && node.pressures().next().is_none() && node.custom_taints().next().is_none();
    let observation = observation.value_if(is_fit && !is_leaving(cluster, node), "fit_for_pods");
    Some(if is_leaving(cluster, node) { observation.at_most(Standing::Routine) } else { observation })
}

fn taint_observation<'r>(cluster: &Cluster, rule: &'r Rule, node: NodeView) -> Option<Observation<'r>> {
    let taint = node.custom_taints().next()?;
    let observation = Observation::new(
        rule,
        &node.0.subject,
        taint.time("timeAdded"),
        Evidence::Fact(node.0.quote_field(taint.at("key"))?),
    );
    let key = taint.text("key");
    let observation = observation.facts(node.0.quote_field(taint.at("effect"))).value("taint", key);
    let Some(owned) = TOPOLOGY.owner_of_taint(key) else {
        return Some(observation.value("removable", key));
    };
    let parts = owned.operator.iter().flat_map(|operator| {
        let workloads =
            ["Deployment", "DaemonSet", "Pod"].into_iter().flat_map(|kind| cluster.parts_of(operator, kind));
        workloads.map(|part| part.subject.clone()).chain([Subject::cluster_scoped("ClusterOperator", operator)])
    });
    let mut observation = observation.value("controller", &owned.controller).caused_by(parts);
    observation.values.extend(owned.operator.clone().map(|operator| ("operator".into(), operator)));
    // It is where the trail ends, and not why the controller has left it.
    observation.specificity = Confidence::Medium;
    Some(observation)
}

pub fn cordoned<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    nodes(cluster).filter_map(|node| cordon_observation(cluster, rule, node)).collect()
}

pub fn tainted<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    nodes(cluster)
        .filter(|node| !node.is_cordoned() && !node.is_updating())
        .filter_map(|node| taint_observation(cluster, rule, node))
        .collect()
}

pub fn no_schedulable_workers<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let workers: Vec<NodeView> = nodes(cluster).filter(|node| !node.is_control_plane()).collect();
    let is_partial = cluster.coverage.is_pasted && !cluster.coverage.has_list("Node", "");
    let has_open_node =
        is_partial || nodes(cluster).any(|node| !node.is_cordoned() && node.barring_taints().next().is_none());
    let barred = workers.iter().map(|node| match cordon_observation(cluster, rule, *node) {
        Some(observation) => Some(observation.value("cordoned", node.0.name())),
        None => taint_observation(cluster, rule, *node).map(|observation| observation.at_most(Standing::Latent)),
    });
    let barred: Vec<Observation> = barred.collect::<Option<_>>().filter(|_| !has_open_node).unwrap_or_default();
    let bar = |barred: &Observation| {
        barred.values.get("taint").map_or("cordoned".to_owned(), |taint| format!("tainted with {taint}"))
    };
    let counts = barred.iter().map(bar).counts().into_iter().sorted();
    let mut bars = counts
        .map(|(bar, count)| format!("{count} of {} {} {bar}", workers.len(), if count == 1 { "is" } else { "are" }))
        .collect_vec();
    if bars.len() > BARS_NAMED {
        bars.splice(BARS_NAMED.., ["the rest have other taints".to_owned()]);
    }
    let bars = bars.join(", ");
    let described = barred.into_iter().map(|observation| {
        let own = bar(&observation);
        observation.value("bars", &bars).value("bar", own).value("workers", workers.len())
    });
    described.collect()
}

pub fn pool_paused<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("MachineConfigPool").filter(|pool| pool.is_true("spec.paused")).filter_map(|pool| {
        let updating = pool.condition("Updating").filter(|condition| Phrase::PoolPaused.is_in(condition.message()));
        let observation = Observation::new(rule, &pool.subject, None, Evidence::Fact(pool.quote("spec.paused")?))
            .facts(updating.map(|condition| condition.quote()))
            .facts(pool.quote("status.updatedMachineCount"))
            // Workers are paused on purpose for as long as the control plane updates.
            .value_if(pool.name() == "master" || cluster.phase() != Phase::Updating, "overdue");
        Some(if is_held_back(cluster, pool) { observation } else { observation.at_most(Standing::Latent) })
    });
    observations.collect()
}

fn has_nodes_to_update(pool: &Object) -> bool {
    pool.number("status.machineCount").unwrap_or(0) > pool.number("status.updatedMachineCount").unwrap_or(0)
}

fn is_held_back(cluster: &Cluster, pool: &Object) -> bool {
    has_nodes_to_update(pool) || cluster.phase() == Phase::Updating
}

/// Nodes that someone cordoned, and that leave their pool no room to update another.
pub fn pool_held_by_cordon<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for pool in
        cluster.all("MachineConfigPool").filter(|pool| has_nodes_to_update(pool) && !pool.is_true("spec.paused"))
    {
        let Some(updating) = pool.condition_is("Updating", "True") else { continue };
        let away = pools::holding_up(cluster, pool);
        if away.iter().any(|node| node.is_updating() || node.is_degraded() || !node.is_ready()) {
            continue;
        }
        for mut observation in away.into_iter().filter_map(|node| cordon_observation(cluster, rule, node)) {
            observation.during.since = observation.during.since.max(updating.since());
            if !cluster.is_within(observation.during.since, rule.grace()) {
                let allowance = pool.quote("spec.maxUnavailable").into_iter().chain([updating.quote()]);
                observations.push(observation.facts(allowance).value("pool", pool.name()));
            }
        }
    }
    observations
}

/// A pause that holds nothing back yet.
pub fn pool_left_paused<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let pools =
        cluster.all("MachineConfigPool").filter(|pool| pool.is_true("spec.paused") && !is_held_back(cluster, pool));
    pools
        .filter_map(|pool| {
            Some(Observation::new(rule, &pool.subject, None, Evidence::Fact(pool.quote("spec.paused")?)))
        })
        .collect()
}
