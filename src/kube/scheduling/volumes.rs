//! Where a pod's volumes can be attached or made, and how many a node can attach.

use std::collections::BTreeSet;

use super::obstacle::Obstacle;
use super::room::Load;
use crate::cluster::{ClaimView, Cluster, Field, Known, NodeView, Object, PodView, Subject, Unknown, VolumeView};
use crate::kube::claims;
use crate::kube::labels::meets_a_term;

/// On a volume, each lists the zones or regions in which it can be used. The second is the older name.
const PLACES: [[&str; 2]; 2] = [
    ["topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"],
    ["topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"],
];

/// The field of `volume` that leaves `node` out.
fn out_of_reach<'a>(volume: VolumeView<'a>, node: NodeView) -> Known<Option<&'a Field>> {
    let (terms, labels) = (volume.node_affinity()?, node.labels()?);
    if !meets_a_term(terms, node)? {
        return Ok(Some(terms[0].first_unmet(labels).unwrap_or(&terms[0])));
    }
    // A node without any such label is in a cluster of one zone.
    if PLACES.iter().flatten().all(|key| labels.value_of(key).is_none()) {
        return Ok(None);
    }
    for [new, old] in PLACES {
        for (key, own) in [(new, labels.value_of(new)), (old, labels.value_of(old).or(labels.value_of(new)))] {
            let allowed = volume.0.label(key);
            if allowed.exists() && !allowed.as_str().split("__").any(|place| Some(place) == own) {
                return Ok(Some(allowed));
            }
        }
    }
    Ok(None)
}

/// For a claim that is bound once its pod has a node.
fn unbound<'a>(cluster: &'a Cluster, claim: ClaimView<'a>, node: NodeView) -> Known<Option<Obstacle<'a>>> {
    let Some(class) = claims::class_of(cluster, claim)? else { return Ok(None) };
    if class.text("volumeBindingMode") != "WaitForFirstConsumer" {
        return Ok(None);
    }
    for volume in claims::fitting_volumes(cluster, claim) {
        if meets_a_term(volume.node_affinity()?, node)? {
            return Ok(None);
        }
    }
    if !claims::provisions(class) {
        let are_volumes_shown = cluster.has("PersistentVolume") || cluster.coverage.has_list("PersistentVolume", "");
        return if are_volumes_shown {
            Ok(Some(Obstacle::NoVolume(claim.0)))
        } else {
            Err(Unknown("the PersistentVolumes".into()))
        };
    }
    Ok(claims::unmet_topology(class, node)?.map(|field| Obstacle::VolumePlace { source: class, field }))
}

/// Each claim of `pod` that takes a volume of `driver`.
fn attached(cluster: &Cluster, pod: PodView, driver: &str) -> Vec<Subject> {
    let is_its = |claim: &Object| {
        let volume = ClaimView(claim).volume().and_then(|volume| cluster.get(&volume));
        let class = || claims::class_of(cluster, ClaimView(claim)).ok().flatten();
        volume.map_or_else(
            || class().is_some_and(|class| class.text("provisioner") == driver),
            |volume| VolumeView(volume).driver() == driver,
        )
    };
    let claims = pod.claims().unwrap_or_default().into_iter().map(|(claim, _)| claim);
    claims.filter(|claim| cluster.get(claim).is_some_and(is_its)).collect()
}

fn over_limit<'a>(cluster: &'a Cluster, pod: PodView, load: &Load) -> Option<Obstacle<'a>> {
    let limits = cluster.get(&Subject::cluster_scoped("CSINode", load.node.0.name()))?;
    for driver in limits.list("spec.drivers") {
        let (name, Some(most)) = (driver.text("name"), driver.number("allocatable.count")) else { continue };
        let mut volumes: BTreeSet<Subject> =
            load.pods.iter().flat_map(|other| attached(cluster, *other, name)).collect();
        let before = volumes.len();
        volumes.extend(attached(cluster, pod, name));
        if volumes.len() > before && volumes.len() as i64 > most {
            return Some(Obstacle::VolumeLimit { limits, count: driver.at("allocatable.count") });
        }
    }
    None
}

pub fn obstacles<'a>(cluster: &'a Cluster, pod: PodView<'a>, load: &Load) -> Known<Vec<Obstacle<'a>>> {
    let (claims, mut obstacles) = (pod.claims()?, Vec::new());
    for (name, _) in &claims {
        let claim = ClaimView(cluster.get(name).ok_or_else(|| Unknown(name.to_string()))?);
        match claim.volume() {
            Some(name) => {
                let source = cluster.get(&name).ok_or_else(|| Unknown(name.to_string()))?;
                obstacles.extend(
                    out_of_reach(VolumeView(source), load.node)?.map(|field| Obstacle::VolumePlace { source, field }),
                );
            }
            None => obstacles.extend(unbound(cluster, claim, load.node)?),
        }
    }
    if !claims.is_empty() {
        obstacles.extend(over_limit(cluster, pod, load));
    }
    Ok(obstacles)
}
