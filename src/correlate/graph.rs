//! The observations, one for each object, and every link that was proposed between them.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::{severity, ways, weighing};
use crate::cluster::{Cluster, Names, Object, Quote, Subject};
use crate::detect::{Observation, Standing};
use crate::knowledge::{THRESHOLDS, Weight};
use crate::rules::{Pack, Severity};

pub type Id = usize;

/// A suspect that thousands of effects lead to needs no quote from each.
const MAX_EVIDENCE: usize = 8;

/// The claim that `cause` explains `effect`.
#[derive(Clone, Debug)]
pub struct Link {
    pub effect: Id,
    pub cause: Id,
    pub grounds: Grounds,
}

/// What speaks for and against a link.
#[derive(Clone, Debug)]
pub struct Grounds {
    pub weights: Vec<Weight>,
    /// How the two are tied together, in a sentence.
    pub why: String,
    pub quote: Option<Quote>,
}

impl Grounds {
    pub fn new(tie: Weight, why: impl Into<String>) -> Self {
        Self { weights: vec![tie], why: why.into(), quote: None }
    }

    pub fn with(mut self, weight: Weight, applies: bool) -> Self {
        if applies && !self.has(weight) {
            self.weights.push(weight);
        }
        self
    }

    pub fn quoting(self, quote: Option<Quote>) -> Self {
        Self { quote, ..self }
    }

    pub fn has(&self, weight: Weight) -> bool {
        self.weights.contains(&weight)
    }

    pub fn score(&self) -> i32 {
        self.weights.iter().map(|weight| weight.points()).sum()
    }

    pub fn linking(self, effect: Id, cause: Id) -> Link {
        Link { effect, cause, grounds: self }
    }
}

impl Link {
    pub fn score(&self) -> i32 {
        self.grounds.score()
    }

    pub fn holds(&self) -> bool {
        self.score() >= THRESHOLDS.holds
    }
}

pub struct Graph<'a> {
    pub pack: &'a Pack,
    pub cluster: &'a Cluster,
    observations: Vec<Observation<'a>>,
    /// For each observation, the rules that matched in its object.
    matched: Vec<Vec<&'a str>>,
    /// By effect, then by cause.
    links: Vec<BTreeMap<Id, Link>>,
    /// These three leave out suspects, and what explains no failure.
    by_subject: BTreeMap<Subject, Id>,
    by_workload: HashMap<Subject, Vec<Id>>,
    by_operator: HashMap<String, Vec<Id>>,
    /// By object and `ways::leads_on`: it can be a suspect once to investigate further, and once as a final cause.
    suspects: HashMap<(Subject, bool), Id>,
    names: OnceLock<Names<'a>>,
    pub is_early_in_install: bool,
}

impl<'a> Index<Id> for Graph<'a> {
    type Output = Observation<'a>;

    fn index(&self, id: Id) -> &Observation<'a> {
        &self.observations[id]
    }
}

impl<'a> Graph<'a> {
    pub fn new(pack: &'a Pack, cluster: &'a Cluster) -> Self {
        let (observations, matched, links, by_subject, by_workload, by_operator, suspects, names) = Default::default();
        let is_early_in_install = severity::is_early_in_install(cluster);
        Self {
            pack,
            cluster,
            observations,
            matched,
            links,
            by_subject,
            by_workload,
            by_operator,
            suspects,
            names,
            is_early_in_install,
        }
    }

    /// A suspect that is there already only gains evidence.
    pub fn add(&mut self, observation: Observation<'a>, matched: Vec<&'a str>) -> Id {
        let id = self.observations.len();
        if observation.is_suspect() {
            let known = *self.suspects.entry((observation.subject.clone(), ways::leads_on(&observation))).or_insert(id);
            if known != id {
                let mut lesser = observation;
                if lesser.specificity > self[known].specificity {
                    std::mem::swap(&mut self.observations[known], &mut lesser);
                }
                self.observations[known].add_differences(&lesser);
                let room = MAX_EVIDENCE.saturating_sub(self[known].evidence().len());
                self.observations[known].add(lesser.evidence().iter().take(room.min(2)).cloned());
                return known;
            }
        } else if !observation.is_informational() {
            self.by_subject.entry(observation.subject.clone()).or_insert(id);
            if let Some(workload) = self.workload_of(&observation) {
                self.by_workload.entry(workload).or_default().push(id);
            }
            if let Some(operator) = self.cluster.operator_of(&observation.subject) {
                self.by_operator.entry(operator.to_owned()).or_default().push(id);
            }
        }
        self.observations.push(observation);
        self.matched.push(matched);
        self.links.push(BTreeMap::new());
        id
    }

    /// Weighs `link`. Of two between the same ends, the stronger stays.
    pub fn link(&mut self, mut link: Link) {
        if link.effect == link.cause || self[link.effect].is_informational() {
            return;
        }
        link.grounds = weighing::weigh(self.cluster, &self[link.effect], &self[link.cause], link.grounds);
        let strength = |link: &Link| (link.score(), link.grounds.why.clone());
        let links = &mut self.links[link.effect];
        if links.get(&link.cause).is_none_or(|known| strength(known) < strength(&link)) {
            links.insert(link.cause, link);
        }
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.observations.len()
    }

    pub fn links_of(&self, effect: Id) -> impl Iterator<Item = &Link> + Clone {
        self.links[effect].values()
    }

    pub fn rules_matched(&self, id: Id) -> &[&'a str] {
        &self.matched[id]
    }

    pub fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(self.cluster))
    }

    pub fn find(&self, subject: &Subject) -> Option<Id> {
        self.by_subject.get(subject).copied()
    }

    pub fn object(&self, id: Id) -> Option<&'a Object> {
        self.cluster.get(&self[id].subject)
    }

    pub fn of_kind<'g>(&'g self, kind: &'g str) -> impl Iterator<Item = Id> + 'g {
        let from_first = self.by_subject.range(Subject::cluster_scoped(kind, "")..);
        from_first.take_while(move |(subject, _)| subject.kind == kind).map(|(_, id)| *id)
    }

    pub fn pods_of(&self, workload: &Subject) -> &[Id] {
        self.by_workload.get(workload).map_or(&[], Vec::as_slice)
    }

    /// Everything that an operator answers for, its ClusterOperator included.
    pub fn of_operator(&self, operator: &str) -> &[Id] {
        self.by_operator.get(operator).map_or(&[], Vec::as_slice)
    }

    pub fn workload_of(&self, observation: &Observation) -> Option<Subject> {
        self.cluster.workload_of(self.cluster.get(&observation.subject).filter(|_| observation.is_kind("Pod"))?)
    }

    /// A pod's workload, or else the subject itself.
    pub fn workload_or_subject(&self, observation: &Observation) -> Subject {
        self.workload_of(observation).unwrap_or_else(|| observation.subject.clone())
    }

    /// Whether it is no pod of a workload that has an observation of its own.
    pub fn is_top_level(&self, id: Id) -> bool {
        self.workload_of(&self[id]).is_none_or(|workload| self.find(&workload).is_none())
    }

    pub fn is_routine(&self, id: Id) -> bool {
        self[id].standing == Standing::Routine
    }

    /// By itself, whatever it does to others.
    pub fn severity(&self, id: Id) -> Severity {
        severity::own(self, &self[id])
    }
}
