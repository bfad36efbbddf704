//! Decides which of the snapshots in the inputs make up each cluster.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Harvest;
use super::job::JobFiles;
use super::layout::Layout;
use crate::Error;
use crate::cluster::{ALL_NAMESPACES, Cluster, Coverage, Facts, GUEST_FOLDER, Object, Problem, Subject, Time, minutes};

/// How long collection may go on after its last `oc adm inspect`.
const LAST_SCRIPTS: chrono::TimeDelta = minutes(10);

const MAX_NAMED: usize = 20;

/// One collection of one cluster, or a folder of loose files.
pub struct Snapshot<'a> {
    input: &'a Path,
    root: String,
    layout: Layout,
    harvest: Harvest,
    /// From the client's `timestamp`, in a folder above the root.
    outer_time: Option<Time>,
    is_in_job: bool,
}

fn is_within(folder: &str, root: &str) -> bool {
    root.is_empty() || folder.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn parent(folder: &str) -> &str {
    folder.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// Joins the parts of one input into snapshots: a loose file belongs to the root that it is in.
pub fn group(input: &Path, parts: BTreeMap<(String, Layout), Harvest>) -> Vec<Snapshot<'_>> {
    let jobs: Vec<String> = parts.iter().filter(|(_, part)| part.is_job).map(|((root, _), _)| root.clone()).collect();
    let times: Vec<(String, Time)> =
        parts.iter().filter_map(|((root, _), part)| Some((root.clone(), part.collected?))).collect();
    let mut snapshots: Vec<Snapshot> = Vec::new();
    // Keys are in order, so a root comes before whatever lies in it.
    for ((root, layout), harvest) in parts {
        let holds = |snapshot: &&mut Snapshot| match layout {
            Layout::Loose => snapshot.layout != Layout::Loose && is_within(&root, &snapshot.root),
            _ => root == snapshot.root,
        };
        let is_of_its_own = layout == Layout::Loose && !harvest.cluster_ids.is_empty();
        if let Some(holder) =
            snapshots.iter_mut().rev().find(holds).filter(|holder| !is_of_its_own || holder.root == root)
        {
            // An Insights archive can hold `namespaces/` too.
            holder.layout = if layout == Layout::Insights { layout } else { holder.layout };
            holder.harvest.absorb(harvest);
        } else {
            let outer_time =
                times.iter().rfind(|(folder, _)| *folder != root && is_within(&root, folder)).map(|(_, time)| *time);
            let is_in_job = jobs.iter().any(|job| is_within(&root, job));
            snapshots.push(Snapshot { input, root, layout, harvest, outer_time, is_in_job });
        }
    }
    snapshots
}

impl<'a> Snapshot<'a> {
    pub fn loose(input: &'a Path, harvest: Harvest) -> Self {
        Self { input, root: String::new(), layout: Layout::Loose, harvest, outer_time: None, is_in_job: false }
    }

    fn describe(&self) -> String {
        let layout = match self.layout {
            Layout::MustGather if self.is_inspect() => "oc adm inspect",
            Layout::MustGather => "must-gather",
            Layout::GatherExtra => "gather-extra",
            Layout::SupportBundle => "support bundle",
            Layout::LogBundle => "installer's log bundle",
            Layout::Dump => "cluster-info dump",
            Layout::Insights => "Insights archive",
            Layout::Loose if self.harvest.is_job => "CI job",
            Layout::Loose if self.is_pasted() => "terminal text",
            Layout::Loose if self.harvest.facts.objects.is_empty() && !self.harvest.facts.logs.is_empty() => "logs",
            Layout::Loose => "loose files",
        };
        if self.root.is_empty() { layout.to_owned() } else { format!("{layout} in {}", self.root) }
    }

    fn is_inspect(&self) -> bool {
        self.layout == Layout::MustGather && self.root.contains("inspect.local.")
    }

    fn is_pasted(&self) -> bool {
        self.harvest.paste.has_objects() || self.harvest.facts.logs.iter().any(|log| log.origin.is_pasted)
    }

    fn has_objects(&self) -> bool {
        let Harvest { facts, paste, manifests, .. } = &self.harvest;
        !facts.objects.is_empty() || !manifests.is_empty() || paste.has_objects() || !paste.documents.is_empty()
    }

    fn has_version(&self) -> bool {
        self.harvest.facts.objects.contains_key(&Subject::version())
    }

    /// In a HyperShift dump, the folder of the guest that this lies in.
    fn guest_folder(&self) -> Option<&str> {
        self.root.split('/').rfind(|folder| folder.starts_with(GUEST_FOLDER))
    }

    fn cluster_name(&self) -> String {
        let is_management = self.harvest.facts.all("HostedCluster").next().is_some();
        let is_telling = |folder: &&str| !folder.is_empty() && !folder.contains("sha256");
        let folder = || self.root.split('/').filter(is_telling).collect::<Vec<_>>().join("/");
        match self.guest_folder() {
            Some(guest) => guest.to_owned(),
            None if is_management && folder().is_empty() => "management".to_owned(),
            None => Some(folder()).filter(|folder| !folder.is_empty()).unwrap_or(".".to_owned()),
        }
    }

    fn is_of_another_cluster(&self, other: &Self) -> bool {
        if self.guest_folder() != other.guest_folder() && self.has_objects() && other.has_objects() {
            return true;
        }
        let nodes = |snapshot: &Self| -> BTreeSet<String> {
            snapshot.harvest.facts.all("Node").map(Object::name).map(Into::into).collect()
        };
        let differ = |one: &BTreeSet<String>, other: &BTreeSet<String>| {
            (!one.is_empty() && !other.is_empty()).then(|| one.is_disjoint(other))
        };
        // Loose files may each hold other objects of one cluster.
        let is_one_whole = self.layout != Layout::Loose || other.layout != Layout::Loose;
        let operators = |snapshot: &Self| -> BTreeSet<String> {
            snapshot
                .harvest
                .facts
                .all("ClusterOperator")
                .map(|operator| operator.text("metadata.uid").to_owned())
                .filter(|uid| !uid.is_empty())
                .collect()
        };
        differ(&self.harvest.cluster_ids, &other.harvest.cluster_ids)
            .or_else(|| {
                differ(&nodes(self), &nodes(other))
                    .or(differ(&operators(self), &operators(other)))
                    .filter(|_| is_one_whole)
            })
            .unwrap_or(false)
    }

    /// Whether this shows the cluster at another moment than `primary`, rather than more of it.
    fn rivals(&self, primary: &Self) -> bool {
        if self.layout == Layout::Loose {
            // A job's other steps leave objects from any time; their logs are still of use.
            let is_of_another_step =
                self.is_in_job && primary.layout != Layout::Loose && !self.harvest.facts.objects.is_empty();
            return is_of_another_step || (self.has_version() && self.input == primary.input);
        }
        let is_plug_in = self.layout == Layout::MustGather
            && self.input == primary.input
            && parent(&self.root) == parent(&primary.root)
            && self.outer_time == primary.outer_time
            && self.outer_time.is_some();
        self.has_version() && primary.layout != Layout::Loose && !is_plug_in
    }
}

/// `at` overrides the time of collection.
pub fn combine(mut snapshots: Vec<Snapshot>, at: Option<Time>) -> Result<Cluster, Error> {
    let mut job = JobFiles::default();
    snapshots.iter_mut().for_each(|snapshot| job.absorb(std::mem::take(&mut snapshot.harvest.job)));
    snapshots.sort_by_cached_key(|snapshot| {
        let facts = &snapshot.harvest.facts;
        let has_operators = facts.all("ClusterOperator").next().is_some();
        let time = snapshot.harvest.collected.or_else(|| facts.newest_time());
        let contents =
            (snapshot.has_version(), has_operators, snapshot.has_objects() || snapshot.layout == Layout::LogBundle);
        (Reverse(contents), snapshot.layout, Reverse(time), Reverse(facts.objects.len()))
    });
    let mut clusters = Vec::new();
    let groups = by_cluster(snapshots)?;
    let are_several = groups.len() > 1;
    for (primary, rest) in groups {
        let name = if are_several { primary.cluster_name() } else { String::new() };
        let mut cluster = one_cluster(primary, rest, std::mem::take(&mut job), at)?;
        cluster.name = name;
        clusters.push(cluster);
    }
    let mut clusters = clusters.into_iter();
    let mut first = clusters.next().ok_or_else(|| Error::Usage("no input was given".to_owned()))?;
    first.others = clusters.collect();
    Ok(first)
}

/// For each cluster its best snapshot, and the others. `snapshots` has the best first.
fn by_cluster(snapshots: Vec<Snapshot>) -> Result<Vec<(Snapshot, Vec<Snapshot>)>, Error> {
    let mut groups: Vec<(Snapshot, Vec<Snapshot>)> = Vec::new();
    for snapshot in snapshots {
        let own = groups.iter_mut().filter(|(primary, _)| !snapshot.is_of_another_cluster(primary));
        match own.min_by_key(|(primary, _)| !is_within(&snapshot.root, &primary.root) || primary.root.is_empty()) {
            Some((_, rest)) => rest.push(snapshot),
            None => match groups.first().filter(|(first, _)| first.input != snapshot.input) {
                Some((first, _)) => return Err(different_clusters(&[first.input, snapshot.input])),
                None => groups.push((snapshot, Vec::new())),
            },
        }
    }
    Ok(groups)
}

fn one_cluster(
    mut primary: Snapshot,
    snapshots: Vec<Snapshot>,
    mut job: JobFiles,
    at: Option<Time>,
) -> Result<Cluster, Error> {
    let mut coverage = Coverage { used: vec![primary.describe()], ..Coverage::default() };
    let (mut inner_time, outer_time) = (primary.harvest.collected, primary.outer_time);
    coverage.has_inspect = primary.is_inspect();
    coverage.has_log_bundle = primary.layout == Layout::LogBundle;
    if !matches!(primary.layout, Layout::GatherExtra | Layout::LogBundle) {
        primary.harvest.lists.retain(|(_, namespace)| namespace != ALL_NAMESPACES);
    }

    for mut snapshot in snapshots {
        let has_facts = snapshot.has_objects() || !snapshot.harvest.facts.logs.is_empty();
        if !snapshot.rivals(&primary) {
            coverage.has_inspect |= snapshot.is_inspect();
            coverage.has_log_bundle |= snapshot.layout == Layout::LogBundle;
            if snapshot.layout == Layout::MustGather {
                inner_time = inner_time.max(snapshot.harvest.collected);
            }
            if has_facts
                && !snapshot.is_in_job
                && !coverage.used.contains(&snapshot.describe())
                && coverage.used.len() < MAX_NAMED
            {
                coverage.used.push(snapshot.describe());
            }
            snapshot.harvest.lists.retain(|(_, namespace)| namespace != ALL_NAMESPACES);
            primary.harvest.absorb(snapshot.harvest);
            continue;
        }
        coverage.set_aside.push(snapshot.describe());
        coverage.problems.append(&mut snapshot.harvest.problems);
    }
    // A gather or a bundle says more than terminal text beside it, which may be of any time.
    let is_gather = primary.layout != Layout::Loose || coverage.has_log_bundle;
    coverage.is_pasted = primary.is_pasted() && !is_gather;
    let mut harvest = primary.harvest;
    let mut paste = std::mem::take(&mut harvest.paste);
    let own_end = if is_gather { end_of_gather(&harvest.facts) } else { None };
    for document in std::mem::take(&mut paste.documents) {
        // It may add to a gather, but must not overrule it, nor say that a failed install ended well.
        let overrules = harvest.facts.objects.contains_key(&document.subject) || document.subject == Subject::version();
        if !(is_gather && overrules) {
            harvest.facts.add_object(document);
        }
    }
    if is_gather && !harvest.manifests.is_empty() {
        coverage.set_aside.push("manifests, which say only what was asked for".to_owned());
    } else {
        harvest.manifests.drain(..).for_each(|manifest| harvest.facts.add_object(manifest));
    }
    coverage.shows_oc = paste.shows_oc;
    let mut of_excerpt = None;
    if let Some(note) = harvest.excerpt.take() {
        (harvest.lists, of_excerpt, coverage.is_excerpt) = (note.whole_lists, note.collected_at, true);
        harvest.is_cut_off |= note.is_cut_off;
        harvest.facts.hosts.extend(note.hosts);
    }
    if is_gather && paste.has_objects() {
        coverage.set_aside.push("the tables and descriptions in terminal text".to_owned());
    }
    if harvest.cluster_ids.len() > 1 {
        return Err(different_clusters(&[primary.input]));
    }

    // The gather's own file has the cluster's clock, but only the client's sees collection end.
    let ended = outer_time.filter(|outer| inner_time.is_some_and(|inner| *outer - inner < LAST_SCRIPTS));
    let inner_time = inner_time.max(ended);
    if let Some(at) = at {
        refuse_before_end(at, of_excerpt.or(inner_time).or(outer_time), &harvest.facts)?;
    }
    let times = [
        (at, "--at"),
        (of_excerpt, "the excerpt's note"),
        (inner_time, "the gather's timestamp file"),
        (outer_time, "the client's timestamp file"),
    ];
    coverage.is_time_stated = times.iter().any(|(time, _)| time.is_some());
    let (now, time_source) = match times.into_iter().find(|(time, _)| time.is_some()) {
        Some(stated) => stated,
        None if coverage.is_pasted && paste.has_objects() => {
            let (now, source) = paste.moment(&harvest.facts, &mut coverage);
            (Some(now), source)
        }
        None => latest_moment(&harvest.facts, own_end, &mut coverage),
    };
    harvest.facts.intervals = super::job::intervals::joined(std::mem::take(&mut job.intervals));
    harvest.facts.job = job.settle(&mut coverage.problems);
    coverage.problems.extend(harvest.problems);
    coverage.problems.sort();
    coverage.problems.dedup();
    coverage.lists = harvest.lists;
    coverage.kinds_in_lists = harvest.kinds_in_lists;
    coverage.damaged = harvest.damaged;
    coverage.files_read = harvest.files_read;
    coverage.files_skipped = harvest.files_skipped;
    coverage.is_cut_off = harvest.is_cut_off;
    if coverage.is_pasted {
        paste.settle(now.unwrap_or(Time::UNDATED), &mut harvest.facts, &mut coverage);
    }
    Ok(Cluster::new(harvest.facts, now, time_source, coverage))
}

/// Its newest time, without what was pasted beside it.
fn end_of_gather(facts: &Facts) -> Option<Time> {
    let of_logs = facts.logs.iter().filter(|log| !log.origin.is_pasted).map(|log| log.ends);
    let of_events = facts.events.iter().map(|event| Some(event.last));
    facts.objects.values().map(Object::newest_time).chain(of_logs).chain(of_events).flatten().max()
}

/// A snapshot cannot be wound back: its objects say only how things were at the end.
fn refuse_before_end(at: Time, collected: Option<Time>, facts: &Facts) -> Result<(), Error> {
    let Some(newest) = facts.newest_time().map(|newest| newest.not_after(at)) else { return Ok(()) };
    // Logs run on while they are collected, and a node's clock may be ahead.
    let end = collected.map_or(newest, |collected| collected.min(newest));
    if at + minutes(1) < end {
        return Err(Error::Usage(format!(
            "--at {at}: the input goes on until {end}. --at gives the time of collection where the input lacks it, and \
cannot show an earlier moment; for that, use `logs` or `events` with --around"
        )));
    }
    Ok(())
}

fn latest_moment(facts: &Facts, of_gather: Option<Time>, coverage: &mut Coverage) -> (Option<Time>, &'static str) {
    let of_operators =
        facts.all("ClusterOperator").chain(facts.all("ClusterVersion")).filter_map(Object::newest_time).max();
    // No cluster replaces every node without an operator noticing.
    let oldest_node = facts.all("Node").min_by_key(|node| node.created());
    match oldest_node.filter(|node| of_operators.is_some() && node.created() > of_operators) {
        Some(node) => {
            let reason =
                "every node is newer than the operators' last report, so these files are not of one moment".to_owned();
            coverage.problems.push(Problem::new(&node.file, reason));
            (of_operators, "the operators' last report")
        }
        None => (of_gather.or_else(|| facts.newest_time()), "the newest time in the input"),
    }
}

fn different_clusters(inputs: &[&Path]) -> Error {
    let names: Vec<String> = inputs.iter().map(|input| input.display().to_string()).collect();
    Error::Usage(format!(
        "{}: these files are of different clusters; `mgtriage batch` takes each on its own",
        names.join(" and ")
    ))
}
