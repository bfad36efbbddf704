//! Label selectors: as an object holds them, and as a command line or a description writes them.

use std::sync::LazyLock;

use regex::Regex;

use super::{Field, Object};

static REQUIREMENT: LazyLock<Regex> = LazyLock::new(|| {
    let (word, test) =
        ("[A-Za-z0-9._/:-]", r"(?P<sign>==?|!=) *(?P<value>[^ ,()=!]*)|(?P<set>in|notin) *\((?P<values>[^()]*)\)");
    Regex::new(&format!(r"^ *(?:!(?P<absent>{word}+)|(?P<key>{word}+) *(?:{test})?) *(?:,|$)")).expect("a valid regex")
});

/// Such as `app=web,zone in (a,b)`.
#[derive(Default)]
pub struct Selector(pub Vec<Requirement>);

pub struct Requirement {
    pub key: String,
    /// As `matchExpressions` spells it.
    pub operator: &'static str,
    pub values: Vec<String>,
}

/// Whether a label's value, absent if the label is, meets one requirement.
fn meets<'v>(value: Option<&str>, operator: &str, mut values: impl Iterator<Item = &'v str>) -> bool {
    match operator {
        "In" => values.any(|listed| Some(listed) == value),
        "NotIn" => !values.any(|listed| Some(listed) == value),
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        "Gt" | "Lt" => match [value, values.next()].map(|text| text?.parse::<i64>().ok()) {
            [Some(own), Some(bound)] if operator == "Gt" => own > bound,
            [Some(own), Some(bound)] => own < bound,
            _ => false,
        },
        _ => false,
    }
}

impl Field {
    /// In a map of labels, the value of one.
    pub fn value_of(&self, key: &str) -> Option<&str> {
        self.children().iter().find(|label| label.key == key).map(Self::as_str)
    }

    /// Whether this `{key, operator, values}` holds of a label that has `value`.
    pub fn is_met_by(&self, value: Option<&str>) -> bool {
        meets(value, self.text("operator"), self.list("values").iter().map(Self::as_str))
    }

    /// The first requirement of this LabelSelector, or node selector term, that `labels` do not meet.
    pub fn first_unmet(&self, labels: &Self) -> Option<&Self> {
        let unequal =
            self.list("matchLabels").iter().find(|wanted| labels.value_of(&wanted.key) != Some(wanted.as_str()));
        let mut expressions = self.list("matchExpressions").iter();
        unequal.or_else(|| expressions.find(|wanted| !wanted.is_met_by(labels.value_of(wanted.text("key")))))
    }

    /// An empty LabelSelector selects everything, and an absent one nothing.
    pub fn selects(&self, labels: &Self) -> bool {
        self.is_set() && self.first_unmet(labels).is_none()
    }

    pub fn has_no_requirement(&self) -> bool {
        self.list("matchLabels").is_empty() && self.list("matchExpressions").is_empty()
    }
}

impl Selector {
    /// The error is the part that is no selector.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let (mut rest, mut requirements) = (text, Vec::new());
        while !rest.is_empty() {
            let found = REQUIREMENT.captures(rest).ok_or(rest)?;
            let part = |name| found.name(name).map(|part| part.as_str());
            let operator = match part("sign").or(part("set")) {
                Some("!=" | "notin") => "NotIn",
                Some(_) => "In",
                None if part("absent").is_some() => "DoesNotExist",
                None => "Exists",
            };
            let values = part("value").or(part("values")).into_iter().flat_map(|list| list.split(','));
            requirements.push(Requirement {
                key: part("key").or(part("absent")).unwrap_or_default().to_owned(),
                operator,
                values: values.map(|value| value.trim().to_owned()).collect(),
            });
            rest = &rest[found.get_match().end()..];
        }
        Ok(Self(requirements))
    }

    pub fn selects(&self, object: &Object) -> bool {
        self.matches(|key| object.at("metadata.labels").value_of(key))
    }

    pub fn matches<'a>(&self, value_of: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|one| meets(value_of(&one.key), one.operator, one.values.iter().map(String::as_str)))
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
                let selector = Selector::parse(&text).unwrap();
                selector.matches(|asked| (asked == key).then_some(value.as_str()))
            };
            for (form, negation) in [("K=V", "K!=V"), ("K == V,K", "K=V,!K"), ("K in (A, V)", "K notin (V,A)"), ("Z!=V", "Z")] {
                let filled = |form: &str| form.replace('K', &key).replace('V', &value);
                prop_assert!(holds(filled(form)) && !holds(filled(negation)), "{form}");
            }
            let unclosed = format!("{key} in ({value}");
            prop_assert!(Selector::parse(&unclosed).is_err());
        }
    }
}
