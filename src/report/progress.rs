//! Where the time of the latest install or update went.

use std::cmp::Reverse;

use itertools::Itertools;

use super::format::Finding;
use super::history::{Incident, Progress, Stall, Took};
use crate::cluster::{Cluster, Event, Object, Subject, Time, minutes};
use crate::correlate::Role;
use crate::knowledge::Operator;

const STALLS: usize = 3;
const SHORTEST_STALL: chrono::TimeDelta = minutes(1);

struct Release<'a> {
    cluster: &'a Cluster,
    is_install: bool,
    from: Time,
    /// When it completed, or else the time of collection.
    end: Time,
    is_complete: bool,
    title: String,
}

impl<'a> Release<'a> {
    fn latest(cluster: &'a Cluster) -> Option<Self> {
        let latest = cluster.history().first().filter(|_| !cluster.coverage.is_pasted)?;
        let (from, to) = (latest.time("startedTime")?, latest.time("completionTime"));
        let is_install = cluster.history().iter().skip(1).all(|earlier| earlier.text("state") != "Completed");
        let title = format!("The {} {}", if is_install { "install of" } else { "update to" }, latest.text("version"));
        Some(Self { cluster, is_install, from, end: to.or(cluster.now)?, is_complete: to.is_some(), title })
    }

    /// For a job that has intervals, and no gather.
    fn recorded(cluster: &'a Cluster) -> Option<Self> {
        let events = &cluster.intervals().events;
        let latest = |reason: &str| events.iter().filter(|one| one.reason == reason).map(|one| one.first).max();
        let from = latest("UpgradeStarted")?;
        let to = latest("UpgradeComplete").filter(|to| *to >= from);
        let end = to.or(events.iter().map(|one| one.last).max())?;
        Some(Self { cluster, is_install: false, from, end, is_complete: to.is_some(), title: "The update".to_owned() })
    }

    /// Each operator's longest stretch of progress before the nodes' turn, in which all progress again.
    fn recorded_operators(&self) -> Vec<Took> {
        let events = self.cluster.intervals().events.iter();
        let stretches = events.filter(|one| {
            one.about.kind == "ClusterOperator" && one.reason == "Progressing=True" && self.holds(&one.first)
        });
        let length = |one: &Event| one.last - one.first;
        let of_nodes = stretches.clone().filter(|one| one.about.name == "machine-config").max_by_key(|one| length(one));
        let before = stretches.filter(|one| of_nodes.is_none_or(|nodes| one.first <= nodes.first));
        let longest = before.into_grouping_map_by(|one| &one.about).max_by_key(|_, one| length(one));
        let took = |one: &Event| {
            let to = Some(one.last.min(self.end)).filter(|to| self.is_complete || *to < self.end);
            Took { subject: one.about.clone(), from: one.first, to }
        };
        longest.into_values().map(took).collect()
    }

    fn recorded_nodes(&self, incidents: &[Incident]) -> Vec<Took> {
        let reboots = incidents.iter().filter(|one| one.planned && one.subject.kind == "Node" && self.holds(&one.from));
        reboots.map(|one| Took { subject: one.subject.clone(), from: one.from, to: Some(one.to) }).collect()
    }
    fn holds(&self, time: &Time) -> bool {
        (self.from..=self.end).contains(time)
    }

    /// Absent if it has yet to finish. A later change of a condition hides when it did.
    fn operator_finished(&self, operator: &Object, reported: &[(&str, Time)]) -> Option<Time> {
        let of_event =
            reported.iter().filter(|(name, at)| *name == operator.name() && self.holds(at)).map(|(_, at)| *at);
        let condition = if self.is_install {
            operator.condition_is("Available", "True")
        } else {
            operator.condition_is("Progressing", "False")
        };
        let of_condition = condition.and_then(|condition| condition.since()).filter(|at| self.holds(at));
        if self.is_install { of_condition } else { of_event.min().or(of_condition) }
            .filter(|_| !self.cluster.is_behind(operator))
    }

    fn operators(&self) -> Vec<Took> {
        let events = self
            .cluster
            .events()
            .iter()
            .filter(|event| event.reason.starts_with("Operator") && event.message.contains("versions changed"));
        let reported = events.filter_map(|event| Some((event.changed_operator()?, event.last))).collect_vec();
        let level = |operator: &Object| Operator::named(operator.name()).run_level;
        let ends =
            self.cluster.all("ClusterOperator").map(|one| (one, self.operator_finished(one, &reported))).collect_vec();
        let mut steps = Vec::new();
        for &(operator, to) in
            ends.iter().filter(|(one, to)| to.is_some() || self.cluster.is_behind(one) && !self.is_complete)
        {
            // An install starts all at once. In an update each run level waits for those before it.
            let earlier =
                ends.iter().filter(|(other, _)| !self.is_install && level(other) < level(operator)).collect_vec();
            if to.is_none() && earlier.iter().any(|(other, _)| self.cluster.is_behind(other)) {
                continue;
            }
            let turn = earlier.iter().filter_map(|(_, end)| *end).filter(|end| to.is_none_or(|to| *end <= to)).max();
            steps.push(Took { subject: operator.subject.clone(), from: turn.unwrap_or(self.from), to });
        }
        steps
    }

    fn nodes(&self) -> Vec<Took> {
        let mut steps = Vec::new();
        for node in self.cluster.all("Node") {
            let times = |reasons: &'static [&str]| {
                let events = self
                    .cluster
                    .events_about(&node.subject)
                    .iter()
                    .filter(|event| reasons.contains(&event.reason.as_str()));
                events.flat_map(|event| [event.first, event.last])
            };
            let (from, to) = match self.is_install {
                true => (
                    node.created(),
                    times(&["NodeReady"]).min().or(node.condition_is("Ready", "True").and_then(|ready| ready.since())),
                ),
                false => (times(&["Cordon"]).filter(|at| self.holds(at)).min(), times(&["Uncordon", "NodeDone"]).max()),
            };
            if let Some(from) = from.filter(|from| *from <= self.end && (to >= Some(*from) || !self.is_complete)) {
                steps.push(Took { subject: node.subject.clone(), from, to: to.filter(|to| *to >= from) });
            }
        }
        steps.retain(|step| !self.is_install || step.to.is_none_or(|to| to <= self.end));
        steps
    }

    fn pools(&self, nodes: &[Took]) -> Vec<Took> {
        let mut steps = Vec::new();
        for pool in self.cluster.all("MachineConfigPool").filter(|_| !self.is_install) {
            let is_member = |step: &&Took| {
                self.cluster
                    .get(&step.subject)
                    .is_some_and(|node| crate::cluster::NodeView(node).pool() == Some(pool.name()))
            };
            let began = pool.condition_is("Updating", "True").and_then(|updating| updating.since());
            let to = pool.condition_is("Updated", "True").and_then(|updated| updated.since());
            if let Some(from) = began.or(nodes.iter().filter(is_member).map(|step| step.from).min()) {
                steps.push(Took { subject: pool.subject.clone(), from, to: to.filter(|to| *to >= from) });
            }
        }
        steps
    }

    fn phases(&self, operators: &[Took]) -> Vec<Took> {
        let phase = |name: &str, from, to| Took { subject: Subject::cluster_scoped("Phase", name), from, to };
        if self.is_install {
            let is_end = |event: &&Event| event.reason == "ShutdownInitiated" && event.about.kind == "Namespace";
            let Some(end) =
                self.cluster.events().iter().find(is_end).map(|event| event.first).filter(|at| self.holds(at))
            else {
                return Vec::new();
            };
            return vec![
                phase("bootstrap", self.from, Some(end)),
                phase("operators", end, self.is_complete.then_some(self.end)),
            ];
        }
        let name = |step: &Took| match Operator::named(&step.subject.name).run_level {
            ..30 => "control plane",
            30..70 => "operators",
            70..80 => "network",
            _ => "nodes",
        };
        let phases = operators.iter().into_group_map_by(|step| name(step)).into_iter().filter_map(|(name, steps)| {
            let ends: Option<Vec<Time>> = steps.iter().map(|step| step.to).collect();
            let (from, to) = (steps.iter().map(|step| step.from).min()?, ends.and_then(|ends| ends.into_iter().max()));
            // Its operators' times say nothing where they are all those of the phase before.
            (to != Some(from)).then(|| phase(name, from, to))
        });
        phases.collect()
    }

    fn stalls(&self, steps: &[Took], cause_of: impl Fn(&Subject, Time, Time) -> Option<String>) -> Vec<Stall> {
        let (mut stalls, mut from) = (Vec::new(), self.from);
        // Of those that finish together, the wait was for the one that took longest.
        let parts = steps.iter().filter(|step| step.subject.kind != "Phase");
        for step in parts.sorted_by_key(|step| (step.to.unwrap_or(self.end), step.from)) {
            let to = step.to.unwrap_or(self.end);
            if to - from >= SHORTEST_STALL {
                stalls.push(Stall {
                    from,
                    to,
                    waited_for: step.subject.clone(),
                    cause: cause_of(&step.subject, from, to),
                });
            }
            from = from.max(to);
        }
        stalls.into_iter().sorted_by_key(|stall| Reverse(stall.to - stall.from)).take(STALLS).collect()
    }
}

pub fn progress(cluster: &Cluster, incidents: &[Incident], findings: &[Finding]) -> Option<Progress> {
    let release = Release::latest(cluster).or_else(|| Release::recorded(cluster))?;
    let (operators, nodes) = if cluster.history().is_empty() {
        (release.recorded_operators(), release.recorded_nodes(incidents))
    } else {
        (release.operators(), release.nodes())
    };
    let mut steps = Vec::new();
    for part in [release.phases(&operators), operators, release.pools(&nodes), nodes] {
        steps.extend(part.into_iter().sorted_by_key(|step| (step.to.is_none(), step.to, step.subject.clone())));
    }
    let cause_of = |waited_for: &Subject, from: Time, to: Time| {
        let is_during = |one: &&Incident| one.to.min(to) - one.from.max(from) >= SHORTEST_STALL.min(one.to - one.from);
        let then = incidents.iter().filter(is_during).filter(|one| !one.planned || one.affected.len() > 1);
        // Nothing goes on without the API.
        let api = Subject::new("Service", "default", "kubernetes");
        let is_its_own =
            |one: &Subject| [waited_for, &api].contains(&one) || cluster.operator_of(one) == Some(&waited_for.name);
        let ended = then.filter(|one| one.concerns(is_its_own)).max_by_key(|one| one.weight());
        let open = findings.iter().find(|one| one.role == Role::Cause && to == release.end && !release.is_complete);
        open.map(|open| open.summary.clone()).or(ended.map(|ended| ended.summary.clone()))
    };
    let (title, from, to) = (release.title.clone(), release.from, release.is_complete.then_some(release.end));
    (!steps.is_empty()).then(|| Progress { title, from, to, stalls: release.stalls(&steps, cause_of), steps })
}
