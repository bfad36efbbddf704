//! Which volume a claim can be bound to, and who else may use it.

use itertools::Itertools;

use super::labels::requirements;
use super::resources::amount;
use super::scheduling::admits;
use super::{Barrier, Blocker, Outcome};
use crate::cluster::{
    ClaimView, Cluster, Field, Known, NodeView, Object, PodView, Resolution, Subject, Unknown, VolumeView,
};

const HOLDER: &str = "claimRef";

/// A way in which a volume falls short of a claim.
struct Shortfall<'a> {
    what: &'static str,
    asked: Vec<&'a Field>,
    offered: &'a Field,
}

/// Absent for a claim without a class, or with one that does not exist.
pub fn class_of<'a>(cluster: &'a Cluster, claim: ClaimView) -> Known<Option<&'a Object>> {
    let class = Subject::cluster_scoped("StorageClass", claim.class().as_str());
    match cluster.resolve(&class) {
        Resolution::Found(class) => Ok(Some(class)),
        Resolution::NotGathered if !class.name.is_empty() => Err(Unknown(class.to_string())),
        _ => Ok(None),
    }
}

/// Whether `claim` is Pending only because no pod that mounts it has a node yet.
pub fn awaits_its_pod(cluster: &Cluster, claim: ClaimView) -> bool {
    let waits = matches!(class_of(cluster, claim), Ok(Some(class)) if class.text("volumeBindingMode") == "WaitForFirstConsumer");
    let says_so =
        cluster.events_about(&claim.0.subject).last().is_some_and(|event| event.reason == "WaitForFirstConsumer");
    claim.is_pending() && claim.0.annotation("volume.kubernetes.io/selected-node").is_empty() && (waits || says_so)
}

pub fn provisions(class: &Object) -> bool {
    class.text("provisioner") != "kubernetes.io/no-provisioner"
}

/// The requirement of `allowedTopologies` that keeps `class` from making a volume at `node`.
pub fn unmet_topology<'a>(class: &'a Object, node: NodeView) -> Known<Option<&'a Field>> {
    let mut first = None;
    for term in class.list("allowedTopologies") {
        let labels = node.labels()?;
        let is_met = |wanted: &Field| {
            wanted.list("values").iter().any(|value| labels.value_of(wanted.text("key")) == Some(value.as_str()))
        };
        let Some(unmet) = term.list("matchLabelExpressions").iter().find(|wanted| !is_met(wanted)) else {
            return Ok(None);
        };
        first = first.or(Some(unmet));
    }
    Ok(first)
}

fn is_meant_for(volume: VolumeView, claim: ClaimView) -> bool {
    let holder = volume.holder();
    claim.volume().as_ref() == Some(&volume.0.subject)
        || holder.text("name") == claim.0.name() && ["", claim.0.namespace()].contains(&holder.text("namespace"))
}

fn shortfalls<'a>(claim: ClaimView<'a>, volume: VolumeView<'a>) -> Vec<Shortfall<'a>> {
    let mut shortfalls = Vec::new();
    let mut add = |what, asked: Vec<&'a Field>, offered| shortfalls.push(Shortfall { what, asked, offered });
    if amount(claim.size()) > amount(volume.size()) {
        add("size", vec![claim.size()], volume.size());
    }
    if claim.class().as_str() != volume.class().as_str() {
        add("storage class", vec![claim.class()], volume.class());
    }
    let offered = volume.access_modes().children();
    if let Some(mode) =
        claim.access_modes().iter().find(|mode| !offered.iter().any(|own| own.as_str() == mode.as_str()))
    {
        add("access mode", vec![mode], volume.access_modes());
    }
    if (claim.volume_mode().as_str() == "Block") != (volume.volume_mode().as_str() == "Block") {
        add("volume mode", vec![claim.volume_mode()], volume.volume_mode());
    }
    let holder = volume.holder();
    if holder.at("uid").is_set() && holder.text("uid") != claim.0.text("metadata.uid") {
        add(HOLDER, vec![claim.0.at("metadata.uid")], holder.at("uid"));
    } else if holder.at("name").is_set() && holder.text("name") != claim.0.name() {
        add(HOLDER, vec![claim.0.at("metadata.name")], holder.at("name"));
    }
    if claim.selector().is_set() && !is_meant_for(volume, claim) && !volume.0.is_selected_by(claim.selector()) {
        add("labels", requirements(claim.selector()), volume.0.at("metadata.labels"));
    }
    shortfalls
}

fn free_volumes<'a>(cluster: &'a Cluster, claim: ClaimView<'a>) -> impl Iterator<Item = VolumeView<'a>> {
    let volumes = cluster.all("PersistentVolume").map(VolumeView);
    volumes.filter(move |volume| is_meant_for(*volume, claim) || volume.is_available() && claim.volume().is_none())
}

pub fn fitting_volumes<'a>(cluster: &'a Cluster, claim: ClaimView<'a>) -> impl Iterator<Item = VolumeView<'a>> {
    free_volumes(cluster, claim).filter(move |volume| shortfalls(claim, *volume).is_empty())
}

/// For a claim that is still Pending.
pub fn bind(cluster: &Cluster, claim: ClaimView) -> Known<Outcome> {
    let class = class_of(cluster, claim).ok().flatten();
    if let Some(class) = class.filter(|class| provisions(class) && claim.volume().is_none()) {
        return provision(cluster, class);
    } else if !claim.0.is_whole() {
        return Err(Unknown(format!("the YAML of {}", claim.0.subject)));
    }
    let compared = free_volumes(cluster, claim).map(|volume| (volume, shortfalls(claim, volume)));
    let nearest = compared.min_by_key(|(volume, short)| (!is_meant_for(*volume, claim), short.len()));
    // A volume that is wrong in two ways was not made for this claim.
    let Some((volume, Ok(Shortfall { what, asked, offered }))) =
        nearest.map(|(volume, short)| (volume, short.into_iter().exactly_one()))
    else {
        return Ok(Outcome::default());
    };
    if what == HOLDER {
        let reason = format!("is reserved by its claimRef for another claim than the present {}", claim.0.subject);
        return Ok(Outcome::blocked(Blocker::at(Barrier::Volume, volume.0, reason, [offered]).against(claim.0, asked)));
    }
    let blocker =
        Blocker::at(Barrier::Volume, claim.0, format!("differs in its {what} from {}", volume.0.subject), asked);
    Ok(Outcome::blocked(blocker.against(volume.0, [offered, volume.0.at("metadata.name")])))
}

fn provision(cluster: &Cluster, class: &Object) -> Known<Outcome> {
    let mut unmet = None;
    for node in cluster.all("Node") {
        unmet = unmet_topology(class, NodeView(node))?;
        if unmet.is_none() {
            break;
        }
    }
    let Some(unmet) = unmet else { return Ok(Outcome::default()) };
    let blocker = Blocker::at(
        Barrier::Volume,
        class,
        "allows volumes only where there is no node",
        [unmet.at("values"), unmet.at("key")],
    );
    Ok(Outcome::blocked(blocker.lacking("no node with the labels that its allowedTopologies ask for")))
}

/// Whether another pod has a volume of `pod` to itself, or to its own node.
pub fn share(cluster: &Cluster, pod: PodView) -> Known<Outcome> {
    for (name, _) in pod.claims()? {
        let Some(claim) = cluster.get(&name) else { continue };
        let [mode] = ClaimView(claim).access_modes() else { continue };
        for other in cluster.within("Pod", pod.0.namespace()).map(PodView) {
            let is_placed = !other.0.node_name().is_empty() && !other.has_ended() && other.0.subject != pod.0.subject;
            let is_elsewhere =
                !["", other.0.node_name()].contains(&pod.0.node_name()) && other.0.text("status.phase") == "Running";
            let excludes = mode.as_str() == "ReadWriteOncePod" || mode.as_str() == "ReadWriteOnce" && is_elsewhere;
            let Some((_, mount)) = other.claims().unwrap_or_default().into_iter().find(|(theirs, _)| *theirs == name)
            else {
                continue;
            };
            if is_placed && excludes {
                let reason =
                    format!("is {}, and {} uses it on node {}", mode.as_str(), other.0.subject, other.0.node_name());
                let blocker = Blocker::at(Barrier::VolumeInUse, claim, reason, [mode]);
                return Ok(Outcome::blocked(blocker.against(other.0, [mount, other.0.at("spec.nodeName")])));
            }
        }
    }
    Ok(Outcome::default())
}

/// The DaemonSet of a CSI `driver`, if its own selector or tolerations keep it off `node`.
pub fn driver_on(cluster: &Cluster, driver: &str, node: NodeView) -> Outcome {
    let socket = format!("/plugins/{driver}");
    let registers_it = |set: &&Object| {
        let paths = ["containers[].args[]", "containers[].env[].value", "volumes[].hostPath.path"];
        paths
            .iter()
            .flat_map(|path| set.each(&format!("spec.template.spec.{path}")))
            .any(|one| one.as_str().contains(&socket))
    };
    let sets: Vec<&Object> = cluster.all("DaemonSet").filter(registers_it).collect();
    // A DaemonSet's pods tolerate a cordon and the taints of conditions without saying so.
    let is_kept_off = |set: &&Object| !node.is_cordoned() && node.is_ready() && !admits(PodView(set), node);
    let Some(set) = sets.first().filter(|_| sets.iter().all(is_kept_off)) else { return Outcome::default() };
    let reason = format!("runs the driver {driver}, and does not select or tolerate {}", node.0.subject);
    let fields = ["nodeSelector", "tolerations"].map(|key| set.at(&format!("spec.template.spec.{key}")));
    let blocker =
        Blocker::at(Barrier::Driver, set, reason, fields.into_iter().chain([set.at("status.desiredNumberScheduled")]));
    Outcome::blocked(blocker.against(node.0, node.barring_taints().map(|taint| taint.at("key"))))
}
