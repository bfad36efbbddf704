//! `--excerpt`: a small input that gives the same diagnosis. Each file stays at its path, and is cut
//! down to what the diagnosis rests on. The result is triaged again, and widened if it differs.

mod job;
mod lines;
mod objects;
mod terminal;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use itertools::Itertools;
use serde_json::{Value, json};

use super::Case;
use crate::cluster::{ALL_NAMESPACES, Cluster, EXCERPT_NOTE, ExcerptNote, Log, Object, Origin};
use crate::correlate::Role;
use crate::report::{Analysis, Hider};
use crate::{render, yaml};
use objects::{Extent, Kept};

const ABOUT: &str = "This is an excerpt, made by mgtriage --excerpt. It holds what the diagnosis rested on, with secrets \
    masked. What is not here may well have existed, and the blank lines of its logs stand for lines left out.";

type Files = BTreeMap<String, String>;

pub struct Excerpt {
    files: Files,
    /// Whether it gives the verdict and the causes of the whole input.
    pub is_faithful: bool,
}

/// `judge` triages files, each a path and its content.
pub fn excerpt(case: &Case, hider: &mut Hider, judge: impl Fn(&Files) -> Option<Analysis>) -> io::Result<Excerpt> {
    let outcome = |analysis: &Analysis, hide: &mut dyn FnMut(&str) -> String| {
        let causes = analysis.with_role(Role::Cause).map(|cause| (cause.rule.clone(), hide(&cause.subject.path())));
        (analysis.verdict, causes.collect_vec())
    };
    // A name may be known for what it is only by a later line, or by one that is left out.
    if hider.redacts() {
        hider.all(case.analysis.clone());
        files(case, &objects::choose(case, Extent::Findings), hider)?;
    }
    let (verdict, causes) = outcome(&case.analysis, &mut |text| hider.text(text));
    let mut nearest: Option<(bool, Files)> = None;
    for reach in [Extent::Findings, Extent::Trails, Extent::Namespaces] {
        let files = files(case, &objects::choose(case, reach), hider)?;
        let own = judge(&files).map(|analysis| outcome(&analysis, &mut str::to_owned));
        if own.as_ref().is_some_and(|own| (own.0, &own.1) == (verdict, &causes)) {
            return Ok(Excerpt { files, is_faithful: true });
        }
        let has_first_cause = own.is_some_and(|own| (own.0, own.1.first()) == (verdict, causes.first()));
        if nearest.as_ref().is_none_or(|(had, _)| has_first_cause && !had) {
            nearest = Some((has_first_cause, files));
        }
    }
    Ok(Excerpt { files: nearest.unwrap_or_default().1, is_faithful: false })
}

fn files(case: &Case, kept: &Kept, hider: &mut Hider) -> io::Result<Files> {
    let cluster = case.cluster;
    let mut files = Files::new();
    let objects = kept.objects.values().chain(&kept.events).filter(|object| object.is_whole());
    for (file, objects) in
        objects.copied().into_group_map_by(|object| &object.file).into_iter().sorted_by_key(|(file, _)| *file)
    {
        // Objects that stood among other text are written anew, so that they can be masked as objects.
        let path =
            if cluster.transcripts().contains_key(file) { format!("{file}.objects.yaml") } else { file.to_string() };
        files.insert(path.clone(), document(&path, objects, hider));
    }
    let mut texts: BTreeMap<String, lines::Lines> = BTreeMap::new();
    let cited = lines::Cited::of(case);
    for log in cluster.logs().iter().filter(|log| cited.has(log) || kept.has_log(log)) {
        texts.entry(path_of(cluster, log)).or_default().extend(lines::thinned(log, &cited)?);
    }
    for (file, transcript) in cluster.transcripts() {
        let of_logs = texts.remove(&**file).unwrap_or_default();
        texts.insert(file.to_string(), terminal::thinned(cluster, file, transcript, kept, of_logs));
    }
    for (path, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        files.insert(path, hider.text(&lines::joined(text)));
    }
    for (file, alerts) in cluster.alerts().iter().into_group_map_by(|alert| &alert.file) {
        let alerts = alerts.iter().map(|alert| alert.to_masked_json()).update(|alert| alert["state"] = "firing".into());
        let alerts = alerts.update(|alert| hider.object(alert)).collect_vec();
        files.insert(file.to_string(), render::json(&json!({"data": {"groups": [{"rules": [{"alerts": alerts}]}]}})));
    }
    for (file, errors) in cluster.collector_errors().iter().into_group_map_by(|error| &error.file) {
        files.insert(file.to_string(), hider.text(&errors.iter().map(|error| &error.text).join("\n")));
    }
    if let Some(job) = cluster.job() {
        files.extend(job::files(job, &cited, hider));
    }
    let renamed = |(path, text): (String, String)| (hider.text(&safe_path(&path)), text);
    let mut files: Files = files.into_iter().map(renamed).collect();
    let note = serde_json::to_value(note(cluster, kept, hider)).expect("plain data");
    files.insert(EXCERPT_NOTE.to_owned(), yaml::to_yaml(&note));
    Ok(files)
}

/// A log that a dump held among its objects goes where a must-gather would have it.
fn path_of(cluster: &Cluster, log: &Log) -> String {
    let Origin { namespace, pod, container, is_pasted, .. } = &log.origin;
    if *is_pasted || !cluster.transcripts().contains_key(&log.file) {
        return log.file.to_string();
    }
    format!("namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/current.log")
}

/// An archive's member may be named so as to land outside of the folder that it is unpacked in.
fn safe_path(path: &str) -> String {
    path.trim_end_matches(".gz").split('/').filter(|part| *part != "..").join("/")
}

fn document(file: &str, mut objects: Vec<&Object>, hider: &mut Hider) -> String {
    objects.sort_by_key(|object| object.line);
    let mut items =
        objects.iter().map(|object| objects::slimmed(object)).update(|item| hider.object(item)).collect_vec();
    let is_alone = objects.len() == 1
        && (!objects[0].subject.is_api_object() || objects[0].line <= 2 && file.contains(objects[0].name()));
    let document: Value =
        items.pop_if(|_| is_alone).unwrap_or_else(|| json!({"apiVersion": "v1", "items": items, "kind": "List"}));
    if file.contains(".json") && !file.ends_with(".yaml") || !objects[0].subject.is_api_object() {
        render::json(&document)
    } else {
        yaml::to_yaml(&document)
    }
}

fn note(cluster: &Cluster, kept: &Kept, hider: &mut Hider) -> ExcerptNote {
    let events: BTreeSet<_> = kept.events.iter().map(|event| (&event.file, event.line)).collect();
    let is_kept =
        |object: &&Object| kept.objects.contains_key(&object.subject) || events.contains(&(&object.file, object.line));
    let left_out =
        cluster.objects().chain(cluster.event_objects()).filter(|object| !is_kept(object)).flat_map(|object| {
            [object.namespace(), ALL_NAMESPACES].map(|namespace| (object.subject.kind.as_str(), namespace))
        });
    let left_out: BTreeSet<(&str, &str)> = left_out.collect();
    let namespaces: BTreeSet<&str> = kept
        .objects
        .keys()
        .copied()
        .chain(&kept.missing)
        .map(|subject| subject.namespace.as_str())
        .chain(["", ALL_NAMESPACES])
        .collect();
    let lists = cluster.coverage.lists.iter().filter(|(kind, namespace)| {
        crate::cluster::known_kind(kind).is_some()
            && namespaces.contains(namespace.as_str())
            && !left_out.contains(&(kind, namespace))
    });
    ExcerptNote {
        about: ABOUT.to_owned(),
        collected_at: cluster.now.filter(|now| now.is_dated() && !cluster.coverage.is_time_assumed),
        is_cut_off: cluster.coverage.is_cut_off,
        whole_lists: lists.cloned().collect(),
        hosts: cluster.hosts().map(|host| hider.text(host).into()).collect(),
    }
}

impl Excerpt {
    pub fn to_tar_gz(&self) -> io::Result<Vec<u8>> {
        let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best()));
        for (path, content) in &self.files {
            let mut header = tar::Header::new_gnu();
            header.set_size(content.len() as u64);
            header.set_mode(0o644);
            archive.append_data(&mut header, path, content.as_bytes())?;
        }
        archive.into_inner()?.finish()
    }
}
