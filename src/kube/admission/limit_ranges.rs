//! LimitRanges: the defaults that they add, and the bounds that they set.

use crate::cluster::{Cluster, Field, Known, Object, PodView};
use crate::kube::resources::{self, amount};
use crate::kube::{Barrier, Blocker, Cleared, Outcome};

fn ranges<'a>(cluster: &'a Cluster, pod: PodView<'a>) -> impl Iterator<Item = &'a Object> {
    cluster.within("LimitRange", pod.0.namespace()).filter(|range| range.is_whole())
}

fn limits<'a>(range: &'a Object, kind: &'static str) -> impl Iterator<Item = &'a Field> {
    range.list("spec.limits").iter().filter(move |limit| limit.text("type") == kind)
}

/// The `requests` or `limits` of `container` once the defaults are added. Those are fields of a LimitRange.
pub fn with_defaults<'a>(
    cluster: &'a Cluster,
    pod: PodView<'a>,
    container: &'a Field,
    section: &str,
) -> Vec<&'a Field> {
    let mut entries = resources::stated(container, section);
    // A default that is left out is itself defaulted, from the next of these.
    let sources: &[&str] =
        if section == "limits" { &["default", "max"] } else { &["defaultRequest", "default", "max", "min"] };
    for limit in ranges(cluster, pod).flat_map(|range| limits(range, "Container")) {
        for default in sources.iter().flat_map(|source| limit.list(source)) {
            if !entries.iter().any(|entry| entry.key == default.key) {
                entries.push(default);
            }
        }
    }
    entries
}

/// The bound of `limit` that a `request` and a limit (`most`) for `resource` break.
fn broken_bound<'a>(
    limit: &'a Field,
    resource: &str,
    request: Option<i128>,
    most: Option<i128>,
) -> Option<(&'a Field, &'static str)> {
    let [min, max, ratio] = ["min", "max", "maxLimitRequestRatio"].map(|key| limit.at(key).at(resource));
    if min.is_set() && (request < amount(min) || most.is_some() && most < amount(min)) {
        return Some((min, "below its minimum"));
    } else if max.is_set() && (most.is_none() || most > amount(max) || request > amount(max)) {
        return Some((max, "above its maximum"));
    }
    let is_within_ratio = match (request, most) {
        (Some(request @ 1..), Some(most @ 1..)) => {
            Some(most.saturating_mul(1000)) <= amount(ratio).map(|ratio| ratio.saturating_mul(request))
        }
        _ => false,
    };
    (ratio.is_set() && !is_within_ratio).then_some((ratio, "too far above its request"))
}

fn bounded(limit: &Field) -> impl Iterator<Item = &str> {
    ["min", "max", "maxLimitRequestRatio"].into_iter().flat_map(|key| limit.list(key)).map(|bound| bound.key.as_str())
}

fn check<'a>(cluster: &'a Cluster, range: &'a Object, pod: PodView<'a>) -> Known<Option<Blocker>> {
    let refusal = |bound: &Field, how: String, asked: Vec<&Field>| {
        Some(Blocker::at(Barrier::LimitRange, range, how, [bound]).against(pod.0, asked))
    };
    for container in pod.all_containers()? {
        let [requests, most] = ["requests", "limits"].map(|section| with_defaults(cluster, pod, container, section));
        let of = |entries: &[&'a Field], resource: &str| entries.iter().copied().find(|entry| entry.key == resource);
        for limit in limits(range, "Container") {
            for resource in bounded(limit) {
                let (request, most) = (of(&requests, resource), of(&most, resource));
                if let Some((bound, how)) =
                    broken_bound(limit, resource, request.and_then(amount), most.and_then(amount))
                {
                    return Ok(refusal(
                        bound,
                        format!("an amount of {resource} {how}"),
                        most.into_iter().chain(request).collect(),
                    ));
                }
            }
            for default in most
                .iter()
                .filter(|entry| limit.children().iter().any(|part| part.children().element_offset(entry).is_some()))
            {
                if let Some(request) = of(&requests, &default.key).filter(|request| amount(request) > amount(default)) {
                    return Ok(refusal(
                        default,
                        format!("a request for {} above its default limit", default.key),
                        vec![request],
                    ));
                }
            }
        }
    }
    let total =
        |section: &str| resources::total(pod, section, |container| with_defaults(cluster, pod, container, section));
    let (requests, most) = (total("requests")?, total("limits")?);
    for limit in limits(range, "Pod") {
        for resource in bounded(limit) {
            if let Some((bound, how)) =
                broken_bound(limit, resource, requests.get(resource).copied(), most.get(resource).copied())
            {
                return Ok(refusal(
                    bound,
                    format!("a pod's total of {resource} {how}"),
                    resources::request_fields(pod, resource),
                ));
            }
        }
    }
    Ok(None)
}

pub fn admit(cluster: &Cluster, pod: PodView) -> Known<Outcome> {
    let mut outcome = Outcome::default();
    for range in ranges(cluster, pod) {
        match check(cluster, range, pod)? {
            Some(blocker) => outcome.blockers.push(blocker),
            // Its defaults may still be what a running pod fails on.
            None if pod.0.subject.kind == "Pod" => {}
            None => outcome
                .cleared
                .push(Cleared::new(range, format!("the pods of {} are within its bounds", pod.0.subject))),
        }
    }
    Ok(outcome)
}
