//! Claims, and the budgets that hold up an eviction.

use super::{named, verdict};
use crate::cluster::{BudgetView, ClaimView, PodView};
use crate::kube::claims;
use crate::kube::eviction::{Budgets, never_allows};
use crate::testing::cluster;

#[test]
fn a_claim_is_blamed_where_a_volume_falls_short_in_one_way() {
    for (asked, size, blocker) in [
        ("accessModes: [ReadWriteOnce]", "1Gi", ""),
        ("accessModes: [ReadWriteOnce]", "3Gi", "claim"),
        ("accessModes: [ReadWriteMany]", "1Gi", "claim"),
        ("volumeMode: Block", "1Gi", "claim"),
        ("selector: {matchLabels: {tier: fast}}", "1Gi", "claim"),
        ("accessModes: [ReadWriteMany]", "3Gi", ""),
    ] {
        let cluster = cluster(&format!(
            "- {{kind: PersistentVolume, metadata: {{name: v}}, spec: {{capacity: {{storage: 2Gi}}, accessModes: [ReadWriteOnce]}}, status: {{phase: Available}}}}
             - {{kind: PersistentVolumeClaim, metadata: {{name: claim, namespace: shop}}, spec: {{{asked}, resources: {{requests: {{storage: {size}}}}}}}}}"
        ));
        assert_eq!(verdict(claims::bind(&cluster, ClaimView(named(&cluster, "claim")))), blocker, "{asked} {size}");
    }
}

#[test]
fn a_volume_is_blamed_where_it_is_still_reserved_for_an_earlier_claim() {
    for (uid, blocker) in [("new", ""), ("old", "v")] {
        let cluster = cluster(&format!(
            "- {{kind: PersistentVolume, metadata: {{name: v}}, spec: {{claimRef: {{name: claim, namespace: shop, uid: {uid}}}}}}}
             - {{kind: PersistentVolumeClaim, metadata: {{name: claim, namespace: shop, uid: new}}}}"
        ));
        assert_eq!(verdict(claims::bind(&cluster, ClaimView(named(&cluster, "claim")))), blocker, "{uid}");
    }
}

fn budget(name: &str, spec: &str, allowed: u8) -> String {
    format!(
        "- {{kind: PodDisruptionBudget, metadata: {{name: {name}, namespace: shop}}, spec: {{selector: {{}}, {spec}}}, \
         status: {{disruptionsAllowed: {allowed}, expectedPods: 3, currentHealthy: 1}}}}"
    )
}

#[test]
fn an_eviction_needs_one_budget_with_room_unless_the_pod_is_unwell() {
    let lenient = "unhealthyPodEvictionPolicy: AlwaysAllow";
    for (budgets, is_ready, is_refused) in [
        (budget("one", "", 1), "True", false),
        (budget("one", "", 0), "False", true),
        (budget("one", lenient, 0), "False", false),
        (budget("one", lenient, 0), "True", true),
        (budget("one", "", 1) + "\n" + &budget("two", "", 1), "True", true),
    ] {
        let cluster = cluster(&format!(
            "{budgets}\n- {{kind: Pod, metadata: {{name: web, namespace: shop}}, status: {{phase: Running, conditions: [{{type: Ready, status: '{is_ready}'}}]}}}}"
        ));
        assert_eq!(Budgets::new(&cluster).evict(PodView(named(&cluster, "web"))).is_blocked(), is_refused, "{budgets}");
    }
}

#[test]
fn a_percentage_of_a_budget_is_rounded_up() {
    for (spec, never) in [
        ("minAvailable: 70%", true),
        ("minAvailable: 66%", false),
        ("maxUnavailable: 1%", false),
        ("maxUnavailable: 0", true),
    ] {
        let cluster = cluster(&budget("one", spec, 0));
        assert_eq!(never_allows(BudgetView(named(&cluster, "one"))).is_some(), never, "{spec}");
    }
}
