//! A table of cases from each specification, and a comparison with the real programs.

mod admission;
mod control_plane;
mod network;
mod oracle;
mod rbac;
mod scheduling;
mod storage;

use super::Outcome;
use crate::cluster::{Cluster, Object};

fn named<'a>(cluster: &'a Cluster, name: &str) -> &'a Object {
    cluster.objects().find(|object| object.name() == name).expect("the test made it")
}

/// The name of the first blocker, `?` where something is unknown, and nothing where the need is met.
fn verdict(outcome: impl Into<Outcome>) -> String {
    let outcome = outcome.into();
    match outcome.blockers.first() {
        Some(blocker) => blocker.subject.name.to_string(),
        None if outcome.is_met() => String::new(),
        None => "?".to_owned(),
    }
}
