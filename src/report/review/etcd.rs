//! Is etcd well, and was it?

use std::cmp::Reverse;

use itertools::Itertools;

use super::draft::Draft;
use super::format::{Cell, Row, Table};
use crate::cluster::etcd::NEARLY_FULL;
use crate::cluster::{Cluster, Field, Log, Object, Quote};
use crate::rules::{Pack, Severity, ids};

/// The etcd operator defragments a member from this share of unused space on, in percent.
const FRAGMENTED: i64 = 45;
const SMALL_DATABASE: i64 = 100 << 20;
/// The rules whose log lines are counted.
const COUNTED: [(&str, &str); 3] = [
    (ids::ETCD_CHANGED_LEADER, "Elections seen"),
    (ids::ETCD_WAS_SLOW, "Slow requests"),
    (ids::ETCD_DISK_WAS_SLOW, "Slow disk syncs"),
];
const KINDS_LISTED: usize = 5;

pub fn review(draft: &mut Draft, pack: &Pack) {
    let cluster = draft.cluster;
    let (mut sentences, mut tables) = (Vec::new(), Vec::new());
    match cluster.etcd_info("endpoint_status") {
        Some(status) => {
            let members =
                status.children().iter().filter(|one| !one.text("Endpoint").starts_with("unix")).collect_vec();
            let members = members.into_iter().unique_by(|one| one.text("Status.header.member_id")).collect_vec();
            sentences.push(state(cluster, &members));
            let rows = members.iter().map(|one| member(draft, status, one)).collect_vec();
            tables.push(Table::new(&["Member", "Database", "Of quota", "Unused"], rows.into_iter()));
        }
        None => draft.lacks("etcd's own status: its members and the size of its database"),
    }
    let logs =
        cluster.logs().iter().filter(|log| log.origin.pod.starts_with("etcd-") && log.origin.container == "etcd");
    let logs = logs.filter(|log| !log.file.contains(".insecure.")).collect_vec();
    if logs.is_empty() || COUNTED.iter().any(|(rule, _)| pack.find(rule).is_err()) {
        draft.lacks("etcd's logs: elections and slow writes");
    } else {
        let members = logs.chunk_by(|one, next| one.origin.pod == next.origin.pod).collect_vec();
        let columns = [&["Log of", "Since"][..], &COUNTED.map(|(_, name)| name)].concat();
        tables.push(Table::new(&columns, members.iter().map(|logs| logged(draft, logs))));
        // Each member that is up logs the same election.
        let elections = members.iter().map(|logs| lines(logs, ids::ETCD_CHANGED_LEADER)).max().unwrap_or(0);
        let [slow, syncs] = [ids::ETCD_WAS_SLOW, ids::ETCD_DISK_WAS_SLOW].map(|rule| lines(&logs, rule));
        sentences.push(format!(
            "In their logs: slow requests {slow}, slow disk syncs {syncs}, elections at least {elections}."
        ));
    }
    if let Some(counts) = cluster.etcd_info("object_count") {
        let commonest = counts.children().iter().filter_map(|kind| Some((kind, kind.as_str().parse().ok()?)));
        let rows = commonest.sorted_by_key(|(_, count)| Reverse(*count)).take(KINDS_LISTED);
        let rows = rows
            .map(|(kind, count)| draft.row(vec![Cell::text(&kind.key), Cell::Count(count)], counts.quote_field(kind)));
        tables.push(Table::new(&["Commonest objects", "Count"], rows));
    } else if !sentences.is_empty() {
        draft.lacks("The count of objects in etcd");
    }
    if !sentences.is_empty() {
        draft.section("etcd", "Is etcd well, and was it?", sentences.join(" "), tables);
    }
}

fn state(cluster: &Cluster, members: &[&Field]) -> String {
    let listed = cluster.etcd_info("member_list").map_or(members.len(), |list| list.list("members").len());
    let alarms = match cluster.etcd_info("alarm_list").map(|list| list.list("alarms").len()) {
        None => "",
        Some(0) => ", and no alarm is raised",
        Some(_) => ", and an alarm is raised",
    };
    let term = members.iter().filter_map(|one| one.number("Status.raftTerm")).max();
    let term = term.map_or(String::new(), |term| format!(" The raft term is {term}; each election raises it."));
    format!("{} of {listed} members answered{alarms}.{term}", members.len())
}

fn member(draft: &mut Draft, document: &Object, entry: &Field) -> Row {
    let (cluster, status) = (draft.cluster, entry.at("Status"));
    let id = status.text("header.member_id");
    let listed =
        cluster.etcd_info("member_list").and_then(|list| list.list("members").iter().find(|one| one.text("ID") == id));
    let name = listed.map_or(entry.text("Endpoint"), |member| member.text("name"));
    let (size, quota) = (status.number("dbSize").unwrap_or(0).max(0), cluster.etcd_quota(status));
    let unused = status.number("dbSizeInUse").map(|used| size.saturating_sub(used));
    let quotes = ["dbSize", "dbSizeInUse"].iter().filter_map(|key| document.quote_field(status.at(key))).collect_vec();
    let percent = |part: i64, whole: i64| i128::from(part) * 100 / i128::from(whole.max(1));

    if percent(size, quota) >= NEARLY_FULL.into() {
        let text =
            format!("etcd on {name} has used {}% of its quota. At 100% it refuses all writes", percent(size, quota));
        draft.concern(Severity::Warning, text, quotes.first().cloned());
    } else if let Some(share) =
        unused.map(|unused| percent(unused, size)).filter(|share| *share >= FRAGMENTED.into() && size > SMALL_DATABASE)
    {
        let text = format!("{share}% of etcd's database on {name} is unused space, which defragmenting would free");
        draft.concern(Severity::Note, text, quotes.last().cloned());
    }
    let cells = vec![
        Cell::text(if status.text("leader") == id { format!("{name} (leader)") } else { name.to_owned() }),
        Cell::Bytes { bytes: size.unsigned_abs() },
        Cell::share(size.into(), quota.into()),
        unused.map_or(Cell::text("?"), |unused| Cell::share(unused.into(), size.into())),
    ];
    draft.row(cells, quotes)
}

fn lines(logs: &[&Log], rule: &str) -> u64 {
    logs.iter().filter_map(|log| log.lines_by_rule.get(rule)).sum()
}

/// `logs` are those of one member.
fn logged(draft: &Draft, logs: &[&Log]) -> Row {
    let since = logs.iter().filter_map(|log| log.begins).min();
    let mut cells = vec![Cell::text(&logs[0].origin.pod), since.map_or(Cell::text("?"), |at| Cell::Time { at })];
    cells.extend(COUNTED.map(|(rule, _)| Cell::Count(lines(logs, rule))));
    let longest_run = |rule: &str| {
        let episodes = logs.iter().flat_map(|log| &log.episodes).filter(|episode| &*episode.rule == rule);
        episodes.max_by_key(|episode| episode.count).map(|episode| episode.first_line.clone())
    };
    let mut quotes: Vec<Quote> = COUNTED.iter().rev().filter_map(|(rule, _)| longest_run(rule)).collect();
    if quotes.is_empty() {
        quotes.extend(logs.iter().find_map(|log| log.last_quotes(|_| true).next()));
    }
    draft.row(cells, quotes)
}
