//! `history`: the incidents, for a time or an object, and where the time of an install or update went.

use serde::{Deserialize, Serialize};

use super::{Case, History, Reply, Result, Unanswered, Wording, catalogue};
use crate::cluster::{Cluster, Subject};
use crate::render;
use crate::report::{Incident, Progress, Reach};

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
}

impl History {
    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let (cluster, analysis) = (case.cluster, &case.analysis);
        let (mut incidents, mut progress) = (analysis.incidents().to_vec(), analysis.progress.clone());
        if let Some(window) = self.around.window(cluster.now)? {
            incidents.retain(|one| one.from <= *window.end() && one.to >= *window.start());
            progress.take_if(|one| one.from > *window.end() || one.to.is_some_and(|to| to < *window.start()));
        }
        if let Some(target) = &self.about {
            let subjects = self.subjects(case, target)?;
            incidents
                .retain(|one| one.concerns(|other| subjects.iter().any(|subject| belongs_to(cluster, other, subject))));
            progress = None;
        } else if let Some(namespace) = self.namespace.only() {
            incidents.retain(|one| one.concerns(|other| other.namespace == namespace));
            progress = None;
        }
        let answer =
            reply.hide_all(Answer { incidents, evidence_reaches: analysis.evidence_reaches.clone(), progress });
        if let Some(cause) =
            analysis.findings.first().filter(|one| one.role == crate::correlate::Role::Cause && one.until.is_none())
        {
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
        let known: Vec<Subject> = of_incidents.filter(|one| is_it(one)).cloned().collect();
        if !known.is_empty() {
            return Ok(known);
        }
        Ok(catalogue::named(case.cluster, &resource?, name, namespace)?.iter().map(|one| one.subject.clone()).collect())
    }
}
