//! Which logs a question means.

use itertools::Itertools;

use crate::cluster::{Cluster, Log, Object, Subject};
use crate::ingest::Focus;
use crate::logline::LogLine;
use crate::query::{Logs, Result, Unanswered, catalogue, in_namespace, suggestions};

/// The files of one run of a container, oldest first, or one journal.
pub struct Stream<'a> {
    pub name: String,
    pub logs: Vec<&'a Log>,
    /// A journal's file may hold other nodes' lines, and other units'.
    pub node: Option<String>,
    units: Vec<String>,
}

pub struct Choice<'a> {
    pub streams: Vec<Stream<'a>>,
    /// Whether their lines go in time order, and not one stream after the other.
    pub is_merged: bool,
    pub notes: Vec<String>,
}

/// A journal names a node by its host name, which may lack the domain.
fn is_same_host(one: &str, other: &str) -> bool {
    let is_short_for =
        |short: &str, full: &str| full.strip_prefix(short).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    is_short_for(one, other) || is_short_for(other, one)
}

fn is_placed_on(log: &Log, node: &str) -> bool {
    log.origin.host == node || log.file.split('/').any(|folder| folder == node)
}

impl Stream<'_> {
    pub fn holds(&self, log: &Log, frame: &LogLine) -> bool {
        let is_of_node = |node: &String| {
            is_placed_on(log, node) || frame.host.is_empty() || is_same_host(&String::from_utf8_lossy(frame.host), node)
        };
        let is_of_unit = |unit: &String| log.origin.container == unit || frame.unit.starts_with(unit.as_bytes());
        self.node.as_ref().is_none_or(is_of_node) && (self.units.is_empty() || self.units.iter().any(is_of_unit))
    }
}

fn streams<'a>(logs: impl IntoIterator<Item = &'a Log>) -> Vec<Stream<'a>> {
    let logs = logs
        .into_iter()
        .sorted_by_key(|log| (&log.origin.namespace, &log.origin.pod, &log.origin.container, !log.origin.is_previous));
    let runs = logs.collect_vec();
    let runs =
        runs.chunk_by(|one, next| one.origin == next.origin && !one.origin.is_journal && !one.origin.pod.is_empty());
    let stream = |run: &[&'a Log]| {
        // `oc adm inspect` asks a second time without checking the kubelet's certificate.
        let is_second = |log: &Log| log.file.contains(".insecure.");
        let has_first = run.iter().any(|log| !is_second(log) && log.ends.is_some());
        let logs = run.iter().copied().filter(|log| !is_second(log) || !has_first);
        let previous = if run[0].origin.is_previous { "/previous" } else { "" };
        let name = run[0]
            .origin
            .stream()
            .map_or(run[0].file.to_string(), |name| format!("{}{previous}", name.trim_end_matches('/')));
        let logs = logs.sorted_by_key(|log| (!log.file.contains("/rotated/"), log.ends)).collect();
        Stream { name, logs, node: None, units: Vec::new() }
    };
    runs.map(stream).collect()
}

impl Logs {
    pub fn is_of_everything(&self) -> bool {
        self.target.is_none() && self.selector.is_none()
    }

    fn kind_and_name(&self) -> Option<(&str, &str)> {
        self.target.as_deref().map(|target| target.split_once('/').unwrap_or(("pod", target)))
    }

    /// Only one pod's logs can be told by their paths.
    pub fn focus(&self) -> Option<Focus> {
        let (_, pod) = self.kind_and_name().filter(|(kind, _)| crate::cluster::kind_of(kind) == "Pod")?;
        Some(Focus {
            kinds: Vec::new(),
            namespace: self.namespace.only().map(str::to_owned),
            pod: Some(pod.to_owned()),
        })
    }

    pub fn choose<'a>(&self, cluster: &'a Cluster) -> Result<Choice<'a>> {
        let namespace = self.namespace.only();
        let near = cluster
            .logs()
            .iter()
            .filter(|log| namespace.is_none_or(|wanted| [wanted, ""].contains(&log.origin.namespace.as_str())));
        let (logs, what): (Vec<&Log>, String) = match self.kind_and_name() {
            Some(("node" | "nodes" | "no" | "host", node)) => return self.journals(cluster, node),
            Some((kind, name)) if crate::cluster::kind_of(kind) == "Pod" => {
                // An installer's bundle knows a container only by its own name.
                let is_its =
                    |log: &&Log| log.origin.pod == name || !log.origin.host.is_empty() && log.origin.container == name;
                (near.filter(is_its).collect(), format!("pod {name:?}"))
            }
            Some((kind, name)) => {
                (of_pods(cluster, pods_of(cluster, kind, name, namespace)?), format!("{kind} {name:?}"))
            }
            None if self.selector.is_some() => {
                let selector = crate::query::selector(self.selector.as_deref())?;
                let pods = cluster.all("Pod").filter(|pod| catalogue::is_in(pod, namespace) && selector.selects(pod));
                (of_pods(cluster, pods.collect()), "a pod with those labels".to_owned())
            }
            None => (
                near.filter(|log| namespace.is_none() || !log.origin.namespace.is_empty()).collect(),
                "any pod".to_owned(),
            ),
        };
        if logs.is_empty() {
            let shown =
                |log: &'a Log| (log.origin.pod.as_str(), format!("{} -n {}", log.origin.pod, log.origin.namespace));
            let nearest =
                self.kind_and_name().map(|(_, name)| suggestions(name, cluster.logs().iter().map(shown).dedup()));
            return Err(Unanswered::NotThere(format!(
                "no log of {what}{} was gathered{}",
                in_namespace(namespace),
                nearest.unwrap_or_default()
            )));
        }
        self.containers(cluster, logs, &what)
    }

    fn containers<'a>(&self, cluster: &Cluster, mut logs: Vec<&'a Log>, what: &str) -> Result<Choice<'a>> {
        let names = logs.iter().map(|log| log.origin.container.as_str()).unique().join(", ");
        logs.retain(|log| self.container.is_empty() || self.container.iter().any(|name| log.origin.is_of(name)));
        if logs.is_empty() {
            return Err(Unanswered::NotThere(format!("no log of that container was gathered; {what} has: {names}")));
        }
        // At another time, or anywhere, the run before may be the one that matters.
        let takes_both = !self.previous && (self.around.around.is_some() || self.is_of_everything());
        let has_current = logs.iter().any(|log| !log.origin.is_previous);
        logs.retain(|log| {
            takes_both
                || if self.previous {
                    log.origin.is_previous && !log.digest.last_lines.is_empty()
                } else {
                    !log.origin.is_previous
                }
        });
        if logs.is_empty() {
            let reason = if self.previous && has_current {
                "no previous log in the input"
            } else {
                "only a previous log in the input; add --previous"
            };
            return Err(Unanswered::NotThere(format!("{what} has {reason}")));
        }
        let mut notes = Vec::new();
        let has_several = !logs.iter().map(|log| &log.origin.container).all_equal();
        if has_several
            && self.container.is_empty()
            && !self.all_containers
            && !self.previous
            && self.grep.is_none()
            && !self.is_of_everything()
        {
            let declared = cluster.get(&logs[0].origin.pod()).into_iter().flat_map(|pod| {
                let containers = pod.list("spec.containers").iter().map(|container| container.text("name"));
                [pod.annotation("kubectl.kubernetes.io/default-container")].into_iter().chain(containers)
            });
            if let Some(default) = declared.into_iter().find(|name| logs.iter().any(|log| log.origin.container == name))
            {
                notes.push(format!("Defaulted container {default:?} out of: {names}"));
                logs.retain(|log| log.origin.container == default);
            }
        }
        let streams = streams(logs);
        Ok(Choice {
            is_merged: streams.len() > 1 && (self.is_of_everything() || self.around.around.is_some()),
            streams,
            notes,
        })
    }

    fn journals<'a>(&self, cluster: &'a Cluster, node: &str) -> Result<Choice<'a>> {
        let journals = || cluster.logs().iter().filter(|log| log.origin.is_journal);
        let hosts = || cluster.all("Node").map(Object::name).chain(journals().map(|log| log.origin.host.as_str()));
        if cluster.has("Node") && !hosts().any(|host| host == node) {
            let nearest = suggestions(node, hosts().map(|host| (host, host.to_owned())));
            return Err(Unanswered::NotThere(format!("node {node:?} was not gathered{nearest}")));
        }
        // A gather keeps the journals of all control-plane nodes in one file.
        let is_control_plane = cluster
            .get(&Subject::cluster_scoped("Node", node))
            .is_none_or(|node| crate::cluster::NodeView(node).is_control_plane());
        let is_shared = |log: &Log| {
            !hosts().any(|host| !host.is_empty() && is_placed_on(log, host))
                && (is_control_plane || !log.file.contains("/masters/"))
        };
        let units = self.container.iter().map(|unit| unit.trim_end_matches(".service").to_owned()).collect_vec();
        let is_of_unit = |log: &&Log| {
            units.is_empty() && !log.origin.is_kernel()
                || log.origin.container == "all"
                || units.iter().any(|unit| log.origin.container == unit)
        };
        let mut streams =
            streams(journals().filter(|log| is_placed_on(log, node) || is_shared(log)).filter(is_of_unit));
        streams.iter_mut().for_each(|stream| (stream.node, stream.units) = (Some(node.to_owned()), units.clone()));
        if streams.is_empty() {
            return Err(Unanswered::NotThere(format!("no such journal of node {node:?} was gathered")));
        }
        Ok(Choice { streams, is_merged: true, notes: Vec::new() })
    }
}

fn of_pods<'a>(cluster: &'a Cluster, pods: Vec<&Object>) -> Vec<&'a Log> {
    pods.into_iter().flat_map(|pod| cluster.logs_of(&pod.subject)).collect()
}

fn pods_of<'a>(cluster: &'a Cluster, kind: &str, name: &str, namespace: Option<&str>) -> Result<Vec<&'a Object>> {
    let resource = catalogue::resource(cluster, kind)?;
    let is_its = |owner: Subject| owner.kind == resource.kind && owner.name == name;
    let is_owned =
        |pod: &&Object| catalogue::is_in(pod, namespace) && pod.owners().chain(cluster.workload_of(pod)).any(is_its);
    let owned = cluster.all("Pod").filter(is_owned).collect_vec();
    if !owned.is_empty() {
        return Ok(owned);
    }
    Ok(catalogue::named(cluster, &resource, name, namespace)?
        .iter()
        .flat_map(|object| cluster.pods_behind(&object.subject))
        .collect())
}
