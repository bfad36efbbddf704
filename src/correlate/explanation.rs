//! The claim that one thing explains a symptom, and what that claim rests on.

use serde::{Deserialize, Serialize};

use crate::cluster::Quote;

/// The place of a symptom, or of a suspect, in the investigation.
pub type Id = usize;

/// How it is known, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// A change, a complaint or another fault on the trail, at about the same time.
    Coincident,
    /// Such a fault or setting is known to have this effect.
    Expected,
    /// The sick have it in common, and their healthy peers do not.
    Contrasted,
    /// An error names it, or a rule says whom the error blames.
    Stated,
    /// Kubernetes' own rules decide; or the victim is part of it, runs on it or refers to it.
    Proven,
}

/// How the cause's start compares with the symptom's, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Timing {
    Later,
    /// It is earlier, or not known.
    Possible,
    JustBefore,
}

/// How close it lies to the symptom, from the farthest to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Distant,
    /// Objects of its kind can cause such an error.
    Concerned,
    OperatorsPart,
    Named,
    Own,
}

/// What the cause's age says of an explanation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Age {
    /// It should have begun shortly before the symptom.
    Matters,
    /// It may be old, as a contradiction between two objects may, but it cannot be newer.
    MayBeOld,
    /// A workload is sick because its pods are, however young they are.
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    // Each of these rules an explanation out.
    Cleared,
    PlannedAfterwards,
    BeganMuchLater,
    HadEnded,
    OtherReason,
    OnHealthyPeer,
    PartOfRelease,
    CarriesOn,
    Unconnected,
    AddsDetail,
    // Each of these weakens it by one step.
    BeganLater,
    LongBefore,
    UnrelatedWords,
    NormalInItself,
    OwnerIsGreen,
    Generated,
    OperatorsRollout,
}

#[derive(Clone, Debug)]
pub struct Grounds {
    pub basis: Basis,
    pub reach: Reach,
    /// How the two are tied together, in a sentence.
    pub why: String,
    pub quote: Option<Quote>,
    /// The symptom's own error tells of this very cause, and so is no other reason beside it.
    pub fits_error: bool,
    pub age: Age,
    pub timing: Timing,
    pub doubts: Vec<Doubt>,
}

/// The claim that `cause` explains `effect`.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub effect: Id,
    pub cause: Id,
    pub grounds: Grounds,
}

impl Basis {
    pub fn means(self) -> &'static str {
        match self {
            Self::Proven => "it follows from Kubernetes' own rules",
            Self::Stated => "an error says so",
            Self::Contrasted => "the sick have it, and their healthy peers do not",
            Self::Expected => "it is known to have this effect",
            Self::Coincident => "it lies on the trail at about the same time",
        }
    }

    fn weakened(self) -> Option<Self> {
        match self {
            Self::Proven | Self::Stated => Some(Self::Expected),
            Self::Contrasted | Self::Expected => Some(Self::Coincident),
            Self::Coincident => None,
        }
    }
}

impl Doubt {
    pub fn rules_out(self) -> bool {
        self < Self::BeganLater
    }

    pub fn means(self) -> &'static str {
        match self {
            Self::Cleared => "Kubernetes' own rules clear it",
            Self::PlannedAfterwards => "it is planned, and began after the fault",
            Self::BeganMuchLater => "it began much later",
            Self::HadEnded => "it had ended before",
            Self::OtherReason => "the failure's own message gives another reason",
            Self::OnHealthyPeer => "a healthy peer has the same",
            Self::PartOfRelease => "the change came with the release",
            Self::CarriesOn => "the program says that it carries on",
            Self::Unconnected => "too little in the line connects it with the failure",
            Self::AddsDetail => "it only adds detail",
            Self::BeganLater => "it began later",
            Self::LongBefore => "it had been so for long without harm",
            Self::UnrelatedWords => "the message tells of nothing that it waits for",
            Self::NormalInItself => "it is normal in itself",
            Self::OwnerIsGreen => "its operator reports no trouble",
            Self::Generated => "a controller or the release made it",
            Self::OperatorsRollout => "its operator often redeploys it",
        }
    }
}

impl Grounds {
    pub fn new(basis: Basis, reach: Reach, why: impl Into<String>) -> Self {
        let age = if basis >= Basis::Stated { Age::MayBeOld } else { Age::Matters };
        Self {
            basis,
            reach,
            why: why.into(),
            quote: None,
            fits_error: false,
            age,
            timing: Timing::Possible,
            doubts: Vec::new(),
        }
    }

    /// The effect is made of the cause, or waits for it, whatever it says and whenever it began.
    pub fn part_of(why: impl Into<String>) -> Self {
        Self::new(Basis::Proven, Reach::Own, why).fitting(true).aged(Age::Ignored)
    }

    pub fn quoting(self, quote: Option<Quote>) -> Self {
        Self { quote, ..self }
    }

    pub fn fitting(self, fits_error: bool) -> Self {
        Self { fits_error: self.fits_error || fits_error, ..self }
    }

    pub fn aged(self, age: Age) -> Self {
        Self { age, ..self }
    }

    pub fn doubted(mut self, doubt: Doubt, applies: bool) -> Self {
        if applies && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
            self.doubts.sort();
        }
        self
    }

    /// Its basis, less one step for each doubt. Absent when it is ruled out.
    pub fn strength(&self) -> Option<Basis> {
        let mut basis = self.basis;
        for doubt in &self.doubts {
            basis = basis.weakened().filter(|_| !doubt.rules_out())?;
        }
        Some(basis)
    }

    pub fn holds(&self) -> bool {
        self.strength().is_some()
    }

    /// It is more than a lead, so the symptom is investigated no further.
    pub fn explains(&self) -> bool {
        self.strength() > Some(Basis::Coincident)
    }

    pub fn linking(self, effect: Id, cause: Id) -> Explanation {
        Explanation { effect, cause, grounds: self }
    }
}
