//! Finds the known errors in an object's clues.

use std::cmp::Reverse;

use crate::cluster::{Minor, Quote};
use crate::rules::{Pack, Rule, Signature, Values};

pub struct Hit<'r> {
    pub rule: &'r Rule,
    pub signature: &'r Signature,
    pub clue: Quote,
    pub matched: String,
    pub captures: Values,
}

/// Every signature that matches, best first: one that no other outranks, then the one that says
/// most, then in the most telling clue, then a user's own, then the one that begins first.
pub fn hits<'r>(pack: &'r Pack, minor: Option<Minor>, kind: &str, clues: &[&Quote]) -> Vec<Hit<'r>> {
    let wordings: Vec<_> = clues.iter().map(|clue| clue.wording()).collect();
    let signatures = pack.iter().filter_map(|rule| Some((rule, rule.signature()?)));
    let applying = signatures
        .filter(|(_, signature)| signature.on.is_empty() || signature.on.iter().any(|on| on == kind))
        .filter(|(rule, _)| rule.versions.include(minor));
    let mut hits = Vec::new();
    for (rule, signature) in applying {
        for (index, wording) in wordings.iter().enumerate() {
            for found in signature.patterns.iter().flat_map(|pattern| pattern.find_all(wording)) {
                let rank = (Reverse(rule.confidence), index, rule.is_built_in(), found.start);
                let clue = clues[index].clone();
                hits.push((rank, Hit { rule, signature, clue, matched: found.text, captures: found.captures }));
            }
        }
    }
    let outranked: Vec<&String> = hits.iter().flat_map(|(_, hit)| &hit.signature.outranks).collect();
    hits.sort_by_key(|(rank, hit)| (outranked.contains(&&hit.rule.id), *rank));
    hits.into_iter().map(|(_, hit)| hit).collect()
}
