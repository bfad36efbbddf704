//! The questions on the command line.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::arguments::{Ask, NO_INPUT, QuestionArguments};
use super::output::warn;
use crate::Triage;
use crate::cluster::Cluster;
use crate::ingest::{Focus, Scope};
use crate::query::clusters::first_answer;
use crate::query::{Question, Reply, Unanswered};
use crate::render::inert;
use crate::rules::Pack;

/// Returns whether what was asked for is there.
pub fn run(inquiry: &QuestionArguments) -> Result<bool> {
    let QuestionArguments { ask, inputs, cluster: wanted, settings } = inquiry;
    if inputs.is_empty() {
        bail!(NO_INPUT);
    }
    let question = match ask {
        Ask::Question(question) => &**question,
        Ask::Mcp => return super::mcp::serve(super::settings::triage(settings)?, inputs).map(|()| true),
    };
    // Loading the rules takes longer than answering from one file.
    let triage = if question.needs_diagnosis() {
        super::settings::triage(settings)?
    } else {
        Triage { redacts: settings.redact, at: settings.at, ..Triage::with_pack(Pack::default()) }
    };
    let cluster = read(&triage, inputs, question)?;
    let mut hider = triage.hider(&cluster);
    let is_verbatim = !settings.redact && matches!(question, Question::Get(_) | Question::Logs(_));
    let stdout = io::stdout().lock();
    let mut out: BufWriter<Box<dyn Write>> =
        BufWriter::new(if stdout.is_terminal() { Box::new(Inert(stdout)) } else { Box::new(stdout) });
    let mut reply = Reply::new(&mut out, (!is_verbatim).then_some(&mut hider));
    let clusters: Vec<&Cluster> = cluster.with_others().collect();
    let answer = |place: usize, reply: &mut Reply| match question {
        Question::Get(get) => get.answer(clusters[place], reply),
        Question::Describe(describe) => describe.answer(clusters[place], reply),
        Question::Logs(logs) => logs.answer(clusters[place], reply),
        Question::Events(events) => events.answer(clusters[place], reply),
        Question::History(history) => history.answer(&triage.case(clusters[place]), reply),
        Question::Review(review) => review.answer(&triage.case(clusters[place]), reply),
        Question::Explain(explain) => explain.answer(&triage.case(clusters[place]), reply),
    };
    let outcome = match (question, wanted) {
        (Question::Review(review), None) => {
            review.answer_for_worst(&Vec::from_iter(clusters.iter().map(|one| triage.case(one))), &mut reply)
        }
        _ => first_answer(&cluster, wanted.as_deref(), &mut reply, answer),
    };
    let notes = reply.notes;
    let outcome = outcome.and_then(|()| Ok(out.flush()?));
    let problems = cluster.problems();
    let damage = problems
        .first()
        .map(|first| format!("{}: {} (problems in what was read: {})", first.path, first.reason, problems.len()));
    notes.iter().chain(&damage).for_each(|note| warn(&hider.text(note)));
    std::mem::forget(cluster);
    match outcome {
        Err(Unanswered::NotThere(reason)) => {
            warn(&hider.text(&reason));
            Ok(false)
        }
        Err(Unanswered::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(true),
        outcome => Ok(outcome.map(|()| true)?),
    }
}

/// Of folders, only the files that the question needs, if those answer it.
fn read(triage: &Triage, inputs: &[PathBuf], question: &Question) -> Result<Cluster> {
    let scope = Scope {
        keeps_logs: matches!(question, Question::Logs(_)),
        keeps_events: matches!(question, Question::Get(get) if get.output.is_some() || get.sort_by.is_some()),
        reads_audit_logs: matches!(question, Question::Review(_)),
        ..Scope::default()
    };
    let focus = match question {
        Question::Get(get) => get.focus(),
        Question::Logs(logs) => logs.focus(),
        Question::Events(events) if events.about.is_none() => Some(Focus {
            kinds: vec!["Event".to_owned()],
            namespace: events.namespace.only().map(str::to_owned),
            pod: None,
        }),
        _ => None,
    };
    // Redaction needs every name, and an input that states no time needs every file for it.
    let is_enough = |cluster: &Cluster| {
        cluster.coverage.is_time_stated
            && cluster.others.is_empty()
            && match question {
                Question::Get(get) => get.select(cluster).is_ok(),
                Question::Logs(logs) => logs.choose(cluster).is_ok(),
                _ => !cluster.events().is_empty(),
            }
    };
    let focus = focus.filter(|_| !triage.redacts && inputs.iter().all(|input| input.is_dir()));
    let focused = focus.and_then(|focus| triage.read(inputs, Scope { focus: Some(focus), ..scope.clone() }).ok());
    Ok(focused.filter(is_enough).map_or_else(|| triage.read(inputs, scope), Ok)?)
}

/// Keeps a terminal from obeying the input's text.
struct Inert<W>(W);

impl<W: Write> Write for Inert<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        self.0.write_all(inert::lines(&text).as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
