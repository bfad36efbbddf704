//! Lays a cause's victims out as a tree, each beneath the finding that explains it best.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use crate::report::{Analysis, Finding, Link};

/// Of one cause. With this, ten causes stay within the page's size.
const MAX_BRANCHES: usize = 45;

pub struct Branch<'a> {
    pub victim: &'a Finding,
    pub link: Option<&'a Link>,
    /// Its own victims follow it.
    pub has_victims: bool,
    /// How many nested lists end after it.
    pub closes: usize,
}

pub struct Tree<'a> {
    /// Depth first.
    pub branches: Vec<Branch<'a>>,
    /// The farthest victims, which there is no room to draw.
    pub rest: Vec<&'a Finding>,
}

pub fn below<'a>(analysis: &'a Analysis, cause: &'a Finding) -> Tree<'a> {
    let mut rest = analysis.victims_of(cause);
    // The way to what the cluster said is always drawn, and runs as the chain does.
    let chain: BTreeMap<usize, usize> = cause.chain.iter().copied().tuple_windows().collect();
    let (mut children, mut waiting, mut drawn) = (BTreeMap::new(), VecDeque::from([cause.id]), 0);
    while let Some(parent) = waiting.pop_front() {
        let is_child = |victim: &mut &Finding| match chain.get(&victim.id) {
            Some(next) => *next == parent,
            None => {
                let is_drawn = drawn < MAX_BRANCHES && victim.caused_by.contains(&parent);
                drawn += usize::from(is_drawn);
                is_drawn
            }
        };
        let own = rest.extract_if(.., is_child).sorted_by_key(|victim| !chain.contains_key(&victim.id)).collect_vec();
        waiting.extend(own.iter().map(|victim| victim.id));
        children.insert(parent, own);
    }
    let mut branches = Vec::new();
    walk(cause.id, &children, &mut branches);
    Tree { branches, rest }
}

fn walk<'a>(parent: usize, children: &BTreeMap<usize, Vec<&'a Finding>>, branches: &mut Vec<Branch<'a>>) {
    for victim in &children[&parent] {
        let has_victims = !children[&victim.id].is_empty();
        branches.push(Branch {
            victim,
            link: victim.links.iter().find(|link| link.cause == parent),
            has_victims,
            closes: 0,
        });
        walk(victim.id, children, branches);
        if let Some(last) = branches.last_mut() {
            last.closes += usize::from(has_victims);
        }
    }
}
