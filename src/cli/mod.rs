//! Turns arguments into a mode, and a mode into an exit code.

mod arguments;
mod batch;
mod destinations;
mod gate;
mod mcp;
mod output;
mod questions;
mod rules;
mod settings;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use settings::{set_threads, triage, warn_of_idle_settings, with_progress};

use arguments::{Arguments, Command, Format, Invocation};
use destinations::Destinations;
use gate::Gate;
use output::print;

use crate::render::markup::Markup;
use crate::report::Analysis;
use crate::report::fleet::Fleet;
use crate::{Triage, render};

pub fn run() -> ExitCode {
    let outcome = match arguments::parse() {
        Invocation::Triage(arguments) => set_threads(&arguments.options.settings).and_then(|()| dispatch(&arguments)),
        Invocation::Question(inquiry) => set_threads(&inquiry.settings).and_then(|()| questions::run(&inquiry)),
    };
    match outcome {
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
    let mut generated = Vec::new();
    match &arguments.command {
        None => return one_cluster(arguments)?.passes(options.fail_on),
        Some(_) if arguments.before.is_some() || arguments.excerpt.is_some() || !arguments.inputs.is_empty() => {
            bail!("a command takes no --before or --excerpt, and no input ahead of its name")
        }
        Some(Command::Batch(asked)) => {
            let inputs: Vec<&Path> = paths(&asked.inputs).into_iter().chain(asked.baseline.as_deref()).collect();
            let destinations = Destinations::new(options, None, &inputs)?;
            warn_of_idle_settings(&options.settings, &asked.inputs);
            let triage = with_progress(triage(&options.settings)?);
            return batch::run(&triage, asked, &destinations)?.passes(options.fail_on);
        }
        Some(Command::Rules(command)) => return rules::run(&triage(&options.settings)?, command, options.format),
        Some(Command::Schema { batch: false }) => generated = render::json(&schemars::schema_for!(Analysis)).into(),
        Some(Command::Schema { batch: true }) => generated = render::json(&schemars::schema_for!(Fleet)).into(),
        Some(Command::Completions { shell }) => {
            clap_complete::generate(*shell, &mut arguments::whole_command(), "mgtriage", &mut generated)
        }
        Some(Command::Man) => man_page(&mut generated)?,
    }
    print(&String::from_utf8_lossy(&generated))?;
    Ok(true)
}

/// One page, with the options of each question.
fn man_page(out: &mut Vec<u8>) -> std::io::Result<()> {
    let command = arguments::whole_command();
    clap_mangen::Man::new(command.clone()).render(out)?;
    for question in
        command.get_subcommands().filter(|one| one.get_arguments().any(|option| option.get_long() == Some("in")))
    {
        let (page, mut section) = (clap_mangen::Man::new(question.clone()), Vec::new());
        page.render_options_section(&mut section)?;
        let heading = format!(".SH \"OPTIONS OF {}\"", question.get_name().to_uppercase());
        out.extend(String::from_utf8_lossy(&section).replace(".SH OPTIONS", &heading).bytes());
    }
    Ok(())
}

fn paths(inputs: &[PathBuf]) -> Vec<&Path> {
    inputs.iter().map(PathBuf::as_path).collect()
}

fn one_cluster(arguments: &Arguments) -> Result<Gate> {
    let before = arguments.before.as_deref();
    let inputs: Vec<&Path> = paths(&arguments.inputs).into_iter().chain(before).collect();
    let destinations = Destinations::new(&arguments.options, arguments.excerpt.as_deref(), &inputs)?;
    if arguments::is_question(inputs[0]) && !inputs[0].exists() {
        bail!("{}: no such input; {}", inputs[0].display(), arguments::NO_INPUT);
    }
    warn_of_idle_settings(&arguments.options.settings, &arguments.inputs);
    let triage = with_progress(Triage { runs_once: true, ..triage(&arguments.options.settings)? });
    let mut analysis = match &arguments.excerpt {
        Some(file) => with_excerpt(&triage, arguments, file, &inputs)?,
        None => triage.run(&arguments.inputs, before)?,
    };
    if !triage.redacts {
        analysis.inputs = arguments.inputs.iter().map(|input| input.display().to_string()).collect();
        analysis
            .comparison
            .iter_mut()
            .zip(before)
            .for_each(|(comparison, before)| comparison.input = before.display().to_string());
    }
    drop(triage);
    for warning in analysis.comparison.iter().flat_map(|comparison| &comparison.warnings) {
        output::warn(warning);
    }
    let render = |format| match format {
        Format::Text => render::terminal::analysis(&analysis),
        Format::Json => render::json(&analysis),
        Format::Markdown => Markup::Markdown.analysis(&analysis),
        Format::Jira => Markup::Jira.analysis(&analysis),
        Format::Junit => render::junit::analysis(&analysis),
    };
    destinations.deliver(render, || render::html::analysis(&analysis), None)?;
    Ok(Gate::of(&analysis))
}

fn with_excerpt(triage: &Triage, arguments: &Arguments, file: &Path, inputs: &[&Path]) -> Result<Analysis> {
    if triage.stored(inputs[0])?.is_some() {
        bail!("{}: a stored result has nothing to take an excerpt of", inputs[0].display());
    }
    let (analysis, excerpt) = triage.run_with_excerpt(&arguments.inputs, arguments.before.as_deref())?;
    let archive = excerpt.to_tar_gz()?;
    output::write(file, &archive)?;
    let outcome =
        if excerpt.is_faithful { "the same verdict and causes" } else { "another diagnosis than the whole input does" };
    triage.progress.suspend(|| {
        output::warn(&format!(
            "{}: an excerpt of {} kB, which gives {outcome}",
            file.display(),
            archive.len().div_ceil(1000)
        ))
    });
    Ok(analysis)
}
