//! Finds the known errors in an object's clues.

use std::cmp::Reverse;

use crate::cluster::job::{STEP, TEST};
use crate::cluster::{Minor, Quote};
use crate::failure::Failure;
use crate::knowledge::{TargetKind, Trigrams};
use crate::rules::{Confidence, Pack, Rule, Signature, Values};

pub struct Hit<'r> {
    pub rule: &'r Rule,
    pub signature: &'r Signature,
    pub clue: Quote,
    pub matched: String,
    pub captures: Values,
}

/// The signatures that may steer the investigation of an object of `kind`.
pub fn hits<'r>(pack: &'r Pack, minor: Option<Minor>, kind: &str, clues: &[&Quote]) -> Vec<Hit<'r>> {
    ranked(pack, minor, clues, |signature| {
        // A step or a test quotes errors of all sorts of things, and of two clusters.
        !signature.general && signature.is_about(kind) && (![STEP, TEST].contains(&kind) || !signature.on.is_empty())
    })
}

/// Also those that only say what an error means: the general ones, and those of errors that another
/// kind of object has, and that this one only quotes.
pub fn meanings<'r>(pack: &'r Pack, minor: Option<Minor>, kind: &str, clues: &[&Quote]) -> Vec<Hit<'r>> {
    ranked(pack, minor, clues, |signature| signature.on.is_empty() || signature.is_about(kind))
}

/// Best first: one that no other outranks, then a particular one, then the one that says most, then in
/// the most telling clue, then a user's own, then by words rather than by class, then the one that begins first.
fn ranked<'r>(
    pack: &'r Pack,
    minor: Option<Minor>,
    clues: &[&Quote],
    applies: impl Fn(&Signature) -> bool,
) -> Vec<Hit<'r>> {
    let signatures = pack.iter().filter_map(|rule| Some((rule, rule.signature()?)));
    let applying: Vec<_> =
        signatures.filter(|(rule, signature)| applies(signature) && rule.versions.include(minor)).collect();
    let mut hits = Vec::new();
    for (index, clue) in clues.iter().enumerate() {
        let mut of_clue = in_clue(&applying, clue);
        let is_one_line = || !clue.wording().trim().contains('\n');
        // A harmless line is nothing else, whatever errors it quotes.
        if of_clue.iter().any(|(_, hit)| hit.signature.harmless) && is_one_line() {
            of_clue.retain(|(_, hit)| hit.signature.harmless);
        }
        // A rule that only knows what failed gives way to one that knows the error after it.
        let inner = of_clue.iter().filter(|(_, hit)| {
            hit.signature.classes.is_empty() && hit.signature.general && hit.rule.confidence > Confidence::Low
        });
        if let Some(inner) = inner.map(|(start, _)| *start).max().filter(|_| is_one_line()) {
            of_clue.retain(|(start, hit)| {
                hit.rule.confidence == Confidence::High
                    || !hit.rule.is_built_in()
                    || hit.signature.blame.is_some()
                    || start + hit.matched.len() > inner
            });
        }
        hits.extend(of_clue.into_iter().map(|(start, hit)| (index, start, hit)));
    }
    let outranked: Vec<&String> = hits.iter().flat_map(|(.., hit)| &hit.signature.outranks).collect();
    hits.sort_by_key(|(index, start, Hit { rule, signature, .. })| {
        let gives_way = (signature.harmless, outranked.contains(&&rule.id), signature.general);
        (
            gives_way,
            Reverse(rule.confidence),
            *index,
            rule.is_built_in(),
            signature.general && !signature.classes.is_empty(),
            *start,
        )
    });
    hits.into_iter().map(|(.., hit)| hit).collect()
}

/// Each with the place where it begins.
fn in_clue<'r>(signatures: &[(&'r Rule, &'r Signature)], clue: &Quote) -> Vec<(usize, Hit<'r>)> {
    let wording = clue.wording();
    let mut failures = Failure::of_each_line(&wording);
    let deepest = failures.iter().map(Failure::depth).max();
    failures.retain(|failure| Some(failure.depth()) == deepest);
    let trigrams = Trigrams::of(&wording);
    let mut hits = Vec::new();
    for &(rule, signature) in signatures {
        let hit = |matched, captures| Hit { rule, signature, clue: clue.clone(), matched, captures };
        for pattern in signature.patterns.iter().filter(|pattern| !pattern.is_ruled_out_by(&trigrams)) {
            hits.extend(pattern.find_all(&wording).map(|found| (found.start, hit(found.text, found.captures))));
        }
        for failure in failures.iter().filter(|failure| signature.classes.contains(&failure.class)) {
            hits.push((
                failure.deciding.start,
                hit(wording[failure.deciding.clone()].to_owned(), values_of(failure, &wording)),
            ));
        }
    }
    hits
}

/// The placeholders of a rule that matches by class.
pub fn values_of(failure: &Failure, text: &str) -> Values {
    let unnamed = match failure.class.definition().target {
        Some(TargetKind::Address) => "a server",
        Some(TargetKind::Path) => "a file",
        Some(TargetKind::Object) | None => "something",
    };
    let mut values = Values::from([
        ("error".into(), text[failure.deciding.clone()].trim_matches([' ', ':', '"', ']', '.']).to_owned()),
        ("target".into(), failure.target.as_ref().map_or(unnamed.to_owned(), ToString::to_string)),
    ]);
    values.extend(failure.target.as_ref().and_then(|target| Some(("host".into(), target.host()?.to_owned()))));
    values.extend(failure.actor.clone().map(|actor| ("actor".into(), actor)));
    values
}
