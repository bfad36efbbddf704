//! How much of an input is read, and what is kept of it beyond what triage needs.

use super::layout::Content;
use crate::knowledge::spells;

/// By these the snapshots of an input are told apart and ranked.
const ALWAYS_READ: &[&str] = &["ClusterVersion", "ClusterOperator"];

#[derive(Clone, Default)]
pub struct Scope {
    /// The text of logs that cannot be read again.
    pub keeps_logs: bool,
    /// Events as whole objects.
    pub keeps_events: bool,
    /// The cluster's domains, which a log may give far from any line that is quoted.
    pub finds_domains: bool,
    /// Audit logs are of use without anything else.
    pub reads_audit_logs: bool,
    pub focus: Option<Focus>,
}

/// What one question needs. A file is skipped only where its path shows that it holds none of it.
#[derive(Clone, Default)]
pub struct Focus {
    pub kinds: Vec<String>,
    pub namespace: Option<String>,
    /// The pod whose logs are read.
    pub pod: Option<String>,
}

impl Scope {
    pub const WHOLE: Self =
        Self { keeps_logs: true, keeps_events: true, finds_domains: false, reads_audit_logs: false, focus: None };

    pub(super) fn includes(&self, path: &str, content: &Content) -> bool {
        *content != Content::Irrelevant && self.focus.as_ref().is_none_or(|focus| focus.includes(path, content))
    }
}

impl Focus {
    /// Most of a must-gather's folders are those of pods, and of other namespaces than one asks about.
    pub(super) fn enters(&self, folder: &str) -> bool {
        let is_near = |namespace: &str| self.namespace.as_ref().is_none_or(|wanted| wanted == namespace);
        match folder.split('/').collect::<Vec<_>>()[..] {
            [.., "namespaces", namespace] => is_near(namespace),
            [.., "namespaces", _, "pods"] => self.pod.is_some() || self.kinds.iter().any(|kind| kind == "Pod"),
            [.., "namespaces", _, "pods", pod] => self.pod.as_ref().is_none_or(|wanted| wanted == pod),
            _ => true,
        }
    }

    fn includes(&self, path: &str, content: &Content) -> bool {
        let is_asked = |resource: &str| self.kinds.iter().any(|kind| spells(resource, kind));
        let namespace = path
            .split('/')
            .skip_while(|part| *part != "namespaces")
            .nth(1)
            .filter(|_| !path.contains("core/namespaces/"));
        let is_near = namespace.zip(self.namespace.as_ref()).is_none_or(|(own, wanted)| own == wanted);
        match content {
            Content::Objects { resource: "customresourcedefinitions", list_of: None } => {
                is_asked("customresourcedefinitions")
                    || path.rsplit('/').next().and_then(|file| file.split('.').next()).is_some_and(is_asked)
            }
            Content::Objects { resource: "pods", list_of } if let Some(pod) = &self.pod => {
                is_near && (list_of.is_some() && self.namespace.is_some() || path.contains(pod))
            }
            Content::Objects { resource, .. } => {
                resource.is_empty()
                    || is_near && is_asked(resource)
                    || ALWAYS_READ.iter().any(|kind| spells(resource, kind))
            }
            Content::Log(origin) => self.pod.as_ref().is_some_and(|pod| origin.pod == *pod),
            Content::Alerts => is_asked("alerts"),
            Content::CollectorLog | Content::ScrapeTargets | Content::Document(_) => false,
            _ => true,
        }
    }
}
