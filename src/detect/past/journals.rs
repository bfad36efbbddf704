//! A node's events say that it was away. Its journal may say why.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::cluster::{Cluster, Complaint, Episode, Level, Quote, is_host_of, minutes};
use crate::detect::Observation;
use crate::rules::ids;

const QUOTED: usize = 2;
/// How far above systemd's verdict a program says why it stops.
const DYING_LINES: u64 = 12;

/// The last words of the units that failed on the node while it was `away`, or else what its kubelet complained of.
pub fn last_words(cluster: &Cluster, away: &Observation) -> Vec<Quote> {
    let Some((since, until)) = away.during.ends() else { return Vec::new() };
    let is_its_own = |host: &str| is_host_of(host, &away.subject.name);
    let is_then = |episode: &&Episode| {
        is_its_own(&episode.subject.name) && episode.first <= Some(until) && episode.last >= Some(since + minutes(-2))
    };
    let is_failure = |episode: &&Episode| *episode.rule == *ids::UNIT_FAILING && is_then(episode);
    let mut said = Vec::new();
    for log in cluster.logs() {
        for verdict in log.episodes.iter().filter(is_failure).flat_map(Episode::quotes) {
            let is_above =
                |one: &&Complaint| verdict.line.checked_sub(one.quote.line).is_some_and(|by| by < DYING_LINES);
            let errors = log.digest.complaints.iter().filter(|one| one.level >= Level::Error && is_its_own(&one.host));
            said.extend(errors.filter(is_above).sorted_by_key(|one| Reverse(one.count)).map(|one| one.quote.clone()));
        }
    }
    said.extend(cluster.episodes(ids::NODE_NOT_READY).iter().filter(is_then).flat_map(Episode::quotes));
    said.into_iter().unique_by(|quote| quote.line).take(QUOTED).collect()
}
