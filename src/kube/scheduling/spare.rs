//! Whether the other nodes have room for the pods of one that is drained or lost.

use super::room::Load;

/// Of the nodes that take ordinary pods.
pub fn open_to_all(mut loads: Vec<Load>) -> Vec<Load> {
    loads.retain(|load| !load.node.is_cordoned() && load.node.barring_taints().next().is_none());
    loads
}

/// The first of `loads` whose pods request more of a resource than the others have free together, and
/// that resource. Only the pods that were gathered count, so there is never more room than this finds.
pub fn indispensable<'l, 'a>(loads: &'l [Load<'a>]) -> Option<(&'l Load<'a>, &'static str)> {
    for resource in ["memory", "cpu"] {
        let free: Result<Vec<i128>, _> = loads.iter().map(|load| load.free(resource).map(|free| free.max(0))).collect();
        let Ok(free) = free else { continue };
        let all_free = free.iter().copied().fold(0, i128::saturating_add);
        for (load, own_free) in loads.iter().zip(free) {
            if load.taken.movable.of(resource) > all_free - own_free {
                return Some((load, resource));
            }
        }
    }
    None
}
