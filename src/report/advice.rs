//! The next steps of a finding, in the commands that its reader can run.

use std::borrow::Cow;

use itertools::Itertools;

use super::Step;
use crate::cluster::{Cluster, Detail, Subject, known_kind};
use crate::detect::Observation;
use crate::rules::{self, Values};

/// What `oc adm` has of `kubectl`.
const KUBECTL_TOO: &[&str] = &["certificate ", "cordon ", "drain ", "taint ", "top ", "uncordon "];
/// What only OpenShift has.
const OPENSHIFT_ONLY: &[&str] =
    &["adm ", "debug ", "openshift", "clusteroperator", "clusterversion", "scc", "securitycontext", "machine"];

/// The client that reaches the cluster.
#[derive(Clone, Copy, PartialEq)]
pub enum Client {
    Oc,
    Kubectl,
    /// No API server answers yet, or none knows of the subject.
    None,
}

impl Client {
    pub fn of(cluster: &Cluster) -> Self {
        match () {
            _ if cluster.coverage.has_log_bundle && !cluster.is_openshift() => Self::None,
            _ if cluster.is_from_openshift() => Self::Oc,
            _ => Self::Kubectl,
        }
    }

    fn translate(self, step: Step) -> Option<Step> {
        let Some(arguments) = step.command.as_deref().and_then(|command| command.strip_prefix("oc ")) else {
            return Some(step);
        };
        let shared =
            arguments.strip_prefix("adm ").filter(|rest| KUBECTL_TOO.iter().any(|verb| rest.starts_with(verb)));
        match (self, shared.unwrap_or(arguments)) {
            (Self::Oc, _) => Some(step),
            (Self::Kubectl, arguments) => Some(Step { command: Some(format!("kubectl {arguments}")), ..step }),
            (Self::None, _) => None,
        }
    }

    fn can_run(self, step: &rules::Step) -> bool {
        let arguments = step.command.as_ref().and_then(|command| command.as_str().strip_prefix("oc "));
        self != Self::Kubectl
            || arguments.is_none_or(|arguments| {
                KUBECTL_TOO.iter().any(|verb| arguments.contains(verb))
                    || !OPENSHIFT_ONLY.iter().any(|word| arguments.contains(word))
            })
    }
}

pub fn next_steps(cluster: &Cluster, client: Client, observation: &Observation, values: &Values) -> Vec<Step> {
    let (subject, rule, state) = (&observation.subject, observation.rule, observation.state);
    let object = cluster.get(subject);
    let is_beneath_api = object.is_none() && (values.contains_key("machine") || subject.kind == "Infrastructure");
    let client = if is_beneath_api { Client::None } else { client };
    // A signature for any kind cannot know how this kind is repaired; the state rule does.
    let is_general = rule.signature().is_none_or(|signature| signature.on.is_empty());
    let of_state =
        state.next_steps.iter().filter(|step| is_general && step.command.is_none() || client == Client::None);
    let steps = rule.next_steps.iter().chain(of_state).filter(|step| client.can_run(step));
    let describe = object.filter(|object| object.detail == Detail::Row && !observation.is_decisive()).and_then(|_| {
        let text = "The input shows only a line or two of it. Add its description, and run this again.".to_owned();
        Some(Step { text, command: Some(format!("oc describe {}", object_argument(subject)?)), offline: None })
    });
    // Outside of a paste, a command without the namespace would look in the wrong one.
    let is_unplaced = subject.namespace.is_empty()
        && known_kind(&subject.kind).is_some_and(|(_, is)| is)
        && !cluster.coverage.is_pasted;
    let steps = steps.filter(|step| {
        !is_unplaced || step.command.as_ref().is_none_or(|command| !command.placeholders().contains("object"))
    });
    let filled = describe.into_iter().chain(steps.filter_map(|step| filled(step, values, subject)));
    let distinct =
        filled.unique_by(|step| step.text.clone()).unique_by(|step| step.command.clone().unwrap_or(step.text.clone()));
    distinct.filter_map(|step| client.translate(step)).collect()
}

/// Absent when a placeholder has no value that is safe to put in a command.
fn filled(step: &rules::Step, values: &Values, subject: &Subject) -> Option<Step> {
    let argument = |name: &str| {
        if name == "object" { object_argument(subject) } else { shell_word(values.get(name)?) }.map(Cow::from)
    };
    let command = match &step.command {
        Some(command) => Some(command.fill_with(argument)?),
        None => None,
    };
    Some(Step { text: step.text.fill(values)?, command, offline: None })
}

fn object_argument(subject: &Subject) -> Option<String> {
    let object = shell_word(&format!("{}/{}", subject.kind.to_lowercase(), subject.name))
        .filter(|_| *subject != Subject::unknown())?;
    // A pasted command may have relied on the current namespace, and the next one can too.
    Some(if subject.namespace.is_empty() { object } else { format!("{object} -n {}", shell_word(&subject.namespace)?) })
}

/// No Kubernetes name begins with a hyphen or holds a control character, and `oc` would take
/// the first for a flag.
fn shell_word(value: &str) -> Option<String> {
    let is_name = !value.is_empty() && !value.starts_with('-') && !value.contains(char::is_control);
    Some(shlex::try_quote(value).ok().filter(|_| is_name)?.into_owned())
}
