//! Settings that are known to cause the kind of error which the symptom reports.

use itertools::Itertools;

use super::super::{Candidate, Inquiry, change};
use crate::cluster::{Field, Object, Value};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{HAZARDS, Hazard, Weight};

const HAZARD: &str = "setting-causes-such-errors";
const LEAVES_QUOTED: usize = 3;

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let is_said = |hazard: &&Hazard| inquiry.symptom.clue_quotes().any(|clue| hazard.when.is_match(&clue.wording()));
    let candidates = HAZARDS.iter().filter(is_said).flat_map(|hazard| {
        holders(inquiry, hazard).into_iter().filter_map(move |(object, tie)| candidate(inquiry, hazard, object, tie))
    });
    candidates.collect()
}

/// The objects that may have the setting, and how each is tied to the symptom.
fn holders<'a>(inquiry: &Inquiry<'_, 'a>, hazard: &'static Hazard) -> Vec<(&'a Object, Grounds)> {
    let near = inquiry.trail.stops().filter(|stop| stop.reach >= Reach::OperatorsPart);
    let (kind, name) = hazard.of.split_once('/').unwrap_or((&hazard.of, ""));
    let is_named = |object: &Object| ["", object.name()].contains(&name);
    // What is set in one pod does nothing to another.
    let is_it = |stop: &&Stop| {
        stop.kind() == kind
            && is_named(stop.object)
            && (kind != "Pod" || stop.object.subject == inquiry.symptom.subject)
    };
    let elsewhere =
        inquiry.cluster.all(kind).filter(|object| hazard.anywhere && is_named(object)).map(|object| {
            (object, Grounds::new(Weight::Concerned, format!("{} can cause such an error", object.subject)))
        });
    let all = near.filter(is_it).map(|stop| (stop.object, stop.grounds())).chain(elsewhere);
    all.unique_by(|(object, _)| &object.subject).collect()
}

fn candidate<'a>(inquiry: &Inquiry<'_, 'a>, hazard: &Hazard, object: &Object, tie: Grounds) -> Option<Candidate<'a>> {
    let is_set = |field: &&Field| match field.value() {
        Value::Text(text) => !text.is_empty() && hazard.is.as_ref().is_none_or(|pattern| pattern.is_match(text)),
        _ => !field.children().is_empty(),
    };
    let set =
        hazard.at.iter().flat_map(|path| object.each(path).into_iter().filter(is_set).map(move |field| (path, field)));
    let set = set.collect_vec();
    let (path, _) = set.first().filter(|_| hazard.beside.as_ref().is_none_or(|path| object.is_true(path)))?;
    let leaves =
        set.iter().flat_map(|(path, field)| field.leaves(path)).filter(|(path, _)| !object.may_be_secret(path));
    let shown =
        leaves.map(|(_, leaf)| leaf).take(LEAVES_QUOTED).chain(hazard.beside.iter().map(|path| object.at(path)));
    let quotes = shown.filter_map(|leaf| object.quote_setting(leaf.first_scalar()));
    let first = object.quote_field(set[0].1).or_else(|| object.quote_heading(set[0].1));
    let quotes = first.into_iter().chain(quotes).unique_by(|quote| (quote.line, quote.text.clone()));

    let written = change::written_before_onset(inquiry, object);
    let subject = inquiry.cluster.workload_of(object).filter(|_| object.subject.kind == "Pod");
    let suspect = inquiry.suspect(HAZARD, subject.as_ref().unwrap_or(&object.subject), written, quotes)?;
    let grounds = tie
        .with(Weight::Hazard, true)
        .with(Weight::CertainHazard, hazard.certain)
        .with(Weight::FreshHazard, written.is_some());
    Some(Candidate::suspect(suspect.value("field", path).value("effect", &hazard.effect), grounds))
}
