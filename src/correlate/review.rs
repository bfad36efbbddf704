//! Looks back over an investigation: what was weighed of one object, and what lay on the trails.

use std::cmp::Reverse;

use itertools::Itertools;

use super::graph::Link;
use super::trail::Trail;
use super::{Investigation, runners_up, selection};
use crate::cluster::{Quote, Subject};
use crate::detect::{Evidence, Observation, Standing};

/// The claim that an object explains `effect`, and what became of it.
pub struct Considered<'i> {
    pub effect: &'i Subject,
    pub rule: &'i str,
    pub link: &'i Link,
    pub quote: Option<&'i Quote>,
    /// Absent when the claim was kept.
    pub why_not: Option<String>,
}

impl<'a> Investigation<'a> {
    /// The strongest first.
    pub fn considered(&self, subject: &Subject) -> Vec<Considered<'_>> {
        let (graph, selection) = (&self.0, selection::select(&self.0));
        let links = graph.ids().flat_map(|id| graph.links_of(id)).filter(|link| graph[link.cause].subject == *subject);
        let considered = links.filter(|link| graph[link.effect].subject != *subject).map(|link| {
            let is_kept = selection.links[link.effect].iter().any(|kept| kept.cause == link.cause);
            Considered {
                effect: &graph[link.effect].subject,
                rule: &graph[link.cause].rule.id,
                link,
                quote: graph[link.cause].evidence().iter().find_map(Evidence::quote),
                why_not: (!is_kept).then(|| runners_up::why_not(graph, &selection, link)),
            }
        });
        considered.sorted_by_key(|one| (one.why_not.is_some(), Reverse(one.link.score()))).collect()
    }

    /// What the rules saw in the object itself, reported or not.
    pub fn observations_of(&self, subject: &Subject) -> Vec<&Observation<'a>> {
        let all = self.0.ids().map(|id| &self.0[id]);
        all.filter(|one| one.subject == *subject && one.standing != Standing::Suspect).collect()
    }

    /// The objects that could be behind `symptom`, each with the last step of the way there.
    pub fn trail(&self, symptom: &Observation) -> Vec<(&'a Subject, String)> {
        Trail::of(&self.0, symptom).stops().map(|stop| (&stop.object.subject, stop.grounds().why)).collect()
    }
}
