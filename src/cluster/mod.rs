//! The immutable, indexed snapshot of one cluster. Every fact in a [`Cluster`] knows its file
//! and line, and "now" is the time of collection.

pub mod audit;
mod certificates;
mod completeness;
mod coverage;
mod digest;
pub mod etcd;
mod event;
mod facts;
mod hosted;
pub mod job;
mod leaves;
pub mod log;
mod names;
mod object;
mod operators;
mod pod_status;
mod printed;
mod proof;
mod quantity;
mod quote;
mod release;
mod secrets;
mod selector;
mod shapes;
mod snapshot;
mod subject;
#[cfg(test)]
mod tests;
mod topology;
mod unknown;
mod views;

pub use crate::time::{Time, minutes, spoken};
pub use certificates::Certificate;
pub use coverage::{ALL_NAMESPACES, Coverage, EXCERPT_NOTE, ExcerptNote, Problem};
pub use digest::{Complaint, Digest};
pub use event::{Event, Intervals};
pub use facts::{Alert, Facts, Scrape};
pub use hosted::{GUEST_FOLDER, control_plane_namespace};
pub use log::{BOOTSTRAP_HOST, Episode, Log, Origin};
pub use names::{Mention, Names, domains_in, port_at, words};
pub use object::{Condition, Detail, Object};
pub use operators::is_platform_namespace;
pub use pod_status::PodStatus;
pub use printed::{Printed, PrintedLine, Transcript};
pub use quantity::{Taken, quantity};
pub use quote::{Quote, clip, unescape};
pub use release::{Phase, operator_version};
pub use selector::Selector;
pub use snapshot::Cluster;
pub use subject::{DOCUMENT, MESSAGE, Subject, is_host_of, kind_of, known_kind};
pub use topology::{Reference, Resolution};
pub use unknown::{Known, Unknown, all_of, any_of};
pub use views::{BudgetView, ClaimView, NodeView, PodView, ServiceView, VolumeView};

pub use crate::knowledge::{Minor, Release};
pub use crate::logline::Level;
pub use crate::yaml::{Field, Value};
