//! Folds the watched lines of one log into episodes.

use std::collections::BTreeMap;
use std::sync::Arc;

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};

use itertools::Itertools;

use super::lines::{Chunk, Line};
use super::watches::Watcher;
use crate::cluster::log::{Closing, EPISODE_GAP};
use crate::cluster::{Episode, Origin, Subject, Time};
use crate::logline::LogLine;
use crate::rules::Effect;

/// Bounds on what one log may cost in memory.
pub const MAX_OBJECTS: usize = 20_000;
const TRACKS_PER_OBJECT: usize = 10;
const EPISODES_PER_TRACK: usize = 4;
const MAX_REMEMBERED_BYTES: usize = 4 << 20;

/// A log's first lines, some passes' worth, may close what its rotated predecessor left open.
const OPENING_LINES: u64 = 50_000;
/// So few open episodes are cheaper to look for by name.
const FEW_OPEN: usize = 6;

/// All that one rule has seen of one object.
struct Track<'w> {
    watcher: &'w Watcher<'w>,
    subject: Subject,
    episodes: Vec<Episode>,
    lines: u64,
    closed_at: Option<Time>,
    /// The tracks of this name that have a namespace and are not closed, latest last.
    named: Vec<usize>,
    /// The track of this name without a namespace.
    bare: Option<usize>,
    /// Last lines in the current chunk. Only these are quoted, when the chunk ends.
    unquoted: Vec<(&'w Watcher<'w>, Line)>,
}

type Meaning<'w> = Arc<[(&'w Watcher<'w>, usize)]>;

pub struct EpisodeTracker<'w> {
    file: Arc<str>,
    writer: Subject,
    watchers: Vec<&'w Watcher<'w>>,
    tracks: Vec<Track<'w>>,
    track_ids: HashMap<(Arc<str>, Subject), usize>,
    /// The kind and name of all that is followed.
    objects: HashSet<(CompactString, CompactString)>,
    /// Logs repeat themselves, so each distinct message meets the patterns once.
    meanings: HashMap<Box<[u8]>, Meaning<'w>>,
    remembered_bytes: usize,
    touched: Vec<usize>,
    open: Vec<usize>,
    /// Whether a closing line in the current chunk could matter.
    pub may_close: bool,
    pub has_overflowed: bool,
}

impl<'w> EpisodeTracker<'w> {
    pub fn new(file: &Arc<str>, origin: &Origin, watchers: Vec<&'w Watcher<'w>>) -> Self {
        Self {
            file: file.clone(),
            writer: origin.writer(),
            watchers,
            tracks: Vec::new(),
            track_ids: HashMap::default(),
            objects: HashSet::default(),
            meanings: HashMap::default(),
            remembered_bytes: 0,
            touched: Vec::new(),
            open: Vec::new(),
            may_close: true,
            has_overflowed: false,
        }
    }

    pub fn begin_chunk(&mut self, chunk: &Chunk) {
        self.open.retain(|id| self.tracks[*id].episodes.last().is_some_and(|episode| !episode.is_closed));
        let is_named =
            |id: &usize| memchr::memmem::find(chunk.bytes, self.tracks[*id].subject.name.as_bytes()).is_some();
        self.may_close =
            chunk.first_line < OPENING_LINES || self.open.len() > FEW_OPEN || self.open.iter().any(is_named);
    }

    pub fn line(&mut self, chunk: &Chunk, line: Line) {
        let text = chunk.text(line);
        let frame = LogLine::of(text);
        // A journal mixes nodes, and a fatal line is known by its header alone.
        let meaning = if !frame.host.is_empty() || frame.level == Some(b'F') {
            self.interpret(text, &frame)
        } else if let Some(meaning) = self.meanings.get(frame.message) {
            meaning.clone()
        } else {
            let meaning = self.interpret(text, &frame);
            self.remember(frame.message, &meaning);
            meaning
        };
        for &(watcher, id) in meaning.iter() {
            match watcher.watch.effect {
                Effect::Opens => self.extend(watcher, id, frame.time, chunk, line),
                Effect::Closes => self.close(id, frame.time),
                Effect::ClosesAll => {
                    let of_rule = |open: &mut usize| self.tracks[*open].watcher.rule == watcher.rule;
                    let closed: Vec<usize> = self.open.extract_if(.., of_rule).collect();
                    closed.into_iter().chain([id]).for_each(|id| self.close(id, frame.time));
                }
                Effect::Names => {
                    if let Some(bare) = self.tracks[id].bare {
                        self.tracks[bare].named.retain(|named| *named != id);
                        self.tracks[bare].named.push(id);
                    }
                }
            }
        }
    }

    fn interpret(&mut self, text: &[u8], frame: &LogLine) -> Meaning<'w> {
        let line = String::from_utf8_lossy(text);
        let message = match frame.level {
            Some(b'F') => format!("fatal: {}", String::from_utf8_lossy(frame.message)).into(),
            _ => String::from_utf8_lossy(frame.message),
        };
        let writer = match frame.host {
            b"" => self.writer.clone(),
            host => Subject::cluster_scoped("Node", &String::from_utf8_lossy(host)),
        };
        let watchers = self.watchers.clone().into_iter();
        let meaning = watchers.filter_map(|watcher| {
            let subject = watcher.read(&line, &message, &writer)?;
            let subject = if watcher.watch.effect == Effect::ClosesAll { Subject::default() } else { subject };
            Some((watcher, self.track(watcher, subject)?))
        });
        meaning.collect()
    }

    fn remember(&mut self, message: &[u8], meaning: &Meaning<'w>) {
        self.remembered_bytes += message.len();
        if self.remembered_bytes > MAX_REMEMBERED_BYTES {
            self.meanings.clear();
            self.remembered_bytes = message.len();
        }
        self.meanings.insert(message.into(), meaning.clone());
    }

    fn track(&mut self, watcher: &'w Watcher<'w>, subject: Subject) -> Option<usize> {
        let key = (watcher.rule.clone(), subject);
        if let Some(id) = self.track_ids.get(&key) {
            return Some(*id);
        }
        // Several rules may follow one object, each with and without its namespace.
        let object = (key.1.kind.clone(), key.1.name.clone());
        let is_full = self.objects.len() >= MAX_OBJECTS && !self.objects.contains(&object);
        if is_full || self.tracks.len() >= MAX_OBJECTS * TRACKS_PER_OBJECT {
            self.has_overflowed = true;
            return None;
        }
        self.objects.insert(object);
        let subject = key.1.clone();
        let has_twin = watcher.can_close && !subject.namespace.is_empty();
        let bare =
            has_twin.then(|| self.track(watcher, Subject::cluster_scoped(&subject.kind, &subject.name))).flatten();
        let (episodes, named, unquoted) = Default::default();
        self.tracks.push(Track { watcher, subject, episodes, lines: 0, closed_at: None, named, bare, unquoted });
        self.track_ids.insert(key, self.tracks.len() - 1);
        Some(self.tracks.len() - 1)
    }

    fn extend(&mut self, watcher: &'w Watcher<'w>, id: usize, time: Option<Time>, chunk: &Chunk, line: Line) {
        let id = self.tracks[id].named.last().copied().unwrap_or(id);
        let track = &mut self.tracks[id];
        track.lines += 1;
        let is_soon = |episode: &Episode| episode.last.zip(time).is_none_or(|(last, time)| time - last <= episode.gap);
        match track.episodes.last_mut() {
            Some(episode) if !episode.is_closed && (episode.can_close || is_soon(episode)) => {
                episode.count += 1;
                episode.last = time.or(episode.last);
            }
            _ => {
                track.quote_last_lines(&self.file, chunk);
                if track.episodes.len() == EPISODES_PER_TRACK {
                    // Of what has ended the largest are kept, and otherwise the latest.
                    let smallest = track.episodes.iter().position_min_by_key(|episode| episode.count);
                    track.episodes.remove(watcher.gap.and(smallest).unwrap_or(0));
                }
                track.episodes.push(Episode {
                    rule: watcher.rule.clone(),
                    subject: track.subject.clone(),
                    first: time,
                    last: time,
                    count: 1,
                    can_close: watcher.can_close,
                    gap: watcher.gap.unwrap_or(EPISODE_GAP),
                    is_closed: false,
                    first_line: chunk.quote(&self.file, line, None),
                    last_lines: Vec::new(),
                });
                self.may_close = true;
                if watcher.can_close && !self.open.contains(&id) {
                    self.open.push(id);
                }
            }
        }
        if track.unquoted.is_empty() {
            self.touched.push(id);
        }
        track.unquoted.retain(|(earlier, _)| earlier.index != watcher.index);
        track.unquoted.push((watcher, line));
    }

    fn close(&mut self, id: usize, time: Option<Time>) {
        self.tracks[id].closed_at = time;
        let bare = self.tracks[id].bare;
        // A line without a namespace closes what an earlier one opened with it.
        let placed: Vec<usize> = self.open.iter().copied().filter(|open| self.tracks[*open].bare == Some(id)).collect();
        for closed in bare.into_iter().chain([id]).chain(placed) {
            self.tracks[closed].named.retain(|named| *named != id);
            if let Some(episode) = self.tracks[closed].episodes.last_mut() {
                episode.is_closed = true;
            }
        }
    }

    pub fn end_chunk(&mut self, chunk: &Chunk) {
        for id in self.touched.drain(..) {
            self.tracks[id].quote_last_lines(&self.file, chunk);
        }
    }

    pub fn lines_by_rule(&self) -> BTreeMap<Arc<str>, u64> {
        let mut counts = BTreeMap::new();
        for track in &self.tracks {
            *counts.entry(track.watcher.rule.clone()).or_default() += track.lines;
        }
        counts
    }

    pub fn finish(self) -> (Vec<Episode>, Vec<Closing>) {
        let closings = self.tracks.iter().filter_map(|track| {
            Some(Closing { rule: track.watcher.rule.clone(), subject: track.subject.clone(), at: track.closed_at? })
        });
        let closings = closings.collect();
        (self.tracks.into_iter().flat_map(|track| track.episodes).collect(), closings)
    }
}

impl Track<'_> {
    fn quote_last_lines(&mut self, file: &Arc<str>, chunk: &Chunk) {
        let Some(episode) = self.episodes.last_mut() else { return };
        for (watcher, line) in self.unquoted.drain(..) {
            episode.last_lines.retain(|(index, _)| *index != watcher.index);
            episode.last_lines.push((watcher.index, chunk.quote(file, line, watcher.watch.continues.as_ref())));
        }
        episode.last_lines.sort_by_key(|(index, _)| *index);
    }
}
