//! A diagnosis rests on no name, no date and no order of files.

use chrono::{NaiveDateTime, TimeDelta};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regex::{Captures, Regex};
use serde_json::Value;

use crate::gather::*;
use crate::run::*;

const NAMES: [&str; 6] = ["downloads", "router-default", "prometheus-operator", "worker-0", "worker-1", "qv5zd"];

fn shifted(text: &str, shift: TimeDelta) -> String {
    let stamps = Regex::new(r"(\d{4}-\d\d-\d\d)([T ])(\d\d:\d\d:\d\d)").unwrap();
    let later = |stamp: &Captures| {
        let time = NaiveDateTime::parse_from_str(&format!("{} {}", &stamp[1], &stamp[3]), "%F %T").unwrap() + shift;
        time.format(&format!("%F{}%T", &stamp[2])).to_string()
    };
    stamps.replace_all(text, later).into_owned()
}

/// All of a diagnosis but its names and times. Causes keep their order.
fn shape(result: &Value) -> (Value, Vec<String>) {
    let line = |finding: &Value| {
        ["role", "rule", "severity", "confidence", "sibling_count"].map(|key| finding[key].to_string()).join(" ")
    };
    let mut lines: Vec<String> = items(&result["findings"]).iter().map(line).collect();
    lines[causes(result).len()..].sort();
    (result["verdict"].clone(), lines)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1_873_030), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn renaming_shifting_and_reordering_change_nothing(
        name in "stuck-update|two-causes|healthy",
        new_names in prop::collection::btree_set("[a-z]{7,12}", NAMES.len()),
        shift in -150_000_000..150_000_000_i64,
        order in Just((0..20).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let renamed = NAMES.iter().zip(&new_names).fold(Gather::of(&name), |gather, (old, new)| gather.replacing(old, new));
        let changed = renamed.each(|text| shifted(&text, TimeDelta::seconds(shift)).into());
        let archive = tar(order.iter().filter_map(|index| changed.0.iter().nth(*index)));
        prop_assert_eq!(shape(&triage_bytes(archive)), shape(&triage(fixture(&name))));
    }
}
