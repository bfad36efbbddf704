//! The values in a text that are particular enough to be traced to where they were set: hosts,
//! addresses, paths, labels and amounts.

use std::collections::BTreeSet;

use crate::cluster::{Field, words};
use crate::detect::{Evidence, Observation};
use crate::logline::log_message;

/// As short as `64Mi`, or with a separator `a.b.cd`.
const MIN_AMOUNT: usize = 4;
const MAX_AMOUNT: usize = 8;
const MIN_NAME: usize = 6;
const MAX_LENGTH: usize = 120;
const CLUES_READ: usize = 3;

#[derive(Default)]
pub struct Terms(BTreeSet<String>);

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && !"-./_".contains(c);
    let paths = text.split(is_separator).map(|token| token.trim_end_matches(['.', '/']).trim_start_matches('-'));
    paths
        .chain(words(text).map(|(word, _)| word).filter(|word| word.contains(['.', ':'])))
        .filter(|token| !token.is_empty())
}

pub fn is_telling(token: &str) -> bool {
    let is_amount = token.starts_with(|c: char| c.is_ascii_digit())
        && token.ends_with(|c: char| c.is_ascii_alphabetic())
        && token.len() <= MAX_AMOUNT;
    let is_name = (token.contains(['-', '.', '_', ':']) || token.starts_with('/'))
        && !["k8s.io", "kubernetes.io", "openshift.io"].iter().any(|domain| token.ends_with(domain));
    token.len() <= MAX_LENGTH && (is_amount && token.len() >= MIN_AMOUNT || is_name && token.len() >= MIN_NAME)
}

impl Terms {
    pub fn of(symptom: &Observation) -> Self {
        let mut terms = Self(symptom.at_issue.iter().filter(|term| !term.is_empty()).cloned().collect());
        symptom.clue_quotes().take(CLUES_READ).for_each(|clue| terms.add(&log_message(&clue.wording())));
        // An operator's log often has the detail that its condition leaves out.
        let quotes = symptom.evidence().iter().filter_map(Evidence::quote);
        let logged = quotes.filter(|quote| quote.key.is_empty() && symptom.is_kind("ClusterOperator"));
        logged.take(CLUES_READ).for_each(|line| terms.add(&log_message(&line.wording())));
        terms
    }

    pub fn add(&mut self, text: &str) {
        self.0.extend(tokens(text).filter(|token| is_telling(token)).map(str::to_owned));
    }

    pub fn remove(&mut self, text: &str) {
        tokens(text).for_each(|token| _ = self.0.remove(token));
    }

    /// Those that the key or the value of `leaf` holds.
    pub fn in_leaf(&self, leaf: &Field) -> Vec<&str> {
        self.in_text(&format!("{} {}", leaf.key, leaf.leaf_text())).collect()
    }

    pub fn in_text<'s>(&'s self, text: &str) -> impl Iterator<Item = &'s str> {
        tokens(text).filter_map(|token| self.0.get(token)).map(String::as_str)
    }
}
