//! Runs the stages in order.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use crate::cluster::{Cluster, Release, Time};
use crate::correlate::{Fault, Investigation};
use crate::ingest::{Reader, Scope};
use crate::query::excerpt::Excerpt;
use crate::query::{self, Case};
use crate::report::silence::{self, Silence};
use crate::report::{self, Analysis, Hider, Verdict};
use crate::rules::Pack;
use crate::{Error, detect, render};

/// A rule pack, ready to analyse any number of clusters.
pub struct Triage {
    pub(crate) pack: Pack,
    pub(crate) silences: Vec<Silence>,
    pub(crate) redacts: bool,
    pub(crate) at: Option<Time>,
    pub(crate) update_to: Option<Release>,
    pub(crate) progress: ProgressBar,
    /// The program ends after one cluster, so its millions of values need not be freed.
    pub(crate) runs_once: bool,
}

/// What was found in one cluster. Secrets in it are masked.
pub struct Report(Analysis);

impl Triage {
    /// With the built-in rules.
    pub fn new() -> Result<Self, Error> {
        Pack::built_in().map(Self::with_pack)
    }

    pub(crate) fn with_pack(pack: Pack) -> Self {
        Self {
            pack,
            silences: Vec::new(),
            redacts: false,
            at: None,
            update_to: None,
            progress: ProgressBar::hidden(),
            runs_once: false,
        }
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
        let stored = if self.redacts { stored.hidden(Some(Vec::new())) } else { stored };
        Ok(Some(Analysis { is_stored: true, ..stored }))
    }

    pub(crate) fn read(&self, inputs: &[PathBuf], scope: Scope) -> Result<Cluster, Error> {
        self.read_at(inputs, scope, self.at)
    }

    fn read_at(&self, inputs: &[PathBuf], scope: Scope, at: Option<Time>) -> Result<Cluster, Error> {
        let scope = Scope { finds_domains: self.redacts, ..scope };
        let mut cluster = Reader::new(&self.pack, self.progress.clone()).with_scope(scope).read(inputs, at)?;
        cluster.update_to.clone_from(&self.update_to);
        cluster.others.iter_mut().for_each(|other| other.update_to.clone_from(&self.update_to));
        Ok(cluster)
    }

    pub(crate) fn run(&self, inputs: &[PathBuf], before: Option<&Path>) -> Result<Analysis, Error> {
        if let Some(before) = before {
            return self.compared(&self.read_to_compare(inputs, self.at)?, before);
        } else if let [input] = inputs
            && let Some(stored) = self.stored(input)?
        {
            return Ok(stored);
        }
        // Its patterns take as long to compile as a paste does to read.
        rayon::spawn(|| drop(crate::mask::mask("secret: a@b")));
        let cluster = match (self.read(inputs, Scope::default()), inputs) {
            // A job's artifacts may hold its result, and no longer its gather.
            (Err(Error::Unrecognised { .. }), [folder])
                if let Some(stored) = self.stored(&folder.join(report::stored::JSON_NAME))? =>
            {
                return Ok(stored);
            }
            (outcome, _) => outcome?,
        };
        let analysis = self.judge(&cluster).hidden(self.names_to_redact(&[&cluster]));
        if self.runs_once {
            std::mem::forget(cluster);
        }
        Ok(analysis)
    }

    pub(crate) fn run_with_excerpt(
        &self,
        inputs: &[PathBuf],
        before: Option<&Path>,
    ) -> Result<(Analysis, Excerpt), Error> {
        let cluster = self.read(inputs, Scope::WHOLE)?;
        let mut cases: Vec<Case> = cluster.with_others().map(|one| self.case(one)).collect();
        let whole = report::joined(cases.iter().map(|case| (case.cluster, case.analysis.clone())).collect());
        // An excerpt is of one cluster: the one that decides the verdict.
        let deciding =
            cases.iter().position(|case| whole.clusters.first().is_some_and(|first| first.name == case.cluster.name));
        let case = cases.swap_remove(deciding.unwrap_or(0));
        let reader = Reader::new(&self.pack, ProgressBar::hidden());
        let excerpt = query::excerpt::excerpt(&case, &mut self.hider(&cluster), |files| {
            let files = files.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
            Some(self.judge(&reader.read_files(files, None).ok()?))
        });
        let excerpt = excerpt.map_err(|error| Error::unreadable(&inputs[0], error))?;
        let analysis = match before {
            Some(before) => self.compared(&cluster, before)?,
            None => whole.hidden(self.names_to_redact(&[&cluster])),
        };
        Ok((analysis, excerpt))
    }

    /// A stored result has no objects, so it could show neither what changed nor what is gone.
    fn read_to_compare(&self, inputs: &[PathBuf], at: Option<Time>) -> Result<Cluster, Error> {
        for input in inputs {
            if report::stored::read(input)?.is_some() {
                let reason = "a stored result holds no objects to compare; --before needs both snapshots themselves";
                return Err(Error::Usage(format!("{}: {reason}", input.display())));
            }
        }
        self.read_at(inputs, Scope::default(), at)
    }

    fn compared(&self, cluster: &Cluster, before: &Path) -> Result<Analysis, Error> {
        let earlier = self.read_to_compare(&[before.to_owned()], None)?;
        let (old, new) = (self.investigate(&earlier), self.investigate(cluster));
        let (old_faults, new_faults) = (old.faults(), new.faults());
        let side = |case: Case<'_>, cluster, faults| report::Side {
            of_findings: case.diagnosis.conclusions.into_iter().filter_map(|conclusion| conclusion.fault).collect(),
            analysis: case.analysis,
            cluster,
            faults,
        };
        let before = side(self.conclude(&earlier, old, Some(&new_faults)), &earlier, &old_faults);
        let after = side(self.conclude(cluster, new, Some(&old_faults)), cluster, &new_faults);
        Ok(report::compare(before, after).hidden(self.names_to_redact(&[cluster, &earlier])))
    }

    fn names_to_redact(&self, clusters: &[&Cluster]) -> Option<Vec<(String, &'static str)>> {
        self.redacts.then(|| {
            clusters.iter().flat_map(|cluster| cluster.with_others()).flat_map(report::identifying_names).collect()
        })
    }

    pub(crate) fn hider(&self, cluster: &Cluster) -> Hider {
        Hider::new(self.names_to_redact(&[cluster]))
    }

    fn investigate<'a>(&'a self, cluster: &'a Cluster) -> Investigation<'a> {
        Investigation::of(&self.pack, cluster)
    }

    fn conclude<'a>(
        &'a self,
        cluster: &'a Cluster,
        investigation: Investigation<'a>,
        other: Option<&BTreeSet<Fault>>,
    ) -> Case<'a> {
        let diagnosis = investigation.diagnosis(other);
        let mut analysis = report::analysis(&self.pack, cluster, &diagnosis, &self.silences);
        query::offline::add_commands(cluster, &mut analysis);
        Case { pack: &self.pack, cluster, investigation, diagnosis, analysis }
    }

    pub(crate) fn case<'a>(&'a self, cluster: &'a Cluster) -> Case<'a> {
        self.conclude(cluster, self.investigate(cluster), None)
    }

    pub(crate) fn judge(&self, cluster: &Cluster) -> Analysis {
        report::joined(cluster.with_others().map(|one| (one, self.case(one).analysis)).collect())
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
