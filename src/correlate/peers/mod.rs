//! What do the sick share that their healthy peers lack?

mod common_nodes;
mod differences;
mod nodes;
mod oddities;
mod pods;

pub use common_nodes::{common_nodes, whole_network};
pub use differences::contrast;

use super::inquiry::{Candidate, Inquiry};

pub fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    [pods::candidates, nodes::candidates].into_iter().flat_map(|way| way(inquiry)).collect()
}
