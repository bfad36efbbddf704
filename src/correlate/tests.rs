//! Linking, scoring and selection, on observations and links that are given outright.

use itertools::Itertools;

use super::graph::{Graph, Grounds, Id};
use super::*;
use crate::cluster::{Quote, Subject};
use crate::detect::{self, Evidence, Standing};
use crate::knowledge::Weight::{self, *};
use crate::rules::Confidence;
use crate::testing::{PACK, at, cluster};

const VAGUE: &str = "operator-degraded";
const SAYS_WHY: &str = "image-not-found";

fn observation(rule: &str, name: &str, since: &str, standing: Standing) -> Observation<'static> {
    let clue = Evidence::Clue(Quote::new(&"a.yaml".into(), 1, "", &format!("{name} timed out waiting")));
    Observation::new(PACK.find(rule).unwrap(), &Subject::cluster_scoped("Thing", name), at(since), clue)
        .at_most(standing)
}

fn fault(name: &str, since: &str) -> Observation<'static> {
    observation(VAGUE, name, since, Standing::Active)
}

fn suspect(name: &str, since: &str) -> Observation<'static> {
    observation("port-mismatch", name, since, Standing::Suspect)
}

fn grounds(weights: &[Weight]) -> Grounds {
    weights[1..].iter().fold(Grounds::new(weights[0], "why"), |grounds, weight| grounds.with(*weight, true))
}

fn weighed(effect: Observation, cause: Observation, tie: Weight) -> Grounds {
    weighing::weigh(&cluster("- {kind: Node, metadata: {name: n}}"), &effect, &cause, grounds(&[tie]))
}

/// For each cause: its name, its confidence, and its alternatives with why they lost.
fn causes(observations: Vec<Observation>, links: &[(Id, Id, &[Weight])]) -> Vec<(String, Confidence, String)> {
    let cluster = cluster("- {kind: Node, metadata: {name: n}}");
    let mut graph = Graph::new(&PACK, &cluster);
    observations.into_iter().for_each(|observation| _ = graph.add(observation, Vec::new()));
    links.iter().for_each(|(effect, cause, weights)| graph.link(grounds(weights).linking(*effect, *cause)));
    let conclusions = conclusion::conclude(&graph, &selection::select(&graph), None).conclusions;
    let causes = conclusions.into_iter().filter(|one| one.role == Role::Cause).map(|cause| {
        let lost = cause.alternatives.iter().map(|lost| format!("{}: {}", lost.subject.name, lost.why_not)).join("; ");
        (cause.observation.subject.name.to_string(), cause.confidence, lost)
    });
    causes.collect()
}

fn names(observations: Vec<Observation>, links: &[(Id, Id, &[Weight])]) -> Vec<String> {
    causes(observations, links).into_iter().map(|(name, ..)| name).sorted().collect()
}

/// `effect > cause: why` for each link that holds between the unhealthy ones of `objects`.
fn links(objects: &str) -> Vec<String> {
    let cluster = cluster(objects);
    let conclusions = correlate(&PACK, &cluster, detect::detect(&PACK, &cluster)).diagnosis(None).conclusions;
    let name = |id: Id| &conclusions[id].observation.subject.name;
    let links = conclusions.iter().flat_map(|conclusion| &conclusion.links);
    links.map(|link| format!("{} > {}: {}", name(link.effect), name(link.cause), link.grounds.why)).sorted().collect()
}

fn red(kind: &str, status: &str, message: &str) -> String {
    format!(
        "conditions: [{{type: {kind}, status: '{status}', message: '{message}', lastTransitionTime: '2024-01-01T11:00:00Z'}}]"
    )
}

fn unready_pod(namespace: &str, name: &str) -> String {
    format!(
        "- {{kind: Pod, metadata: {{name: {name}, namespace: {namespace}, labels: {{app: web}}}}, spec: {{nodeName: n}}, \
         status: {{phase: Running, {}}}}}",
        red("Ready", "False", "")
    )
}

#[test]
fn a_pod_is_linked_to_its_silent_node() {
    let node = format!("- {{kind: Node, metadata: {{name: n}}, status: {{{}}}}}", red("Ready", "Unknown", ""));
    assert_eq!(links(&[node, unready_pod("shop", "web-1")].join("\n")), ["web-1 > n: it runs on node n"]);
}

#[test]
fn a_link_passes_through_a_healthy_object() {
    let api = format!(
        "- {{kind: APIService, metadata: {{name: v1.shop}}, spec: {{service: {{namespace: shop, name: web}}}}, status: {{{}}}}}
         - {{kind: Service, metadata: {{name: web, namespace: shop}}, spec: {{selector: {{app: web}}}}}}",
        red("Available", "False", "")
    );
    let why = "APIService v1.shop is served by Service shop/web, and Service shop/web selects Pod shop/web-1";
    assert_eq!(links(&[api, unready_pod("shop", "web-1")].join("\n")), [format!("v1.shop > web-1: {why}")]);
}

#[test]
fn a_message_is_linked_to_the_pod_that_it_names_and_to_no_other() {
    let operator = format!(
        "- {{kind: ClusterOperator, metadata: {{name: own}}, status: {{{}}}}}",
        red("Degraded", "True", "pod shop/web-1 is in the way")
    );
    let found = links(&[operator, unready_pod("shop", "web-1"), unready_pod("other", "web-10")].join("\n"));
    assert_eq!(found, ["own > web-1: its message names Pod shop/web-1"]);
}

#[test]
fn a_cause_scores_less_the_later_it_began() {
    let score = |since| weighed(fault("effect", "10:00"), fault("cause", since), Follows).score();
    let scores = ["09:55", "09:00", "10:15", "11:15"].map(score);
    assert!(scores.is_sorted_by(|earlier, later| earlier > later), "{scores:?}");
}

#[test]
fn a_workload_is_explained_by_its_pods_however_young() {
    assert_eq!(weighed(fault("workload", "10:00"), fault("pod", "11:50"), Contains).weights, [Contains]);
}

#[test]
fn a_fault_that_began_much_later_is_a_cause_of_its_own_and_a_ruled_out_one() {
    let found = causes(vec![fault("typo", "10:00"), fault("disk", "11:15")], &[(0, 1, &[Follows])]);
    let lost = found.iter().find(|(name, ..)| name == "typo").map(|(.., lost)| lost.as_str());
    assert_eq!((found.len(), lost), (2, Some("disk: began 75 minutes later than the trouble of Thing typo")));
}

#[test]
fn a_failure_that_says_why_takes_no_explanation_from_afar() {
    let effect = observation(SAYS_WHY, "effect", "11:00", Standing::Active);
    assert_eq!(names(vec![effect, fault("needed", "11:00")], &[(0, 1, &[Needs])]), ["effect", "needed"]);
    assert_eq!(names(vec![fault("effect", "11:00"), fault("needed", "11:00")], &[(0, 1, &[Needs])]), ["needed"]);
}

#[test]
fn a_cycle_loses_its_weakest_link_in_whichever_order_they_came() {
    let ring: [(Id, Id, &[Weight]); 3] = [(0, 1, &[Contains]), (1, 2, &[Follows]), (2, 0, &[Named])];
    for links in ring.into_iter().permutations(3) {
        assert_eq!(names(["a", "b", "c"].map(|name| fault(name, "11:00")).into(), &links), ["b"]);
    }
}

#[test]
fn of_two_equal_suspects_the_one_that_explains_more_is_chosen() {
    let all = vec![fault("one", "11:00"), fault("two", "11:00"), suspect("narrow", "10:55"), suspect("wide", "10:55")];
    let misfit: &[Weight] = &[OwnReference, Misfit];
    assert_eq!(names(all, &[(0, 2, misfit), (0, 3, misfit), (1, 3, misfit)]), ["wide"]);
}

#[test]
fn a_suspect_is_not_reported_unless_it_explains_something() {
    assert_eq!(names(vec![fault("one", "11:00"), suspect("odd", "10:55")], &[(0, 1, &[Distant])]), ["one"]);
}

#[test]
fn confidence_is_high_only_with_a_margin_over_the_runner_up() {
    let with_rival = |rival: &[Weight]| {
        let all = vec![fault("one", "11:00"), suspect("best", "10:55"), suspect("rival", "10:55")];
        causes(all, &[(0, 1, &[OwnReference, Misfit]), (0, 2, rival)]).remove(0)
    };
    let lost = "rival: it could explain Thing one, but Thing best does so better";
    assert_eq!(with_rival(&[OwnReference]), ("best".into(), Confidence::High, lost.into()));
    assert_eq!(with_rival(&[NamedReference, Misfit]), ("best".into(), Confidence::Medium, lost.into()));
}

#[test]
fn a_planned_reboot_excuses_only_what_began_with_it() {
    let beside_reboot = |since| {
        let reboot = observation("node-updating", "reboot", "11:58", Standing::Routine);
        names(vec![fault("pod", since), reboot], &[(0, 1, &[Silences])])
    };
    assert_eq!((beside_reboot("11:58"), beside_reboot("11:20")), (vec![], vec!["pod".to_owned()]));
}
