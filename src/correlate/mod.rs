//! Tells cause from victim. [`links`] and the ways of [`search`] only propose explanations, and their order
//! means nothing: [`ranking`] judges each by its basis, [`selection`] keeps the best, and each group of
//! siblings becomes one [`Conclusion`].

mod authored;
mod changes;
mod conclusion;
mod earlier;
mod explanation;
mod graph;
mod inquiry;
mod investigation;
mod links;
mod logs;
mod meaning;
mod needs;
mod peers;
mod ranking;
mod review;
mod runners_up;
mod search;
mod selection;
mod settings;
mod siblings;
mod terms;
#[cfg(test)]
mod tests;
mod trail;
mod wording;

pub use conclusion::{Conclusion, Diagnosis, Role};
pub use explanation::{Basis, Doubt, Explanation, Grounds};
pub use peers::contrast;
pub use review::{Considered, Investigation};
pub use runners_up::Alternative;
pub use wording::Fault;
