//! A binding that was meant for the service account which is refused, and names another namespace.

use super::super::{Candidate, Inquiry};
use crate::cluster::{Field, Object, Subject};
use crate::correlate::graph::Grounds;
use crate::failure::Failure;
use crate::knowledge::Weight;

const MISSES: &str = "binding-misses-account";

pub(in crate::correlate::ways) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let refused = inquiry.symptom.clue_quotes().next().and_then(|clue| Failure::of(&clue.wording())?.actor);
    let account = refused.as_deref().and_then(|user| user.strip_prefix("system:serviceaccount:")?.split_once(':'));
    Vec::from_iter(account.and_then(|(namespace, name)| near_miss(inquiry, namespace, name)))
}

fn near_miss<'a>(inquiry: &Inquiry<'_, 'a>, namespace: &str, name: &str) -> Option<Candidate<'a>> {
    let cluster = inquiry.cluster;
    let is_namesake = |subject: &&Field| subject.text("kind") == "ServiceAccount" && subject.text("name") == name;
    let namesakes = |binding: &'a Object| binding.list("subjects").iter().filter(is_namesake);
    let local = cluster.all("RoleBinding").filter(|binding| binding.namespace() == namespace);
    let bindings = local.chain(cluster.all("ClusterRoleBinding"));
    // Every namespace has a `default`, and some have an account of that name that is rightly bound.
    let is_astray = |subject: &Field| {
        let home = subject.text("namespace");
        name != "default"
            && ![namespace, ""].contains(&home)
            && cluster.get(&Subject::new("ServiceAccount", home, name)).is_none()
            && !cluster.within("Pod", home).any(|pod| pod.text("spec.serviceAccountName") == name)
    };
    let (binding, subject) = bindings
        .filter(|binding| namesakes(binding).all(is_astray))
        .find_map(|binding| Some((binding, namesakes(binding).next()?)))?;
    let quotes = ["namespace", "name"].into_iter().filter_map(|key| binding.quote_field(subject.at(key)));
    let suspect = inquiry.suspect(MISSES, &binding.subject, None, quotes)?;
    let grounds = Grounds::new(Weight::OwnReference, format!("it is refused as {name} of namespace {namespace}"));
    Some(Candidate::suspect(
        suspect.value("account", name).value("bound", subject.text("namespace")).value("home", namespace),
        grounds.with(Weight::Misfit, true).with(Weight::Confirmed, true),
    ))
}
