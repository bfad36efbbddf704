//! What an installer's bundle and the machines' consoles say of a bootstrap: how far it came, which
//! machines never booted, and which containers cannot run.

use itertools::Itertools;

use super::has_installer_given_up;
use super::pod_logs::REPEATED;
use crate::cluster::{BOOTSTRAP_HOST, Cluster, Field, Level, Log, Object, Phase, Quote, Subject, Time, minutes};
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::knowledge::Phrase;
use crate::logline::log_message;
use crate::rules::{Rule, ids};

/// The units that bootstrap runs, in their order.
const SERVICES: &[&str] = &["node-image-pull", "release-image", "bootkube"];
/// The kubelet's longest back-off, and a little.
const RECOVERED: chrono::TimeDelta = minutes(6);
/// Exit codes of a container that finished, or that was told to stop.
const STOPPED: &[i64] = &[0, 137, 143];

pub fn is_complete(cluster: &Cluster) -> bool {
    let record = cluster.get(&Subject::service_record("bootkube")).and_then(|record| record.children().last());
    record.is_some_and(|last| (last.text("phase"), last.text("result")) == ("service end", "success"))
        || cluster.episodes(ids::BOOTSTRAP_UNFINISHED).iter().any(|episode| episode.subject.name == "complete")
        || matches!(cluster.phase(), Phase::Steady | Phase::Updating)
}

fn bootstrap_log<'a>(cluster: &'a Cluster, name: &'a str) -> impl Iterator<Item = &'a Log> {
    cluster.logs().iter().filter(move |log| log.origin.host == BOOTSTRAP_HOST && log.origin.container == name)
}

/// The stage at which the first unfinished service failed or hangs.
fn last_stage(cluster: &Cluster) -> Option<(String, Vec<Quote>)> {
    SERVICES.iter().find_map(|service| {
        let record = cluster.get(&Subject::service_record(service))?;
        let last = record
            .children()
            .last()
            .filter(|last| last.text("result") != "success" || last.text("phase") == "stage end")?;
        let stage = record.children().iter().rfind(|entry| entry.at("stage").is_set()).unwrap_or(last);
        let is_its_failure = |entry: &&Field| {
            entry.text("result") == "failure" && [stage.text("stage"), ""].contains(&entry.text("stage"))
        };
        let failure = record.children().iter().rfind(is_its_failure);
        let quotes = failure.map(|entry| entry.at("errorMessage")).into_iter().chain([stage.at("stage")]);
        let place = if stage.at("stage").is_set() {
            format!("{service}, at stage {}", stage.text("stage"))
        } else {
            (*service).to_owned()
        };
        Some((place, quotes.filter_map(|field| record.quote_field(field)).collect()))
    })
}

pub fn unfinished<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    if !cluster.coverage.has_log_bundle || is_complete(cluster) {
        return Vec::new();
    }
    let journal =
        SERVICES.iter().rev().flat_map(|service| bootstrap_log(cluster, service)).find(|log| log.ends.is_some());
    let (place, recorded) = last_stage(cluster).unwrap_or_else(|| {
        (journal.map_or("its first steps".into(), |log| log.origin.container.to_string()), Vec::new())
    });
    let absence = Evidence::Absence { text: "no `bootkube.service complete` in the bundle".to_owned(), since: None };
    let mut evidence = recorded
        .into_iter()
        .map(if journal.is_some() { Evidence::Fact } else { Evidence::Clue })
        .chain(journal.and_then(|log| log.last_quotes(|_| true).next()).map(Evidence::Fact))
        .chain([absence]);
    let began = cluster
        .logs()
        .iter()
        .filter(|log| log.origin.host == BOOTSTRAP_HOST && log.origin.is_journal)
        .filter_map(|log| log.digest.begins)
        .min();
    let observation = evidence.next().map(|first| {
        let mut observation = Observation::new(rule, &Subject::version(), began, first).value("place", place);
        observation.add(evidence);
        observation
    });
    Vec::from_iter(observation)
}

/// A machine whose console ends with Ignition failing.
pub fn ignition_failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_unasked = bootstrap_log(cluster, "machine-config-server").next().is_some()
        && !cluster.episodes(ids::BOOTSTRAP_UNFINISHED).iter().any(|episode| episode.subject.name == "asked");
    let open = cluster.episodes(&rule.id).iter().filter(|episode| !episode.is_closed);
    let observations = open.map(|episode| {
        let mut observation = Observation::of_episode(rule, episode);
        let asks_cluster = observation.says(Phrase::ConfigServer);
        let is_bootstrap = episode.subject.name.contains(BOOTSTRAP_HOST);
        observation.subject = Subject::machine(&episode.subject.name, is_bootstrap);
        observation = observation.value("machine", if is_bootstrap { BOOTSTRAP_HOST } else { "node" });
        // A console counts seconds since the machine started.
        let uptime = episode
            .quotes()
            .filter_map(|quote| Phrase::Uptime.captures(&quote.text).last()?["seconds"].parse().ok())
            .max();
        let is_young = uptime.is_some_and(|seconds: i64| seconds < rule.grace().num_seconds())
            && observation.says(Phrase::Unreachable);
        match () {
            _ if cluster.coverage.has_log_bundle && is_complete(cluster) => observation.at_most(Standing::Latent),
            _ if is_young && !has_installer_given_up(cluster) && !cluster.is_hand_picked() => {
                observation.at_most(Standing::Young)
            }
            _ if asks_cluster && is_unasked => {
                observation.absence("no request for a config in the log of the machine-config server".to_owned())
            }
            _ => observation,
        }
    });
    observations.collect()
}

/// A control-plane machine from which the installer could collect nothing.
pub fn host_unreachable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let refusals = cluster.episodes(&rule.id);
    let hosts = cluster.hosts().chain(refusals.iter().map(|episode| episode.subject.name.as_str())).unique();
    let silent = hosts
        .filter(|host| cluster.coverage.has_log_bundle && !cluster.logs().iter().any(|log| log.origin.host == *host));
    // A node that has joined is up, and only SSH is closed.
    let observations = silent.filter(|_| !is_complete(cluster) && !cluster.has("Node")).map(|host| {
        let text = format!("no file in the bundle's control-plane/{host}");
        let refusal = refusals
            .iter()
            .find(|episode| episode.subject.name == host)
            .map(|episode| Evidence::Fact(episode.first_line.clone()));
        let first = refusal.unwrap_or(Evidence::Absence { text: text.clone(), since: None });
        Observation::new(rule, &Subject::cluster_scoped("Node", host), None, first).absence(text)
    });
    observations.collect()
}

/// Whether the bootstrap machine's API server answered, and had no node.
pub fn has_no_nodes(cluster: &Cluster) -> bool {
    cluster.coverage.has_log_bundle
        && cluster.coverage.has_list("Node", "")
        && !cluster.has("Node")
        && !is_complete(cluster)
}

/// It stands in for the machines only where nothing shows that they never booted.
pub fn not_registered<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_silent = |host: &str| !cluster.logs().iter().any(|log| log.origin.host == host);
    let is_shown_down = cluster.hosts().any(is_silent) || !cluster.episodes(ids::HOST_UNREACHABLE).is_empty();
    let absence = Evidence::Absence { text: "no Node in the bundle's resources/nodes.json".to_owned(), since: None };
    let observation = Observation::new(rule, &Subject::nameless("Node"), None, absence).value("machine", "node");
    Vec::from_iter((has_no_nodes(cluster) && !is_shown_down).then_some(observation))
}

/// Without nodes no pod is scheduled and no operator reports, so those follow from the machines.
pub fn blame_machines(cluster: &Cluster, observations: &mut Vec<Observation>) {
    if !has_no_nodes(cluster) {
        return;
    }
    let is_machine = |one: &Observation| one.is_kind("Node") && one.is_active();
    if observations.iter().any(|one| is_machine(one) && !one.subject.name.is_empty()) {
        observations.retain(|one| !is_machine(one) || !one.subject.name.is_empty());
    }
    let machines = observations.iter().filter(|one| is_machine(one)).map(|one| one.subject.clone()).collect_vec();
    let waits = |one: &&mut Observation| {
        (one.is_kind("Pod") || one.is_kind("ClusterOperator")) && cluster.get(&one.subject).is_some()
    };
    observations.iter_mut().filter(waits).for_each(|victim| victim.known_causes.extend(machines.clone()));
}

/// One run of a container on a machine.
struct Attempt<'a> {
    log: &'a Log,
    inspected: Option<&'a Object>,
}

impl<'a> Attempt<'a> {
    /// CRI-O's field, or else podman's.
    fn field(&self, of_crio: &str, of_podman: &str) -> Option<&'a Field> {
        let inspected = self.inspected?;
        [inspected.at("status").at(of_crio), inspected.children().first()?.at(of_podman)]
            .into_iter()
            .find(|field| field.is_set())
    }

    fn started(&self) -> Option<Time> {
        self.field("startedAt", "State.StartedAt")
            .and_then(|field| Time::parse(field.as_str()))
            .or(self.log.digest.begins)
    }

    /// A container that ran for long before it ended was stopped with the temporary control plane.
    fn has_failed(&self) -> bool {
        let finished = self.field("finishedAt", "State.FinishedAt").and_then(|field| Time::parse(field.as_str()));
        let was_brief =
            self.started().zip(finished.or(self.log.ends)).is_none_or(|(start, end)| end - start < RECOVERED * 2);
        let was_killed = self.field("reason", "").is_some_and(|reason| reason.as_str() == "OOMKilled");
        match self.field("exitCode", "State.ExitCode").and_then(|code| code.as_str().parse().ok()) {
            Some(code) => was_killed || was_brief && !STOPPED.contains(&code),
            None => was_brief && last_words::has_died(self.log),
        }
    }

    fn pod(&self) -> Subject {
        let label = |key: &str| self.field("labels", "").map_or("", |labels| labels.text(key));
        match label("io.kubernetes.pod.name") {
            "" if !self.log.origin.namespace.is_empty() => self.log.origin.pod(),
            "" => Subject::cluster_scoped("Pod", &self.log.origin.container),
            name => Subject::new("Pod", label("io.kubernetes.pod.namespace"), name),
        }
    }
}

pub fn container_failing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let logs = cluster
        .logs()
        .iter()
        .filter(|log| !log.origin.host.is_empty() && !log.origin.is_journal && !is_complete(cluster));
    let attempts =
        logs.map(|log| Attempt { log, inspected: cluster.get(&Subject::inspected_container(&log.origin.pod)) });
    let by_container = attempts.into_group_map_by(|Attempt { log: Log { origin, .. }, .. }| {
        // In an installer's bundle, a container's ID stands in the place of its pod.
        (&origin.host, &origin.container, (!origin.namespace.is_empty()).then_some(&origin.pod))
    });
    let observations =
        by_container.into_iter().sorted_by_key(|(key, _)| *key).filter_map(|((host, name, _), mut attempts)| {
            attempts.sort_by_key(|attempt| std::cmp::Reverse(attempt.started()));
            let is_between_crashes = cluster.is_within(attempts[0].started(), RECOVERED)
                && attempts[0].field("state", "").is_some_and(|state| state.as_str() == "CONTAINER_RUNNING");
            let failed =
                attempts.iter().take(if is_between_crashes { 2 } else { 1 }).find(|attempt| attempt.has_failed());
            let (evidence, standing) = match failed {
                Some(failed) => {
                    let ended = ["reason", "exitCode"]
                        .into_iter()
                        .filter_map(|key| failed.inspected?.quote_setting(failed.field(key, "State.ExitCode")?));
                    let (killed, facts): (Vec<Quote>, Vec<Quote>) =
                        ended.partition(|quote| Phrase::OutOfResources.is_in(&quote.text));
                    let words = killed.into_iter().map(Evidence::Clue).chain(last_words::of_crash(failed.log));
                    (words.chain(facts.into_iter().map(Evidence::Fact)).collect_vec(), Standing::Active)
                }
                None => (lasting_errors(attempts[0].log).map(Evidence::Clue).collect(), Standing::Young),
            };
            let mut observation = Observation::new(rule, &attempts[0].pod(), None, evidence.first()?.clone())
                .value("container", name)
                .value("host", if *host == BOOTSTRAP_HOST { "the bootstrap machine" } else { host })
                .value("fails", if failed.is_some() { "exits with an error" } else { "keeps logging an error" });
            observation.add(evidence);
            Some(
                if *host == BOOTSTRAP_HOST { observation.value("machine", BOOTSTRAP_HOST) } else { observation }
                    .at_most(standing),
            )
        });
    observations.collect()
}

fn lasting_errors(log: &Log) -> impl Iterator<Item = Quote> {
    let lasting = log.digest.complaints.iter().rev().filter(|complaint| {
        let message = log_message(&complaint.quote.text);
        complaint.count >= REPEATED
            && log.ends_with(complaint)
            && !is_noise(&message)
            && !Phrase::AwaitsInstall.is_in(&message)
    });
    lasting.sorted_by_key(|complaint| complaint.level < Level::Error).take(3).map(|complaint| complaint.quote.clone())
}

/// Whether a complaint is routine, and so cannot be why an install or a node fails.
pub fn is_noise(message: &str) -> bool {
    Phrase::Background.is_in(message) && !Phrase::ImagePull.is_in(message) || Phrase::CarriesOn.is_in(message)
}
