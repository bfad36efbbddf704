//! What the placeholders in a rule's words stand for, so that advice names the exact thing.

use itertools::Itertools;

use crate::cluster::{Cluster, MESSAGE, NodeView, Object, Subject, clip};
use crate::correlate::{Conclusion, Role};
use crate::detect::{Evidence, Observation};
use crate::knowledge::Phrase;
use crate::logline::log_message;
use crate::rules::{Values, ids};

const LISTED: usize = 6;
const MESSAGE_BYTES: usize = 240;
/// Owners that only pass on what their own owner, or a person, has set.
const GO_BETWEENS: &[&str] = &["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob", "Node"];

pub fn of(cluster: &Cluster, conclusions: &[Conclusion], conclusion: &Conclusion) -> Values {
    let observation = &conclusion.observation;
    let mut values = own(cluster, &observation.subject, &observation.values);
    let subject = &observation.subject;
    // The rule may know what kind of object has such errors.
    if let Some(kind) =
        observation.rule.signature().and_then(|signature| signature.about.first()).filter(|_| subject.kind == MESSAGE)
    {
        values.insert("subject".into(), Subject::nameless(kind).to_string());
    }
    if observation.detected_by.id == ids::INSTALLER_GAVE_UP {
        values.insert("subject".into(), "the installer".to_owned());
    }
    let victim = conclusion.chain.iter().rev().nth(1).map(|id| &conclusions[*id]);
    let victim = victim.map(|victim| victim.workload.as_ref().unwrap_or(&victim.observation.subject).to_string());
    let owner = owner(cluster, subject).filter(|_| conclusion.role != Role::Symptom);
    let is_daemon = |pod: &&Object| pod.name().starts_with("machine-config-daemon");
    let message = observation.clue_quotes().next().map(|clue| {
        clip(&crate::mask::mask(&said(&clue.wording()).split_whitespace().join(" ")), MESSAGE_BYTES).into_owned()
    });
    let found = [
        ("workload", Some(conclusion.workload.as_ref().map_or(values["subject"].clone(), Subject::to_string))),
        ("victim", victim.or(Some("a workload".to_owned()))),
        ("message", message.map(|message| message.trim_end_matches('.').to_owned())),
        ("daemon", cluster.pods_on(&values["node"]).find(is_daemon).map(|pod| pod.name().to_owned())),
        ("container", container(cluster, observation)),
        ("frame", first_frame(observation)),
        ("overrides", overrides(cluster.get(subject))),
        ("manifests", added_machine_configs(cluster, subject)),
        ("setting", owner.as_ref().map(|owner| budget_setting(cluster.get(owner)))),
        ("owner", owner.map(|owner| owner.to_string())),
    ];
    for (name, value) in found {
        value.map(|value| values.entry(name.into()).or_insert(value));
    }
    values
}

/// A line's own words. Of a structured one, those are its error, or else its message.
fn said(line: &str) -> String {
    let own_words = Phrase::Preamble.captures(line).next().and_then(|mut found| found.remove("rest"));
    let message = log_message(own_words.as_deref().unwrap_or(line));
    let message = message.split_once("\ngoroutine ").map_or(message.as_str(), |(panic, _trace)| panic).to_owned();
    let fields = Phrase::StructuredField.captures(&message).collect_vec();
    let field =
        |name: &str| fields.iter().rev().find_map(|found| found.get(name)).filter(|text| !text.ends_with([' ', '=']));
    field("error").or(field("message")).cloned().unwrap_or(message)
}

/// With the placeholders that every subject has.
pub fn own(cluster: &Cluster, subject: &Subject, captured: &Values) -> Values {
    let node = if subject.kind == "Node" { &subject.name } else { cluster.get(subject).map_or("", Object::node_name) };
    let mut values = captured.clone();
    values.entry("node".into()).or_insert_with(|| node.to_owned());
    values.extend([
        ("subject".into(), subject.to_string()),
        ("kind".into(), subject.kind.to_string()),
        ("namespace".into(), subject.namespace.to_string()),
        ("name".into(), subject.name.to_string()),
    ]);
    values
}

/// What would undo an edit of `subject`: a custom resource above it, or a platform operator.
pub fn owner(cluster: &Cluster, subject: &Subject) -> Option<Subject> {
    let object = cluster.get(subject)?;
    let above =
        |owner: &Subject| cluster.get(owner).or(cluster.get(&Subject::cluster_scoped(&owner.kind, &owner.name)));
    let line = std::iter::successors(object.owners().next(), |owner| above(owner)?.owners().next()).take(LISTED);
    let stated =
        line.filter(|owner| !GO_BETWEENS.contains(&owner.kind.as_str())).find(|owner| owner.kind != "ConfigMap");
    let is_operated =
        object.subject.is_workload() || matches!(subject.kind.as_str(), "Pod" | "PodDisruptionBudget" | "Service");
    let operator = || {
        Some(Subject::cluster_scoped(
            "ClusterOperator",
            cluster.operator_of(subject).filter(|_| is_operated && cluster.is_openshift())?,
        ))
    };
    stated.map(|owner| above(&owner).map_or(owner, |found| found.subject.clone())).or_else(operator)
}

fn listed(names: impl Iterator<Item = String>) -> Option<String> {
    let names = names.collect_vec();
    let more = names.len().checked_sub(LISTED).filter(|more| *more > 0).map(|more| format!("{more} more"));
    Some(names.into_iter().take(LISTED).chain(more).join(", ")).filter(|list| !list.is_empty())
}

/// The one whose log is quoted, or else the pod's only one.
fn container(cluster: &Cluster, observation: &Observation) -> Option<String> {
    let quoted = observation.evidence().iter().filter_map(Evidence::quote).find_map(|quote| {
        cluster
            .logs_of(&observation.subject)
            .iter()
            .find(|log| log.file == quote.file && !log.origin.container.is_empty())
    });
    let only = || {
        Some(
            cluster.get(&observation.subject)?.list("status.containerStatuses").iter().exactly_one().ok()?.text("name"),
        )
    };
    quoted.map(|log| log.origin.container.as_str()).or_else(only).map(str::to_owned)
}

pub fn crashed_image(cluster: &Cluster, observation: &Observation, values: &Values) -> Option<String> {
    let pod = cluster.get(&observation.subject).filter(|_| observation.detected_by.id == ids::POD_CRASH_LOOP)?;
    let mut containers = pod.list("spec.initContainers").iter().chain(pod.list("spec.containers"));
    let crashed =
        containers.find(|container| Some(container.text("name")) == values.get("container").map(String::as_str))?;
    Some(crashed.text("image").to_owned()).filter(|image| !image.is_empty())
}

/// The first function of a stack trace that is not the runtime's own, and its file and line.
fn first_frame(observation: &Observation) -> Option<String> {
    let quote = observation.evidence().first()?.quote()?;
    let below = quote.context.iter().filter(|(line, _)| *line > quote.line).map(|(_, text)| log_message(text));
    let (function, place) = below.tuple_windows().find_map(|(function, place)| {
        let place = Phrase::FramePlace.captures(&place).next()?.remove("place")?;
        (!Phrase::RuntimeFrame.is_in(&function)).then_some((function, place))
    })?;
    let function = function.rsplit_once('(').map_or(&*function, |(name, _arguments)| name);
    Some(format!("{} ({place})", function.rsplit('/').next()?.trim()))
}

fn overrides(version: Option<&Object>) -> Option<String> {
    let unmanaged = version?.list("spec.overrides").iter().filter(|entry| entry.is_true("unmanaged"));
    listed(
        unmanaged
            .map(|entry| Subject::new(entry.text("kind"), entry.text("namespace"), entry.text("name")).to_string()),
    )
}

/// Those of a pool, or of a node's pool, that neither the controller nor the installer made.
fn added_machine_configs(cluster: &Cluster, subject: &Subject) -> Option<String> {
    let pool = match subject.kind.as_str() {
        "Node" => NodeView(cluster.get(subject)?).pool()?,
        "MachineConfigPool" => &subject.name,
        _ => return None,
    };
    let added = cluster.all("MachineConfig").filter(|config| {
        config.label("machineconfiguration.openshift.io/role").as_str() == pool
            && config.annotation("machineconfiguration.openshift.io/generated-by-controller-version").is_empty()
            && config.name() != format!("99-{pool}-ssh")
    });
    listed(added.map(|config| config.name().to_owned()))
}

/// The settings of an operator's resource from which it makes a disruption budget.
fn budget_setting(owner: Option<&Object>) -> String {
    let leaves = owner.map(|owner| owner.at("spec").leaves("spec")).unwrap_or_default();
    let settings = leaves.into_iter().filter(|(path, _)| Phrase::BudgetSetting.is_in(path)).take(2);
    let named = settings.map(|(path, leaf)| format!("{path} (now {})", leaf.leaf_text())).join(" or ");
    if named.is_empty() { "its number of replicas or its disruption setting".to_owned() } else { named }
}
