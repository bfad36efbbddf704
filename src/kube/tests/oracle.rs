//! Gives seeded random clusters to the real programs, and expects the evaluators to agree with them.

use std::fmt::Write;

use fastrand::Rng;
use serde_json::{Value, json};

use super::control_plane::{ControlPlane, wait_until};
use crate::cluster::{Cluster, PodView};
use crate::failure::Request;
use crate::ingest::Reader;
use crate::kube::admission::{limit_ranges, pod_security};
use crate::kube::scheduling::Scheduler;
use crate::kube::{Outcome, rbac};
use crate::testing::PACK;

/// Each is a namespace with nodes and roles of its own.
const WORLDS: usize = 150;

/// Makes objects from YAML in which `<a|b|>` stands for one of its parts, and `#` for the number of a world.
fn made(rng: &mut Rng, templates: &[&str]) -> Vec<Value> {
    let mut objects = Vec::new();
    for world in 0..WORLDS {
        for template in templates {
            let mut text = template.replace('#', &world.to_string());
            text = text.replace("REQUIRED", "requiredDuringSchedulingIgnoredDuringExecution");
            while let Some(end) = text.find('>') {
                let start = text[..end].rfind('<').unwrap();
                let choice = rng.choice(text[start + 1..end].split('|').collect::<Vec<_>>()).unwrap().to_owned();
                text.replace_range(start..=end, &choice);
            }
            objects.push(yaml_serde::from_str(&text).unwrap_or_else(|error| panic!("{error}: {text}")));
        }
    }
    objects
}

fn snapshot(objects: &[Value]) -> Cluster {
    let list = json!({"kind": "List", "items": objects}).to_string();
    let reader = Reader::new(&PACK, indicatif::ProgressBar::hidden());
    reader.read_files([("objects.json", list.as_bytes())].into_iter(), None).unwrap()
}

/// `answers` has, for each question, the real program's answer, ours, and what was asked.
fn assert_agreement(answers: Vec<(bool, bool, String)>) {
    let allowed = answers.iter().filter(|(real, ..)| *real).count();
    assert!((answers.len() / 10..answers.len() * 9 / 10).contains(&allowed), "{allowed} of {}", answers.len());
    let mut differences = String::new();
    for (real, _, asked) in answers.iter().filter(|(real, ours, _)| real != ours) {
        writeln!(differences, "the real program says {real} of {asked}").unwrap();
    }
    assert!(differences.is_empty(), "{differences}");
}

const NAMESPACE: &str = "{apiVersion: v1, kind: Namespace, metadata: {name: w#}}";

#[test]
#[ignore = "needs etcd, kube-apiserver, kube-scheduler, kubectl and openssl"]
fn pods_fit_where_kube_scheduler_puts_them() {
    let node = |name: &str| {
        format!(
            "{{apiVersion: v1, kind: Node, metadata: {{name: {name}#, labels: {{world: w#, host: {name}#, <zone: x#,|zone: y#,|> cores: '<4|16>'}}}},
              spec: {{<||||unschedulable: true,> taints: [<||{{key: gpu, value: <big|small>, effect: <NoSchedule|NoExecute|PreferNoSchedule>}}>]}},
              status: {{allocatable: {{cpu: <1|2|4>, memory: 4Gi, pods: <2|9|9>}}}}}}"
        )
    };
    let term = "labelSelector: {matchLabels: {app: <web|db>}}, topologyKey: <zone|host>";
    let container = "image: a, resources: {<|requests: {cpu: <300m|1>}|limits: {cpu: 800m}>}";
    let port = "ports: [<||{containerPort: 80, hostPort: 80, protocol: <TCP|UDP>, <||hostIP: 192.0.2.<1|2>>}>]";
    let old = |name: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}, namespace: w#, labels: {{app: <web|db>}}}}, spec: {{nodeName: <a|b|c>#,
              containers: [{{name: c, {container}, {port}}}], <|||affinity: {{podAntiAffinity: {{REQUIRED: [{{{term}}}]}}}}>}}}}"
        )
    };
    let new = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: new, namespace: w#, labels: {{app: web}}}}, spec: {{nodeSelector: {{world: w#}},
          containers: [{{name: c, {container}, {port}}}], initContainers: [<|{{name: i, {container}, <|restartPolicy: Always>}}>],
          tolerations: [<|{{operator: Exists}}|{{key: gpu, <value: big|operator: Exists>, <|effect: NoSchedule>}}>],
          topologySpreadConstraints: [<|{{{term}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, <||minDomains: 3|nodeTaintsPolicy: Honor>}}>],
          affinity: {{<||<podAffinity|podAntiAffinity>: {{REQUIRED: [{{{term}}}]}},>
            <|nodeAffinity: {{REQUIRED: {{nodeSelectorTerms: [{{matchExpressions: [{{<key: cores, operator: <Gt|Lt>, values: ['8']|key: zone, operator: <In|NotIn>, values: [x#]|key: zone, operator: <Exists|DoesNotExist>>}}]}}]}}}}>}}}}}}"
    );
    let mut plane = ControlPlane::start();
    let templates = [NAMESPACE, &node("a"), &node("b"), &node("c"), &old("one"), &old("two"), &old("three"), &new];
    let cluster = snapshot(&plane.create(&made(&mut Rng::with_seed(1), &templates)));
    plane.start_scheduler();
    let outcomes = || {
        let template = r#"{range.items[*]}{.metadata.namespace},{.spec.nodeName},{.status.conditions[0].status};{end}"#;
        String::from_utf8(
            plane.kubectl(&format!("get pods -A --field-selector metadata.name=new -o jsonpath={template}")).stdout,
        )
        .unwrap()
    };
    wait_until("the scheduler", || !outcomes().contains(",;"));
    let (scheduler, mut answers) = (Scheduler::new(&cluster), Vec::new());
    for outcome in outcomes().split_terminator(';') {
        let [namespace, node, _] = outcome.split(',').collect::<Vec<_>>()[..] else { panic!("{outcome}") };
        let pod = cluster.within("Pod", namespace).find(|pod| pod.name() == "new").unwrap();
        let placement = scheduler.place(PodView(pod));
        let fits =
            placement.nodes.iter().any(|fit| fit.obstacles.is_empty() && ["", fit.node.0.name()].contains(&node));
        answers.push((
            !node.is_empty(),
            fits,
            format!("{outcome} {} {}", placement.summary(), pod.at("spec").to_json()),
        ));
    }
    assert_eq!(answers.len(), WORLDS);
    assert_agreement(answers);
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn requests_are_allowed_as_kube_apiserver_allows_them() {
    let rules = "rules: [{verbs: [<get|get|list|'*'>], apiGroups: [<''|''|apps|'*'>], resources: [<pods|pods/log|'*'|'*/log'>], <||resourceNames: [one]>}]";
    let subjects = "subjects: [{<kind: ServiceAccount, name: <web|web|db>, namespace: w#|kind: Group, name: 'system:serviceaccounts:w#'|kind: User, name: 'system:serviceaccount:w#:web'>}]";
    let object = |kind: &str, rest: &str| {
        let home = if kind.starts_with("Cluster") { "" } else { "namespace: w#" };
        format!("{{apiVersion: rbac.authorization.k8s.io/v1, kind: {kind}, metadata: {{name: r#, {home}}}, {rest}}}")
    };
    let binding = |kind: &str, role: &str| object(kind, &format!("roleRef: {{kind: {role}, name: r#}}, {subjects}"));
    let templates = [
        NAMESPACE,
        &object("Role", rules),
        &object("ClusterRole", rules),
        &binding("RoleBinding", "<Role|ClusterRole>"),
        &binding("ClusterRoleBinding", "ClusterRole"),
    ];
    let review = "{apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {user: 'system:serviceaccount:w#:web',
        groups: ['system:serviceaccounts:w#'], resourceAttributes: {verb: <get|get|list>, resource: pods, subresource: <''|log>, name: <''|one|two>, namespace: <w#|w#|''>}}}";
    let (plane, rng) = (ControlPlane::start(), &mut Rng::with_seed(2));
    let cluster = snapshot(&plane.create(&made(rng, &templates)));
    // The authorizer reads from a cache.
    std::thread::sleep(std::time::Duration::from_secs(2));
    let mut answers = Vec::new();
    for review in plane.create(&made(rng, &[review; 4])) {
        let text = |key: &str| review["spec"]["resourceAttributes"][key].as_str().unwrap_or_default().to_owned();
        let request = Request {
            user: review["spec"]["user"].as_str().unwrap().to_owned(),
            verb: text("verb"),
            group: text("group"),
            resource: format!("pods/{}", text("subresource")).trim_end_matches('/').to_owned(),
            name: text("name"),
            namespace: text("namespace"),
        };
        answers.push((
            review["status"]["allowed"] == true,
            rbac::grant(&cluster, &request).is_some(),
            format!("{request:?}"),
        ));
    }
    assert_agreement(answers);
}

#[test]
#[ignore = "needs etcd, kube-apiserver, kubectl and openssl"]
fn pods_are_admitted_as_kube_apiserver_admits_them() {
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: w#, labels: {pod-security.kubernetes.io/enforce: <privileged|baseline|restricted>}}}";
    let range = "{apiVersion: v1, kind: LimitRange, metadata: {name: range, namespace: w#}, spec: {limits: [{<type: Pod, max: {cpu: 2}|
        type: Container, <|min: {cpu: 200m},> <|max: {cpu: 2},> <|default: {cpu: 500m},> <||maxLimitRequestRatio: {cpu: 2}>|type: Container>}]}}";
    let pod = |name: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}, namespace: w#}}, spec: {{<|||||hostPID: true,|volumes: [{{name: v, <hostPath: {{path: /}}|nfs: {{server: a, path: /}}|emptyDir: {{}}>}}],>
              securityContext: {{<runAsNonRoot: true,|runAsNonRoot: true,|runAsUser: 0,> seccompProfile: {{type: <RuntimeDefault|RuntimeDefault|RuntimeDefault|Unconfined>}}}},
              containers: [{{name: c, image: a, resources: {{<|requests: {{cpu: <100m|400m|1>}},> <|limits: {{cpu: <1|3>}}>}},
                securityContext: {{<|allowPrivilegeEscalation: false,|allowPrivilegeEscalation: false,> capabilities: {{drop: [ALL], add: [<|||CHOWN|NET_BIND_SERVICE|NET_ADMIN>]}}}}}}]}}}}"
        )
    };
    let (plane, rng) = (ControlPlane::start(), &mut Rng::with_seed(3));
    let (settings, pods) =
        (plane.create(&made(rng, &[namespace, range])), made(rng, &[&pod("a"), &pod("b"), &pod("c")]));
    let admitted = snapshot(&[&settings[..1], &plane.create(&pods)].concat());
    let cluster = snapshot(&[settings, pods].concat());
    let mut answers = Vec::new();
    for pod in cluster.all("Pod") {
        let mut outcome = Outcome::from(limit_ranges::admit(&cluster, PodView(pod)));
        outcome.and(pod_security::admit(&cluster, PodView(pod)));
        let range = cluster.within("LimitRange", pod.namespace()).map(|range| range.at("spec").to_json()).next();
        answers.push((
            admitted.get(&pod.subject).is_some(),
            outcome.is_met(),
            format!("{} under {range:?}", pod.to_json()),
        ));
    }
    assert_agreement(answers);
}
