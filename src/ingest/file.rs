//! Reads one file, as its path or else its first bytes say it should be read.

use std::io::{self, Read};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::kinds::listed_kind;
use super::layout::{Content, Layout, Placement};
use super::log::{LogFile, Watches};
use super::objects::ObjectFile;
use super::sniff::{self, Looks, sniff};
use super::{Harvest, OwnOutput, Scope, audit, job, monitoring, prefix, terminal};
use crate::cluster::log::MESSAGE_LINES;
use crate::cluster::{Detail, Object, Origin, Problem, Scrape, Subject, Time, Transcript};
use crate::rules::Pack;
use crate::source::{Handle, Packer};
use crate::yaml::{self, Piece};
use std::sync::atomic::AtomicUsize;

/// Every pod of a 500-node cluster, as one JSON List, is about 300 MB.
const MAX_DOCUMENT_BYTES: u64 = 500 << 20;
const USUAL_DOCUMENT_BYTES: u64 = 16 << 20;
/// An input with more YAML than this, which a cluster of a dozen nodes has, is compressed in memory.
const UNCOMPRESSED_BYTES: usize = 56 << 20;
const SNIFF_BYTES: u64 = 32 << 10;
const COLLECTOR_ERRORS: usize = 3;
/// `kubectl cluster-info dump` on standard output puts each log between these.
const DUMP_LOG_START: &str = "==== START logs for container ";
const DUMP_LOG_END: &str = "==== END logs for container ";

const DUMP_END: &str = "Cluster info dumped to ";
/// How a List begins in a dump of internal types.
const OLD_ITEMS: &str = "\"Items\": ";

/// What all the files of an input are read with.
pub struct Shared<'p> {
    pub pack: &'p Pack,
    pub watches: Watches<'p>,
    pub scope: Scope,
    pub packer: Packer,
    pub object_bytes: AtomicUsize,
    pub log_bytes: AtomicUsize,
}

pub struct File<'a> {
    pub shared: &'a Shared<'a>,
    pub path: Arc<str>,
    pub placement: &'a Placement<'a>,
    pub handle: Option<Handle>,
    pub harvest: Harvest,
}

impl File<'_> {
    pub fn read(&mut self, bytes: &mut dyn Read) -> io::Result<()> {
        let content = &mut crate::text::decode(bytes);
        self.harvest.is_recognised = true;
        match &self.placement.content {
            Content::Objects { resource, list_of } => self.objects(content, resource, *list_of)?,
            Content::Log(origin) => self.log(origin.clone(), content, 1),
            Content::Timestamp => {
                let (text, _) = self.text(content)?;
                self.harvest.collected = text.lines().filter_map(Time::parse_go).max();
                self.harvest.is_recognised = self.harvest.collected.is_some();
            }
            Content::CollectorLog => {
                self.log(Origin::journal("collector"), content, 1);
                let words = ["error", "Error", "unable", "failed", "timed out", "exceeds", "did not"];
                for log in self.harvest.facts.logs.drain(..) {
                    let errors = log.last_quotes(|line| words.iter().any(|word| line.contains(word)));
                    self.harvest.facts.collector_errors.extend(errors.take(COLLECTOR_ERRORS));
                }
            }
            Content::Alerts => {
                let (text, _) = self.text(content)?;
                let facts = self.document(&text, Subject::document("alerts")).as_ref().map(monitoring::alerts);
                self.harvest.facts.alerts = facts;
                let all = self.harvest.facts.alerts.iter_mut();
                self.harvest.facts.pending_alerts =
                    all.flat_map(|all| all.extract_if(.., |one| one.text("state") == "pending")).collect();
            }
            Content::ScrapeTargets => self.scrape_targets(content)?,
            Content::Document(subject) => {
                let (text, _) = self.text(content)?;
                self.document(&text, subject.clone()).into_iter().for_each(|info| self.harvest.facts.add_object(info));
            }
            Content::ExcerptNote => {
                let (text, _) = self.text(content)?;
                self.harvest.excerpt = Some(yaml_serde::from_str(&text).map_err(io::Error::other)?);
            }
            Content::JobRecord => {
                self.harvest.is_job = true;
                let (text, _) = self.text(content)?;
                self.harvest.job.records.push(job::record::read(&self.path, &text)?);
            }
            Content::StepGraph => {
                let (text, _) = self.text(content)?;
                self.harvest.job.failed_in_graph = job::record::first_failed_step(&self.path, &text)?;
            }
            Content::Intervals => {
                let (intervals, problem) = job::intervals::read(&self.path, content);
                problem.into_iter().for_each(|reason| self.harvest.problem(&self.path, reason));
                self.harvest.job.intervals.push((self.path.clone(), intervals));
            }
            Content::BuildLog => self.build_log(content)?,
            Content::Unknown { stem } => self.unknown(content, stem)?,
            Content::Irrelevant | Content::HostFolder(_) => self.harvest.is_recognised = false,
        }
        Ok(())
    }

    fn unknown(&mut self, content: &mut dyn Read, stem: &str) -> io::Result<()> {
        self.harvest.is_recognised = false;
        let mut head = Vec::new();
        let mut outcome = content.take(SNIFF_BYTES).read_to_end(&mut head);
        let first_bytes = String::from_utf8_lossy(&head);
        if OwnOutput::of_text(&first_bytes).is_some() {
            return Ok(());
        } else if audit::is_in(&first_bytes)
            && (first_bytes.trim().contains('\n') || self.shared.scope.reads_audit_logs)
        {
            self.harvest.has_audit_logs = true;
            return Ok(());
        } else if job::junit::is_in(&first_bytes) {
            self.junit(&mut head.as_slice().chain(content));
            return Ok(());
        } else if job::build_log::is_in(&first_bytes) {
            return self.build_log(&mut head.as_slice().chain(content));
        }
        let is_text = !head.contains(&0);
        if is_text && needs_tidying(&String::from_utf8_lossy(&head)) {
            outcome = outcome.and_then(|_| content.take(USUAL_DOCUMENT_BYTES).read_to_end(&mut head));
            let plain = crate::text::plain(&String::from_utf8_lossy(&head));
            head = prefix::stripped(&plain.split('\n').collect::<Vec<_>>()).join("\n").into_bytes();
            self.handle = None;
        }
        if let Err(error) = outcome {
            self.harvest.problem(&self.path, error.to_string());
        }
        let start = String::from_utf8_lossy(&head[..head.len().min(SNIFF_BYTES as usize)]);
        let content = &mut head.as_slice().chain(content);
        let has_anchor = || {
            self.shared
                .watches
                .select(&Origin::default())
                .anchors(true)
                .is_some_and(|anchors| anchors.end_of_first(&head).is_some())
        };
        // A text file deep in a folder is nobody's paste.
        let may_be_paste = is_text && head.len() < SNIFF_BYTES as usize && !self.path.contains('/');
        let is_error = |text: &str| may_be_paste && sniff::is_error(self.shared.pack, text);
        if !start.contains('\0') && terminal::is_in(&start) {
            return self.terminal(content);
        }
        match sniff(&self.path, &start) {
            Looks::Objects => self.objects(content, stem, None)?,
            Looks::Log(origin) => self.log(origin, content, 1),
            Looks::Text | Looks::Data
                if start.trim().lines().count() <= MESSAGE_LINES && is_error(&start.split_whitespace().join(" ")) =>
            {
                self.log(Origin { is_pasted: true, ..Origin::default() }, content, 1);
            }
            Looks::Text if !self.path.contains(".log") && !has_anchor() && start.lines().any(is_error) => {
                self.terminal(content)?
            }
            Looks::Text if self.path.contains(".log") || has_anchor() => {
                self.log(Origin::default(), content, 1);
                self.harvest.is_recognised =
                    self.harvest.facts.logs.iter().any(|log| log.ends.is_some() || !log.episodes.is_empty())
                        || start.lines().any(is_error);
            }
            Looks::Text | Looks::Data | Looks::Other => {}
        }
        Ok(())
    }

    fn log(&mut self, origin: Origin, content: &mut dyn Read, first_line: u64) {
        // A log within a dump is only a part of its file.
        let mut handle = self.handle.clone().filter(|_| first_line == 1);
        let mut kept = None;
        if handle.is_none() && self.shared.scope.keeps_logs {
            handle = self.shared.packer.pack(content, |error| self.harvest.problem(&self.path, error.to_string())).ok();
            kept = handle.as_ref().and_then(|handle| handle.open().ok());
        }
        let content = kept.as_mut().map_or(content, |kept| kept as &mut dyn Read);
        let selection = self.shared.watches.select(&origin);
        let finds_domains = self.shared.scope.finds_domains && self.placement.layout != Layout::MustGather;
        let log =
            LogFile { file: &self.path, origin, first_line, handle, finds_domains, kept_bytes: &self.shared.log_bytes }
                .read(content, selection, &mut self.harvest);
        self.harvest.facts.logs.push(log);
        self.harvest.is_recognised = true;
    }

    fn junit(&mut self, content: &mut dyn Read) {
        let (report, problem) = job::junit::read(&self.path, content);
        problem.into_iter().for_each(|reason| self.harvest.problem(&self.path, reason));
        self.harvest.job.junit.push(report);
        self.harvest.is_recognised = true;
    }

    fn build_log(&mut self, content: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        let outcome = content.take(MAX_DOCUMENT_BYTES).read_to_end(&mut bytes);
        self.harvest.job.logs.push(job::build_log::read(&self.path, &String::from_utf8_lossy(&bytes)));
        // The installer's lines in it are followed as in any log.
        self.log(Origin::default(), &mut bytes.as_slice().chain(content), 1);
        outcome.map(drop)
    }

    fn terminal(&mut self, content: &mut dyn Read) -> io::Result<()> {
        let (text, is_cut) = self.text(content)?;
        let text = crate::text::plain(&text);
        let mut transcript = terminal::read(&self.path, &text, Some(self.shared.pack));
        self.keep_transcript(transcript.outline);
        if let Some(documents) = transcript.documents {
            ObjectFile {
                file: self.path.clone(),
                resource: "",
                is_from_inspect: false,
                is_cut,
                keeps_events: self.shared.scope.keeps_events,
                compresses: false,
                on_disk: None,
            }
            .read(&documents, &mut self.harvest);
            transcript.paste.documents = std::mem::take(&mut self.harvest.facts.objects).into_values().collect();
        }
        self.handle = None;
        for (origin, extract) in transcript.logs {
            self.log(origin, &mut extract.text.as_bytes(), extract.first_line);
        }
        self.harvest.is_recognised |= transcript.paste.has_objects();
        self.harvest.paste = transcript.paste;
        if let Some(reason) = transcript.not_understood.filter(|_| self.harvest.is_recognised) {
            self.harvest.problem(&self.path, reason);
        }
        Ok(())
    }

    fn objects(&mut self, content: &mut dyn Read, resource: &str, list_of: Option<&str>) -> io::Result<()> {
        self.harvest.is_recognised = false;
        let (mut text, is_cut) = self.text(content)?;
        if text.trim_ascii().is_empty() {
            return Err(io::Error::other("empty: the request for it failed or was cut short"));
        }
        if crate::text::is_dressed(&text[..text.floor_char_boundary(SNIFF_BYTES as usize)]) {
            self.handle = None;
            text = crate::text::plain(&text);
        }
        if text.starts_with('{') && text[..text.floor_char_boundary(SNIFF_BYTES as usize)].contains(OLD_ITEMS) {
            text = text.replace(OLD_ITEMS, &OLD_ITEMS.to_lowercase());
        }
        let is_dump = || {
            text.contains(DUMP_LOG_START)
                || text.trim_end().lines().next_back().is_some_and(|last| last.starts_with(DUMP_END))
        };
        if text.starts_with('{') && is_dump() {
            self.keep_transcript(Transcript::default());
            text = self.take_dumped_logs(&text);
        }
        let is_from_inspect = self.placement.layout == Layout::MustGather;
        // Decoding, or mending a text, moves its parts from where they stand in the file. JSON is never put off.
        let on_disk = match &self.handle {
            Some(Handle::OnDisk(path, length)) if *length == text.len() as u64 => Some(path.as_path().into()),
            _ => None,
        };
        let file = ObjectFile {
            on_disk,
            file: self.path.clone(),
            resource,
            is_from_inspect,
            is_cut,
            keeps_events: self.shared.scope.keeps_events,
            compresses: self.shared.object_bytes.fetch_add(text.len(), Relaxed) + text.len() > UNCOMPRESSED_BYTES,
        };
        if file.read(&text, &mut self.harvest)
            && let Some(namespace) = list_of
        {
            let group = self.path.rsplit('/').nth(1).filter(|folder| is_from_inspect && folder.contains('.'));
            self.harvest.lists.insert((listed_kind(resource, group).into(), namespace.into()));
        }
        Ok(())
    }

    fn keep_transcript(&mut self, transcript: Transcript) {
        if self.shared.scope.keeps_logs {
            self.harvest.facts.transcripts.insert(self.path.clone(), transcript);
        }
    }

    /// Digests the logs within a dump, and returns the dump with their lines blank.
    fn take_dumped_logs(&mut self, dump: &str) -> String {
        let mut objects = String::new();
        let mut lines = (1..).zip(dump.split_inclusive('\n'));
        while let Some((number, line)) = lines.next() {
            let heading = line.strip_prefix(DUMP_LOG_START).map(|rest| rest.split([' ', '/']).collect::<Vec<_>>());
            let Some([container, _, _, namespace, pod, ..]) = heading.as_deref() else {
                objects.push_str(if line.starts_with(DUMP_END) { "\n" } else { line });
                continue;
            };
            let log: Vec<&str> =
                lines.by_ref().map(|(_, line)| line).take_while(|line| !line.contains(DUMP_LOG_END)).collect();
            objects.push_str(&"\n".repeat(log.len() + 2));
            self.log(Origin::container(namespace, pod, container, false), &mut log.concat().as_bytes(), number + 1);
        }
        objects
    }

    fn scrape_targets(&mut self, content: &mut dyn Read) -> io::Result<()> {
        let (text, _) = self.text(content)?;
        let mut scrape = Scrape { file: self.path.clone(), targets: monitoring::target_count(&text), down: Vec::new() };
        if monitoring::has_target_down(&text)
            && let Some(document) = self.document(&text, Subject::document("targets"))
        {
            scrape.down = monitoring::targets_down(&document);
        }
        self.harvest.facts.scrapes.extend(Some(scrape).filter(|scrape| scrape.targets > 0));
        Ok(())
    }

    /// A file that is JSON, but no API object.
    fn document(&mut self, text: &str, subject: Subject) -> Option<Object> {
        let mut document = None;
        yaml::parse(text, &mut |piece| match piece {
            Piece::Document(root) => document = Some(root),
            Piece::Error(reason) => self.harvest.problem(&self.path, reason),
            Piece::Item(_) => {}
        });
        document.map(|root| Object { subject, file: self.path.clone(), root, detail: Detail::Whole })
    }

    /// The text as far as it can be read, and whether that is short of its end.
    fn text(&mut self, content: &mut dyn Read) -> io::Result<(String, bool)> {
        let expected = if let Some(Handle::OnDisk(_, length)) = self.handle { length + 1 } else { SNIFF_BYTES };
        let mut bytes = Vec::with_capacity(expected.min(USUAL_DOCUMENT_BYTES) as usize);
        let mut outcome = content.take(USUAL_DOCUMENT_BYTES).read_to_end(&mut bytes);
        if bytes.len() as u64 == USUAL_DOCUMENT_BYTES {
            // One at a time, so that several which are past the limit cost no more than one.
            static HUGE: Mutex<()> = Mutex::new(());
            let _turn = HUGE.lock();
            let rest = MAX_DOCUMENT_BYTES - USUAL_DOCUMENT_BYTES + 1;
            bytes.try_reserve_exact(rest as usize + 1)?;
            outcome = content.take(rest).read_to_end(&mut bytes);
            if bytes.len() as u64 > MAX_DOCUMENT_BYTES {
                drop(bytes);
                return Err(io::Error::other(format!("refused: larger than {} MiB", MAX_DOCUMENT_BYTES >> 20)));
            }
            bytes.shrink_to_fit();
        }
        // A crash can leave a file padded with zeros.
        let length = bytes.iter().rposition(|byte| *byte != 0).map_or(bytes.len(), |last| last + 1);
        if length + 1 < bytes.len() {
            self.harvest.problem(&self.path, "ends in zero bytes, so it may be cut off");
            bytes.truncate(length);
        }
        if memchr::memchr(0, &bytes).is_some() {
            return Err(io::Error::other("binary data, not YAML or JSON"));
        } else if let Err(error) = &outcome {
            self.harvest.problem(&self.path, error.to_string());
        }
        let text = String::from_utf8(bytes).unwrap_or_else(|invalid| {
            let problem = Problem::new(&self.path, "holds invalid UTF-8, which is read as \u{fffd}");
            self.harvest.problems.push(Problem { is_cosmetic: true, ..problem });
            String::from_utf8_lossy(invalid.as_bytes()).into_owned()
        });
        Ok((text, outcome.is_err()))
    }
}

/// Whether a terminal, a pager or a CI system has left its marks on the `start` of a file.
fn needs_tidying(start: &str) -> bool {
    // The last line may be cut off.
    let lines: Vec<&str> = start.rsplit_once('\n').map_or(start, |(whole, _)| whole).lines().collect();
    crate::text::is_dressed(start) || prefix::stripped(&lines) != lines
}
