//! APIs that the target removes, and who still calls them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::cluster::{Cluster, Field, Minor, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::rules::Rule;

const CALLERS_NAMED: usize = 3;

/// The platform's controllers are updated with it. An add-on in an `openshift-` namespace is not.
fn is_platform(cluster: &Cluster, caller: &Field) -> bool {
    let user = caller.text("username");
    let namespace = user.strip_prefix("system:serviceaccount:").and_then(|account| account.split(':').next());
    Phrase::PlatformCaller.is_in(&format!("{user} {}", caller.text("userAgent")))
        || namespace
            .is_some_and(|namespace| cluster.operator_of(&Subject::cluster_scoped("Namespace", namespace)).is_some())
}

pub fn removed_in_use<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let Some((target, current)) = cluster.update_to.as_ref().zip(cluster.minor()) else { return Vec::new() };
    let observations = cluster.all("APIRequestCount").filter_map(|api| {
        Minor::of(api.text("status.removedInRelease"))
            .filter(|gone| *gone > current.kubernetes() && *gone <= target.minor.kubernetes())?;
        // The current hour is one of the last 24 too, once it has been written there.
        let [day, hour] =
            ["status.last24h[]", "status.currentHour"].map(|period| api.each(&format!("{period}.byNode[].byUser[]")));
        let is_other = |caller: &&Field| !is_platform(cluster, caller);
        let only_now = hour
            .into_iter()
            .filter(|caller| !day.iter().any(|earlier| earlier.text("username") == caller.text("username")))
            .collect_vec();
        let by_user =
            day.into_iter().chain(only_now).filter(is_other).into_group_map_by(|caller| caller.text("username"));
        let total =
            |calls: &[&Field]| calls.iter().filter_map(|call| call.number("requestCount")).fold(0, i64::saturating_add);
        let callers = by_user.into_iter().sorted_by_key(|(user, calls)| (Reverse(total(calls)), *user)).collect_vec();
        let named = callers.iter().take(CALLERS_NAMED);
        let mut quotes = named
            .clone()
            .flat_map(|(_, calls)| [calls[0].at("username"), calls[0].at("userAgent")])
            .filter_map(|field| api.quote_field(field));
        let more = (callers.len() > CALLERS_NAMED).then(|| format!("{} more", callers.len() - CALLERS_NAMED));
        let who = named.map(|(user, calls)| format!("{user} ({} times in a day)", total(calls))).chain(more).join(", ");
        let observation = Observation::new(rule, &api.subject, None, Evidence::Fact(quotes.next()?)).facts(quotes);
        Some(
            observation.facts(api.quote("status.removedInRelease")).value("callers", who).value("target", &target.name),
        )
    });
    observations.collect()
}
