//! The classes of error in `classes.yaml`, which explains each key.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Pattern, Trigrams};

static CLASSES: LazyLock<BTreeMap<Class, Definition>> =
    LazyLock::new(|| super::embedded::load(include_str!("classes.yaml")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    ConnectionRefused,
    Reset,
    Timeout,
    NoRoute,
    NoEndpoints,
    NameUnknown,
    LookupFailed,
    PortTaken,
    AddressUnavailable,
    CertificateUntrusted,
    CertificateExpired,
    CertificateNotYetValid,
    CertificateNameMismatch,
    PlainHttp,
    TlsRefused,
    BadPem,
    DiskFull,
    InotifyExhausted,
    TooManyFiles,
    OutOfMemory,
    TooManyProcesses,
    PermissionDenied,
    ReadOnly,
    FileMissing,
    StorageFailing,
    Busy,
    CommandNotFound,
    WrongArchitecture,
    CpuUnsupported,
    LibraryMissing,
    BadFlag,
    ScriptError,
    Crashed,
    Exception,
    Syntax,
    WrongField,
    Unauthorized,
    Forbidden,
    NotFound,
    AlreadyExists,
    KindUnknown,
    Invalid,
    TooLarge,
    Throttled,
    Unavailable,
    ServerError,
    ImageUnknown,
    RegistryDenied,
    LdapCredentials,
    LdapRefused,
    SshDenied,
    CloudQuota,
    CloudCapacity,
    CloudCredentials,
    CloudPermission,
    CloudNotFound,
    CloudConflict,
    CloudRejected,
    Deadline,
    Canceled,
    ExitStatus,
}

/// Where in a chain of errors a class stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Depth {
    Wrapper,
    Status,
    #[default]
    Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TargetKind {
    Address,
    Path,
    Object,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    pub wordings: Pattern,
    #[serde(default)]
    pub depth: Depth,
    pub target: Option<TargetKind>,
    #[serde(default)]
    pub may_clear: bool,
}

impl Class {
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        CLASSES.keys().copied()
    }

    pub fn definition(self) -> &'static Definition {
        &CLASSES[&self]
    }

    /// As rule files and results spell it.
    pub fn name(self) -> String {
        serde_json::to_value(self).ok().and_then(|name| Some(name.as_str()?.to_owned())).unwrap_or_default()
    }
}

/// Whether any line of `text` ends in an error of one of `classes`.
pub fn has_class(text: &str, classes: &[Class]) -> bool {
    let is_worded = |line: &str| classes.iter().any(|class| class.definition().wordings.is_match(line));
    let is_innermost = |line: &str| innermost(line).is_some_and(|(class, _)| classes.contains(&class));
    text.split('\n').any(|line| is_worded(line) && is_innermost(line))
}

/// The deepest wording wins, then the one that ends last, then the one that holds the other: a failed
/// lookup that ends in `i/o timeout` is about DNS.
pub fn innermost(line: &str) -> Option<(Class, Range<usize>)> {
    let trigrams = Trigrams::of(line);
    let possible = CLASSES.iter().filter(|(_, definition)| !definition.wordings.is_ruled_out_by(&trigrams));
    let found = possible.filter_map(|(class, definition)| Some((*class, definition.wordings.last_range(line)?)));
    found.max_by_key(|(class, words)| (class.definition().depth, words.end, Reverse(words.start)))
}
