//! Reads the intervals that openshift-tests records, of all three generations, one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use compact_str::CompactString;
use memchr::{memchr_iter, memmem};
use serde::Deserialize;

use crate::cluster::job::TEST;
use crate::cluster::{Event, Intervals, Subject, Time, clip};

/// An interval may quote a container's last words, but nothing as long as this.
const MAX_ITEM_BYTES: usize = 4 << 20;
const MAX_KEPT: usize = 500_000;
const MESSAGE_BYTES: usize = 2000;

/// Of the intervals at level Info, only these say anything of a failure.
const TELLING_REASONS: &[&str] = &[
    "BackOff",
    "Cordon",
    "ExternalProvisioning",
    "Killing",
    "NodeCurrentRevisionChanged",
    "NodeHasDiskPressure",
    "NodeHasInsufficientMemory",
    "NodeHasInsufficientPID",
    "NodeHasNoDiskPressure",
    "NodeHasSufficientMemory",
    "NodeHasSufficientPID",
    "NodeNotReady",
    "NodeNotSchedulable",
    "NodeReady",
    "NodeSchedulable",
    "NodeTargetRevisionChanged",
    "NodeUpdate",
    "PodCreated",
    "RevisionTriggered",
    "Uncordon",
    "UpgradeComplete",
    "UpgradeStarted",
];

/// The keys of a locator that name an object, the most particular first.
const KINDS: &[(&str, &str)] = &[
    ("e2e-test", TEST),
    ("clusteroperator", "ClusterOperator"),
    ("clusterversion", "ClusterVersion"),
    ("pod", "Pod"),
    ("replicaset", "ReplicaSet"),
    ("deployment", "Deployment"),
    ("daemonset", "DaemonSet"),
    ("statefulset", "StatefulSet"),
    ("job", "Job"),
    ("persistentvolumeclaim", "PersistentVolumeClaim"),
    ("service", "Service"),
    ("node", "Node"),
];

type Words = BTreeMap<CompactString, String>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    level: CompactString,
    #[serde(default, alias = "tempSource")]
    source: CompactString,
    locator: Locator,
    message: Message,
    from: Option<CompactString>,
    to: Option<CompactString>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Locator {
    Text(String),
    Structured { keys: Option<Words> },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Message {
    Text(String),
    #[serde(rename_all = "camelCase")]
    Structured {
        human_message: String,
        annotations: Option<Words>,
    },
}

/// The `key/value` words that `text` begins with. A value in quotes may hold spaces.
fn leading_words(mut text: &str) -> Words {
    let mut words = Words::new();
    while let Some((key, rest)) = text.split_once('/').filter(|(key, _)| !key.contains(' ')) {
        let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let (value, length) = match quoted.next() {
            Some(Ok(value)) => (value, quoted.byte_offset()),
            _ => rest.split(' ').next().map(|value| (value.to_owned(), value.len())).unwrap_or_default(),
        };
        words.insert(if key == "ns" { "namespace" } else { key }.into(), value);
        text = rest[length..].trim_start();
    }
    words
}

fn subject(keys: &Words) -> Option<Subject> {
    if let Some(backend) = keys.get("backend-disruption-name").or(keys.get("disruption")) {
        let name = backend.trim_end_matches("-connections").trim_end_matches("-new").trim_end_matches("-reused");
        return Some(Subject::cluster_scoped("Host", name));
    } else if keys.contains_key("alert") || keys.contains_key("instance") {
        return None;
    }
    let (kind, name) = KINDS.iter().find_map(|(key, kind)| Some((kind, keys.get(*key)?)))?;
    Some(Subject::named(kind, keys.get("namespace").filter(|_| *kind != TEST).map_or("", String::as_str), name))
}

struct Reader<'f> {
    file: &'f Arc<str>,
    events: Vec<Event>,
    nodes_of_pods: BTreeSet<(Subject, CompactString)>,
}

impl Reader<'_> {
    fn item(&mut self, bytes: &[u8], first_line: u32) -> serde_json::Result<()> {
        let item: Item = serde_json::from_slice(bytes)?;
        let keys = match item.locator {
            Locator::Text(text) => leading_words(&text),
            Locator::Structured { keys } => keys.unwrap_or_default(),
        };
        let (mut key, notes, mut text) = match item.message {
            Message::Text(text) => ("message", leading_words(&text), text),
            Message::Structured { human_message, annotations } => {
                ("humanMessage", annotations.unwrap_or_default(), human_message)
            }
        };
        let note = |key: &str| notes.get(key).map_or("", String::as_str);
        let (Some(about), Some(first)) = (subject(&keys), item.from.as_deref().and_then(Time::parse)) else {
            return Ok(());
        };
        let node = keys.get("node").map_or(note("node"), String::as_str);
        if about.kind == "Pod" && !node.is_empty() {
            self.nodes_of_pods.insert((about.clone(), node.into()));
        }
        let is_warning = item.level != "Info";
        if !is_warning && !TELLING_REASONS.contains(&note("reason")) {
            return Ok(());
        }
        let reason = match (note("condition"), note("reason")) {
            ("", "") => item.source.to_string(),
            ("", reason) => reason.to_owned(),
            (condition, _) => format!("{condition}={}", note("status")),
        };
        if key == "humanMessage" && (text.is_empty() || note("cause") == "OOMKilled") {
            key = if note("cause").is_empty() { "reason" } else { "cause" };
            text = note(key).to_owned();
        }
        let place = memmem::find(bytes, format!("\"{key}\"").as_bytes()).unwrap_or(0);
        let line = first_line + memchr_iter(b'\n', &bytes[..place]).count() as u32;
        let mut event = Event::at(self.file, key, line, about, first);
        event.last = item.to.as_deref().and_then(Time::parse).unwrap_or(first).max(first);
        (event.reason, event.message) = (reason.into(), clip(&text, MESSAGE_BYTES).into());
        (event.is_warning, event.node) = (is_warning, node.into());
        self.events.push(event);
        Ok(())
    }
}

/// Hands over each object within the list of the outermost object, with the number of its first line.
fn for_each_item(content: &mut dyn Read, mut take: impl FnMut(&[u8], u32) -> io::Result<()>) -> io::Result<()> {
    let mut content = BufReader::with_capacity(256 << 10, content);
    let (mut item, mut line, mut first_line) = (Vec::new(), 1u32, 1);
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    while let chunk @ [_, ..] = content.fill_buf()? {
        let (length, mut start) = (chunk.len(), 0);
        for (place, byte) in chunk.iter().enumerate() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = is_quoted,
                b'"' => is_quoted = !is_quoted,
                b'\n' => line = line.saturating_add(1),
                b'{' if !is_quoted => {
                    depth += 1;
                    if depth == 2 {
                        (start, first_line) = (place, line);
                    }
                }
                b'}' if !is_quoted => {
                    depth -= 1;
                    if depth == 1 {
                        item.extend_from_slice(&chunk[start..=place]);
                        take(&item, first_line)?;
                        item.clear();
                    }
                }
                _ => {}
            }
        }
        if depth > 1 {
            item.extend_from_slice(&chunk[start..]);
        }
        if item.len() > MAX_ITEM_BYTES {
            return Err(io::Error::other(format!("refused from line {first_line} on: an interval of over 4 MiB")));
        }
        content.consume(length);
    }
    if depth == 0 { Ok(()) } else { Err(io::Error::other("cut off; the later intervals are lost")) }
}

/// Gives what could be read, and why that is not all.
pub fn read(file: &Arc<str>, content: &mut dyn Read) -> (Intervals, Option<String>) {
    let mut reader = Reader { file, events: Vec::new(), nodes_of_pods: BTreeSet::new() };
    let mut problem = None;
    let outcome = for_each_item(content, |bytes, line| {
        if reader.item(bytes, line).is_err() {
            problem.get_or_insert(format!("what stands at line {line} is not an interval"));
        }
        if reader.events.len() > MAX_KEPT {
            return Err(io::Error::other(format!("refused from line {line} on: over {MAX_KEPT} warnings")));
        }
        Ok(())
    });
    let intervals = Intervals { events: reader.events, nodes_of_pods: reader.nodes_of_pods };
    (intervals, outcome.err().map(|error| error.to_string()).or(problem))
}

/// The views of one run repeat each other, so only the fullest of each is kept.
pub fn joined(mut views: Vec<(Arc<str>, Intervals)>) -> Intervals {
    views.sort_by_key(|(file, _)| (!file.contains("e2e-events_"), file.clone()));
    let (mut runs, mut all) = (BTreeSet::new(), Intervals::default());
    for (file, view) in views {
        let (folder, name) = file.rsplit_once('/').unwrap_or(("", &file));
        if runs.insert((folder.to_owned(), name.rsplit('_').next().map(str::to_owned))) {
            all.events.extend(view.events);
            all.nodes_of_pods.extend(view.nodes_of_pods);
        }
    }
    all.events.sort_unstable();
    all
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(48))]
        #[test]
        fn each_generation_gives_the_same_event_at_its_line(text in "x[ -~é]{0,40}", before in 0..1500usize, is_old: bool) {
            let times = |mut item: serde_json::Value| {
                (item["level"], item["from"], item["to"]) = ("Warning".into(), "2024-01-01T11:00:00Z".into(), json!(null));
                item
            };
            let item = times(match is_old {
                true => json!({"locator": "ns/shop pod/web node/a", "message": format!("reason/Failed as {text}")}),
                false => json!({"locator": {"keys": {"namespace": "shop", "pod": "web", "node": "a"}},
                    "message": {"humanMessage": text, "annotations": {"reason": "Failed"}}}),
            });
            let mut items = vec![json!({"level": "Info", "locator": "alert/A", "message": "{\"}".repeat(60)}); before];
            items.push(item);
            let file = serde_json::to_string_pretty(&json!({"items": items})).unwrap();
            let (intervals, problem) = read(&"a".into(), &mut file.as_bytes());
            let ([event], None) = (&intervals.events[..], problem) else { panic!() };
            prop_assert_eq!((event.about.path(), &*event.reason, &*event.node), ("Pod/shop/web".to_owned(), "Failed", "a"));
            let quote = event.quote();
            prop_assert!(quote.text.ends_with(&text) && file.lines().nth(quote.line as usize - 1).unwrap().contains(&*quote.key));
        }
    }

    #[test]
    fn a_quoted_value_holds_spaces() {
        let words = leading_words(r#"e2e-test/"a \"b\" c/d" status/Failed is over"#);
        assert_eq!(words.values().collect::<Vec<_>>(), [r#"a "b" c/d"#, "Failed"]);
    }
}
