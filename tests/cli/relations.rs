//! Breaks one declared relation behind a vague symptom, and expects the object at fault named.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::gather::*;
use crate::run::*;

const RED: &str = "status: 'False', lastTransitionTime: '2024-03-12T09:00:00Z'";

/// Each word in capitals is one end of a relation, and `WIRING` has the value that fits.
const CLUSTER: &[&str] = &[
    "{kind: APIService, metadata: {name: v1.NAME.example.com}, spec: {service: {namespace: NAME, name: CALLED, port: DIALLED}},
      status: {conditions: [{type: Available, RED, message: 'no response: context deadline exceeded'}]}}",
    "{kind: Service, metadata: {name: api, namespace: NAME}, spec: {selector: {app: SELECTED}, ports: [{port: 443, targetPort: TARGET}]}}",
    "{kind: Pod, metadata: {name: api-1, namespace: NAME, labels: {app: api}}, spec: {containers: [{name: api, ports: [{name: https, containerPort: 8443}]}]},
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}",
    "{kind: NetworkPolicy, metadata: {name: inbound, namespace: NAME}, spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{ports: [{port: ALLOWED}]}]}}",
    "{kind: Pod, metadata: {name: db-0, namespace: NAME, creationTimestamp: '2024-03-12T09:00:00Z'},
      spec: {nodeName: n, volumes: [{configMap: {name: MOUNTED, items: [{key: READ}]}}]}, status: {phase: Pending, conditions: [{type: Ready, RED}]}}",
    // With a platform, a Service that leads nowhere is no symptom by itself.
    "{kind: ClusterOperator, metadata: {name: dns}, status: {conditions: [{type: Available, status: 'True'}]}}",
    "{kind: ConfigMap, metadata: {name: settings, namespace: NAME}, data: {conf: a}}",
];

/// The word, its right value, and who is at fault when it has another.
const WIRING: &[(&str, &str, &str)] = &[
    ("CALLED", "api", "reference-broken APIService/v1.NAME.example.com"),
    ("DIALLED", "443", "port-mismatch APIService/v1.NAME.example.com"),
    ("SELECTED", "api", "selector-matches-nothing Service/NAME/api"),
    ("TARGET", "https", "port-mismatch Service/NAME/api"),
    ("ALLOWED", "8443", "policy-forbids NetworkPolicy/NAME/inbound"),
    ("MOUNTED", "settings", "reference-broken ConfigMap/NAME/WRONG"),
    ("READ", "conf", "reference-broken ConfigMap/NAME/settings"),
];

/// A Service in the same namespace that is broken too, but that nothing on a trail refers to.
const BYSTANDER: &str = "{kind: Service, metadata: {name: old, namespace: NAME}, spec: {selector: {app: gone}}}";

/// The findings that only an investigation makes, when `word` is `wrong`.
fn suspects(name: &str, word: &str, wrong: &str) -> Vec<String> {
    let wired = |object: &str| {
        let values = WIRING.iter().map(|(other, right, _)| (*other, if *other == word { wrong } else { right }));
        values.chain([("NAME", name), ("RED", RED)]).fold(object.to_owned(), |text, (from, to)| text.replace(from, to))
    };
    let mut gather = Gather::default().with("timestamp", "2024-03-12 10:00:00 +0000 UTC\n");
    for (kind, file) in [
        ("APIService", "cluster-scoped-resources/apiregistration.k8s.io/apiservices"),
        ("ClusterOperator", "cluster-scoped-resources/config.openshift.io/clusteroperators"),
        ("Service", "namespaces/NAME/core/services"),
        ("Pod", "namespaces/NAME/core/pods"),
        ("ConfigMap", "namespaces/NAME/core/configmaps"),
        ("NetworkPolicy", "namespaces/NAME/networking.k8s.io/networkpolicies"),
    ] {
        let objects = CLUSTER.iter().chain([&BYSTANDER]).filter(|one| one.starts_with(&format!("{{kind: {kind},")));
        gather = gather.with_list(&wired(&format!("{file}.yaml")), &objects.map(|one| wired(one)).collect::<Vec<_>>());
    }
    let result = gather.triage();
    let roots = [causes(&result), with_role(&result, "observation")].concat();
    roots.into_iter().filter(|root| !root.starts_with("apiservice-") && !root.starts_with("pod-")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_object_at_a_broken_relation_is_named(name in "[a-z]{5,9}", typo in "[a-z]{9}", port in 1024..8000_u16) {
        prop_assert_eq!(suspects(&name, "", ""), [""; 0]);
        for (word, right, culprit) in WIRING {
            let wrong = if right.parse::<u16>().is_ok() { port.to_string() } else { typo.clone() };
            prop_assert_eq!(suspects(&name, word, &wrong), [culprit.replace("NAME", &name).replace("WRONG", &wrong)]);
        }
    }
}
