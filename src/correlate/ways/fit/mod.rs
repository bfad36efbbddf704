//! Fit: does each reference on the trail resolve and agree, and does something that applies to
//! the victim forbid what it needs?

mod admin_policies;
mod affinity;
mod bindings;
mod conditions;
mod defaults;
mod hazards;
mod policies;
mod ports;
mod references;
mod room;
pub mod settings;
mod volumes;

use super::{Candidate, Inquiry};

pub(super) fn candidates<'a>(inquiry: &Inquiry<'_, 'a>) -> Vec<Candidate<'a>> {
    let checks = [
        references::candidates,
        conditions::candidates,
        ports::candidates,
        policies::candidates,
        bindings::candidates,
        affinity::candidates,
        defaults::candidates,
        volumes::candidates,
        room::candidates,
        hazards::candidates,
        settings::candidates,
    ];
    checks.into_iter().flat_map(|check| check(inquiry)).collect()
}
