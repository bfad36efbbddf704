//! The OCPBUGS components of `components.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

static COMPONENTS: LazyLock<Vec<Component>> = LazyLock::new(|| super::embedded::load(include_str!("components.yaml")));

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Component {
    pub name: String,
    pub operators: Vec<String>,
    pub namespaces: Vec<String>,
    pub kinds: Vec<String>,
    tags: Vec<String>,
}

impl Component {
    /// The one whose `list` holds `wanted`.
    pub fn with(list: fn(&Self) -> &Vec<String>, wanted: &str) -> Option<&'static Self> {
        COMPONENTS.iter().find(|component| list(component).iter().any(|own| own == wanted))
    }

    /// A test's own `[Jira:…]` decides, then the namespace that it judges, and then its other tags.
    pub fn of_test(name: &str) -> Option<String> {
        let tags = || name.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0));
        if let Some(stated) = tags().find_map(|tag| tag.strip_prefix("Jira:")) {
            return Some(stated.trim_matches([' ', '"', '\\']).to_owned());
        }
        let namespace = name.split(' ').find_map(|word| word.strip_prefix("ns/"));
        let by_namespace = namespace.and_then(|namespace| Self::with(|component| &component.namespaces, namespace));
        let by_tag = || tags().find_map(|tag| Self::with(|component| &component.tags, tag));
        by_namespace.or_else(by_tag).map(|component| component.name.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_belongs_to_its_jira_tag_then_its_namespace_then_its_sig() {
        let of = |name| Component::of_test(name).unwrap_or_default();
        assert_eq!(of(r#"[sig-storage][Jira:"Networking / DNS"] works"#), "Networking / DNS");
        assert_eq!(of("[sig-storage] events should not repeat for ns/openshift-etcd"), "Etcd");
        assert_eq!(of("[sig-storage] works"), "Storage");
        assert_eq!(of("test_cart[2]"), "");
    }
}
