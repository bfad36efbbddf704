//! What the snapshot says of one object: its state, relations, peers, changes and events.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Fact, LISTED};
use crate::cluster::{Field, Object, Quote, Reference, Resolution, Subject, Time, spoken};
use crate::correlate::{self, Role};
use crate::knowledge::{Phrase, TOPOLOGY};
use crate::query::{Case, catalogue, cells};
use crate::report;

const FIELDS_NAMED: usize = 4;
const EVENTS: usize = 6;

pub struct About<'c, 'a> {
    pub case: &'c Case<'a>,
    pub subject: &'c Subject,
    pub object: Option<&'a Object>,
}

fn shown(object: &Object, leaf: Option<&Field>) -> String {
    leaf.map_or("unset".to_owned(), |leaf| object.shown(leaf))
}

pub fn limited(facts: impl Iterator<Item = Fact>) -> Vec<Fact> {
    let mut facts = facts.unique_by(|fact| fact.says.clone()).collect_vec();
    let more = facts.drain(LISTED.min(facts.len())..).count();
    facts.extend((more > 0).then(|| Fact { says: format!("and {more} more"), subject: None, evidence: None }));
    facts
}

impl About<'_, '_> {
    pub fn fact(&self, says: String, quote: Option<Quote>) -> Fact {
        Fact { says, subject: None, evidence: quote.map(|quote| report::aside(self.case.cluster, &quote)) }
    }

    pub fn when(&self, time: Time) -> String {
        let ago =
            self.case.cluster.age(Some(time)).map_or(String::new(), |age| format!("{} before collection", spoken(age)));
        if time.is_dated() { format!("{} ({ago})", time.to_the_minute()) } else { ago }
    }

    pub fn state(&self) -> Vec<Fact> {
        let cluster = self.case.cluster;
        let Some(object) = self.object else {
            return vec![self.fact(format!("It {}.", self.standing(self.subject)), None)];
        };
        let group = object.text("apiVersion").split_once('/').map_or("", |(group, _)| group);
        let resource = catalogue::resource(cluster, &format!("{}.{group}", self.subject.plain_kind()));
        let columns = resource.map(|resource| catalogue::columns(cluster, &resource)).unwrap_or_default();
        let cells = columns.iter().map(|column| (&column.name, cells::cell(cluster, object, column)));
        let row = cells
            .filter(|(_, cell)| !cell.is_empty() && !cell.starts_with('<'))
            .map(|(name, cell)| format!("{name} {cell}"))
            .join(", ");
        let conditions = object.conditions().sorted_by_key(|condition| !condition.is_bad()).map(|condition| {
            let reason =
                Some(condition.reason()).filter(|reason| !reason.is_empty()).map(|reason| format!(" ({reason})"));
            let since = condition.since().map(|since| format!(" since {}", self.when(since)));
            let says = format!(
                "{}={}{}{}",
                condition.kind(),
                condition.status(),
                reason.unwrap_or_default(),
                since.unwrap_or_default()
            );
            self.fact(says, Some(condition.quote()))
        });
        let unfinished = object
            .list("status.initContainerStatuses")
            .iter()
            .filter(|init| init.number("state.terminated.exitCode") != Some(0));
        let statuses = unfinished.chain(object.list("status.containerStatuses"));
        let taints = object.list("spec.taints").iter().map(|taint| {
            self.fact(
                format!("Taint {}:{}", taint.text("key"), taint.text("effect")),
                object.quote_field(taint.at("key")),
            )
        });
        let deleted = object.quote("metadata.deletionTimestamp").map(|quote| {
            let finalizers = object.list("metadata.finalizers").iter().map(Field::as_str).join(", ");
            self.fact(format!("Being deleted; finalizers: [{finalizers}]"), Some(quote))
        });
        let row = self.fact(row, Some(object.quote_name()));
        limited(
            [row]
                .into_iter()
                .chain(deleted)
                .chain(statuses.map(|status| self.container(object, status)))
                .chain(taints)
                .chain(conditions),
        )
    }

    fn container(&self, pod: &Object, status: &Field) -> Fact {
        let described = |state: &Field| {
            let code = state.number("exitCode").map(|code| format!("exit code {code}"));
            [state.key.as_str(), state.text("reason"), code.as_deref().unwrap_or_default()]
                .iter()
                .filter(|part| !part.is_empty())
                .join(", ")
        };
        let (now, before) = (status.list("state").first(), status.list("lastState").first());
        let last =
            before.map(|state| format!("; restarts: {}, last {}", status.text("restartCount"), described(state)));
        let image = Some(status.text("image"))
            .filter(|image| !image.is_empty() && !status.is_true("ready"))
            .map(|image| format!("; image {image}"));
        let says = format!(
            "Container {}: {}{}{}",
            status.text("name"),
            now.map(described).unwrap_or_default(),
            last.unwrap_or_default(),
            image.unwrap_or_default()
        );
        let telling =
            now.into_iter().flat_map(|state| [state.at("message"), state.at("reason")]).chain([status.at("name")]);
        self.fact(says, telling.into_iter().find_map(|field| pod.quote_field(field)))
    }

    /// Completes "which …".
    fn role(&self, other: &Subject) -> Option<Role> {
        let mut conclusions = self.case.diagnosis.conclusions.iter();
        let about =
            conclusions.find(|one| one.observation.subject == *other || one.observation.siblings.contains(other));
        about.map(|conclusion| conclusion.role)
    }

    fn has_no_finding(&self, other: &Subject) -> bool {
        self.case.cluster.get(other).is_some() && self.role(other).is_none()
    }

    fn standing(&self, other: &Subject) -> &'static str {
        match (self.case.cluster.resolve(other), self.role(other)) {
            (Resolution::Missing, _) => "does not exist",
            (Resolution::NotGathered, _) => "was not gathered",
            (_, Some(Role::Cause)) => "is a cause",
            (_, Some(Role::Symptom)) => "is a symptom",
            (_, Some(Role::Observation)) => "has a finding",
            (_, None) => "has no finding",
        }
    }

    fn tie(&self, says: String, other: &Subject, quote: Option<Quote>) -> Fact {
        Fact { subject: Some(other.clone()), ..self.fact(says, quote) }
    }

    fn outward(&self, verb: &str, other: &Subject, quote: Option<Quote>) -> Fact {
        self.tie(format!("It {verb} {other}, which {}", self.standing(other)), other, quote)
    }

    fn inward(&self, verb: &str, other: &Subject, quote: Option<Quote>) -> Fact {
        self.tie(format!("{other}, which {}, {verb} it", self.standing(other)), other, quote)
    }

    pub fn depends_on(&self) -> Vec<Fact> {
        let cluster = self.case.cluster;
        let is_real = |reference: &&Reference| !reference.is_optional() || cluster.get(&reference.to).is_some();
        let references = cluster.references(self.subject, |relation| relation.to != "Namespace");
        let own = references.iter().filter(is_real).map(|one| self.outward(&one.relation.verb, &one.to, one.quote()));
        let applied =
            [self.object.map(|object| cluster.governors(object)).unwrap_or_default(), cluster.makers(self.subject)];
        let applied = applied.iter().flatten().map(|one| self.inward(&one.relation.verb, &one.from, one.quote()));
        let pods =
            cluster.pods_of(self.subject).map(|pod| self.outward("runs as", &pod.subject, Some(pod.quote_name())));
        let is_operator = self.subject.kind == "ClusterOperator";
        let parts = ["Deployment", "DaemonSet", "StatefulSet"]
            .into_iter()
            .filter(|_| is_operator)
            .flat_map(|kind| cluster.parts_of(&self.subject.name, kind));
        let parts = parts.map(|part| self.outward("answers for", &part.subject, Some(part.quote_name())));
        let needed = crate::knowledge::Operator::named(&self.subject.name).needs.iter().filter(|_| is_operator);
        let needed = needed.filter_map(|name| cluster.get(&Subject::cluster_scoped("ClusterOperator", name)));
        limited(
            own.chain(applied)
                .chain(pods)
                .chain(parts)
                .chain(needed.map(|one| self.outward("needs", &one.subject, Some(one.quote_name())))),
        )
    }

    pub fn needed_by(&self) -> Vec<Fact> {
        let cluster = self.case.cluster;
        let named = |subject: &Subject| cluster.get(subject).map(Object::quote_name);
        let owners = self.object.into_iter().flat_map(|object| {
            let quote =
                object.list("metadata.ownerReferences").first().and_then(|owner| object.quote_field(owner.at("name")));
            object
                .owners()
                .chain(cluster.workload_of(object))
                .map(move |owner| self.inward("owns", &owner, quote.clone()))
        });
        let operator = cluster
            .operator_of(self.subject)
            .map(|name| Subject::cluster_scoped("ClusterOperator", name))
            .filter(|operator| operator != self.subject);
        let operator = operator
            .filter(|operator| cluster.get(operator).is_some())
            .map(|operator| self.inward("answers for", &operator, named(&operator)));
        let needing = cluster.all("ClusterOperator").filter(|other| {
            self.subject.kind == "ClusterOperator"
                && crate::knowledge::Operator::named(other.name()).needs.iter().any(|name| *name == self.subject.name)
        });
        let referrers =
            cluster.referrers(self.subject).into_iter().sorted_by_cached_key(|one| self.has_no_finding(&one.from));
        let referrers =
            referrers.map(|one| self.inward(&one.relation.verb, &one.from, one.quote().or_else(|| named(&one.from))));
        limited(
            owners
                .chain(operator)
                .chain(needing.map(|other| self.inward("needs", &other.subject, Some(other.quote_name()))))
                .chain(referrers),
        )
    }

    pub fn peers(&self) -> Vec<Fact> {
        let Some(object) = self.object.filter(|_| TOPOLOGY.peers.contains_key(self.subject.kind.as_str())) else {
            return Vec::new();
        };
        let peers = self.case.cluster.peers_of(object);
        let well = peers.iter().copied().filter(|peer| self.has_no_finding(&peer.subject)).collect_vec();
        let contrast = correlate::contrast(&[object], if well.is_empty() { &peers } else { &well });
        let peer = contrast.as_ref().map_or(object, |contrast| contrast.healthy);
        let differences = contrast.iter().flat_map(|contrast| &contrast.differences).map(|one| {
            let (own, usual) = (shown(object, one.sick), shown(peer, one.healthy));
            let says = format!("{} is {own}, where its peers have {usual}", one.path);
            self.fact(says, one.sick.and_then(|leaf| object.quote_setting(leaf.first_scalar())))
        });
        let is_alike = contrast.is_none() && !peers.is_empty();
        let alike = is_alike.then(|| self.fact("No setting tells it from all of them".to_owned(), None));
        let listed = peers.iter().take(FIELDS_NAMED).map(|peer| {
            self.tie(
                format!("Its peer {} {}", peer.subject, self.standing(&peer.subject)),
                &peer.subject,
                Some(peer.quote_name()),
            )
        });
        limited(listed.chain(alike).chain(differences))
    }

    /// Newest first.
    pub fn changes(&self) -> Vec<Fact> {
        let Some(object) = self.object else { return Vec::new() };
        let created = object.created().map(|at| (at, "created".to_owned(), object.quote("metadata.creationTimestamp")));
        let writes = object
            .list("metadata.managedFields")
            .iter()
            .filter(|entry| entry.text("subresource") != "status")
            .filter_map(|entry| {
                let (manager, fields) = (entry.text("manager"), object.managed_by(entry.at("fieldsV1"), ""));
                let paths = fields
                    .iter()
                    .map(|(path, _)| path)
                    .filter(|_| Phrase::PersonsTool.is_in(manager))
                    .take(FIELDS_NAMED)
                    .join(", ");
                let says = if paths.is_empty() {
                    format!("written by {manager}")
                } else {
                    format!("written by {manager}, which set {paths}")
                };
                Some((entry.time("time")?, says, object.quote_setting(entry.at("manager"))))
            });
        let releases = object.list("status.history").iter().filter_map(|entry| {
            Some((
                entry.time("startedTime")?,
                format!("began release {} ({})", entry.text("version"), entry.text("state")),
                object.quote_field(entry.at("version")),
            ))
        });
        let changes = created
            .into_iter()
            .chain(writes)
            .chain(releases)
            .chain(self.revision())
            .sorted_by_key(|(at, ..)| Reverse(*at));
        limited(changes.map(|(at, says, quote)| self.fact(format!("{}: {says}", self.when(at)), quote)))
    }

    /// How the newest ReplicaSet of a Deployment differs from the one before.
    fn revision(&self) -> Vec<(Time, String, Option<Quote>)> {
        let sets = self.case.cluster.owned_by(self.subject).filter(|set| set.subject.kind == "ReplicaSet");
        let Some((new, old)) = sets.sorted_by_key(|set| Reverse(set.created())).next_tuple() else { return Vec::new() };
        let [after, before] = [new, old].map(|set: &Object| set.at("spec.template.spec").leaves(""));
        let paths = after.keys().merge(before.keys()).dedup().filter(|path| !new.may_be_secret(path));
        let changes = paths.filter_map(|path| {
            let (now, then) = (shown(new, after.get(path).copied()), shown(old, before.get(path).copied()));
            let quote = after
                .get(path)
                .and_then(|leaf| new.quote_setting(leaf.first_scalar()))
                .unwrap_or_else(|| new.quote_name());
            (now != then).then(|| {
                Some((new.created()?, format!("{} changed {path} from {then} to {now}", new.subject), Some(quote)))
            })?
        });
        changes.take(FIELDS_NAMED).collect()
    }

    /// The last warnings and the last of all, oldest first.
    pub fn events(&self) -> Vec<Fact> {
        let events = self.case.cluster.events_about(self.subject);
        let last = events.iter().filter(|event| event.is_warning).tail(EVENTS).chain(events.iter().tail(EVENTS));
        let facts = last.sorted().dedup().map(|event| {
            let kind = if event.is_warning { "Warning" } else { "Normal" };
            let repeats = if event.count > 1 { format!(", {} times", event.count) } else { String::new() };
            self.fact(format!("{}: {kind} {}{repeats}", self.when(event.last), event.reason), Some(event.quote()))
        });
        facts.collect()
    }
}
