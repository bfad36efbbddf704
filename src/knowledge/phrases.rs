//! The wordings of `phrases.yaml`.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::{Pattern, Values};

static PATTERNS: LazyLock<HashMap<Phrase, Pattern>> = LazyLock::new(|| {
    let sources: HashMap<Phrase, String> = super::load(include_str!("phrases.yaml"));
    sources.into_iter().map(|(phrase, source)| (phrase, Pattern::unchecked(&source))).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    AboutOperators,
    ApplyWaits,
    AwaitsInstall,
    Background,
    BadCondition,
    BadPhase,
    BadStatus,
    BeyondLimits,
    CalledAddress,
    CarriesOn,
    CatalogMissing,
    CatalogUnreachable,
    ClientDone,
    ClientError,
    ClusterDomain,
    Commonplace,
    Complaint,
    ConfigObserved,
    ConfigServer,
    DisruptionBudget,
    Drain,
    Dropped,
    FailedCall,
    FailedTask,
    Forbidden,
    FromCatalog,
    ImagePolicy,
    ImagePull,
    InstallerWrapper,
    InstanceRuns,
    RefusedAccount,
    Repelled,
    Insufficient,
    JobControl,
    JobDeadline,
    KilledByProbe,
    LevelError,
    LevelFatal,
    LevelInfo,
    LevelWarning,
    LogNotRetrieved,
    LogsChosen,
    LogsClient,
    Lookup,
    NotFound,
    NotApplicable,
    NotRendered,
    WrongArchitecture,
    LookupUnanswered,
    NamesOperators,
    NamesRelease,
    NamesUnreadyNode,
    NamesWorkload,
    NeedsOwnNode,
    NoAnswer,
    NoGroup,
    NoNetwork,
    NodesClosed,
    NotAvailable,
    NotUpgradeable,
    OrphanedCsv,
    OutOfResources,
    Overdue,
    PersonsTool,
    UnnamedTaint,
    CappedOperator,
    MaxVersion,
    PlatformCaller,
    FramePlace,
    RuntimeFrame,
    BudgetSetting,
    PoolPaused,
    PortTaken,
    Probe,
    ProgramStops,
    ProviderError,
    ProvisioningFailed,
    ReadinessProbe,
    Reboot,
    ReconcilerError,
    Recovered,
    Retry,
    RolloutCounts,
    RootException,
    SaysNothing,
    ScaledToZero,
    SelectorUnmatched,
    StackFrame,
    StartupProbe,
    SyncFails,
    Taint,
    Throttled,
    TooManyGroups,
    TurnedAway,
    UnitFailed,
    UnitSucceeded,
    Unpacking,
    Unreachable,
    Uptime,
    Usage,
    Volume,
    Waiting,
    WantsAPeer,
    Webhook,
    Wrapper,
    WrongUser,
}

impl Phrase {
    pub fn is_in(self, text: &str) -> bool {
        PATTERNS[&self].is_match(text)
    }

    /// The named groups of each occurrence.
    pub fn captures(self, text: &str) -> impl Iterator<Item = Values> {
        PATTERNS[&self].find_all(text).map(|found| found.captures)
    }
}

#[test]
fn every_phrase_has_a_pattern_that_compiles() {
    let schema = schemars::schema_for!(Phrase);
    assert_eq!(PATTERNS.len(), schema.get("enum").unwrap().as_array().unwrap().len());
    assert!(PATTERNS.values().all(|pattern| pattern.regex().is_some()));
}
