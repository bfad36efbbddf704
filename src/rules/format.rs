//! The rule file, as `docs/writing-rules.md` describes it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::field_test::FieldTest;
use super::template::{SubjectTemplate, Template};
use crate::cluster::Origin;
use crate::knowledge::Pattern;
use crate::knowledge::{Class, Release, Versions};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing.
    Note,
    /// A young fault, or a risk.
    Warning,
    /// Broken now, past its grace period or terminally.
    Error,
}

/// How sure it is that a cause is where the trouble starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Confidence {
    /// The deepest unhealthy object found; nothing says why.
    Low,
    /// A real lead, though the cause may lie further on.
    #[default]
    Medium,
    /// The evidence says why.
    High,
}

/// When a fault is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reported {
    #[default]
    Always,
    /// Normal in itself, like a cordoned node; reported where it explains or follows a fault.
    WhenLinked,
    /// Dropped unless a signature of high confidence matches it.
    WhenExplained,
    /// A cause only if there is no other, or a signature says why; else an observation.
    WhenAlone,
    /// Explains no failure, and stays out of the graph.
    AsObservation,
    /// The same, and only with `--update-to`.
    BeforeUpdate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hindrance {
    Risk,
    Blocks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[serde(default = "first_schema")]
    pub schema: u32,
    pub id: String,
    pub title: String,
    pub severity: Severity,
    #[serde(default)]
    pub confidence: Confidence,
    /// A younger fault is a warning at most.
    #[serde(default, with = "humantime_serde")]
    pub(super) grace: Duration,
    /// A younger fault is routine, and reported only when linked.
    #[serde(default, with = "humantime_serde")]
    pub(super) settle: Duration,
    #[serde(default)]
    pub reported: Reported,
    /// What a finding of it means for an update that `--update-to` asks about.
    pub before_update: Option<Hindrance>,
    /// Waiting will not cure it, so an install's first hour is no excuse.
    #[serde(default)]
    pub persistent: bool,
    /// It is as grave in an application's namespace as in the platform's.
    #[serde(default)]
    pub in_any_namespace: bool,
    /// Operators and kinds whose faults can have this state as an effect.
    #[serde(default)]
    pub follows: Vec<String>,
    #[serde(default)]
    pub versions: Versions,
    #[serde(default)]
    pub summary: Template,
    #[serde(rename = "match", with = "yaml_serde::with::singleton_map")]
    pub matcher: Matcher,
    #[serde(default)]
    pub logs: Vec<Watch>,
    pub explanation: String,
    #[serde(default)]
    pub next_steps: Vec<Step>,
    #[serde(default)]
    pub references: Vec<String>,
    #[serde(default)]
    pub(super) examples: Examples,
    #[serde(skip)]
    pub file: String,
    #[serde(skip)]
    pub text: Cow<'static, str>,
}

fn first_schema() -> u32 {
    1
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Matcher {
    /// Finds objects that are unhealthy now.
    Object(ObjectMatcher),
    /// Finds episodes of the rule's `logs` that are still going on.
    Episode(EpisodeMatcher),
    /// Finds events, intervals or episodes of the rule's `logs` that had ended by collection.
    Ended(EndedMatcher),
    /// Says why an object is unhealthy.
    Signature(Signature),
    /// Finds a setting that is known to cause the error of a symptom.
    Setting(SettingMatcher),
    /// Names a join that is written in Rust.
    Check(String),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectMatcher {
    pub kinds: Vec<String>,
    /// All must match. Null asks that the field be absent. With `[]` in a path, any one item will do.
    #[serde(default)]
    pub fields: BTreeMap<String, Option<FieldTest>>,
    /// A path to the items of a list. `fields` and `quote` are then within one item, the first that matches.
    pub each: Option<String>,
    /// Any one must hold.
    #[serde(default)]
    pub conditions: Vec<ConditionMatcher>,
    /// The reason of a recent Warning event that there must be.
    pub event: Option<Pattern>,
    /// Reasons of which one should have followed.
    #[serde(default)]
    pub absent_event: Vec<String>,
    /// The field that says when the fault began, if no condition does.
    pub since: Option<String>,
    /// More fields to quote.
    #[serde(default)]
    pub quote: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SettingMatcher {
    pub kind: String,
    pub name: Option<String>,
    /// Paths, of which one must be set.
    pub at: Vec<String>,
    /// What the value must match.
    pub is: Option<Pattern>,
    /// What the symptom must say.
    pub when: Pattern,
    /// It counts even where no reference leads to it from the symptom.
    #[serde(default)]
    pub anywhere: bool,
    /// With this setting there, little else gives that error.
    #[serde(default)]
    pub certain: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConditionMatcher {
    #[serde(rename = "type")]
    pub kind: String,
    pub status: String,
    pub reason: Option<Pattern>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EndedMatcher {
    /// Any, if none is given.
    pub kinds: Vec<String>,
    /// The reason of the events.
    pub event: Option<Pattern>,
    pub message: Option<Pattern>,
    /// The reason of the event that ends it.
    pub until: Option<Pattern>,
    /// What is seen less often, or lasts less long, is reported only where it explains or follows another.
    pub min_count: i64,
    #[serde(with = "humantime_serde")]
    lasts: Duration,
    /// A longer pause ends it.
    #[serde(with = "humantime_serde")]
    gap: Option<Duration>,
    pub planned: bool,
}

impl EndedMatcher {
    pub fn lasts(&self) -> TimeDelta {
        TimeDelta::from_std(self.lasts).unwrap_or(TimeDelta::MAX)
    }

    /// Repeats of an event are throttled to one in five minutes.
    pub fn gap(&self) -> TimeDelta {
        let stated = self.gap.and_then(|gap| TimeDelta::from_std(gap).ok());
        stated.map_or(TimeDelta::minutes(6), |gap| gap.min(TimeDelta::days(1)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EpisodeMatcher {
    #[serde(default)]
    pub min_count: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    #[serde(default)]
    pub patterns: Vec<Pattern>,
    /// It matches too where a line ends in an error of one of these.
    #[serde(default)]
    pub classes: Vec<Class>,
    /// The only kinds in whose clues it is looked for.
    #[serde(default)]
    pub on: Vec<String>,
    /// The kinds whose own error this is. Of another kind that quotes it, it only says what that means.
    #[serde(default)]
    pub about: Vec<String>,
    /// It only says what an error means, where no other signature does.
    #[serde(default)]
    pub general: bool,
    /// The line alarms people, and nothing is wrong.
    #[serde(default)]
    pub harmless: bool,
    pub blame: Option<SubjectTemplate>,
    /// Operators and kinds whose faults have this text as an effect.
    #[serde(default)]
    pub follows: Vec<String>,
    /// Signatures that give way to this one where both match.
    #[serde(default)]
    pub outranks: Vec<String>,
    /// Causes with the same value of this are one finding.
    pub shared: Option<Template>,
}

/// A kind of log line that is folded into episodes as the log streams by.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Watch {
    #[serde(rename = "in")]
    pub streams: Option<Pattern>,
    /// Plain text that the line holds. Only lines with an anchor meet the pattern.
    pub anchors: Vec<String>,
    pub pattern: Pattern,
    /// Following lines that match this are quoted with the line.
    pub continues: Option<Pattern>,
    /// By default the pod or node whose log it is.
    pub subject: Option<SubjectTemplate>,
    #[serde(default)]
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    #[default]
    Opens,
    Closes,
    ClosesAll,
    /// Tells the namespace for later lines that give only a name.
    Names,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub text: Template,
    pub command: Option<Template>,
    /// It changes something. A step with a `risk` does too.
    #[serde(default)]
    pub changes: bool,
    pub risk: Option<Template>,
    /// A placeholder. The step is left out where that has a value.
    pub unless: Option<String>,
    /// A placeholder. The step is left out where that has no value.
    pub when: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    #[serde(default)]
    pub fires: Vec<Example>,
    #[serde(default)]
    pub quiet: Vec<Example>,
}

/// One message for a signature, or a small cluster for any rule.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub message: Option<String>,
    pub kind: Option<String>,
    /// The object that must be named as the cause, as `Kind/name` or `Kind/namespace/name`.
    pub cause: Option<String>,
    pub update_to: Option<Release>,
    #[serde(default)]
    pub objects: Vec<yaml_serde::Value>,
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

impl Rule {
    pub fn grace(&self) -> TimeDelta {
        TimeDelta::from_std(self.grace).unwrap_or(TimeDelta::MAX)
    }

    pub fn settle(&self) -> TimeDelta {
        TimeDelta::from_std(self.settle).unwrap_or(TimeDelta::MAX)
    }

    pub fn signature(&self) -> Option<&Signature> {
        match &self.matcher {
            Matcher::Signature(signature) => Some(signature),
            _ => None,
        }
    }

    /// Whether it says what an error means or which setting causes it, after another rule has noticed that.
    pub fn only_explains(&self) -> bool {
        matches!(self.matcher, Matcher::Setting(_)) || self.signature().is_some_and(|signature| signature.general)
    }

    pub fn is_about_the_past(&self) -> bool {
        matches!(self.matcher, Matcher::Ended(_)) || self.is_built_in() && self.area() == "history"
    }

    pub fn is_built_in(&self) -> bool {
        self.file.starts_with(super::BUILT_IN)
    }

    /// The folder of a built-in rule.
    pub fn area(&self) -> &str {
        self.file.strip_prefix(super::BUILT_IN).and_then(|path| path.split('/').next()).unwrap_or("custom")
    }
}

impl Signature {
    pub fn is_about(&self, kind: &str) -> bool {
        [&self.on, &self.about].iter().all(|kinds| kinds.is_empty() || kinds.iter().any(|own| own == kind))
    }
}

impl Step {
    pub fn is_change(&self) -> bool {
        self.changes || self.risk.is_some()
    }
}

impl Watch {
    /// A log that came alone could be anyone's, so every watch applies to it.
    /// `stream` is that of `origin`, which is worked out once for all watches.
    pub fn applies_to(&self, origin: &Origin, stream: Option<&str>) -> bool {
        match &self.streams {
            Some(streams) => stream.is_none_or(|stream| streams.is_match(stream)),
            None => !origin.is_journal,
        }
    }
}

impl Severity {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl Confidence {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }
}
