//! Writes results: to stdout, and to files that are never half-written.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::render::inert;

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
pub fn followed(file: &Path) -> PathBuf {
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
    let _ = writeln!(io::stderr(), "mgtriage: {}", inert::one_line(&crate::mask::mask(message)));
}
