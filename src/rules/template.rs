//! Rule text with `{placeholders}`.

use std::borrow::Cow;

use serde::Deserialize;

use crate::cluster::Subject;
use crate::knowledge::Values;

#[derive(Debug, Default, Deserialize)]
pub struct Template(String);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SubjectTemplate {
    pub kind: Template,
    #[serde(default)]
    pub namespace: Template,
    pub name: Template,
}

impl Template {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.0.split('{').skip(1).filter_map(|part| Some(placeholder(part)?.0))
    }

    /// Fails when `value_of` knows no value for a placeholder. Braces around anything but a
    /// word, as in a JSONPath, are plain text.
    pub fn fill_with<'a>(&self, value_of: impl Fn(&str) -> Option<Cow<'a, str>>) -> Option<String> {
        let mut parts = self.0.split('{');
        let mut filled = parts.next()?.to_owned();
        for part in parts {
            let (start, rest) = match placeholder(part) {
                Some((name, rest)) => (value_of(name)?, rest),
                None => ("{".into(), part),
            };
            filled.extend([&*start, rest]);
        }
        Some(filled)
    }

    /// Of a command: a word with `{name?}` in it is left out where that has no value.
    pub fn with_optional_words(&self, values: &Values) -> Self {
        let optional = |word: &str| Some(word.split_once("?}")?.0.rsplit_once('{')?.1.to_owned());
        let has_value = |name: String| values.get(name.as_str()).is_some_and(|value| !value.is_empty());
        Self(
            self.0
                .split(' ')
                .filter(|word| optional(word).is_none_or(has_value))
                .collect::<Vec<_>>()
                .join(" ")
                .replace("?}", "}"),
        )
    }

    pub fn fill(&self, values: &Values) -> Option<String> {
        self.fill_with(|name| values.get(name).filter(|value| !value.is_empty()).map(Cow::from))
    }
}

fn placeholder(after_brace: &str) -> Option<(&str, &str)> {
    let is_word = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    after_brace.split_once('}').filter(|(name, _)| is_word(name))
}

impl SubjectTemplate {
    /// The namespace may stay unknown; the kind and name may not.
    pub fn fill(&self, values: &Values) -> Option<Subject> {
        let namespace = self.namespace.fill(values).unwrap_or_default();
        Some(Subject::named(&self.kind.fill(values)?, &namespace, &self.name.fill(values)?))
    }
}
