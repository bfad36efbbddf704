//! Which resource a word on the command line means, and which objects are of it.

use itertools::Itertools;

use super::{Result, Unanswered, in_namespace, suggestions};
use crate::cluster::{ALL_NAMESPACES, Cluster, Field, Object, known_kind};
use crate::ingest::qualified;
use crate::knowledge::{Cell, Column, RESOURCES, Resource};

fn group_of(object: &Object) -> Option<&str> {
    let version = Some(object.text("apiVersion")).filter(|version| !version.is_empty())?;
    Some(version.split_once('/').map_or("", |(group, _)| group))
}

/// The built-in resources, then those that a CRD defines, then those that only their objects show.
fn all(cluster: &Cluster) -> impl Iterator<Item = Resource> {
    let defined = cluster.all("CustomResourceDefinition").filter(|crd| crd.is_whole()).map(|crd| {
        let names = crd.each("spec.names.shortNames[]").into_iter().chain([crd.at("spec.names.plural")]);
        let (kind, group) = (crd.text("spec.names.kind").to_owned(), crd.text("spec.group").to_owned());
        Resource { kind, group, names: names.map(|name| name.as_str().to_owned()).collect(), ..Resource::default() }
    });
    let objects = cluster.objects().filter(|object| object.subject.is_api_object());
    let seen = objects.map(|object| (object.subject.plain_kind(), group_of(object).unwrap_or_default())).dedup();
    let seen =
        seen.map(|(kind, group)| Resource { kind: kind.to_owned(), group: group.to_owned(), ..Resource::default() });
    RESOURCES.iter().cloned().chain(defined).chain(seen)
}

/// `word` is any name of a kind, and may go on with a version and the start of a group.
pub fn is_meant(word: &str, resource: &Resource) -> bool {
    let (name, group) = word.split_once('.').unwrap_or((word, ""));
    let is_version =
        |part: &str| part.strip_prefix('v').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
    let group = group.split('.').skip_while(|part| is_version(part)).join(".");
    resource.is_called(name) && resource.group.starts_with(&group)
}

/// Of several that `word` may mean, the first that has objects.
pub fn resource(cluster: &Cluster, word: &str) -> Result<Resource> {
    let meant = || all(cluster).filter(|resource| is_meant(word, resource));
    let listed = || {
        let is_listed = cluster.coverage.lists.iter().any(|(listed, _)| listed.split('.').next() == Some(word));
        let kind = known_kind(word).map(|(kind, _)| kind).or(is_listed.then_some(word))?;
        Some(Resource { kind: kind.to_owned(), ..Resource::default() })
    };
    let found =
        meant().find(|resource| objects(cluster, resource).next().is_some()).or_else(|| meant().next()).or_else(listed);
    found.ok_or_else(|| {
        let kinds = all(cluster).flat_map(|resource| [resource.plural(), resource.kind.to_lowercase()]).collect_vec();
        let nearest = suggestions(&word.to_lowercase(), kinds.iter().map(|kind| (kind.as_str(), kind.clone())));
        Unanswered::NotThere(format!("{word}: no such kind was gathered{nearest}"))
    })
}

/// As subjects spell it.
pub fn subject_kind(resource: &Resource) -> String {
    qualified(&resource.kind, &format!("{}/", resource.group))
}

pub fn objects<'a>(cluster: &'a Cluster, resource: &Resource) -> impl Iterator<Item = &'a Object> + use<'a> {
    let events = cluster.event_objects().iter().take(if resource.kind == "Event" { usize::MAX } else { 0 });
    let group = resource.group.clone();
    // Before 1.16, several of the usual kinds were in `extensions`.
    let is_of_group = move |object: &&Object| group_of(object).is_none_or(|own| own == group || own == "extensions");
    let alerts =
        cluster.alerts().iter().chain(cluster.pending_alerts()).take(if is_alert(resource) { usize::MAX } else { 0 });
    cluster.all_of(subject_kind(resource)).filter(is_of_group).chain(events).chain(alerts)
}

/// Prometheus's alerts are no API objects, and can be got all the same.
fn is_alert(resource: &Resource) -> bool {
    resource.kind == "Alert" && resource.group.is_empty()
}

/// A namespace does not narrow a kind that has none, and a paste may not show it.
pub fn is_in(object: &Object, namespace: Option<&str>) -> bool {
    namespace.is_none_or(|namespace| [namespace, ""].contains(&object.namespace()))
}

/// Whether the input holds every object of `resource` in `namespace`, or else in the cluster.
pub fn is_listed(cluster: &Cluster, resource: &Resource, namespace: Option<&str>) -> bool {
    let scopes = [namespace.unwrap_or_default(), "", ALL_NAMESPACES];
    is_alert(resource) && cluster.has_alerts()
        || cluster
            .coverage
            .lists
            .iter()
            .any(|(kind, scope)| is_meant(kind, resource) && scopes.contains(&scope.as_str()))
}

pub fn named<'a>(
    cluster: &'a Cluster,
    resource: &Resource,
    name: &str,
    namespace: Option<&str>,
) -> Result<Vec<&'a Object>> {
    let found =
        objects(cluster, resource).filter(|object| object.name() == name && is_in(object, namespace)).collect_vec();
    if !found.is_empty() {
        return Ok(found);
    }
    let shown = |object: &Object| match object.namespace() {
        own if own.is_empty() || Some(own) == namespace => object.name().to_owned(),
        own => format!("{} -n {own}", object.name()),
    };
    let nearest = suggestions(name, objects(cluster, resource).map(|object| (object.name(), shown(object))));
    let why = if is_listed(cluster, resource, namespace) { "does not exist" } else { "was not gathered" };
    Err(Unanswered::NotThere(format!("{} {name:?} {why}{}{nearest}", resource.singular(), in_namespace(namespace))))
}

/// Those of its CRD, where that was gathered.
pub fn columns(cluster: &Cluster, resource: &Resource) -> Vec<Column> {
    let is_its =
        |crd: &&Object| crd.text("spec.group") == resource.group && crd.text("spec.names.kind") == resource.kind;
    let own_version = objects(cluster, resource).next().and_then(|object| object.text("apiVersion").rsplit('/').next());
    let defined = cluster.all("CustomResourceDefinition").find(is_its).map(|crd| {
        let versions = crd.list("spec.versions");
        let version = versions.iter().find(|version| Some(version.text("name")) == own_version).or(versions.first());
        let columns =
            version.into_iter().chain([crd.at("spec")]).flat_map(|holder| holder.list("additionalPrinterColumns"));
        columns.map(printer_column).collect_vec()
    });
    // OpenShift's API server adds this one to the CRD's.
    let added = resource.columns.iter().filter(|column| column.cell == Cell::OperatorMessage).cloned();
    let columns = defined.map_or(resource.columns.clone(), |defined| defined.into_iter().chain(added).collect());
    let age =
        Column { name: "AGE".into(), path: ".metadata.creationTimestamp".into(), cell: Cell::Age, ..Column::default() };
    if columns.is_empty() { vec![age] } else { columns }
}

fn printer_column(column: &Field) -> Column {
    Column {
        name: column.text("name").to_uppercase(),
        path: [column.text("jsonPath"), column.text("JSONPath")].concat(),
        cell: if column.text("type") == "date" { Cell::Age } else { Cell::First },
        wide: column.number("priority").is_some_and(|priority| priority > 0),
        ..Column::default()
    }
}
