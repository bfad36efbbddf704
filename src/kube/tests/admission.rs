use super::{named, verdict};
use crate::cluster::{Cluster, PodView};
use crate::kube::admission::{limit_ranges, pod_security, quotas, scc, webhooks};
use crate::testing::cluster;

fn with_pod(objects: &str, container: &str, spec: &str) -> Cluster {
    cluster(&format!(
        "{objects}\n- {{kind: Pod, metadata: {{name: web, namespace: shop, labels: {{app: web}}}}, spec: {{containers: [{{name: c, {container}}}], {spec}}}}}"
    ))
}

fn pod(cluster: &Cluster) -> PodView<'_> {
    PodView(named(cluster, "web"))
}

#[test]
fn a_limit_range_bounds_what_is_stated_and_what_it_adds() {
    for (limit, resources, blocker) in [
        ("max: {cpu: 1}", "limits: {cpu: 2}", "range"),
        ("max: {cpu: 1}", "", ""),
        ("min: {cpu: 100m}", "requests: {cpu: 50m}", "range"),
        ("default: {cpu: 500m}", "requests: {cpu: 1}", "range"),
        ("maxLimitRequestRatio: {cpu: 2}", "requests: {cpu: 1}, limits: {cpu: 2}", ""),
        ("maxLimitRequestRatio: {cpu: 2}", "requests: {cpu: 1}, limits: {cpu: 3}", "range"),
    ] {
        let range = format!(
            "- {{kind: LimitRange, metadata: {{name: range, namespace: shop}}, spec: {{limits: [{{type: Container, {limit}}}]}}}}"
        );
        let cluster = with_pod(&range, &format!("resources: {{{resources}}}"), "");
        assert_eq!(verdict(limit_ranges::admit(&cluster, pod(&cluster))), blocker, "{limit} {resources}");
    }
}

#[test]
fn a_quota_counts_the_pods_in_its_scope() {
    for (scopes, resources, blocker) in [
        ("", "requests: {cpu: 1}", ""),
        ("", "requests: {cpu: 1001m}", "quota"),
        ("", "", "quota"),
        ("Terminating", "requests: {cpu: 2}", ""),
        ("NotBestEffort", "requests: {cpu: 2}", "quota"),
    ] {
        let quota = format!(
            "- {{kind: ResourceQuota, metadata: {{name: quota, namespace: shop}}, spec: {{scopes: [{scopes}]}}, status: {{hard: {{requests.cpu: 4}}, used: {{requests.cpu: 3}}}}}}"
        );
        let cluster = with_pod(&quota, &format!("resources: {{{resources}}}"), "");
        assert_eq!(verdict(quotas::admit(&cluster, pod(&cluster))), blocker, "{scopes} {resources}");
    }
}

#[test]
fn pod_security_enforces_its_level() {
    let hardened = "allowPrivilegeEscalation: false, runAsNonRoot: true, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}";
    for (level, context, spec, blocker) in [
        ("privileged", "privileged: true", "", ""),
        ("baseline", "privileged: true", "", "shop"),
        ("baseline", "capabilities: {add: [CHOWN]}", "", ""),
        ("baseline", "", "volumes: [{name: v, hostPath: {path: /}}]", "shop"),
        ("restricted", "", "", "shop"),
        ("restricted", hardened, "", ""),
    ] {
        let home = format!(
            "- {{kind: Namespace, metadata: {{name: shop, labels: {{pod-security.kubernetes.io/enforce: {level}}}}}}}"
        );
        let cluster = with_pod(&home, &format!("securityContext: {{{context}}}"), spec);
        assert_eq!(verdict(pod_security::admit(&cluster, pod(&cluster))), blocker, "{level} {context} {spec}");
    }
}

#[test]
fn of_the_constraints_that_allow_a_pod_the_highest_priority_is_chosen() {
    let constraint = |name: &str, rest: &str| {
        format!(
            "- {{kind: SecurityContextConstraints, metadata: {{name: {name}}}, runAsUser: {{type: RunAsAny}}, volumes: ['*'], {rest}}}"
        )
    };
    let all = [
        constraint("plain", "groups: ['system:authenticated']"),
        constraint("first", "priority: 10, users: ['system:serviceaccount:shop:default']"),
        constraint("host", "allowHostNetwork: true, groups: ['system:serviceaccounts:shop']"),
        constraint("foreign", "priority: 20, users: [someone]"),
    ];
    for (spec, chosen) in [("", "first"), ("hostNetwork: true", "host")] {
        let cluster = with_pod(&all.join("\n"), "", spec);
        assert_eq!(scc::chosen(&cluster, pod(&cluster)).unwrap().unwrap().constraint.name(), chosen);
    }
}

#[test]
fn a_webhook_is_called_by_its_rules_and_selectors() {
    let pods = "rules: [{operations: [CREATE], resources: [pods]}]";
    for (webhook, is_called) in [
        (pods.to_owned(), Some(true)),
        ("rules: [{operations: [UPDATE], resources: [pods]}]".to_owned(), Some(false)),
        (format!("{pods}, objectSelector: {{matchLabels: {{app: db}}}}"), Some(false)),
        (format!("{pods}, namespaceSelector: {{matchLabels: {{kubernetes.io/metadata.name: shop}}}}"), Some(true)),
        (format!("{pods}, matchConditions: [{{expression: 'true'}}]"), None),
    ] {
        let configuration =
            format!("- {{kind: MutatingWebhookConfiguration, metadata: {{name: hook}}, webhooks: [{{{webhook}}}]}}");
        let cluster = with_pod(&configuration, "", "");
        let called = webhooks::is_called(&cluster, &named(&cluster, "hook").list("webhooks")[0], pod(&cluster));
        assert_eq!(called.ok(), is_called, "{webhook}");
    }
}
