//! The symptoms, one for each object, the suspects, and every explanation that was proposed between them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use foldhash::HashMap;

use super::explanation::{Explanation, Id};
use super::ranking::{self, Rank};
use crate::cluster::{Cluster, Names, Object, Subject, Unknown};
use crate::detect::{Context, Observation, Standing, Symptom};
use crate::rules::{Matcher, Pack, Severity};

/// The checks whose suspects say where the fault is, but not what it is.
const LEADS: &[&str] = &["logged-complaint", "pods-fail-on-one-node", "pod-network-unreachable", "pod-network-down"];

pub struct Graph<'a> {
    pub pack: &'a Pack,
    pub cluster: &'a Cluster,
    pub context: Context<'a>,
    symptoms: Vec<Symptom<'a>>,
    /// By effect, then by cause.
    explanations: Vec<BTreeMap<Id, Explanation>>,
    /// For each symptom, what an evaluator would need to decide.
    pub unknown: HashMap<Id, BTreeSet<Unknown>>,
    /// These three leave out suspects, and what explains no failure.
    by_subject: BTreeMap<Subject, Id>,
    by_workload: HashMap<Subject, Vec<Id>>,
    by_operator: HashMap<String, Vec<Id>>,
    /// An object can be a suspect once to investigate further, once as a final cause, and once as cleared.
    suspects: HashMap<(Subject, Option<bool>), Id>,
}

impl<'a> Index<Id> for Graph<'a> {
    type Output = Symptom<'a>;

    fn index(&self, id: Id) -> &Symptom<'a> {
        &self.symptoms[id]
    }
}

/// Whether there may be more to find behind `observation`.
pub fn leads_on(observation: &Observation) -> bool {
    match &observation.detected_by.matcher {
        Matcher::Check(name) if observation.is_suspect() => LEADS.contains(&name.as_str()),
        _ => true,
    }
}

impl<'a> Graph<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let (symptoms, explanations, unknown, by_subject, by_workload, by_operator, suspects) = Default::default();
        let Context { pack, cluster, .. } = context;
        Self { pack, cluster, context, symptoms, explanations, unknown, by_subject, by_workload, by_operator, suspects }
    }

    pub fn add(&mut self, symptom: Symptom<'a>) -> Id {
        let id = self.symptoms.len();
        if !symptom.is_suspect() && !symptom.is_informational() {
            self.by_subject.entry(symptom.subject.clone()).or_insert(id);
            if let Some(workload) = self.workload_of(&symptom) {
                self.by_workload.entry(workload).or_default().push(id);
            }
            if let Some(operator) = self.cluster.operator_of(&symptom.subject) {
                self.by_operator.entry(operator.to_owned()).or_default().push(id);
            }
        }
        self.symptoms.push(symptom);
        self.explanations.push(BTreeMap::new());
        id
    }

    /// A suspect that another symptom has led to already only gains evidence.
    pub fn add_suspect(&mut self, suspect: Observation<'a>, is_cleared: bool) -> Id {
        let key = (suspect.subject.clone(), (!is_cleared).then(|| leads_on(&suspect)));
        if let Some(&known) = self.suspects.get(&key) {
            self.symptoms[known] = self[known].joined_with(suspect);
            return known;
        }
        let id = self.add(Symptom::new(suspect, Vec::new()));
        self.suspects.insert(key, id);
        id
    }

    /// Judges `explanation`. Of two between the same ends, the better stays.
    pub fn link(&mut self, mut explanation: Explanation) {
        let Explanation { effect, cause, .. } = explanation;
        if effect == cause || self[effect].is_informational() {
            return;
        }
        explanation.grounds = ranking::judge(&self[effect], &self[cause], explanation.grounds);
        let known = self.explanations[effect].get(&cause);
        if known.is_none_or(|known| {
            (self.rank(known), &known.grounds.why) < (self.rank(&explanation), &explanation.grounds.why)
        }) {
            self.explanations[effect].insert(cause, explanation);
        }
    }

    pub fn rank(&self, explanation: &Explanation) -> Rank {
        Rank::of(&explanation.grounds, &self[explanation.cause])
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.symptoms.len()
    }

    pub fn explanations_of(&self, effect: Id) -> impl Iterator<Item = &Explanation> + Clone {
        self.explanations[effect].values()
    }

    pub fn names(&self) -> &Names<'a> {
        self.context.names()
    }

    pub fn find(&self, subject: &Subject) -> Option<Id> {
        self.by_subject.get(subject).copied()
    }

    pub fn find_active(&self, subject: &Subject) -> Option<Id> {
        self.find(subject).filter(|id| self[*id].is_active())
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
        self.context.workload_of(observation)
    }

    pub fn workload_or_subject(&self, observation: &Observation) -> Subject {
        self.context.workload_or_subject(observation)
    }

    /// Whether it is no pod of a workload that has a symptom of its own.
    pub fn is_top_level(&self, id: Id) -> bool {
        self.workload_of(&self[id]).is_none_or(|workload| self.find(&workload).is_none())
    }

    /// Whether this is of what has ended. The first symptom of the present never has.
    pub fn is_past(&self) -> bool {
        self.symptoms.first().is_some_and(|first| first.during.until.is_some())
    }

    pub fn is_routine(&self, id: Id) -> bool {
        self[id].standing == Standing::Routine
    }

    /// By itself, whatever it does to others.
    pub fn severity(&self, id: Id) -> Severity {
        self.context.severity(&self[id])
    }
}
