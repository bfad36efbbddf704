//! Finds a kind or a path in a rule that can never match, so that such a rule does not count as clear.

use super::format::Matcher;
use crate::cluster::{kind_of, known_kind};
use crate::knowledge::{FIELDS, RESOURCES};

/// A shorter word is one letter away from too many others.
const MIN_SLIP_LENGTH: usize = 4;

fn is_slip(written: &str, known: &str) -> bool {
    written.eq_ignore_ascii_case(known)
        || written.len() >= MIN_SLIP_LENGTH && strsim::damerau_levenshtein(written, known) == 1
}

fn is_among(keys: &str, key: &str) -> bool {
    keys.split(' ').any(|own| own == key)
}

fn is_built_in(kind: &str) -> bool {
    RESOURCES.iter().any(|resource| resource.kind == kind) || known_kind(kind).is_some_and(|(known, _)| known == kind)
}

fn kind_mistake(written: &str) -> Option<String> {
    let kind = written.split('.').next().unwrap_or_default();
    if kind == "Event" {
        return Some("events are no objects here: match what they are about, with `event`".to_owned());
    } else if is_built_in(kind) {
        return None;
    }
    let called = Some(kind_of(kind)).filter(|called| called != kind);
    let near = || {
        RESOURCES
            .iter()
            .find(|resource| resource.kind.len() > 6 && is_slip(kind, &resource.kind))
            .map(|resource| resource.kind.clone())
    };
    let is_well_formed =
        kind.starts_with(|first: char| first.is_ascii_uppercase()) && kind.chars().all(|c| c.is_ascii_alphanumeric());
    // A custom kind may well be `Node` with an `s`, or an abbreviation in capitals.
    match called.filter(|_| !is_well_formed || kind.ends_with('s')).or_else(near) {
        Some(meant) => Some(format!("no object has the kind {written:?}; write {meant}")),
        None if is_well_formed => None,
        None => Some(format!("no object has the kind {written:?}; write it as in the object's `kind`")),
    }
}

/// The keys are judged only where all the kinds are Kubernetes' or OpenShift's own.
fn path_mistake(path: &str, are_keys_known: bool) -> Option<String> {
    let keys: Vec<&str> = path.split('.').collect();
    for (place, written) in keys.iter().enumerate() {
        let key = written.trim_end_matches("[]");
        if key.is_empty() && key == *written || key.contains(['[', ']', '*', '$', '{', '}', '\\', '"', '\'', ' ']) {
            return Some(format!(
                "{path:?} is not a path like spec.containers[].image, in which [] stands for any item"
            ));
        } else if !are_keys_known {
            continue;
        }
        let goes_on = place + 1 < keys.len();
        let mut all =
            [&FIELDS.lists, &FIELDS.open, &FIELDS.scalars, &FIELDS.others].into_iter().flat_map(|keys| keys.split(' '));
        if is_among(&FIELDS.open, key) {
            return path.contains(['[', '*']).then(|| path_mistake(path, false))?;
        } else if goes_on && key == *written && is_among(&FIELDS.lists, key) {
            return Some(format!("{key} is a list; write {key}[] for any of its items"));
        } else if (goes_on || key != *written) && is_among(&FIELDS.scalars, key) {
            return Some(format!("{key} is a single value, with nothing beneath it"));
        } else if place > 0 && keys[place - 1] == "resources" && matches!(key, "limit" | "request") {
            return Some(format!("resources has no key {key:?}; write {key}s"));
        } else if !all.clone().any(|known| known == key)
            && let Some(meant) = all.find(|known| is_slip(key, known))
        {
            return Some(format!("no object has the key {key:?}; write {meant}"));
        }
    }
    None
}

/// A pod's keys in a workload, or a workload's in a pod.
fn misplaced(path: &str, kinds: &[&String]) -> Option<String> {
    let key = path.strip_prefix("spec.")?.split(['.', '[']).next()?;
    let all_are = |wanted: &[&str]| !kinds.is_empty() && kinds.iter().all(|kind| wanted.contains(&kind.as_str()));
    if all_are(&["Deployment", "DaemonSet", "StatefulSet", "ReplicaSet", "Job"]) && is_among(&FIELDS.of_pods, key) {
        return Some(format!("a workload has no spec.{key}; write spec.template.{path}"));
    }
    (all_are(&["Pod"]) && is_among(&FIELDS.of_workloads, key))
        .then(|| format!("a pod has no spec.{key}; its workload has"))
}

/// The text that is wrong, and why.
pub fn mistake(matcher: &Matcher) -> Option<(&str, String)> {
    let (kinds, paths): (Vec<&String>, Vec<&String>) = match matcher {
        Matcher::Object(object) => (
            object.kinds.iter().collect(),
            object.each.iter().chain(object.fields.keys()).chain(&object.quote).chain(&object.since).collect(),
        ),
        Matcher::Setting(setting) => (vec![&setting.kind], setting.at.iter().collect()),
        Matcher::Signature(signature) => (signature.on.iter().chain(&signature.about).collect(), Vec::new()),
        Matcher::Ended(ended) => (ended.kinds.iter().collect(), Vec::new()),
        Matcher::Episode(_) | Matcher::Check(_) => return None,
    };
    if let Matcher::Object(object) = matcher
        && let Some(each) = object.each.as_ref().filter(|each| !each.ends_with("[]"))
    {
        return Some((each, format!("`each` is a path to the items of a list; write {each}[]")));
    }
    let are_keys_known = kinds.iter().all(|kind| is_built_in(kind));
    let of_kinds = kinds.iter().find_map(|kind| Some((kind.as_str(), kind_mistake(kind)?)));
    let of_path = |path: &str| path_mistake(path, are_keys_known).or_else(|| misplaced(path, &kinds));
    of_kinds.or_else(|| paths.into_iter().find_map(|path| Some((path.as_str(), of_path(path)?))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_can_never_match_is_refused_and_an_unusual_one_is_not() {
        for path in [
            "spec.containers.image",
            "spec.containers[0].image",
            ".spec",
            "status.phse",
            "Status.phase",
            "status.phase.name",
            "spec..x",
            "{.spec}",
            "spec.containers[].resources.limit.memory",
        ] {
            assert!(path_mistake(path, true).is_some(), "{path}");
        }
        for path in [
            "spec.containers[].env[].name",
            "metadata.labels.app.kubernetes.io/name",
            "spec.hostUsers",
            "data.phse",
            "spec.taints",
        ] {
            assert_eq!(path_mistake(path, true), None);
        }
        assert_eq!(path_mistake("spec.volumes.size", false), None);
    }

    #[test]
    fn a_pods_keys_are_not_its_workloads() {
        let is_refused = |kind: &str, path| misplaced(path, &[&kind.to_owned()]).is_some();
        assert!(is_refused("Deployment", "spec.containers[].image") && is_refused("Pod", "spec.replicas"));
        assert!(!is_refused("Pod", "spec.containers[].image") && !is_refused("Deployment", "spec.replicas"));
    }

    #[test]
    fn a_kind_is_written_as_in_the_object() {
        let refused = [
            "pod",
            "Pods",
            "deploy",
            "Deploymnet",
            "apps/Deployment",
            "Event",
            "Pod",
            "Certificate",
            "NetworkPolicy.crd.projectcalico.org",
        ];
        assert_eq!(
            refused.map(|kind| kind_mistake(kind).is_some()),
            [true, true, true, true, true, true, false, false, false]
        );
    }
}
