//! Runs the rules for settings that are known to cause the kind of error which the symptom reports.

use itertools::Itertools;

use crate::cluster::{Field, NodeView, Object, PodView, Value, words};
use crate::correlate::authored;
use crate::correlate::explanation::{Age, Basis, Grounds, Id, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::kube::{pools, scheduling};
use crate::rules::{Matcher, Rule, SettingMatcher};

/// Any finding of such a rule can be silenced by this one's id too, and ends with its steps.
const GENERAL: &str = "setting-causes-such-errors";
const LEAVES_QUOTED: usize = 3;

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for rule in inquiry.graph.pack.iter().filter(|rule| rule.versions.include(inquiry.cluster.minor())) {
        let Matcher::Setting(hazard) = &rule.matcher else { continue };
        if inquiry.symptom.clue_quotes().any(|clue| hazard.when.is_match(&clue.wording())) {
            let selecting = holders(inquiry, hazard).into_iter().filter(|(object, _)| selects_victim(inquiry, object));
            candidates
                .extend(selecting.filter_map(|(object, grounds)| candidate(inquiry, rule, hazard, object, grounds)));
        }
    }
    candidates
}

/// The objects that may have the setting, and how each is tied to the symptom.
fn holders<'a>(inquiry: &Inquiry<'_, 'a>, hazard: &'a SettingMatcher) -> Vec<(&'a Object, Grounds)> {
    let mut holders = Vec::new();
    for object in
        inquiry.cluster.all(&hazard.kind).filter(|object| hazard.name.as_ref().is_none_or(|name| name == object.name()))
    {
        // What is set in one pod does nothing to another.
        if hazard.kind == "Pod" && object.subject != inquiry.symptom.subject {
            continue;
        }
        match inquiry.trail.stop(&object.subject) {
            Some(stop) if stop.reach >= Reach::OperatorsPart => {
                holders.push((object, stop.grounds(Basis::Expected, false)))
            }
            _ if hazard.anywhere => {
                holders.push((
                    object,
                    Grounds::new(
                        Basis::Expected,
                        Reach::Concerned,
                        format!("{} can cause such an error", object.subject),
                    ),
                ));
            }
            _ => {}
        }
    }
    holders
}

/// False only where the input shows that `setting` selects neither the victim nor any node that it may use.
fn selects_victim(inquiry: &Inquiry, setting: &Object) -> bool {
    let cluster = inquiry.cluster;
    let Some(victim) = cluster.get(&inquiry.symptom.subject) else { return true };
    let nodes = match victim.subject.kind.as_str() {
        "Machine" if setting.subject.kind == "MachineHealthCheck" => {
            return !setting.at("spec.selector").is_set() || victim.is_selected_by(setting.at("spec.selector"));
        }
        "Node" => vec![NodeView(victim)],
        "Pod" if victim.node_name().is_empty() => {
            cluster.all("Node").map(NodeView).filter(|node| scheduling::admits(PodView(victim), *node)).collect()
        }
        _ => Vec::from_iter(cluster.node_of(victim)),
    };
    nodes.is_empty() || nodes.into_iter().any(|node| pools::reaches(cluster, setting, node) != Ok(false))
}

/// A bare number or word could stand in any message; a quantity such as `12Gi` does not.
fn is_quoted_by_error(inquiry: &Inquiry, hazard: &SettingMatcher, value: &str) -> bool {
    let is_telling = value.contains(|c: char| c.is_ascii_digit()) && value.parse::<f64>().is_err();
    let Inquiry { graph, symptom, .. } = *inquiry;
    // A kubelet tells of its settings in the pods that it turns out.
    let is_on_it = |id: &Id| graph.object(*id).is_some_and(|pod| pod.node_name() == symptom.subject.name);
    let pods = graph.of_kind("Pod").filter(|id| symptom.is_kind("Node") && is_on_it(id));
    let clues = symptom.clue_quotes().chain(pods.flat_map(|id| graph[id].clue_quotes()));
    let mut errors = clues.filter(|clue| hazard.when.is_match(&clue.wording()));
    is_telling && errors.any(|clue| words(&clue.text).any(|(word, _)| word == value))
}

fn candidate<'a>(
    inquiry: &Inquiry<'_, 'a>,
    rule: &'a Rule,
    hazard: &SettingMatcher,
    object: &Object,
    mut grounds: Grounds,
) -> Option<Candidate<'a>> {
    let is_set = |field: &&Field| match field.value() {
        Value::Text(text) => !text.is_empty() && hazard.is.as_ref().is_none_or(|pattern| pattern.is_match(text)),
        _ => !field.children().is_empty(),
    };
    let set = hazard
        .at
        .iter()
        .flat_map(|path| object.each(path).into_iter().filter(is_set).map(move |field| (path, field)))
        .collect_vec();
    let (path, _) = set.first()?;
    let leaves = set
        .iter()
        .flat_map(|(path, field)| field.leaves(path))
        .filter(|(path, leaf)| !object.may_be_secret(path) || leaf.as_str().parse::<bool>().is_ok());
    let leaves = leaves.map(|(_, leaf)| leaf).collect_vec();
    let is_quoted = leaves.iter().any(|leaf| is_quoted_by_error(inquiry, hazard, leaf.as_str()));
    let quotes = object.proof(leaves.into_iter().take(LEAVES_QUOTED));
    let written = authored::written_before_onset(inquiry, object);
    let subject = if hazard.kind == "Pod" { inquiry.cluster.workload_or_self(object) } else { object.subject.clone() };
    let mut suspect = inquiry.suspect(GENERAL, &subject, written, quotes)?.value("field", path);
    (suspect.rule, suspect.specificity) = (rule, rule.confidence);
    if hazard.certain || is_quoted || written.is_some() {
        (grounds.basis, grounds.fits_error) = (Basis::Stated, true);
    }
    Some(Candidate::suspect(suspect, grounds.aged(Age::MayBeOld)))
}
