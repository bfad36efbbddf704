//! Certificates that nothing has renewed in time.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chrono::TimeDelta;

use crate::cluster::{Cluster, Object, Quote, Time, spoken};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

const SOON: TimeDelta = TimeDelta::days(30);
/// The platform renews its own with a fifth of their life left, and some of them live for a day.
const LAST_PART: i32 = 8;

/// From when, until when, and where it says so.
fn validity(secret: &Object) -> Option<(Time, Time, Quote)> {
    let annotated =
        |end: &str| secret.at("metadata.annotations").at(&format!("auth.openshift.io/certificate-not-{end}"));
    let stated = || {
        Some((annotated("before").as_time()?, annotated("after").as_time()?, secret.quote_setting(annotated("after"))?))
    };
    stated().or_else(|| {
        let (_, pem) = x509_parser::pem::parse_x509_pem(&STANDARD.decode(secret.text("data.tls.crt")).ok()?).ok()?;
        let certificate = pem.parse_x509().ok()?;
        let [from, until] = [certificate.validity().not_before, certificate.validity().not_after]
            .map(|time| Time::from_unix(time.timestamp()));
        Some((from?, until?, secret.quote_name()))
    })
}

pub fn has_certificates(cluster: &Cluster) -> bool {
    cluster.all("Secret").any(|secret| validity(secret).is_some())
}

pub fn expires_soon<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    // A static pod's old revisions keep their copies.
    let is_revision =
        |secret: &Object| secret.name().rsplit('-').next().is_some_and(|ending| ending.parse::<u32>().is_ok());
    let observations = cluster.all("Secret").filter(|secret| !is_revision(secret)).filter_map(|secret| {
        let (from, until, quote) = validity(secret)?;
        let left =
            Some(until - cluster.now?).filter(|left| *left < SOON.min((until - from) / LAST_PART) && *left > -SOON)?;
        let when = if left < TimeDelta::zero() {
            format!("expired {} ago", spoken(-left))
        } else {
            format!("expires in {}", spoken(left))
        };
        Some(
            Observation::new(rule, &secret.subject, None, Evidence::Fact(quote))
                .value("when", format!("{when}, at {}", until.to_the_minute())),
        )
    });
    observations.collect()
}
