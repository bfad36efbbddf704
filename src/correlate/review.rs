//! An investigation as a whole: what it comes to, what was weighed of one object, and what lay on the trails.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::conclusion::{self, Diagnosis};
use super::explanation::Grounds;
use super::graph::Graph;
use super::trail::Trail;
use super::wording::Fault;
use super::{earlier, investigation, runners_up, selection};
use crate::cluster::{Cluster, Quote, Subject};
use crate::detect::{self, Context, Evidence, Observation};
use crate::rules::Pack;

/// Every symptom and suspect, and every explanation that was proposed between them.
pub struct Investigation<'a> {
    present: Graph<'a>,
    past: Graph<'a>,
}

/// The claim that an object explains `effect`, and what became of it.
pub struct Considered<'i> {
    pub effect: &'i Subject,
    pub rule: &'i str,
    pub grounds: &'i Grounds,
    pub quote: Option<&'i Quote>,
    /// Absent when the claim was kept.
    pub why_not: Option<String>,
}

impl<'a> Investigation<'a> {
    pub fn of(pack: &'a Pack, cluster: &'a Cluster) -> Self {
        let context = Context::new(pack, cluster);
        let symptoms = detect::symptoms(&context);
        let past = earlier::investigate(Context::new(pack, cluster), detect::past::symptoms(&context, &symptoms.all));
        let mut present = investigation::investigate(context, symptoms);
        earlier::explain_tests(&mut present, &past);
        Self { present, past }
    }

    /// With the faults of `other`, a snapshot to compare with, no finding mixes objects that fail in
    /// both with those that do not.
    pub fn diagnosis(&self, other: Option<&BTreeSet<Fault>>) -> Diagnosis<'a> {
        let earlier = conclusion::conclude(&self.past, &selection::select(&self.past), None).conclusions;
        Diagnosis { earlier, ..conclusion::conclude(&self.present, &selection::select(&self.present), other) }
    }

    /// All that the object went through and has ended, reported or not, the oldest first.
    pub fn past_of(&self, is_it: impl Fn(&Subject) -> bool) -> Vec<&Observation<'a>> {
        self.past.ids().map(|id| &*self.past[id]).filter(|one| is_it(&one.subject)).collect()
    }

    /// All that is wrong with any object, reported or not.
    pub fn faults(&self) -> BTreeSet<Fault> {
        let (graph, selection) = (&self.present, selection::select(&self.present));
        let is_seen =
            |id: &usize| graph[*id].is_active() || selection.is_in_failure[*id] || !selection.kept[*id].is_empty();
        graph.ids().filter(is_seen).map(|id| Fault::of(graph, &graph[id])).collect()
    }

    /// The best first.
    pub fn considered(&self, subject: &Subject) -> Vec<Considered<'_>> {
        let (graph, selection) = (&self.present, selection::select(&self.present));
        let mut claims: Vec<_> = graph.ids().flat_map(|id| graph.explanations_of(id)).collect();
        claims.retain(|one| graph[one.cause].subject == *subject && graph[one.effect].subject != *subject);
        claims.sort_by_key(|one| Reverse((selection.keeps(one), graph.rank(one))));
        let considered = claims.into_iter().map(|claim| Considered {
            effect: &graph[claim.effect].subject,
            rule: &graph[claim.cause].rule.id,
            grounds: &claim.grounds,
            quote: graph[claim.cause].evidence().iter().find_map(Evidence::quote),
            why_not: (!selection.keeps(claim)).then(|| runners_up::why_not(graph, &selection, claim)),
        });
        considered.collect()
    }

    /// What the rules saw in the object itself, reported or not.
    pub fn observations_of(&self, subject: &Subject) -> Vec<&Observation<'a>> {
        let all = self.present.ids().map(|id| &*self.present[id]);
        all.filter(|one| one.subject == *subject && !one.is_suspect()).collect()
    }

    /// The objects that could be behind `symptom`, each with the last step of the way there.
    pub fn trail(&self, symptom: &Observation) -> Vec<(&'a Subject, String)> {
        Trail::of(&self.present, symptom).stops().map(|stop| (&stop.object.subject, stop.why.clone())).collect()
    }
}
