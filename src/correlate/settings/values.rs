//! Traces a value that the victim fails on to the setting where someone wrote it.

use itertools::Itertools;

use crate::cluster::{Field, Object};
use crate::correlate::authored::{self, Holder};
use crate::correlate::explanation::{Age, Basis, Grounds, Reach};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::detect::Evidence;
use crate::knowledge::Phrase;

const AT_ISSUE: &str = "setting-at-issue";

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for Holder { stop, quote, term } in authored::holders(inquiry, &inquiry.terms) {
        let is_own = inquiry.symptom.at_issue.iter().any(|own| own == term);
        let grounds = stop.grounds(if is_own { Basis::Stated } else { Basis::Expected }, is_own).aged(Age::MayBeOld);
        let suspect = inquiry.suspect(AT_ISSUE, &stop.object.subject, None, [quote]);
        candidates.extend(suspect.map(|suspect| Candidate::suspect(suspect.value("term", term), grounds)));
    }
    candidates.extend(rejected(inquiry));
    candidates.extend(undecodable(inquiry));
    if inquiry.symptom.says(Phrase::Waiting) {
        return candidates;
    }
    for stop in inquiry.trail.mentions.iter().filter_map(|mention| inquiry.trail.stop(&mention.subject)) {
        if stop.reach == Reach::Named && authored::is_setting(stop) {
            let (quotes, _) = authored::quote_leaves(&inquiry.terms, stop.object, &authored::leaves(stop.object));
            let suspect = inquiry.suspect(
                AT_ISSUE,
                &stop.object.subject,
                None,
                [stop.object.quote_name()].into_iter().chain(quotes),
            );
            candidates.extend(suspect.map(|suspect| {
                Candidate::suspect(suspect.value("term", "a setting"), stop.grounds(Basis::Coincident, false))
            }));
        }
    }
    candidates
}

fn leaf_with<'a>(object: &'a Object, value: &str) -> Option<&'a Field> {
    let is_it = |(path, leaf): &(String, &Field)| leaf.as_str() == value && !object.may_be_secret(path);
    authored::leaves(object).into_iter().find(is_it).map(|(_, leaf)| leaf)
}

/// The one setting that holds the very value which the API server rejects in what an operator made of it.
fn rejected<'a>(inquiry: &Inquiry<'_, 'a>) -> Option<Candidate<'a>> {
    let wording = inquiry.symptom.clue_quotes().next()?.wording();
    let value = Phrase::RejectedValue.captures(&wording).next()?.remove("value")?;
    let settings =
        inquiry.trail.stops().filter(|stop| stop.reach >= Reach::OperatorsPart && authored::is_setting(stop));
    let holders = settings.filter_map(|stop| Some((stop, leaf_with(stop.object, &value)?)));
    let (stop, leaf) = holders.exactly_one().ok()?;
    let suspect = inquiry.suspect(AT_ISSUE, &stop.object.subject, None, stop.object.quote_setting(leaf))?;
    Some(Candidate::suspect(suspect.value("term", value), stop.grounds(Basis::Stated, true).aged(Age::MayBeOld)))
}

/// The object whose value a controller cannot decode, so that it can list none of that kind.
fn undecodable<'a>(inquiry: &Inquiry<'_, 'a>) -> Option<Candidate<'a>> {
    let mut quotes = inquiry.symptom.evidence().iter().filter_map(Evidence::quote);
    let said = quotes.find_map(|quote| Phrase::Undecodable.captures(&quote.wording()).next())?;
    for object in inquiry.cluster.all(&said["kind"]) {
        if let Some(leaf) = leaf_with(object, &said["value"]) {
            let suspect = inquiry.suspect(AT_ISSUE, &object.subject, None, object.quote_setting(leaf))?;
            let grounds =
                Grounds::new(Basis::Stated, Reach::Named, "it cannot list objects of that kind for this value");
            return Some(Candidate::suspect(suspect.value("term", &said["value"]), grounds.fitting(true)));
        }
    }
    None
}
