//! The certificates that Secrets hold. A gather has their dates, though it leaves out the keys.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Cluster, Field, Object, Quote, Subject, Time};

const SERVICE_EXPIRY: &str = "service.beta.openshift.io/expiry";
/// An operator or cert-manager leaves one of these on a certificate that it renews.
const RENEWED_BY: &[&str] =
    &["auth.openshift.io/certificate-not-after", SERVICE_EXPIRY, "cert-manager.io/certificate-name", "olmcahash"];

pub struct Certificate<'a> {
    pub secret: &'a Object,
    pub from: Time,
    pub until: Time,
    /// Where it says until when, unless only the certificate itself does.
    stated: Option<&'a Field>,
}

impl<'a> Certificate<'a> {
    fn of(secret: &'a Object) -> Option<Self> {
        let annotated = |key: &str| secret.at("metadata.annotations").at(key);
        let stated = |from: Option<Time>, until: &'a Field| {
            Some(Self { secret, from: from?, until: until.as_time()?, stated: Some(until) })
        };
        let from = annotated("auth.openshift.io/certificate-not-before").as_time();
        stated(from, annotated("auth.openshift.io/certificate-not-after"))
            .or_else(|| Self::parsed(secret))
            .or_else(|| stated(secret.created(), annotated(SERVICE_EXPIRY)))
    }

    fn parsed(secret: &'a Object) -> Option<Self> {
        if !matches!(secret.text("type"), "kubernetes.io/tls" | "Opaque" | "SecretTypeTLS" | "") {
            return None;
        }
        let (_, pem) = x509_parser::pem::parse_x509_pem(&STANDARD.decode(secret.text("data.tls.crt")).ok()?).ok()?;
        let certificate = pem.parse_x509().ok()?;
        let validity = certificate.validity();
        let [from, until] = [validity.not_before, validity.not_after].map(|time| Time::from_unix(time.timestamp()));
        Some(Self { secret, from: from?, until: until?, stated: None })
    }

    pub fn quote(&self) -> Quote {
        self.stated.and_then(|field| self.secret.quote_setting(field)).unwrap_or_else(|| self.secret.quote_name())
    }

    pub fn is_short_lived(&self) -> bool {
        self.until - self.from <= chrono::TimeDelta::days(62)
    }

    /// Only an operator makes short-lived ones in the platform's own namespaces.
    pub fn rotates(&self) -> bool {
        let is_operators =
            self.secret.namespace().starts_with("openshift-") && self.secret.namespace() != "openshift-config";
        RENEWED_BY.iter().any(|key| !self.secret.annotation(key).is_empty())
            || self.secret.owners().next().is_some()
            || is_operators && self.is_short_lived()
    }

    /// The platform renews its own with a fifth of their life left, and some of them live for a day.
    pub fn is_overdue(&self, now: Time) -> bool {
        self.until - now < (self.until - self.from) / 8
    }
}

impl Cluster {
    /// Without the copies that a static pod's revisions keep.
    pub fn certificates(&self) -> impl Iterator<Item = Certificate<'_>> {
        self.all("Secret").filter(|secret| !self.is_copy_for_revision(secret)).filter_map(Certificate::of)
    }

    /// A number at the end is not enough: etcd's certificates are named after nodes like `master-0`.
    fn is_copy_for_revision(&self, secret: &Object) -> bool {
        let Some((original, number)) = secret.name().rsplit_once('-') else { return false };
        number.parse::<u32>().is_ok()
            && (self.get(&Subject::new("Secret", secret.namespace(), original)).is_some()
                || secret.owners().any(|owner| owner.name.starts_with("revision-status-")))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::cluster;

    #[test]
    fn a_revisions_copy_is_left_out_and_a_nodes_own_is_not() {
        let dates = "auth.openshift.io/certificate-not-before: '2023-01-01T00:00:00Z', \
                     auth.openshift.io/certificate-not-after: '2025-01-01T00:00:00Z'";
        let secrets = ["client", "client-2", "peer-master-0"].map(|name| {
            format!("- {{kind: Secret, metadata: {{name: {name}, namespace: etcd, annotations: {{{dates}}}}}}}")
        });
        let cluster = cluster(&secrets.join("\n"));
        let names: Vec<&str> = cluster.certificates().map(|one| one.secret.name()).collect();
        assert_eq!(names, ["client", "peer-master-0"]);
    }
}
