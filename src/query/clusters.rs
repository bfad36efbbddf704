//! Which of an input's clusters answers a question.

use itertools::Itertools;

use super::{Reply, Result, Unanswered};
use crate::cluster::Cluster;

/// Asks the cluster that is `wanted`, or else each in turn until one has what is asked for. `ask` is
/// given its place among [`Cluster::with_others`].
pub fn first_answer(
    whole: &Cluster,
    wanted: Option<&str>,
    reply: &mut Reply,
    mut ask: impl FnMut(usize, &mut Reply) -> Result<()>,
) -> Result<()> {
    let names = || whole.with_others().map(|cluster| &cluster.name).join(", ");
    let mut first_miss = None;
    for (place, cluster) in
        whole.with_others().enumerate().filter(|(_, one)| wanted.is_none_or(|name| one.name == name))
    {
        match ask(place, reply) {
            Err(Unanswered::NotThere(reason)) => first_miss = first_miss.or(Some(reason)),
            outcome => {
                if wanted.is_none() && !whole.others.is_empty() {
                    reply.notes.push(format!(
                        "This is of cluster {}. The input holds {}; --cluster chooses.",
                        cluster.name,
                        names()
                    ));
                }
                return outcome;
            }
        }
    }
    Err(match first_miss {
        Some(reason) => Unanswered::NotThere(reason),
        None if whole.others.is_empty() => Unanswered::Usage("--cluster: the input holds only one cluster".to_owned()),
        None => Unanswered::Usage(format!("--cluster: the input holds {}", names())),
    })
}
