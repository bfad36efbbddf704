//! Nodes under what does not answer, whose kernel reports a fault that most others do not.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{Cluster, Episode, Object, Quote};
use crate::correlate::graph::Grounds;
use crate::correlate::trail::Reach;
use crate::knowledge::{Phrase, Weight};

const KERNEL_FAULT: &str = "kernel-reports-fault";
/// Fewer lines are a hiccup.
const MIN_LINES: u64 = 3;
/// What the kernel said longer than this before its last line is over.
const MAX_SILENT_SECONDS: u64 = 30 * 60;

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let Inquiry { graph, cluster, symptom, .. } = *inquiry;
    let Some(rule) = graph.pack.for_check(KERNEL_FAULT).filter(|_| symptom.says(Phrase::Dropped)) else {
        return Vec::new();
    };
    let faults = cluster.live_episodes(&rule.id).filter(|fault| fault.count >= MIN_LINES && goes_on(cluster, fault));
    let faults = faults.unique_by(|fault| &fault.subject).collect_vec();
    let is_common = faults.len() > 1 && faults.len() * 2 > cluster.all("Node").count();
    let pods = inquiry.trail.of_kind("Pod").filter(|pod| pod.reach >= Reach::OperatorsPart).collect_vec();
    let candidates = faults.into_iter().filter(|_| !is_common).filter_map(|fault| {
        // A journal names a node by its host name, which may lack the domain.
        let is_there = |pod: &Object| pod.node_name().split('.').next() == fault.subject.name.split('.').next();
        let pod = pods.iter().filter(|pod| is_there(pod.object)).max_by_key(|pod| pod.reach)?;
        let node = cluster.all("Node").find(|node| node.name() == pod.object.node_name())?;
        let suspect = inquiry.suspect(KERNEL_FAULT, &node.subject, fault.first, fault.quotes())?;
        let tie = pod.grounds();
        let grounds = Grounds { why: format!("{}, and it runs on {}", tie.why, node.subject), ..tie };
        Some(Candidate::suspect(suspect, grounds.with(Weight::KnownError, true).with(Weight::OnlyThisPeer, true)))
    });
    candidates.collect()
}

fn goes_on(cluster: &Cluster, fault: &Episode) -> bool {
    let uptime = |line: Quote| Phrase::Uptime.captures(&line.text).next()?["seconds"].parse::<u64>().ok();
    let log = cluster.logs_in("").iter().find(|log| log.origin.is_kernel() && log.origin.writer() == fault.subject);
    let end = log.and_then(|log| log.last_quotes(|_| true).find_map(uptime));
    end.zip(fault.quotes().filter_map(uptime).max())
        .is_none_or(|(end, last)| end.saturating_sub(last) <= MAX_SILENT_SECONDS)
}
