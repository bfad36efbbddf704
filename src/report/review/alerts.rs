//! What is alerting?

use std::cmp::Reverse;

use itertools::Itertools;

use super::draft::Draft;
use super::format::{Cell, Table};
use crate::cluster::Alert;
use crate::rules::Severity;

fn severity(alert: &Alert) -> Option<Severity> {
    match alert.text("labels.severity") {
        "critical" => Some(Severity::Error),
        "warning" => Some(Severity::Warning),
        _ => None,
    }
}

pub fn review(draft: &mut Draft) {
    let (mut sentences, mut tables) = (Vec::new(), Vec::new());
    if draft.cluster.has_alerts() {
        sentences.push(alerts(draft, &mut tables));
    } else {
        draft.lacks("Alerts");
    }
    // Each replica of Prometheus scrapes all of them.
    match draft.cluster.scrapes().iter().max_by_key(|scrape| (scrape.down.len(), scrape.targets, &scrape.file)) {
        Some(scrape) => {
            let sentence = format!("{} of {} scrape targets are down", scrape.down.len(), scrape.targets);
            let proof = |target: &Alert| target.quote("lastError").or_else(|| target.quote("health"));
            if let Some(first) = scrape.down.first() {
                draft.concern(Severity::Warning, sentence.clone(), proof(first));
            }
            let rows = scrape.down.iter().map(|target| {
                let job = format!("{}/{}", target.namespace(), target.name());
                draft.row(
                    [&job, target.text("labels.instance"), target.text("lastError")].map(Cell::text).into(),
                    proof(target),
                )
            });
            tables.push(Table::new(&["Target that is down", "Instance", "Error"], rows));
            sentences.push(sentence + ".");
        }
        None => draft.lacks("Prometheus's scrape targets"),
    }
    if !sentences.is_empty() {
        draft.section("alerts", "What is alerting?", sentences.join(" "), tables);
    }
}

fn alerts(draft: &mut Draft, tables: &mut Vec<Table>) -> String {
    let (firing, pending) = (draft.cluster.alerts(), draft.cluster.pending_alerts());
    let mut rows = Vec::new();
    for (state, alerts) in [("firing", firing), ("pending", pending)] {
        let by_name = alerts.iter().into_group_map_by(|alert| (Reverse(severity(alert)), alert.name()));
        for ((Reverse(severity), name), alike) in by_name.into_iter().sorted_by_key(|(key, _)| *key) {
            let (first, quote) = (alike[0], alike[0].quote("labels.alertname"));
            if let Some(severity) = severity.filter(|_| state == "firing") {
                let said = ["summary", "message", "description"].map(|key| first.at("annotations").text(key));
                let said = said.into_iter().find(|text| !text.is_empty()).unwrap_or("it gives no summary");
                draft.concern(
                    severity,
                    format!("{name} is firing: {}", said.trim().trim_end_matches('.')),
                    quote.clone(),
                );
            }
            let since = alike.iter().filter_map(|alert| alert.time("activeAt").or(alert.time("startsAt"))).min();
            let mut cells = Vec::from([name, state, first.text("labels.severity")].map(Cell::text));
            cells.extend([Cell::count(alike.len()), since.map_or(Cell::text("?"), |at| Cell::Time { at })]);
            rows.push(draft.row(cells, quote));
        }
    }
    tables.push(Table::new(&["Alert", "State", "Severity", "Count", "Since"], rows.into_iter()));
    let has_watchdog = firing.iter().any(|alert| alert.name() == "Watchdog");
    let watchdog = if has_watchdog { " Watchdog always fires, to show that alerting works." } else { "" };
    format!("{} firing and {} pending.{watchdog}", firing.len(), pending.len())
}
