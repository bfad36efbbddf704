//! The cluster-version operator's own preconditions.

use crate::cluster::{Cluster, Field, Minor, Object, Phase, Release};
use crate::detect::{Evidence, Observation};
use crate::rules::Rule;

/// From here on, overrides let a patch update through.
const OVERRIDES_ALLOW_PATCHES: Minor = Minor(4, 22);

fn about_version<'r>(
    cluster: &Cluster,
    find: impl Fn(&Object, &Release) -> Option<Observation<'r>>,
) -> Vec<Observation<'r>> {
    let asked = cluster.cluster_version().zip(cluster.update_to.as_ref());
    Vec::from_iter(asked.and_then(|(version, target)| Some(find(version, target)?.value("target", &target.name))))
}

pub fn unsupported_path<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    about_version(cluster, |version, target| {
        let current = Release::try_from(cluster.desired_version()?.to_owned()).ok()?;
        // 4.23 and 5.0 are one release, so the steps are counted in Kubernetes' versions.
        let steps = i64::from(target.minor.kubernetes().1) - i64::from(current.minor.kubernetes().1);
        let is_next = steps == 1 || steps == 0 && target.minor > current.minor;
        let next = current.minor.next_towards(target.minor);
        let flaw = match target.minor == current.minor {
            true if target.patch.is_some_and(|patch| Some(patch) < current.patch) => "goes back".to_owned(),
            true => return None,
            false if target.minor < current.minor => "goes back".to_owned(),
            false if is_next => return None,
            false => format!("skips {next}"),
        };
        let stated = version
            .quote("status.desired.version")
            .or_else(|| version.quote_field(cluster.history().first()?.at("version")))?;
        Some(
            Observation::new(rule, &version.subject, None, Evidence::Fact(stated))
                .value("current", current.name)
                .value("flaw", flaw),
        )
    })
}

pub fn unfinished<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    about_version(cluster, |version, target| {
        let latest = cluster
            .history()
            .first()
            .filter(|latest| cluster.phase().is_under_way() && latest.text("version") != target.name)?;
        let state = Evidence::Fact(version.quote_field(latest.at("state"))?);
        let observation = Observation::new(rule, &version.subject, cluster.release_started(), state)
            .value("current", latest.text("version"));
        Some(observation.value("work", if cluster.phase() == Phase::Installing { "install of" } else { "update to" }))
    })
}

pub fn overrides<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    about_version(cluster, |version, _| {
        let bars = cluster.is_minor_update() || cluster.minor().is_none_or(|minor| minor < OVERRIDES_ALLOW_PATCHES);
        let unmanaged = version.list("spec.overrides").iter().filter(|entry| bars && entry.is_true("unmanaged"));
        let mut quotes = unmanaged
            .flat_map(|entry| [entry.at("unmanaged"), entry.at("name")])
            .filter_map(|field| version.quote_field(field));
        let refusal = version.conditions().find(|condition| condition.reason() == "ClusterVersionOverridesSet");
        Some(
            Observation::new(rule, &version.subject, None, Evidence::Fact(quotes.next()?))
                .facts(quotes.take(5))
                .facts(refusal.map(|one| one.quote())),
        )
    })
}

fn recommendation(update: &Field) -> Option<&Field> {
    update.list("conditions").iter().find(|condition| condition.text("type") == "Recommended")
}

fn is_target(target: &Release, name: &str) -> bool {
    if target.patch.is_some() { name == target.name } else { Minor::of(name) == Some(target.minor) }
}

/// Whether the update service has told the cluster of the target, with or without risks.
pub fn knows_target(cluster: &Cluster) -> bool {
    let Some((version, target)) = cluster.cluster_version().zip(cluster.update_to.as_ref()) else { return false };
    let offered = ["status.availableUpdates[].version", "status.conditionalUpdates[].release.version"];
    offered.iter().flat_map(|path| version.each(path)).any(|name| is_target(target, name.as_str()))
}

/// `oc adm upgrade --to` refuses a release that the update service has not offered. A cluster with no
/// offer at all is only at the end of its channel, or has not been told.
pub fn not_offered<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    about_version(cluster, |version, target| {
        version.condition_is("RetrievedUpdates", "True")?;
        let offered = version.each("status.availableUpdates[].version");
        if target.patch.is_none() || knows_target(cluster) || cluster.desired_version() == Some(&target.name) {
            return None;
        }
        let observation =
            Observation::new(rule, &version.subject, None, Evidence::Fact(version.quote_field(offered.first()?)?));
        let absence = format!("no {} among its available and conditional updates", target.name);
        Some(observation.facts(version.quote("spec.channel")).absence(absence))
    })
}

/// A target without a patch number has a risk when none of its releases is recommended.
pub fn known_risk<'r>(cluster: &Cluster, rule: &'r Rule) -> Vec<Observation<'r>> {
    about_version(cluster, |version, target| {
        let is_meant = |name: &str| is_target(target, name);
        if version.list("status.availableUpdates").iter().any(|update| is_meant(update.text("version"))) {
            return None;
        }
        let updates =
            version.list("status.conditionalUpdates").iter().filter(|update| is_meant(update.text("release.version")));
        let is_recommended =
            |update: &Field| recommendation(update).is_some_and(|condition| condition.text("status") == "True");
        let update = updates.clone().next().filter(|_| !updates.clone().any(is_recommended))?;
        let said = recommendation(update).map(|condition| condition.at("message"));
        let risks = update.list("risks").iter().flat_map(|risk| [risk.at("name"), risk.at("message"), risk.at("url")]);
        let mut quotes = said
            .into_iter()
            .chain(risks)
            .chain([update.at("release.version")])
            .filter_map(|field| version.quote_field(field));
        let names: Vec<&str> =
            update.each("risks[].name").into_iter().chain(update.list("riskNames")).map(Field::as_str).collect();
        Some(
            Observation::new(rule, &version.subject, None, Evidence::Fact(quotes.next()?))
                .facts(quotes.take(6))
                .value("risks", names.join(", ")),
        )
    })
}
