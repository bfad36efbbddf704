//! What is known of Kubernetes and OpenShift beside the rules. Each YAML file here is read by the
//! Rust file of its name, on first use.

mod classes;
mod components;
mod constraints;
mod embedded;
mod fields;
mod operators;
mod pattern;
mod pattern_syntax;
mod phrases;
mod resources;
mod tables;
mod topology;
mod versions;

pub use classes::{Class, Depth, TargetKind, has_class, innermost};
pub use components::Component;
pub use constraints::ShippedConstraint;
pub use fields::FIELDS;
pub use operators::{OPERATORS, Operator};
pub use pattern::{Pattern, Trigrams, Values};
pub use phrases::Phrase;
pub use resources::{Cell, Column, RESOURCES, Resource, spells};
pub use tables::{TABLES, Table};
pub use topology::{Defaulted, Relation, Role, TOPOLOGY, Unit};
pub use versions::{Minor, Release, Versions};
