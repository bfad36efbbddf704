//! Certificates that nothing has renewed in time.

use chrono::TimeDelta;

use crate::cluster::{Cluster, spoken};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

const SOON: TimeDelta = TimeDelta::days(30);

pub fn has_certificates(cluster: &Cluster) -> bool {
    cluster.certificates().next().is_some()
}

pub fn expires_soon<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some(now) = cluster.now else { return Vec::new() };
    let mut observations = Vec::new();
    for certificate in cluster.certificates().filter(|one| one.is_overdue(now) && (one.until - now).abs() < SOON) {
        let left = certificate.until - now;
        let when = if left < TimeDelta::zero() {
            format!("expired {} ago", spoken(-left))
        } else {
            format!("expires in {}", spoken(left))
        };
        let observation =
            Observation::new(rule, &certificate.secret.subject, None, Evidence::Fact(certificate.quote()));
        observations.push(observation.value("when", format!("{when}, at {}", certificate.until.to_the_minute())));
    }
    observations
}
