//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::error::ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, MissingRequiredArgument};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::cluster::{Release, Time};
use crate::query::Question;

const INPUT_VARIABLE: &str = "MGTRIAGE_IN";
pub const NO_INPUT: &str = "a question needs its input: give --in INPUT, or set MGTRIAGE_IN";

const EXIT_CODES: &str = "Exit codes: 0 analysed or answered; 1 --fail-on was met, what was asked for is not there, or a rule's example failed; \
    2 wrong usage, an input or output that cannot be used, or input too damaged for --fail-on to judge.";

/// Names the cause of a failed OpenShift install, update or CI job, offline.
#[derive(Parser)]
#[command(name = "mgtriage", version, after_help = EXIT_CODES, arg_required_else_help = true, subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Folders, archives, logs, YAML, JSON or terminal text of one cluster, or one stored result; - is stdin
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
    /// An earlier snapshot of the same cluster, to compare with
    #[arg(long, value_name = "INPUT")]
    pub before: Option<PathBuf>,
    /// Also write a small, masked .tar.gz that gives the same diagnosis
    #[arg(long, value_name = "FILE")]
    pub excerpt: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// Answers questions about an input, offline.
#[derive(Parser)]
#[command(name = "mgtriage", version, after_help = EXIT_CODES)]
pub struct QuestionArguments {
    #[command(subcommand)]
    pub ask: Ask,
    /// The input to ask; may be repeated for several of one cluster
    #[arg(long = "in", global = true, env = INPUT_VARIABLE, hide_env_values = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Where the input holds several clusters, the one to ask [default: the first that has the answer]
    #[arg(long, global = true, value_name = "NAME")]
    pub cluster: Option<String>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Subcommand)]
pub enum Ask {
    #[command(flatten)]
    Question(Box<Question>),
    /// Serve these questions to an AI assistant, over the Model Context Protocol on stdin and stdout
    Mcp,
}

pub enum Invocation {
    Triage(Arguments),
    Question(QuestionArguments),
}

/// The name of a question is an input's path unless an input is given otherwise: people have
/// folders called `logs`.
pub fn parse() -> Invocation {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let has =
        |flags: &[&str]| words.iter().skip(1).any(|word| flags.contains(&word.split('=').next().unwrap_or_default()));
    let names_question = || {
        let lenient = QuestionArguments::command()
            .ignore_errors(true)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .disable_version_flag(true);
        lenient.try_get_matches().is_ok_and(|matches| matches.subcommand_name().is_some())
    };
    let has_variable = std::env::var_os(INPUT_VARIABLE).is_some_and(|input| !input.is_empty());
    if has(&["--in"]) || (has_variable || has(&["-h", "--help"])) && names_question() {
        return question(std::env::args_os());
    }
    // `mgtriage DIR get pods`
    let is_path = |word: &String| std::path::Path::new(word).exists();
    let ahead = words.iter().skip(1).take_while(|word| is_path(word) || *word == "--redact").count();
    if words[1..=ahead].iter().any(is_path) && words.get(ahead + 1).is_some_and(|word| Ask::has_subcommand(word)) {
        let flag = |place: usize| ((1..=ahead).contains(&place) && is_path(&words[place])).then(|| "--in".into());
        return question(
            std::env::args_os().enumerate().flat_map(|(place, word)| flag(place).into_iter().chain([word])),
        );
    }
    let is_help = |error: &clap::Error| matches!(error.kind(), DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand);
    Invocation::Triage(Arguments::try_parse().unwrap_or_else(|error| match whole_command().try_get_matches() {
        Err(help) if is_help(&help) => help.exit(),
        _ if names_question() => QuestionArguments::command().error(MissingRequiredArgument, NO_INPUT).exit(),
        _ => error.exit(),
    }))
}

fn question(words: impl Iterator<Item = OsString>) -> Invocation {
    let matches = question_command().get_matches_from(words);
    Invocation::Question(QuestionArguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()))
}

/// Each question's help lists only the options that change its answer. It takes the others all the same.
fn question_command() -> clap::Command {
    let command = QuestionArguments::command();
    let hidden = |ids: &[&str]| -> Vec<clap::Arg> {
        command
            .get_arguments()
            .filter(|one| ids.contains(&one.get_id().as_str()))
            .map(|one| one.clone().hide(true))
            .collect()
    };
    let (of_rules, of_update) = (hidden(&["rules", "skip_rule", "silence", "update_to"]), hidden(&["update_to"]));
    let of_mcp = hidden(&["cluster"]);
    command.mut_subcommands(|question| match question.get_name() {
        "history" => question.args(&of_update),
        "explain" | "review" => question,
        "mcp" => question.args(&of_mcp),
        _ => question.args(&of_rules),
    })
}

pub fn is_question(word: &std::path::Path) -> bool {
    word.to_str().is_some_and(Ask::has_subcommand)
}

/// With the questions, for help, completions and the man page.
pub fn whole_command() -> clap::Command {
    let mut inquiry = question_command().disable_help_subcommand(true);
    inquiry.build();
    // A global option of triage would be offered to the questions too.
    let own = Arguments::command().mut_args(|argument| argument.global(false));
    let own = own.mut_subcommand("batch", Options::augment_args).mut_subcommand("rules", Options::augment_args);
    own.subcommands(inquiry.get_subcommands().map(|question| question.clone().display_order(0)))
}

#[derive(Args)]
pub struct Options {
    /// What goes to stdout
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Where the HTML report goes [default: triage-summary.html]
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write no HTML report
    #[arg(long, global = true, conflicts_with = "output")]
    pub no_html: bool,
    /// Write triage-summary.html, triage.json and junit_triage.xml there
    #[arg(long, global = true, value_name = "DIR")]
    pub artifacts: Option<PathBuf>,
    /// Exit 1 on a finding at least this severe
    #[arg(long, global = true, value_enum, value_name = "SEVERITY")]
    pub fail_on: Option<Threshold>,
    #[command(flatten)]
    pub settings: Settings,
}

// How an input is judged. A doc comment would become the help of each command that has these.
#[derive(Args)]
pub struct Settings {
    /// Add the rule files in this folder; one with a built-in rule's id replaces it
    #[arg(long, global = true, value_name = "DIR")]
    pub rules: Vec<PathBuf>,
    /// Switch a rule off
    #[arg(long, global = true, value_name = "ID", value_delimiter = ',')]
    pub skip_rule: Vec<String>,
    /// A YAML list of known findings, each with rule, subject, reason and perhaps bug
    #[arg(long, global = true, value_name = "FILE")]
    pub silence: Vec<PathBuf>,
    /// Also hide addresses, the names of hosts, nodes and users, and account and cluster IDs; secrets are always masked
    #[arg(long, global = true)]
    pub redact: bool,
    /// The time of collection, where the input lacks it; never before the input ends. Like 2024-10-24T14:43:00Z
    #[arg(long, global = true, value_name = "TIME", value_parser = |text: &str| Time::try_from(text.to_owned()))]
    pub at: Option<Time>,
    /// Also say what stands in the way of an update to this release, like 4.19 or 4.19.3
    #[arg(long, global = true, value_name = "VERSION", value_parser = |text: &str| Release::try_from(text.to_owned()))]
    pub update_to: Option<Release>,
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Group many clusters, or their stored JSON results, by cause
    Batch(Batch),
    /// List, show and test rules
    #[command(subcommand)]
    Rules(RulesCommand),
    /// Print the JSON Schema of --format json
    Schema {
        /// Of `mgtriage batch` instead
        #[arg(long)]
        batch: bool,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct Batch {
    /// Each is a cluster of its own
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
    /// An earlier batch's JSON, to tell new groups from known ones
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// The address of the folder that the page will be served from, to make its links absolute
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub link_base: Option<String>,
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    is_web.then(|| text.trim_end_matches('/').to_owned()).ok_or("it must begin with https:// or http://")
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// List the rules
    List,
    /// Print a rule's file
    Show { id: String },
    /// Run the examples of all rules, or of those named
    Test {
        #[arg(value_name = "ID")]
        ids: Vec<String>,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Markdown,
    Jira,
    Junit,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Threshold {
    Error,
    Warning,
}
