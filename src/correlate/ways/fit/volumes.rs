//! Claims and volumes that do not fit each other, or the nodes.

use itertools::Itertools;

use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, NodeView, Object, Quote, quantity};
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, Weight};

const MISMATCH: &str = "claim-volume-mismatch";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let own = |kind| inquiry.trail.of_kind(kind).filter(|stop| stop.reach == Reach::Own);
    let unbound = own("PersistentVolumeClaim").filter_map(|stop| unbound(inquiry, stop));
    let out_of_reach = own("PersistentVolume").filter_map(|stop| out_of_reach(inquiry, stop));
    unbound.chain(out_of_reach).chain(own("StorageClass").filter_map(|stop| without_nodes(inquiry, stop))).collect()
}

/// A class that may make volumes only where there is no node.
fn without_nodes<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let (cluster, class) = (inquiry.cluster, stop.object);
    let terms = class.list("allowedTopologies");
    let allows = |term: &Field, node: &Object| {
        term.list("matchLabelExpressions").iter().all(|wanted| {
            wanted.list("values").iter().any(|value| value.as_str() == node.label(wanted.text("key")).as_str())
        })
    };
    if !cluster.has("Node") || cluster.all("Node").any(|node| terms.iter().any(|term| allows(term, node))) {
        return None;
    }
    let suspect = inquiry
        .suspect(MISMATCH, &class.subject, None, quote_labels(class, terms.first()?.list("matchLabelExpressions")))?
        .value("mismatch", "allows volumes only where there is no node")
        .absence("no node with the labels that its allowedTopologies ask for".to_owned());
    Some(Candidate::suspect(suspect, stop.grounds().with(Weight::Misfit, true).with(Weight::Confirmed, true)))
}

/// The fields in which `volume` falls short of `claim`: what is asked, and what is offered.
fn shortfalls<'a>(claim: &'a Object, volume: &'a Object) -> Vec<(&'static str, &'a Field, &'a Field)> {
    let (size, capacity) = (claim.at("spec.resources.requests.storage"), volume.at("spec.capacity.storage"));
    let (class, offered_class) = (claim.at("spec.storageClassName"), volume.at("spec.storageClassName"));
    let modes = volume.at("spec.accessModes");
    let mode = claim
        .list("spec.accessModes")
        .iter()
        .find(|mode| !modes.children().iter().any(|offered| offered.as_str() == mode.as_str()));
    let holder = volume.at("spec.claimRef.uid");
    let shortfalls = [
        (quantity(size.as_str()) > quantity(capacity.as_str())).then_some(("size", size, capacity)),
        (class.as_str() != offered_class.as_str()).then_some(("storage class", class, offered_class)),
        mode.map(|mode| ("access mode", mode, modes.first_scalar())),
        (holder.is_set() && holder.as_str() != claim.text("metadata.uid"))
            .then(|| ("claimRef", claim.at("metadata.uid"), holder)),
        (claim.at("spec.selector").is_set() && !volume.is_selected_by(claim.at("spec.selector")))
            .then(|| ("labels", claim.at("spec.selector").first_scalar(), volume.at("metadata.labels").first_scalar())),
    ];
    shortfalls.into_iter().flatten().collect()
}

/// A pending claim, beside a free volume that would do but for one thing.
fn unbound<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let claim = Some(stop.object).filter(|claim| claim.text("status.phase") == "Pending" && claim.is_whole())?;
    let is_meant = |volume: &Object| {
        volume.name() == claim.text("spec.volumeName") || volume.text("spec.claimRef.name") == claim.name()
    };
    let free = inquiry
        .cluster
        .all("PersistentVolume")
        .filter(|volume| volume.text("status.phase") == "Available" || is_meant(volume));
    let (volume, shortfalls) = free
        .map(|volume| (volume, shortfalls(claim, volume)))
        .min_by_key(|(volume, short)| (!is_meant(volume), short.len()))?;
    let (what, asked, offered) = shortfalls.into_iter().exactly_one().ok()?;
    let quotes =
        claim.quote_setting(asked).into_iter().chain(volume.quote_setting(offered)).chain([volume.quote_name()]);
    let suspect = inquiry
        .suspect(MISMATCH, &claim.subject, None, quotes)?
        .value("mismatch", format!("differs in its {what} from {}", volume.subject));
    Some(Candidate::suspect(
        suspect,
        stop.grounds().with(Weight::Misfit, true).with(Weight::Confirmed, is_meant(volume)),
    ))
}

/// A pending pod's volume, which no node that the pod could use can attach.
fn out_of_reach<'a>(inquiry: &Inquiry<'_, 'a>, stop: &Stop<'a>) -> Option<Candidate<'a>> {
    let Inquiry { cluster, symptom, .. } = *inquiry;
    let (volume, pod) = (
        stop.object,
        cluster.get(&symptom.subject).filter(|_| symptom.says(Phrase::Volume) && symptom.says(Phrase::NeedsOwnNode))?,
    );
    let terms = volume.list("spec.nodeAffinity.required.nodeSelectorTerms");
    let is_usable = |node: &&Object| {
        node.has_labels(pod.at("spec.nodeSelector"))
            && !NodeView(node).barring_taints().any(NodeView::is_control_plane_taint)
    };
    if !cluster.has("Node")
        || cluster.all("Node").filter(is_usable).any(|node| terms.iter().any(|term| node.is_selected_by(term)))
    {
        return None;
    }
    let suspect = inquiry
        .suspect(MISMATCH, &volume.subject, None, quote_labels(volume, terms.first()?.list("matchExpressions")))?
        .value("mismatch", format!("can be attached to no node that {} may use", pod.subject))
        .absence("no node that both the pod's selector and the volume's node affinity allow".to_owned());
    Some(Candidate::suspect(suspect, stop.grounds().with(Weight::Misfit, true).with(Weight::Confirmed, true)))
}

/// The first value and the key of each of a selector's `expressions`.
fn quote_labels(object: &Object, expressions: &[Field]) -> Vec<Quote> {
    let wanted = expressions.iter().flat_map(|one| [one.at("values").first_scalar(), one.at("key")]);
    wanted.filter_map(|field| object.quote_setting(field)).collect()
}
