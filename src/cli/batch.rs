//! `mgtriage batch`: each input is a cluster of its own, and one bad input costs only itself.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::{Either, Itertools};
use rayon::prelude::*;

use super::arguments::{Batch, Format};
use super::output::{self, Destinations, HTML_NAME, folder_of};
use crate::cluster::Problem;
use crate::render::markup::Markup;
use crate::report::Hider;
use crate::report::fleet::{Baseline, Fleet, Run};
use crate::report::stored::{self, JSON_NAME};
use crate::rules::Severity;
use crate::{Triage, render};

/// Returns the gravest severity found.
pub fn run(triage: &Triage, asked: &Batch, destinations: &Destinations) -> Result<Option<Severity>> {
    let (inputs, baseline) = (&asked.inputs, asked.baseline.as_deref().map(Baseline::read).transpose()?);
    destinations.html.iter().try_for_each(|page| remove_earlier_pages(page))?;
    let mut hider = Hider::new(triage.redacts.then(Vec::new));
    let mut hide = |text: &str| hider.text(text);
    let names: Vec<String> = inputs.iter().map(|input| hide(&input.display().to_string())).collect();
    let page = destinations.html.first().map(PathBuf::as_path);

    // Stored results are small and many. A gather is large, and uses every core by itself.
    let of_stored: Vec<Option<Result<Run>>> =
        inputs.par_iter().zip(&names).map(|(input, name)| stored_run(triage, input, name, page).transpose()).collect();
    let outcomes = of_stored.into_iter().enumerate().map(|(index, stored)| {
        let outcome =
            stored.unwrap_or_else(|| analysed_run(triage, &inputs[index], &names[index], index, &destinations.html));
        (index, outcome)
    });
    let (runs, problems): (Vec<Run>, Vec<Problem>) = outcomes.partition_map(|(index, outcome)| match outcome {
        Ok(run) => Either::Left(run),
        Err(error) => {
            let message = format!("{error:#}");
            triage.progress.suspend(|| output::warn(&message));
            let reason = message.strip_prefix(&format!("{}: ", inputs[index].display())).unwrap_or(&message);
            Either::Right(Problem::new(&names[index], hide(reason)))
        }
    });
    triage.progress.finish_and_clear();
    if runs.is_empty() {
        bail!("none of the inputs could be analysed");
    }

    let gravest = runs.iter().filter_map(|run| run.gravest).max();
    let mut fleet = Fleet::new(runs, problems);
    if let Some(baseline) = baseline {
        fleet.compare(baseline, &mut hide);
    }
    let render = |format| match format {
        Format::Text => render::terminal::fleet(&fleet),
        Format::Json => render::json(&fleet),
        Format::Markdown => Markup::Markdown.fleet(&fleet),
        Format::Jira => Markup::Jira.fleet(&fleet),
        Format::Junit => render::junit::fleet(&fleet),
    };
    destinations.deliver(render, || render::html::fleet(&fleet, asked.link_base.as_deref()))?;
    Ok(gravest)
}

/// Links the HTML report that was stored beside the result, or else the result itself.
fn stored_run(triage: &Triage, input: &Path, name: &str, page: Option<&Path>) -> Result<Option<Run>> {
    let Some(analysis) = triage.stored(input)? else { return Ok(None) };
    if triage.redacts {
        // What was stored may not be redacted, so it is not linked.
        return Ok(Some(Run::new(name.to_owned(), None, analysis)));
    }
    let input = &*stored::file_of(input);
    let beside =
        if input.ends_with(JSON_NAME) { input.with_file_name(HTML_NAME) } else { input.with_extension("html") };
    let report = std::path::absolute(if beside.is_file() { &beside } else { input })?;
    let link = page.and_then(|page| pathdiff::diff_paths(report, std::path::absolute(folder_of(page)).ok()?));
    Ok(Some(Run::new(name.to_owned(), link.map(|link| link.display().to_string()), analysis)))
}

/// Spyglass would show every file whose path holds `-summary`, so this name does not.
fn runs_folder(page: &Path) -> String {
    format!("{}-runs", page.file_stem().unwrap_or_default().to_string_lossy().replace("-summary", ""))
}

/// An earlier batch's pages would pass for this one's, and may not be redacted.
fn remove_earlier_pages(page: &Path) -> Result<()> {
    let entries = folder_of(page).join(runs_folder(page)).read_dir().into_iter().flatten().flatten();
    let is_numbered = |entry: &DirEntry| {
        entry.file_name().to_string_lossy().strip_suffix(".html").is_some_and(|stem| stem.parse::<usize>().is_ok())
    };
    let mut pages = entries.filter(is_numbered).map(|entry| entry.path());
    pages.try_for_each(|page| fs::remove_file(&page).with_context(|| format!("cannot remove {}", page.display())))
}

/// Writes the run's own report into a folder beside each page.
fn analysed_run(triage: &Triage, input: &Path, name: &str, index: usize, pages: &[PathBuf]) -> Result<Run> {
    let mut analysis = triage.run(&[input.to_owned()], None)?;
    analysis.inputs = Vec::from_iter((!triage.redacts).then(|| input.display().to_string()));
    let link = pages.first().map(|page| format!("{}/{}.html", runs_folder(page), index + 1));
    if let Some(link) = &link {
        let batch = pages[0].file_name().map(|name| format!("../{}", name.to_string_lossy()));
        let html = render::html::run(&analysis, batch);
        pages.iter().try_for_each(|page| output::write(&folder_of(page).join(link), &html))?;
    }
    Ok(Run::new(name.to_owned(), link, analysis))
}
