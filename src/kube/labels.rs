//! Whether a selector selects something whose labels may not have been gathered.

use crate::cluster::{Cluster, Detail, Field, Known, NodeView, PodView, Subject, Unknown, all_of, any_of};

/// The API server gives every namespace this label.
const NAME: &str = "kubernetes.io/metadata.name";

pub fn selects_pod(selector: &Field, pod: PodView) -> Known<bool> {
    if !selector.is_set() || selector.has_no_requirement() {
        return Ok(selector.is_set());
    }
    Ok(selector.selects(pod.labels()?))
}

pub fn selects_namespace(cluster: &Cluster, selector: &Field, name: &str) -> Known<bool> {
    selects_namespace_with(cluster, selector, name, &[])
}

/// `given` are labels that the namespace is known to have.
pub fn selects_namespace_with(cluster: &Cluster, selector: &Field, name: &str, given: &[(&str, &str)]) -> Known<bool> {
    let gathered = cluster.get(&Subject::cluster_scoped("Namespace", name));
    let shown = gathered.filter(|namespace| namespace.detail > Detail::Row || namespace.at("metadata.labels").is_set());
    let value_of = |key: &str| -> Known<Option<&str>> {
        if key == NAME {
            return Ok(Some(name));
        } else if let Some((_, value)) = given.iter().find(|(own, _)| *own == key) {
            return Ok(Some(value));
        }
        let namespace = shown.ok_or_else(|| Unknown(format!("the labels of namespace {name}")))?;
        Ok(namespace.at("metadata.labels").value_of(key))
    };
    let equal = selector.list("matchLabels").iter().map(|wanted| Ok(value_of(&wanted.key)? == Some(wanted.as_str())));
    let met =
        selector.list("matchExpressions").iter().map(|wanted| Ok(wanted.is_met_by(value_of(wanted.text("key"))?)));
    all_of([Ok(selector.is_set())].into_iter().chain(equal).chain(met))
}

/// Whether `node` meets one of the node selector `terms`. No term at all asks for nothing, and an empty
/// term is met by no node.
pub fn meets_a_term(terms: &[Field], node: NodeView) -> Known<bool> {
    if terms.is_empty() {
        return Ok(true);
    }
    any_of(terms.iter().map(|term| {
        // The name is the only field that may be matched.
        let (by_name, by_label) = (term.list("matchFields"), term.list("matchExpressions"));
        if !by_name.iter().all(|wanted| wanted.is_met_by(Some(node.0.name()))) {
            return Ok(false);
        }
        Ok(if by_label.is_empty() { !by_name.is_empty() } else { term.selects(node.labels()?) })
    }))
}

/// The fields of an unmet requirement that say what it asks for.
pub fn spelled_out(requirement: &Field) -> Vec<&Field> {
    if requirement.at("key").is_set() {
        ["key", "operator", "values"].map(|key| requirement.at(key)).into()
    } else {
        vec![requirement]
    }
}

/// The fields of a LabelSelector or a node selector term that say what it asks for.
pub fn requirements(selector: &Field) -> Vec<&Field> {
    let all = ["matchLabels", "matchExpressions", "matchFields"].into_iter().flat_map(|key| selector.list(key));
    all.take(2).flat_map(spelled_out).collect()
}
