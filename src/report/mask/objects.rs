//! Secrets in an API object.

use serde_json::Value;

use super::keyed::is_secret_name as is_secret;

/// Hides the values of an API object that are known for secrets by where they stand, whatever
/// their shape. Its other texts still need [`super::mask`].
pub fn mask_object(object: &mut Value) {
    if object["kind"] == "Secret" {
        ["/data", "/stringData", "/metadata/annotations/openshift.io~1token-secret.value"]
            .iter()
            .for_each(|path| blank(object.pointer_mut(path)));
    }
    // It repeats the object in one text, in which places are hard to tell.
    blank(object.pointer_mut("/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration"));
    mask_within(object);
}

fn mask_within(value: &mut Value) {
    match value {
        Value::Array(items) => {
            let is_flag = |item: &Value| {
                item.as_str().is_some_and(|word| word.starts_with('-') && !word.contains('=') && is_secret(word))
            };
            let flags: Vec<usize> = (0..items.len()).filter(|index| is_flag(&items[*index])).collect();
            flags.into_iter().for_each(|index| blank(items.get_mut(index + 1)));
            items.iter_mut().for_each(mask_within);
        }
        Value::Object(entries) => {
            let is_secret_variable = entries.get("name").and_then(Value::as_str).is_some_and(is_secret);
            for (key, entry) in entries {
                // Such keys as `imagePullSecret` only name a Secret.
                let is_reference = key.ends_with("Secret") && !["clientSecret", "pullSecret"].contains(&key.as_str());
                let is_file = entry.as_str().is_some_and(|text| key == "source" && text.starts_with("data:"));
                if is_file
                    || entry.is_string() && (is_secret(key) && !is_reference || is_secret_variable && key == "value")
                {
                    blank(Some(entry));
                }
                mask_within(entry);
            }
        }
        _ => {}
    }
}

fn blank(value: Option<&mut Value>) {
    match value {
        Some(Value::Object(entries)) => entries.values_mut().for_each(|entry| blank(Some(entry))),
        Some(Value::String(text)) if !text.is_empty() => *text = "[masked secret]".to_owned(),
        _ => {}
    }
}
