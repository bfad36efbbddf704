//! What expires when?

use chrono::TimeDelta;
use itertools::Itertools;

use super::draft::Draft;
use super::format::{Cell, Table};
use crate::cluster::{Certificate, Time, spoken};
use crate::rules::Severity;

/// Time enough for a person to replace one.
const NOTICE: TimeDelta = TimeDelta::days(30);
const NAMED: usize = 3;

/// One that has long been expired is no longer in use, or the cluster would have said so.
fn needs_attention(certificate: &Certificate, now: Time) -> bool {
    (certificate.until - now).abs() < NOTICE && (certificate.is_overdue(now) || !certificate.rotates())
}

fn renewal(certificate: &Certificate, now: Time) -> &'static str {
    match (certificate.rotates(), certificate.is_short_lived()) {
        _ if certificate.until < now => "expired",
        (true, _) if certificate.is_overdue(now) => "should have rotated by now",
        (true, true) => "short-lived, rotates by itself",
        (true, false) => "rotates by itself",
        (false, _) => "nothing shows that it rotates",
    }
}

pub fn review(draft: &mut Draft) {
    let all = draft.cluster.certificates().sorted_by_key(|one| one.until).collect_vec();
    let Some(now) = draft.cluster.now.filter(|_| !all.is_empty()) else {
        return draft.lacks("Secrets with certificates");
    };
    let due = all.iter().filter(|one| needs_attention(one, now)).collect_vec();
    for certificate in due.iter().take(NAMED) {
        let left = certificate.until - now;
        let when = if left < TimeDelta::zero() {
            format!("expired {} ago", spoken(-left))
        } else {
            format!("expires in {}", spoken(left))
        };
        let text = format!("The certificate in {} {when}", certificate.secret.subject);
        draft.concern(Severity::Warning, text, Some(certificate.quote()));
    }
    // An operator makes many at once.
    let groups = all.iter().into_group_map_by(|one| (one.until.format("%F"), renewal(one, now)));
    let rows = groups.into_iter().sorted_by_key(|(key, alike)| (alike[0].until, key.1)).map(|((_, renewal), alike)| {
        let secret = alike[0].secret;
        let name = format!("{}/{}", secret.namespace(), secret.name());
        let cells =
            vec![Cell::Time { at: alike[0].until }, Cell::count(alike.len()), Cell::Text(name), Cell::text(renewal)];
        draft.row(cells, [alike[0].quote()])
    });
    let table = Table::new(&["Expires", "Count", "First of them", "Renewal"], rows);
    let rotating = all.iter().filter(|one| one.rotates()).count();
    let by_hand = all.iter().find(|one| !one.rotates() && one.until > now);
    let by_hand = by_hand.map_or(String::new(), |one| {
        format!(" Of the others, the first to expire is in {}, on {}.", one.secret.subject, one.until.format("%F"))
    });
    let answer = format!(
        "{} certificates, of which {rotating} rotate by themselves and {} need attention.{by_hand}",
        all.len(),
        due.len()
    );
    draft.section("certificates", "What expires when?", answer, vec![table]);
}
