//! What a drain would run into. An update drains every node, unless there is only one.

use itertools::Itertools;

use crate::cluster::{BudgetView, Cluster, Field, Object, PodView, Quote, Subject};
use crate::detect::{Evidence, Observation};
use crate::kube::eviction::{self, Budgets};
use crate::kube::scheduling::{Scheduler, spare};
use crate::kube::{Blocker, pools};
use crate::rules::Rule;

const WEBHOOK_KINDS: [&str; 2] = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];

fn is_drained(cluster: &Cluster) -> bool {
    cluster.all("Node").count() != 1
}

/// The budgets that allow no eviction now, of pods that a drain would evict.
fn closed_budgets(cluster: &Cluster) -> Vec<BudgetView<'_>> {
    if !is_drained(cluster) {
        return Vec::new();
    }
    let mut closed =
        cluster.all("PodDisruptionBudget").map(BudgetView).filter(|budget| budget.allows_none()).collect_vec();
    closed.retain(|budget| match &eviction::covered(cluster, *budget).unwrap_or_default()[..] {
        [] => budget.expected() > Some(0) || budget.sync_failure().is_some(),
        pods => pods.iter().any(|pod| eviction::is_drained(*pod)),
    });
    closed
}

/// Some operators keep a budget that never allows an eviction on purpose, and move the pod themselves
/// when its node is cordoned.
pub fn why_hopeless(budget: BudgetView) -> Option<Blocker> {
    let is_moved =
        budget.0.owners().any(|owner| matches!(owner.kind.as_str(), "VirtualMachineInstance" | "CephCluster"))
            || budget.0.name().ends_with("-primary") && budget.0.label("cnpg.io/cluster").exists();
    eviction::never_allows(budget).filter(|_| !is_moved)
}

fn with_proof<'r>(rule: &'r Rule, subject: &Subject, proof: Vec<Quote>) -> Option<Observation<'r>> {
    Some(Observation::new(rule, subject, None, Evidence::Fact(proof.first()?.clone())).facts(proof))
}

pub fn budget_never_allows<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut blockers = closed_budgets(cluster).into_iter().filter_map(why_hopeless).collect_vec();
    if is_drained(cluster) {
        let budgets = Budgets::new(cluster);
        let covered_twice =
            cluster.all("Pod").map(PodView).filter(|pod| budgets.of(*pod).len() > 1 && eviction::is_drained(*pod));
        blockers.extend(covered_twice.flat_map(|pod| budgets.evict(pod).blockers));
    }
    let distinct = blockers.into_iter().unique_by(|blocker| blocker.subject.clone());
    distinct
        .filter_map(|blocker| Some(with_proof(rule, &blocker.subject, blocker.proof)?.value("why", blocker.reason)))
        .collect()
}

pub fn budget_at_limit<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let at_limit = closed_budgets(cluster).into_iter().filter(|budget| why_hopeless(*budget).is_none());
    at_limit
        .filter_map(|budget| with_proof(rule, &budget.0.subject, budget.0.proof(budget.deciding_fields())))
        .collect()
}

/// A node that is out of service counts against its pool's `maxUnavailable`.
pub fn pool_cannot_roll<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for pool in cluster.all("MachineConfigPool").filter(|pool| !pool.is_true("spec.paused")) {
        for node in
            pools::holding_up(cluster, pool).into_iter().filter(|node| node.is_cordoned() && !node.is_updating())
        {
            let proof = [
                node.0.proof([node.cordon()]),
                pool.proof([pool.at("spec.maxUnavailable"), pool.at("status.unavailableMachineCount")]),
            ];
            observations
                .extend(with_proof(rule, &node.0.subject, proof.concat()).map(|one| one.value("pool", pool.name())));
        }
    }
    observations
}

pub fn no_room<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let open = spare::open_to_all(Scheduler::new(cluster).loads);
    let (node, proof, lack) = match &open[..] {
        [only] if is_drained(cluster) => {
            (only.node.0, vec![only.node.0.quote_name()], "no other node takes ordinary pods".to_owned())
        }
        [_, _, ..] if let Some((load, resource)) = spare::indispensable(&open) => {
            let proof = load.node.0.proof(load.node.allocatable().map(|allocatable| allocatable.at(resource)));
            (load.node.0, proof, format!("its pods request more {resource} than the other nodes have free"))
        }
        _ => return Vec::new(),
    };
    Vec::from_iter(with_proof(rule, &node.subject, proof).map(|one| one.value("lack", lack)))
}

/// Each webhook that fails closed and that the platform does not run, with its configuration and its Service.
fn strict_webhooks(cluster: &Cluster) -> Vec<(&Object, &Field, Subject)> {
    let mut found = Vec::new();
    for configuration in WEBHOOK_KINDS.into_iter().flat_map(|kind| cluster.all(kind)) {
        for webhook in configuration.list("webhooks") {
            let called = webhook.at("clientConfig.service");
            let service = Subject::new("Service", called.text("namespace"), called.text("name"));
            // The platform's own single replicas guard resources that an update can wait for.
            if called.is_set() && webhook.text("failurePolicy") != "Ignore" && cluster.operator_of(&service).is_none() {
                found.push((configuration, webhook, service));
            }
        }
    }
    found
}

pub fn shows_webhook_servers(cluster: &Cluster) -> bool {
    WEBHOOK_KINDS.iter().any(|kind| cluster.has(kind) || cluster.coverage.has_list(kind, ""))
        && strict_webhooks(cluster).iter().all(|(.., service)| cluster.get(service).is_some())
}

pub fn webhook_on_one_node<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let webhooks = strict_webhooks(cluster).into_iter().filter(|_| is_drained(cluster));
    let observations = webhooks.filter_map(|(configuration, webhook, service)| {
        let node = only_node(cluster, &service)?;
        let mut quotes =
            ["failurePolicy", "name"].into_iter().filter_map(|key| configuration.quote_field(webhook.at(key)));
        let observation = Observation::new(rule, &configuration.subject, None, Evidence::Fact(quotes.next()?))
            .facts(quotes)
            .facts([node.clone()]);
        Some(observation.value("webhook", webhook.text("name")).value("service", &service).value("node", node.text))
    });
    observations.unique_by(|observation| observation.subject.clone()).collect()
}

/// Where it says that one node has all that serves `service`.
fn only_node(cluster: &Cluster, service: &Subject) -> Option<Quote> {
    let pods =
        cluster.pods_behind(service).into_iter().filter(|pod| pod.is_ready()).map(|pod| (pod, pod.at("spec.nodeName")));
    let endpoints = cluster.get(&Subject::new("Endpoints", &service.namespace, &service.name)).into_iter();
    let addresses = endpoints.flat_map(|endpoints| {
        endpoints.each("subsets[].addresses[].nodeName").into_iter().map(move |node| (endpoints, node))
    });
    let places: Vec<(&Object, &Field)> = pods.chain(addresses).collect();
    let (object, node) = places.first().filter(|_| places.iter().map(|(_, node)| node.as_str()).all_equal())?;
    object.quote_field(node)
}
