//! What restarted, and why?

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::draft::Draft;
use super::format::{Cell, Table};
use crate::cluster::{Field, Object, Time, minutes};
use crate::detect::past::LastExit;
use crate::rules::Severity;

const RECENT: chrono::TimeDelta = minutes(24 * 60);

struct Restarted<'a> {
    pod: &'a Object,
    status: &'a Field,
    exit: Option<LastExit>,
}

impl Restarted<'_> {
    fn count(&self) -> u64 {
        self.status.text("restartCount").parse().unwrap_or(0)
    }

    fn at(&self) -> Option<Time> {
        self.exit.as_ref().map(|exit| exit.at)
    }

    fn name(&self) -> String {
        format!("{}/{} ({})", self.pod.namespace(), self.pod.name(), self.status.text("name"))
    }
}

fn restarts(all: &[&Restarted]) -> u64 {
    all.iter().map(|one| one.count()).fold(0, u64::saturating_add)
}

pub fn review(draft: &mut Draft) {
    let cluster = draft.cluster;
    let statuses = cluster.all("Pod").flat_map(|pod| {
        let own = pod.list("status.initContainerStatuses").iter().chain(pod.list("status.containerStatuses"));
        own.map(move |status| (pod, status))
    });
    let (restarted, never): (Vec<_>, Vec<_>) =
        statuses.partition(|(_, status)| status.number("restartCount") > Some(0));
    if restarted.is_empty() && never.is_empty() {
        return draft.lacks("Pods: what restarted");
    }
    let all: Vec<Restarted> = restarted
        .par_iter()
        .map(|&(pod, status)| Restarted { pod, status, exit: LastExit::of(cluster, pod, status) })
        .collect();
    // A reboot leaves the count, and no last state.
    let groups =
        all.iter().into_group_map_by(|one| one.exit.as_ref().map_or("left no record of its exit", |exit| &exit.why));
    let mut rows = Vec::new();
    for (why, alike) in groups.into_iter().sorted_by_key(|(why, alike)| (Reverse(alike.len()), *why)) {
        let latest = alike.iter().max_by_key(|one| (one.at(), one.count())).unwrap_or(&alike[0]);
        let proof = latest.exit.as_ref().and_then(LastExit::proof).cloned();
        let is_grave = latest.exit.as_ref().is_some_and(LastExit::was_killed) && latest.at() > cluster.installed();
        if is_grave && cluster.is_within(latest.at(), RECENT) {
            let more = if alike.len() > 1 { format!(", as did {} more", alike.len() - 1) } else { String::new() };
            draft.concern(
                Severity::Warning,
                format!("The container {} {why} in the last day{more}", latest.name()),
                proof.clone(),
            );
        }
        let when = latest.at().filter(|at| at.is_dated()).map_or(Cell::text("?"), |at| Cell::Time { at });
        let cells = vec![
            Cell::text(why),
            Cell::count(alike.len()),
            Cell::Count(restarts(&alike)),
            when,
            Cell::text(latest.pod.name()),
        ];
        rows.push(draft.row(cells, proof.into_iter().chain(latest.pod.quote_field(latest.status.at("restartCount")))));
    }
    let mut answer = format!("{} of {} containers have restarted", all.len(), all.len() + never.len());
    if !all.is_empty() {
        answer += &format!(", {} times in all", restarts(&all.iter().collect_vec()));
    }
    let early = all.iter().filter(|one| one.at().is_some() && one.at() <= cluster.installed()).count();
    answer += &if early > 0 { format!(". {early} of them last exited during the install.") } else { ".".to_owned() };
    let table = Table::new(&["Why it last exited", "Containers", "Restarts", "Latest", "In pod"], rows.into_iter());
    draft.section("restarts", "What restarted, and why?", answer, vec![table]);
}
