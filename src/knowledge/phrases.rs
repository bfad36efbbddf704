//! The wordings of `phrases.yaml`.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

use super::classes::has_class;
use super::{Class, Pattern, Values};

static DEFINITIONS: LazyLock<HashMap<Phrase, Definition>> = LazyLock::new(|| {
    let written: HashMap<Phrase, Written> = super::embedded::load(include_str!("phrases.yaml"));
    let define = |(phrase, written)| match written {
        Written::Words(words) => (phrase, Definition { classes: Vec::new(), words: Some(Pattern::unchecked(&words)) }),
        Written::Classes { classes, words } => {
            (phrase, Definition { classes, words: words.as_deref().map(Pattern::unchecked) })
        }
    };
    written.into_iter().map(define).collect()
});

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Words(String),
    Classes { classes: Vec<Class>, words: Option<String> },
}

struct Definition {
    classes: Vec<Class>,
    words: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    AboutOperators,
    ApplyWaits,
    Assertion,
    AwaitedOperators,
    AwaitsApi,
    AwaitsInstall,
    AwaitsOthers,
    Background,
    BadCondition,
    BadPhase,
    BadStatus,
    BeyondLimits,
    PodSecurity,
    NoConstraint,
    VolumeInUse,
    RejectedValue,
    Gated,
    ContainerPlace,
    Undecodable,
    UpstreamSilent,
    DriverMissing,
    RouteUnserved,
    NodesCall,
    BudgetSetting,
    CappedOperator,
    CarriesOn,
    CatalogMissing,
    CatalogUnreachable,
    CiOperatorLine,
    ClientError,
    ClusterDomain,
    Commonplace,
    Complaint,
    ConfigObserved,
    ConfigServer,
    DisruptionBudget,
    Drain,
    Dropped,
    EntrypointTime,
    ErrorLine,
    FailedCall,
    FailedGraphStep,
    FailedPod,
    FailedTask,
    FarmEvent,
    FarmFault,
    Forbidden,
    FramePlace,
    FromCatalog,
    GatherReport,
    HousekeepingTest,
    ImagePolicy,
    ImagePull,
    InstallStep,
    InstallTest,
    InstallerFailed,
    InstallerWrapper,
    InstanceRuns,
    Insufficient,
    JobControl,
    JobDeadline,
    JobNoise,
    JobWrapper,
    KilledByProbe,
    LevelError,
    LevelFatal,
    LevelInfo,
    LevelWarning,
    LogNotRetrieved,
    LogsChosen,
    LogsClient,
    Lookup,
    LookupUnanswered,
    MaxVersion,
    MonitoredPod,
    NamesObject,
    NamesOperators,
    NamesRelease,
    NamesUnreadyNode,
    NamesWorkload,
    NeedsOwnNode,
    NoAnswer,
    NoError,
    NoGroup,
    NoNetwork,
    NodesClosed,
    NotApplicable,
    NotAvailable,
    NotRendered,
    NotUpgradeable,
    OperatorCheck,
    OperatorCondition,
    OperatorInterval,
    OperatorSummary,
    OperatorTest,
    OrphanedCsv,
    OutOfResources,
    Overdue,
    PersonsTool,
    PlatformCaller,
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
    RuntimeFrame,
    SaysNothing,
    ScaledToZero,
    ScriptEnds,
    SelectorUnmatched,
    StackFrame,
    StartupProbe,
    StepTimedOut,
    Succeeded,
    StructuredField,
    SyncFails,
    Taint,
    TestFrame,
    TestStep,
    Throttled,
    TooFewRuns,
    TooManyGroups,
    TurnedAway,
    UnitFailed,
    UnitSucceeded,
    UnnamedTaint,
    Unpacking,
    Unreachable,
    UpdateStep,
    UpdateTest,
    UpdateUnfinished,
    Uptime,
    Usage,
    Volume,
    Waiting,
    WantsAPeer,
    Webhook,
    WebhookDenies,
    ConditionChanged,
    Revision,
    RevisionTrigger,
    LeaseLost,
    PulledFrom,
    RegistryDown,
    NodesAway,
    EvictedByTaint,
    Preamble,
    NetworkAwaited,
    CloudThrottles,
    NodeIsShort,
    WithinCluster,
    CouldNotReach,
    Wrapper,
    WrongArchitecture,
    WrongUser,
}

impl Phrase {
    pub fn is_in(self, text: &str) -> bool {
        let Definition { classes, words } = &DEFINITIONS[&self];
        words.as_ref().is_some_and(|words| words.is_match(text)) || !classes.is_empty() && has_class(text, classes)
    }

    /// The named groups of each occurrence.
    pub fn captures(self, text: &str) -> impl Iterator<Item = Values> {
        DEFINITIONS[&self].words.iter().flat_map(|words| words.find_all(text)).map(|found| found.captures)
    }
}

#[test]
fn every_phrase_has_a_pattern_that_compiles() {
    let schema = schemars::schema_for!(Phrase);
    assert_eq!(DEFINITIONS.len(), schema.get("enum").unwrap().as_array().unwrap().len());
    assert!(DEFINITIONS.values().flat_map(|one| &one.words).all(|words| words.regex().is_some()));
}
