//! What a drain would run into. An update drains every node, unless there is only one.

use itertools::Itertools;

use crate::cluster::{Cluster, Field, NodeView, Object, Quote, Subject, quantity, requested};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

const WEBHOOK_KINDS: [&str; 2] = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"];

fn is_drained(cluster: &Cluster) -> bool {
    cluster.all("Node").count() != 1
}

fn is_running(pod: &Object) -> bool {
    !matches!(pod.text("status.phase"), "Succeeded" | "Failed")
}

/// A drain leaves the pods of DaemonSets and static pods where they are.
fn is_evicted(pod: &Object) -> bool {
    is_running(pod) && pod.owners().all(|owner| !matches!(owner.kind.as_str(), "DaemonSet" | "Node"))
}

fn covered<'a>(cluster: &'a Cluster, budget: &'a Object) -> impl Iterator<Item = &'a Object> {
    cluster
        .within("Pod", budget.namespace())
        .filter(|pod| is_running(pod) && pod.is_selected_by(budget.at("spec.selector")))
}

/// The budgets that allow no eviction now, of pods that a drain would evict.
fn closed_budgets(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    cluster.all("PodDisruptionBudget").filter(|budget| {
        let pods = covered(cluster, budget).collect_vec();
        is_drained(cluster)
            && budget.number("status.disruptionsAllowed") == Some(0)
            && budget.number("status.expectedPods").map_or(!pods.is_empty(), |expected| expected > 0)
            && (pods.is_empty() || pods.iter().any(|pod| is_evicted(pod)))
    })
}

/// Whether it would allow none even with all its pods well. Some operators keep such a budget on
/// purpose, and move the pod themselves when its node is cordoned.
pub fn is_hopeless(budget: &Object) -> bool {
    let expected = budget.number("status.expectedPods");
    let wanted = budget.number("spec.minAvailable").or(budget.number("status.desiredHealthy"));
    let is_moved = budget.owners().any(|owner| matches!(owner.kind.as_str(), "VirtualMachineInstance" | "CephCluster"))
        || budget.name().ends_with("-primary") && budget.label("cnpg.io/cluster").exists();
    !is_moved
        && (matches!(budget.text("spec.maxUnavailable"), "0" | "0%")
            || budget.text("spec.minAvailable") == "100%"
            || expected.is_some() && wanted >= expected)
}

fn about_budget<'r>(rule: &'r Rule, budget: &Object) -> Option<Observation<'r>> {
    let paths = [
        "spec.maxUnavailable",
        "spec.minAvailable",
        "status.disruptionsAllowed",
        "status.expectedPods",
        "status.currentHealthy",
    ];
    let mut quotes = paths.into_iter().filter_map(|path| budget.quote(path));
    Some(Observation::new(rule, &budget.subject, None, Evidence::Fact(quotes.next()?)).facts(quotes))
}

pub fn budget_never_allows<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let hopeless = closed_budgets(cluster).filter(|budget| is_hopeless(budget));
    let hopeless =
        hopeless.filter_map(|budget| Some(about_budget(rule, budget)?.value("why", "it needs every one of its pods")));
    // The API server refuses to evict a pod that two budgets cover.
    let overlapping = cluster.all("PodDisruptionBudget").filter(|_| is_drained(cluster)).filter_map(|budget| {
        let mut earlier = cluster
            .within("PodDisruptionBudget", budget.namespace())
            .take_while(|other| other.subject != budget.subject);
        let other = earlier.find(|other| {
            covered(cluster, budget).any(|pod| is_evicted(pod) && pod.is_selected_by(other.at("spec.selector")))
        })?;
        Some(
            about_budget(rule, budget)?
                .facts([other.quote_name()])
                .value("why", format!("{} covers the same pods", other.name())),
        )
    });
    hopeless.chain(overlapping).unique_by(|observation| observation.subject.clone()).collect()
}

pub fn budget_at_limit<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    closed_budgets(cluster)
        .filter(|budget| !is_hopeless(budget))
        .filter_map(|budget| about_budget(rule, budget))
        .collect()
}

/// Only the pods that were gathered count, so there is never more room than this finds.
pub fn no_room<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let open = cluster
        .all("Node")
        .map(NodeView)
        .filter(|node| !node.is_cordoned() && node.barring_taints().next().is_none())
        .collect_vec();
    let pods_on = |node: &NodeView| cluster.pods_on(node.0.name()).filter(|pod| is_running(pod));
    let observation = |node: &NodeView, quote: Option<Quote>, lack: String| {
        Observation::new(rule, &node.0.subject, None, Evidence::Fact(quote.unwrap_or_else(|| node.0.quote_name())))
            .value("lack", lack)
    };
    if let [only] = &open[..] {
        return Vec::from_iter(
            is_drained(cluster).then(|| observation(only, None, "no other node takes ordinary pods".to_owned())),
        );
    }
    let short = ["memory", "cpu"].into_iter().find_map(|resource| {
        let free = |node: &NodeView| {
            Some(
                (quantity(node.0.at("status.allocatable").text(resource))? - requested(pods_on(node), resource))
                    .max(0.0),
            )
        };
        let all_free: f64 = open.iter().map(free).sum::<Option<f64>>()?;
        let node = open.iter().find(|node| {
            requested(pods_on(node).filter(|pod| is_evicted(pod)), resource) > all_free - free(node).unwrap_or_default()
        })?;
        let quote = node.0.quote_field(node.0.at("status.allocatable").at(resource));
        Some(observation(node, quote, format!("its pods request more {resource} than the other nodes have free")))
    });
    Vec::from_iter(short)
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
