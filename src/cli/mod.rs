//! Turns arguments into a mode, and a mode into an exit code.

mod arguments;
mod batch;
mod output;
mod rules;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use indicatif::{ProgressBar, ProgressStyle};

use arguments::{Arguments, Command, Format, Options, Threshold};
use output::{Destinations, print};

use crate::report::Analysis;
use crate::report::fleet::Fleet;
use crate::rules::Severity;
use crate::{Triage, render};

pub fn run() -> ExitCode {
    match dispatch(&Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            output::warn(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Returns whether the run passes.
fn dispatch(arguments: &Arguments) -> Result<bool> {
    let options = &arguments.options;
    if let Some(jobs) = options.jobs {
        rayon::ThreadPoolBuilder::new().num_threads(jobs.get().min(MAX_THREADS)).build_global()?;
    }
    let mut generated = Vec::new();
    match &arguments.command {
        None => return Ok(passes(options, one_cluster(arguments)?)),
        Some(_) if arguments.before.is_some() || !arguments.inputs.is_empty() => {
            bail!("a command takes no --before, and no input ahead of its name")
        }
        Some(Command::Batch { inputs }) => {
            let destinations = Destinations::new(options, &paths(inputs))?;
            return Ok(passes(options, batch::run(&with_progress(triage(options)?), inputs, &destinations)?));
        }
        Some(Command::Rules(command)) => return rules::run(&triage(options)?, command, options.format),
        Some(Command::Schema { batch: false }) => generated = render::json(&schemars::schema_for!(Analysis)).into(),
        Some(Command::Schema { batch: true }) => generated = render::json(&schemars::schema_for!(Fleet)).into(),
        Some(Command::Completions { shell }) => {
            clap_complete::generate(*shell, &mut Arguments::command(), "mgtriage", &mut generated)
        }
        Some(Command::Man) => clap_mangen::Man::new(Arguments::command()).render(&mut generated)?,
    }
    print(&String::from_utf8_lossy(&generated))?;
    Ok(true)
}

/// More only costs memory.
const MAX_THREADS: usize = 256;

fn paths(inputs: &[PathBuf]) -> Vec<&Path> {
    inputs.iter().map(PathBuf::as_path).collect()
}

fn triage(options: &Options) -> Result<Triage> {
    let mut triage = options.rules.iter().try_fold(Triage::new()?, Triage::with_rules)?;
    options.silence.iter().try_for_each(|file| triage.add_silences(file))?;
    options.skip_rule.iter().try_for_each(|id| triage.pack.remove(id))?;
    Ok(Triage { redacts: options.redact, at: options.at, ..triage })
}

/// The spinner draws itself only on a terminal.
fn with_progress(triage: Triage) -> Triage {
    let style = ProgressStyle::with_template("{spinner} {bytes} read in {elapsed}").expect("a valid template");
    let progress = ProgressBar::new_spinner().with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    Triage { progress, ..triage }
}

/// Returns the gravest severity found.
fn one_cluster(arguments: &Arguments) -> Result<Option<Severity>> {
    let before = arguments.before.as_deref();
    let inputs: Vec<&Path> = paths(&arguments.inputs).into_iter().chain(before).collect();
    let destinations = Destinations::new(&arguments.options, &inputs)?;
    let analysis = with_progress(triage(&arguments.options)?).run(&arguments.inputs, before)?;
    let render = |format| match format {
        Format::Text => render::terminal::analysis(&analysis),
        Format::Json => render::json(&analysis),
        Format::Markdown => render::markdown::analysis(&analysis),
        Format::Junit => render::junit::analysis(&analysis),
    };
    destinations.deliver(render, || render::html::analysis(&analysis))?;
    Ok(analysis.gravest())
}

fn passes(options: &Options, gravest: Option<Severity>) -> bool {
    match options.fail_on {
        Some(Threshold::Error) => gravest < Some(Severity::Error),
        Some(Threshold::Warning) => gravest < Some(Severity::Warning),
        None => true,
    }
}
