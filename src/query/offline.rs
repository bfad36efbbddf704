//! Finds, for a next step in `oc` or `kubectl`, the `mgtriage` command that answers it from the input.

use clap::Parser;
use foldhash::HashMap;

use super::Question;
use crate::cluster::{Cluster, Detail};
use crate::report::Analysis;

/// Flags that change nothing offline.
const IDLE_FLAGS: &[&str] = &["--prefix", "--show-managed-fields"];

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Asked {
    #[command(subcommand)]
    question: Question,
}

pub fn add_commands(cluster: &Cluster, analysis: &mut Analysis) {
    let mut known: HashMap<String, Option<String>> = HashMap::default();
    for step in analysis.findings.iter_mut().flat_map(|finding| &mut finding.next_steps) {
        if let Some(command) = &step.command {
            step.offline = known.entry(command.clone()).or_insert_with(|| command_for(cluster, command)).clone();
        }
    }
}

fn command_for(cluster: &Cluster, command: &str) -> Option<String> {
    let words = shlex::split(command)?;
    let words = words.iter().map(String::as_str).filter(|word| !IDLE_FLAGS.iter().any(|flag| word.starts_with(flag)));
    let words: Vec<&str> = words.collect();
    let node = |name: &str| format!("node/{name}");
    let target;
    let question = match words[..] {
        ["oc" | "kubectl", "get" | "describe" | "logs" | "events", ..] => words[1..].to_vec(),
        ["oc", "adm", "upgrade"] => vec!["explain", "clusterversion/version"],
        ["oc", "adm", "node-logs", name, ref rest @ ..] => {
            target = node(name);
            [&["logs", &*target], rest].concat()
        }
        _ => return None,
    };
    if !Asked::try_parse_from(&question).is_ok_and(|asked| has_answer(cluster, &asked.question)) {
        return None;
    }
    // The shell needs no quotes around `=` and `,`, though `shlex` adds them.
    let quoted = |word: &str| match word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./=,:".contains(&byte))
    {
        true => Some(word.to_owned()),
        false => shlex::try_quote(word).ok().map(Into::into),
    };
    let arguments: Option<Vec<String>> = question.into_iter().map(quoted).collect();
    Some(format!("mgtriage {}", arguments?.join(" ")))
}

/// A row of a table does not answer a step that asks for more than the row.
fn has_answer(cluster: &Cluster, question: &Question) -> bool {
    match question {
        Question::Get(get) => get.select(cluster).is_ok_and(|selected| {
            let mut objects = selected.iter().flat_map(|one| &one.objects);
            objects.all(|object| object.detail > Detail::Row && (object.is_whole() || !get.is_whole_objects()))
        }),
        Question::Describe(describe) => has_answer(cluster, &Question::Get(describe.as_get())),
        Question::History(_) | Question::Review(_) => true,
        Question::Logs(logs) => logs.choose(cluster).is_ok(),
        Question::Explain(explain) => explain.object(cluster).is_ok_and(|object| object.detail > Detail::Row),
        Question::Events(_) => !cluster.events().is_empty(),
    }
}
