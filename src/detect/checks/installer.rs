//! The installer's own log: that it gave up, and what the cloud had told it.

use itertools::Itertools;

use crate::cluster::{Cluster, Episode, Level, Object, Phase, Quote, Subject};
use crate::detect::{Evidence, Observation};
use crate::knowledge::{Class, Phrase};
use crate::logline::log_level;
use crate::rules::{Rule, ids};

const LINES_QUOTED: usize = 4;
/// The installer's local cluster keeps the machines that it makes here.
const CLUSTER_API: &str = "openshift-cluster-api-guests";

fn open<'a>(cluster: &'a Cluster, kind: &'a str) -> impl Iterator<Item = &'a Episode> {
    cluster
        .episodes(ids::INSTALLER_GAVE_UP)
        .iter()
        .filter(move |episode| !episode.is_closed && episode.subject.kind == kind)
}

/// A snapshot that shows the install completed afterwards knows better.
pub fn has_installer_given_up(cluster: &Cluster) -> bool {
    let has_completed = !matches!(cluster.phase(), Phase::Installing | Phase::Unknown);
    open(cluster, "ClusterVersion").next().is_some() && open(cluster, "Installer").next().is_some() && !has_completed
}

pub fn gave_up<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let printed = cluster.all_episodes().iter().filter(|episode| episode.subject.kind == "ClusterOperator");
    let leads = printed.map(|episode| episode.subject.clone()).chain([infrastructure()]).collect_vec();
    let episodes = open(cluster, "ClusterVersion").filter(|_| has_installer_given_up(cluster));
    let observations = episodes.map(|episode| {
        let of_own_machine = logged_errors(cluster, &episode.first_line).into_iter().filter(is_local);
        let observation = Observation::of_episode(rule, episode).caused_by(leads.clone());
        let mut observation = observation.clues(of_own_machine);
        while_waiting(cluster, &episode.first_line).into_iter().for_each(|last| observation.lead_with(last));
        observation
    });
    observations.collect()
}

/// The line at which the last run began to create something, or to wait for it.
fn last_run(cluster: &Cluster, wrapper: &Quote) -> Option<u64> {
    let runs = open(cluster, "Installer").filter(|episode| episode.first_line.file == wrapper.file);
    let starts = runs.map(|episode| &episode.first_line).filter(|start| log_level(&start.text) < Some(Level::Error));
    starts.map(|start| start.line).max()
}

/// Why the API did not answer, if that is what the installer gave up on.
fn while_waiting(cluster: &Cluster, wrapper: &Quote) -> Option<Quote> {
    let complaints =
        cluster.logs().iter().filter(|log| log.file == wrapper.file).flat_map(|log| &log.digest.complaints);
    let run = last_run(cluster, wrapper);
    let of_run = complaints.map(|complaint| &complaint.quote).filter(|quote| Some(quote.line) >= run);
    of_run.filter(|quote| Phrase::AwaitsApi.is_in(&quote.text)).max_by_key(|quote| quote.line).cloned()
}

/// Whether an error is of the machine that runs the installer, and so no answer of the provider.
fn is_local(quote: &Quote) -> bool {
    let classes =
        [Class::FileMissing, Class::PermissionDenied, Class::CommandNotFound, Class::DiskFull, Class::ReadOnly];
    crate::knowledge::has_class(&quote.wording(), &classes)
}

fn infrastructure() -> Subject {
    Subject::cluster_scoped("Infrastructure", "cluster")
}

/// The errors beneath the wrappers of Terraform and Cluster API, in the installer's last run.
fn logged_errors(cluster: &Cluster, wrapper: &Quote) -> Vec<Quote> {
    let logs = cluster.logs().iter().filter(|log| log.file == wrapper.file);
    let run = last_run(cluster, wrapper);
    let errors = logs.flat_map(|log| &log.digest.complaints).filter(|complaint| {
        let line = complaint.quote.wording();
        let is_error = complaint.level >= Level::Error || Phrase::ReconcilerError.is_in(&line);
        is_error
            && Some(complaint.quote.line) >= run
            && !Phrase::InstallerWrapper.is_in(&line)
            && !Phrase::Background.is_in(&line)
    });
    // Terraform says why first, and a controller is still saying it at the end.
    let order = |line: u64, is_terraforms: bool| if is_terraforms { line } else { u64::MAX - line };
    let telling = errors.sorted_by_key(|one| {
        (!Phrase::ProviderError.is_in(&one.quote.text), order(one.quote.line, one.level >= Level::Error))
    });
    telling.take(LINES_QUOTED).map(|complaint| complaint.quote.clone()).collect()
}

/// What a provider's object in the bundle's `clusterapi/` says went wrong.
fn reported_errors(object: &Object) -> impl Iterator<Item = Quote> {
    let conditions = object.list("status.conditions").iter();
    let failing = conditions.filter(|condition| {
        condition.text("status") == "False" && matches!(condition.text("severity"), "Error" | "Warning")
    });
    let messages =
        [object.at("status.failureMessage")].into_iter().chain(failing.map(|condition| condition.at("message")));
    messages.filter_map(|message| object.quote_field(message)).filter(|quote| Phrase::Complaint.is_in(&quote.text))
}

pub fn provider_error<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let said = open(cluster, "ClusterVersion").filter(|_| has_installer_given_up(cluster)).flat_map(Episode::quotes);
    let wrapper =
        said.sorted_by_key(|quote| quote.line).rfind(|quote| Phrase::ProvisioningFailed.is_in(&quote.wording()));
    let objects =
        cluster.objects().filter(|object| cluster.coverage.has_log_bundle && object.namespace() == CLUSTER_API);
    let mut clues = wrapper
        .iter()
        .map(|wrapper| logged_errors(cluster, wrapper))
        .filter(|errors| !errors.first().is_some_and(is_local))
        .flatten()
        .chain(objects.flat_map(reported_errors).take(LINES_QUOTED));
    let observation =
        clues.next().map(|first| Observation::new(rule, &infrastructure(), None, Evidence::Clue(first)).clues(clues));
    Vec::from_iter(observation)
}
