//! Reads what Prometheus said: its alerts, and the targets that it scrapes.

use crate::cluster::{Alert, Detail, Field, Object, Subject};

/// Those that fire or are pending, from Prometheus's rules API or from an Insights archive.
pub fn alerts(document: &Object) -> Vec<Alert> {
    let rules = document.list("data.groups").iter().flat_map(|group| group.list("rules"));
    let is_active = |alert: &&Field| matches!(alert.text("state"), "firing" | "pending");
    let of_prometheus = rules.flat_map(|rule| rule.list("alerts")).filter(is_active);
    let of_insights = document.children().iter().filter(|alert| alert.text("status.state") == "active");
    let read = |alert: &Field| {
        part(document, Subject::new("Alert", alert.text("labels.namespace"), alert.text("labels.alertname")), alert)
    };
    of_prometheus.chain(of_insights).map(read).filter(|alert| !alert.name().is_empty()).collect()
}

pub fn target_count(text: &str) -> usize {
    memchr::memmem::find_iter(text.as_bytes(), "\"scrapeUrl\"").count()
}

/// The list is megabytes long, and worth parsing only then.
pub fn has_target_down(text: &str) -> bool {
    text.contains("\"down\"")
}

pub fn targets_down(document: &Object) -> Vec<Object> {
    let down = document.list("data.activeTargets").iter().filter(|target| target.text("health") == "down");
    let subject = |target: &Field| Subject::new("Target", target.text("labels.namespace"), target.text("labels.job"));
    down.map(|target| part(document, subject(target), target)).collect()
}

fn part(document: &Object, subject: Subject, root: &Field) -> Object {
    Object { subject, file: document.file.clone(), root: root.clone(), detail: Detail::Whole }
}
