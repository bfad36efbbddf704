//! Reads the firing alerts of Prometheus's rules API, or of an Insights archive.

use crate::cluster::{Alert, Detail, Field, Object, Subject};

pub fn firing(document: &Object) -> Vec<Alert> {
    let rules = document.list("data.groups").iter().flat_map(|group| group.list("rules"));
    let of_prometheus = rules.flat_map(|rule| rule.list("alerts")).filter(|alert| alert.text("state") == "firing");
    let of_insights = document.children().iter().filter(|alert| alert.text("status.state") == "active");
    let read = |alert: &Field| {
        let subject = Subject::new("Alert", alert.text("labels.namespace"), alert.text("labels.alertname"));
        Alert { subject, file: document.file.clone(), root: alert.clone(), detail: Detail::Whole }
    };
    of_prometheus.chain(of_insights).map(read).filter(|alert| !alert.name().is_empty()).collect()
}
