//! InstallPlans, ClusterServiceVersions and the OperatorGroups that they need.

use itertools::Itertools;

use super::olm_subscriptions::{group_culprit, has_never_resolved, with_unpack_job};
use crate::cluster::{Cluster, Object, Quote, Subject, Time, words};
use crate::detect::{Evidence, Observation, Standing};
use crate::knowledge::Phrase;
use crate::rules::Rule;

/// Copies lie in every namespace that an operator watches, and only mirror the original.
fn original_csvs(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    cluster.all("ClusterServiceVersion").filter(|csv| {
        let home = csv.annotation("olm.operatorNamespace");
        csv.text("status.reason") != "Copied"
            && !csv.label("olm.copiedFrom").exists()
            && (home.is_empty() || home == csv.namespace())
    })
}

fn csvs_of(plan: &Object) -> impl Iterator<Item = Subject> {
    let names = plan.list("spec.clusterServiceVersionNames").iter();
    names.map(|name| Subject::new("ClusterServiceVersion", plan.namespace(), name.as_str()))
}

/// Plans that a later plan, or a finished install, has not made history.
fn current_plans(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    cluster.all("InstallPlan").filter(|plan| {
        let subscriptions = cluster.within("Subscription", plan.namespace());
        let referred: Vec<&str> =
            subscriptions.map(|one| one.text("status.installPlanRef.name")).filter(|name| !name.is_empty()).collect();
        let has_succeeded = |csv: Subject| cluster.get(&csv).is_some_and(|csv| csv.text("status.phase") == "Succeeded");
        let is_installed = csvs_of(plan).next().is_some() && csvs_of(plan).all(has_succeeded);
        !is_installed && (referred.is_empty() || referred.contains(&plan.name()))
    })
}

/// What a plan that is not complete says of itself, and since when.
fn trouble(plan: &Object) -> Option<(Quote, Option<Time>)> {
    let installed = plan.condition_is("Installed", "False");
    let lookups = plan.list("status.bundleLookups").iter().flat_map(|lookup| lookup.list("conditions"));
    let of_lookup = || lookups.filter_map(|condition| plan.quote_field(condition.at("message"))).next_back();
    let quote = installed
        .map(|condition| condition.quote())
        .or(plan.quote("status.message"))
        .or_else(of_lookup)
        .or(plan.quote("status.phase"))?;
    Some((quote, installed.and_then(|condition| condition.since()).or(plan.created())))
}

pub fn plan_failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = current_plans(cluster).filter_map(|plan| {
        let has_failed = plan.text("status.phase") == "Failed";
        let is_stuck = plan.text("status.phase") == "Installing" && !cluster.is_within(plan.created(), rule.grace());
        let (quote, since) = trouble(plan).filter(|_| has_failed || is_stuck)?;
        let mut observation = Observation::new(rule, &plan.subject, since, Evidence::Clue(quote))
            .facts(plan.quote("status.phase"))
            .value("outcome", if has_failed { "failed" } else { "is stuck" })
            .value("csv", csvs_of(plan).map(|csv| csv.name).join(", "))
            .caused_by(group_culprit(cluster, plan.namespace()));
        if has_failed {
            observation.grace = chrono::TimeDelta::zero();
        }
        let lookup = plan.list("status.bundleLookups").first().filter(|_| observation.says(Phrase::Unpacking));
        Some(match lookup {
            Some(lookup) => with_unpack_job(cluster, observation, lookup.text("catalogSourceRef.namespace")),
            None => observation,
        })
    });
    observations.collect()
}

pub fn needs_approval<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let waiting = current_plans(cluster).filter(|plan| plan.text("status.phase") == "RequiresApproval");
    let observations = waiting.filter_map(|plan| {
        // One manual Subscription makes the plan of its whole namespace manual.
        let manual = cluster
            .within("Subscription", plan.namespace())
            .filter(|one| one.text("spec.installPlanApproval") == "Manual");
        let observation =
            Observation::new(rule, &plan.subject, plan.created(), Evidence::Fact(plan.quote("status.phase")?))
                .facts(plan.quote("spec.approval"))
                .facts(manual.filter_map(|subscription| subscription.quote("spec.installPlanApproval")));
        Some(observation.value("csv", csvs_of(plan).map(|csv| csv.name).join(", ")))
    });
    observations.collect()
}

pub fn csv_failed<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let unfinished = original_csvs(cluster)
        .filter(|csv| matches!(csv.text("status.phase"), "Failed" | "Pending" | "InstallReady" | "Installing"));
    let observations = unfinished.filter_map(|csv| {
        // A failing install cycles through its phases, so the last transition says little.
        let history = csv.list("status.conditions").iter().rev().take_while(|entry| entry.text("phase") != "Succeeded");
        let since = history
            .filter_map(|entry| entry.time("lastTransitionTime"))
            .chain(csv.time("status.lastTransitionTime"))
            .min();
        let unmet =
            csv.list("status.requirementStatus").iter().filter(|requirement| requirement.text("status") != "Present");
        let plans = cluster.within("InstallPlan", csv.namespace()).filter(|plan| csvs_of(plan).contains(&csv.subject));
        let is_its_own = |deployment: &&Object| {
            deployment.owners().contains(&csv.subject) || deployment.label("olm.owner").as_str() == csv.name()
        };
        // While a requirement is not met, OLM does not look at the Deployments, which may fail for the same lack.
        let is_installing = csv.text("status.reason") != "RequirementsNotMet";
        let deployments = cluster.within("Deployment", csv.namespace()).filter(|one| is_installing && is_its_own(one));
        let mut observation = Observation::new(
            rule,
            &csv.subject,
            since.or(csv.created()),
            Evidence::Clue(csv.quote("status.message").or(csv.quote("status.phase"))?),
        )
        .clues(csv.quote("status.reason"))
        .facts(
            unmet
                .take(2)
                .flat_map(|requirement| ["name", "message"].map(|key| csv.quote_field(requirement.at(key))))
                .flatten(),
        )
        .caused_by(plans.chain(deployments).map(|object| object.subject.clone()))
        .caused_by(group_culprit(cluster, csv.namespace()));
        if csv.text("status.phase") != "Failed" && cluster.is_within(observation.during.since, rule.grace()) {
            observation = observation.at_most(Standing::Young);
        }
        Some(observation)
    });
    observations.collect()
}

/// Where OLM makes no InstallPlan, only its log says that the number of OperatorGroups is why.
fn held_by_groups(cluster: &Cluster, subscription: &Object, complaint: Phrase) -> Option<Quote> {
    if !has_never_resolved(cluster, subscription) {
        return None;
    }
    let logs = cluster.logs_in("openshift-operator-lifecycle-manager").iter();
    let of_catalog = logs.filter(|log| log.origin.pod.starts_with("catalog-operator"));
    let mut lines = of_catalog.flat_map(|log| &log.digest.complaints).map(|one| &one.quote);
    let is_about_it = |text: &str| words(text).any(|(word, _)| word == subscription.namespace());
    if let Some(line) = lines.find(|line| complaint.is_in(&line.text) && is_about_it(&line.text)) {
        return Some(line.clone());
    }
    // A gather has the OperatorGroups of all namespaces, or of none.
    let count = cluster.within("OperatorGroup", subscription.namespace()).count();
    let are_all_there = cluster.has("OperatorGroup") && !cluster.coverage.is_pasted && !cluster.coverage.is_excerpt;
    let is_so = if complaint == Phrase::NoGroup { count == 0 && are_all_there } else { count > 1 };
    is_so.then(|| subscription.quote_name())
}

/// An observation of the culprit for each install that complains of the number of OperatorGroups.
fn group_observations<'r>(
    cluster: &Cluster,
    rule: &'r Rule,
    csv_reason: &str,
    complaint: Phrase,
) -> Vec<Observation<'r>> {
    let of_csvs = original_csvs(cluster).filter(|csv| csv.text("status.reason") == csv_reason).filter_map(|csv| {
        Some((csv, csv.quote("status.message").or(csv.quote("status.reason"))?, csv.time("status.lastTransitionTime")))
    });
    let unfinished = current_plans(cluster).filter(|plan| plan.text("status.phase") != "Complete");
    let of_plans = unfinished.filter_map(|plan| {
        trouble(plan).filter(|(quote, _)| complaint.is_in(&quote.text)).map(|(quote, since)| (plan, quote, since))
    });
    let of_subscriptions = cluster
        .all("Subscription")
        .filter_map(|one| Some((one, held_by_groups(cluster, one, complaint)?, one.created())));
    let observations = of_csvs.chain(of_plans).chain(of_subscriptions).filter_map(|(install, quote, since)| {
        let groups = cluster.within("OperatorGroup", install.namespace());
        let observation =
            Observation::new(rule, &group_culprit(cluster, install.namespace())?, since, Evidence::Fact(quote));
        Some(observation.facts(groups.map(Object::quote_name)).value("home", install.namespace()))
    });
    observations.collect()
}

pub fn group_duplicate<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    group_observations(cluster, rule, "TooManyOperatorGroups", Phrase::TooManyGroups)
}

pub fn group_missing<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    let observations = group_observations(cluster, rule, "NoOperatorGroup", Phrase::NoGroup).into_iter();
    observations
        .map(|observation| {
            observation.absence("no OperatorGroup among the gathered OLM objects of this namespace".to_owned())
        })
        .collect()
}
