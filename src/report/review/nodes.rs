//! Are the nodes full?

use std::cmp::Reverse;

use itertools::Itertools;

use super::draft::Draft;
use super::format::{Cell, Row, Table};
use crate::kube::resources;
use crate::kube::scheduling::{Load, Scheduler, spare};
use crate::rules::Severity;

/// In percent of what a node can allocate.
const FULL: i128 = 90;
const RESOURCES: [&str; 2] = ["cpu", "memory"];

/// The greatest share of a resource that is requested, in percent.
fn fullness(load: &Load) -> (i128, &'static str) {
    let share =
        |resource| load.taken.requests.of(resource).saturating_mul(100).checked_div(load.allocatable(resource).ok()?);
    ["cpu", "memory", "pods"]
        .map(|resource| (share(resource).unwrap_or(0), resource))
        .into_iter()
        .max()
        .unwrap_or_default()
}

fn row(draft: &Draft, load: &Load) -> Row {
    let node = load.node.0;
    let share = |resource, amount| Cell::share(amount, load.allocatable(resource).unwrap_or(0));
    let mut cells = vec![Cell::text(node.name()), Cell::count(load.pods.len())];
    for resource in RESOURCES {
        cells.push(share(resource, load.taken.requests.of(resource)));
        cells.push(share(resource, load.taken.limits.of(resource)));
    }
    draft.row(
        cells,
        RESOURCES.iter().filter_map(|resource| node.quote_field(load.node.allocatable().ok()?.at(resource))),
    )
}

pub fn review(draft: &mut Draft) {
    let cluster = draft.cluster;
    let mut loads = Scheduler::new(cluster).loads;
    loads.retain(|load| load.node.allocatable().is_ok());
    loads.sort_by_cached_key(|load| Reverse(fullness(load).0));
    let Some(fullest) = loads.first().filter(|_| cluster.all("Pod").any(|pod| pod.is_whole())) else {
        return draft.lacks("Nodes with their pods: how full they are");
    };
    let (percent, resource) = fullness(fullest);
    let allocatable = fullest.node.allocatable().ok().and_then(|all| fullest.node.0.quote_field(all.at(resource)));
    let amounts = [fullest.taken.requests.of(resource), fullest.allocatable(resource).unwrap_or(0)]
        .map(|amount| resources::spoken(resource, amount));
    let mut answer = format!(
        "The fullest, {}, has {percent}% of its {resource} requested ({}).",
        fullest.node.0.name(),
        amounts.join(" of ")
    );
    let full = loads.iter().filter(|load| fullness(load).0 >= FULL).count();
    if full > 0 {
        draft.concern(
            Severity::Warning,
            format!("{full} of {} nodes are over {FULL}% full. {}", loads.len(), answer.trim_end_matches('.')),
            allocatable,
        );
    }
    let columns = ["Node", "Pods", "CPU requests", "CPU limits", "Memory requests", "Memory limits"];
    let table = Table::new(&columns, loads.iter().map(|load| row(draft, load)));

    let open = spare::open_to_all(loads);
    let lack = match (&open[..], spare::indispensable(&open)) {
        ([], _) => None,
        ([only], _) => Some((only, "no other node takes ordinary pods".to_owned())),
        (_, lacking) => lacking.map(|(load, resource)| (load, format!("the others have too little {resource} free"))),
    };
    if let Some((load, why)) = lack {
        let text = format!("The pods of {} could not move if it were lost: {why}", load.node.0.name());
        answer += &format!(" {text}.");
        if cluster.all("Node").nth(1).is_some() {
            draft.concern(Severity::Warning, text, Some(load.node.0.quote_name()));
        }
    } else if !open.is_empty() {
        answer += &format!(
            " Of the {} nodes that take ordinary pods, the rest have room for the gathered pods of any one.",
            open.len()
        );
    }
    let unseen = cluster.all("Namespace").filter(|namespace| !cluster.shows_pods_of(namespace.name())).collect_vec();
    if !cluster.coverage.has_list("Pod", crate::cluster::ALL_NAMESPACES)
        && (cluster.is_openshift() || !unseen.is_empty())
    {
        draft.lacks("The pods of most applications, so the nodes may be fuller, and more may have restarted");
    }
    draft.section("nodes", "Are the nodes full?", answer, vec![table]);
}
