//! The JSONPath of Kubernetes' printer columns, which is not that of RFC 9535.

use std::sync::LazyLock;

use regex::Regex;

use crate::cluster::Field;

static STEP: LazyLock<Regex> = LazyLock::new(|| {
    let key = r#"\.(?P<key>(?:\\.|[^.\[ ])+)|\.?\[['"](?P<quoted>[^'"]*)['"]\]"#;
    let filter = r#"\[\?\(@(?P<field>[^ =!)]+) *(?:(?P<sign>[=!])= *['"]?(?P<value>[^'")]*)['"]?)? *\)\]"#;
    Regex::new(&format!(r"^(?:{key}|\[(?P<index>-?[0-9]+|\*)\]|{filter})")).expect("a valid regex")
});

/// The fields at `path`, or at each of several with spaces between. What cannot be read finds nothing.
pub fn find<'a>(root: &'a Field, mut path: &str) -> Vec<&'a Field> {
    let mut found = vec![root];
    while let Some(step) = STEP.captures(path) {
        let part = |name| step.name(name).map(|part| part.as_str());
        let key = part("key").or(part("quoted")).map(|key| key.replace('\\', ""));
        let is_taken =
            |child: &Field, place: usize, count: usize| match (key.as_deref().or(part("index")), part("field")) {
                (Some("*"), _) => true,
                (Some(wanted), _) if key.is_some() => child.key == wanted,
                (Some(index), _) => {
                    index.parse().is_ok_and(|index: i64| [place as i64, place as i64 - count as i64].contains(&index))
                }
                (None, field) => find(child, field.unwrap_or_default()).first().is_some_and(|field| {
                    part("value").is_none_or(|value| (field.as_str() == value) == (part("sign") == Some("=")))
                }),
            };
        let children = |parent: &'a Field| {
            let all = parent.children();
            all.iter().enumerate().filter(|(place, child)| is_taken(child, *place, all.len())).map(|(_, child)| child)
        };
        found = found.into_iter().flat_map(children).filter(|child| child.is_set()).collect();
        path = &path[step.get_match().end()..];
    }
    match path.strip_prefix(' ') {
        Some(next) => [found, find(root, next)].concat(),
        None if path.is_empty() => found,
        None => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cluster;

    fn values(labels: &str, path: &str) -> Vec<String> {
        let conditions = "[{type: A, status: x}, {type: B, status: y}]";
        let cluster =
            cluster(&format!("- {{kind: Node, metadata: {{name: n, labels: {labels}}}, conditions: {conditions}}}"));
        find(cluster.all("Node").next().unwrap(), path).iter().map(|field| field.as_str().to_owned()).collect()
    }

    #[test]
    fn every_form_that_crds_use_is_read() {
        for (path, expected) in [
            (r#".conditions[?(@.type=="B")].status"#, &["y"][..]),
            (".conditions[?(@.type == 'A')].status", &["x"]),
            (".conditions[?(@.type!='A')].type", &["B"]),
            (".conditions[*].status", &["x", "y"]),
            (".conditions[-1].type .metadata.name", &["B", "n"]),
            (".conditions[2].type", &[]),
            (".conditions[0:1].type", &[]),
        ] {
            assert_eq!(values("{}", path), expected, "{path}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(40))]

        #[test]
        fn a_key_with_dots_is_found_either_way(key in "[a-z]{1,5}(\\.[a-z]{1,5}){0,3}(/[a-z-]{1,9})?") {
            let (labels, escaped) = (format!("{{\"{key}\": found}}"), key.replace('.', "\\."));
            prop_assert_eq!(values(&labels, &format!(".metadata.labels.{escaped}")), ["found"]);
            prop_assert_eq!(values(&labels, &format!(".metadata.labels['{escaped}']")), ["found"]);
        }
    }
}
