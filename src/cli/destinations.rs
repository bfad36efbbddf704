//! Decides where each output goes. An output replaces only an empty file or an earlier output of
//! its own kind, and that is checked before any work is done.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;

use super::arguments::{Format, Options};
use super::output::{folder_of, followed, print, warn, write};
use crate::ingest::OwnOutput;
use crate::render::inert;
use crate::report::stored::JSON_NAME;
use crate::source::STDIN;

pub const HTML_NAME: &str = "triage-summary.html";
const JUNIT_NAME: &str = "junit_triage.xml";
/// What people write after `-o`, since `oc` takes a format there.
const FORMAT_NAMES: &[&str] = &["json", "text", "markdown", "jira", "junit", "yaml", "wide"];

pub struct Destinations {
    pub html: Vec<PathBuf>,
    artifacts: Option<PathBuf>,
    format: Format,
}

impl Destinations {
    /// Only `--artifacts` may lie within an input: a CI hook is told to put its files beside the gather.
    pub fn new(options: &Options, excerpt: Option<&Path>, inputs: &[&Path]) -> Result<Self> {
        let mut html = Vec::new();
        if let Some(file) = &options.output {
            refuse_format_name(file)?;
            refuse_within(file, inputs)?;
            html.push(file.clone());
        } else if options.artifacts.is_none() && !options.no_html {
            match input_around(Path::new(HTML_NAME), inputs) {
                Some(input) => {
                    warn(&format!("no HTML report: this folder is within the input {}; give -o FILE", input.display()))
                }
                None => html.push(HTML_NAME.into()),
            }
        }

        let mut files = Vec::new();
        if let Some(folder) = &options.artifacts {
            let page = folder.join(HTML_NAME);
            if !options.no_html && !html.iter().any(|other| resolved(other) == resolved(&page)) {
                html.push(page);
            }
            files.extend([(folder.join(JSON_NAME), OwnOutput::Json), (folder.join(JUNIT_NAME), OwnOutput::Junit)]);
        }
        if let Some(file) = excerpt {
            refuse_within(file, inputs)?;
            files.push((file.to_owned(), OwnOutput::Excerpt));
        }
        files.extend(html.iter().map(|page| (page.clone(), OwnOutput::Html)));

        for (index, (file, kind)) in files.iter().enumerate() {
            refuse_input(file, inputs)?;
            refuse_foreign(file, *kind)?;
            if is_stdout(file) || files[..index].iter().any(|(other, _)| resolved(other) == resolved(file)) {
                bail!("{}: two outputs would be written there; give each a file of its own", file.display());
            }
        }
        Ok(Self { html, artifacts: options.artifacts.clone(), format: options.format })
    }

    /// Files come first, so that they are there even if stdout is not read. `runs` are the pages
    /// that a batch has written for its runs.
    pub fn deliver(
        &self,
        render: impl Fn(Format) -> String,
        html: impl Fn() -> String,
        runs: Option<&[String]>,
    ) -> Result<()> {
        let saved = self.save(&render, html).and_then(|()| self.remove_stale_pages(runs));
        print(&render(self.format))?;
        saved?;
        if let Some(report) = self.html.first().filter(|_| self.format == Format::Text) {
            print(&format!("\nReport: {}\n", inert::one_line(&report.display().to_string())))?;
        }
        Ok(())
    }

    fn save(&self, render: impl Fn(Format) -> String, html: impl Fn() -> String) -> Result<()> {
        if let Some(folder) = &self.artifacts {
            write(&folder.join(JSON_NAME), &render(Format::Json))?;
            write(&folder.join(JUNIT_NAME), &render(Format::Junit))?;
        }
        let html = std::cell::LazyCell::new(html);
        self.html.iter().try_for_each(|file| write(file, &*html))
    }

    /// An earlier run's pages would pass for this one's, and may not be redacted.
    fn remove_stale_pages(&self, runs: Option<&[String]>) -> Result<()> {
        let mut stale = Vec::new();
        let of_artifacts = self.artifacts.as_ref().map(|folder| folder.join(HTML_NAME));
        if self.html.is_empty() {
            stale.extend(of_artifacts.clone());
        }
        // A single run leaves alone the pages of a batch beside it, except among its artifacts.
        let of_batch = if runs.is_none() { &[][..] } else { &self.html };
        for page in of_batch.iter().chain(&of_artifacts) {
            let Ok(entries) = folder_of(page).join(runs_folder(page)).read_dir() else { continue };
            for entry in entries.flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                let is_numbered = name.strip_suffix(".html").is_some_and(|stem| stem.parse::<usize>().is_ok());
                if is_numbered && !runs.unwrap_or_default().contains(&name) {
                    stale.push(entry.path());
                }
            }
        }
        for page in stale {
            if OwnOutput::of_file(&page) == Some(OwnOutput::Html) {
                fs::remove_file(&page).with_context(|| format!("cannot remove {}", page.display()))?;
            }
        }
        Ok(())
    }
}

/// Spyglass would show every file whose path holds `-summary`, so this name does not.
pub fn runs_folder(page: &Path) -> String {
    format!("{}-runs", page.file_stem().unwrap_or_default().to_string_lossy().replace("-summary", ""))
}

fn refuse_format_name(file: &Path) -> Result<()> {
    if let Some(name) = file.to_str().filter(|name| FORMAT_NAMES.contains(name)) {
        let format = if matches!(name, "yaml" | "wide") { "json" } else { name };
        bail!("-o {name}: -o names the HTML report's file; use --format {format}, or -o ./{name} for such a file");
    }
    Ok(())
}

fn refuse_within(file: &Path, inputs: &[&Path]) -> Result<()> {
    if let Some(input) = input_around(file, inputs) {
        bail!("{}: would be written into the input {}; choose another place", file.display(), input.display());
    }
    Ok(())
}

fn refuse_input(file: &Path, inputs: &[&Path]) -> Result<()> {
    let Some(own) = handle_of(file) else { return Ok(()) };
    for input in inputs {
        let handle = if *input == Path::new(STDIN) { Handle::stdin().ok() } else { handle_of(input) };
        if handle.as_ref() == Some(&own) {
            bail!("{}: is an input, and would be overwritten; choose another place", file.display());
        }
    }
    Ok(())
}

pub fn refuse_foreign(file: &Path, kind: OwnOutput) -> Result<()> {
    let holds_data = fs::metadata(file).is_ok_and(|existing| existing.is_file() && existing.len() > 0);
    if holds_data && OwnOutput::of_file(file) != Some(kind) {
        let (file, kind) = (file.display(), kind.name());
        bail!("{file}: exists and is not an earlier {kind} of mgtriage; choose another file, or remove it first");
    }
    Ok(())
}

/// Whether the shell sends stdout to `file` too. Naming `/dev/stdout` itself is deliberate.
fn is_stdout(file: &Path) -> bool {
    !file.starts_with("/dev") && handle_of(file).is_some_and(|own| Handle::stdout().is_ok_and(|stdout| stdout == own))
}

/// Of a regular file only: to open a pipe would wait for its writer.
fn handle_of(file: &Path) -> Option<Handle> {
    if file.is_file() { Handle::from_path(file).ok() } else { None }
}

/// One spelling for a file, which need not exist yet.
fn resolved(file: &Path) -> PathBuf {
    let file = std::path::absolute(followed(file)).unwrap_or_default();
    for place in file.ancestors() {
        if let (Ok(existing), Ok(rest)) = (place.canonicalize(), file.strip_prefix(place)) {
            return existing.components().chain(rest.components()).collect();
        }
    }
    file
}

fn input_around<'a>(file: &Path, inputs: &[&'a Path]) -> Option<&'a Path> {
    let file = resolved(file);
    inputs.iter().copied().find(|input| input.canonicalize().is_ok_and(|input| file.starts_with(input)))
}
