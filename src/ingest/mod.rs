//! Turns inputs into a [`Cluster`]. Each file is placed by its path, skipped if nothing needs
//! it, and otherwise read into a [`Harvest`]; the harvests are then combined by snapshot.

pub mod audit;
mod file;
mod harvest;
mod internal_types;
mod job;
mod kinds;
mod layout;
mod log;
mod monitoring;
mod objects;
mod own_output;
mod prefix;
mod scope;
mod snapshots;
mod sniff;
mod terminal;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use harvest::Harvest;
use indicatif::ProgressBar;

pub use kinds::{home_group, qualified};
use layout::{Content, Layout};
use log::Watches;
pub use log::{log_template, read_lines};
pub use own_output::OwnOutput;
pub use scope::{Focus, Scope};
use snapshots::Snapshot;

use crate::Error;
use crate::cluster::{Cluster, Problem, Time};
use crate::rules::Pack;
use crate::source::{self, Handle, Sink};

pub struct Reader<'p> {
    shared: file::Shared<'p>,
    progress: ProgressBar,
}

impl<'p> Reader<'p> {
    pub fn new(pack: &'p Pack, progress: ProgressBar) -> Self {
        let (scope, packer, object_bytes, log_bytes) = Default::default();
        Self {
            shared: file::Shared { pack, watches: Watches::new(pack), scope, packer, object_bytes, log_bytes },
            progress,
        }
    }

    pub fn with_scope(self, scope: Scope) -> Self {
        Self { shared: file::Shared { scope, ..self.shared }, ..self }
    }

    /// `at` overrides the time of collection.
    pub fn read(&self, inputs: &[PathBuf], at: Option<Time>) -> Result<Cluster, Error> {
        let (mut snapshots, mut audited) = (Vec::new(), Vec::new());
        for input in inputs {
            let collector = Collector::new(self);
            source::walk(input, &collector).map_err(|error| Error::unreadable(input, error))?;
            // Standard input cannot be read twice.
            if collector.general.lock().expect("no thread panics").has_audit_logs && input.exists() {
                audited.push(input.clone());
            }
            snapshots.extend(collector.finish(input, inputs.len() == 1)?);
        }
        let mut cluster = snapshots::combine(snapshots, at)?;
        // Nothing tells which of several clusters they are of.
        if cluster.others.is_empty() {
            cluster.coverage.audited_inputs = audited;
        }
        Ok(cluster)
    }

    /// Reads (path, content) pairs as if they were a folder.
    pub fn read_files<'f>(
        &self,
        files: impl Iterator<Item = (&'f str, &'f [u8])>,
        at: Option<Time>,
    ) -> Result<Cluster, Error> {
        let (input, collector) = (Path::new("example"), Collector::new(self));
        for (path, mut content) in files {
            collector.file(path, &mut content, None).map_err(|error| Error::unreadable(input, error))?;
        }
        snapshots::combine(collector.finish(input, true)?, at)
    }
}

/// Gathers the harvests of one input from all threads.
struct Collector<'r> {
    reader: &'r Reader<'r>,
    parts: Mutex<BTreeMap<(String, Layout), Harvest>>,
    /// What concerns the input as a whole.
    general: Mutex<Harvest>,
}

impl<'r> Collector<'r> {
    fn new(reader: &'r Reader<'r>) -> Self {
        Self { reader, parts: Mutex::default(), general: Mutex::default() }
    }

    fn note(&self, harvest: Harvest) {
        self.general.lock().expect("no thread panics").absorb(harvest);
    }

    fn finish(self, input: &Path, is_only_input: bool) -> Result<Vec<Snapshot<'_>>, Error> {
        let parts = self.parts.into_inner().expect("no thread panics");
        let general = self.general.into_inner().expect("no thread panics");
        if parts.is_empty() && general.has_audit_logs && is_only_input && !self.reader.shared.scope.reads_audit_logs {
            let reason = "it holds only audit logs, which `mgtriage review --in` reads".to_owned();
            return Err(Error::Unrecognised { path: input.to_owned(), reason });
        } else if parts.is_empty() && !general.has_audit_logs {
            let expected = "expected a must-gather, another bundle, a CI job, JUnit, a log, a journal, an error message, or the output of `oc` or `kubectl`";
            let damage = general
                .problems
                .iter()
                .min()
                .map(|problem| format!("nothing could be read ({}: {})", problem.path, problem.reason));
            let reason = damage.unwrap_or_else(|| format!("not recognised; {expected}"));
            return Err(Error::Unrecognised { path: input.to_owned(), reason });
        }
        let mut snapshots = snapshots::group(input, parts);
        snapshots.push(Snapshot::loose(input, general));
        Ok(snapshots)
    }
}

impl Sink for Collector<'_> {
    fn wants(&self, path: &str) -> bool {
        let is_wanted = self.reader.shared.scope.includes(path, &layout::place(path).content);
        if !is_wanted {
            self.note(Harvest { files_skipped: 1, has_audit_logs: audit::is_at(path), ..Harvest::default() });
        }
        is_wanted
    }

    fn enters(&self, folder: &str) -> bool {
        self.reader.shared.scope.focus.as_ref().is_none_or(|focus| focus.enters(folder))
    }

    fn file(&self, path: &str, content: &mut dyn Read, handle: Option<Handle>) -> io::Result<()> {
        let placement = layout::place(path);
        let mut file = file::File {
            shared: &self.reader.shared,
            path: path.into(),
            placement: &placement,
            handle,
            harvest: Harvest::default(),
        };
        if let Err(error) = file.read(&mut self.reader.progress.wrap_read(content)) {
            file.harvest.problem(path, error.to_string());
        }
        let mut harvest = file.harvest;
        if let Content::Objects { resource, .. } | Content::Unknown { stem: resource } = placement.content
            && harvest.problems.iter().any(|problem| !problem.is_cosmetic)
            && harvest.facts.objects.is_empty()
            && harvest.facts.logs.is_empty()
            && !harvest.paste.has_objects()
        {
            // Nothing in it could be read, so only its path tells what is lost.
            let group = path.rsplit('/').take(3).skip(1).find(|folder| folder.ends_with(".io"));
            harvest.damaged.insert((kinds::listed_kind(resource, group).into(), path.into()));
        }
        if matches!(placement.content, Content::Unknown { .. }) && path.contains('/') {
            let manifests = harvest.facts.objects.extract_if(.., |_, object| object.is_manifest());
            harvest.manifests.extend(manifests.map(|(_, object)| object));
        }
        // Even a damaged file shows, by where it lies, that this is a gather.
        if harvest.is_recognised || placement.layout == Layout::MustGather {
            harvest.files_read = 1;
            let mut parts = self.parts.lock().expect("no thread panics");
            parts.entry((placement.root, placement.layout)).or_default().absorb(harvest);
        } else {
            self.note(Harvest {
                files_skipped: 1,
                problems: harvest.problems,
                damaged: harvest.damaged,
                has_audit_logs: harvest.has_audit_logs,
                ..Harvest::default()
            });
        }
        Ok(())
    }

    fn folder(&self, path: &str) {
        if let Content::HostFolder(host) = layout::place(&format!("{path}/")).content {
            self.general.lock().expect("no thread panics").facts.hosts.insert(host.into());
        }
    }

    fn problem(&self, path: &str, reason: String) {
        self.note(Harvest { problems: vec![Problem::new(path, reason)], ..Harvest::default() });
    }

    fn cut_off(&self, path: &str, reason: String) {
        self.problem(path, reason);
        self.note(Harvest { is_cut_off: true, ..Harvest::default() });
    }
}
