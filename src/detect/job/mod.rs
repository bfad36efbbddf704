//! Why a CI job failed: its first failed step, its failed tests, and the operators that they quote.
//! These are ordinary observations, so the investigation goes on from them into a gather.

pub mod deciding;
pub mod gist;
mod tests_failed;

use std::cmp::Reverse;

use deciding::Strength;
use itertools::Itertools;

use super::{Evidence, Observation, Standing, checks};
use crate::cluster::job::{FailedStep, FailedTest, Job, OperatorReport, STEP, Stage, TEST, short_name};
use crate::cluster::{Cluster, Quote, Subject, clip};
use crate::knowledge::Phrase;
use crate::rules::{Pack, Rule, ids};
use tests_failed::Group;

/// More causes than this are a list, and no diagnosis.
const MAX_CAUSES: usize = 3;
/// So many tests that fail alike say more of their step than of any one of them.
const MASS_FAILURE: usize = 30;
const PASSAGE_LINES: usize = 25;

struct Reader<'r, 'c> {
    pack: &'r Pack,
    cluster: &'c Cluster,
    job: &'c Job,
    observations: Vec<Observation<'r>>,
}

pub fn add_observations<'r>(pack: &'r Pack, cluster: &Cluster, observations: &mut Vec<Observation<'r>>) {
    let Some(job) = cluster.job() else { return };
    // A job's logs quote all sorts of programs. Only the installer's lines count, and only if it failed.
    let is_stray = |one: &Observation| cluster.get(&one.subject).is_none() && !cluster.has_objects();
    observations.retain(|one| job.stage == Some(Stage::Install) || !is_stray(one));
    if !job.has_failed() {
        return;
    }
    let mut reader = Reader { pack, cluster, job, observations: Vec::new() };
    let groups = tests_failed::groups(job);
    if groups.is_empty() || job.stage == Some(Stage::Install) && checks::has_installer_given_up(cluster) {
        reader.step(take_installers_words(cluster, observations));
    } else {
        reader.tests(&groups);
    }
    observations.extend(reader.observations);
}

/// Where the installer's log leads to no operator and nothing was gathered, its errors are the step's own.
fn take_installers_words(cluster: &Cluster, observations: &mut Vec<Observation>) -> Vec<Quote> {
    let is_installers = |one: &Observation| one.is_kind("ClusterVersion") || one.is_kind("Infrastructure");
    let is_alone = !cluster.has_objects() && !cluster.coverage.has_log_bundle && observations.iter().all(is_installers);
    if !is_alone || cluster.job().is_some_and(|job| job.operators.iter().any(|report| report.is_bad)) {
        return Vec::new();
    }
    let own = observations.drain(..).sorted_by_key(|one| one.is_kind("ClusterVersion"));
    let quotes = own.flat_map(|one| one.clue_quotes().cloned().collect_vec());
    quotes.sorted_by_cached_key(|quote| Reverse(deciding::strength(&quote.text))).take(3).collect()
}

impl<'r> Reader<'r, '_> {
    fn step_subject(&self) -> Subject {
        Subject::cluster_scoped(STEP, self.job.step.as_ref().map_or("", |step| &step.name))
    }

    /// The first of `quotes` decides. Nothing is made of a rule that was switched off.
    fn new_observation(&self, rule: &str, subject: &Subject, quotes: Vec<Quote>) -> Option<Observation<'r>> {
        let rule: &'r Rule = self.pack.find(rule).ok()?;
        let first = quotes.first()?.clone();
        let observation = Observation::new(rule, subject, None, Evidence::Clue(first.clone())).facts(quotes);
        Some(observation.value("said", gist::headline(&first)).value("cause", gist::key(&first)))
    }

    fn step(&mut self, of_installer: Vec<Quote>) {
        let job = self.job;
        let own = job.step.iter().flat_map(|step| self.step_quotes(step));
        let quotes = of_installer.into_iter().chain(own).chain(job.record.clone()).collect();
        let Some(mut step) = self.new_observation(ids::STEP_FAILED, &self.step_subject(), quotes) else { return };
        if step.evidence().len() == 1 && job.step.is_none() {
            step.values.insert("said".into(), "the input holds neither its log nor its results".to_owned());
        }
        step.job_rank = Some(0);
        if job.stage == Some(Stage::CiSystem) {
            // ci-operator's own words say what kind of trouble it is.
            let first = step.clue_quotes().next().cloned();
            job.step
                .iter()
                .filter_map(|step| step.verdict.passage(0, 1))
                .chain(first)
                .for_each(|clue| step.lead_with(clue));
        } else if matches!(job.stage, Some(Stage::Install | Stage::Update)) {
            let operators = self.operators(|_| true, false);
            step.known_causes = [Subject::version()].into_iter().chain(operators).collect();
        }
        self.observations.push(step);
    }

    fn step_quotes(&self, step: &FailedStep) -> Vec<Quote> {
        let verdict = step.verdict.passage(0, 1);
        if self.job.stage != Some(Stage::CiSystem) {
            let timed_out = step
                .output
                .texts()
                .rposition(|line| Phrase::StepTimedOut.is_in(line))
                .map(|index| step.output.quote(index));
            let strength = |quotes: &[Quote]| quotes.first().map(|quote| deciding::strength(&quote.text));
            let (own, earlier) = (deciding::of_step(&step.output), deciding::of_step(&step.earlier));
            let is_earlier_better = strength(&own) < Some(Strength::Status) && strength(&earlier) > strength(&own);
            let telling = earlier.into_iter().filter(|_| is_earlier_better).take(1).chain(own);
            return timed_out.into_iter().chain(telling).chain(verdict).collect();
        }
        // The events of a pod that did not start say why. The latest are listed first or last.
        let events = step.verdict.texts().positions(|line| Phrase::FarmEvent.is_in(line));
        let event =
            events.max_by_key(|index| step.verdict.lines[*index].1.len()).map(|index| step.verdict.quote(index));
        event.into_iter().chain(deciding::of_step(&step.verdict)).chain(verdict).collect()
    }

    fn tests(&mut self, groups: &[Group]) {
        let alone = if groups.len() > MAX_CAUSES { MAX_CAUSES - 1 } else { groups.len() };
        let mut blamed_by_update = Vec::new();
        for (rank, group) in groups[..alone].iter().enumerate() {
            let Some(mut observation) = self.of_group(ids::TEST_FAILED, &group.tests) else { continue };
            observation.job_rank = Some(rank);
            observation.values.insert("cause".into(), group.key.clone());
            if group.tests.iter().any(|(test, _)| Phrase::UpdateTest.is_in(&test.name)) {
                blamed_by_update = self.holding_up_update(&group.tests[0].1);
                observation.known_causes.clone_from(&blamed_by_update);
            } else if let Some(about) = &group.about {
                if !blamed_by_update.contains(about) {
                    self.monitored(about, group);
                }
                observation.known_causes.push(about.clone());
            }
            self.observations.push(observation);
        }
        let others = groups[alone..].iter().flat_map(|group| group.tests.clone()).collect_vec();
        if let Some(mut observation) = self.of_group(ids::OTHER_TESTS_FAILED, &others) {
            observation.job_rank = Some(alone);
            self.observations.push(observation);
        }
    }

    fn of_group(&self, rule: &str, tests: &[(&FailedTest, Quote)]) -> Option<Observation<'r>> {
        let (first, deciding) = tests.first()?;
        let mut subjects = tests.iter().map(|(test, _)| Subject::cluster_scoped(TEST, &test.name)).collect_vec();
        let is_of_step =
            (tests.len() >= MASS_FAILURE || Phrase::TooFewRuns.is_in(&deciding.text)) && self.job.step.is_some();
        let subject = if is_of_step { self.step_subject() } else { subjects.remove(0) };
        let whole = first.failure.passage(0, PASSAGE_LINES).filter(|_| first.failure.lines.len() > 1);
        let of_others = tests[1..].iter().take(3).map(|(_, quote)| quote.clone());
        let quotes = [deciding.clone()].into_iter().chain(whole).chain([first.heading.clone()]).chain(of_others);
        let mut observation = self.new_observation(rule, &subject, quotes.collect())?;
        observation.siblings = subjects;
        let who = match tests.len() {
            1 => format!("The test \"{}\" fails", clip(&short_name(&first.name), 110)),
            count => format!("{count} tests fail"),
        };
        Some(observation.value("tests", who).value("count", tests.len()))
    }

    /// The object that a monitor test complains of, with the test's own words on it.
    fn monitored(&mut self, about: &Subject, group: &Group) {
        let is_quoted = |report: &OperatorReport| {
            let is_by = |test: &FailedTest| {
                report.quote.file == test.failure.file
                    && test.failure.lines.iter().any(|(line, _)| *line == report.quote.line)
            };
            report.name == about.name && group.tests.iter().any(|(test, _)| is_by(test))
        };
        if about.kind == "ClusterOperator" && !self.operators(is_quoted, true).is_empty() {
            return;
        }
        let (test, quote) = &group.tests[0];
        let Some(observation) =
            self.new_observation(ids::MONITOR_COMPLAINS, about, vec![quote.clone(), test.heading.clone()])
        else {
            return;
        };
        let cause =
            if about.kind == "Pod" { format!("{} in {}", group.key, about.namespace) } else { group.key.clone() };
        self.observations.push(observation.value("test", short_name(&test.name)).value("cause", cause));
    }

    /// The operators that the update's test names, or else all that were left in a bad state.
    fn holding_up_update(&mut self, said: &Quote) -> Vec<Subject> {
        let named = Phrase::AwaitedOperators
            .captures(&said.text)
            .flat_map(|found| found["names"].split(", ").map(str::to_owned).collect_vec())
            .collect_vec();
        let mut operators = self.operators(|report| named.contains(&report.name), true);
        if named.is_empty() && Phrase::UpdateUnfinished.is_in(&said.text) {
            operators = self.operators(|_| true, false);
        }
        for name in named.iter().filter(|name| !operators.iter().any(|operator| operator.name == **name)).collect_vec()
        {
            let subject = Subject::cluster_scoped("ClusterOperator", name);
            self.observations.extend(
                self.new_observation(ids::OPERATOR_UNFINISHED, &subject, vec![said.clone()])
                    .map(|one| one.value("cause", &subject)),
            );
            operators.push(subject);
        }
        let gathered =
            self.cluster.cluster_version().filter(|_| operators.is_empty()).map(|version| version.subject.clone());
        operators.into_iter().chain(gathered).collect()
    }

    /// Makes an observation of each operator that a wanted report shows in a bad state. Unless `even_if_over`,
    /// only the last report of each condition counts, and none where the operator itself was gathered.
    fn operators(&mut self, is_wanted: impl Fn(&OperatorReport) -> bool, even_if_over: bool) -> Vec<Subject> {
        let wanted = self.job.operators.iter().rev().filter(|report| is_wanted(report));
        let latest = wanted
            .filter(|report| report.is_bad || !even_if_over)
            .unique_by(|report| (&report.name, &report.condition));
        let by_name = latest.filter(|report| report.is_bad).into_group_map_by(|report| &report.name);
        let mut subjects = Vec::new();
        for (name, mut reports) in by_name.into_iter().sorted_by_key(|(name, _)| *name) {
            let subject = Subject::cluster_scoped("ClusterOperator", name);
            subjects.push(subject.clone());
            if !even_if_over && self.cluster.get(&subject).is_some() {
                continue;
            }
            reports.sort_by_key(|report| &report.condition);
            let rule = match reports[0].condition.as_str() {
                "Available" => ids::OPERATOR_UNAVAILABLE,
                "Degraded" => ids::OPERATOR_DEGRADED,
                _ => ids::OPERATOR_UNFINISHED,
            };
            let quotes = reports.iter().map(|report| report.quote.clone()).collect_vec();
            let Some(observation) = self.new_observation(rule, &subject, quotes[..1].to_vec()) else { continue };
            let reason = reports[0].reason.split("::").next().unwrap_or_default();
            let mut observation = observation.clues(quotes).value("cause", format!("{subject} {reason}").trim_end());
            observation.standing = Standing::Active;
            self.observations.push(observation);
        }
        subjects
    }
}
