//! Sometimes the victim knows best: only the console's log says that the wildcard record is
//! missing. These passes move such a signature to the object that someone must fix.

use super::graph::Graph;
use crate::detect::{Evidence, Fault};
use crate::rules::Confidence;

fn adopt<'a>(cause: &mut Fault<'a>, victim: &Fault<'a>) {
    (cause.rule, cause.confidence) = (victim.rule, victim.confidence);
    cause.matched.clone_from(&victim.matched);
    cause.values.extend(victim.values.clone());
    victim.clue_quotes().take(1).for_each(|quote| cause.lead_with(quote.clone()));
}

/// Nothing that a signature follows is unhealthy, so the object that it blames is the cause.
pub fn blame_last_resorts(graph: &mut Graph) {
    for id in graph.reported_roots() {
        let victim = graph.faults[id].clone();
        let (Some(subject), Some(clue)) = (&victim.last_resort, victim.clue_quotes().next()) else { continue };
        let culprit = graph.find(subject).unwrap_or_else(|| {
            let mut culprit = Fault::new(victim.rule, subject, victim.since, Evidence::Clue(clue.clone()));
            (culprit.ceiling, culprit.may_pass) = (victim.ceiling, victim.may_pass);
            adopt(&mut culprit, &victim);
            graph.add(culprit)
        });
        graph.link(id, culprit);
    }
}

/// A cause that is vague itself takes the sure signature of a victim that blames it.
pub fn pass_down(graph: &mut Graph) {
    for id in graph.reported() {
        let victim = &graph.faults[id];
        let blamed = victim.last_resort.as_ref().and_then(|subject| graph.find(subject));
        let is_vague_root = |root: &usize| {
            graph.faults[*root].confidence < Confidence::High && graph.roots_of(id).any(|own| own == *root)
        };
        if let Some(root) = blamed.filter(|root| victim.confidence == Confidence::High && is_vague_root(root)) {
            let victim = victim.clone();
            adopt(&mut graph.faults[root], &victim);
        }
    }
}
