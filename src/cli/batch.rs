//! `mgtriage batch`: each input is a cluster of its own, and one bad input costs only itself.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rayon::prelude::*;

use super::arguments::{Batch, Format};
use super::destinations::{Destinations, HTML_NAME, refuse_foreign, runs_folder};
use super::gate::Gate;
use super::output::{self, folder_of};
use crate::cluster::Problem;
use crate::ingest::OwnOutput;
use crate::render::markup::Markup;
use crate::report::fleet::{Baseline, Fleet, Run};
use crate::report::stored::{self, JSON_NAME};
use crate::report::{Analysis, Hider};
use crate::{Triage, render};

pub fn run(triage: &Triage, asked: &Batch, destinations: &Destinations) -> Result<Gate> {
    let (inputs, baseline) = (&asked.inputs, asked.baseline.as_deref().map(Baseline::read).transpose()?);
    for page in &destinations.html {
        for index in 0..inputs.len() {
            refuse_foreign(&folder_of(page).join(runs_folder(page)).join(page_name(index)), OwnOutput::Html)?;
        }
    }
    let mut hider = Hider::new(triage.redacts.then(Vec::new));
    let mut hide = |text: &str| hider.text(text);
    let names: Vec<String> = inputs.iter().map(|input| hide(&input.display().to_string())).collect();
    let pages = &destinations.html[..];

    // Stored results are small and many. A gather is large, and uses every core by itself.
    let is_published = asked.link_base.is_some();
    let of_stored: Vec<Option<Result<(Run, Gate)>>> = (inputs.par_iter().zip(&names).enumerate())
        .map(|(index, (input, name))| stored_run(triage, input, name, index, pages, is_published).transpose())
        .collect();
    let (mut runs, mut problems, mut written, mut gate) = (Vec::new(), Vec::new(), Vec::new(), Gate::default());
    for (index, stored) in of_stored.into_iter().enumerate() {
        let is_stored = stored.is_some();
        match stored.unwrap_or_else(|| analysed_run(triage, &inputs[index], &names[index], index, pages)) {
            Ok((run, own_gate)) => {
                runs.push(run);
                gate = gate.and(own_gate);
                if !(pages.is_empty() || is_stored && is_published) {
                    written.push(page_name(index));
                }
            }
            Err(error) => {
                let message = format!("{error:#}");
                triage.progress.suspend(|| output::warn(&message));
                let reason = message.strip_prefix(&format!("{}: ", inputs[index].display())).unwrap_or(&message);
                problems.push(Problem::new(&names[index], hide(reason)));
                gate = gate.and(Gate::unreadable(message));
            }
        }
    }
    triage.progress.finish_and_clear();
    if runs.is_empty() {
        bail!("none of the inputs could be analysed");
    }

    let mut fleet = Fleet::new(runs, problems);
    if let Some(baseline) = baseline {
        fleet.compare(baseline, &mut hide);
        fleet.baseline = asked.baseline.as_ref().map(|path| hide(&path.display().to_string()));
    }
    let render = |format| match format {
        Format::Text => render::terminal::fleet(&fleet),
        Format::Json => render::json(&fleet),
        Format::Markdown => Markup::Markdown.fleet(&fleet),
        Format::Jira => Markup::Jira.fleet(&fleet),
        Format::Junit => render::junit::fleet(&fleet),
    };
    destinations.deliver(render, || render::html::fleet(&fleet, asked.link_base.as_deref()), Some(&written))?;
    Ok(gate)
}

/// With `--link-base` the runs are published already, so this links the report that was stored beside
/// the result, or else the result itself.
fn stored_run(
    triage: &Triage,
    input: &Path,
    name: &str,
    index: usize,
    pages: &[PathBuf],
    is_published: bool,
) -> Result<Option<(Run, Gate)>> {
    let Some(analysis) = triage.stored(input)? else { return Ok(None) };
    let (gate, page) = (Gate::of(&analysis), pages.first());
    if !is_published {
        return with_own_page(analysis, name, index, pages).map(Some);
    } else if triage.redacts {
        // What was stored may not be redacted, so it is not linked.
        return Ok(Some((Run::new(name.to_owned(), None, analysis), gate)));
    }
    let input = &*stored::file_of(input);
    let beside =
        if input.ends_with(JSON_NAME) { input.with_file_name(HTML_NAME) } else { input.with_extension("html") };
    let report = std::path::absolute(if beside.is_file() { &beside } else { input })?;
    let link = page.and_then(|page| pathdiff::diff_paths(report, std::path::absolute(folder_of(page)).ok()?));
    Ok(Some((Run::new(name.to_owned(), link.map(|link| link.display().to_string()), analysis), gate)))
}

fn page_name(index: usize) -> String {
    format!("{}.html", index + 1)
}

fn analysed_run(triage: &Triage, input: &Path, name: &str, index: usize, pages: &[PathBuf]) -> Result<(Run, Gate)> {
    let mut analysis = triage.run(&[input.to_owned()], None)?;
    analysis.inputs = Vec::from_iter((!triage.redacts).then(|| input.display().to_string()));
    with_own_page(analysis, name, index, pages)
}

/// Writes the run's own report into a folder beside each page.
fn with_own_page(analysis: Analysis, name: &str, index: usize, pages: &[PathBuf]) -> Result<(Run, Gate)> {
    let link_from = |page: &PathBuf| format!("{}/{}", runs_folder(page), page_name(index));
    for page in pages {
        let batch = page.file_name().map(|name| format!("../{}", name.to_string_lossy()));
        output::write(&folder_of(page).join(link_from(page)), &render::html::run(&analysis, batch))?;
    }
    let gate = Gate::of(&analysis);
    Ok((Run::new(name.to_owned(), pages.first().map(link_from), analysis), gate))
}
