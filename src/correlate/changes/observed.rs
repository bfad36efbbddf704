//! An operator's event about its new configuration, which dates an edit that left no other trace.

use itertools::Itertools;

use super::edits::CHANGE;
use crate::cluster::Event;
use crate::correlate::authored::{self, Holder, is_timely};
use crate::correlate::explanation::{Age, Basis};
use crate::correlate::inquiry::{Candidate, Inquiry};
use crate::correlate::terms::Terms;
use crate::knowledge::Phrase;

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let cluster = inquiry.cluster;
    // While a release is applied, every operator's configuration changes.
    let Some(settled) = cluster.history().first().and_then(|release| release.time("completionTime")) else {
        return Vec::new();
    };
    let workloads = inquiry.trail.of_kind("Pod").filter_map(|pod| cluster.workload_of(pod.object)).unique();
    let changes = workloads.flat_map(|workload| cluster.events_about(&workload)).filter(|event| {
        event.first > settled && is_timely(inquiry, event.first) && Phrase::ConfigObserved.is_in(&event.reason)
    });
    changes.flat_map(|event| holders(inquiry, event)).collect()
}

/// The values that a diff of Go's `cmp` package adds. It may be quoted, with its line feeds escaped.
fn added(diff: &str) -> Terms {
    let diff = diff.replace("\\n", "\n");
    let (added, others): (Vec<&str>, Vec<&str>) = diff.lines().partition(|line| line.starts_with('+'));
    let mut terms = Terms::default();
    added.into_iter().for_each(|line| terms.add(line));
    others.into_iter().for_each(|line| terms.remove(line));
    terms
}

/// The settings that the new values came from.
fn holders<'a>(inquiry: &Inquiry<'_, 'a>, event: &Event) -> Vec<Candidate<'a>> {
    let terms = added(&event.message);
    let mut candidates = Vec::new();
    for Holder { stop, quote, term } in authored::holders(inquiry, &terms) {
        let is_quoted = inquiry.terms.in_text(term).next().is_some();
        let grounds =
            stop.grounds(if is_quoted { Basis::Stated } else { Basis::Expected }, is_quoted).aged(Age::Matters);
        let suspect = inquiry.suspect(CHANGE, &stop.object.subject, Some(event.first), [quote, event.quote()]);
        let change = format!("given a value that {} took up", event.about);
        candidates.extend(suspect.map(|suspect| Candidate::suspect(suspect.value("change", change), grounds)));
    }
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_diff_adds_is_new_whether_or_not_it_is_quoted() {
        let diff = "config:\n  kept.example.com\n- old.example.com\n+ new.example.com kept.example.com\n";
        for text in [diff.to_owned(), format!("{diff:?}")] {
            assert_eq!(added(&text).in_text(diff).unique().collect_vec(), ["new.example.com"]);
        }
    }
}
