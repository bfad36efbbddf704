//! `Upgradeable=False`, traced to the object behind it. It bars only a minor update.

use itertools::Itertools;

use crate::cluster::{Cluster, Condition, Minor, Object, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::{OPERATORS, Phrase};
use crate::rules::Rule;

/// Another check reports this reason.
const OVERRIDES_SET: &str = "ClusterVersionOverridesSet";

pub fn not_upgradeable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    if !cluster.is_minor_update() {
        return Vec::new();
    }
    let of_operators = cluster
        .all("ClusterOperator")
        .filter_map(|operator| Some((operator, operator.condition_is("Upgradeable", "False")?)));
    let of_operators = of_operators.collect_vec();
    let of_version = cluster.cluster_version().into_iter().flat_map(|version| {
        let all = version
            .conditions()
            .filter(|condition| condition.kind().starts_with("Upgradeable") && condition.is("False"))
            .collect_vec();
        // With several reasons, each has a condition of its own beside their sum.
        let is_sum = |condition: &Condition| condition.kind() == "Upgradeable" && all.len() > 1;
        let is_repeated =
            |condition: &Condition| !of_operators.is_empty() && Phrase::AboutOperators.is_in(condition.message());
        let own = all
            .iter()
            .filter(|condition| !is_sum(condition) && !is_repeated(condition) && condition.reason() != OVERRIDES_SET);
        own.map(|condition| (version, *condition)).collect_vec()
    });
    let stated =
        of_operators.iter().copied().chain(of_version).flat_map(|(object, condition)| traced(rule, object, condition));
    let found = unacknowledged(cluster, rule).into_iter().chain(stated).chain(capped_operators(cluster, rule));
    found.unique_by(|observation| observation.subject.clone()).collect()
}

fn traced<'r>(rule: &'r Rule, object: &Object, condition: Condition) -> Vec<Observation<'r>> {
    let observation = |subject: &Subject, fix: &str| {
        Observation::of_condition(rule, subject, condition).facts(condition.quote_key("reason")).value("fix", fix)
    };
    let capped = capping_operators(condition.message()).map(|subject| observation(&subject, UPDATE_IT)).collect_vec();
    let gate = OPERATORS.gates.iter().find(|gate| gate.reason.is_match(condition.reason()));
    match gate {
        _ if !capped.is_empty() => capped,
        Some(gate) => vec![observation(&Subject::new(&gate.kind, &gate.namespace, &gate.name), &gate.fix)],
        None => vec![observation(&object.subject, "Do what the message asks")],
    }
}

/// The operators of which OLM says that they support no later release.
pub fn capping_operators(message: &str) -> impl Iterator<Item = Subject> {
    Phrase::CappedOperator.captures(message).filter_map(|found| {
        let (namespace, name) = found.get("old").or(found.get("new"))?.split_once('/')?;
        Some(Subject::new("ClusterServiceVersion", namespace, name))
    })
}

const UPDATE_IT: &str = "Update the operator to a version that supports the next minor release, or uninstall it";

/// OLM says as much itself, but an Insights archive or a stale status may not show it.
fn capped_operators<'c, 'r: 'c>(cluster: &'c Cluster, rule: &'r Rule) -> impl Iterator<Item = Observation<'r>> + 'c {
    let originals = cluster
        .all("ClusterServiceVersion")
        .filter(|csv| !csv.label("olm.copiedFrom").exists() && csv.text("status.reason") != "Copied");
    originals.filter_map(move |csv| {
        let properties =
            ["operatorframework.io/properties", "olm.properties"].map(|key| csv.at("metadata.annotations").at(key));
        let (field, found) = properties
            .into_iter()
            .find_map(|field| Some((field, Phrase::MaxVersion.captures(field.as_str()).next()?)))?;
        let cap = Minor::of(&found["version"]).filter(|cap| {
            cluster.update_to.as_ref().is_some_and(|target| target.minor.kubernetes() > cap.kubernetes())
        })?;
        let observation = Observation::new(rule, &csv.subject, None, Evidence::Fact(csv.quote_field(field)?));
        Some(observation.value("fix", UPDATE_IT).value("message", format!("it supports nothing after {cap}")))
    })
}

fn unacknowledged<'r>(cluster: &Cluster, rule: &'r Rule) -> Option<Observation<'r>> {
    let gates = cluster.get(&Subject::new("ConfigMap", "openshift-config-managed", "admin-gates"))?;
    let acks = cluster.get(&Subject::new("ConfigMap", "openshift-config", "admin-acks"))?;
    let own = format!("ack-{}-", cluster.minor()?);
    let open = gates
        .list("data")
        .iter()
        .filter(|gate| gate.key.starts_with(&own) && !acks.at("data").is_true(&gate.key))
        .collect_vec();
    let quotes = open.iter().filter_map(|gate| gates.quote_field(gate)).collect_vec();
    let keys = open.iter().map(|gate| &gate.key).join(" and ");
    let observation =
        Observation::new(rule, &acks.subject, None, Evidence::Clue(quotes.first()?.clone())).clues(quotes);
    let fix = format!("Do what each gate asks, and then set {keys} to true there");
    Some(observation.value("fix", fix).value("message", format!("nobody has acknowledged {keys}")))
}
