//! SecurityContextConstraints: which of them a pod may use, in which order, and the first that admits it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::security_context::{Asked, is_true};
use crate::cluster::{Cluster, Field, Known, Object, PodView, Subject, Unknown};
use crate::failure::Request;
use crate::kube::{Barrier, Blocker, Outcome, rbac};

const KIND: &str = "SecurityContextConstraints";
const PLAIN_VOLUMES: &[&str] = &["configMap", "downwardAPI", "emptyDir", "none", "projected", "secret"];

/// A constraint, and where it is granted.
pub struct Grant<'a> {
    pub constraint: &'a Object,
    /// The constraint itself, or a binding.
    pub by: &'a Object,
    /// The user or group.
    pub to: &'a Field,
}

fn request(pod: PodView, constraint: &Object) -> Request {
    Request {
        user: pod.user(),
        verb: "use".to_owned(),
        group: "security.openshift.io".to_owned(),
        resource: "securitycontextconstraints".to_owned(),
        name: constraint.name().to_owned(),
        namespace: pod.0.namespace().to_owned(),
    }
}

pub fn grant<'a>(cluster: &'a Cluster, pod: PodView, constraint: &'a Object) -> Option<Grant<'a>> {
    let user = pod.user();
    let of_users = constraint.list("users").iter().find(|entry| entry.as_str() == user);
    let of_groups = || constraint.list("groups").iter().find(|group| rbac::is_in_group(&user, group.as_str()));
    if let Some(to) = of_users.or_else(of_groups) {
        return Some(Grant { constraint, by: constraint, to });
    }
    let (by, subject) = rbac::grant(cluster, &request(pod, constraint))?;
    Some(Grant { constraint, by, to: subject.at("name") })
}

fn lists(constraint: &Object, key: &str, value: &str) -> bool {
    constraint.list(key).iter().any(|entry| ["*", value].contains(&entry.as_str()))
}

/// The higher priority first, then the one that allows less, then by name.
fn order(constraint: &Object) -> impl Ord {
    let volumes = constraint.list("volumes");
    let laxity = |path: &str| {
        ["MustRunAs", "MustRunAsRange", "MustRunAsNonRoot", "RunAsAny"]
            .iter()
            .position(|one| *one == constraint.text(path))
    };
    let allowed = (
        ["allowPrivilegedContainer", "allowHostPorts", "allowHostNetwork"].map(|key| constraint.is_true(key)),
        lists(constraint, "volumes", "hostPath"),
        volumes.iter().any(|kind| !PLAIN_VOLUMES.contains(&kind.as_str())),
        laxity("runAsUser.type").unwrap_or(0) + laxity("seLinuxContext.type").unwrap_or(0),
        (lists(constraint, "allowedCapabilities", "*"), !lists(constraint, "requiredDropCapabilities", "ALL")),
        constraint.list("allowedCapabilities").len(),
    );
    (Reverse(constraint.number("priority").unwrap_or(0)), allowed, constraint.name())
}

/// The user IDs that `constraint` allows in the namespace of `pod`.
fn user_range(cluster: &Cluster, pod: PodView, constraint: &Object) -> Known<(i64, i64)> {
    let (own, home) = (constraint.at("runAsUser"), Subject::cluster_scoped("Namespace", pod.0.namespace()));
    let of_namespace = || {
        let (first, size) = cluster.get(&home)?.annotation("openshift.io/sa.scc.uid-range").split_once('/')?;
        let (first, size): (i64, i64) = (first.parse().ok()?, size.parse().ok()?);
        Some((first, first.saturating_add(size) - 1))
    };
    match own.text("type") {
        "MustRunAsNonRoot" => Some((1, i64::MAX)),
        "MustRunAs" => own.number("uid").zip(own.number("uid")),
        "MustRunAsRange" => own.number("uidRangeMin").zip(own.number("uidRangeMax")).or_else(of_namespace),
        _ => Some((0, i64::MAX)),
    }
    .ok_or_else(|| Unknown(format!("the range of user IDs of {home}")))
}

/// The first field of `pod` that `constraint` refuses.
pub fn refusal<'a>(cluster: &Cluster, pod: PodView<'a>, constraint: &Object) -> Known<Option<&'a Field>> {
    let asked = Asked::by(pod)?;
    let mut refused = Vec::new();
    for (key, allowance) in
        [("hostNetwork", "allowHostNetwork"), ("hostPID", "allowHostPID"), ("hostIPC", "allowHostIPC")]
    {
        refused.extend(Some(asked.spec.at(key)).filter(|field| is_true(field) && !constraint.is_true(allowance)));
    }
    let switched_on = |key: &str| asked.in_contexts(key).into_iter().filter(|field| is_true(field));
    refused.extend(switched_on("privileged").filter(|_| !constraint.is_true("allowPrivilegedContainer")));
    refused.extend(
        switched_on("allowPrivilegeEscalation").filter(|_| constraint.text("allowPrivilegeEscalation") == "false"),
    );
    refused.extend(asked.host_ports().filter(|_| !constraint.is_true("allowHostPorts")));
    refused.extend(asked.volume_types().filter(|kind| !lists(constraint, "volumes", &kind.key)));
    let is_allowed = |added: &Field| {
        ["allowedCapabilities", "defaultAddCapabilities"].iter().any(|key| lists(constraint, key, added.as_str()))
    };
    refused.extend(asked.in_contexts("capabilities.add[]").into_iter().filter(|added| !is_allowed(added)));
    refused.extend(
        asked
            .in_contexts("readOnlyRootFilesystem")
            .into_iter()
            .filter(|one| !is_true(one) && constraint.is_true("readOnlyRootFilesystem")),
    );
    let profile = |kind: &Field| {
        if kind.as_str() == "RuntimeDefault" { "runtime/default".to_owned() } else { kind.as_str().to_lowercase() }
    };
    refused.extend(
        asked
            .in_contexts("seccompProfile.type")
            .into_iter()
            .filter(|kind| !lists(constraint, "seccompProfiles", &profile(kind))),
    );
    if !refused.is_empty() {
        return Ok(refused.first().copied());
    }
    for user in
        asked.containers.iter().map(|container| asked.effective(container, "runAsUser")).filter(|user| user.is_set())
    {
        let (first, last) = user_range(cluster, pod, constraint)?;
        if user.as_str().parse().is_ok_and(|id: i64| id < first || id > last) {
            return Ok(Some(user));
        }
    }
    for (key, strategy) in
        [("fsGroup", "fsGroup"), ("seLinuxOptions", "seLinuxContext"), ("supplementalGroups", "supplementalGroups")]
    {
        if !asked.in_contexts(key).is_empty() && constraint.at(strategy).text("type") == "MustRunAs" {
            return Err(Unknown(format!("whether {} allows the {key} of {}", constraint.subject, pod.0.subject)));
        }
    }
    Ok(None)
}

fn in_order<'a>(cluster: &'a Cluster, pod: PodView) -> Vec<&'a Object> {
    let required = pod.annotations().text("openshift.io/required-scc");
    let all =
        cluster.all(KIND).filter(|constraint| constraint.is_whole() && ["", constraint.name()].contains(&required));
    all.sorted_by_key(|constraint| order(constraint)).collect()
}

/// The first constraint that is shown to be granted to `pod`, and that admits it.
pub fn chosen<'a>(cluster: &'a Cluster, pod: PodView) -> Known<Option<Grant<'a>>> {
    for grant in in_order(cluster, pod).into_iter().filter_map(|constraint| grant(cluster, pod, constraint)) {
        if refusal(cluster, pod, grant.constraint)?.is_none() {
            return Ok(Some(grant));
        }
    }
    Ok(None)
}

/// For a pod that no constraint admitted: a grant that was meant for it and misses, or else what it asks for.
pub fn admit(cluster: &Cluster, pod: PodView) -> Known<Outcome> {
    if chosen(cluster, pod)?.is_some() {
        return Ok(Outcome::default());
    }
    let all = in_order(cluster, pod);
    let mut fitting = all.iter().filter(|constraint| matches!(refusal(cluster, pod, constraint), Ok(None)));
    if let Some(blocker) = fitting
        .find_map(|constraint| rbac::misaddressed(cluster, &request(pod, constraint)).filter(|one| !one.is_only_likely))
    {
        return Ok(Outcome::blocked(blocker));
    }
    let is_usable = |constraint: &&&Object| {
        constraint.name().starts_with("restricted") || grant(cluster, pod, constraint).is_some()
    };
    let Some(first) = all.iter().find(is_usable).or(all.first()) else { return Ok(Outcome::default()) };
    let Some(field) = refusal(cluster, pod, first)? else { return Ok(Outcome::default()) };
    let name = if field.key.is_empty() { field.as_str() } else { &field.key };
    let reason = format!("asks for {name}, which {} and the other constraints that it may use refuse", first.name());
    Ok(Outcome::blocked(Blocker::at(Barrier::SecurityContextConstraints, pod.0, reason, [field])))
}
