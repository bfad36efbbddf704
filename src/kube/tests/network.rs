use super::{named, verdict};
use crate::cluster::{Names, PodView};
use crate::kube::network::{Call, Party, connect, overlaps};
use crate::testing::cluster;

const ENDS: &str = "- {kind: Namespace, metadata: {name: shop, labels: {team: front}}}
    - {kind: Namespace, metadata: {name: data, labels: {team: back}}}
    - {kind: Pod, metadata: {name: web, namespace: shop, labels: {app: web}}, spec: {containers: [{name: c}]}, status: {phase: Running, podIP: 10.128.0.1}}
    - {kind: Pod, metadata: {name: db-0, namespace: data, labels: {app: db}}, spec: {containers: [{name: c, ports: [{name: sql, containerPort: 5432}]}]}, \
       status: {phase: Running, podIP: 10.128.0.2, conditions: [{type: Ready, status: 'True'}]}}
    - {kind: Service, metadata: {name: db, namespace: data}, spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{port: 80, targetPort: sql}]}}";

/// What drops a call from `web` to `address` and `port`.
fn dropped_by(objects: &str, address: &str, port: u16) -> String {
    let cluster = cluster(&format!("{ENDS}\n{objects}"));
    let from = Party::of_pod(&cluster, PodView(named(&cluster, "web")));
    let call = Call { from, name: None, address: address.parse().ok(), to: None, port: Some(port), is_dropped: true };
    verdict(connect(&cluster, &Names::new(&cluster), &call))
}

fn to_the_database(objects: &str) -> String {
    dropped_by(objects, "172.30.0.9", 80)
}

fn policy(namespace: &str, rules: &str) -> String {
    format!(
        "- {{kind: NetworkPolicy, metadata: {{name: policy, namespace: {namespace}}}, spec: {{podSelector: {{}}, {rules}}}}}"
    )
}

fn admin(kind: &str, action: &str, ports: &str) -> String {
    let rule = format!("action: {action}, from: [{{namespaces: {{}}}}], {ports}");
    format!(
        "- {{kind: {kind}, metadata: {{name: admin}}, spec: {{priority: 1, subject: {{namespaces: {{}}}}, ingress: [{{{rule}}}]}}}}"
    )
}

#[test]
fn a_policy_judges_the_peer_and_the_port_behind_the_service() {
    for (rule, blocker) in [
        ("", "policy"),
        ("{}", ""),
        ("{from: [{podSelector: {matchLabels: {app: web}}}]}", "policy"),
        ("{from: [{namespaceSelector: {matchLabels: {team: front}}}]}", ""),
        ("{from: [{namespaceSelector: {}, podSelector: {matchLabels: {app: other}}}]}", "policy"),
        ("{from: [{namespaceSelector: {}}, {podSelector: {matchLabels: {app: other}}}]}", ""),
        ("{ports: [{port: 80}]}", "policy"),
        ("{ports: [{port: sql}]}", ""),
        ("{ports: [{port: 5000, endPort: 6000}]}", ""),
        ("{ports: [{port: 5432, protocol: UDP}]}", "policy"),
    ] {
        assert_eq!(to_the_database(&policy("data", &format!("ingress: [{rule}]"))), blocker, "{rule}");
    }
}

#[test]
fn a_policy_limits_egress_only_if_it_says_so() {
    for (rules, blocker) in [
        ("ingress: []", ""),
        ("policyTypes: [Egress]", "policy"),
        ("policyTypes: [Egress], egress: [{to: [{namespaceSelector: {matchLabels: {team: back}}}]}]", ""),
    ] {
        assert_eq!(to_the_database(&policy("shop", rules)), blocker, "{rules}");
    }
}

#[test]
fn admin_policies_come_first_and_the_baseline_last() {
    let (closed, open) = (policy("data", "ingress: []"), policy("data", "ingress: [{}]"));
    let range = |start: u16| format!("ports: [{{portRange: {{protocol: TCP, start: {start}, end: 6000}}}}]");
    for (admin, ordinary, blocker) in [
        (admin("AdminNetworkPolicy", "Allow", ""), &*closed, ""),
        (admin("AdminNetworkPolicy", "Pass", ""), &closed, "policy"),
        (admin("AdminNetworkPolicy", "Deny", ""), &open, "admin"),
        (admin("AdminNetworkPolicy", "Deny", &range(5000)), &open, "admin"),
        (admin("AdminNetworkPolicy", "Deny", &range(5500)), &open, ""),
        (admin("BaselineAdminNetworkPolicy", "Deny", ""), &open, ""),
        (admin("BaselineAdminNetworkPolicy", "Deny", ""), "", "admin"),
    ] {
        assert_eq!(to_the_database(&format!("{admin}\n{ordinary}")), blocker, "{admin}\n{ordinary}");
    }
}

#[test]
fn the_first_rule_of_a_firewall_decides_and_only_for_the_outside() {
    let firewall = "- {kind: EgressFirewall, metadata: {name: default, namespace: shop}, spec: {egress: \
        [{type: Allow, to: {cidrSelector: 192.0.2.0/25}}, {type: Deny, to: {cidrSelector: 0.0.0.0/0}}]}}";
    assert_eq!(["192.0.2.1", "192.0.2.200"].map(|address| dropped_by(firewall, address, 443)), ["", "default"]);
    assert_eq!(to_the_database(firewall), "");
}

#[test]
fn an_address_in_the_pod_network_that_no_node_has_leads_nowhere() {
    let network = r#"- {kind: Network, apiVersion: config.openshift.io/v1, metadata: {name: cluster}, spec: {clusterNetwork: [{cidr: 10.128.0.0/14}]}}
    - {kind: Node, metadata: {name: a, annotations: {k8s.ovn.org/node-subnets: '{"default":["10.128.0.0/23"]}'}}}"#;
    let called = ["10.131.40.25", "10.128.1.7", "192.0.2.1"];
    assert_eq!(called.map(|address| dropped_by(network, address, 443)), ["cluster", "", ""]);
}

#[test]
fn the_oldest_route_holds_a_host() {
    let route = |name: &str, namespace: &str, hour: u8, path: &str| {
        format!(
            "- {{kind: Route, metadata: {{name: {name}, namespace: {namespace}, creationTimestamp: '2024-01-01T0{hour}:00:00Z'}}, \
             spec: {{host: shop.example.com, path: '{path}'}}, status: {{ingress: [{{conditions: [{{type: Admitted, status: 'False'}}]}}]}}}}\n"
        )
    };
    for (other, holder) in [
        (route("other", "blog", 1, "/blog"), "other"),
        (route("other", "shop", 1, ""), "other"),
        (route("other", "shop", 1, "/blog"), ""),
        (route("other", "blog", 3, ""), ""),
    ] {
        let cluster = cluster(&(route("own", "shop", 2, "") + &other));
        assert_eq!(verdict(overlaps::of_host(&cluster, named(&cluster, "own"))), holder, "{other}");
    }
}

#[test]
fn a_service_takes_the_routers_address_only_on_their_ports() {
    for (port, taker) in [(443, "gateway"), (8443, "")] {
        let cluster = cluster(&format!(
            "- {{kind: Infrastructure, metadata: {{name: cluster}}, status: {{platformStatus: {{vsphere: {{ingressIPs: [192.0.2.3]}}}}}}}}
            - {{kind: Service, metadata: {{name: gateway, namespace: shop}}, spec: {{externalIPs: [192.0.2.3], ports: [{{port: {port}}}]}}}}"
        ));
        assert_eq!(verdict(overlaps::of_routers_address(&cluster)), taker);
    }
}

#[test]
fn a_headless_service_passes_no_port_on() {
    let headless = "- {kind: Service, metadata: {name: direct, namespace: data}, spec: \
        {clusterIP: None, selector: {app: db}, ports: [{port: 80, targetPort: 5432}]}}";
    let cluster = cluster(&format!("{ENDS}\n{headless}"));
    for (port, blocker) in [(80, "direct"), (5432, "")] {
        let (from, address) = (Party::of_pod(&cluster, PodView(named(&cluster, "web"))), "10.128.0.2".parse().ok());
        let call = Call { from, name: Some("direct.data.svc"), address, to: None, port: Some(port), is_dropped: false };
        assert_eq!(verdict(connect(&cluster, &Names::new(&cluster), &call)), blocker);
    }
}

#[test]
fn a_service_is_blamed_for_selecting_another_workload_that_lacks_its_port() {
    for (port, blocker) in [(9000, "both"), (5432, "")] {
        let objects = format!(
            "- {{kind: Service, metadata: {{name: both, namespace: data}}, spec: {{clusterIP: 172.30.0.7, selector: {{app: db}}, ports: [{{port: 5432}}]}}}}
            - {{kind: Pod, metadata: {{name: report, namespace: data, labels: {{app: db}}}}, spec: {{containers: [{{name: c, ports: [{{containerPort: {port}}}]}}]}}, \
               status: {{phase: Running, conditions: [{{type: Ready, status: 'True'}}]}}}}"
        );
        assert_eq!(dropped_by(&objects, "172.30.0.7", 5432), blocker);
    }
}

#[test]
fn a_second_network_hides_the_services_in_its_range() {
    for (range, blocker) in [("172.30.0.0/24", Some("storage")), ("192.0.2.0/24", None)] {
        let cluster = cluster(&format!(
            r#"- {{kind: Network, apiVersion: config.openshift.io/v1, metadata: {{name: cluster}}, spec: {{serviceNetwork: [172.30.0.0/16]}}}}
            - {{kind: NetworkAttachmentDefinition, metadata: {{name: storage, namespace: shop}}, spec: {{config: '{{"range": "{range}"}}'}}}}
            - {{kind: Pod, metadata: {{name: web, namespace: shop, annotations: {{k8s.v1.cni.cncf.io/networks: storage}}}}}}"#
        ));
        let found = overlaps::of_second_network(&cluster, named(&cluster, "web"), "172.30.0.1".parse().unwrap());
        assert_eq!(found.as_ref().map(|one| one.subject.name.as_str()), blocker);
    }
}
