//! Subscriptions that do not resolve, and the catalogs that they resolve against.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::cluster::{Cluster, Detail, Event, Minor, Object, Quote, Subject, Time};
use crate::detect::absence::Expected;
use crate::detect::{Evidence, Observation, Standing, last_words};
use crate::knowledge::Phrase;
use crate::rules::{Confidence, Rule};

/// OLM takes up to this long to make a first InstallPlan.
const FIRST_PLAN: chrono::TimeDelta = crate::cluster::minutes(5);

fn catalog_of(subscription: &Object) -> Subject {
    Subject::new("CatalogSource", subscription.text("spec.sourceNamespace"), subscription.text("spec.source"))
}

/// The newest of several OperatorGroups, or the namespace when it has none.
pub fn group_culprit(cluster: &Cluster, namespace: &str) -> Option<Subject> {
    let groups: Vec<&Object> = cluster.within("OperatorGroup", namespace).collect();
    let newest = groups.iter().max_by_key(|group| group.created());
    let lacks_account = groups.iter().any(|group| group.condition_is("OperatorGroupServiceAccount", "True").is_some());
    (groups.len() != 1 || lacks_account)
        .then(|| newest.map_or(Subject::cluster_scoped("Namespace", namespace), |group| group.subject.clone()))
}

pub fn has_never_resolved(cluster: &Cluster, subscription: &Object) -> bool {
    let results = ["status.installedCSV", "status.currentCSV", "status.installPlanRef", "status.installplan"];
    !results.iter().any(|path| subscription.at(path).is_set())
        && !cluster.owned_by(&subscription.subject).any(|owned| owned.subject.kind == "InstallPlan")
        && !cluster.is_within(subscription.created(), FIRST_PLAN)
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', ':', '"', '\n']).collect()
}

/// Why resolution fails in a namespace: from a condition, or before 4.9 from an event that is
/// stored in `default`.
struct Failure<'a> {
    message: &'a str,
    quotes: Vec<Quote>,
    since: Option<Time>,
    event: Option<&'a Event>,
}

fn failure_in<'a>(cluster: &'a Cluster, namespace: &'a str) -> Option<Failure<'a>> {
    let subscriptions = || cluster.within("Subscription", namespace);
    let event = cluster
        .events_about(&Subject::cluster_scoped("Namespace", namespace))
        .iter()
        .rfind(|event| event.reason == "ResolutionFailed");
    let condition = subscriptions().find_map(|subscription| subscription.condition_is("ResolutionFailed", "True"));
    // An event can outlive its fault by hours.
    let is_current = |event: &&Event| {
        subscriptions().any(|one| has_never_resolved(cluster, one) && one.created() <= Some(event.last))
    };
    let event = event.filter(|event| condition.is_some() || is_current(event));
    Some(Failure {
        message: condition.map(|condition| condition.message()).or(event.map(|event| event.message.as_str()))?,
        quotes: condition.map(|condition| condition.quote()).into_iter().chain(event.map(Event::quote)).collect(),
        since: condition.and_then(|condition| condition.since()).or(event.map(|event| event.first)),
        event: event.filter(|_| condition.is_none()),
    })
}

/// Resolution is per namespace, and its condition lands on every Subscription there. Only those
/// that it names are to blame.
fn blamed_in<'a>(cluster: &'a Cluster, namespace: &'a str, failure: &Failure) -> Option<&'a Object> {
    let said = words(failure.message);
    cluster.within("Subscription", namespace).max_by_key(|one| {
        let is_named = said.contains(&one.name()) || said.contains(&one.text("spec.name"));
        (is_named, !one.at("status.installedCSV").is_set(), one.created())
    })
}

pub fn unresolvable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let mut observations = Vec::new();
    for namespace in cluster.all("Subscription").map(Object::namespace).dedup() {
        let Some(failure) = failure_in(cluster, namespace) else { continue };
        let said = words(failure.message);
        let Some(blamed) = blamed_in(cluster, namespace, &failure) else { continue };
        let since = failure.since.or(blamed.time("status.lastUpdated")).or(blamed.created());
        let mut observation = Observation::new(rule, &blamed.subject, since, Evidence::Clue(failure.quotes[0].clone()))
            .clues(failure.quotes)
            .facts(
                ["spec.channel", "spec.startingCSV", "spec.source"].into_iter().filter_map(|path| blamed.quote(path)),
            )
            .value("package", blamed.text("spec.name"))
            .value("catalog_namespace", blamed.text("spec.sourceNamespace"));
        if failure.event.is_some() {
            observation.caveats.push(
                "OLM reports this only in an event on the Namespace, which is stored in namespace default.".to_owned(),
            );
        }

        let is_named_catalog = |catalog: &&Object| {
            let (name, home) = (catalog.name(), catalog.namespace());
            said.contains(&&*format!("{home}/{name}"))
                || said.contains(&&*format!("{name}/{home}"))
                || failure.message.contains(&format!(" catalog {name} "))
        };
        let is_unreachable = Phrase::CatalogUnreachable.is_in(failure.message);
        observation
            .known_causes
            .extend(cluster.all("CatalogSource").filter(is_named_catalog).map(|catalog| catalog.subject.clone()));
        if Phrase::FromCatalog.is_in(failure.message) {
            observation.known_causes.push(catalog_of(blamed));
        }
        if is_unreachable {
            observation.specificity = Confidence::Medium;
        }
        for orphan in Phrase::OrphanedCsv.captures(failure.message).take(1) {
            observation.siblings.push(Subject::new("ClusterServiceVersion", namespace, &orphan["name"]));
        }
        observations.push(observation);
    }
    observations
}

/// Subscriptions with nothing to show: no InstallPlan, and no error of their own.
pub fn stalled<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let is_unpacking = |one: &Object| {
        ["BundleUnpacking", "BundleUnpackFailed"].iter().any(|kind| one.condition_is(kind, "True").is_some())
    };
    let silent = cluster.all("Subscription").filter(|one| {
        (one.is_whole() || one.detail > Detail::Row && one.created().is_some())
            && has_never_resolved(cluster, one)
            && !is_unpacking(one)
    });
    let namespaces = cluster.all("Subscription").map(Object::namespace).dedup();
    let failing: BTreeMap<&str, Subject> = namespaces
        .filter_map(|namespace| {
            Some((namespace, blamed_in(cluster, namespace, &failure_in(cluster, namespace)?)?.subject.clone()))
        })
        .collect();
    let observations = silent.map(|subscription| {
        let paths = ["spec.channel", "spec.name", "spec.startingCSV", "spec.source"];
        let mut asked = paths.into_iter().filter_map(|path| subscription.quote(path));
        let first = asked.next().unwrap_or_else(|| subscription.quote_name());
        let observation = Observation::new(rule, &subscription.subject, subscription.created(), Evidence::Fact(first))
            .facts(asked)
            .absence(
                "no InstallPlan or CSV: its status refers to none, and no gathered InstallPlan is owned by it"
                    .to_owned(),
            )
            .facts(subscription.condition("CatalogSourcesUnhealthy").map(|condition| condition.quote()))
            .value("package", subscription.text("spec.name"))
            .value("catalog_namespace", subscription.text("spec.sourceNamespace"))
            .caused_by([catalog_of(subscription)])
            .caused_by(group_culprit(cluster, subscription.namespace()));
        if let Some(blamed) = failing.get(subscription.namespace()) {
            return observation.caused_by([blamed.clone()]);
        }
        let namespace = Subject::cluster_scoped("Namespace", subscription.namespace());
        let expected = Expected {
            about: &namespace,
            reasons: &["ResolutionFailed"],
            trigger: subscription.created(),
            trigger_words: "the Subscription was created",
            emitted_from: Some(Minor(4, 6)),
        };
        expected.check(cluster, observation).caused_by([Subject::new(
            "Deployment",
            "openshift-operator-lifecycle-manager",
            "catalog-operator",
        )])
    });
    observations.collect()
}

pub fn bundle_unpack_failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("Subscription").filter_map(|subscription| {
        let condition = subscription.condition_is("BundleUnpackFailed", "True")?;
        let observation = Observation::of_condition(rule, &subscription.subject, condition);
        Some(with_unpack_job(cluster, observation, subscription.text("spec.sourceNamespace")))
    });
    observations.collect()
}

/// A deadline is not a cause. The job's pod is deleted with it, but its events still say why.
pub fn with_unpack_job<'r>(cluster: &Cluster, observation: Observation<'r>, namespace: &str) -> Observation<'r> {
    // Unpack jobs are named by a digest, of which a retry keeps the start.
    let is_unpack =
        |job: &&Object| job.name().len() > 50 && job.name().bytes().take(50).all(|byte| byte.is_ascii_hexdigit());
    let failed = cluster
        .within("Job", namespace)
        .filter(is_unpack)
        .filter_map(|job| Some((job, job.condition_is("Failed", "True")?)));
    let Some((job, failure)) = failed.max_by_key(|(_, failure)| failure.since()) else { return observation };
    let is_of_its_pod = |event: &&Event| event.about.kind == "Pod" && event.about.name.starts_with(&job.name()[..50]);
    let warnings = cluster.events().iter().filter(|event| event.is_warning).filter(is_of_its_pod);
    let mut observation =
        observation.facts([failure.quote()]).value("job", job.name()).value("catalog_namespace", namespace);
    observation.during.since = observation.during.since.or(failure.since());
    if let Some(event) = warnings.max_by_key(|event| event.message.len()) {
        observation.lead_with(event.quote());
    }
    let logs = cluster.logs_in(namespace).iter().filter(|log| log.origin.pod.starts_with(&job.name()[..50]));
    let telling = logs.map(|log| (log.ends, last_words::of_crash(log))).filter(|(_, words)| !words.is_empty());
    if let Some((_, words)) = telling.max_by_key(|(ends, _)| *ends) {
        if let Some(deciding) = words[0].quote() {
            observation.lead_with(deciding.clone());
        }
        observation.add(words);
    }
    let has_no_pod = cluster.events_about(&job.subject).iter().any(|event| event.reason == "FailedCreate");
    observation.caused_by(has_no_pod.then(|| job.subject.clone()))
}

pub fn catalog_unavailable<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("CatalogSource").filter_map(|catalog| {
        let state = catalog.at("status.connectionState.lastObservedState");
        let error = catalog.quote("status.message").filter(|_| !catalog.text("status.reason").is_empty());
        let is_down = matches!(state.as_str(), "TRANSIENT_FAILURE" | "CONNECTING")
            || (error.is_some() && state.as_str() != "READY");
        let quote = error.clone().or(catalog.quote_field(state)).filter(|_| is_down)?;
        let pods = cluster
            .within("Pod", catalog.namespace())
            .filter(|pod| pod.label("olm.catalogSource").as_str() == catalog.name());
        let mut observation =
            Observation::new(rule, &catalog.subject, None, Evidence::Clue(quote)).facts(catalog.quote_field(state));
        for pod in pods.filter(|pod| !pod.is_ready()) {
            let waiting = super::pods::containers(pod);
            observation = observation
                .warnings(cluster, &pod.subject)
                .clues(waiting.filter_map(|container| pod.quote_field(container.at("state.waiting.message"))));
        }
        // A catalog reconnects whenever its pod is replaced.
        let is_in_passing = state.as_str() == "CONNECTING" || cluster.is_within(catalog.created(), FIRST_PLAN);
        Some(if is_in_passing { observation.at_most(Standing::Latent) } else { observation })
    });
    observations.collect()
}

pub fn catalog_missing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = cluster.all("Subscription").filter_map(|subscription| {
        let catalog = catalog_of(subscription);
        let reported = subscription
            .condition_is("CatalogSourcesUnhealthy", "True")
            .filter(|condition| Phrase::CatalogMissing.is_in(condition.message()));
        let switches = switched_off(cluster, &catalog);
        let is_absent = cluster.get(&catalog).is_none()
            && (reported.is_some()
                || !switches.is_empty()
                || cluster.within("CatalogSource", &catalog.namespace).any(Object::is_whole));
        let quote =
            reported.map(|condition| condition.quote()).or(subscription.quote("spec.source")).filter(|_| is_absent)?;
        let since = reported.and_then(|condition| condition.since()).or(subscription.created());
        let observation = Observation::new(rule, &catalog, since, Evidence::Fact(quote))
            .facts(subscription.quote("spec.source"))
            .facts(switches)
            .caused_by([Subject::cluster_scoped("OperatorHub", "cluster")]);
        Some(observation.absence(format!("no {catalog} among the gathered catalogs")))
    });
    observations.collect()
}

/// The OperatorHub, where it has removed a catalog that a Subscription needs.
pub fn catalog_switched_off<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let hub = Subject::cluster_scoped("OperatorHub", "cluster");
    // People switch the default catalogs off to put a mirror of the same name in their place.
    let missing = cluster.all("Subscription").map(catalog_of).filter(|catalog| cluster.get(catalog).is_none());
    for catalog in missing {
        let switches = switched_off(cluster, &catalog);
        if let Some(first) = switches.first() {
            let observation = Observation::new(rule, &hub, None, Evidence::Fact(first.clone()));
            return vec![observation.facts(switches).value("catalog", &catalog.name)];
        }
    }
    Vec::new()
}

/// Where the OperatorHub says that `catalog` is one of the default catalogs, and is disabled.
fn switched_off(cluster: &Cluster, catalog: &Subject) -> Vec<Quote> {
    let quotes = cluster.all("OperatorHub").filter_map(|hub| {
        let mut sources = hub.list("status.sources").iter().chain(hub.list("spec.sources"));
        let own = sources.find(|one| one.text("name") == catalog.name).filter(|own| own.is_true("disabled"))?;
        let all = hub.quote("spec.disableAllDefaultSources").filter(|switch| switch.text == "true");
        Some(all.into_iter().chain(hub.quote_field(own.at("disabled"))))
    });
    quotes.flatten().collect()
}
