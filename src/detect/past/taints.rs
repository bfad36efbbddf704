//! A taint that was taken off again leaves no trace on its node, only on the pods that it threw off.

use itertools::Itertools;

use super::runs::runs;
use crate::cluster::{Cluster, Event, Subject, minutes};
use crate::detect::Observation;
use crate::knowledge::Phrase;
use crate::rules::{Rule, ids};

/// `all` are the other symptoms of the past. A node that is lost is tainted for that.
pub fn tainted_nodes<'r>(cluster: &Cluster, rule: &'r Rule, all: &[Observation]) -> Vec<Observation<'r>> {
    let is_eviction = |event: &&Event| Phrase::EvictedByTaint.is_in(&event.message);
    let node_of = |eviction: &Event| {
        let own = cluster.events_about(&eviction.about).iter().filter(|event| event.first <= eviction.last);
        own.filter(|event| !event.node.is_empty()).max_by_key(|event| event.last).map(|event| event.node.clone())
    };
    let evictions = cluster.events().iter().filter(is_eviction).filter_map(|event| Some((node_of(event)?, event)));
    let mut observations = Vec::new();
    for (name, events) in evictions.into_group_map().into_iter().sorted_by(|one, other| one.0.cmp(&other.0)) {
        let node = Subject::cluster_scoped("Node", &name);
        for run in runs(events.into_iter(), minutes(6)) {
            let was_away = |one: &Observation| {
                let is_then = one.during.since <= Some(run.since) && one.during.until >= Some(run.since);
                one.subject == node
                    && is_then
                    && [ids::NODE_WAS_LOST, ids::NODE_WAS_UPDATED].contains(&&*one.detected_by.id)
            };
            if cluster.get(&node).is_some() && !all.iter().any(was_away) {
                observations.push(run.observation(rule, &node));
            }
        }
    }
    observations
}
