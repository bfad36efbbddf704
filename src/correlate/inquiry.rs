//! One symptom under investigation, and the candidates that are found for it.

use super::explanation::{Grounds, Id};
use super::graph::Graph;
use super::terms::Terms;
use super::trail::Trail;
use crate::cluster::{Cluster, Quote, Subject, Time};
use crate::detect::{Evidence, Observation, Standing, Symptom};
use crate::rules::Rule;

pub struct Candidate<'a> {
    pub cause: Cause<'a>,
    pub grounds: Grounds,
}

pub enum Cause<'a> {
    Observed(Id),
    Suspect(Box<Observation<'a>>),
}

pub struct Inquiry<'g, 'a> {
    pub graph: &'g Graph<'a>,
    pub cluster: &'a Cluster,
    pub symptom: &'g Symptom<'a>,
    pub trail: Trail<'a>,
    /// The telling values in the symptom's evidence.
    pub terms: Terms,
}

impl<'a> Candidate<'a> {
    pub fn suspect(suspect: Observation<'a>, grounds: Grounds) -> Self {
        Self { cause: Cause::Suspect(Box::new(suspect)), grounds }
    }

    pub fn observed(id: Id, grounds: Grounds) -> Self {
        Self { cause: Cause::Observed(id), grounds }
    }

    pub fn observation<'s>(&'s self, graph: &'s Graph<'a>) -> &'s Observation<'a> {
        match &self.cause {
            Cause::Observed(id) => &graph[*id],
            Cause::Suspect(suspect) => suspect,
        }
    }
}

/// Absent without a quote.
pub fn suspect<'a>(
    rule: &'a Rule,
    subject: &Subject,
    since: Option<Time>,
    quotes: impl IntoIterator<Item = Quote>,
) -> Option<Observation<'a>> {
    let mut quotes = quotes.into_iter();
    let observation = Observation::new(rule, subject, since, Evidence::Fact(quotes.next()?));
    Some(observation.facts(quotes).at_most(Standing::Suspect))
}

impl<'g, 'a> Inquiry<'g, 'a> {
    pub fn of(graph: &'g Graph<'a>, symptom: &'g Symptom<'a>) -> Self {
        Self { graph, cluster: graph.cluster, symptom, trail: Trail::of(graph, symptom), terms: Terms::of(symptom) }
    }

    /// Absent too when the rule for `check` is switched off.
    pub fn suspect(
        &self,
        check: &str,
        subject: &Subject,
        since: Option<Time>,
        quotes: impl IntoIterator<Item = Quote>,
    ) -> Option<Observation<'a>> {
        let victim = self.graph.workload_or_subject(self.symptom);
        let victim = if victim == *subject { "it".to_owned() } else { victim.to_string() };
        Some(suspect(self.graph.pack.for_check(check)?, subject, since, quotes)?.value("victim", victim))
    }
}
