//! Kubernetes quantities, such as `64Mi`, `500m` and `1e3`, and sums of them.

use std::collections::BTreeMap;

/// By resource, in thousandths.
#[derive(Default)]
pub struct Sums(BTreeMap<String, i128>);

/// What the pods on a node take of it.
#[derive(Default)]
pub struct Taken {
    pub requests: Sums,
    pub limits: Sums,
    /// The requests of those that a drain would evict.
    pub movable: Sums,
}

impl Sums {
    pub fn of(&self, resource: &str) -> i128 {
        self.0.get(resource).copied().unwrap_or(0)
    }

    pub fn add(&mut self, amounts: &BTreeMap<&str, i128>) {
        for (resource, amount) in amounts {
            let sum = self.0.entry((*resource).to_owned()).or_default();
            *sum = sum.saturating_add(*amount);
        }
    }
}

const PREFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];

pub fn quantity(text: &str) -> Option<f64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let suffix = &text[number.len()..];
    let (prefix, base) = suffix.strip_suffix('i').map_or((suffix, 1000_f64), |prefix| (prefix, 1024.0));
    let power = PREFIXES.iter().position(|known| *known == prefix.replace('K', "k"))? as i32 - 3;
    let number = number.parse::<f64>().ok()?;
    Some(if power < 0 { number / base.powi(-power) } else { number * base.powi(power) })
}

#[test]
fn binary_and_decimal_suffixes_differ() {
    let expected = [Some(2048.0), Some(2000.0), Some(0.5), Some(3.0), Some(1200.0), Some(1e18), None];
    assert_eq!(["2Ki", "2k", "500m", "3", "12e2", "1E", "x"].map(quantity), expected);
}
