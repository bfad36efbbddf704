//! `history`: the incidents, for a time or an object, and where the time of an install or update went.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Case, History, Reply, Result, Unanswered, Wording, catalogue};
use crate::cluster::{Cluster, Subject};
use crate::correlate::Role;
use crate::render;
use crate::report::{Finding, Incident, Progress, Reach};

#[derive(Serialize, Deserialize)]
struct Answer {
    incidents: Vec<Incident>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence_reaches: Option<Reach>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

/// Whether `other` is `subject`, or one of its pods or parts.
pub fn belongs_to(cluster: &Cluster, other: &Subject, subject: &Subject) -> bool {
    other == subject
        || subject.is_workload() && cluster.workload_by_name(other).as_ref() == Some(subject)
        || subject.kind == "ClusterOperator" && cluster.operator_of(other) == Some(&subject.name)
        || subject.kind == "Namespace" && other.namespace == subject.name
        || subject.kind == "Node" && cluster.get(other).is_some_and(|pod| pod.node_name() == subject.name)
}

impl History {
    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let (cluster, analysis) = (case.cluster, &case.analysis);
        let (mut incidents, mut progress) = (analysis.incidents().to_vec(), analysis.progress.clone());
        if self.around.window.is_some() && self.around.around.is_none() {
            return Err(Unanswered::Usage("--window needs --around".to_owned()));
        } else if let Some(window) = self.around.window(cluster.now)? {
            incidents.retain(|one| one.from <= *window.end() && one.to >= *window.start());
            progress.take_if(|one| one.from > *window.end() || one.to.is_some_and(|to| to < *window.start()));
        }
        if let Some(target) = &self.about {
            let subjects = self.subjects(case, target)?;
            incidents
                .retain(|one| one.concerns(|other| subjects.iter().any(|subject| belongs_to(cluster, other, subject))));
            progress = None;
            if incidents.is_empty() && !case.investigation.past_of(|one| subjects.contains(one)).is_empty() {
                reply.notes.push(format!("`explain {target}` lists its own troubles, which made no incident."));
            }
        } else if let Some(namespace) = self.namespace.only() {
            let is_there = |one: &Subject| one.namespace == namespace;
            let has_events = cluster.events().iter().chain(&cluster.intervals().events).any(|one| is_there(&one.about));
            if !has_events
                && !cluster.objects().any(|one| is_there(&one.subject))
                && cluster.logs_in(namespace).is_empty()
            {
                return Err(Unanswered::NotThere(format!("namespace {namespace}: not gathered")));
            }
            incidents.retain(|one| one.concerns(|other| other.namespace == namespace));
            progress = None;
        }
        let answer =
            reply.hide_all(Answer { incidents, evidence_reaches: analysis.evidence_reaches.clone(), progress });
        let is_open = |one: &&Finding| one.role == Role::Cause && one.until.is_none() && !one.subject.is_of_job();
        if let Some(cause) = analysis.findings.first().filter(is_open) {
            reply.notes.push(format!("Not ended, and so not listed: {}.", cause.summary));
        }
        let text = match self.format {
            Wording::Json => render::json(&answer),
            Wording::Text => {
                render::history::text(&answer.incidents, answer.evidence_reaches.as_ref(), answer.progress.as_ref())
            }
        };
        Ok(reply.out.write_all(text.as_bytes())?)
    }

    /// The object itself may be gone.
    fn subjects(&self, case: &Case, target: &str) -> Result<Vec<Subject>> {
        let (word, name) =
            target.split_once('/').ok_or_else(|| Unanswered::Usage(format!("--for {target:?} is not KIND/NAME")))?;
        let (resource, namespace) = (catalogue::resource(case.cluster, word), self.namespace.only());
        let kind = resource.as_ref().map_or(word, |resource| &resource.kind);
        let is_it = |one: &Subject| {
            one.name == name
                && one.plain_kind().eq_ignore_ascii_case(kind)
                && namespace.is_none_or(|own| [own, ""].contains(&&*one.namespace))
        };
        let of_incidents = case.analysis.incidents().iter().flat_map(|one| one.subjects());
        let of_events = case.cluster.events().iter().map(|event| &event.about);
        let known: Vec<Subject> = of_incidents.chain(of_events).filter(|one| is_it(one)).unique().cloned().collect();
        if !known.is_empty() {
            return Ok(known);
        }
        Ok(catalogue::named(case.cluster, &resource?, name, namespace)?.iter().map(|one| one.subject.clone()).collect())
    }
}
