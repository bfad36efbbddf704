//! Something that a rule has seen in one object, before it is known whether it is cause or victim.

use chrono::TimeDelta;

use super::{Contrasted, Edit, Interval};
use crate::cluster::{Cluster, Condition, Episode, Quote, Subject, Time};
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Reported, Rule, Severity, Values};

/// The latest warnings say why; older ones mostly repeat them.
const WARNINGS_QUOTED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// Text that may say why. Signatures and mentions are looked for in it.
    Clue(Quote),
    /// Text that shows the state, or supports the finding.
    Fact(Quote),
    /// What was expected, where it was looked for, and why it counts that it is not there.
    Absence { text: String, since: Option<Time> },
}

#[derive(Clone, Debug)]
pub struct Observation<'r> {
    /// The rule that saw it.
    pub detected_by: &'r Rule,
    /// The rule that it is reported under: `detected_by`, or the signature that its text matches.
    pub rule: &'r Rule,
    pub subject: Subject,
    pub siblings: Vec<Subject>,
    pub during: Interval,
    /// Never empty. The most telling comes first.
    evidence: Vec<Evidence>,
    /// The part of the first quote that a signature matched.
    pub matched: Option<String>,
    /// What could not be checked.
    pub caveats: Vec<String>,
    pub values: Values,
    pub contrast: Option<Box<Contrasted>>,
    pub edit: Option<Box<Edit>>,
    /// The object's own settings that are at issue, such as the limit that a container outgrew.
    pub at_issue: Vec<String>,
    /// Objects that it is known to follow from, if they are unhealthy too.
    pub known_causes: Vec<Subject>,
    /// How much its own evidence says of why.
    pub specificity: Confidence,
    pub grace: TimeDelta,
    /// The most that its severity can be.
    pub max_severity: Severity,
    pub standing: Standing,
    /// For what failed a CI job: its place among those failures, the most telling first.
    pub job_rank: Option<usize>,
}

/// Whether an observation is worth reporting by itself, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Planned and on time, like a node's reboot in an update. It also excuses its victims.
    Routine,
    /// An oddity on a symptom's trail; reported only if it is the best explanation of that.
    Suspect,
    /// Normal in itself; reported where it explains or follows a fault that is not.
    Latent,
    /// As latent, until it has settled or a signature says why.
    Young,
    Active,
}

impl<'r> Observation<'r> {
    pub fn new(rule: &'r Rule, subject: &Subject, since: Option<Time>, evidence: Evidence) -> Self {
        Self {
            detected_by: rule,
            rule,
            subject: subject.clone(),
            siblings: Vec::new(),
            during: Interval::open_since(since),
            evidence: vec![evidence],
            matched: None,
            caveats: Vec::new(),
            values: Values::new(),
            contrast: None,
            edit: None,
            at_issue: Vec::new(),
            known_causes: Vec::new(),
            specificity: rule.confidence,
            grace: rule.grace(),
            max_severity: rule.severity,
            job_rank: None,
            standing: if rule.reported == Reported::WhenLinked { Standing::Latent } else { Standing::Active },
        }
    }

    pub fn of_condition(rule: &'r Rule, subject: &Subject, condition: Condition) -> Self {
        Self::new(rule, subject, condition.since(), Evidence::Clue(condition.quote()))
    }

    pub fn of_episode(rule: &'r Rule, episode: &Episode) -> Self {
        let latest = episode.quotes().next().unwrap_or_else(|| episode.first_line.clone());
        Self::new(rule, &episode.subject, episode.first, Evidence::Clue(latest))
            .clues(episode.quotes())
            .facts([episode.first_line.clone()])
            .value("count", episode.count)
    }

    pub fn evidence(&self) -> &[Evidence] {
        &self.evidence
    }

    pub fn clue_quotes(&self) -> impl Iterator<Item = &Quote> {
        self.evidence.iter().filter_map(|evidence| match evidence {
            Evidence::Clue(quote) => Some(quote),
            _ => None,
        })
    }

    pub fn says(&self, phrase: Phrase) -> bool {
        self.clue_quotes().any(|quote| phrase.is_in(&quote.text))
    }

    pub fn add(&mut self, evidence: impl IntoIterator<Item = Evidence>) {
        for item in evidence {
            if !self.evidence.iter().any(|known| known.repeats(&item)) {
                self.evidence.push(item);
            }
        }
    }

    /// Takes what `other`, about the same object, shows beside its evidence.
    pub fn add_differences(&mut self, other: &Self) {
        self.contrast = self.contrast.take().or_else(|| other.contrast.clone());
        self.edit = self.edit.take().or_else(|| other.edit.clone());
    }

    /// Keeps `quote` only as a fact, and last.
    pub fn set_aside(&mut self, quote: &Quote) {
        self.evidence.retain(|known| known.quote() != Some(quote));
        self.evidence.push(Evidence::Fact(quote.clone()));
    }

    /// Makes `quote` the most telling piece of evidence.
    pub fn lead_with(&mut self, quote: Quote) {
        let clue = Evidence::Clue(quote);
        self.evidence.retain(|known| !known.repeats(&clue));
        self.evidence.insert(0, clue);
    }

    pub fn clues(mut self, quotes: impl IntoIterator<Item = Quote>) -> Self {
        self.add(quotes.into_iter().map(Evidence::Clue));
        self
    }

    pub fn facts(mut self, quotes: impl IntoIterator<Item = Quote>) -> Self {
        self.add(quotes.into_iter().map(Evidence::Fact));
        self
    }

    pub fn warnings(self, cluster: &Cluster, about: &Subject) -> Self {
        let since = self.during.since;
        self.clues(cluster.warnings_about(about, since).take(WARNINGS_QUOTED).map(|event| event.quote()))
    }

    pub fn absence(mut self, text: String) -> Self {
        self.add([Evidence::Absence { text, since: self.during.since }]);
        self
    }

    pub fn value(mut self, name: &str, value: impl ToString) -> Self {
        self.values.insert(name.into(), value.to_string());
        self
    }

    /// Sets a placeholder that a step's `when` or `unless` asks about.
    pub fn value_if(self, is_so: bool, name: &str) -> Self {
        if is_so { self.value(name, true) } else { self }
    }

    pub fn caused_by(mut self, subjects: impl IntoIterator<Item = Subject>) -> Self {
        self.known_causes.extend(subjects);
        self
    }

    pub fn at_most(mut self, standing: Standing) -> Self {
        self.standing = self.standing.min(standing);
        self
    }

    /// One of unknown age is taken to be past its grace period.
    pub fn severity_by_age(&self, cluster: &Cluster) -> Severity {
        if cluster.is_within(self.during.since, self.grace) {
            self.max_severity.min(Severity::Warning)
        } else {
            self.max_severity
        }
    }

    /// Whether the error that its signature found is only that something else does not answer.
    pub fn only_cannot_reach(&self) -> bool {
        let (Some(matched), Some(clue)) = (&self.matched, self.clue_quotes().next()) else { return false };
        let wording = clue.wording();
        let from_match = wording.find(matched.as_str()).map_or("", |start| &wording[start..]);
        Phrase::Unreachable.is_in(from_match.lines().next().unwrap_or_default())
    }

    /// Whether its own text says why, so that a mere neighbour does not explain it.
    pub fn is_decisive(&self) -> bool {
        self.specificity == Confidence::High && self.follows().is_empty() && !self.only_cannot_reach()
    }

    /// Its specificity, except that an error which only tells of another fault is a lead.
    pub fn says_why(&self) -> Confidence {
        if self.is_decisive() { Confidence::High } else { self.specificity.min(Confidence::Medium) }
    }

    /// The operators and kinds whose faults have its message as an effect.
    pub fn follows(&self) -> &'r [String] {
        self.rule.signature().map_or(&[], |signature| &signature.follows)
    }

    pub fn is_a_tests_own(&self) -> bool {
        self.subject.namespace.starts_with("e2e-") && self.detected_by.signature().is_none()
    }

    pub fn is_active(&self) -> bool {
        self.standing == Standing::Active
    }

    pub fn is_suspect(&self) -> bool {
        self.standing == Standing::Suspect
    }

    /// Whether it explains no failure, and so stays out of the investigation.
    pub fn is_informational(&self) -> bool {
        matches!(self.detected_by.reported, Reported::AsObservation | Reported::BeforeUpdate) || self.is_harmless()
    }

    pub fn is_harmless(&self) -> bool {
        self.rule.signature().is_some_and(|signature| signature.harmless)
    }

    /// Whether working programs show as much, so that it gives way to any other cause.
    pub fn is_weak_signal(&self) -> bool {
        self.detected_by.reported == Reported::WhenAlone && !self.is_decisive()
    }

    pub fn is_kind(&self, kind: &str) -> bool {
        self.subject.kind == kind
    }
}

impl Evidence {
    pub fn quote(&self) -> Option<&Quote> {
        match self {
            Self::Clue(quote) | Self::Fact(quote) => Some(quote),
            Self::Absence { .. } => None,
        }
    }

    fn repeats(&self, other: &Self) -> bool {
        match (self.quote(), other.quote()) {
            (Some(one), Some(other)) => (&one.key, &one.text) == (&other.key, &other.text),
            _ => self == other,
        }
    }
}
