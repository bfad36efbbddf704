//! Runs the stages in order.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use crate::cluster::{Cluster, Time};
use crate::ingest::Reader;
use crate::report::silence::{self, Silence};
use crate::report::{self, Analysis, Verdict};
use crate::rules::Pack;
use crate::{Error, correlate, detect, render};

/// A rule pack, ready to analyse any number of clusters.
pub struct Triage {
    pub(crate) pack: Pack,
    pub(crate) silences: Vec<Silence>,
    pub(crate) redacts: bool,
    pub(crate) at: Option<Time>,
    pub(crate) progress: ProgressBar,
}

/// What was found in one cluster. Secrets in it are masked.
pub struct Report(Analysis);

impl Triage {
    /// With the built-in rules.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            pack: Pack::built_in()?,
            silences: Vec::new(),
            redacts: false,
            at: None,
            progress: ProgressBar::hidden(),
        })
    }

    /// Adds the rule files under `folder`. One with the id of an earlier rule replaces it.
    pub fn with_rules(mut self, folder: impl AsRef<Path>) -> Result<Self, Error> {
        self.pack.add_folder(folder.as_ref(), &detect::check_names())?;
        Ok(self)
    }

    /// Also hides addresses, host and node names and the cluster ID.
    #[must_use]
    pub fn redacting(self) -> Self {
        Self { redacts: true, ..self }
    }

    /// Analyses the folders, archives, logs and object files of one cluster.
    pub fn analyse(&self, inputs: &[impl AsRef<Path>]) -> Result<Report, Error> {
        let inputs: Vec<PathBuf> = inputs.iter().map(|input| input.as_ref().to_owned()).collect();
        self.run(&inputs, None).map(Report)
    }

    pub(crate) fn add_silences(&mut self, file: &Path) -> Result<(), Error> {
        self.silences.extend(silence::read(file, |rule| self.pack.find(rule).is_ok())?);
        Ok(())
    }

    /// `None` when `input` is anything but a stored result, which was masked when it was made.
    pub(crate) fn stored(&self, input: &Path) -> Result<Option<Analysis>, Error> {
        let Some(mut stored) = report::stored::read(input)? else { return Ok(None) };
        stored.silence(&self.silences);
        Ok(Some(if self.redacts { stored.hidden(Some(Vec::new())) } else { stored }))
    }

    pub(crate) fn run(&self, inputs: &[PathBuf], before: Option<&Path>) -> Result<Analysis, Error> {
        if let ([input], None) = (inputs, before)
            && let Some(stored) = self.stored(input)?
        {
            return Ok(stored);
        }
        let reader = Reader::new(&self.pack, self.progress.clone());
        let cluster = reader.read(inputs, self.at)?;
        let mut analysis = self.judge(&cluster);
        let mut names = self.redacts.then(|| report::identifying_names(&cluster));
        if let Some(before) = before {
            let earlier = reader.read(&[before.to_owned()], None)?;
            analysis.compare(self.judge(&earlier), &earlier, &cluster);
            names.iter_mut().for_each(|names| names.extend(report::identifying_names(&earlier)));
        }
        // Freeing a cluster's millions of values need not hold up its report.
        rayon::spawn(move || drop(cluster));
        Ok(analysis.hidden(names))
    }

    pub(crate) fn judge(&self, cluster: &Cluster) -> Analysis {
        let observations = detect::detect(&self.pack, cluster);
        report::analysis(&self.pack, cluster, &correlate::correlate(&self.pack, cluster, observations), &self.silences)
    }
}

impl Report {
    /// The state of the cluster in one word.
    pub fn verdict(&self) -> Verdict {
        self.0.verdict
    }

    /// The verdict in one sentence, which names the top cause if there is one.
    pub fn summary(&self) -> &str {
        &self.0.summary
    }

    /// The whole result, as `--format json` prints it.
    pub fn to_json(&self) -> String {
        render::json(&self.0)
    }

    /// The self-contained HTML report.
    pub fn to_html(&self) -> String {
        render::html::analysis(&self.0)
    }
}
