//! Runs each rule that can say something of the snapshot.

use rayon::prelude::*;

use super::coverage::why_not_evaluated;
use super::observation::{Observation, Standing};
use super::{checks, job, matcher, messages};
use crate::cluster::Cluster;
use crate::rules::{Matcher, Pack, Rule};

pub fn observations<'r>(pack: &'r Pack, cluster: &Cluster) -> Vec<Observation<'r>> {
    let rules: Vec<&Rule> = pack.iter().filter(|rule| why_not_evaluated(rule, cluster).is_none()).collect();
    let observations = rules.par_iter().flat_map_iter(|rule| run(rule, cluster));
    let settled = observations.map(|observation| {
        match cluster.is_within(observation.during.since, observation.detected_by.settle()) {
            true => observation.at_most(Standing::Young),
            false => observation,
        }
    });
    let asked_about = settled.map(|mut observation| {
        if observation.standing == Standing::Young
            && cluster.is_app_without_platform(&observation.subject)
            && cluster
                .get(&observation.subject)
                .is_some_and(|object| object.at("status").is_set() && !object.is_being_deleted())
        {
            observation.standing = Standing::Active;
        }
        observation
    });
    let mut observations = asked_about.collect();
    checks::blame_machines(cluster, &mut observations);
    match cluster.job() {
        Some(_) => job::add_observations(pack, cluster, &mut observations),
        None => messages::add_observations(pack, cluster, &mut observations),
    }
    checks::without_explained_alerts(cluster, observations)
}

fn run<'r>(rule: &'r Rule, cluster: &Cluster) -> Vec<Observation<'r>> {
    match &rule.matcher {
        Matcher::Object(matcher) => matcher::objects(cluster, rule, matcher),
        Matcher::Episode(matcher) => matcher::episodes(cluster, rule, matcher),
        Matcher::Check(name) => checks::find(name).map_or(Vec::new(), |check| (check.run)(cluster, rule)),
        Matcher::Signature(_) | Matcher::Setting(_) | Matcher::Ended(_) => Vec::new(),
    }
}
