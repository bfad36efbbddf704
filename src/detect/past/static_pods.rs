//! New revisions of the control plane's static pods, and the restarts that they bring.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::runs::ended;
use crate::cluster::{Cluster, Event, Subject, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// The containers that others cannot do without.
const PROGRAMS: &[&str] = &["etcd", "kube-apiserver"];
/// The API server's graceful shutdown and its start, where no event says when it was back.
const USUAL_RESTART: chrono::TimeDelta = minutes(3);

fn revision(event: &Event) -> Option<String> {
    Phrase::Revision.captures(&event.message).next()?.into_values().next()
}

/// One for each revision that was rolled out to a node.
pub fn rollouts<'r>(cluster: &Cluster, rule: &'r Rule, by_object: &[Vec<&Event>]) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for events in by_object.iter().filter(|events| events[0].about.kind == "Deployment") {
        let Some(operator) = cluster.operator_of(&events[0].about) else { continue };
        let mut by_revision: BTreeMap<String, Vec<&Event>> = BTreeMap::new();
        for &event in events.iter().filter(|event| event.reason.contains("Revision") && !event.is_warning) {
            revision(event).into_iter().for_each(|number| by_revision.entry(number).or_default().push(event));
        }
        // A revision that was overtaken is rolled out as a part of the next.
        let mut triggers = Vec::new();
        for (number, steps) in by_revision.into_iter().sorted_by_key(|(number, _)| number.parse::<u32>().ok()) {
            triggers.extend(steps.iter().filter(|step| step.reason == "RevisionTriggered").map(|step| step.quote()));
            let (done, first) = (
                steps.iter().filter(|step| step.reason == "NodeCurrentRevisionChanged"),
                steps.iter().map(|step| step.first).min(),
            );
            let (Some(since), Some(last)) = (first, done.max_by_key(|step| step.last)) else { continue };
            let quotes = triggers.drain(..).chain([last.quote()]).collect_vec();
            let subject = Subject::cluster_scoped("ClusterOperator", operator);
            let observation = ended(rule, &subject, (since, last.last), Evidence::Fact(quotes[0].clone()));
            let trigger = Phrase::RevisionTrigger
                .captures(&quotes[0].wording())
                .next()
                .map(|found| format!(", since {}", found["why"]));
            let observation = observation
                .facts(quotes)
                .value("revision", number)
                .value("trigger", trigger.unwrap_or(" to the control plane".to_owned()));
            observations.push(observation.at_most(Standing::Routine));
        }
    }
    observations
}

pub fn restarts<'r>(_: &Cluster, rule: &'r Rule, by_object: &[Vec<&Event>]) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for events in by_object.iter().filter(|events| events[0].about.kind == "Pod") {
        let pod = &events[0].about;
        let Some(program) = PROGRAMS.iter().find(|program| pod.namespace.strip_prefix("openshift-") == Some(program))
        else {
            continue;
        };
        let of_program = |reason: &'static str| {
            events
                .iter()
                .filter(move |event| event.reason == reason && event.message.split(' ').next_back() == Some(program))
        };
        for stop in of_program("Killing") {
            let started = of_program("Started").map(|start| start.first).filter(|at| *at > stop.first).min();
            let until =
                started.filter(|at| *at - stop.first <= USUAL_RESTART * 3).unwrap_or(stop.first + USUAL_RESTART);
            let observation = ended(rule, pod, (stop.first, until), Evidence::Fact(stop.quote()));
            observations.push(observation.value("program", program).at_most(Standing::Routine));
        }
    }
    observations
}
