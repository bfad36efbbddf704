//! Runs the binary as its users do, on the bundled fixtures and on variations of them.

mod advice;
mod bundles;
mod comparing;
mod containers;
mod damage;
mod destinations;
mod diagnosis;
mod excerpts;
mod fleet;
mod gather;
mod hooks;
mod invariance;
mod jobs;
mod layouts;
mod manual;
mod mcp;
mod outputs;
mod pastes;
mod privacy;
mod questions;
mod readiness;
mod relations;
mod rules;
mod run;
mod traps;
mod verdicts;
