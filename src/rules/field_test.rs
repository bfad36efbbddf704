//! What a rule asks of one field: a pattern, or bounds for a number.

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::cluster::quantity;
use crate::knowledge::{Pattern, Values};

#[derive(Debug)]
pub enum FieldTest {
    Pattern(Pattern),
    Bounds(Bounds),
}

/// Each is a number, or a quantity such as `4Gi`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    above: Option<Amount>,
    below: Option<Amount>,
    at_least: Option<Amount>,
    at_most: Option<Amount>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Amount(f64);

impl TryFrom<serde_json::Value> for Amount {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let amount = value.as_f64().or_else(|| quantity(value.as_str()?));
        amount.map(Self).ok_or_else(|| format!("{value} is neither a number nor a quantity like 4Gi"))
    }
}

impl Bounds {
    fn include(&self, number: f64) -> bool {
        self.above.is_none_or(|bound| number > bound.0)
            && self.below.is_none_or(|bound| number < bound.0)
            && self.at_least.is_none_or(|bound| number >= bound.0)
            && self.at_most.is_none_or(|bound| number <= bound.0)
    }

    /// Whether there is a bound, and a number within all of them.
    fn can_be_met(&self) -> bool {
        let stated: Vec<f64> =
            [self.above, self.below, self.at_least, self.at_most].into_iter().flatten().map(|bound| bound.0).collect();
        stated.iter().flat_map(|bound| [*bound, bound.next_up(), bound.next_down()]).any(|number| self.include(number))
    }
}

impl FieldTest {
    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Bounds(_) => None,
        }
    }

    /// The placeholders that it gives, if `text` passes. A number gives `value`.
    pub fn passed_by(&self, text: &str) -> Option<Values> {
        match self {
            Self::Pattern(pattern) => Some(pattern.find_all(text).next()?.captures),
            Self::Bounds(bounds) => {
                bounds.include(quantity(text)?).then(|| Values::from([("value".into(), text.to_owned())]))
            }
        }
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = FieldTest;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a pattern, or bounds like {above: 5}")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<FieldTest, E> {
        Pattern::deserialize(de::value::StrDeserializer::new(text)).map(FieldTest::Pattern)
    }

    // A pattern need not be quoted.
    fn visit_bool<E: de::Error>(self, value: bool) -> Result<FieldTest, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<FieldTest, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<FieldTest, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<FieldTest, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<FieldTest, A::Error> {
        let bounds = Bounds::deserialize(de::value::MapAccessDeserializer::new(map))?;
        if !bounds.can_be_met() {
            return Err(de::Error::custom(
                "give `above`, `below`, `at_least` or `at_most`, so that some number is within them",
            ));
        }
        Ok(FieldTest::Bounds(bounds))
    }
}

impl<'de> Deserialize<'de> for FieldTest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}
