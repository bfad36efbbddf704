//! The fields that tell the sick from the healthy.

use std::collections::BTreeMap;
use std::net::IpAddr;

use itertools::Itertools;

use crate::cluster::{Field, Object, Quote, quantity};
use crate::correlate::graph::Graph;
use crate::detect::{Contrasted, FIELDS_SHOWN, FieldChange};
use crate::knowledge::TOPOLOGY;

/// Enough to show what the sick and the healthy each agree on.
const PEERS_COMPARED: usize = 8;
const QUOTED: usize = 2;

/// A field in which all the sick agree, and none of the healthy is like them.
pub struct Difference<'a> {
    pub path: String,
    pub sick: Option<&'a Field>,
    pub healthy: Option<&'a Field>,
}

pub struct Contrast<'a> {
    pub sick: &'a Object,
    pub healthy: &'a Object,
    /// The most telling first.
    pub differences: Vec<Difference<'a>>,
}

pub fn contrast<'a>(sick: &[&'a Object], healthy: &[&'a Object]) -> Option<Contrast<'a>> {
    let (first_sick, first_healthy) = (*sick.first()?, *healthy.first()?);
    // Static pods and Machines each have values of their own, so one beside one cannot show what is usual.
    if healthy.len() + sick.len() < 3
        && first_sick.owners().all(|owner| owner.kind == "Node" || owner.kind == "MachineSet")
    {
        return None;
    }
    let differences = TOPOLOGY.peers.get(first_sick.subject.kind.as_str())?.iter().flat_map(|part| {
        let leaves = |objects: &[&'a Object]| {
            objects.iter().take(PEERS_COMPARED).map(|object| object.at(part).leaves(part)).collect_vec()
        };
        let (of_sick, of_healthy) = (leaves(sick), leaves(healthy));
        let agreed = |all: &[BTreeMap<String, &'a Field>], path: &String| {
            let first = all[0].get(path).copied();
            all.iter().all(|leaves| is_alike(first, leaves.get(path).copied())).then_some(first)
        };
        let is_chance = |path: &str| {
            let is_in = |parts: &[String]| parts.iter().any(|part| path.contains(part.as_str()));
            is_in(&TOPOLOGY.particular) || sick.len() < 2 && is_in(&TOPOLOGY.placement)
        };
        let paths = of_sick[0]
            .keys()
            .chain(of_healthy[0].keys())
            .unique()
            .filter(|path| !is_chance(path) && !first_sick.may_be_secret(path));
        let differences = paths.filter_map(|path| {
            // One that is sick alone differs from each peer in its own name, too.
            let healthy = if sick.len() > 1 { of_healthy[0].get(path).copied() } else { agreed(&of_healthy, path)? };
            let sick = agreed(&of_sick, path)?;
            let is_telling = of_healthy.iter().all(|leaves| !is_alike(sick, leaves.get(path).copied()));
            is_telling.then(|| Difference { path: path.clone(), sick, healthy })
        });
        differences.collect_vec()
    });
    let differences = differences.collect_vec();
    (!differences.is_empty()).then_some(Contrast { sick: first_sick, healthy: first_healthy, differences })
}

/// Machines of one size differ a little in their memory, and those of one network in their address.
fn is_alike(one: Option<&Field>, other: Option<&Field>) -> bool {
    let amount = |leaf: Option<&Field>| quantity(leaf?.as_str()).filter(|amount| *amount > 1e6);
    let is_close = amount(one).zip(amount(other)).is_some_and(|(one, other)| one.max(other) < one.min(other) * 1.1);
    let network = |leaf: Option<&Field>| match leaf?.as_str().parse().ok()? {
        IpAddr::V4(address) => Some(address.octets()[..2].to_vec()),
        IpAddr::V6(address) => Some(address.octets()[..6].to_vec()),
    };
    let is_own_address = one.is_some_and(|leaf| leaf.key == "address");
    is_close
        || is_own_address && network(one).is_some() && network(one) == network(other)
        || one.map(Field::leaf_text) == other.map(Field::leaf_text)
}

impl Contrast<'_> {
    /// The sick side of each difference, then the healthy side of the first.
    pub fn quotes(&self) -> Vec<Quote> {
        let quote = |object: &Object, leaf: Option<&Field>, other: Option<&Field>| {
            let known = other.map_or(&[][..], Field::children);
            let new = leaf?.children().iter().find(|word| !known.iter().any(|known| known.as_str() == word.as_str()));
            object.quote_setting(new.unwrap_or(leaf?))
        };
        let sick = self.differences.iter().filter_map(|one| quote(self.sick, one.sick, one.healthy)).take(QUOTED);
        let healthy = self.differences.iter().filter_map(|one| quote(self.healthy, one.healthy, one.sick)).take(1);
        sick.chain(healthy).collect()
    }

    pub fn shown(&self) -> Box<Contrasted> {
        let change = |one: &Difference| FieldChange::of(&one.path, (self.healthy, one.healthy), (self.sick, one.sick));
        let fields = self.differences.iter().take(FIELDS_SHOWN).map(change);
        Box::new(Contrasted {
            sick: self.sick.subject.clone(),
            healthy: self.healthy.subject.clone(),
            fields: fields.collect(),
        })
    }

    pub fn field(&self) -> &str {
        &self.differences[0].path
    }
}

pub fn is_well(graph: &Graph, object: &Object) -> bool {
    graph.find(&object.subject).is_none() && (object.is_ready() || object.at("status.nodeRef").is_set())
}
