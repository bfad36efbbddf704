//! Writes results: to stdout, and to files that are never half-written and never in the input.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::arguments::{Format, Options};
use crate::render::inert;
use crate::report::stored::JSON_NAME;

pub const HTML_NAME: &str = "triage-summary.html";
const JUNIT_NAME: &str = "junit_triage.xml";

/// Where each file goes.
pub struct Destinations {
    pub html: Vec<PathBuf>,
    artifacts: Option<PathBuf>,
    format: Format,
}

impl Destinations {
    /// Refuses, before any work is done, to write over or into an input. `--artifacts` may lie
    /// within one: a CI hook is told to put its files beside the gather.
    pub fn new(options: &Options, inputs: &[&Path]) -> Result<Self> {
        let input_around = |file: &Path| input_around(file, inputs);
        let default = (options.artifacts.is_none() && !options.no_html).then(|| PathBuf::from(HTML_NAME));
        let mut html = Vec::from_iter(options.output.clone().or(default));
        if let Some(input) = html.first().and_then(|file| input_around(file)) {
            options.output.iter().try_for_each(|file| refuse_within(file, inputs))?;
            warn(&format!("no HTML report: this folder is within the input {}; give -o FILE", input.display()));
            html.clear();
        }
        if let Some(folder) = &options.artifacts {
            let files = [HTML_NAME, JSON_NAME, JUNIT_NAME].map(|name| folder.join(name));
            if let Some(file) = files.iter().find(|file| input_around(file).is_some_and(|input| input.is_file())) {
                bail!("{}: is an input, and would be overwritten; choose another folder", file.display());
            }
            html.extend((!options.no_html).then(|| folder.join(HTML_NAME)));
        }
        Ok(Self { html, artifacts: options.artifacts.clone(), format: options.format })
    }

    /// Files come first, so that they are there even if stdout is not read.
    pub fn deliver(&self, render: impl Fn(Format) -> String, html: impl Fn() -> String) -> Result<()> {
        let saved = self.save(&render, html);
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
}

fn input_around<'a>(file: &Path, inputs: &[&'a Path]) -> Option<&'a Path> {
    let existing = std::path::absolute(followed(file)).ok()?.ancestors().find_map(|place| place.canonicalize().ok())?;
    inputs.iter().copied().find(|input| input.canonicalize().is_ok_and(|input| existing.starts_with(input)))
}

pub fn refuse_within(file: &Path, inputs: &[&Path]) -> Result<()> {
    match input_around(file, inputs) {
        Some(input) => {
            bail!("{}: would be written into the input {}; choose another place", file.display(), input.display())
        }
        None => Ok(()),
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn write(file: &Path, content: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    replace(file, content.as_ref()).with_context(|| format!("cannot write {}", file.display()))
}

fn replace(file: &Path, content: &[u8]) -> io::Result<()> {
    // A rename would replace a device such as /dev/stdout rather than write to it.
    if fs::metadata(file).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(file, content);
    }
    let file = &followed(file);
    fs::create_dir_all(folder_of(file))?;
    without_interrupts(|| {
        // Created as any new file is, so that the umask decides who may read it.
        let mut draft = tempfile::Builder::new()
            .prefix(".mgtriage-")
            .make_in(folder_of(file), |path| fs::File::create_new(path))?;
        if let Ok(existing) = fs::metadata(file) {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(content)?;
        draft.persist(file)?;
        Ok(())
    })
}

/// Where a link leads, even if nothing is there yet.
fn followed(file: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let links =
        std::iter::successors(Some(file.to_owned()), |link| Some(folder_of(link).join(fs::read_link(link).ok()?)));
    links.take(MAX_LINKS).last().unwrap_or_default()
}

/// Puts an interrupt off until `work` is done, so that it leaves no draft behind.
fn without_interrupts(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    static FLAGS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
        let (is_idle, received) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            // Where a handler cannot be set, an interrupt only acts at once.
            let _ = flag::register_conditional_default(signal, is_idle.clone())
                .and_then(|_| flag::register_usize(signal, Arc::clone(&received), signal as usize));
        }
        (is_idle, received)
    });
    let (is_idle, received) = &*FLAGS;
    is_idle.store(false, SeqCst);
    let outcome = work();
    is_idle.store(true, SeqCst);
    match received.load(SeqCst) {
        0 => outcome,
        signal => signal_hook::low_level::emulate_default_handler(signal as i32),
    }
}

/// A reader that has seen enough and closed the pipe is no failure.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to stdout"),
    }
}

pub fn warn(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "mgtriage: {}", inert::one_line(&crate::report::mask(message)));
}
