//! What is unusual here? Settings that take a cluster away from what is tested and supported.

use super::draft::Draft;
use super::format::{Cell, Table};
use crate::cluster::{Cluster, Object, Quote};
use crate::detect::changed_from_shipped;
use crate::rules::Severity;

/// The kinds that are looked at, as people call them.
const LOOKED_AT: [(&str, &str); 4] = [
    ("ClusterVersion", "overrides"),
    ("MachineConfigPool", "paused pools"),
    ("SecurityContextConstraints", "changed default SCCs"),
    ("FeatureGate", "feature sets"),
];

struct Oddity<'a> {
    object: &'a Object,
    /// Completes a sentence about the object.
    what: String,
    quote: Option<Quote>,
}

fn of_object<'a>(cluster: &Cluster, object: &'a Object) -> Vec<Oddity<'a>> {
    let oddity = |what: String, path: &str| Oddity { object, what, quote: object.quote_setting(object.at(path)) };
    let mut found = Vec::new();
    match object.subject.kind.as_str() {
        "ClusterVersion" => {
            for entry in object.list("spec.overrides").iter().filter(|entry| entry.is_true("unmanaged")) {
                let what =
                    format!("leaves {} {} unmanaged, which blocks updates", entry.text("kind"), entry.text("name"));
                found.push(Oddity { object, what, quote: object.quote_setting(entry.at("name")) });
            }
        }
        "MachineConfigPool" if object.is_true("spec.paused") => {
            found.push(oddity("is paused, so its nodes get no new configuration".to_owned(), "spec.paused"));
        }
        "FeatureGate" if !matches!(object.text("spec.featureSet"), "" | "Default") => {
            found.push(oddity(
                format!("turns on the feature set {}", object.text("spec.featureSet")),
                "spec.featureSet",
            ));
        }
        "SecurityContextConstraints" => {
            if let Some(quote) = changed_from_shipped(cluster, object).into_iter().next() {
                found.push(Oddity { object, what: "is not as it was shipped".to_owned(), quote: Some(quote) });
            }
        }
        _ if object.group().ends_with(".openshift.io") && object.group().contains("operator") => {
            if object.text("spec.managementState") == "Unmanaged" {
                found.push(oddity(
                    "is Unmanaged, so its operator neither repairs nor updates it".to_owned(),
                    "spec.managementState",
                ));
            }
            if !object.list("spec.unsupportedConfigOverrides").is_empty() {
                found.push(oddity("has unsupportedConfigOverrides".to_owned(), "spec.unsupportedConfigOverrides"));
            }
        }
        _ => {}
    }
    found
}

pub fn review(draft: &mut Draft) {
    let cluster = draft.cluster;
    let (seen, unseen): (Vec<_>, Vec<_>) =
        LOOKED_AT.into_iter().partition(|(kind, _)| cluster.all(kind).any(Object::is_whole));
    let names =
        |kinds: Vec<(&str, &'static str)>| kinds.into_iter().map(|(_, name)| name).collect::<Vec<_>>().join(", ");
    if !unseen.is_empty() && (cluster.is_openshift() || !cluster.has_objects()) {
        draft.lacks(&format!("The settings that would show {}", names(unseen)));
    }
    let oddities: Vec<Oddity> = cluster.objects().flat_map(|object| of_object(cluster, object)).collect();
    if seen.is_empty() && oddities.is_empty() {
        return;
    }
    for oddity in oddities.iter().take(Table::ROWS) {
        draft.concern(Severity::Note, format!("{} {}", oddity.object.subject, oddity.what), oddity.quote.clone());
    }
    let found = if oddities.is_empty() { "none".to_owned() } else { oddities.len().to_string() };
    let answer = format!("Looked for {} and unmanaged operators, and found {found}.", names(seen));
    let rows = oddities
        .iter()
        .map(|one| draft.row(vec![Cell::text(&one.object.subject), Cell::text(&one.what)], one.quote.clone()));
    let table = Table::new(&["Object", "What"], rows);
    draft.section("unusual", "What is unusual here?", answer, vec![table]);
}
