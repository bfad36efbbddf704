//! A node that a Pending pod would select, but for a slip in one label that its peers have right.

use itertools::Itertools;

use crate::cluster::{Field, NodeView, Object, PodView};
use crate::correlate::explanation::{Basis, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::knowledge::Phrase;
use crate::kube::scheduling::is_selected;

const MISSPELT: &str = "node-label-misspelt";

fn written(label: &Field) -> String {
    format!("{}={}", label.key, label.as_str())
}

/// Labels that differ in a digit, or in a last letter, count zones, racks or sizes.
fn is_slip(one: &str, other: &str) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let marks = |label: &str| (label.matches(char::is_numeric).join(""), label.chars().next_back());
    let is_counted = marks(&one).0 != marks(&other).0 || one.len() == other.len() && marks(&one) != marks(&other);
    strsim::damerau_levenshtein(&one, &other) <= 1 && !is_counted
}

/// The kubelet, the cloud and operators label a node with facts, such as its instance type.
fn is_set_by_people(key: &str) -> bool {
    let prefix = key.split_once('/').map_or("", |(prefix, _)| prefix);
    prefix == "node-role.kubernetes.io"
        || !["kubernetes.io", "k8s.io", "openshift.io"].iter().any(|own| prefix.ends_with(own))
}

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let Some(pod) =
        cluster.get(&symptom.subject).filter(|_| symptom.is_kind("Pod") && symptom.says(Phrase::SelectorUnmatched))
    else {
        return Vec::new();
    };
    let Some(fitting) = cluster.all("Node").find(|node| is_selected(PodView(pod), NodeView(node)) != Ok(false)) else {
        return Vec::new();
    };
    cluster.all("Node").filter_map(|node| misspelt(inquiry, pod, node, fitting)).collect()
}

fn misspelt<'a>(inquiry: &Inquiry<'_, 'a>, pod: &Object, node: &Object, fitting: &Object) -> Option<Candidate<'a>> {
    let labels = NodeView(node).labels().ok()?;
    let unmet = PodView(pod)
        .node_selector()
        .ok()?
        .iter()
        .filter(|wanted| labels.value_of(&wanted.key) != Some(wanted.as_str()));
    let wanted = unmet.exactly_one().ok()?;
    let label = labels
        .children()
        .iter()
        .find(|label| is_set_by_people(&label.key) && is_slip(&written(label), &written(wanted)))?;
    // One letter may tell two real things apart, as in `gpu=a100` and `gpu=h100`. Its case does not.
    let is_same_word = written(label).eq_ignore_ascii_case(&written(wanted));
    let quotes = [node.proof([label]), fitting.proof([fitting.label(&wanted.key)]), pod.proof([wanted])].concat();
    let suspect = inquiry.suspect(MISSPELT, &node.subject, None, quotes)?.value_if(is_same_word, "same_word");
    let why = format!("it selects {}, which {} has and {} nearly has", written(wanted), fitting.name(), node.name());
    let grounds = Grounds::new(Basis::Contrasted, Reach::Own, why).fitting(true);
    Some(Candidate::suspect(suspect.value("has", written(label)).value("wanted", written(wanted)), grounds))
}

#[test]
fn a_slip_is_a_letter_or_its_case_and_not_the_next_zone() {
    for (one, other) in [("edge=true", "edge=True"), ("role/infra=", "role/infa="), ("tier=front", "teir=front")] {
        assert!(is_slip(one, other), "{other}");
    }
    for (one, other) in [("zone=east-1a", "zone=east-1b"), ("rack=r1", "rack=r2"), ("edge=true", "edge=false")] {
        assert!(!is_slip(one, other), "{other}");
    }
}
