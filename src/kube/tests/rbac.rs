use super::verdict;
use crate::failure::Request;
use crate::kube::rbac::{authorize, grant, misaddressed};
use crate::testing::cluster;

const ACCOUNT: &str = "{kind: ServiceAccount, name: web, namespace: shop}";

fn request(resource: &str, name: &str, namespace: &str) -> Request {
    let [user, verb, group, resource, name, namespace] =
        ["system:serviceaccount:shop:web", "get", "", resource, name, namespace].map(str::to_owned);
    Request { user, verb, group, resource, name, namespace }
}

fn bound(rule: &str, subject: &str) -> String {
    format!(
        "- {{kind: ClusterRole, metadata: {{name: role}}, rules: [{{{rule}}}]}}
         - {{kind: RoleBinding, metadata: {{name: binding, namespace: shop}}, roleRef: {{kind: ClusterRole, name: role}}, subjects: [{subject}]}}"
    )
}

#[test]
fn a_rule_must_cover_verb_group_resource_and_name() {
    for (rule, resource, is_allowed) in [
        ("verbs: [get], apiGroups: [''], resources: [pods]", "pods", true),
        ("verbs: [list], apiGroups: [''], resources: [pods]", "pods", false),
        ("verbs: [get], apiGroups: [apps], resources: [pods]", "pods", false),
        ("verbs: [get], apiGroups: [''], resources: [pods]", "pods/log", false),
        ("verbs: ['*'], apiGroups: ['*'], resources: ['*/log']", "pods/log", true),
        ("verbs: [get], apiGroups: [''], resources: [pods], resourceNames: [one]", "pods", true),
        ("verbs: [get], apiGroups: [''], resources: [pods], resourceNames: [other]", "pods", false),
    ] {
        let outcome = authorize(&cluster(&bound(rule, ACCOUNT)), &request(resource, "one", "shop"));
        assert_eq!(verdict(outcome), if is_allowed { "" } else { "role" }, "{rule}");
    }
}

#[test]
fn a_binding_takes_in_groups_and_grants_only_in_its_namespace() {
    let all = "verbs: ['*'], apiGroups: ['*'], resources: ['*']";
    for (subject, namespace, is_allowed) in [
        ("{kind: Group, name: 'system:serviceaccounts:shop'}", "shop", true),
        ("{kind: Group, name: 'system:serviceaccounts:mail'}", "shop", false),
        ("{kind: User, name: 'system:serviceaccount:shop:web'}", "shop", true),
        (ACCOUNT, "mail", false),
        (ACCOUNT, "", false),
    ] {
        let cluster = cluster(&bound(all, subject));
        assert_eq!(grant(&cluster, &request("pods", "", namespace)).is_some(), is_allowed, "{subject} {namespace}");
    }
}

#[test]
fn a_binding_is_blamed_for_a_slip_in_its_subject_and_not_for_being_another_namespaces() {
    for (subject, is_blamed) in [
        ("{kind: Group, name: 'system:serviceaccount:shop'}", true),
        ("{kind: User, name: 'system:serviceaccounts:shop'}", true),
        ("{kind: User, name: 'system:serviceaccounts:shop:web'}", true),
        ("{kind: User, name: web}", true),
        ("{kind: Group, name: 'system:serviceaccounts:shop'}", false),
        ("{kind: Group, name: 'system:serviceaccounts:shops'}", false),
    ] {
        let cluster = cluster(&bound("verbs: [get], apiGroups: [''], resources: [pods]", subject));
        assert_eq!(misaddressed(&cluster, &request("pods", "", "shop")).is_some(), is_blamed, "{subject}");
    }
}

#[test]
fn an_aggregated_role_has_the_rules_of_those_that_it_selects() {
    for (label, blocker) in [("aggregate-to-role", ""), ("aggregate-to-rol", "part")] {
        let objects = format!(
            "- {{kind: ClusterRole, metadata: {{name: role}}, aggregationRule: {{clusterRoleSelectors: [{{matchLabels: {{aggregate-to-role: 'true'}}}}]}}}}
             - {{kind: ClusterRole, metadata: {{name: part, labels: {{{label}: 'true'}}}}, rules: [{{verbs: [get], apiGroups: [''], resources: [pods]}}]}}
             - {{kind: ClusterRoleBinding, metadata: {{name: binding}}, roleRef: {{kind: ClusterRole, name: role}}, subjects: [{ACCOUNT}]}}"
        );
        assert_eq!(verdict(authorize(&cluster(&objects), &request("pods", "", "shop"))), blocker);
    }
}
