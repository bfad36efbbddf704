//! The next steps of a finding, in the commands that its reader can run.

use std::borrow::Cow;

use itertools::Itertools;

use super::{Step, values};
use crate::cluster::{Cluster, Detail, Subject, known_kind};
use crate::correlate::{Conclusion, Role};
use crate::rules::{self, Confidence, Rule, Values, ids};

/// What `oc adm` has of `kubectl`.
const KUBECTL_TOO: &[&str] = &["certificate ", "cordon ", "drain ", "taint ", "top ", "uncordon "];
/// What only OpenShift has.
const OPENSHIFT_ONLY: &[&str] =
    &["adm ", "debug ", "openshift", "clusteroperator", "clusterversion", "scc", "securitycontext", "machine"];

/// Beyond this, a command would not fit on a command line or in a bug.
const MAX_SIBLINGS: usize = 200;
/// For a step's `unless`: no API server answers.
const NO_API: &str = "no_api";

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
            // A job's cluster is gone.
            _ if cluster.job().is_some() && !cluster.has_objects() => Self::None,
            _ if cluster.looks_like_openshift() => Self::Oc,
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
            (Self::Kubectl, arguments) => Some(Step {
                command: Some(format!(
                    "kubectl {}",
                    arguments.replace(" && oc adm ", " && kubectl ").replace(" && oc ", " && kubectl ")
                )),
                ..step
            }),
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

pub fn next_steps(
    cluster: &Cluster,
    client: Client,
    conclusion: &Conclusion,
    class_rule: Option<&Rule>,
    values: &Values,
) -> Vec<Step> {
    let observation = &conclusion.observation;
    let (subject, rule, state) = (&observation.subject, observation.rule, observation.detected_by);
    let object = cluster.get(subject);
    let is_beneath_api =
        object.is_none() && (values.contains_key("machine") || subject.kind == "Infrastructure" || subject.is_of_job());
    let client = if is_beneath_api { Client::None } else { client };
    // A signature for any kind cannot know how this kind is repaired; the state rule does.
    let is_general = rule.signature().is_none_or(|signature| signature.on.is_empty() && signature.about.is_empty());
    let only_explains =
        rule.only_explains() || rule.signature().is_some_and(|signature| !signature.is_about(&subject.kind));
    let is_explained_message = (state.id == ids::EXCERPT_ENDS_IN_ERRORS || subject.is_of_job()) && rule.id != state.id;
    let of_state = state.next_steps.iter().filter(|step| {
        !is_explained_message && (only_explains || is_general && step.command.is_none() || client == Client::None)
    });
    // These would name an object of the wrong kind.
    let is_misplaced = |step: &&rules::Step| {
        rule.signature().is_some_and(|signature| !signature.is_about(&subject.kind))
            && step
                .command
                .as_ref()
                .is_some_and(|command| command.placeholders().any(|name| name == "name" || name == "namespace"))
    };
    let of_class =
        class_rule.iter().flat_map(|rule| &rule.next_steps).filter(|step| step.command.is_none() && !step.is_change());
    let is_given = |name: &String| {
        values.get(name.as_str()).is_some_and(|value| !value.is_empty()) || name == NO_API && client == Client::None
    };
    // To change a victim, or what is only the closest lead, is to change the wrong thing.
    let may_change = match conclusion.role {
        Role::Cause => conclusion.confidence > Confidence::Low,
        Role::Symptom => false,
        Role::Observation => true,
    };
    let steps =
        rule.next_steps.iter().filter(|step| !is_misplaced(step)).chain(of_class).chain(of_state).filter(|step| {
            client.can_run(step)
                && (may_change || !step.is_change())
                && !step.unless.as_ref().is_some_and(is_given)
                && step.when.as_ref().is_none_or(is_given)
        });
    let describe = object.filter(|object| object.detail == Detail::Row && !observation.is_decisive()).and_then(|_| {
        let text = "The input shows only a line or two of it. Add its description, and run this again.".to_owned();
        Some(Step { text, command: Some(format!("oc describe {}", object_argument(subject)?)), ..Step::default() })
    });
    // Outside of a paste, a command without the namespace would look in the wrong one.
    let is_unplaced = subject.namespace.is_empty()
        && known_kind(&subject.kind).is_some_and(|(_, is)| is)
        && !cluster.coverage.is_pasted;
    let steps = steps.filter(|step| {
        !is_unplaced || step.command.as_ref().is_none_or(|command| !command.placeholders().contains("object"))
    });
    let siblings =
        observation.siblings.iter().take(MAX_SIBLINGS).filter(|_| conclusion.role != Role::Symptom).map(|sibling| {
            (
                sibling,
                values::own(cluster, sibling, conclusion.sibling_values.get(sibling).unwrap_or(&observation.values)),
            )
        });
    let members = [(subject, values.clone())].into_iter().chain(siblings).collect_vec();
    let own = steps.filter_map(|step| filled(step, &members)).collect_vec();
    let reads_a_log =
        own.iter().any(|step| step.command.as_ref().is_some_and(|command| command.starts_with("oc logs ")));
    let filled = describe.into_iter().chain(quoted_log(cluster, conclusion).filter(|_| !reads_a_log)).chain(own);
    let distinct = filled
        .unique_by(|step| step.text.clone())
        .unique_by(|step| step.command.as_ref().unwrap_or(&step.text).replace('/', " "));
    let mut steps = distinct.filter_map(|step| client.translate(step)).sorted_by_key(|step| step.changes).collect_vec();
    if steps.is_empty() && conclusion.role == Role::Cause {
        let text = if cluster.job().is_some() && cluster.coverage.lists.is_empty() {
            "Add the job's must-gather or gather-extra folder, and run this again."
        } else {
            "Read the lines around the proof. Add the log and events of what it names, and run this again."
        };
        steps.push(Step { text: text.to_owned(), ..Step::default() });
    }
    steps
}

/// The log in which a cause's proof stands.
fn quoted_log(cluster: &Cluster, conclusion: &Conclusion) -> Option<Step> {
    let proof =
        conclusion.evidence.first()?.quote().filter(|quote| quote.key.is_empty() && conclusion.role == Role::Cause)?;
    let mut origins =
        cluster.logs().iter().filter(|log| log.file == proof.file && !log.origin.is_pasted).map(|log| &log.origin);
    let origin = origins.find(|origin| !origin.container.is_empty() && cluster.get(&origin.pod()).is_some())?;
    let [pod, namespace, container] = [&origin.pod, &origin.namespace, &origin.container].map(|name| shell_word(name));
    let command = format!(
        "oc logs {} -n {} -c {}{}",
        pod?,
        namespace?,
        container?,
        if origin.is_previous { " --previous" } else { "" }
    );
    Some(Step {
        text: format!("Read the log of pod {}, where the proof stands.", origin.pod),
        command: Some(command),
        ..Step::default()
    })
}

/// Absent when a placeholder has no value that is safe to put in a command.
fn filled(step: &rules::Step, members: &[(&Subject, Values)]) -> Option<Step> {
    let changes = step.is_change();
    // What rules out harm must hold of each object that a command names.
    let is_allowed = |values: &Values| step.when.as_ref().is_none_or(|name| values.contains_key(name.as_str()));
    let members = members.iter().filter(|(_, values)| is_allowed(values)).collect_vec();
    // To look at one is enough, but a change must reach all.
    let commands = members.iter().take(if changes { usize::MAX } else { 1 }).filter_map(|(subject, values)| {
        let argument = |name: &str| {
            if name == "object" { object_argument(subject) } else { shell_word(values.get(name)?) }.map(Cow::from)
        };
        step.command.as_ref()?.with_optional_words(values).fill_with(argument)
    });
    let (command, values) = (for_all(commands.unique().collect()), &members.first()?.1);
    let risk = step.risk.as_ref().and_then(|risk| risk.fill(values));
    (command.is_some() == step.command.is_some()).then_some(Step {
        text: step.text.fill(values)?,
        command,
        changes,
        risk,
        offline: None,
    })
}

/// Commands that differ only in the object that they name become one that names them all.
fn for_all(commands: Vec<String>) -> Option<String> {
    let words = commands.iter().map(|command| command.split(' ').collect_vec()).collect_vec();
    let first = words.first()?;
    let is_regular = words.iter().all(|other| other.len() == first.len());
    let differing =
        (0..first.len()).filter(|place| is_regular && words.iter().any(|other| other[*place] != first[*place]));
    match differing.exactly_one().ok().filter(|place| !first[place - 1].starts_with('-')) {
        Some(place) => {
            Some(first[..place].iter().chain(words.iter().map(|one| &one[place])).chain(&first[place + 1..]).join(" "))
        }
        None => Some(commands.join(" && ")),
    }
}

fn object_argument(subject: &Subject) -> Option<String> {
    // Cluster API has Machines too, and Open Cluster Management has Subscriptions.
    let group = crate::ingest::home_group(&subject.kind).map_or(String::new(), |group| format!(".{group}"));
    let object = shell_word(&format!("{}{group}/{}", subject.kind.to_lowercase(), subject.name))
        .filter(|_| !subject.name.is_empty() && subject.kind != "Host")?;
    // A pasted command may have relied on the current namespace, and the next one can too.
    Some(if subject.namespace.is_empty() { object } else { format!("{object} -n {}", shell_word(&subject.namespace)?) })
}

/// No Kubernetes name begins with a hyphen or holds a control character, and `oc` would take
/// the first for a flag.
fn shell_word(value: &str) -> Option<String> {
    let is_name = !value.is_empty() && !value.starts_with('-') && !value.contains(char::is_control);
    Some(shlex::try_quote(value).ok().filter(|_| is_name)?.into_owned())
}
