//! An operator's event about its new configuration, which dates an edit that left no other trace.

use itertools::Itertools;

use super::super::fit::settings;
use super::super::terms::Terms;
use super::super::{Candidate, Inquiry};
use super::{CHANGE, is_timely, quote_leaves};
use crate::cluster::{Event, Quote};
use crate::correlate::trail::{Reach, Stop};
use crate::knowledge::{Phrase, Weight};

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let cluster = inquiry.cluster;
    // While a release is applied, every operator's configuration changes.
    let Some(settled) = cluster.history().first().and_then(|release| release.time("completionTime")) else {
        return Vec::new();
    };
    let workloads = inquiry.trail.of_kind("Pod").filter_map(|pod| cluster.workload_of(pod.object)).unique();
    let events = workloads.flat_map(|workload| cluster.events_about(&workload));
    let recent = events.filter(|event| event.first > settled && is_timely(inquiry, event.first));
    recent.flat_map(|event| holders(inquiry, event).into_iter().chain(namesakes(inquiry, event))).collect()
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

/// The settings that the new values in a diff came from.
fn holders<'a>(inquiry: &Inquiry<'_, 'a>, event: &Event) -> Vec<Candidate<'a>> {
    if !Phrase::ConfigObserved.is_in(&event.reason) {
        return Vec::new();
    }
    let terms = added(&event.message);
    let holders = settings::holding(inquiry, &terms).into_iter().filter_map(|(setting, quote, term)| {
        taken_up(inquiry, setting, vec![quote], event, inquiry.terms.in_text(term).next().is_some())
    });
    holders.collect()
}

/// The settings with the field that the event is named after, as `ObserveTLSSecurityProfile` is.
fn namesakes<'a>(inquiry: &Inquiry<'_, 'a>, event: &Event) -> Vec<Candidate<'a>> {
    let Some(observed) = Phrase::FieldObserved.captures(&event.reason).next() else { return Vec::new() };
    let namesakes = inquiry.trail.stops().filter(|stop| stop.is_setting).filter_map(|setting| {
        let field = setting.object.list("spec").iter().find(|one| one.key.eq_ignore_ascii_case(&observed["field"]))?;
        let leaves = field.leaves(&format!("spec.{}", field.key)).into_iter().collect();
        let (quotes, is_quoted) = quote_leaves(&inquiry.terms, setting.object, leaves);
        let quotes = setting.object.quote_heading(field).into_iter().chain(quotes).collect_vec();
        taken_up(inquiry, setting, quotes, event, is_quoted)
    });
    namesakes.collect()
}

fn taken_up<'a>(
    inquiry: &Inquiry<'_, 'a>,
    setting: &Stop,
    quotes: Vec<Quote>,
    event: &Event,
    is_quoted: bool,
) -> Option<Candidate<'a>> {
    let quotes = quotes.into_iter().chain([event.quote()]);
    let suspect = inquiry.suspect(CHANGE, &setting.object.subject, Some(event.first), quotes)?;
    let grounds = setting
        .grounds()
        .with(Weight::NewRevision, true)
        .with(Weight::Triggered, setting.reach > Reach::Distant)
        .with(Weight::QuotedSetting, is_quoted);
    Some(Candidate::suspect(suspect.value("change", format!("given a value that {} took up", event.about)), grounds))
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
