//! A table that nothing filtered lists all that there is, so an earlier row that it lacks is of an
//! object that has gone.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Sketch;
use crate::cluster::{ALL_NAMESPACES, Detail, Subject};

pub struct Listing {
    pub kind: &'static str,
    pub namespace: String,
    /// Its place among the sketches.
    pub rows: Range<usize>,
}

/// `listings` are in the order of the text, which is gone through once, from its end.
pub fn without_gone(sketches: Vec<Sketch>, listings: &[Listing]) -> Vec<Sketch> {
    let mut in_all_later: HashMap<(&str, &str), HashSet<&Subject>> = HashMap::default();
    let mut listings = listings.iter().rev().peekable();
    let mut is_gone = vec![false; sketches.len()];
    for (index, Sketch { subject, detail, is_event, .. }) in sketches.iter().enumerate().rev() {
        while let Some(later) = listings.next_if(|listing| listing.rows.start > index) {
            let listed: HashSet<&Subject> = sketches[later.rows.clone()].iter().map(|row| &row.subject).collect();
            let entry = in_all_later.entry((later.kind, &later.namespace));
            entry.and_modify(|known| known.retain(|one| listed.contains(one))).or_insert(listed);
        }
        let is_lacked = |namespace| {
            in_all_later.get(&(subject.kind.as_str(), namespace)).is_some_and(|listed| !listed.contains(subject))
        };
        is_gone[index] =
            !is_event && *detail == Detail::Row && (is_lacked(ALL_NAMESPACES) || is_lacked(&subject.namespace));
    }
    sketches.into_iter().zip(is_gone).filter_map(|(sketch, is_gone)| (!is_gone).then_some(sketch)).collect()
}
