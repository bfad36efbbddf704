//! What terminal text shows of objects that no other rule can judge from it.

use itertools::Itertools;

use crate::cluster::{Cluster, Event, Resolution, minutes};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::{Phrase, TOPOLOGY};
use crate::rules::Rule;

/// A warning that stopped this long before an object's last event is over.
const OVER: chrono::TimeDelta = minutes(20);
const REPEATED: i64 = 3;
const WARNINGS_QUOTED: usize = 4;

/// The warnings about an object whose state is not shown.
pub fn warning_events<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let by_object =
        cluster.events().chunk_by(|one, next| one.about == next.about).filter(|_| cluster.coverage.is_pasted);
    let observations = by_object.filter_map(|events| {
        let (about, latest) = (&events[0].about, events.last()?);
        let is_unseen = match cluster.resolve(about) {
            Resolution::Found(object) => !object.at("status").is_set(),
            Resolution::Missing => false,
            Resolution::NotGathered => true,
        };
        let is_bad =
            |event: &&Event| (event.is_warning || event.reason.starts_with("Failed")) && !event.is_settled_by(events);
        let warnings =
            events.iter().rev().filter(is_bad).filter(|event| latest.last - event.last <= OVER).collect_vec();
        let last = warnings.first().filter(|_| is_unseen)?;
        let has_recovered = !latest.is_warning && latest.last > last.last && Phrase::Recovered.is_in(&latest.reason);
        let telling = warnings.iter().sorted_by_key(|event| Phrase::Retry.is_in(&event.message));
        let mut quotes = telling.take(WARNINGS_QUOTED).map(|event| event.quote());
        let observation = Observation::new(rule, about, None, Evidence::Clue(quotes.next()?))
            .clues(quotes)
            .value("reason", &last.reason);
        let is_repeated = warnings.iter().map(|event| event.count).sum::<i64>() >= REPEATED;
        match () {
            _ if has_recovered => None,
            _ if cluster.are_operators_well() && !cluster.is_app_on_openshift(about) => {
                Some(observation.at_most(Standing::Latent))
            }
            _ => Some(observation.at_most(if is_repeated { Standing::Active } else { Standing::Young })),
        }
    });
    observations.collect()
}

/// An object of any other kind that says, by the conventions of Kubernetes, that it fails.
pub fn reports_trouble<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let others = cluster.objects().filter(|object| {
        cluster.coverage.is_pasted && !TOPOLOGY.judged.iter().any(|kind| *kind == object.subject.kind)
    });
    let observations = others.filter_map(|object| {
        let bad = object.conditions().filter(|condition| condition.is_bad());
        let bad = bad.sorted_by_key(|condition| condition.message().is_empty()).collect_vec();
        let has_failed =
            ["status.phase", "status.state"].into_iter().find(|path| Phrase::BadPhase.is_in(object.text(path)));
        let of_phase = has_failed.into_iter().flat_map(|path| ["status.message", "status.reason", path]);
        let stated = ["status.errorMessage", "status.failureMessage"]
            .into_iter()
            .chain(of_phase)
            .filter_map(|path| object.quote(path));
        let mut clues = stated.chain(bad.iter().map(|condition| condition.quote()));
        let since = bad.iter().filter_map(|condition| condition.since()).min();
        Some(
            Observation::new(rule, &object.subject, since, Evidence::Clue(clues.next()?))
                .clues(clues.take(3))
                .warnings(cluster, &object.subject),
        )
    });
    observations.collect()
}
