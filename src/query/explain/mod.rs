//! `explain`: all that the input and the diagnosis say of one object, healthy or not.

mod facts;
mod format;
mod past;
mod text;

use format::{Claim, Explanation, Fact, LISTED, Place};
use itertools::Itertools;

use super::{Case, Explain, Reply, Result, Unanswered, Wording, catalogue};
use crate::cluster::{Cluster, Object, Subject};
use crate::correlate::{Considered, Role};
use crate::render;
use crate::report::{self, Finding};

impl Explain {
    fn kind_and_name(&self) -> Result<(&str, &str)> {
        match &self.target[..] {
            [kind, name] => Ok((kind, name)),
            [both, ..] if let Some(parts) = both.split_once('/') => Ok(parts),
            _ => Err(Unanswered::Usage("give KIND/NAME, as in clusteroperator/console".to_owned())),
        }
    }

    pub fn object<'a>(&self, cluster: &'a Cluster) -> Result<&'a Object> {
        let (kind, name) = self.kind_and_name()?;
        let found = catalogue::named(cluster, &catalogue::resource(cluster, kind)?, name, self.namespace.only())?;
        found.iter().copied().exactly_one().map_err(|_| {
            let namespaces = found.iter().take(LISTED).map(|object| object.namespace()).join(", ");
            Unanswered::Usage(format!("{kind}/{name} is in several namespaces, so give -n with one of: {namespaces}"))
        })
    }

    /// A finding may be about what was not gathered, or does not exist.
    fn subject(&self, case: &Case) -> Result<Subject> {
        let (kind, name) = self.kind_and_name()?;
        let kind = catalogue::resource(case.cluster, kind).map_or(kind.to_owned(), |resource| resource.kind);
        let is_meant = |subject: &&Subject| {
            subject.name == name
                && subject.plain_kind().eq_ignore_ascii_case(&kind)
                && self.namespace.only().is_none_or(|namespace| [namespace, ""].contains(&subject.namespace.as_str()))
        };
        let mut reported = case.diagnosis.conclusions.iter().chain(&case.diagnosis.earlier).flat_map(|one| {
            let lost = one.alternatives.iter().map(|lost| &lost.subject);
            one.observation.siblings.iter().chain([&one.observation.subject]).chain(lost)
        });
        match self.object(case.cluster) {
            Err(Unanswered::NotThere(_)) if let Some(subject) = reported.find(is_meant) => Ok(subject.clone()),
            outcome => outcome.map(|object| object.subject.clone()),
        }
    }

    pub fn answer(&self, case: &Case, reply: &mut Reply) -> Result<()> {
        let explanation = reply.hide_all(explanation(case, self.subject(case)?));
        let text = match self.format {
            Wording::Json => render::json(&explanation),
            Wording::Text => text::text(&explanation),
        };
        Ok(reply.out.write_all(text.as_bytes())?)
    }
}

fn explanation(case: &Case, subject: Subject) -> Explanation {
    let is_about = |finding: &&Finding| {
        finding.subject == subject || case.diagnosis.conclusions[finding.id].observation.siblings.contains(&subject)
    };
    let silenced = case.analysis.silenced.iter().map(|silenced| &silenced.finding);
    let findings = case.analysis.findings.iter().chain(silenced).filter(is_about).collect_vec();
    let considered = case.investigation.considered(&subject);
    let about = facts::About { case, subject: &subject, object: case.cluster.get(&subject) };
    Explanation {
        summary: summary(case, &subject, findings.first().copied(), considered.first()),
        state: about.state(),
        findings: findings.into_iter().map(|finding| place(case, finding)).collect(),
        weighed: considered.iter().take(LISTED).map(|one| claim(case.cluster, one)).collect(),
        depends_on: about.depends_on(),
        needed_by: about.needed_by(),
        peers: about.peers(),
        changes: about.changes(),
        exits: about.exits(),
        history: about.history(),
        events: about.events(),
        subject,
    }
}

fn summary(case: &Case, subject: &Subject, finding: Option<&Finding>, best: Option<&Considered>) -> String {
    let causes = || case.analysis.with_role(Role::Cause);
    match (finding, best) {
        (Some(finding), _) if finding.role == Role::Cause => {
            let rank = causes()
                .position(|cause| cause.id == finding.id)
                .map_or("a silenced cause".to_owned(), |rank| format!("cause {}", rank + 1));
            format!("It is {rank}, with {} confidence.", finding.confidence.as_str())
        }
        (Some(finding), _) if finding.role == Role::Symptom => {
            let explains =
                |cause: &&Finding| case.analysis.victims_of(cause).iter().any(|victim| victim.id == finding.id);
            causes().find(explains).map_or("It is a symptom.".to_owned(), |cause| {
                format!("It is a symptom, and follows from {}.", cause.subject)
            })
        }
        (Some(_), _) => "It is worth knowing of, and explains no failure.".to_owned(),
        (None, Some(Considered { effect, why_not: Some(why_not), .. })) => {
            format!("It was ruled out as the cause for {effect}: {why_not}.")
        }
        (None, _) if !case.investigation.observations_of(subject).is_empty() => {
            "What the rules see in it is normal or young, and nothing ties it to a fault.".to_owned()
        }
        (None, _) if causes().next().is_none() => {
            "No rule finds it unhealthy, and there is no failure to explain.".to_owned()
        }
        (None, _) => on_a_trail(case, subject)
            .unwrap_or("No rule finds it unhealthy, and it is on the trail of no symptom.".to_owned()),
    }
}

fn on_a_trail(case: &Case, subject: &Subject) -> Option<String> {
    let symptoms = case.diagnosis.conclusions.iter().map(|one| &one.observation).filter(|one| one.is_active());
    symptoms.take(LISTED).find_map(|symptom| {
        let (_, why) = case.investigation.trail(symptom).into_iter().find(|(stop, _)| *stop == subject)?;
        Some(format!(
            "No rule finds it unhealthy. It is on the trail of {} ({why}), and nothing there made it a suspect.",
            symptom.subject
        ))
    })
}

fn place(case: &Case, finding: &Finding) -> Place {
    let follows_from = finding.links.iter().filter_map(|link| {
        let cause = case.analysis.finding(link.cause)?;
        Some(Fact {
            says: format!("{}: {}", cause.subject, link.why),
            subject: Some(cause.subject.clone()),
            evidence: link.evidence.clone(),
        })
    });
    Place {
        role: finding.role,
        rule: finding.rule.clone(),
        summary: finding.summary.clone(),
        evidence: finding.evidence.iter().take(3).cloned().collect(),
        follows_from: follows_from.collect(),
    }
}

fn claim(cluster: &Cluster, considered: &Considered) -> Claim {
    let grounds = considered.grounds;
    Claim {
        explains: considered.effect.clone(),
        rule: considered.rule.to_owned(),
        why: grounds.why.clone(),
        why_not: considered.why_not.clone(),
        score: report::score(grounds),
        weights: report::weights(grounds),
        evidence: considered.quote.map(|quote| report::aside(cluster, quote)),
    }
}
