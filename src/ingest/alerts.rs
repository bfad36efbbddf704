//! Reads the firing alerts of Prometheus's rules API, or of an Insights archive.

use crate::cluster::{Alert, Field, Object};

pub fn firing(document: &Object) -> Vec<Alert> {
    let rules = document.list("data.groups").iter().flat_map(|group| group.list("rules"));
    let of_prometheus = rules.flat_map(|rule| rule.list("alerts")).filter(|alert| alert.text("state") == "firing");
    let of_insights = document.children().iter().filter(|alert| alert.text("status.state") == "active");
    let read = |alert: &Field| {
        let label_values = alert.list("labels").iter().map(|label| label.as_str().to_owned()).collect();
        Some(Alert { label_values, quote: document.quote_field(alert.at("labels.alertname"))? })
    };
    of_prometheus.chain(of_insights).filter_map(read).collect()
}
