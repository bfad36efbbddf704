//! Applies the options that say how an input is judged.

use super::arguments::Settings;
use super::output;
use crate::Triage;
use crate::report::stored;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::time::Duration;

/// More only costs memory.
pub const MAX_THREADS: usize = 256;

pub fn set_threads(settings: &Settings) -> Result<()> {
    if let Some(jobs) = settings.jobs {
        rayon::ThreadPoolBuilder::new().num_threads(jobs.get().min(MAX_THREADS)).build_global()?;
    }
    Ok(())
}

pub fn triage(options: &Settings) -> Result<Triage> {
    let mut triage = options.rules.iter().try_fold(Triage::new()?, Triage::with_rules)?;
    options.silence.iter().try_for_each(|file| triage.add_silences(file))?;
    options.skip_rule.iter().try_for_each(|id| triage.pack.remove(id))?;
    Ok(Triage { redacts: options.redact, at: options.at, update_to: options.update_to.clone(), ..triage })
}

/// No rule runs on a stored result.
pub fn warn_of_idle_settings(settings: &Settings, inputs: &[PathBuf]) {
    let given = [
        (!settings.rules.is_empty(), "--rules"),
        (!settings.skip_rule.is_empty(), "--skip-rule"),
        (settings.update_to.is_some(), "--update-to"),
        (settings.at.is_some(), "--at"),
    ];
    for (_, flag) in given.into_iter().filter(|(is_given, _)| *is_given) {
        if let Some(input) = inputs.iter().find(|input| stored::read(input).is_ok_and(|stored| stored.is_some())) {
            output::warn(&format!("{}: {flag} has no effect on a stored result", input.display()));
        }
    }
}

/// The spinner draws itself only on a terminal.
pub fn with_progress(triage: Triage) -> Triage {
    let style = ProgressStyle::with_template("{spinner} {bytes} read in {elapsed}").expect("a valid template");
    let progress = ProgressBar::new_spinner().with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(200));
    }
    Triage { progress, ..triage }
}
