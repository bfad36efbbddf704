//! Finds, for a next step in `oc` or `kubectl`, the `mgtriage` command that answers it from the input.

use clap::Parser;
use foldhash::HashMap;

use super::Question;
use crate::cluster::{Cluster, Detail};
use crate::report::Analysis;

/// Flags that change nothing offline.
const IDLE_FLAGS: &[&str] = &["--sort-by=", "--since=", "--prefix", "--show-managed-fields"];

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
    let words = words
        .map(|word| if word.starts_with("jsonpath=") || word.starts_with("custom-columns=") { "yaml" } else { word });
    let words: Vec<&str> = words.collect();
    let node = |name: &str| format!("node/{name}");
    let target;
    let candidates = match words[..] {
        ["oc" | "kubectl", "get" | "logs" | "events", ..] => vec![words[1..].to_vec()],
        ["oc" | "kubectl", "describe", ref rest @ ..] => {
            vec![[&["explain"], rest].concat(), [&["get"], rest, &["-o", "yaml"]].concat()]
        }
        ["oc", "adm", "upgrade"] => vec![vec!["explain", "clusterversion/version"]],
        ["oc", "adm", "node-logs", name, ref rest @ ..] => {
            target = node(name);
            vec![[&["logs", &*target], rest].concat()]
        }
        _ => return None,
    };
    let is_answered =
        |words: &Vec<&str>| Asked::try_parse_from(words).is_ok_and(|asked| has_answer(cluster, &asked.question));
    // The shell needs no quotes around `=` and `,`, though `shlex` adds them.
    let quoted = |word: &str| match word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./=,:".contains(&byte))
    {
        true => Some(word.to_owned()),
        false => shlex::try_quote(word).ok().map(Into::into),
    };
    let arguments: Option<Vec<String>> = candidates.into_iter().find(is_answered)?.into_iter().map(quoted).collect();
    Some(format!("mgtriage {}", arguments?.join(" ")))
}

/// A row of a table does not answer a step that asks for more than the row.
fn has_answer(cluster: &Cluster, question: &Question) -> bool {
    match question {
        Question::Get(get) => get.select(cluster).is_ok_and(|selected| {
            let mut objects = selected.iter().flat_map(|one| &one.objects);
            objects.all(|object| object.detail > Detail::Row && (object.is_whole() || !get.is_whole_objects()))
        }),
        Question::Logs(logs) => logs.choose(cluster).is_ok(),
        Question::Explain(explain) => explain.object(cluster).is_ok_and(|object| object.detail > Detail::Row),
        Question::Events(_) => !cluster.events().is_empty(),
    }
}
