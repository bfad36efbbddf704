//! Who loads the API server?

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::draft::Draft;
use super::format::{Cell, Table};
use crate::cluster::audit::{Audit, Requests, Traffic};
use crate::cluster::{Object, Quote, Time, minutes};
use crate::rules::Severity;

const LISTED: usize = 10;
/// The time that audit logs span is cut into so many parts at most.
const PERIODS: i64 = 12;
/// In percent of all requests. OpenShift's own alert on its error budget allows one.
const TOO_MANY_ERRORS: u64 = 1;
/// Fewer requests say nothing of a share.
const MIN_REQUESTS: u64 = 1000;

/// One user's requests for one resource, with the largest part of that sum.
struct Calls<'a> {
    user: String,
    count: u64,
    file: &'a Object,
    largest: (u64, u32),
}

pub fn review(draft: &mut Draft, audit: Option<&Audit>) {
    let (mut sentences, mut tables) = (Vec::new(), Vec::new());
    let resources = draft.cluster.all("APIRequestCount").collect_vec();
    if resources.is_empty() {
        draft.lacks("APIRequestCounts: who calls the API server");
    } else {
        sentences.push(counted(draft, &resources, &mut tables));
    }
    let server = audit.and_then(|audit| {
        let size = |traffic: &Traffic| traffic.by_user.values().map(|requests| requests.count).sum::<u64>();
        // The other servers' requests pass through kube-apiserver too.
        audit.traffic.iter().max_by_key(|(name, traffic)| (*name == "kube-apiserver", size(traffic)))
    });
    match server {
        Some((_, traffic)) => sentences.push(audited(draft, traffic, &mut tables)),
        None if draft.cluster.coverage.audited_inputs.is_empty() => {
            draft.lacks("Audit logs: errors and slow requests. `oc adm must-gather -- /usr/bin/gather_audit_logs` collects them");
        }
        None if audit.is_none() => {
            sentences.push("The input has audit logs, which `mgtriage review` reads.".to_owned())
        }
        None => draft.lacks("The audit logs hold no requests"),
    }
    for problem in audit.iter().flat_map(|audit| &audit.problems).take(LISTED) {
        draft.lacks(&format!("{}: {}", problem.path, problem.reason));
    }
    if !sentences.is_empty() {
        draft.section("api", "Who loads the API server?", sentences.join(" "), tables);
    }
}

fn calls(resource: &Object) -> Vec<Calls<'_>> {
    // A copy is parsed, so that these large blocks need not stay in memory.
    let hours = resource.at("status.last24h").clone();
    let mut by_user: HashMap<&str, Calls> = HashMap::default();
    for entry in hours.each("[].byNode[].byUser[]") {
        let (user, count) = (entry.at("username"), entry.text("requestCount").parse().unwrap_or(0));
        let new = || Calls { user: user.as_str().to_owned(), count: 0, file: resource, largest: (0, 0) };
        let calls = by_user.entry(user.as_str()).or_insert_with(new);
        calls.count = calls.count.saturating_add(count);
        calls.largest = calls.largest.max((count, user.line));
    }
    by_user.into_values().collect()
}

fn sum(counts: impl Iterator<Item = u64>) -> u64 {
    counts.fold(0, u64::saturating_add)
}

fn counted(draft: &Draft, resources: &[&Object], tables: &mut Vec<Table>) -> String {
    let count = |resource: &Object| resource.text("status.requestCount").parse().unwrap_or(0);
    let total = sum(resources.iter().map(|resource| count(resource)));
    let figures = |count: u64| [Cell::Count(count), Cell::share(count.into(), total.into())];

    let all: Vec<Calls> = resources.par_iter().flat_map_iter(|resource| calls(resource)).collect();
    let by_user = all.iter().into_group_map_by(|calls| calls.user.as_str());
    let totals = by_user.into_iter().map(|(user, calls)| (sum(calls.iter().map(|one| one.count)), user, calls));
    let callers =
        totals.k_smallest_by_key(LISTED, |(count, user, _)| (Reverse(*count), *user)).map(|(count, user, calls)| {
            let most = calls.iter().max_by_key(|one| (one.count, one.file.name())).unwrap_or(&calls[0]);
            let cells = [
                &[Cell::User { user: user.to_owned() }][..],
                &figures(count),
                &[Cell::text(most.file.name().split('.').next().unwrap_or_default())],
            ];
            draft.row(cells.concat(), [Quote::new(&most.file.file, most.largest.1.into(), "username", user)])
        });
    tables.push(Table::new(&["Caller", "Requests", "Share", "Mostly for"], callers));

    let busiest = resources.iter().k_smallest_by_key(LISTED, |resource| (Reverse(count(resource)), resource.name()));
    let rows = busiest.map(|resource| {
        draft.row(
            [&[Cell::text(resource.name())][..], &figures(count(resource))].concat(),
            resource.quote("status.requestCount"),
        )
    });
    tables.push(Table::new(&["Resource", "Requests", "Share"], rows));
    format!(
        "The API servers counted {total} requests in the last 24 hours. They keep only the top callers of each hour, so a caller may have made more."
    )
}

fn audited(draft: &mut Draft, traffic: &Traffic, tables: &mut Vec<Table>) -> String {
    let figures = |requests: &Requests| [requests.count, requests.errors, requests.slow].map(Cell::Count);
    let callers = traffic.by_user.iter().k_smallest_by_key(LISTED, |(user, requests)| (Reverse(requests.count), *user));
    let rows = callers.map(|(user, requests)| {
        draft.row([&[Cell::User { user: user.clone() }][..], &figures(requests)].concat(), requests.first.clone())
    });
    tables.push(Table::new(&["Caller in the audit logs", "Requests", "Errors", "Slow"], rows));

    let (first, last) =
        traffic.by_minute.keys().copied().minmax().into_option().unwrap_or((Time::UNDATED, Time::UNDATED));
    let length = (last - first).num_minutes() / PERIODS + 1;
    let (mut periods, mut all) = (Vec::<(Time, Requests)>::new(), Requests::default());
    for (minute, requests) in &traffic.by_minute {
        let start = first + minutes((*minute - first).num_minutes() / length * length);
        match periods.last_mut().filter(|(own, _)| *own == start) {
            Some((_, period)) => period.absorb(requests),
            None => periods.push((start, requests.clone())),
        }
        all.absorb(requests);
    }
    let rows = periods.iter().map(|(at, requests)| {
        draft.row([&[Cell::Time { at: *at }][..], &figures(requests)].concat(), requests.first.clone())
    });
    tables.push(Table::new(&["From", "Requests", "Errors", "Slow"], rows));

    let worst = periods.iter().max_by_key(|(_, requests)| requests.errors);
    if let Some((at, worst)) =
        worst.filter(|_| all.count >= MIN_REQUESTS && all.errors * 100 > all.count * TOO_MANY_ERRORS)
    {
        let text =
            format!("{} of {} API requests failed, most of them from {} on", all.errors, all.count, at.to_the_minute());
        draft.concern(Severity::Warning, text, worst.first.clone());
    }
    format!(
        "The audit logs hold {} requests: {} got a 429 or a 5xx, and {} took over a second.",
        all.count, all.errors, all.slow
    )
}
