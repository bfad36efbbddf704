//! What is kept of a log: the rules' [`Episode`]s, and a way to its [`Digest`].

use std::sync::{Arc, OnceLock};

use compact_str::CompactString;

pub use super::quote::{CONTEXT_LINES, LINES_ABOVE};
use super::{Complaint, Digest, MESSAGE, Quote, Subject, Time, minutes};
use crate::source::Handle;

/// A log of no more lines is an excerpt, which someone chose.
pub const EXCERPT_LINES: u64 = 200;
/// No more lines are one message. Of more, most are only its surroundings.
pub const MESSAGE_LINES: usize = 12;
/// A longer silence ends an episode that no line can close. It outlasts the back-off of the
/// CVO, the kubelet and a failing drain.
pub const EPISODE_GAP: chrono::TimeDelta = minutes(15);

/// A complaint is over once it has missed this many turns, and is not among the last lines.
const MISSED_REPEATS: u8 = 4;
const LAST_LINES: u64 = 20;

/// As an [`Origin::host`], the machine that starts an install.
pub const BOOTSTRAP_HOST: &str = "bootstrap";

const KERNEL: &str = "dmesg";

/// Whose log a file is. Everything is empty for a log that came alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub namespace: CompactString,
    pub pod: CompactString,
    /// For a node's journal, the unit.
    pub container: CompactString,
    pub is_previous: bool,
    pub is_journal: bool,
    /// The machine, where the file's place tells it: [`BOOTSTRAP_HOST`], an address or a name.
    pub host: CompactString,
    /// The output of a command, which someone chose to show.
    pub is_pasted: bool,
}

pub struct Log {
    pub file: Arc<str>,
    pub origin: Origin,
    /// Not 1 for a log within a longer text.
    pub first_line: u64,
    pub line_count: u64,
    /// Absent for a stream that was not kept.
    pub handle: Option<Handle>,
    pub digest: LazyDigest,
    pub begins: Option<Time>,
    pub ends: Option<Time>,
    pub episodes: Vec<Episode>,
    /// How many of its lines each rule matched. Of the episodes, only a few are kept.
    pub lines_by_rule: std::collections::BTreeMap<Arc<str>, u64>,
    /// Lines that may close an episode of another file of the same program.
    pub closings: Vec<Closing>,
}

/// How much of a digest is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Whole,
    /// Without its complaints, which are most of the work.
    LastLines,
}

/// A log that can be read again is digested only if asked.
pub struct LazyDigest {
    made: OnceLock<Box<Digest>>,
    ending: OnceLock<Box<Digest>>,
    make: Box<dyn Fn(Part) -> Digest + Send + Sync>,
    now: Option<Time>,
}

impl LazyDigest {
    pub fn made(digest: Digest) -> Self {
        Self { made: Box::new(digest).into(), ..Self::on_demand(|_| Digest::default()) }
    }

    pub fn on_demand(make: impl Fn(Part) -> Digest + Send + Sync + 'static) -> Self {
        Self { made: OnceLock::new(), ending: OnceLock::new(), make: Box::new(make), now: None }
    }

    fn ending(&self) -> &Digest {
        self.made.get().unwrap_or_else(|| self.ending.get_or_init(|| (self.make)(Part::LastLines).into()))
    }
}

impl std::ops::Deref for LazyDigest {
    type Target = Digest;

    fn deref(&self) -> &Digest {
        self.made.get_or_init(|| (self.make)(Part::Whole).dated(self.now).into())
    }
}

/// A run of lines that one rule watches for, about one object.
#[derive(Clone, Debug)]
pub struct Episode {
    pub rule: Arc<str>,
    pub subject: Subject,
    pub first: Option<Time>,
    pub last: Option<Time>,
    pub count: u64,
    pub can_close: bool,
    /// A longer silence ends it, unless a line can.
    pub gap: chrono::TimeDelta,
    pub is_closed: bool,
    pub first_line: Quote,
    /// The last line that each of the rule's patterns matched, in the rule's order.
    pub last_lines: Vec<(usize, Quote)>,
}

#[derive(Debug)]
pub struct Closing {
    pub rule: Arc<str>,
    /// One without a kind closes every episode of the rule.
    pub subject: Subject,
    pub at: Time,
}

impl Origin {
    pub fn container(namespace: &str, pod: &str, container: &str, is_previous: bool) -> Self {
        Self {
            namespace: namespace.into(),
            pod: pod.into(),
            container: container.into(),
            is_previous,
            ..Self::default()
        }
    }

    pub fn journal(unit: &str) -> Self {
        Self { container: unit.into(), is_journal: true, ..Self::default() }
    }

    /// A serial console, in a file that is named after its machine.
    pub fn console(file: &str) -> Self {
        let host = ["serial", "console"]
            .iter()
            .fold(file, |name, word| name.trim_end_matches(word).trim_end_matches(['-', '_', '.']));
        Self { host: host.into(), ..Self::journal("console") }
    }

    /// The output of `dmesg` on `node`.
    pub fn kernel(node: &str) -> Self {
        Self { host: node.into(), ..Self::journal(KERNEL) }
    }

    /// Its lines count seconds from the boot, and tell no time of day.
    pub fn is_kernel(&self) -> bool {
        self.is_journal && self.container == KERNEL
    }

    pub fn installer() -> Self {
        Self::container("installer", "installer", "", false)
    }

    /// Whether it came by itself or in a paste, and not from its place in a gather.
    pub fn is_chosen(&self) -> bool {
        self.is_pasted || self.pod.is_empty() && self.host.is_empty() && matches!(&*self.container, "" | "all")
    }

    /// A dump keeps all of a pod's containers in one file.
    pub fn is_of(&self, container: &str) -> bool {
        self.container.is_empty() || container.is_empty() || self.container == container
    }

    pub fn pod(&self) -> Subject {
        Subject::new("Pod", &self.namespace, &self.pod)
    }

    /// The pod or node that wrote it, as far as its place tells.
    pub fn writer(&self) -> Subject {
        match (self.is_journal, self.host.as_str()) {
            (true, "") => Subject::nameless("Node"),
            (true, host) => Subject::cluster_scoped("Node", host),
            _ if self.pod.is_empty() => Subject::nameless(MESSAGE),
            _ => self.pod(),
        }
    }

    /// What a rule's `in` matches: `namespace/pod/container`, `journal/unit`, `kernel/dmesg`, or
    /// `host/container` in an installer's bundle.
    pub fn stream(&self) -> Option<String> {
        if self.is_kernel() {
            Some(format!("kernel/{KERNEL}"))
        } else if self.is_journal {
            Some(format!("journal/{}", self.container))
        } else if !self.host.is_empty() {
            Some(format!("host/{}", self.container))
        } else {
            (!self.namespace.is_empty()).then(|| format!("{}/{}/{}", self.namespace, self.pod, self.container))
        }
    }
}

impl Log {
    /// The last lines that `is_wanted`, last first.
    pub fn last_quotes(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Quote> {
        self.digest.ending().last_quotes(&self.file, is_wanted)
    }

    /// Whether `complaint` was still being repeated, at about its usual pace, when the log ended.
    pub fn ends_with(&self, complaint: &Complaint) -> bool {
        let gaps = complaint.count.max(2) - 1;
        match (self.digest.begins.zip(self.ends), complaint.since.zip(complaint.last)) {
            (Some((begins, ends)), Some((since, last))) => {
                let interval = (last - since) / i32::try_from(gaps).unwrap_or(i32::MAX);
                ends - last <= (interval * MISSED_REPEATS.into()).max(((ends - begins) / 10).min(minutes(2)))
            }
            _ => {
                let interval = (complaint.quote.line - complaint.first_line) / gaps;
                self.digest.last_line().saturating_sub(complaint.quote.line)
                    <= (interval * u64::from(MISSED_REPEATS)).max(LAST_LINES)
            }
        }
    }

    /// Gives yearless times their year.
    pub fn date(&mut self, now: Time) {
        let episodes = self.episodes.iter_mut().flat_map(|episode| [&mut episode.first, &mut episode.last]);
        let closings = self.closings.iter_mut().map(|closing| &mut closing.at);
        for time in episodes.chain([&mut self.begins, &mut self.ends]).flatten().chain(closings) {
            *time = time.not_after(now);
        }
        self.digest.now = Some(now);
        self.digest.made =
            self.digest.made.take().map_or_else(OnceLock::new, |digest| Box::new(digest.dated(Some(now))).into());
    }
}

impl Episode {
    pub fn quotes(&self) -> impl Iterator<Item = Quote> {
        self.last_lines.iter().map(|(_, quote)| quote.clone())
    }

    /// Whether it went on until shortly before `now`.
    pub fn is_live(&self, now: Time) -> bool {
        !self.is_closed && self.last.is_none_or(|last| now - last <= self.gap)
    }
}

impl Closing {
    fn closes(&self, episode: &Episode) -> bool {
        self.rule == episode.rule && (self.subject.kind.is_empty() || is_same(&self.subject, &episode.subject))
    }
}

/// Old CVO lines name no namespace.
pub fn is_same(one: &Subject, other: &Subject) -> bool {
    (&one.kind, &one.name) == (&other.kind, &other.name)
        && (one.namespace == other.namespace || one.namespace.is_empty() || other.namespace.is_empty())
}

/// Joins episodes that run on from a rotated or previous log into the next one.
pub fn join_episodes(logs: &[Log]) -> Vec<Episode> {
    let closings: Vec<&Closing> = logs.iter().flat_map(|log| &log.closings).collect();
    let mut parts: Vec<&Episode> = logs.iter().flat_map(|log| &log.episodes).collect();
    parts.sort_by_key(|part| (&part.rule, &part.subject.kind, &part.subject.name, part.first));

    let mut joined: Vec<Episode> = Vec::new();
    for part in parts {
        let earlier = joined
            .iter_mut()
            .rev()
            .take_while(|earlier| earlier.rule == part.rule && earlier.subject.name == part.subject.name)
            .find(|earlier| is_same(&earlier.subject, &part.subject))
            .filter(|earlier| !earlier.is_closed)
            .filter(|earlier| part.can_close || part.first.is_none_or(|first| earlier.is_live(first)));
        let episode = match earlier {
            Some(earlier) => {
                if earlier.subject.namespace.is_empty() {
                    earlier.subject = part.subject.clone();
                }
                earlier.count += part.count;
                if part.last >= earlier.last {
                    earlier.last = part.last;
                    earlier.is_closed = part.is_closed;
                    earlier.last_lines.splice(0..0, part.last_lines.clone());
                    earlier.last_lines.sort_by_key(|(pattern, _)| *pattern);
                    earlier.last_lines.dedup_by_key(|(pattern, _)| *pattern);
                }
                earlier
            }
            None => joined.push_mut(part.clone()),
        };
        episode.is_closed |= episode.can_close
            && closings
                .iter()
                .any(|closing| closing.closes(episode) && episode.last.is_some_and(|last| closing.at > last));
    }
    joined
}
