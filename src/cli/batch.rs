//! `mgtriage batch`: each input is a cluster of its own, and one bad input costs only itself.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use itertools::{Either, Itertools};
use rayon::prelude::*;

use super::arguments::Format;
use super::output::{self, Destinations, HTML_NAME, JSON_NAME, folder_of};
use crate::cluster::Problem;
use crate::report::Hider;
use crate::report::fleet::{Fleet, Run};
use crate::rules::Severity;
use crate::{Triage, render};

/// Returns the gravest severity found.
pub fn run(triage: &Triage, inputs: &[PathBuf], destinations: &Destinations) -> Result<Option<Severity>> {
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
            Either::Right(Problem { path: names[index].clone(), reason: hide(reason) })
        }
    });
    triage.progress.finish_and_clear();
    if runs.is_empty() {
        bail!("none of the inputs could be analysed");
    }

    let gravest = runs.iter().filter_map(|run| run.gravest).max();
    let fleet = Fleet::new(runs, problems);
    let render = |format| match format {
        Format::Text => render::terminal::fleet(&fleet),
        Format::Json => render::json(&fleet),
        Format::Markdown => render::markdown::fleet(&fleet),
        Format::Junit => render::junit::fleet(&fleet),
    };
    destinations.deliver(render, || render::html::fleet(&fleet))?;
    Ok(gravest)
}

/// Links the HTML report that was stored beside the result, or else the result itself.
fn stored_run(triage: &Triage, input: &Path, name: &str, page: Option<&Path>) -> Result<Option<Run>> {
    let Some(analysis) = triage.stored(input)? else { return Ok(None) };
    if triage.redacts {
        // What was stored may not be redacted, so it is not linked.
        return Ok(Some(Run::new(name.to_owned(), None, analysis)));
    }
    let beside =
        if input.ends_with(JSON_NAME) { input.with_file_name(HTML_NAME) } else { input.with_extension("html") };
    let report = std::path::absolute(if beside.is_file() { &beside } else { input })?;
    let link = page.and_then(|page| pathdiff::diff_paths(report, std::path::absolute(folder_of(page)).ok()?));
    Ok(Some(Run::new(name.to_owned(), link.map(|link| link.display().to_string()), analysis)))
}

/// Writes the run's own report into a folder beside each page. Spyglass would show every file
/// whose path holds `-summary`, so the folder's name does not.
fn analysed_run(triage: &Triage, input: &Path, name: &str, index: usize, pages: &[PathBuf]) -> Result<Run> {
    let analysis = triage.run(&[input.to_owned()], None)?;
    let stem = pages.first().and_then(|page| page.file_stem());
    let link = stem.map(|stem| format!("{}-runs/{}.html", stem.to_string_lossy().replace("-summary", ""), index + 1));
    if let Some(link) = &link {
        let html = render::html::analysis(&analysis);
        pages.iter().try_for_each(|page| output::write(&folder_of(page).join(link), &html))?;
    }
    Ok(Run::new(name.to_owned(), link, analysis))
}
