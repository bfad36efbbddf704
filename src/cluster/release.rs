//! Which release a cluster is at, and whether it is on its way to another.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cluster, Field, Minor, Object, Subject, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Installing,
    Updating,
    Steady,
    /// The requested release was not accepted.
    Refused,
    #[default]
    Unknown,
}

impl Phase {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Installing | Self::Updating)
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Installing => "installing",
            Self::Updating => "updating",
            Self::Steady => "steady",
            Self::Refused => "update refused",
            Self::Unknown => "unknown",
        })
    }
}

/// The field that holds the release which a ClusterOperator has reached.
pub fn operator_version(operator: &Object) -> Option<&Field> {
    let versions = operator.list("status.versions");
    Some(versions.iter().find(|entry| entry.text("name") == "operator")?.at("version"))
}

impl Cluster {
    pub fn cluster_version(&self) -> Option<&Object> {
        self.get(&Subject::version())
    }

    /// Newest first.
    pub fn history(&self) -> &[Field] {
        self.cluster_version().map_or(&[], |version| version.list("status.history"))
    }

    /// The release that the cluster is at, or on its way to.
    pub fn desired_version(&self) -> Option<&str> {
        let desired = self.cluster_version()?.text("status.desired.version");
        let latest = self.history().first().map(|entry| entry.text("version"));
        [desired].into_iter().chain(latest).find(|version| !version.is_empty())
    }

    pub fn last_completed(&self) -> Option<&str> {
        Some(self.history().iter().find(|entry| entry.text("state") == "Completed")?.text("version"))
    }

    pub fn minor(&self) -> Option<Minor> {
        // CI builds are called 0.0.1, which says nothing.
        Minor::of(self.desired_version()?).filter(|minor| minor.0 > 0)
    }

    /// Whether the update that is asked about leaves the current minor version.
    pub fn is_minor_update(&self) -> bool {
        self.update_to.as_ref().zip(self.minor()).is_some_and(|(target, current)| target.minor > current)
    }

    pub fn phase(&self) -> Phase {
        let Some(version) = self.cluster_version() else { return Phase::Unknown };
        match self.history().iter().position(|entry| entry.text("state") == "Completed") {
            None if self.history().is_empty() && version.condition_is("Available", "True").is_some() => Phase::Unknown,
            None => Phase::Installing,
            _ if version.condition_is("ReleaseAccepted", "False").is_some() => Phase::Refused,
            Some(0) => Phase::Steady,
            Some(_) => Phase::Updating,
        }
    }

    /// When the install completed.
    pub fn installed(&self) -> Option<Time> {
        self.history().last()?.time("completionTime")
    }

    /// When the latest install or update began.
    pub fn release_started(&self) -> Option<Time> {
        self.history().first()?.time("startedTime")
    }

    pub fn is_behind(&self, operator: &Object) -> bool {
        self.desired_version()
            .is_some_and(|target| operator_version(operator).is_none_or(|version| version.as_str() != target))
    }

    /// The operators that ClusterVersion says it is waiting on.
    pub fn awaited_operators(&self) -> Vec<&str> {
        let Some(version) = self.cluster_version() else { return Vec::new() };
        let messages = ["Progressing", "Failing"]
            .into_iter()
            .filter_map(|kind| version.condition(kind))
            .filter(|condition| !condition.is("False"));
        let words: Vec<&str> = messages.flat_map(|condition| condition.message().split([' ', ',', '\n'])).collect();
        self.all("ClusterOperator").map(Object::name).filter(|name| words.contains(name)).collect()
    }

    pub fn platform(&self) -> Option<&str> {
        let infrastructure = self.get(&Subject::cluster_scoped("Infrastructure", "cluster"))?;
        ["status.platformStatus.type", "status.platform"]
            .into_iter()
            .map(|path| infrastructure.text(path))
            .find(|platform| !platform.is_empty())
    }

    /// Whether anything shows that the cluster is OpenShift, even where its platform is not in the input.
    pub fn looks_like_openshift(&self) -> bool {
        let is_its_own = |object: &Object| {
            object.namespace().starts_with("openshift-")
                || object.text("apiVersion").contains("openshift.io")
                || !object.annotation("openshift.io/scc").is_empty()
        };
        self.is_openshift()
            || self.coverage.shows_oc
            || !self.objects().any(|object| object.subject.is_api_object())
            || self.objects().any(is_its_own)
    }

    pub fn is_openshift(&self) -> bool {
        self.has("ClusterVersion") || self.has("ClusterOperator")
    }
}
