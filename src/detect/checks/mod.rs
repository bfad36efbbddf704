//! The joins that a rule file cannot express. A rule names one with `match.check`, and keeps its
//! thresholds, log patterns and words in its own file.

mod api_services;
mod applications;
mod bootstrap;
mod certificates;
mod drain;
mod etcd;
mod installer;
mod machines;
mod namespaces;
mod nodes;
mod olm_installs;
mod olm_subscriptions;
mod operators;
mod pasted;
mod pod_logs;
mod pods;
mod security_contexts;
mod units;
mod update;
mod update_strategy;
mod workloads;

pub use installer::has_installer_given_up;
pub use nodes::journal_errors;
pub use update::phase;
pub use update_strategy::should_roll_faster;

use super::Observation;
use crate::cluster::{Cluster, DOCUMENT};
use crate::rules::Rule;

type Run = for<'r> fn(&Cluster, &'r Rule) -> Vec<Observation<'r>>;

pub struct Check {
    name: &'static str,
    /// It is evaluated when any of these kinds, or a log line of its rule, was gathered.
    pub needs: &'static [&'static str],
    pub run: Run,
}

const fn check(name: &'static str, needs: &'static [&'static str], run: Run) -> Check {
    Check { name, needs, run }
}

/// For the rules that `correlate` raises, on a symptom's trail.
fn in_the_investigation<'r>(_: &Cluster, _: &'r Rule) -> Vec<Observation<'r>> {
    Vec::new()
}

const VERSION: &[&str] = &["ClusterVersion"];
const OPERATORS: &[&str] = &["ClusterOperator"];
const PODS: &[&str] = &["Pod"];
const WORKING: &[&str] = &["ClusterOperator", "Pod", "Node"];
const NODES: &[&str] = &["Node"];
const SUBSCRIPTIONS: &[&str] = &["Subscription"];
const CSVS: &[&str] = &["ClusterServiceVersion", "InstallPlan"];

const CHECKS: &[Check] = &[
    check("address-leads-nowhere", PODS, applications::address_leads_nowhere),
    check("apiservice-unavailable", &["APIService"], api_services::unavailable),
    check("apply-failed", VERSION, update::apply_failed),
    check("bootstrap-unfinished", &[], bootstrap::unfinished),
    check("bundle-unpack-failed", SUBSCRIPTIONS, olm_subscriptions::bundle_unpack_failed),
    check("catalog-missing", SUBSCRIPTIONS, olm_subscriptions::catalog_missing),
    check("catalog-unavailable", &["CatalogSource"], olm_subscriptions::catalog_unavailable),
    check("claim-volume-mismatch", &["PersistentVolume"], in_the_investigation),
    check("cluster-version-failing", VERSION, update::failing),
    check("cluster-version-operator-down", VERSION, update::operator_down),
    check("collection-failed", &[], update::collection_failed),
    check("condition-on-trail", WORKING, in_the_investigation),
    check("csr-pending", &["CertificateSigningRequest"], certificates::pending),
    check("csv-failed", CSVS, olm_installs::csv_failed),
    check("daemonset-rolls-slowly", &["DaemonSet"], update_strategy::rolls_slowly),
    check("default-injected", PODS, in_the_investigation),
    check("deployment-paused", &["Deployment"], workloads::paused),
    check("differs-from-peers", PODS, in_the_investigation),
    check("drain-blocked", &["PodDisruptionBudget"], drain::blocked),
    check("etcd-alarm", &[DOCUMENT], etcd::alarm),
    check("etcd-endpoint-unhealthy", &[DOCUMENT], etcd::endpoint_unhealthy),
    check("excerpt-ends-in-errors", &[], pod_logs::excerpt_ends_in_errors),
    check("host-container-failing", &[], bootstrap::container_failing),
    check("host-unreachable", &[], bootstrap::host_unreachable),
    check("ignition-failing", &[], bootstrap::ignition_failing),
    check("installer-gave-up", &[], installer::gave_up),
    check("installplan-failed", &["InstallPlan"], olm_installs::plan_failed),
    check("installplan-needs-approval", &["InstallPlan"], olm_installs::needs_approval),
    check("logged-complaint", PODS, in_the_investigation),
    check("machine-without-node", &["Machine"], machines::without_node),
    check("named-not-gathered", &[], in_the_investigation),
    check("namespace-terminating", &["Namespace"], namespaces::terminating),
    check("no-schedulable-workers", NODES, nodes::no_schedulable_workers),
    check("no-workers", NODES, machines::no_workers),
    check("node-config-degraded", NODES, nodes::config_degraded),
    check("node-cordoned", NODES, nodes::cordoned),
    check("node-hostname-changed", &["CertificateSigningRequest"], certificates::hostname_changed),
    check("node-not-ready", NODES, nodes::not_ready),
    check("node-reaches-nothing", PODS, in_the_investigation),
    check("node-tainted", NODES, nodes::tainted),
    check("node-updating", NODES, nodes::updating),
    check("object-reports-trouble", &[], pasted::reports_trouble),
    check("operator-degraded", OPERATORS, operators::degraded),
    check("operator-never-reported", OPERATORS, operators::never_reported),
    check("operator-scaled-to-zero", &["Deployment"], workloads::scaled_to_zero),
    check("operator-slow", OPERATORS, operators::slow),
    check("operator-unavailable", OPERATORS, operators::unavailable),
    check("operatorgroup-duplicate", CSVS, olm_installs::group_duplicate),
    check("operatorgroup-missing", CSVS, olm_installs::group_missing),
    check("pod-crash-loop", PODS, pods::crash_loop),
    check("pod-failed", PODS, pods::failed),
    check("pod-logs-errors", PODS, pod_logs::keeps_logging_errors),
    check("pod-network-unreachable", PODS, in_the_investigation),
    check("pod-never-scheduled", PODS, pods::never_scheduled),
    check("pod-not-ready", PODS, pods::not_ready),
    check("pod-stuck-terminating", PODS, pods::stuck_terminating),
    check("pod-unschedulable", PODS, pods::unschedulable),
    check("pods-fail-on-one-node", PODS, in_the_investigation),
    check(
        "policy-forbids",
        &["NetworkPolicy", "EgressFirewall", "EgressNetworkPolicy", "LimitRange"],
        in_the_investigation,
    ),
    check("pool-paused", &["MachineConfigPool"], nodes::pool_paused),
    check("port-mismatch", &["Service", "Pod"], in_the_investigation),
    check("progressing-time-stale", OPERATORS, operators::progressing_time_stale),
    check("provider-error", &[], installer::provider_error),
    check("quota-used-up", &["ResourceQuota"], applications::quota_used_up),
    check("recent-change", WORKING, in_the_investigation),
    check("reference-broken", WORKING, in_the_investigation),
    check("release-under-way", VERSION, update::under_way),
    check("rollout-stalled", &["Deployment", "DaemonSet", "StatefulSet"], workloads::stalled),
    check("scc-modified", &["SecurityContextConstraints"], security_contexts::modified),
    check("scc-unexpected", PODS, security_contexts::unexpected),
    check("selector-matches-nothing", &["Service"], in_the_investigation),
    check("service-leads-nowhere", &["Service"], applications::service_leads_nowhere),
    check("service-left-over", &["Service"], applications::service_left_over),
    check("setting-at-issue", WORKING, in_the_investigation),
    check("subscription-stalled", SUBSCRIPTIONS, olm_subscriptions::stalled),
    check("subscription-unresolvable", SUBSCRIPTIONS, olm_subscriptions::unresolvable),
    check("unit-failing", &[], units::failing),
    check("warning-events", &[], pasted::warning_events),
];

pub fn find(name: &str) -> Option<&'static Check> {
    CHECKS.iter().find(|check| check.name == name)
}

pub fn names() -> Vec<&'static str> {
    CHECKS.iter().map(|check| check.name).collect()
}
