//! Label and field selectors, as a command line writes them.

use std::sync::LazyLock;

use regex::Regex;

use super::{Result, Unanswered};

static REQUIREMENT: LazyLock<Regex> = LazyLock::new(|| {
    let (word, test) =
        ("[A-Za-z0-9._/:-]", r"(?P<sign>==?|!=) *(?P<value>[^ ,()=!]*)|(?P<set>in|notin) *\((?P<values>[^()]*)\)");
    Regex::new(&format!(r"^ *(?:!(?P<absent>{word}+)|(?P<key>{word}+) *(?:{test})?) *(?:,|$)")).expect("a valid regex")
});

#[derive(Default)]
pub struct Selector(Vec<Requirement>);

struct Requirement {
    key: String,
    /// Absent when any value will do.
    values: Option<Vec<String>>,
    is_negated: bool,
}

impl Selector {
    pub fn parse(text: Option<&str>) -> Result<Self> {
        let (mut rest, mut requirements) = (text.unwrap_or_default(), Vec::new());
        while !rest.is_empty() {
            let mistake = || Unanswered::Usage(format!("{rest:?} is not a selector like app=web or 'zone in (a,b)'"));
            let found = REQUIREMENT.captures(rest).ok_or_else(mistake)?;
            let part = |name| found.name(name).map(|part| part.as_str());
            requirements.push(Requirement {
                key: part("key").or(part("absent")).unwrap_or_default().to_owned(),
                values: part("value")
                    .or(part("values"))
                    .map(|list| list.split(',').map(|one| one.trim().to_owned()).collect()),
                is_negated: part("absent").is_some() || part("sign") == Some("!=") || part("set") == Some("notin"),
            });
            rest = &rest[found.get_match().end()..];
        }
        Ok(Self(requirements))
    }

    pub fn matches<'a>(&self, value_of: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|Requirement { key, values, is_negated }| {
            let is_listed = |value: &str| values.as_ref().is_none_or(|values| values.iter().any(|one| one == value));
            value_of(key).is_some_and(is_listed) != *is_negated
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|requirement| requirement.key.as_str())
    }

    pub fn selects(&self, object: &crate::cluster::Object) -> bool {
        self.matches(|key| Some(object.label(key)).filter(|label| label.exists()).map(|label| label.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(100))]

        #[test]
        fn each_form_and_its_negation_disagree(key in "[a-z]{1,6}(\\.io/[a-z]{1,6})?", value in "[a-z0-9]{1,6}") {
            let holds = |text: String| {
                let selector = Selector::parse(Some(&text)).unwrap();
                selector.matches(|asked| (asked == key).then_some(value.as_str()))
            };
            for (form, negation) in [("K=V", "K!=V"), ("K == V,K", "K=V,!K"), ("K in (A, V)", "K notin (V,A)"), ("Z!=V", "Z")] {
                let filled = |form: &str| form.replace('K', &key).replace('V', &value);
                prop_assert!(holds(filled(form)) && !holds(filled(negation)), "{form}");
            }
            let unclosed = format!("{key} in ({value}");
            prop_assert!(Selector::parse(Some(&unclosed)).is_err());
        }
    }
}
