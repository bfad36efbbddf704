//! Streams an input's audit logs, a file to each thread. They reach many gigabytes, so this is a pass of
//! its own: to count the requests, or to find who changed some objects.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use chrono::{DateTime, TimeDelta};
use memchr::memmem;
use serde::Deserialize;

use super::log::for_each_chunk;
use crate::cluster::audit::{Audit, Requests, Write};
use crate::cluster::{Problem, Quote, Subject, Time};
use crate::knowledge::spells;
use crate::source::{self, Handle, Sink};

/// Kubernetes' own goal for a request about one object.
const SLOW: TimeDelta = TimeDelta::seconds(1);
const STAY_OPEN: &[&str] = &["attach", "exec", "log", "portforward", "proxy"];
const WRITES: &[&str] = &["create", "update", "patch", "delete"];
/// Of one file. Further callers are counted together, and further minutes and writes are left out.
const MAX_KEPT: usize = 50_000;
const FOLDER: &str = "audit_logs";

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    Traffic,
    WritesTo(&'a [Subject]),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    stage: &'a str,
    verb: &'a str,
    #[serde(borrow, default, rename = "requestURI")]
    request_uri: Cow<'a, str>,
    #[serde(borrow, default)]
    user: User<'a>,
    #[serde(borrow, default)]
    object_ref: Target<'a>,
    #[serde(default)]
    response_status: Status,
    request_received_timestamp: &'a str,
    stage_timestamp: &'a str,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct User<'a> {
    #[serde(borrow)]
    username: Cow<'a, str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Target<'a> {
    resource: &'a str,
    subresource: &'a str,
    namespace: &'a str,
    #[serde(borrow)]
    name: Cow<'a, str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    code: u16,
}

/// A gather keeps each server's logs in a folder, beside its other files.
pub fn is_at(path: &str) -> bool {
    let mut parts = path.rsplit('/');
    let file = parts.next().unwrap_or_default();
    file.contains("audit") && file.contains(".log") && parts.take(2).any(|folder| folder == FOLDER)
}

pub fn is_in(start: &str) -> bool {
    start.starts_with(r#"{"kind":"Event","apiVersion":"audit.k8s.io/"#)
}

pub fn read(inputs: &[PathBuf], wanted: Wanted) -> Audit {
    let reader = Reader { wanted, audit: Mutex::default() };
    for input in inputs {
        if let Err(error) = source::walk(input, &reader) {
            reader.note(&input.display().to_string(), error.to_string());
        }
    }
    let mut audit = reader.audit.into_inner().expect("no thread panics");
    audit.writes.sort();
    audit.problems.sort();
    audit
}

struct Reader<'a> {
    wanted: Wanted<'a>,
    audit: Mutex<Audit>,
}

impl Reader<'_> {
    fn note(&self, path: &str, reason: String) {
        self.audit.lock().expect("no thread panics").problems.push(Problem::new(path, reason));
    }
}

impl Sink for Reader<'_> {
    fn wants(&self, path: &str) -> bool {
        let file = path.rsplit('/').next().unwrap_or_default();
        file.contains("audit") || [".tar", ".tgz", ".zip"].iter().any(|ending| file.contains(ending))
    }

    fn enters(&self, _: &str) -> bool {
        true
    }

    fn file(&self, path: &str, content: &mut dyn Read, _: Option<Handle>) -> io::Result<()> {
        let (mut content, mut head) = (crate::text::decode(content), Vec::new());
        (&mut content).take(100).read_to_end(&mut head)?;
        if !is_at(path) && !is_in(&String::from_utf8_lossy(&head)) {
            return Ok(());
        }
        let mut file = File { path: path.into(), wanted: self.wanted, audit: Audit::default(), unread: 0 };
        let outcome = for_each_chunk(&mut head.chain(content), 1, |chunk| {
            let lines = (chunk.first_line..).zip(chunk.bytes.split_inclusive(|byte| *byte == b'\n'));
            lines.map(|(number, line)| file.line(number, line)).count() as u64
        });
        if file.unread > 0 {
            self.note(path, format!("{} of its lines are not audit events", file.unread));
        }
        self.audit.lock().expect("no thread panics").absorb(file.audit);
        outcome
    }

    fn folder(&self, _: &str) {}

    /// The first pass has reported what is wrong with any other file.
    fn problem(&self, path: &str, reason: String) {
        if is_at(path) {
            self.note(path, reason);
        }
    }

    fn cut_off(&self, _: &str, _: String) {}
}

struct File<'a> {
    path: Arc<str>,
    wanted: Wanted<'a>,
    audit: Audit,
    unread: u64,
}

impl File<'_> {
    fn line(&mut self, number: u64, line: &[u8]) {
        let names = |subject: &Subject| memmem::find(line, subject.name.as_bytes()).is_some();
        let is_wanted = match self.wanted {
            Wanted::Traffic => !line.trim_ascii().is_empty(),
            Wanted::WritesTo(subjects) => subjects.iter().any(names),
        };
        if is_wanted && self.entry(number, line).is_none() {
            self.unread += 1;
        }
    }

    fn entry(&mut self, number: u64, line: &[u8]) -> Option<()> {
        let entry: Entry = serde_json::from_slice(line).ok()?;
        let ended = DateTime::parse_from_rfc3339(entry.stage_timestamp).ok()?;
        let took = ended - DateTime::parse_from_rfc3339(entry.request_received_timestamp).ok()?;
        let at = Time::from_unix(ended.timestamp())?;
        match self.wanted {
            _ if !matches!(entry.stage, "ResponseComplete" | "Panic") => {}
            Wanted::Traffic => self.count(number, &entry, Time::from_unix(ended.timestamp() / 60 * 60)?, took),
            Wanted::WritesTo(subjects) => self.keep_write(number, &entry, at, subjects),
        }
        Some(())
    }

    /// Only the user's name is quoted, since a line may hold the whole object.
    fn quote(path: &Arc<str>, number: u64, entry: &Entry) -> Quote {
        Quote::new(path, number, "", &format!(r#""username":{}"#, serde_json::Value::from(&*entry.user.username)))
    }

    fn count(&mut self, number: u64, entry: &Entry, minute: Time, took: TimeDelta) {
        let server = self.path.rsplit('/').nth(1).unwrap_or_default();
        if self.audit.traffic.is_empty() {
            self.audit.traffic.entry(server.to_owned()).or_default();
        }
        let Some(traffic) = self.audit.traffic.get_mut(server) else { return };
        let stays_open = entry.verb == "watch" || STAY_OPEN.contains(&entry.object_ref.subresource);
        let add = |requests: &mut Requests| {
            requests.count += 1;
            requests.errors += u64::from(matches!(entry.response_status.code, 429 | 500..));
            requests.slow += u64::from(took > SLOW && !stays_open);
            requests.first.get_or_insert_with(|| Self::quote(&self.path, number, entry));
        };
        let user = &*entry.user.username;
        if let Some(requests) = traffic.by_user.get_mut(user) {
            add(requests);
        } else {
            let name = if traffic.by_user.len() < MAX_KEPT { user } else { "(others)" };
            add(traffic.by_user.entry(name.to_owned()).or_default());
        }
        if traffic.by_minute.len() < MAX_KEPT || traffic.by_minute.contains_key(&minute) {
            add(traffic.by_minute.entry(minute).or_default());
        }
    }

    fn keep_write(&mut self, number: u64, entry: &Entry, at: Time, subjects: &[Subject]) {
        let target = &entry.object_ref;
        let is_accepted = WRITES.contains(&entry.verb) && (200..300).contains(&entry.response_status.code);
        let has_changed = is_accepted && !entry.request_uri.contains("dryRun=");
        if !has_changed || !matches!(target.subresource, "" | "scale") || self.audit.writes.len() == MAX_KEPT {
            return;
        }
        let is_it = |subject: &&Subject| {
            subject.name == *target.name
                && spells(target.resource, subject.plain_kind())
                && (subject.namespace == target.namespace || subject.namespace.is_empty())
        };
        if let Some(subject) = subjects.iter().find(is_it) {
            let (user, verb) = (entry.user.username.to_string(), entry.verb.to_owned());
            let quote = Self::quote(&self.path, number, entry);
            self.audit.writes.push(Write { at, subject: subject.clone(), user, verb, quote });
        }
    }
}
