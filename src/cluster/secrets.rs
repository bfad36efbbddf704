//! The values of an object that are secret by where they stand, whatever their shape. Whatever shows
//! a value asks here first, since out of its place nothing may give it away.

use itertools::Itertools;
use serde_json::Value as Json;

use super::{Field, Object, Value};
use crate::mask::{self, MASKED, Secrecy, secrecy};

/// It repeats the object in one text, in which places are hard to tell.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// Maps whose keys people choose.
const SETTINGS: &[&str] = &["data", "stringData", "annotations"];
/// Parts of an Ignition configuration, and of a ConfigMap, that can hold anything.
const OPAQUE: &[&str] = &["contents", "append", "inline", "passwd", "binaryData"];

impl Object {
    /// The fields from the root down to `field`, which must lie in this object.
    pub(super) fn trail<'a>(&'a self, field: &Field) -> Option<Vec<&'a Field>> {
        let mut trail = vec![&self.root];
        descend(&mut trail, field).then_some(trail)
    }

    /// The text of the last field of `trail`, unless that is secret.
    pub(super) fn text_at<'a>(&self, trail: &[&'a Field]) -> &'a str {
        let text = trail.last().map_or("", |field| field.as_str());
        if !text.is_empty() && is_secret(&self.subject.kind, trail) { MASKED } else { text }
    }

    /// One of [`Field::leaves`] as it may be shown. It is masked whole, so that it may then be cut.
    pub fn shown(&self, leaf: &Field) -> String {
        let Some(trail) = self.trail(leaf) else { return MASKED.to_owned() };
        let words = leaf.children().iter().map(|word| self.text_at(&[&trail[..], &[word]].concat()));
        mask::mask(&[self.text_at(&trail)].into_iter().chain(words).filter(|text| !text.is_empty()).join(" "))
            .into_owned()
    }

    /// Its other texts still need [`mask::mask`].
    pub fn to_masked_json(&self) -> Json {
        self.masked_json_at(&mut vec![&self.root])
    }

    fn masked_json_at(&self, trail: &mut Vec<&Field>) -> Json {
        let field = trail[trail.len() - 1];
        let mut child_json = |child| {
            trail.push(child);
            let json = self.masked_json_at(trail);
            trail.pop();
            json
        };
        match field.value() {
            Value::List(items) => items.iter().map(child_json).collect(),
            Value::Map(entries) => entries.iter().map(|entry| (entry.key.as_str(), child_json(entry))).collect(),
            _ if self.text_at(trail) == MASKED => MASKED.into(),
            _ => field.to_json(),
        }
    }

    /// The lines at which a secret value stands.
    pub fn secret_lines(&self) -> Vec<u32> {
        let (mut lines, mut waiting) = (Vec::new(), vec![vec![&self.root]]);
        while let Some(trail) = waiting.pop() {
            let field = trail[trail.len() - 1];
            if self.text_at(&trail) == MASKED {
                lines.push(field.line);
            }
            waiting.extend(field.children().iter().map(|child| [&trail[..], &[child]].concat()));
        }
        lines
    }

    /// Whether the leaf at `path` is better left out of a search for settings that explain a fault.
    pub fn may_be_secret(&self, path: &str) -> bool {
        // A container's name, such as `oauth-proxy`, says nothing of what is set in it.
        let within = path.split_once("ontainers[").and_then(|(_, rest)| Some(rest.split_once(']')?.1));
        let path = within.unwrap_or(path);
        let named = path.strip_suffix("].value").and_then(|start| Some(start.rsplit_once('[')?.1));
        let setting = named.or(path.strip_prefix("data.")).or(path.strip_prefix("metadata.annotations."));
        self.subject.kind == "Secret" && !path.starts_with("metadata.")
            || path.split(['.', '[']).any(|key| OPAQUE.contains(&key))
            || setting.is_some_and(|name| secrecy(name) > Secrecy::Open)
            || path.rsplit('.').next().is_some_and(|key| secrecy(key) == Secrecy::Certain)
    }
}

fn descend(trail: &mut Vec<&Field>, wanted: &Field) -> bool {
    let last = trail[trail.len() - 1];
    if std::ptr::eq(last, wanted) {
        return true;
    }
    for child in last.parsed_children() {
        trail.push(child);
        if descend(trail, wanted) {
            return true;
        }
        trail.pop();
    }
    false
}

fn is_secret(kind: &str, trail: &[&Field]) -> bool {
    let [.., parent, field] = trail else { return false };
    let (key, value) = (field.key.as_str(), field.as_str());
    let is_secrets_own =
        kind == "Secret" && (matches!(&*trail[1].key, "data" | "stringData") || key.ends_with(".value"));
    let is_file = trail.iter().any(|part| OPAQUE.contains(&part.key.as_str())) || value.starts_with("data:");
    if is_secrets_own || is_file || key == LAST_APPLIED {
        return true;
    }

    let own = match key {
        "" => secrecy(flag_before(parent, field).unwrap_or(&parent.key)),
        "value" => secrecy(parent.text("name")),
        key => secrecy(key),
    };
    let is_setting = key == "value" || SETTINGS.contains(&parent.key.as_str());
    let is_flags = key.is_empty() && flag_before(parent, field).is_some();
    match own {
        Secrecy::Open => false,
        Secrecy::AsSetting if !is_setting => false,
        Secrecy::Likely if !is_setting && !is_flags => !mask::is_no_value(value) && !mask::is_name(value),
        _ => !mask::is_no_value(value),
    }
}

/// The flag whose value `item` of a command line is.
fn flag_before<'a>(list: &'a Field, item: &Field) -> Option<&'a str> {
    let place = list.children().element_offset(item)?;
    let before = list.children().get(place.checked_sub(1)?)?.as_str();
    Some(before).filter(|word| word.starts_with('-') && !word.contains(['=', ' ']))
}

#[cfg(test)]
mod tests {
    use crate::testing::cluster;

    #[test]
    fn a_value_is_secret_by_the_flag_variable_or_header_that_it_belongs_to() {
        let cluster = cluster(
            "- {kind: Pod, metadata: {name: web}, spec: {containers: [{name: oauth-proxy, args: [--password, tulip, --user, shown], \
             env: [{name: DB_PW, value: tulip}, {name: AUTH_ADDR, value: shown}], \
             livenessProbe: {httpGet: {httpHeaders: [{name: Authorization, value: tulip}]}}}]}}",
        );
        let pod = cluster.all("Pod").next().unwrap();
        let leaves = pod.leaves("").into_values().map(|leaf| pod.shown(leaf)).collect::<String>();
        let arguments =
            pod.each("spec.containers[].args[]").into_iter().map(|word| pod.quote_setting(word).unwrap().text);
        for (text, shown) in [(pod.to_masked_json().to_string(), 2), (leaves, 2), (arguments.collect(), 1)] {
            assert_eq!((text.matches("tulip").count(), text.matches("shown").count()), (0, shown), "{text}");
        }
        assert!(pod.may_be_secret("spec.containers[web].env[AUTH_HEADER].value"));
        assert!(!pod.may_be_secret("spec.containers[oauth-proxy].env[API_HOST].value"));
    }
}
