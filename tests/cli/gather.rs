//! A fixture in memory, to be changed and then saved or packed.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{fixture, triage};

pub const PODS: &str = "namespaces/openshift-console/core/pods.yaml";
pub const EVENTS: &str = "namespaces/openshift-console/core/events.yaml";
pub const OPERATORS: &str = "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml";
pub const VERSION: &str = "cluster-scoped-resources/config.openshift.io/clusterversions.yaml";

#[derive(Clone, Default)]
pub struct Gather(pub BTreeMap<String, Vec<u8>>);

impl Gather {
    pub fn of(name: &str) -> Self {
        let root = fixture(name);
        let files = walkdir::WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        let name = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        Self(files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect())
    }

    pub fn stuck() -> Self {
        Self::of("stuck-update")
    }

    /// With a pod that logs `lines`, and a rotated log before them.
    pub fn with_console_log(self, lines: &str) -> Self {
        let logs = "namespaces/openshift-console/pods/downloads-6b9f7c4d85-qv5zd/server/server/logs";
        let rotated = gzip(b"2024-03-12T09:00:00Z started\n2024-03-12T09:10:00Z error: an early one\n");
        self.with(&format!("{logs}/current.log"), lines)
            .with(&format!("{logs}/rotated/0.log.20240312-091000.gz"), rotated)
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.0[path].clone()).unwrap()
    }

    pub fn yaml(&self, path: &str) -> Value {
        yaml_serde::from_str(&self.text(path)).unwrap()
    }

    pub fn with(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.to_owned(), content.into());
        self
    }

    /// Adds a List of objects, each written as one YAML flow mapping.
    pub fn with_list(self, path: &str, objects: &[impl AsRef<str>]) -> Self {
        let items: String =
            objects.iter().map(|object| format!("- {}\n", object.as_ref().replace('\n', " "))).collect();
        self.with(path, format!("items:\n{items}kind: List\n"))
    }

    pub fn without(mut self, part: &str) -> Self {
        self.0.retain(|path, _| !path.contains(part));
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn under(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, content)| (format!("{folder}/{path}"), content)).collect())
    }

    pub fn each(self, change: impl Fn(String) -> Vec<u8>) -> Self {
        Self(self.0.into_iter().map(|(path, content)| (path, change(String::from_utf8(content).unwrap()))).collect())
    }

    /// In contents and in paths.
    pub fn replacing(self, from: &str, to: &str) -> Self {
        let changed = self.each(|text| text.replace(from, to).into());
        Self(changed.0.into_iter().map(|(path, content)| (path.replace(from, to), content)).collect())
    }

    pub fn save(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (path, content) in &self.0 {
            let file = folder.path().join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, content).unwrap();
        }
        folder
    }

    pub fn triage(&self) -> Value {
        triage(self.save().path())
    }

    pub fn tar(&self) -> Vec<u8> {
        tar(self.0.iter())
    }
}

pub fn tar<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, path, content.as_slice()).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Triages one file, whose name tells nothing.
pub fn triage_bytes(bytes: Vec<u8>) -> Value {
    triage(Gather::default().with("download", bytes).save().path().join("download"))
}
