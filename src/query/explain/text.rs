//! An explanation for people.

use itertools::Itertools;

use super::{Claim, Explanation, Fact, Place};
use crate::render::inert::one_line;
use crate::render::phrases::{self, Excerpt};
use crate::report::Evidence;

const QUOTE_WIDTH: usize = 300;

pub(super) fn text(explanation: &Explanation) -> String {
    let facts = |facts: &[Fact]| facts.iter().flat_map(|one| fact(one, "")).collect_vec();
    let sections = [
        ("State", facts(&explanation.state)),
        ("In the diagnosis", explanation.findings.iter().flat_map(place).collect()),
        ("Weighed as a cause", explanation.weighed.iter().flat_map(claim).collect()),
        ("Depends on", facts(&explanation.depends_on)),
        ("Needed by", facts(&explanation.needed_by)),
        ("Peers", facts(&explanation.peers)),
        ("Changes", facts(&explanation.changes)),
        ("Last exits", facts(&explanation.exits)),
        ("History", facts(&explanation.history)),
        ("Events", facts(&explanation.events)),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty()).flat_map(|(heading, lines)| {
        [String::new(), heading.to_owned()].into_iter().chain(lines.into_iter().map(|line| format!("  {line}")))
    });
    let lines = [explanation.subject.to_string(), explanation.summary.clone()].into_iter().chain(sections);
    lines.map(|line| one_line(&line) + "\n").collect()
}

/// A quote whose value `said` has given already is only cited.
fn cited(evidence: &Evidence, said: &str) -> Vec<String> {
    let Excerpt(before, matched, after) = phrases::excerpt(evidence, QUOTE_WIDTH);
    let is_bare = ["name: ", "creationTimestamp: "].iter().any(|key| evidence.text().starts_with(key));
    let is_new =
        !is_bare && !said.contains(evidence.text().split_once(": ").map_or(evidence.text(), |(_, value)| value));
    let quote = is_new.then(|| format!("    {before}{matched}{after}"));
    quote.into_iter().chain(evidence.place().map(|place| format!("    at {place}"))).collect()
}

fn fact(fact: &Fact, lead: &str) -> Vec<String> {
    let evidence = fact.evidence.iter().flat_map(|evidence| cited(evidence, &fact.says));
    [format!("{lead}{}", phrases::shorten(&fact.says, 400, 100))].into_iter().chain(evidence).collect()
}

fn place(place: &Place) -> Vec<String> {
    let heading = format!("{}: {} ({})", place.role.as_str(), place.summary, place.rule);
    let evidence = place.evidence.iter().flat_map(|evidence| cited(evidence, ""));
    [heading]
        .into_iter()
        .chain(evidence)
        .chain(place.follows_from.iter().flat_map(|cause| fact(cause, "follows from ")))
        .collect()
}

fn claim(claim: &Claim) -> Vec<String> {
    let outcome = claim.why_not.as_ref().map_or("kept".to_owned(), |why_not| format!("ruled out: {why_not}"));
    let lines = [
        format!("For {}, {outcome}", claim.explains),
        format!("    tie: {} ({})", claim.why, claim.rule),
        format!("    {}", phrases::grounds(&claim.weights)),
    ];
    lines.into_iter().chain(claim.evidence.iter().flat_map(|evidence| cited(evidence, ""))).collect()
}
