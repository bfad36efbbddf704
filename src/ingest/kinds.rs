//! What a kind is called where several API groups define it.

use crate::cluster::known_kind;
use crate::knowledge::RESOURCES;

/// Kinds that several API groups define, and the group that owns the plain name. Any other kind of
/// `resources.yaml` has its own group, and another group's is called `Kind.group`.
pub const HOME_GROUPS: &[(&[&str], &str)] = &[
    (&["Node", "Service", "Pod", "Namespace"], ""),
    (&["Subscription", "InstallPlan", "CatalogSource"], "operators.coreos.com"),
    (&["Machine", "MachineSet", "MachineHealthCheck"], "machine.openshift.io"),
    (&["Authentication", "Console", "DNS", "Image", "Ingress", "Network"], "config.openshift.io"),
    (&["Config"], "imageregistry.operator.openshift.io"),
];

/// Groups that serve, or once served, the very objects of another.
pub const SAME_OBJECTS: &[&str] = &["authorization.openshift.io", "events.k8s.io", "extensions"];

/// Of a kind that several API groups define, unless it is the core group's.
pub fn home_group(kind: &str) -> Option<&'static str> {
    HOME_GROUPS.iter().find(|(kinds, home)| kinds.contains(&kind) && !home.is_empty()).map(|(_, home)| *home)
}

/// What `Coverage::lists` calls the List of `resource`. The `nodes` and `projects` of
/// config.openshift.io say nothing of the cluster's nodes and projects.
pub fn listed_kind(resource: &str, group: Option<&str>) -> String {
    match (known_kind(resource), group) {
        (Some((kind, _)), Some(group)) if qualified(kind, &format!("{group}/")) == kind => kind.to_owned(),
        (_, Some(group)) => format!("{resource}.{group}"),
        (known, None) => known.map_or(resource, |(kind, _)| kind).to_owned(),
    }
}

pub fn qualified(kind: &str, api_version: &str) -> String {
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    let listed = HOME_GROUPS.iter().find(|(kinds, _)| kinds.contains(&kind)).map(|(_, home)| *home);
    let home = listed
        .or_else(|| RESOURCES.iter().find(|resource| resource.kind == kind).map(|resource| resource.group.as_str()));
    let is_foreign = !group.is_empty() && home.is_some_and(|home| home != group) && !SAME_OBJECTS.contains(&group);
    if is_foreign { format!("{kind}.{group}") } else { kind.to_owned() }
}
