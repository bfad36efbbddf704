//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::cluster::Time;

const EXIT_CODES: &str = "Exit codes: 0 analysed; 1 --fail-on was met, or a rule's example failed; \
    2 wrong usage, or an input or output that cannot be used.";

/// Names the cause of a failed OpenShift install or update, offline.
#[derive(Parser)]
#[command(name = "mgtriage", version, after_help = EXIT_CODES, arg_required_else_help = true, subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Folders, archives, logs, YAML or JSON of one cluster, or one stored result; - is stdin
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
    /// An earlier snapshot of the same cluster, to compare with
    #[arg(long, value_name = "INPUT")]
    pub before: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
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
    /// Add the rule files in this folder; one with a built-in rule's id replaces it
    #[arg(long, global = true, value_name = "DIR")]
    pub rules: Vec<PathBuf>,
    /// Switch a rule off
    #[arg(long, global = true, value_name = "ID", value_delimiter = ',')]
    pub skip_rule: Vec<String>,
    /// A YAML list of known findings, each with rule, subject and reason
    #[arg(long, global = true, value_name = "FILE")]
    pub silence: Vec<PathBuf>,
    /// Also hide addresses, host and node names and the cluster ID; secrets are always masked
    #[arg(long, global = true)]
    pub redact: bool,
    /// Take this as the time of collection, like 2024-10-24T14:43:00Z
    #[arg(long, global = true, value_name = "TIME", value_parser = |text: &str| Time::try_from(text.to_owned()))]
    pub at: Option<Time>,
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Group many clusters, or their stored JSON results, by cause
    Batch {
        /// Each is a cluster of its own
        #[arg(value_name = "INPUT", required = true)]
        inputs: Vec<PathBuf>,
    },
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
    Junit,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Threshold {
    Error,
    Warning,
}
