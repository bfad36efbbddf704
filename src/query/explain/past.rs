//! What an object went through before collection.

use itertools::Itertools;

use super::facts::{About, limited};
use super::{Fact, LISTED};
use crate::detect::past::LastExit;
use crate::detect::{Evidence, Standing};
use crate::query::history::belongs_to;
use crate::render::history::during;

impl About<'_, '_> {
    /// Of a pod's containers, or of those of a workload's pods.
    pub fn exits(&self) -> Vec<Fact> {
        let (cluster, mut facts) = (self.case.cluster, Vec::new());
        for pod in self.object.into_iter().chain(cluster.pods_of(self.subject)).take(LISTED) {
            for status in pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses")) {
                let Some(exit) = LastExit::of(cluster, pod, status) else { continue };
                let of_pod = if pod.subject == *self.subject { String::new() } else { format!(" of {}", pod.name()) };
                let says = format!("{}: container {}{of_pod} {}", self.when(exit.at), status.text("name"), exit.why);
                facts.push(self.fact(says, exit.proof().cloned()));
            }
        }
        limited(facts.into_iter())
    }

    pub fn history(&self) -> Vec<Fact> {
        let is_its_own = |other: &_| belongs_to(self.case.cluster, other, self.subject);
        let incidents = self.case.analysis.incidents().iter().filter(|one| one.concerns(is_its_own)).collect_vec();
        let mut facts = Vec::new();
        for incident in &incidents {
            let part = if is_its_own(&incident.subject) { "" } else { "affected when " };
            let planned = if incident.planned { " (planned)" } else { "" };
            let says = format!("{}: {part}{}{planned}", during(&incident.from, &incident.to), incident.summary);
            let (subject, evidence) = (Some(incident.subject.clone()), incident.evidence.first().cloned());
            facts.push((incident.from, Fact { says, subject, evidence }));
        }
        // An install's own troubles, and the brief ones of the object itself, make no incident.
        for symptom in self.case.investigation.past_of(is_its_own) {
            let Some((since, until)) = symptom.during.ends() else { continue };
            let is_told =
                incidents.iter().any(|one| one.subject == symptom.subject && (one.from..=one.to).contains(&since));
            if !is_told && (symptom.subject == *self.subject || symptom.standing == Standing::Active) {
                let other =
                    if symptom.subject == *self.subject { String::new() } else { format!(" ({})", symptom.subject) };
                let says = format!("{}: {}{other}", during(&since, &until), symptom.detected_by.title);
                facts.push((since, self.fact(says, symptom.evidence().iter().find_map(Evidence::quote).cloned())));
            }
        }
        facts.sort_by_key(|(since, _)| *since);
        let earlier = facts
            .len()
            .checked_sub(LISTED)
            .filter(|more| *more > 0)
            .map(|more| self.fact(format!("{more} earlier ones are left out"), None));
        earlier.into_iter().chain(facts.into_iter().tail(LISTED).map(|(_, fact)| fact)).collect()
    }
}
