//! The joins that a rule file cannot express. A rule names one with `match.check`, and keeps its
//! thresholds, log patterns and words in its own file.

mod alerts;
mod api_services;
mod applications;
mod bootstrap;
mod certificates;
mod conventions;
mod drain;
mod etcd;
mod installer;
mod machines;
mod namespaces;
mod nodes;
mod olm_extensions;
mod olm_installs;
mod olm_subscriptions;
mod operators;
mod pasted;
mod pod_logs;
mod pods;
mod readiness;
mod scheduler;
mod security_contexts;
mod units;
mod update;
mod update_strategy;
mod workloads;

pub use security_contexts::changes as changed_from_shipped;

pub use alerts::without_explained_alerts;
pub use bootstrap::blame_machines;
pub use installer::has_installer_given_up;
pub use nodes::journal_errors;
pub use pod_logs::keeps_failing;
pub use readiness::certificates::has_certificates;
pub use readiness::drains::shows_webhook_servers;
pub use readiness::release::knows_target;
pub use units::node_of;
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
    pub reads: Reads,
    pub run: Run,
}

#[derive(Clone, Copy)]
pub enum Reads {
    Objects,
    Alerts,
    EtcdStatus,
    LogBundle,
    Console,
    Journal,
    InstallerLog,
    TerminalText,
    Job,
    Updates,
    NodeSizes,
    Certificates,
    WebhookServers,
}

const fn reading(name: &'static str, reads: Reads, run: Run) -> Check {
    Check { name, needs: &[], reads, run }
}

const fn check(name: &'static str, needs: &'static [&'static str], run: Run) -> Check {
    Check { name, needs, reads: Reads::Objects, run }
}

/// For the rules that `messages` and `job` raise, and `correlate` on a symptom's trail.
fn elsewhere<'r>(_: &Cluster, _: &'r Rule) -> Vec<Observation<'r>> {
    Vec::new()
}

const VERSION: &[&str] = &["ClusterVersion"];
const OPERATORS: &[&str] = &["ClusterOperator"];
const PODS: &[&str] = &["Pod"];
const WORKING: &[&str] = &["ClusterOperator", "Pod", "Node"];
const NODES: &[&str] = &["Node"];
const SUBSCRIPTIONS: &[&str] = &["Subscription"];
const CSVS: &[&str] = &["ClusterServiceVersion", "InstallPlan"];
const INSTALLS: &[&str] = &["ClusterServiceVersion", "InstallPlan", "Subscription"];

const CHECKS: &[Check] = &[
    check("address-leads-nowhere", PODS, applications::address_leads_nowhere),
    check("address-taken", &["Route", "Service"], elsewhere),
    check("admission-refuses-pod", &["Deployment", "DaemonSet", "StatefulSet"], elsewhere),
    check("binding-does-not-grant", &["RoleBinding", "ClusterRoleBinding"], elsewhere),
    check("name-not-served", PODS, elsewhere),
    check("role-lacks-rule", &["Role", "ClusterRole"], elsewhere),
    check("route-not-served", &["IngressController"], elsewhere),
    check("service-selects-too-much", &["Service"], elsewhere),
    check("service-without-endpoint", &["Service"], elsewhere),
    check("volume-in-use", &["PersistentVolumeClaim"], elsewhere),
    check("apiservice-unavailable", &["APIService"], api_services::unavailable),
    check("apply-failed", VERSION, update::apply_failed),
    check("binding-misses-account", &["RoleBinding", "ClusterRoleBinding"], elsewhere),
    reading("bootstrap-unfinished", Reads::LogBundle, bootstrap::unfinished),
    check("bundle-unpack-failed", SUBSCRIPTIONS, olm_subscriptions::bundle_unpack_failed),
    check("catalog-missing", SUBSCRIPTIONS, olm_subscriptions::catalog_missing),
    check("catalog-switched-off", &["OperatorHub"], olm_subscriptions::catalog_switched_off),
    check("catalog-unavailable", &["CatalogSource"], olm_subscriptions::catalog_unavailable),
    check("claim-volume-mismatch", &["PersistentVolume"], elsewhere),
    check("cluster-catalog-failing", &["ClusterCatalog"], olm_extensions::catalog_failing),
    check("cluster-extension-failing", &["ClusterExtension"], olm_extensions::extension_failing),
    check("cluster-version-failing", VERSION, update::failing),
    check("cluster-version-operator-down", VERSION, update::operator_down),
    check("collection-failed", &[], update::collection_failed),
    check("condition-on-trail", WORKING, elsewhere),
    check("csr-pending", &["CertificateSigningRequest"], certificates::pending),
    check("csv-failed", CSVS, olm_installs::csv_failed),
    check("daemonset-rolls-slowly", &["DaemonSet"], update_strategy::rolls_slowly),
    check("default-injected", PODS, elsewhere),
    check("deployment-paused", &["Deployment"], workloads::paused),
    check("differs-from-peers", PODS, elsewhere),
    check("drain-blocked", &["PodDisruptionBudget"], drain::blocked),
    check("driver-kept-off-node", &["DaemonSet"], elsewhere),
    check("etcd-alarm", &[DOCUMENT], etcd::alarm),
    check("etcd-endpoint-unhealthy", &[DOCUMENT], etcd::endpoint_unhealthy),
    reading("excerpt-ends-in-errors", Reads::TerminalText, elsewhere),
    reading("host-container-failing", Reads::LogBundle, bootstrap::container_failing),
    reading("host-unreachable", Reads::LogBundle, bootstrap::host_unreachable),
    reading("ignition-failing", Reads::Console, bootstrap::ignition_failing),
    reading("installer-gave-up", Reads::InstallerLog, installer::gave_up),
    check("installplan-failed", &["InstallPlan"], olm_installs::plan_failed),
    check("installplan-needs-approval", &["InstallPlan"], olm_installs::needs_approval),
    check("kernel-reports-fault", PODS, elsewhere),
    check("logged-complaint", PODS, elsewhere),
    check("machine-without-node", &["Machine"], machines::without_node),
    check("named-not-gathered", &[], elsewhere),
    check("namespace-terminating", &["Namespace"], namespaces::terminating),
    check("no-schedulable-workers", NODES, nodes::no_schedulable_workers),
    check("no-workers", NODES, machines::no_workers),
    check("node-config-degraded", NODES, nodes::config_degraded),
    check("node-cordoned", NODES, nodes::cordoned),
    check("node-hostname-changed", &["CertificateSigningRequest"], certificates::hostname_changed),
    check("node-identity-shared", &["Node"], elsewhere),
    check("node-label-misspelt", &["Node"], elsewhere),
    check("node-not-ready", NODES, nodes::not_ready),
    check("node-reaches-nothing", PODS, elsewhere),
    check("node-tainted", NODES, nodes::tainted),
    check("node-updating", NODES, nodes::updating),
    reading("object-reports-trouble", Reads::TerminalText, pasted::reports_trouble),
    check("operator-degraded", OPERATORS, operators::degraded),
    check("operator-never-reported", OPERATORS, operators::never_reported),
    check("operator-scaled-to-zero", &["Deployment"], workloads::scaled_to_zero),
    check("operator-slow", OPERATORS, operators::slow),
    check("operator-unavailable", OPERATORS, operators::unavailable),
    check("operator-unmanaged", VERSION, workloads::left_by_update),
    check("operatorgroup-duplicate", INSTALLS, olm_installs::group_duplicate),
    check("operatorgroup-missing", INSTALLS, olm_installs::group_missing),
    check("platform-object-unhealthy", OPERATORS, conventions::bad_condition),
    check("pod-crash-loop", PODS, pods::crash_loop),
    check("pod-failed", PODS, pods::failed),
    check("pod-logs-errors", PODS, pod_logs::keeps_logging_errors),
    check("pod-network-down", PODS, elsewhere),
    check("pod-network-unreachable", PODS, elsewhere),
    check("pod-never-scheduled", PODS, pods::never_scheduled),
    check("pod-not-ready", PODS, pods::not_ready),
    check("pod-selects-no-node", NODES, pods::selects_no_node),
    check("pod-stuck-terminating", PODS, pods::stuck_terminating),
    check("pod-unschedulable", PODS, pods::unschedulable),
    check("pods-fail-on-one-node", PODS, elsewhere),
    check(
        "policy-forbids",
        &["NetworkPolicy", "AdminNetworkPolicy", "EgressFirewall", "EgressNetworkPolicy", "LimitRange"],
        elsewhere,
    ),
    check("pool-held-by-cordon", &["MachineConfigPool"], nodes::pool_held_by_cordon),
    check("pool-paused", &["MachineConfigPool"], nodes::pool_paused),
    check("port-mismatch", &["Service", "Pod"], elsewhere),
    check("progressing-time-stale", OPERATORS, operators::progressing_time_stale),
    reading("provider-error", Reads::InstallerLog, installer::provider_error),
    check("ingress-class-missing", &[], applications::ingress_class_missing),
    reading("control-plane-not-registered", Reads::LogBundle, bootstrap::not_registered),
    reading("monitor-complains", Reads::Job, elsewhere),
    reading("operator-unfinished", Reads::Job, elsewhere),
    reading("other-tests-failed", Reads::Job, elsewhere),
    reading("step-failed", Reads::Job, elsewhere),
    reading("test-failed", Reads::Job, elsewhere),
    check("quota-used-up", &["ResourceQuota"], applications::quota_used_up),
    check("recent-change", WORKING, elsewhere),
    check("reference-broken", WORKING, elsewhere),
    check("release-refused", VERSION, update::release_refused),
    check("release-under-way", VERSION, update::under_way),
    check("rollout-stalled", &["Deployment", "DaemonSet", "StatefulSet"], workloads::stalled),
    check("scc-modified", &["SecurityContextConstraints"], security_contexts::modified),
    check("scc-unexpected", PODS, security_contexts::unexpected),
    check("scheduler-silent", PODS, scheduler::silent),
    check("selector-matches-nothing", &["Service"], elsewhere),
    check("service-leads-nowhere", &["Service"], applications::service_leads_nowhere),
    check("service-left-over", &["Service"], applications::service_left_over),
    check("setting-at-issue", WORKING, elsewhere),
    check("setting-causes-such-errors", WORKING, elsewhere),
    check("subscription-stalled", SUBSCRIPTIONS, olm_subscriptions::stalled),
    check("subscription-unresolvable", SUBSCRIPTIONS, olm_subscriptions::unresolvable),
    reading("unit-failing", Reads::Journal, units::failing),
    reading("warning-events", Reads::TerminalText, pasted::warning_events),
    check("workload-repels-pod", PODS, elsewhere),
    check("node-attaches-no-more", PODS, elsewhere),
    // Of what has ended, which `past` finds.
    check("api-was-away", PODS, elsewhere),
    check("apply-was-refused", VERSION, elsewhere),
    check("connectivity-check-failed", &["PodNetworkConnectivityCheck"], elsewhere),
    check("container-restarted", PODS, elsewhere),
    check("operator-was-down", OPERATORS, elsewhere),
    check("registry-was-down", PODS, elsewhere),
    check("node-was-tainted", PODS, elsewhere),
    check("cloud-was-throttling", PODS, elsewhere),
    check("calls-failed", PODS, elsewhere),
    check("revision-rolled-out", OPERATORS, elsewhere),
    check("static-pod-restarted", PODS, elsewhere),
    // Before an update.
    check("budget-allows-no-drain", &["PodDisruptionBudget"], readiness::drains::budget_never_allows),
    check("budget-at-its-limit", &["PodDisruptionBudget"], readiness::drains::budget_at_limit),
    reading("certificate-expires-soon", Reads::Certificates, readiness::certificates::expires_soon),
    reading("critical-alert-firing", Reads::Alerts, alerts::critical),
    reading("etcd-nearly-full", Reads::EtcdStatus, etcd::nearly_full),
    reading("no-room-to-drain", Reads::NodeSizes, readiness::drains::no_room),
    check("not-upgradeable", VERSION, readiness::gates::not_upgradeable),
    check("overrides-set", VERSION, readiness::release::overrides),
    check("pool-cannot-roll", &["MachineConfigPool"], readiness::drains::pool_cannot_roll),
    check("update-not-offered", VERSION, readiness::release::not_offered),
    check("pool-left-paused", &["MachineConfigPool"], nodes::pool_left_paused),
    check("removed-api-in-use", &["APIRequestCount"], readiness::apis::removed_in_use),
    reading("update-alert-firing", Reads::Alerts, alerts::of_concern_to_updates),
    reading("update-has-known-risk", Reads::Updates, readiness::release::known_risk),
    check("update-path-unsupported", VERSION, readiness::release::unsupported_path),
    check("update-unfinished", VERSION, readiness::release::unfinished),
    check("workload-fills-nodes", PODS, elsewhere),
    reading("webhook-on-one-node", Reads::WebhookServers, readiness::drains::webhook_on_one_node),
];

pub fn find(name: &str) -> Option<&'static Check> {
    CHECKS.iter().find(|check| check.name == name)
}

pub fn names() -> Vec<&'static str> {
    CHECKS.iter().map(|check| check.name).collect()
}
