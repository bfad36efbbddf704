//! The named weights of `weights.yaml`, by which explanations are scored.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

static FILE: LazyLock<File> = LazyLock::new(|| super::load(include_str!("weights.yaml")));
pub static THRESHOLDS: LazyLock<&Thresholds> = LazyLock::new(|| &FILE.thresholds);

#[derive(Deserialize)]
struct File {
    thresholds: Thresholds,
    weights: HashMap<Weight, Entry>,
}

#[derive(Deserialize)]
pub struct Thresholds {
    pub holds: i32,
    pub explains: i32,
    pub margin: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    weight: i32,
    means: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    Contains,
    Blamed,
    Silences,
    Named,
    Structure,
    Called,
    SameOperator,
    Awaited,
    Follows,
    SharedBySick,
    LastResort,
    Needs,
    Beneath,
    Foundation,
    OwnReference,
    NamedReference,
    OperatorsPart,
    Concerned,
    Distant,
    SameSignature,
    CertainHazard,
    FreshHazard,
    Hazard,
    Misfit,
    Triggered,
    Mismatch,
    Confirmed,
    QuotedSetting,
    ChangedByPerson,
    NewlyCreated,
    NewRevision,
    OddOneOut,
    ManyVictims,
    KnownError,
    NamesObject,
    NamesVictim,
    CalleeFailsOnIt,
    Witnesses,
    OnlyThisPeer,
    OnNamedNode,
    SharesWords,
    JustBefore,
    CauseSaysWhy,
    BeganLater,
    BeganMuchLater,
    LongBefore,
    PlannedAfterwards,
    EffectSaysWhy,
    UnrelatedWords,
    NormalInItself,
    OwnerIsGreen,
    Generated,
    OnHealthyPeer,
    PartOfRelease,
    CarriesOn,
    OnlyAWarning,
    OnlyUnreachable,
    AsOldAsTheLog,
    Unconnected,
    OperatorsRollout,
    HasStopped,
    AddsDetail,
    RootSaysWhy,
    RootIsALead,
    Breadth,
}

impl Weight {
    pub fn points(self) -> i32 {
        FILE.weights[&self].weight
    }

    pub fn means(self) -> &'static str {
        &FILE.weights[&self].means
    }

    /// As `weights.yaml` spells it.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

#[test]
fn every_weight_has_a_value() {
    let schema = schemars::schema_for!(Weight);
    assert_eq!(FILE.weights.len(), schema.get("enum").unwrap().as_array().unwrap().len());
}
