//! Which of the rules' log patterns apply to a log, and what they make of one line.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::anchors::Anchors;
use crate::cluster::{Origin, Subject, unescape};
use crate::rules::{Effect, Matcher, Pack, Watch};

pub struct Watcher<'p> {
    pub rule: Arc<str>,
    /// The watch's place within its rule.
    pub index: usize,
    pub watch: &'p Watch,
    /// Whether the rule has a line that ends an episode.
    pub can_close: bool,
    /// For a rule about what has ended, the pause that ends an episode.
    pub gap: Option<chrono::TimeDelta>,
}

pub struct Watches<'p> {
    all: Vec<Watcher<'p>>,
    /// Few distinct sets of watches apply across thousands of logs.
    searchers: Mutex<HashMap<Vec<usize>, Option<Arc<Anchors>>>>,
}

/// The watches that apply to one log.
#[derive(Default)]
pub struct Selection<'w> {
    pub watchers: Vec<&'w Watcher<'w>>,
    /// Finds the lines that are worth matching.
    anchors: Option<Arc<Anchors>>,
    /// The same without the lines that close one episode, which are half of a CVO's log.
    opening_anchors: Option<Arc<Anchors>>,
}

impl Selection<'_> {
    pub fn anchors(&self, with_closers: bool) -> Option<&Anchors> {
        if with_closers { &self.anchors } else { &self.opening_anchors }.as_deref()
    }
}

impl<'p> Watches<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        let watchers = pack.iter().flat_map(|rule| {
            let can_close = rule.logs.iter().any(|watch| matches!(watch.effect, Effect::Closes | Effect::ClosesAll));
            let id: Arc<str> = rule.id.as_str().into();
            rule.logs.iter().enumerate().map(move |(index, watch)| Watcher {
                rule: id.clone(),
                index,
                watch,
                can_close,
                gap: if let Matcher::Ended(ended) = &rule.matcher { Some(ended.gap()) } else { None },
            })
        });
        Self { all: watchers.collect(), searchers: Mutex::default() }
    }

    pub fn select(&self, origin: &Origin) -> Selection<'_> {
        let stream = origin.stream();
        let chosen: Vec<usize> =
            self.all.iter().positions(|watcher| watcher.watch.applies_to(origin, stream.as_deref())).collect();
        let opening = chosen.iter().copied().filter(|index| self.all[*index].watch.effect != Effect::Closes).collect();
        let watchers = chosen.iter().map(|index| &self.all[*index]).collect();
        Selection { watchers, anchors: self.searcher(chosen), opening_anchors: self.searcher(opening) }
    }

    fn searcher(&self, chosen: Vec<usize>) -> Option<Arc<Anchors>> {
        let compile = |chosen: &Vec<usize>| {
            let anchors = chosen.iter().flat_map(|index| &self.all[*index].watch.anchors).unique().collect_vec();
            (!anchors.is_empty()).then(|| Arc::new(Anchors::new(&anchors)))
        };
        self.searchers.lock().expect("no thread panics").entry(chosen).or_insert_with_key(compile).clone()
    }
}

impl Watcher<'_> {
    /// The object that `message` is about, if it matches. `writer` is the pod or node that
    /// wrote it.
    pub fn read(&self, line: &str, message: &str, writer: &Subject) -> Option<Subject> {
        if !self.watch.anchors.iter().any(|anchor| line.contains(anchor.trim_start_matches('\n'))) {
            return None;
        }
        let found = self.watch.pattern.find_all(&unescape(message)).next()?;
        match &self.watch.subject {
            Some(subject) => subject.fill(&found.captures),
            None => Some(writer.clone()),
        }
    }
}
