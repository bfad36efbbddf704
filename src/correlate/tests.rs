//! Linking, ranking and selection, on symptoms and explanations that are given outright.

use itertools::Itertools;

use super::explanation::{Id, Reach};
use super::graph::Graph;
use super::*;
use crate::cluster::{Quote, Subject};
use crate::detect::{Context, Evidence, Observation, Standing, Symptom};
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

fn by(basis: Basis) -> Grounds {
    Grounds::new(basis, Reach::Own, "why")
}

/// For each cause: its name, its confidence, and its alternatives with why they lost.
fn causes(observations: Vec<Observation>, links: &[(Id, Id, Grounds)]) -> Vec<(String, Confidence, String)> {
    let cluster = cluster("- {kind: Node, metadata: {name: n}}");
    let mut graph = Graph::new(Context::new(&PACK, &cluster));
    observations.into_iter().for_each(|observation| _ = graph.add(Symptom::new(observation, Vec::new())));
    links.iter().for_each(|(effect, cause, grounds)| graph.link(grounds.clone().linking(*effect, *cause)));
    let conclusions = conclusion::conclude(&graph, &selection::select(&graph), None).conclusions;
    let causes = conclusions.into_iter().filter(|one| one.role == Role::Cause).map(|cause| {
        let lost = cause.alternatives.iter().map(|lost| format!("{}: {}", lost.subject.name, lost.why_not)).join("; ");
        (cause.observation.subject.name.to_string(), cause.confidence, lost)
    });
    causes.collect()
}

fn names(observations: Vec<Observation>, links: &[(Id, Id, Grounds)]) -> Vec<String> {
    causes(observations, links).into_iter().map(|(name, ..)| name).sorted().collect()
}

/// `effect > cause: why` for each link that holds between the unhealthy ones of `objects`.
fn links(objects: &str) -> Vec<String> {
    let cluster = cluster(objects);
    let conclusions = Investigation::of(&PACK, &cluster).diagnosis(None).conclusions;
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
fn a_cause_ranks_lower_the_later_it_began() {
    let rank = |since| {
        let (effect, cause) = (fault("effect", "10:00"), fault("cause", since));
        ranking::Rank::of(&ranking::judge(&effect, &cause, by(Basis::Expected)), &cause)
    };
    let ranks = ["09:55", "09:00", "10:15", "11:15"].map(rank);
    assert!(ranks.is_sorted_by(|earlier, later| earlier > later), "{ranks:?}");
}

#[test]
fn a_workload_is_explained_by_its_pods_however_young() {
    let all = vec![fault("workload", "10:00"), fault("pod", "11:40")];
    assert_eq!(names(all, &[(0, 1, Grounds::part_of("why"))]), ["pod"]);
}

#[test]
fn a_fault_that_began_much_later_is_a_cause_of_its_own_and_a_ruled_out_one() {
    let found = causes(vec![fault("typo", "10:00"), fault("disk", "11:15")], &[(0, 1, by(Basis::Expected))]);
    let lost = found.iter().find(|(name, ..)| name == "typo").map(|(.., lost)| lost.as_str());
    assert_eq!((found.len(), lost), (2, Some("disk: began 75 minutes later than the trouble of Thing typo")));
}

#[test]
fn a_failure_that_says_why_takes_no_explanation_that_its_error_does_not_fit() {
    let effect = observation(SAYS_WHY, "effect", "11:00", Standing::Active);
    let link = [(0, 1, by(Basis::Expected))];
    assert_eq!(names(vec![effect, fault("needed", "11:00")], &link), ["effect", "needed"]);
    assert_eq!(names(vec![fault("effect", "11:00"), fault("needed", "11:00")], &link), ["needed"]);
}

#[test]
fn a_cycle_loses_its_weakest_link_in_whichever_order_they_came() {
    let ring = [(0, 1, by(Basis::Proven)), (1, 2, by(Basis::Expected)), (2, 0, by(Basis::Stated))];
    for links in ring.into_iter().permutations(3) {
        assert_eq!(names(["a", "b", "c"].map(|name| fault(name, "11:00")).into(), &links), ["b"]);
    }
}

#[test]
fn basis_decides_before_timing_and_timing_before_breadth() {
    let winner = |narrow: Basis, began: &str| {
        let all =
            vec![fault("one", "11:00"), fault("two", "11:00"), suspect("narrow", "10:55"), suspect("wide", began)];
        names(all, &[(0, 2, by(narrow)), (0, 3, by(Basis::Stated)), (1, 3, by(Basis::Stated))])
    };
    assert_eq!(winner(Basis::Stated, "10:55"), ["wide"]);
    assert_eq!(winner(Basis::Stated, "09:00"), ["narrow", "wide"]);
    assert_eq!(winner(Basis::Proven, "10:55"), ["narrow", "wide"]);
}

#[test]
fn a_cleared_suspect_is_only_an_alternative() {
    let cleared = by(Basis::Proven).doubted(Doubt::Cleared, true);
    let found = causes(vec![fault("one", "11:00"), suspect("odd", "10:55")], &[(0, 1, cleared)]);
    assert_eq!(found, [("one".to_owned(), Confidence::Low, "odd: cleared, since why".to_owned())]);
}

#[test]
fn confidence_is_high_only_for_what_is_proven_or_stated_and_has_no_equal() {
    let confidence = |best: Basis, rival: Basis| {
        let all = vec![fault("one", "11:00"), suspect("best", "10:55"), suspect("rival", "10:55")];
        causes(all, &[(0, 1, by(best)), (0, 2, by(rival))])[0].1
    };
    assert_eq!(confidence(Basis::Proven, Basis::Coincident), Confidence::High);
    assert_eq!(confidence(Basis::Proven, Basis::Proven), Confidence::Medium);
    assert_eq!(confidence(Basis::Contrasted, Basis::Coincident), Confidence::Medium);
}

#[test]
fn a_planned_reboot_excuses_only_what_began_with_it() {
    let beside_reboot = |since| {
        let reboot = observation("node-updating", "reboot", "11:58", Standing::Routine);
        names(vec![fault("pod", since), reboot], &[(0, 1, by(Basis::Proven))])
    };
    assert_eq!((beside_reboot("11:58"), beside_reboot("11:20")), (vec![], vec!["pod".to_owned()]));
}
